//! Affine formulas for the generic case in genus 2, after Lange, "Formulae for arithmetic on genus 2
//! hyperelliptic curves", 2005. They return none in any other case.
//!
//! The sum of [a, v] and [b, v′] is the opposite of what else y = v + s·a meets, where s is the line
//! with s·a ≡ v′ − v modulo b. For a double, s·(2v + h) ≡ k = (f − hv − v²)/a modulo a.

use abelia_ff_core::Field;

use super::coefficients::{f, f_times, h, h_is_power, h_times, has_f, is_binary, sum_of_products};
use super::explicit::{Invert, Pair};
use crate::Curve;

/// Division by the line z modulo the monic quadratic b, by Cramer's rule.
pub(super) struct Divider<F> {
    z: [F; 2],
    /// x·z ≡ m·x − n.
    pub(super) m: F,
    n: F,
    /// The resultant of z and b.
    pub(super) r: F,
}

impl<F: Field> Divider<F> {
    /// 4M.
    #[inline(always)]
    pub(super) fn new(z: [F; 2], b: &[F; 2]) -> Self {
        let (m, n) = (z[0] - z[1] * b[1], z[1] * b[0]);
        Self { z, m, n, r: sum_of_products(&m, &z[0], &n, &z[1]) }
    }

    /// r·d/z, in 4M.
    #[inline(always)]
    pub(super) fn divide(&self, d: &[F; 2]) -> [F; 2] {
        [
            sum_of_products(&self.m, &d[0], &self.n, &d[1]),
            F::difference_of_products(&d[1], &self.z[0], &d[0], &self.z[1]),
        ]
    }
}

/// The line s = s₁·(x + t).
struct Slope<F> {
    s1: F,
    t: F,
    /// 1/s₁.
    j: F,
    /// 1/s₁².
    jj: F,
}

impl<F: Field> Slope<F> {
    /// From r and r·s, in I + 5M + 2S.
    fn new(r: F, [rs0, rs1]: [F; 2], invert: Invert<'_, F>) -> Option<Self> {
        let inverse = invert(&(r * rs1))?;
        let over_rs1 = r * inverse;
        let j = r * over_rs1;
        Some(Self { s1: rs1.square() * inverse, t: rs0 * over_rs1, j, jj: j.square() })
    }

    /// [u, −h − v − s·a mod u], in 5M.
    fn finish<C: Curve<Field = F>>(&self, [a, v]: Pair<F, 2>, u: [F; 2]) -> Pair<F, 2> {
        let e = [u[0] - a[0], u[1] - a[1]];
        let l0 = F::difference_of_products(&self.t, &e[0], &e[1], &u[0]);
        let l1 = e[0] + e[1] * (self.t - u[1]);
        let v0 = self.s1 * l0 - v[0] - h::<C, 0>() + h_times::<C, 2>(u[0]);
        let v1 = self.s1 * l1 - v[1] - h::<C, 1>() + h_times::<C, 2>(u[1]);
        [u, [v0, v1]]
    }

    /// What h + 2v adds to the constant term of u.
    fn cross_term<C: Curve<Field = F>>(&self, v1: F, b1: F) -> F {
        if const { is_binary::<C>() } {
            self.j * (h::<C, 1>() + h_times::<C, 2>(self.t + b1))
        } else {
            self.j * v1.double()
        }
    }
}

pub(super) fn add<F: Field, C: Curve<Field = F>>(
    [a, v]: Pair<F, 2>,
    [b, w]: Pair<F, 2>,
    invert: Invert<'_, F>,
) -> Option<Pair<F, 2>> {
    let z = [a[0] - b[0], a[1] - b[1]];
    let divider = Divider::new(z, &b);
    let s = Slope::new(divider.r, divider.divide(&[w[0] - v[0], w[1] - v[1]]), invert)?;
    let p = s.t.double() + z[1];
    let u1 = p + h_times::<C, 2>(s.j) - s.jj;
    let u0 = sum_of_products(&s.t, &(p + z[1] - s.t), &s.jj, &(a[1] + b[1] - f::<C, 4>()))
        + divider.m
        + s.cross_term::<C>(v[1], b[1]);
    Some(s.finish::<C>([a, v], [u0, u1]))
}

pub(super) fn double<F: Field, C: Curve<Field = F>>(
    [a, v]: Pair<F, 2>,
    invert: Invert<'_, F>,
) -> Option<Pair<F, 2>> {
    if const { h_is_power::<C>(1) && !has_f::<C, 4>() && !has_f::<C, 1>() } {
        return double_for_h_x::<F, C>([a, v], invert);
    }
    // k modulo a.
    let aa = a[1].square();
    let (f4a1, h2v1) = (f_times::<C, 4>(a[1]), h_times::<C, 2>(v[1]));
    let k1 = f::<C, 3>() + aa - a[0] - f4a1 - h2v1;
    let k = [
        f::<C, 2>() - v[1].square() - h_times::<C, 1>(v[1]) - h_times::<C, 2>(v[0])
            + a[1] * (a[0].times::<3>() - k1)
            - f_times::<C, 4>(a[0].double()),
        k1 + aa.double() - a[0] - f4a1,
    ];

    let divider = if const { is_binary::<C>() } {
        let z = [h::<C, 0>() + h_times::<C, 2>(a[0]), h::<C, 1>() + h_times::<C, 2>(a[1])];
        let m = z[0] + h_times::<C, 1>(a[1]) + h_times::<C, 2>(aa);
        let r = h_times::<C, 0>(m) + a[0] * (h_times::<C, 2>(z[0]) + h_times::<C, 1>(z[1]));
        Divider { z, m, n: z[1] * a[0], r }
    } else {
        Divider::new(v.map(|v| v.double()), &a)
    };
    let s = Slope::new(divider.r, divider.divide(&k), invert)?;
    let u1 = s.t.double() + h_times::<C, 2>(s.j) - s.jj;
    let mut u0 = s.t.square() + s.cross_term::<C>(v[1], a[1]) - f_times::<C, 4>(s.jj);
    if const { !is_binary::<C>() } {
        u0 += s.jj * a[1].double();
    }
    Some(s.finish::<C>([a, v], [u0, u1]))
}

/// For y² + xy = x⁵ + f₃x³ + f₂x² + f₀, in I + 4M + 7S: Lange and Stevens, "Efficient doubling on
/// genus two curves over binary fields", 2004, with one product traded for a square.
fn double_for_h_x<F: Field, C: Curve<Field = F>>(
    [u, v]: Pair<F, 2>,
    invert: Invert<'_, F>,
) -> Option<Pair<F, 2>> {
    let (uu, a) = (u[0].square(), f::<C, 3>() + u[1].square());
    let j = uu * invert(&(f::<C, 0>() + v[0].square()))?;
    let m = a * j;
    let c = [(m + u[1]).square() + j, j.square()];
    let d1 = f::<C, 2>() + v[1].square() + j * (a.square() + m + c[1]);
    Some([c, [uu + (a + j) * c[0], d1]])
}
