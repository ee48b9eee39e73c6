//! The text of a module: a sequence of calls of the library's declaration macros.

mod fields;
mod genus2;
mod groups;
pub mod jacobians;
mod pairing;
mod protocol;
mod supersingular;
mod syntax;

use std::rc::Rc;

use anyhow::{Result, ensure};

use crate::arithmetic::field::Field;
use crate::curve::Curve;
use crate::file::CurveFile;
use crate::group::Strategy;
use crate::group::endomorphism::Endomorphism;
use crate::pairing::engines::{Engine, engines};
use crate::pairing::setting::Setting;
use jacobians::{SHORT_WEIERSTRASS, System};
use syntax::{Value, call, code, entry, list, text};

/// Where a module will be compiled, which decides how it imports the macros.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
#[non_exhaustive]
pub enum Destination {
    /// Inside `abelia-params`.
    Catalog,
    /// In a crate that depends on `abelia`.
    UserCrate,
}

const KEYWORDS: &str = "abstract as async await become box break const continue crate do dyn else \
    enum extern false final fn for gen if impl in let loop macro match mod move mut override priv \
    pub ref return self static struct super trait true try type typeof unsafe unsized use virtual \
    where while yield";

pub fn module(curve: &Curve, destination: Destination) -> Result<String> {
    let automorphism = Endomorphism::automorphism(curve)?;
    let mut items = vec![header(&curve.file.name, destination), info(&curve.file)];
    items.extend(fields::declarations(&curve.levels, &curve.file)?);
    let strategy = Strategy::new(curve, &curve.g1, Vec::from_iter(automorphism.clone()));
    items.extend(groups::declarations("G1", &curve.g1, &curve.file, &strategy)?);

    let mut all_engines = Vec::new();
    if let Some(setting) = Setting::new(curve)? {
        let candidates = Endomorphism::of_twist(&setting, automorphism.as_ref());
        let strategy = Strategy::new(curve, setting.g2, candidates);
        items.extend(groups::declarations("G2", setting.g2, &curve.file, &strategy)?);
        all_engines = engines(&setting, automorphism.as_ref())?;
        items.extend(pairing::declarations(&setting, &all_engines)?);
    }
    items.push(description(&curve.levels, SHORT_WEIERSTRASS, &all_engines));
    items.extend(protocol::foreign_traits(&curve.file));
    Ok(items.join("\n"))
}

/// The text of `catalog.rs`.
pub fn index<'a>(modules: impl Iterator<Item = &'a String>) -> String {
    let note = "// Written by `abelia-curvegen`; add or remove a curve file instead.";
    format!("{note}\n\n{}", call("catalog", modules.map(code).collect()))
}

/// The module that is named after a curve file.
pub fn module_name(stem: &str) -> Result<String> {
    let name = stem.replace('-', "_");
    let allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '_';
    ensure!(
        name.starts_with(|c: char| c.is_ascii_lowercase()) && name.chars().all(allowed),
        "the file's name must be a lower-case letter followed by such letters, digits, `-` and `_`"
    );
    ensure!(KEYWORDS.split(' ').all(|word| word != name), "the file's name is a Rust keyword");
    Ok(name)
}

fn header(name: &str, destination: Destination) -> String {
    // A doc comment is Markdown and may hold tests, so only a plain name goes into one.
    let plain =
        !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c));
    let title = if plain {
        format!("The curve `{name}`.")
    } else {
        "The curve that [`INFO`] names.".into()
    };
    let root = match destination {
        Destination::Catalog => "crate",
        Destination::UserCrate => "abelia",
    };
    let note = "Written by `abelia-curvegen`; edit the curve file instead.";
    format!("//! {title}\n//!\n//! {note}\n\nuse {root}::declare::*;\n")
}

fn info(file: &CurveFile) -> String {
    let security = &file.security;
    let entries = vec![
        entry("name", text(&file.name)),
        entry("source", text(&file.source)),
        entry("security_bits", code(security.bits)),
        entry("status", code(format!("{:?}", security.status))),
        entry("why", text(&security.why)),
    ];
    call("info", entries)
}

/// Lists the engines, or for a curve that has none, its systems of coordinates.
fn description(levels: &[Rc<Field>], systems: &[System], engines: &[Engine]) -> String {
    let mut entries = Vec::new();
    if engines.is_empty() {
        entries.push(entry("groups", list([named("g1", "G1Group")])));
        entries.push(jacobians::coordinates(systems));
    } else {
        let engines = engines.iter().map(|e| named(e.name, &format!("{}Over", e.type_name)));
        entries.push(entry("groups", list([named("g1", "G1Group"), named("g2", "G2Group")])));
        entries.push(entry("engines", list(engines)));
    }
    describe(levels, entries)
}

fn named(name: &str, item: &str) -> Value {
    code(format!("{name:?} => {item}"))
}

/// Lists the fields, and then the `rest`.
fn describe(levels: &[Rc<Field>], rest: impl IntoIterator<Item = Value>) -> String {
    let key = if levels[0].base.is_binary() { "binary_fields" } else { "fields" };
    let fields = entry(key, list(levels.iter().map(|level| code(fields::name(level)))));
    call("describe", [fields].into_iter().chain(rest).collect())
}
