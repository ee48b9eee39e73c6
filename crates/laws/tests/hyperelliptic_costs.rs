//! What the generic cases cost, as the laws' documentation states it.

use abelia_ff_binary::binary_field;
use abelia_ff_core::{Counted, Counts, Field, GroundField};
use abelia_ff_prime::prime_field;
use abelia_jacobian::hyperelliptic::{Complete, Explicit, Mumford, Projective, Weighted};
use abelia_jacobian::{AffineDivisor, Curve, GroupLaw, curve};
use num_bigint::BigUint;

fn divisor<C: Curve, const G: usize>(u: [&str; G], v: [&str; G]) -> Mumford<C, G> {
    let parse = |hex: &str| {
        let bytes = BigUint::parse_bytes(&hex.as_bytes()[2..], 16).unwrap().to_bytes_be();
        C::Field::from_ground(GroundField::from_be_bytes_reduced(&bytes))
    };
    let pairs: Vec<_> = u.map(parse).into_iter().zip(v.map(parse)).collect();
    Mumford::from_mumford(&pairs).unwrap()
}

/// An addition, a mixed addition and a doubling. Products by the curve's coefficients count as M.
fn costs<L: GroupLaw>(d: &L::Affine) -> [String; 3] {
    let a = L::from_affine(d).double();
    let b = a.double();
    let operations: [&dyn Fn(&mut L); 3] =
        [&|a| a.add_in_place(&b), &|a| a.add_affine(d), &L::double_in_place];
    operations.map(|operation| {
        let mut operand = a;
        let cost = Counts::of(|| operation(&mut operand)).1;
        let products = cost.multiplications + cost.constant_products;
        format!("{}I + {products}M + {}S", cost.inversions, cost.squarings).replace("0I + ", "")
    })
}

/// An addition and a doubling.
fn affine_costs<C: Curve, const G: usize>(d: &Mumford<C, G>) -> [String; 2] {
    let [add, _, double] = costs::<Explicit<C, G>>(d);
    [add, double]
}

/// The curve `g2-p80`.
#[test]
fn genus_2_odd() {
    prime_field! { type Fq = Fp<FqModulus>; modulus: "0xffffffffffffffffa057", }
    curve! {
        struct C<F = Fq>;
        field: F,
        h: [],
        f: [
            ["0xe4f9b15e44fab9f449cc"],
            ["0x9aee8b3adc4b791d2865"],
            ["0x7a5a168cff23bb6cb795"],
            ["0x85fc77f1f6f7919bd915"],
            [],
            ["1"],
        ],
    }
    let d = divisor::<C<Counted<Fq>>, 2>(
        ["0x7d525afbbb800b3a26ce", "0xc6bb12a459a23b743cab"],
        ["0xbfab52c7e09e335711ba", "0xa0f64f2ab6b19c367709"],
    );
    assert_eq!(affine_costs(&d), ["1I + 21M + 2S", "1I + 21M + 5S"]);
    assert_eq!(costs::<Projective<_>>(&d), ["45M + 3S", "40M + 3S", "40M + 6S"]);
    assert_eq!(costs::<Weighted<_>>(&d), ["45M + 9S", "36M + 7S", "32M + 10S"]);
    assert_eq!(costs::<Complete<_>>(&d), ["97M + 21S", "88M + 19S", "51M + 16S"]);
}

/// The curve `g2-b83-general`.
#[test]
fn genus_2_binary() {
    binary_field! { type Fq = F2m<FqModulus>; modulus: [83, 7, 4, 2, 0], }
    curve! {
        struct C<F = Fq>;
        field: F,
        h: [["1"], ["1"], ["1"]],
        f: [
            ["0xf70cdc31fc2b313acee9"],
            ["0x1be9abd193939912b14dd"],
            ["0x786d661ec49d46f66462f"],
            ["0x37536a7a83bd9f482b9ac"],
            [],
            ["1"],
        ],
    }
    let d = divisor::<C<Counted<Fq>>, 2>(
        ["0x7ca7462f418bc8d193435", "0x5e0501777adc2e745740b"],
        ["0x440f684ca9faa8fbe3ae3", "0x2b18256fa57ec0bf7f8b4"],
    );
    assert_eq!(affine_costs(&d), ["1I + 21M + 2S", "1I + 18M + 5S"]);
}

