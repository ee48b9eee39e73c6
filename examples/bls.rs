//! BLS signatures with keys in G1 and proofs of possession: draft-irtf-cfrg-bls-signature-05, sections 2 and 3.3.
//! On `bls12-381` these are Ethereum's. Decoding tests the subgroup, so every point here has passed that test.

use std::marker::PhantomData;

use abelia::Secret;
use abelia::params::{bls12_381, bn254, fgj_c2star};
use abelia::prelude::*;
use sha2::{Digest, Sha256};

/// The scheme on the engine `E`, whose hash to G2 has this name.
pub(crate) struct Bls<E>(&'static str, PhantomData<E>);

pub(crate) const ETHEREUM: Bls<bls12_381::Engine> =
    Bls("BLS12381G2_XMD:SHA-256_SSWU_RO", PhantomData);

impl<E: PairingEngine> Bls<E> {
    /// `KeyGen`, with the salt of draft 04. The `seed` must have at least 32 bytes.
    pub fn generate_key(&self, seed: &[u8], info: &[u8]) -> Option<Secret<E::Scalar>> {
        let length = (3 * E::Scalar::BITS).div_ceil(16);
        let mut salt = b"BLS-SIG-KEYGEN-SALT-".to_vec();
        while seed.len() >= 32 {
            salt = Sha256::digest(&salt).to_vec();
            let (mut bytes, input) = (vec![0; length], [seed, &[0]].concat());
            let info = [info, &(length as u16).to_be_bytes()].concat();
            hkdf::Hkdf::<Sha256>::new(Some(&salt), &input).expand(&info, &mut bytes).ok()?;
            let secret = Secret::new(E::Scalar::from_be_bytes_reduced(&bytes));
            if *secret.expose() != E::Scalar::ZERO {
                return Some(secret);
            }
        }
        None
    }

    pub fn public_key(&self, secret: &Secret<E::Scalar>) -> E::G1 {
        E::G1::mul_generator(secret.expose())
    }

    fn hash(&self, purpose: &str, message: &[u8]) -> E::G2 {
        E::G2::hash_message(message, format!("BLS_{purpose}_{}_POP_", self.0).as_bytes())
    }

    pub fn sign(&self, secret: &Secret<E::Scalar>, message: &[u8]) -> E::G2 {
        self.hash("SIG", message) * secret.expose()
    }

    /// Without this proof, a signer could choose a key that cancels the others'.
    pub fn prove_possession(&self, secret: &Secret<E::Scalar>) -> E::G2 {
        self.hash("POP", self.public_key(secret).to_bytes().as_ref()) * secret.expose()
    }

    pub fn verify_possession(&self, key: &E::G1, proof: &E::G2) -> bool {
        Self::is_sum(vec![(*key, self.hash("POP", key.to_bytes().as_ref()))], proof)
    }

    /// Checks one signature, or the sum of several, by keys whose proofs have been checked.
    pub fn verify(&self, signed: &[(E::G1, &[u8])], signature: &E::G2) -> bool {
        let pairs = signed.iter().map(|(key, message)| (*key, self.hash("SIG", message)));
        Self::is_sum(pairs.collect(), signature)
    }

    /// The same for one message that all have signed, in two pairings.
    pub fn verify_common(&self, keys: &[E::G1], message: &[u8], signature: &E::G2) -> bool {
        self.verify(&[(keys.iter().sum(), message)], signature)
    }

    /// Checks separate signatures at once. Random weights keep the errors of two bad ones from cancelling.
    pub fn verify_batch(&self, batch: &[(E::G1, &[u8], E::G2)]) -> bool {
        let (mut signed, mut signatures) = (Vec::new(), Vec::new());
        for (key, message, signature) in batch {
            let weight = E::Scalar::from_u128_reduced(rand::random::<u128>() | 1);
            signed.push((key.mul_vartime(&weight), *message));
            signatures.push((weight, signature));
        }
        self.verify(&signed, &E::G2::msm_vartime(signatures))
    }

    /// Whether `signature` is the sum of the hashes, each times the logarithm of its key.
    fn is_sum(mut pairs: Vec<(E::G1, E::G2)>, signature: &E::G2) -> bool {
        if pairs.is_empty() || pairs.iter().any(|(key, _)| key.is_identity().into()) {
            return false;
        }
        pairs.push((-E::G1::generator(), *signature));
        E::product_is_identity(pairs.iter().copied()).into()
    }

    fn demonstrate(&self) -> Result<(), abelia::Error> {
        assert!(self.generate_key(b"too short", b"").is_none());
        let secrets =
            [(); 2].map(|()| self.generate_key(&rand::random::<[u8; 32]>(), b"").unwrap());
        let keys @ [a, b] = secrets.each_ref().map(|secret| self.public_key(secret));
        let proof = self.prove_possession(&secrets[0]);
        assert!(self.verify_possession(&a, &proof) && !self.verify_possession(&b, &proof));
        assert!(!self.verify(&[(E::G1::identity(), b"yes")], &E::G2::identity()));

        let (yes, no) = (self.sign(&secrets[0], b"yes"), self.sign(&secrets[1], b"no"));
        let aggregate = E::G2::from_bytes((yes + no).to_bytes().as_ref())?;
        assert!(self.verify(&[(a, b"yes"), (b, b"no")], &aggregate));
        assert!(!self.verify_common(&keys, b"yes", &aggregate));
        assert!(self.verify_common(&keys, b"yes", &(yes + self.sign(&secrets[1], b"yes"))));
        assert!(self.verify_batch(&[(a, b"yes", yes), (b, b"no", no)]));
        assert!(!self.verify_batch(&[(a, b"yes", yes + proof), (b, b"no", no - proof)]));
        println!("{}: any number of signatures in {} bytes", self.0, E::G2::BYTES);
        Ok(())
    }
}

pub(crate) fn main() -> Result<(), abelia::Error> {
    ETHEREUM.demonstrate()?;
    Bls::<bn254::Engine>("BN254G2_XMD:SHA-256_SVDW_RO", PhantomData).demonstrate()?;
    Bls::<fgj_c2star::Engine>("FGJC2STARG2_XMD:SHA-256_REJECT_RO", PhantomData).demonstrate()
}
