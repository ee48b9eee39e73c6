//! The curve `bls12-381`.
//!
//! Written by `abelia-curvegen`; edit the curve file instead.

use crate::declare::*;

info! {
    name: "bls12-381",
    source: "IRTF draft-irtf-cfrg-pairing-friendly-curves, BLS12_381, with its tower, twist and generators",
    security_bits: 126,
    status: Current,
    why: "The estimate of Guillevic, Masson and Thome (2020) for exTNFS, as quoted by the IRTF pairing-friendly-curves draft.",
}

prime_field! {
    /// The base field.
    pub type Fq = Fp<FqModulus>;
    modulus: "0x1a0111ea397fe69a4b1ba7b6434bacd764774b84f38512bf6730d2a0f6b0f6241eabfffeb153ffffb9feffffffffaaab",
}

prime_field! {
    /// The integers modulo r, the order of the subgroup.
    pub type Scalar = Fp<ScalarModulus>;
    modulus: "0x73eda753299d7d483339d80809a1d80553bda402fffe5bfeffffffff00000001",
}

extension! {
    /// Level 1: an extension of [`Fq`] of degree 2.
    pub type Fq2 = Fq2Over<Fq>;
    marker: Fq2Modulus,
    base: F,
    degree: 2,
    power: [["-1"], []],
    frobenius: [[["0", "-1"]]],
}

extension! {
    /// Level 2: an extension of [`Fq2`] of degree 3.
    pub type Fq6 = Fq6Over<Fq>;
    marker: Fq6Modulus,
    base: Fq2Over<F>,
    degree: 3,
    power: [["1", "1"], [], []],
    frobenius: [
        [
            ["0", "0", "0", "0x1a0111ea397fe699ec02408663d4de85aa0d857d89759ad4897d29650fb85f9b409427eb4f49fffd8bfd00000000aaac"],
            ["0", "0", "0", "0", "0x1a0111ea397fe699ec02408663d4de85aa0d857d89759ad4897d29650fb85f9b409427eb4f49fffd8bfd00000000aaad"],
        ],
        [
            ["0", "0", "0x5f19672fdf76ce51ba69c6076a0f77eaddb3a93be6f89688de17d813620a00022e01fffffffefffe"],
            ["0", "0", "0", "0", "0x1a0111ea397fe699ec02408663d4de85aa0d857d89759ad4897d29650fb85f9b409427eb4f49fffd8bfd00000000aaac"],
        ],
    ],
}

extension! {
    /// Level 3: an extension of [`Fq6`] of degree 2.
    pub type Fq12 = Fq12Over<Fq>;
    marker: Fq12Modulus,
    base: Fq6Over<F>,
    degree: 2,
    power: [["0", "0", "1"], []],
    frobenius: [
        [
            [
                "0", "0", "0", "0", "0", "0",
                "0x1904d3bf02bb0667c231beb4202c0d1f0fd603fd3cbd5f4f7b2443d784bab9c4f67ea53d63e7813d8d0775ed92235fb8",
                "0xfc3e2b36c4e03288e9e902231f9fb854a14787b6c7b36fec0c8ec971f63c5f282d5ac14d6c7ec22cf78a126ddc4af3",
            ],
        ],
        [["0", "0", "0", "0", "0", "0", "0x5f19672fdf76ce51ba69c6076a0f77eaddb3a93be6f89688de17d813620a00022e01fffffffeffff"]],
    ],
}

curve! {
    /// The curve of [`G1`], over [`Fq`].
    pub struct G1Curve<F = Fq>;
    field: F,
    h: [],
    f: [["4"], [], [], ["1"]],
}

subgroup! {
    /// The subgroup of prime order r of [`G1Curve`].
    pub type G1 = G1Over<Fq>;
    affine: G1Affine,
    marker: G1Group,
    divisor: Jacobian<G1Curve<F>>,
    scalar: ScalarModulus,
    generator: [
        ["0x17f1d3a73197d7942695638c4fa9ac0fc3688c4f9774b905a14e3a3f171bac586c55e83ff97a1aeffb3af00adb22c6bb"],
        ["0x8b3f481e3aaa0f1a09e30ed741d8ae4fcf5e095d5d00af600db18cb2c04b3edd03cc744a2888ae40caa232946c5e7e1"],
    ],
    endomorphism: {
        frobenius: 0,
        x: ["0x1a0111ea397fe699ec02408663d4de85aa0d857d89759ad4897d29650fb85f9b409427eb4f49fffd8bfd00000000aaac"],
        y: ["1"],
    },
    lattice: {
        eigenvalue: "0xac45a4010001a40200000000ffffffff",
        basis: [
            ["-0xac45a4010001a40200000000ffffffff", "1"],
            ["1", "0xac45a4010001a4020000000100000000"],
        ],
        dual: ["0x73eda753299d7d483339d80809a1d804a7780001fffcb7fcfffffffe00000001", "1"],
        bits: 128,
        shortest_bits: 126,
    },
    membership: ["1", "0xac45a4010001a4020000000100000000"],
}

