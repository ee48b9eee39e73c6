//! The surprises that the manual warns of are real.

use abelia::params::{bandersnatch, bls12_377, bls12_381, bn254, bw6_761, grumpkin, secp256k1};
use abelia::prelude::*;

#[test]
fn the_flag_of_bn254_is_the_parity_of_y_and_not_its_size() {
    let points = std::iter::successors(Some(bn254::G1::generator()), |p| Some(p.double()));
    let differing = points.take(64).filter(|p| {
        let (x, y) = p.to_affine().coordinates().unwrap();
        let mut bytes = x.to_be_bytes();
        let is_odd = y.to_le_bytes()[0] & 1;
        bytes[0] |= (0b10 | is_odd) << 6;
        assert_eq!(p.to_bytes(), bytes);
        is_odd != u8::from(y.to_be_bytes() > (-y).to_be_bytes())
    });
    assert!((20..=44).contains(&differing.count()));
}

/// The quarters of all points that `from_bytes` reads as their negatives, and that it refuses, when `write` wrote them.
fn quarters_misread<G: Group, B: AsRef<[u8]>>(write: impl Fn(&G) -> B) -> [usize; 2] {
    const QUARTER: usize = 32;
    let (mut negated, mut refused) = (0, 0);
    for p in std::iter::successors(Some(G::generator()), |p| Some(p.double())).take(4 * QUARTER) {
        match G::from_bytes(write(&p).as_ref()) {
            Ok(read) if read == -p => negated += 1,
            Ok(read) => assert_eq!(read, p),
            Err(_) => refused += 1,
        }
    }
    [negated, refused].map(|count| (count + QUARTER / 2) / QUARTER)
}

#[test]
fn from_bytes_misreads_the_points_of_other_libraries() {
    assert_eq!(quarters_misread(bn254::G1::to_gnark_bytes), [2, 0]);
    assert_eq!(quarters_misread(grumpkin::G1::to_gnark_bytes), [2, 0]);
    assert_eq!(quarters_misread(bls12_377::G1::to_gnark_bytes), [1, 2]);
    assert_eq!(quarters_misread(bw6_761::G1::to_gnark_bytes), [1, 2]);
    assert_eq!(quarters_misread(bandersnatch::G1::to_gnark_bytes), [2, 0]);
    assert_eq!(quarters_misread(bandersnatch::G1::to_arkworks_bytes), [2, 0]);
}

#[test]
fn repr_is_the_reverse_of_that_of_k256_and_p256() {
    use ff::PrimeField;
    let mut ours = secp256k1::Scalar::from(0x0102).to_repr();
    ours.reverse();
    assert_eq!(ours, k256::Scalar::from(0x0102u64).to_repr()[..]);
    assert_eq!(ours, p256::Scalar::from(0x0102u64).to_repr()[..]);
}

#[test]
fn the_engine_of_bls12_381_is_the_cube_of_the_optimal_ate_pairing() {
    use bls12_381::{Engine, OptimalAte, Scalar};
    assert_eq!(Engine::tate_power(), OptimalAte::tate_power() * Scalar::from(3));
}

#[test]
fn debug_prints_a_scalar() {
    assert!(format!("{:?}", bls12_381::Scalar::from(0x5ec2e7)).ends_with("5ec2e7"));
}

#[test]
fn an_empty_domain_tag_is_a_tag_like_any_other() {
    let hash = |domain| secp256k1::G1::hash_message(b"message", domain);
    assert_ne!(hash(b""), hash(b"\0"));
}
