//! The points of Ethereum's precompiled contracts: x and y without a tag, and zeros for the identity.

use abelia_ff_core::{Error, Field};

use super::write_tagged;
use crate::elliptic::Point;
use crate::{AffineElement, Curve, Element, GroupLaw, Subgroup};

fn write<C: Curve, const N: usize>(point: &Point<C>) -> [u8; N] {
    const { assert!(Point::<C>::IDENTITY_IS_ORIGIN, "(0, 0) must not be on the curve") };
    let mut bytes = [0; N];
    write_tagged(&mut bytes, 0, 8, &point.stored_coordinates());
    bytes
}

fn read<F: Field, C: Curve<Field = F>>(bytes: &[u8]) -> Result<Point<C>, Error> {
    Error::check_length(bytes, 2 * F::BYTES)?;
    let (x, y) = (F::from_be_bytes(&bytes[..F::BYTES])?, F::from_be_bytes(&bytes[F::BYTES..])?);
    Point::checked(x, y, x.is_zero() & y.is_zero())
}

macro_rules! methods {
    ($($form:ident: $name:literal, $group:literal, $length:literal, $to:ident, $from:ident;)+) => {$(
        #[doc = concat!($name, ", which was written for `", $group, "` of `bn254`.")]
        impl<F, C, S> $form<S>
        where
            F: Field<Bytes = [u8; $length]>,
            C: Curve<Field = F>,
            S: Subgroup<Ambient: GroupLaw<Affine = Point<C>>>,
        {
            /// x and y, big-endian and with any imaginary part first. The identity is all zeros.
            pub fn $to(&self) -> [u8; 2 * $length] {
                write(AffineElement::from(*self).ambient())
            }

            #[doc = concat!("Reads [`", stringify!($to), "`](Self::", stringify!($to), "), with every check.")]
            pub fn $from(bytes: &[u8]) -> Result<Self, Error> {
                Ok(AffineElement::<S>::new(read(bytes)?)?.into())
            }
        }
    )+};
}

methods! {
    Element: "EIP-196", "G1", 32, to_eip196, from_eip196;
    Element: "EIP-197", "G2", 64, to_eip197, from_eip197;
    AffineElement: "EIP-196", "G1", 32, to_eip196, from_eip196;
    AffineElement: "EIP-197", "G2", 64, to_eip197, from_eip197;
}
