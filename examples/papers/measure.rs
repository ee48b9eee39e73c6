//! A piece of work with its operation counts and its time.

use std::hint::black_box;
use std::time::Duration;

use abelia::Counts;
use abelia::prelude::*;
use serde::Serialize;

use crate::timing::{Work, best_times, work};

/// Operations in the field of level 0, and the time without counting.
#[derive(Clone, Copy, Serialize)]
pub struct Measurement {
    pub inversions: u64,
    pub multiplications: u64,
    pub squarings: u64,
    pub constant_products: u64,
    pub additions: u64,
    pub microseconds: f64,
}

impl Measurement {
    pub fn products(&self) -> f64 {
        (self.multiplications + self.squarings + self.constant_products) as f64
    }
}

/// The place of a job's measurement.
#[derive(Clone, Copy)]
pub struct Job(usize);

/// Work that will all be timed in one run, so that its times can be compared.
#[derive(Default)]
pub struct Jobs {
    counts: Vec<Counts>,
    work: Vec<Work>,
}

impl Jobs {
    /// Adds the same work twice: once over a counting field, to be run now, and once to be timed.
    pub fn add(&mut self, mut counted: Work, timed: Work) -> Job {
        self.counts.push(Counts::of(|| counted(0)).1);
        self.work.push(timed);
        Job(self.work.len() - 1)
    }

    pub fn add_uncounted(&mut self, timed: Work) -> Job {
        self.add(work(|_| ()), timed)
    }

    pub fn run(mut self, time: Duration) -> impl Fn(Job) -> Measurement {
        let seconds = best_times(&mut self.work, time);
        move |Job(i)| Measurement {
            inversions: self.counts[i].inversions,
            multiplications: self.counts[i].multiplications,
            squarings: self.counts[i].squarings,
            constant_products: self.counts[i].constant_products,
            additions: self.counts[i].additions,
            microseconds: seconds[i] * 1e6,
        }
    }
}

/// Adds `$work::<$generic<F>>()` of a curve's module, for both forms of its base field.
macro_rules! job {
    ($jobs:expr, $work:ident, $module:ident::$generic:ident) => {{
        use abelia::params::$module::{Fq, $generic};
        $jobs.add($work::<$generic<abelia::Counted<Fq>>>(), $work::<$generic<Fq>>())
    }};
}
pub(crate) use job;

fn arguments<E: PairingEngine>() -> (E::G1Affine, E::G2Affine) {
    let rng = &mut rand::rng();
    let p = E::G1::generator().mul_vartime(&E::Scalar::random(rng));
    (p.into(), E::G2::generator().mul_vartime(&E::Scalar::random(rng)).into())
}

pub fn pairing<E: PairingEngine>() -> Work {
    let (p, q) = arguments::<E>();
    work(move |_| E::pairing(black_box(&p), &q))
}

pub fn with_fixed_p<E: PairingEngine>() -> Work {
    let (p, q) = arguments::<E>();
    let p = E::prepare_g1(&p);
    work(move |_| E::pairing(&p, black_box(&q)))
}

pub fn with_fixed_q<E: PairingEngine>() -> Work {
    let (p, q) = arguments::<E>();
    let q = E::prepare_g2(&q);
    work(move |_| E::pairing(black_box(&p), &q))
}

pub fn final_exponentiation<E: PairingEngine>() -> Work {
    let (p, q) = arguments::<E>();
    let value = E::miller_loop([(&p, &q)]);
    work(move |_| E::final_exponentiation(black_box(&value)))
}
