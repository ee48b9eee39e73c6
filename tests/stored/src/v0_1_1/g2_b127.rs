// Written by `abelia-curvegen`; edit the curve file instead.

//! **Current**: the curve `g2-b127` has about 126 bits of security.
//!
//! Reason: Pollard's rho costs about 2\^126 group operations, and the field degree is prime.
//!
// Keeps the example from being run as a doctest.
#![cfg_attr(doctest, doc = "````text")]
//! ```
//! use crate::g2_b127::{G1, Scalar}; // or wherever this module is
//! use abelia::prelude::*;
//!
//! let k = Scalar::random(&mut rand::rng());
//! let p = G1::generator() * k;
//! assert_eq!(G1::from_bytes(&p.to_bytes()), Ok(p));
//! ```

use abelia::declare::*;

info! {
    name: "g2-b127",
    source: "A random curve, with its order counted by Dwork cohomology; the Lange-Stevens shape at a present-day size",
    security_bits: 126,
    status: Current,
    why: "Pollard's rho costs about 2^126 group operations, and the field degree is prime.",
}

binary_field! {
    /// The base field.
    pub type Fq = F2m<FqModulus>;
    modulus: [127, 1, 0],
}

prime_field! {
    /// The integers modulo r, the order of the subgroup.
    pub type Scalar = Fp<ScalarModulus>;
    modulus: "0x1fffffffffffffffe8a7aa2e9e158109970f0157a45abedc514f545d3c2b0213",
    generator: 2,
    derived: {
        half: "0xffffffffffffffff453d5174f0ac084cb8780abd22d5f6e28a7aa2e9e15810a",
        root_of_unity: "0x1fffffffffffffffe8a7aa2e9e158109970f0157a45abedc514f545d3c2b0212",
        inverse_root: "0x1fffffffffffffffe8a7aa2e9e158109970f0157a45abedc514f545d3c2b0212",
        delta: "4",
    },
}

curve! {
    /// The curve of [`G1`], over [`Fq`].
    pub struct G1Curve<F = Fq>;
    field: F,
    h: [[], ["1"]],
    f: [
        ["0x445f352783662a9254d3756dd82d3d67"],
        [],
        ["1"],
        ["0x6a60de8e7b8804c63bfb3bd93bb73dc5"],
        [],
        ["1"],
    ],
}

subgroup! {
    /// The subgroup of prime order r of the Jacobian of [`G1Curve`].
    pub type G1 = G1Over<Fq>;
    affine: G1Affine,
    marker: G1Group,
    divisor: hyperelliptic::Complete<G1Curve<F>>,
    scalar: ScalarModulus,
    generator: [
        ["0x7165f16924121c53616ec3238e446e44"],
        ["0x6bf47c3fa7ccca38c2cac3b6f00aeaf0"],
        ["0x3038ab606b15b5d04fc850f577c6be12"],
        ["0x2b8741ff4e381f66c40b25b0b79b0f6e"],
    ],
    cofactor: { radix: "0", digits: [["2"]] },
    multiplier: hyperelliptic::mul_on_binary_kummer,
    multiplier_vartime: hyperelliptic::mul_on_binary_kummer,
}

describe! {
    binary_fields: [Fq],
    groups: ["g1" => G1Group],
    coordinates: [
        "weighted" => hyperelliptic::Weighted<G1Curve>,
        "complete" => hyperelliptic::Complete<G1Curve>,
        "projective" => hyperelliptic::Projective<G1Curve>,
        "affine" => hyperelliptic::Explicit<G1Curve, 2>,
        "cantor" => hyperelliptic::Cantor<G1Curve, 2>,
    ],
}

#[cfg(test)]
abelia_laws::curve_laws!(laws, super);
