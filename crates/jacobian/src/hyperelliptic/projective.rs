use abelia_ff_core::Field;
use subtle::{Choice, ConstantTimeEq};

use super::coefficients::{
    dot, f_times, h_times, has_f, has_h, is_binary, only_if, ramifies_at_zero, sum_of_products,
};
use super::genus2::Divider;
use super::line::{CubicLine, LineFormulas, check_line_shape};
use super::{Mumford, cantor};
use crate::{Curve, Divisor, GroupLaw, with_inverses};

/// Genus 2 without inversions: the four coefficients over one denominator, as in Lange, "Formulae
/// for arithmetic on genus 2 hyperelliptic curves", 2005. [`Weighted`](super::Weighted) doubles faster.
///
/// **Exceptional cases branch** to Cantor's algorithm, which [a peer can time](super#what-a-branch-leaks).
pub struct Projective<C: Curve> {
    numerators: Mumford<C, 2>,
    z: C::Field,
}

fn scaled<C: Curve>(d: &Mumford<C, 2>, factor: &C::Field) -> Mumford<C, 2> {
    Mumford { u: d.u.map(|u| u * factor), v: d.v.map(|v| v * factor), weight: d.weight }
}

/// The line s = (z·σ·x + s₀)/r of the affine formulas.
struct Slope<F> {
    sigma: F,
    s0: F,
    r: F,
    /// x·e ≡ (m·x − …)/z for the line e that was divided by.
    m: F,
}

impl<F: Field> Slope<F> {
    /// d/e modulo x² + (b₁x + b₀)/z, in 9M.
    fn new(d: [F; 2], e: [F; 2], b: [F; 2], z: &F) -> Self {
        let m = F::difference_of_products(&e[0], z, &e[1], &b[1]);
        let divider = Divider::from_multiple(e, m, e[1] * b[0]);
        let [s0, sigma] = divider.divide(&d);
        Self { sigma, s0, r: divider.r, m }
    }
}

impl<F: Field, C: Curve<Field = F>> Projective<C> {
    /// The generic sum with `other`, which has the same denominator.
    fn generic_sum(&self, other: &Mumford<C, 2>) -> Option<Self> {
        let ((a, v), (b, w)) =
            (self.numerators.full_weight_vartime()?, other.full_weight_vartime()?);
        let e = [a[0] - b[0], a[1] - b[1]];
        let s = Slope::new([w[0] - v[0], w[1] - v[1]], e, b, &self.z);
        let t = s.sigma * e[1];
        let n0 = sum_of_products(&s.s0, &(s.s0 + t.double()), &s.sigma.square(), &s.m);
        self.finish(&s, b[1], [n0, s.s0.double() + t])
    }

    fn generic_double(&self) -> Option<Self> {
        let (a, _) = self.numerators.full_weight_vartime()?;
        if const { is_binary::<C>() } {
            return self.binary_double();
        }
        let (s, _) = self.tangent();
        self.finish(&s, a[1], [s.s0.square(), s.s0.double()])
    }

    /// The double at full weight in characteristic 2: the affine formula of Lange, with the slope written as
    /// (σ·(x + a₁) + τ)/ρ so that its three parts have one denominator. If h lies over F₂ and f₄ = 0, it takes
    /// at most 32M + 6S, of which f₂ and f₃ take 2M.
    fn binary_double(&self) -> Option<Self> {
        let (Mumford { u: a, v, .. }, z) = (self.numerators, self.z);
        let (h0, h1, h2) = (h_times::<C, 0>, h_times::<C, 1>, h_times::<C, 2>);
        let has_h2 = const { has_h::<C, 2>() };

        // Everything over z².
        let (zz, a1a1, a0a1) = (z.square(), a[1].square(), a[0] * a[1]);
        let ([a0, a1], [v0, v1]) = (a.map(|a| a * z), v.map(|v| v * z));
        // Modulo u, h is e₁x + e₀ and (f − hv − v²)/u is k·(x + a₁) + c. The resultant of h and u is r.
        let (e0, e1) = (h0(zz) + h2(a0), h1(zz) + h2(a1));
        let (m, n) = (e0 + h1(a1) + h2(a1a1), h1(a0) + h2(a0a1));
        let r = h0(m) + h1(n) + only_if(has_h2, || h2(h0(a0) + h2(a[0].square())));
        let k = f_times::<C, 3>(zz) + a1a1 + h2(v1);
        let c = f_times::<C, 2>(zz) + f_times::<C, 4>(a1a1) + v[1].square() + h1(v1) + h2(v0);
        let (sigma, rho) = (sum_of_products(&k, &m, &c, &e1), r * zz);
        let tau = if const { ramifies_at_zero::<C>() } {
            k * n
        } else {
            sum_of_products(&k, &n, &c, &e0)
        };
        if bool::from(rho.is_zero() | sigma.is_zero()) {
            return None;
        }

        // u is x² + (u₁x + u₀)/σ²z². Of u₀, all but the part of a₁² is `rest`.
        let (ss, rr, rs, ts) = (sigma.square(), rho.square(), rho * sigma, tau * sigma);
        let tt = if has_h2 { tau * (tau + h2(rho)) } else { tau.square() };
        let rest = (tt + h1(rs) + f_times::<C, 4>(rr)) * zz;
        let u = [rest + a1a1 * ss, (rr + h2(rs)) * zz];

        // v is h + l modulo u over ρσ³z², for the cubic l = v + s·a. The quotient ends in w/ρσ.
        let (w, z) = (ts + rr, rs * ss * zz);
        let l0 = dot(&[ts, ss, rs], &[a0, a0a1, v0]);
        let l1 = dot(&[ts, ss, rs], &[a1, a0, v1]) + rest;
        let v = [
            sum_of_products(&ss, &l0, &w, &u[0]) + h0(z),
            sum_of_products(&ss, &l1, &w, &u[1]) + h1(z),
        ];
        Some(Self { numerators: Mumford::new_unchecked(u.map(|u| u * rs), v), z })
    }

