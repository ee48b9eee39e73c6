use abelia_ff_core::Field;
use subtle::{Choice, ConditionallySelectable, ConstantTimeEq};

use super::Mumford;
use super::coefficients::{has_f, has_h, is_binary, only_if, ramifies_at_zero, sum_of_products};
use super::genus2::Divider;
use super::model::{Model, ScaledH, Scaling, rescale, scaled_f};
use crate::{Curve, CurveMap, Divisor, GroupLaw, with_inverses};

/// Genus 2 without inversions: u = x² + (U₁/z²)·x + U₀/z⁴ and v = (V₁/z³w)·x + V₀/z⁵w, the
/// coordinates of Hisil and Costello, "Jacobian coordinates on genus 2 curves", 2014.
///
/// **Exceptional cases branch** to the formulas of [`Complete`](super::Complete), which
/// [a peer can time](super#what-a-branch-leaks).
pub struct Weighted<C: Curve> {
    /// The divisor on the [model](super::model) of z and w, which are never zero.
    pub(super) d: Mumford<C, 2>,
    pub(super) z: C::Field,
    pub(super) w: C::Field,
}

/// A composition Y = v + (s/r)·a with a divisor [a, v], on the model whose w is r times larger.
pub(super) struct Composition<C: Curve> {
    pub(super) s: [C::Field; 2],
    pub(super) r: C::Field,
    /// The new w, and its square.
    pub(super) w: C::Field,
    pub(super) ww: C::Field,
}

impl<F: Field, C: Curve<Field = F>> Composition<C> {
    #[inline(always)]
    pub(super) fn new(first: &Weighted<C>, s: [F; 2], r: F) -> Self {
        let w = first.w * r;
        Self { s, r, w, ww: w.square() }
    }

    /// [n₀, n₁] such that the other points on the composition are the roots of s₁²X² + n₁X + n₀.
    /// Here b is the second operand's u, and a/b = 1 + e₁/X + e₂/X² + …, with the eᵢ in `gap`. A
    /// double has none. `h` is that of `first`'s model.
    #[inline(always)]
    pub(super) fn residual(
        &self,
        first: &Weighted<C>,
        h: &ScaledH<C>,
        b1: &F,
        gap: Option<[F; 2]>,
    ) -> [F; 2] {
        let ([s0, s1], Mumford { u: a, v, .. }) = (self.s, first.d);
        let (mut n0, mut n1) = (s0.square(), -self.ww);
        // The factor of s₁ in n₀.
        let mut g;
        if const { is_binary::<C>() } {
            let h = ScaledH::<C>([F::ZERO, h.times(1, &self.r), h.times(2, &self.r)]);
            g = h.0[1] + h.times(2, b1);
            n0 += h.times(2, &s0);
            n1 += h.times(2, &s1);
        } else {
            g = self.r * v[1].double();
            if gap.is_none() {
                n1 += s1 * s0.double();
            }
        }
        if let Some([e1, e2]) = gap {
            g += sum_of_products(&s0.double(), &e1, &s1, &e2);
            n1 += s1 * (s0.double() + s1 * e1);
        }
        let mut trace = a[1] + b1;
        if const { has_f::<C, 4>() } {
            trace -= scaled_f::<F, C, 4>(&first.z)[4];
        }
        n0 += if const { is_binary::<C>() && !has_f::<C, 4>() } && gap.is_none() {
            s1 * g
        } else {
            sum_of_products(&s1, &g, &self.ww, &trace)
        };
        [n0, n1]
    }

    /// The reduction when s₁ and r are not zero. It moves to the model that makes s monic. The arguments are
    /// those of [`residual`](Self::residual).
    #[inline(always)]
    fn generic_sum(
        &self,
        first: &Weighted<C>,
        h: &ScaledH<C>,
        b1: &F,
        gap: Option<[F; 2]>,
    ) -> Weighted<C> {
        if const { is_binary::<C>() } {
            self.reduce_binary(first, h, gap)
        } else {
            self.reduce_odd(first, self.residual(first, h, b1, gap))
        }
    }

    fn reduce_odd(&self, first: &Weighted<C>, [n0, n1]: [F; 2]) -> Weighted<C> {
        let [s0, s1] = self.s;
        let scaling = Scaling::new(&s1, &self.r);
        let Mumford { u: a, v, .. } = scaling.divisor(&first.d);
        let (u, t, z) = ([n0 * scaling.zz, n1], s0 * s1, first.z * s1);
        let e = [u[0] - a[0], u[1] - a[1]];
        let v = [
            F::difference_of_products(&t, &e[0], &e[1], &u[0]) - v[0],
            e[0] + e[1] * (t - u[1]) - v[1],
        ];
        Weighted { d: Mumford::new_unchecked(u, v), z, w: self.w }
    }

