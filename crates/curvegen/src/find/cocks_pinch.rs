//! Curves that are built around a chosen r.

use std::collections::BTreeSet;

use anyhow::{Context, Result, ensure};
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Zero};
use serde_json::json;

use super::finder::{Finder, pairing_key};
use super::numbers::{self, Class, lift};
use super::order::{MAX_TRIES, Order};
use crate::arithmetic::cm::Multiplication;
use crate::arithmetic::integer::inverse;
use crate::arithmetic::primes::{is_probable_prime, jacobi};
use crate::arithmetic::progress;
use crate::arithmetic::roots::{primitive_roots, sqrt_mod};
use crate::limits::MAX_EMBEDDING_DEGREE as MAX_DEGREE;
use crate::limits::MAX_PRIME_BITS;
use crate::text::spelling::hex;

/// After so many primes without a curve with a = −3, there is taken to be none.
const MAX_PRIMES: usize = 64;

#[derive(clap::Args)]
pub struct Options {
    /// The embedding degree
    #[arg(long, short, value_parser = clap::value_parser!(u8).range(2..=MAX_DEGREE as i64))]
    k: u8,
    /// The discriminant, with either sign; 1 stands for -4, and 2 for -8
    #[arg(long, short = 'D', default_value = "3", allow_hyphen_values = true)]
    #[arg(value_parser = numbers::discriminant)]
    discriminant: u64,
    /// The size of p, at least twice that of r [default: a little above that]
    #[arg(long, visible_alias = "p-bits", value_parser = numbers::bits())]
    bits: Option<u64>,
    #[command(flatten)]
    order: Order,
    /// A class for p, such as 3mod4 or 5mod8
    #[arg(long, value_name = "CLASS", value_parser = Class::parse)]
    p_class: Option<Class>,
    /// Insist on a = -3, which is otherwise taken where it can be had
    #[arg(long)]
    a_minus_3: bool,
    /// Write G1 alone, for a k at which the library has no pairing
    #[arg(long)]
    group_only: bool,
}

impl Options {
    /// With ζ of order k modulo r, t ≡ ζ + 1 and y ≡ (t − 2)/√D give 4p = t² − Dy².
    pub(super) fn run(&self, finder: &mut Finder) -> Result<String> {
        let (k, d) = (usize::from(self.k), self.discriminant);
        let key = pairing_key(1, k, self.group_only)?;
        let d_bits = u64::from(d.ilog2());
        let r_bits =
            self.order.bits(self.bits.map(|bits| bits.saturating_sub(d_bits / 2 + 14) / 2))?;
        let bits = self.bits.unwrap_or(2 * r_bits + d_bits / 2 + 14);
        self.refuse_the_impossible(bits, r_bits)?;
        let multiplication = Multiplication::new(d).context("--discriminant")?;

        let t_bound = (BigInt::from(4) << bits).sqrt();
        let y_bound = ((BigInt::from(4) << bits) / d).sqrt();
        let (bar, mut primes) = (progress::bar("candidates for p", MAX_TRIES), 0);
        for r in self.order.candidates(r_bits, finder).filter(|r| self.admits(r)) {
            let over_root = sqrt_mod(&-BigInt::from(d), &r).and_then(|root| inverse(&root, &r));
            let (over_root, roots) =
                (over_root.context("r: D has no root")?, primitive_roots(k, &r));
            let lifts = (&t_bound / &r + 1u8) * (&y_bound / &r + 1u8) * 8u8 * roots.len();
            for _ in 0..u64::try_from(lifts).unwrap_or(u64::MAX).min(MAX_TRIES / 16) {
                bar.inc(1);
                let random = &mut finder.random;
                let zeta = &roots[random.index(roots.len() as u64) as usize];
                let t = lift(&(zeta + 1), &r, &t_bound, random);
                let y = lift(&((zeta - 1) * &over_root), &r, &y_bound, random);
                let (p, rest) = (&t * &t + &y * &y * d).div_rem(&4.into());
                let fits = rest.is_zero() && p.bits() == bits && !t.is_zero();
                if !fits || self.p_class.is_some_and(|c| !c.contains(&p)) || !is_probable_prime(&p)
                {
                    continue;
                }
                primes += 1;
                ensure!(
                    primes <= MAX_PRIMES,
                    finder.exhausted("a = -3 does not go with this D and class")
                );
                let curve = bar.suspend(|| multiplication.curve(&p, &t, &mut finder.random));
                let Some(curve) = curve.filter(|c| !self.a_minus_3 || c.f[1] == [&p - 3]) else {
                    continue;
                };
                let [b, a] = [0, 1].map(|i| hex(&curve.f[i][0]));
                let mut keys =
                    json!({"p": hex(&p), "a": a, "b": b, "t": hex(&t), "r": hex(&r), "k": key});
                if self.group_only {
                    keys["tower"] = json!([]);
                }
                let method = format!("the Cocks-Pinch method for k = {k} and D = -{d}");
                if let Some(text) = finder.offer(format!("cp{k}-{bits}"), &method, keys)? {
                    return Ok(text);
                }
            }
            if bar.position() >= MAX_TRIES {
                break;
            }
        }
        Err(finder.exhausted("no r of this kind gave a prime p; a larger --bits leaves more room"))
    }

    fn admits(&self, r: &BigInt) -> bool {
        (r % self.k).is_one()
            && jacobi(&-BigInt::from(self.discriminant), r) == 1
            && is_probable_prime(r)
    }

    fn refuse_the_impossible(&self, bits: u64, r_bits: u64) -> Result<()> {
        let (k, d) = (self.k, self.discriminant);
        ensure!(
            bits <= MAX_PRIME_BITS,
            "p would have {bits} bits; at most {MAX_PRIME_BITS} are supported"
        );
        let least = (2 * r_bits + u64::from(d.ilog2()) / 2).saturating_sub(4);
        ensure!(bits >= least, "--bits: with this r and D, the method needs at least {least}");
        ensure!(
            self.order.given().is_none_or(|r| self.admits(r)),
            "--r: it must be 1 modulo k = {k}, and -{d} must be a square modulo it"
        );
        ensure!(!self.a_minus_3 || d != 3, "--a-minus-3: curves with D = -3 have a = 0");
        if let Some(Class { residue, modulus }) = self.p_class {
            let squares = BTreeSet::from_iter((0..8 * modulus).map(|n| n * n % (8 * modulus)));
            let mut sums = squares.iter().flat_map(|t| squares.iter().map(move |y| t + d * y));
            ensure!(
                sums.any(|sum| sum % 8 == 4 && sum / 4 % modulus == residue),
                "--p-class: no odd p in it has 4p = t^2 + {d}y^2"
            );
        }
        Ok(())
    }
}
