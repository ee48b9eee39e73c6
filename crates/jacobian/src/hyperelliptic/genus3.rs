//! Affine formulas for the generic case in genus 3, along the steps of Pelzl, Wollinger, Guajardo
//! and Paar, "Hyperelliptic curve cryptosystems: closing the performance gap to elliptic curves",
//! 2003, Tables 8 and 9. They return none in any other case.
//!
//! As in genus 2, the composition is v + s·a, with s now a quadratic. Two reductions follow.

use core::array;

use abelia_ff_core::Field;

use super::coefficients::{
    cross, dot, f, f_times, h, h_is_power, h_times, has_f, is_binary, sum_of_products,
};
use super::explicit::{Coefficients, Invert};
use crate::Curve;

/// Bézout's matrix of a monic cubic b and a quadratic z, from `minors` = b × z. Its columns are z,
/// (x + b₂)·z and (x² + b₂x + b₁)·z modulo b, from the top coefficient down. It is symmetric.
fn bezout<F: Field>(z: [F; 3], minors: [F; 3]) -> [[F; 3]; 3] {
    [[z[2], z[1], z[0]], [z[1], z[0] - minors[0], minors[1]], [z[0], minors[1], -minors[2]]]
}

/// The quadratic s = s₂·(x² + t₁x + t₀).
struct Slope<F> {
    s2: F,
    t: [F; 2],
    /// 1/s₂.
    j: F,
    /// 1/s₂².
    jj: F,
}

impl<F: Field> Slope<F> {
    /// d/z modulo b, from Bézout's matrix of b and z, in I + 25M + 2S.
    fn new(matrix: [[F; 3]; 3], d: [F; 3], b: [F; 3], invert: Invert<'_, F>) -> Option<Self> {
        // The resultant r, and r/z in the basis 1, x + b₂, x² + b₂x + b₁.
        let i = cross(matrix[0], matrix[1]);
        let r = dot(&i, &matrix[2]);

        // r·s. The product by a symmetric matrix takes 6M.
        let m = bezout(d, cross(b, d));
        let [p01, p02, p12] = [(0, 1), (0, 2), (1, 2)].map(|(x, y)| m[x][y] * (i[x] + i[y]));
        let rs2 = (m[0][0] - m[0][1] - m[0][2]) * i[0] + p01 + p02;
        let rs1 = (m[1][1] - m[0][1] - m[1][2]) * i[1] + p01 + p12;
        let rs0 = (m[2][2] - m[0][2] - m[1][2]) * i[2] + p02 + p12;

        let inverse = invert(&(r * rs2))?;
        let over_rs2 = r * inverse;
        let j = r * over_rs2;
        let t = [rs0 * over_rs2, rs1 * over_rs2];
        Some(Self { s2: rs2.square() * inverse, t, j, jj: j.square() })
    }

    /// The monic quintic s·a/s₂, in 5M.
    fn times(&self, a: [F; 3]) -> [F; 5] {
        let [t0, t1] = self.t;
        let (p0, p1) = (t0 * a[0], t1 * a[1]);
        let middle = (t0 + t1) * (a[0] + a[1]) - p0 - p1;
        [p0, middle, a[0] + p1 + t0 * a[2], a[1] + t0 + t1 * a[2], a[2] + t1]
    }

    /// Both reductions of v + s₂·z, given the first one's monic quartic q. 16M + 2S, or 14M + 2S in
    /// characteristic 2.
    fn finish<C: Curve<Field = F>>(&self, v: [F; 3], z: [F; 5], q: [F; 4]) -> Coefficients<F, 3> {
        // l = v + s₂·z mod q. The first reduction is [q, −l − h].
        let e = z[4] - q[3];
        let l0 = v[0] + self.s2 * (z[0] - e * q[0]);
        let l1 = v[1] + self.s2 * (z[1] - e * q[1] - q[0]);
        let l2 = v[2] + self.s2 * (z[2] - e * q[2] - q[1]);
        let l3 = self.s2 * (z[3] - e * q[3] - q[2]);

        // u = (f − hl − l²)/q.
        let [n4, n5, n6] = if const { is_binary::<C>() } {
            [
                h_times::<C, 3>(l1) + h_times::<C, 2>(l2) + h_times::<C, 1>(l3),
                h_times::<C, 3>(l2) + h_times::<C, 2>(l3),
                h_times::<C, 3>(l3),
            ]
        } else {
            [l3.double() * l1, l3.double() * l2, F::ZERO]
        };
        let u2 = f::<C, 6>() - n6 - l3.square() - q[3];
        let u1 = f::<C, 5>() - n5 - q[2] - u2 * q[3];
        let u0 = f::<C, 4>() - n4 - l2.square() - q[1] - sum_of_products(&u2, &q[2], &u1, &q[3]);
        [[u0, u1, u2], [l0 - l3 * u0, l1 - l3 * u1, l2 - l3 * u2]]
    }
}

