//! The subgroup test of a curve that has a Kummer surface.

use abelia_ff_core::{Field, GroundField};
use abelia_ff_prime::Fp;
use subtle::{Choice, ConstantTimeEq};

use super::ladder::ladder;
use super::surface::{Basis, KummerSurface, TWO_TORSION, are_proportional, has_zero, weigh};
use crate::hyperelliptic::coefficients::f;
use crate::hyperelliptic::{Complete, Mumford, Weighted};
use crate::{Curve, GroupLaw, Subgroup};

/// Whether r·`element` is the identity.
///
/// If the cofactor is 16, the least possible, the subgroup is that of the doubles. Any other
/// cofactor takes a ladder that needs no recovery. The ladder cannot start from an element with a
/// zero coordinate, which has a chance of about 4/p, so a branch gives that the general method.
#[doc(hidden)]
#[inline(never)]
pub fn contains_on_kummer<F: Field, C: Curve<Field = F>, S>(element: &Complete<C>) -> Choice
where
    S: Subgroup<Ambient = Complete<C>> + KummerSurface<F::Literal>,
{
    if const { matches!(S::COFACTOR, Some(TWO_TORSION)) } {
        return is_double(&element.0, S::ROOTS.map(F::from_constant));
    }
    let y = Basis::new::<C>(S::ROOTS.map(F::from_constant)).apply(element.0.to_surface());
    if has_zero(&y).into() {
        return element.mul_integer_vartime(Fp::<S::Order>::CHARACTERISTIC).is_identity();
    }
    let [_, multiple] = ladder::<F, S>(weigh(y, S::THETA), &-Fp::ONE);
    are_proportional(&multiple, &weigh([F::ONE; 4], S::THETA))
}

/// A divisor is a double exactly if, for each root e of f, the product of x − e over its points is a square
/// (Cassels and Flynn, *Prolegomena to a Middlebrow Arithmetic of Curves of Genus 2*, chapter 6). The five products
/// multiply to a square, so four Legendre symbols tell. `roots` are four of the five.
fn is_double<F: Field, C: Curve<Field = F>>(divisor: &Weighted<C>, roots: [F; 4]) -> Choice {
    // On the model, x has the denominator z², which is a square.
    let (Mumford { u, weight, .. }, zz) = (divisor.d, divisor.z.square());
    let at = |root: F| {
        let e = root * zz;
        F::conditional_select(&((e + u[1]) * e + u[0]), &-(e + u[1]), weight.ct_eq(&1))
    };
    let fifth = at(-roots.iter().sum::<F>() - f::<C, 4>());

    // A point over a root gives a zero there, and the other four must tell. Two such points have order 2.
    let (mut are_squares, mut has_zero) = (Choice::from(1), fifth.is_zero());
    for value in roots.map(at) {
        let is_zero = value.is_zero();
        are_squares &=
            F::conditional_select(&value, &fifth, is_zero).is_square() & !(has_zero & is_zero);
        has_zero |= is_zero;
    }
    are_squares | weight.ct_eq(&0)
}
