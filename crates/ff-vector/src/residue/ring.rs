//! The kernels that all primes p share: reducing, and converting from and to limbs.

use abelia_ff_core::count_up;

use super::{MAX_LIMBS, MAX_PRIMES, PRIME_BITS};
use crate::digits::digit_at;
use crate::unit::{FACTOR_BITS, LANES, Unit, Vector, Weight};

/// A lane for each prime of one base. Spare lanes repeat the first ones, and nothing reads them.
pub(super) type Row<const R: usize> = [Vector; R];

/// The index of each base.
pub(super) const M: usize = 0;
pub(super) const N: usize = 1;

/// An integer's residues in both bases, times the bases' [scales](Ring).
pub(crate) struct Residues<U: Unit, const R: usize> {
    pub(super) bases: [Row<R>; 2],
    pub(super) weight: U::Weight,
}

/// A sum of products of those, as low + 2⁵²·high in each lane.
pub(crate) struct Products<U: Unit, const R: usize> {
    pub(super) low: [Row<R>; 2],
    pub(super) high: [Row<R>; 2],
    pub(super) weight: U::Weight,
}

macro_rules! copy {
    ($($value:ident),+) => {$(
        impl<U: Unit, const R: usize> Clone for $value<U, R> {
            #[inline(always)]
            fn clone(&self) -> Self {
                *self
            }
        }

        impl<U: Unit, const R: usize> Copy for $value<U, R> {}
    )+};
}
copy!(Residues, Products);

/// Runs a block for each register of both bases.
macro_rules! for_each_register {
    ($base:ident, $r:ident < $count:ident => $body:block) => {
        abelia_ff_core::count_up!($base < 2 => {
            abelia_ff_core::count_up!($r < $count => $body);
        })
    };
}
pub(super) use for_each_register;

impl<U: Unit, const R: usize> Products<U, R> {
    pub(super) const ZERO: Self =
        Self { low: [[Vector::ZERO; R]; 2], high: [[Vector::ZERO; R]; 2], weight: Weight::ZERO };

    /// `self += a·b`.
    #[inline(always)]
    pub(super) fn accumulate(&mut self, a: &Residues<U, R>, b: &Residues<U, R>) {
        for_each_register!(base, r < R => {
            let (a, b) = (a.bases[base][r], b.bases[base][r]);
            self.low[base][r] = U::add_low(self.low[base][r], a, b);
            self.high[base][r] = U::add_high(self.high[base][r], a, b);
        });
        self.weight = self.weight.with(a.weight.with(b.weight, |a, b| a * b), |a, b| a + b);
    }
}

/// The primes m of one register.
#[derive(Clone, Copy)]
pub(super) struct Base {
    /// 2⁵⁰ − m, which is below 2¹¹.
    pub gaps: Vector,
    pub primes: Vector,
    /// 1/m modulo 2⁵².
    pub inverses: Vector,
    /// −2¹⁰·m. Subtracting it makes any lane positive, and leaves its residue.
    pub offsets: Vector,
}

impl Base {
    /// A tight lane with the residue of one from 0 to 2⁶³.
    #[inline(always)]
    pub fn fold<U: Unit>(&self, x: Vector) -> Vector {
        let low = U::and(x, U::splat((1 << PRIME_BITS) - 1));
        U::add_low(low, U::shift::<PRIME_BITS>(x), self.gaps)
    }

    /// (`low` + 2⁵²·`high`)/2⁵² modulo m, by Montgomery's method, as a tight lane.
    #[inline(always)]
    fn reduce<U: Unit>(&self, low: Vector, high: Vector) -> Vector {
        let subtrahend = U::add_high(self.offsets, U::mul_low(low, self.inverses), self.primes);
        self.fold::<U>(U::sub(U::add(high, U::shift::<FACTOR_BITS>(low)), subtrahend))
    }
}

/// The constants of one p.
///
/// Residues are kept times a *scale* for each prime, so that both changes of base can read them as they
/// are. For mᵢ it is a square root of ±2⁵²/(p·M/mᵢ): a reduced lane of a product is then a digit of
/// Montgomery's quotient. For nⱼ it is nⱼ/N: a lane is then a digit of the Chinese remainder theorem.
/// Each row of a matrix also carries the 2⁵² that reducing its lanes will remove.
pub(super) struct Ring<const R: usize> {
    /// L.
    pub count: usize,
    pub bases: [[Base; R]; 2],
    /// What each digit of the quotient adds to the result in N.
    pub to_n: [Row<R>; MAX_PRIMES],
    /// What the sum's own residues in N add to it.
    pub own: Row<R>,
    /// What each digit of the result adds to it in M.
    pub to_m: [Row<R>; MAX_PRIMES],
    /// What each multiple of N in the sum of those takes away.
    pub wrap: Row<R>,
    /// The element 1.
    pub one: [Row<R>; 2],
    /// What each 52 bits of an element in limbs add to a sum that reduces to it.
    pub from_limbs: [[Row<R>; 2]; MAX_PRIMES],
    /// What each digit in N adds to the element in limbs, and last what each multiple of N does.
    pub to_limbs: [[u64; MAX_LIMBS]; MAX_PRIMES + 1],
}

