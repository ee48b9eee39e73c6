// Written by `abelia-curvegen`; edit the curve file instead.

//! **Current**: the curve `g3-m127` has about 124 bits of security.
//!
//! Reason: Index calculus costs about p, less the automorphism of order 7, even if an isogeny leads to the Jacobian of a plane quartic.
//!
// Keeps the example from being run as a doctest.
#![cfg_attr(doctest, doc = "````text")]
//! ```
//! use crate::g3_m127::{G1, Scalar}; // or wherever this module is
//! use abelia::prelude::*;
//!
//! let k = Scalar::random(&mut rand::rng());
//! let p = G1::generator() * k;
//! assert_eq!(G1::from_bytes(&p.to_bytes()), Ok(p));
//! ```

use abelia::declare::*;

info! {
    name: "g3-m127",
    source: "y^2 = x^7 + 5 over the Mersenne prime 2^127 - 1, its order found by Jacobi sums; cofactor 43^2.",
    security_bits: 124,
    status: Current,
    why: "Index calculus costs about p, less the automorphism of order 7, even if an isogeny leads to the Jacobian of a plane quartic.",
}

prime_field! {
    /// The base field.
    pub type Fq = Fp<FqModulus>;
    modulus: "0x7fffffffffffffffffffffffffffffff",
}

prime_field! {
    /// The integers modulo r, the order of the subgroup.
    pub type Scalar = Fp<ScalarModulus>;
    modulus: "0x46e357164a7ce282cada8ca007e7ac2a2e400a68f80855cb9d26ede9ef7ddaf7add1764597d1ca3dbbaad91347b8f",
}

curve! {
    /// The curve of [`G1`], over [`Fq`].
    pub struct G1Curve<F = Fq>;
    field: F,
    h: [],
    f: [["5"], [], [], [], [], [], [], ["1"]],
}

subgroup! {
    /// The subgroup of prime order r of the Jacobian of [`G1Curve`].
    pub type G1 = G1Over<Fq>;
    affine: G1Affine,
    marker: G1Group,
    divisor: hyperelliptic::Complete3<G1Curve<F>>,
    scalar: ScalarModulus,
    generator: [
        ["0x343f7cf4a6de19dca1f3ebb7e04b984c"],
        ["0x4eb077ade9f06dd4d5881ac9cb824367"],
        ["0x24188a3a654e996bc305bff4c44c128f"],
        ["0x835672840a6490589e3ddced9897a98"],
        ["0x52802c3842fbf78e0bf26720fd128526"],
        ["0x18bec6c450e5bbdd5c0eeb927ae50e73"],
    ],
    endomorphism: { frobenius: 0, x: ["0x698a8ac1e4922321d7f562de68753880"], y: ["1"] },
    lattice: {
        eigenvalue: "0x12f47edc318bc1061e37da4abbcbfcfcf1e3e1019d8277e7b4b4838e6bd10bcfe616153420763c9d1fe0e55db6223",
        basis: [
            [
                "0xc8192cfda7ae0fb",
                "0xad21055ee851ca0",
                "-0x10ed5628e91e38aa",
                "-0x28ddc878d813663d",
                "0xc9b0e9b8d4db7a6",
                "-0xae725a7a19d926d",
            ],
            [
                "-0xae725a7a19d926d",
                "-0x1768b8777c187368",
                "-0x15b935fd9022af0d",
                "0x60630814780a63d",
                "0x1df6a2d13675d3d0",
                "-0x178234432eeb4a13",
            ],
            [
                "-0x1af8279ebf5c45b",
                "-0x1d6ee8f8c39919a5",
                "-0x355f5b48b28e4738",
                "0x197bcbb2d2d6ab",
                "-0x1768b8777c187368",
                "-0xc8192cfda7ae0fb",
            ],
            [
                "0x17f0724feef52d93",
                "-0x1d8864c4766bf050",
                "-0x60630814780a63d",
                "-0x10ed5628e91e38aa",
                "-0x1d6ee8f8c39919a5",
                "-0x1bbf667ed7a3554a",
            ],
            [
                "0x2f72a6931de077a6",
                "-0x10ed5628e91e38aa",
                "-0x5ecb4b594adcf92",
                "-0xf2457e34a559da4",
                "0x197bcbb2d2d6ab",
                "0x19b970958dbdc899",
            ],
            [
                "0x272e45feec1da1e2",
                "0xb5563b461a775ed",
                "0x91e276202d4f767",
                "0x2da9a84d7f17dca0",
                "-0x1f37e73e6261b4ab",
                "-0x1287c35121fb8738",
            ],
        ],
        dual: [
            "0x82a271a3580248ac2bf7cb88b55af624383fb22cd93a5547a22ed882cfb319f1990a3aaf479a7",
            "0x4b9e13a5c6782dd488d9f80c7772de45226534f28e1e5276e9444881df2638778376435ca80fc",
            "0x46e357164a7ce2828943831b0fb5e893649dee0e4472bada20d524242d363953d56c5ab60ec2c618ddd9511f03bce",
            "0x46e357164a7ce282c7ca821697181518da07f8e6a27967fa641451e69e8cda29fc7ecef547b75e6dbccb5dc01ac7a",
            "0xd9912ccd39f4ac7bd440be33c33be8ba6f0a0de2985c5804c08245e0eed548c7d89fcdd65517a",
            "0xb2173389740f17b050000128cd1e63dfd3adf995bb63e23b7fb209a074048c4b37bf7abec586b",
        ],
        bits: 64,
        shortest_bits: 60,
    },
    membership: [
        "0x4d69496454564b76",
        "0x6e3e0cc009e380",
        "0x22d797f79092c000",
        "0x2472051fc9700e8e",
        "0x1640efd602ff6938",
        "-0x3cef42ee8ae27b7",
    ],
    cofactor: { radix: "0", digits: [["-2", "1", "-2", "0", "1", "1"]] },
    multiplier: hyperelliptic::mul_by_orbits::<Self, _>,
}

describe! {
    fields: [Fq],
    groups: ["g1" => G1Group],
    coordinates: [
        "affine" => hyperelliptic::Explicit<G1Curve, 3>,
        "weighted" => hyperelliptic::Weighted3<G1Curve>,
        "cantor" => hyperelliptic::Cantor<G1Curve, 3>,
    ],
}

#[cfg(test)]
abelia_laws::curve_laws!(laws, super);
