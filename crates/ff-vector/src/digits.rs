//! Numbers in digits of 52 bits, which is what the vector units multiply.

use crate::unit::{FACTOR_BITS, Unit, Vector};

/// The 52 bits of `limbs` from bit `start` on. Those past the last limb are zero.
#[inline(always)]
pub(crate) const fn digit_at(limbs: &[u64], start: usize) -> u64 {
    #[inline(always)]
    const fn limb(limbs: &[u64], index: usize) -> u128 {
        if index < limbs.len() { limbs[index] as u128 } else { 0 }
    }
    let pair = limb(limbs, start / 64 + 1) << 64 | limb(limbs, start / 64);
    (pair >> (start % 64)) as u64 & ((1 << FACTOR_BITS) - 1)
}

/// Adds a·b to two neighbouring columns.
#[inline(always)]
pub(crate) fn add_term<U: Unit>(t: &mut [Vector], column: usize, a: Vector, b: Vector) {
    t[column] = U::add_low(t[column], a, b);
    t[column + 1] = U::add_high(t[column + 1], a, b);
}
