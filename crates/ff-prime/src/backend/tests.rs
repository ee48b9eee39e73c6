//! This target's primitives against plain arithmetic in `u128`, on edge values and random ones.

extern crate std;

use std::vec::Vec;

use abelia_ff_core::limbs::Limbs;

use super::native::{self, Baseline};
use super::portable::{self, Portable};
use super::{Rows, SELECT_LIMBS, mask};
use crate::backend::from_fn;
use crate::{Modulus, prime_field};

const EDGES: [u64; 8] = [0, 1, u64::MAX, u64::MAX - 1, 1 << 63, 1 << 32, u32::MAX as u64, !0 << 32];

/// A xorshift generator.
struct Source(u64);

impl Source {
    fn uniform(&mut self) -> u64 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        self.0
    }

    /// Uniform limbs, or one edge throughout, or a mixture of both.
    fn limbs<L: Limbs>(&mut self) -> L {
        let (kind, edge) = (self.uniform() % 4, EDGES[self.uniform() as usize % 3]);
        from_fn(|_| match (kind, self.uniform()) {
            (0, _) => edge,
            (1, random) => EDGES[random as usize % 8],
            (2, random) if random % 4 != 0 => edge,
            _ => self.uniform(),
        })
    }

    fn limb(&mut self) -> u64 {
        self.limbs::<[u64; 1]>()[0]
    }
}

fn repeat(times: usize, mut check: impl FnMut(&mut Source)) {
    let mut source = Source(0x0123_4567_89ab_cdef);
    (0..times).for_each(|_| check(&mut source));
}

/// t + a·b + `carry`, in one limb more.
#[inline(never)]
fn plain_row(t: &[u64], a: &[u64], b: u64, mut carry: u64) -> (Vec<u64>, u64) {
    let mut limbs = Vec::new();
    for (&t, &a) in t.iter().zip(a) {
        let sum = u128::from(t) + u128::from(a) * u128::from(b) + u128::from(carry);
        limbs.push(sum as u64);
        carry = (sum >> 64) as u64;
    }
    (limbs, carry)
}

#[inline(never)]
fn plain_sum(a: &[u64], b: &[u64], carry: bool) -> (Vec<u64>, bool) {
    let (sum, carry) = plain_row(a, b, 1, carry.into());
    (sum, carry == 1)
}

#[inline(never)]
fn plain_difference(a: &[u64], b: &[u64], borrow: bool) -> (Vec<u64>, bool) {
    let (difference, carry) = plain_sum(a, &Vec::from_iter(b.iter().map(|b| !b)), !borrow);
    (difference, !carry)
}

fn check_chains<L: Limbs>() {
    let listed = |(limbs, flag): (L, bool)| (limbs.words().to_vec(), flag);
    repeat(1000, |source| {
        let (a, b): (L, L) = (source.limbs(), source.limbs());
        for carry in [None, Some(false), Some(true)] {
            let sum = plain_sum(a.words(), b.words(), carry == Some(true));
            assert_eq!(listed(native::add(&a, &b, carry)), sum, "{a:x?} + {b:x?}");
            assert_eq!(listed(portable::add(&a, &b, carry)), sum, "{a:x?} + {b:x?}");
            let difference = plain_difference(a.words(), b.words(), carry == Some(true));
            assert_eq!(listed(native::sub(&a, &b, carry)), difference, "{a:x?} − {b:x?}");
            assert_eq!(listed(portable::sub(&a, &b, carry)), difference, "{a:x?} − {b:x?}");
        }
        assert_eq!(native::select(&a, &b, mask(false)).words(), a.words());
        assert_eq!(native::select(&a, &b, mask(true)).words(), b.words());
    });
}

/// Rows of every length up to that of `L`.
fn check_rows<L: Limbs>(rows: impl Rows) {
    repeat(200 * L::LEN, |source| {
        let (t, a, b): (L, L, u64) = (source.limbs(), source.limbs(), source.limb());
        let length = 1 + source.uniform() as usize % L::LEN;
        let (t, row) = (&t.words()[..length], &a.words()[..length]);

        let mut out = t.to_vec();
        let top = rows.mul::<L>(&mut out, row, b);
        assert_eq!((out, top), plain_row(L::ZERO.words(), row, b, 0), "{row:x?}·{b:x}");

        let (sum, carry) = plain_row(t, row, b, 0);
        for top in [None, Some(source.limb().min(!carry))] {
            let mut out = t.to_vec();
            let found = rows.mul_add::<L>(&mut out, top, row, b);
            assert_eq!((&out, found), (&sum, carry + top.unwrap_or(0)), "{t:x?} + {row:x?}·{b:x}");
        }

        let mut above_diagonal = std::vec![0; 2 * L::LEN];
        let mut square = above_diagonal.clone();
        for (i, &factor) in a.words().iter().enumerate() {
            for (sum, from) in [(&mut above_diagonal, i + 1), (&mut square, 0)] {
                let (limbs, top) = plain_row(&sum[i + from..], &a.words()[from..], factor, 0);
                sum[i + from..i + L::LEN].copy_from_slice(&limbs);
                sum[i + L::LEN] = top;
            }
        }
        rows.double_and_add_squares(&mut above_diagonal, &a);
        assert_eq!(above_diagonal, square, "{a:x?}²");
    });
}

