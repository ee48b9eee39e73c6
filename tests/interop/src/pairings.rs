//! The default engines return the values that other libraries do.

use abelia::jacobian::{Element, Subgroup};
use abelia::params::{bls12_377, bn254, bw6_761};
use abelia::prelude::*;
use ark_ec::PrimeGroup;
use ark_ec::pairing::Pairing;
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

/// The generators and the towers must agree too, or the values would not.
fn agrees_with_arkworks<
    S: Subgroup,
    F: Field,
    Ours: PairingEngine<Gt = Element<S>>,
    Theirs: Pairing,
>(
    value: fn(&S::Ambient) -> &F,
) {
    let p = Theirs::G1::generator() * Theirs::ScalarField::from(A);
    let theirs = Theirs::pairing(p, Theirs::G2::generator() * Theirs::ScalarField::from(B)).0;
    let theirs = ark_ff::Field::to_base_prime_field_elements(&theirs);
    let theirs: Vec<BigUint> = theirs.map(|c| c.to_string().parse().unwrap()).collect();
    assert_eq!(coordinates(value(pairing::<Ours>().ambient())), theirs);
}

#[test]
fn bn254_agrees_with_arkworks() {
    agrees_with_arkworks::<_, _, bn254::Engine, ark_bn254::Bn254>(|gt| gt.value());
}

#[test]
fn bls12_377_agrees_with_arkworks() {
    use bls12_377::{G1Affine, G2Affine};

    agrees_with_arkworks::<_, _, bls12_377::Engine, ark_bls12_377::Bls12_377>(|gt| gt.value());
    assert_same_generator::<ark_bls12_377::G1Affine, _>(G1Affine::generator().coordinates());
    assert_same_generator::<ark_bls12_377::G2Affine, _>(G2Affine::generator().coordinates());
}

#[test]
fn bw6_761_agrees_with_arkworks() {
    use bw6_761::{G1Affine, G2Affine};

    agrees_with_arkworks::<_, _, bw6_761::Engine, ark_bw6_761::BW6_761>(|gt| gt.value());
    assert_same_generator::<ark_bw6_761::G1Affine, _>(G1Affine::generator().coordinates());
    assert_same_generator::<ark_bw6_761::G2Affine, _>(G2Affine::generator().coordinates());
}

pub fn assert_same_generator<Theirs: ark_ec::AffineRepr, F: Field>(
    ours: abelia::subtle::CtOption<(F, F)>,
) {
    let ((x, y), theirs) = (ours.unwrap(), Theirs::generator().xy().unwrap());
    let theirs = [theirs.0, theirs.1].map(|coordinate| {
        let parts = ark_ff::Field::to_base_prime_field_elements(&coordinate);
        Vec::from_iter(parts.map(|c| c.to_string().parse::<BigUint>().unwrap()))
    });
    assert_eq!([coordinates(&x), coordinates(&y)], theirs);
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

mod negative_power {
    use abelia::pairing::elliptic::TateLoop;
    use abelia::pairing::exponentiation::Stages;
    use abelia::params::bn254::{ExactHardPart, Fq, GtGroup, OrderChain, Scalar};
    use abelia::prelude::*;

    abelia::pairing::engine! {
        type Declared = DeclaredOver<Fq>;
        target: GtGroup,
        miller: TateLoop<OrderChain>,
        final_exponentiation: Stages<ExactHardPart>,
        tate_power: "-2",
    }

    #[test]
    fn a_declared_power_keeps_its_sign() {
        assert_eq!(Declared::tate_power(), -Scalar::from(2));
    }
}
