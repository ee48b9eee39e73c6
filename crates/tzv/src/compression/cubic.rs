//! Cardano's formula, for a cubic over level 0 and its root in the extension F of degree 3. Not constant time.
//!
//! The roots of y³ − 3Py + r are the traces u + ū of the u with uū = P and u³ + ū³ = −r, where the bar exchanges the
//! two roots ω of ω² + ω + 1. Such a u is a Lagrange resolvent of F, and any two of those differ by a factor over
//! level 0. So the one long power is a cube root there, among the elements of norm 1.

use core::iter::successors;
use core::ops::Mul;

use abelia_ff_core::quadratic::Arbitrary;
use abelia_ff_core::{Field, GroundField};

/// The most candidates for a cube root that are tried one by one.
const MAX_CANDIDATES: u128 = 243;

/// a + bω. These form a field, or two copies of one if ω lies in F.
#[derive(Clone, Copy, PartialEq)]
struct WithOmega<F>(F, F);

impl<F: Field> Mul for WithOmega<F> {
    type Output = Self;

    /// 3M.
    fn mul(self, Self(c, d): Self) -> Self {
        let (Self(a, b), ac) = (self, self.0 * c);
        Self(ac - b * d, ac - (a - b) * (c - d))
    }
}

impl<F: Field> WithOmega<F> {
    fn bar(self) -> Self {
        Self(self.0 - self.1, -self.1)
    }

    fn scaled(self, factor: F) -> Self {
        Self(self.0 * factor, self.1 * factor)
    }

    /// 2M, or 2S in characteristic 2.
    fn square(self) -> Self {
        let Self(a, b) = self;
        if F::Ground::IS_BINARY {
            Self((a + b).square(), b.square())
        } else {
            Self((a - b) * (a + b), b * (a.double() - b))
        }
    }

    fn cube(self) -> Self {
        self.square() * self
    }
}

/// The number of elements of norm 1, q ± 1, as the pair (m, 3ᵏ) with m prime to 3. None if 3
/// divides q, or q does not fit a `u128`.
const fn torus_order<G: GroundField>() -> Option<(u128, u128)> {
    if G::IS_TERNARY || G::BITS + G::IS_BINARY as usize > 128 {
        return None;
    }
    let (mut p, mut bit) = (0u128, 0);
    while bit < 128 {
        p |= (G::CHARACTERISTIC.bit(bit) as u128) << bit;
        bit += 1;
    }
    let q = p.pow(G::ABSOLUTE_DEGREE as u32);
    let (mut m, mut threes) = (if q % 3 == 1 { q - 1 } else { q + 1 }, 1);
    while m % 3 == 0 {
        (m, threes) = (m / 3, threes * 3);
    }
    Some((m, threes))
}

/// A root outside level 0 of x³ + ax² + bx + c. None if there is none, and also for the fields that [`torus_order`]
/// or [`MAX_CANDIDATES`] rules out, and for the rare cubics at which a denominator vanishes.
#[inline(never)]
pub(super) fn root<F: Field>([c, b, a]: [F::Ground; 3]) -> Option<F> {
    let (m, threes) = const { torus_order::<F::Ground>() }?;
    if threes / 3 > MAX_CANDIDATES {
        return None;
    }
    let third = F::Ground::ONE.times::<3>().invert_or_zero();
    let shift = a * third;
    let (p, r) = ((a * shift - b) * third, ((a - shift) * shift - b) * shift + c);

    // One resolvent θ. Its cube and its norm lie over level 0.
    let element: F = Arbitrary::default().element();
    let theta =
        WithOmega(element - element.frobenius(1), element.frobenius(2) - element.frobenius(1));
    let lower = |WithOmega(x, y): WithOmega<F>| {
        Some(WithOmega(x.ground_coordinate(0)?, y.ground_coordinate(0)?))
    };
    let (theta_cubed, theta_norm) = (lower(theta.cube())?, lower(theta * theta.bar())?.0);

    let mut inverses = [p, r, theta_norm];
    Field::batch_invert(&mut inverses);
    let [over_p, over_r, over_norm] = inverses;
    let cube = |x: F::Ground| x.square() * x;
    let z =
        ((cube(p) * over_r.square() - F::Ground::ONE) * third).solve_quadratic().into_option()?;
    let u_cubed = WithOmega(z, z.double() + F::Ground::ONE).scaled(r);

    // Each cube over its bar, to a power that is a cube root but for a factor whose order divides `threes`.
    let quotients =
        [u_cubed.square().scaled(cube(over_p)), theta_cubed.bar().square().scaled(cube(over_norm))];
    let exponent = if m % 3 == 2 { m / 3 + 1 } else { m / 3 * 2 + 1 };
    let roots = (0..exponent.ilog2()).rev().fold(quotients, |powers, bit| {
        let [x, y] = powers.map(WithOmega::square);
        if exponent >> bit & 1 == 1 { [x * quotients[0], y * quotients[1]] } else { [x, y] }
    });
    let root_of_unity = roots[1].cube() * quotients[1].bar();

    // Either u or ū is tθ, for a t over level 0. Then w = t/t̄, and t = t³/(w·tt̄).
    let choices =
        [[u_cubed, quotients[0], roots[0]], [u_cubed, quotients[0], roots[0]].map(WithOmega::bar)];
    let WithOmega(t0, t1) = choices.into_iter().find_map(|[u_cubed, quotient, root]| {
        let mut candidates = successors(Some(root * roots[1]), |&w| Some(w * root_of_unity))
            .take(threes as usize / 3);
        let w = candidates.find(|w| w.cube() == quotient * quotients[1])?;
        Some((u_cubed * theta_cubed.bar() * w.bar()).scaled(over_p * over_norm.square()))
    })?;
    let u = WithOmega(F::from_ground(t0), F::from_ground(t1)) * theta;
    let x = u.0.double() - u.1 - F::from_ground(shift);

    let value = [a, b, c].into_iter().fold(F::ONE, |high, low| high * x + F::from_ground(low));
    (value == F::ZERO && x.frobenius(1) != x).then_some(x)
}
