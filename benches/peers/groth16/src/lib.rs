//! `ark-groth16`, unchanged, on the curves that a feature picks. Keys and proofs cross as bytes.

mod circuit;
mod side;

#[cfg(not(feature = "arkworks"))]
use abelia_arkworks::{BW6_761, Bls12_377, Bls12_381, Bn254};
use ark_ec::pairing::Pairing;
use ark_groth16::{Groth16, PreparedVerifyingKey, Proof, ProvingKey, prepare_verifying_key};
use ark_serialize::{CanonicalDeserialize, CanonicalSerialize};
use ark_std::test_rng;
use circuit::Squarings;
use side::Side;
#[cfg(feature = "arkworks")]
use {ark_bls12_377::Bls12_377, ark_bls12_381::Bls12_381, ark_bn254::Bn254, ark_bw6_761::BW6_761};

const CIRCUIT: Squarings = Squarings { constraints: 1 << 16 };

/// The side of this curve, with the `key` that another gave, or else with a new one.
#[unsafe(no_mangle)]
pub fn side(curve: &str, key: Option<&[u8]>) -> Box<dyn Side> {
    match curve {
        "bls12-377" => Box::new(Keys::<Bls12_377>::new(key)),
        "bls12-381" => Box::new(Keys::<Bls12_381>::new(key)),
        "bn254" => Box::new(Keys::<Bn254>::new(key)),
        "bw6-761" => Box::new(Keys::<BW6_761>::new(key)),
        _ => panic!("{curve} is not a curve of this benchmark"),
    }
}

struct Keys<E: Pairing> {
    proving: ProvingKey<E>,
    verifying: PreparedVerifyingKey<E>,
}

impl<E: Pairing> Keys<E> {
    fn new(key: Option<&[u8]>) -> Self {
        let proving = match key {
            Some(key) => ProvingKey::deserialize_uncompressed_unchecked(key).unwrap(),
            None => {
                Groth16::<E>::generate_random_parameters_with_reduction(CIRCUIT, &mut test_rng())
                    .unwrap()
            }
        };
        Self { verifying: prepare_verifying_key(&proving.vk), proving }
    }
}

fn bytes(value: &impl CanonicalSerialize) -> Vec<u8> {
    let mut bytes = Vec::new();
    value.serialize_uncompressed(&mut bytes).unwrap();
    bytes
}

impl<E: Pairing> Side for Keys<E> {
    fn key(&self) -> Vec<u8> {
        bytes(&self.proving)
    }

    fn prove(&self) -> Vec<u8> {
        bytes(
            &Groth16::<E>::create_random_proof_with_reduction(
                CIRCUIT,
                &self.proving,
                &mut test_rng(),
            )
            .unwrap(),
        )
    }

    fn verifier(&self, proof: &[u8]) -> Box<dyn Fn() -> bool> {
        let proof = Proof::<E>::deserialize_uncompressed(proof).unwrap();
        let (key, input) = (self.verifying.clone(), CIRCUIT.image());
        Box::new(move || Groth16::<E>::verify_proof(&key, &proof, &[input]).unwrap())
    }
}
