//! Five digits of 51 bits, for a p like 2²⁵⁵ − 19. With a bit to spare, all carries go at once, as those of [`narrow`](super::narrow)
//! digits do. And 2²⁵⁵ is so small modulo p that a high column folds within its lane, by shifts.
//!
//! No digit is ever negative. A reduced one is below 2⁵¹ + 2¹⁹, and that of a product below 2⁶⁰.

use abelia_ff_core::{count_up, unrolled};

use super::Folded;
use super::wide::Columns;
use crate::LimbField;
use crate::unit::{Unit, Vector};

pub(super) const WIDTH: u64 = 51;

/// With its bias, a digit of such a combination of reduced digits stays below 2⁶⁴.
pub(super) const MAX_WEIGHT: u64 = 1 << 10;
/// The same for one of products, whose digits are up to `LOOSENESS` times as large.
pub(super) const MAX_LOOSE_WEIGHT: u64 = 7;
pub(super) const LOOSENESS: u64 = 1 << 9;

/// A column is below 7.5·2⁵², so 33 times one fits 60 bits.
pub(super) const fn serves(bits: usize, c: u64) -> bool {
    matches!(bits, 251..=255) && c <= 32 >> (255 - bits)
}

impl<F: LimbField, U: Unit, const N: usize> Folded<F, U, N> {
    /// 50 products of digits, or 30 for a square, whose `other` is none.
    #[inline(always)]
    pub(super) fn roomy_product(&self, other: Option<&Self>) -> Self {
        // The sums of the products that count once, and of those that a square has twice.
        let [mut columns, mut pairs]: [Columns<N>; 2] = [[[Vector::ZERO; N]; 2]; 2];
        let (t, pairs) = (columns.as_flattened_mut(), pairs.as_flattened_mut());
        let (a, b) = (&self.0, &other.unwrap_or(self).0);
        unrolled!(i < N => {
            unrolled!(j < N => {
                if other.is_some() || i == j {
                    t[i + j + 1] = U::add_high(t[i + j + 1], a[i], b[j]);
                } else if i < j {
                    pairs[i + j + 1] = U::add_high(pairs[i + j + 1], a[i], b[j]);
                }
            });
        });
        // A high half is 52 bits up, and so counts twice in the next column. The low halves are then added to it.
        count_up!(k < 2 * N => {
            t[k] = U::add(t[k], t[k]);
            pairs[k] = U::add(pairs[k], pairs[k]);
        });
        unrolled!(i < N => {
            unrolled!(j < N => {
                if other.is_some() || i == j {
                    t[i + j] = U::add_low(t[i + j], a[i], b[j]);
                } else if i < j {
                    pairs[i + j] = U::add_low(pairs[i + j], a[i], b[j]);
                }
            });
        });
        count_up!(k < 2 * N => { t[k] = U::add(t[k], U::add(pairs[k], pairs[k])) });
        Self::from_digits(
            #[inline(always)]
            |i| U::add(columns[0][i], Self::times(columns[1][i], Self::FOLD)),
        )
    }
}
