//! `ark-groth16`, unchanged, on both sides.

use ark_ec::pairing::Pairing;
use ark_groth16::{Groth16, Proof, ProvingKey, prepare_verifying_key};
use ark_serialize::{CanonicalDeserialize, Compress};
use ark_std::test_rng;

use crate::agreement::bytes;
use crate::circuit::Squarings;

const CIRCUIT: Squarings = Squarings { constraints: 200 };

fn key<E: Pairing>() -> Vec<u8> {
    let key = Groth16::<E>::generate_random_parameters_with_reduction(CIRCUIT, &mut test_rng());
    bytes(&key.unwrap(), Compress::Yes)
}

fn proof<E: Pairing>(key: &[u8]) -> Vec<u8> {
    let key = ProvingKey::<E>::deserialize_compressed(key).unwrap();
    let proof = Groth16::<E>::create_random_proof_with_reduction(CIRCUIT, &key, &mut test_rng());
    bytes(&proof.unwrap(), Compress::Yes)
}

/// The outcomes for the true input and for another.
fn verdicts<E: Pairing>(key: &[u8], proof: &[u8]) -> [bool; 2] {
    let key = prepare_verifying_key(&ProvingKey::<E>::deserialize_compressed(key).unwrap().vk);
    let proof = Proof::<E>::deserialize_compressed(proof).unwrap();
    [CIRCUIT.image(), 1.into()]
        .map(|input| Groth16::<E>::verify_proof(&key, &proof, &[input]).unwrap())
}

pub fn check<Ours: Pairing, Theirs: Pairing>() {
    let (our_key, their_key) = (key::<Ours>(), key::<Theirs>());
    let (ours, theirs) = (proof::<Ours>(&their_key), proof::<Theirs>(&our_key));
    assert_eq!(verdicts::<Theirs>(&their_key, &ours), [true, false]);
    assert_eq!(verdicts::<Ours>(&our_key, &theirs), [true, false]);
    // Both sides drew the same random numbers.
    assert_eq!((our_key, ours), (their_key, theirs));
}
