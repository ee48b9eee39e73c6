//! Two or four elements of a binary field side by side, a *pair* or a *quad*, in vector registers. Some CPUs take
//! all their carry-less products at once.

use core::ops::Add;

use crate::Field;

/// For each lane of a result, its source: lane i of the first operand is i, and of the second N + i.
pub type Order<const N: usize> = [u8; N];

/// Such a storage of `N` lanes. Call the arithmetic only within [`kernel`](Self::kernel), from code that is
/// `#[inline(always)]`.
pub trait Tuple<const N: usize>: Copy + Add<Output = Self> + Send + Sync + 'static {
    /// The field.
    type Field: Field;
    /// The same storage of level 0.
    type Ground: Tuple<N, Field = <Self::Field as Field>::Ground>;
    /// A sum of products that has not been reduced.
    type Wide: Copy + Add<Output = Self::Wide>;

    /// Runs `work` in a function that may use the storage's instructions.
    fn kernel<T>(work: impl FnOnce() -> T) -> T;

    /// The elements, side by side.
    fn load(elements: [Self::Field; N]) -> Self;

    /// The inverse of [`load`](Self::load).
    fn store(&self) -> [Self::Field; N];

    /// The product in each lane.
    fn product(&self, other: &Self) -> Self::Wide;

    /// The same, by elements of level 0.
    fn scaled(&self, factors: &Self::Ground) -> Self::Wide;

    /// The e for which this public element of level 0 is zᵉ, if there is one below 64. The compiler finds that of a constant.
    fn exponent_of(element: &<Self::Field as Field>::Ground) -> Option<u32>;

    /// Each lane times zᵉ, for its own public e from 1 to 63. It takes shifts, where a product would have to wait its turn.
    #[must_use]
    fn times_monomials(&self, exponents: [u32; N]) -> Self;

    /// The elements that a sum stands for.
    fn reduced(wide: Self::Wide) -> Self;

    /// The square in each lane.
    #[must_use]
    fn squared(&self) -> Self;

    /// The product by the constant whose ground coordinates are these bits, which takes only additions.
    #[must_use]
    fn times_bits(&self, bits: u8) -> Self;

    /// Lanes of `self` and `other` in a public order, once the two halves of each have changed places if `swap` is
    /// `Some(1)`. That bit may be secret.
    #[must_use]
    fn permuted(&self, other: &Self, order: Order<N>, swap: Option<u8>) -> Self;

    /// `other` if the secret `bit` is 1, and `self` if it is 0.
    #[must_use]
    fn or_if(&self, other: &Self, bit: u8) -> Self;

    /// [`permuted`](Self::permuted) without a swap.
    #[inline(always)]
    #[must_use]
    fn shuffled(&self, other: &Self, order: Order<N>) -> Self {
        self.permuted(other, order, None)
    }

    /// The reduced product.
    #[inline(always)]
    #[must_use]
    fn times(&self, other: &Self) -> Self {
        Self::reduced(self.product(other))
    }
}

/// Work that any such storage of the field `F` can do. See [`Field::in_pairs`] and [`Field::in_quads`].
pub trait TupleJob<F: Field, const N: usize> {
    /// Its result.
    type Output;

    /// Does the work, or gives none.
    fn run<W: Tuple<N, Field = F>>(&self) -> Option<Self::Output>;
}
