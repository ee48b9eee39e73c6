//! Why the prime fields do without half-limb Montgomery reduction (Avanzi's slide *And MONGO?*).
//!
//! If p fills no more than half of its top limb, R can be 2^(64N − 32) in place of 2^(64N). This times a
//! product of each kind on the same rows, once both have given the right value.

#[path = "../examples/papers/timing.rs"]
mod timing;

use std::hint::black_box;
use std::time::Duration;

use num_bigint::BigUint;
use timing::{best_times, work};

const CHAIN: usize = 100;

/// An odd p below 2^(64N − 33), and −1/p modulo 2⁶⁴.
#[derive(Clone, Copy)]
struct Modulus<const N: usize> {
    p: [u64; N],
    neg_inverse: u64,
}

/// Adds a·b to `t`, and returns the limb that carries out.
#[inline(always)]
fn add_row<const N: usize>(t: &mut [u64; N], a: &[u64; N], b: u64) -> u64 {
    let mut carry = 0;
    for i in 0..N {
        (t[i], carry) = a[i].carrying_mul_add(b, t[i], carry);
    }
    carry
}

impl<const N: usize> Modulus<N> {
    /// a·b/R modulo p by the CIOS method, in 2N² + N word products either way. The result is left below 2p.
    #[inline(always)]
    fn product<const HALF_LIMB: bool>(&self, a: &[u64; N], b: &[u64; N]) -> [u64; N] {
        let mut t = [0; N];
        for i in 0..N {
            let top = add_row(&mut t, a, b[i]);
            let quotient = t[0].wrapping_mul(self.neg_inverse);
            t = if HALF_LIMB && i == N - 1 {
                // This row clears only 32 bits, and its sum fits N limbs.
                add_row(&mut t, &self.p, quotient & u64::from(u32::MAX));
                std::array::from_fn(|j| t[j] >> 32 | t.get(j + 1).map_or(0, |next| next << 32))
            } else {
                let top = top + add_row(&mut t, &self.p, quotient);
                std::array::from_fn(|j| *t.get(j + 1).unwrap_or(&top))
            };
        }
        t
    }

    fn chain<const HALF_LIMB: bool>(&self, a: &[u64; N]) -> [u64; N] {
        (0..CHAIN).fold(*a, |x, _| self.product::<HALF_LIMB>(&x, a))
    }
}

fn integer(limbs: &[u64]) -> BigUint {
    limbs.iter().rev().fold(BigUint::ZERO, |sum, limb| (sum << 64) + limb)
}

fn row<const N: usize>() {
    // The time does not depend on whether p is prime.
    let (mut p, mut a): ([u64; N], [u64; N]) = rand::random();
    (p[0], p[N - 1], a[N - 1]) = (p[0] | 1, p[N - 1] >> 33 | 1 << 30, a[N - 1] >> 34);
    // Newton's iteration doubles the bits that are right, of which there are three at first.
    let inverse = (0..5).fold(p[0], |x, _| x.wrapping_mul(2u64.wrapping_sub(p[0].wrapping_mul(x))));
    let modulus = Modulus { p, neg_inverse: inverse.wrapping_neg() };

    let power = integer(&a).pow(CHAIN as u32 + 1) % integer(&p);
    for (result, r_bits) in
        [(modulus.chain::<false>(&a), 64 * N), (modulus.chain::<true>(&a), 64 * N - 32)]
    {
        assert_eq!((integer(&result) << (r_bits * CHAIN)) % integer(&p), power);
    }

    let mut sides = [
        work(move |_| modulus.chain::<false>(black_box(&a))),
        work(move |_| modulus.chain::<true>(black_box(&a))),
    ];
    let times = best_times(&mut sides, Duration::from_secs(1));
    let [usual, half_limb] = [0, 1].map(|i| times[i] * 1e9 / CHAIN as f64);
    println!("| {} | {usual:.1} | {half_limb:.1} | {:.2} |", 64 * N - 33, half_limb / usual);
}

fn main() {
    println!("| Bits of p | Usual (ns) | Half-limb (ns) | Ratio |\n|{}", " ---: |".repeat(4));
    for row in [row::<2>, row::<3>, row::<4>, row::<5>, row::<6>, row::<7>, row::<8>, row::<9>] {
        row();
    }
}
