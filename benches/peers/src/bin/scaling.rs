//! Prints how time grows with the size of a field and the length of a sum, and what threads gain.
//!
//! ```text
//! cargo run --release --manifest-path benches/peers/Cargo.toml --features rayon --bin scaling
//! ```
#![allow(dead_code)]

#[path = "../ours.rs"]
mod ours;
#[path = "../peers.rs"]
mod peers;
#[path = "../../../../examples/papers/timing.rs"]
mod timing;

use std::time::Duration;

use abelia::params::bls12_381::G1;
use abelia::prelude::*;
use timing::{Work, best_times, work};

fn field_row<F: PrimeField>() {
    const CHAIN: usize = 100;
    let a = F::random(&mut rand::rng());
    let mut sides = [
        work(move |_| (0..CHAIN).fold(a, |x, _| x * a)),
        work(move |_| (0..CHAIN).fold(a, |x, _| x.square())),
        work(move |_| std::hint::black_box(a).invert_or_zero()),
    ];
    let times = best_times(&mut sides, Duration::from_millis(500));
    let [product, square] = [0, 1].map(|i| times[i] * 1e9 / CHAIN as f64);
    println!("| {} | {product:.1} | {square:.1} | {:.1} |", F::BITS.div_ceil(64), times[2] * 1e6);
}

/// A row for each number of limbs, which each `+` raises by one. The time does not depend on whether
/// the modulus is prime.
macro_rules! field_rows {
    ([$($limb:literal)*]) => {};
    ([$($limb:literal)*] + $($rest:tt)*) => {
        field_rows!([$($limb)* "9e3779b97f4a7c15"] $($rest)*)
    };
    ([$($limb:literal)*] , $($rest:tt)*) => {{
        abelia::prime::prime_field! { type F = Fp<M>; modulus: concat!("0x3c6ef372fe94f82b", $($limb),*) }
        field_row::<F>();
        field_rows!([$($limb)*] $($rest)*);
    }};
}

fn on_threads(threads: usize, count: usize) -> Work {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().expect("a thread pool");
    let (scalars, points) = ours::long_sum::<G1>(count);
    work(move |_| pool.install(|| G1::msm_vartime(scalars.iter().zip(&points))))
}

fn main() {
    println!(
        "| Limbs | Product (ns) | Square (ns) | Inverse (µs) |\n| ---: | ---: | ---: | ---: |"
    );
    field_rows!([] , +, +, +, ++, ++, ++++, ++++, ++++++++, ++++++++,);

    let threads = rayon::current_num_threads();
    println!(
        "\n| Terms | Time (ms) | Per term (µs) | Ratio to blst | Speed-up on {threads} threads |"
    );
    println!("|{}", " ---: |".repeat(5));
    for log in [1, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20] {
        let count = 1 << log;
        let mut sides = [on_threads(1, count), peers::blst_msm(count), on_threads(threads, count)];
        let [ours, blst, parallel] = best_times(&mut sides, Duration::from_secs(1))[..] else {
            continue;
        };
        let (time, per_term) = (ours * 1e3, ours * 1e6 / count as f64);
        println!(
            "| 2^{log} | {time:.2} | {per_term:.1} | {:.2} | {:.2} |",
            ours / blst,
            ours / parallel
        );
    }
}
