//! Affine formulas for the generic case in genus 2, after Lange, "Formulae for arithmetic on genus 2
//! hyperelliptic curves", 2005. They return none in any other case.
//!
//! The sum of [a, v] and [b, v′] is the opposite of what else y = v + s·a meets, where s is the line
//! with s·a ≡ v′ − v modulo b. For a double, s·(2v + h) ≡ k = (f − hv − v²)/a modulo a.

use abelia_ff_core::Field;

use super::coefficients::{
    f, f_times, h, h_is_power, h_times, has_f, is_binary, only_if, sum_of_products,
};
use super::explicit::{Coefficients, Invert};
use super::line::CubicLine;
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
        Self::from_multiple(z, z[0] - z[1] * b[1], z[1] * b[0])
    }

    /// From the m and n of x·z ≡ m·x − n, in 2M.
    #[inline(always)]
    pub(super) fn from_multiple(z: [F; 2], m: F, n: F) -> Self {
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
    /// v₁/s₁, or zero in characteristic 2, where no formula needs it.
    jv1: F,
}

impl<F: Field> Slope<F> {
    /// From r and r·s, in I + 6M + 2S, or a product less in characteristic 2.
    fn new<C: Curve>(r: F, [rs0, rs1]: [F; 2], v1: &F, invert: Invert<'_, F>) -> Option<Self> {
        let inverse = invert(&(r * rs1))?;
        let over_rs1 = r * inverse;
        let j = r * over_rs1;
        let jv1 = only_if(const { !is_binary::<C>() }, || j * v1);
        Some(Self { s1: rs1.square() * inverse, t: rs0 * over_rs1, j, jj: j.square(), jv1 })
    }

    /// [u, −h − v − s·a mod u], in 5M.
    fn finish<C: Curve<Field = F>>(
        &self,
        [a, v]: Coefficients<F, 2>,
        u: [F; 2],
    ) -> Coefficients<F, 2> {
        let e = [u[0] - a[0], u[1] - a[1]];
        let l0 = F::difference_of_products(&self.t, &e[0], &e[1], &u[0]);
        let l1 = e[0] + e[1] * (self.t - u[1]);
        let v0 = self.s1 * l0 - v[0] - h::<C, 0>() + h_times::<C, 2>(u[0]);
        let v1 = self.s1 * l1 - v[1] - h::<C, 1>() + h_times::<C, 2>(u[1]);
        [u, [v0, v1]]
    }

    /// What h + 2v adds to the constant term of u.
    fn cross_term<C: Curve<Field = F>>(&self, b1: F) -> F {
        if const { is_binary::<C>() } {
            self.j * (h::<C, 1>() + h_times::<C, 2>(self.t + b1))
        } else {
            self.jv1.double()
        }
    }

    /// (v + s·a − y)/s₁ in odd characteristic, in 3M.
    fn line(&self, [a, v]: Coefficients<F, 2>) -> CubicLine<F> {
        let l0 = sum_of_products(&self.t, &a[0], &self.j, &v[0]);
        CubicLine { y: -self.j, x: [l0, self.t * a[1] + a[0] + self.jv1, self.t + a[1], F::ONE] }
    }
}

pub(super) fn add<F: Field, C: Curve<Field = F>>(
    d1: Coefficients<F, 2>,
    d2: Coefficients<F, 2>,
    invert: Invert<'_, F>,
) -> Option<Coefficients<F, 2>> {
    let (s, u) = chord::<F, C>(d1, d2, invert)?;
    Some(s.finish::<C>(d1, u))
}

pub(super) fn double<F: Field, C: Curve<Field = F>>(
    d: Coefficients<F, 2>,
    invert: Invert<'_, F>,
) -> Option<Coefficients<F, 2>> {
    if const { h_is_power::<C>(1) && !has_f::<C, 4>() && !has_f::<C, 1>() } {
        return double_for_h_x::<F, C>(d, invert);
    }
    let (s, u) = tangent::<F, C>(d, invert)?;
    Some(s.finish::<C>(d, u))
}

/// The sum with `other`, or without one the double, and its line for 3M more.
#[inline(never)]
pub(super) fn step_with_line<F: Field, C: Curve<Field = F>>(
    d: Coefficients<F, 2>,
    other: Option<Coefficients<F, 2>>,
    invert: Invert<'_, F>,
) -> Option<(Coefficients<F, 2>, CubicLine<F>)> {
    let (s, u) = match other {
        Some(other) => chord::<F, C>(d, other, invert)?,
        None => tangent::<F, C>(d, invert)?,
    };
    Some((s.finish::<C>(d, u), s.line(d)))
}

/// The slope and the u of a sum.
#[inline(always)]
fn chord<F: Field, C: Curve<Field = F>>(
    [a, v]: Coefficients<F, 2>,
    [b, w]: Coefficients<F, 2>,
    invert: Invert<'_, F>,
) -> Option<(Slope<F>, [F; 2])> {
    let z = [a[0] - b[0], a[1] - b[1]];
    let divider = Divider::new(z, &b);
    let s = Slope::new::<C>(divider.r, divider.divide(&[w[0] - v[0], w[1] - v[1]]), &v[1], invert)?;
    let p = s.t.double() + z[1];
    let u1 = p + h_times::<C, 2>(s.j) - s.jj;
    let u0 = sum_of_products(&s.t, &(p + z[1] - s.t), &s.jj, &(a[1] + b[1] - f::<C, 4>()))
        + divider.m
        + s.cross_term::<C>(b[1]);
    Some((s, [u0, u1]))
}

/// The slope and the u of a double.
#[inline(always)]
fn tangent<F: Field, C: Curve<Field = F>>(
    [a, v]: Coefficients<F, 2>,
    invert: Invert<'_, F>,
) -> Option<(Slope<F>, [F; 2])> {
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
    let s = Slope::new::<C>(divider.r, divider.divide(&k), &v[1], invert)?;
    let u1 = s.t.double() + h_times::<C, 2>(s.j) - s.jj;
    let mut u0 = s.t.square() + s.cross_term::<C>(a[1]) - f_times::<C, 4>(s.jj);
    if const { !is_binary::<C>() } {
        u0 += s.jj * a[1].double();
    }
    Some((s, [u0, u1]))
}

/// For y² + xy = x⁵ + f₃x³ + f₂x² + f₀, in I + 4M + 7S: Lange and Stevens, "Efficient doubling on
/// genus two curves over binary fields", 2004, with one product traded for a square.
fn double_for_h_x<F: Field, C: Curve<Field = F>>(
    [u, v]: Coefficients<F, 2>,
    invert: Invert<'_, F>,
) -> Option<Coefficients<F, 2>> {
    let (uu, a) = (u[0].square(), f::<C, 3>() + u[1].square());
    let j = uu * invert(&(f::<C, 0>() + v[0].square()))?;
    let m = a * j;
    let c = [(m + u[1]).square() + j, j.square()];
    let d1 = f::<C, 2>() + v[1].square() + j * (a.square() + m + c[1]);
    Some([c, [uu + (a + j) * c[0], d1]])
}
