//! ECDSA with SHA-256 (SEC 1 version 2, section 4.1) and the nonces of RFC 6979, on any curve whose order has 256 bits.

use abelia::Secret;
use abelia::jacobian::elliptic::Point;
use abelia::jacobian::{Curve, Element, GroupLaw, Subgroup};
use abelia::params::{secp256k1, secp256r1};
use abelia::prelude::*;
use abelia::prime::Fp;
use hmac::{Hmac, KeyInit, Mac};
use sha2::{Digest, Sha256};

/// What ECDSA needs beyond a group.
pub trait Ecdsa: Group {
    /// x modulo the order, or zero for the identity.
    fn reduced_x(&self) -> Self::Scalar;

    /// r and s. Of the two values of s that verify, this gives the lower, as Bitcoin and Ethereum demand.
    fn sign(secret: &Secret<Self::Scalar>, message: &[u8]) -> [Self::Scalar; 2] {
        let hash = hash::<Self::Scalar>(message);
        let mut candidates =
            Nonces::new(secret.expose().to_be_bytes().as_ref(), hash.to_be_bytes().as_ref());
        loop {
            let Ok(nonce) = Self::Scalar::from_be_bytes(&candidates.draw()) else { continue };
            let nonce = Secret::new(nonce);
            let r = Self::mul_generator(nonce.expose()).reduced_x();
            let s = (hash + r * secret.expose()) * nonce.expose().invert_or_zero();
            if r * s != Field::ZERO {
                return [r, if s.is_above_half().into() { -s } else { s }];
            }
        }
    }

    /// Whether the owner of this key signed the message, with either s.
    fn verifies(&self, message: &[u8], &[r, s]: &[Self::Scalar; 2]) -> bool {
        if r * s == Field::ZERO || self.is_identity().into() {
            return false;
        }
        let (hash, inverse) = (hash::<Self::Scalar>(message), s.invert_or_zero());
        Self::msm_vartime([(hash * inverse, Self::generator()), (r * inverse, *self)]).reduced_x()
            == r
    }
}

impl<C: Curve, S: Subgroup<Ambient: GroupLaw<Affine = Point<C>>>> Ecdsa for Element<S> {
    fn reduced_x(&self) -> Fp<S::Order> {
        Fp::from_be_bytes_reduced(
            self.to_affine().x().unwrap_or(Field::ZERO).to_be_bytes().as_ref(),
        )
    }
}

fn hash<K: PrimeField>(message: &[u8]) -> K {
    const { assert!(K::BITS == 256, "a shorter order would need the hash to be cut") };
    K::from_be_bytes_reduced(&Sha256::digest(message))
}

/// The generator of RFC 6979, section 3.2, with its K and V.
struct Nonces {
    key: [u8; 32],
    value: [u8; 32],
}

impl Nonces {
    fn new(secret: &[u8], hash: &[u8]) -> Self {
        let mut nonces = Self { key: [0; 32], value: [1; 32] };
        nonces.stir(&[&[0], secret, hash]);
        nonces.stir(&[&[1], secret, hash]);
        nonces
    }

    fn draw(&mut self) -> [u8; 32] {
        self.value = self.mac(&[]);
        let candidate = self.value;
        self.stir(&[&[0]]);
        candidate
    }

    fn stir(&mut self, input: &[&[u8]]) {
        self.key = self.mac(input);
        self.value = self.mac(&[]);
    }

    /// The HMAC under K of V and then the `input`.
    fn mac(&self, input: &[&[u8]]) -> [u8; 32] {
        let mac = Hmac::<Sha256>::new_from_slice(&self.key).expect("HMAC takes any key");
        input
            .iter()
            .fold(mac.chain_update(self.value), Mac::chain_update)
            .finalize()
            .into_bytes()
            .into()
    }
}

fn demonstrate<G: Ecdsa>(curve: &str) {
    let secret = Secret::random(&mut rand::rng());
    let (key, signature) = (G::mul_generator(secret.expose()), G::sign(&secret, b"a message"));
    assert!(key.verifies(b"a message", &signature));
    assert!(
        !key.verifies(b"another", &signature) && !key.double().verifies(b"a message", &signature)
    );
    assert!(!key.verifies(b"a message", &[Field::ZERO; 2]));
    println!("{curve}: {secret:?} gave the signature {signature:?}");
}

pub(crate) fn main() {
    demonstrate::<secp256k1::G1>(secp256k1::INFO.name());
    demonstrate::<secp256r1::G1>(secp256r1::INFO.name());
}