    /// In characteristic 2 the residual has no doubled cross terms, and is cheaper to form after the move,
    /// from terms that the move makes anyway. There the slope is X + t.
    fn reduce_binary(
        &self,
        first: &Weighted<C>,
        h: &ScaledH<C>,
        gap: Option<[F; 2]>,
    ) -> Weighted<C> {
        let ([s0, s1], Mumford { u: a, v, .. }) = (self.s, first.d);
        let Scaling { zz, odd } = Scaling::new(&s1, &self.r);
        let (z4, t, z) = (zz.square(), s0 * s1, first.z * s1);
        // The new v is the old one plus h, and H₀ is wanted nowhere else.
        let (a, v) = ([a[0] * z4, a[1] * zz], [(v[0] + h.0[0]) * odd[0], v[1] * odd[1]]);
        let h = ScaledH::<C>([F::ZERO, h.times(1, &odd[1]), h.times(2, &odd[2])]);

        let (mut u, mut b1) = ([t.square() + h.0[1], self.ww + h.0[2]], a[1]);
        if let Some([e1, e2]) = gap {
            let e1 = e1 * zz;
            u = [u[0] + sum_of_products(&self.ww, &e1, &z4, &e2), u[1] + e1];
            b1 += e1;
        }
        u[0] += h.times(2, &(t + b1));
        u[0] += only_if(const { has_f::<C, 4>() }, || self.ww * scaled_f::<F, C, 4>(&z)[4]);

        let e = [u[0] + a[0], u[1] + a[1]];
        let v = [
            sum_of_products(&t, &e[0], &(e[1] + h.0[2]), &u[0]) + v[0],
            e[0] + e[1] * (t + u[1]) + h.times(2, &u[1]) + h.0[1] + v[1],
        ];
        Weighted { d: Mumford::new_unchecked(u, v), z, w: self.w }
    }

    #[inline(always)]
    fn is_generic_vartime(&self) -> bool {
        !bool::from(self.r.is_zero() | self.s[1].is_zero())
    }
}

impl<F: Field, C: Curve<Field = F>> Weighted<C> {
    /// `self` and `other` on one model.
    #[inline(always)]
    pub(super) fn beside(&self, other: &Self) -> (Self, Mumford<C, 2>) {
        (self.moved(other, &other.scaling()), self.lift(&other.d))
    }

    /// The move from the curve to this one's model.
    #[inline(always)]
    fn scaling(&self) -> Scaling<F> {
        Scaling::new(&self.z, &self.w)
    }

    /// `self` after the `scaling` of `other`.
    #[inline(always)]
    fn moved(&self, other: &Self, scaling: &Scaling<F>) -> Self {
        Self { d: scaling.divisor(&self.d), z: self.z * other.z, w: self.w * other.w }
    }

    /// An affine divisor on this one's model.
    #[inline(always)]
    pub(super) fn lift(&self, affine: &Mumford<C, 2>) -> Mumford<C, 2> {
        rescale(affine, &self.z, &self.w)
    }

    /// 2v + H and k = (w²F − Hv − v²)/u, both modulo u. The slope of the double is their quotient.
    #[inline(always)]
    fn tangent_terms(&self, model: &Model<C>) -> [[F; 2]; 2] {
        let Mumford { u: a, v, .. } = self.d;
        let ([_, _, f2, f3, f4], h, ww, aa) = (model.f, &model.h, model.ww, a[1].square());
        let mut k1 = f3 + aa - a[0];
        let (mut k0, mut rest) = (f2, aa.double() - a[0]);
        if const { has_f::<C, 4>() } {
            let f4a1 = f4 * a[1];
            (k1, rest, k0) = (k1 - f4a1, rest - f4a1, k0 - f4 * a[0].double());
        }
        k0 += a[1] * (a[0].times::<3>() - k1);
        let k = [ww * k0 - v[1].square(), ww * (k1 + rest)];
        if const { !is_binary::<C>() } {
            return [[v[0].double(), v[1].double()], k];
        }
        let h2v1 = h.times(2, &v[1]);
        let hv = h.times(1, &v[1]) + h.times(2, &v[0]) + only_if(has_h::<C, 2>(), || h2v1 * a[1]);
        [h.modulo(&a), [k[0] + hv, k[1] + h2v1]]
    }

    /// The composition with itself, and 2v + H modulo u.
    #[inline(always)]
    pub(super) fn tangent_line(&self, model: &Model<C>) -> (Composition<C>, [F; 2]) {
        let ([g, k], u) = (self.tangent_terms(model), &self.d.u);
        let (s, r) = if const { ramifies_at_zero::<C>() } {
            // g is H₁X, and u₀/X ≡ X + u₁.
            ([sum_of_products(&u[1], &k[0], &u[0], &k[1]), k[0]], u[0] * g[1])
        } else {
            let divider = Divider::new(g, u);
            (divider.divide(&k), divider.r)
        };
        (Composition::new(self, s, r), g)
    }

