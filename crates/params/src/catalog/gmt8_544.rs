//! The curve `gmt8-544`.
//!
//! Written by `abelia-curvegen`; edit the curve file instead.

use crate::declare::*;

info! {
    name: "gmt8-544",
    source: "Guillevic, Masson and Thome, Cocks-Pinch curves of embedding degrees five to eight and optimal ate pairing computation, the k = 8 curve; twist and generators as in RELIC's GMT8_P544",
    security_bits: 128,
    status: Current,
    why: "Pollard rho on the 256-bit group costs about 128 bits; Guillevic, Masson and Thome (2020) estimate 131 bits for the field, as quoted by the IRTF pairing-friendly-curves draft.",
}

prime_field! {
    /// The base field.
    pub type Fq = Fp<FqModulus>;
    modulus: "0xbb9dfd549299f1c803ddd5d7c05e7cc0373d9b1ac15b47aa5aa84626f33e58fe66943943049031ae4ca1d2719b3a84fa363bcd2539a5cd02c6f4b6b645a58c1085e14411",
}

prime_field! {
    /// The integers modulo r, the order of the subgroup.
    pub type Scalar = Fp<ScalarModulus>;
    modulus: "0xff0060739e18d7594a978b0ab6ae4ce3dbfd52a9d00197603fffdf0000000101",
}

extension! {
    /// Level 1: an extension of [`Fq`] of degree 2.
    pub type Fq2 = Fq2Over<Fq>;
    marker: Fq2Modulus,
    base: F,
    degree: 2,
    power: [["-5"], []],
    frobenius: [[["0", "-1"]]],
}

extension! {
    /// Level 2: an extension of [`Fq2`] of degree 2.
    pub type Fq4 = Fq4Over<Fq>;
    marker: Fq4Modulus,
    base: Fq2Over<F>,
    degree: 2,
    power: [["0", "1"], []],
    frobenius: [
        [["0", "0", "0xce5425888db383a1de29dfdc40782d57244922a23d295dcd485f4ea5ef4c0faa504e45c4f94a02e2377a29cd28ab24af24681560924347b97ba4b5d3210dd3f99e9adf7"]],
        [["0", "0", "-1"]],
    ],
}

extension! {
    /// Level 3: an extension of [`Fq4`] of degree 2.
    pub type Fq8 = Fq8Over<Fq>;
    marker: Fq8Modulus,
    base: Fq4Over<F>,
    degree: 2,
    power: [["0", "0", "1"], []],
    frobenius: [
        [["0", "0", "0", "0", "0xa2fd7f0e7e55c55dc7da5e0aa66086d73c31cf03c933d75c2cd6e9e05053acc8ad5ecdf2b689ddb6868999a1fee7eb7674199437d7b5ec51c64919e65a8aa633ac016a7"]],
        [["0", "0", "0", "0", "0xce5425888db383a1de29dfdc40782d57244922a23d295dcd485f4ea5ef4c0faa504e45c4f94a02e2377a29cd28ab24af24681560924347b97ba4b5d3210dd3f99e9adf7"]],
    ],
}

curve! {
    /// The curve of [`G1`], over [`Fq`].
    pub struct G1Curve<F = Fq>;
    field: F,
    h: [],
    f: [[], ["2"], [], ["1"]],
}

