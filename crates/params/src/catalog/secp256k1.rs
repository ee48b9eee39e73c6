//! The curve `secp256k1`.
//!
//! Written by `abelia-curvegen`; edit the curve file instead.

use crate::declare::*;

info! {
    name: "secp256k1",
    source: "SEC 2 standard parameters; an elliptic baseline for the prime-field sizes in Avanzi's slides on trace zero varieties.",
    security_bits: 127,
    status: Current,
    why: "Pollard rho with the six automorphisms is the best known attack.",
}

prime_field! {
    /// The base field.
    pub type Fq = Fp<FqModulus>;
    modulus: "0xfffffffffffffffffffffffffffffffffffffffffffffffffffffffefffffc2f",
}

prime_field! {
    /// The integers modulo r, the order of the subgroup.
    pub type Scalar = Fp<ScalarModulus>;
    modulus: "0xfffffffffffffffffffffffffffffffebaaedce6af48a03bbfd25e8cd0364141",
}

curve! {
    /// The curve of [`G1`], over [`Fq`].
    pub struct G1Curve<F = Fq>;
    field: F,
    h: [],
    f: [["7"], [], [], ["1"]],
}

subgroup! {
    /// The subgroup of prime order r of [`G1Curve`].
    pub type G1 = G1Over<Fq>;
    affine: G1Affine,
    marker: G1Group,
    divisor: Jacobian<G1Curve<F>>,
    scalar: ScalarModulus,
    generator: [
        ["0x79be667ef9dcbbac55a06295ce870b07029bfcdb2dce28d959f2815b16f81798"],
        ["0x483ada7726a3c4655da4fbfc0e1108a8fd17b448a68554199c47d08ffb10d4b8"],
    ],
    endomorphism: {
        frobenius: 0,
        x: ["0x7ae96a2b657c07106e64479eac3434e99cf0497512f58995c1396c28719501ee"],
        y: ["1"],
    },
    lattice: {
        eigenvalue: "0x5363ad4cc05c30e0a5261c028812645a122e22ea20816678df02967c1b23bd72",
        basis: [
            ["-0x3086d221a7d46bcde86c90e49284eb15", "0xe4437ed6010e88286f547fa90abfe4c3"],
            ["0x114ca50f7a8e2f3f657c1108d9d44cfd8", "0x3086d221a7d46bcde86c90e49284eb15"],
        ],
        dual: [
            "0xfffffffffffffffffffffffffffffffe8a280ac50774346dd765cda83db1562c",
            "0xe4437ed6010e88286f547fa90abfe4c3",
        ],
        bits: 129,
        shortest_bits: 127,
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
