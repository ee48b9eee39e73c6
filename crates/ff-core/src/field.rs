//! The trait of every field, at any level of a tower.

use core::fmt::{Debug, Display, LowerHex, UpperHex};
use core::hash::Hash;
use core::iter::{Product, Sum};
use core::ops::{Add, AddAssign, Mul, MulAssign, Neg, Sub, SubAssign};
use core::str::FromStr;

use rand_core::CryptoRng;
use subtle::{Choice, ConditionallySelectable, ConstantTimeEq, CtOption};

use crate::abreast::AbreastJob;
use crate::constant::{Constant, Coordinate, Coordinates, Small, as_small};
use crate::fused::{Formula, Unfused};
use crate::hash::{Expander, hash_to_field};
use crate::lanes::LaneJob;
use crate::recode::product_of_powers;
use crate::storage::Job;
use crate::{Bytes, Error, GroundField, Integer, Linear, quadratic, shared_inversion};

/// A finite field of any characteristic.
///
/// As text, an element of level 0 is a decimal or `0x` hex integer, and any other is the list of its
/// coefficients, as in `[1, 0x2a]`. Printing and parsing are not constant time.
///
/// `From<u64>` gives that multiple of one. The methods from [`mul_into`](Self::mul_into) on are hooks
/// for lazy reduction; a field that has none sets `Wide = Self`.
pub trait Field:
    Linear
    + Eq
    + Hash
    + Debug
    + Display
    + LowerHex
    + UpperHex
    + FromStr<Err = Error>
    + Default
    + From<u64>
    + ConditionallySelectable
    + ConstantTimeEq
    + Neg<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + for<'a> Add<&'a Self, Output = Self>
    + for<'a> Sub<&'a Self, Output = Self>
    + for<'a> Mul<&'a Self, Output = Self>
    + AddAssign
    + SubAssign
    + MulAssign
    + for<'a> MulAssign<&'a Self>
    + Sum
    + Product
    + for<'a> Sum<&'a Self>
    + for<'a> Product<&'a Self>
{
    /// Level 0 of this field's tower.
    type Ground: GroundField<Literal = Self::Literal>;
    /// A sum of products that has not been reduced.
    type Wide: Linear<Literal = Self::Literal>;
    /// `[u8; BYTES]`.
    type Bytes: Bytes;

    /// The length of an encoding.
    const BYTES: usize = size_of::<Self::Bytes>();
    /// Zero.
    const ZERO: Self = Self::NULL;
    /// One.
    const ONE: Self;
    /// The degree over [`Ground`](Self::Ground).
    const DEGREE: usize;

    /// The element whose coordinate number `i` over the ground field is `coordinate(i)`. Coordinates
    /// are asked for in order, the constant term's first.
    fn from_ground_fn(coordinate: impl FnMut(usize) -> Self::Ground) -> Self;

    /// Coordinate number `index` over the ground field, or `None` from `DEGREE` on.
    fn ground_coordinate(&self, index: usize) -> Option<Self::Ground>;

    /// The image of a ground element.
    #[inline]
    fn from_ground(element: Self::Ground) -> Self {
        Self::from_ground_fn(|i| if i == 0 { element } else { Self::Ground::ZERO })
    }

    /// The value of a declared constant.
    fn from_constant(constant: Coordinates<Self>) -> Self {
        Self::from_ground_fn(|i| match constant.get(i) {
            None | Some(Coordinate::Small(0)) => Self::Ground::ZERO,
            Some(Coordinate::Small(1)) => Self::Ground::ONE,
            Some(Coordinate::Small(n)) => Self::Ground::from_small(*n),
            Some(Coordinate::Large(literal)) => Self::Ground::from_literal(literal),
        })
    }

    /// That multiple of one. It has a name because a second `From` would make `from(3)` ambiguous.
    fn from_i64(n: i64) -> Self {
        let magnitude = Self::from(n.unsigned_abs());
        Self::conditional_select(&magnitude, &-magnitude, Choice::from((n as u64 >> 63) as u8))
    }

    /// That multiple of one. The name keeps clear of `ff::PrimeField::from_u128`.
    #[doc(alias("from_u128"))]
    fn from_u128_reduced(n: u128) -> Self {
        let high = Self::Ground::from((n >> 64) as u64);
        // high·2⁶⁴ is high·(2⁶⁴ − 1) + high.
        Self::from_ground(high * Self::Ground::from(u64::MAX) + high + Self::Ground::from(n as u64))
    }

    /// A uniform element, from a source of random bytes.
    fn random_with(mut fill_bytes: impl FnMut(&mut [u8])) -> Self {
        Self::from_ground_fn(|_| Self::Ground::sample(&mut fill_bytes))
    }

    /// A uniform element.
    #[doc(alias("rand"))]
    fn random<R: CryptoRng + ?Sized>(rng: &mut R) -> Self {
        Self::random_with(|bytes| rng.fill_bytes(bytes))
    }

    /// The canonical encoding, most significant byte first. An extension's highest coefficient comes
    /// first.
    #[doc(alias("to_bytes_be"))]
    fn to_be_bytes(&self) -> Self::Bytes;

    /// Reads [`to_be_bytes`](Self::to_be_bytes). The time shows only whether the input was valid.
    #[doc(alias("from_bytes_be"))]
    fn from_be_bytes(bytes: &[u8]) -> Result<Self, Error>;

    /// The canonical encoding, least significant byte first.
    #[doc(alias("to_repr", "to_bytes_le"))]
    fn to_le_bytes(&self) -> Self::Bytes {
        let mut bytes = self.to_be_bytes();
        bytes.as_mut().reverse();
        bytes
    }

    /// Reads [`to_le_bytes`](Self::to_le_bytes).
    #[doc(alias("from_repr", "from_bytes_le"))]
    fn from_le_bytes(bytes: &[u8]) -> Result<Self, Error> {
        Error::check_length(bytes, Self::BYTES)?;
        let mut reversed = Self::Bytes::ZERO;
        reversed.as_mut().copy_from_slice(bytes);
        reversed.as_mut().reverse();
        Self::from_be_bytes(reversed.as_ref())
    }

    /// The hash of a message under a domain tag: RFC 9380's `hash_to_field` with SHA-256.
    /// It needs the feature `hash`.
    #[cfg(feature = "hash")]
    #[doc(alias("hash_to_field"))]
    fn hash_message(message: &[u8], domain: &[u8]) -> Self {
        Self::hash_message_with::<crate::hash::Sha256>(message, domain)
    }

    /// `hash_message` with any hash function.
    fn hash_message_with<X: Expander>(message: &[u8], domain: &[u8]) -> Self {
        hash_to_field::<Self, X, 1>(message, domain)[0]
    }

    /// Whether this is zero.
    #[inline]
    fn is_zero(&self) -> Choice {
        self.ct_eq(&Self::ZERO)
    }

    /// `2·self`.
    #[inline(always)]
    #[must_use]
    fn double(&self) -> Self {
        *self + self
    }

    /// `self/2`, or zero in characteristic 2.
    #[must_use]
    fn halve(&self) -> Self {
        self.mul_ground(&Self::Ground::from(2).invert_or_zero())
    }

    /// `self²`.
    #[must_use]
    fn square(&self) -> Self;

    /// `self = self²`.
    #[inline(always)]
    fn square_in_place(&mut self) {
        *self = self.square();
    }

    /// `self³`, which is cheap in characteristic 3. The name keeps clear of `ff::Field::cube`.
    #[doc(hidden)]
    #[must_use]
    fn cubed(&self) -> Self {
        self.square() * self
    }

    /// The product with a ground element.
    #[must_use]
    fn mul_ground(&self, factor: &Self::Ground) -> Self;

    /// `N·self`, by additions.
    #[inline(always)]
    #[must_use]
    fn times<const N: i8>(&self) -> Self {
        self.mul_constant::<Small<N>>()
    }

    /// `n·self` for a public integer. It is cheapest where the compiler knows `n`.
    #[inline(always)]
    #[must_use]
    fn mul_small(&self, n: i64) -> Self {
        let product = self.mul_ground(&Self::Ground::from(n.unsigned_abs()));
        if n < 0 { -product } else { product }
    }

    /// The product with the constant that `K` carries.
    #[inline(always)]
    #[must_use]
    fn mul_constant<K: Constant<Self::Literal>>(&self) -> Self {
        let mut out = Self::ZERO;
        Self::scale::<K, false>(&mut out, self);
        out
    }

    /// The product with a constant from a table. The time depends on the constant's shape.
    #[must_use]
    fn mul_coordinates(&self, constant: Coordinates<Self>) -> Self {
        match as_small(constant) {
            Some(0) => Self::ZERO,
            Some(1) => *self,
            Some(-1) => -*self,
            _ => *self * &Self::from_constant(constant),
        }
    }

    /// `1/self`, or zero for zero.
    #[must_use]
    fn invert_or_zero(&self) -> Self;

    /// `1/self`, or none for zero.
    #[doc(alias("inverse", "inv", "recip"))]
    fn invert(&self) -> CtOption<Self> {
        CtOption::new(self.invert_or_zero(), !self.is_zero())
    }

    /// The same, in a time that may depend on `self`.
    fn invert_vartime(&self) -> Option<Self> {
        self.invert().into()
    }

    /// Inverts every element and leaves zeros as they are, by Montgomery's trick: one inversion for
    /// up to 64 elements, and 3M for each. It needs no heap. To spare the stack, only 32 share an inversion
    /// if an element takes over 1 KiB, and only 16 on a microcontroller.
    #[doc(alias("batch_inversion", "batch_inverse"))]
    fn batch_invert(elements: &mut [Self]) {
        shared_inversion::invert_each(elements);
    }

    /// Whether this is a square. Zero is one.
    fn is_square(&self) -> Choice;

    /// One of the square roots, if there is one.
    fn sqrt(&self) -> CtOption<Self>;

    /// Replaces each value by a square root, or by anything if it has none.
    #[doc(hidden)]
    fn root_candidates<const K: usize>(values: &mut [Self; K]) {
        values.iter_mut().for_each(|value| *value = root_or_zero(value));
    }

    /// Tells which values are squares, and replaces each by a root of itself or else of its product with the
    /// non-square `z`. If p ≡ 3 mod 4, `hint` is a root of minus the norm of `z` to level 0.
    #[doc(hidden)]
    fn roots_or_twisted<const K: usize>(
        values: &mut [Self; K],
        z: &Self,
        _hint: &Self::Ground,
    ) -> [Choice; K] {
        twisted_roots(values, z)
    }

    /// A root x of x² + x = `self`, if there is one. The other is −1 − x.
    fn solve_quadratic(&self) -> CtOption<Self> {
        quadratic::root_in_any_field(self)
    }

    /// `self` to the power q^`power`, where q is the size of the ground field.
    #[must_use]
    #[doc(alias("frobenius_map"))]
    fn frobenius(&self, power: usize) -> Self;

    /// `self` to a public power, by sliding windows. The time depends on the exponent alone.
    /// Zero to a negative power gives zero.
    #[must_use]
    #[doc(alias("pow", "exp"))]
    fn pow_vartime(&self, exponent: Integer<'_>) -> Self {
        let base = if exponent.is_negative() { self.invert_or_zero() } else { *self };
        product_of_powers(&[(base, exponent.abs())])
    }

    /// [`pow_vartime`](Self::pow_vartime) for a short exponent.
    #[must_use]
    #[doc(alias("pow_u64"))]
    fn pow_u64_vartime(&self, exponent: u64) -> Self {
        self.pow_vartime(Integer::from_be_bytes(&exponent.to_be_bytes()))
    }

    /// `out = a·b`.
    #[inline(always)]
    fn mul_into(out: &mut Self, a: &Self, b: &Self) {
        *out = *a * b;
    }

    /// `out = a·b`, unreduced.
    fn mul_wide(out: &mut Self::Wide, a: &Self, b: &Self);

    /// `a·(b₀ + b₁)`, for fields that can leave the sum unreduced.
    #[inline(always)]
    fn mul_sum(a: &Self, b: [&Self; 2]) -> Self {
        (*b[0] + b[1]) * a
    }

    /// `out = a·(b₀ + b₁)`, unreduced.
    #[inline(always)]
    fn mul_sum_wide(out: &mut Self::Wide, a: &Self, b: [&Self; 2]) {
        Self::mul_wide(out, a, &(*b[0] + b[1]));
    }

    /// `out = a²`, unreduced.
    fn square_wide(out: &mut Self::Wide, a: &Self);

    /// Writes the element that `wide` stands for.
    fn reduce_into(out: &mut Self, wide: &Self::Wide);

    /// The element that `wide` stands for.
    #[inline(always)]
    fn reduce(wide: &Self::Wide) -> Self {
        let mut out = Self::ZERO;
        Self::reduce_into(&mut out, wide);
        out
    }

    /// Karatsuba's cross term, `out = a₀b₁ + a₁b₀`, in one product. `diagonal` holds a₀b₀ and a₁b₁
    /// exactly as [`mul_wide`](Self::mul_wide) wrote them.
    #[inline(always)]
    fn cross_term(out: &mut Self::Wide, a: [&Self; 2], b: [&Self; 2], diagonal: [&Self::Wide; 2]) {
        Self::mul_wide(out, &(*a[0] + a[1]), &(*b[0] + b[1]));
        *out -= diagonal[0];
        *out -= diagonal[1];
    }

    /// `out += K·x`, where both are single products exactly as [`mul_wide`](Self::mul_wide) wrote
    /// them, and so leave room.
    #[inline(always)]
    fn add_scaled_product<K: Constant<Self::Literal>>(out: &mut Self::Wide, x: &Self::Wide) {
        Self::Wide::scale::<K, true>(out, x);
    }

    /// Whether [`run_fused`](Self::run_fused) is faster than the same products one by one.
    #[doc(hidden)]
    const FUSES: bool = false;

    /// Runs a formula of several products, with one choice of backend for all of them.
    #[doc(hidden)]
    #[inline(always)]
    fn run_fused<W: Formula<Self>>(formula: W) -> W::Output {
        formula.run(Unfused)
    }

    /// For each k, the sum over i of `fixed[i]`·`factors[i][k]`. A field may tabulate the multiples of each
    /// fixed element, and read them at addresses that depend on the factors.
    #[doc(hidden)]
    fn serial_sums_vartime<const I: usize, const K: usize>(
        fixed: &[Self; I],
        factors: &[[Self; K]; I],
    ) -> [Self::Wide; K] {
        let (mut sums, mut product) = ([Self::Wide::NULL; K], Self::Wide::NULL);
        for i in 0..I {
            for k in 0..K {
                Self::mul_wide(&mut product, &fixed[i], &factors[i][k]);
                sums[k] += &product;
            }
        }
        sums
    }

    /// Runs `job` on this field's elements as residues, or gives none: if the field has no such form, if the
    /// CPU lacks the vector units, or if limbs are faster.
    #[doc(hidden)]
    #[inline(always)]
    fn in_residues<J: Job<Self>>(_job: &J) -> Option<J::Output> {
        None
    }

    /// The same for eight elements at a time, in lanes.
    #[doc(hidden)]
    #[inline(always)]
    fn in_lanes<J: LaneJob<Self>>(_job: &mut J) -> Option<J::Output> {
        None
    }

    /// The same for the coordinates of one operation, side by side.
    #[doc(hidden)]
    #[inline(always)]
    fn abreast<J: AbreastJob<Self>>(_job: &J) -> Option<J::Output> {
        None
    }

    /// The same in characteristic 2, two at a time.
    #[doc(hidden)]
    #[inline(always)]
    fn in_pairs<J: crate::tuples::TupleJob<Self, 2>>(_job: &J) -> Option<J::Output> {
        None
    }

    /// The same, four at a time.
    #[doc(hidden)]
    #[inline(always)]
    fn in_quads<J: crate::tuples::TupleJob<Self, 4>>(_job: &J) -> Option<J::Output> {
        None
    }

    /// `a·b − c·d`, with one reduction.
    #[inline(always)]
    fn difference_of_products(a: &Self, b: &Self, c: &Self, d: &Self) -> Self {
        let (mut ab, mut cd) = (Self::Wide::NULL, Self::Wide::NULL);
        Self::mul_wide(&mut ab, a, b);
        Self::mul_wide(&mut cd, c, d);
        ab -= &cd;
        Self::reduce(&ab)
    }
}

/// A square root, for callers that know there is one or check the result themselves.
pub fn root_or_zero<F: Field>(x: &F) -> F {
    x.sqrt().unwrap_or(F::ZERO)
}

/// [`Field::roots_or_twisted`] in any field.
pub fn twisted_roots<F: Field, const K: usize>(values: &mut [F; K], z: &F) -> [Choice; K] {
    let mut are_squares = [Choice::from(0); K];
    for i in 0..K {
        are_squares[i] = values[i].is_square();
        values[i].conditional_assign(&(values[i] * z), !are_squares[i]);
    }
    F::root_candidates(values);
    are_squares
}
