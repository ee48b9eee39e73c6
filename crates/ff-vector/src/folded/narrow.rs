//! Three digits of w = ⌈n/3⌉ ≤ 43 bits. A sum of several is still a factor of 52 bits, so a factor is folded before its
//! product, and all carries go at once. A reduced digit is below 2^(w + 1), that of a product below 2⁶², and none
//! is ever negative.

use abelia_ff_core::abreast::{Combination, MAX_TERMS};
use abelia_ff_core::{count_up, unrolled};

use super::Folded;
use crate::LimbField;
use crate::unit::{FACTOR_BITS, LANES, Unit, Vector};

pub(super) const DIGITS: usize = 3;

/// The most that 2^(3w) may be modulo p. Its product with a digit of w + 5 bits must still be a factor.
const MAX_FOLD: u64 = 16;
/// This takes a reduced digit to w + 5 bits.
pub(super) const MAX_FACTOR: u64 = 16;
/// With its bias, a digit of such a combination stays below 2⁶⁴.
pub(super) const MAX_WEIGHT: u64 = 1 << 18;

pub(super) const fn serves(bits: usize, c: u64) -> bool {
    matches!(bits, 96..=128) && c <= MAX_FOLD >> (bits.next_multiple_of(DIGITS) - bits)
}

/// The low and the high halves of the products in each column.
pub(super) type Columns<const N: usize> = [[Vector; N]; 2];

#[inline(always)]
fn add_term<U: Unit, const N: usize>([low, high]: &mut Columns<N>, k: usize, a: Vector, b: Vector) {
    (low[k], high[k]) = (U::add_low(low[k], a, b), U::add_high(high[k], a, b));
}

impl<F: LimbField, U: Unit, const N: usize> Folded<F, U, N> {
    /// What a digit is at most after a carry, whatever it was before.
    const MAX_CARRIED: u128 = Self::MASK as u128 + ((Self::FOLD as u128) << (64 - Self::WIDTH));
    /// The high half of a product starts at bit 52, so it counts this many times in the next digit: 2^(52 − w).
    const UP: u64 = 1 << (FACTOR_BITS as u64 - Self::WIDTH);

    /// The factor k of a term in this `column`, times the fold if the column is N or above and so wraps around.
    #[inline(always)]
    fn weight_in(column: usize, k: u64) -> u64 {
        if column < N { k } else { k * Self::FOLD }
    }

    /// `digit` times that.
    #[inline(always)]
    fn factor_in(column: usize, k: u64, digit: Vector) -> Vector {
        Self::times(digit, Self::weight_in(column, k))
    }

    /// The same where the result is a factor, and so one product can replace several shifts.
    #[inline(always)]
    fn short_factor_in(column: usize, k: u64, digit: Vector) -> Vector {
        match Self::weight_in(column, k) {
            weight if weight.is_power_of_two() => Self::times(digit, weight),
            weight => U::add_low(Vector::ZERO, digit, U::splat(weight)),
        }
    }

    /// Each digit keeps its low w bits, and takes the rest of the digit below. That of the top digit wraps around.
    #[inline(always)]
    pub(super) fn carried_at_once(self) -> Self {
        Self::from_digits(
            #[inline(always)]
            |i| {
                let below = (i + N - 1) % N;
                let carry = U::shift_right(self.0[below], U::splat(Self::WIDTH));
                U::add(
                    U::and(self.0[i], U::splat(Self::MASK)),
                    Self::factor_in(below + 1, 1, carry),
                )
            },
        )
    }

    /// The digits of a product, not carried: each sum of low halves, plus the high halves of the column below.
    #[inline(always)]
    pub(super) fn from_columns([low, high]: Columns<N>) -> Self {
        Self::from_digits(
            #[inline(always)]
            |i| {
                let below = (i + N - 1) % N;
                U::add(low[i], Self::factor_in(below + 1, Self::UP, high[below]))
            },
        )
    }

    /// [`Abreast::sum_of_products`](abelia_ff_core::abreast::Abreast::sum_of_products).
    #[inline(always)]
    pub(super) fn narrow_sum(terms: &[(u64, [&Self; 2])]) -> Self {
        let ([low, high], mut total) = (Self::narrow_columns(terms), 0);
        unrolled!(term < 5 => { total += terms.get(term).map_or(0, |term| term.0) });
        // If the high halves fit 52 bits in their places, one instruction moves and adds each.
        let most = u128::from(total * N as u64 * Self::FOLD) * Self::MAX_CARRIED.pow(2);
        if most >> Self::WIDTH >> FACTOR_BITS != 0 {
            return Self::from_columns([low, high]);
        }
        Self::from_digits(
            #[inline(always)]
            |i| {
                let below = (i + N - 1) % N;
                U::add_low(low[i], high[below], U::splat(Self::weight_in(below + 1, Self::UP)))
            },
        )
    }

