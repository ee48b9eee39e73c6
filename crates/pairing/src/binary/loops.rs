//! The lines and the loops that every method is made of. Costs are in the field of the coordinates.

use abelia_ff_core::{Field, GroundField, Linear, root_or_zero};
use abelia_jacobian::GroupLaw;
use abelia_jacobian::elliptic::{AffineLaw, Point};
use abelia_tower::Ext;

use super::SupersingularSetting;
use crate::miller::{Masks, Steps};
use crate::setting::Top;

pub(super) type Affine<S> = Point<<S as SupersingularSetting>::Curve>;

/// d, the degree of level 0 over F₂.
pub(super) const fn ground_degree<S: SupersingularSetting>() -> usize {
    S::Ground::BITS
}

/// `point`, or its negative. The sign is public, and the point is not the identity.
pub(super) fn signed<S: SupersingularSetting>(point: &Affine<S>, negative: bool) -> Affine<S> {
    let (x, y) = point.coordinates_unchecked();
    Point::new_unchecked(*x, if negative { *y + S::Field::ONE } else { *y })
}

/// `f` times the tangent at (`x`, `y`), given x²: 7M.
///
/// With λ = x² + 1, the tangent at ψ(Q) is a + bβ + γ for a = y_Q + y + λ(x_Q + x + 1) and
/// b = x_Q + λ. And (f₀ + f₁γ)(l + γ) = f₀l + f₁β + (f₁l + f₀ + f₁)γ.
#[inline(never)]
fn mul_by_tangent<S: SupersingularSetting>(
    f: &mut Top<S>,
    [x, y, xx]: [&S::Field; 3],
    q: &Affine<S>,
) {
    let (xq, yq) = q.coordinates_unchecked();
    let slope = *xx + S::Field::ONE;
    let (a, b) = (slope * (*xq + x + S::Field::ONE) + yq + y, slope + xq);
    let a_plus_b = a + b;
    // Karatsuba, with β² = β + 1.
    let times_line = |[c0, c1]: &[S::Field; 2]| {
        let [mut low, mut high, mut cross] = [<S::Field as Field>::Wide::NULL; 3];
        S::Field::mul_wide(&mut low, c0, &a);
        S::Field::mul_wide(&mut high, c1, &b);
        S::Field::mul_wide(&mut cross, &(*c0 + c1), &a_plus_b);
        high += &low;
        cross += &low;
        [S::Field::reduce(&high), S::Field::reduce(&cross)]
    };
    let [f0, f1] = f.as_array().each_ref().map(Ext::as_array);
    let (g0, g1) = (times_line(f0), times_line(f1));
    *f = Ext::new([
        Ext::new([g0[0] + f1[1], g0[1] + f1[0] + f1[1]]),
        Ext::new([g1[0] + f0[0] + f1[0], g1[1] + f0[1] + f1[1]]),
    ]);
}

/// L(`a`, `b`; `q`) times the difference of the two x, which must not be zero: 3M.
#[inline(never)]
pub(super) fn chord<S: SupersingularSetting>(
    a: &Affine<S>,
    b: &Affine<S>,
    q: &Affine<S>,
) -> Top<S> {
    let [(xa, ya), (xb, yb), (xq, yq)] = [a, b, q].map(Point::coordinates_unchecked);
    let (run, rise) = (*xa + xb, *ya + yb);
    let constant = run * (*yq + ya) + rise * (*xq + xa + S::Field::ONE);
    Ext::new([Ext::new([constant, run * xq + rise]), Ext::new([run, S::Field::ZERO])])
}

/// `count` doublings of `point`. For each of the `qs`, its value is squared and multiplied by the
/// tangent. A step costs 4S, and 7M + 4S for each value.
#[inline(never)]
pub(super) fn doublings<S: SupersingularSetting>(
    point: &mut Affine<S>,
    count: usize,
    qs: &[Affine<S>],
    values: &mut [Top<S>],
) {
    for _ in 0..count {
        let (x, y) = point.coordinates_unchecked();
        let xx = x.square();
        for i in 0..qs.len() {
            values[i].square_in_place();
            mul_by_tangent::<S>(&mut values[i], [x, y, &xx], &qs[i]);
        }
        let x4 = xx.square();
        *point = Point::new_unchecked(x4 + S::Field::ONE, x4 + y.square().square());
    }
}

/// F(2^`count`, `p`, `q`), and that multiple of `p`.
pub(super) fn power_of_two<S: SupersingularSetting>(
    p: &Affine<S>,
    count: usize,
    q: &Affine<S>,
) -> (Top<S>, Affine<S>) {
    let (mut point, mut value) = (*p, [Field::ONE]);
    doublings::<S>(&mut point, count, &[*q], &mut value);
    (value[0], point)
}

/// F(2^`count`, P, `q`) from its last tangent back, which is at `point` = \[2^(`count` − 1)\]P.
/// Squaring Q takes the place of squaring the value: a step costs 7M + 2S and two square roots.
#[inline(never)]
pub(super) fn halvings<S: SupersingularSetting>(
    point: &Affine<S>,
    count: usize,
    q: &Affine<S>,
) -> Top<S> {
    let (mut point, mut q, mut value) = (*point, *q, Field::ONE);
    let mut xx = point.coordinates_unchecked().0.square();
    for _ in 0..count {
        let ((x, y), (xq, yq)) = (point.coordinates_unchecked(), q.coordinates_unchecked());
        mul_by_tangent::<S>(&mut value, [x, y, &xx], &q);
        let xqxq = xq.square();
        q = Point::new_unchecked(xqxq + S::Field::ONE, xqxq + yq.square());
        xx = *x + S::Field::ONE;
        point = Point::new_unchecked(
            root_or_zero(x) + S::Field::ONE,
            root_or_zero(&(*x + y)) + S::Field::ONE,
        );
    }
    value
}

/// F(k, `p`, Q) for each of the `qs`, into `values` that start as 1, for the k with these digits.
/// Each digit after the first costs an inversion.
#[inline(never)]
pub(super) fn chain<S: SupersingularSetting>(
    digits: Masks,
    p: &Affine<S>,
    qs: &[Affine<S>],
    values: &mut [Top<S>],
) {
    let steps = Steps::new(digits);
    let mut point = signed::<S>(p, steps.start.negative);
    for step in steps {
        let Some(base) = step else {
            doublings::<S>(&mut point, 1, qs, values);
            continue;
        };
        let addend = signed::<S>(p, base.negative);
        for i in 0..qs.len() {
            values[i] *= &chord::<S>(&point, &addend, &qs[i]);
        }
        let mut sum = AffineLaw::from_affine(&point);
        sum.add_distinct_unchecked(&addend);
        point = sum.to_affine();
    }
}

/// [`chain`] at one point.
pub(super) fn chain_at<S: SupersingularSetting>(
    digits: Masks,
    p: &Affine<S>,
    q: &Affine<S>,
) -> Top<S> {
    let mut value = [Field::ONE];
    chain::<S>(digits, p, &[*q], &mut value);
    value[0]
}
