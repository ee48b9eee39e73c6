//! The field's arithmetic in registers of any width, with an element in each 128 bits.

use core::arch::asm;
use core::marker::PhantomData;
use core::ops::Add;

use abelia_ff_core::tuples::{Order, Tuple};
use abelia_ff_core::{Field, Linear};

use super::fold_of;
use crate::backend::Lane;
use crate::lanes::Lanes;
use crate::{F2m, Modulus, Wide};

/// `N` lanes of two limbs, whose sum is that of polynomials. Each method but the last two acts on every lane by itself.
pub(super) trait Register<const N: usize>:
    Copy + Add<Output = Self> + Send + Sync + 'static
{
    /// [`Tuple::kernel`].
    fn kernel<T>(work: impl FnOnce() -> T) -> T;

    fn new(limbs: [[u64; 2]; N]) -> Self;

    fn limbs(self) -> [[u64; 2]; N];

    /// The product of the limbs that bits 0 and 4 of `LIMBS` name.
    fn times<const LIMBS: i32>(self, other: Self) -> Self;

    /// The limbs, exchanged.
    fn exchanged(self) -> Self;

    /// The low limb, in the place of the high one.
    fn raised(self) -> Self;

    /// The high limb, in the place of the low one.
    fn lowered(self) -> Self;

    /// Each limb times z, and the bit that falls out of it.
    fn shifted(self) -> [Self; 2];

    /// The same for a power of z from 1 to 63 in each lane.
    fn shifted_by(self, counts: [u32; N]) -> [Self; 2];

    /// [`Tuple::permuted`].
    fn permuted(self, other: Self, order: Order<N>, swap: Option<u8>) -> Self;

    /// [`Tuple::or_if`].
    fn or_if(self, other: Self, bit: u8) -> Self;
}

/// All ones if the secret `bit` is 1, and zero if it is 0.
#[inline(always)]
#[allow(unsafe_code)]
pub(super) fn mask(bit: u8) -> i64 {
    let mut mask = -i64::from(bit);
    // SAFETY: the template holds no instruction. It keeps the optimiser from making a choice by this mask a branch.
    unsafe { asm!("/* {0} */", inout(reg) mask, options(pure, nomem, nostack, preserves_flags)) };
    mask
}

/// Karatsuba's three products: of the low limbs, of the sums of the limbs, and of the high limbs.
#[derive(Clone, Copy)]
pub(super) struct Products<R>([R; 3]);

impl<R: Add<Output = R>> Add for Products<R> {
    type Output = Self;

    #[inline(always)]
    fn add(self, Self([d, e, f]): Self) -> Self {
        let [a, b, c] = self.0;
        Self([a + d, b + e, c + f])
    }
}

pub(super) struct Packed<M, R, const N: usize>(R, PhantomData<fn() -> M>);

impl<M, R: Copy, const N: usize> Clone for Packed<M, R, N> {
    #[inline(always)]
    fn clone(&self) -> Self {
        *self
    }
}

impl<M, R: Copy, const N: usize> Copy for Packed<M, R, N> {}

impl<M, R: Register<N>, const N: usize> Add for Packed<M, R, N> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, PhantomData)
    }
}

impl<M: Modulus, R: Register<N>, const N: usize> Packed<M, R, N> {
    const FOLD: u128 = fold_of(M::EXPONENTS).unwrap();
    /// Whether z¹²⁸ = z⁶⁴ + z, by which a product takes one shift.
    const FOLDS_BY_SHIFTS: bool = Self::FOLD == 1 << 64 | 2;

