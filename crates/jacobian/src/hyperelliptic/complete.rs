//! Genus 2 with every exceptional case computed, and chosen by masks.
//!
//! Everything happens on a [model](super::model) Y² + H·Y = w²F of the curve, where nothing has a
//! denominator. To divide is to move to a model with a larger z or w, so a division by zero shows as
//! z = 0 or w = 0. Below, P, Q and R are points, perhaps equal and perhaps over an extension.
//!
//! # The sum of [a, v] and [b, v′]
//!
//! The operands are first swapped so that a has the larger degree. If that is 2, we look for the
//! *composition* Y = v + s·a that passes through the points of both. The sum is the opposite of what else
//! it meets. Modulo b, the slope s must satisfy two equations:
//!
//! - s·e ≡ d, for e = a − b and d = v′ − v, which says that the composition agrees with v′.
//! - s·g ≡ k, for g = v + v′ + H and k = (w²F − Hv − v²)/a. For ab divides Y² + H·Y − w²F, which on the
//!   composition is a·(s·(2v + H + s·a) − k), and s·a ≡ d.
//!
//! So s is d/e, k/g or (d + k)/(e + g), whichever has a denominator that is prime to b. If two of the
//! denominators vanish at a root of b then all three do, and the operands have opposite points there.
//! Otherwise each root spoils at most one, and b has at most two roots, so one is left. Hence r, the
//! resultant of b and the chosen denominator, is zero exactly when points cancel. What remains then is
//! at most two points, and the line through them is the v of their sum.
//!
//! | First | Second | Told by | Sum | From |
//! | --- | --- | --- | --- | --- |
//! | any | 0 | the weights | the first | `first` |
//! | weight 2 | weight 2, nothing cancels | r ≠ 0, s₁ ≠ 0 | weight 2 | `reduce` |
//! | weight 2 | weight 2, nothing cancels | r ≠ 0, s₁ = 0 | weight 1 | `reduce`, `single` |
//! | weight 2 | Q, which does not cancel | `one_point`, r ≠ 0 | weight 2 | `reduce`, `constant` |
//! | P + R | −R | `one_point`, r = 0 | P | `point`, with R over the root of b |
//! | P + R | Q − R, with a ≠ b | r = 0, e₁ ≠ 0 | P + Q | the chord, with R over the root of e |
//! | P + R | P − R, with P ≠ −P | r = 0, e₁ = 0, `equal` | 2P | the tangent, with R over the root of g |
//! | P + R | −P − R | r = 0, e₁ = g₁ = 0 | 0 | z = 0 |
//! | P | Q ≠ ±P | `two_points` | P + Q | the chord |
//! | P | P ≠ −P | `two_points`, `equal` | 2P | the tangent |
//! | P | −P | `two_points` | 0 | w = 0, as the line is vertical |
//!
//! # The double of [a, v]
//!
//! Now e = d = 0, so s is k/g, and r is zero exactly when a point is its own opposite.
//!
//! | Operand | Told by | Double | From |
//! | --- | --- | --- | --- |
//! | 0 | the weight | 0 | `vanishes` |
//! | weight 2, nothing cancels | r ≠ 0, s₁ ≠ 0 | weight 2 | `reduce` |
//! | weight 2, nothing cancels | r ≠ 0, s₁ = 0 | weight 1 | `reduce`, `single` |
//! | P + R, with R = −R and P ≠ −P | r = 0, g₁ ≠ 0 | 2P | the tangent, with R over the root of g |
//! | P + R, with R = −R and P = −P | r = 0, g₁ = 0 | 0 | z = 0 |
//! | P ≠ −P | `is_point` | 2P | the tangent |
//! | P = −P | `is_point` | 0 | w = 0, as the tangent is vertical |

use abelia_ff_core::Field;
use subtle::{Choice, ConditionallySelectable, ConstantTimeEq};

use super::coefficients::{has_f, has_h, is_binary, only_if, ramifies_at_zero, sum_of_products};
use super::genus2::Divider;
use super::model::{Model, ScaledH, Scaling};
use super::weighted::Composition;
use super::{Mumford, Weighted};
use crate::{AffineDivisor, Curve, CurveMap, Divisor, GroupLaw};

