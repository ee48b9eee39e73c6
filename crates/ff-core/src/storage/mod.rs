//! What a formula needs of its elements, apart from how they are stored.
//!
//! A [`Field`] keeps an element in 64-bit limbs. The vector units want it as residues, whose products
//! are nearly free and whose reductions are cheap only several at a time. A formula over [`Storage`] is
//! therefore written in *rounds*: independent sums of products, and then one call to [`reduce`].
//!
//! # Weights
//!
//! Residues stand for signed integers, which no sum makes small again. The *weight* of a value bounds
//! its size: that of a reduced element is 1, a sum adds weights, and a product multiplies them. A formula
//! works out from [`Storage::PRODUCT_WEIGHT`] and [`constant_weight`] that nothing it reduces is heavier
//! than [`MAX_WEIGHT`], and the model of the vector units asserts it.

mod derive;
mod in_limbs;
mod notation;

use core::ops::{Add, Neg, Sub};

use subtle::ConditionallySelectable;

pub use self::notation::{Sum, plus_multiple, product, square, times, two_products};
use crate::constant::Coordinate;
use crate::loops::for_each_below;
use crate::{Field, Linear, count_up};
pub use crate::{multiples, reduce};

/// The weight of the heaviest sum that may be reduced.
pub const MAX_WEIGHT: u32 = 1024;

/// k·a·b, for a small k. It is a square if a and b are the same reference.
pub type SmallTerm<'a, W> = (i64, [&'a W; 2]);

