//! The examples of `docs/migrating.md`. Here they share this package's compiled code, which doctests would build again.

#[test]
fn the_page_has_these_examples() {
    let words = |text: &str| String::from_iter(text.split_whitespace());
    let source = words(include_str!("migrating.rs"));
    let blocks = include_str!("../../../docs/migrating.md").split("```rust").skip(1);
    let found = blocks.map(|block| source.contains(&words(block.split("```").next().unwrap())));
    assert_eq!(Vec::from_iter(found), [true; 3]);
}

#[test]
#[rustfmt::skip]
fn from_arkworks() {
    use abelia_arkworks::bn254::{Bn254, Fr, G1Projective, G2Projective}; // It was `ark_bn254`.
    use ark_ec::{PrimeGroup, pairing::Pairing};

    let (p, q, k) = (G1Projective::generator(), G2Projective::generator(), Fr::from(5));
    assert_eq!(Bn254::pairing(p * k, q), Bn254::pairing(p, q) * k);
    let theirs = ark_bn254::G1Projective::from(p);
    let ours = abelia::params::bn254::G1::try_from(p).unwrap();
    assert_eq!(G1Projective::from(theirs), G1Projective::from(ours));
}

#[test]
#[rustfmt::skip]
fn from_zkcrypto() {
    use abelia::params::bn254::{G1, Scalar};
    use abelia::prelude::*;
    use {ff::Field, group::Group};

    let nine = Scalar::from(3).square();
    let point = G1::generator().double();
    assert_eq!(abelia::prelude::Group::mul_vartime(&point, &nine), point * nine);
    assert_eq!(G1::from_bytes(&point.to_bytes()), Ok(point));
}

#[test]
#[rustfmt::skip]
fn from_blst() {
    use abelia::Secret;
    use abelia::params::bls12_381::{Engine, G1, G2, Scalar};
    use abelia::prelude::*;

    let secret = Secret::<Scalar>::random(&mut rand::rng());
    let key = G1::mul_generator(secret.expose());
    let hash = G2::hash_message(b"a message", b"BLS_SIG_BLS12381G2_XMD:SHA-256_SSWU_RO_POP_");
    let signature = G2::from_bytes(&(hash * secret.expose()).to_bytes()).unwrap();
    let pairs = [(key, hash), (-G1::generator(), signature)];
    assert!(bool::from(Engine::product_is_identity(pairs)));
}
