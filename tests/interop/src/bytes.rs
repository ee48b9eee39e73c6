//! The standard formats give the bytes that other libraries do.

use abelia::Error;
use abelia::params::{bls12_381 as ours, bn254, secp256k1, secp256r1};
use abelia::prelude::*;

const MULTIPLIERS: [u64; 8] = [0, 1, 2, 3, 4, 5, 6, u64::MAX];

#[test]
fn zcash_is_that_of_the_bls12_381_crate() {
    macro_rules! compare {
        ($ours:ty, $theirs:ty) => {
            for n in MULTIPLIERS {
                let point = <$ours>::generator() * ours::Scalar::from(n);
                let theirs = <$theirs>::from(<$theirs>::generator() * bls12_381::Scalar::from(n));
                assert_eq!(point.to_bytes(), theirs.to_compressed());
                assert_eq!(point.to_uncompressed_bytes(), theirs.to_uncompressed());
                // Both accept the same neighbours: every set of flags, and the next few x.
                for (flags, step) in
                    (0..8).flat_map(|flags| (0..3).map(move |step| (flags << 5, step)))
                {
                    let (mut short, mut long) = (point.to_bytes(), point.to_uncompressed_bytes());
                    (short[0], long[0]) = (short[0] ^ flags, long[0] ^ flags);
                    (short[47], long[47]) = (short[47] ^ step, long[47] ^ step);
                    let accepted = [
                        <$theirs>::from_compressed(&short).is_some(),
                        <$theirs>::from_compressed_unchecked(&short).is_some(),
                        <$theirs>::from_uncompressed(&long).is_some(),
                    ];
                    let read = [
                        <$ours>::from_bytes(&short),
                        <$ours>::from_bytes_unchecked(&short),
                        <$ours>::from_uncompressed_bytes(&long),
                    ];
                    assert_eq!(read.map(|point| point.is_ok()), accepted.map(bool::from));
                }
            }
        };
    }
    compare!(ours::G1, bls12_381::G1Affine);
    compare!(ours::G2, bls12_381::G2Affine);
    assert_eq!((-ours::Scalar::from(5)).to_le_bytes(), (-bls12_381::Scalar::from(5)).to_bytes());
}

#[test]
fn sec1_is_that_of_the_k256_and_p256_crates() {
    macro_rules! compare {
        ($ours:ident, $theirs:ident) => {
            for n in MULTIPLIERS {
                use $theirs::elliptic_curve::sec1::ToSec1Point;
                let point = $ours::G1::generator() * $ours::Scalar::from(n);
                let theirs =
                    ($theirs::ProjectivePoint::GENERATOR * $theirs::Scalar::from(n)).to_affine();
                for (ours, compress) in
                    [(point.to_sec1_compressed(), true), (point.to_sec1_uncompressed(), false)]
                {
                    assert_eq!(ours.as_ref(), theirs.to_sec1_point(compress).as_bytes());
                    assert_eq!($ours::G1::from_sec1(ours.as_ref()), Ok(point));
                }
                assert_eq!(point.to_bytes()[..], group::GroupEncoding::to_bytes(&theirs)[..]);
            }
        };
    }
    compare!(secp256k1, k256);
    compare!(secp256r1, p256);
}

#[test]
fn eip_196_and_197_have_the_coordinates_of_arkworks() {
    use ark_ec::{AffineRepr, CurveGroup};
    use ark_ff::{BigInteger, PrimeField};

    let words = |all: &[ark_bn254::Fq]| {
        Vec::from_iter(all.iter().flat_map(|c| c.into_bigint().to_bytes_be()))
    };
    for n in MULTIPLIERS {
        let (k, their_k) = (bn254::Scalar::from(n), ark_bn254::Fr::from(n));
        let (p, q) = (bn254::G1::generator() * k, bn254::G2::generator() * k);
        let (x, y) =
            (ark_bn254::G1Affine::generator() * their_k).into_affine().xy().unwrap_or_default();
        assert_eq!(p.to_eip196()[..], words(&[x, y]));
        let (x, y) =
            (ark_bn254::G2Affine::generator() * their_k).into_affine().xy().unwrap_or_default();
        assert_eq!(q.to_eip197()[..], words(&[x.c1, x.c0, y.c1, y.c0]));
        assert_eq!(bn254::G1::from_eip196(&p.to_eip196()), Ok(p));
        assert_eq!(bn254::G2::from_eip197(&q.to_eip197()), Ok(q));
    }
    assert_eq!(bn254::G1::from_eip196(&[1; 64]), Err(Error::NotOnCurve));
    assert_eq!(bn254::G1::from_eip196(&[0xff; 64]), Err(Error::OutOfRange));
    assert_eq!(bn254::G2::from_eip197(&[0; 64]), Err(Error::Length { expected: 128, found: 64 }));
}
