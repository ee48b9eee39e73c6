// Written by `abelia-curvegen`; edit the curve file instead.

//! **Legacy**: the curve `g3-p64` has about 64 bits of security. It is not for new designs.
//!
//! Reason: All its Weierstrass points are rational, and so are many of Smith's isogenies. One is expected to lead to the Jacobian of a plane quartic, where Diem's index calculus costs about p = 2\^64.
//!
// Keeps the example from being run as a doctest.
#![cfg_attr(doctest, doc = "````text")]
//! ```
//! use crate::g3_p64::{G1, Scalar}; // or wherever this module is
//! use abelia::prelude::*;
//!
//! let k = Scalar::random(&mut rand::rng());
//! let p = G1::generator() * k;
//! assert_eq!(G1::from_bytes(&p.to_bytes()), Ok(p));
//! ```

use abelia::declare::*;

info! {
    name: "g3-p64",
    source: "A CM curve: a twist of the Chebyshev curve y^2 = (x + 2)(x^7 - 7x^5 + 14x^3 - 7x) (CM by Q(zeta_7)) in a degree 7 model, rescaled at random and shifted to clear x^6, over the largest prime of this size that gives order 64r",
    security_bits: 64,
    status: Legacy,
    why: "All its Weierstrass points are rational, and so are many of Smith's isogenies. One is expected to lead to the Jacobian of a plane quartic, where Diem's index calculus costs about p = 2^64.",
}

prime_field! {
    /// The base field.
    pub type Fq = Fp<FqModulus>;
    modulus: "0xfffffffffffffbc9",
}

prime_field! {
    /// The integers modulo r, the order of the subgroup.
    pub type Scalar = Fp<ScalarModulus>;
    modulus: "0x3fffffffa4e54cca781b4278c819475a545a51e9caf3231",
    generator: 17,
    derived: {
        half: "0x1fffffffd272a6653c0da13c640ca3ad2a2d28f4e579919",
        root_of_unity: "0x12481f2b6855e497ae273e09d01104320b2fb3bfbf90cd7",
        inverse_root: "0x3f4b063b1bfa23b8055a323ad90cc4f061ffcee1f57fc6e",
        delta: "0x2a34f4831603f7901",
    },
}

curve! {
    /// The curve of [`G1`], over [`Fq`].
    pub struct G1Curve<F = Fq>;
    field: F,
    h: [],
    f: [
        ["0xfb7adb1e9fb49a55"],
        ["0x7124000721f674f2"],
        ["0x50909d0f2eb10dd8"],
        ["0x57c50dc87f559a3c"],
        ["0x24f9008f0c007872"],
        ["0x1f68dbfd976c650"],
        [],
        ["1"],
    ],
}

subgroup! {
    /// The subgroup of prime order r of the Jacobian of [`G1Curve`]. Its exceptional cases take a
    /// branch: see [`hyperelliptic`] for what that leaks.
    pub type G1 = G1Over<Fq>;
    affine: G1Affine,
    marker: G1Group,
    divisor: hyperelliptic::Explicit<G1Curve<F>, 3>,
    scalar: ScalarModulus,
    generator: [
        ["0x1045bce2a79ae5ab"],
        ["0xafd22199ab43db03"],
        ["0xfce05075fc0accf5"],
        ["0x62e5a33713e93368"],
        ["0x9a8a8b9c7a917924"],
        ["0x41746dba33477acd"],
    ],
    cofactor: { radix: "0", digits: [["64"]] },
    multiplier: hyperelliptic::mul_weighted3::<Self, _>,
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
