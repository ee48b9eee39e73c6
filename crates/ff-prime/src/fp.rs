//! The element type. Its operations are inlined in release builds alone: in others that would add a
//! quarter to the time of compiling, and save none of running.

use core::cmp::Ordering;
use core::fmt;
use core::ops::{AddAssign, MulAssign, SubAssign};

use abelia_ff_core::constant::{Constant, Coordinate};
use abelia_ff_core::limbs::{Limbs, read_be_bytes, write_be_bytes};
use abelia_ff_core::{
    Bytes, Error, Field, GroundField, Integer, Linear, PrimeField, count_up, field_traits,
    scale_by_small,
};
use subtle::{Choice, ConditionallySelectable, ConstantTimeEq, CtOption};

use crate::additive::{self, add, add_assign, difference, halve_mod, select, sub, sub_assign, sum};
use crate::backend::{SELECT_LIMBS, from_fn, opaque};
use crate::power::power;
use crate::{Modulus, Wide, gcd, product, sqrt, unity};

/// An integer modulo the prime `M`. [`prime_field!`](crate::prime_field) declares one such field.
#[repr(transparent)]
pub struct Fp<M: Modulus> {
    /// x·R mod p, always below p.
    pub(crate) stored: M::Limbs,
}

impl<M: Modulus> Fp<M> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) const fn from_stored(stored: M::Limbs) -> Self {
        Self { stored }
    }

    /// Any N limbs, modulo p.
    pub(crate) fn from_limbs(limbs: &M::Limbs) -> Self {
        Self::from_stored(product::times_r::<M>(limbs))
    }

    /// The representative in [0, p).
    #[doc(hidden)]
    pub fn to_canonical_limbs(&self) -> M::Limbs {
        product::reduce::<M>(&[self.stored, M::Limbs::ZERO])
    }

    /// x·2^(64N) mod p, for libraries that keep the same form.
    #[doc(hidden)]
    #[inline(always)]
    pub const fn to_montgomery_limbs(&self) -> M::Limbs {
        const { assert!(M::FOLD.is_none(), "this field is not kept in Montgomery's form") };
        self.stored
    }

    /// The inverse of that, for limbs below p.
    #[doc(hidden)]
    #[inline(always)]
    pub const fn from_montgomery_limbs_unchecked(limbs: M::Limbs) -> Self {
        const { assert!(M::FOLD.is_none(), "this field is not kept in Montgomery's form") };
        Self::from_stored(limbs)
    }

    /// The value of a constant that is not small.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn large_constant<K: Constant<Self>>() -> Self {
        let value = match K::COORDINATES {
            [Coordinate::Large(value), ..] => *value,
            coordinates => Self::from_constant(coordinates),
        };
        if K::NEGATED { -value } else { value }
    }

    /// Appends the limbs of `bytes` to the integer `high`, modulo p.
    fn append_bytes(high: &M::Limbs, bytes: &[u8]) -> M::Limbs {
        Self::from_limbs(&product::reduce::<M>(&[read_be_bytes(bytes), *high])).stored
    }
}

field_traits!([M: Modulus] Fp<M>,
    add: Fp::<M>::sum,
    sub: Fp::<M>::difference,
    mul: Fp::<M>::mul_ground,
    neg: Fp::<M>::negative
);

impl<M: Modulus> Fp<M> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn sum(&self, rhs: &Self) -> Self {
        Self::from_stored(sum::<M>(&self.stored, &rhs.stored))
    }

    /// The sum as a factor of a product, left below 2p where that fits the limbs.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn loose_sum([a, b]: [&Self; 2]) -> M::Limbs {
        if const { M::SPARE_BITS > 0 } {
            add(&a.stored, &b.stored, None).0
        } else {
            a.sum(b).stored
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn difference(&self, rhs: &Self) -> Self {
        Self::from_stored(difference::<M>(&self.stored, &rhs.stored))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn negative(&self) -> Self {
        Self::ZERO.difference(self)
    }
}

impl<M: Modulus> AddAssign<&Self> for Fp<M> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn add_assign(&mut self, rhs: &Self) {
        add_assign::<M>(&mut self.stored, &rhs.stored);
    }
}

impl<M: Modulus> SubAssign<&Self> for Fp<M> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn sub_assign(&mut self, rhs: &Self) {
        sub_assign::<M>(&mut self.stored, &rhs.stored);
    }
}

impl<M: Modulus> MulAssign<&Self> for Fp<M> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn mul_assign(&mut self, rhs: &Self) {
        *self = self.mul_ground(rhs);
    }
}

impl<M: Modulus> From<u64> for Fp<M> {
    fn from(n: u64) -> Self {
        Self::from_limbs(&from_fn(|i| if i == 0 { n } else { 0 }))
    }
}

/// The representative in [0, p), in hex.
impl<M: Modulus> fmt::Debug for Fp<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self:#x}")
    }
}

