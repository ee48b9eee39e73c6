//! The formats of arkworks, gnark-crypto and EIP-2537.

use abelia::Error;
use abelia::jacobian::elliptic::Point;
use abelia::jacobian::encoding::Eip2537;
use abelia::params::{bandersnatch, bls12_377, bls12_381, bn254, bw6_761, pallas};
use abelia::prelude::*;
use ark_ec::AffineRepr;
use ark_ff::{BigInteger, PrimeField as _};
use ark_serialize::CanonicalSerialize;

/// The first multiples of the generator have both signs, and begin with the identity.
fn multiples<G: Copy + Default + std::ops::Add<Output = G>>(
    generator: G,
) -> impl Iterator<Item = G> {
    std::iter::successors(Some(G::default()), move |&sum| Some(sum + generator)).take(8)
}

#[test]
fn arkworks_writes_the_same_bytes() {
    macro_rules! compare {
        ($($ours:ty, $theirs:ty;)+) => {$(
            for (ours, theirs) in multiples(<$ours>::generator()).zip(multiples(<$theirs>::generator().into_group())) {
                let mut bytes = Vec::new();
                theirs.serialize_compressed(&mut bytes).unwrap();
                assert_eq!(ours.to_arkworks_bytes(), bytes);
                assert_eq!(<$ours>::from_arkworks_bytes(&bytes), Ok(ours));
            }
        )+};
    }
    compare! {
        bn254::G1, ark_bn254::G1Affine;
        bn254::G2, ark_bn254::G2Affine;
        bls12_381::G1, ark_bls12_381::G1Affine;
        bls12_377::G1, ark_bls12_377::G1Affine;
        bw6_761::G1, ark_bw6_761::G1Affine;
        pallas::G1, ark_pallas::Affine;
        bandersnatch::G1, ark_ed_on_bls12_381_bandersnatch::EdwardsAffine;
    }
}

#[test]
fn bad_bytes_of_either_library_name_their_fault() {
    use bn254::G1;
    for (x, tags, expected) in [
        (1, [0b00, 0b11], Error::Flags),
        (1, [0b01, 0b01], Error::Flags),
        (0, [0b10, 0b00], Error::NotOnCurve),
    ] {
        let (mut gnark, mut arkworks) = ([0; 32], [0; 32]);
        (gnark[31], gnark[0], arkworks[0], arkworks[31]) = (x, tags[0] << 6, x, tags[1] << 6);
        assert_eq!(
            [G1::from_gnark_bytes(&gnark), G1::from_arkworks_bytes(&arkworks)],
            [Err(expected); 2]
        );
    }
    assert_eq!(
        [G1::from_gnark_bytes(&[0xbf; 32]), G1::from_arkworks_bytes(&[0xbf; 32])],
        [Err(Error::OutOfRange); 2]
    );
    assert_eq!(G1::from_arkworks_bytes(&[]), Err(Error::Length { expected: 32, found: 0 }));
    assert_eq!(pallas::G1::from_arkworks_bytes(&[1; 33]), Err(Error::OutOfRange));
    let outside = bn254::G2::new_unchecked(bn254::G2::map_to_curve(&Field::ONE));
    assert_eq!(bn254::G2::from_gnark_bytes(&outside.to_gnark_bytes()), Err(Error::NotInSubgroup));
    assert_eq!(
        bn254::G2::from_arkworks_bytes(&outside.to_arkworks_bytes()),
        Err(Error::NotInSubgroup)
    );
}

/// The strings are what gnark-crypto 0.22.0 computes from these inputs.
#[test]
fn gnark_crypto_has_the_same_bytes_and_hashes() {
    let (message, domain) = (b"m1", b"ABELIA-TEST");
    for (point, expected) in [
        (
            abelia::gnark::hash_to_bn254_g2(message, domain),
            "cbb3b9faf3286f48a69b230232307ac2425d9ac24128b95935884d9f61f307712a2b7b4c9892ce3bea1be9edf3dbd220cb33e25addd4929d13467f7188e5906f",
        ),
        (
            abelia::gnark::encode_to_bn254_g2(message, domain),
            "d42a4ccbae33dc61f1eab545df7cee0ebf382fe699daa9f675d6fd3e05f6b71814032bd85ced87f6c804d124b5ccdd2c37aee6e9bda9fb635ded82891c51c1d8",
        ),
    ] {
        assert_eq!(hex::encode(point.to_gnark_bytes()), expected);
        assert_eq!(bn254::G2::from_gnark_bytes(&point.to_gnark_bytes()), Ok(point));
    }
    for (point, expected) in [
        (
            bn254::G1::hash_message(message, domain),
            "93bd3e6bfbddd083b1f669ac318dfeef7d25f3e58fa917ec22481937ecdc3192",
        ),
        (
            bn254::G1::encode_to_curve(message, domain),
            "d06953d4ec1ffaa948feee609cb8d5258324504fa2020bc1284a9382817d0024",
        ),
        (bn254::G1::identity(), "4000000000000000000000000000000000000000000000000000000000000000"),
    ] {
        assert_eq!(hex::encode(point.to_gnark_bytes()), expected);
        assert_eq!(bn254::G1::from_gnark_bytes(&point.to_gnark_bytes()), Ok(point));
    }
    assert_eq!(
        hex::encode(bls12_377::G1::generator().to_gnark_bytes()),
        "a08848defe740a67c8fc6225bf87ff5485951e2caa9d41bb188282c8bd37cb5cd5481512ffcd394eeab9b16eb21be9ef"
    );
    assert!(
        multiples(bls12_381::G1::generator())
            .all(|point| point.to_gnark_bytes() == point.to_bytes())
    );
}

#[test]
fn eip_2537_has_the_padded_coordinates_of_arkworks() {
    use bls12_381::{Fq, G1, G1Curve, G2};
    let words = |all: &[ark_bls12_381::Fq]| {
        Vec::from_iter(
            all.iter().flat_map(|c| [vec![0; 16], c.into_bigint().to_bytes_be()].concat()),
        )
    };
    let ((p, q), (x, y)) =
        ((G1::generator(), G2::generator()), ark_bls12_381::G1Affine::generator().xy().unwrap());
    assert_eq!(p.to_eip2537()[..], words(&[x, y]));
    let (x, y) = ark_bls12_381::G2Affine::generator().xy().unwrap();
    assert_eq!(q.to_eip2537()[..], words(&[x.c0, x.c1, y.c0, y.c1]));
    assert_eq!(G2::from_eip2537(&q.to_eip2537()), Ok(q));
    assert_eq!(
        (G1::identity().to_eip2537(), G1::from_eip2537(&[0; 128])),
        ([0; 128], Ok(G1::identity()))
    );

    let changed = |index: usize, byte| {
        let mut bytes = p.to_eip2537();
        bytes[index] = byte;
        G1::from_eip2537(&bytes).unwrap_err()
    };
    assert_eq!(
        [changed(79, 1), changed(16, 0xff), changed(127, 0)],
        [Error::Flags, Error::OutOfRange, Error::NotOnCurve]
    );
    let outside = Point::<G1Curve>::new(Fq::ZERO, Fq::from(2)).unwrap();
    assert_eq!(Point::from_eip2537(&outside.to_eip2537()), Ok(outside));
    assert_eq!(G1::from_eip2537(&outside.to_eip2537()), Err(Error::NotInSubgroup));
    assert_eq!(Fq::from_eip2537(&[0; 48]), Err(Error::Length { expected: 64, found: 48 }));
}