    /// `low` + `middle`·z⁶⁴ + `high`·z¹²⁸, for any modulus: 2 products. The fourth limb folds onto the middle two, and then
    /// the third onto the first two.
    #[inline(always)]
    fn folded(low: R, middle: R, high: R) -> R {
        let fold = R::new([[Self::FOLD as u64; 2]; N]);
        let middle = middle + high.times::<1>(fold);
        let mut third = high + middle.exchanged();
        if const { Self::FOLD >> 64 == 0 } {
            return low + middle.raised() + third.times::<0>(fold);
        }
        // The term z⁶⁴ of the fold adds each limb to the one below.
        third = third + high.lowered();
        low + (middle + third).raised() + third.times::<0>(fold)
    }
}

impl<M: Modulus, R: Register<N>, const N: usize> Tuple<N> for Packed<M, R, N> {
    type Field = F2m<M>;
    type Ground = Self;
    type Wide = Products<R>;

    #[inline(always)]
    fn kernel<T>(work: impl FnOnce() -> T) -> T {
        R::kernel(work)
    }

    fn load(elements: [F2m<M>; N]) -> Self {
        let limbs = elements.map(|element| core::array::from_fn(|i| element.0.as_ref()[i]));
        Self(R::new(limbs), PhantomData)
    }

    fn store(&self) -> [F2m<M>; N] {
        self.0.limbs().map(|limbs| {
            let (mut element, mut wide) = (F2m::ZERO, Wide::<M>::NULL);
            Lanes::add(&mut wide.0, 0, Lane::new(limbs));
            F2m::reduce_into(&mut element, &wide);
            element
        })
    }

    #[inline(always)]
    fn product(&self, other: &Self) -> Products<R> {
        let (a, b) = (self.0, other.0);
        Products([
            a.times::<0>(b),
            (a + a.exchanged()).times::<0>(b + b.exchanged()),
            a.times::<0x11>(b),
        ])
    }

    #[inline(always)]
    fn scaled(&self, factors: &Self) -> Products<R> {
        self.product(factors)
    }

    #[inline(always)]
    fn exponent_of(element: &F2m<M>) -> Option<u32> {
        super::exponent_of(element)
    }

    #[inline(always)]
    fn times_monomials(&self, exponents: [u32; N]) -> Self {
        let [low, middle] = self.0.shifted_by(exponents);
        if const { !Self::FOLDS_BY_SHIFTS } {
            return Self(Self::folded(low, middle, R::new([[0; 2]; N])), PhantomData);
        }
        // The third limb has at most 63 bits, so none falls out of it.
        let third = middle.lowered();
        Self(low + third.shifted()[0] + (middle + third).raised(), PhantomData)
    }

    #[inline(always)]
    fn reduced(Products([low, sums, high]): Products<R>) -> Self {
        let middle = low + sums + high;
        if const { !Self::FOLDS_BY_SHIFTS } {
            return Self(Self::folded(low, middle, high), PhantomData);
        }
        // `top` is the upper two limbs, with the fourth added to the third. A product leaves its last bit clear.
        let top = high + (low + sums).lowered();
        let [shifted, carries] = top.shifted();
        Self(low + shifted + (middle + top + carries).raised(), PhantomData)
    }

    #[inline(always)]
    fn squared(&self) -> Self {
        let (low, high) = (self.0.times::<0>(self.0), self.0.times::<0x11>(self.0));
        if const { !Self::FOLDS_BY_SHIFTS } {
            return Self(Self::folded(low, R::new([[0; 2]; N]), high), PhantomData);
        }
        // A square has only even powers of z, so no bit falls out.
        let top = high + high.lowered();
        Self(low + top.shifted()[0] + top.raised(), PhantomData)
    }

    #[inline(always)]
    fn times_bits(&self, bits: u8) -> Self {
        if bits == 1 { *self } else { *self + *self }
    }

    #[inline(always)]
    fn permuted(&self, other: &Self, order: Order<N>, swap: Option<u8>) -> Self {
        Self(self.0.permuted(other.0, order, swap), PhantomData)
    }

    #[inline(always)]
    fn or_if(&self, other: &Self, bit: u8) -> Self {
        Self(self.0.or_if(other.0, bit), PhantomData)
    }
}
