// Written by `abelia-curvegen`; edit the curve file instead.

//! **Current**: the curve `bls24-509` has about 186 bits of security.
//!
//! Reason: An estimate by abelia-curvegen\: the cheapest attack is the tower number field sieve in the field of degree 24 and 12202 bits, as p is of special form\: of degree 10 in 0x800000ffff801.
//!
// Keeps the example from being run as a doctest.
#![cfg_attr(doctest, doc = "````text")]
//! ```
//! use crate::bls24_509::{Engine, G1, G2, Scalar}; // or wherever this module is
//! use abelia::prelude::*;
//!
//! let k = Scalar::random(&mut rand::rng());
//! let (p, q) = (G1::generator(), G2::generator());
//! assert_eq!(Engine::pairing(&(p * k), &q), Engine::pairing(&p, &q) * k);
//! ```

use abelia::declare::*;

info! {
    name: "bls24-509",
    source: "The BLS24 family at the seed of the curve that RELIC names B24_P509. The tower and the generators were chosen by abelia-curvegen.",
    security_bits: 186,
    status: Current,
    why: "An estimate by abelia-curvegen: the cheapest attack is the tower number field sieve in the field of degree 24 and 12202 bits, as p is of special form: of degree 10 in 0x800000ffff801.",
}

prime_field! {
    /// The base field.
    pub type Fq = Fp<FqModulus>;
    modulus: "0x155556ffff39ca9bfcedf2b4f9c0ecf6cb8ac8495d187e8c32ea0103e01090bb626e85bf7c18a0f0cfcb5c6071bad3d2ee63bd076e8d9300a13d118db8bfd2ab",
}

prime_field! {
    /// The integers modulo r, the order of the subgroup.
    pub type Scalar = Fp<ScalarModulus>;
    modulus: "0x100000ffff870ff91ce195db5b6f3ebd1e08c94c9e193b724ed58b907ff7c311a80d7cabc647746ae3ecb627c943998457fe001",
    generator: 11,
    derived: {
        half: "0x800007fffc387fc8e70caedadb79f5e8f0464a64f0c9db9276ac5c83ffbe188d406be55e323ba3571f65b13e4a1ccc22bff001",
        root_of_unity: "0x4caef613218fdaa33ac531a0974e8128bbcbb58841ae0e88ea316eabf9f8faa17c8b416b678db1ee5084e778e56b51566cd96c",
        inverse_root: "0xe7b1ee3fa791acbe73b0ae5b3720ecb53128a4e455a06e2f306d5ee560c050a9cb6c9a90c0d0a4077dd28590a535545d5944be",
        delta: "0x882f05f57b29b68cdb05699a7998d3337a4af28a7696024af75462ae4db57ce815a23c4249a26c26f4bc09e95aa61eb5a8c3c6",
    },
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
    /// Level 2: an extension of [`Fq2`] of degree 2.
    pub type Fq4 = Fq4Over<Fq>;
    marker: Fq4Modulus,
    base: Fq2Over<F>,
    degree: 2,
    power: [["1", "1"], []],
    frobenius: [
        [
            [
                "0", "0",
                "0x11e5521bcb21ac3ea8765fdb8a940d9109b4ab1b09723aeae29c73a11e3c586852ec3121d438c2f805c28ebd0522ee2e10f8712f13f86a40f288d055f9920189",
                "0x11e5521bcb21ac3ea8765fdb8a940d9109b4ab1b09723aeae29c73a11e3c586852ec3121d438c2f805c28ebd0522ee2e10f8712f13f86a40f288d055f9920189",
            ],
        ],
        [["0", "0", "-1"]],
    ],
}

