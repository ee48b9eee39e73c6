// Written by `abelia-curvegen`; edit the curve file instead.

//! **Current**: the curve `pallas` has about 126 bits of security.
//!
//! Reason: An estimate by abelia-curvegen\: the cheapest attack is Pollard's rho in a group of 255 bits with 6 automorphisms.
//!
// Keeps the example from being run as a doctest.
#![cfg_attr(doctest, doc = "````text")]
//! ```
//! use crate::pallas::{G1, Scalar}; // or wherever this module is
//! use abelia::prelude::*;
//!
//! let k = Scalar::random(&mut rand::rng());
//! let p = G1::generator() * k;
//! assert_eq!(G1::from_bytes(&p.to_bytes()), Ok(p));
//! ```

use abelia::declare::*;

info! {
    name: "pallas",
    source: "Hopwood, The Pasta curves for Halo 2 and beyond, 2020. The bytes and the constants for hashing are those of the Zcash protocol specification, sections 5.4.9.6 and 5.4.9.8.",
    security_bits: 126,
    status: Current,
    why: "An estimate by abelia-curvegen: the cheapest attack is Pollard's rho in a group of 255 bits with 6 automorphisms.",
}

shared_field! {
    /// The base field. It is the same type as `vesta::Scalar`.
    pub type Fq = Fp<FqModulus>;
    modulus: "0x40000000000000000000000000000000224698fc094cf91b992d30ed00000001",
    marker: vesta::ScalarModulus,
}

prime_field! {
    /// The integers modulo r, the order of the subgroup.
    pub type Scalar = Fp<ScalarModulus>;
    modulus: "0x40000000000000000000000000000000224698fc0994a8dd8c46eb2100000001",
    generator: 5,
    derived: {
        half: "0x2000000000000000000000000000000011234c7e04ca546ec623759080000001",
        root_of_unity: "0x2de6a9b8746d3f589e5c4dfd492ae26e9bb97ea3c106f049a70e2c1102b6d05f",
        inverse_root: "0x2235e1a7415bf936f4c8f353124086c14ad38b9084b8a80c57eecda0a84b6836",
        delta: "0x2237d5442372416606f0a88e7f7949f8e3ac3376541d11408494392472d1683c",
    },
}

curve! {
    /// The curve of [`G1`], over [`Fq`].
    pub struct G1Curve<F = Fq>;
    field: F,
    h: [],
    f: [["5"], [], [], ["1"]],
}

subgroup! {
    /// The subgroup of prime order r of [`G1Curve`].
    pub type G1 = G1Over<Fq>;
    affine: G1Affine,
    marker: G1Group,
    divisor: Jacobian<G1Curve<F>>,
    scalar: ScalarModulus,
    generator: [["-1"], ["2"]],
    endomorphism: {
        frobenius: 0,
        x: ["0x12ccca834acdba712caad5dc57aab1b01d1f8bd237ad31491dad5ebdfdfe4ab9"],
        y: ["1"],
    },
    lattice: {
        eigenvalue: "0x6819a58283e528e511db4d81cf70f5a0fed467d47c033af2aa9d2e050aa0e4f",
        basis: [
            ["-0x49e69d1640f049157fcae1c700000001", "0x49e69d1640a899538cb1279300000000"],
            ["0x49e69d1640a899538cb1279300000000", "0x93cd3a2c8198e2690c7c095a00000001"],
        ],
        dual: [
            "0x3fffffffffffffffffffffffffffffff8e795ecf87fbc6747fcae1c700000000",
            "0x49e69d1640a899538cb1279300000000",
        ],
        bits: 128,
        shortest_bits: 126,
    },
    membership: [],
    map_to_curve: {
        z: ["-13"],
        hint: ["0x9423384f0d74a20ce8bb048dcd97d6222ae78c1c3540d2ab8e53c6467324926"],
        a: ["0x18354a2eb0ea8c9c49be2d7258370742b74134581a27a59f92bb4b0b657a014b"],
        b: ["1265"],
        isogeny: [
            [
                ["0x1c71c71c71c71c71c71c71c71c71c71c8102eea8e7b06eb6eebec06955555580"],
                ["0x17329b9ec525375398c7d7ac3d98fd13380af066cfeb6d690eb64faef37ea4f7"],
                ["0x3509afd51872d88e267c7ffa51cf412a0f93b82ee4b994958cf863b02814fb76"],
                ["0xe38e38e38e38e38e38e38e38e38e38e4081775473d8375b775f6034aaaaaaab"],
            ],
            [
                ["0x325669becaecd5d11d13bf2a7f22b105b4abf9fb9a1fc81c2aa3af1eae5b6604"],
                ["0x1d572e7ddc099cff5a607fcce0494a799c434ac1c96b6980c47f2ab668bcd71f"],
                ["1"],
            ],
            [
                ["0x25ed097b425ed097b425ed097b425ed0ac03e8e134eb3e493e53ab371c71c4f"],
                ["0x3fb98ff0d2ddcadd303216cce1db9ff11765e924f745937802e2be87d225b234"],
                ["0x1a84d7ea8c396c47133e3ffd28e7a09507c9dc17725cca4ac67c31d8140a7dbb"],
                ["0x1a12f684bda12f684bda12f684bda12f7642b01ad461bad25ad985b5e38e38e4"],
            ],
            [
                ["-540"],
                ["0x17033d3c60c68173573b3d7f7d681310d976bbfabbc5661d4d90ab820b12320a"],
                ["0xc02c5bcca0e6b7f0790bfb3506defb65941a3a4a97aa1b35a28279b1d1b42ae"],
                ["1"],
            ],
        ],
    },
    hash: { function: Blake2b, k: 256 },
    format: Pasta,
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