/// The curve `g2-b83`.
#[test]
fn genus_2_h_is_x() {
    binary_field! { type Fq = F2m<FqModulus>; modulus: [83, 7, 4, 2, 0], }
    curve! {
        struct C<F = Fq>;
        field: F,
        h: [[], ["1"]],
        f: [
            ["0x64ba8aa26c0b4e1a7c5a3"],
            [],
            ["1"],
            ["0x69b1740858e715583bcf9"],
            [],
            ["1"],
        ],
    }
    let d = divisor::<C<Counted<Fq>>, 2>(
        ["0x65f03c8594a73abdf029e", "0x27c57bb933a9f70faed43"],
        ["0x4983c6606420d77f4ce89", "0x266597727f64fa4c869bc"],
    );
    assert_eq!(affine_costs(&d), ["1I + 21M + 2S", "1I + 4M + 7S"]);
    assert_eq!(costs::<Projective<_>>(&d), ["45M + 3S", "40M + 3S", "41M + 6S"]);
    assert_eq!(costs::<Weighted<_>>(&d), ["48M + 11S", "39M + 9S", "35M + 13S"]);
    assert_eq!(costs::<Complete<_>>(&d), ["103M + 24S", "94M + 22S", "55M + 19S"]);
}

/// The curve `g3-p54`.
#[test]
fn genus_3_odd() {
    prime_field! { type Fq = Fp<FqModulus>; modulus: "0x3fffffffffe795", }
    curve! {
        struct C<F = Fq>;
        field: F,
        h: [],
        f: [
            ["0x74616316606fc"],
            ["0x103640ce70fd44"],
            ["0xe186218e076bf"],
            ["0x222b50745ca4bc"],
            ["0x1cd264f0bb3e16"],
            ["0x1e96b4b94610b"],
            [],
            ["1"],
        ],
    }
    let d = divisor::<C<Counted<Fq>>, 3>(
        ["0x316bfdbd4b21ee", "0xc2708679122cf", "0x1906e711a75c67"],
        ["0x12113e7f851ca6", "0x3e42ab3660be3c", "0x1437d9eb7fc3d1"],
    );
    assert_eq!(affine_costs(&d), ["1I + 65M + 4S", "1I + 62M + 8S"]);
}

/// The curve `g3-b59-general`.
#[test]
fn genus_3_binary() {
    binary_field! { type Fq = F2m<FqModulus>; modulus: [59, 7, 4, 2, 0], }
    curve! {
        struct C<F = Fq>;
        field: F,
        h: [["1"], ["1"], ["1"], ["1"]],
        f: [
            ["0x770bd5a62465430"],
            ["0x105cbaac6032696"],
            ["0x44a0842bc277d12"],
            ["0x38cea59dea750fd"],
            ["0x5c8fbf029b42a23"],
            ["0x224a7f9d8be2b71"],
            [],
            ["1"],
        ],
    }
    let d = divisor::<C<Counted<Fq>>, 3>(
        ["0x60d1b5b336caf60", "0x7caa8cc2b61f6c", "0x628849747cd6d3d"],
        ["0x407dc39d19289ae", "0x672ef4763c90a65", "0x38c3a1f170d7383"],
    );
    assert_eq!(affine_costs(&d), ["1I + 61M + 4S", "1I + 52M + 8S"]);
}

/// The curve `g3-b59`.
#[test]
fn genus_3_h_is_1() {
    binary_field! { type Fq = F2m<FqModulus>; modulus: [59, 7, 4, 2, 0], }
    curve! {
        struct C<F = Fq>;
        field: F,
        h: [["1"]],
        f: [
            ["0x38954b823386b50"],
            ["0x2ccc26e119d384a"],
            ["0x739c29cdfa7120c"],
            ["0x6f0fee5998d4113"],
            ["0x4003ff46ff392c3"],
            ["0xc4cc15edb881c6"],
            [],
            ["1"],
        ],
    }
    let d = divisor::<C<Counted<Fq>>, 3>(
        ["0xf194f4a326b12a", "0x504e6daa5b9f055", "0x57704b919d8e3"],
        ["0x3f100493f350dd9", "0x48c99eb0be866dd", "0x101a0883c4059b0"],
    );
    assert_eq!(affine_costs(&d), ["1I + 61M + 4S", "1I + 11M + 11S"]);
}
