//! Five digits of 52 bits. A factor has no bit to spare, so a product is folded afterwards, and carries go in turn.
//! A reduced element is below 2^(n + 2). A loose digit is signed, and that of a product is below 12·2⁵².

use abelia_ff_core::unrolled;

use super::Folded;
use crate::LimbField;
use crate::digits::add_term;
use crate::unit::{FACTOR_BITS, Unit, Vector};

pub(super) const DIGITS: usize = 5;

/// A digit of such a combination of products stays below 2⁶³ in size.
pub(super) const MAX_WEIGHT: u64 = 128;

/// The top digit needs two bits to spare, and the multiple of c that a carry takes must fit a lane.
pub(super) const fn serves(bits: usize, c: u64) -> bool {
    matches!(bits, 224..=258) && c < 1 << (40 - (DIGITS * FACTOR_BITS as usize - bits))
}

pub(super) type Columns<const N: usize> = [[Vector; N]; 2];

impl<F: LimbField, U: Unit, const N: usize> Folded<F, U, N> {
    /// Added to the multiple of 2ⁿ in a loose top digit, this leaves it positive, as a factor must be.
    pub(super) const LIFT: u64 = 1 << (11 + Self::SPARE % 52);

    /// `digit` + (`lifted` − [`LIFT`](Self::LIFT))·`factor`, where `lifted`·`factor` is below 2⁵².
    #[inline(always)]
    pub(super) fn plus_multiple(digit: Vector, lifted: Vector, factor: u64) -> Vector {
        U::add_low(U::sub(digit, U::splat(Self::LIFT * factor)), lifted, U::splat(factor))
    }

    /// Subtracts a multiple of p that leaves one or two times 2ⁿ in the top digit, which no carry can make negative.
    #[inline(always)]
    pub(super) fn carried_in_turn(mut self) -> Self {
        let (x, top_bits) = (&mut self.0, Self::WIDTH - Self::SPARE);
        let multiple =
            U::add(U::shift_signed(x[N - 1], U::splat(top_bits)), U::splat(Self::LIFT - 1));
        x[N - 1] = U::or(U::and(x[N - 1], U::splat((1 << top_bits) - 1)), U::splat(1 << top_bits));
        if Self::IS_SPARSE {
            Self::add_sparse_offset(x, multiple);
        } else {
            x[0] = Self::plus_multiple(x[0], multiple, Self::FOLD >> Self::SPARE);
        }
        unrolled!(i < N => {
            if i + 1 < N {
                x[i + 1] = U::add(x[i + 1], U::shift::<FACTOR_BITS>(x[i]));
                x[i] = U::and(x[i], U::splat(Self::MASK));
            }
        });
        self
    }

    /// 16 products of digits.
    #[inline(always)]
    fn from_long_columns([mut low, high]: Columns<N>) -> Self {
        if Self::IS_SPARSE {
            return Self::montgomery([low, high]);
        }
        let fold = U::splat(Self::FOLD);
        // The last column is one digit. The high half of its fold is above the top once more.
        let again = U::add_high(Vector::ZERO, high[N - 1], fold);
        low[N - 1] = U::add_low(low[N - 1], high[N - 1], fold);
        unrolled!(i < N => {
            if i + 1 < N {
                let (digit, carry) = (U::and(high[i], U::splat(Self::MASK)), U::shift::<FACTOR_BITS>(high[i]));
                low[i] = U::add_low(low[i], digit, fold);
                low[i + 1] = U::add(low[i + 1], U::add_high(U::mul_low(carry, fold), digit, fold));
            }
        });
        (low[0], low[1]) = (U::add_low(low[0], again, fold), U::add_high(low[1], again, fold));
        Self::from_digits(
            #[inline(always)]
            |i| low[i],
        )
    }

    /// 50 products of digits, and the fold. Each column is a chain of additions, so the order of its terms counts.
    #[inline(always)]
    pub(super) fn wide_product(&self, other: &Self) -> Self {
        let (a, b, mut columns) = (&self.0, &other.0, [[Vector::ZERO; N]; 2]);
        unrolled!(i < N => {
            unrolled!(j < N => {
                if !Self::IS_SPARSE {
                    // The high columns come first, since the fold waits for them.
                    let (i, j) = (N - 1 - i, N - 1 - j);
                    add_term::<U>(columns.as_flattened_mut(), i + j, a[i], b[j]);
                } else if j <= i {
                    // A carry yields the digits from the lowest up, so the terms with digit i come after all lower ones.
                    add_term::<U>(columns.as_flattened_mut(), i + j, a[i], b[j]);
                    if j < i {
                        add_term::<U>(columns.as_flattened_mut(), i + j, a[j], b[i]);
                    }
                }
            });
        });
        Self::from_long_columns(columns)
    }

    /// 30 products of digits, and the fold.
    #[inline(always)]
    pub(super) fn wide_square(&self) -> Self {
        let (x, mut columns) = (&self.0, [[Vector::ZERO; N]; 2]);
        unrolled!(i < N => {
            unrolled!(j < N => {
                if i < j {
                    add_term::<U>(columns.as_flattened_mut(), i + j, x[i], x[j]);
                }
            });
        });
        unrolled!(i < N => {
            let t = columns.as_flattened_mut();
            (t[2 * i], t[2 * i + 1]) = (U::add(t[2 * i], t[2 * i]), U::add(t[2 * i + 1], t[2 * i + 1]));
            add_term::<U>(columns.as_flattened_mut(), 2 * i, x[i], x[i]);
        });
        Self::from_long_columns(columns)
    }
}
