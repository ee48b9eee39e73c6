//! From the curve on which a map lands to the group's own (RFC 9380, appendix E).

use abelia_ff_core::Linear;
use abelia_ff_core::constant::{Coordinate, Coordinates};
use abelia_ff_core::storage::Storage;

use super::{FieldOf, point};
use crate::Divisor;
use crate::equation::evaluate;

/// The numerator and the denominator of x, and then those of the factor of y. There are none if
/// the two curves are the same.
pub type Isogeny<L> = &'static [&'static [&'static [Coordinate<L>]]];

/// The image of a point, as a fraction for each coordinate. `at_x` evaluates a polynomial, up to a fixed factor.
#[inline(always)]
pub(crate) fn fractions<W: Storage>(
    isogeny: Isogeny<W::Literal>,
    at_x: impl Fn(&[Coordinates<W::Field>]) -> W,
    y: &W,
) -> Option<[[W; 2]; 2]> {
    let [x_numerator, x_denominator, y_numerator, y_denominator] = isogeny else { return None };
    Some([
        [at_x(x_numerator), at_x(x_denominator)],
        [at_x(y_numerator).reduced_product(y), at_x(y_denominator)],
    ])
}

/// The image of a point, in limbs.
#[inline(never)]
pub(super) fn image<D: Divisor>(
    isogeny: Isogeny<<FieldOf<D> as Linear>::Literal>,
    [x, y]: &[FieldOf<D>; 2],
) -> D {
    match fractions(isogeny, |f| evaluate(f, x), y) {
        Some([x, y]) => D::from_fractions_unchecked(x, y),
        None => point(x, y),
    }
}

/// The sum of the images of two points.
#[inline(never)]
pub(super) fn sum_of_images<D: Divisor>(
    isogeny: Isogeny<<FieldOf<D> as Linear>::Literal>,
    [p, q]: [&[FieldOf<D>; 2]; 2],
) -> D {
    image::<D>(isogeny, p) + image::<D>(isogeny, q)
}
