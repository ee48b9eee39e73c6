//! The root of unity of order 2ˢ, for p − 1 = 2ˢ·q: the power q of a non-square.
//!
//! The compiler finds it, and only for a field whose root a program uses.

use abelia_ff_core::limbs::bit_length_vartime;
use abelia_ff_core::{Field, count_up};

use crate::backend::from_fn;
use crate::declaration::least_non_residue;
use crate::power::raise_to_shifted_modulus;
use crate::{Fp, Modulus};

/// The most limbs for which it does. Its time grows with their cube, so longer fields take the power at run time.
pub(crate) const MAX_LIMBS: usize = 10;

/// An integer below 2p, with a limb to spare.
pub(crate) type Number = [u64; MAX_LIMBS + 1];

/// s.
pub(crate) const fn two_adicity(p: &[u64]) -> usize {
    let (mut index, mut limb) = (0, p[0] - 1);
    while limb == 0 {
        index += 1;
        limb = p[index];
    }
    64 * index + limb.trailing_zeros() as usize
}

pub(crate) fn root<M: Modulus>() -> Fp<M> {
    // A constant picks the function. Behind `if const` the compiler would evaluate the power for every field.
    (const {
        match (two_adicity(M::WORDS), M::WORDS.len()) {
            (1, _) => (|| -Fp::ONE) as fn() -> Fp<M>,
            (_, ..=MAX_LIMBS) => by_compiler::<M>,
            _ => at_run_time::<M>,
        }
    })()
}

const fn non_square<M: Modulus>() -> u64 {
    match M::GENERATOR {
        Some(generator) => generator,
        None => least_non_residue(M::WORDS),
    }
}

fn at_run_time<M: Modulus>() -> Fp<M> {
    let mut root = [Fp::from(const { non_square::<M>() })];
    raise_to_shifted_modulus(&mut root, const { two_adicity(M::WORDS) });
    root[0]
}

fn by_compiler<M: Modulus>() -> Fp<M> {
    let limbs = const { power::<M>(M::WORDS, two_adicity(M::WORDS)) };
    Fp::from_limbs(&from_fn(|i| limbs[i]))
}

/// The non-square to the positive power ⌊`exponent`/2^`shift`⌋, by the binary method in Montgomery's form.
pub(crate) const fn power<M: Modulus>(exponent: &[u64], shift: usize) -> Number {
    let (p, mut unit) = (M::WORDS, [0; MAX_LIMBS + 1]);
    unit[0] = 1;
    // 1 and the non-square enter that form by doublings, from the top bit of p and of the non-square.
    let (mut one, mut base) = ([0; MAX_LIMBS + 1], [0; MAX_LIMBS + 1]);
    one[(M::BITS - 1) / 64] = 1 << ((M::BITS - 1) % 64);
    count_up!(doubling < M::SPARE_BITS + 1 => {
        one = sum(&one, &one, p);
    });
    let non_square = non_square::<M>();
    count_up!(i < non_square.ilog2() as usize + 1 => {
        base = sum(&base, &base, p);
        if non_square >> (non_square.ilog2() as usize - i) & 1 == 1 {
            base = sum(&base, &one, p);
        }
    });
    let (mut power, mut bit) = (base, bit_length_vartime(exponent) - 1);
    while bit > shift {
        bit -= 1;
        power = product::<M>(&power, &power);
        if exponent[bit / 64] >> (bit % 64) & 1 == 1 {
            power = product::<M>(&power, &base);
        }
    }
    product::<M>(&power, &unit)
}

/// a + b mod p.
const fn sum(a: &Number, b: &Number, p: &[u64]) -> Number {
    let (mut sum, mut carry) = (*a, 0);
    count_up!(j < p.len() + 1 => {
        carry = (carry >> 64) + a[j] as u128 + b[j] as u128;
        sum[j] = carry as u64;
    });
    reduced(sum, p)
}

/// Montgomery's product, with the reduction interleaved.
const fn product<M: Modulus>(a: &Number, b: &Number) -> Number {
    let (p, mut t) = (M::WORDS, [0; MAX_LIMBS + 1]);
    let n = p.len();
    count_up!(i < n => {
        let q = a[0].wrapping_mul(b[i]).wrapping_add(t[0]).wrapping_mul(M::NEG_INVERSE) as u128;
        let (mut row, mut reduction) = (0, 0);
        count_up!(j < n => {
            row = (row >> 64) + t[j] as u128 + a[j] as u128 * b[i] as u128;
            reduction = (reduction >> 64) + row as u64 as u128 + q * p[j] as u128;
            if j > 0 {
                t[j - 1] = reduction as u64;
            }
        });
        let top = t[n] as u128 + (row >> 64) + (reduction >> 64);
        (t[n - 1], t[n]) = (top as u64, (top >> 64) as u64);
    });
    reduced(t, p)
}

/// x mod p.
const fn reduced(x: Number, p: &[u64]) -> Number {
    let (mut difference, mut borrow) = ([0; MAX_LIMBS + 1], 0);
    count_up!(j < p.len() => {
        borrow = (borrow >> 64) + x[j] as i128 - p[j] as i128;
        difference[j] = borrow as u64;
    });
    if (borrow >> 64) + (x[p.len()] as i128) < 0 { x } else { difference }
}
