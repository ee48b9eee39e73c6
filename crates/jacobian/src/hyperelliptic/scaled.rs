//! Genus 3 without denominators: a divisor on a curve that is isomorphic to the given one.
//!
//! With X = c·x and Y = τc³·y, the curve becomes the *model* Y² + H·Y = F. Here Hᵢ = hᵢ·τ·c^(3−i) and
//! Fᵢ = fᵢ·w·c^(7−i), for w = τ²/c. To divide is to move to another model, as in genus 2.

use core::array;

use abelia_ff_core::Field;
use subtle::ConditionallySelectable;

use super::Mumford;
use super::coefficients::{f_times, h_times, has_f, has_h, is_binary, only_if};
use super::columns::{Padding, divided};
use crate::{AffineDivisor, Curve, CurveMap};

/// A divisor on the model of c and τ, which are never zero.
pub(super) struct Scaled<C: Curve> {
    pub(super) d: Mumford<C, 3>,
    pub(super) c: C::Field,
    pub(super) tau: C::Field,
    pub(super) w: C::Field,
}

/// `d` with X times `c` and Y times `tau`·c³, in 10M + S.
#[inline(never)]
pub(super) fn moved<F: Field, C: Curve<Field = F>>(
    d: &Mumford<C, 3>,
    c: &F,
    tau: &F,
) -> Mumford<C, 3> {
    let cc = c.square();
    let (powers, mut d) = ([cc * c, cc, *c], *d);
    for i in 0..3 {
        d.u[i] *= powers[i];
        d.v[i] *= powers[i] * tau;
    }
    d
}

impl<F: Field, C: Curve<Field = F>> Scaled<C> {
    pub(super) fn new(d: &Mumford<C, 3>) -> Self {
        Self { d: *d, c: F::ONE, tau: F::ONE, w: F::ONE }
    }

    /// An affine divisor on this model.
    #[inline(always)]
    pub(super) fn lift(&self, d: &Mumford<C, 3>) -> Mumford<C, 3> {
        moved(d, &self.c, &self.tau)
    }

    /// Both on one model.
    pub(super) fn beside(&self, other: &Self) -> (Self, Mumford<C, 3>) {
        let (c, tau, w) = (self.c * other.c, self.tau * other.tau, self.w * other.w);
        (Self { d: other.lift(&self.d), c, tau, w }, self.lift(&other.d))
    }

    pub(super) fn affine(&self) -> Mumford<C, 3> {
        self.normalised(&(self.c * self.tau).invert_or_zero())
    }

    /// The affine form, given 1/cτ.
    pub(super) fn normalised(&self, inverse: &F) -> Mumford<C, 3> {
        moved(&self.d, &(*inverse * self.tau), &(*inverse * self.c))
    }

    /// H.
    #[inline(always)]
    pub(super) fn h(&self) -> [F; 4] {
        let needs = const {
            let [h0, h1, h2] = [has_h::<C, 0>(), has_h::<C, 1>(), has_h::<C, 2>()];
            [h0, h0 | h1, h0 | h1 | h2]
        };
        let t2 = only_if(needs[2], || self.tau * self.c);
        let t1 = only_if(needs[1], || t2 * self.c);
        let t0 = only_if(needs[0], || t1 * self.c);
        [h_times::<C, 0>(t0), h_times::<C, 1>(t1), h_times::<C, 2>(t2), h_times::<C, 3>(self.tau)]
    }

    /// F − H·v − v², from X^`LOWEST` up. The constant term is never needed.
    #[inline(always)]
    pub(super) fn excess<const LOWEST: usize>(&self, h: &[F; 4]) -> [F; 8] {
        let (mut n, v, mut power) = ([F::ZERO; 8], &self.d.v, self.w);
        n[7] = power;
        macro_rules! terms {
            ($($i:literal)*) => {$(
                if const { lowest_term::<C>(LOWEST) <= $i } {
                    power *= self.c;
                    n[$i] = f_times::<C, $i>(power);
                }
            )*};
        }
        terms!(6 5 4 3 2 1);
        for i in LOWEST.div_ceil(2)..3 {
            n[2 * i] -= v[i].square();
        }
        if const { is_binary::<C>() } {
            let has =
                const { [has_h::<C, 0>(), has_h::<C, 1>(), has_h::<C, 2>(), has_h::<C, 3>()] };
            for j in 0..4 {
                for i in LOWEST.saturating_sub(j)..if has[j] { 3 } else { 0 } {
                    n[i + j] -= h[j] * v[i];
                }
            }
        } else {
            for (i, j) in [(0, 1), (0, 2), (1, 2)] {
                if i + j >= LOWEST {
                    n[i + j] -= v[i].double() * v[j];
                }
            }
        }
        n
    }

    /// The opposite of the divisor on which u vanishes and γ·(Y − v) = t. Here u is padded to
    /// a cubic. `reduce` takes a quintic modulo the lower coefficients of the monic u.
    #[inline(always)]
    pub(super) fn opposite_of(
        &self,
        [u0, u1, u2, lambda]: [F; 4],
        (mut t, gamma): ([F; 6], F),
        (v, h): (&[F; 3], &[F; 4]),
        reduce: impl FnOnce([F; 6], &[F; 3]) -> [F; 3],
    ) -> Self {
        for i in 0..3 {
            t[i] += gamma * if const { is_binary::<C>() } { v[i] + h[i] } else { v[i] };
        }
        if const { has_h::<C, 3>() } {
            t[3] += gamma * h[3];
        }
        // On the model whose X is λ times larger, u is monic.
        let l2 = lambda.square();
        let (l3, l4) = (l2 * lambda, l2.square());
        let t = [t[0] * (l4 * lambda), t[1] * l4, t[2] * l3, t[3] * l2, t[4] * lambda, t[5]];
        let u = [u0 * l2, u1 * lambda, u2];
        let v = reduce(t, &u);
        Self {
            d: Mumford::new_unchecked(u, [-v[0], -v[1], -v[2]]),
            c: self.c * lambda,
            tau: self.tau * (gamma * l2),
            w: self.w * (gamma.square() * l3),
        }
    }

    pub(super) fn negated(&self) -> Self {
        if const { !is_binary::<C>() } {
            return Self { d: -self.d, ..*self };
        }
        let padding = Padding::new(self.d.weight);
        let h = divided::<F, 0, 3>(&padding.raise::<F, 6>(&self.h()), &self.d.u).1;
        let h: [F; 3] = padding.lower(&h);
        let mut d = Mumford { v: array::from_fn(|i| self.d.v[i] + h[i]), ..self.d };
        d.conditional_assign(&self.d, self.d.is_identity());
        Self { d, ..*self }
    }

    /// A map commutes with the scaling of X and Y.
    pub(super) fn mapped(&self, map: &CurveMap<F>) -> Self {
        let [c, tau, w] = [self.c, self.tau, self.w].map(|value| map.conjugate(&value));
        Self { d: self.d.map_unchecked(map), c, tau, w }
    }
}

/// The least i from `from` on with fᵢ ≠ 0.
const fn lowest_term<C: Curve>(mut from: usize) -> usize {
    let has = [
        has_f::<C, 0>(),
        has_f::<C, 1>(),
        has_f::<C, 2>(),
        has_f::<C, 3>(),
        has_f::<C, 4>(),
        has_f::<C, 5>(),
        has_f::<C, 6>(),
    ];
    while from < has.len() && !has[from] {
        from += 1;
    }
    from
}

impl<C: Curve> Clone for Scaled<C> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<C: Curve> Copy for Scaled<C> {}

crate::coordinatewise_select!([C: Curve] Scaled<C>: d c tau w);