/// Genus 2 in constant time, in the coordinates of [`Weighted`].
///
/// No branch or address depends on an operand, whatever its weight and whichever points it shares
/// with the other. So `*` on a subgroup of this type leaks nothing, even for an element that a peer
/// built to reach an exceptional case. Methods that end in `_vartime` run `Weighted`'s formulas.
pub struct Complete<C: Curve>(pub(super) Weighted<C>);

#[inline(always)]
fn choose<T: ConditionallySelectable>(condition: Choice, then: &T, otherwise: &T) -> T {
    T::conditional_select(otherwise, then, condition)
}

/// The removal of the point whose X is the root of a line. It is on the model whose z is larger by
/// the line's slope. Removing the root of X from a divisor of weight 1 leaves it as it is.
struct Removal<F> {
    root: F,
    zz: F,
    zzz: F,
}

impl<F: Field> Removal<F> {
    #[inline(always)]
    fn new([l0, l1]: [F; 2]) -> Self {
        let zz = l1.square();
        Self { root: -(l0 * l1), zz, zzz: zz * l1 }
    }

    /// The point that is left.
    #[inline(always)]
    fn rest<C: Curve<Field = F>>(&self, d: &Mumford<C, 2>) -> [F; 2] {
        let x = -(d.u[1] * self.zz + self.root);
        [x, self.zzz * sum_of_products(&d.v[1], &x, &d.v[0], &self.zz)]
    }
}

impl<F: Field, C: Curve<Field = F>> Weighted<C> {
    /// The slope of the tangent at a point of the model, as [numerator, denominator].
    #[inline(always)]
    fn tangent([x, y]: [F; 2], model: &Model<C>) -> [F; 2] {
        let ([_, f1, f2, f3, f4], h, xx) = (model.f, &model.h, x.square());
        if const { is_binary::<C>() } {
            return [model.ww * ((xx + f3) * xx + f1) + h.times(1, &y), h.at(&x)];
        }
        let top = xx.times::<5>() + only_if(has_f::<C, 4>(), || f4 * x.times::<4>());
        let middle = only_if(has_f::<C, 2>(), || f2 * x.double());
        [model.ww * ((top + f3.times::<3>()) * xx + middle + f1), y.double()]
    }

    /// The sum of (x, y) and the point above x′ on the line through it with this slope.
    #[inline(always)]
    fn on_line([x, y]: [F; 2], other_x: &F, [rise, run]: [F; 2], z: F, w: &F) -> Self {
        let v = [F::difference_of_products(&y, &run, &rise, &x), rise];
        Self { d: Mumford::new_unchecked([x * other_x, -(x + other_x)], v), z, w: *w * run }
    }

    /// The reduction of a composition with `self`, whose r is not zero.
    ///
    /// The residual is λ²X² + n₁X + n₀, where λ is s₁, or the new w if s is `constant`. If the sum
    /// is a `single` point, it is n₀ − λ²X.
    fn reduce(
        &self,
        line: &Composition<C>,
        h: &ScaledH<C>,
        n: [F; 2],
        constant: Choice,
        single: Choice,
    ) -> Self {
        let lambda = choose(constant, &line.w, &line.s[1]);
        let scaling = Scaling::new(&lambda, &line.r);
        let Mumford { u: a, v, .. } = scaling.divisor(&self.d);
        let (t, z) = (line.s[0] * lambda, self.z * lambda);

        // A single point is reduced modulo X·(X − n₀), and then evaluated.
        let u = choose(single, &[F::ZERO, -n[0]], &[n[0] * scaling.zz, n[1]]);
        let e = [u[0] - a[0], u[1] - a[1]];
        let xe = choose(constant, &[F::ZERO; 2], &e);
        let mut v = [
            F::difference_of_products(&t, &e[0], &xe[1], &u[0]) - v[0],
            xe[0] + e[1] * (t - choose(constant, &F::ZERO, &u[1])) - v[1],
        ];
        if const { is_binary::<C>() } {
            let h = scaling.h(h).modulo(&u);
            v = [v[0] + h[0], v[1] + h[1]];
        }
        let point = Mumford::from_point_unchecked(&n[0], &(v[0] + v[1] * n[0]));
        let d = choose(single, &point, &Mumford::new_unchecked(u, v));
        Self { d, z, w: line.w }
    }