curve! {
    /// The curve of [`G2`], over [`Fq2`].
    pub struct G2Curve<F = Fq>;
    field: Fq2Over<F>,
    h: [],
    f: [["4", "4"], [], [], ["1"]],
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
            "0x24aa2b2f08f0a91260805272dc51051c6e47ad4fa403b02b4510b647ae3d1770bac0326a805bbefd48056c8c121bdb8",
            "0x13e02b6052719f607dacd3a088274f65596bd0d09920b61ab5da61bbdc7f5049334cf11213945d57e5ac7d055d042b7e",
        ],
        [
            "0xce5d527727d6e118cc9cdc6da2e351aadfd9baa8cbdd3a76d429a695160d12c923ac9cc3baca289e193548608b82801",
            "0x606c4a02ea734cc32acd2b02bc28b99cb3e287e85a763af267492ab572e99ab3f370d275cec1da1aaa9075ff05f79be",
        ],
    ],
    endomorphism: {
        frobenius: 1,
        x: ["0", "0x1a0111ea397fe699ec02408663d4de85aa0d857d89759ad4897d29650fb85f9b409427eb4f49fffd8bfd00000000aaad"],
        y: [
            "0x135203e60180a68ee2e9c448d77a2cd91c3dedd930b1cf60ef396489f61eb45e304466cf3e67fa0af1ee7b04121bdea2",
            "0x6af0e0437ff400b6831e36d6bd17ffe48395dabc2d3435e77f76e17009241c5ee67992f72ec05f4c81084fbede3cc09",
        ],
    },
    lattice: {
        eigenvalue: "0x73eda753299d7d483339d80809a1d80553bda402fffe5bfe2dfefffeffff0001",
        basis: [
            ["0xd201000000010000", "1", "0", "0"],
            ["0", "0xd201000000010000", "1", "0"],
            ["0", "0", "0xd201000000010000", "1"],
            ["1", "0", "-1", "-0xd201000000010000"],
        ],
        dual: [
            "0x8d51ccce760304d0ec0300027602ffff2dffffffffff0000",
            "0x73eda753299d7d483339d80809a1d804a7780001fffcb7fcfffffffe00000002",
            "0xd201000000010000",
            "1",
        ],
        bits: 64,
        shortest_bits: 62,
    },
    membership: ["0xd201000000010000", "1"],
}

pairing! {
    /// The groups, the twist and the target field that all the engines share.
    pub struct Setting<F = Fq>;
    g1: G1Group,
    g2: G2Group,
    target: Fq12Over<F>,
    twist: Sextic,
    embedding: Divides,
    twisted_frobenius: {
        x: ["0", "0x1a0111ea397fe699ec02408663d4de85aa0d857d89759ad4897d29650fb85f9b409427eb4f49fffd8bfd00000000aaad"],
        y: [
            "0x135203e60180a68ee2e9c448d77a2cd91c3dedd930b1cf60ef396489f61eb45e304466cf3e67fa0af1ee7b04121bdea2",
            "0x6af0e0437ff400b6831e36d6bd17ffe48395dabc2d3435e77f76e17009241c5ee67992f72ec05f4c81084fbede3cc09",
        ],
    },
    easy_frobenius: 2,
}

target_group! {
    /// The r-th roots of unity in [`Fq12`], written additively.
    pub type Gt = GtOver<Fq>;
    marker: GtGroup,
    setting: Setting,
    scalar: ScalarModulus,
    generator: [
        "0x1250ebd871fc0a92a7b2d83168d0d727272d441befa15c503dd8e90ce98db3e7b6d194f60839c508a84305aaca1789b6",
        "0x89a1c5b46e5110b86750ec6a532348868a84045483c92b7af5af689452eafabf1a8943e50439f1d59882a98eaa0170f",
        "0x1368bb445c7c2d209703f239689ce34c0378a68e72a6b3b216da0e22a5031b54ddff57309396b38c881c4c849ec23e87",
        "0x193502b86edb8857c273fa075a50512937e0794e1e65a7617c90d8bd66065b1fffe51d7a579973b1315021ec3c19934f",
        "0x1b2f522473d171391125ba84dc4007cfbf2f8da752f7c74185203fcca589ac719c34dffbbaad8431dad1c1fb597aaa5",
        "0x18107154f25a764bd3c79937a45b84546da634b8f6be14a8061e55cceba478b23f7dacaa35c8ca78beae9624045b4b6",
        "0x19f26337d205fb469cd6bd15c3d5a04dc88784fbb3d0b2dbdea54d43b2b73f2cbb12d58386a8703e0f948226e47ee89d",
        "0x6fba23eb7c5af0d9f80940ca771b6ffd5857baaf222eb95a7d2809d61bfe02e1bfd1b68ff02f0b8102ae1c2d5d5ab1a",
        "0x11b8b424cd48bf38fcef68083b0b0ec5c81a93b330ee1a677d0d15ff7b984e8978ef48881e32fac91b93b47333e2ba57",
        "0x3350f55a7aefcd3c31b4fcb6ce5771cc6a0e9786ab5973320c806ad360829107ba810c5a09ffdd9be2291a0c25a99a2",
        "0x4c581234d086a9902249b64728ffd21a189e87935a954051c7cdba7b3872629a4fafc05066245cb9108f0242d0fe3ef",
        "0xf41e58663bf08cf068672cbd01a7ec73baca4d72ca93544deff686bfd6df543d48eaa24afe47e1efde449383b676631",
    ],
    lattice: {
        eigenvalue: "0x73eda753299d7d483339d80809a1d80553bda402fffe5bfe2dfefffeffff0001",
        basis: [
            ["0xd201000000010000", "1", "0", "0"],
            ["0", "0xd201000000010000", "1", "0"],
            ["0", "0", "0xd201000000010000", "1"],
            ["1", "0", "-1", "-0xd201000000010000"],
        ],
        dual: [
            "0x8d51ccce760304d0ec0300027602ffff2dffffffffff0000",
            "0x73eda753299d7d483339d80809a1d804a7780001fffcb7fcfffffffe00000002",
            "0xd201000000010000",
            "1",
        ],
        bits: 64,
        shortest_bits: 62,
    },
}

