//! Each curve's `Engine` against its other algorithms, and against its own count of products.
//!
//! "Overhead" is the engine's time over (its level 0 multiplications and squarings) × (the time of
//! one multiplication). Give part of a curve's name to see only that curve.

#[path = "../examples/papers/timing.rs"]
mod timing;

use std::hint::black_box;
use std::time::Duration;

use abelia::params::{DivisorEngine, Visitor};
use abelia::prelude::*;
use abelia::{Counted, Counts};
use timing::{Work, best_times, work};

/// One multiplication, then every engine.
#[derive(Default)]
struct Jobs {
    names: Vec<&'static str>,
    work: Vec<Work>,
}

impl Visitor for Jobs {
    fn prime_field<F: PrimeField>(&mut self) {
        let [mut product, factor] = [(); 2].map(|()| F::random(&mut rand::rng()));
        self.names.push("multiplication");
        self.work.push(work(move |_| {
            (0..CHAIN).for_each(|_| product *= &factor);
            product
        }));
    }

    fn engine<A: DivisorEngine>(&mut self, name: &'static str) {
        let (p, q) = arguments::<A>();
        self.names.push(name);
        self.work.push(work(move |_| A::pairing(black_box(&p), &q)));
    }
}

/// Multiplications are timed in chains of this length, each feeding the next.
const CHAIN: u32 = 100;

fn arguments<E: PairingEngine>() -> (E::G1Affine, E::G2Affine) {
    (E::G1::random(&mut rand::rng()).into(), E::G2::random(&mut rand::rng()).into())
}

fn row<CountedEngine: PairingEngine>(curve: &str, describe: fn(&mut Jobs)) {
    let mut jobs = Jobs::default();
    describe(&mut jobs);
    let times = best_times(&mut jobs.work, Duration::from_secs(4));
    let (p, q) = arguments::<CountedEngine>();
    let (_, counts) = Counts::of(|| CountedEngine::pairing(&p, &q));
    let products = counts.multiplications + counts.squarings;
    let (multiplication, engine) = (times[0] / f64::from(CHAIN), times[1]);
    let next = (2..times.len()).min_by(|&a, &b| times[a].total_cmp(&times[b])).unwrap_or(1);
    println!(
        "| {curve} | {:.0} | {products} | {:.1} | {:.2} | {} | {:.2} |",
        engine * 1e6,
        multiplication * 1e9,
        engine / (products as f64 * multiplication),
        jobs.names[next],
        times[next] / engine,
    );
}

fn main() {
    let filter = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    println!(
        "| Curve | `Engine` (µs) | M + S | M (ns) | Overhead | Next fastest | Its time ÷ `Engine`'s |"
    );
    println!("| --- | ---: | ---: | ---: | ---: | --- | ---: |");
    macro_rules! rows {
        ($($module:ident)*) => {$({
            use abelia::params::$module::{EngineOver, Fq, INFO, describe};
            if filter.as_ref().is_none_or(|part| INFO.name().contains(part)) {
                row::<EngineOver<Counted<Fq>>>(INFO.name(), describe);
            }
        })*};
    }
    rows!(
        bls12_381 bn254 bn256_dsd bn462 freeman_k10 gmt8_544 tanaka_k8 scott_e160 scott_e160e
        scott_e160s scott_e192 scott_e192a scott_e192bw scott_e224 scott_e224a
    );
}
