// Written by `abelia-curvegen`; edit the curve file instead.

//! **Broken**: the curve `ss-tzv-t43x5` has about 40 bits of security. It is within reach of known attacks.
//!
//! Reason: The pairing moves logarithms into a field of characteristic 3 and 2045 bits, where the quasi-polynomial algorithms of 2013-14 apply; the figure is only a rough ceiling.
//!
// Keeps the example from being run as a doctest.
#![cfg_attr(doctest, doc = "````text")]
//! ```
//! use crate::ss_tzv_t43x5::{Engine, G1, G2, Scalar}; // or wherever this module is
//! use abelia::prelude::*;
//!
//! let k = Scalar::random(&mut rand::rng());
//! let (p, q) = (G1::generator(), G2::generator());
//! assert_eq!(Engine::pairing(&(p * k), &q), Engine::pairing(&p, &q) * k);
//! ```

use abelia::declare::*;

info! {
    name: "ss-tzv-t43x5",
    source: "The variety of degree 5 over the field of 3^43 elements from Avanzi's slides on trace zero varieties, on y^2 = x^3 - x - 1; cofactor 271.",
    security_bits: 40,
    status: Broken,
    why: "The pairing moves logarithms into a field of characteristic 3 and 2045 bits, where the quasi-polynomial algorithms of 2013-14 apply; the figure is only a rough ceiling.",
}

ternary_field! {
    /// The base field.
    pub type Fq = F3m<FqModulus>;
    modulus: [(43, 1), (17, -1), (0, 1)],
}

prime_field! {
    /// The integers modulo r, the order of the subgroup.
    pub type Scalar = Fp<ScalarModulus>;
    modulus: "0x1720149cd7484954163ee1967069b6ca4b39e880004f1d985697773cf9f8df97f61",
    generator: 17,
    derived: {
        half: "0xb900a4e6ba424aa0b1f70cb3834db65259cf44000278ecc2b4bbb9e7cfc6fcbfb1",
        root_of_unity: "0x1377135f9e310a3b6a0946134b21601b2ec609af75add32b83b8b927d561467b505",
        inverse_root: "0x13a4f65eaea8586c00b6d70ae8e39499bb3fa6fb26e89e6649d19080c2212555a38",
        delta: "0x6f56b2f420463eef1a52a8cdf87aff201",
    },
}

extension! {
    /// Level 1: an extension of [`Fq`] of degree 5.
    pub type Fq5 = Fq5Over<Fq>;
    marker: Fq5Modulus,
    base: F,
    degree: 5,
    power: [["1"], ["1"], [], [], []],
    frobenius: [
        [
            ["1", "0", "1", "0", "1"],
            ["1", "-1", "1", "1", "1"],
            ["1", "1", "-1", "-1", "1"],
            ["1", "1", "-1", "0", "-1"],
        ],
        [
            ["0", "0", "0", "1"],
            ["0", "1", "1"],
            ["1", "1", "0", "0", "1"],
            ["0", "0", "1", "-1", "1"],
        ],
    ],
}

extension! {
    /// Level 2: an extension of [`Fq5`] of degree 2.
    pub type Fq10 = Fq10Over<Fq>;
    marker: Fq10Modulus,
    base: Fq5Over<F>,
    degree: 2,
    power: [["-1"], []],
    frobenius: [[["0", "0", "0", "0", "0", "-1"]], [["0", "0", "0", "0", "0", "1"]]],
}

extension! {
    /// Level 3: an extension of [`Fq10`] of degree 3.
    pub type Fq30 = Fq30Over<Fq>;
    marker: Fq30Modulus,
    base: Fq10Over<F>,
    degree: 3,
    power: [["-1"], ["1"], []],
    frobenius: [
        [
            ["-1", "0", "0", "0", "0", "0", "0", "0", "0", "0", "1"],
            ["1", "0", "0", "0", "0", "0", "0", "0", "0", "0", "1", "0", "0", "0", "0", "0", "0", "0", "0", "0", "1"],
        ],
        [
            ["1", "0", "0", "0", "0", "0", "0", "0", "0", "0", "1"],
            ["1", "0", "0", "0", "0", "0", "0", "0", "0", "0", "-1", "0", "0", "0", "0", "0", "0", "0", "0", "0", "1"],
        ],
    ],
}

curve! {
    /// The curve of [`G1`], over [`Fq5`].
    pub struct G1Curve<F = Fq>;
    field: Fq5Over<F>,
    h: [],
    f: [["-1"], ["-1"], [], ["1"]],
}

