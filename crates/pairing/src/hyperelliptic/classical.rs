//! Affine and projective coordinates, which Table 1 of Fan, Gong and Jao compares with their own.
//!
//! The line of [a, v] + [b, v′] is y = l = v + s·a, where s·a ≡ v′ − v modulo b; for a double,
//! 2s·v ≡ (f − v²)/a. The sum's u is (l² − f)/ab made monic, and its v is −l modulo that (Lange,
//! "Formulae for arithmetic on genus 2 hyperelliptic curves", 2005).

use abelia_ff_core::Field;

use super::running::{Coefficients, Coordinates, Line};

/// d/z modulo a monic quadratic in which x·z ≡ m·x − n, as a line and its denominator: 6M.
fn quotient<F: Field>(d: [F; 2], z: [F; 2], m: F, n: F) -> ([F; 2], F) {
    ([m * d[0] + n * d[1], d[1] * z[0] - d[0] * z[1]], m * z[0] + n * z[1])
}

/// The same modulo x² + b₁x + b₀: 8M.
fn quotient_modulo<F: Field>(d: [F; 2], z: [F; 2], b: &[F; 2]) -> ([F; 2], F) {
    quotient(d, z, z[0] - z[1] * b[1], z[1] * b[0])
}

/// s·a + v without its leading term, for a = x² + a₁x + a₀ and `s0` for s₀ in the term of x²: 3M.
fn low_terms<F: Field>(s: &[F; 2], s0: F, a: &[F; 2], v: [F; 2]) -> [F; 3] {
    let (low, high) = (s[0] * a[0], s[1] * a[1]);
    [low + v[0], (s[0] + s[1]) * (a[0] + a[1]) - low - high + v[1], s0 + high]
}

/// Mumford's coordinates, with an inversion at each step.
#[derive(Debug)]
pub struct Affine;

impl Affine {
    #[inline(never)]
    fn reduce<F: Field>(
        (a, v): &Coefficients<F>,
        b: &[F; 2],
        (s, r): ([F; 2], F),
    ) -> Option<(Coefficients<F>, Line<F>)> {
        let inverse = (r * s[1]).invert().into_option()?;
        let (over_r, over_s1) = (inverse * s[1], inverse * r.square());
        let s = s.map(|s| s * over_r);
        let l = low_terms(&s, s[0], a, *v);
        let (t, sum) = (l[2] * over_s1, a[1] + b[1]);
        let u1 = t.double() - over_s1.square() - sum;
        let u0 = t.square() + (l[1] * over_s1).double() - a[0] - b[0] - a[1] * b[1] - u1 * sum;
        let e = l[2] - s[1] * u1;
        let v = [e * u0 - l[0], e * u1 + s[1] * u0 - l[1]];
        Some((([u0, u1], v), Line { y: -F::ONE, x: [l[0], l[1], l[2], s[1]] }))
    }
}

impl<F: Field> Coordinates<F> for Affine {
    type Running = Coefficients<F>;

    fn start(d: Coefficients<F>) -> Coefficients<F> {
        d
    }

    fn to_affine(d: &Coefficients<F>) -> Coefficients<F> {
        *d
    }

    fn vertical((u, _): &Coefficients<F>) -> [F; 3] {
        [u[0], u[1], F::ONE]
    }

    fn double(d @ (u, v): &Coefficients<F>, _: bool) -> Option<(Coefficients<F>, Line<F>)> {
        let uu = u[1].square();
        let k = [u[1] * (u[0].times::<4>() - uu) - v[1].square(), uu.times::<3>() - u[0].double()];
        Self::reduce(d, u, quotient_modulo(k, v.map(|v| v.double()), u))
    }

    fn add(
        d @ (a, v): &Coefficients<F>,
        (b, w): &Coefficients<F>,
        _: bool,
    ) -> Option<(Coefficients<F>, Line<F>)> {
        Self::reduce(
            d,
            b,
            quotient_modulo([w[0] - v[0], w[1] - v[1]], [a[0] - b[0], a[1] - b[1]], b),
        )
    }
}

/// The coordinates uᵢ = Uᵢ/Z and vᵢ = Vᵢ/Z.
#[derive(Debug)]
pub struct Projective;

type Fraction<F> = (Coefficients<F>, F);

impl Projective {
    /// `sum` is Z·(a₁ + b₁), and `middle` is Z²·(a₀ + b₀ + a₁b₁).
    #[inline(never)]
    fn reduce<F: Field>(
        ((a, v), z): &Fraction<F>,
        [sum, middle]: [F; 2],
        (s, r): ([F; 2], F),
    ) -> Option<(Fraction<F>, Line<F>)> {
        if bool::from(r.is_zero() | s[1].is_zero()) {
            return None;
        }
        let ([l0, l1, l2], l3, y) = (low_terms(&s, s[0] * z, a, v.map(|v| v * r)), s[1] * z, r * z);
        let (l2l3, l3l3, l1l3) = (l2 * l3, l3.square(), l1 * l3);
        let n1 = l2l3.double() - l3 * sum * s[1] - y.square();
        let u = [(l2.square() + l1l3.double() - middle * s[1].square()) * z - n1 * sum, n1 * z];
        let (e, w, scale) = (l2l3 - n1, l3l3 * z, y * l3);
        let v = [e * u[0] - l0 * l3 * w, e * u[1] + l3l3 * u[0] - l1l3 * w];
        Some((((u.map(|u| u * scale), v), w * scale), Line { y: -y, x: [l0, l1, l2, l3] }))
    }
}

impl<F: Field> Coordinates<F> for Projective {
    type Running = Fraction<F>;

    fn start(d: Coefficients<F>) -> Fraction<F> {
        (d, F::ONE)
    }

    fn to_affine(((u, v), z): &Fraction<F>) -> Coefficients<F> {
        let inverse = z.invert_or_zero();
        (u.map(|u| u * inverse), v.map(|v| v * inverse))
    }

    fn vertical(((u, _), z): &Fraction<F>) -> [F; 3] {
        [u[0], u[1], *z]
    }

    fn double(d @ ((u, v), z): &Fraction<F>, _: bool) -> Option<(Fraction<F>, Line<F>)> {
        let (uu, u0, g) = (u[1].square(), u[0] * z, v.map(|v| v.double()));
        let k0 = u[1] * (u0.times::<4>() - uu) - v[1].square() * z;
        let k1 = (uu.times::<3>() - u0.double()) * z;
        let (s, r) = quotient([k0, k1], g, g[0] * z - g[1] * u[1], g[1] * u[0]);
        Self::reduce(d, [u[1].double(), u0.double() + uu], ([s[0], s[1] * z], r * z.square()))
    }

    fn add(
        d @ ((a, v), z): &Fraction<F>,
        (b, w): &Coefficients<F>,
        _: bool,
    ) -> Option<(Fraction<F>, Line<F>)> {
        let ([b0, b1], [w0, w1]) = (b.map(|b| b * z), w.map(|w| w * z));
        let slope = quotient_modulo([w0 - v[0], w1 - v[1]], [a[0] - b0, a[1] - b1], b);
        Self::reduce(d, [a[1] + b1, (a[0] + b0) * z + a[1] * b1], slope)
    }
}