    /// The sum with a divisor on the same model, whose H is `h`, by the generic formula where that applies.
    #[inline(never)]
    fn sum_vartime(&self, other: &Mumford<C, 2>, h: &ScaledH<C>) -> Self {
        let (Mumford { u: a, v, .. }, Mumford { u: b, v: w, .. }) = (self.d, *other);
        let divider = Divider::new([a[0] - b[0], a[1] - b[1]], &b);
        let line = Composition::new(self, divider.divide(&[w[0] - v[0], w[1] - v[1]]), divider.r);
        if self.d.weight == 2 && other.weight == 2 && line.is_generic_vartime() {
            line.generic_sum(self, h, &b[1], Some([a[1] - b[1], divider.m]))
        } else {
            self.complete_sum(other)
        }
    }

    /// The double, by the generic formula where that applies.
    #[inline(never)]
    pub(super) fn double_vartime(&self) -> Self {
        let model = Model::new::<2>(&self.z, &self.w);
        let (line, _) = self.tangent_line(&model);
        if self.d.weight == 2 && line.is_generic_vartime() {
            line.generic_sum(self, &model.h, &self.d.u[1], None)
        } else {
            self.complete_double()
        }
    }

    /// The affine form, given 1/zw.
    fn normalised(&self, inverse: &F) -> Mumford<C, 2> {
        rescale(&self.d, &(*inverse * self.w), &(*inverse * self.z))
    }
}

impl<F: Field, C: Curve<Field = F>> GroupLaw for Weighted<C> {
    type Affine = Mumford<C, 2>;

    fn identity() -> Self {
        Self::from_affine(&Mumford::identity())
    }

    fn is_identity(&self) -> Choice {
        self.d.is_identity()
    }

    fn from_affine(affine: &Self::Affine) -> Self {
        Self { d: *affine, z: F::ONE, w: F::ONE }
    }

    fn to_affine(&self) -> Self::Affine {
        self.normalised(&(self.z * self.w).invert_or_zero())
    }

    fn batch_to_affine<'a>(pairs: impl IntoIterator<Item = (&'a Self, &'a mut Self::Affine)>) {
        with_inverses(pairs, |(d, _)| d.z * d.w, |(d, out), i| *out = d.normalised(i));
    }

    fn negated(&self) -> Self {
        if const { !is_binary::<C>() } {
            return Self { d: -self.d, ..*self };
        }
        let (Mumford { u, v, weight }, h) = (self.d, ScaledH::<C>::new(&self.z, &self.w));
        let mut shift = h.modulo(&u);
        shift.conditional_assign(&[h.at(&u[1]), F::ZERO], weight.ct_eq(&1));
        shift.conditional_assign(&[F::ZERO; 2], weight.ct_eq(&0));
        Self { d: Mumford { u, v: [v[0] + shift[0], v[1] + shift[1]], weight }, ..*self }
    }

    fn double_in_place(&mut self) {
        *self = self.double_vartime();
    }

    fn add_in_place(&mut self, other: &Self) {
        let (own, others) = (self.scaling(), other.scaling());
        let h = others.h(&own.curve_h());
        *self = self.moved(other, &others).sum_vartime(&own.divisor(&other.d), &h);
    }

    fn add_affine(&mut self, other: &Self::Affine) {
        let scaling = self.scaling();
        *self = self.sum_vartime(&scaling.divisor(other), &scaling.curve_h());
    }
}

impl<F: Field, C: Curve<Field = F>> Divisor for Weighted<C> {
    type Curve = C;

    /// w takes the factor cₓ that v₁ must be divided by.
    fn map_unchecked(&self, map: &CurveMap<F>) -> Self {
        let [u0, u1] = self.d.u.map(|u| map.scale_x(&map.conjugate(&u)));
        let [v0, v1] = self.d.v.map(|v| map.scale_y(&map.conjugate(&v)));
        let d = Mumford { u: [map.scale_x(&u0), u1], v: [map.scale_x(&v0), v1], ..self.d };
        Self { d, z: map.conjugate(&self.z), w: map.scale_x(&map.conjugate(&self.w)) }
    }
}

impl<C: Curve> ConstantTimeEq for Weighted<C> {
    fn ct_eq(&self, other: &Self) -> Choice {
        self.lift(&other.d).ct_eq(&other.lift(&self.d))
    }
}

crate::law_operators!([C: Curve] Weighted<C>);
crate::coordinatewise_select!([C: Curve] Weighted<C>: d z w);
crate::debug_as_affine!([C: Curve] Weighted<C>);
