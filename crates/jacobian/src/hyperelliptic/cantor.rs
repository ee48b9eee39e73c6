use abelia_ff_core::Field;

use super::mumford::{Mumford, affine_law};
use crate::Curve;
use crate::polynomial::Polynomial;

/// Cantor's algorithm, for any h and a genus `G` of 1 to 3: the reference for all other formulas.
///
/// **It is not constant time**: every step depends on the operands.
pub struct Cantor<C: Curve, const G: usize>(Mumford<C, G>);

affine_law!(Cantor, add: add, double: double);

#[cold]
pub(super) fn add<C: Curve, const G: usize>(
    d1: &Mumford<C, G>,
    d2: &Mumford<C, G>,
) -> Mumford<C, G> {
    add_and_record(d1, d2).0
}

/// The sum in genus 2, a cubic c, and whether there was a reduction. The function of the step is
/// (y − c)/u if there was, for the u of the sum, and otherwise c.
#[doc(hidden)]
pub fn sum_with_function_vartime<C: Curve>(
    d1: &Mumford<C, 2>,
    d2: &Mumford<C, 2>,
) -> (Mumford<C, 2>, [C::Field; 4], bool) {
    let (sum, function, reduced) = add_and_record(d1, d2);
    let coefficient = |i: usize| function.coefficients().get(i).copied().unwrap_or(Field::ZERO);
    (sum, core::array::from_fn(coefficient), reduced)
}

/// Cantor, "Computing in the Jacobian of a hyperelliptic curve", 1987, with Koblitz's terms in h.
/// It returns the sum, a polynomial, and whether the composition needed reducing. If it did, the
/// polynomial is its v, and otherwise that whose roots are the x of the points that cancel.
#[inline(never)]
fn add_and_record<C: Curve, const G: usize>(
    d1: &Mumford<C, G>,
    d2: &Mumford<C, G>,
) -> (Mumford<C, G>, Polynomial<C::Field>, bool) {
    let ([u1, v1], [u2, v2]) = (d1.to_polynomials_vartime(), d2.to_polynomials_vartime());
    // Composition. The roots of d are the points that cancel.
    let [common, e1, _] = u1.extended_gcd(u2);
    let [d, c1, c2] = common.extended_gcd(v1 + v2 + Polynomial::from_constants(C::H));
    let (a, b) = (u1.divide(&d).0, u2.divide(&d).0);
    let s = (c1 * e1 * (v2 - v1) + c2 * cofactor::<C>(&u1, v1)).divide(&b).1;
    let u = a * b;
    let v = (v1 + s * a).divide(&u).1;
    let needs_reducing = u.degree() > G;
    (reduced(u, v), if needs_reducing { v } else { d }, needs_reducing)
}

/// The same for equal operands, whose u have themselves as their gcd, so that only one is left to take
/// (Pelzl, Wollinger, Guajardo and Paar, 2003, section 3.2).
#[cold]
pub(super) fn double<C: Curve, const G: usize>(divisor: &Mumford<C, G>) -> Mumford<C, G> {
    let [u, v] = divisor.to_polynomials_vartime();
    let [d, _, c] = u.extended_gcd(v + v + Polynomial::from_constants(C::H));
    let a = u.divide(&d).0;
    let (s, square) = ((c * cofactor::<C>(&u, v)).divide(&a).1, a * a);
    reduced(square, (v + s * a).divide(&square).1)
}

/// (f − v² − hv)/u.
fn cofactor<C: Curve>(u: &Polynomial<C::Field>, v: Polynomial<C::Field>) -> Polynomial<C::Field> {
    let [h, f] = [C::H, C::F].map(Polynomial::from_constants);
    (f - v * (v + h)).divide(u).0
}

/// The divisor of weight at most `G` in the class of [u, v].
#[inline(never)]
fn reduced<C: Curve, const G: usize>(
    mut u: Polynomial<C::Field>,
    mut v: Polynomial<C::Field>,
) -> Mumford<C, G> {
    while u.degree() > G {
        u = cofactor::<C>(&u, v).monic();
        v = (-v - Polynomial::from_constants(C::H)).divide(&u).1;
    }
    Mumford::from_polynomials_vartime(&u, &v)
}
