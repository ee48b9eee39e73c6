//! Finds, completes and checks curve files, and turns them into Rust modules for abelia.
//!
//! A file is read (`file`), checked and given run-time arithmetic (`curve`, `jacobian`). From its numbers come
//! the endomorphisms and subgroup tests (`group`) and the pairing algorithms (`pairing`), each
//! verified before it is written out (`emit`). The same file always gives the same text.
//!
//! A search (`find`) gives what a paper would print, `complete` derives the other keys from that,
//! and `check` tests the result.

mod arithmetic;
mod check;
mod complete;
mod curve;
mod emit;
mod file;
mod find;
mod group;
mod jacobian;
mod number;
mod pairing;
mod progress;
#[cfg(test)]
mod testing;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

pub use emit::Destination;
pub use find::Search;
pub use number::MAX_FILE_BYTES;

/// What follows a module in a user's crate, so that `cargo test` holds it to the laws.
pub const LAW_SUITES: &str = "\n#[cfg(test)]\nabelia_laws::curve_laws!(laws, super);\n";

/// The file of a curve of this kind. The same seed gives the same curve.
///
/// # Errors
///
/// If what is asked is impossible or not supported, or if the search ends without a curve.
pub fn find(search: &Search, name: Option<&str>, seed: u64) -> Result<String> {
    find::find(search, name, seed)
}

/// The whole curve file for one with keys left out. The seed chooses the generators.
///
/// # Errors
///
/// As for [`check()`], and if the keys do not determine a curve and its order.
pub fn complete(json: &str, seed: u64) -> Result<String> {
    let draft = complete::draft::Draft::parse(json)?;
    complete::complete(draft, &mut arithmetic::random::Random::new(seed))
}

/// A report on the claims of a curve file, with estimates of its security.
///
/// # Errors
///
/// As for [`module`], and if a claim is false that a module does not rest on.
pub fn check(json: &str) -> Result<String> {
    check::check(json)
}

/// The Rust module for the curve file whose text is `json`.
///
/// # Errors
///
/// If the file is malformed, false, or of a shape that is not supported. The error names the key,
/// and its alternate form (`{:#}`) adds the cause.
pub fn module(json: &str, destination: Destination) -> Result<String> {
    let file = file::CurveFile::parse(&number::strict_json(json)?)?;
    if file.is_short_weierstrass() {
        emit::module(&curve::Curve::new(file)?, destination)
    } else {
        emit::jacobians::module(&jacobian::JacobianCurve::new(file)?, destination)
    }
}

/// The catalog for the `.json` files in `curves_dir`: the text of each source file, by its path
/// under the source directory of `abelia-params`.
///
/// # Errors
///
/// As for [`module`], and if a file cannot be read or its name cannot be a module's.
pub fn catalog(curves_dir: &Path) -> Result<BTreeMap<PathBuf, String>> {
    let mut paths = fs::read_dir(curves_dir)
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>, _>>())
        .with_context(|| curves_dir.display().to_string())?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "json"));
    paths.sort();
    ensure!(!paths.is_empty(), "{} holds no curve file", curves_dir.display());

    let mut modules = BTreeMap::new();
    for path in paths {
        let mut add = || {
            let name = emit::module_name(&path.file_stem().unwrap_or_default().to_string_lossy())?;
            ensure!(!modules.contains_key(&name), "another file also gives the module `{name}`");
            modules.insert(name, module(&fs::read_to_string(&path)?, Destination::Catalog)?);
            Ok(())
        };
        add().with_context(|| path.display().to_string())?;
    }
    let index = ("catalog.rs".into(), emit::index(modules.keys()));
    let files = modules.into_iter().map(|(name, text)| (format!("catalog/{name}.rs").into(), text));
    Ok(files.chain([index]).collect())
}