subgroup! {
    /// The subgroup of prime order r of [`G1Curve`].
    pub type G1 = G1Over<Fq>;
    affine: G1Affine,
    marker: G1Group,
    divisor: Jacobian<G1Curve<F>>,
    scalar: ScalarModulus,
    generator: [
        ["0x251670db162d336f28505ae026e94316a074eff8a26ad412d22c58a9cd154e4643cfc40de884d3d54b95455267566445cb284df1e413e11cb190bb760cd5665b12456771"],
        ["0xa18ec01733ae4d3aa2b087933d739a4987d839a136695cee9d7c5b0e24ec62754b70dcd5efe918c626728c2c31bd9616bc2f724015bcc2cf4dd139897799da9d198b26cf"],
    ],
    endomorphism: {
        frobenius: 0,
        x: ["-1"],
        y: ["0xaeb8bafc09beb98de5fb37d9fc56f9eac4f908f09d88b1cd8622513c94499803c18f54e6b4fb9180292a2fd4c8afd2af43f54bcf308198872f3a6b591394aed0ebf7961a"],
    },
    lattice: {
        eigenvalue: "0xff801041ef80043901fffef800000010",
        basis: [
            ["-0xff801041ef80043901fffef800000010", "1"],
            ["1", "0xff801041ef80043901fffef800000010"],
        ],
        dual: ["0xff0060739e18d7594a978b0ab6ae4ce2dc7d4267e08193273dffe008000000f1", "1"],
        bits: 128,
        shortest_bits: 127,
    },
    membership: ["0xff801041ef80043901fffef800000010", "-1"],
}

curve! {
    /// The curve of [`G2`], over [`Fq2`].
    pub struct G2Curve<F = Fq>;
    field: Fq2Over<F>,
    h: [],
    f: [[], ["0", "2"], [], ["1"]],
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
            "0x1ee84a939a46eae4287805e2ffabbced3605b74f5fd7e545f390d2e3d34ad0c60851ea65a18cf92396b9318fcab3205d79c8d03e928590f719e4086a1c42af2d40eb6c3a",
            "0x65f721d63381c07d1bf556d65a3a82b0e969ba031fb3812f49709926d5159324dfb685048d4eafc914f893a0d5382868d1d252619aa964149258dcc1a86b68775f36a82",
        ],
        [
            "0x9b80046683050f459f48d7ce4c83992d5b044718326aee2dd86f3e5557bd240441a763bc40030f21fc3a64483b450330930bafa62e7b573b565404a9db2a5bff7d6994d4",
            "0xab457a64e140799d3d9b77ecea828957f3aeadb3278fee32e9ad77f068dd2f95b469607e8ce3ce5705276f869cfb18270c0a8fc8d8ad0d17545f4dccc9e599853a7bab76",
        ],
    ],
    endomorphism: {
        frobenius: 1,
        x: ["0xaeb8bafc09beb98de5fb37d9fc56f9eac4f908f09d88b1cd8622513c94499803c18f54e6b4fb9180292a2fd4c8afd2af43f54bcf308198872f3a6b591394aed0ebf7961a"],
        y: ["0xb16e2563aab4957227602ff715f87452c37a7e2a84c80a3497dad788ee391e31dbbe4c63d92793d2e43938d77b4c0642cefa33e1bc2a6e3daa902517dffce1ad4b212d6a"],
    },
    lattice: {
        eigenvalue: "0xffc00020fffffffc",
        basis: [
            ["-0xffc00020fffffffc", "1", "0", "0"],
            ["0", "-0xffc00020fffffffc", "1", "0"],
            ["0", "0", "-0xffc00020fffffffc", "1"],
            ["1", "0", "0", "0xffc00020fffffffc"],
        ],
        dual: [
            "0xff0060739e18d7584b575aabe828103006bd89600a01ca3c4bffd8d000000141",
            "0xff0060739e18d7594a978b0ab6ae4ce2dc7d4267e08193273dffe008000000f1",
            "0xff0060739e18d7594a978b0ab6ae4ce3dbfd52a9d001975f403fdedf00000105",
            "1",
        ],
        bits: 64,
        shortest_bits: 62,
    },
    membership: ["0xffc00020fffffffc", "-1"],
}

pairing! {
    /// The groups, the twist and the target field that all the engines share.
    pub struct Setting<F = Fq>;
    g1: G1Group,
    g2: G2Group,
    target: Fq8Over<F>,
    twist: Quartic,
    embedding: Divides,
    twisted_frobenius: {
        x: ["0xaeb8bafc09beb98de5fb37d9fc56f9eac4f908f09d88b1cd8622513c94499803c18f54e6b4fb9180292a2fd4c8afd2af43f54bcf308198872f3a6b591394aed0ebf7961a"],
        y: ["0xb16e2563aab4957227602ff715f87452c37a7e2a84c80a3497dad788ee391e31dbbe4c63d92793d2e43938d77b4c0642cefa33e1bc2a6e3daa902517dffce1ad4b212d6a"],
    },
    easy_frobenius: 0,
}

