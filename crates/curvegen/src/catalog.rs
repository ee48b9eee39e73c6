//! The sources of `abelia-params`: a module for each curve file, and their index.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::disk::{self, with_file};
use crate::emit::{self, Destination, Module};

const KEYWORDS: &str = "abstract as async await become box break const continue crate do dyn else \
    enum extern false final fn for gen if impl in let loop macro match mod move mut override priv \
    pub ref return self static struct super trait true try type typeof unsafe unsized use virtual \
    where while yield";

/// Writes nothing unless every file in `curves_dir` gives a module.
pub fn write(curves_dir: &Path, root: &Path) -> Result<()> {
    ensure!(root.is_dir(), "{} is not a directory", root.display());
    let modules = modules(curves_dir)?;
    fs::create_dir_all(root.join("catalog")).with_context(|| root.display().to_string())?;
    for (name, module) in &modules {
        let path = root.join(format!("catalog/{name}.rs"));
        disk::write(&path, &module.text(Destination::Catalog), true)?;
    }
    disk::write(&root.join("catalog.rs"), &emit::index(modules.keys()), true)
}

fn modules(curves_dir: &Path) -> Result<BTreeMap<String, Module>> {
    let mut paths = fs::read_dir(curves_dir)
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>, _>>())
        .with_context(|| curves_dir.display().to_string())?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "json"));
    paths.sort();
    ensure!(!paths.is_empty(), "{} holds no curve file", curves_dir.display());

    let mut modules = BTreeMap::new();
    for path in paths {
        with_file(&path, |json| {
            let name = module_name(&path.file_stem().unwrap_or_default().to_string_lossy())?;
            ensure!(!modules.contains_key(&name), "another file also gives the module `{name}`");
            modules.insert(name, Module::parse(json)?);
            Ok(())
        })?;
    }
    Ok(modules)
}

/// The module that is named after a curve file.
fn module_name(stem: &str) -> Result<String> {
    let name = stem.replace('-', "_");
    let allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '_';
    ensure!(
        name.starts_with(|c: char| c.is_ascii_lowercase()) && name.chars().all(allowed),
        "the file's name must be a lower-case letter followed by such letters, digits, `-` and `_`"
    );
    ensure!(KEYWORDS.split(' ').all(|word| word != name), "the file's name is a Rust keyword");
    Ok(name)
}
