//! The coordinates of one operation side by side in the lanes of the vector units.
//!
//! A batch hides the latency of its products behind each other, but here each waits for the last. So this
//! storage exists only for a p of a form whose reduction is short.
//!
//! A value is *reduced* unless its method says otherwise. A *loose* one is only a step on the way to one.

use subtle::ConditionallySelectable;

use crate::lanes::{LANES, Shuffle};
use crate::{Field, count_up};

/// The most lanes that go into one lane of a [`Combination`].
pub const MAX_TERMS: usize = 4;

/// A linear map of the lanes, with small integer coefficients.
#[derive(Clone, Copy, Debug)]
pub struct Combination {
    /// The first term of each lane's sum, then the second, and so on.
    pub terms: [Term; MAX_TERMS],
    /// How many of the terms are in use.
    pub length: usize,
    /// The greatest Σ |factor| in one lane.
    pub weight: u64,
    /// The same map as the difference of two with positive factors.
    pub by_sign: [PositiveSum; 2],
    /// The greatest |factor|.
    pub largest: u64,
}

/// The terms of a [`Combination`] that have one sign, without it.
#[derive(Clone, Copy, Debug)]
pub struct PositiveSum {
    /// For each term, the lanes that it takes.
    pub orders: [Shuffle; MAX_TERMS],
    /// Their factors.
    pub factors: [[u64; LANES]; MAX_TERMS],
    /// How many of the terms are in use.
    pub length: usize,
}

impl PositiveSum {
    /// The entries of the `rows` that have this `sign`.
    const fn new<const N: usize>(rows: &[[i64; N]], sign: i64) -> Self {
        let blank = [[0; LANES]; MAX_TERMS];
        let mut out = Self { orders: blank, factors: blank, length: 0 };
        count_up!(i < rows.len() => {
            let mut length = 0;
            count_up!(j < N => {
                if rows[i][j].signum() == sign {
                    (out.orders[length][i], out.factors[length][i]) = (j as u64, rows[i][j].unsigned_abs());
                    length += 1;
                }
            });
            out.length = if length > out.length { length } else { out.length };
        });
        out
    }
}

/// A multiple of one lane, for each lane of a result.
#[derive(Clone, Copy, Debug)]
pub struct Term {
    /// The lanes that it takes.
    pub order: Shuffle,
    /// Their factors.
    pub factors: [i64; LANES],
    /// The same as a sum of two, if no factor needs more. A shift is ready many times sooner than a product.
    pub powers: Option<[Powers; 2]>,
}

/// A [`Term`] whose factors are 0 or ±2ⁿ.
#[derive(Clone, Copy, Debug)]
pub struct Powers {
    /// The lanes that it takes, from a first operand and then from the negative of that.
    pub order: Shuffle,
    /// Each n.
    pub exponents: [u64; LANES],
    /// All ones in the lanes whose factor is not 0.
    pub mask: [u64; LANES],
}

impl Combination {
    /// Lane i becomes the sum of `rows[i][j]` times lane j, and zero if it has no row.
    pub const fn new<const ROWS: usize, const N: usize>(rows: [[i64; N]; ROWS]) -> Self {
        let blank = Term { order: [0; LANES], factors: [0; LANES], powers: None };
        let by_sign = [PositiveSum::new(&rows, 1), PositiveSum::new(&rows, -1)];
        let mut out = Self { terms: [blank; MAX_TERMS], length: 0, weight: 0, by_sign, largest: 0 };
        count_up!(i < ROWS => {
            let (mut length, mut weight) = (0, 0);
            count_up!(j < N => {
                if rows[i][j] != 0 {
                    (out.terms[length].order[i], out.terms[length].factors[i]) = (j as u64, rows[i][j]);
                    let size = rows[i][j].unsigned_abs();
                    (length, weight) = (length + 1, weight + size);
                    out.largest = if size > out.largest { size } else { out.largest };
                }
            });
            out.length = if length > out.length { length } else { out.length };
            out.weight = if weight > out.weight { weight } else { out.weight };
        });
        count_up!(i < MAX_TERMS => { out.terms[i].powers = out.terms[i].as_powers() });
        out
    }
}

