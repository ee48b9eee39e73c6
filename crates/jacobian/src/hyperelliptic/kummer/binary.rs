//! The ladder on the Kummer surface of y² + xy = x⁵ + f₃x³ + f₂x² + f₀, with recovery of the whole divisor.
//!
//! The coordinates ξ are those of the [parent module](super), with v₁² + v₁ in place of v₁². The formulas are the case
//! h = x of the biquadratic forms in Duquesne, "Montgomery ladder for all genus 2 curves in characteristic 2", 2008. Four
//! of those forms are squares, and they are enough if the base has ξ₀ξ₂ ≠ 0.
//!
//! Let c⁴ = f₀, and write a point as (x, y, z, t) = (cξ₀, cξ₁, ξ₂, ξ₃), with U = x + z and V = y + t. Its double is
//!
//! ((Ut + Vz)², (xz)², cU⁴, c(f₃U² + V²)²).
//!
//! If two points differ by the base ξ, their sum is (E₀², E₁² + αE₀², βE₂², βE₃² + γE₂²), where
//!
//! E₀ = Ut′ + tU′ + Vz′ + zV′,  E₁ = Uz′ + zU′,  E₂ = E₀ + UV′ + VU′,  E₃ = E₁ + UU′,
//!
//! and α = ξ₁/ξ₀, β = cξ₀/ξ₂ and γ = βξ₃/ξ₂.

use abelia_ff_core::fused::{Formula, Multiplier};
use abelia_ff_core::tuples::{Tuple, TupleJob};
use abelia_ff_core::{Field, Linear, PrimeField, root_or_zero, unrolled};
use subtle::{Choice, ConditionallySelectable};

use super::surface::are_proportional;
use crate::hyperelliptic::coefficients::{f, f_times, h_is_power, has_f};
use crate::hyperelliptic::{Complete, Mumford, Weighted};
use crate::{AffineDivisor, Curve, GroupLaw};

/// `[k]element` for an element whose order is the modulus of `k` or 1, in constant time.
///
/// A base with ξ₀ξ₂ = 0 is one point P, or P plus the element of order 2. Masks then take its double, which is 2P and
/// has ξ₀ξ₂ ≠ 0.
#[inline(never)]
#[doc(hidden)]
pub fn mul_on_binary_kummer<F: Field, C: Curve<Field = F>, K: PrimeField>(
    element: &Complete<C>,
    k: &K,
) -> Complete<C> {
    const {
        assert!(
            C::GENUS == 2 && h_is_power::<C>(1) && !has_f::<C, 4>() && !has_f::<C, 1>(),
            "this ladder needs a curve y² + xy = x⁵ + f₃x³ + f₂x² + f₀"
        );
    }
    let is_unusable = element.0.d.u[0].is_zero();
    let base = Complete::conditional_select(element, &element.double(), is_unusable);
    let scalar = K::conditional_select(k, &k.halve(), is_unusable).to_le_bytes();

    let (xi, c) = (base.0.to_surface(), root_or_zero(&root_or_zero(&f::<C, 0>())));
    let inverse = (xi[0] * xi[2]).invert_or_zero();
    let (over_first, over_third) = (inverse * xi[2], inverse * xi[0]);
    let beta = c * xi[0] * over_third;
    let ladder = Ladder {
        base: [c * xi[0], c * xi[1], xi[2], xi[3]],
        of_sum: [xi[1] * over_first, beta, beta * xi[3] * over_third],
        of_double: [c, f::<C, 3>()],
        k: scalar.as_ref(),
        bits: K::BITS,
    };
    let ends = F::in_quads(&ladder).unwrap_or_else(|| F::run_fused(&ladder));
    let [multiple, next] = ends.map(|[x, y, z, t]| [x, y, c * z, c * t]);

    // Of the two divisors above the multiple, the right one is a base away from the next.
    let found = Complete::from_affine(&from_surface(multiple));
    let agree = are_proportional(&(found + base).0.to_surface(), &next);
    let product = Complete::conditional_select(&-found, &found, agree);
    Complete::conditional_select(&product, element, element.is_identity())
}

