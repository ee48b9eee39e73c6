//! One coordinate in little-endian order, with the lowest bit of the other in the last bit.

use abelia_ff_core::{Error, Field, GroundField, count_up};
use subtle::Choice;

use super::{Format, little_endian};
use crate::Curve;
use crate::elliptic::Point;
use crate::equation::ordinate_candidates;

pub(crate) const fn length<F: GroundField>() -> usize {
    (F::BITS + 1).div_ceil(8)
}

/// The lowest bit of the encoding, which for a prime field is `PrimeField::parity`. The callers have no such bound.
pub(crate) fn is_odd<F: Field>(value: &F) -> Choice {
    Choice::from(value.to_le_bytes().as_ref()[0] & 1)
}

/// Fills `out`, which is [`length`] zeros.
pub(crate) fn write<F: GroundField>(out: &mut [u8], coordinate: &F, bit: Choice) {
    little_endian::write(out, coordinate, bit.unwrap_u8(), 1);
}

pub(crate) fn read<F: GroundField>(bytes: &[u8]) -> Result<(F, Choice), Error> {
    little_endian::read(bytes, 1).map(|(coordinate, bit)| (coordinate, Choice::from(bit)))
}

/// The format of Pallas and Vesta (Zcash protocol specification, section 5.4.9.6): x with the lowest bit of y, or zeros
/// for the identity. It needs a curve y² = f(x) that has no point with x = 0.
#[derive(Debug)]
pub struct Pasta;

impl<F: GroundField, C: Curve<Field = F>> Format<Point<C>> for Pasta {
    const BYTES: usize = length::<F>();

    fn write(point: &Point<C>, out: &mut [u8]) {
        let [y, x] = point.stored_coordinates();
        write(out, &x, is_odd(&y));
    }

    fn read(bytes: &[u8]) -> Result<Point<C>, Error> {
        Self::read_each(&[bytes])[0]
    }

    fn read_each<const K: usize>(encodings: &[&[u8]; K]) -> [Result<Point<C>, Error>; K] {
        let read = encodings.map(read::<F>);
        let mut y = ordinate_candidates::<C, K>(&read.map(|read| read.map_or(F::ZERO, |(x, _)| x)));
        let mut points = [Err(Error::Flags); K];
        count_up!(i < K => {
            points[i] = read[i].and_then(|(x, wanted)| {
                y[i] = F::conditional_select(&y[i], &-y[i], is_odd(&y[i]) ^ wanted);
                let point = Point::<C>::checked(x, y[i], x.is_zero())?;
                let is_wrong = is_odd(&point.stored_coordinates()[0]) ^ wanted;
                if is_wrong.into() { Err(Error::Flags) } else { Ok(point) }
            });
        });
        points
    }
}