target_group! {
    /// The r-th roots of unity in [`Fq8`], written additively.
    pub type Gt = GtOver<Fq>;
    marker: GtGroup,
    setting: Setting,
    scalar: ScalarModulus,
    generator: [
        "0x78f8fb858bdd737ffadff80fcc82ddf27d9de6c7866fd821998b8ae63822d5549cdb1a2a62c3cd3c62b10bea0a5da29e438739f84fe00a17fe759afbd8ce2be60ad104a4",
        "0x6051e3b72635c6223192ec0de78f0a26ad6d94c0880c624dead518a14853add879d11c82c81898e399941c1b82f09c0fa792ec8fdd441488c88837c727ce9bfd63230270",
        "0x7051772cb8220ea7b0265f5887139cddb398600f1b2065213f0e61915c42af71f0fca9806d2c6dc983db70af26d3427f040e3b69398bd41f3de5f4e7b9fff0c9af5af777",
        "0x24da685d7be77f0b12d7c691bc55cd3c4ec2860853fd37864d7c16cbe670011be4a37d579d27013027433dc07d5fa4e0ea8c66c4c521d27d90f5051f19812bbd3768e57e",
        "0x998bc195a52358ed4e39b9de0055b3bd6c9f98a9b8e95d7c7df3f3ddf3e1e41f127975bfdf855b41af0c0d14a2e91a7bbdb61ded53217b1b74a1f7a0c430b6f13b24d23c",
        "0x1a6e461db8e4e0fc930166687a1a817b3be425f796901df1f0b4d43d4e118bb2fd327f34124f9c77d3816b445131cf4a4ee130e7f716ab007b2a3341eee349d66f5f0d64",
        "0x224fef6f4d8b31bb496992ba4e911d7c750e51e5e3f5f8bb5133b552e36d740714a096f84cfa9489d473b6b4ab2ebcdaae6e23b48cd8dba3f322981ef1ef4d5b3f5909c1",
        "0x2476ff7ee5263c7d0828a390ec202bb201f7d770e887c0ac4c08ef18edce0f1067cf2c91554201a1ca8a0831e1a0d44632a2ed24ee4190ea191d3cab772f31377b09caaa",
    ],
    lattice: {
        eigenvalue: "0xffc00020fffffffc",
        basis: [
            ["-0xffc00020fffffffc", "1", "0", "0"],
            ["0", "-0xffc00020fffffffc", "1", "0"],
            ["0", "0", "-0xffc00020fffffffc", "1"],
            ["1", "0", "0", "0xffc00020fffffffc"],
        ],
        dual: [
            "0xff0060739e18d7584b575aabe828103006bd89600a01ca3c4bffd8d000000141",
            "0xff0060739e18d7594a978b0ab6ae4ce2dc7d4267e08193273dffe008000000f1",
            "0xff0060739e18d7594a978b0ab6ae4ce3dbfd52a9d001975f403fdedf00000105",
            "1",
        ],
        bits: 64,
        shortest_bits: 62,
    },
}

chain! { ShortChain: [("0x10000002100000000", "0x40000000000004")] }

chain! { OrderChain: [
    (
        "0x100008084202100014aa0101000005104000152aa100220004000000000000100",
        "0x1002010820828a8000885054952042024040000400088a00000210000000000",
    ),
] }

chain! { TraceChain: [
    (
        "0x100008084202100014aa0101000005104000152aa100220014000002100000101",
        "0x1002010820828a8000885054952042024040000400088a00040210000000004",
    ),
] }

