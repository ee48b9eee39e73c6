//! The loops that every method is made of.

use abelia_ff_core::{Field, GroundField};
use abelia_jacobian::GroupLaw;
use abelia_jacobian::elliptic::{AffineLaw, Point};

use super::{Affine, Lines, SupersingularSetting};
use crate::miller::{Masks, Steps};
use crate::setting::Top;

/// `point`, or its negative. The sign is public. The identity gives nonsense, and the value of its
/// pairing is masked afterwards.
pub(crate) fn signed<S: SupersingularSetting>(point: &Affine<S>, negative: bool) -> Affine<S> {
    let (x, y) = point.coordinates_unchecked();
    let opposite = || if S::Ground::IS_BINARY { *y + S::Field::ONE } else { -*y };
    Point::new_unchecked(*x, if negative { opposite() } else { *y })
}

/// [`Lines::step`], `count` times.
#[inline(never)]
pub(crate) fn steps<S: SupersingularSetting>(
    point: &mut Affine<S>,
    count: usize,
    qs: &[Affine<S>],
    values: &mut [Top<S>],
) {
    for _ in 0..count {
        S::Lines::step(point, qs, values);
    }
}

/// F(k, `p`, `q`) and \[k\]`p`, where k is the characteristic to the power `count`.
pub(crate) fn power_of_p<S: SupersingularSetting>(
    p: &Affine<S>,
    count: usize,
    q: &Affine<S>,
) -> (Top<S>, Affine<S>) {
    let (mut point, mut value) = (*p, [Field::ONE]);
    steps::<S>(&mut point, count, &[*q], &mut value);
    (value[0], point)
}

/// F(k, `p`, Q) for each of the `qs`, into `values` that start as 1, for the k with these digits in base 2
/// or 3. Each digit after the first costs an inversion.
#[inline(never)]
pub(crate) fn chain<S: SupersingularSetting>(
    digits: Masks,
    p: &Affine<S>,
    qs: &[Affine<S>],
    values: &mut [Top<S>],
) {
    let schedule = Steps::new(digits);
    let mut point = signed::<S>(p, schedule.start.negative);
    for step in schedule {
        let Some(base) = step else {
            steps::<S>(&mut point, 1, qs, values);
            continue;
        };
        let addend = signed::<S>(p, base.negative);
        for i in 0..qs.len() {
            values[i] *= &S::Lines::chord(&point, &addend, &qs[i]);
        }
        let mut sum = AffineLaw::from_affine(&point);
        sum.add_distinct_unchecked(&addend);
        point = sum.to_affine();
    }
}

/// [`chain`] at one point.
pub(crate) fn chain_at<S: SupersingularSetting>(
    digits: Masks,
    p: &Affine<S>,
    q: &Affine<S>,
) -> Top<S> {
    let mut value = [Field::ONE];
    chain::<S>(digits, p, &[*q], &mut value);
    value[0]
}
