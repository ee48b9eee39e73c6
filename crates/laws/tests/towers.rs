//! Towers in odd characteristic, over each shape of prime and with each shape of modulus.

use abelia_ff_core::{Counted, Counts, ExtensionField, Field, GroundField};
use abelia_laws::field::{check_extension, check_field};
use abelia_params::declare::*;
use abelia_tower::{Ext, Extension, ToomCook};

fn obeys_the_laws<F: ExtensionField>() {
    check_field::<F>();
    check_extension::<F>();
}

/// A module with one extension of F_p, and a test of it.
macro_rules! extension_of {
    ($name:ident, $p:literal, $degree:tt, $power:tt, $images:tt) => {
        mod $name {
            use super::*;

            prime_field! { pub type Fq = Fp<FqModulus>; modulus: $p, }
            extension! {
                pub type Top = TopOver<Fq>;
                marker: TopModulus, base: F, degree: $degree, power: $power, frobenius: [$images],
            }

            #[test]
            fn laws() {
                obeys_the_laws::<Top>();
            }
        }
    };
}

extension_of!(mersenne, "0x7fffffffffffffffffffffffffffffff", 2, [["-1"], []], [["0", "-1"]]);
extension_of!(short_mersenne, "0x1fffffffffffffff", 2, [["3"], []], [["0", "-1"]]);
// 2^255 − 19, with a spare bit, and 2^128 − 173, without.
extension_of!(
    crandall,
    "0x7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffed",
    2,
    [["2"], []],
    [["0", "-1"]]
);
extension_of!(full_crandall, "0xffffffffffffffffffffffffffffff53", 2, [["-1"], []], [["0", "-1"]]);
extension_of!(large_non_residue, "1000003", 2, [["-250000"], []], [["0", "-1"]]);
extension_of!(quadratic_trinomial, "11", 2, [["-1"], ["-1"]], [["-1", "-1"]]);
extension_of!(cubic_trinomial, "3", 3, [["1"], ["1"], []], [["1", "1"], ["1", "2", "1"]]);
extension_of!(cubic, "13", 3, [["2"], [], []], [["0", "3"], ["0", "0", "9"]]);
extension_of!(
    quintic,
    "11",
    5,
    [["2"], [], [], [], []],
    [["0", "4"], ["0", "0", "5"], ["0", "0", "0", "9"], ["0", "0", "0", "0", "3"]]
);

extension! {
    type Sextic = SexticOver<cubic::Fq>;
    marker: SexticModulus,
    base: cubic::TopOver<F>,
    degree: 2,
    power: [["0", "1"], []],
    frobenius: [[["0", "0", "0", "4"]]],
}

#[test]
fn toom_cook_takes_five_products_in_every_characteristic() {
    /// Both products are bilinear, so a basis decides. The walk brings in large coordinates.
    fn products<C: Extension<3>>(one: Ext<C, 3>) -> u64 {
        let toom = ToomCook::new().unwrap();
        let mut elements: Vec<Ext<C, 3>> =
            Vec::from_iter((0..3).map(|i| Ext::from_ground_fn(|j| u64::from(i == j).into())));
        elements.push(Ext::from_ground_fn(|i| GroundField::from_be_bytes_reduced(&[5 + i as u8])));
        (3..12).for_each(|i| elements.push(elements[i].square() * elements[i] + elements[1]));
        for a in &elements {
            elements.iter().for_each(|b| assert_eq!(toom.mul(a, b), *a * b));
        }
        Counts::of(|| toom.mul(&one, &one)).1.multiplications
    }
    binary_field! { type F32 = F2m<F32Modulus>; modulus: [5, 2, 0], }
    ternary_field! { type F9 = F3m<F9Modulus>; modulus: [(2, 1), (0, 1)], }
    extension! {
        type Binary = BinaryOver<F32>;
        marker: BinaryModulus, base: F, degree: 3, power: [["1"], ["1"], []],
        frobenius: [[["0", "1", "1"], ["0", "1"]]],
    }
    extension! {
        type Ternary = TernaryOver<F9>;
        marker: TernaryModulus, base: F, degree: 3, power: [["1"], ["1"], []],
        frobenius: [[["2", "1"], ["1", "1", "1"]]],
    }
    // The rest are the products by constants.
    assert_eq!(products(cubic::TopOver::<Counted<cubic::Fq>>::ONE), 5 + 1);
    assert_eq!(products(BinaryOver::<Counted<F32>>::ONE), 5 + 9);
    assert_eq!(products(TernaryOver::<Counted<F9>>::ONE), 5 + 9);
    assert!(ToomCook::<cubic_trinomial::Fq>::new().is_none());
}

#[test]
fn cyclotomic_squarings_are_right_on_the_whole_subgroup() {
    obeys_the_laws::<Sextic>();
    let f = Sextic::from_ground_fn(|i| (1 + (i * i) as u64).into());
    let unitary = f.conjugate() * f.invert().unwrap();
    let generator = unitary * unitary.frobenius(1);
    // The subgroup has prime order 13² − 13 + 1.
    let elements: Vec<_> = (0..157)
        .scan(Sextic::ONE, |power, _| {
            *power *= generator;
            Some(*power)
        })
        .collect();
    assert_eq!(elements.iter().position(|element| *element == Sextic::ONE), Some(156));
    let has_no_term_in_w = |element: &&Sextic| element.ground_coordinate(3) == Some(Field::ZERO);
    assert!(elements.iter().filter(has_no_term_in_w).count() > 1, "decompression has two cases");

    let squares: Vec<_> = elements.iter().map(|element| *element * element).collect();
    let squared_by = |square: fn(&mut Sextic)| {
        let mut results = elements.clone();
        results.iter_mut().for_each(square);
        results
    };
    assert_eq!(squared_by(Sextic::square_unitary_unchecked), squares);
    assert_eq!(squared_by(Sextic::square_cyclotomic_unchecked), squares);
    let mut compressed = squared_by(Sextic::square_compressed);
    Sextic::decompress(&mut compressed);
    assert_eq!(compressed, squares);
}