extension! {
    /// Level 3: an extension of [`Fq4`] of degree 3.
    pub type Fq12 = Fq12Over<Fq>;
    marker: Fq12Modulus,
    base: Fq4Over<F>,
    degree: 3,
    power: [["0", "0", "1"], [], []],
    frobenius: [
        [
            [
                "0", "0", "0", "0",
                "0x12bf078cf16682196faf4e4dfbd2d2b10691603aa2fda0b8130f7a0aa198a64cf88798f97b5a5c2c34d786cf45436cba6ec28602044fed90a6ca1f47477b9f56",
                "0x2964f730dd348828d3ea466fdee1a45c4f9680eba1addd41fda86f93e77ea6e69e6ecc600be44c49af3d5912c7767187fa137056a3da56ffa72f24671443355",
            ],
            ["0", "0", "0", "0", "0", "0", "0", "0", "0", "0x800008fffbc8bfb95c10064573d512e7608eb809f8837210349069202fc5b46ce35e046a9e458e94683bc19e53f7c63f39dedd94e1dd77d3808"],
        ],
        [
            ["0", "0", "0", "0", "0x155556ffff39c29bfc5df2f86dc55735cb26710c0bea08834769617ba8ef8d725bdc82c320d1d2baef84b27c18d18d4f3249d7c7f2299f62b363c36fe1429aa3"],
            ["0", "0", "0", "0", "0", "0", "0", "0", "0x155556ffff39c29bfc5df2f86dc55735cb26710c0bea08834769617ba8ef8d725bdc82c320d1d2baef84b27c18d18d4f3249d7c7f2299f62b363c36fe1429aa2"],
        ],
    ],
}

extension! {
    /// Level 4: an extension of [`Fq12`] of degree 2.
    pub type Fq24 = Fq24Over<Fq>;
    marker: Fq24Modulus,
    base: Fq12Over<F>,
    degree: 2,
    power: [["0", "0", "0", "0", "1"], []],
    frobenius: [
        [
            [
                "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0",
                "0x35ba538b2da929924763dc2e1e85137426f3c2d9950aca22ba572215aa506e8d7fae80e810c85bc994aa862afe639b646cd7a325595f5b97324f5cf05c240c5",
                "0x11f9b1c74c5f3802d877b4f217d89bbf891b8c1bc3c7d1ea07448ee2856b89d28a739db0fb0c1b343680b3fdc1d49a1ca79642d518f79d472e181bbeb2fd91e6",
            ],
        ],
        [["0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0x800008fffbc8bfb95c10064573d512e7608eb809f8837210349069202fc5b46ce35e046a9e458e94683bc19e53f7c63f39dedd94e1dd77d3809"]],
    ],
}

curve! {
    /// The curve of [`G1`], over [`Fq`].
    pub struct G1Curve<F = Fq>;
    field: F,
    h: [],
    f: [["1"], [], [], ["1"]],
}

subgroup! {
    /// The subgroup of prime order r of [`G1Curve`].
    pub type G1 = G1Over<Fq>;
    affine: G1Affine,
    marker: G1Group,
    divisor: Jacobian<G1Curve<F>>,
    scalar: ScalarModulus,
    generator: [
        ["0x8cefc07cc6ecf64aa49c435914f7b661b52845b40b5b1bf23c92b4d7d73c6213aaa3d810599aef3e442b1ce4850adaf1b418699efbd5687e14b2f31301849ed"],
        ["0x13b9d9cba362b5b369d87041ef75935764a664fb287f50384d56658e2ff18ef57b202dd05dd2cb6df28880917292d55af2945cec968b4cbb7c0becc14a362b2a"],
    ],
    endomorphism: {
        frobenius: 0,
        x: ["0x155556ffff39c29bfc5df2f86dc55735cb26710c0bea08834769617ba8ef8d725bdc82c320d1d2baef84b27c18d18d4f3249d7c7f2299f62b363c36fe1429aa2"],
        y: ["1"],
    },
    lattice: {
        eigenvalue: "0x1000007fffc187fe82305ce962fda007979c865009f8417fe000",
        basis: [
            ["-0x1000007fffc187fe82305ce962fda007979c865009f8417fe000", "1"],
            ["1", "0x1000007fffc187fe82305ce962fda007979c865009f8417fe001"],
        ],
        dual: ["0x100000ffff870ff91ce195db5b6f3ebd1e08c94c9e193b724ed48b9077f7c6f9282559a5f7b14490e3733c5f6442fa004000000", "1"],
        bits: 205,
        shortest_bits: 203,
    },
    membership: ["0x1000007fffc187fe82305ce962fda007979c865009f8417fe000", "-1"],
    cofactor: { radix: "0", digits: [["0x800000ffff802"]] },
}