pub(super) fn add<F: Field, C: Curve<Field = F>>(
    [a, v]: Coefficients<F, 3>,
    [b, w]: Coefficients<F, 3>,
    invert: Invert<'_, F>,
) -> Option<Coefficients<F, 3>> {
    let difference = array::from_fn(|i| a[i] - b[i]);
    let matrix = bezout(difference, cross(b, difference));
    let s = Slope::new(matrix, array::from_fn(|i| w[i] - v[i]), b, invert)?;
    let (z, [t0, t1]) = (s.times(a), s.t);

    // q = (t·g − k/s₂²)/b, where g = z + (h + 2v)/s₂ and k = (f − hv − v²)/a.
    let [g1, g2, g3] = if const { is_binary::<C>() } {
        [z[1] + h_times::<C, 1>(s.j), z[2] + h_times::<C, 2>(s.j), z[3] + h_times::<C, 3>(s.j)]
    } else {
        [z[1] + s.j * v[1].double(), z[2] + s.j * v[2].double(), z[3]]
    };
    let q3 = z[4] + t1 - b[2];
    let q2 = g3 + t0 - b[1] + F::difference_of_products(&t1, &z[4], &b[2], &q3);
    let q1 = g2 - s.jj - b[0] + sum_of_products(&t1, &g3, &t0, &z[4])
        - sum_of_products(&b[2], &q2, &b[1], &q3);
    let q0 = g1 + dot(&[t1, t0, s.jj], &[g2, g3, a[2] - f::<C, 6>()]) - dot(&b, &[q3, q2, q1]);
    Some(s.finish::<C>(v, z, [q0, q1, q2, q3]))
}

pub(super) fn double<F: Field, C: Curve<Field = F>>(
    [a, v]: Coefficients<F, 3>,
    invert: Invert<'_, F>,
) -> Option<Coefficients<F, 3>> {
    if const { h_is_power::<C>(0) && !has_f::<C, 6>() } {
        return double_for_h_1::<F, C>([a, v], invert);
    }
    // g = h + 2v modulo a, and the terms of hv + v² that k depends on.
    let (g, minors, n3);
    if const { is_binary::<C>() } {
        let low = [h::<C, 0>(), h::<C, 1>(), h::<C, 2>()];
        g = array::from_fn(|i| low[i] + h_times::<C, 3>(a[i]));
        minors = [
            h_times::<C, 2>(a[1]) + h_times::<C, 1>(a[2]),
            h_times::<C, 0>(a[2]) + h_times::<C, 2>(a[0]),
            h_times::<C, 1>(a[0]) + h_times::<C, 0>(a[1]),
        ];
        n3 = h_times::<C, 3>(v[0]) + h_times::<C, 2>(v[1]) + h_times::<C, 1>(v[2]);
    } else {
        g = v.map(|v| v.double());
        minors = cross(a, g);
        n3 = g[2] * v[1];
    }
    let n4 = v[2].square() + h_times::<C, 3>(v[1]) + h_times::<C, 2>(v[2]);

    // k = (f − hv − v²)/a = x⁴ + k₃x³ + …, and its remainder modulo a. Here p = k₃·a.
    let f6a = a.map(f_times::<C, 6>);
    let p = [f6a[0] - a[2] * a[0], f6a[1] - a[2] * a[1], f6a[2] - a[2].square()];
    let k2 = f::<C, 5>() - h_times::<C, 3>(v[2]) - a[1] - p[2];
    let k1 = f::<C, 4>() - n4 - a[0] - p[1] - a[2] * k2;
    let k0 = f::<C, 3>() - n3 - p[0] - sum_of_products(&a[2], &k1, &a[1], &k2);
    let k = [k0, k1 - a[0], k2 - a[1]];
    let s = Slope::new(
        bezout(g, minors),
        array::from_fn(|i| k[i] - p[i].double() + f6a[i]),
        a,
        invert,
    )?;

    // q = t² + (t·(h + 2v)/s₂ − k/s₂²)/a.
    let [t0, t1] = s.t;
    let e1 = g[2] + h_times::<C, 3>(t1);
    let e0 = g[1] + g[2] * (t1 - a[2]) + h_times::<C, 3>(t0);
    let mut q = [
        t0.square() + s.j * e0 - f_times::<C, 6>(s.jj),
        s.j * e1 - s.jj,
        t1.square() + h_times::<C, 3>(s.j),
        F::ZERO,
    ];
    if const { !is_binary::<C>() } {
        let halves = [s.jj * a[2], t0 * t1, t0, t1];
        q.iter_mut().zip(halves).for_each(|(q, half)| *q += half.double());
    }
    Some(s.finish::<C>(v, s.times(a), q))
}

/// For y² + y = x⁷ + f₅x⁵ + …, in I + 11M + 11S. The composition is p = v² + f modulo u². Inverting
/// p₅ before squaring it takes 3M less than the paper's formula.
fn double_for_h_1<F: Field, C: Curve<Field = F>>(
    [u, v]: Coefficients<F, 3>,
    invert: Invert<'_, F>,
) -> Option<Coefficients<F, 3>> {
    let [p1, p3, p5] =
        [f::<C, 1>() + u[0].square(), f::<C, 3>() + u[1].square(), f::<C, 5>() + u[2].square()];
    let [p0, p2, p4] =
        [f::<C, 0>() + v[0].square(), f::<C, 2>() + v[1].square(), f::<C, 4>() + v[2].square()];
    let j = invert(&p5)?;

    // The first reduction is x⁴ + a₂x² + a₁x + a₀, with w = p modulo that.
    let t1 = p4 * j + u[2];
    let t0 = sum_of_products(&p3, &j, &u[2], &t1) + u[1];
    let [a0, a1, a2] = [t0.square(), j.square(), t1.square()];
    let m = p4 * a0;
    let w = [p0 + m, p1 + (p5 + p4) * (a1 + a0) + j + m, p2 + p4 * a2 + j];
    let w3 = p3 + p5 * a2;

    let c2 = w3.square();
    let c = [f::<C, 4>() + w[2].square() + a2 * c2 + a1, f::<C, 5>() + a2, c2];
    Some([c, array::from_fn(|i| w[i] + w3 * c[i])])
}
