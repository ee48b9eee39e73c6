//! Products of long integer polynomials, each as one product of integers.

use num_bigint::{BigInt, BigUint, Sign};

pub fn mul(a: &[BigInt], b: &[BigInt]) -> Vec<BigInt> {
    let size = |all: &[BigInt]| all.iter().map(BigInt::bits).max().unwrap_or(0) as usize;
    // In words of 32 bits, with room for the carries and the sign.
    let slot = (size(a) + size(b) + a.len().ilog2() as usize + 2).div_ceil(32);
    let length = a.len() + b.len() - 1;
    // The offset makes every coefficient positive, so that none borrows from the next.
    let offset = BigInt::from(1) << (32 * slot - 1);
    let product = pack(a, slot) * pack(b, slot) + pack(&vec![offset.clone(); length], slot);
    let mut words = product.to_u32_digits().1;
    words.resize(length * slot, 0);
    words.chunks(slot).map(|words| BigInt::from_slice(Sign::Plus, words) - &offset).collect()
}

fn pack(coefficients: &[BigInt], slot: usize) -> BigInt {
    let part = |sign| {
        let mut words = vec![0; coefficients.len() * slot];
        for (words, c) in words.chunks_mut(slot).zip(coefficients).filter(|(_, c)| c.sign() == sign)
        {
            words.iter_mut().zip(c.iter_u32_digits()).for_each(|(word, digit)| *word = digit);
        }
        BigInt::from(BigUint::new(words))
    };
    part(Sign::Plus) - part(Sign::Minus)
}
