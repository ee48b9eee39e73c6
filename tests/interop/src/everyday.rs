//! The calls that users of other libraries reach for.

use std::mem::ManuallyDrop;

use abelia::jacobian::elliptic::{Jacobian, Point};
use abelia::jacobian::hyperelliptic::Mumford;
use abelia::jacobian::{AffineDivisor, Divisor, GroupLaw, Subgroup};
use abelia::params::{bn254, ed25519, gs127, sect163r2};
use abelia::prelude::*;
use abelia::subtle::Choice;
use abelia::{Error, Secret};
use rand::SeedableRng;
use rand::rngs::StdRng;

abelia::prime::prime_field! { type F103 = Fp<F103Modulus>; modulus: "103" }

#[test]
fn every_element_of_a_toy_field_has_its_parity_size_and_place() {
    for n in 0..103 {
        let x = F103::from(n);
        assert_eq!([x.parity(), x.is_above_half()].map(bool::from), [n % 2 == 1, n > 51]);
        assert!((0..103).all(|other| x.cmp(&F103::from(other)) == n.cmp(&other)));
        assert_eq!(x.pow_u64_vartime(5), F103::from(n.pow(5)));
        assert_eq!(x.pow_u64_vartime(0), F103::ONE);
    }
}

#[test]
fn integers_convert_in_any_characteristic() {
    use bn254::{Fq2, Scalar};
    for n in [i64::MIN, -1, 0, 1, i64::MAX] {
        assert_eq!(Ok(Scalar::from_i64(n)), n.to_string().parse());
        assert_eq!(F103::from_i64(n), F103::from(n.rem_euclid(103) as u64));
    }
    for n in [0, 1, 1 << 64, u128::MAX - 1, u128::MAX] {
        assert_eq!(Ok(Scalar::from_u128_reduced(n)), n.to_string().parse());
        assert_eq!(Ok(Fq2::from_u128_reduced(n)), format!("[{n}, 0]").parse());
        assert_eq!(F103::from_u128_reduced(n), F103::from((n % 103) as u64));
        assert_eq!(sect163r2::Fq::from_u128_reduced(n), sect163r2::Fq::from((n % 2) as u64));
    }
    let half = -Scalar::ONE.halve();
    assert_eq!([half, half + Scalar::ONE].map(|x| bool::from(x.is_above_half())), [false, true]);
    assert!(Scalar::from(u64::MAX) < Scalar::from_u128_reduced(1 << 64) && half < -half);
}

#[test]
fn points_show_their_coordinates() {
    use bn254::{Fq, G1, G1Affine, Gt};
    let (g, identity) = (G1Affine::generator(), G1Affine::identity());
    assert_eq!([g.x(), g.y()].map(Option::from), [Some(Fq::from(1)), Some(Fq::from(2))]);
    assert_eq!([identity.x(), identity.y()].map(Option::<Fq>::from), [None; 2]);
    assert_eq!(format!("{g} {}", G1::identity()), "(1, 2) identity");
    assert_eq!(Gt::identity().to_string(), bn254::Fq12::ONE.to_string());

    let identity = ed25519::G1Affine::identity();
    assert_eq!([identity.x().unwrap(), identity.y().unwrap()], [0, 1].map(ed25519::Fq::from));
    assert_eq!(identity.to_string(), "(0, 1)");

    let divisor = gs127::G1Affine::generator();
    let ([u0, u1], [v0, v1]) = divisor.ambient().full_weight_vartime().unwrap();
    assert_eq!(divisor.to_string(), format!("[({u0}, {v0}), ({u1}, {v1})]"));
}

