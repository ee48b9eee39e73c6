//! The order of the Jacobian over the field of its equation, from whichever key tells it, and the prime r.

use anyhow::{Context, Result, ensure};
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::One;

use super::keys::Draft;
use crate::arithmetic::cantor::Jacobian;
use crate::arithmetic::counting::{self, only_order, weil_polynomial};
use crate::arithmetic::factoring::largest_prime_factor;
use crate::arithmetic::integer::{cyclotomic, evaluate, exact_sqrt};
use crate::arithmetic::random::Random;
use crate::arithmetic::trace_zero;
use crate::arithmetic::{cm, proof};
use crate::draft::family::Member;
use crate::limits::{MAX_EMBEDDING_DEGREE, MAX_TOWER_DEGREE};
use crate::text::levels::prime;

/// A prime of more bits has a small embedding degree only by design.
const CHANCE_BITS: u64 = 20;

/// The order that the draft states, and the key that does. All that state one must agree.
pub fn stated(
    draft: &Draft,
    q: &BigInt,
    member: Option<&Member>,
) -> Result<Option<(&'static str, BigInt)>> {
    let is_whole = !draft.has("trace_zero");
    let (cofactor, r) = (draft.integer("cofactor")?, draft.integer("r")?);
    let charpoly = draft.integers("trace_zero.charpoly")?;
    ensure!(charpoly.as_ref().is_none_or(|c| c.len() <= 5), "trace_zero.charpoly: it is too long");
    let claims = [
        ("family.x", member.map(Member::order)),
        ("trace_zero.charpoly", charpoly.map(|c| evaluate(&c, &BigInt::one()))),
        ("groups.g1.order", draft.integer("groups.g1.order")?.filter(|_| is_whole)),
        ("trace", draft.integer("trace")?.map(|t| q + 1 - t)),
        ("cofactor", cofactor.zip(r).filter(|_| is_whole).map(|(h, r)| h * r)),
    ];
    let mut claims = claims.into_iter().filter_map(|(key, order)| Some((key, order?)));
    let Some((origin, order)) = claims.next() else { return Ok(None) };
    for (key, other) in claims {
        ensure!(other == order, "{key}: it does not fit the order {order}, which {origin} gives");
    }
    Ok(Some((origin, order)))
}

pub fn discriminant(draft: &Draft) -> Result<Option<u64>> {
    draft.integer("discriminant")?.map(|d| cm::discriminant(&d)).transpose().context("discriminant")
}

/// The order of a curve whose draft does not state it.
pub fn derived(draft: &Draft, curve: &Jacobian, random: &mut Random) -> Result<BigInt> {
    let (q, degree) = (curve.field.size(), draft.count("trace_zero.degree")?);
    if let (Some(n), Some(order)) = (degree, draft.integer("groups.g1.order")?) {
        let all = charpolys_of_variety(&q, curve.genus(), n, &order);
        let orders = all.iter().map(|c| evaluate(c, &BigInt::one())).collect();
        return only_order(curve, orders, random)
            .context("groups.g1.order: it is not the order of this curve's variety");
    }
    if let Some(d) = discriminant(draft)? {
        let orders = cm::traces(&q, d).iter().map(|t| &q + 1 - t).collect();
        return only_order(curve, orders, random)
            .context("discriminant: the curve does not have complex multiplication by it");
    }
    let factor = draft.integer("r")?.filter(|_| degree.is_none());
    let known = factor.clone().unwrap_or_else(BigInt::one);
    let likely =
        (curve.field.degree == 1).then(|| counting::order(curve, &known, random)).flatten();
    // A toy can have too few points for random divisors to rule out a wrong order.
    let counted = proof::charpoly_of_toy(curve).map(|c| evaluate(&c, &BigInt::one()));
    let order = counted.or(likely).or_else(|| proof::order(curve, &known, counting::SEARCHED_BITS));
    let [least, most] = curve.order_bounds();
    ensure!(
        order.is_some() || factor.is_none_or(|r| most - least > r || q.bits() < 16),
        "r: no multiple of it is the order of the curve"
    );
    order.context(match (degree, curve.genus()) {
        (Some(_), _) => "trace_zero.charpoly: missing, and this curve's points cannot be counted",
        (_, 1) => "groups.g1.order: missing, and this curve's points cannot be counted; give it, `r`, `trace` or `discriminant`",
        _ => "groups.g1.order: missing, and this curve's points cannot be counted",
    })
}

