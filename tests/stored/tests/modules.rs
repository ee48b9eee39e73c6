//! A stored module still describes the curve of the catalog that it was written for, and stored code
//! computes what it did in its release. The checksums are that release's, and never change.

use abelia::prelude::*;
use abelia_stored::outside_v0_1::toy;
use sha2::{Digest, Sha256};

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

/// The first eight bytes of SHA-256.
fn checksum(bytes: impl AsRef<[u8]>) -> String {
    Sha256::digest(bytes)[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// An element of full length, which does not rest on hashing.
fn dense<F: GroundField>() -> F {
    F::from_be_bytes_reduced(&[0xa7; 100])
}

fn multiple<G: Group>() -> String {
    checksum((G::generator() * dense::<G::Scalar>()).to_bytes())
}

fn hash<G: Group>() -> String {
    checksum(G::hash_message(b"message", b"domain").to_bytes())
}

/// It avoids the pair of generators, whose value a module holds as a constant.
fn pairing<E: PairingEngine>() -> String {
    checksum(E::pairing(&E::G1::generator().double(), &-E::G2::generator()).to_bytes())
}

macro_rules! pinned {
    ($release:ident: $($module:ident { $($work:ident::<$on:ident> $checksum:literal,)+ })+) => {
        mod $release {$(
            #[test]
            fn $module() {
                let found = [$(super::$work::<abelia_stored::$release::$module::$on>()),+];
                assert_eq!(found, [$($checksum),+]);
            }
        )+}
    };
}

pinned! {
    v0_1:
    bls12_381 {
        multiple::<G1> "f0a541533833c68c",
        hash::<G1> "028be3dd05393688",
        multiple::<G2> "f7cbe6c3f19d6917",
        hash::<G2> "e1f613b9fbdc80cd",
        multiple::<Gt> "acf5a10f047ec57e",
        pairing::<Engine> "ee4bf3259b20becd",
    }
    fgj_c1_ss {
        multiple::<G1> "60916376114df06d",
        hash::<G1> "a8377009934d1354",
        multiple::<G2> "60916376114df06d",
        hash::<G2> "a8377009934d1354",
        multiple::<Gt> "d8ff0c34cf141af7",
        pairing::<Engine> "651a923fb3611692",
    }
    fgj_c2star {
        multiple::<G1> "3221b4eb2828f5a9",
        hash::<G1> "6cd42c4050b6f7e1",
        multiple::<G2> "09db019667a7f429",
        hash::<G2> "383bd2cc8846d7f2",
        multiple::<Gt> "f3a96d7b8362daa9",
        pairing::<Engine> "09d3b3fdc3a18e5f",
    }
    gs127 {
        multiple::<G1> "890492101add01e3",
        hash::<G1> "b9e384da2df0e877",
    }
    kt8_128 {
        multiple::<G1> "0eb9ef66953541e3",
        hash::<G1> "7765965c5582596a",
        multiple::<G2> "f5794a0422109143",
        hash::<G2> "3e2b74079a6d3b07",
        multiple::<Gt> "8a3c249239fedbe7",
        pairing::<Engine> "9f2c2aabc661b10e",
    }
    scott_e160e {
        multiple::<G1> "a6d1760e1496728b",
        hash::<G1> "6c23475373b961a6",
        multiple::<G2> "989ef7ff069d21e2",
        hash::<G2> "c7ac4035da6cbde6",
        multiple::<Gt> "5941c1820b08938f",
        pairing::<Engine> "65aa87b7619879fd",
    }
    sect283r1 {
        multiple::<G1> "2d9eaeca0c3b2176",
        hash::<G1> "1dd5f2fac2591392",
    }
    ss_tzv_b79x3 {
        multiple::<G1> "a777b602bb6cdbd3",
        hash::<G1> "fc421ee86a498078",
        multiple::<Gt> "97e0ae35f7cc563b",
        pairing::<Engine> "f3db813ebc714e9a",
    }
    tanaka_k8 {
        multiple::<G1> "f0218bce6f7e9478",
        hash::<G1> "5dafd671dcbc07de",
        multiple::<G2> "9906b566238ead1b",
        hash::<G2> "7fddf673bb165824",
        multiple::<Gt> "8fa2fba2d3197017",
        pairing::<Engine> "07a471e3a3eb2fa2",
    }
    tzv_p128x3 {
        multiple::<G1> "225004487d0b221f",
        hash::<G1> "c0dddc1a6b7b8a23",
    }
}

pinned! {
    v0_1_1:
    bandersnatch {
        multiple::<G1> "7d2e193a152b9767",
        hash::<G1> "7eb80ec28a0435d5",
    }
    bls24_509 {
        multiple::<G1> "024883497fce256a",
        hash::<G1> "cde528112977cd0a",
        hash::<G2> "390a2b83de4308d9",
        pairing::<Engine> "a30a4dc982604cb5",
    }
    ed25519 {
        multiple::<G1> "7ce7864be3f07d77",
        hash::<G1> "867cf29629585030",
    }
    freeman_k10 {
        multiple::<G1> "72eed5a3475ef20a",
        hash::<G1> "670c71e85441f80e",
        pairing::<EliminatedAte> "d89411bb9c020a7e",
    }
    g2_b127 {
        multiple::<G1> "e6ebb19c4e203fc3",
        hash::<G1> "2545a90ed4e92155",
    }
    g3_m127 {
        multiple::<G1> "dcbc1463b6155aef",
        hash::<G1> "053e8e6fe215aeff",
    }
    g3_p64 {
        multiple::<G1> "c869295d52de069f",
        hash::<G1> "83bc61b5a40d3a36",
    }
    gls254 {
        multiple::<G1> "ba2983e47a851cbe",
        hash::<G1> "7438f39d66113240",
    }
    grumpkin {
        multiple::<G1> "75f993eca88ae724",
        hash::<G1> "b766e0c82b97353c",
    }
    gs127 {
        multiple::<G1> "890492101add01e3",
        hash::<G1> "b9e384da2df0e877",
    }
    pallas {
        multiple::<G1> "5f2dc510660bbad9",
        hash::<G1> "93b57cde1547443f",
    }
    secp384r1 {
        multiple::<G1> "1a8b0dbefcbb71f7",
        hash::<G1> "e95f381cccaa7962",
    }
    ss_tzv_t43x5 {
        multiple::<G1> "1623ef832a488adc",
        hash::<G1> "7eb3b42b3fcb45ce",
        pairing::<Engine> "b8e526887530b249",
    }
}

#[test]
fn a_stored_exchange_agrees_with_the_catalog() {
    use {abelia::params::gs127 as current, abelia_stored::v0_1_1::gs127 as stored};
    let keys = [stored::Exchange::public_key(&3.into()), current::Exchange::public_key(&5.into())];
    let secret = stored::Exchange::shared_secret(&3.into(), &keys[1]).unwrap();
    assert_eq!(current::Exchange::shared_secret(&5.into(), &keys[0]), Ok(secret));
    assert_eq!([keys[0], secret].map(checksum), ["99ee9be68c8080c9", "edb118c88b65783b"]);
}

#[test]
fn a_field_and_a_law_from_outside_carry_a_group() {
    let found = [multiple::<toy::G1>(), hash::<toy::G1>()];
    assert_eq!(found, ["f549f361c61c1df5", "5b6a6565c6836a1f"]);
    assert_eq!([multiple::<toy::ByChords>(), hash::<toy::ByChords>()], found);

    let (p, k) = (toy::ByChords::generator(), dense());
    assert_eq!(toy::ByChords::from_bytes(&p.mul_vartime(&k).to_bytes()), Ok(p * k));
    assert_eq!(toy::ByChords::msm_vartime([(k + k, p), (k, -p)]), p * k);
}

#[test]
fn fields_from_outside_compute() {
    let x = toy::Fq2::hash_message(b"message", b"domain");
    assert!([x, -x].contains(&x.square().sqrt().unwrap()));
    let y = toy::Binary::hash_message(b"message", b"domain");
    assert!([y, y + toy::Binary::ONE].contains(&(y.square() + y).half_trace()));
    assert!([y, y + toy::Binary::ONE].contains(&(y.square() + y).solve_quadratic().unwrap()));

    let quotient = x.frobenius(1) * x.invert_or_zero();
    let found = [checksum(quotient.to_be_bytes()), checksum(y.half_trace().to_be_bytes())];
    assert_eq!(found, ["f0cf1cabecb4c65e", "8d724616d976fe3f"]);
}

#[test]
fn a_constant_and_an_expander_from_outside_compute() {
    let x = toy::Fq::hash_message_with::<toy::Exchanged>(b"domain", b"message");
    assert_eq!(x.0, toy::Inner::hash_message(b"message", b"domain"));
    assert_eq!(x.mul_constant::<toy::Thousand>(), x * toy::Fq::from(1000));
}