/// One of the two divisors with the coordinates ξ, for an inversion and a root of a quadratic. It must not have order 2.
#[inline(never)]
fn from_surface<F: Field, C: Curve<Field = F>>(xi: [F; 4]) -> Mumford<C, 2> {
    let (is_point, all) =
        (xi[0].is_zero(), [f::<C, 0>(), F::ZERO, f::<C, 2>(), f::<C, 3>(), F::ZERO]);
    let inverse = F::conditional_select(&xi[0], &(xi[1] * xi[2]), is_point).invert_or_zero();
    let (u, eta) = ([xi[2] * inverse, xi[1] * inverse], xi[3] * inverse);
    let (x, over_x) = (xi[2] * u[0], xi[1] * u[1]);

    // v₁² + v₁, or the same of y/x for a point.
    let at_point = (x.square() + all[3]) * x + all[2] + f_times::<C, 0>(over_x.square());
    let at_pair = Weighted::<C>::eta_without_v(&u, &all) + eta;
    let root =
        F::conditional_select(&at_pair, &at_point, is_point).solve_quadratic().unwrap_or(F::ZERO);

    let pair = Mumford::new_unchecked(u, [(u[0] + all[3]) * u[0] + u[1] * eta, root]);
    let point = Mumford::from_point_unchecked(&x, &(x * root));
    let found = Mumford::conditional_select(&pair, &point, is_point);
    Mumford::conditional_select(&found, &Mumford::identity(), inverse.is_zero())
}

/// The work that gives `[k]base` and `[k + 1]base`.
///
/// A sum does not depend on the order of its terms, so the two points are never swapped: the double is the smaller
/// multiple if the last bit was 0, and the larger if it was 1.
struct Ladder<'a, F> {
    base: [F; 4],
    /// α, β and γ.
    of_sum: [F; 3],
    /// c and f₃.
    of_double: [F; 2],
    /// Little-endian, with this many `bits`.
    k: &'a [u8],
    bits: usize,
}

impl<F: Field> Ladder<'_, F> {
    const IDENTITY: [F; 4] = [F::ZERO, F::ZERO, F::ZERO, F::ONE];

    #[inline(always)]
    fn bit(&self, i: usize) -> u8 {
        self.k[i / 8] >> (i % 8) & 1
    }
}

/// The sum of the products of these pairs, with one reduction.
#[inline(always)]
fn sum<F: Field, const N: usize>(by: impl Multiplier<F>, pairs: [[F; 2]; N]) -> F {
    let (mut total, mut term, mut reduced) = (F::Wide::NULL, F::Wide::NULL, F::ZERO);
    by.mul_wide(&mut total, &pairs[0][0], &pairs[0][1]);
    unrolled!(i < N => {
        if i > 0 {
            by.mul_wide(&mut term, &pairs[i][0], &pairs[i][1]);
            total += &term;
        }
    });
    by.reduce_into(&mut reduced, &total);
    reduced
}

#[inline(always)]
fn square<F: Field>(by: impl Multiplier<F>, a: F) -> F {
    let (mut wide, mut reduced) = (F::Wide::NULL, F::ZERO);
    by.square_wide(&mut wide, &a);
    by.reduce_into(&mut reduced, &wide);
    reduced
}

/// In limbs, a bit takes 19M + 10S.
impl<F: Field> Formula<F> for &Ladder<'_, F> {
    type Output = [[F; 4]; 2];

    #[inline(always)]
    fn run(self, by: impl Multiplier<F>) -> [[F; 4]; 2] {
        let ([alpha, beta, gamma], [c, f3]) = (self.of_sum, self.of_double);
        let (mut double, mut total, mut last) = (Ladder::IDENTITY, self.base, 0);
        for i in (0..self.bits).rev() {
            let [x, y, z, t] =
                <[F; 4]>::conditional_select(&double, &total, Choice::from(self.bit(i) ^ last));
            last = self.bit(i);

            let ([x1, y1, z1, t1], [x2, y2, z2, t2]) = (double, total);
            let (u1, v1, u2, v2) = (x1 + z1, y1 + t1, x2 + z2, y2 + t2);
            let e0 = sum(by, [[u1, t2], [t1, u2], [v1, z2], [z1, v2]]);
            let e1 = sum(by, [[u1, z2], [z1, u2]]);
            let e2 = square(by, e0 + sum(by, [[u1, v2], [v1, u2]]));
            let e3 = square(by, e1 + sum(by, [[u1, u2]]));
            let (e0, e1) = (square(by, e0), square(by, e1));
            total = [
                e0,
                e1 + sum(by, [[alpha, e0]]),
                sum(by, [[beta, e2]]),
                sum(by, [[beta, e3], [gamma, e2]]),
            ];

            let (u, v) = (x + z, y + t);
            let uu = square(by, u);
            double = [
                square(by, sum(by, [[u, t], [v, z]])),
                square(by, sum(by, [[x, z]])),
                sum(by, [[c, square(by, uu)]]),
                sum(by, [[c, square(by, sum(by, [[f3, uu]]) + square(by, v))]]),
            ];
        }
        <[F; 4]>::conditional_swap(&mut double, &mut total, last.into());
        [double, total]
    }
}

