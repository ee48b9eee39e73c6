//! The supersingular curves of genus 2 with k = 4, from section 3.1 of Fan, Gong and Jao.
//!
//! For p ≡ 5 mod 8, y² = x⁵ + 2x has a Jacobian of order p² + 1, and so has y² = x⁵ + 1 for
//! p ≡ ±2 mod 5. A prime r divides that order if p ≡ √−1 mod r.

use anyhow::{Result, ensure};
use num_bigint::BigInt;
use num_traits::One;

use super::finder::Finder;
use super::numbers;
use super::order::{MAX_TRIES, Order};
use super::quintic::Equation;
use crate::arithmetic::primes::{is_probable_prime, remainder};
use crate::arithmetic::progress;
use crate::arithmetic::roots::primitive_roots;

#[derive(clap::Args)]
pub struct Options {
    /// The right side of the equation. Only with x5+a is G2 a copy of G1, under a distortion map
    #[arg(long, value_enum, default_value_t = Equation::Constant)]
    equation: Equation,
    /// The size of p
    #[arg(long, visible_alias = "p-bits", value_parser = numbers::bits())]
    bits: u64,
    #[command(flatten)]
    order: Order,
}

impl Options {
    pub(super) fn run(&self, finder: &mut Finder) -> Result<String> {
        let (bits, bar) = (self.bits, progress::bar("candidates for p", MAX_TRIES));
        // Below that there are so few r that the search would try the same ones for minutes.
        ensure!(bits >= 10, "--bits: this search needs at least 10");
        let r_bits = self.order.bits(Some(bits / 2))?;
        ensure!(
            bits >= r_bits,
            "--bits: p comes from a root modulo r, so it needs at least {r_bits}"
        );
        let admits = |r: &BigInt| (r % 4u8).is_one() && is_probable_prime(r);
        ensure!(self.order.given().is_none_or(admits), "--r: it must be 1 modulo k = 4");
        let a = if self.equation == Equation::Constant { 1 } else { 2 };
        for r in self.order.candidates(r_bits, finder).filter(admits) {
            for root in primitive_roots(4, &r).iter().cycle().take(8 << (bits - r_bits).min(12)) {
                bar.inc(1);
                let p = finder.random.of_bits(bits) / &r * &r + root;
                if p.bits() == bits && self.suits(&p) && is_probable_prime(&p) {
                    let keys = self.equation.draft(a, &p, &r, Some(4));
                    let method = "a search for a supersingular curve of genus 2 with k = 4";
                    if let Some(text) = finder.offer(format!("ss4-{bits}"), method, keys)? {
                        return Ok(text);
                    }
                }
            }
            if bar.position() >= MAX_TRIES {
                break;
            }
        }
        Err(finder.exhausted("no r of this kind gave a prime p; a larger --bits leaves more room"))
    }

    /// Both equations take p ≡ 5 mod 8, for which roots of −2 give the tower.
    fn suits(&self, p: &BigInt) -> bool {
        remainder(p, 8) == 5
            && (self.equation == Equation::Linear || [2, 3].contains(&remainder(p, 5)))
    }
}
