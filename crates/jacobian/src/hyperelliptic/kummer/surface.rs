//! The constants of a surface, and the maps between it and the Jacobian.

use core::array;

use abelia_ff_core::constant::Coordinate;
use abelia_ff_core::{Field, root_or_zero};
use subtle::{Choice, ConditionallySelectable, ConstantTimeEq};

use crate::hyperelliptic::coefficients::{cross, dot, f, is_binary};
use crate::hyperelliptic::model::scaled_f;
use crate::hyperelliptic::{Mumford, Weighted};
use crate::{AffineDivisor, Curve, GroupLaw};

/// The constants of a subgroup's Kummer surface. `L` is the uncounted ground field.
#[doc(hidden)]
pub trait KummerSurface<L: 'static> {
    /// The squared theta constants (a, b, c, d).
    const THETA: [i64; 4];
    /// The roots of f that are 1, λ, μ and ν in the Rosenhain form that `THETA` gives.
    const ROOTS: [&'static [Coordinate<L>]; 4];

    /// The Jacobian's order over r, if it is known.
    const COFACTOR: Option<u32> = None;
    /// The order of the quadratic twist's Jacobian over its large prime, if it has one.
    const TWIST_COFACTOR: Option<u32> = None;

    /// (1/a : 1/b : 1/c : 1/d).
    const OVER_THETA: [i64; 4] = reciprocals(Self::THETA);
    /// The same for the dual constants.
    const OVER_DUAL: [i64; 4] = {
        let [a, b, c, d] = Self::THETA;
        reciprocals([a + b + c + d, a + b - c - d, a - b + c - d, a - b - c + d])
    };
}

/// The number of elements of order 1 or 2. All are rational, since the roots of f are.
pub(super) const TWO_TORSION: u32 = 16;

/// The least integers in the ratio of the reciprocals, with at most two of them negative.
const fn reciprocals(numbers: [i64; 4]) -> [i64; 4] {
    let (mut multiple, mut signs, mut i) = (1i64, 0, 0);
    while i < 4 {
        assert!(numbers[i] != 0, "no theta constant or dual constant may be zero");
        let (mut gcd, mut rest) = (multiple, numbers[i].abs());
        while rest != 0 {
            (gcd, rest) = (rest, gcd % rest);
        }
        multiple = multiple.checked_mul(numbers[i].abs() / gcd).expect("theta is too large");
        signs += numbers[i].signum();
        i += 1;
    }
    let (m, [a, b, c, d]) = (if signs < 0 { -multiple } else { multiple }, numbers);
    [m / a, m / b, m / c, m / d]
}

#[inline(always)]
pub(super) fn weigh<F: Field>([x, y, z, t]: [F; 4], [a, b, c, d]: [i64; 4]) -> [F; 4] {
    [x.mul_small(a), y.mul_small(b), z.mul_small(c), t.mul_small(d)]
}

pub(super) fn has_zero<F: Field>(y: &[F; 4]) -> Choice {
    y.iter().fold(Choice::from(0), |any, y| any | y.is_zero())
}

pub(super) fn are_proportional<F: Field>(a: &[F; 4], b: &[F; 4]) -> Choice {
    let pairs = (0..4).flat_map(|i| (0..i).map(move |j| (i, j)));
    pairs.fold(Choice::from(1), |all, (i, j)| all & (a[i] * b[j]).ct_eq(&(a[j] * b[i])))
}

/// The linear change of coordinates. Theta coordinate i is θᵢ·(`rows`ᵢ · (ξ₀, ξ₁, ξ₂) + ξ₃), which
/// at weight 1 is θᵢ·(x − e)(x − e′) for two roots e and e′ of f.
pub(super) struct Basis<F> {
    rows: [[F; 3]; 4],
}

impl<F: Field> Basis<F> {
    pub(super) fn new<C: Curve<Field = F>>([one, lambda, mu, nu]: [F; 4]) -> Self {
        let row = |(e, other): (F, F)| {
            // The first entry makes the coordinate vanish at [(x − e)(x − e′), 0].
            let (sum, product) = (e + other, e * other);
            let k1 = f::<C, 3>() - product + sum * (f::<C, 4>() + sum);
            [-(f::<C, 2>() + sum * k1), product, sum]
        };
        Self { rows: [(one, mu), (lambda, nu), (one, nu), (lambda, mu)].map(row) }
    }