subgroup! {
    /// The subgroup of prime order r of [`G1Curve`].
    pub type G1 = G1Over<Fq>;
    affine: G1Affine,
    marker: G1Group,
    divisor: Homogeneous<G1Curve<F>>,
    scalar: ScalarModulus,
    generator: [
        [
            "0xf842e9ae15ac0ba05",
            "0x52c51adab7554002e",
            "0x34d9edc3189079e59",
            "0x1184ee3df9b17cd12c",
            "0xc3bfed8379e87fc2c",
        ],
        [
            "0x56bc4e49e001b6c09",
            "0xf3e870865c7accc1c",
            "0x103603bedd5060afd7",
            "0xe5c273296ae06f555",
            "0x261bb827f3d8e17b0",
        ],
    ],
    endomorphism: { frobenius: 1, x: ["1"], y: ["1"] },
    lattice: {
        eigenvalue: "0x1720149cd7484952b611365b4778c8517e3f17e518dff65db3bf6ad921aee66115e",
        basis: [
            [
                "-0x13f634fad8ef402e7",
                "-0x337af46bffb88ec1f",
                "0x219eaa122c54c7257",
                "0x326dff1c2c4dc9bb",
            ],
            [
                "0x1f84bf7126c94e938",
                "-0x3594df0d05440753e",
                "-0x171d14ec9bb41cca2",
                "-0x13f634fad8ef402e7",
            ],
            [
                "-0x326dff1c2c4dc9bb",
                "-0x171d14ec9bb41cca2",
                "-0x36a1d45dc27d6b5da",
                "0x1e77ca20698fea89c",
            ],
            [
                "-0x3dfc89919059391d4",
                "0x13f634fad8ef402e7",
                "-0x1e77ca20698fea89c",
                "-0x41236983531e15b8f",
            ],
        ],
        dual: [
            "0x1720149cd74849541258d36965efa87cf472aff4b6d4acb32c19c9e40c5c0df99ff",
            "0x3e60e2d0d250cc543df5086f916c8e06f627f8b5d72ac51cc6",
            "0x1720149cd748495413a582cdbe3a694b8c04a89f42c281fe5db8f4f78d07bcd1218",
            "0x1720149cd748495413a582cdbdb1d0005cebb356433ee588355c5e9b056bd1facdd",
        ],
        bits: 68,
        shortest_bits: 64,
    },
    membership: [
        "0x13f634fad8ef402e8",
        "0x337af46bffb88ec20",
        "-0x219eaa122c54c7256",
        "-0x326dff1c2c4dc9ba",
        "1",
    ],
    cofactor: { radix: "0", digits: [["0", "-2", "5", "-2", "-1"]] },
    format: Compression,
    multiplier: mul_by_tripling,
    multiplier_vartime: mul_by_tripling_vartime,
}

variety! {
    marker: G1Group<Fq>,
    charpoly: ["0x11cb7b04aa565d7b7b", "0x74e74f819", "1"],
    cofactor: "271",
    multi_scalar_bound: "0x326dff1b427f2ab83",
}

extension! {
    /// The subfield of [`Fq30`] that adjoins only ρ to [`Fq5`].
    pub type Fq15 = Fq15Over<Fq>;
    marker: Fq15Modulus,
    base: Fq5Over<F>,
    degree: 3,
    power: [["-1"], ["1"], []],
    frobenius: [
        [["-1", "0", "0", "0", "0", "1"], ["1", "0", "0", "0", "0", "1", "0", "0", "0", "0", "1"]],
        [["1", "0", "0", "0", "0", "1"], ["1", "0", "0", "0", "0", "-1", "0", "0", "0", "0", "1"]],
    ],
}

