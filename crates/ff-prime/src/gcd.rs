//! Division and the Jacobi symbol by the binary GCD, in constant time.
//!
//! This is algorithm 2 of Pornin, "Optimized Binary GCD for Modular Inversion" (ePrint 2020/972),
//! with k = 31. A round runs k − 1 steps on one-word approximations of (a, b), and then applies
//! them to the full values, whose lengths together shrink by at least k − 1 bits.

#[cfg(target_pointer_width = "32")]
use abelia_ff_core::Field;
use abelia_ff_core::limbs::Limbs;

use crate::Modulus;
use crate::additive::{add, reduce_once, select, shift_right, sub, sum};
use crate::backend::native::{Baseline, gcd_step};
use crate::backend::{Rows, from_fn, mask, opaque};
#[cfg(target_pointer_width = "32")]
use crate::{
    Fp,
    power::{is_mersenne, power_of_ones},
};

/// The steps of a round. The last still sees three exact low bits, as the Jacobi symbol needs.
const STEPS: u32 = 30;

/// The rows (f, g) that give each new value as (f·a + g·b)/2^steps, with |f| + |g| ≤ 2^steps.
type Matrix = [[i64; 2]; 2];

/// The pair whose GCD is sought. b is odd.
struct Pair<L> {
    a: L,
    b: L,
    /// Bit 1 is set if (a/b) is the negative of the Jacobi symbol at the start.
    flips: u64,
}

impl<L: Limbs> Pair<L> {
    /// The top 32 and low 32 bits of each, aligned on the longer; or both exactly, if they fit.
    #[inline(always)]
    fn approximations(&self) -> [u64; 2] {
        let (a, b) = (self.a.words(), self.b.words());
        let (mut high, mut low) = ([0; 2], [a[0], b[0]]);
        for i in 1..L::LEN {
            let longer = mask(a[i] | b[i] != 0);
            high = select(&high, &[a[i], b[i]], longer);
            low = select(&low, &[a[i - 1], b[i - 1]], longer);
        }
        let exact = mask(high[0] | high[1] == 0);
        let shift = leading_zeros(high[0] | high[1] | 1);
        let joined: [u64; 2] = from_fn(|i| {
            let head = high[i] << shift | low[i] >> 1 >> (63 - shift);
            head & !0xffff_ffff | [a[0], b[0]][i] & 0xffff_ffff
        });
        select(&joined, &low, exact)
    }

    /// Runs a round, and returns its matrix. `flips` is kept up to date only if `SYMBOL` is set.
    ///
    /// A wrong guess at which is larger can make a or b negative, but never both. So reciprocity
    /// holds for (a/|b|) as it does for positive numbers, read from the low bits.
    #[inline(never)]
    fn round<const SYMBOL: bool>(&mut self) -> Matrix {
        let mut words = self.approximations();
        // A row of the matrix is packed as f + g·2³².
        let mut packed = [1, 1 << 32];
        for _ in 0..STEPS {
            let [a, b] = words;
            gcd_step(&mut words, &mut packed);
            if SYMBOL {
                let swapped = mask(words[1] != b);
                // Reciprocity, and then (2/b).
                self.flips ^= a & b & swapped ^ words[1] ^ words[1] >> 1;
            }
        }
        let [to_a, to_b] = packed.map(|row| {
            let f = i64::from(row as i32);
            [f, (row as i64).wrapping_sub(f) >> 32]
        });
        let ((a, a_sign), (b, b_sign)) = (self.combine(to_a), self.combine(to_b));
        (self.a, self.b) = (a, b);
        // (−1/b), if a was negated.
        self.flips ^= a_sign & b.words()[0];
        [to_a.map(|x| negate_if(x, a_sign)), to_b.map(|x| negate_if(x, b_sign))]
    }

    /// |f·a + g·b|/2^STEPS, and a mask of whether the sum was negative.
    #[inline(always)]
    fn combine(&self, [f, g]: [i64; 2]) -> (L, u64) {
        let mut carry = 0i128;
        let low: L = from_fn(|i| {
            let term = |x: &L, factor| i128::from(x.words()[i]).wrapping_mul(i128::from(factor));
            let total = term(&self.a, f).wrapping_add(term(&self.b, g)).wrapping_add(carry);
            carry = total >> 64;
            total as u64
        });
        let sign = opaque((carry >> 64) as u64);
        let shifted = shift_right(&low, carry as u64, STEPS);
        let flipped: L = from_fn(|i| shifted.words()[i] ^ sign);
        (add(&flipped, &L::ZERO, Some(sign != 0)).0, sign)
    }
}

