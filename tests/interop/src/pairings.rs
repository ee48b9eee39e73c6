//! The default engines return the values that other libraries do.

use abelia::prelude::*;
use num_bigint::BigUint;

const A: u64 = 0x0123_4567_89ab_cdef;
const B: u64 = 0xfedc_ba98_7654_3211;

fn coordinates<F: Field>(value: &F) -> Vec<BigUint> {
    let coordinates = (0..F::DEGREE).filter_map(|i| value.ground_coordinate(i));
    coordinates.map(|c| BigUint::from_bytes_be(c.to_be_bytes().as_ref())).collect()
}

fn pairing<E: PairingEngine>() -> E::Gt {
    E::pairing(
        &(E::G1::generator() * E::Scalar::from(A)),
        &(E::G2::generator() * E::Scalar::from(B)),
    )
}

#[test]
fn bn254_agrees_with_arkworks() {
    use ark_bn254::{Bn254, Fr, G1Projective, G2Projective};
    use ark_ec::PrimeGroup;
    use ark_ec::pairing::Pairing;

    let (p, q) = (G1Projective::generator() * Fr::from(A), G2Projective::generator() * Fr::from(B));
    let theirs = Bn254::pairing(p, q).0;
    let theirs = ark_ff::Field::to_base_prime_field_elements(&theirs);
    let theirs: Vec<BigUint> = theirs.map(|c| c.to_string().parse().unwrap()).collect();
    assert_eq!(coordinates(pairing::<abelia::params::bn254::Engine>().ambient().value()), theirs);
}

/// blst has the same value, which `benches/peers` checks before it times anything.
#[test]
fn bls12_381_agrees_with_the_bls12_381_crate() {
    use bls12_381::{G1Affine, G2Affine, Scalar};

    let (p, q) = (G1Affine::generator() * Scalar::from(A), G2Affine::generator() * Scalar::from(B));
    // That crate shows the coordinates of GT only in its debugging output.
    let text = format!("{:?}", bls12_381::pairing(&p.into(), &q.into()));
    let hex = text.split("0x").skip(1).map(|rest| &rest.as_bytes()[..96]);
    let theirs: Vec<BigUint> =
        hex.map(|digits| BigUint::parse_bytes(digits, 16).unwrap()).collect();
    assert_eq!(
        coordinates(pairing::<abelia::params::bls12_381::Engine>().ambient().value()),
        theirs
    );
}
