//! The declarations of the fields.

use std::rc::Rc;

use num_bigint::BigInt;

use super::syntax::{Value, code, constant, declaration, entry, list, number};
use crate::arithmetic::field::{Base, Field, Step};

pub fn declarations(levels: &[Rc<Field>], r: &BigInt) -> Vec<String> {
    let ground = match &levels[0].base {
        Base::Prime(p) => prime_field("Fq", "The base field.", p),
        Base::Binary(modulus) => binary_field(modulus),
    };
    let scalars = prime_field("Scalar", "The integers modulo r, the order of the subgroup.", r);
    let levels = levels.iter().enumerate();
    let extensions =
        levels.filter_map(|(i, field)| Some(extension(i, field, field.step.as_ref()?)));
    [ground, scalars].into_iter().chain(extensions).collect()
}

pub fn name(field: &Field) -> String {
    if field.degree == 1 { "Fq".into() } else { format!("Fq{}", field.degree) }
}

/// The field's type over a generic level 0.
pub fn generic(field: &Field) -> Value {
    if field.degree == 1 { code("F") } else { code(format!("{}Over<F>", name(field))) }
}

fn prime_field(name: &str, doc: &str, modulus: &BigInt) -> String {
    let item = format!("pub type {name} = Fp<{name}Modulus>");
    declaration("prime_field", doc, &item, vec![entry("modulus", number(modulus))])
}

fn binary_field(modulus: &BigInt) -> String {
    let exponents = (0..modulus.bits()).rev().filter(|&i| modulus.bit(i));
    let entries = vec![entry("modulus", list(exponents.map(code)))];
    declaration("binary_field", "The base field.", "pub type Fq = F2m<FqModulus>", entries)
}

fn extension(level: usize, field: &Field, step: &Step) -> String {
    let (this, below, degree) = (name(field), name(&step.below), step.power.len());
    let row = |times| {
        let image = field.frobenius(&field.generator(), times);
        list((1..degree).map(move |j| constant(field, &field.pow(&image, &j.into()))))
    };
    let entries = vec![
        entry("marker", code(format!("{this}Modulus"))),
        entry("base", generic(&step.below)),
        entry("degree", code(degree)),
        entry("power", list(step.power.iter().map(|c| constant(field, c)))),
        entry("frobenius", list((1..field.degree.min(3)).map(row))),
    ];
    let doc = format!("Level {level}: an extension of [`{below}`] of degree {degree}.");
    declaration("extension", &doc, &format!("pub type {this} = {this}Over<Fq>"), entries)
}