    /// The double of any divisor. The module's second table lists the cases.
    #[inline(never)]
    pub(super) fn complete_double(&self) -> Self {
        let model = if const { ramifies_at_zero::<C>() } {
            Model::new::<1>(&self.z, &self.w)
        } else {
            Model::new::<2>(&self.z, &self.w)
        };
        let (line, g) = self.tangent_line(&model);
        let single = line.s[1].is_zero();
        let n = line.residual(self, &model.h, &self.d.u[1], None);
        let mut twice = self.reduce(&line, &model.h, n, single, single);

        // One point, alone or beside a ramification point, which is the root of g.
        let is_point = self.d.weight.ct_eq(&1);
        let (p, z, model) = if const { ramifies_at_zero::<C>() } {
            // Either way u is X·(X − x), and nothing need be divided.
            let Mumford { u, v, .. } = self.d;
            ([u[1], v[0] + v[1] * u[1]], self.z, model)
        } else {
            let g = choose(is_point, &[F::ZERO, F::ONE], &g);
            let z = self.z * g[1];
            (Removal::new(g).rest(&self.d), z, Model::new::<1>(&z, &self.w))
        };
        let tangent = Self::on_line(p, &p[0], Self::tangent(p, &model), z, &self.w);
        twice.conditional_assign(&tangent, is_point | line.r.is_zero());

        let vanishes = twice.z.is_zero() | twice.w.is_zero() | self.is_identity();
        choose(vanishes, &Self::identity(), &twice)
    }

    /// k = (w²F − Hv − v²)/u, at weight 2.
    #[inline(always)]
    fn cofactor(&self, model: &Model<C>) -> [F; 4] {
        let Mumford { u: a, v, .. } = self.d;
        let Model { f: [_, _, f2, f3, f4], ref h, ww } = *model;
        let q2 = f4 - a[1];
        let k1 = ww * (f3 - a[0] - a[1] * q2) - h.times(2, &v[1]);
        let k0 = F::difference_of_products(&ww, &(f2 - a[0] * q2), &a[1], &k1) - v[1].square();
        [k0 - h.times(1, &v[1]) - h.times(2, &v[0]), k1, ww * q2, ww]
    }

    /// The sum with any divisor on the same model. The module's first table lists the cases.
    #[inline(never)]
    pub(super) fn complete_sum(&self, other: &Mumford<C, 2>) -> Self {
        let (mut first, mut second) = (*self, *other);
        let swap = other.weight.ct_eq(&2) | self.is_identity();
        ConditionallySelectable::conditional_swap(&mut first.d, &mut second, swap);
        let (Mumford { u: a, v, .. }, Mumford { u: b, v: w, .. }) = (first.d, second);
        let (two_points, one_point) = (first.d.weight.ct_eq(&1), second.weight.ct_eq(&1));
        let model = Model::new::<2>(&self.z, &self.w);
        let h = &model.h;

        // Modulo b, s solves both s·e ≡ d and s·g ≡ k. A second operand of weight 1 is padded with
        // the root 0, which does not change what these lines are at its own root x.
        let (e, d) = ([a[0] - b[0], a[1] - b[1]], [w[0] - v[0], w[1] - v[1]]);
        let (hb, cubic) = (h.modulo(&b), first.cofactor(&model));
        let g = [v[0] + w[0] + hb[0], v[1] + w[1] + hb[1]];
        let q = cubic[2] - cubic[3] * b[1];
        let k = [cubic[0] - q * b[0], cubic[1] - sum_of_products(&q, &b[1], &cubic[3], &b[0])];
        let x = -b[1];

        // Each root of b spoils at most one of e, g and e + g, unless its point cancels.
        let [by_e, by_g] = [e, g].map(|line| Divider::new(line, &b));
        let spoilt = |by: &Divider<F>| choose(one_point, &by.m, &by.r).is_zero();
        let (mut factor, mut product) = ([e[0] + g[0], e[1] + g[1]], [d[0] + k[0], d[1] + k[1]]);
        for (usable, lines) in [(!spoilt(&by_g), [g, k]), (!spoilt(&by_e), [e, d])] {
            factor.conditional_assign(&lines[0], usable);
            product.conditional_assign(&lines[1], usable);
        }
        let divider = Divider::new(factor, &b);
        let at_x = [product[0] + product[1] * x, F::ZERO];
        let s = choose(one_point, &at_x, &divider.divide(&product));
        let line = Composition::new(&first, s, choose(one_point, &divider.m, &divider.r));

        let n = line.residual(&first, h, &b[1], Some([e[1], by_e.m]));
        let n = choose(one_point, &first.residual_of_point(&line, h, &cubic, &x), &n);
        let constant = s[1].is_zero();
        let mut sum = first.reduce(&line, h, n, constant, constant & !one_point);

        // The root of the points that cancel. With two points there is none to remove.
        let mut common = choose(e[1].is_zero(), &g, &e);
        common.conditional_assign(&[b[1], F::ONE], one_point);
        common.conditional_assign(&[F::ZERO, F::ONE], two_points);
        let (removal, z) = (Removal::new(common), self.z * common[1]);
        let (p, q) = (removal.rest(&first.d), removal.rest(&second));
        let chord = [q[1] - p[1], q[0] - p[0]];
        let equal = chord[0].is_zero() & chord[1].is_zero();
        let slope = choose(equal, &Self::tangent(p, &Model::new::<1>(&z, &self.w)), &chord);
        let mut rest = Self::on_line(p, &q[0], slope, z, &self.w);
        let d = Mumford::from_point_unchecked(&p[0], &p[1]);
        rest.conditional_assign(&Self { d, ..*self }, one_point & !two_points);
        sum.conditional_assign(&rest, two_points | line.r.is_zero());

        sum.conditional_assign(&Self::identity(), sum.z.is_zero() | sum.w.is_zero());
        choose(second.is_identity(), &first, &sum)
    }