chain! { ShortChain: [("0", "0xd201000000010000")] }

chain! { OrderChain: [
    (
        "0x840028542a200148444200080a22000554002404000080000000000000000000",
        "0x1012810100828400110828000080280000428001000224010000000100000000",
    ),
] }

chain! { TraceChain: [("0", "0xd201000000010000")] }

hard_part! { ShortHardPart: [
    [(0, 0, "-0xd201000000010000"), (0, 0, "-1")],
    [(1, 0, "-0xd201000000010000"), (1, 0, "-1")],
    [(2, 0, "-0xd201000000010000"), (2, 1, "1")],
    [(3, 0, "-0xd201000000010000")],
    [(4, 0, "-0xd201000000010000"), (3, 2, "1"), (3, 0, "-1"), (0, 0, "3")],
] }

hard_part! { ExactHardPart: [
    [(0, 0, "-0x460055555555aaab")],
    [(1, 0, "-0xd201000000010000"), (1, 0, "-1")],
    [(2, 0, "-0xd201000000010000"), (2, 1, "1")],
    [(3, 0, "-0xd201000000010000")],
    [(4, 0, "-0xd201000000010000"), (3, 2, "1"), (3, 0, "-1"), (0, 0, "1")],
] }

engine! {
    /// The default pairing: the Miller loop of [`OptimalAte`] (Vercauteren, *Optimal pairings*),
    /// with the cheapest final exponentiation. It returns the reduced Tate pairing to the power
    /// [`PairingEngine::tate_power`], here
    /// 0x34851ff59663a2d5b625c132c5612a6285a2f53d7a4a8de4ddf46fbb1f1d84f4.
    pub type Engine = EngineOver<Fq>;
    target: GtGroup,
    miller: AteLoop<ShortChain>,
    final_exponentiation: Stages<ShortHardPart>,
    tate_power: "0x34851ff59663a2d5b625c132c5612a6285a2f53d7a4a8de4ddf46fbb1f1d84f4",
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
    /// 0x7af9449672dcce70a12457b71e888f8fe611b8c18df3e6049f1cbab26e52630.
    pub type Weil = WeilOver<Fq>;
    target: GtGroup,
    miller: WeilLoop<OrderChain, Projective>,
    final_exponentiation: WeilRoot,
    tate_power: "0x7af9449672dcce70a12457b71e888f8fe611b8c18df3e6049f1cbab26e52630",
}

engine! {
    /// The ate pairing, whose loop runs over t − 1 (Hess, Smart and Vercauteren, *The eta pairing
    /// revisited*). It returns the reduced Tate pairing to the power [`PairingEngine::tate_power`],
    /// here 0x3826426d9555b55f4dca8868efabab77f32033157e184df69f517a935fb481a7.
    pub type Ate = AteOver<Fq>;
    target: GtGroup,
    miller: AteLoop<TraceChain>,
    final_exponentiation: Stages<ExactHardPart>,
    tate_power: "0x3826426d9555b55f4dca8868efabab77f32033157e184df69f517a935fb481a7",
}

engine! {
    /// The optimal ate pairing (Vercauteren, *Optimal pairings*). It returns the reduced Tate
    /// pairing to the power [`PairingEngine::tate_power`], here
    /// 0x3826426d9555b55f4dca8868efabab77f32033157e184df69f517a935fb481a7.
    pub type OptimalAte = OptimalAteOver<Fq>;
    target: GtGroup,
    miller: AteLoop<ShortChain>,
    final_exponentiation: Stages<ExactHardPart>,
    tate_power: "0x3826426d9555b55f4dca8868efabab77f32033157e184df69f517a935fb481a7",
}

describe! {
    fields: [Fq, Fq2, Fq6, Fq12],
    groups: ["g1" => G1Group, "g2" => G2Group],
    engines: [
        "default" => EngineOver,
        "tate" => TateOver,
        "weil" => WeilOver,
        "ate" => AteOver,
        "optimal-ate" => OptimalAteOver,
    ],
}
