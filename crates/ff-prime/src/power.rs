//! One power by sliding windows. Square roots spend their time here, in a single chain of dependent
//! products, so a run of squarings is one call.

use abelia_ff_core::lanes::raise_each;
use abelia_ff_core::limbs::write_be_bytes;
use abelia_ff_core::recode::{Digit, MAX_TABLE, Windows, fill_odd_multiples};
use abelia_ff_core::{Bytes, Field, Integer};

use crate::additive::reduce_once;
use crate::backend::from_fn;
use crate::product::{has_room_for_powers, mul, square_repeatedly};
use crate::{Fp, Modulus};

/// For a non-negative exponent, on which the time depends.
#[inline(never)]
pub(crate) fn power<M: Modulus>(base: &Fp<M>, exponent: Integer<'_>) -> Fp<M> {
    let mut digits = Windows::best_unsigned(exponent);
    let mut table = [*base; MAX_TABLE];
    fill_odd_multiples(&mut table[..digits.table_len()], Fp::square_in_place, |a, b| *a *= b);
    let entry = |digit: &Digit| &table[digit.value as usize / 2].stored;

    let Some(first) = digits.next() else { return Fp::ONE };
    let (mut power, mut position) = (*entry(&first), first.position);
    loop {
        let digit = digits.next();
        let next = digit.map_or(0, |digit| digit.position);
        square_repeatedly::<M>(&mut power, &(position - next));
        let Some(digit) = digit else { break };
        (power, position) = (mul::<M>(entry(&digit), &power), next);
    }
    Fp::from_stored(if has_room_for_powers::<M>() { reduce_once::<M>(power, false) } else { power })
}

/// Raises each of the `bases` to the power ⌊p/2^`shift`⌋.
pub(crate) fn raise_to_shifted_modulus<M: Modulus, const K: usize>(
    bases: &mut [Fp<M>; K],
    shift: usize,
) {
    #[cfg(target_pointer_width = "32")]
    if const { is_mersenne::<M>() } {
        return bases.iter_mut().for_each(|base| *base = power_of_ones(base, M::BITS - shift));
    }
    let limb = |i: usize| u128::from(*M::WORDS.get(i + shift / 64).unwrap_or(&0));
    let exponent: M::Limbs = from_fn(|i| ((limb(i + 1) << 64 | limb(i)) >> (shift % 64)) as u64);
    let mut bytes = M::Bytes::ZERO;
    write_be_bytes(bytes.as_mut(), exponent.as_ref());
    raise_each(bases, Integer::from_be_bytes(bytes.as_ref()));
}

/// Whether p is 2ⁿ − 1, and long enough to fold.
#[cfg(target_pointer_width = "32")]
pub(crate) const fn is_mersenne<M: Modulus>() -> bool {
    matches!(M::FOLD, Some(1))
}

/// `base` to the power 2^`length` − 1, for a positive length. Each step doubles the run of ones, as in Itoh and
/// Tsujii's inversion. It needs no table and no windows, which on a 32-bit CPU cost as much as its squarings.
#[cfg(target_pointer_width = "32")]
#[inline(never)]
pub(crate) fn power_of_ones<M: Modulus>(base: &Fp<M>, length: usize) -> Fp<M> {
    let mut power = *base;
    for bit in (0..length.ilog2()).rev() {
        let mut shifted = power;
        square_repeatedly::<M>(&mut shifted.stored, &(length >> (bit + 1)));
        power *= shifted;
        if length >> bit & 1 == 1 {
            power = power.square() * base;
        }
    }
    power
}