/// Half of the unit in which the digits in N are summed.
///
/// Digits dⱼ stand for x + k·N = Σ dⱼ·N/nⱼ. As x is far below N/2 and each nⱼ is nearly 2⁵⁰, k is the
/// nearest integer to Σ dⱼ/2⁵⁰.
const HALF: u64 = 1 << (PRIME_BITS - 1);

impl<const R: usize> Ring<R> {
    /// `K` reductions, of 4RL + 14R products each. One alone would wait most of the time for its own
    /// results, so they take their steps in turn.
    #[inline(always)]
    pub fn reduce<'a, U: Unit, const K: usize>(
        &self,
        sum: impl Fn(usize) -> &'a Products<U, R>,
        mut write: impl FnMut(usize, Residues<U, R>),
    ) {
        let [m, n] = &self.bases;
        let zeros = [[Vector::ZERO; R]; K];
        let (mut digits, mut low, mut high) = (zeros, zeros, zeros);
        count_up!(k < K => {
            sum(k).weight.check();
            count_up!(r < R => {
                digits[k][r] = m[r].reduce::<U>(sum(k).low[M][r], sum(k).high[M][r]);
            });
        });
        count_up!(k < K => {
            count_up!(r < R => {
                let own = n[r].reduce::<U>(sum(k).low[N][r], sum(k).high[N][r]);
                low[k][r] = U::add_low(Vector::ZERO, own, self.own[r]);
                high[k][r] = U::add_high(Vector::ZERO, own, self.own[r]);
            });
        });
        self.change_base::<U, K>(&mut low, &mut high, &digits, &self.to_n);

        count_up!(k < K => {
            count_up!(r < R => {
                digits[k][r] = n[r].reduce::<U>(low[k][r], high[k][r]);
            });
        });
        (low, high) = (zeros, zeros);
        let totals = self.change_base::<U, K>(&mut low, &mut high, &digits, &self.to_m);

        count_up!(k < K => {
            let wraps = U::shift::<PRIME_BITS>(totals[k]);
            let mut in_m = [Vector::ZERO; R];
            count_up!(r < R => {
                in_m[r] = m[r].reduce::<U>(U::add(low[k][r], U::mul(wraps, self.wrap[r])), high[k][r]);
            });
            write(k, Residues { bases: [in_m, digits[k]], weight: Weight::ONE });
        });
    }

    /// Adds each element's digits times the `matrix` to its halves. It returns, in every lane, [`HALF`]
    /// plus the sum of the digits.
    #[inline(always)]
    fn change_base<U: Unit, const K: usize>(
        &self,
        low: &mut [Row<R>; K],
        high: &mut [Row<R>; K],
        digits: &[Row<R>; K],
        matrix: &[Row<R>; MAX_PRIMES],
    ) -> [Vector; K] {
        let (digits, mut totals) = (U::in_memory(digits), [U::splat(HALF); K]);
        count_up!(i < self.count.min(R * LANES) => {
            count_up!(k < K => {
                let digit = U::splat(digits[k][i / LANES].lanes()[i % LANES]);
                totals[k] = U::add(totals[k], digit);
                count_up!(r < R => {
                    low[k][r] = U::add_low(low[k][r], digit, matrix[i][r]);
                    high[k][r] = U::add_high(high[k][r], digit, matrix[i][r]);
                });
            });
        });
        totals
    }

    /// A sum that reduces to the element with these limbs, of which `bits` are used. It stands for less
    /// than p², but each of its terms is up to four times a tight lane.
    #[inline(always)]
    pub fn import<U: Unit>(&self, limbs: &[u64], bits: usize) -> Products<U, R> {
        let mut sum = Products::ZERO;
        count_up!(i < bits.div_ceil(FACTOR_BITS as usize) => {
            let digit = U::splat(digit_at(limbs, i * FACTOR_BITS as usize));
            let weight = U::Weight::ONE.with(Weight::ONE, |_, _| 4);
            let row = Residues { bases: self.from_limbs[i], weight: Weight::ONE };
            sum.accumulate(&Residues { bases: [[digit; R]; 2], weight }, &row);
        });
        sum
    }

    /// The factors of [`to_limbs`](Self::to_limbs) for an element.
    pub fn digits<U: Unit>(&self, element: &Residues<U, R>) -> [u64; MAX_PRIMES + 1] {
        element.weight.check();
        let (mut digits, mut total) = ([0; MAX_PRIMES + 1], HALF);
        for j in 0..self.count {
            digits[j] = element.bases[N][j / LANES].lanes()[j % LANES];
            total = total.wrapping_add(digits[j]);
        }
        digits[self.count] = total >> PRIME_BITS;
        digits
    }
}