#[inline(always)]
fn negate_if(x: i64, mask: u64) -> i64 {
    (x ^ mask as i64).wrapping_sub(mask as i64)
}

/// For a non-zero word. On other CPUs than these, the built-in count may branch or read a table.
#[inline(always)]
fn leading_zeros(mut word: u64) -> u32 {
    if cfg!(all(
        any(target_arch = "x86_64", target_arch = "aarch64"),
        not(abelia_backend = "portable")
    )) {
        return word.leading_zeros();
    }
    let mut count = 0;
    for width in [32, 16, 8, 4, 2, 1] {
        let shift = width & mask(word >> (64 - width) == 0) as u32;
        word <<= shift;
        count |= shift;
    }
    count
}

/// (f·u + g·v)/2⁶¹ modulo p, for |f| + |g| ≤ 2⁶⁰.
#[inline(never)]
fn combine_mod<M: Modulus>(values: &[M::Limbs; 2], factors: [i64; 2]) -> M::Limbs {
    let (mut t, mut top) = (M::Limbs::ZERO, 0);
    for (value, factor) in values.iter().zip(factors) {
        let sign = mask(factor < 0);
        let value = select(value, &sub(&M::MODULUS, value, None).0, sign);
        let magnitude = (negate_if(factor, sign) as u64) << 3;
        top = Baseline.mul_add::<M::Limbs>(t.words_mut(), Some(top), value.words(), magnitude);
    }
    let quotient = t.words()[0].wrapping_mul(M::NEG_INVERSE);
    let cleared = Baseline.mul_add::<M::Limbs>(t.words_mut(), None, M::WORDS, quotient);
    let (top, carry) = top.overflowing_add(cleared);
    reduce_once::<M>(from_fn(|i| *t.words().get(i + 1).unwrap_or(&top)), carry)
}

/// How many rounds bring b down to the GCD.
const fn rounds<M: Modulus>() -> usize {
    (2 * M::BITS - 1).div_ceil(STEPS as usize)
}

/// Whether the powers of Fermat and Euler take fewer instructions than these steps on 64-bit words, and less flash.
#[cfg(target_pointer_width = "32")]
const fn prefers_powers<M: Modulus>() -> bool {
    crate::backend::IS_SMALL_CPU && is_mersenne::<M>() && M::Limbs::LEN <= 2
}

/// `numerator`/x modulo p, or zero if x is zero.
pub(crate) fn divide<M: Modulus>(numerator: &M::Limbs, x: &M::Limbs) -> M::Limbs {
    #[cfg(target_pointer_width = "32")]
    if const { prefers_powers::<M>() } {
        let x = Fp::<M>::from_stored(*x);
        let inverse = power_of_ones(&x, M::BITS - 2).square().square() * x;
        return (inverse * Fp::from_stored(*numerator)).stored;
    }
    let mut pair = Pair { a: *x, b: M::MODULUS, flips: 0 };
    // (a, b)·numerator/x, but halved once for each pass.
    let mut quotients = [*numerator, M::Limbs::ZERO];
    let passes = rounds::<M>().div_ceil(2);
    for _ in 0..passes {
        let (first, second) = (pair.round::<false>(), pair.round::<false>());
        quotients = second.map(|[f, g]| {
            let entry =
                |j: usize| f.wrapping_mul(first[0][j]).wrapping_add(g.wrapping_mul(first[1][j]));
            combine_mod::<M>(&quotients, [entry(0), entry(1)])
        });
    }
    (0..passes).fold(quotients[1], |quotient, _| sum::<M>(&quotient, &quotient))
}

/// The Jacobi symbol (x/p), for x coprime to p.
pub(crate) fn jacobi<M: Modulus>(x: &M::Limbs) -> i8 {
    #[cfg(target_pointer_width = "32")]
    if const { prefers_powers::<M>() } {
        // The power is 1 or p − 1, and only the second has bit 1.
        let symbol = power_of_ones(&Fp::<M>::from_stored(*x), M::BITS - 1);
        return 1i8.wrapping_sub((symbol.stored.words()[0] & 2) as i8);
    }
    let mut pair = Pair { a: *x, b: M::MODULUS, flips: 0 };
    for _ in 0..rounds::<M>() {
        pair.round::<true>();
    }
    1i8.wrapping_sub((pair.flips & 2) as i8)
}
