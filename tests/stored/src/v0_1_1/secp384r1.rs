// Written by `abelia-curvegen`; edit the curve file instead.

//! **Current**: the curve `secp384r1` has about 191 bits of security.
//!
//! Reason: An estimate by abelia-curvegen\: the cheapest attack is Pollard's rho in a group of 384 bits with 2 automorphisms.
//!
// Keeps the example from being run as a doctest.
#![cfg_attr(doctest, doc = "````text")]
//! ```
//! use crate::secp384r1::{G1, Scalar}; // or wherever this module is
//! use abelia::prelude::*;
//!
//! let k = Scalar::random(&mut rand::rng());
//! let p = G1::generator() * k;
//! assert_eq!(G1::from_bytes(&p.to_bytes()), Ok(p));
//! ```

use abelia::declare::*;

info! {
    name: "secp384r1",
    source: "SEC 2 standard parameters. The suite for hashing is that of RFC 9380, section 8.3.",
    security_bits: 191,
    status: Current,
    why: "An estimate by abelia-curvegen: the cheapest attack is Pollard's rho in a group of 384 bits with 2 automorphisms.",
}

prime_field! {
    /// The base field.
    pub type Fq = Fp<FqModulus>;
    modulus: "0xfffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffeffffffff0000000000000000ffffffff",
}

prime_field! {
    /// The integers modulo r, the order of the subgroup.
    pub type Scalar = Fp<ScalarModulus>;
    modulus: "0xffffffffffffffffffffffffffffffffffffffffffffffffc7634d81f4372ddf581a0db248b0a77aecec196accc52973",
    generator: 2,
    derived: {
        half: "0x7fffffffffffffffffffffffffffffffffffffffffffffffe3b1a6c0fa1b96efac0d06d9245853bd76760cb5666294ba",
        root_of_unity: "0xffffffffffffffffffffffffffffffffffffffffffffffffc7634d81f4372ddf581a0db248b0a77aecec196accc52972",
        inverse_root: "0xffffffffffffffffffffffffffffffffffffffffffffffffc7634d81f4372ddf581a0db248b0a77aecec196accc52972",
        delta: "4",
    },
}

curve! {
    /// The curve of [`G1`], over [`Fq`].
    pub struct G1Curve<F = Fq>;
    field: F,
    h: [],
    f: [
        ["0xb3312fa7e23ee7e4988e056be3f82d19181d9c6efe8141120314088f5013875ac656398d8a2ed19d2a85c8edd3ec2aef"],
        ["-3"],
        [],
        ["1"],
    ],
}

subgroup! {
    /// The subgroup of prime order r of [`G1Curve`].
    pub type G1 = G1Over<Fq>;
    affine: G1Affine,
    marker: G1Group,
    divisor: Jacobian<G1Curve<F>>,
    scalar: ScalarModulus,
    generator: [
        ["0xaa87ca22be8b05378eb1c71ef320ad746e1d3b628ba79b9859f741e082542a385502f25dbf55296c3a545e3872760ab7"],
        ["0x3617de4a96262c6f5d9e98bf9292dc29f8f41dbd289a147ce9da3113b5f0b8c00a60b1ce1d7e819d7a431d7c90ea0e5f"],
    ],
    membership: [],
    map_to_curve: {
        z: ["-12"],
        hint: ["0x2accb4a656b0249c71f0500e83da2fdd7f98e383d68b53871f872fcb9ccb80c53c0de1f8a80f7e1914e2ec69f5a626b3"],
        a: ["-3"],
        b: ["0xb3312fa7e23ee7e4988e056be3f82d19181d9c6efe8141120314088f5013875ac656398d8a2ed19d2a85c8edd3ec2aef"],
        isogeny: [],
    },
    hash: { function: Sha384, k: 192 },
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
