//! Hashing and clearing cofactors in a release build, where abelia may take the vector units.

use abelia::jacobian::elliptic::{Jacobian, Point};
use abelia::jacobian::{CurveSubgroup, Element, GroupLaw};
use abelia::params::{bls12_377, bls12_381, bw6_761};
use abelia::prelude::*;
use abelia_arkworks::bls12_381::{G1Projective, G2Projective, g1, g2};
use ark_ec::hashing::HashToCurve;
use ark_ec::hashing::curve_maps::wb::WBMap;
use ark_ec::hashing::map_to_curve_hasher::MapToCurveBasedHasher;
use ark_ff::field_hashers::DefaultFieldHasher;

type Hasher<G, P> = MapToCurveBasedHasher<G, DefaultFieldHasher<sha2::Sha256>, WBMap<P>>;

#[test]
fn the_hasher_of_arkworks_takes_our_points() {
    let hash = Hasher::<G1Projective, g1::Config>::new(b"tag").unwrap().hash(b"message").unwrap();
    assert_eq!(hash.try_into(), Ok(bls12_381::G1::hash_message(b"message", b"tag").to_affine()));
    let hash = Hasher::<G2Projective, g2::Config>::new(b"tag").unwrap().hash(b"message").unwrap();
    assert_eq!(hash.try_into(), Ok(bls12_381::G2::hash_message(b"message", b"tag").to_affine()));
}

/// The formulas of the vector units fail where two operands differ by a point of order 2.
fn check_order_two<C: abelia::jacobian::Curve, S: CurveSubgroup<Ambient = Jacobian<C>>>(
    x: C::Field,
) {
    let torsion = Jacobian::<C>::from_affine(&Point::new(x, Field::ZERO).unwrap());
    let generator = *Element::<S>::generator().ambient();
    assert_eq!(Element::<S>::clear_cofactor(&torsion), Element::identity());
    assert_eq!(
        Element::<S>::clear_cofactor(&(generator + torsion)),
        Element::clear_cofactor(&generator)
    );
}

#[test]
fn clearing_the_cofactor_takes_points_of_order_two() {
    check_order_two::<_, bls12_377::G1Group>(-bls12_377::Fq::ONE);
    check_order_two::<_, bw6_761::G1Group>(bw6_761::Fq::ONE);
}