    /// The slope of the double at full weight in odd characteristic, and the products [a₀z, a₁²] that it took.
    #[inline(always)]
    fn tangent(&self) -> (Slope<F>, [F; 2]) {
        let (Mumford { u: a, v, .. }, z) = (self.numerators, self.z);

        // z³·k modulo u, for k = (f − v²)/u.
        let (aa, zz, a0z) = (a[1].square(), z.square(), a[0] * z);
        let mut k1 = f_times::<C, 3>(zz) + aa - a0z;
        let mut rest = aa.double() - a0z;
        let mut k0 = f_times::<C, 2>(zz) - v[1].square();
        if const { has_f::<C, 4>() } {
            let f4a1 = f_times::<C, 4>(a[1] * z);
            (k1, rest, k0) = (k1 - f4a1, rest - f4a1, k0 - f_times::<C, 4>(a0z.double()));
        }
        let k = [sum_of_products(&z, &k0, &a[1], &(a0z.times::<3>() - k1)), z * (k1 + rest)];

        let mut s = Slope::new(k, v.map(|v| v.double()), a, &z);
        s.r *= zz;
        (s, [a0z, aa])
    }

    /// z·(h mod u), at full weight.
    fn h_modulo_u(&self) -> [F; 2] {
        let [u0, u1] = self.numerators.u.map(h_times::<C, 2>);
        [h_times::<C, 0>(self.z) - u0, h_times::<C, 1>(self.z) - u1]
    }

    /// The reduction. The quotient of r²s²·a by b is s₁²x² + s₁n₁x + n₀.
    fn finish(&self, s: &Slope<F>, b1: F, [mut n0, mut n1]: [F; 2]) -> Option<Self> {
        let (Mumford { u: a, v, .. }, z) = (self.numerators, self.z);
        if bool::from(s.r.is_zero() | s.sigma.is_zero()) {
            return None;
        }
        let (s1, rr) = (z * s.sigma, s.r.square());
        if const { is_binary::<C>() } {
            let g = h_times::<C, 1>(z) + h_times::<C, 2>(b1);
            n0 += s.r * (s.sigma * g + h_times::<C, 2>(s.s0));
            n1 += h_times::<C, 2>(s.r);
        } else {
            n0 += s.r * s.sigma * v[1].double();
        }

        // u over the denominator d, and then −s·(a − u) − v modulo u over r·d².
        let u0 = sum_of_products(&z, &n0, &rr, &(a[1] + b1 - f_times::<C, 4>(z)));
        let u = [u0, z * (s1 * n1 - rr)];
        let ss = s1.square();
        let (d, e) = (ss * z, [u[0] - ss * a[0], u[1] - ss * a[1]]);
        let (top, bottom, rss) = (s1 * e[1], s.s0 * e[0], s.r * ss);
        let l = [bottom, (s1 + s.s0) * (e[0] + e[1]) - top - bottom];
        let v = [0, 1].map(|i| F::difference_of_products(&d, &(l[i] - rss * v[i]), &top, &u[i]));

        let rd = s.r * d;
        let mut sum = Self { numerators: Mumford::new_unchecked(u.map(|u| u * rd), v), z: rd * d };
        if const { is_binary::<C>() } {
            let h = sum.h_modulo_u();
            sum.numerators.v = [v[0] + h[0], v[1] + h[1]];
        }
        Some(sum)
    }

