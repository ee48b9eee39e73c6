//! Prints abelia's time over that of the fastest library for each job.
//!
//! ```text
//! cargo run --release --manifest-path benches/peers/Cargo.toml
//! ```

#[allow(dead_code)]
#[path = "../../../examples/papers/chart.rs"]
mod chart;
mod kzg;
mod libraries;
mod ours;
mod peers;
mod table;
#[path = "../../../examples/papers/timing.rs"]
mod timing;

use std::path::PathBuf;
use std::sync::OnceLock;
use std::time::Duration;

use blstrs::{G1Projective, G2Projective};
use chart::{Chart, Plot};
use clap::Parser;
use openssl::nid::Nid;
use ours::repeated;
use peers::{blst_mul, blst_pairing, dalek_x25519, openssl_ecdh};
use table::with_limit;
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
    /// Also draw the ratios, as peers.svg in this folder
    #[arg(long, value_name = "FOLDER")]
    chart: Option<PathBuf>,
}

/// The name of a job, the peer's name, any ratios not to exceed with IFMA and without, and the peer's side.
type Row = (&'static str, &'static str, [Option<f64>; 2], fn() -> Work);

#[rustfmt::skip]
const ROWS: &[Row] = &[
    ("bls12-381 pairing", "blst", [Some(0.33), Some(0.95)], blst_pairing),
    ("bls12-381 product of two", "blst", [Some(0.35), None], peers::blst_product_of_two),
    ("bls12-381 * in G1", "blst", [Some(0.42), Some(1.0)], blst_mul::<G1Projective>),
    ("bls12-381 * in G2", "blst", [Some(0.38), Some(1.0)], blst_mul::<G2Projective>),
    ("bls12-381 hash to G2", "blst", [Some(0.7), Some(1.0)], peers::blst_hash),
    ("bls12-381 decoding of G2", "blst", [Some(0.8), Some(1.0)], peers::blst_decode),
    ("bls12-381 sum of 2^16", "blst", [Some(0.3), Some(0.85)], || peers::blst_msm(1 << 16)),
    ("bls12-381 sum of 2^12", "blst", [Some(0.35), None], || peers::blst_msm(1 << 12)),
    ("bls12-381 sum of 2^16 in G2", "blst", [Some(0.35), None], || peers::blst_msm_in_g2(1 << 16)),
    ("bn254 sum of 2^16", "arkworks", [Some(0.25), None], || arkworks("bn254 sum of 2^16")),
    ("bls12-381 64 decodings of G1", "blst", [Some(0.35), None], || repeated(peers::blst_decode_g1())),
    ("bls12-381 64 hashes to G2", "blst", [Some(0.35), None], || repeated(peers::blst_hash())),
    ("bls12-381 64 * in G1", "blst", [Some(0.3), None], || repeated(blst_mul::<G1Projective>())),
    ("bls12-381 512 affine additions", "blst", [Some(0.7), None], peers::blst_additions),
    ("bls12-381 FFT of 2^16", "arkworks", [Some(0.3), Some(0.9)], || arkworks("FFT of 2^16")),
    ("bn254 pairing", "mcl", [Some(0.45), Some(0.9)], peers::mcl_bn254_pairing),
    ("secp256k1 *", "libsecp256k1", [Some(0.9), Some(0.9)], peers::libsecp256k1_ecdh),
    ("secp256r1 *", "OpenSSL", [Some(0.85), Some(1.15)], || openssl_ecdh(Nid::X9_62_PRIME256V1)),
    ("sect163r2 *", "OpenSSL", [Some(0.2), Some(0.2)], || openssl_ecdh(Nid::SECT163R2)),
    ("sect233r1 *", "OpenSSL", [Some(0.2), Some(0.2)], || openssl_ecdh(Nid::SECT233R1)),
    ("sect283r1 *", "OpenSSL", [Some(0.2), Some(0.2)], || openssl_ecdh(Nid::SECT283R1)),
    ("gs127 *", "dalek's X25519", [Some(0.33), Some(0.6)], dalek_x25519),
    ("gs127 key agreement", "dalek's X25519", [Some(0.65), None], dalek_x25519),
    ("gs127 `Exchange`", "dalek's X25519", [None, None], dalek_x25519),
    ("tzv-b127x3 *", "dalek's X25519", [Some(0.36), Some(0.55)], dalek_x25519),
    ("tzv-b127x3 key agreement", "dalek's X25519", [Some(0.8), None], dalek_x25519),
    ("tzv-m127x3 *", "dalek's X25519", [Some(0.55), Some(1.0)], dalek_x25519),
    ("gls254 *", "crrl", [Some(1.0), None], || native("crrl", "gls254 *")),
    ("gls254 key agreement", "crrl", [None, None], || native("crrl", "gls254 key agreement")),
    ("g2-b127 *", "dalek's X25519", [Some(1.0), Some(1.0)], dalek_x25519),
    ("g3-m127 *", "dalek's X25519", [Some(3.5), None], dalek_x25519),
    ("kt8-128 pairing", "blst's bls12-381", [Some(1.3), Some(3.0)], blst_pairing),
    ("bn462 pairing", "ours without `simd`", [Some(0.55), None], || without_simd("bn462 pairing")),
    ("gmt8-544 pairing", "ours without `simd`", [Some(0.6), None], || without_simd("gmt8-544 pairing")),
    ("freeman-k10 pairing", "ours without `simd`", [Some(0.6), None], || without_simd("freeman-k10 pairing")),
    ("bls12-377 pairing", "arkworks", [Some(0.25), None], || arkworks("bls12-377 pairing")),
    ("bw6-761 pairing", "arkworks", [Some(0.45), None], || arkworks("bw6-761 pairing")),
    ("pallas sum of 2^16", "arkworks", [Some(0.35), None], || arkworks("pallas sum of 2^16")),
    ("ed25519 *", "dalek's Edwards", [Some(1.1), None], || native("dalek", "ed25519 *")),
    ("secp384r1 *", "OpenSSL", [Some(0.6), None], || openssl_ecdh(Nid::SECP384R1)),
];

