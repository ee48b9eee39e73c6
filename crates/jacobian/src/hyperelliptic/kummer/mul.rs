//! `*` through the surface: down to it, along the ladder, and up again.

use abelia_ff_core::{Field, GroundField};
use abelia_ff_prime::Fp;
use subtle::ConditionallySelectable;

use super::ladder::ladder;
use super::surface::{Basis, KummerSurface, are_proportional, has_zero, weigh};
use crate::hyperelliptic::coefficients::is_binary;
use crate::hyperelliptic::{Complete, Weighted};
use crate::mul::mul_regular;
use crate::{Curve, GroupLaw, Subgroup};

/// `[k]element` for an element of the subgroup, in a time that does not depend on k.
///
/// The ladder divides by the coordinates of its base, so masks pick the first of P, 2P and 4P that
/// has no zero there. A P for which all three have one is a point (x, y) plus an element of order 1 or
/// 2, and x is a root of two unrelated polynomials. About one surface in p has such a P, so
/// below 120 bits a branch on P alone takes the general method. Gaudry and Schost's surface has none.
#[inline(never)]
#[doc(hidden)]
pub fn mul_on_kummer<F: Field, C: Curve<Field = F>, S>(
    element: &Complete<C>,
    k: &Fp<S::Order>,
) -> Complete<C>
where
    S: Subgroup<Ambient = Complete<C>> + KummerSurface<F::Literal>,
{
    const { assert!(!is_binary::<C>(), "theta coordinates need an odd characteristic") };
    let basis = Basis::new::<C>(S::ROOTS.map(F::from_constant));
    let image = |d: &Complete<C>| basis.apply(d.0.to_surface());

    let (mut base, mut y, mut scalar) = (*element, image(element), *k);
    for _ in 0..2 {
        let unusable = has_zero(&y);
        base.conditional_assign(&base.double(), unusable);
        scalar.conditional_assign(&scalar.halve(), unusable);
        y = image(&base);
    }
    if const { F::Ground::BITS < 120 } && has_zero(&y).into() {
        return mul_regular::<S>(element, k);
    }
    let [multiple, next] = ladder::<F, S>(weigh(y, S::THETA), &scalar);

    // Of the two divisors above the multiple, the right one is a base away from the next.
    let found = Complete(Weighted::from_surface(basis.solve(weigh(multiple, S::OVER_THETA))));
    let agree = are_proportional(&image(&(found + base)), &weigh(next, S::OVER_THETA));
    Complete::conditional_select(&-found, &found, agree)
}
