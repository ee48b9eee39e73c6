//! A BLS12-381 pairing by abelia and by arkworks, from the same affine points. `time.mjs` calls these.

use std::hint::black_box;
use std::sync::LazyLock;

use abelia::params::bls12_381::{Engine, G1, G1Affine, G2, G2Affine, Scalar};
use abelia::prelude::*;
use ark_bls12_381::{Bls12_381, Fr};
use ark_ec::pairing::Pairing;
use ark_ec::{CurveGroup, PrimeGroup};
use ark_ff::{BigInteger, Field as _, PrimeField as _};

fn scalars() -> [Scalar; 2] {
    [b"a", b"b"].map(|seed| Scalar::hash_message(seed, b"against arkworks"))
}

static OURS: LazyLock<(G1Affine, G2Affine)> = LazyLock::new(|| {
    let [a, b] = scalars();
    ((G1::generator() * a).to_affine(), (G2::generator() * b).to_affine())
});

static THEIRS: LazyLock<(ark_bls12_381::G1Affine, ark_bls12_381::G2Affine)> = LazyLock::new(|| {
    let [a, b] = scalars().map(|scalar| Fr::from_be_bytes_mod_order(&scalar.to_be_bytes()));
    let (g, h) =
        (ark_bls12_381::G1Projective::generator(), ark_bls12_381::G2Projective::generator());
    ((g * a).into_affine(), (h * b).into_affine())
});

#[unsafe(no_mangle)]
extern "C" fn abelia() {
    let (p, q) = black_box(&*OURS);
    black_box(Engine::pairing(p, q));
}

#[unsafe(no_mangle)]
extern "C" fn arkworks() {
    let (p, q) = black_box(&*THEIRS);
    let _ = black_box(Bls12_381::pairing(p, q));
}

/// Whether both give the same value.
#[unsafe(no_mangle)]
extern "C" fn agree() -> bool {
    let theirs = Bls12_381::pairing(THEIRS.0, THEIRS.1).0;
    let coordinates = theirs.to_base_prime_field_elements();
    let mut bytes = Vec::from_iter(coordinates.flat_map(|c| c.into_bigint().to_bytes_le()));
    bytes.reverse();
    Engine::pairing(&OURS.0, &OURS.1).to_uncompressed_bytes()[..] == bytes
}
