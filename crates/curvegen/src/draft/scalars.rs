//! A generator of the non-zero scalars, and the primes of r − 1 that prove it one.

use anyhow::{Result, ensure};
use num_bigint::BigInt;
use num_traits::One;

use super::keys::Draft;
use crate::arithmetic::ecm::{self, Effort};
use crate::arithmetic::factoring::{Factors, any_factor};
use crate::arithmetic::integer::{cyclotomic, evaluate};
use crate::arithmetic::primes::{least_non_square, two_adic_root};
use crate::arithmetic::special::seeds_of_order;
use crate::text::spelling::hex;

/// Where Pollard's rho factors r − 1 with this effort, version 0.1.0 took the least generator.
const FROZEN_EFFORT: u32 = 16;
/// The rounds of factoring. Any r gets the first, the r of a family also the second, and a draft
/// that has the key `scalars` all three. Each gives the effort of the elliptic curve method, for
/// primes of about 45, 66 and 80 bits, and the bits of the longest part that is then sieved.
const EFFORTS: [(Effort, u64); 3] = [((2000, 16), 160), ((11_000, 120), 216), ((50_000, 300), 248)];
/// Primes that take minutes to find, and are tested like any other factor. They divide r − 1 for
/// Pallas and for Vesta, the curves of Hopwood's *The Pasta curves for Halo 2 and beyond*.
const KNOWN_PRIMES: [u128; 2] = [1_690_502_597_179_744_445_941_507, 539_204_044_132_271_846_773];
/// The integers below this are tried first for a generator that keeps the roots of unity.
const GENERATORS_TRIED: u32 = 256;

/// Adds what the draft lacks of `scalars`, or a note that says why not.
pub fn complete(draft: &mut Draft, r: &BigInt) -> Result<()> {
    let (units, is_asked) = (r - 1u8, draft.has("scalars"));
    let given = draft.integers("scalars.factors")?;
    if given.is_some() && draft.has("scalars.generator") {
        return Ok(());
    }
    let mut factors = Factors::new(&units, FROZEN_EFFORT);
    let is_frozen = factors.composites.is_empty();
    factors.split_by(&[given.unwrap_or_default(), KNOWN_PRIMES.map(BigInt::from).into()].concat());
    if !factors.composites.is_empty() {
        let seeds = draft.integer("family.x")?.map_or_else(|| seeds_of_order(r), |x| vec![x]);
        // In the usual families, r(x) − 1 has x and cyclotomic polynomials among its factors.
        let parts = seeds.iter().flat_map(|x| (1..=24).map(|n| evaluate(&cyclotomic(n), x)));
        factors.split_by(&Vec::from_iter(parts.chain(seeds.iter().cloned())));
        for &(effort, longest) in &EFFORTS[..if is_asked { 3 } else { 1 + seeds.len().min(1) }] {
            factors.split(|n| ecm::factor(n, effort).or_else(|| any_factor(n, longest)));
        }
    }
    if let Some(bits) = factors.composites.iter().map(BigInt::bits).max() {
        let cause = format!("a part of r − 1 with {bits} bits could not be factored");
        ensure!(!is_asked, "scalars.factors: missing, and {cause}");
        draft.note(format!(
            "scalars: left out, so there is no `ff::PrimeField`: {cause}. Give `scalars.factors`, or `scalars.generator` for a longer search"
        ));
        return Ok(());
    }

    let primes = factors.primes;
    let generates = |g: &BigInt| primes.iter().all(|l| !g.modpow(&(&units / l), r).is_one());
    let least =
        (2u32..).map(BigInt::from).find(generates).expect("the units of a field are cyclic");
    let generator = match draft.integer("scalars.generator")? {
        Some(given) => given,
        None if is_frozen || is_asked => least,
        None => {
            let found = keeping_the_roots(r).find(generates).expect("they meet every odd class");
            if found != least {
                draft.note(format!(
                    "scalars.generator: it is not the least one, {least}, which would change `Scalar::root_of_unity`; give that to match another library"
                ));
            }
            found
        }
    };
    draft.set("scalars.generator", hex(&generator));
    draft.set("scalars.factors", Vec::from_iter(primes.iter().map(hex)));
    Ok(())
}

/// Numbers that give the same roots of unity as the least non-square z, from which the library takes
/// them if it has no generator. First come small ones, and then z·h^(2^s), for r − 1 = 2^s·odd.
fn keeping_the_roots(r: &BigInt) -> impl Iterator<Item = BigInt> {
    let z = least_non_square(r);
    let (root, power) =
        (two_adic_root(&z, r), BigInt::one() << (r - 1u8).trailing_zeros().unwrap_or(0));
    let small =
        (2..GENERATORS_TRIED).map(BigInt::from).filter(move |g| two_adic_root(g, r) == root);
    small.chain((2u32..).map(move |h| BigInt::from(h).modpow(&power, r) * &z % r))
}
