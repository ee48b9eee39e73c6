//! The curves isomorphic to a curve of genus 2, on which weighted coordinates are affine.
//!
//! With X = z²x and Y = z⁵w·y, the equation becomes Y² + H(X)·Y = w²·F(X), where F is monic,
//! Fᵢ = z^(10 − 2i)·fᵢ and Hᵢ = z^(5 − 2i)·w·hᵢ. So a formula can work as if nothing had a
//! denominator, and move to another model where it would divide.

use abelia_ff_core::Field;

use super::Mumford;
use super::coefficients::{f_times, h_times, has_f, has_h, only_if};
use crate::Curve;

/// The move that multiplies X by z² and Y by z⁵w.
pub(super) struct Scaling<F> {
    pub(super) zz: F,
    /// z⁵w, z³w and zw: the factors of the coefficients of v and of H.
    pub(super) odd: [F; 3],
}

impl<F: Field> Scaling<F> {
    /// 3M + S.
    #[inline(always)]
    pub(super) fn new(z: &F, w: &F) -> Self {
        let (zz, zw) = (z.square(), *z * w);
        let z3w = zw * zz;
        Self { zz, odd: [z3w * zz, z3w, zw] }
    }

    /// The H of the model that this move makes of the curve itself.
    #[inline(always)]
    pub(super) fn curve_h<C: Curve<Field = F>>(&self) -> ScaledH<C> {
        let [z5w, z3w, zw] = self.odd;
        ScaledH([h_times::<C, 0>(z5w), h_times::<C, 1>(z3w), h_times::<C, 2>(zw)])
    }

    /// 4M + S.
    #[inline(always)]
    pub(super) fn divisor<C: Curve<Field = F>>(&self, d: &Mumford<C, 2>) -> Mumford<C, 2> {
        let u = [d.u[0] * self.zz.square(), d.u[1] * self.zz];
        Mumford { u, v: [d.v[0] * self.odd[0], d.v[1] * self.odd[1]], weight: d.weight }
    }

    /// A product for each term of H.
    #[inline(always)]
    pub(super) fn h<C: Curve<Field = F>>(&self, h: &ScaledH<C>) -> ScaledH<C> {
        ScaledH([h.times(0, &self.odd[0]), h.times(1, &self.odd[1]), h.times(2, &self.odd[2])])
    }
}

/// The coefficients of `d` after that move, in 7M + 2S.
pub(super) fn rescale<F: Field, C: Curve<Field = F>>(
    d: &Mumford<C, 2>,
    z: &F,
    w: &F,
) -> Mumford<C, 2> {
    Scaling::new(z, w).divisor(d)
}

/// The equation of one model, for formulas to share.
pub(super) struct Model<C: Curve> {
    pub(super) f: [C::Field; 5],
    pub(super) h: ScaledH<C>,
    pub(super) ww: C::Field,
}

impl<F: Field, C: Curve<Field = F>> Model<C> {
    /// The Fᵢ below `LOWEST` are left zero.
    #[inline(always)]
    pub(super) fn new<const LOWEST: usize>(z: &F, w: &F) -> Self {
        Self { f: scaled_f::<F, C, LOWEST>(z), h: ScaledH::new(z, w), ww: w.square() }
    }
}

/// F₀ to F₄. Those below `LOWEST` are left zero.
#[inline(always)]
pub(super) fn scaled_f<F: Field, C: Curve<Field = F>, const LOWEST: usize>(z: &F) -> [F; 5] {
    let wanted = const {
        [
            LOWEST == 0 && has_f::<C, 0>(),
            LOWEST <= 1 && has_f::<C, 1>(),
            LOWEST <= 2 && has_f::<C, 2>(),
            LOWEST <= 3 && has_f::<C, 3>(),
            has_f::<C, 4>(),
        ]
    };
    let [w0, w1, w2, w3, w4] = wanted;
    let z2 = only_if(w0 | w1 | w2 | w3 | w4, || z.square());
    let z4 = only_if(w0 | w1 | w2 | w3, || z2.square());
    let z8 = only_if(w0 | w1, || z4.square());
    [
        only_if(w0, || f_times::<C, 0>(z8 * z2)),
        only_if(w1, || f_times::<C, 1>(z8)),
        only_if(w2, || f_times::<C, 2>(z4 * z2)),
        only_if(w3, || f_times::<C, 3>(z4)),
        only_if(w4, || f_times::<C, 4>(z2)),
    ]
}

/// H, which is zero unless the characteristic is 2; so signs do not matter here.
pub(super) struct ScaledH<C: Curve>(pub(super) [C::Field; 3]);

impl<F: Field, C: Curve<Field = F>> ScaledH<C> {
    const PRESENT: [bool; 3] = [has_h::<C, 0>(), has_h::<C, 1>(), has_h::<C, 2>()];

    #[inline(always)]
    pub(super) fn new(z: &F, w: &F) -> Self {
        let [h0, h1, h2] = Self::PRESENT;
        let (zz, zw) = (only_if(h0 | h1, || z.square()), only_if(h0 | h1 | h2, || *z * w));
        let z3w = only_if(h0 | h1, || zw * zz);
        Self([only_if(h0, || h_times::<C, 0>(z3w * zz)), h_times::<C, 1>(z3w), h_times::<C, 2>(zw)])
    }

    /// Hᵢ·x.
    #[inline(always)]
    pub(super) fn times(&self, i: usize, x: &F) -> F {
        only_if(Self::PRESENT[i], || self.0[i] * x)
    }

    /// H(x).
    #[inline(always)]
    pub(super) fn at(&self, x: &F) -> F {
        let [_, h1, h2] = Self::PRESENT;
        self.0[0] + only_if(h1 | h2, || (self.0[1] + self.times(2, x)) * x)
    }

    /// H modulo a monic quadratic.
    #[inline(always)]
    pub(super) fn modulo(&self, u: &[F; 2]) -> [F; 2] {
        [self.0[0] + self.times(2, &u[0]), self.0[1] + self.times(2, &u[1])]
    }
}
