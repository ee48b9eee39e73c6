//! Square roots in constant time, from square roots in the level below.

use core::marker::PhantomData;

use abelia_ff_core::constant::as_small;
use abelia_ff_core::lanes::raise_each;
use abelia_ff_core::roots::{self, Algebra};
use abelia_ff_core::{ExtensionField, Field, GroundField, Integer, count_up};
use subtle::{Choice, ConditionallySelectable, ConstantTimeEq, CtOption};

use crate::modulus::{is_binomial, power_of_x};
use crate::{Ext, Extension};

/// Bit j of entry i is the coefficient of X^j in √Xⁱ, for a modulus over F₂. X then has order
/// dividing 2^D − 1, so √X = X^(2^(D − 1)).
const fn roots_of_monomials<C: Extension<D>, const D: usize>() -> Option<[u8; D]> {
    let Some(low) = power_of_x::<C, D>() else { return None };
    let modulus = 1 << D | low;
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
        && C::Base::DEGREE * <C::Base as Field>::Ground::ABSOLUTE_DEGREE == 1
        && matches!(as_small(C::POWER[0]), Some(-1))
        && is_binomial::<C, D>()
}

/// A level as an algebra over the one below.
struct OverBase<E>(PhantomData<E>);

impl<E: ExtensionField> Algebra<E::Base> for OverBase<E> {
    type Element = E;

    #[inline(always)]
    fn mul_assign(&self, a: &mut E, b: &E) {
        *a *= b;
    }

    #[inline(always)]
    fn square_in_place(&self, a: &mut E) {
        a.square_in_place();
    }

    /// The table has the powers of q, the size of level 0. Any other power of p is taken one by one.
    #[inline(always)]
    fn power_of_frobenius(&self, a: &E, n: usize) -> E {
        let mut power = a.frobenius(n / E::Ground::ABSOLUTE_DEGREE);
        if const { E::Ground::ABSOLUTE_DEGREE > 1 } {
            for _ in 0..n % E::Ground::ABSOLUTE_DEGREE {
                power = if E::Ground::IS_TERNARY {
                    power.cubed()
                } else {
                    self.pow_characteristic(&power, 0)
                };
            }
        }
        power
    }
}

impl<B: Field, C: Extension<D, Base = B>, const D: usize> Ext<C, D> {
    const ALGEBRA: OverBase<Self> = OverBase(PhantomData);

    pub(crate) fn square_root(&self) -> CtOption<Self> {
        if const { B::Ground::IS_BINARY } {
            return CtOption::new(self.binary_root(), Choice::from(1));
        }
        let mut root = [*self];
        Self::candidates(&mut root);
        CtOption::new(root[0], root[0].square().ct_eq(self))
    }

    /// [`Field::root_candidates`].
    pub(crate) fn candidates<const K: usize>(values: &mut [Self; K]) {
        if const { B::Ground::IS_BINARY } {
            return values.iter_mut().for_each(|value| *value = value.binary_root());
        }
        let mut roots_of_norms = Self::norms(values);
        B::root_candidates(&mut roots_of_norms);
        if const { is_gaussian::<C, D>() } {
            return Self::gaussian_roots(values, &roots_of_norms);
        }
        count_up!(i < K => {
            values[i] = if const { D == 2 } {
                values[i].root_of_degree_two(roots_of_norms[i])
            } else {
                values[i].root_of_odd_degree(&roots_of_norms[i])
            };
        });
    }

    /// An element is a square if its norm is, so the first of the two powers tells.
    pub(crate) fn twisted_square_roots<const K: usize>(
        values: &mut [Self; K],
        z: &Self,
        hint: &B::Ground,
    ) -> [Choice; K] {
        if const { !is_gaussian::<C, D>() } {
            return abelia_ff_core::twisted_roots(values, z);
        }
        let mut roots_of_norms = Self::norms(values);
        let are_squares = B::roots_or_twisted(&mut roots_of_norms, &z.norm(), hint);
        count_up!(i < K => {
            values[i].conditional_assign(&(values[i] * z), !are_squares[i]);
        });
        Self::gaussian_roots(values, &roots_of_norms);
        are_squares
    }

    fn norms<const K: usize>(values: &[Self; K]) -> [B; K] {
        let mut norms = [B::ZERO; K];
        count_up!(i < K => {
            norms[i] = values[i].norm();
        });
        norms
    }

    /// Σ √aᵢ·√Xⁱ, if the modulus lies over F₂. Otherwise by squarings.
    fn binary_root(&self) -> Self {
        let Some(monomial_roots) = (const { roots_of_monomials::<C, D>() }) else {
            return Self::ALGEBRA.root_by_squaring(self, D);
        };
        let (mut root, mut coefficients) = (Self::ZERO, self.0);
        B::root_candidates(&mut coefficients);
        for i in 0..D {
            for j in 0..D {
                if monomial_roots[i] >> j & 1 == 1 {
                    root.0[j] += &coefficients[i];
                }
            }
        }
        root
    }

    fn x() -> Self {
        Self::from_base_fn(|i| if i == 1 { B::ONE } else { B::ZERO })
    }

    fn trace_of_degree_two(&self) -> B {
        (*self + self.relative_conjugate()).0[0]
    }

    /// Over F_p with X² = −1, where p ≡ 3 mod 4. For y = t^((p − 3)/4), t·y² is ±1, so one power both
    /// inverts and takes the root.
    fn gaussian_roots<const K: usize>(values: &mut [Self; K], roots_of_norms: &[B; K]) {
        let mut t = [B::ZERO; K];
        count_up!(i < K => {
            let (n, own) = roots::complete_square(&values[i].trace_of_degree_two(), roots_of_norms[i]);
            (values[i], t[i]) = (values[i] + Self::from_base(n), own);
        });
        let (mut y, exponent) = (t, B::Ground::from_small(-3).halve().halve().to_be_bytes());
        raise_each(&mut y, Integer::from_be_bytes(exponent.as_ref()));
        count_up!(i < K => {
            let (root, is_square) = (values[i].mul_base(&y[i]), (t[i] * y[i].square()).ct_eq(&B::ONE));
            values[i] = Self::conditional_select(&(root * Self::x()), &root, is_square);
        });
    }

    fn root_of_degree_two(&self, root_of_norm: B) -> Self {
        let (a, modulus) = ([self.0[0], self.0[1]], [0, 1].map(|i| -B::from_constant(C::POWER[i])));
        let root = roots::root_of_degree_two(a, modulus, &self.trace_of_degree_two(), root_of_norm);
        Self::from_base_fn(|i| root[i])
    }

    fn root_of_odd_degree(&self, root_of_norm: &B) -> Self {
        Self::ALGEBRA.root_of_multiple_by_norm(self, D).mul_base(&root_of_norm.invert_or_zero())
    }
}
