//! Hashing by Elligator 2 on the Montgomery form (RFC 9380, sections 6.7.1 and 6.8.2).

use abelia_ff_core::constant::as_small;
use abelia_ff_core::hash::{Expander, hash_to_field_at};
use abelia_ff_core::{Field, Integer, count_up};
use subtle::ConditionallySelectable;

use super::{EdwardsCurve, Extended};
use crate::GroupLaw;
use crate::elliptic::Jacobian;
use crate::encoding::parity::is_odd;

/// The map needs a Montgomery form with A ≠ 0, which is a ≠ −d.
pub(super) const fn applies<E: EdwardsCurve>() -> bool {
    !matches!(as_small(E::MONTGOMERY.a), Some(0))
}

/// A point of the subgroup, for a suite with this `security` in bits.
pub(super) fn hash<E: EdwardsCurve, X: Expander>(
    message: &[u8],
    domain: &[u8],
    security: usize,
) -> Extended<E> {
    let hash: fn(&[u8], &[u8], usize) -> Extended<E> = const {
        if applies::<E>() {
            |message, domain, security| {
                cleared_sum(&points::<E, 2>(&hash_to_field_at::<_, X, 2>(
                    message, domain, security,
                )))
            }
        } else {
            |message, domain, security| {
                let point: Jacobian<E::Weierstrass> =
                    crate::hash::any_curve::<_, X>(message, domain, security);
                cleared_sum(&[Extended::from_jacobian(&point)])
            }
        }
    };
    hash(message, domain, security)
}

/// The RFC's `map_to_curve`, which gives the identity where a denominator of its map to the Edwards form is zero.
pub(super) fn map<E: EdwardsCurve>(u: &E::Field) -> Extended<E> {
    let point = if const { applies::<E>() } {
        points::<E, 1>(&[*u])[0]
    } else {
        Extended::from_jacobian(&crate::hash::usual_map(u))
    };
    // A denominator is zero at the points at infinity, where z = 0, and at (0, −1).
    Extended::conditional_select(
        &point,
        &Extended::identity(),
        point.0.z.is_zero() | point.0.x.is_zero(),
    )
}

/// The sum of the `points` times the cofactor. The doublings come first: they have no exception, and leave points of
/// odd order, whose sums have none either.
#[inline(never)]
pub(super) fn cleared_sum<E: EdwardsCurve>(points: &[Extended<E>]) -> Extended<E> {
    let twos = const { trailing_zeros(E::COFACTOR) };
    let mut sum = Extended::identity();
    for mut point in points.iter().copied() {
        (0..twos).for_each(|_| point.double_in_place());
        sum += point;
    }
    // The odd part of the cofactor, by plain double-and-add. It is 1 on most curves, and the loop is then empty.
    let mut multiple = sum;
    for i in (twos..E::COFACTOR.bits_vartime() - 1).rev() {
        multiple.double_in_place();
        if E::COFACTOR.bit(i) {
            multiple += sum;
        }
    }
    multiple
}

const fn trailing_zeros(n: Integer<'_>) -> usize {
    let mut count = 0;
    while !n.bit(count) {
        count += 1;
    }
    count
}

/// The images of `u`, which share an inversion and take their roots together. Where the RFC's map to the Edwards form is
/// undefined it gives the identity, and this a point of order 2 or 4. The cofactor clears both.
#[inline(never)]
pub(super) fn points<E: EdwardsCurve, const K: usize>(u: &[E::Field; K]) -> [Extended<E>; K] {
    let [a, z] = [E::MONTGOMERY.a, E::MONTGOMERY.non_square].map(E::Field::from_constant);
    let one = E::Field::ONE;

    // The RFC's x and y lie on y² = g(x), and are the Montgomery form's s and t over B. Here s₁ = −A/(1 + Zu²).
    let [mut u, mut s, mut y] = [*u; 3];
    count_up!(i < K => {
        s[i] = one + z * u[i].square();
        let is_pole = s[i].is_zero();
        u[i].conditional_assign(&Field::ZERO, is_pole);
        s[i].conditional_assign(&one, is_pole);
    });
    E::Field::batch_invert(&mut s);
    let over_b = E::Field::from_constant(E::MONTGOMERY.over_b);
    let over_b_cubed = over_b.square() * over_b;
    count_up!(i < K => {
        s[i] *= -a;
        y[i] = ((s[i] + a) * s[i] + one) * s[i] * over_b_cubed;
    });
    // Where p ≡ 3 mod 4, Z is −1, and so a root of −Z is 1.
    let are_squares = E::Field::roots_or_twisted(&mut y, &z, &Field::ONE);

    core::array::from_fn(|i| {
        // If g(x₁) is no square, then g(x₂) = Z·g(x₁)·u² is one, for s₂ = −s₁ − A.
        let s = E::Field::conditional_select(&(-s[i] - a), &s[i], are_squares[i]);
        let y = E::Field::conditional_select(&(y[i] * u[i]), &y[i], are_squares[i]);
        let y = E::Field::conditional_select(&y, &-y, is_odd(&y) ^ are_squares[i]);
        Extended::from_projective_montgomery([s, y.mul_coordinates(E::MONTGOMERY.b), one])
    })
}