extension! {
    /// [`Fq30`] built again, as a quadratic extension of [`Fq15`]. [`Gt`] computes in it.
    pub type Fq30Transposed = Fq30TransposedOver<Fq>;
    marker: Fq30TransposedModulus,
    base: Fq15Over<F>,
    degree: 2,
    power: [["-1"], []],
    frobenius: [
        [["0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "-1"]],
        [["0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "1"]],
    ],
}

ternary_pairing! {
    /// The group and the target field that all the engines share.
    pub struct Setting<F = Fq>;
    group: G1Group,
    middle: Fq15Over<F>,
    target: Fq30TransposedOver<F>,
    trace_is_negative: true,
}

target_group! {
    /// The r-th roots of unity in [`Fq30`], written additively.
    pub type Gt = GtOver<Fq>;
    marker: GtGroup,
    setting: Setting,
    tate: TateOver,
    scalar: ScalarModulus,
    generator: [
        "0xe09d9aa7bbe3c0984",
        "0x56d83ca144d03d15e",
        "0x8a2961a909ed5e4d7",
        "0xc6b2c8a56ce6a1fa7",
        "0xa6ff9e6a480a5d318",
        "0x43c54ed0eb63710",
        "0xc1768a09e1af14153",
        "0x5b4b40c515ee7e854",
        "0x37c885c0ee61a688",
        "0x109a7366b6ec0de743",
        "0x5e13b2d0d8739894f",
        "0x285416dc04396d201",
        "0x3b6b2b7894d5ae7c0",
        "0xc59edd7d677b08d96",
        "0x23e11bae3cecbda19",
        "0x911ecfd76ca7dbbb1",
        "0x7cc51bd1a4956913d",
        "0x9157ba27b045e7357",
        "0x8356ce223aa88fc62",
        "0xb0d02b2a03f8f57e1",
        "0xb650c61365c706f8b",
        "0x7a74f91df675655cb",
        "0xa4c7b0e6466edb9d4",
        "0x112ea4ec6c22b8bb43",
        "0xa6fc8639e3ba7c16a",
        "0x77b2f0e8399675cd2",
        "0x98527f40762a214b0",
        "0x114074d67ba4481d20",
        "0x867d7af8647c6231f",
        "0xc25e14b69fa10ef6",
    ],
    lattice: {
        eigenvalue: "0x11cb7b04aa565d7b7b",
        basis: [
            [
                "0xeb56a6806448762e",
                "-0x1f84bf711587fde1b",
                "0xda87517742e6d15b",
                "-0x16101f9bf2c1112af",
            ],
            [
                "0xa819525bb558546a",
                "0x3ad5a99ffb4e3f259",
                "0x326dff1b6a9d6cbc0",
                "-0xfc25fb888d30c434",
            ],
            [
                "-0x487e1eb752273ca69",
                "-0x75ab533f0ccddf48",
                "-0x64dbfe35eb6c3a75",
                "-0x219eaa1234f56f7e6",
            ],
            [
                "-0x25d27f54a26712fe4",
                "-0x28f95f4658a961e5d",
                "0x2e3a29d9048125215",
                "0x38bbbefeb95e2c254",
            ],
        ],
        dual: [
            "0x2995ec8b2b7e6c9edde08bd0126bef8bf7dbafbbeee6aa313e",
            "0x2564243ea846745a2aaa80939c1ce14bd",
            "0x1720149cd74849541258d3696455dc9b65fcaef7c29c2bc628e90e31606d408a7e2",
            "0x1720149cd748495414f23232170dc3655412cdeb21bf546d6fa101a8c1a4bc505a0",
        ],
        bits: 68,
        shortest_bits: 64,
    },
}

chain! { OrderChain: [
    ("0x10000000000400000000004000000000100000000000", "0x80000200001000000000020000080000400000"),
] }

chain! { PrimeChain: [
    (
        "0x88204b6a2914819670320e06418258303088940440",
        "0x2501148196cb6a29060ce0c19c1827044b50608128",
    ),
] }

engine! {
    /// The fastest pairing, now η_T. **Broken**: logarithms in GT take quasi-polynomial time. It
    /// returns the reduced Tate pairing to the power [`PairingEngine::tate_power`], here
    /// 0x1720149cd7484954163ee1954f35299b7f4f875e593468b3f4890336737f591c082.
    pub type Engine = EngineOver<Fq>;
    target: GtGroup,
    miller: ternary::Loop<ternary::EtaT<false>>,
    final_exponentiation: ternary::ByCubing,
    tate_power: "0x1720149cd7484954163ee1954f35299b7f4f875e593468b3f4890336737f591c082",
}

hard_part! { PrimeExponent: [
    [
        (0, 0, "0x74e74f81a"),
        (0, 1, "1"),
        (0, 2, "0x74e74f819"),
        (0, 3, "0x74e74f81c"),
        (0, 5, "0xe9ce9f034"),
        (0, 6, "2"),
        (0, 7, "0x74e74f819"),
        (0, 8, "0x74e74f81c"),
    ],
    [(0, 10, "0x74e74f81a"), (0, 11, "1")],
    [(1, 0, "1"), (2, 0, "1")],
    [(3, 0, "271")],
] }

engine! {
    /// The textbook's loop over r. **Broken**: logarithms in GT take quasi-polynomial time. It
    /// returns the reduced Tate pairing itself.
    pub type Tate = TateOver<Fq>;
    target: GtGroup,
    miller: ternary::Loop<ternary::Tate<PrimeChain>>,
    final_exponentiation: Stages<PrimeExponent>,
    tate_power: "1",
}

hard_part! { OrderExponent: [
    [
        (0, 0, "0x74e74f81a"),
        (0, 1, "1"),
        (0, 2, "0x74e74f819"),
        (0, 3, "0x74e74f81c"),
        (0, 5, "0xe9ce9f034"),
        (0, 6, "2"),
        (0, 7, "0x74e74f819"),
        (0, 8, "0x74e74f81c"),
    ],
    [(0, 10, "0x74e74f81a"), (0, 11, "1")],
    [(1, 0, "1"), (2, 0, "1")],
] }

engine! {
    /// t_N, a loop over the sparse order N. **Broken**: logarithms in GT take quasi-polynomial
    /// time. It returns the reduced Tate pairing itself.
    pub type TateN = TateNOver<Fq>;
    target: GtGroup,
    miller: ternary::Loop<ternary::Tate<OrderChain>>,
    final_exponentiation: Stages<OrderExponent>,
    tate_power: "1",
}

engine! {
    /// The Weil pairing. **Broken**: logarithms in GT take quasi-polynomial time. It returns the
    /// reduced Tate pairing to the power [`PairingEngine::tate_power`], here
    /// 0xa3ee4ebbf7c22b55e96350e3696a4714bd462b64fb21853a4631f928dc7bc43999.
    pub type Weil = WeilOver<Fq>;
    target: GtGroup,
    miller: ternary::Loop<ternary::Weil<PrimeChain>>,
    final_exponentiation: WeilRoot,
    tate_power: "0xa3ee4ebbf7c22b55e96350e3696a4714bd462b64fb21853a4631f928dc7bc43999",
}

engine! {
    /// η. **Broken**: logarithms in GT take quasi-polynomial time. It returns the reduced Tate
    /// pairing to the power [`PairingEngine::tate_power`], here
    /// 0xf6ab8688f8586380ed496641abdb7a9bad4e0250f05a03f7eb7e6d23ae6fea5fc6.
    pub type Eta = EtaOver<Fq>;
    target: GtGroup,
    miller: ternary::Loop<ternary::Eta<false>>,
    final_exponentiation: Unitary,
    tate_power: "0xf6ab8688f8586380ed496641abdb7a9bad4e0250f05a03f7eb7e6d23ae6fea5fc6",
}

engine! {
    /// η_T. **Broken**: logarithms in GT take quasi-polynomial time. It returns the reduced Tate
    /// pairing to the power [`PairingEngine::tate_power`], here
    /// 0x1720149cd7484954163ee1954f35299b7f4f875e593468b3f4890336737f591c082.
    pub type EtaT = EtaTOver<Fq>;
    target: GtGroup,
    miller: ternary::Loop<ternary::EtaT<false>>,
    final_exponentiation: ternary::ByCubing,
    tate_power: "0x1720149cd7484954163ee1954f35299b7f4f875e593468b3f4890336737f591c082",
}

hard_part! { TzvExponent: [[(0, 14, "3")]] }

engine! {
    /// t_TZV. **Broken**: logarithms in GT take quasi-polynomial time. It returns the reduced Tate
    /// pairing itself.
    pub type Tzv = TzvOver<Fq>;
    target: GtGroup,
    miller: ternary::Loop<ternary::Tzv<false>>,
    final_exponentiation: Stages<TzvExponent>,
    tate_power: "1",
}

engine! {
    /// t_TZV with the short final exponent. **Broken**: logarithms in GT take quasi-polynomial
    /// time. It returns the reduced Tate pairing to the power [`PairingEngine::tate_power`], here
    /// 0x1720149cd7484954163ee1967069b6ca4b39e880004f1d9856388f578bc1bda5638.
    pub type TzvShort = TzvShortOver<Fq>;
    target: GtGroup,
    miller: ternary::Loop<ternary::Tzv<false>>,
    final_exponentiation: Unitary,
    tate_power: "0x1720149cd7484954163ee1967069b6ca4b39e880004f1d9856388f578bc1bda5638",
}

engine! {
    /// t_TZV, on threads under the feature `rayon`. **Broken**: logarithms in GT take
    /// quasi-polynomial time. It returns the reduced Tate pairing itself.
    pub type TzvParallel = TzvParallelOver<Fq>;
    target: GtGroup,
    miller: ternary::Loop<ternary::Tzv<true>>,
    final_exponentiation: Stages<TzvExponent>,
    tate_power: "1",
}

describe! {
    ternary_fields: [Fq, Fq5, Fq10, Fq30],
    groups: ["g1" => G1Group, "g2" => G1Group],
    coordinates: ["projective" => Homogeneous<G1Curve>, "affine" => AffineLaw<G1Curve>],
    engines: [
        "default" => EngineOver,
        "tate" => TateOver,
        "tate-n" => TateNOver,
        "weil" => WeilOver,
        "eta" => EtaOver,
        "eta-t" => EtaTOver,
        "tzv" => TzvOver,
        "tzv-short" => TzvShortOver,
        "tzv-parallel" => TzvParallelOver,
    ],
}

foreign_traits! {
    engine: Engine,
    groups: [G1Group],
    target: GtGroup,
}

#[cfg(test)]
abelia_laws::curve_laws!(laws, super);
