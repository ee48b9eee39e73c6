//! The declarations of the fields.

use num_bigint::BigInt;

use super::syntax::{Value, code, constant, declaration, entry, list, number};
use crate::arithmetic::field::{Field, Step};
use crate::curve::Curve;

pub fn declarations(curve: &Curve) -> Vec<String> {
    let primes = [
        prime_field("Fq", "The base field.", &curve.p),
        prime_field("Scalar", "The integers modulo r, the order of the subgroup.", &curve.r),
    ];
    let levels = curve.levels.iter().enumerate();
    let extensions =
        levels.filter_map(|(i, field)| Some(extension(i, field, field.step.as_ref()?)));
    primes.into_iter().chain(extensions).collect()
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
