//! The declarations of the fields.

use std::rc::Rc;

use anyhow::{Result, ensure};
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Signed};

use super::syntax::{Value, code, constant, declaration, entry, list, number, record};
use crate::arithmetic::binary::exponents;
use crate::arithmetic::field::{Base, Field, Step};
use crate::arithmetic::primes::is_probable_prime;
use crate::file::CurveFile;

pub fn declarations(levels: &[Rc<Field>], file: &CurveFile) -> Result<Vec<String>> {
    let ground = match &levels[0].base {
        Base::Prime(p) => prime_field("Fq", "The base field.", p, None),
        Base::Binary(modulus) => binary_field(modulus),
    };
    let doc = "The integers modulo r, the order of the subgroup.";
    let scalars = prime_field("Scalar", doc, &file.r.0, scalar_generator(file)?);
    let levels = levels.iter().enumerate();
    let extensions =
        levels.filter_map(|(i, field)| Some(extension(i, field, field.step.as_ref()?)));
    Ok([ground, scalars].into_iter().chain(extensions).collect())
}

pub fn name(field: &Field) -> String {
    if field.degree == 1 { "Fq".into() } else { format!("Fq{}", field.degree) }
}

/// The field's type over a generic level 0.
pub fn generic(field: &Field) -> Value {
    if field.degree == 1 { code("F") } else { code(format!("{}Over<F>", name(field))) }
}

fn prime_field(name: &str, doc: &str, p: &BigInt, generator: Option<&BigInt>) -> String {
    let item = format!("pub type {name} = Fp<{name}Modulus>");
    let mut entries = vec![entry("modulus", number(p))];
    if let Some(g) = generator {
        let power_of_two = BigInt::one() << (p - 1u8).trailing_zeros().unwrap_or(0);
        let root = g.modpow(&(p / &power_of_two), p);
        let derived = [
            ("half", p / 2 + 1),
            ("root_of_unity", root.clone()),
            ("inverse_root", root.modpow(&(&power_of_two - 1), p)),
            ("delta", g.modpow(&power_of_two, p)),
        ];
        let derived = record(derived.map(|(key, value)| entry(key, number(&value))));
        entries.extend([entry("generator", code(g)), entry("derived", derived)]);
    }
    declaration("prime_field", doc, &item, entries)
}

/// The file's generator of the scalars, once its factors of r − 1 have proved it.
fn scalar_generator(file: &CurveFile) -> Result<Option<&BigInt>> {
    let Some(given) = &file.scalars else { return Ok(None) };
    let (r, g) = (&file.r.0, &given.generator.0);
    ensure!(
        g.is_positive() && g < r && g.bits() <= 64,
        "scalars.generator: it must be from 2 to r − 1, and below 2^64"
    );
    let mut rest: BigInt = r - 1;
    for factor in given.factors.iter().map(|factor| &factor.0) {
        ensure!(
            factor.is_positive() && rest.is_multiple_of(factor) && is_probable_prime(factor),
            "scalars.factors: {factor} is not a further prime factor of r − 1"
        );
        while rest.is_multiple_of(factor) {
            rest /= factor;
        }
        ensure!(
            !g.modpow(&((r - 1) / factor), r).is_one(),
            "scalars.generator: its order divides (r − 1)/{factor}"
        );
    }
    ensure!(rest.is_one(), "scalars.factors: {rest} is left of r − 1");
    Ok(Some(g))
}

fn binary_field(modulus: &BigInt) -> String {
    let entries = vec![entry("modulus", list(exponents(modulus).iter().map(code)))];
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
