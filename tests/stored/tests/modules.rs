//! A stored module still describes the curve of the catalog that it was written for.

use abelia::prelude::*;

fn generator<G: Group>() -> G::UncompressedBytes {
    G::Affine::generator().to_uncompressed_bytes()
}

macro_rules! same_groups {
    ($($module:ident: $($group:ident)+,)+) => {$(
        #[test]
        fn $module() {
            use {abelia::params::$module as current, abelia_stored::v0_1::$module as stored};
            assert_eq!(stored::INFO.name(), current::INFO.name());
            $(assert_eq!(generator::<stored::$group>(), generator::<current::$group>());)+
        }
    )+};
}

same_groups! {
    bls12_381: G1 G2 Gt,
    fgj_c1_ss: G1 G2 Gt,
    fgj_c2star: G1 G2 Gt,
    gs127: G1,
    kt8_128: G1 G2 Gt,
    scott_e160e: G1 G2 Gt,
    sect283r1: G1,
    ss_tzv_b79x3: G1 Gt,
    tanaka_k8: G1 G2 Gt,
    tzv_p128x3: G1,
}

#[test]
fn a_stored_module_multiplies_hashes_and_pairs() {
    use abelia_stored::v0_1::bls12_381::{Engine, G1, G2, Gt, Scalar};
    let k = Scalar::from(5);
    assert_eq!(Engine::pairing(&(G1::generator() * k), &G2::generator()), Gt::generator() * k);
    let current = abelia::params::bls12_381::G1::hash_message(b"message", b"domain");
    assert_eq!(G1::hash_message(b"message", b"domain").to_bytes(), current.to_bytes());
}
