//! Polynomials over F₂, each as the integer whose bit i is the coefficient of z^i.

use num_bigint::{BigInt, BigUint};
use num_traits::{One, Zero};

pub fn from_exponents(exponents: &[u16]) -> BigInt {
    exponents.iter().map(|&e| BigInt::one() << e).sum()
}

/// The exponents of the terms, falling.
pub fn exponents(a: &BigInt) -> Vec<u64> {
    (0..a.bits()).rev().filter(|&i| a.bit(i)).collect()
}

pub fn mul(a: &BigInt, b: &BigInt) -> BigInt {
    let mut sum = vec![0; a.iter_u32_digits().len() + b.iter_u32_digits().len()];
    for (i, a) in a.iter_u32_digits().enumerate() {
        for (j, b) in b.iter_u32_digits().enumerate() {
            let product = (0..32).fold(0, |sum, k| sum ^ (u64::from(a & 1 << k) * u64::from(b)));
            sum[i + j] ^= product as u32;
            sum[i + j + 1] ^= (product >> 32) as u32;
        }
    }
    BigUint::new(sum).into()
}

pub fn remainder(a: &BigInt, modulus: &BigInt) -> BigInt {
    let (mut rest, degree) = (a.clone(), modulus.bits() - 1);
    while rest.bits() > degree {
        rest ^= mul(&(&rest >> degree), modulus);
    }
    rest
}

/// 1/a by Euclid's algorithm, if a is prime to the modulus.
pub fn inverse(a: &BigInt, modulus: &BigInt) -> Option<BigInt> {
    let (mut u, mut g) = (modulus.clone(), BigInt::ZERO);
    let (mut v, mut h) = (a.clone(), BigInt::one());
    while v.bits() > 1 {
        while let Some(excess) = u.bits().checked_sub(v.bits()) {
            u ^= &v << excess;
            g ^= &h << excess;
        }
        (u, g, v, h) = (v, h, u, g);
    }
    (!v.is_zero()).then_some(h)
}

/// Rabin's test, for a degree m of at least 2: z^(2^d) − z is zero for d = m, and is prime to the
/// modulus for the other divisors d of m.
pub fn is_irreducible(modulus: &BigInt) -> bool {
    let (z, m) = (BigInt::from(2), modulus.bits() - 1);
    let mut power = z.clone();
    (1..=m).all(|d| {
        power = remainder(&mul(&power, &power), modulus);
        if d == m { power == z } else { m % d != 0 || inverse(&(&power ^ &z), modulus).is_some() }
    })
}
