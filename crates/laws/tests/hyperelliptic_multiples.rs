//! `*` in genus 2, on inputs that are built to reach its exceptional cases.
#![allow(dead_code)]

use abelia_ff_binary::binary_field;
use abelia_ff_core::{BinaryField, Counted, Counts, Field, GroundField, Integer};
use abelia_ff_prime::{Fp, prime_field};
use abelia_jacobian::hyperelliptic::{Cantor, Complete, Mumford};
use abelia_jacobian::{AffineDivisor, Curve, Element, Group, GroupLaw, Subgroup, curve, subgroup};

/// Finds y from x and f(x).
type Solver<F> = fn(F, F) -> Option<F>;

fn for_h_zero<F: Field>(_: F, f: F) -> Option<F> {
    f.sqrt().into()
}

fn for_h_x<F: BinaryField>(x: F, f: F) -> Option<F> {
    (f * x.square().invert_or_zero()).solve_quadratic().map(|z| z * x).into()
}

/// Points of the curve, each moved into the subgroup by an element of order 1 or 2. They have
/// weight 1, or hold a ramification point, or have a zero on the Kummer surface.
fn special_elements<F: GroundField, C: Curve<Field = F>, S: Subgroup<Ambient = Complete<C>>>(
    solve: Solver<F>,
) -> impl Iterator<Item = Element<S>> {
    (1..=u8::MAX).filter_map(move |n| {
        let x = F::from_be_bytes_reduced(&[n]);
        let f = C::F.iter().rev().fold(F::ZERO, |high, c| high * x + F::from_constant(c));
        let point = Complete::from_affine(&Mumford::from_mumford(&[(-x, solve(x, f)?)]).unwrap());
        let torsion = point.mul_integer_vartime(Fp::<S::Order>::CHARACTERISTIC);
        Some(Element::new(point + torsion).unwrap())
    })
}

/// [1/m]·D passes through D at some step of a multiplication by m·2^j + i.
fn check_special_elements<C: Curve<Field: GroundField>, S: Subgroup<Ambient = Complete<C>>>(
    solve: Solver<C::Field>,
    count: usize,
) {
    assert!(
        special_elements::<_, C, S>(solve).take(count).any(|d| d
            .ambient()
            .to_affine()
            .full_weight_vartime()
            .is_none())
    );
    let one = Fp::<S::Order>::ONE;
    let wide = Fp::<S::Order>::from(3).invert_or_zero().square();
    let shift = Fp::from(2).pow_vartime(Integer::from_be_bytes(&[200]));
    let times = |d: Element<S>, k: Fp<S::Order>| {
        let bytes = k.to_be_bytes();
        Element::new_unchecked(
            d.ambient().mul_integer_vartime(Integer::from_be_bytes(bytes.as_ref())),
        )
    };
    for (d, n) in
        special_elements::<_, C, S>(solve).take(count).chain([Element::generator()]).zip(2..)
    {
        let bytes = wide.to_be_bytes();
        let reference = Cantor::from_affine(&d.ambient().to_affine());
        let product = reference.mul_integer_vartime(Integer::from_be_bytes(bytes.as_ref()));
        assert_eq!((d * wide).ambient().to_affine(), product.to_affine());
        assert_eq!(d.mul_vartime(&wide), d * wide);
        assert_eq!([Fp::ZERO, one, -one].map(|k| d * k), [Element::identity(), d, -d]);

        for m in [Fp::from(n), wide] {
            let aimed = times(d, m.invert_or_zero());
            assert_eq!([aimed * m, aimed.mul_vartime(&m)], [d; 2]);
            assert_eq!(aimed * (m - one), d - aimed);
            assert_eq!(aimed * (m * shift + one), times(d, shift) + aimed);
        }
    }
}

