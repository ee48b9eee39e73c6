//! What generic code can write with one bound.

use std::collections::HashSet;

use abelia::Counted;
use abelia::params::{bls12_381, gs127};
use abelia::prelude::*;

fn equal_values_are_one_key<G: Group>() {
    let (g, one) = (G::generator(), G::Scalar::ONE);
    // The two spellings of 2g have different coordinates.
    let elements = [g.double(), g * G::Scalar::from(3) - g, g];
    assert_eq!(HashSet::from(elements).len(), 2);
    assert_eq!(HashSet::from(elements.map(|element| element.to_affine())).len(), 2);
    assert_eq!(HashSet::from([one, one.halve().double(), -one]).len(), 2);
}

#[test]
fn values_are_keys() {
    equal_values_are_one_key::<bls12_381::G1>();
    equal_values_are_one_key::<gs127::G1>();
}

fn takes_slices<E: PairingEngine>() {
    let (p, q, k) = (E::G1::generator(), E::G2Affine::generator(), E::Scalar::from(3));
    let terms = vec![(k, p), (k, p.double())];
    assert_eq!([E::G1::msm(&terms), E::G1::msm_vartime(&terms[..])], [p * k.square(); 2]);
    assert_eq!(E::product([(p, q); 2].as_slice()), E::pairing(&p, &q).double());
    assert_eq!(k * &q, q + &(q + q));
}

#[test]
fn sums_and_products_take_slices() {
    takes_slices::<bls12_381::Engine>();
}

#[test]
fn the_largest_multiples_by_additions() {
    type F = Counted<gs127::Fq>;
    let x = F::from(5);
    assert_eq!([x.times::<127>(), x.times::<-128>()], [F::from(635), -F::from(640)]);
    assert_eq!(x.invert_vartime().map(|inverse| inverse * x), Some(F::ONE));
}
