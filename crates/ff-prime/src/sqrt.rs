//! Square roots, by the method that suits p − 1 = 2ˢ·q. Every loop's length depends on p alone.

use abelia_ff_core::limbs::write_be_bytes;
use abelia_ff_core::{Bytes, Field, Integer};
use subtle::{ConditionallySelectable, ConstantTimeEq};

use crate::additive::from_fn;
use crate::declaration::least_non_residue;
use crate::{Fp, Modulus};

/// A square root of x if it has one.
pub(crate) fn candidate<M: Modulus>(x: &Fp<M>) -> Fp<M> {
    if const { two_adicity(M::WORDS) == 1 } {
        pow_shifted_modulus(x, 2) * x
    } else if const { two_adicity(M::WORDS) == 2 } {
        atkin(x)
    } else {
        tonelli_shanks(x)
    }
}

/// s.
pub(crate) const fn two_adicity(p: &[u64]) -> usize {
    let (mut index, mut limb) = (0, p[0] - 1);
    while limb == 0 {
        index += 1;
        limb = p[index];
    }
    64 * index + limb.trailing_zeros() as usize
}

/// x to the power ⌊p/2^`shift`⌋.
fn pow_shifted_modulus<M: Modulus>(x: &Fp<M>, shift: usize) -> Fp<M> {
    let limb = |i: usize| u128::from(*M::WORDS.get(i + shift / 64).unwrap_or(&0));
    let exponent: M::Limbs = from_fn(|i| ((limb(i + 1) << 64 | limb(i)) >> (shift % 64)) as u64);
    let mut bytes = M::Bytes::ZERO;
    write_be_bytes(bytes.as_mut(), exponent.as_ref());
    x.pow_vartime(Integer::from_be_bytes(bytes.as_ref()))
}

/// A root of unity of order 2ˢ.
pub(crate) fn root_of_unity<M: Modulus>() -> Fp<M> {
    let non_square = const {
        match M::GENERATOR {
            Some(generator) => generator,
            None => least_non_residue(M::WORDS),
        }
    };
    pow_shifted_modulus(&Fp::from(non_square), const { two_adicity(M::WORDS) })
}

/// Atkin's method for p ≡ 5 mod 8, in one power: 2 is no square, so i is a root of −1.
fn atkin<M: Modulus>(x: &Fp<M>) -> Fp<M> {
    let twice = x.double();
    let b = pow_shifted_modulus(&twice, 3);
    let i = twice * b.square();
    x * b * (i - Fp::ONE)
}

/// Tonelli and Shanks's method, in constant time as in RFC 9380, appendix I.4: two powers and
/// about s²/2 squarings.
fn tonelli_shanks<M: Modulus>(x: &Fp<M>) -> Fp<M> {
    let s = const { two_adicity(M::WORDS) };
    let mut unity = root_of_unity::<M>();
    let w = pow_shifted_modulus(x, s + 1);
    let mut root = w * x;
    let mut error = w * root;
    // root² = x·error, where `unity` has order 2ᵏ and the order of `error` divides 2ᵏ⁻¹.
    for k in (2..=s).rev() {
        let sign = (2..k).fold(error, |power, _| power.square());
        let is_off = !sign.ct_eq(&Fp::ONE);
        root.conditional_assign(&(root * unity), is_off);
        unity.square_in_place();
        error.conditional_assign(&(error * unity), is_off);
    }
    root
}
