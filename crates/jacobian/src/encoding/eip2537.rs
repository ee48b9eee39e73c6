//! The field elements and points of Ethereum's precompiled contracts for BLS12-381.

use abelia_ff_core::{Bytes, Error, Field};

use crate::elliptic::Point;
use crate::{AffineElement, Curve, Element, GroupLaw, Subgroup};

/// A coordinate of 48 bytes stands after so many zeros.
const PADDING: usize = 16;
const WORD: usize = 64;

/// The encodings of EIP-2537, which was written for `bls12-381`.
///
/// | Type | Bytes | Reading checks |
/// | --- | --- | --- |
/// | `Fq` | 16 zeros, and then the value in big-endian order | The padding and the range |
/// | `Fq2` | The real part, and then the imaginary one | The same |
/// | [`Point`] | x and y, or all zeros for the identity | Also the curve's equation, as the EIP's additions do |
/// | `G1`, `G2` and their affine forms | The same | Also the subgroup, as its sums and pairings do |
pub trait Eip2537: Sized + sealed::Sealed {
    /// An array of 64, 128 or 256 bytes.
    type Padded: Bytes;

    /// The encoding.
    fn to_eip2537(&self) -> Self::Padded;

    /// Reads [`to_eip2537`](Self::to_eip2537).
    fn from_eip2537(bytes: &[u8]) -> Result<Self, Error>;
}

mod sealed {
    use super::{AffineElement, Bytes, Curve, Element, Field, Point, Subgroup};

    pub trait Sealed {}
    impl<F: Field> Sealed for F {}
    impl<C: Curve> Sealed for Point<C> {}
    impl<S: Subgroup> Sealed for Element<S> {}
    impl<S: Subgroup> Sealed for AffineElement<S> {}

    /// The plain bytes of a field, and the arrays that its elements and points are padded to.
    pub trait Lengths {
        type OfElement: Bytes;
        type OfPoint: Bytes;
    }

    impl Lengths for [u8; 48] {
        type OfElement = [u8; 64];
        type OfPoint = [u8; 128];
    }

    impl Lengths for [u8; 96] {
        type OfElement = [u8; 128];
        type OfPoint = [u8; 256];
    }
}

use sealed::Lengths;

impl<F: Field<Bytes: Lengths, Ground: Field<Bytes = [u8; 48]>>> Eip2537 for F {
    type Padded = <F::Bytes as Lengths>::OfElement;

    fn to_eip2537(&self) -> Self::Padded {
        let (mut padded, plain) = (Self::Padded::ZERO, self.to_be_bytes());
        // The plain bytes have the highest coefficient first.
        for (word, part) in
            padded.as_mut().chunks_mut(WORD).zip(plain.as_ref().rchunks(WORD - PADDING))
        {
            word[PADDING..].copy_from_slice(part);
        }
        padded
    }

    fn from_eip2537(bytes: &[u8]) -> Result<Self, Error> {
        Error::check_length(bytes, size_of::<Self::Padded>())?;
        let mut plain = F::Bytes::ZERO;
        for (word, part) in bytes.chunks(WORD).zip(plain.as_mut().rchunks_mut(WORD - PADDING)) {
            if word[..PADDING] != [0; PADDING] {
                return Err(Error::Flags);
            }
            part.copy_from_slice(&word[PADDING..]);
        }
        F::from_be_bytes(plain.as_ref())
    }
}

impl<F: Field<Bytes: Lengths> + Eip2537, C: Curve<Field = F>> Eip2537 for Point<C> {
    type Padded = <F::Bytes as Lengths>::OfPoint;

    fn to_eip2537(&self) -> Self::Padded {
        const { assert!(Self::IDENTITY_IS_ORIGIN, "(0, 0) must not be on the curve") };
        let (mut padded, [y, x]) = (Self::Padded::ZERO, self.stored_coordinates());
        let (first, second) = padded.as_mut().split_at_mut(size_of::<F::Padded>());
        first.copy_from_slice(x.to_eip2537().as_ref());
        second.copy_from_slice(y.to_eip2537().as_ref());
        padded
    }

    fn from_eip2537(bytes: &[u8]) -> Result<Self, Error> {
        Error::check_length(bytes, size_of::<Self::Padded>())?;
        let (x, y) = bytes.split_at(size_of::<F::Padded>());
        let (x, y) = (F::from_eip2537(x)?, F::from_eip2537(y)?);
        Self::checked(x, y, x.is_zero() & y.is_zero())
    }
}

macro_rules! in_subgroup {
    ($($form:ident),+) => {$(
        impl<S: Subgroup<Ambient: GroupLaw<Affine: Eip2537>>> Eip2537 for $form<S> {
            type Padded = <<S::Ambient as GroupLaw>::Affine as Eip2537>::Padded;

            fn to_eip2537(&self) -> Self::Padded {
                AffineElement::from(*self).ambient().to_eip2537()
            }

            fn from_eip2537(bytes: &[u8]) -> Result<Self, Error> {
                Ok(AffineElement::<S>::new(Eip2537::from_eip2537(bytes)?)?.into())
            }
        }
    )+};
}

in_subgroup!(Element, AffineElement);
