// Written by `abelia-curvegen`; edit the curve file instead.

//! **Legacy**: the curve `freeman-k10` has about 90 bits of security. It is not for new designs.
//!
//! Reason: Own estimate, scaled with the L(1/3) cost curve from the 100 bits of BN254 under exTNFS\: the 2334-bit field has a composite degree and a characteristic of special form.
//!
// Keeps the example from being run as a doctest.
#![cfg_attr(doctest, doc = "````text")]
//! ```
//! use crate::freeman_k10::{Engine, G1, G2, Scalar}; // or wherever this module is
//! use abelia::prelude::*;
//!
//! let k = Scalar::random(&mut rand::rng());
//! let (p, q) = (G1::generator(), G2::generator());
//! assert_eq!(Engine::pairing(&(p * k), &q), Engine::pairing(&p, &q) * k);
//! ```

use abelia::declare::*;

info! {
    name: "freeman-k10",
    source: "Antonio, Tanaka and Nakamura, Implementing cryptographic pairings over curves of embedding degrees 8 and 10, section 4.1 (Freeman's curve); r is recomputed, since the paper prints q in its place",
    security_bits: 90,
    status: Legacy,
    why: "Own estimate, scaled with the L(1/3) cost curve from the 100 bits of BN254 under exTNFS: the 2334-bit field has a composite degree and a characteristic of special form.",
}

prime_field! {
    /// The base field.
    pub type Fq = Fp<FqModulus>;
    modulus: "0x2a381f6c6d1423bd4775aa52e8b38ffe9f236dfdd4a4b6f5b038b3218db",
}

