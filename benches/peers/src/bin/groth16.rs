//! Prints the time of `ark-groth16` on our curves over its time on arkworks', for 2^16 constraints and one thread.
//!
//! ```text
//! cargo run --release --manifest-path benches/peers/Cargo.toml --bin groth16
//! ```
#![allow(dead_code)]

#[path = "../libraries.rs"]
mod libraries;
#[path = "../../groth16/src/side.rs"]
mod side;
#[path = "../table.rs"]
mod table;
#[path = "../../../../examples/papers/timing.rs"]
mod timing;

use std::rc::Rc;
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::Parser;
use side::Side;
use table::with_limit;
use timing::{best_times, work};

#[derive(Parser)]
#[command(about)]
struct Options {
    /// Only the curves whose name contains this text
    #[arg(default_value = "")]
    filter: String,
}

type NewSide = fn(&str, Option<&[u8]>) -> Box<dyn Side>;

fn build(feature: &str, flags: &str) -> Result<NewSide> {
    let library = libraries::load("groth16", "abelia_groth16_side", feature, flags)?;
    // SAFETY: that package's `side` has this signature, and its trait comes from the same file.
    Ok(unsafe { *library.get(b"side")? })
}

fn main() -> Result<()> {
    let options = Options::parse();
    let builds = [build("simd", "")?, build("limbs", "")?, build("arkworks", libraries::NATIVE)?];
    let has_ifma = abelia::uses_ifma();
    println!("| Work | abelia (ms) | arkworks (ms) | Ratio | Limit | Without `simd` | Limit |");
    println!("| --- |{}", " ---: |".repeat(6));
    for curve in ["bls12-381", "bn254", "bls12-377", "bw6-761"] {
        if !curve.contains(&options.filter) {
            continue;
        }
        let key = builds[0](curve, None).key();
        let sides = builds.map(|build| Rc::<dyn Side>::from(build(curve, Some(&key))));
        let (ours, theirs) = (sides[0].prove(), sides[2].prove());
        let verifiers =
            [sides[0].verifier(&theirs), sides[1].verifier(&theirs), sides[2].verifier(&ours)];
        ensure!(
            verifiers.iter().all(|verify| verify()),
            "a proof on {curve} did not pass to the other side"
        );

        let proving = sides.map(|side| work(move |_| side.prove()));
        let verifying = verifiers.map(|verify| work(move |_| verify()));
        for (name, mut works, seconds, limits) in
            [("proving", proving, 8, [0.5, 0.9]), ("verifying", verifying, 3, [0.3, 0.6])]
        {
            let times = best_times(&mut works, Duration::from_secs(seconds));
            println!(
                "| {curve} {name} | {:.2} | {:.2} | {} | {} |",
                times[0] * 1e3,
                times[2] * 1e3,
                with_limit(times[0] / times[2], Some(limits[usize::from(!has_ifma)])),
                with_limit(times[1] / times[2], Some(limits[1])),
            );
        }
    }
    Ok(())
}