curve! {
    /// The curve of [`G2`], over [`Fq4`].
    pub struct G2Curve<F = Fq>;
    field: Fq4Over<F>,
    h: [],
    f: [
        [
            "0", "0",
            "0xaaaab7fff9ce54dfe76f95a7ce0767b65c56424ae8c3f4619750081f008485db13742dfbe0c507867e5ae3038dd69e97731de83b746c980509e88c6dc5fe956",
            "0xaaaab7fff9ce54dfe76f95a7ce0767b65c56424ae8c3f4619750081f008485db13742dfbe0c507867e5ae3038dd69e97731de83b746c980509e88c6dc5fe955",
        ],
        [],
        [],
        ["1"],
    ],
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
            "0x231f59cfc048f8d5fe49a3888f14a1c73386ba5848625895063fb0af68e60a5a3006273287c985298e6b9b28ce12d6ae6e87e862da9425e675fb9f09415974a",
            "0xe96617062300d0d724841ea31c48f137f17bc7b087c89ba7e6832f8a83a18afad0de3472b0c4db3d7eaa7b9d1bcb43c2ba3a10e9807bc844f1c80e5b13e3229",
            "0x96b96f8374cdb987737b957805ad7e8321a57f5cc5b743d26458538f2fdc420e45e2c6ee6f06ab0599cdf879e0755d4e17b111f8ce67ff7fff2cb85976fa867",
            "0xf0493a44e250dd7312a0e656781736a4b67844fa3bc7e93728087d506f42d06b870897a6ee84c7018b8a28071f48bf5c15f475747a11e6997b95a96498c27fb",
        ],
        [
            "0xd588d9a3f635d6892356b15552e69cdce5bea2dc93b54c2fa9d29f1551b41adaa3ee3aee28f7859d6c4b9e2581a6b27f781f3624149144d71d363fbc1d7b55e",
            "0xd6c767cb72f00fd72eb7159f811b27559bb00735b0f250d3dcdacc26ea05a455b3531c5306989f7690516bc2bd24acf30e534aa5d278e6806e129ce058affef",
            "0x509a1d86a7551ca7d7b07d052e7b03ca9ccd9c272f79f24f8e27fac33620f9180bbd19c70a95c624aebbee072b2918e30b98d9278bfa9a8358f918c55b7ce1",
            "0xe4c89707bfb1b046476845a506689123c5a981a0f2a50d5610f68efbc0118a825df2b77081a48d90ee4800cad7ea69591fb46c62289b5a632d1e6cc0979db7c",
        ],
    ],
    endomorphism: {
        frobenius: 1,
        x: [
            "0x606545741eb66dfe1b637406d1af9ab86cf853d0dc121757028145c004c22c179694163a89e22bd64fca334990f4cbd5d0c82ddc4d2ce2fa927337e30720477",
            "0xf4f02a8bd4e63bc1b37bb748ca5f34b44bb430c4f575d16c2c1eca7dfc46df9e905445bd37a7e336aceb92bd8ab871591573a29a9bac4d0f815de0f884dce34",
        ],
        y: ["0", "0", "0", "0x8fe34a02b967dd15e36690cd384c629355eb580ec434c775e5cd1383872ec8a8fc988b48c790bfbb03b282fc4f5ed3685de65048b03dc85adbc58b94b04421c"],
    },
    lattice: {
        eigenvalue: "0x800004fffd944fec2a84c2efb1a895b5a8b621f77b71c0088a2045ec527fd801",
        basis: [
            ["0x400000ffff810fff00203ff001", "-0x800000ffff801", "1", "0"],
            ["1", "0", "0x400000ffff810fff00203ff001", "0"],
            ["0", "0x400000ffff810fff00203ff001", "-0x800000ffff801", "1"],
            ["0", "1", "0", "0x400000ffff810fff00203ff001"],
        ],
        dual: [
            "0x400002fffe8f2ff129e38353ac80bad35146ed742261d6fa1d2dea57514158c10e1d8437fe000",
            "1",
            "0x800004fffd944fec2a84c2efb1a895b5a8b621f77b71c0088a2045ec527fd801",
            "0x100000ffff870ff91ce195db5b6f3ebd1e08c94c9e193b724ed58b907ff7c311880d7bebc6a5e86c62bc57bf9703c9a14bff800",
        ],
        bits: 103,
        shortest_bits: 101,
    },
    relation: {
        frobenius: 1,
        x: [
            "0x12bf078cf16682196faf4e4dfbd2d2b10691603aa2fda0b8130f7a0aa198a64cf88798f97b5a5c2c34d786cf45436cba6ec28602044fed90a6ca1f47477b9f56",
            "0x2964f730dd348828d3ea466fdee1a45c4f9680eba1addd41fda86f93e77ea6e69e6ecc600be44c49af3d5912c7767187fa137056a3da56ffa72f24671443355",
        ],
        y: ["0", "0", "0", "0x8fe34a02b967dd15e36690cd384c629355eb580ec434c775e5cd1383872ec8a8fc988b48c790bfbb03b282fc4f5ed3685de65048b03dc85adbc58b94b04421c"],
        polynomial: { radix: "0", digits: [["0x800000ffff801", "1"]] },
    },
    cofactor: {
        radix: "0",
        digits: [
            [
                "-0x555557fffeb2dff80bec9a1293f2d5e34810326acfcd0bfed57",
                "0xaaaaaeaaa8b2fff806aca20166a954c5aa9d56",
                "0x2aaaab555500baaa00202a9aac",
                "0x2aaaaaffffd56",
                "-0x555557fffeb2dff80bec9a1293f2d5e34810326acfcd0bfed55",
                "-0x155555d555165fff00d594402cd52a98b553aac",
                "-0x155555aaaa805d550010154d56",
                "0x2aaaaaffffd56",
            ],
        ],
    },
}