macro_rules! for_lengths {
    ($check:ident $arguments:tt) => {
        for_lengths!(
            $check $arguments
            1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 32
        )
    };
    ($check:ident $arguments:tt $($length:literal)*) => {{ $($check::<[u64; $length]> $arguments;)* }};
}

#[test]
fn chains_and_selections() {
    for_lengths!(check_chains());
}

#[test]
fn rows() {
    for_lengths!(check_rows(Baseline));
    check_rows::<[u64; 5]>(Portable);
}

#[test]
fn products_of_limbs() {
    repeat(100_000, |source| {
        let [a, b, t, carry] = source.limbs();
        let expected = u64::carrying_mul_add(a, b, t, carry);
        assert_eq!(native::mul_limb(a, b, t, carry), expected);
        assert_eq!(portable::mul_limb(a, b, t, carry), expected);
    });
}

#[test]
fn gcd_steps() {
    repeat(100_000, |source| {
        let [a, b, f, g] = source.limbs();
        let (mut found, mut expected) = (([a, b | 1], [f, g]), ([a, b | 1], [f, g]));
        native::gcd_step(&mut found.0, &mut found.1);
        let ([a, b], [f, g]) = expected;
        expected = match (a & 1, a.checked_sub(b)) {
            (0, _) => ([a / 2, b], [f, g << 1]),
            (_, Some(rest)) => ([rest / 2, b], [f.wrapping_sub(g), g << 1]),
            (_, None) => ([(b - a) / 2, a], [g.wrapping_sub(f), f << 1]),
        };
        assert_eq!(found, expected);
    });
}

fn check_corrections<M: Modulus>() {
    repeat(if M::Limbs::LEN <= SELECT_LIMBS { 2000 } else { 0 }, |source| {
        let offset = source.limbs();
        let near = [offset, portable::add(&M::MODULUS, &offset, None).0];
        for t in near.into_iter().flat_map(|t| [t, portable::sub(&M::Limbs::ZERO, &t, None).0]) {
            let (sum, carry) = plain_sum(t.words(), M::WORDS, false);
            let (difference, borrow) = plain_difference(t.words(), M::WORDS, false);
            for force in [None, Some(false), Some(true)] {
                let expected = if carry || force == Some(true) { &sum } else { t.words() };
                assert_eq!(native::add_if_carry::<M, false>(t, force).words(), expected);
                let expected = if !borrow || force == Some(true) { &difference } else { t.words() };
                assert_eq!(native::add_if_carry::<M, true>(t, force).words(), expected);
            }
        }
    });
}

#[test]
fn corrections() {
    // An odd integer for each limb count. It need not be prime.
    macro_rules! check {
        ([$($low:literal)*]) => {};
        ([$($low:literal)*] $next:literal $($high:literal)*) => {{
            prime_field! { type _F = Fp<M>; modulus: concat!("0x", $next, $($low),*) }
            check_corrections::<M>();
            check!([$next $($low)*] $($high)*);
        }};
    }
    check!(
        [] "9e3779b97f4a7c15" "0000000000000001" "ffffffffffffffff" "7fffffffffffffff"
        "c13fa9a902a6328f" "1a0111ea397fe69a" "8000000000000000" "3c6ef372fe94f82b"
    );
}

/// The field's operations against doubling and adding in `u128`.
fn check_mersenne<M: Modulus<Limbs = [u64; 2]>>() {
    use abelia_ff_core::{Field, PrimeField};

    let p = u128::MAX >> M::SPARE_BITS;
    let element = |n: u128| crate::Fp::<M>::from_stored([n as u64, (n >> 64) as u64]);
    let product = |a: u128, b: u128| {
        (0..128).rev().fold(0, |high: u128, i| (2 * high % p + (b >> i & 1) * a) % p)
    };
    repeat(5000, |source| {
        let [a, b] = [(); 2].map(|()| {
            let [low, high] = source.limbs();
            let n = (u128::from(high) << 64 | u128::from(low)) & p;
            n.min(p - 1)
        });
        let (x, y) = (element(a), element(b));
        assert_eq!(x + y, element((a + b) % p), "{a:x} + {b:x}");
        assert_eq!(x + element((p - a) % p), element(0), "{a:x} and its negative");
        assert_eq!(x - y, element((a + p - b) % p), "{a:x} − {b:x}");
        assert_eq!(x * y, element(product(a, b)), "{a:x}·{b:x}");
        assert_eq!(x.square(), element(product(a, a)), "{a:x}²");
        assert_eq!(x * x.invert_or_zero(), element((a != 0).into()), "1/{a:x}");
        assert_eq!((-x.square()).legendre(), -i8::from(a != 0), "−{a:x}²");
        for word in [0, 1, 2, 1 << 32, (1 << 32) + 1, source.limb() >> 32, source.limb() >> 1] {
            assert_eq!(x.mul_small(word as i64), element(product(a, word.into())), "{a:x}·{word}");
        }
    });
}

#[test]
fn mersenne_primes() {
    prime_field! { type _F89 = Fp<M89>; modulus: "0x1ffffffffffffffffffffff" }
    prime_field! { type _F107 = Fp<M107>; modulus: "0x7ffffffffffffffffffffffffff" }
    prime_field! { type _F127 = Fp<M127>; modulus: "0x7fffffffffffffffffffffffffffffff" }
    check_mersenne::<M89>();
    check_mersenne::<M107>();
    check_mersenne::<M127>();
}
