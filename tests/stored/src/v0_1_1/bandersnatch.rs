// Written by `abelia-curvegen`; edit the curve file instead.

//! **Current**: the curve `bandersnatch` has about 126 bits of security.
//!
//! Reason: An estimate by abelia-curvegen\: the cheapest attack is Pollard's rho in a group of 253 bits with 2 automorphisms.
//!
// Keeps the example from being run as a doctest.
#![cfg_attr(doctest, doc = "````text")]
//! ```
//! use crate::bandersnatch::{G1, Scalar}; // or wherever this module is
//! use abelia::prelude::*;
//!
//! let k = Scalar::random(&mut rand::rng());
//! let p = G1::generator() * k;
//! assert_eq!(G1::from_bytes(&p.to_bytes()), Ok(p));
//! ```

use abelia::declare::*;

info! {
    name: "bandersnatch",
    source: "Masson, Sanso and Zhang, Bandersnatch: a fast elliptic curve built over the BLS12-381 scalar field, 2021. The generator is that of arkworks.",
    security_bits: 126,
    status: Current,
    why: "An estimate by abelia-curvegen: the cheapest attack is Pollard's rho in a group of 253 bits with 2 automorphisms.",
}

shared_field! {
    /// The base field. It is the same type as `bls12_381::Scalar`.
    pub type Fq = Fp<FqModulus>;
    modulus: "0x73eda753299d7d483339d80809a1d80553bda402fffe5bfeffffffff00000001",
    marker: bls12_381::ScalarModulus,
}

prime_field! {
    /// The integers modulo r, the order of the subgroup.
    pub type Scalar = Fp<ScalarModulus>;
    modulus: "0x1cfb69d4ca675f520cce760202687600ff8f87007419047174fd06b52876e7e1",
    generator: 7,
    derived: {
        half: "0xe7db4ea6533afa906673b0101343b007fc7c3803a0c8238ba7e835a943b73f1",
        root_of_unity: "0x19470b7efe802f9b36b6675f52c7008234bb3e0cb7ed22aec65a62a1234bd960",
        inverse_root: "0x12bd24c544ccee9e935fc01bf5106936e62d68f4cc287c26de5b1f3c2f8a9200",
        delta: "0x3918fa8303c33586e913b01",
    },
}

curve! {
    /// The Weierstrass form of [`Edwards`].
    pub struct G1Curve<F = Fq>;
    field: F,
    h: [],
    f: [
        ["0x415fcb20d12e60a811194e6b4d5d4625fa2d24f0ab8c256907bb3d28d5e8bbbf"],
        ["0x17d15ecbe9f0fc8b8c4a118e26da26e5e32913d24f20541de0720f8033267935"],
        [],
        ["1"],
    ],
}

edwards_curve! {
    /// The curve ax² + y² = 1 + dx²y² of [`G1`]. Its formulas have exceptions outside that
    /// subgroup, so there is no type for the whole curve.
    pub struct Edwards<F = Fq>;
    a: ["-5"],
    d: ["0x6389c12633c267cbc66e3bf86be3b6d8cb66677177e54f92b369f2f5188d58e7"],
    cofactor: "4",
    weierstrass: G1Curve<F>,
    montgomery: {
        a: ["0x4247698f4e32ad45a293959b4ca17afa4a2d2317e4c6ce5023e1fd63d1b5de98"],
        b: ["0x384d1c153c878eea316b96e5c340cf6abd025b636bd74122926c66eb6fa86d15"],
        over_b: ["0x5b0b37099cace355419e4909eea8ea4f20e40a26a205081a53258341b9dca9c6"],
        scale: ["1"],
        shift: ["0x5de00fbdcf0964d2188e44aec311d927af0f7e94e94fca97c891a87d84178ed1"],
        non_square: ["5"],
    },
}

edwards_subgroup! {
    /// The subgroup of prime order r of [`Edwards`].
    pub type G1 = G1Over<Fq>;
    affine: G1Affine,
    marker: G1Group,
    curve: Edwards<F>,
    scalar: ScalarModulus,
    generator: [
        ["0x29c132cc2c0b34c5743711777bbe42f32b79c022ad998465e1e71866a252ae18"],
        ["0x2a6c669eda123e0f157d8b50badcd586358cad81eee464605e3167b6cc974166"],
    ],
    endomorphism: {
        b: ["0x52c9f28b828426a561f00d3a63511a882ea712770d9af4d6ee0f014d172510b4"],
        c: ["0x7278283a349258489bd690a9d8a06fdcf66f83300c76715aea37f92209af4c4"],
    },
    lattice: {
        eigenvalue: "0x94675f8802dbabe1ed62cabd72faed52fcae9470373ff02a3bfe574a0f308dc",
        basis: [
            ["-0x555fe2004be6928e4b02f94a9789181f", "0x814b3eee55e8f5df8e2591a23d61f44"],
            ["-0x102967ddcabd1ebbf1c4b23447ac3e88", "-0x555fe2004be6928e4b02f94a9789181f"],
        ],
        dual: [
            "0x1cfb69d4ca675f520cce760202687600aa2fa500283271e329fa0d6a90edcfc2",
            "0x1cfb69d4ca675f520cce760202687600f77ad3118eba75137c1aad9b04a0c89d",
        ],
        bits: 127,
        shortest_bits: 125,
    },
    membership: ["0x555fe2004be6928e4b02f94a9789181f", "-0x814b3eee55e8f5df8e2591a23d61f44"],
}

describe! {
    fields: [Fq],
    edwards_group: G1Group,
}

#[cfg(test)]
abelia_laws::curve_laws!(laws, super);
