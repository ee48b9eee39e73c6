//! Prints abelia's time over that of the fastest library for each job.
//!
//! ```text
//! cargo run --release --manifest-path benches/peers/Cargo.toml
//! ```

mod ours;
mod peers;
#[path = "../../../examples/papers/timing.rs"]
mod timing;

use std::time::Duration;

use abelia::params::{
    bls12_381, bn254, g2_b127, gs127, kt8_128, secp256k1, secp256r1, sect163r2, sect233r1,
    sect283r1, tzv_b127x3, tzv_m127x3,
};
use clap::Parser;
use openssl::nid::Nid;
use timing::{Work, best_times};

#[derive(Parser)]
#[command(about)]
struct Options {
    /// Only the rows whose name contains this text
    #[arg(default_value = "")]
    filter: String,
    /// Seconds to spend on each row
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u64).range(1..=600))]
    seconds: u64,
}

/// The name of a job, the peer's name, and how to set up each side.
type Row = (&'static str, &'static str, fn() -> Work, fn() -> Work);

const ROWS: &[Row] = &[
    ("bls12-381 pairing", "blst", ours::pairing::<bls12_381::Engine>, peers::blst_pairing),
    (
        "bls12-381 * in G1",
        "blst",
        ours::mul::<bls12_381::G1>,
        peers::blst_mul::<blstrs::G1Projective>,
    ),
    (
        "bls12-381 * in G2",
        "blst",
        ours::mul::<bls12_381::G2>,
        peers::blst_mul::<blstrs::G2Projective>,
    ),
    ("kt8-128 pairing", "blst's bls12-381", ours::pairing::<kt8_128::Engine>, peers::blst_pairing),
    ("bn254 pairing", "mcl", ours::pairing::<bn254::Engine>, peers::mcl_bn254_pairing),
    ("secp256k1 *", "libsecp256k1", ours::ecdh::<secp256k1::G1>, peers::libsecp256k1_ecdh),
    ("secp256r1 *", "OpenSSL", ours::ecdh::<secp256r1::G1>, || {
        peers::openssl_ecdh(Nid::X9_62_PRIME256V1)
    }),
    ("sect163r2 *", "OpenSSL", ours::ecdh::<sect163r2::G1>, || peers::openssl_ecdh(Nid::SECT163R2)),
    ("sect233r1 *", "OpenSSL", ours::ecdh::<sect233r1::G1>, || peers::openssl_ecdh(Nid::SECT233R1)),
    ("sect283r1 *", "OpenSSL", ours::ecdh::<sect283r1::G1>, || peers::openssl_ecdh(Nid::SECT283R1)),
    ("gs127 *", "dalek's X25519", ours::ecdh::<gs127::G1>, peers::dalek_x25519),
    ("g2-b127 *", "dalek's X25519", ours::ecdh::<g2_b127::G1>, peers::dalek_x25519),
    ("tzv-b127x3 *", "dalek's X25519", ours::ecdh::<tzv_b127x3::G1>, peers::dalek_x25519),
    ("tzv-m127x3 *", "dalek's X25519", ours::ecdh::<tzv_m127x3::G1>, peers::dalek_x25519),
];

fn main() {
    let options = Options::parse();
    peers::check_pairing_value_against_blst();
    println!("Prime fields: {}", abelia::prime::backend());
    println!("Binary fields: {}\n", abelia::binary::backend());
    println!(
        "| Work | Peer | abelia (µs) | Peer (µs) | Ratio |\n| --- | --- | ---: | ---: | ---: |"
    );
    for (name, peer, ours, theirs) in ROWS.iter().filter(|row| row.0.contains(&options.filter)) {
        let times = best_times(&mut [ours(), theirs()], Duration::from_secs(options.seconds));
        let (ours, theirs) = (times[0], times[1]);
        println!(
            "| {name} | {peer} | {:.1} | {:.1} | {:.2} |",
            ours * 1e6,
            theirs * 1e6,
            ours / theirs
        );
    }
}

/// A few random inputs, which a running count picks from.
struct Inputs<T>([T; 8]);

impl<T> Inputs<T> {
    fn new(mut draw: impl FnMut() -> T) -> Self {
        Self(std::array::from_fn(|_| draw()))
    }

    fn get(&self, count: usize) -> &T {
        &self.0[count % self.0.len()]
    }
}
