//! Compares each library's public items, under all features, with its listing in `api/`. With
//! `UPDATE_EXPECT=1` it rewrites the listings.
#![cfg(test)]

use std::collections::HashMap;
use std::path::Path;
use std::process::Command;

use regex_lite::Regex;

/// By their folders in `crates/`.
const LIBRARIES: [&str; 9] =
    ["ff-core", "ff-prime", "ff-binary", "tower", "jacobian", "tzv", "pairing", "params", "laws"];

#[test]
fn the_listings_are_current() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let target = root.join("target/api");
    let packages = LIBRARIES.map(|folder| format!("abelia-{folder}"));
    let packages = || packages.iter().map(String::as_str).chain(["abelia"]);

    let status = Command::new(env!("CARGO"))
        .args(["doc", "--no-deps", "--lib", "--all-features", "--target-dir"])
        .arg(&target)
        .args(packages().flat_map(|package| ["--package", package]))
        .env("RUSTC_BOOTSTRAP", "1")
        .env("RUSTDOCFLAGS", "-Z unstable-options --output-format json")
        .current_dir(&root)
        .status();
    assert!(status.unwrap().success());

    for package in packages() {
        let name = package.replace('-', "_");
        let json = target.join(format!("doc/{name}.json"));
        expect_test::expect_file![root.join(format!("api/{package}.txt"))]
            .assert_eq(&listing(&json, &name));
    }
}

/// One line per item, without what a trait already says of its implementations.
fn listing(json: &Path, name: &str) -> String {
    let api = public_api::Builder::from_rustdoc_json(json)
        .omit_blanket_impls(true)
        .omit_auto_trait_impls(true)
        // The catalog's derives are those of the macros, a thousand times over.
        .omit_auto_derived_impls(name == "abelia_params")
        .build()
        .unwrap();
    let texts: HashMap<_, _> = api.items().map(|item| (item.id(), item.to_string())).collect();
    // Another crate's items come with the private modules that define them.
    let foreign_path = Regex::new(r"\b(core|alloc|abelia_\w+)(::[a-z_0-9]+)*::([A-Z])").unwrap();
    let hidden_trait = Regex::new(r"::(Algorithm|Paired|TargetGroup) for ").unwrap();

    let mut listing = String::new();
    for item in api.items() {
        let line = item.to_string();
        let parent = item.parent_id().and_then(|id| texts.get(&id)).map_or("", String::as_str);
        let is_in_trait_impl = parent.starts_with("impl") && parent.contains(" for ");
        let is_choice = line.starts_with("pub type") && !parent.contains("core::ops::");
        let is_hidden = [parent, &line].iter().any(|text| hidden_trait.is_match(text));
        if !is_hidden && (!is_in_trait_impl || is_choice) {
            listing += &foreign_path.replace_all(&line.replace(&format!("{name}::"), ""), "$3");
            listing.push('\n');
        }
    }
    listing
}
