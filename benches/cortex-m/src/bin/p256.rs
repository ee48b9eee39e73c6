//! RustCrypto's P-256, with compressed keys. Its table of the base point would need static data.
#![no_std]
#![no_main]

use abelia_cortex_m::{agree_by, random_source};
use p256::elliptic_curve::group::{Group, GroupEncoding};
use p256::elliptic_curve::ops::Reduce;
use p256::{CompressedPoint, FieldBytes, ProjectivePoint, Scalar};

#[inline(never)]
fn make_key(seed: u32) -> (Scalar, CompressedPoint) {
    let mut bytes = FieldBytes::default();
    random_source(seed)(&mut bytes);
    let secret = Scalar::reduce(&bytes);
    (secret, ProjectivePoint::mul_by_generator(&secret).to_bytes())
}

#[inline(never)]
fn shared_secret(secret: &Scalar, peer: &[u8]) -> Option<CompressedPoint> {
    let point = ProjectivePoint::from_bytes(peer.try_into().ok()?).into_option()?;
    Some((point * secret).to_bytes())
}

abelia_cortex_m::program!(|| agree_by(make_key, shared_secret));