/// The field operations of `*` are the same for every element and scalar.
fn check_regular<C: Curve<Field: GroundField>, S: Subgroup<Ambient = Complete<C>>>(
    solve: Solver<C::Field>,
    count: usize,
) -> Counts {
    let cost = |d: Element<S>, k: Fp<S::Order>| Counts::of(|| d * k).1;
    let usual = cost(Element::generator(), Fp::from(3).invert_or_zero());
    for d in special_elements::<_, C, S>(solve).take(count).chain([Element::identity()]) {
        for k in [Fp::ZERO, Fp::ONE, -Fp::from(2)] {
            assert_eq!(cost(d, k), usual);
        }
    }
    usual
}

#[test]
fn kummer_ladder() {
    check_special_elements::<_, gs127::G1Group>(for_h_zero, 48);
    let cost = check_regular::<_, gs127::G1Group<Counted<gs127::Fq>>>(for_h_zero, 16);
    assert!(cost.multiplications + cost.squarings < 250 * 19 + 700, "{cost}");
}

#[test]
fn splitting_by_a_fifth_root_of_unity() {
    check_special_elements::<_, bk128::G1Group>(for_h_zero, 4);
}

#[test]
fn splitting_by_an_eighth_root_of_unity() {
    check_special_elements::<_, fkt128::G1Group>(for_h_zero, 6);
    let cost = check_regular::<_, fkt128::G1Group<Counted<fkt128::Fq>>>(for_h_zero, 4);
    assert!(cost.multiplications + cost.squarings < 17_000, "{cost}");
}

#[test]
fn characteristic_2() {
    check_special_elements::<_, g2_b127::G1Group>(for_h_x, 6);
    check_regular::<_, g2_b127::G1Group<Counted<g2_b127::Fq>>>(for_h_x, 4);
}

macro_rules! toy_surfaces {
    ($($name:ident: $p:literal, $r:literal, $f:tt, $generator:tt, $kummer:tt;)+) => {$(
        /// Every element by every scalar. A coordinate is zero once in eight elements here.
        #[test]
        fn $name() {
            prime_field! { type Fq = Fp<FqModulus>; modulus: $p, }
            prime_field! { type Scalar = Fp<ScalarModulus>; modulus: $r, }
            curve! { struct Toy<F = Fq>; field: F, h: [], f: $f, }
            subgroup! {
                type G1 = G1Over<Fq>;
                affine: G1Affine,
                marker: G1Group,
                divisor: Complete<Toy<F>>,
                scalar: ScalarModulus,
                generator: $generator,
                kummer: $kummer,
            }
            check_every_product::<G1>($r.parse().unwrap());
        }
    )+};
}

fn check_every_product<G: Group>(r: usize) {
    let multiples: Vec<_> =
        core::iter::successors(Some(G::identity()), |d| Some(*d + G::generator()))
            .take(r + 1)
            .collect();
    assert!(multiples[r] == multiples[0] && multiples[1] != multiples[0]);
    for (i, k) in (0..r).flat_map(|i| (0..r).map(move |k| (i, k))) {
        let product = multiples[i] * G::Scalar::from(k as u64);
        assert_eq!(product.to_affine(), multiples[i * k % r].to_affine(), "{i}·{k}");
    }
}

toy_surfaces! {
    // Some P and 2P both have a zero coordinate; there are elements of weight 1, and with v₁ = 0.
    toy_kummer_surface: "31", "59", [["0"], ["16"], ["8"], ["14"], ["23"], ["1"]],
        [["4"], ["27"], ["19"], ["25"]],
        { theta: [3, -4, 9, -1], roots: [["1"], ["30"], ["5"], ["3"]] };
    // Some P, 2P and 4P all have one.
    toy_kummer_surface_without_a_base: "29", "41", [["0"], ["28"], ["5"], ["18"], ["6"], ["1"]],
        [["25"], ["19"], ["7"], ["12"]],
        { theta: [-3, 14, -7, -8], roots: [["1"], ["27"], ["2"], ["22"]] };
}

mod gs127 {
    use super::*;

