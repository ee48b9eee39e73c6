//! A curve's equation, solved for y in constant time.

use abelia_ff_core::constant::Coordinates;
use abelia_ff_core::storage::Storage;
use abelia_ff_core::{Error, Field, GroundField, count_up, quadratic, root_or_zero};
use subtle::{Choice, ConditionallySelectable, ConstantTimeEq, CtOption};

use crate::{AffineDivisor, Curve};

/// The value at `x` of a declared polynomial.
#[inline(never)]
pub(crate) fn evaluate<F: Field>(polynomial: &[Coordinates<F>], x: &F) -> F {
    horner(polynomial, F::from_constant, x)
}

/// The same in any storage, into which `convert` takes a coefficient.
#[inline(always)]
pub(crate) fn horner<W: Storage, C: Copy>(polynomial: &[C], convert: impl Fn(C) -> W, x: &W) -> W {
    let [lower @ .., leading] = polynomial else { return W::NULL };
    let mut value = convert(*leading);
    for i in (0..lower.len()).rev() {
        value = value.reduced_product(x);
        value += &convert(lower[i]);
    }
    value
}

/// A root y of y² + `h`·y = `f`.
#[inline(never)]
pub(crate) fn solve<F: Field>(h: &F, f: &F) -> CtOption<F> {
    if const { F::Ground::IS_BINARY } {
        let z = (h.square().invert_or_zero() * f).solve_quadratic();
        let root = root_or_zero(f);
        CtOption::new(
            F::conditional_select(&(z.unwrap_or(F::ZERO) * h), &root, h.is_zero()),
            z.is_some(),
        )
    } else {
        let half = h.halve();
        (half.square() + f).sqrt().map(|root| root - half)
    }
}

/// One of the y for which (`x`, y) is on the curve.
pub(crate) fn ordinate<C: Curve>(x: &C::Field) -> CtOption<C::Field> {
    solve(&evaluate(C::H, x), &evaluate(C::F, x))
}

/// For each x an [`ordinate`], or anything if it has none.
pub(crate) fn ordinate_candidates<C: Curve, const K: usize>(x: &[C::Field; K]) -> [C::Field; K] {
    let mut y = *x;
    count_up!(i < K => {
        y[i] = if const { C::H.is_empty() } { evaluate(C::F, &x[i]) } else { ordinate::<C>(&x[i]).unwrap_or(Field::ZERO) };
    });
    if const { C::H.is_empty() } {
        C::Field::root_candidates(&mut y);
    }
    y
}

/// Whether there is an [`ordinate`], which is quicker to tell.
pub(crate) fn has_ordinate<C: Curve>(x: &C::Field) -> Choice {
    let f = evaluate(C::F, x);
    if const { C::H.is_empty() } {
        f.is_square()
    } else {
        !quadratic::has_trace_one(&(evaluate(C::H, x).square().invert_or_zero() * f))
    }
}

/// Whether `y` has a 1 at the lowest bit where it differs from `other`. For `other` = −`y` in odd
/// characteristic, this is the `sgn0` of RFC 9380.
#[inline(never)]
pub(crate) fn sign<F: Field>(y: &[F], other: &[F]) -> Choice {
    let mut sign = 0;
    for i in (0..y.len()).rev() {
        lowest_difference(&mut sign, y[i].to_be_bytes().as_ref(), other[i].to_be_bytes().as_ref());
    }
    Choice::from(sign)
}

fn lowest_difference(sign: &mut u8, y: &[u8], other: &[u8]) {
    let word = |bytes: &[u8]| bytes.iter().fold(0, |high, &byte| high << 8 | u64::from(byte));
    for (y, other) in y.chunks(8).map(word).zip(other.chunks(8).map(word)) {
        let differing = y ^ other;
        let bit = y & differing & differing.wrapping_neg();
        sign.conditional_assign(&bit.ct_ne(&0).unwrap_u8(), differing.ct_ne(&0));
    }
}

/// The point over `x` whose y has this [`sign`]. Both signs give the one point with y = −y − h.
pub(crate) fn signed_ordinate<C: Curve>(x: &C::Field, wanted: Choice) -> CtOption<C::Field> {
    ordinate::<C>(x).map(|y| with_sign(y, -y - evaluate(C::H, x), wanted))
}

/// The divisor of that point.
pub(crate) fn point_over<A: AffineDivisor>(
    x: &<A::Curve as Curve>::Field,
    wanted: Choice,
) -> Result<A, Error> {
    let y = signed_ordinate::<A::Curve>(x, wanted).into_option().ok_or(Error::NotOnCurve)?;
    Ok(A::from_point_unchecked(x, &y))
}

/// Whichever of the two has the `wanted` sign against the other.
pub(crate) fn with_sign<F: Field>(y: F, other: F, wanted: Choice) -> F {
    F::conditional_select(&y, &other, sign(&[y], &[other]) ^ wanted)
}
