//! The primitives in plain Rust. Other backends use some of them and replace the rest.
#![cfg_attr(feature = "asm", allow(dead_code, unused_imports))]

use abelia_ff_core::limbs::Limbs;

#[cfg(target_pointer_width = "32")]
pub(crate) use super::halves::{add_with_carry, mul_limb, sub_with_borrow};
use super::{Rows, each_limb, from_fn, mask, native, unknown};
use crate::Modulus;

/// Rows that are a loop over the target's [`mul_limb`].
#[derive(Clone, Copy)]
pub(crate) struct Portable;

/// The best rows that need no test of the CPU.
pub(crate) use Portable as Baseline;

impl Rows for Portable {
    #[inline(always)]
    fn detect() -> Option<Self> {
        Some(Self)
    }

    #[inline(always)]
    fn detected() -> Option<Self> {
        Some(Self)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn mul<L: Limbs>(self, t: &mut [u64], a: &[u64], b: u64) -> u64 {
        let mut carry = 0;
        each_limb!(i < t.len() => {
            (t[i], carry) = native::mul_limb(a[i], b, 0, carry);
        });
        carry
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn mul_add<L: Limbs>(self, t: &mut [u64], top: Option<u64>, a: &[u64], b: u64) -> u64 {
        let mut carry = 0;
        each_limb!(i < t.len() => {
            (t[i], carry) = native::mul_limb(a[i], b, t[i], carry);
        });
        top.unwrap_or(0).wrapping_add(carry)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn double_and_add_squares<L: Limbs>(self, t: &mut [u64], a: &L) {
        let (mut shifted_out, mut carry) = (0, false);
        each_limb!(i < L::LEN => {
            let (low, high) = mul_limb(a.words()[i], a.words()[i], 0, 0);
            let (even, odd) = (t[2 * i], t[2 * i + 1]);
            (t[2 * i], carry) = add_with_carry(low, even << 1 | shifted_out, carry);
            (t[2 * i + 1], carry) = add_with_carry(high, odd << 1 | even >> 63, carry);
            shifted_out = odd >> 63;
        });
    }
}

/// The low and high limbs of a·b + t + `carry`.
#[cfg(not(target_pointer_width = "32"))]
#[inline(always)]
pub(crate) fn mul_limb(a: u64, b: u64, t: u64, carry: u64) -> (u64, u64) {
    a.carrying_mul_add(b, t, carry)
}

#[cfg(not(target_pointer_width = "32"))]
#[inline(always)]
pub(crate) fn add_with_carry(a: u64, b: u64, carry: bool) -> (u64, bool) {
    a.carrying_add(b, carry)
}

#[cfg(not(target_pointer_width = "32"))]
#[inline(always)]
pub(crate) fn sub_with_borrow(a: u64, b: u64, borrow: bool) -> (u64, bool) {
    a.borrowing_sub(b, borrow)
}

/// a + b + `carry`, and the carry out. Assembly cannot see that a carry is always false, so that is `None`.
#[inline(always)]
pub(crate) fn add<L: Limbs>(a: &L, b: &L, carry: Option<bool>) -> (L, bool) {
    let (mut sum, mut carry) = (L::ZERO, matches!(carry, Some(true)));
    each_limb!(i < L::LEN => {
        (sum.words_mut()[i], carry) = native::add_with_carry(a.words()[i], b.words()[i], carry);
    });
    (sum, carry)
}

/// a − b − `borrow`, and the borrow out.
#[inline(always)]
pub(crate) fn sub<L: Limbs>(a: &L, b: &L, borrow: Option<bool>) -> (L, bool) {
    let (mut difference, mut borrow) = (L::ZERO, matches!(borrow, Some(true)));
    each_limb!(i < L::LEN => {
        (difference.words_mut()[i], borrow) =
            native::sub_with_borrow(a.words()[i], b.words()[i], borrow);
    });
    (difference, borrow)
}

/// `b` where `mask` is all ones, and `a` where it is zero.
#[inline(always)]
pub(crate) fn select<L: Limbs>(a: &L, b: &L, mask: u64) -> L {
    from_fn(|i| a.words()[i] ^ (a.words()[i] ^ b.words()[i]) & mask)
}

/// The limbs of p, as operands.
#[inline(always)]
pub(crate) fn modulus<M: Modulus>() -> &'static [u64] {
    M::WORDS
}

/// Limb `index` of p, or of Bᴺ − p if `NEGATED`.
#[inline(always)]
pub(super) const fn addend<M: Modulus, const NEGATED: bool>(index: usize) -> u64 {
    let limb = if index < M::WORDS.len() { M::WORDS[index] } else { 0 };
    // p is odd, so negating it carries nothing out of the first limb.
    if NEGATED { !limb | (index == 0) as u64 } else { limb }
}

/// t + [`addend`] mod Bᴺ if that sum carries or `force` is set, and otherwise t.
#[inline(always)]
pub(crate) fn add_if_carry<M: Modulus, const NEGATED: bool>(
    t: M::Limbs,
    force: Option<bool>,
) -> M::Limbs {
    let (sum, carry) = add(&t, &from_fn(|i| unknown(addend::<M, NEGATED>(i))), None);
    select(&t, &sum, mask(carry | force.unwrap_or(false)))
}

/// A hint that `value` is too long for the registers, so that it is stored now and loaded at its next
/// use. Otherwise LLVM holds on to its limbs, and spills them.
#[inline(always)]
pub(crate) fn keep_in_memory<T>(_value: &mut T) {}

/// One step of the binary GCD on words (a, b), b odd. If a is odd, the two are swapped so that
/// a ≥ b, and b is taken from a. Then a is halved. `factors` undergo the same, except that the second
/// is doubled in place of the halving.
#[inline(always)]
pub(crate) fn gcd_step([a, b]: &mut [u64; 2], [f, g]: &mut [u64; 2]) {
    let odd = mask(*a & 1 == 1);
    let (difference, borrow) = a.overflowing_sub(*b & odd);
    let swap = mask(borrow);
    *b = b.wrapping_add(difference & swap);
    *a = (difference ^ swap).wrapping_sub(swap) >> 1;
    let difference = f.wrapping_sub(*g & odd);
    *g = g.wrapping_add(difference & swap) << 1;
    *f = (difference ^ swap).wrapping_sub(swap);
}
