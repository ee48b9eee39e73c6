//! The simplified map of Shallue, van de Woestijne and Ulas, with an isogeny for a curve that has a = 0
//! or b = 0 (RFC 9380, sections 6.6.2 and 6.6.3).

use abelia_ff_core::Field;
use abelia_ff_core::constant::Coordinate;
use abelia_ff_core::hash::{Expander, hash_to_field};

use super::{FieldOf, point};
use crate::Divisor;
use crate::equation::{evaluate, sign, with_sign};

type Constant<L> = &'static [Coordinate<L>];

/// The constants of a map to the curve y² = x³ + `a`x + `b`, and from there to the group's own.
#[derive(Debug)]
pub struct SimplifiedSwu<L: 'static> {
    pub z: Constant<L>,
    /// What `Field::sqrt_or_twisted` needs to know of `z`.
    pub hint: Constant<L>,
    pub a: Constant<L>,
    pub b: Constant<L>,
    /// The numerator and the denominator of x, and then those of the factor of y. There are none if
    /// the two curves are the same.
    pub isogeny: &'static [&'static [Constant<L>]],
}

/// The sum of two mapped points. They share an inversion.
pub fn simplified_swu<D: Divisor, X: Expander>(
    map: &SimplifiedSwu<<FieldOf<D> as abelia_ff_core::Linear>::Literal>,
    message: &[u8],
    domain: &[u8],
) -> D {
    sum_of_images(map, &hash_to_field::<FieldOf<D>, X, 2>(message, domain))
}

#[inline(never)]
fn sum_of_images<F: Field, D: Divisor<Curve: crate::Curve<Field = F>>>(
    map: &SimplifiedSwu<F::Literal>,
    u: &[F; 2],
) -> D {
    let [z, a, b] = [map.z, map.a, map.b].map(F::from_constant);
    let g = |x: &F| (x.square() + a) * x + b;

    // x₁ = −b·(t² + t + 1)/(a·(t² + t)) for t = Zu², or b/(aZ) where that denominator is zero.
    let t = [z * u[0].square(), z * u[1].square()];
    let s = [t[0].square() + t[0], t[1].square() + t[1]];
    let mut inverses = [0, 1].map(|i| a * F::conditional_select(&-s[i], &z, s[i].is_zero()));
    F::batch_invert(&mut inverses);

    let (hint, mut sum) = (F::Ground::from_constant(map.hint), [D::identity(); 2]);
    for i in 0..2 {
        // If g(x₁) is no square, then g(t·x₁) = Z·g(x₁)·(t·u)² is one.
        let mut x = b * (s[i] + F::ONE) * inverses[i];
        let (is_square, mut y) = g(&x).sqrt_or_twisted(&z, &hint);
        x.conditional_assign(&(x * t[i]), !is_square);
        y.conditional_assign(&(y * t[i] * u[i]), !is_square);
        y = with_sign(y, -y, sign(&[u[i]], &[-u[i]]));
        sum[i] = match *map.isogeny {
            [x_numerator, x_denominator, y_numerator, y_denominator] => {
                D::from_fractions_unchecked(
                    [evaluate(x_numerator, &x), evaluate(x_denominator, &x)],
                    [evaluate(y_numerator, &x) * y, evaluate(y_denominator, &x)],
                )
            }
            _ => point(&x, &y),
        };
    }
    sum[0] + sum[1]
}