#[test]
fn an_abscissa_gives_both_of_its_points_or_an_error() {
    let signs = [0, 1].map(Choice::from);
    for x in (0..20).map(bn254::Fq::from) {
        let [even, odd] = signs.map(|sign| Point::<bn254::G1Curve>::from_x(x, sign));
        if (x.square() * x + bn254::Fq::from(3)).is_square().into() {
            let y = odd.unwrap().y().unwrap();
            assert!(bool::from(y.parity()));
            assert_eq!([even, odd], [Point::new(x, -y), Point::new(x, y)]);
        } else {
            assert_eq!([even, odd], [Err(Error::NotOnCurve); 2]);
        }
    }

    let point = *sect163r2::G1Affine::generator().ambient();
    let both = signs.map(|sign| Point::from_x(point.x().unwrap(), sign).unwrap());
    assert!(both == [point, -point] || both == [-point, point]);

    let lift =
        |x| Mumford::<gs127::G1Curve, 2>::from_x(x, signs[0]).ok().map(|divisor| (x, divisor));
    let (x, divisor) = (2..).map(gs127::Fq::from).find_map(lift).unwrap();
    let coefficients = Vec::from_iter(divisor.mumford_vartime());
    assert_eq!((coefficients.len(), coefficients[0].0), (1, -x));
    assert_eq!(Mumford::from_mumford(&coefficients), Ok(divisor));
}

#[test]
fn a_random_divisor_lies_on_the_curve_and_seldom_in_the_subgroup() {
    fn check<S: Subgroup<Ambient: Divisor>>(weight: usize) {
        let mut rng = StdRng::seed_from_u64(1);
        let divisors = [(); 4].map(|()| S::Ambient::random_divisor(&mut rng));
        for divisor in divisors.map(|divisor| divisor.to_affine()) {
            let coefficients = Vec::from_iter(divisor.mumford_vartime());
            assert_eq!(
                (coefficients.len(), AffineDivisor::from_mumford(&coefficients)),
                (weight, Ok(divisor))
            );
        }
        assert!(
            divisors[0] != divisors[1]
                && divisors.iter().any(|divisor| (!S::contains(divisor)).into())
        );
    }
    check::<bn254::G2Group>(1);
    check::<gs127::G1Group>(2);
    let point = Jacobian::<bn254::G2Curve>::random_divisor(&mut StdRng::seed_from_u64(2));
    assert!(bn254::G2::new(*bn254::G2::clear_cofactor(&point).ambient()).is_ok());
}

#[test]
fn slices_of_unequal_lengths_are_refused() {
    use bn254::{G1, Scalar};
    let (g, scalars) = (G1::generator(), [2, 3, 4].map(Scalar::from));
    let points = [g, G1::identity(), g.double()];
    let affine = G1::batch_to_affine_vec(&points);
    assert_eq!(affine, points.map(|point| point.to_affine()));
    let sum = Ok(affine[0].mul_vartime(&Scalar::from(10)));
    assert_eq!([G1::try_msm(&scalars, &points), G1::try_msm_vartime(&scalars, &affine)], [sum; 2]);

    let error = G1::try_msm_vartime(&scalars, &affine[..2]).unwrap_err();
    assert_eq!(error.to_string(), "unequal lengths: 3 scalars for 2 elements");
    assert_eq!(G1::try_msm(&[], &points), Err(Error::UnequalLengths { scalars: 0, elements: 3 }));
}

#[test]
fn miller_values_add_up() {
    fn check<E: PairingEngine>() {
        let values = [E::miller_loop([(E::G1::generator(), E::G2::generator())]); 2];
        assert_eq!(E::final_exponentiation(&values.iter().sum()), E::Gt::generator().double());
        assert_eq!(E::final_exponentiation(&values.into_iter().take(0).sum()), E::Gt::identity());
    }
    check::<bn254::Engine>();
}

#[test]
#[allow(unsafe_code)]
fn a_secret_is_hidden_and_cleared() {
    let mut secret = ManuallyDrop::new(Secret::new(bn254::Scalar::from(0x5ec2e7)));
    assert_eq!(format!("{:?}", *secret), "Secret(..)");
    assert_eq!(*secret.expose(), bn254::Scalar::from(0x5ec2e7));
    // SAFETY: it is dropped once, and owns nothing, so its bytes stay a valid value.
    unsafe { ManuallyDrop::drop(&mut secret) };
    assert_eq!(*secret.expose(), bn254::Scalar::ZERO);
}
