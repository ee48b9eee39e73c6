// Written by `abelia-curvegen`; edit the curve file instead.

//! **Current**: the curve `ed25519` has about 125 bits of security.
//!
//! Reason: An estimate by abelia-curvegen\: the cheapest attack is Pollard's rho in a group of 253 bits with 2 automorphisms.
//!
// Keeps the example from being run as a doctest.
#![cfg_attr(doctest, doc = "````text")]
//! ```
//! use crate::ed25519::{G1, Scalar}; // or wherever this module is
//! use abelia::prelude::*;
//!
//! let k = Scalar::random(&mut rand::rng());
//! let p = G1::generator() * k;
//! assert_eq!(G1::from_bytes(&p.to_bytes()), Ok(p));
//! ```

use abelia::declare::*;

info! {
    name: "ed25519",
    source: "RFC 8032, section 5.1. The suite for hashing is that of RFC 9380, section 8.5.",
    security_bits: 125,
    status: Current,
    why: "An estimate by abelia-curvegen: the cheapest attack is Pollard's rho in a group of 253 bits with 2 automorphisms.",
}

prime_field! {
    /// The base field.
    pub type Fq = Fp<FqModulus>;
    modulus: "0x7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffed",
}

prime_field! {
    /// The integers modulo r, the order of the subgroup.
    pub type Scalar = Fp<ScalarModulus>;
    modulus: "0x1000000000000000000000000000000014def9dea2f79cd65812631a5cf5d3ed",
    generator: 2,
    derived: {
        half: "0x80000000000000000000000000000000a6f7cef517bce6b2c09318d2e7ae9f7",
        root_of_unity: "0x94a7310e07981e77d3d6d60abc1c27a0ef0565342ce83febe8775dfebbe07d4",
        inverse_root: "0x6b58cef1f867e1882c2929f543e3d8605eea38b602918d7998aed3a7137cc19",
        delta: "16",
    },
}

curve! {
    /// The Weierstrass form of [`Edwards`].
    pub struct G1Curve<F = Fq>;
    field: F,
    h: [],
    f: [
        ["0x7b425ed097b425ed097b425ed097b425ed097b425ed097b4260b5e9c7710c864"],
        ["0x2aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa984914a144"],
        [],
        ["1"],
    ],
}

edwards_curve! {
    /// The curve ax² + y² = 1 + dx²y² of [`G1`].
    pub struct Edwards<F = Fq>;
    a: ["-1"],
    d: ["0x52036cee2b6ffe738cc740797779e89800700a4d4141d8ab75eb4dca135978a3"],
    cofactor: "8",
    weierstrass: G1Curve<F>,
    montgomery: {
        a: ["486662"],
        b: ["1"],
        over_b: ["1"],
        scale: ["0xf26edf460a006bbd27b08dc03fc4f7ec5a1d3d14b7d1a82cc6e04aaff457e06"],
        shift: ["0x2aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaad2451"],
        non_square: ["2"],
    },
    complete: [EdwardsPoint, EdwardsAffine],
}

edwards_subgroup! {
    /// The subgroup of prime order r of [`Edwards`].
    pub type G1 = G1Over<Fq>;
    affine: G1Affine,
    marker: G1Group,
    curve: Edwards<F>,
    scalar: ScalarModulus,
    generator: [
        ["0x216936d3cd6e53fec0a4e231fdd6dc5c692cc7609525a7b2c9562d608f25d51a"],
        ["0x6666666666666666666666666666666666666666666666666666666666666658"],
    ],
    hash: { function: Sha512, k: 128 },
}

describe! {
    fields: [Fq],
    edwards_group: G1Group,
}

#[cfg(test)]
abelia_laws::curve_laws!(laws, super);
