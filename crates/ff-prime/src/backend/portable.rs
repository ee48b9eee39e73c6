//! The primitives in plain Rust. Other backends use some of them and replace the rest.
#![cfg_attr(target_arch = "x86_64", allow(dead_code))]

use abelia_ff_core::count_up;
use abelia_ff_core::limbs::Limbs;

use super::{Backend, Rows, mask, opaque};
use crate::Modulus;
use crate::additive::{add, from_fn, select};

#[derive(Clone, Copy)]
pub(crate) struct Portable;

impl Rows for Portable {
    const BACKEND: Backend = Backend::Portable;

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
        count_up!(i < t.len() => {
            (t[i], carry) = a[i].carrying_mul(b, carry);
        });
        carry
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn mul_add<L: Limbs>(self, t: &mut [u64], top: Option<u64>, a: &[u64], b: u64) -> u64 {
        let mut carry = 0;
        count_up!(i < t.len() => {
            (t[i], carry) = a[i].carrying_mul_add(b, t[i], carry);
        });
        top.unwrap_or(0).wrapping_add(carry)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn double_and_add_squares<L: Limbs>(self, t: &mut [u64], a: &L) {
        let (mut shifted_out, mut carry) = (0, false);
        count_up!(i < L::LEN => {
            let (low, high) = a.words()[i].carrying_mul(a.words()[i], 0);
            let (even, odd) = (t[2 * i], t[2 * i + 1]);
            (t[2 * i], carry) = low.carrying_add(even << 1 | shifted_out, carry);
            (t[2 * i + 1], carry) = high.carrying_add(odd << 1 | even >> 63, carry);
            shifted_out = odd >> 63;
        });
    }
}

#[inline(always)]
pub(crate) fn add_with_carry(a: u64, b: u64, carry: bool) -> (u64, bool) {
    a.carrying_add(b, carry)
}

#[inline(always)]
pub(crate) fn sub_with_borrow(a: u64, b: u64, borrow: bool) -> (u64, bool) {
    a.borrowing_sub(b, borrow)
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
    let (sum, carry) = add(&t, &from_fn(|i| opaque(addend::<M, NEGATED>(i))), None);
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
