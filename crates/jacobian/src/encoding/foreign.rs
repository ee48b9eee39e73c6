//! The compressed points of gnark-crypto and of arkworks.

#[cfg(feature = "alloc")]
use alloc::vec::Vec;

use abelia_ff_core::{Error, Field, GroundField};

use super::by_size::Tags;
use super::tagged::decompress_each;
use super::{Format, compressed_length, little_endian, read, write, write_tagged, zcash};
use crate::elliptic::Point;
use crate::equation::ordinate_candidates;
use crate::{AffineElement, Curve, Element, GroupLaw, Subgroup};

type Affine<S> = <<S as Subgroup>::Ambient as GroupLaw>::Affine;

/// A point, in either form of an elliptic curve, that those libraries have formats for.
pub trait Foreign: Sized {
    type Gnark: Format<Self>;
    type Arkworks: Format<Self>;
}

impl<C: Curve> Foreign for Point<C> {
    type Gnark = Gnark;
    type Arkworks = Arkworks;
}

const fn check_curve<C: Curve>() {
    let is_prime = <C::Field as Field>::Ground::ABSOLUTE_DEGREE == 1;
    assert!(is_prime && C::H.is_empty(), "gnark-crypto and arkworks have only curves over primes");
}

/// x in big-endian order, with the tag in its spare bits. It is Zcash's if there are three.
#[derive(Debug)]
pub struct Gnark;

const fn gnark_tags<F: Field>() -> Tags {
    if compressed_length::<F>(1, zcash::TAGS.bits) == F::BYTES {
        zcash::TAGS
    } else {
        Tags { bits: 2, identity: 0b01, smaller: 0b10, larger: 0b11 }
    }
}

impl<F: Field, C: Curve<Field = F>> Format<Point<C>> for Gnark {
    const BYTES: usize = {
        check_curve::<C>();
        let fits = compressed_length::<F>(1, 2) == F::BYTES;
        assert!(fits, "gnark-crypto compresses only where p has two spare bits");
        F::BYTES
    };

    fn write(point: &Point<C>, out: &mut [u8]) {
        let tags = gnark_tags::<F>();
        write_tagged(out, tags.of(point), tags.bits, &point.stored_coordinates()[1..]);
    }

    fn read(bytes: &[u8]) -> Result<Point<C>, Error> {
        let tags = gnark_tags::<F>();
        decompress_each(&[bytes], tags.bits, |tag, x, y| tags.point(tag, x, y))[0]
    }
}

/// x in little-endian order, with the tag in the top two bits of the last byte. If x needs those, a byte is added.
#[derive(Debug)]
pub struct Arkworks;

const ARKWORKS_TAGS: Tags = Tags { bits: 2, identity: 0b01, smaller: 0b00, larger: 0b10 };

impl<F: Field, C: Curve<Field = F>> Format<Point<C>> for Arkworks {
    const BYTES: usize = {
        check_curve::<C>();
        compressed_length::<F>(1, ARKWORKS_TAGS.bits)
    };

    fn write(point: &Point<C>, out: &mut [u8]) {
        little_endian::write(
            out,
            &point.stored_coordinates()[1],
            ARKWORKS_TAGS.of(point),
            ARKWORKS_TAGS.bits,
        );
    }

    fn read(bytes: &[u8]) -> Result<Point<C>, Error> {
        let (x, tag) = little_endian::read(bytes, ARKWORKS_TAGS.bits)?;
        ARKWORKS_TAGS.point(tag, x, ordinate_candidates::<C, 1>(&[x])[0])
    }
}

macro_rules! methods {
    ($($form:ident),+) => {$(
        /// The compressed points of other libraries, for a Weierstrass or Edwards curve over a prime field or its tower.
        impl<S: Subgroup<Ambient: GroupLaw<Affine: Foreign>>> $form<S> {
            /// What gnark-crypto's `Bytes` gives. On a Weierstrass curve, the build fails unless p has two spare bits.
            pub fn to_gnark_bytes(&self) -> S::Bytes {
                const {
                    let length = <Affine<S> as Foreign>::Gnark::BYTES;
                    assert!(length == size_of::<S::Bytes>(), "gnark-crypto has no format for this group");
                }
                write::<_, <Affine<S> as Foreign>::Gnark, _>(AffineElement::from(*self).ambient())
            }

            /// Reads [`to_gnark_bytes`](Self::to_gnark_bytes), with every check.
            pub fn from_gnark_bytes(bytes: &[u8]) -> Result<Self, Error> {
                Ok(AffineElement::<S>::new(read::<_, <Affine<S> as Foreign>::Gnark>(bytes)?)?.into())
            }

            /// What arkworks' `serialize_compressed` gives. On a curve with Zcash's format, as `bls12-381` is, that is
            /// [`to_bytes`](super::Encoding::to_bytes). It needs the feature `alloc`.
            #[cfg(feature = "alloc")]
            pub fn to_arkworks_bytes(&self) -> Vec<u8> {
                if const { S::Compressed::KEPT_BY_ARKWORKS } {
                    return super::Encoding::to_bytes(self).as_ref().to_vec();
                }
                let mut bytes = alloc::vec![0; <Affine<S> as Foreign>::Arkworks::BYTES];
                <Affine<S> as Foreign>::Arkworks::write(AffineElement::from(*self).ambient(), &mut bytes);
                bytes
            }

            /// Reads what arkworks' `serialize_compressed` gives, with every check.
            pub fn from_arkworks_bytes(bytes: &[u8]) -> Result<Self, Error> {
                if const { S::Compressed::KEPT_BY_ARKWORKS } {
                    return super::Encoding::from_bytes(bytes);
                }
                Ok(AffineElement::<S>::new(read::<_, <Affine<S> as Foreign>::Arkworks>(bytes)?)?.into())
            }
        }
    )+};
}

methods!(Element, AffineElement);