/// The order of the representatives in [0, p). The time shows only the outcome.
impl<M: Modulus> Ord for Fp<M> {
    fn cmp(&self, other: &Self) -> Ordering {
        let (a, b) = (self.to_canonical_limbs(), other.to_canonical_limbs());
        // At most one of the two subtractions borrows.
        sub(&b, &a, None).1.cmp(&sub(&a, &b, None).1)
    }
}

impl<M: Modulus> PartialOrd for Fp<M> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

abelia_ff_core::text_traits!([M: Modulus] Fp<M>, ground);

impl<M: Modulus> ConstantTimeEq for Fp<M> {
    #[cfg_attr(not(debug_assertions), inline)]
    fn ct_eq(&self, other: &Self) -> Choice {
        let pairs = self.stored.as_ref().iter().zip(other.stored.as_ref());
        opaque(pairs.fold(0, |differing, (a, b)| differing | a ^ b)).ct_eq(&0)
    }
}

impl<M: Modulus> ConditionallySelectable for Fp<M> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn conditional_select(a: &Self, b: &Self, choice: Choice) -> Self {
        let mask = opaque(u64::from(choice.unwrap_u8()).wrapping_neg());
        Self::from_stored(select(&a.stored, &b.stored, mask))
    }
}

impl<M: Modulus> Linear for Fp<M> {
    type Literal = Self;

