//! Searches for curves. Each yields drafts, and the first that can be completed is the answer.

mod cocks_pinch;
mod families;
mod kawazoe_takahashi;
mod numbers;
mod supersingular;
mod trace_zero;

use anyhow::{Error, Result, anyhow, ensure};
use serde_json::Value;

use crate::arithmetic::random::Random;
use crate::complete::complete;
use crate::complete::draft::Draft;
use crate::complete::pairing::pairing_degrees;
use crate::family;

/// On the smallest sizes a draft can fail by chance, as when r² divides an order.
const MAX_FAILURES: usize = 24;

/// A kind of curve, with what is asked of it.
#[derive(clap::Subcommand)]
pub enum Search {
    /// An ordinary elliptic curve with a chosen embedding degree and discriminant
    CocksPinch(cocks_pinch::Options),
    /// A Barreto-Naehrig curve, k = 12
    Bn(families::Size),
    /// A Barreto-Lynn-Scott curve, k = 12
    Bls12(families::Size),
    /// A Brezing-Weng curve, k = 8
    #[command(visible_alias = "bw8")]
    BrezingWeng(families::Size),
    /// A curve of Scott's family, k = 4
    #[command(visible_alias = "fst4")]
    Scott(families::Size),
    /// A Tanaka-Nakamura curve, k = 8
    #[command(visible_alias = "tn8")]
    TanakaNakamura(families::Size),
    /// A Freeman curve, k = 10, from its Pell equation
    Freeman(families::Pell),
    /// A Miyaji-Nakabayashi-Takano curve, from its Pell equation
    Mnt(families::Mnt),
    /// y^2 = x^3 + x with k = 2, whose pairing is symmetric
    Supersingular(supersingular::Prime),
    /// y^2 = x^5 + ax, of genus 2
    KawazoeTakahashi(kawazoe_takahashi::Options),
    /// A trace zero variety of genus 1 or 2
    TraceZero(trace_zero::Options),
    /// y^2 + y = x^3 + x + b over a binary field, or its trace zero variety, with a pairing
    SupersingularBinary(supersingular::Binary),
}

/// The state of one search.
struct Finder<'a> {
    random: Random,
    seed: u64,
    name: Option<&'a str>,
    failures: Vec<Error>,
}

pub fn find(search: &Search, name: Option<&str>, seed: u64) -> Result<String> {
    let finder = &mut Finder { random: Random::new(seed), seed, name, failures: Vec::new() };
    match search {
        Search::CocksPinch(options) => options.run(finder),
        Search::Bn(size) => size.run(&family::BN, finder),
        Search::Bls12(size) => size.run(&family::BLS12, finder),
        Search::BrezingWeng(size) => size.run(&family::BREZING_WENG, finder),
        Search::Scott(size) => size.run(&family::SCOTT, finder),
        Search::TanakaNakamura(size) => size.run(&family::TANAKA_NAKAMURA, finder),
        Search::Freeman(options) => options.freeman(finder),
        Search::Mnt(options) => options.run(finder),
        Search::Supersingular(options) => options.run(finder),
        Search::KawazoeTakahashi(options) => options.run(finder),
        Search::TraceZero(options) => options.run(finder),
        Search::SupersingularBinary(options) => options.run(finder),
    }
}

impl Finder<'_> {
    /// The whole file, or `None` if the search should go on. `method` follows the words "Found by".
    fn offer(&mut self, name: String, method: &str, keys: Value) -> Result<Option<String>> {
        let mut draft = Draft::parse(&keys.to_string())?;
        draft.set("name", self.name.map_or(name, str::to_owned));
        draft.set(
            "source",
            format!("Found by {method}, with abelia-curvegen and the seed {}", self.seed),
        );
        match complete(draft, &mut self.random) {
            Ok(completed) => return Ok(Some(completed.text)),
            Err(error) => self.failures.push(error),
        }
        ensure!(self.failures.len() < MAX_FAILURES, self.exhausted("every candidate failed"));
        Ok(None)
    }

    fn exhausted(&self, reason: &str) -> Error {
        let last = self.failures.last().map(|error| format!(" (the last candidate: {error:#})"));
        anyhow!("no curve was found: {reason}{}", last.unwrap_or_default())
    }
}

/// The value of `pairing.k`, which is left out where the library has no pairing.
fn pairing_key(genus: usize, k: usize, group_only: bool) -> Result<Option<usize>> {
    let degrees = pairing_degrees(genus);
    ensure!(
        degrees.contains(&k) != group_only,
        if group_only {
            format!("--group-only: not needed, since the library has a pairing for k = {k}")
        } else {
            format!(
                "--k: in genus {genus} the library has pairings for k in {degrees:?}; --group-only \
                 writes a curve with k = {k} and no pairing"
            )
        }
    );
    Ok((!group_only).then_some(k))
}