impl Term {
    /// The non-adjacent form of each factor, from its lowest digit up.
    const fn as_powers(&self) -> Option<[Powers; 2]> {
        let mut powers = [Powers { order: [0; LANES], exponents: [0; LANES], mask: [0; LANES] }; 2];
        count_up!(lane < LANES => {
            let mut rest = self.factors[lane] as i128;
            count_up!(i < 2 => {
                if rest != 0 {
                    let exponent = rest.trailing_zeros();
                    let digit = 2 - (rest >> exponent & 3);
                    rest -= digit << exponent;
                    powers[i].order[lane] = self.order[lane] + if digit < 0 { LANES as u64 } else { 0 };
                    (powers[i].exponents[lane], powers[i].mask[lane]) = (exponent as u64, u64::MAX);
                }
            });
            if rest != 0 {
                return None;
            }
        });
        Some(powers)
    }
}

/// Eight elements, as two quadruples. Call the arithmetic only within [`kernel`](Self::kernel), from code that
/// is `#[inline(always)]`.
pub trait Abreast: ConditionallySelectable + Send + Sync + 'static {
    /// The field.
    type Field: Field;

    /// The greatest [weight](Combination::weight) of a combination. It is at least 4.
    const MAX_WEIGHT: u64;
    /// The greatest k in [`sum_of_products`](Self::sum_of_products), or zero if the storage has no such sums.
    const MAX_FACTOR: u64 = 0;

    /// Runs `work` in a function that may use the storage's instructions.
    fn kernel<T>(work: impl FnOnce() -> T) -> T;

    /// The elements, side by side.
    fn load(elements: &[Self::Field; LANES]) -> Self;

    /// The element in one lane.
    fn lane(&self, lane: usize) -> Self::Field;

    /// The entry whose bit is set in `one_hot`, which may be secret. It reads them all.
    fn chosen<'a>(entries: impl Iterator<Item = &'a Self> + Clone, one_hot: u32) -> Self;

    /// The product in each lane. It is loose, and may only be summed, combined or reduced.
    #[must_use]
    fn product(&self, other: &Self) -> Self;

    /// The square, likewise. `self` must not come straight from [`hadamard`](Self::hadamard).
    #[must_use]
    fn square(&self) -> Self;

    /// The sum of up to five terms k·a·b with k > 0 and reduced a and b, likewise. An extension's product is made of these.
    fn sum_of_products(_terms: &[(u64, [&Self; 2])]) -> Self {
        unreachable!("`MAX_FACTOR` is zero")
    }

    /// Lane i plus lane `order[i]`. It is loose, and may only be reduced, or summed so once more.
    #[must_use]
    fn plus_permuted(&self, order: Shuffle) -> Self;

    /// The same elements, reduced.
    #[must_use]
    fn reduced(&self) -> Self;

    /// The image under a map of the lanes, which should be a constant.
    #[must_use]
    fn combined(&self, map: &Combination) -> Self;

    /// The same for a `self` that is reduced.
    #[inline(always)]
    #[must_use]
    fn combined_from_reduced(&self, map: &Combination) -> Self {
        self.combined(map)
    }

    /// (x + y + z + t, x + y − z − t, x − y + z − t, x − y − z + t) for each quadruple. The result is
    /// loose, and may only be permuted or multiplied.
    #[must_use]
    fn hadamard(&self) -> Self;

    /// The same as a combination, after each quadruple is multiplied by these public weights.
    #[must_use]
    fn weighted_hadamard(&self, weights: [i64; 4]) -> Self;

    /// The [`square`](Self::square) of that.
    #[inline(always)]
    #[must_use]
    fn squared_hadamard(&self, weights: [i64; 4]) -> Self {
        self.weighted_hadamard(weights).square()
    }

    /// Lane i takes lane `order[i]`, once the two quadruples have changed places if `swap` is 1. It may be secret.
    #[must_use]
    fn permuted(&self, order: Shuffle, swap: u8) -> Self;
}

/// Work that any such storage of the field `F` can do. See [`Field::abreast`].
pub trait AbreastJob<F: Field> {
    /// Its result.
    type Output;

    /// Does the work, or gives none.
    fn run<W: Abreast<Field = F>>(&self) -> Option<Self::Output>;
}