    /// The theta coordinates of ξ, each divided by its constant.
    pub(super) fn apply(&self, [x0, x1, x2, x3]: [F; 4]) -> [F; 4] {
        self.rows.map(|row| dot(&row, &[x0, x1, x2]) + x3)
    }

    /// The inverse of [`apply`](Self::apply) up to a factor, by Cramer's rule.
    pub(super) fn solve(&self, y: [F; 4]) -> [F; 4] {
        let last = self.rows[3];
        let rows: [[F; 3]; 3] = array::from_fn(|i| array::from_fn(|j| self.rows[i][j] - last[j]));
        let minors = [1, 2, 0].map(|i| cross(rows[i], rows[(i + 1) % 3]));
        let right = [0, 1, 2].map(|i| y[i] - y[3]);
        let x = [0, 1, 2].map(|j| dot(&minors.map(|minor| minor[j]), &right));
        [x[0], x[1], x[2], dot(&rows[0], &minors[0]) * y[3] - dot(&last, &x)]
    }
}

impl<F: Field, C: Curve<Field = F>> Weighted<C> {
    /// η + v₁², on the model with these coefficients.
    pub(super) fn eta_without_v(u: &[F; 2], f: &[F; 5]) -> F {
        f[2] - u[1] * (f[3] - u[0] - u[1] * (f[4] - u[1]))
    }

    /// The coordinates ξ.
    #[inline(never)]
    pub(super) fn to_surface(self) -> [F; 4] {
        let (Mumford { u, v, weight }, zz, ww) = (self.d, self.z.square(), self.w.square());
        let mut eta = ww * Self::eta_without_v(&u, &scaled_f::<F, C, 2>(&self.z)) - v[1].square();
        if const { is_binary::<C>() } {
            // The term h₁v₁ of the binary surface, where h = x.
            eta += v[1] * zz * self.z * self.w;
        }
        let (z2w2, z4) = (zz * ww, zz.square());
        let mut xi = [z2w2 * z4, z2w2 * zz * u[1], z2w2 * u[0], eta];
        xi.conditional_assign(&[F::ZERO, z4, zz * u[1], u[1].square()], weight.ct_eq(&1));
        xi.conditional_assign(&[F::ZERO, F::ZERO, F::ZERO, F::ONE], weight.ct_eq(&0));
        xi
    }

    /// One of the two divisors with the coordinates ξ, for one square root.
    #[inline(never)]
    pub(super) fn from_surface(xi: [F; 4]) -> Self {
        let is_point = xi[0].is_zero();
        let z = F::conditional_select(&xi[0], &xi[1], is_point);
        let (f, zz) = (scaled_f::<F, C, 0>(&z), z.square());

        // The terms of f − v² = u·k give v₁², 2v₁v₀ and v₀².
        let (u, eta) = ([xi[2] * z * zz, xi[1] * z], xi[3] * z * zz.square());
        let k1 = f[3] - u[0] - u[1] * (f[4] - u[1]);
        let k0 = eta + u[0] * (u[1] - f[4]);
        let v1v1 = Self::eta_without_v(&u, &f) - eta;
        let twice_v1v0 = f[1] - u[1] * k0 - u[0] * k1;
        let is_flat = v1v1.is_zero();

        let x = -(xi[2] * z);
        let mut square = F::conditional_select(&v1v1, &(f[0] - u[0] * k0), is_flat);
        square.conditional_assign(&f.iter().rev().fold(F::ONE, |high, c| high * x + c), is_point);
        let root = root_or_zero(&square);

        let d = Mumford::new_unchecked(u, [twice_v1v0, v1v1.double()]);
        let mut found = Self { d, z, w: root.double() };
        let flat = Mumford::new_unchecked(u, [root, F::ZERO]);
        let point = Mumford::from_point_unchecked(&x, &root);
        let d = Mumford::conditional_select(&flat, &point, is_point);
        found.conditional_assign(&Self { d, z, w: F::ONE }, is_flat | is_point);
        Self::conditional_select(&found, &Self::identity(), z.is_zero())
    }
}