prime_field! {
    /// The integers modulo r, the order of the subgroup.
    pub type Scalar = Fp<ScalarModulus>;
    modulus: "0x2a381f6c6d1423bd4775aa52e8b38cbeecb69176e35bb5f3716e4fe375b",
    generator: 6,
    derived: {
        half: "0x151c0fb6368a11dea3bad5297459c65f765b48bb71addaf9b8b727f1bae",
        root_of_unity: "0x2a381f6c6d1423bd4775aa52e8b38cbeecb69176e35bb5f3716e4fe375a",
        inverse_root: "0x2a381f6c6d1423bd4775aa52e8b38cbeecb69176e35bb5f3716e4fe375a",
        delta: "36",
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
            [
                "0x53997154e70917e6e07fba937f6ee04a45482ebeac20cfa7f83ca5dd01",
                "0x10536cc9e21ebcc28388d224a77c09eb898189dddcc9afccf4fb6e36d3c",
                "0xe6d802e23d7d7884b3d0a27da4fb502d411717610ebdad30ed1ac038fb",
                "0x170d25b725b59b2c9f82d9d3dfbb3f2f1d94d991aa350023cb8acb89fbd",
                "0x19221ab6afc264efec0e452aa892027929f0eed77a08f8ff24c5c963e63",
            ],
            [
                "0x29cc04902eafcb3d9e365acfe1eb32f1a96f8855c3ebdd40268d3919ee4",
                "0x1a033c2734b726abed371da627e1f652450ad0ef4242b3e913bf0c0168f",
                "0xd4a4f739d3a08e356ec6953c996259f77b36a75657905ef467ad75b155",
                "0x1e13c52ea813993800d9ac0b5ee85c2fa29eb8ed7a61fde012f30d60b56",
                "0x203139249fcc896d89276321f701204f2a7b71907462995b3040dee2b19",
            ],
            [
                "0x2d089dfa0413b882331e66b5f75b2522c0a3386999a4e8d2ee48c0a3a9",
                "0x17a8a0ff0bfdf65b58a3d721ea2338ff40ca86056ce653057b272339b9",
                "0x2d9d17b9586abd1499395aa9250b555c81d1359c0976a49e1f1ca8b869",
                "0x25e45cdcdeef7ef2d66747d87b08a6926ed26c8c85ac58b37338654f1a9",
                "0x1c256b39c97d9063c999dfb7f7338d18404dd2161f7aa707c98cd74c611",
            ],
            [
                "0xbc98e4244bf4656793abebaa0fb81b28748df81fe80ee30751fd592755",
                "0x262ae45fb9242daebc49efff3c308fdf51753cd4ef98740faae1055ea8b",
                "0x3015612b288370a6de7e4963a3ee782cdecdf49ca934ff271d8fa468bb",
                "0x19377f6a11b77e8efe0a608136ab83d762d985ef41a449bec676fbf475a",
                "0x10ee25be7be002e1de0ed154e54c49dfce3f7b1be15a5f7bb1c2bb6217b",
            ],
        ],
        [
            [
                "0x28aa9097ad97964ff472bbc1d733a1c678f0da382f3cb50c1aebe8634eb",
                "0x1b7c0ec1c00f10053c0b10dd7150dd5a897886004cf350a710ccfe2f0a0",
                "0x1953ebb701426f75805ca7240a1c542da57562acab3e50819950edcc077",
                "0x2619506c08d21a16887f7a2eadca5d7e985eac77493fe14919b58efb60d",
                "0x1f0f289ef5bb0c8a7c3aa3555dfe9c62fbf38b70ec20263fa9ffd6dcec",
            ],
            [
                "0x5622678d38208823d026a3b8ba3728a7af887260fd56daa8ea207543d9",
                "0x1358d75e6403d4ca37198cef019508d814cb960f237e6dee8afbc88b877",
                "0x1f39fd922b69723dab68901be7d296365d132f8e995b54f86039281ec9f",
                "0x23a2af042399f3a70f2ff1fbdb3f9a5531176d7084e5d6e77505075b1f4",
                "0x18ef677a496c902b29553af3bffa5cd1dda3e98ecbb0c02311dffd2fdd5",
            ],
            [
                "0x215f1e5540cee4a414b4b011544750c9c18c8b9909ca10e4c954ec4fc06",
                "0x1a9df280b2de81098d9675f0739fa15b6e73ba3d3f3b8fbc9f21a446f12",
                "0x10e450b054a85df961c7eb8cae2e3052ee9fa559359eef216f36d69a636",
                "0x117f9c48dec71bfb4f2e673ec483868385a405a695d7160a3a29c1ed88c",
                "0x159d4938129b97ced14ea366b3b43301bcc5767d72ba7d528caae54ea41",
            ],
            [
                "0x1dc5ae5a2b04c8f2e10181f3856fe78aaf49561066ac92fc5708bcd50b",
                "0x201ce2ef56df28e13de7b1e43065a35a50cfbdbb659e3bbfe1302cb6fb3",
                "0x1dae9adb7f4186a1b22fbf74f732f7ff4e3c39d90b2a83a9bcb0e4306d8",
                "0x59793a88488cd9e59d37632f4905b45922b8da4122d596b50b2e14c132",
                "0x83a963c0fe8a93c58494c6db3c025e8d21720c62d23b241b5417e07bea",
            ],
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

curve! {
    /// The curve of [`G1`], over [`Fq`].
    pub struct G1Curve<F = Fq>;
    field: F,
    h: [],
    f: [["0x248268b780fa06cef9c31295050153fd4c6f94dbbe621d5d68da6487f2b"], ["-3"], [], ["1"]],
}

subgroup! {
    /// The subgroup of prime order r of [`G1Curve`].
    pub type G1 = G1Over<Fq>;
    affine: G1Affine,
    marker: G1Group,
    divisor: Jacobian<G1Curve<F>>,
    scalar: ScalarModulus,
    generator: [["3"], ["0x6dd33d4ac0b7cd33084358d37ee546e3937ea1370395911b0ec3a83b43"]],
    membership: [],
}

curve! {
    /// The curve of [`G2`], over [`Fq5`].
    pub struct G2Curve<F = Fq>;
    field: Fq5Over<F>,
    h: [],
    f: [["0x5b5b6b4ec1a1cee4db297bde3b23c0152b3d92216429998475e4e999b0"], ["-3"], [], ["1"]],
}

subgroup! {
    /// The subgroup of prime order r of [`G2Curve`].
    pub type G2 = G2Over<Fq>;
    affine: G2Affine,
    marker: G2Group,
    divisor: Jacobian<G2Curve<F>>,
    scalar: ScalarModulus,
    generator: [
        [
            "0x72b1607fd79945b0a1ff6e18af83e4807e66407b7cf7206357b658754d",
            "0x2774fde934b1c15c33d1603ad6458b0d9b194f31c5db6406bb2fdfbef35",
            "0xaee396a5c15135ac4ea36d4064eb9d67c0cf79a2cf23d6ecc613f3e2c5",
            "0x118145158fea90694bb63f763f3b1e332c9504c1f6aff17004f1392f77",
            "0x2271b4898341f694050b195548c23dcf4464419ba84a869182f262123ae",
        ],
        [
            "0x18260ac4c693c1edc1d10d3c471af9205bd0ebba0f840f7d5d2cc35eec1",
            "0x1dbb1e4d65c01eaea17117392631665cd46aa919893473726dad153084e",
            "0xb5fe79996d37306613d4282f0926a0f4e3c1a2823fbc28a840387c59ea",
            "0x28f9b7f613dca679877e00f79f22146f23bcd482e16b82775ff07d9c44d",
            "0x248aded5182bac344b7b82231b557aab7b6ef0db199f6a96a266baedee6",
        ],
    ],
    endomorphism: { frobenius: 1, x: ["1"], y: ["-1"] },
    lattice: {
        eigenvalue: "0x33fb26cdc86f14901023eca633e180",
        basis: [
            ["-0x247a9db169fc721", "-0x247a9db169fc722", "0x247a9db169fc722", "0x247a9db169fc722"],
            ["-1", "-0x247a9db169fc721", "-0x48f53b62d3f8e44", "-0x247a9db169fc721"],
            ["-0x48f53b62d3f8e43", "-1", "0x247a9db169fc723", "-0x247a9db169fc722"],
            ["0x48f53b62d3f8e43", "-0x48f53b62d3f8e43", "-1", "-0x247a9db169fc721"],
        ],
        dual: [
            "0x2a381f6c6d1423b9935a15154c7ae134f47cf4002683723175082bc20e2",
            "0x2a381f6c6d1423b9935a15154c7adf951b4685bcaddf03eda47baf213b3",
            "0x2a381f6c6d1423b9935a15154c7ae134f47cf400268396ac12b995be803",
            "0x3b41b953d9c38ad29d1700bba357c8d8b2f4136c5c86",
        ],
        bits: 60,
        shortest_bits: 57,
    },
    membership: ["0xb665147711ee3a8", "1", "-2"],
    cofactor: {
        radix: "-0x247a9db169fc722",
        digits: [
            ["10", "5", "5", "10"],
            ["10", "5", "0", "5"],
            ["8", "1", "0", "4", "-3"],
            ["3", "0", "-2", "1"],
        ],
    },
}

pairing! {
    /// The groups, the twist and the target field that all the engines share.
    pub struct Setting<F = Fq>;
    g1: G1Group,
    g2: G2Group,
    target: Fq10Over<F>,
    twist: Quadratic,
    embedding: Multiplies,
    twisted_frobenius: { x: ["1"], y: ["-1"] },
    easy_frobenius: 1,
}

target_group! {
    /// The r-th roots of unity in [`Fq10`], written additively.
    pub type Gt = GtOver<Fq>;
    marker: GtGroup,
    setting: Setting,
    tate: TateOver,
    scalar: ScalarModulus,
    generator: [
        "0x121b5a98eae36e76d782c1d1ad55267f25572f9553e4d8b39eadcc49193",
        "0x7c29187f05dabf54d944d5d6679aa6008e956859eba3e726a9a3b7d395",
        "0x1b9924c25c9615fc30cc57173aaf77af8d6662898c3a3e7ab1f5d34fdbf",
        "0x2a26c8aad27195835cd58d0b71c92a5efc788da3f9cd84e283e4c014641",
        "0xa867bb26f276854c7e1837eee430d9a0f40be395a685492794afc7a4f6",
        "0x10e90243358e69f3e378d586ce5924f07018790d6b68752df655ab96823",
        "0xb4d7aac8436b96b6034d20790b6d72d986825f6b6725b84936def7d51",
        "0x15d6fd443c014d0c81d1cc47121ca3f0accc2166ef847f5452bfeb9fa8d",
        "0x16c93af7b24a5840220fabe46e90df5e1bd8d3b1a5c453b7597f72f69b5",
        "0x2922cbd62dec7140efc50e02406216df7a31ffad93daced2cfce5c2d715",
    ],
    lattice: {
        eigenvalue: "0x33fb26cdc86f14901023eca633e180",
        basis: [
            ["-0x247a9db169fc721", "-0x247a9db169fc722", "0x247a9db169fc722", "0x247a9db169fc722"],
            ["-1", "-0x247a9db169fc721", "-0x48f53b62d3f8e44", "-0x247a9db169fc721"],
            ["-0x48f53b62d3f8e43", "-1", "0x247a9db169fc723", "-0x247a9db169fc722"],
            ["0x48f53b62d3f8e43", "-0x48f53b62d3f8e43", "-1", "-0x247a9db169fc721"],
        ],
        dual: [
            "0x2a381f6c6d1423b9935a15154c7ae134f47cf4002683723175082bc20e2",
            "0x2a381f6c6d1423b9935a15154c7adf951b4685bcaddf03eda47baf213b3",
            "0x2a381f6c6d1423b9935a15154c7ae134f47cf400268396ac12b995be803",
            "0x3b41b953d9c38ad29d1700bba357c8d8b2f4136c5c86",
        ],
        bits: 60,
        shortest_bits: 57,
    },
}

chain! { ShortChain: [("0xc08514801200428", "0xa2000090012080"), ("0", "0"), ("0", "2")] }

chain! { OrderChain: [
    (
        "0x2a4020008114240148002a5409041100010092000400000402005004000",
        "0x8009414000044008a800120508441144a008920a44a10909200208a4",
    ),
] }

chain! { TraceChain: [("0x3400281008801490102400a8440200", "0x501424011000000001402102080")] }

chain! { BinaryOrderChain: [("0x2a381f6c6d1423bd4775aa52e8b38cbeecb69176e35bb5f3716e4fe375a", "0")] }

chain! { BinaryTraceChain: [("0x33fb26cdc86f14901023eca633e180", "0")] }

hard_part! { ExactHardPart: [
    [(0, 0, "-25")],
    [(1, 0, "-0x247a9db169fc722"), (0, 0, "-15"), (0, 1, "-5"), (0, 2, "10")],
    [(2, 0, "-0x247a9db169fc722"), (0, 0, "-15"), (0, 1, "-5"), (0, 2, "5")],
    [(3, 0, "-0x247a9db169fc722"), (0, 0, "-2"), (0, 1, "-3"), (0, 2, "5"), (0, 3, "1")],
] }

engine! {
    /// The default pairing: the Miller loop of [`OptimalAte`] (Vercauteren, *Optimal pairings*),
    /// with the cheapest final exponentiation. It returns the reduced Tate pairing to the power
    /// [`PairingEngine::tate_power`], here
    /// 0x277ed312d9a77c30ce3db7f1c2a1db05cdc608d451997c2c67e9b9bd671.
    pub type Engine = EngineOver<Fq>;
    target: GtGroup,
    miller: AteLoop<ShortChain>,
    final_exponentiation: Stages<ExactHardPart>,
    tate_power: "0x277ed312d9a77c30ce3db7f1c2a1db05cdc608d451997c2c67e9b9bd671",
}

engine! {
    /// The Tate pairing (Barreto, Kim, Lynn and Scott, *Efficient algorithms for pairing-based
    /// cryptosystems*). It returns the reduced Tate pairing itself.
    pub type Tate = TateOver<Fq>;
    target: GtGroup,
    miller: TateLoop<OrderChain>,
    final_exponentiation: Stages<ExactHardPart>,
    tate_power: "1",
}

engine! {
    /// The Weil pairing, from two Miller loops (Miller, *The Weil pairing, and its efficient
    /// calculation*). It returns the reduced Tate pairing to the power
    /// [`PairingEngine::tate_power`], here
    /// 0x80907a1d94d546d2997073d04655bfd12409c08f756649e4182468e1d8.
    pub type Weil = WeilOver<Fq>;
    target: GtGroup,
    miller: WeilLoop<OrderChain, Projective>,
    final_exponentiation: WeilRoot,
    tate_power: "0x80907a1d94d546d2997073d04655bfd12409c08f756649e4182468e1d8",
}

engine! {
    /// The ate pairing, whose loop runs over t − 1 (Hess, Smart and Vercauteren, *The eta pairing
    /// revisited*). It returns the reduced Tate pairing to the power [`PairingEngine::tate_power`],
    /// here 0x1f52ee061f6185e7f94773d291f591b29f11d35d59edbb89f1020937a4f.
    pub type Ate = AteOver<Fq>;
    target: GtGroup,
    miller: AteLoop<TraceChain>,
    final_exponentiation: Stages<ExactHardPart>,
    tate_power: "0x1f52ee061f6185e7f94773d291f591b29f11d35d59edbb89f1020937a4f",
}

engine! {
    /// The optimal ate pairing (Vercauteren, *Optimal pairings*). It returns the reduced Tate
    /// pairing to the power [`PairingEngine::tate_power`], here
    /// 0x277ed312d9a77c30ce3db7f1c2a1db05cdc608d451997c2c67e9b9bd671.
    pub type OptimalAte = OptimalAteOver<Fq>;
    target: GtGroup,
    miller: AteLoop<ShortChain>,
    final_exponentiation: Stages<ExactHardPart>,
    tate_power: "0x277ed312d9a77c30ce3db7f1c2a1db05cdc608d451997c2c67e9b9bd671",
}

engine! {
    /// The Tate pairing with no use of the twist (Antonio, Tanaka and Nakamura, *Implementing
    /// cryptographic pairings over curves of embedding degrees 8 and 10*). It returns the reduced
    /// Tate pairing itself.
    pub type PlainTate = PlainTateOver<Fq>;
    target: GtGroup,
    miller: PlainTateLoop<BinaryOrderChain>,
    final_exponentiation: Stages<ExactHardPart>,
    tate_power: "1",
}

engine! {
    /// The Tate pairing on the twist, with denominators (Antonio, Tanaka and Nakamura,
    /// *Implementing cryptographic pairings over curves of embedding degrees 8 and 10*). It returns
    /// the reduced Tate pairing itself.
    pub type TwistTate = TwistTateOver<Fq>;
    target: GtGroup,
    miller: FractionTateLoop<BinaryOrderChain>,
    final_exponentiation: Stages<ExactHardPart>,
    tate_power: "1",
}

engine! {
    /// The Tate pairing on the twist, without denominators (Antonio, Tanaka and Nakamura,
    /// *Implementing cryptographic pairings over curves of embedding degrees 8 and 10*). It returns
    /// the reduced Tate pairing itself.
    pub type EliminatedTate = EliminatedTateOver<Fq>;
    target: GtGroup,
    miller: TateLoop<BinaryOrderChain>,
    final_exponentiation: Stages<ExactHardPart>,
    tate_power: "1",
}

engine! {
    /// The ate pairing with no use of the twist, by affine lines (Antonio, Tanaka and Nakamura,
    /// *Implementing cryptographic pairings over curves of embedding degrees 8 and 10*). It returns
    /// the reduced Tate pairing to the power [`PairingEngine::tate_power`], here
    /// 0x1f52ee061f6185e7f94773d291f591b29f11d35d59edbb89f1020937a4f.
    pub type PlainAte = PlainAteOver<Fq>;
    target: GtGroup,
    miller: AffineLines<PlainAteLoop<BinaryTraceChain>>,
    final_exponentiation: Stages<ExactHardPart>,
    tate_power: "0x1f52ee061f6185e7f94773d291f591b29f11d35d59edbb89f1020937a4f",
}

engine! {
    /// The ate pairing on the twist, with denominators, by affine lines (Antonio, Tanaka and
    /// Nakamura, *Implementing cryptographic pairings over curves of embedding degrees 8 and 10*).
    /// It returns the reduced Tate pairing to the power [`PairingEngine::tate_power`], here
    /// 0x1f52ee061f6185e7f94773d291f591b29f11d35d59edbb89f1020937a4f.
    pub type TwistAte = TwistAteOver<Fq>;
    target: GtGroup,
    miller: AffineLines<FractionAteLoop<BinaryTraceChain>>,
    final_exponentiation: Stages<ExactHardPart>,
    tate_power: "0x1f52ee061f6185e7f94773d291f591b29f11d35d59edbb89f1020937a4f",
}

engine! {
    /// The ate pairing on the twist, without denominators, by affine lines (Antonio, Tanaka and
    /// Nakamura, *Implementing cryptographic pairings over curves of embedding degrees 8 and 10*).
    /// It returns the reduced Tate pairing to the power [`PairingEngine::tate_power`], here
    /// 0x1f52ee061f6185e7f94773d291f591b29f11d35d59edbb89f1020937a4f.
    pub type EliminatedAte = EliminatedAteOver<Fq>;
    target: GtGroup,
    miller: AffineLines<AteLoop<BinaryTraceChain>>,
    final_exponentiation: Stages<ExactHardPart>,
    tate_power: "0x1f52ee061f6185e7f94773d291f591b29f11d35d59edbb89f1020937a4f",
}

describe! {
    fields: [Fq, Fq5, Fq10],
    groups: ["g1" => G1Group, "g2" => G2Group],
    engines: [
        "default" => EngineOver,
        "tate" => TateOver,
        "weil" => WeilOver,
        "ate" => AteOver,
        "optimal-ate" => OptimalAteOver,
        "tate-plain" => PlainTateOver,
        "tate-twist" => TwistTateOver,
        "tate-twist-de" => EliminatedTateOver,
        "ate-plain" => PlainAteOver,
        "ate-twist" => TwistAteOver,
        "ate-twist-de" => EliminatedAteOver,
    ],
}

foreign_traits! {
    engine: Engine,
    groups: [G1Group, G2Group],
    target: GtGroup,
}

#[cfg(test)]
abelia_laws::curve_laws!(laws, super);
