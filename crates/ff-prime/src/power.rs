//! One power by sliding windows. Square roots spend their time here, in a single chain of dependent
//! products, so a run of squarings is one call.

use abelia_ff_core::recode::{Digit, MAX_TABLE, Windows, fill_odd_multiples};
use abelia_ff_core::{Field, Integer};

use crate::additive::reduce_once;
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
