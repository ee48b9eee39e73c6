//! Code that was written for `ff` 0.13, `group` 0.13 and `pairing` 0.23 runs on the catalog's types, while 0.14 is on too.

use abelia::params::{bn254, pallas, secp256k1};
use bellpepper::gadgets::multipack::bytes_to_bits;
use bellpepper_core::ConstraintSystem;
use bellpepper_core::boolean::{AllocatedBit, Boolean};
use bellpepper_core::test_cs::TestConstraintSystem;
use sha2::Digest;

#[test]
fn the_test_suite_of_group_passes() {
    group_0_13::tests::curve_tests::<bn254::G1>();
    group_0_13::tests::random_wnaf_tests::<bn254::G1>();
    group_0_13::tests::random_uncompressed_encoding_tests::<bn254::G1>();
}

#[test]
fn the_sha256_circuit_of_bellpepper_is_satisfied() {
    let mut system = TestConstraintSystem::<bn254::Scalar>::new();
    let bits = bytes_to_bits(b"abelia").into_iter().enumerate().map(|(i, bit)| {
        Boolean::from(
            AllocatedBit::alloc(system.namespace(|| format!("input {i}")), Some(bit)).unwrap(),
        )
    });
    let bits = Vec::from_iter(bits);
    let digest = bellpepper::gadgets::sha256::sha256(&mut system, &bits).unwrap();
    assert!(system.is_satisfied() && system.num_constraints() > 20_000);
    let digest = Vec::from_iter(digest.iter().map(|bit| bit.get_value().unwrap()));
    assert_eq!(digest, bytes_to_bits(&sha2::Sha256::digest(b"abelia")));

    system.set("input 1/boolean", 0.into());
    assert!(!system.is_satisfied());
}

#[test]
fn the_groth16_of_bellman_proves_and_verifies() {
    use bellman_0_14::gadgets::num::AllocatedNum;
    use bellman_0_14::{Circuit, ConstraintSystem, SynthesisError, groth16};

    /// Knowledge of a square root of the public input.
    struct Root;

    impl<F: ff_0_13::PrimeField> Circuit<F> for Root {
        fn synthesize<System: ConstraintSystem<F>>(
            self,
            system: &mut System,
        ) -> Result<(), SynthesisError> {
            AllocatedNum::alloc(&mut *system, || Ok(7.into()))?
                .square(&mut *system)?
                .inputize(system)
        }
    }

    let rng = &mut ark_std::test_rng();
    let parameters = groth16::generate_random_parameters::<bn254::Engine, _, _>(Root, rng).unwrap();
    let proof = groth16::create_random_proof(Root, &parameters, rng).unwrap();
    let key = groth16::prepare_verifying_key(&parameters.vk);
    assert_eq!(
        [49, 50].map(|input| groth16::verify_proof(&key, &proof, &[input.into()]).is_ok()),
        [true, false]
    );
}

/// Whether a type has a trait. An inherent constant, which exists only if it does, comes before a trait's.
macro_rules! implements {
    ($type:ty: $bound:path) => {{
        #[allow(dead_code)]
        trait Otherwise {
            const HOLDS: bool = false;
        }
        struct Probe<T>(T);
        impl<T> Otherwise for Probe<T> {}
        #[allow(dead_code)]
        impl<T: $bound> Probe<T> {
            const HOLDS: bool = true;
        }
        Probe::<$type>::HOLDS
    }};
}

#[test]
fn wnaf_is_left_out_where_it_is_wrong() {
    use group_0_13::{Group, WnafBase, WnafGroup, WnafScalar};
    assert_eq!(
        [implements!(bn254::G1: WnafGroup), implements!(secp256k1::G1: WnafGroup)],
        [true, false]
    );
    let g = secp256k1::G1::generator();
    assert_ne!(
        &WnafBase::<_, 4>::new(g) * &WnafScalar::new(&-secp256k1::Scalar::from(1)),
        -g,
        "the manual warns of this"
    );
}

macro_rules! in_both_versions {
    ($($name:ident: $ff:ident, $group:ident;)+) => {$(
        #[test]
        fn $name() {
            use $ff::{FromUniformBytes, WithSmallOrderMulGroup};
            use $group::Group;
            use $group::cofactor::CofactorGroup;

            let bytes = std::array::from_fn(|i| 255 - i as u8);
            let theirs = <pasta_curves::Fq as ff::FromUniformBytes<64>>::from_uniform_bytes(&bytes);
            assert_eq!(ff::PrimeField::to_repr(&pallas::Scalar::from_uniform_bytes(&bytes)), ff::PrimeField::to_repr(&theirs));
            assert!(!implements!(abelia::params::bn462::Scalar: FromUniformBytes<64>));

            fn check_zeta<F: WithSmallOrderMulGroup<3>>() {
                assert_eq!(F::ZETA.square() + F::ZETA + F::ONE, F::ZERO);
            }
            check_zeta::<bn254::Scalar>();
            check_zeta::<secp256k1::Scalar>();
            check_zeta::<abelia::params::bls12_377::Fq>();
            // Its r is 2 modulo 3.
            assert!(!implements!(abelia::params::secp192r1::Scalar: WithSmallOrderMulGroup<3>));

            let (g, outside) = (bn254::G2::generator(), bn254::G2::new_unchecked(bn254::G2::map_to_curve(&1.into())));
            assert_eq!(g.clear_cofactor(), g);
            assert_eq!([g, outside].map(|point| point.into_subgroup().into_option()), [Some(g), None]);
        }
    )+};
}

in_both_versions! {
    the_further_traits_of_0_13_hold: ff_0_13, group_0_13;
    the_further_traits_of_0_14_hold: ff, group;
}
