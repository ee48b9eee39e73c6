//! Code that was written for the traits of `ff`, `group` and `pairing` runs on the catalog's types.

use abelia::params::{bls12_381 as ours, bn254, gs127, kt8_128, secp256k1};
use bellman::gadgets::boolean::{AllocatedBit, Boolean};
use bellman::gadgets::num::AllocatedNum;
use bellman::{Circuit, ConstraintSystem, SynthesisError};
use ff::{Field, PrimeField, PrimeFieldBits};
use group::{Group, WnafGroup};
use pairing::{MultiMillerLoop, PairingCurveAffine};

#[test]
fn the_test_suite_of_group_passes() {
    group::tests::curve_tests::<ours::G1>();
    group::tests::random_wnaf_tests::<ours::G1>();
    group::tests::random_uncompressed_encoding_tests::<ours::G1>();
}

#[test]
fn the_test_suite_of_group_passes_on_the_twist() {
    group::tests::curve_tests::<ours::G2>();
    group::tests::random_uncompressed_encoding_tests::<ours::G2>();
}

fn check_constants<F: PrimeFieldBits + abelia::field::PrimeField>() {
    let (one, g) = (<F as Field>::ONE, F::MULTIPLICATIVE_GENERATOR);
    let squared = |x: F, times: u32| (0..times).fold(x, |x, _| x * x);
    assert_eq!(F::TWO_INV + F::TWO_INV, one);
    assert_eq!(F::ROOT_OF_UNITY * F::ROOT_OF_UNITY_INV, one);
    assert_eq!(squared(F::ROOT_OF_UNITY, F::S - 1), -one);
    assert_eq!(F::root_of_unity(F::S as usize), Some(F::ROOT_OF_UNITY));
    assert_eq!(squared(g, F::S), F::DELTA);
    assert_eq!(F::MODULUS.parse::<F>(), Err(abelia::Error::OutOfRange));
    assert_eq!(F::char_le_bits()[1..], (-one).to_le_bits()[1..]);
    assert_eq!(F::from_repr(g.to_repr()).into_option(), Some(g));

    let ratio =
        |a, b| Some(F::sqrt_ratio(&a, &b)).map(|(is_square, root)| (is_square.into(), root * root));
    let zero = <F as Field>::ZERO;
    assert_eq!(ratio(g * g * g, g), Some((true, g * g)));
    assert_eq!(ratio(g, one), Some((false, g * F::ROOT_OF_UNITY)));
    assert_eq!([ratio(zero, zero), ratio(one, zero)], [Some((true, zero)), Some((false, zero))]);
}

#[test]
fn the_scalars_are_prime_fields() {
    check_constants::<ours::Scalar>();
    check_constants::<bn254::Scalar>();
    check_constants::<secp256k1::Scalar>();
    check_constants::<gs127::Scalar>();
    check_constants::<kt8_128::Scalar>();
    check_constants::<abelia::params::bn462::Scalar>();
    assert_eq!(ours::Scalar::MULTIPLICATIVE_GENERATOR, 7.into());
    assert_eq!(ours::Scalar::ROOT_OF_UNITY.to_repr(), bls12_381::Scalar::ROOT_OF_UNITY.to_repr());
}

/// Knowledge of a byte whose cube, plus itself, is the public input.
struct Cube(Option<u8>);

impl<F: PrimeField> Circuit<F> for Cube {
    fn synthesize<System: ConstraintSystem<F>>(
        self,
        system: &mut System,
    ) -> Result<(), SynthesisError> {
        let value = |of: fn(u64) -> u64| {
            self.0.map(|x| F::from(of(x.into()))).ok_or(SynthesisError::AssignmentMissing)
        };
        let x = AllocatedNum::alloc(system.namespace(|| "x"), || value(|x| x))?;
        let mut sum = bellman::LinearCombination::zero();
        for i in 0..8 {
            let bit = AllocatedBit::alloc(
                system.namespace(|| format!("bit {i}")),
                self.0.map(|x| x >> i & 1 == 1),
            )?;
            sum = sum + &Boolean::from(bit).lc(System::one(), F::from(1 << i));
        }
        system.enforce(|| "a byte", |_| sum, |c| c + System::one(), |c| c + x.get_variable());
        let square = x.square(system.namespace(|| "square"))?;
        let image = system.alloc_input(|| "image", || value(|x| x * x * x + x))?;
        let (x, square) = (x.get_variable(), square.get_variable());
        system.enforce(|| "the cube", |c| c + square + System::one(), |c| c + x, |c| c + image);
        Ok(())
    }
}

fn prove_and_verify<E: MultiMillerLoop<Fr: PrimeFieldBits, G1: WnafGroup, G2: WnafGroup>>() {
    let mut rng = <rand::rngs::StdRng as rand::SeedableRng>::seed_from_u64(1);
    let mut stored = Vec::new();
    let parameters = groth16::generate_random_parameters::<E, _, _>(Cube(None), &mut rng).unwrap();
    parameters.write(&mut stored).unwrap();
    let parameters = groth16::Parameters::<E>::read(&stored[..], true).unwrap();
    let key = groth16::prepare_verifying_key(&parameters.vk);

    stored.clear();
    groth16::create_random_proof(Cube(Some(200)), &parameters, &mut rng)
        .unwrap()
        .write(&mut stored)
        .unwrap();
    let proof = groth16::Proof::<E>::read(&stored[..]).unwrap();
    assert!(groth16::verify_proof(&key, &proof, &[8_000_200.into()]).is_ok());
    assert!(groth16::verify_proof(&key, &proof, &[8_000_201.into()]).is_err());

    let (p, q) = (E::G1Affine::from(E::G1::generator()), E::G2Affine::from(E::G2::generator()));
    assert_eq!([p.pairing_with(&q), q.pairing_with(&p)], [E::Gt::generator(); 2]);
}

#[test]
fn groth16_proves_and_verifies() {
    prove_and_verify::<ours::Engine>();
    prove_and_verify::<bn254::Engine>();
}
