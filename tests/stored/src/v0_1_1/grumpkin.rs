// Written by `abelia-curvegen`; edit the curve file instead.

//! **Current**: the curve `grumpkin` has about 125 bits of security.
//!
//! Reason: An estimate by abelia-curvegen\: the cheapest attack is Pollard's rho in a group of 254 bits with 6 automorphisms.
//!
// Keeps the example from being run as a doctest.
#![cfg_attr(doctest, doc = "````text")]
//! ```
//! use crate::grumpkin::{G1, Scalar}; // or wherever this module is
//! use abelia::prelude::*;
//!
//! let k = Scalar::random(&mut rand::rng());
//! let p = G1::generator() * k;
//! assert_eq!(G1::from_bytes(&p.to_bytes()), Ok(p));
//! ```

use abelia::declare::*;

info! {
    name: "grumpkin",
    source: "Aztec's curve, whose field and order are the order and the field of BN254. The generator is that of arkworks.",
    security_bits: 125,
    status: Current,
    why: "An estimate by abelia-curvegen: the cheapest attack is Pollard's rho in a group of 254 bits with 6 automorphisms.",
}

shared_field! {
    /// The base field. It is the same type as `bn254::Scalar`.
    pub type Fq = Fp<FqModulus>;
    modulus: "0x30644e72e131a029b85045b68181585d2833e84879b9709143e1f593f0000001",
    marker: bn254::ScalarModulus,
}

shared_field! {
    /// The integers modulo r, the order of the subgroup. It is the same type as `bn254::Fq`.
    pub type Scalar = Fp<ScalarModulus>;
    modulus: "0x30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd47",
    marker: bn254::FqModulus,
}

curve! {
    /// The curve of [`G1`], over [`Fq`].
    pub struct G1Curve<F = Fq>;
    field: F,
    h: [],
    f: [["-17"], [], [], ["1"]],
}

subgroup! {
    /// The subgroup of prime order r of [`G1Curve`].
    pub type G1 = G1Over<Fq>;
    affine: G1Affine,
    marker: G1Group,
    divisor: Jacobian<G1Curve<F>>,
    scalar: ScalarModulus,
    generator: [["1"], ["0x2cf135e7506a45d632d270d45f1181294833fc48d823f272c"]],
    endomorphism: {
        frobenius: 0,
        x: ["0xb3c4d79d41a917585bfc41088d8daaa78b17ea66b99c90dd"],
        y: ["1"],
    },
    lattice: {
        eigenvalue: "0x59e26bcea0d48bacd4f263f1acdb5c4f5763473177fffffe",
        basis: [
            ["0x6f4d8248eeb859fd0be4e1541221250b", "0x89d3256894d213e2"],
            ["-0x89d3256894d213e2", "0x6f4d8248eeb859fc8211bbeb7d4f1129"],
        ],
        dual: [
            "0x6f4d8248eeb859fc8211bbeb7d4f1129",
            "0x30644e72e131a029b85045b68181585d97816a916871ca8cb24d66ae43aae965",
        ],
        bits: 127,
        shortest_bits: 126,
    },
    membership: [],
}

describe! {
    fields: [Fq],
    groups: ["g1" => G1Group],
    coordinates: [
        "jacobian" => Jacobian<G1Curve>,
        "modified-jacobian" => ModifiedJacobian<G1Curve>,
        "projective" => Homogeneous<G1Curve>,
        "affine" => AffineLaw<G1Curve>,
    ],
}

#[cfg(test)]
abelia_laws::curve_laws!(laws, super);
