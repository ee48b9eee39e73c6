//! Short names for a curve's coefficients in formulas. Products by 0 and ±1 are free.

use abelia_ff_core::Field;
use abelia_ff_core::constant::Constant;

use crate::{Curve, FCoefficient, HCoefficient};

/// Whether the characteristic is 2. Otherwise h is zero.
pub(super) const fn is_binary<C: Curve>() -> bool {
    !C::H.is_empty()
}

/// Whether h is x^`degree`.
pub(super) const fn h_is_power<C: Curve>(degree: usize) -> bool {
    let h = [
        HCoefficient::<C, 0>::SMALL,
        HCoefficient::<C, 1>::SMALL,
        HCoefficient::<C, 2>::SMALL,
        HCoefficient::<C, 3>::SMALL,
    ];
    let mut i = 0;
    while i < h.len() && matches!((h[i], i == degree), (Some(0), false) | (Some(1), true)) {
        i += 1;
    }
    i == h.len()
}

/// Whether h is h₁x in genus 2, so that the one finite ramification point lies above 0.
pub(super) const fn ramifies_at_zero<C: Curve>() -> bool {
    is_binary::<C>() && !has_h::<C, 0>() && !has_h::<C, 2>()
}

/// Whether fᵢ is not zero.
pub(super) const fn has_f<C: Curve, const I: usize>() -> bool {
    !FCoefficient::<C, I>::IS_ZERO
}

/// Whether hᵢ is not zero.
pub(super) const fn has_h<C: Curve, const I: usize>() -> bool {
    !HCoefficient::<C, I>::IS_ZERO
}

/// fᵢ.
#[inline(always)]
pub(super) fn f<C: Curve, const I: usize>() -> C::Field {
    Field::from_constant(FCoefficient::<C, I>::COORDINATES)
}

/// hᵢ.
#[inline(always)]
pub(super) fn h<C: Curve, const I: usize>() -> C::Field {
    Field::from_constant(HCoefficient::<C, I>::COORDINATES)
}

/// fᵢ·x.
#[inline(always)]
pub(super) fn f_times<C: Curve, const I: usize>(x: C::Field) -> C::Field {
    x.mul_constant::<FCoefficient<C, I>>()
}

/// hᵢ·x.
#[inline(always)]
pub(super) fn h_times<C: Curve, const I: usize>(x: C::Field) -> C::Field {
    x.mul_constant::<HCoefficient<C, I>>()
}

/// a·b + c·d, with one reduction.
#[inline(always)]
pub(super) fn sum_of_products<F: Field>(a: &F, b: &F, c: &F, d: &F) -> F {
    let [mut ab, mut cd] = [<F::Wide as abelia_ff_core::Linear>::NULL; 2];
    F::mul_wide(&mut ab, a, b);
    F::mul_wide(&mut cd, c, d);
    ab += &cd;
    F::reduce(&ab)
}

/// The cross product a × b, in 5M.
pub(super) fn cross<F: Field>([a0, a1, a2]: [F; 3], [b0, b1, b2]: [F; 3]) -> [F; 3] {
    let (p, q, a0b2) = (a0 - a1, b1 + b2, a0 * b2);
    let t = p * q - a0b2;
    [b1 * (p - a2) - t, a2 * b0 - a0b2, t - a1 * (b0 - q)]
}

/// The scalar product a · b.
pub(super) fn dot<F: Field>(a: &[F; 3], b: &[F; 3]) -> F {
    sum_of_products(&a[0], &b[0], &a[1], &b[1]) + a[2] * b[2]
}

/// A term, unless the curve's shape makes it zero.
#[inline(always)]
pub(super) fn only_if<F: Field>(present: bool, term: impl FnOnce() -> F) -> F {
    if present { term() } else { F::ZERO }
}
