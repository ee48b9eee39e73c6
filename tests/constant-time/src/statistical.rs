//! Times a fixed secret against random ones, on the one path that valgrind cannot run: VPCLMULQDQ in an
//! extension of a binary field (Reparaz, Balasch and Verbauwhede, "Dude, is my code constant time?", 2017).
//!
//! ```text
//! cargo run --release -p abelia-constant-time --bin statistical
//! ```

use std::hint::black_box;
use std::process::ExitCode;
use std::time::Instant;

use abelia::params::tzv_b127x3::{G1, Scalar};
use abelia::prelude::*;

const SAMPLES: u32 = 200_000;
/// Beyond this, Welch's t shows a difference.
const THRESHOLD: f64 = 4.5;

/// Welch's t between the times for `fixed` and those for random scalars, in a random order.
fn welch(fixed: Scalar, multiply: impl Fn(&G1, &Scalar) -> G1) -> f64 {
    let draw = |i: u32| Scalar::hash_message(&i.to_be_bytes(), b"statistical");
    let inputs = (0..SAMPLES)
        .map(draw)
        .map(|k| if k.to_le_bytes()[0] % 2 == 0 { (0, fixed) } else { (1, k.square()) });
    let (inputs, point) = (Vec::from_iter(inputs), G1::generator().double());
    let mut times = Vec::from_iter(inputs.iter().map(|(class, k)| {
        let start = Instant::now();
        black_box(multiply(black_box(&point), black_box(k)));
        (start.elapsed(), *class)
    }));
    // The slowest tenth is mostly interruptions.
    times.sort_by_key(|(time, _)| *time);
    times.truncate(times.len() * 9 / 10);
    let [(first, first_error), (second, second_error)] = [0, 1].map(|class| {
        let own = Vec::from_iter(
            times.iter().filter(|time| time.1 == class).map(|time| time.0.as_secs_f64()),
        );
        let count = own.len() as f64;
        let mean = own.iter().sum::<f64>() / count;
        (mean, own.iter().map(|time| (time - mean).powi(2)).sum::<f64>() / count / count)
    });
    (first - second) / (first_error + second_error).sqrt()
}

fn main() -> ExitCode {
    #[cfg(target_arch = "x86_64")]
    println!("VPCLMULQDQ: {}", std::is_x86_feature_detected!("vpclmulqdq"));
    let [one, minus_one] = [Scalar::ONE, -Scalar::ONE].map(|fixed| welch(fixed, |p, k| p * k));
    let planted = welch(Scalar::ONE, G1::mul_vartime);
    println!(
        "t for `*`: {one:.1} with k = 1, and {minus_one:.1} with k = −1; for `mul_vartime`: {planted:.1}"
    );
    let passes = one.abs().max(minus_one.abs()) < THRESHOLD && planted.abs() > THRESHOLD;
    if passes { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