    /// 18 products of digits for each term.
    #[inline(always)]
    pub(super) fn narrow_columns(terms: &[(u64, [&Self; 2])]) -> Columns<N> {
        let mut columns = [[Vector::ZERO; N]; 2];
        unrolled!(term < 5 => {
            if let Some(&(k, [a, b])) = terms.get(term) {
                unrolled!(i < N => {
                    unrolled!(j < N => {
                        add_term::<U, N>(&mut columns, (i + j) % N, a.0[i], Self::short_factor_in(i + j, k, b.0[j]));
                    });
                });
            }
        });
        columns
    }

    /// 12 products of digits.
    #[inline(always)]
    pub(super) fn narrow_square(&self) -> Self {
        let mut columns = [[Vector::ZERO; N]; 2];
        unrolled!(i < N => {
            unrolled!(j < N => {
                if i <= j {
                    let a = if i < j { U::add(self.0[i], self.0[i]) } else { self.0[i] };
                    add_term::<U, N>(&mut columns, (i + j) % N, a, Self::factor_in(i + j, 1, self.0[j]));
                }
            });
        });
        Self::from_columns(columns)
    }

    /// Whether each term of this map, from reduced digits, fits the low half of a product.
    #[inline(always)]
    pub(super) fn takes_products(map: &Combination) -> bool {
        Self::IS_NARROW && (Self::MAX_CARRIED * u128::from(map.largest)) >> FACTOR_BITS == 0
    }

    /// The image of reduced digits under such a map. A term takes two instructions, where shifts take up to nine.
    #[inline(always)]
    pub(super) fn combined_by_products(&self, map: &Combination) -> Self {
        let sum = Self::from_digits(
            #[inline(always)]
            |i| {
                let mut sums = [Self::bias(i, map.weight), Vector::ZERO];
                unrolled!(sign < 2 => {
                    let terms = &map.by_sign[sign];
                    unrolled!(term < MAX_TERMS => {
                        if term < terms.length {
                            let lanes = Self::moved(self.0[i], terms.orders[term]);
                            sums[sign] = U::add_low(sums[sign], lanes, Self::constant(&terms.factors[term]));
                        }
                    });
                });
                U::sub(sums[0], sums[1])
            },
        );
        sum.carried_at_once()
    }

    /// Whether the carry of a product's digit, times any of these weights and folded, stays below 2^(w − 2).
    #[inline(always)]
    pub(super) fn takes_weights([a, b, c, d]: [i64; 4]) -> bool {
        let most = a.unsigned_abs() | b.unsigned_abs() | c.unsigned_abs() | d.unsigned_abs();
        let carry = u128::from(most) * u128::from(Self::FOLD) * ((1 << (62 - Self::WIDTH)) + 1);
        Self::IS_NARROW && carry >> (Self::WIDTH - 2) == 0
    }

    /// A product times such weights, in digits of either sign below 2^(w + 1). A weight is moved up by 52 − w bits, so that
    /// the halves of its product with a digit are the new digit and its carry.
    #[inline(always)]
    pub(super) fn weighted_and_carried(&self, weights: [i64; 4]) -> Self {
        let [mut sizes, mut raised, mut signs] = [[0; LANES]; 3];
        count_up!(lane < LANES => {
            let weight = weights[lane % 4];
            (sizes[lane], signs[lane]) = (weight.unsigned_abs(), (weight >> 63).cast_unsigned());
            raised[lane] = sizes[lane] * Self::UP;
        });
        let (sizes, raised, signs) =
            (Self::constant(&sizes), Self::constant(&raised), Self::constant(&signs));
        let low = Self::from_digits(
            #[inline(always)]
            |i| U::and(self.0[i], U::splat(Self::MASK)),
        );
        Self::from_digits(
            #[inline(always)]
            |i| {
                let below = (i + N - 1) % N;
                // The low w bits of this digit's product.
                let own = U::add_low(Vector::ZERO, low.0[i], raised);
                let own = U::shift_right(own, U::splat(Self::UP.ilog2().into()));
                // The rest of the product of the low w bits of the digit below.
                let carry = U::add_high(Vector::ZERO, low.0[below], raised);
                let own = U::add(own, Self::factor_in(below + 1, 1, carry));
                // The product of what that digit had above its w bits.
                let excess = U::shift_right(self.0[below], U::splat(Self::WIDTH));
                let folded = Self::factor_in(below + 1, 1, sizes);
                let size = U::add(own, U::add_low(Vector::ZERO, excess, folded));
                U::select(size, U::sub(Vector::ZERO, size), signs)
            },
        )
    }
}
