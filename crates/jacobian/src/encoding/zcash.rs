//! The format of Zcash (draft-irtf-cfrg-pairing-friendly-curves, "Serialization and Validation"), whose
//! tag is three flags.

use abelia_ff_core::{Error, Field};
use subtle::ConstantTimeEq;

use super::by_size::Tags;
use super::tagged::decompress_each;
use super::{Format, compressed_length, read_tagged, write_tagged};
use crate::Curve;
use crate::elliptic::Point;

/// The flags mean compressed, the identity, and the larger y.
pub(super) const TAGS: Tags = Tags { bits: 3, identity: 0b110, smaller: 0b100, larger: 0b101 };
const UNCOMPRESSED_IDENTITY: u8 = 0b010;

/// For a curve y² = f(x) whose field has three spare bits.
#[derive(Debug)]
#[doc(hidden)]
pub struct Zcash<const COMPRESSED: bool>;

impl<F: Field, C: Curve<Field = F>, const COMPRESSED: bool> Format<Point<C>> for Zcash<COMPRESSED> {
    const BYTES: usize = {
        let fits = compressed_length::<F>(1, TAGS.bits) == F::BYTES;
        assert!(fits && C::H.is_empty(), "the Zcash format needs a prime with three spare bits");
        (2 - COMPRESSED as usize) * F::BYTES
    };
    const KEPT_BY_ARKWORKS: bool = true;

    fn write(point: &Point<C>, out: &mut [u8]) {
        let tag = if COMPRESSED {
            TAGS.of(point)
        } else {
            point.is_identity().unwrap_u8() * UNCOMPRESSED_IDENTITY
        };
        write_tagged(out, tag, TAGS.bits, &point.stored_coordinates()[usize::from(COMPRESSED)..]);
    }

    fn read(bytes: &[u8]) -> Result<Point<C>, Error> {
        if const { COMPRESSED } {
            return Self::read_each(&[bytes])[0];
        }
        let mut stored = [F::ZERO; 2];
        let tag = read_tagged(bytes, TAGS.bits, &mut stored)?;
        let ([y, x], is_identity) = (stored, tag.ct_eq(&UNCOMPRESSED_IDENTITY));
        if !bool::from(tag.ct_eq(&0) | is_identity & x.is_zero() & y.is_zero()) {
            return Err(Error::Flags);
        }
        Point::checked(x, y, is_identity)
    }

    fn read_each<const K: usize>(encodings: &[&[u8]; K]) -> [Result<Point<C>, Error>; K] {
        if const { COMPRESSED } {
            decompress_each(encodings, TAGS.bits, |tag, x, y| TAGS.point(tag, x, y))
        } else {
            encodings.map(Self::read)
        }
    }
}