/// An element of a field in some storage. It has no equality, text or inverse: for those,
/// [`export`](Self::export) it.
///
/// Call the methods only within [`kernel`](Self::kernel), from code that is `#[inline(always)]`.
/// Elsewhere they are still right, but many times slower.
pub trait Storage:
    Linear + ConditionallySelectable + Add<Output = Self> + Sub<Output = Self> + Neg<Output = Self>
{
    /// The field.
    type Field: Field<Literal = Self::Literal>;
    /// Level 0 in the same storage.
    type Level0: Storage<Field = <Self::Field as Field>::Ground, Literal = Self::Literal>;
    /// A sum of products that has not been reduced.
    type Unreduced: Linear<Literal = Self::Literal>;
    /// An element made ready for many products, as with Karatsuba's sum of its coefficients.
    type Factor: Copy;
    /// A sum of products of those, before Karatsuba's subtractions and the modulus of the extension.
    type Partial: Copy;

    /// One.
    const UNIT: Self;
    /// The sum of no products.
    const EMPTY: Self::Partial;
    /// The weight of a product or a square of reduced elements.
    const PRODUCT_WEIGHT: u32 = 1;
    /// The weight of a product by one of the monomials that are the field's basis.
    const MONOMIAL_WEIGHT: u32 = 1;
    /// The greatest Σ |k| that [`fused_sum`](Self::fused_sum) takes, or zero if the storage has none.
    const FUSED_WEIGHT: u32 = 0;

    /// Runs `work` in a function that may use the storage's instructions.
    fn kernel<T>(work: impl FnOnce() -> T) -> T;

    /// The same value, which the optimiser must read from memory. A long formula is faster if it loads
    /// its factors for each sum than if it tries to keep them in registers.
    #[inline(always)]
    fn in_memory<T>(value: &T) -> &T {
        value
    }

    /// A sum that reduces to `element`, and so can join any round.
    fn imported(element: &Self::Field) -> Self::Unreduced;

    /// The element in limbs.
    fn export(&self) -> Self::Field;

    /// The image of an element of level 0.
    fn lifted(element: &Self::Level0) -> Self;

    /// The element as a factor.
    fn factor(&self) -> Self::Factor;

    /// `a + b` as a factor, or `a − b` if `SUBTRACT`.
    #[inline(always)]
    fn factor_of_sum<const SUBTRACT: bool>(a: &Self, b: &Self) -> Self::Factor {
        if SUBTRACT { *a - *b } else { *a + *b }.factor()
    }

    /// `sum += a·b`.
    fn accumulate(sum: &mut Self::Partial, a: &Self::Factor, b: &Self::Factor);

    /// What `sum` adds up to.
    fn total(sum: &Self::Partial) -> Self::Unreduced;

    /// The sum of the products of the `pairs`.
    #[inline(always)]
    fn sum_of_products<const N: usize>(pairs: [[&Self; 2]; N]) -> Self::Unreduced {
        shared_if_long::<Self>(
            #[inline(always)]
            move || {
                let mut sum = Self::EMPTY;
                for_each_below::<N>(
                    #[inline(always)]
                    |i| Self::accumulate(&mut sum, &pairs[i][0].factor(), &pairs[i][1].factor()),
                );
                Self::total(&sum)
            },
        )
    }

    /// `self²`.
    fn squared(&self) -> Self::Unreduced;

    /// `self·factor`.
    fn scaled(&self, factor: &Self::Level0) -> Self::Unreduced;

    /// Reduces each of `sums` into its place in `out`, which is as long.
    fn reduce_each(out: &mut [Self], sums: &[Self::Unreduced]);

    /// The same for a short round, on which the next one waits. It may inline the reduction.
    #[inline(always)]
    fn reduce_round<const N: usize>(out: &mut [Self; N], sums: &[Self::Unreduced; N]) {
        Self::reduce_each(out, sums);
    }

    /// What [`reduce`] calls.
    #[inline(always)]
    fn end_round<const N: usize>(sums: [Self::Unreduced; N]) -> [Self; N] {
        reduced(&sums)
    }

    /// `self·other`, as a round of its own.
    #[inline(always)]
    fn reduced_product(&self, other: &Self) -> Self {
        if const { Self::FUSED_WEIGHT > 0 } {
            return Self::fused_sum(&[(1, [self, other])]);
        }
        Self::kernel(
            #[inline(always)]
            || reduced(core::array::from_ref(&Self::sum_of_products([[self, other]])))[0],
        )
    }

    /// `self²`, likewise.
    #[inline(always)]
    fn reduced_square(&self) -> Self {
        if const { Self::FUSED_WEIGHT > 0 } {
            return Self::fused_sum(&[(1, [self; 2])]);
        }
        Self::kernel(
            #[inline(always)]
            || reduced(&[self.squared()])[0],
        )
    }

    /// The sum of one or two `terms`, without a trip through memory before its reduction. The storage under a
    /// quadratic extension must take four.
    fn fused_sum(_terms: &[SmallTerm<'_, Self>]) -> Self {
        unreachable!("`FUSED_WEIGHT` is zero")
    }

    /// A sum that reduces to `self`.
    #[inline(always)]
    fn as_sum(&self) -> Self::Unreduced {
        self.scaled(&Self::Level0::UNIT)
    }

    /// Each element times its factor.
    #[inline(always)]
    fn scale_each<const N: usize>(elements: [&Self; N], factors: [&Self::Level0; N]) -> [Self; N] {
        let (mut out, mut sums) = ([Self::NULL; N], [Linear::NULL; N]);
        count_up!(i < N => {
            sums[i] = elements[i].scaled(factors[i]);
        });
        Self::reduce_each(&mut out, &sums);
        out
    }

    /// The elements in this storage.
    #[inline(always)]
    fn import_each<const N: usize>(elements: [&Self::Field; N]) -> [Self; N] {
        let (mut out, mut sums) = ([Self::NULL; N], [Linear::NULL; N]);
        count_up!(i < N => {
            sums[i] = Self::imported(elements[i]);
        });
        Self::reduce_each(&mut out, &sums);
        out
    }

    /// [`Field::frobenius`], by way of limbs unless the storage knows better.
    #[inline(always)]
    fn frobenius_image(&self, power: usize) -> Self {
        Self::import_each([&self.export().frobenius(power)])[0]
    }
}

/// Work that any storage of the field `F` can do. See [`Field::in_residues`].
pub trait Job<F: Field> {
    /// Its result.
    type Output;

    /// The bits of the least p for which residues are faster than limbs.
    const MIN_BITS: usize;

    /// Does the work, unless its weights are too great.
    fn run<W: Storage<Field = F, Literal = F::Literal>>(&self) -> Option<Self::Output>;
}

/// The weight of a reduced element times the constant with these coordinates. One that is not small
/// makes it too heavy for any sum.
pub const fn constant_weight<W: Storage>(mut coordinates: &[Coordinate<W::Literal>]) -> u32 {
    let mut weight = 0u32;
    while let [first, rest @ ..] = coordinates {
        weight += match first {
            Coordinate::Small(n) => n.unsigned_abs() as u32,
            Coordinate::Large(_) => MAX_WEIGHT + 1,
        };
        coordinates = rest;
    }
    capped(weight as u64 * W::MONOMIAL_WEIGHT as u64)
}

/// A weight, or just over [`MAX_WEIGHT`] if it is more. So products of weights cannot overflow.
pub const fn capped(weight: u64) -> u32 {
    if weight > MAX_WEIGHT as u64 { MAX_WEIGHT + 1 } else { weight as u32 }
}

/// Runs `work` in place, or as a kernel if products are so long that a formula with a dozen of them inlined
/// would not fit the CPU's cache of instructions.
#[inline(always)]
fn shared_if_long<W: Storage>(work: impl FnOnce() -> W::Unreduced) -> W::Unreduced {
    if const { W::Field::DEGREE > 2 } { W::kernel(work) } else { work() }
}

/// The elements that `sums` stand for.
#[inline(always)]
pub fn reduced<W: Storage, const N: usize>(sums: &[W::Unreduced; N]) -> [W; N] {
    let mut out = [W::NULL; N];
    W::reduce_round(&mut out, sums);
    out
}
