//! Square roots in constant time, from square roots in the level below.

use abelia_ff_core::constant::as_small;
use abelia_ff_core::{ExtensionField, Field, GroundField, Integer, root_or_zero};
use subtle::{Choice, ConditionallySelectable, ConstantTimeEq, CtOption};

use crate::modulus::is_binomial;
use crate::{Ext, Extension};

/// Bit j of entry i is the coefficient of X^j in √Xⁱ, for a modulus over F₂. X then has order
/// dividing 2^D − 1, so √X = X^(2^(D − 1)).
const fn roots_of_monomials<C: Extension<D>, const D: usize>() -> Option<[u8; D]> {
    let (mut modulus, mut j) = (1 << D, 0);
    while j < D {
        let Some(coefficient) = as_small(C::POWER[j]) else { return None };
        modulus |= (coefficient as u8 & 1) << j;
        j += 1;
    }
    let (mut roots, mut power, mut exponent) = ([0; D], 1, 0);
    while exponent < D << (D - 1) {
        if exponent % (1 << (D - 1)) == 0 {
            roots[exponent >> (D - 1)] = power;
        }
        power = if power >> (D - 1) == 1 { power << 1 ^ modulus } else { power << 1 };
        exponent += 1;
    }
    Some(roots)
}

/// Whether this is F_p with a root of X² + 1.
const fn is_gaussian<C: Extension<D>, const D: usize>() -> bool {
    D == 2
        && C::Base::DEGREE == 1
        && matches!(as_small(C::POWER[0]), Some(-1))
        && is_binomial::<C, D>()
}

impl<B: Field, C: Extension<D, Base = B>, const D: usize> Ext<C, D> {
    pub(crate) fn square_root(&self) -> CtOption<Self> {
        if const { B::Ground::IS_BINARY } {
            return CtOption::new(self.binary_root(), Choice::from(1));
        }
        let root = if const { is_gaussian::<C, D>() } {
            self.gaussian_root(root_or_zero(&self.norm()))
        } else if const { D == 2 } {
            self.root_of_degree_two()
        } else {
            self.root_of_odd_degree()
        };
        CtOption::new(root, root.square().ct_eq(self))
    }

    /// An element is a square if its norm is, so the first of the two powers tells.
    pub(crate) fn twisted_square_root(&self, z: &Self, hint: &B::Ground) -> (Choice, Self) {
        if const { !is_gaussian::<C, D>() } {
            return abelia_ff_core::twisted_root(self, z);
        }
        let (is_square, root_of_norm) = self.norm().sqrt_or_twisted(&z.norm(), hint);
        (
            is_square,
            Self::conditional_select(&(*self * z), self, is_square).gaussian_root(root_of_norm),
        )
    }

    /// Σ √aᵢ·√Xⁱ, if the modulus lies over F₂. Otherwise by squarings, whose order on a field of 2ⁿ
    /// elements is n.
    fn binary_root(&self) -> Self {
        let Some(monomial_roots) = (const { roots_of_monomials::<C, D>() }) else {
            return (1..B::Ground::BITS * Self::DEGREE).fold(*self, |x, _| x.square());
        };
        let mut root = Self::ZERO;
        for i in 0..D {
            let coefficient = root_or_zero(&self.0[i]);
            for j in 0..D {
                if monomial_roots[i] >> j & 1 == 1 {
                    root.0[j] += &coefficient;
                }
            }
        }
        root
    }

    fn x() -> Self {
        Self::from_base_fn(|i| if i == 1 { B::ONE } else { B::ZERO })
    }

    /// a + n and t. With n² the norm of a, (a + n)² = a·t for t = a + ā + 2n in the level below.
    fn scaled_root(&self, mut n: B) -> (Self, B) {
        let trace = (*self + self.relative_conjugate()).0[0];
        // Only a in the level below can give t = 0, and then −n gives 4a.
        n.conditional_assign(&-n, (trace + n.double()).is_zero());
        (*self + Self::from_base(n), trace + n.double())
    }

    /// Over F_p with X² = −1, where p ≡ 3 mod 4. For y = t^((p − 3)/4), t·y² is ±1, so one power both
    /// inverts and takes the root.
    fn gaussian_root(&self, root_of_norm: B) -> Self {
        let (sum, t) = self.scaled_root(root_of_norm);
        let exponent = B::Ground::from_small(-3).halve().halve().to_be_bytes();
        let y = t.pow_vartime(Integer::from_be_bytes(exponent.as_ref()));
        let root = sum.mul_base(&y);
        Self::conditional_select(&(root * Self::x()), &root, (t * y.square()).ct_eq(&B::ONE))
    }

    /// If t is no square then δ²·t is one, for δ = X − X̄.
    fn root_of_degree_two(&self) -> Self {
        let ((sum, t), x) = (self.scaled_root(root_or_zero(&self.norm())), Self::x());
        let delta = x - x.relative_conjugate();
        let factor = Self::conditional_select(&delta, &Self::ONE, t.is_square());
        let divisor = root_or_zero(&(t * factor.square().0[0]));
        (sum * factor).mul_base(&divisor.invert_or_zero())
    }

    /// The norm is a^s for the odd s = 1 + Q + … + Q^(D−1), with Q = p^e the size of the level below.
    /// So a^((s+1)/2) is a root of a·norm, and (s + 1)/2 = 1 + (Q + 1)/2·(Q + Q³ + … + Q^(D−2)).
    fn root_of_odd_degree(&self) -> Self {
        let e = B::DEGREE;
        let odd_conjugates: Self = (1..D).step_by(2).map(|i| self.frobenius(i * e)).product();
        // (Q + 1)/2 = 1 + (p − 1)/2·(1 + p + … + p^(e−1)).
        let conjugates: Self = (0..e).map(|i| odd_conjugates.frobenius(i)).product();
        let p = B::Ground::CHARACTERISTIC;
        let mut power = Self::ONE;
        for bit in (1..p.bits_vartime()).rev() {
            power.square_in_place();
            if p.bit(bit) {
                power *= &conjugates;
            }
        }
        (*self * odd_conjugates * power).mul_base(&root_or_zero(&self.norm()).invert_or_zero())
    }
}
