//! η_T on `ss-t97` beside the reduced Tate pairing of PARI/GP, whose `gp` must be on the path. The two
//! take turns, and each keeps its best time.

use std::hint::black_box;
use std::io::Write;
use std::process::{Command, Stdio};
use std::time::Instant;

use abelia::params::ss_t97::{EtaT, G1, Scalar};
use abelia::prelude::*;
use anyhow::{Context, Result, ensure};

const TURNS: usize = 5;
const OUR_PAIRINGS: u32 = 1000;

/// Prints the milliseconds of one pairing on the same curve, once its value is known to have order r. The
/// field is built on a trinomial, which suits PARI best.
const SCRIPT: &str = "
    r = (3^97 + 3^49 + 1)/7; modulus = Mod(1, 3)*(x^582 - x^50 + 1); z = ffgen(modulus, 'z);
    E = ellinit([-1, 1], z); iota = sqrt(-z^0); rho = polrootsmod((x^3 - x - 1)*z^0)[1];
    until(u^3 - u + 1 == v^2, u = random(z)^((3^582 - 1)/(3^97 - 1)); v = (u^3 - u + 1)^((3^97 + 1)/4));
    P = ellmul(E, [u, v], 7); Q = [rho - P[1], iota*P[2]]; power = (3^582 - 1)/r;
    start = getabstime(); for(i = 1, 5, e = elltatepairing(E, P, Q, r)^power); time = getabstime() - start;
    if(polisirreducible(modulus) && e != 1 && e^r == 1, print(time/5.));
";

fn seconds_of_pari() -> Result<f64> {
    let gp = Command::new("gp")
        .args(["-q", "-f", "-s", "100M"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn();
    let mut gp = gp.context("cannot start `gp`")?;
    gp.stdin.take().context("`gp` has no input")?.write_all(SCRIPT.as_bytes())?;
    let output = String::from_utf8(gp.wait_with_output()?.stdout)?;
    ensure!(!output.is_empty(), "PARI's value does not have order r");
    Ok(output.trim().parse::<f64>().with_context(|| format!("`gp` printed {output}"))? / 1e3)
}

fn our_seconds() -> f64 {
    let [p, q] = [b"p", b"q"]
        .map(|name| (G1::generator() * Scalar::hash_message(name, b"pari")).to_affine());
    let start = Instant::now();
    for _ in 0..OUR_PAIRINGS {
        black_box(EtaT::pairing(black_box(&p), black_box(&q)));
    }
    start.elapsed().as_secs_f64() / f64::from(OUR_PAIRINGS)
}

fn main() -> Result<()> {
    let (mut ours, mut pari) = (f64::INFINITY, f64::INFINITY);
    for _ in 0..TURNS {
        (ours, pari) = (ours.min(our_seconds()), pari.min(seconds_of_pari()?));
    }
    println!(
        "η_T: {:.0} µs; PARI's Tate: {:.1} ms; ratio: 1/{:.0}",
        ours * 1e6,
        pari * 1e3,
        pari / ours
    );
    ensure!(pari >= 50.0 * ours, "η_T must take at most 1/50 of PARI's time");
    Ok(())
}