    const NULL: Self = Self::from_stored(M::Limbs::ZERO);

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn add_into(out: &mut Self, a: &Self, b: &Self) {
        additive::add_into::<M>(&mut out.stored, &a.stored, &b.stored);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn sub_into(out: &mut Self, a: &Self, b: &Self) {
        additive::sub_into::<M>(&mut out.stored, &a.stored, &b.stored);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn double_in_place(&mut self) {
        additive::double::<M>(&mut self.stored);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn scale<K: Constant<Self>, const ADD: bool>(out: &mut Self, x: &Self) {
        // From 5 on a constant takes three additions or more, which are dear outside the registers.
        if const { M::Limbs::LEN > SELECT_LIMBS && matches!(K::SMALL, Some(..=-5 | 5..)) } {
            additive::scale_by_word::<M>(&mut out.stored, &x.stored, K::SMALL.unwrap_or(0), ADD);
        } else if const { K::SMALL.is_some() } {
            scale_by_small::<Self, K, ADD>(out, x);
        } else if ADD {
            *out += x * Self::large_constant::<K>();
        } else {
            *out = x * Self::large_constant::<K>();
        }
    }
}

impl<M: Modulus> Field for Fp<M> {
    type Ground = Self;
    type Wide = Wide<M>;
    type Bytes = M::Bytes;

    const ONE: Self = Self::from_stored(M::R);
    const DEGREE: usize = 1;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn from_ground_fn(mut coordinate: impl FnMut(usize) -> Self) -> Self {
        coordinate(0)
    }

    #[cfg_attr(not(debug_assertions), inline)]
    fn ground_coordinate(&self, index: usize) -> Option<Self> {
        (index == 0).then_some(*self)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn square(&self) -> Self {
        Self::from_stored(product::square::<M>(&self.stored))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn mul_ground(&self, factor: &Self) -> Self {
        Self::from_stored(product::mul::<M>(&self.stored, &factor.stored))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn mul_small(&self, n: i64) -> Self {
        let product = Self::from_stored(product::mul_word::<M>(&self.stored, n.unsigned_abs()));
        if n < 0 { -product } else { product }
    }

    #[cfg_attr(not(debug_assertions), inline)]
    fn halve(&self) -> Self {
        Self::from_stored(halve_mod::<M>(&self.stored))
    }

    fn to_be_bytes(&self) -> M::Bytes {
        let mut bytes = M::Bytes::ZERO;
        write_be_bytes(bytes.as_mut(), self.to_canonical_limbs().as_ref());
        bytes
    }

    fn from_be_bytes(bytes: &[u8]) -> Result<Self, Error> {
        Error::check_length(bytes, Self::BYTES)?;
        let limbs = read_be_bytes(bytes);
        let (_, below_modulus) = sub(&limbs, &M::MODULUS, None);
        if below_modulus { Ok(Self::from_limbs(&limbs)) } else { Err(Error::OutOfRange) }
    }

    fn pow_vartime(&self, exponent: Integer<'_>) -> Self {
        power(&if exponent.is_negative() { self.invert_or_zero() } else { *self }, exponent.abs())
    }

    fn invert_or_zero(&self) -> Self {
        Self::from_stored(gcd::divide::<M>(&M::R_SQUARED, &self.stored))
    }

    fn is_square(&self) -> Choice {
        !self.legendre().ct_eq(&-1)
    }

    fn root_candidates<const K: usize>(values: &mut [Self; K]) {
        sqrt::candidates(values);
    }

    fn roots_or_twisted<const K: usize>(
        values: &mut [Self; K],
        z: &Self,
        hint: &Self,
    ) -> [Choice; K] {
        if const { Self::TWO_ADICITY > 1 } {
            return abelia_ff_core::twisted_roots(values, z);
        }
        // A candidate is a root of the value or of its negative.
        let (squares, mut are_squares) = (*values, [Choice::from(0); K]);
        sqrt::candidates(values);
        count_up!(i < K => {
            are_squares[i] = values[i].square().ct_eq(&squares[i]);
            values[i].conditional_assign(&(values[i] * hint), !are_squares[i]);
        });
        are_squares
    }

    fn sqrt(&self) -> CtOption<Self> {
        let mut root = [*self];
        sqrt::candidates(&mut root);
        CtOption::new(root[0], root[0].square().ct_eq(self))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn frobenius(&self, _power: usize) -> Self {
        *self
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn mul_into(out: &mut Self, a: &Self, b: &Self) {
        product::mul_into::<M>(&mut out.stored, &a.stored, &b.stored);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn mul_wide(out: &mut Wide<M>, a: &Self, b: &Self) {
        product::mul_wide::<M>(&mut out.0, &a.stored, &b.stored);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn mul_sum(a: &Self, b: [&Self; 2]) -> Self {
        // The short reduction for p = 2ⁿ − 1 needs both factors below p.
        if const { matches!(M::FOLD, Some(1)) } {
            return b[0].sum(b[1]).mul_ground(a);
        }
        Self::from_stored(product::mul::<M>(&a.stored, &Self::loose_sum(b)))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn mul_sum_wide(out: &mut Wide<M>, a: &Self, b: [&Self; 2]) {
        product::mul_wide::<M>(&mut out.0, &a.stored, &Self::loose_sum(b));
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn square_wide(out: &mut Wide<M>, a: &Self) {
        product::square_wide::<M>(&mut out.0, &a.stored);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn reduce_into(out: &mut Self, wide: &Wide<M>) {
        product::reduce_into::<M>(&mut out.stored, &wide.0);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn reduce(wide: &Wide<M>) -> Self {
        Self::from_stored(product::reduce::<M>(&wide.0))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn add_scaled_product<K: Constant<Self>>(out: &mut Wide<M>, x: &Wide<M>) {
        out.add_scaled_product::<K>(x);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn cross_term(out: &mut Wide<M>, a: [&Self; 2], b: [&Self; 2], diagonal: [&Wide<M>; 2]) {
        out.set_cross_term(a, b, diagonal);
    }

    #[cfg(feature = "simd")]
    #[inline(always)]
    fn in_residues<J: abelia_ff_core::storage::Job<Self>>(job: &J) -> Option<J::Output> {
        abelia_ff_vector::run(job)
    }

    #[cfg(feature = "simd")]
    #[inline(always)]
    fn in_lanes<J: abelia_ff_core::lanes::LaneJob<Self>>(job: &mut J) -> Option<J::Output> {
        abelia_ff_vector::run_lanes(job)
    }

    #[cfg(feature = "simd")]
    #[inline(always)]
    fn abreast<J: abelia_ff_core::abreast::AbreastJob<Self>>(job: &J) -> Option<J::Output> {
        abelia_ff_vector::run_abreast(job)
    }
}

impl<M: Modulus> GroundField for Fp<M> {
    const CHARACTERISTIC: Integer<'static> = M::INTEGER;
    const BITS: usize = M::BITS;

    fn from_be_bytes_reduced(bytes: &[u8]) -> Self {
        let digits = bytes.rchunks(8 * M::Limbs::LEN).rev();
        Self::from_limbs(&digits.fold(Limbs::ZERO, |high, digit| Self::append_bytes(&high, digit)))
    }

    fn sample(fill_bytes: &mut impl FnMut(&mut [u8])) -> Self {
        // 128 bits more than the longest modulus.
        let mut buffer = [0; 256 + 16];
        let bytes = &mut buffer[..Self::BYTES + 16];
        fill_bytes(bytes);
        Self::from_be_bytes_reduced(bytes)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn from_literal(literal: &Self) -> Self {
        *literal
    }
}

impl<M: Modulus> PrimeField for Fp<M> {
    const TWO_ADICITY: usize = unity::two_adicity(M::WORDS);

    fn root_of_unity(log_order: usize) -> Option<Self> {
        let squarings = Self::TWO_ADICITY.checked_sub(log_order)?;
        Some((0..squarings).fold(unity::root(), |root: Self, _| root.square()))
    }

    fn legendre(&self) -> i8 {
        // R is a square, so the stored form has the same symbol.
        gcd::jacobi::<M>(&self.stored) * (!self.is_zero()).unwrap_u8() as i8
    }
}