pairing! {
    /// The groups, the twist and the target field that all the engines share.
    pub struct Setting<F = Fq>;
    g1: G1Group,
    g2: G2Group,
    target: Fq24Over<F>,
    twist: Sextic,
    embedding: Multiplies,
    twisted_frobenius: {
        x: [
            "0x12bf078cf16682196faf4e4dfbd2d2b10691603aa2fda0b8130f7a0aa198a64cf88798f97b5a5c2c34d786cf45436cba6ec28602044fed90a6ca1f47477b9f56",
            "0x2964f730dd348828d3ea466fdee1a45c4f9680eba1addd41fda86f93e77ea6e69e6ecc600be44c49af3d5912c7767187fa137056a3da56ffa72f24671443355",
        ],
        y: ["0", "0", "0", "0x8fe34a02b967dd15e36690cd384c629355eb580ec434c775e5cd1383872ec8a8fc988b48c790bfbb03b282fc4f5ed3685de65048b03dc85adbc58b94b04421c"],
    },
    easy_frobenius: 4,
}

target_group! {
    /// The r-th roots of unity in [`Fq24`], written additively.
    pub type Gt = GtOver<Fq>;
    marker: GtGroup,
    setting: Setting,
    tate: TateOver,
    scalar: ScalarModulus,
    generator: [
        "0x11e578c5df1f3a8a372addcac3e8fdc619452a83b4f86ac1a7da11f10c6eb9e0d30e3b87352d61d2b5851c1d91c59f5e556fba3558dac09384a46f57d241b251",
        "0xe1fc0587cc2778decaff08efaccd1222f9f64e9b230f285995c1d97048a0530e1af08c14a7d11363d43e9193060c403fb0bfa2bddf4e04f67ee9af42b6863ec",
        "0xe4bd57cafceb3cd0850852064c473d1a638c7b381f371d4dc8af6c9a1742af203f382ed5c15283c362d41dc42f02899b9c9105512c80cc2d33374411820d230",
        "0x397976f7ba71b0286ec22f7e115de8b503e587d4c0fe878a5d4bd03137ab85ab80934a8d0ed3e5857a06f6ca8696898245bcf2be2d999eacd273751d52f5f8f",
        "0x54cfe7794e886bc4dfed5f2f5f5c04856802033c5a6630749a4412965cdcf685ff6c18e22b980e39e28c1fd89281f80f2f321050728be485fe5ba2e91021ae0",
        "0xd70f4399505084efdd54dbeffec8a6e1868b3a59c3d9e75bf2474f8d970958a4895a6e399c5f1fa86bfa40e1e5cb5dc5d79ee0ad797cf994e4438b36dc6685e",
        "0xe5a84870a6fae7bf369ed120d034f18b41be8cfc203219ea832e440f62318475f3d076cecca428e9ad879693576f14d8a7e9b14e678e7f7365a67701f14842d",
        "0xa2d5dad6a5f95e6c4ed29e0d661f0d266e224f4a4c26f1f2211ce59c85d163e8e04ee5f492545eb73bccb437bdd8f552360a812463aadebda28f7ee2879fe79",
        "0xa8e92779de825d79229f4805e562f5117149ecf98574e36ec2956875e969011bdb7899bee7c74c1912449ef4f671856b85107883cf1252a0fcc220b68230b24",
        "0x95c6d232a002e855ed5fb682720ba512d67cfbeeba3fb6e7fdc8fc438c9b2ee6aa9ad56667611afdae462a6419d795878c49dda94791b5cd338164c75dd8883",
        "0x737777ef925d24b6071bd5076528558cd779d43b286ca6ae629510b9f875ba46afe60ba9ccb546367d82299ac80fc20cb709b6cb321a867c62f42fbe88210ff",
        "0xd879449724ed9e49c4e7c86f871a071bb2ffe8bc433d2bcadee134beede1b706181e8c95796c3932e5b42541c80562ab59fe35d082b9276de477161e30c342a",
        "0xf7f32d9c1facb336ad40f4e3063ad5fb1fef8780ee1ebf63149194d62d5efc30121be4999b7ce5f4a8330bb1504093302cd47c7ef6c64dc05f1b76fff7bf914",
        "0xb1104b876fa6958f53112053f2e9d587f19c11b64220b633f164e31b9bb994b46fa3dbfb5960a8a5aaf3ba3496672ef4540a80ec472319fd75fd82d90733f64",
        "0x14709b43e9a80eecbd8bf2ea1530848cd86bd2a0f6c5ed6fd27d4039ba350d0fbc54b5710f61c78b547fc98b0c7231c6318f487d2cb1ad05325f0054a8564840",
        "0x7c95fcd4a899a6f06b031c4a491e9945209ce320e76a8bb9d86b5d6b807ccdeb17f546c1b4e0d28fa1c620bdec0d7b2af1bd6d59fd3c173912e9120437224a7",
        "0x34ec6625817ac420e1d14d3e941ab59f2da5b78f3f389d971684eb616a9fd65793c7f1825d941317c23d1fa9e5f93b8e7ad7394f3a005a55bb55e5ca6f22cd",
        "0xc9d14461b2d453aa91d1366360aa7204b6c9c652699d7278716e7e2452b5d84d1f237751f380d4c857ce69a708a6784ba94fd8811d26804f9c629bb1a8923cd",
        "0xf7ba649922239e900f559887f6e08c6f9717bb16e0e44d48d40aefa5dc56be92a93ea7af9fee85e52fa205b305296b1888506fa7493c1c217a71f5c63fb38d7",
        "0xf9efe728cf7fbac0ccff4a13573df9e327b85eb676cf4e1f36b30705adc95b8bdb54580d3ec68f587748ce2971b46bc6d0c330d2b1525fe1c044e0483e1927f",
        "0xfb2f6e9753f7b05f565eb113406dd29939d214e01ec5c6c95c8e6c715ed57373ba2e3da092ee719813246de5b4439f3bc5609712cc12fcc75722c593ac0b6fd",
        "0x4f7752858bdd1e876f205b9b0718de37cfb0ea8bc160a1c88da1487b85366122632444f318c634ecd81b609ea447991ffb2215105cfb7f658ee5fccfae26363",
        "0xcebe46e8e9d39a07336c0a256573c79d04dc952a05b7c3906ad300de971202620e4dca621ab1abde5952a23190369c0644ab6b43de06f36501bb79a3e11876a",
        "0x2299524c4d4bc690780c68eb73854f48e83d0014702d8f0416299df557be0604c67ef538dfd9a9d4402ff8a8bfd6d00cf7ecab47b19b78abaf6d576c940868c",
    ],
    relation: { radix: "0", digits: [["0x800000ffff801", "1"]] },
}

