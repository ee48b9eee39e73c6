//! The same calls on our types and on arkworks' give the same values and bytes, outside the subgroup too.

use abelia::jacobian::{AffineElement, Element};
use abelia_arkworks::{Affine, Convert, GroupConfig, Projective};
use ark_ec::pairing::{MillerLoopOutput, Pairing};
use ark_ec::{AffineRepr, CurveGroup, PrimeGroup, VariableBaseMSM, short_weierstrass as ark};
use ark_ff::{AdditiveGroup, BigInteger, Field, PrimeField, UniformRand};
use ark_serialize::{CanonicalDeserialize, CanonicalSerialize, Compress, Validate};
use ark_std::test_rng;

/// The tests of one curve.
macro_rules! agreement {
    ($module:ident, $theirs:ident, $engine:ident) => {
        #[test]
        fn g1_agrees() {
            agreement::check_group::<$theirs::g1::Config>();
        }

        #[test]
        fn g2_agrees() {
            agreement::check_group::<$theirs::g2::Config>();
        }

        #[test]
        fn the_pairing_agrees() {
            use abelia::jacobian::Group;
            use abelia_arkworks::$engine as Ours;
            use ark_ec::PrimeGroup;
            use ark_ec::pairing::PairingOutput;

            agreement::check_pairing::<Ours, $theirs::$engine>();
            let generator = abelia::params::$module::Gt::generator();
            assert_eq!(Ours::output_from_abelia(&generator), PairingOutput::generator());
            assert_eq!(Ours::output_to_abelia(&PairingOutput::generator()), Ok(generator));
            assert_eq!(
                Ours::output_to_abelia(&PairingOutput(2.into())),
                Err(abelia::Error::NotInSubgroup)
            );
        }
    };
}

pub fn bytes(value: &impl CanonicalSerialize, compress: Compress) -> Vec<u8> {
    let mut bytes = Vec::new();
    value.serialize_with_mode(&mut bytes, compress).unwrap();
    bytes
}

/// The identity, a point of the subgroup, and points of the whole curve: small ones, and a random one with the part
/// of it that lies outside.
fn points<P: GroupConfig>() -> Vec<ark::Affine<P>> {
    let (mut rng, mut points) = (test_rng(), vec![ark::Affine::identity(), P::GENERATOR]);
    let lift = |x| ark::Affine::<P>::get_point_from_x_unchecked(x, true);
    points.extend([0, 1, -1].into_iter().filter_map(|x| lift(P::BaseField::from(x))));
    let random = std::iter::repeat_with(|| P::BaseField::rand(&mut rng)).find_map(lift).unwrap();
    points.extend([random, random.mul_bigint(P::ScalarField::MODULUS).into_affine()]);
    points
}

pub fn check_group<P: GroupConfig>() {
    assert_eq!(*Affine::<P>::rand(&mut test_rng()), ark::Affine::<P>::rand(&mut test_rng()));
    for point in points::<P>() {
        check_arithmetic(point);
        check_bytes(point);
    }
    check_sums::<P>();

    let off_curve = Affine::<P>::new_unchecked(Field::ONE, Field::ONE);
    assert_eq!(AffineElement::try_from(off_curve), Err(abelia::Error::NotOnCurve));
    assert!(Affine::<P>::deserialize_uncompressed(&bytes(&off_curve, Compress::No)[..]).is_err());
}

fn check_arithmetic<P: GroupConfig>(theirs: ark::Affine<P>) {
    let (ours, k) = (Affine::from(theirs), P::ScalarField::rand(&mut test_rng()));
    for other in points::<P>() {
        assert_eq!(*(ours + Affine::from(other)), theirs + other);
        assert_eq!(
            *(ours.into_group().double() - Affine::from(other).into_group()),
            theirs + theirs - other
        );
    }
    for n in [&[][..], &[0], &[6], P::COFACTOR, P::ScalarField::MODULUS.as_ref(), &[u64::MAX; 7]] {
        assert_eq!(*ours.mul_bigint(n), theirs.mul_bigint(n));
        assert_eq!(*ours.into_group().mul_bigint(n), theirs.mul_bigint(n));
    }
    assert_eq!(*(ours * k), theirs * k);
    assert_eq!(*ours.clear_cofactor(), theirs.clear_cofactor());

    let is_member = theirs.mul_bigint(P::ScalarField::MODULUS) == ark::Projective::ZERO;
    assert_eq!(ours.is_in_correct_subgroup_assuming_on_curve(), is_member);
    match Element::try_from(ours.into_group()) {
        Ok(element) => {
            assert_eq!(*Projective::<P>::from(element * k.to_abelia()), theirs * k);
            assert_eq!(*(ours.into_group() * k), theirs * k);
        }
        Err(cause) => assert_eq!((is_member, cause), (false, abelia::Error::NotInSubgroup)),
    }
}

