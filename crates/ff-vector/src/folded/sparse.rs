//! Wide digits for a p that is −1 modulo 2⁵² and close to 2ⁿ, as that of P-256 is. An element x is held as x·2²⁶⁰. Each digit of
//! Montgomery's quotient is then a digit of the product itself, and the zero digits of p + 1 cost nothing.

use abelia_ff_core::{count_up, unrolled};

use super::Folded;
use super::wide::{Columns, DIGITS};
use crate::LimbField;
use crate::digits::{add_term, digit_at};
use crate::unit::{FACTOR_BITS, Unit, Vector};

/// A digit of a product is below 20·2⁵², so one of such a combination stays below 2⁶³ in size.
pub(super) const MAX_WEIGHT: u64 = 64;

const WIDTH: usize = FACTOR_BITS as usize;
const MASK: u64 = (1 << WIDTH) - 1;

/// With the top 24 bits set, the multiple of p that a carry subtracts is near enough to that of 2ⁿ.
pub(super) const fn serves<F: LimbField>() -> bool {
    let [low, _, _, high] = F::MODULUS else { return false };
    let is_near = (*high << high.leading_zeros()).leading_ones() >= 24;
    F::RADIX_BITS == 256 && F::BITS >= 252 && is_near && *low & MASK == MASK
}

/// The digits of p + 1, of which the first is zero.
const fn successor<F: LimbField>() -> [u64; DIGITS] {
    let (mut digits, mut carry) = ([0; DIGITS], 1);
    count_up!(i < if serves::<F>() { DIGITS } else { 0 } => {
        let digit = digit_at(F::MODULUS, i * WIDTH) + carry;
        (digits[i], carry) = (digit & MASK, digit >> WIDTH);
    });
    digits
}

/// The element whose limbs hold `element`·2²⁶⁰.
pub(super) fn entering<F: LimbField>(element: F) -> F {
    element.times::<16>()
}

impl<F: LimbField, U: Unit, const N: usize> Folded<F, U, N> {
    const SUCCESSOR: [u64; DIGITS] = successor::<F>();

    /// The columns over 2²⁶⁰: ten products of digits for each digit of p + 1 that is not zero.
    #[inline(always)]
    pub(super) fn montgomery(columns: Columns<N>) -> Self {
        // The quotient's terms are summed apart, so that they need not wait for the last terms of the product.
        let (product, mut terms) = (columns.as_flattened(), [[Vector::ZERO; N]; 2]);
        let mut column = product[0];
        unrolled!(i < N => {
            let quotient = U::and(column, U::splat(MASK));
            let mut carry = U::shift::<FACTOR_BITS>(column);
            unrolled!(j < N => {
                if j == 1 && Self::SUCCESSOR[j].is_power_of_two() {
                    // The next digit of the quotient waits for this, and a shift is ready sooner than a product.
                    let (t, up) = (terms.as_flattened_mut(), u64::from(Self::SUCCESSOR[j].ilog2()));
                    carry = U::add(carry, U::and(U::shift_left(column, U::splat(up)), U::splat(MASK)));
                    t[i + 2] = U::add(t[i + 2], U::shift_right(quotient, U::splat(Self::WIDTH - up)));
                } else if Self::SUCCESSOR[j] != 0 {
                    add_term::<U>(terms.as_flattened_mut(), i + j, quotient, U::splat(Self::SUCCESSOR[j]));
                }
            });
            column = U::add(U::opaque(U::add(product[i + 1], terms.as_flattened()[i + 1])), carry);
        });
        Self::from_digits(
            #[inline(always)]
            |i| if i == 0 { column } else { U::add(columns[1][i], terms[1][i]) },
        )
    }

    /// The digits of the elements themselves.
    pub(super) fn leaving(&self) -> Self {
        U::kernel(
            #[inline(always)]
            || Self::montgomery([self.0, [Vector::ZERO; N]]),
        )
    }

    /// Adds (`lifted` − [`LIFT`](Self::LIFT))·(2ⁿ − p), where 2ⁿ − p is 1, plus what the top digit of p + 1 lacks, less its other digits.
    #[inline(always)]
    pub(super) fn add_sparse_offset(x: &mut [Vector; N], lifted: Vector) {
        let lack = (1 << (Self::WIDTH - Self::SPARE)) - Self::SUCCESSOR[N - 1];
        x[N - 1] = Self::plus_multiple(x[N - 1], lifted, lack);
        x[0] = U::add(x[0], U::sub(lifted, U::splat(Self::LIFT)));
        unrolled!(j < N => {
            if j + 1 < N && Self::SUCCESSOR[j] != 0 {
                let digit = U::splat(Self::SUCCESSOR[j]);
                let excess = u128::from(Self::LIFT) * u128::from(Self::SUCCESSOR[j]);
                let (low, high) = (excess as u64 & MASK, (excess >> WIDTH) as u64);
                x[j] = U::sub(x[j], U::add_low(U::splat(low.wrapping_neg()), lifted, digit));
                x[j + 1] = U::sub(x[j + 1], U::add_high(U::splat(high.wrapping_neg()), lifted, digit));
            }
        });
    }
}
