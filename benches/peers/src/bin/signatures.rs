//! Checks that the examples `bls` and `ecdsa` agree with blst, libsecp256k1 and OpenSSL, which compile C and so cannot be in
//! the workspace's tests.
//!
//! ```text
//! cargo run --release --manifest-path benches/peers/Cargo.toml --bin signatures
//! ```
#![allow(dead_code)]

#[path = "../../../../examples/bls.rs"]
mod bls;
#[path = "../../../../examples/ecdsa.rs"]
mod ecdsa;

use abelia::Secret;
use abelia::params::bls12_381::{G1, G2};
use abelia::params::{secp256k1 as k1, secp256r1 as r1};
use abelia::prelude::*;
use anyhow::Result;
use bls::ETHEREUM;
use blst::BLST_ERROR::BLST_SUCCESS;
use blst::min_pk::{AggregateSignature, SecretKey, Signature};
use ecdsa::Ecdsa;
use openssl::bn::{BigNum, BigNumContext};
use openssl::ec::{EcGroup, EcKey, PointConversionForm};
use openssl::ecdsa::EcdsaSig;
use openssl::nid::Nid;
use openssl::sha::sha256;

const SIGNING: &[u8] = b"BLS_SIG_BLS12381G2_XMD:SHA-256_SSWU_RO_POP_";
const PROVING: &[u8] = b"BLS_POP_BLS12381G2_XMD:SHA-256_SSWU_RO_POP_";

fn with_blst(message: &[u8]) -> Result<()> {
    let signers = [32, 33, 64].map(|length| {
        let seed = Vec::from_iter((0..length).map(|_| rand::random::<u8>()));
        let (ours, theirs) = (
            ETHEREUM.generate_key(&seed, message).unwrap(),
            SecretKey::key_gen(&seed, message).unwrap(),
        );
        let (key, signature) = (theirs.sk_to_pk(), theirs.sign(message, SIGNING, &[]));
        assert_eq!(ours.expose().to_be_bytes(), theirs.to_bytes());
        assert_eq!(ETHEREUM.public_key(&ours).to_bytes(), key.to_bytes());
        assert_eq!(ETHEREUM.sign(&ours, message).to_bytes(), signature.to_bytes());
        let proof = theirs.sign(&key.to_bytes(), PROVING, &[]);
        assert_eq!(ETHEREUM.prove_possession(&ours).to_bytes(), proof.to_bytes());
        (key, signature)
    });
    let mut batch = Vec::new();
    for (key, signature) in &signers {
        batch.push((
            G1::from_bytes(&key.to_bytes())?,
            message,
            G2::from_bytes(&signature.to_bytes())?,
        ));
    }
    assert!(ETHEREUM.verify_batch(&batch));

    let theirs =
        AggregateSignature::aggregate(&signers.each_ref().map(|signer| &signer.1), true).unwrap();
    let keys = Vec::from_iter(batch.iter().map(|signed| signed.0));
    assert!(ETHEREUM.verify_common(
        &keys,
        message,
        &G2::from_bytes(&theirs.to_signature().to_bytes())?
    ));
    let ours =
        Signature::from_bytes(&batch.iter().map(|signed| signed.2).sum::<G2>().to_bytes()).unwrap();
    let keys = signers.each_ref().map(|signer| &signer.0);
    assert_eq!(ours.fast_aggregate_verify(true, message, SIGNING, &keys), BLST_SUCCESS);
    Ok(())
}

/// Both take their nonces from RFC 6979 and give the lower s, so the bytes are equal.
fn with_libsecp256k1(message: &[u8]) -> Result<()> {
    let secret = Secret::<k1::Scalar>::random(&mut rand::rng());
    let key = secp256k1::SecretKey::from_secret_bytes(secret.expose().to_be_bytes())?;
    let theirs = secp256k1::ecdsa::sign(secp256k1::Message::from_digest(sha256(message)), &key);
    assert_eq!(
        k1::G1::sign(&secret, message).map(|n| n.to_be_bytes()).concat(),
        theirs.serialize_compact()
    );
    Ok(())
}

fn with_openssl(message: &[u8]) -> Result<()> {
    let group = EcGroup::from_curve_name(Nid::X9_62_PRIME256V1)?;
    let (theirs, mut context) = (EcKey::generate(&group)?, BigNumContext::new()?);
    let key =
        theirs.public_key().to_bytes(&group, PointConversionForm::COMPRESSED, &mut context)?;
    let signature = EcdsaSig::sign(&sha256(message), &theirs)?;
    let signature =
        [signature.r(), signature.s()].map(|n| r1::Scalar::from_be_bytes_reduced(&n.to_vec()));
    assert!(r1::G1::from_sec1(&key)?.verifies(message, &signature));

    let [r, s] = r1::G1::sign(
        &Secret::new(r1::Scalar::from_be_bytes_reduced(&theirs.private_key().to_vec())),
        message,
    );
    let ours = EcdsaSig::from_private_components(
        BigNum::from_slice(&r.to_be_bytes())?,
        BigNum::from_slice(&s.to_be_bytes())?,
    )?;
    assert!(ours.verify(&sha256(message), &theirs)?);
    Ok(())
}

fn main() -> Result<()> {
    for length in 0..100 {
        let message = vec![length as u8; length];
        with_blst(&message)?;
        with_libsecp256k1(&message)?;
        with_openssl(&message)?;
    }
    println!("100 messages: BLS agrees with blst, and ECDSA with libsecp256k1 and OpenSSL");
    Ok(())
}
