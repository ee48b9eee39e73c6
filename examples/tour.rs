//! One curve of each family does real work, checks it, and prints its time.
//!
//! ```text
//! cargo run --release --example tour
//! ```

use std::hint::black_box;
use std::time::{Duration, Instant};

use abelia::params::*;
use abelia::prelude::*;

pub(crate) fn main() {
    let vector_units = if abelia::uses_ifma() { ", and AVX-512 IFMA" } else { "" };
    println!("Prime fields: {}{vector_units}", abelia::prime::backend());
    println!("Binary fields: {}\n", abelia::binary::backend());

    println!("Three-party key agreement in one round (Joux). The time is one pairing's.");
    three_parties::<bls12_381::Engine>("BLS12, k = 12", bls12_381::INFO);
    three_parties::<bls24_509::Engine>("BLS24, k = 24", bls24_509::INFO);
    three_parties::<bn254::Engine>("Barreto-Naehrig, k = 12", bn254::INFO);
    three_parties::<bw6_761::Engine>("BW6, k = 6", bw6_761::INFO);
    three_parties::<freeman_k10::Engine>("Freeman, k = 10", freeman_k10::INFO);
    three_parties::<gmt8_544::Engine>("Guillevic-Masson-Thomé, k = 8", gmt8_544::INFO);
    three_parties::<kt8_128::Engine>("genus 2, k = 8", kt8_128::INFO);
    three_parties::<tanaka_k8::Engine>("Tanaka-Nakamura, k = 8", tanaka_k8::INFO);
    three_parties::<scott_e192bw::Engine>("Brezing-Weng, k = 8", scott_e192bw::INFO);
    three_parties::<scott_e160s::Engine>("Scott, k = 4", scott_e160s::INFO);
    three_parties::<scott_e160::Engine>("Cocks-Pinch, k = 2", scott_e160::INFO);
    three_parties::<ss_b239::Engine>("supersingular, binary field", ss_b239::INFO);
    three_parties::<ss_t97::Engine>("supersingular, ternary field", ss_t97::INFO);
    three_parties::<ss_tzv_b79x3::Engine>("supersingular trace zero", ss_tzv_b79x3::INFO);

    println!("\nTwo-party key agreement (Diffie-Hellman). The time is one `*`'s.");
    two_parties::<secp256k1::G1>("elliptic, prime field", secp256k1::INFO);
    two_parties::<ed25519::G1>("twisted Edwards", ed25519::INFO);
    two_parties::<sect283r1::G1>("elliptic, binary field", sect283r1::INFO);
    two_parties::<gls254::G1>("Galbraith-Lin-Scott, binary", gls254::INFO);
    two_parties::<tzv_m127x3::G1>("trace zero, prime field", tzv_m127x3::INFO);
    two_parties::<tzv_b127x3::G1>("trace zero, binary field", tzv_b127x3::INFO);
    two_parties::<tzv_g2_p64x3::G1>("trace zero, genus 2", tzv_g2_p64x3::INFO);
    two_parties::<gs127::G1>("genus 2, Kummer surface", gs127::INFO);
    two_parties::<bk128::G1>("genus 2, split four ways", bk128::INFO);
    two_parties::<g2_b127::G1>("genus 2, binary field", g2_b127::INFO);
    two_parties::<g3_m127::G1>("genus 3, split six ways", g3_m127::INFO);
    two_parties::<g3_b63::G1>("genus 3, binary field", g3_b63::INFO);
}

/// Each party publishes its secret times both generators, and pairs the other two's.
fn three_parties<E: PairingEngine>(family: &str, info: Info) {
    let secrets = [(); 3].map(|()| E::Scalar::random(&mut rand::rng()));
    let published = secrets.map(|k| (E::G1::generator() * k, E::G2::generator() * k));
    let pair = |i: usize| E::pairing(&published[(i + 1) % 3].0, &published[(i + 2) % 3].1);
    let keys = [0, 1, 2].map(|i| pair(i) * secrets[i]);
    let agreed = keys[0] == keys[1] && keys[1] == keys[2] && keys[0] != E::Gt::identity();
    report(family, info, agreed, || pair(black_box(0)));
}

fn two_parties<G: Group>(family: &str, info: Info) {
    let [a, b] = [(); 2].map(|()| G::Scalar::random(&mut rand::rng()));
    let (public_a, public_b) = (G::generator() * a, G::generator() * b);
    let agreed = public_b * a == public_a * b && public_b * a != G::identity();
    report(family, info, agreed, || black_box(public_b) * a);
}

fn report<T>(family: &str, info: Info, agreed: bool, work: impl Fn() -> T) {
    assert!(agreed, "the parties on {} have different keys", info.name());
    let time_once = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed()
    };
    let best = (0..20).map(time_once).min().unwrap_or(Duration::ZERO);
    let (name, bits, status) = (info.name(), info.security_bits(), format!("{:?}", info.status()));
    println!(
        "  {name:<13} {family:<30} {bits:>3} bits, {:<7}  keys agree  {:>7.1} µs",
        status.to_lowercase(),
        best.as_secs_f64() * 1e6,
    );
}