/// The characteristic polynomials whose variety of degree n has this order N. As N is near
/// q^d − a₁q^(d−1) in dimension d, only a few a₁ need a try.
fn charpolys_of_variety(q: &BigInt, genus: usize, n: usize, order: &BigInt) -> Vec<Vec<BigInt>> {
    let scale = q.pow((genus * (n - 1) - 1) as u32);
    let mut all = Vec::new();
    for a1 in (-40..=40).map(|error| q - order / &scale + error) {
        if genus == 1 {
            all.push(weil_polynomial(q, a1, None));
            continue;
        }
        // N = B² + δB + δ², with B = 1 + a₁q − a₂ and δ = q² + a₁ − 1 − a₁q.
        let delta: BigInt = q * q + &a1 - 1 - &a1 * q;
        let roots = exact_sqrt(&(order * 4 - delta.pow(2) * 3)).into_iter().flat_map(|s| [-&s, s]);
        let with = |root| weil_polynomial(q, a1.clone(), Some(1 + &a1 * q - (root - &delta) / 2));
        all.extend(roots.map(with));
    }
    all.retain(|charpoly| trace_zero::order(charpoly, n) == *order);
    all
}

/// The given r, or else the largest prime that the other keys allow.
pub fn subgroup(
    draft: &Draft,
    q: &BigInt,
    order: &BigInt,
    member: Option<&Member>,
) -> Result<BigInt> {
    let cofactor = draft.integer("cofactor")?;
    let r = match (draft.integer("r")?, &cofactor) {
        (Some(r), _) => r,
        (_, Some(h)) => {
            let r = order.checked_div(h).context("cofactor: it is zero")?;
            ensure!(h * &r == *order, "cofactor: it does not divide the order, {order}");
            prime(&r).context("cofactor: the order over it")?
        }
        _ => {
            let mut multiple = member.map_or(order.clone(), |member| order.gcd(&member.r));
            if let Some(lambda) = super::automorphism::eigenvalue(draft)? {
                // Every order of an automorphism up to genus 3 divides 840.
                let shared = multiple.gcd(&(lambda.modpow(&840.into(), order) - 1));
                ensure!(shared > 3.into(), "lambda: no automorphism has it on any subgroup");
                multiple = shared;
            }
            let r = pairing_prime(q, &multiple, draft.count("pairing.k")?)
                .or_else(|| largest_prime_factor(&multiple))
                .context("r: missing, and no large prime factor of the order could be found")?;
            ensure!(
                r > 3.into(),
                "the order is {order}, and the library needs a prime factor above 3"
            );
            r
        }
    };
    prime(&r).context("r")?;
    ensure!(
        r != *q || order.is_multiple_of(q),
        "r: it is a copy of base.p, and does not divide the order"
    );
    ensure!(order.is_multiple_of(&r), "r: it does not divide the order of the group, {order}");
    ensure!(cofactor.is_none_or(|h| h * &r == *order), "cofactor: it is not the order over r");
    Ok(r)
}

/// The largest prime of n that has the given embedding degree, or else any small one. It
/// divides Φₖ(q) too, which spares factoring the rest of n.
fn pairing_prime(q: &BigInt, n: &BigInt, given: Option<usize>) -> Option<BigInt> {
    let degrees = (1..=MAX_EMBEDDING_DEGREE)
        .filter(|&k| given.map_or(k <= MAX_TOWER_DEGREE, |given| given == k));
    let shared = degrees.map(|k| evaluate(&cyclotomic(k), &(q % n)).gcd(n)).filter(|d| d != n);
    let primes = shared.filter_map(|d| largest_prime_factor(&d)).filter(|r| *r > 3.into());
    primes.max().filter(|r| r.bits() > if given.is_some() { n.bits() / 16 } else { CHANCE_BITS })
}