    /// [`Composition::residual`] when the second operand is the point above x, and s is constant.
    #[inline(always)]
    fn residual_of_point(
        &self,
        line: &Composition<C>,
        h: &ScaledH<C>,
        k: &[F; 4],
        x: &F,
    ) -> [F; 2] {
        // The top of r²k − s·(s·a + r·(2v + H)), divided by X − x.
        let (s, r) = (line.s[0], line.r);
        let (ss, rr, rs) = (s.square(), r.square(), r * s);
        let g = if const { is_binary::<C>() } { h.0[1] } else { self.d.v[1].double() };
        let n1 = sum_of_products(&rr, &k[2], &line.ww, x)
            - ss
            - only_if(has_h::<C, 2>(), || h.0[2] * rs);
        let n0 = sum_of_products(&rr, &k[1], &n1, x) - sum_of_products(&ss, &self.d.u[1], &rs, &g);
        [n0, n1]
    }
}

impl<C: Curve> GroupLaw for Complete<C> {
    type Affine = Mumford<C, 2>;

    fn identity() -> Self {
        Self(Weighted::identity())
    }

    fn is_identity(&self) -> Choice {
        self.0.is_identity()
    }

    fn from_affine(affine: &Self::Affine) -> Self {
        Self(Weighted::from_affine(affine))
    }

    fn to_affine(&self) -> Self::Affine {
        self.0.to_affine()
    }

    fn batch_to_affine<'a>(pairs: impl IntoIterator<Item = (&'a Self, &'a mut Self::Affine)>) {
        Weighted::batch_to_affine(pairs.into_iter().map(|(element, affine)| (&element.0, affine)));
    }

    fn negated(&self) -> Self {
        Self(self.0.negated())
    }

    fn double_in_place(&mut self) {
        self.0 = self.0.complete_double();
    }

    fn double_in_place_vartime(&mut self) {
        self.0.double_in_place();
    }

    fn add_in_place(&mut self, other: &Self) {
        let (first, second) = self.0.beside(&other.0);
        self.0 = first.complete_sum(&second);
    }

    fn add_affine(&mut self, other: &Self::Affine) {
        self.0 = self.0.complete_sum(&self.0.lift(other));
    }

    fn add_affine_vartime(&mut self, other: &Self::Affine) {
        self.0.add_affine(other);
    }
}

impl<C: Curve> Divisor for Complete<C> {
    type Curve = C;

    fn map_unchecked(&self, map: &CurveMap<C::Field>) -> Self {
        Self(self.0.map_unchecked(map))
    }
}

impl<C: Curve> ConstantTimeEq for Complete<C> {
    fn ct_eq(&self, other: &Self) -> Choice {
        self.0.ct_eq(&other.0)
    }
}

crate::law_operators!([C: Curve] Complete<C>);
crate::coordinatewise_select!([C: Curve] Complete<C>: 0);
crate::debug_as_affine!([C: Curve] Complete<C>);
