//! gnark-crypto's hashes to the G2 of BN254. They need the feature `hash`.
//!
//! RFC 9380 has no suite for that curve. gnark-crypto takes the same map as [`G2::hash_message`](crate::prelude::Group::hash_message),
//! and then another multiple of the cofactor. Its hashes to G1 equal ours.

use abelia_ff_core::hash::{Sha256, hash_to_field};
use abelia_ff_core::{integer, integers};
use abelia_jacobian::hash::Cofactor;
use abelia_params::bn254::{Fq2, G2, G2Group};

/// x + 3xψ + xψ² + ψ³, for the curve's seed x (Fuentes-Castañeda, Knapp and Rodríguez-Henríquez, "Faster hashing to G2", 2011,
/// section 6.1).
const COFACTOR: Cofactor = Cofactor {
    radix: integer!("0x44e992b44a6909f1"),
    digits: &[&integers!("1", "3", "1"), &integers!("0", "0", "0", "1")],
};

// Being `inline`, these are compiled only in a program that calls them.

/// `bn254.HashToG2`, in constant time.
#[inline]
pub fn hash_to_bn254_g2(message: &[u8], domain: &[u8]) -> G2 {
    let [p, q] = hash_to_field::<Fq2, Sha256, 2>(message, domain).map(|u| G2::map_to_curve(&u));
    G2::new_unchecked(COFACTOR.clear::<G2Group>(&(p + q)))
}

/// `bn254.EncodeToG2`, whose result is not uniform.
#[inline]
pub fn encode_to_bn254_g2(message: &[u8], domain: &[u8]) -> G2 {
    let [u] = hash_to_field::<Fq2, Sha256, 1>(message, domain);
    G2::new_unchecked(COFACTOR.clear::<G2Group>(&G2::map_to_curve(&u)))
}
