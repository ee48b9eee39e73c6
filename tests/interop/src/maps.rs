//! The steps of RFC 9380, one by one.

use abelia::field::hash::{Expander, Sha256, Xmd, Xof, hash_to_field};
use abelia::jacobian::{CurveSubgroup, Element, GroupLaw};
use abelia::params::{bls12_381 as ours, bn254, ed25519, secp256k1};
use abelia::prelude::*;
use bls12_381::hash_to_curve::{ExpandMsgXmd, HashToCurve, MapToCurve};
use k256::hash2curve::{ExpandMsg, ExpandMsgXof, GroupDigest};

use crate::inputs;

#[test]
fn a_hash_is_the_cleared_sum_of_two_maps() {
    fn check<S: CurveSubgroup, X: Expander>() {
        let [p, q] =
            hash_to_field::<_, X, 2>(b"message", b"tag").map(|u| Element::<S>::map_to_curve(&u));
        assert_eq!(
            Element::<S>::clear_cofactor(&(p + q)),
            Element::hash_message(b"message", b"tag")
        );
    }
    check::<ours::G2Group, Sha256>();
    check::<bn254::G1Group, Sha256>();
    check::<ed25519::G1Group, Xmd<sha2::Sha512>>();
}

#[test]
fn encoding_agrees_with_other_libraries() {
    for (message, domain) in inputs() {
        let theirs = <bls12_381::G2Projective as HashToCurve<ExpandMsgXmd<sha2_0_10::Sha256>>>::encode_to_curve([&message], &domain);
        assert_eq!(
            ours::G2::encode_to_curve(&message, &domain).to_bytes(),
            bls12_381::G2Affine::from(theirs).to_compressed()
        );
        let theirs = k256::Secp256k1::encode_from_bytes(&[&message], &[&domain]).unwrap();
        assert_eq!(
            secp256k1::G1::encode_to_curve(&message, &domain).to_bytes()[..],
            group::GroupEncoding::to_bytes(&theirs)[..]
        );
        if domain.len() < 256 {
            let theirs = curve25519_dalek::EdwardsPoint::encode_to_curve::<sha2::Sha512>(
                &[&message],
                &[&domain],
            );
            assert_eq!(
                ed25519::G1::encode_to_curve(&message, &domain).to_bytes(),
                theirs.compress().to_bytes()
            );
        }
    }
}

/// Zero is the exceptional input of each map.
#[test]
fn zero_maps_as_the_rfc_says() {
    let theirs = bls12_381::G1Projective::map_to_curve(&Default::default());
    let point = ours::G1::map_to_curve(&Field::ZERO);
    assert_eq!(
        ours::G1::new_unchecked(point).to_bytes(),
        bls12_381::G1Affine::from(theirs).to_compressed()
    );
    assert_eq!(
        ours::G1::clear_cofactor(&point).to_bytes(),
        bls12_381::G1Affine::from(theirs.clear_h()).to_compressed()
    );
    assert_eq!(ed25519::G1::map_to_curve(&Field::ZERO), GroupLaw::identity());
}

#[test]
fn the_extendable_expander_agrees_with_the_hash2curve_crate() {
    use k256::elliptic_curve::consts::{U16, U32};
    use k256::hash2curve::Expander as _;

    macro_rules! compare {
        ($function:ty, $bits:literal, $bytes:ty) => {
            for (message, domain) in inputs() {
                let (mut bytes, mut expected, tags) = ([0; 300], [0; 300], [&domain[..]]);
                let mut expander = Xof::<$function, $bits>::new(&message, &domain, 300);
                bytes.chunks_mut(77).for_each(|chunk| expander.fill(chunk));
                let length = 300.try_into().unwrap();
                let theirs = <ExpandMsgXof<$function> as ExpandMsg<$bytes>>::expand_message(
                    &[&message],
                    &tags,
                    length,
                );
                theirs.unwrap().fill_bytes(&mut expected).unwrap();
                assert_eq!(bytes, expected);
            }
        };
    }
    compare!(shake::Shake128, 128, U16);
    compare!(shake::Shake256, 256, U32);
}
