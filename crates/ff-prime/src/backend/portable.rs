//! The primitives in plain Rust. Other backends use some of them and replace the rest.
#![cfg_attr(target_arch = "x86_64", allow(dead_code))]

use abelia_ff_core::limbs::Limbs;

use super::{Backend, Rows, mask, native, opaque};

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

    #[inline(always)]
    fn mul<L: Limbs>(self, t: &mut [u64], a: &[u64], b: u64) -> u64 {
        let mut carry = 0;
        for i in 0..t.len() {
            (t[i], carry) = a[i].carrying_mul(b, carry);
        }
        carry
    }

    #[inline(always)]
    fn mul_add<L: Limbs>(self, t: &mut [u64], top: u64, a: &[u64], b: u64) -> u64 {
        let mut carry = 0;
        for i in 0..t.len() {
            (t[i], carry) = a[i].carrying_mul_add(b, t[i], carry);
        }
        top.wrapping_add(carry)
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

/// t + k mod Bᴺ if that sum carries or `force` is set, and otherwise t.
#[inline(always)]
pub(crate) fn add_if_carry<L: Limbs>(mut t: L, k: &L, force: Option<bool>) -> L {
    let (mut sum, mut carry) = (L::ZERO, false);
    for i in 0..L::LEN {
        (sum.as_mut()[i], carry) =
            native::add_with_carry(t.as_ref()[i], opaque(k.as_ref()[i]), carry);
    }
    let keep_sum = mask(carry | force.unwrap_or(false));
    for i in 0..L::LEN {
        t.as_mut()[i] ^= (t.as_ref()[i] ^ sum.as_ref()[i]) & keep_sum;
    }
    t
}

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
