//! The bytes of a point, which are little-endian.

use abelia_ff_core::{Bytes, Error, Field, GroundField, count_up};
use subtle::Choice;

use super::{A, CompleteCurve, EdwardsCurve, Extended, Point};
use crate::GroupLaw;
use crate::encoding::Format;
use crate::encoding::by_size::is_larger;
use crate::encoding::foreign::Foreign;
use crate::encoding::parity::{self, is_odd};

/// y, with the sign of x in the last bit. That is whether x is above p/2 if `BY_SIZE`, and otherwise its lowest bit.
#[derive(Debug)]
pub struct SignedY<const BY_SIZE: bool>;

/// The format of RFC 8032, section 3.1.
pub type Rfc8032 = SignedY<false>;

impl<const BY_SIZE: bool> SignedY<BY_SIZE> {
    fn sign<F: Field>(x: &F) -> Choice {
        if const { BY_SIZE } { is_larger(x) } else { is_odd(x) }
    }
}

impl<E: EdwardsCurve<Field: GroundField>> Foreign for Point<E> {
    type Gnark = SignedY<true>;
    type Arkworks = SignedY<true>;
}

/// x and then y.
#[derive(Debug)]
pub struct Pair;

impl<F: GroundField, E: EdwardsCurve<Field = F>, const BY_SIZE: bool> Format<Point<E>>
    for SignedY<BY_SIZE>
{
    const BYTES: usize = parity::length::<F>();

    fn write(point: &Point<E>, out: &mut [u8]) {
        parity::write(out, &point.y, Self::sign(&point.x));
    }

    fn read(bytes: &[u8]) -> Result<Point<E>, Error> {
        Self::read_each(&[bytes])[0]
    }

    fn read_each<const K: usize>(encodings: &[&[u8]; K]) -> [Result<Point<E>, Error>; K] {
        let read = encodings.map(parity::read::<F>);
        // x² = (1 − y²)/(a − dy²).
        let yy = read.map(|read| read.map_or(F::ZERO, |(y, _)| y.square()));
        let mut x = yy.map(|yy| F::ONE.mul_constant::<A<E>>() - yy.mul_coordinates(E::D));
        F::batch_invert(&mut x);
        count_up!(i < K => {
            x[i] *= F::ONE - yy[i];
        });
        F::root_candidates(&mut x);
        core::array::from_fn(|i| {
            let (y, wanted) = read[i]?;
            let x = F::conditional_select(&x[i], &-x[i], Self::sign(&x[i]) ^ wanted);
            let point = Point::on_curve(x, y)?;
            // Zero has only one sign.
            if (Self::sign(&x) ^ wanted).into() { Err(Error::Flags) } else { Ok(point) }
        })
    }
}

impl<F: Field, E: EdwardsCurve<Field = F>> Format<Point<E>> for Pair {
    const BYTES: usize = 2 * F::BYTES;

    fn write(point: &Point<E>, out: &mut [u8]) {
        let (x, y) = out.split_at_mut(F::BYTES);
        x.copy_from_slice(point.x.to_le_bytes().as_ref());
        y.copy_from_slice(point.y.to_le_bytes().as_ref());
    }

    fn read(bytes: &[u8]) -> Result<Point<E>, Error> {
        let (x, y) = bytes.split_at(F::BYTES);
        Point::on_curve(F::from_le_bytes(x)?, F::from_le_bytes(y)?)
    }
}

impl<E: CompleteCurve> Point<E> {
    /// The encoding of RFC 8032, which is that of the subgroup too.
    #[doc(alias("compress"))]
    pub fn to_bytes(&self) -> E::Bytes {
        let mut bytes = E::Bytes::ZERO;
        Rfc8032::write(self, bytes.as_mut());
        bytes
    }

    /// Reads [`to_bytes`](Self::to_bytes) for a point of any order. As the RFC asks, it refuses a y that is not
    /// reduced, and a sign on x = 0.
    #[doc(alias("decompress"))]
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        Error::check_length(bytes, size_of::<E::Bytes>())?;
        Rfc8032::read(bytes)
    }
}

impl<E: CompleteCurve> Extended<E> {
    /// [`Point::to_bytes`].
    #[doc(alias("compress"))]
    pub fn to_bytes(&self) -> E::Bytes {
        self.to_affine().to_bytes()
    }

    /// [`Point::from_bytes`].
    #[doc(alias("decompress"))]
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        Point::from_bytes(bytes).map(|point| Self::from_affine(&point))
    }
}