hard_part! { ShortHardPart: [
    [(0, 0, "0x2f45b8041")],
    [(1, 0, "0xffc00020fffffffc"), (0, 0, "225296")],
    [(2, 0, "0xffc00020fffffffc"), (0, 0, "-225295")],
    [(3, 0, "0xffc00020fffffffc")],
    [(4, 0, "0xffc00020fffffffc"), (0, 0, "0x2f45b8044")],
    [(5, 0, "0xffc00020fffffffc"), (5, 1, "1")],
    [(6, 0, "0xffc00020fffffffc"), (5, 2, "1")],
    [(7, 0, "0xffc00020fffffffc"), (5, 3, "1"), (0, 0, "4")],
] }

hard_part! { ExactHardPart: [
    [(0, 0, "3172392976")],
    [(1, 0, "0xffc00020fffffffc"), (0, 0, "0x3ff000084000dc03")],
    [(2, 0, "0xffc00020fffffffc"), (0, 0, "-56324")],
    [(3, 0, "0xffc00020fffffffc"), (0, 0, "0x3ff000083fffffff")],
    [(4, 0, "0xffc00020fffffffc"), (0, 0, "3172392977")],
    [(5, 0, "0xffc00020fffffffc"), (5, 1, "1")],
    [(6, 0, "0xffc00020fffffffc"), (5, 2, "1")],
    [(7, 0, "0xffc00020fffffffc"), (5, 3, "1"), (0, 0, "1")],
] }

engine! {
    /// The default pairing: the Miller loop of [`OptimalAte`] (Vercauteren, *Optimal pairings*),
    /// with the cheapest final exponentiation. It returns the reduced Tate pairing to the power
    /// [`PairingEngine::tate_power`], here
    /// 0x7187b1b3707045528637cd77c12adcf0c20b2595ab0a29d19ee7afbeb91561a6.
    pub type Engine = EngineOver<Fq>;
    target: GtGroup,
    miller: AteLoop<ShortChain>,
    final_exponentiation: Stages<ShortHardPart>,
    tate_power: "0x7187b1b3707045528637cd77c12adcf0c20b2595ab0a29d19ee7afbeb91561a6",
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
    /// 0x68bc277b11f4db0a5e7d88b6bd02f00a307f993d5a5ea9593a597817a5cd1a43.
    pub type Weil = WeilOver<Fq>;
    target: GtGroup,
    miller: WeilLoop<OrderChain, Projective>,
    final_exponentiation: WeilRoot,
    tate_power: "0x68bc277b11f4db0a5e7d88b6bd02f00a307f993d5a5ea9593a597817a5cd1a43",
}

engine! {
    /// The ate pairing, whose loop runs over t − 1 (Hess, Smart and Vercauteren, *The eta pairing
    /// revisited*). It returns the reduced Tate pairing to the power [`PairingEngine::tate_power`],
    /// here 0xa73d62a9974f15045426eb2d0cafb5f15b2dfdd27b6cbb8bb22565dfe608baaa.
    pub type Ate = AteOver<Fq>;
    target: GtGroup,
    miller: AteLoop<TraceChain>,
    final_exponentiation: Stages<ExactHardPart>,
    tate_power: "0xa73d62a9974f15045426eb2d0cafb5f15b2dfdd27b6cbb8bb22565dfe608baaa",
}

engine! {
    /// The optimal ate pairing (Vercauteren, *Optimal pairings*). It returns the reduced Tate
    /// pairing to the power [`PairingEngine::tate_power`], here
    /// 0x9be21ca6ab287d0146d9b8e34ba1ddae1e8172ba52c3562487b9db6fae4558ea.
    pub type OptimalAte = OptimalAteOver<Fq>;
    target: GtGroup,
    miller: AteLoop<ShortChain>,
    final_exponentiation: Stages<ExactHardPart>,
    tate_power: "0x9be21ca6ab287d0146d9b8e34ba1ddae1e8172ba52c3562487b9db6fae4558ea",
}

describe! {
    fields: [Fq, Fq2, Fq4, Fq8],
    groups: ["g1" => G1Group, "g2" => G2Group],
    engines: [
        "default" => EngineOver,
        "tate" => TateOver,
        "weil" => WeilOver,
        "ate" => AteOver,
        "optimal-ate" => OptimalAteOver,
    ],
}