    /// The reduction by way of the line l = v + s·a, in 27M + 4S: u is (l² − f)/ab made monic, and v is
    /// −l modulo that. It stands beside [`finish`](Self::finish), which is cheaper because it never
    /// forms l, but would then need 8M for it.
    ///
    /// The slope is s/r, and ab = x⁴ + (`sum`/z)·x³ + (`middle`/z²)·x² + ….
    #[inline(never)]
    fn finish_with_line(&self, s: [F; 2], r: F, sum: F, middle: F) -> Option<(Self, CubicLine<F>)> {
        let (Mumford { u: a, v, .. }, z) = (self.numerators, self.z);
        if bool::from(r.is_zero() | s[1].is_zero()) {
            return None;
        }
        let y = r * z;
        let line = CubicLine::composition(-y, &s, s.map(|s| s * z), &a, v.map(|v| v * r));
        let [l0, l1, l2, l3] = line.x;
        let (l2l3, l3l3, l1l3) = (l2 * l3, l3.square(), l1 * l3);
        let n1 = l2l3.double() - l3 * sum * s[1] - y.square();
        let u = [(l2.square() + l1l3.double() - middle * s[1].square()) * z - n1 * sum, n1 * z];
        let (e, w, scale) = (l2l3 - n1, l3l3 * z, y * l3);
        let v = [e * u[0] - l0 * l3 * w, e * u[1] + l3l3 * u[0] - l1l3 * w];
        let numerators = Mumford::new_unchecked(u.map(|u| u * scale), v);
        Some((Self { numerators, z: w * scale }, line))
    }

    #[cold]
    fn exceptional_sum(&self, other: &Mumford<C, 2>) -> Self {
        Self::from_affine(&cantor::add(&self.to_affine(), other))
    }
}

impl<F: Field, C: Curve<Field = F>> GroupLaw for Projective<C> {
    type Affine = Mumford<C, 2>;

    fn identity() -> Self {
        Self::from_affine(&Mumford::identity())
    }

    fn is_identity(&self) -> Choice {
        self.numerators.is_identity()
    }

    fn from_affine(affine: &Self::Affine) -> Self {
        Self { numerators: *affine, z: F::ONE }
    }

    fn to_affine(&self) -> Self::Affine {
        scaled(&self.numerators, &self.z.invert_or_zero())
    }

    fn batch_to_affine<'a>(pairs: impl IntoIterator<Item = (&'a Self, &'a mut Self::Affine)>) {
        with_inverses(pairs, |(d, _)| d.z, |(d, out), i| *out = scaled(&d.numerators, i));
    }

    fn negated(&self) -> Self {
        let d = self.numerators;
        match (is_binary::<C>(), d.weight) {
            (false, _) => Self { numerators: -d, z: self.z },
            (true, 2) => {
                let h = self.h_modulo_u();
                Self { numerators: Mumford { v: [d.v[0] + h[0], d.v[1] + h[1]], ..d }, z: self.z }
            }
            (true, _) => Self::from_affine(&-self.to_affine()),
        }
    }

    fn double_in_place(&mut self) {
        *self = self.generic_double().unwrap_or_else(|| self.exceptional_sum(&self.to_affine()));
    }

    fn add_in_place(&mut self, other: &Self) {
        let common = Self { numerators: scaled(&self.numerators, &other.z), z: self.z * other.z };
        let sum = common.generic_sum(&scaled(&other.numerators, &self.z));
        *self = sum.unwrap_or_else(|| self.exceptional_sum(&other.to_affine()));
    }

    fn add_affine(&mut self, other: &Self::Affine) {
        let sum = self.generic_sum(&scaled(other, &self.z));
        *self = sum.unwrap_or_else(|| self.exceptional_sum(other));
    }
}

impl<F: Field, C: Curve<Field = F>> LineFormulas<C> for Projective<C> {
    fn from_full_weight(d: &Mumford<C, 2>) -> Self {
        const { check_line_shape::<C>() };
        Self::from_affine(d)
    }

    fn to_mumford(&self) -> Mumford<C, 2> {
        self.to_affine()
    }

    fn vertical(&self) -> [F; 3] {
        [self.numerators.u[0], self.numerators.u[1], self.z]
    }

    /// 42M + 7S.
    fn double_with_line(&self, _: bool) -> Option<(Self, CubicLine<F>)> {
        let (s, [a0z, aa]) = self.tangent();
        let (sum, middle) = (self.numerators.u[1].double(), a0z.double() + aa);
        self.finish_with_line([s.s0, s.sigma * self.z], s.r, sum, middle)
    }

    /// 41M + 4S.
    fn add_with_line(&self, other: &Mumford<C, 2>, _: bool) -> Option<(Self, CubicLine<F>)> {
        let Mumford { u: a, v, .. } = self.numerators;
        let Mumford { u: b, v: w, .. } = scaled(other, &self.z);
        let divider = Divider::new([a[0] - b[0], a[1] - b[1]], &other.u);
        let s = divider.divide(&[w[0] - v[0], w[1] - v[1]]);
        let middle = sum_of_products(&(a[0] + b[0]), &self.z, &a[1], &b[1]);
        self.finish_with_line(s, divider.r, a[1] + b[1], middle)
    }
}

impl<C: Curve> Divisor for Projective<C> {
    type Curve = C;
}

impl<C: Curve> ConstantTimeEq for Projective<C> {
    fn ct_eq(&self, other: &Self) -> Choice {
        scaled(&self.numerators, &other.z).ct_eq(&scaled(&other.numerators, &self.z))
    }
}

crate::law_operators!([C: Curve] Projective<C>);
crate::coordinatewise_select!([C: Curve] Projective<C>: numerators z);
crate::debug_as_affine!([C: Curve] Projective<C>);
