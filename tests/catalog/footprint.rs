//! A value is no larger than its coordinates.

use abelia::params::{bls12_381, freeman_k10, scott_e224a, secp160r1, tanaka_k8};

#[test]
fn a_value_is_no_larger_than_its_coordinates() {
    assert_eq!(size_of::<bls12_381::Fq>(), 48);
    assert_eq!(size_of::<bls12_381::Scalar>(), 32);
    assert_eq!(size_of::<bls12_381::G1Affine>(), 2 * 48);
    assert_eq!(size_of::<bls12_381::G1>(), 3 * 48);
    assert_eq!(size_of::<bls12_381::G2Affine>(), 4 * 48);
    assert_eq!(size_of::<bls12_381::G2>(), 6 * 48);
    assert_eq!(size_of::<bls12_381::Gt>(), 12 * 48);
    assert_eq!(size_of::<tanaka_k8::G1Affine>(), 2 * 48);
    assert_eq!(size_of::<freeman_k10::G2>(), 15 * 32);
    assert_eq!(size_of::<scott_e224a::Gt>(), 2 * 256);
    assert_eq!(size_of::<secp160r1::G1>(), 3 * 24);
}
