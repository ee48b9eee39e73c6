//! Prints how sums and FFTs grow in time and in memory, what a prover's inputs cost, and what a batch gains
//! over a loop. All is on BLS12-381 and one thread.
//!
//! ```text
//! cargo run --release --manifest-path benches/peers/Cargo.toml --bin batches
//! ```
#![allow(dead_code)]

#[path = "../libraries.rs"]
mod libraries;
#[path = "../ours.rs"]
mod ours;
#[path = "../peers.rs"]
mod peers;
#[path = "../../../../examples/papers/timing.rs"]
mod timing;

use std::time::Duration;

use abelia::jacobian::FixedBases;
use abelia::params::bls12_381::{G1, G1Affine, G2, Scalar};
use abelia::prelude::*;
use clap::Parser;
use ours::repeated;
use peak_alloc::PeakAlloc;
use timing::{Work, best_times, work};

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

#[derive(Parser)]
#[command(about)]
struct Options {
    /// The log₂ of the longest sum and FFT
    #[arg(long, default_value_t = 22, value_parser = clap::value_parser!(u32).range(4..=24))]
    longest: u32,
}

/// The KiB of heap that one call takes, beyond its inputs.
fn peak(call: &mut Work) -> usize {
    HEAP.reset_peak_usage();
    let before = HEAP.current_usage();
    call(0);
    (HEAP.peak_usage() - before).div_ceil(1024)
}

/// The time of the first side in milliseconds, and then its ratio to each of the others.
fn race(mut sides: Vec<Work>) -> String {
    let times = best_times(&mut sides, Duration::from_secs(1));
    let ratios = times[1..].iter().map(|time| format!(" | {:.2}", times[0] / time));
    format!("{:.3}{}", times[0] * 1e3, String::from_iter(ratios))
}

fn heading(columns: &[&str]) {
    println!("\n| {} |\n| --- |{}", columns.join(" | "), " ---: |".repeat(columns.len() - 1));
}

fn sizes(longest: u32) -> anyhow::Result<()> {
    let native = libraries::native()?;
    heading(&[
        "Size",
        "Sum (ms)",
        "To blst",
        "To mcl",
        "Heap (KiB)",
        "FFT (ms)",
        "To ark-poly",
        "Heap (KiB)",
    ]);
    for log in (4..=longest).step_by(2) {
        let (mut sum, mut fft) = (ours::msm::<G1>(1 << log), ours::fft::<Scalar>(1 << log));
        let heaps = [peak(&mut sum), peak(&mut fft)];
        let sums = race(vec![sum, peers::blst_msm(1 << log), peers::mcl_msm(1 << log)]);
        let ffts = race(vec![
            fft,
            native("arkworks", &format!("FFT of 2^{log}")).expect("arkworks has that job"),
        ]);
        println!("| 2^{log} | {sums} | {} | {ffts} | {} |", heaps[0], heaps[1]);
    }
    Ok(())
}

fn inputs_of_provers() {
    const COUNT: usize = 1 << 14;
    let (k, p) = ours::long_sum::<G1>(COUNT);
    let bits = Vec::from_iter(k.iter().map(|k| Scalar::from(u64::from(k.to_le_bytes()[0] & 1))));
    let short =
        Vec::from_iter(k.iter().map(|k| Scalar::from_be_bytes_reduced(&k.to_le_bytes()[..8])));
    let opposite = [p[0], -p[0]].repeat(COUNT / 2);
    let inputs: [(&str, &[Scalar], &[G1Affine]); _] = [
        ("One point", &k, &[p[0]; COUNT]),
        ("Equal scalars", &[k[0]; COUNT], &p),
        ("One point and equal scalars", &[k[0]; COUNT], &[p[0]; COUNT]),
        ("A point and its negative", &k, &opposite),
        ("Zeros and ones", &bits, &p),
        ("Scalars of 64 bits", &short, &p),
    ];
    heading(&["A sum of 2^14", "Time (ms)", "To random terms"]);
    for (name, scalars, points) in inputs {
        let (scalars, points) = (scalars.to_vec(), points.to_vec());
        let sum = work(move |_| G1::msm_vartime(scalars.iter().zip(&points)));
        println!("| {name} | {} |", race(vec![sum, ours::msm::<G1>(COUNT)]));
    }
}

fn fixed_bases(count: usize, max_bytes: usize) -> Work {
    let (scalars, points) = ours::long_sum::<G1>(count);
    let table = FixedBases::<G1>::new(&points, max_bytes).expect("the bound is enough");
    work(move |_| table.msm_vartime(&scalars))
}

fn batches_against_loops() {
    let k = Scalar::random(&mut rand::rng());
    let rows = [
        (
            "`batch_from_bytes` of 64 in G1",
            ours::batch_decode::<G1>(),
            repeated(ours::decode::<G1>()),
        ),
        (
            "`batch_hash_message` of 64 to G2",
            ours::batch_hash::<G2>(),
            repeated(ours::hash::<G2>()),
        ),
        ("`batch_mul` of 64 in G1", ours::batch_mul::<G1>(), repeated(ours::mul::<G1>())),
        ("`batch_mul` of 64 in G2", ours::batch_mul::<G2>(), repeated(ours::mul::<G2>())),
        ("`mul_generator` in G1", work(move |_| G1::mul_generator(&k)), ours::mul::<G1>()),
        (
            "`FixedBases` of 2^12, within 16 MiB",
            fixed_bases(1 << 12, 16 << 20),
            ours::msm::<G1>(1 << 12),
        ),
    ];
    heading(&["Call", "Time (ms)", "To the calls that it replaces"]);
    for (name, batch, single) in rows {
        println!("| {name} | {} |", race(vec![batch, single]));
    }
}

fn main() -> anyhow::Result<()> {
    let options = Options::parse();
    println!("Lanes: {:?}", abelia::prime::residues::backend());
    batches_against_loops();
    inputs_of_provers();
    sizes(options.longest)
}