chain! { ShortChain: [("0x8000010000001", "2048")] }

chain! { OrderChain: [
    (
        "0x1000010000081001210220000000400120090950a02140025000101080000412281001000848048004010028094422048000000",
        "0x81000804208a24a49101440200400402080490012a848000084100800284544200901520144a00400088802802000",
    ),
] }

chain! { TraceChain: [("2048", "0x8000010000001")] }

hard_part! { ShortHardPart: [
    [(0, 0, "-0x800000ffff802")],
    [(1, 0, "-0x800000ffff802")],
    [(2, 0, "-0x800000ffff801"), (2, 1, "1")],
    [(3, 0, "-0x800000ffff801")],
    [(4, 0, "-0x800000ffff801"), (3, 2, "1")],
    [(5, 0, "-0x800000ffff801")],
    [(6, 0, "-0x800000ffff801")],
    [(7, 0, "-0x800000ffff801")],
    [(8, 0, "-0x800000ffff801"), (5, 4, "1"), (5, 0, "-1"), (0, 0, "3")],
    [(9, 0, "-1")],
] }

hard_part! { ExactHardPart: [
    [(0, 0, "-0x2aaaaaffffd56")],
    [(1, 0, "-0x800000ffff802")],
    [(2, 0, "-0x800000ffff801"), (2, 1, "1")],
    [(3, 0, "-0x800000ffff801")],
    [(4, 0, "-0x800000ffff801"), (3, 2, "1")],
    [(5, 0, "-0x800000ffff801")],
    [(6, 0, "-0x800000ffff801")],
    [(7, 0, "-0x800000ffff801")],
    [(8, 0, "-0x800000ffff801"), (5, 4, "1"), (5, 0, "-1"), (0, 0, "1")],
] }