/// With a point in each quad, a bit takes 8M + 2S of four lanes.
impl<F: Field> TupleJob<F, 4> for Ladder<'_, F> {
    type Output = [[F; 4]; 2];

    #[inline(never)]
    fn run<W: Tuple<4, Field = F>>(&self) -> Option<[[F; 4]; 2]> {
        let ([alpha, beta, gamma], [c, f3], o, l) = (self.of_sum, self.of_double, F::ZERO, F::ONE);
        // Each second quad multiplies lanes 0, 0, 2 and 2.
        let of_sum = [[l, l, beta, beta], [o, alpha, o, gamma]].map(W::load);
        let of_double = [[l, l, c, c], [o, o, o, c * f3.square()]].map(W::load);
        let start = [Self::IDENTITY, self.base, [o; 4]].map(W::load);
        let ends = W::kernel(
            #[inline(always)]
            || {
                let ([mut double, mut total, zero], mut last) = (start, 0);
                for i in (0..self.bits).rev() {
                    let (first, second) = (Lanes::new(double), Lanes::new(total));
                    let chosen = Lanes::new(double.or_if(&total, self.bit(i) ^ last));
                    last = self.bit(i);

                    // Vz′ + zV′ is one product in two lanes. A third lane serves the double.
                    let left =
                        first.pick([V, Z, V, Z]).shuffled(&chosen.pick([V, V, V, V]), [0, 1, 4, 4]);
                    let right = second
                        .pick([Z, V, Z, V])
                        .shuffled(&chosen.pick([Z, Z, Z, Z]), [0, 1, 4, 4]);
                    let extra = left.times(&right); // Vz′, zV′, Vz, Vz

                    let shared = extra + extra.shuffled(&extra, [1, 0, 2, 3]);
                    let e = W::reduced(
                        first.pick([U, U, U, U]).product(&second.pick([T, Z, Y, X]))
                            + first.pick([T, Z, Y, Z]).product(&second.pick([U, U, U, U])),
                    ) + shared.shuffled(&zero, [0, 4, 0, 4]);
                    total = mixed(&e.squared(), &of_sum);

                    let d = chosen.pick([U, X, U, V]).times(&chosen.pick([T, Z, U, V]))
                        + extra.shuffled(&zero, [2, 4, 4, 4]);
                    double = mixed(&d.squared(), &of_double);
                }
                [double.or_if(&total, last), total.or_if(&double, last)]
            },
        );
        Some(ends.each_ref().map(W::store))
    }
}

/// A point's coordinates, and its U and V.
struct Lanes<W>(W, W);

const X: u8 = 0;
const Y: u8 = 1;
const Z: u8 = 2;
const T: u8 = 3;
const U: u8 = 4;
const V: u8 = 5;

impl<W: Tuple<4>> Lanes<W> {
    #[inline(always)]
    fn new(point: W) -> Self {
        Self(point, point + point.shuffled(&point, [Z, T, X, Y]))
    }

    #[inline(always)]
    fn pick(&self, order: [u8; 4]) -> W {
        self.0.shuffled(&self.1, order)
    }
}

#[inline(always)]
fn mixed<W: Tuple<4>>(quad: &W, [own, of_neighbour]: &[W; 2]) -> W {
    W::reduced(quad.product(own) + quad.shuffled(quad, [0, 0, 2, 2]).product(of_neighbour))
}