    prime_field! { pub type Fq = Fp<FqModulus>; modulus: "0x7fffffffffffffffffffffffffffffff", }
    prime_field! {
        pub type Scalar = Fp<ScalarModulus>;
        modulus: "0x3fffffffffffffffccb2967df38ad6b2d3d8036065eab00b88cf4b47bf3fa43",
    }
    curve! {
        pub struct G1Curve<F = Fq>;
        field: F,
        h: [],
        f: [
            ["0x3af79604317a895bb28139b4ddd66d56"],
            ["0x4761178ec206f6db2e90b2bf4913be47"],
            ["0x432b709d2d5801982f927bb531f0f535"],
            ["0xd26a12f16ae9d00045bb92c5382a8e"],
            [],
            ["1"],
        ],
    }
    subgroup! {
        pub type G1 = G1Over<Fq>;
        affine: G1Affine,
        marker: G1Group,
        divisor: Complete<G1Curve<F>>,
        scalar: ScalarModulus,
        generator: [
            ["0x27a50626e892f38848c98fd2f7751271"],
            ["0x26f3afe0d00ee7b0ce40b545db734cdb"],
            ["0x6217d382a9e3e2eec89761748d8e4795"],
            ["0x7a67f0599c251f0e4f6d70231614a6a7"],
        ],
        kummer: {
            theta: [11, -22, -19, -3],
            roots: [
                ["0x20528d982585ffa23ebc52ecadad937e"],
                ["0x35a7e2ed7adb54f79411a8420302e8cf"],
                ["0x1435c293d89b12b0446158afc6c73ac4"],
                ["0x757d3f4e617d9913aa145934dadab570"],
            ],
        },
    }
}

mod bk128 {
    use super::*;

    prime_field! { pub type Fq = Fp<FqModulus>; modulus: "0xffffffffffffffffffffffffffff9e99", }
    prime_field! {
        pub type Scalar = Fp<ScalarModulus>;
        modulus: "0xfffffffffffffffc701197bd66e6b1be2b6c2bc2ac59dc54227e9417e2e9933d",
    }
    curve! {
        pub struct G1Curve<F = Fq>;
        field: F,
        h: [],
        f: [
            ["0x88b"],
            [],
            [],
            [],
            [],
            ["1"],
        ],
    }
    subgroup! {
        pub type G1 = G1Over<Fq>;
        affine: G1Affine,
        marker: G1Group,
        divisor: Complete<G1Curve<F>>,
        scalar: ScalarModulus,
        generator: [
            ["0xe0cc4445eff9556b42bd96cf1d763230"],
            ["0x2faee1470f63b9844332803b1b0b5590"],
            ["0x7f356d0f923842267c168000dc2465bc"],
            ["0x712e6fcfd1aea8e58b80dad65b7aea75"],
        ],
        endomorphism: {
            frobenius: 0,
            x: ["0xcd127374dd79c29ac68f2234746e4a1e"],
            y: ["1"],
        },
        lattice: {
            eigenvalue: "0x3709720c81e79a82b4382a52fb3db0c6ae9da9640b64c226dedf219d5cda2df7",
            basis: [
                ["-0xce0aeb2b2fa40858", "0x31e3781cf038dc13", "0x5819a1a85b6ae553", "-0x323a5e2f711b5751"],
                ["-0x323a5e2f711b5751", "0x9bd08cfbbe88b107", "-0x641dd64c61543364", "-0x8a53ffd7cc863ca4"],
                ["0x2636298b6b320940", "-0x641dd64c61543364", "-0x31e3781cf038dc13", "-0xffee63481fdce46b"],
                ["-0x5819a1a85b6ae553", "-0xf3ea2ea419f3965a", "-0xc206b68729baba47", "0x641dd64c61543364"],
            ],
            dual: [
                "0xfffffffffffffffb702334754709cd54f164f6eec57f06ef1544cf343d644a9e",
                "0xfffffffffffffffc3dd7398df5cb5a6d75e6163863547ab99fe5f558e0bd8f1c",
                "0x2636298b6b32093fb586158a4905662cfc40279ecf882c09",
                "0xfffffffffffffffc0bf3c17105927e5ad66b80cde9459ed00d4dde9230934f31",
            ],
            bits: 66,
            shortest_bits: 61,
        },
    }
}

