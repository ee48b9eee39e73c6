//! Little-endian arrays of 64-bit words, shared by abelia's crates. Not public API.

use core::fmt::Debug;

use crate::count_up;

mod sealed {
    pub trait Sealed {}
    impl<const N: usize> Sealed for [u64; N] {}
}

/// An array of limbs whose length a declaration chooses: `[u64; LEN]`, and nothing else. It is sealed
/// because assembly reads `LEN` limbs through a pointer.
pub trait Limbs:
    sealed::Sealed + Copy + Debug + Send + Sync + 'static + AsRef<[u64]> + AsMut<[u64]>
{
    /// The number of limbs.
    const LEN: usize;
    /// All limbs zero.
    const ZERO: Self;

    /// The limbs. Unlike `AsRef`, this costs a debug build no call.
    fn words(&self) -> &[u64];

    /// The same, to write to.
    fn words_mut(&mut self) -> &mut [u64];
}

impl<const N: usize> Limbs for [u64; N] {
    const LEN: usize = N;
    const ZERO: Self = [0; N];

    #[inline(always)]
    fn words(&self) -> &[u64] {
        self
    }

    #[inline(always)]
    fn words_mut(&mut self) -> &mut [u64] {
        self
    }
}

/// The position of the highest set bit, plus one.
pub const fn bit_length_vartime(mut limbs: &[u64]) -> usize {
    while let [rest @ .., 0] = limbs {
        limbs = rest;
    }
    match limbs {
        [] => 0,
        [.., top] => 64 * limbs.len() - top.leading_zeros() as usize,
    }
}

/// Fills `bytes` with the low bytes of `limbs`, most significant first.
#[inline]
pub const fn write_be_bytes(bytes: &mut [u8], limbs: &[u64]) {
    let mut i = 0;
    while i < bytes.len() {
        bytes[bytes.len() - 1 - i] = (limbs[i / 8] >> (8 * (i % 8))) as u8;
        i += 1;
    }
}

/// The integer with these big-endian bytes, which must fit.
#[inline]
pub fn read_be_bytes<L: Limbs>(bytes: &[u8]) -> L {
    let mut limbs = L::ZERO;
    let (head, words) = bytes.as_rchunks();
    for (i, word) in words.iter().rev().enumerate() {
        limbs.as_mut()[i] = u64::from_be_bytes(*word);
    }
    for &byte in head {
        let top = &mut limbs.as_mut()[words.len()];
        *top = *top << 8 | u64::from(byte);
    }
    limbs
}

/// Fills `digits`, which are zero, with the lowest digits of a big-endian integer in a `radix` up to 128.
/// The time depends on the lengths alone.
#[inline]
pub const fn write_digits(digits: &mut [u8], radix: u32, bytes: &[u8]) {
    // A division's time can depend on its operands. This product gives the same quotient below 256·radix.
    let reciprocal = (1 << 23) / radix + 1;
    count_up!(i < bytes.len() => {
        let mut carry = bytes[i] as u32;
        count_up!(j < digits.len() => {
            let shifted = (digits[j] as u32) << 8 | carry;
            carry = shifted.wrapping_mul(reciprocal) >> 23;
            digits[j] = shifted.wrapping_sub(carry.wrapping_mul(radix)) as u8;
        });
    });
}

/// −1/`odd` modulo 2⁶⁴. Each of Newton's steps doubles the number of right bits.
pub const fn neg_inverse(odd: u64) -> u64 {
    let mut inverse = odd;
    while odd.wrapping_mul(inverse) != 1 {
        inverse = inverse.wrapping_mul(2u64.wrapping_sub(odd.wrapping_mul(inverse)));
    }
    inverse.wrapping_neg()
}