engine! {
    /// The default pairing: the Miller loop of [`OptimalAte`] (Vercauteren, *Optimal pairings*),
    /// with the cheapest final exponentiation. It returns the reduced Tate pairing to the power
    /// [`PairingEngine::tate_power`], here
    /// 0x92d5615c2c69b05990572659f726970f07a5f99bebce95ddf4c2a805347b78d1a5dd0d05bfde96e9e8244212d618a39ed1d7df.
    pub type Engine = EngineOver<Fq>;
    target: GtGroup,
    miller: AteLoop<ShortChain>,
    final_exponentiation: Stages<ShortHardPart>,
    tate_power: "0x92d5615c2c69b05990572659f726970f07a5f99bebce95ddf4c2a805347b78d1a5dd0d05bfde96e9e8244212d618a39ed1d7df",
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
    /// 0x6cab440b6071af0b7e60946e20b74c98f48c7c5115d3aaf269484ab768bdfe4f9ea9f566d86136a8bf63f6bb602433294b25e9.
    pub type Weil = WeilOver<Fq>;
    target: GtGroup,
    miller: WeilLoop<OrderChain, Projective>,
    final_exponentiation: WeilRoot,
    tate_power: "0x6cab440b6071af0b7e60946e20b74c98f48c7c5115d3aaf269484ab768bdfe4f9ea9f566d86136a8bf63f6bb602433294b25e9",
}

engine! {
    /// The ate pairing, whose loop runs over t − 1 (Hess, Smart and Vercauteren, *The eta pairing
    /// revisited*). It returns the reduced Tate pairing to the power [`PairingEngine::tate_power`],
    /// here
    /// 0x864725c9619e3aa3ca25815a8f5e2ba04d662f77447619aba0b3cb0466a7e34eb7919d40b6c749dd624fe1852370bea17092a0.
    pub type Ate = AteOver<Fq>;
    target: GtGroup,
    miller: AteLoop<TraceChain>,
    final_exponentiation: Stages<ExactHardPart>,
    tate_power: "0x864725c9619e3aa3ca25815a8f5e2ba04d662f77447619aba0b3cb0466a7e34eb7919d40b6c749dd624fe1852370bea17092a0",
}

engine! {
    /// The optimal ate pairing (Vercauteren, *Optimal pairings*). It returns the reduced Tate
    /// pairing to the power [`PairingEngine::tate_power`], here
    /// 0x79b8ea3696d2c4ee03f3dc5b2795c031932665529d1d9d794ca4ee0398d44dcbc9462d7badaffcd0dc7b80f770c8d9a40f4d61.
    pub type OptimalAte = OptimalAteOver<Fq>;
    target: GtGroup,
    miller: AteLoop<ShortChain>,
    final_exponentiation: Stages<ExactHardPart>,
    tate_power: "0x79b8ea3696d2c4ee03f3dc5b2795c031932665529d1d9d794ca4ee0398d44dcbc9462d7badaffcd0dc7b80f770c8d9a40f4d61",
}

describe! {
    fields: [Fq, Fq2, Fq4, Fq12, Fq24],
    groups: ["g1" => G1Group, "g2" => G2Group],
    engines: [
        "default" => EngineOver,
        "tate" => TateOver,
        "weil" => WeilOver,
        "ate" => AteOver,
        "optimal-ate" => OptimalAteOver,
    ],
}

foreign_traits! {
    engine: Engine,
    groups: [G1Group, G2Group],
    target: GtGroup,
}

#[cfg(test)]
abelia_laws::curve_laws!(laws, super);
