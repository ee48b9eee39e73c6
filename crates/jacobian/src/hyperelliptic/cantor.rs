use super::mumford::{Mumford, affine_law};
use super::polynomial::Polynomial;
use crate::Curve;

/// Cantor's algorithm, for any h and a genus `G` of 1 to 3: the reference for all other formulas.
///
/// **It is not constant time**: every step depends on the operands.
pub struct Cantor<C: Curve, const G: usize>(Mumford<C, G>);

affine_law!(Cantor, add: add, double: |d| add(d, d));

/// Cantor, "Computing in the Jacobian of a hyperelliptic curve", 1987, with Koblitz's terms in h.
#[cold]
#[inline(never)]
pub(super) fn add<C: Curve, const G: usize>(
    d1: &Mumford<C, G>,
    d2: &Mumford<C, G>,
) -> Mumford<C, G> {
    let [h, f] = [C::H, C::F].map(Polynomial::from_constants);
    let ([u1, v1], [u2, v2]) = (d1.to_polynomials_vartime(), d2.to_polynomials_vartime());
    let cofactor = |u: &Polynomial<_>, v: Polynomial<_>| (f - v * (v + h)).divide(u).0;

    // Composition. The roots of d are the points that cancel.
    let [common, e1, _] = u1.extended_gcd(u2);
    let [d, c1, c2] = common.extended_gcd(v1 + v2 + h);
    let (a, b) = (u1.divide(&d).0, u2.divide(&d).0);
    let s = (c1 * e1 * (v2 - v1) + c2 * cofactor(&u1, v1)).divide(&b).1;
    let mut u = a * b;
    let mut v = (v1 + s * a).divide(&u).1;

    // Reduction.
    while u.coefficients().len() > G + 1 {
        u = cofactor(&u, v).monic();
        v = (-v - h).divide(&u).1;
    }
    Mumford::from_polynomials_vartime(&u, &v)
}
