//! Little-endian arrays of 64-bit words, shared by abelia's crates. Not public API.

use core::fmt::Debug;

/// An array of limbs whose length a declaration chooses.
pub trait Limbs: Copy + Debug + Send + Sync + 'static + AsRef<[u64]> + AsMut<[u64]> {
    /// The number of limbs.
    const LEN: usize;
    /// All limbs zero.
    const ZERO: Self;
}

impl<const N: usize> Limbs for [u64; N] {
    const LEN: usize = N;
    const ZERO: Self = [0; N];
}

/// The longest numeral of a declaration, in limbs.
const NUMERAL_LIMBS: usize = 128;

/// An integer as a declaration spells it: decimal or `0x` hex, with an optional minus. White space
/// and `_` may stand between digits. A malformed one panics, which in a constant fails the build.
#[derive(Clone, Copy, Debug)]
pub struct Numeral<'a> {
    negative: bool,
    radix: u32,
    digits: &'a [u8],
}

impl<'a> Numeral<'a> {
    /// Reads the sign and the radix.
    pub const fn new(text: &'a str) -> Self {
        let (negative, unsigned) = match text.trim_ascii().as_bytes() {
            [b'-', rest @ ..] => (true, rest),
            rest => (false, rest),
        };
        let (radix, digits) = match unsigned {
            [b'0', b'x' | b'X', rest @ ..] => (16, rest),
            rest => (10, rest),
        };
        assert!(!digits.is_empty(), "a number needs at least one digit");
        Self { negative, radix, digits }
    }

    /// Whether it starts with a minus.
    pub const fn is_negative(&self) -> bool {
        self.negative
    }

    /// The absolute value.
    pub const fn to_limbs<const N: usize>(&self) -> [u64; N] {
        let (mut limbs, mut used, mut rest) = ([0; N], 0, self.digits);
        while !rest.is_empty() {
            // Fifteen digits at a time, because the compiler's interpreter is slow.
            let (mut carry, mut scale) = (0, 1);
            while scale < 1 << 57
                && let [byte, tail @ ..] = rest
            {
                rest = tail;
                if let Some(digit) = (*byte as char).to_digit(self.radix) {
                    carry = carry * self.radix as u64 + digit as u64;
                    scale *= self.radix as u64;
                } else {
                    assert!(
                        *byte == b'_' || byte.is_ascii_whitespace(),
                        "a number has a bad digit"
                    );
                }
            }
            let mut i = 0;
            while i < used {
                let wide = limbs[i] as u128 * scale as u128 + carry as u128;
                (limbs[i], carry) = (wide as u64, (wide >> 64) as u64);
                i += 1;
            }
            if carry != 0 {
                assert!(used < N, "a number is too large for its place");
                limbs[used] = carry;
                used += 1;
            }
        }
        limbs
    }

    /// The length of the absolute value in bits.
    pub const fn bits(&self) -> usize {
        bit_length_vartime(&self.to_limbs::<NUMERAL_LIMBS>())
    }

    /// The low `N` bytes of the absolute value.
    pub const fn to_be_bytes<const N: usize>(&self) -> [u8; N] {
        let mut bytes = [0; N];
        write_be_bytes(&mut bytes, &self.to_limbs::<NUMERAL_LIMBS>());
        bytes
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
    for (i, &byte) in bytes.iter().rev().enumerate() {
        limbs.as_mut()[i / 8] |= u64::from(byte) << (8 * (i % 8));
    }
    limbs
}
