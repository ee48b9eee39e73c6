//! The laws of every field, on binary fields and the towers over them.

use abelia_ff_binary::binary_field;
use abelia_ff_core::{Counted, ExtensionField};
use abelia_laws::field::{check_extension, check_field};
use abelia_tower::extension;

binary_field! {
    type Fq = F2m<FqModulus>;
    modulus: [71, 6, 0],
}
extension! {
    type Fq2 = Fq2Over<Fq>;
    marker: Fq2Modulus,
    base: F,
    degree: 2,
    power: [["1"], ["1"]],
    frobenius: [[["1", "1"]]],
}
extension! {
    type Fq4 = Fq4Over<Fq>;
    marker: Fq4Modulus,
    base: Fq2Over<F>,
    degree: 2,
    power: [["0", "1"], ["1"]],
    frobenius: [[["1", "1", "1"]]],
}
extension! {
    type Fq3 = Fq3Over<Fq>;
    marker: Fq3Modulus,
    base: F,
    degree: 3,
    power: [["1"], ["1"], []],
    frobenius: [[["0", "1", "1"], ["0", "1"]]],
}
extension! {
    type Fq5 = Fq5Over<Fq>;
    marker: Fq5Modulus,
    base: F,
    degree: 5,
    power: [["1"], [], ["1"], [], []],
    frobenius: [[["0", "0", "1"], ["0", "0", "0", "0", "1"], ["0", "1", "0", "1"], ["1", "0", "1", "1"]]],
}

fn check_level<F: ExtensionField>() {
    check_field::<F>();
    check_extension::<F>();
}

#[test]
fn ground() {
    check_field::<Fq>();
    check_field::<Counted<Fq>>();
}

#[test]
fn quadratic() {
    check_level::<Fq2>();
}

#[test]
fn quartic() {
    check_level::<Fq4>();
}

#[test]
fn cubic() {
    check_level::<Fq3>();
}

#[test]
fn quintic() {
    check_level::<Fq5>();
}
