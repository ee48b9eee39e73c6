// Written by `abelia-curvegen`; edit the curve file instead.

//! **Current**: the curve `gls254` has about 125 bits of security.
//!
//! Reason: Pollard's rho with negation and the endomorphism. In dimension 2 index calculus gains nothing, and the curve's own Weil descent has too high a genus; isogenous curves were not searched.
//!
// Keeps the example from being run as a doctest.
#![cfg_attr(doctest, doc = "````text")]
//! ```
//! use crate::gls254::{G1, Scalar}; // or wherever this module is
//! use abelia::prelude::*;
//!
//! let k = Scalar::random(&mut rand::rng());
//! let p = G1::generator() * k;
//! assert_eq!(G1::from_bytes(&p.to_bytes()), Ok(p));
//! ```

use abelia::declare::*;

info! {
    name: "gls254",
    source: "GLS254, with the parameters of eprint 2022/748 and the generator that the crate crrl uses",
    security_bits: 125,
    status: Current,
    why: "Pollard's rho with negation and the endomorphism. In dimension 2 index calculus gains nothing, and the curve's own Weil descent has too high a genus; isogenous curves were not searched.",
}

binary_field! {
    /// The base field.
    pub type Fq = F2m<FqModulus>;
    modulus: [127, 63, 0],
}

prime_field! {
    /// The integers modulo r, the order of the subgroup.
    pub type Scalar = Fp<ScalarModulus>;
    modulus: "0x200000000000000000000000000000003f1a47dedc1a1dad3cbde37cf43a8cf5",
    generator: 2,
    derived: {
        half: "0x100000000000000000000000000000001f8d23ef6e0d0ed69e5ef1be7a1d467b",
        root_of_unity: "0x8192f2ff0ab436c60a74225c9c01b67202a99ece138b9b121395b806a9896e1",
        inverse_root: "0x17e6d0d00f54bc939f58bdda363fe4991eefadf1fae163fc1b8487fc89a1f614",
        delta: "16",
    },
}

extension! {
    /// Level 1: an extension of [`Fq`] of degree 2.
    pub type Fq2 = Fq2Over<Fq>;
    marker: Fq2Modulus,
    base: F,
    degree: 2,
    power: [["1"], ["1"]],
    frobenius: [[["1", "1"]]],
}

curve! {
    /// The curve of [`G1`], over [`Fq2`].
    pub struct G1Curve<F = Fq>;
    field: Fq2Over<F>,
    h: [[], ["1"]],
    f: [["134217729"], [], ["0", "1"], ["1"]],
}

subgroup! {
    /// The subgroup of prime order r of [`G1Curve`].
    pub type G1 = G1Over<Fq>;
    affine: G1Affine,
    marker: G1Group,
    divisor: binary::LopezDahab<G1Curve<F>>,
    scalar: ScalarModulus,
    generator: [
        ["0x5e0b72a98520f5a2d203cd2e4a5ae839", "0x71b98581f8673a759639bbc43b8d797b"],
        ["0x3adacc9b694b43db1d0cb95bee9d4c31", "0x3c8194e0263521c800c63ff2d65c6505"],
    ],
    endomorphism: { frobenius: 1, x: ["1"], y: ["1"], shear: ["1", "1"] },
    lattice: {
        eigenvalue: "0x8192f2ff0ab436c60a74225c9c01b67202a99ece138b9b121395b806a9896e1",
        basis: [
            ["-0x40000000000000009c668c30c05a9969", "0x3fffffffffffffff639973cf3fa56696"],
            ["0x3fffffffffffffff639973cf3fa56696", "0x40000000000000009c668c30c05a9969"],
        ],
        dual: [
            "0x1fffffffffffffffffffffffffffffffff1a47dedc1a1daca057574c33dff38c",
            "0x3fffffffffffffff639973cf3fa56696",
        ],
        bits: 127,
        shortest_bits: 126,
    },
    contains: binary::LopezDahab::is_double,
    cofactor: { radix: "0", digits: [["2"]] },
}

describe! {
    binary_fields: [Fq, Fq2],
    groups: ["g1" => G1Group],
    coordinates: [
        "lopez-dahab" => binary::LopezDahab<G1Curve>,
        "jacobian" => binary::Jacobian<G1Curve>,
        "projective" => binary::Homogeneous<G1Curve>,
        "affine" => AffineLaw<G1Curve>,
    ],
}

#[cfg(test)]
abelia_laws::curve_laws!(laws, super);
