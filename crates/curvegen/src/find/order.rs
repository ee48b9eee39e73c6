//! The options that choose r, for the searches that build a curve around it.

use anyhow::{Context, Result};
use num_bigint::BigInt;

use super::finder::Finder;
use super::numbers;
use crate::text::levels::prime;

/// The most candidates for r, and the most for p.
pub const MAX_TRIES: u64 = 1 << 22;
const DEFAULT_R_BITS: u64 = 256;

/// The choice of the order of the subgroup.
#[derive(clap::Args)]
pub struct Order {
    /// The size of r [default: 256, or what p leaves room for]
    #[arg(long, value_name = "BITS", value_parser = numbers::bits())]
    r_bits: Option<u64>,
    /// The prime r itself, such as "2^159 + 2^17 + 1"
    #[arg(long, value_parser = numbers::integer, conflicts_with_all = ["r_bits", "low_weight"])]
    r: Option<BigInt>,
    /// Take an r of low Hamming weight
    #[arg(long)]
    low_weight: bool,
}

impl Order {
    pub(super) fn bits(&self, room: Option<u64>) -> Result<u64> {
        let given = self.r.as_ref().map(|r| prime(r).context("--r")).transpose()?;
        let default = room.unwrap_or(DEFAULT_R_BITS).clamp(8, DEFAULT_R_BITS);
        Ok(given.map(|r| r.bits()).or(self.r_bits).unwrap_or(default))
    }

    pub(super) fn given(&self) -> Option<&BigInt> {
        self.r.as_ref()
    }

    /// They need not be prime.
    pub(super) fn candidates(
        &self,
        bits: u64,
        finder: &mut Finder,
    ) -> Box<dyn Iterator<Item = BigInt>> {
        match &self.r {
            Some(r) => Box::new(std::iter::repeat_n(r.clone(), 64)),
            None => Box::new(
                numbers::odd(bits, self.low_weight, &mut finder.random).take(MAX_TRIES as usize),
            ),
        }
    }
}
