//! The constants of one p, which the compiler derives.

use abelia_ff_core::count_up;
use abelia_ff_core::limbs::{bit_length_vartime, neg_inverse};

use super::ring::{ESTIMATE_BITS, Ring};
use super::{DIGIT_BITS, DIGIT_MASK, Digits};
use crate::digits::digit_at;
use crate::unit::{LANES, Vector};

impl<const N: usize> Ring<N> {
    /// For elements that limbs keep times R = 2^`radix_bits`.
    pub const fn new(words: &[u64], radix_bits: usize) -> Self {
        let (bits, top) = (bit_length_vartime(words), DIGIT_BITS * (N - 1));
        let (mut p, mut half, mut multiples) = ([0; N], [0; N], [Vector::ZERO; N]);
        count_up!(j < N => {
            p[j] = digit_at(words, DIGIT_BITS * j);
            half[j] = digit_at(words, DIGIT_BITS * j + 1);
            let mut lanes = [0; LANES];
            count_up!(lane < LANES => {
                let quotient = if lane < LANES / 2 { lane as i64 } else { lane as i64 - LANES as i64 };
                lanes[lane] = (quotient * p[j] as i64) as u64;
            });
            multiples[j] = Vector::new(lanes);
        });
        let unit = bits - ESTIMATE_BITS;
        Self {
            p,
            neg_inverse: neg_inverse(words[0]),
            up: top.saturating_sub(unit) as u64,
            down: unit.saturating_sub(top) as u64,
            reciprocal: (1 << (2 * ESTIMATE_BITS)) / digit_at(words, unit),
            multiples,
            half,
            room: 1 << (DIGIT_BITS * N - bits - 3),
            one: power_of_two(&p, bits, DIGIT_BITS * N),
            entering: power_of_two(&p, bits, 2 * DIGIT_BITS * N - radix_bits),
            leaving: power_of_two(&p, bits, radix_bits),
        }
    }
}

/// 2^`exponent` mod p in every lane, by doubling from the highest power below p, which has so many `bits`.
const fn power_of_two<const N: usize>(p: &[u64; N], bits: usize, exponent: usize) -> Digits<N> {
    let (start, mut power) = (if exponent < bits { exponent } else { bits - 1 }, [0; N]);
    power[start / DIGIT_BITS] = 1 << (start % DIGIT_BITS);
    count_up!(doubling < exponent - start => {
        let (mut reduced, mut carry, mut borrow) = ([0; N], 0, 0);
        count_up!(j < N => {
            carry = (carry >> DIGIT_BITS) + 2 * power[j];
            power[j] = carry & DIGIT_MASK;
            borrow = (borrow >> DIGIT_BITS) + power[j] as i64 - p[j] as i64;
            reduced[j] = borrow as u64 & DIGIT_MASK;
        });
        if borrow >= 0 {
            power = reduced;
        }
    });
    let mut digits = [Vector::ZERO; N];
    count_up!(j < N => {
        digits[j] = Vector::new([power[j]; LANES]);
    });
    digits
}
