//! The order of a Jacobian over level 0 or a quadratic extension, by the methods that leave no doubt.
//!
//! Each lists every order that the curve can have. A random divisor never rules out the true one,
//! so a candidate that is left alone is proved.

use num_bigint::BigInt;
use num_integer::binomial;
use num_traits::One;

use super::cantor::Jacobian;
use super::counting::{self, by_mean, by_shape, by_steps, only_order, survivors};
use super::integer::{evaluate, norm};
use super::random::Random;
use super::{enumeration, subfield};

/// Counting over a field of this many bits takes no time worth saving.
const TOY_BITS: u32 = 16;
/// A search of this many bits is quicker than counting over a larger field.
const QUICK_SEARCH_BITS: u64 = 20;

/// The characteristic polynomial of a curve whose points are counted at once.
pub fn charpoly_of_toy(curve: &Jacobian) -> Option<Vec<BigInt>> {
    (curve.field.degree == 1).then(|| enumeration::charpoly(curve, TOY_BITS))?
}

/// The order, given a `factor` of it. A search tries at most 2^`bits` multiples of that.
pub fn order(curve: &Jacobian, factor: &BigInt, bits: u64) -> Option<BigInt> {
    let random = &mut Random::new(0);
    let among = |mut all: Vec<BigInt>, random: &mut Random| {
        all.retain(|n| n % factor == BigInt::ZERO);
        only_order(curve, all, random)
    };
    if curve.field.degree > 1 {
        return by_search(curve, factor, 0, bits, random).or_else(|| among(by_mean(curve), random));
    }
    (charpoly_of_toy(curve).map(|charpoly| evaluate(&charpoly, &BigInt::one())))
        .or_else(|| has_complete_list(curve).then(|| among(by_shape(curve), random))?)
        .or_else(|| among(by_subfield(curve, bits, random)?, random))
        .or_else(|| by_search(curve, factor, 0, bits.min(QUICK_SEARCH_BITS), random))
        .or_else(|| by_search(curve, factor, enumeration::MAX_BITS, bits, random))
        .or_else(|| among(by_mean(curve), random))
}

/// Whether [`by_shape`] has every order of this shape, and not only the likely ones.
fn has_complete_list(curve: &Jacobian) -> bool {
    match (curve.genus(), curve.roots_of_unity()) {
        (1 | 2, Some(_)) => true,
        (3, Some(7)) => (curve.field.size() % 7u8).is_one(),
        _ => curve.is_supersingular_in_small_characteristic(),
    }
}

/// The orders of a curve from a subfield and of its twist: ∏(1 ∓ πⁿ) over its Frobenius roots.
fn by_subfield(curve: &Jacobian, bits: u64, random: &mut Random) -> Option<Vec<BigInt>> {
    let small = subfield::model(curve)?;
    let charpoly = enumeration::charpoly(&small, enumeration::MAX_BITS).or_else(|| {
        let order = (small.genus() < 3).then(|| order(&small, &BigInt::one(), bits))??;
        counting::charpoly(&small, &order, random)
    })?;
    let n = curve.field.base.degree() / small.field.base.degree();
    let with =
        |sign: i8| [vec![BigInt::one()], vec![BigInt::ZERO; n - 1], vec![sign.into()]].concat();
    Some(vec![norm(&with(-1), &charpoly), norm(&with(1), &charpoly)])
}

/// The order is Σ aᵢ(1 + q^(g−i)) + a_g over i < g. Counting points gives the first aᵢ, Weil bounds
/// the others, and baby steps and giant steps search what is left.
fn by_search(
    curve: &Jacobian,
    factor: &BigInt,
    counted_bits: u32,
    bits: u64,
    random: &mut Random,
) -> Option<BigInt> {
    let (q, genus) = (curve.field.size(), curve.genus());
    let known = enumeration::leading_coefficients(curve, counted_bits);
    let weight = |i: usize| q.pow((genus - i) as u32) + u8::from(i < genus);
    let terms = || known.iter().enumerate().map(|(i, a)| a * weight(i));
    let centre: BigInt = terms().sum();
    if known.len() > genus {
        return Some(centre);
    }
    let bound = |i: usize| (q.pow(i as u32).sqrt() + 1u8) * binomial(2 * genus, i) * weight(i);
    let radius: BigInt = (known.len()..=genus).map(bound).sum();
    let mut all = by_steps(curve, [&centre - &radius, &centre + radius], factor, bits, random);
    all = survivors(curve, all, random);
    if all.len() > 1 && known.len() == genus {
        // Only a_g is open, so each candidate fixes the twist's order, where the odd aᵢ change sign.
        let signed = |(i, n): (usize, BigInt)| if i % 2 == 0 { n } else { -n };
        let of_twist = |n: &BigInt| terms().chain([n - &centre]).enumerate().map(signed).sum();
        let twist =
            only_order(&curve.quadratic_twist(), all.iter().map(of_twist).collect(), random)?;
        all.retain(|n| of_twist(n) == twist);
    }
    all.pop().filter(|_| all.is_empty())
}
