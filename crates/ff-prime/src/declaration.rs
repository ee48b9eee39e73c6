//! What the compiler derives from a declaration. Not public API.
//!
//! Its interpreter is slow, so nothing here costs more than one long division.

pub use abelia_ff_core::Integer;
pub use abelia_ff_core::checked;
use abelia_ff_core::constant::Coordinate;
pub use abelia_ff_core::declaration::Numeral;
use abelia_ff_core::limbs::{bit_length_vartime, write_be_bytes};

use crate::{Fp, Modulus};

/// The length of the longest modulus.
pub const MAX_BITS: usize = 2048;

/// The length in bits of a modulus, which must be well formed.
pub const fn modulus_bits(text: &str) -> usize {
    let numeral = Numeral::new(text);
    let bits = numeral.bits();
    assert!(!numeral.is_negative() && bits >= 2, "a modulus must be at least 3");
    assert!(bits <= MAX_BITS, "a modulus must have at most 2048 bits");
    bits
}

/// Fails the build of a field whose modulus is even, or whose generator would spoil its square roots.
pub const fn check_field<M: Modulus>() {
    assert!(M::WORDS[0] & 1 == 1, "a modulus must be odd");
    if let Some(generator) = M::GENERATOR {
        assert!(
            jacobi_symbol(generator, M::WORDS) == -1,
            "`generator` must generate the multiplicative group, but it is a square modulo p"
        );
    }
}

/// p as a slice. Being generic, this is evaluated only for a field that is used.
pub const fn as_words<M: Modulus<Limbs = [u64; N]>, const N: usize>() -> &'static [u64] {
    const { &M::MODULUS }
}

/// p as an exponent.
pub const fn as_integer<M: Modulus<Bytes = [u8; N]>, const N: usize>() -> Integer<'static> {
    Integer::from_be_bytes(
        const {
            &{
                let mut bytes = [0; N];
                write_be_bytes(&mut bytes, M::WORDS);
                bytes
            }
        },
    )
}

/// R^`exponent` mod p.
pub const fn power_of_r<M: Modulus<Limbs = [u64; N]>, const N: usize>(exponent: usize) -> [u64; N] {
    let mut power = [0; N];
    power[0] = 1;
    if exponent == 0 { power } else { times_r(power_of_r::<M, N>(exponent - 1), &M::MODULUS) }
}

/// x − q·y mod Bᴺ, and what that borrows from the next limb.
const fn sub_multiple<const N: usize>(mut x: [u64; N], y: &[u64; N], q: u64) -> ([u64; N], u64) {
    let (mut i, mut borrow) = (0, 0);
    while i < N {
        let term = y[i] as u128 * q as u128 + borrow as u128;
        let (limb, borrowed) = x[i].overflowing_sub(term as u64);
        (x[i], borrow) = (limb, (term >> 64) as u64 + borrowed as u64);
        i += 1;
    }
    (x, borrow)
}

/// x·R mod p for x < p, by schoolbook division.
pub(crate) const fn times_r<const N: usize>(mut x: [u64; N], p: &[u64; N]) -> [u64; N] {
    /// The top two limbs, after a shift to the left.
    const fn head(limbs: &[u64], shift: u32) -> u128 {
        let (high, middle, low) = match *limbs {
            [.., low, middle, high] => (high, middle, low),
            [middle, high] => (high, middle, 0),
            _ => (limbs[0], 0, 0),
        };
        ((high as u128) << 64 | middle as u128) << shift | (low as u128) << shift >> 64
    }

    if fold_constant(p).is_some() {
        return x;
    }
    let shift = p[N - 1].leading_zeros();
    let divisor = (head(p, shift) >> 64) + 1;
    let mut round = 0;
    while round < N {
        // The estimate of x·B/p is never too large, and is short by at most 3.
        let mut quotient = (head(&x, shift) / divisor) as u64;
        let (mut top, mut shifted) = (x[N - 1], [0; N]);
        shifted.split_at_mut(1).1.copy_from_slice(x.split_at(N - 1).0);
        x = shifted;
        loop {
            let (rest, borrow) = sub_multiple(x, p, quotient);
            if borrow > top {
                break;
            }
            (x, top, quotient) = (rest, top - borrow, 1);
        }
        round += 1;
    }
    x
}