fn check_bytes<P: GroupConfig>(theirs: ark::Affine<P>) {
    for compress in [Compress::Yes, Compress::No] {
        let encoding = bytes(&theirs, compress);
        assert_eq!(bytes(&Affine::from(theirs), compress), encoding);
        assert_eq!(bytes(&Affine::from(theirs).into_group(), compress), encoding);
        for validate in [Validate::Yes, Validate::No] {
            assert_eq!(
                Affine::<P>::deserialize_with_mode(&encoding[..], compress, validate)
                    .ok()
                    .map(Into::into),
                ark::Affine::<P>::deserialize_with_mode(&encoding[..], compress, validate).ok(),
            );
        }
    }
}

/// The bases repeat and include the identity, and an integer may exceed r.
fn check_sums<P: GroupConfig>() {
    let multiples = std::iter::successors(Some(Projective::<P>::ZERO), |p| {
        Some(p.double() + Affine::generator())
    });
    let mut bases = Projective::normalize_batch(&Vec::from_iter(multiples.take(40)));
    bases.extend_from_within(..10);
    let theirs = Vec::from_iter(bases.iter().map(|&base| ark::Affine::from(base)));
    let mut rng = test_rng();
    let scalars = Vec::from_iter((0..50).map(|i| match i % 5 {
        0 => P::ScalarField::from(i - 20),
        _ => P::ScalarField::rand(&mut rng),
    }));
    let expected =
        |n: usize| -> ark::Projective<P> { (0..n).map(|i| theirs[i] * scalars[i]).sum() };
    assert_eq!(*Projective::msm(&bases, &scalars).unwrap(), expected(50));
    assert_eq!(Projective::msm(&bases, &scalars[..3]), Err(3));
    assert_eq!(*Projective::msm_unchecked(&bases, &scalars[..3]), expected(3));

    let mut integers = Vec::from_iter(scalars.iter().map(|k| k.into_bigint()));
    integers[1].add_with_carry(&P::ScalarField::MODULUS);
    assert_eq!(*Projective::msm_bigint(&bases, &integers), expected(50));
    assert_eq!(Projective::msm_u8(&bases, &[9, 255]), Projective::generator().mul_bigint([255]));
}

pub fn check_pairing<Ours: Pairing, Theirs: Pairing<TargetField = Ours::TargetField>>() {
    fn values<E: Pairing>() -> [E::TargetField; 4] {
        let rng = &mut test_rng();
        let (p, q) = (E::G1::rand(rng), E::G2::rand(rng));
        let prepared = E::G2Prepared::from(q.double());
        let stored = bytes(&prepared, Compress::Yes);
        let read = E::G2Prepared::deserialize_compressed(&stored[..]).unwrap();
        [
            E::pairing(p, q),
            E::multi_pairing(
                [p, p.double(), E::G1::ZERO],
                [prepared.clone(), E::G2Prepared::from(q), prepared],
            ),
            E::multi_pairing([p, p], [read, E::G2Prepared::from(E::G2::ZERO).clone()]),
            E::multi_pairing([p; 0], [q; 0]),
        ]
        .map(|output| output.0)
    }
    assert_eq!(values::<Ours>(), values::<Theirs>());
    // Only ours is asked, since arkworks' own BW6 panics here.
    assert!(Ours::final_exponentiation(MillerLoopOutput(Ours::TargetField::ZERO)).is_none());
}
