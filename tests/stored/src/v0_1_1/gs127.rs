// Written by `abelia-curvegen`; edit the curve file instead.

//! **Current**: the curve `gs127` has about 125 bits of security.
//!
//! Reason: Pollard rho in a group of 250 bits is the best known attack.
//!
// Keeps the example from being run as a doctest.
#![cfg_attr(doctest, doc = "````text")]
//! ```
//! use crate::gs127::{G1, Scalar}; // or wherever this module is
//! use abelia::prelude::*;
//!
//! let k = Scalar::random(&mut rand::rng());
//! let p = G1::generator() * k;
//! assert_eq!(G1::from_bytes(&p.to_bytes()), Ok(p));
//! ```

use abelia::declare::*;

info! {
    name: "gs127",
    source: "Gaudry and Schost, Genus 2 point counting over prime fields: the Rosenhain curve of the squared theta constants (11, -22, -19, -3), with x shifted to clear x^4",
    security_bits: 125,
    status: Current,
    why: "Pollard rho in a group of 250 bits is the best known attack.",
}

prime_field! {
    /// The base field.
    pub type Fq = Fp<FqModulus>;
    modulus: "0x7fffffffffffffffffffffffffffffff",
}

prime_field! {
    /// The integers modulo r, the order of the subgroup.
    pub type Scalar = Fp<ScalarModulus>;
    modulus: "0x3fffffffffffffffccb2967df38ad6b2d3d8036065eab00b88cf4b47bf3fa43",
    generator: 3,
    derived: {
        half: "0x1fffffffffffffffe6594b3ef9c56b5969ec01b032f55805c467a5a3df9fd22",
        root_of_unity: "0x3fffffffffffffffccb2967df38ad6b2d3d8036065eab00b88cf4b47bf3fa42",
        inverse_root: "0x3fffffffffffffffccb2967df38ad6b2d3d8036065eab00b88cf4b47bf3fa42",
        delta: "9",
    },
}

curve! {
    /// The curve of [`G1`], over [`Fq`].
    pub struct G1Curve<F = Fq>;
    field: F,
    h: [],
    f: [
        ["0x3af79604317a895bb28139b4ddd66d56"],
        ["0x4761178ec206f6db2e90b2bf4913be47"],
        ["0x432b709d2d5801982f927bb531f0f535"],
        ["0xd26a12f16ae9d00045bb92c5382a8e"],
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
        ["0x27a50626e892f38848c98fd2f7751271"],
        ["0x26f3afe0d00ee7b0ce40b545db734cdb"],
        ["0x6217d382a9e3e2eec89761748d8e4795"],
        ["0x7a67f0599c251f0e4f6d70231614a6a7"],
    ],
    cofactor: { radix: "0", digits: [["16"]] },
    kummer: {
        theta: [11, -22, -19, -3],
        roots: [
            ["0x20528d982585ffa23ebc52ecadad937e"],
            ["0x35a7e2ed7adb54f79411a8420302e8cf"],
            ["0x1435c293d89b12b0446158afc6c73ac4"],
            ["0x757d3f4e617d9913aa145934dadab570"],
        ],
        cofactor: 16,
        twist_cofactor: 16,
    },
}

/// Key agreement on the Kummer surface, with keys of 48 bytes that need no decoding.
pub type Exchange = hyperelliptic::KummerExchange<G1Group, 48>;

describe! {
    fields: [Fq],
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