/// c, if p = 2ⁿ − c meets the bounds that `product::fold` needs. With s spare bits these are
/// (c + 1)·2ˢ < B and (c + 2)²·2ˢ ≤ 2ⁿ.
pub(crate) const fn fold_constant(p: &[u64]) -> Option<u64> {
    let bits = bit_length_vartime(p);
    let spare = 64 * p.len() - bits;
    let (mut c, mut i) = (0, 0);
    while i < p.len() {
        let missing = !p[i] & if i + 1 == p.len() { u64::MAX >> spare } else { u64::MAX };
        if i == 0 {
            c = missing as u128 + 1;
        } else if missing != 0 {
            return None;
        }
        i += 1;
    }
    let fits_limb = (c + 2) << spare < 1 << 64;
    if fits_limb && (bits >= 128 || ((c + 2) * (c + 2)) << spare <= 1 << bits) {
        Some(c as u64)
    } else {
        None
    }
}

/// Word `index` of p + 1, for a p whose lowest word is all ones and whose next is not.
#[inline(always)]
pub(crate) const fn sparse_word(p: &[u64], index: usize) -> u64 {
    p[index].wrapping_add((index == 1) as u64)
}

/// Whether the lowest word of p + 1 is zero, and of any two neighbours one is.
pub(crate) const fn is_sparse(p: &[u64]) -> bool {
    let mut i = 2;
    while i < p.len() && (sparse_word(p, i - 1) == 0 || sparse_word(p, i) == 0) {
        i += 1;
    }
    i == p.len() && p[0] == u64::MAX && p[1] != u64::MAX && fold_constant(p).is_none()
}

/// The least n > 1 with Jacobi symbol (n/p) ≠ 1, which for a prime is the least non-residue.
pub(crate) const fn least_non_residue(p: &[u64]) -> u64 {
    // Under the GRH a prime has one below 2·ln²p (Bach), so only a composite p gets that far.
    let bits = bit_length_vartime(p) as u64;
    let mut n = 2;
    if matches!(p[0] % 8, 1 | 7) {
        n = 3;
        while n < bits * bits && jacobi_symbol(n, p) == 1 {
            n += 2;
        }
    }
    n
}

/// The Jacobi symbol (n/p), by quadratic reciprocity.
const fn jacobi_symbol(mut n: u64, mut p: &[u64]) -> i8 {
    if n == 0 {
        return 0;
    }
    let two_is_negative = n.trailing_zeros() % 2 == 1 && matches!(p[0] % 8, 3 | 5);
    n >>= n.trailing_zeros();
    let (mut positive, mut a) = ((n & p[0] & 2 == 0) ^ two_is_negative, 0);
    while let [rest @ .., limb] = p {
        (a, p) = ((((a as u128) << 64 | *limb as u128) % n as u128) as u64, rest);
    }
    while a != 0 {
        let twos = a.trailing_zeros();
        a >>= twos;
        positive ^= (twos % 2 == 1 && matches!(n % 8, 3 | 5)) ^ (a & n & 2 != 0);
        (a, n) = (n % a, a);
    }
    match (n, positive) {
        (1, true) => 1,
        (1, false) => -1,
        _ => 0,
    }
}

impl<M: Modulus<Limbs = [u64; N]>, const N: usize> Fp<M> {
    /// A constant from its decimal or `0x` hex spelling, with an optional minus.
    ///
    /// # Panics
    ///
    /// If the text is malformed or its absolute value is not below p. In a `const` item, that
    /// fails the build. The time depends on the text, so it is not for secrets.
    pub const fn from_literal_str(text: &str) -> Self {
        Self::from_stored(times_r(Self::parse(text), &M::MODULUS))
    }

    /// The same as a coordinate, which is small if it is within 127 of zero modulo p.
    #[doc(hidden)]
    pub const fn coordinate(text: &str) -> Coordinate<Self> {
        let value = Self::parse(text);
        let negative = sub_multiple(M::MODULUS, &value, 1).0;
        let is_small = bit_length_vartime(&value) <= 7;
        if bit_length_vartime(&negative) <= 7 && !(is_small && value[0] < negative[0]) {
            Coordinate::Small(-(negative[0] as i8))
        } else if is_small {
            Coordinate::Small(value[0] as i8)
        } else {
            Coordinate::Large(Self::from_stored(times_r(value, &M::MODULUS)))
        }
    }

    const fn parse(text: &str) -> [u64; N] {
        let numeral = Numeral::new(text);
        let magnitude = numeral.to_limbs();
        let below_modulus = sub_multiple(magnitude, &M::MODULUS, 1).1 != 0;
        assert!(below_modulus, "a constant must be smaller than its field's modulus");
        if numeral.is_negative() && bit_length_vartime(&magnitude) != 0 {
            sub_multiple(M::MODULUS, &magnitude, 1).0
        } else {
            magnitude
        }
    }
}