static LIMBS: OnceLock<fn(&str) -> Work> = OnceLock::new();

/// Our side of a job, from a build without the feature `simd`.
fn without_simd(name: &str) -> Work {
    LIMBS.get().expect("`main` loads it first")(name)
}

static NATIVE: OnceLock<libraries::NativeJobs> = OnceLock::new();

fn arkworks(name: &str) -> Work {
    native("arkworks", name)
}

fn native(library: &str, name: &str) -> Work {
    NATIVE.get().expect("`main` loads it first")(library, name).expect("the library has that job")
}

const FURTHER: [&str; 4] = ["arkworks", "crrl", "halo2curves", "p384"];

fn main() -> anyhow::Result<()> {
    let (options, further_job) = (Options::parse(), libraries::native()?);
    let limbs = libraries::limbs()?;
    LIMBS.get_or_init(|| limbs);
    NATIVE.get_or_init(|| further_job);
    if let Some(folder) = &options.chart {
        std::fs::create_dir_all(folder)?;
    }
    peers::check_values_against_blst();
    kzg::check_against_c_kzg()?;
    let has_ifma = abelia::uses_ifma();
    println!(
        "Prime fields: {}{}",
        abelia::prime::backend(),
        if has_ifma { ", and IFMA" } else { "" }
    );
    println!("Binary fields: {}\n", abelia::binary::backend());
    println!(
        "| Work | Peer | abelia (µs) | Peer (µs) | Ratio | Limit | Without `simd` | Limit | To {} |",
        FURTHER.join(" | To ")
    );
    println!("| --- | --- |{}", " ---: |".repeat(6 + FURTHER.len()));

    let mut bars = Vec::new();
    for (name, peer, limits, theirs) in ROWS.iter().filter(|row| row.0.contains(&options.filter)) {
        let further =
            FURTHER.map(|library| (library != *peer).then(|| further_job(library, name)).flatten());
        let present = further.each_ref().map(Option::is_some);
        let mut sides = vec![ours::job(name), without_simd(name), theirs()];
        sides.extend(further.into_iter().flatten());
        let times = best_times(&mut sides, Duration::from_secs(options.seconds));
        let (ratio, limbs_ratio) = (times[0] / times[2], times[1] / times[2]);
        let mut ratios = times[3..].iter().map(|time| format!("{:.2}", times[0] / time));
        let further =
            present.map(|present| present.then(|| ratios.next()).flatten().unwrap_or_default());
        println!(
            "| {name} | {peer} | {:.1} | {:.1} | {} | {} | {} |",
            times[0] * 1e6,
            times[2] * 1e6,
            with_limit(ratio, limits[usize::from(!has_ifma)]),
            with_limit(limbs_ratio, limits[1]),
            further.join(" | "),
        );
        if !peer.starts_with("ours") {
            bars.push((name.to_string(), vec![1.0, limbs_ratio, ratio]));
        }
    }
    let plot = Plot::Bars { series: vec!["the peer", "abelia without simd", "abelia"], bars };
    let chart = Chart {
        file: "peers",
        title: "abelia against its peers",
        axis: "Time, with the peer's as 1",
        plot,
    };
    options.chart.map_or(Ok(()), |folder| chart.draw(&folder))
}