mod fkt128 {
    use super::*;

    prime_field! { pub type Fq = Fp<FqModulus>; modulus: "0xffffffffffffffffffffffffffff9e99", }
    prime_field! {
        pub type Scalar = Fp<ScalarModulus>;
        modulus: "0x7fffffffffffffff2a2bcfe95aa13f55b29ac7e55db9c033c42866f6799ddee1",
    }
    curve! {
        pub struct G1Curve<F = Fq>;
        field: F,
        h: [],
        f: [
            [],
            ["0x88b"],
            [],
            [],
            [],
            ["1"],
        ],
    }
    subgroup! {
        pub type G1 = G1Over<Fq>;
        affine: G1Affine,
        marker: G1Group,
        divisor: Complete<G1Curve<F>>,
        scalar: ScalarModulus,
        generator: [
            ["0x355e9dd99c03748f870310971981df6d"],
            ["0xde61304e5033313718480f6e70b9b8a6"],
            ["0xa9ae4c9854e5a87d9efa3e17d99f1b51"],
            ["0x6c1e2bd052ae518f47469c42feb15b54"],
        ],
        endomorphism: {
            frobenius: 0,
            x: ["0x658e732ff7e6336a55937c5c703a690e"],
            y: ["0xa800dcd51725190c715a9e08691d95c6"],
        },
        lattice: {
            eigenvalue: "0x132daca6ef5213899d498360da0d80b464691142f4fce0c7e8cfa9d53f35e39c",
            basis: [
                ["0x6aea180b52af2fa1", "0xce940def593f5257", "-0x6aea180b52af2fa2", "0x0"],
                ["-0x674a06f7ac9fa92c", "0x674a06f7ac9fa92c", "-0xd2341f02ff4ed8cd", "0x3a01113a60f8676"],
                ["0x3a01113a60f8676", "0xd2341f02ff4ed8cd", "0x674a06f7ac9fa92b", "0x674a06f7ac9fa92b"],
                ["0xd2341f02ff4ed8cd", "-0x3a01113a60f8676", "-0x674a06f7ac9fa92c", "0x674a06f7ac9fa92c"],
            ],
            dual: [
                "0x674a06f7ac9fa92ba6b29c0d51232146d2811660d20704ba",
                "0x7ffffffffffffffec2e1c8f1ae01962a329ac7e55db9e780c6df13fd1994140d",
                "0x7ffffffffffffffef856d4f757592dfb08e0fc6639d972e5e1cedcd90531015d",
                "0x35750c05a95797d029b9cb7f23e04bed98ae584cc18a178b",
            ],
            bits: 66,
            shortest_bits: 61,
        },
    }
}

mod g2_b127 {
    use super::*;

    binary_field! { pub type Fq = F2m<FqModulus>; modulus: [127, 1, 0], }
    prime_field! {
        pub type Scalar = Fp<ScalarModulus>;
        modulus: "0x1fffffffffffffffe8a7aa2e9e158109970f0157a45abedc514f545d3c2b0213",
    }
    curve! {
        pub struct G1Curve<F = Fq>;
        field: F,
        h: [[], ["1"]],
        f: [
            ["0x445f352783662a9254d3756dd82d3d67"],
            [],
            ["1"],
            ["0x6a60de8e7b8804c63bfb3bd93bb73dc5"],
            [],
            ["1"],
        ],
    }
    subgroup! {
        pub type G1 = G1Over<Fq>;
        affine: G1Affine,
        marker: G1Group,
        divisor: Complete<G1Curve<F>>,
        scalar: ScalarModulus,
        generator: [
            ["0x7165f16924121c53616ec3238e446e44"],
            ["0x6bf47c3fa7ccca38c2cac3b6f00aeaf0"],
            ["0x3038ab606b15b5d04fc850f577c6be12"],
            ["0x2b8741ff4e381f66c40b25b0b79b0f6e"],
        ],
    }
}
