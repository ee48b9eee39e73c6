//! The modules that are checked in.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use crate::{curve, repository, run, run_command, run_in, tool};

#[test]
fn the_catalog_is_fresh() {
    let advice = "run `cargo run -p abelia-curvegen -- catalog curves crates/params/src`";
    let directory = tempfile::tempdir().unwrap();
    let (fresh, root) = (directory.path(), repository("crates/params/src"));
    run_command(tool().arg("catalog").arg(repository("curves")).arg(fresh), "").unwrap();

    let modules = |root: &Path| -> BTreeSet<_> {
        let entries = fs::read_dir(root.join("catalog")).unwrap();
        entries.map(|entry| Path::new("catalog").join(entry.unwrap().file_name())).collect()
    };
    let paths = modules(fresh);
    for path in paths.iter().chain([&"catalog.rs".into()]) {
        let want = fs::read_to_string(fresh.join(path)).unwrap();
        let found = fs::read_to_string(root.join(path)).unwrap_or_default();
        assert!(found.lines().eq(want.lines()), "{} is stale: {advice}", path.display());
    }
    for path in modules(&root) {
        assert!(paths.contains(&path), "{} has no curve file", path.display());
    }
}

#[test]
fn catalog_writes_everything_or_nothing() {
    let directory = tempfile::tempdir().unwrap();
    let (at, text) = (directory.path(), curve("secp160r1").to_string());
    fs::write(at.join("a-curve.json"), &text).unwrap();
    for name in ["type.json", "a_curve.json", "z }.json"] {
        fs::write(at.join(name), &text).unwrap();
        assert!(run_in(at, "catalog . .", "").is_err(), "{name}");
        fs::remove_file(at.join(name)).unwrap();
        assert_eq!(fs::read_dir(at).unwrap().count(), 1);
    }
    run_in(at, "catalog . .", "").unwrap();
    assert!(fs::read_to_string(at.join("catalog.rs")).unwrap().contains("a_curve,"));
    assert!(at.join("catalog/a_curve.rs").exists());
}

#[test]
fn the_toy_modules_are_fresh() {
    let varieties = ["p31x3", "b3x5", "g2_p7x3", "g2_b2x3"];
    let varieties = varieties.map(|toy| format!("crates/tzv/tests/varieties/toys/{toy}"));
    for toy in varieties.iter().chain([&"tests/catalog/genus2/toy".into()]) {
        let read = |kind| fs::read_to_string(repository(&format!("{toy}.{kind}"))).unwrap();
        assert_eq!(run("emit - --no-laws", &read("json")).unwrap(), read("rs"), "{toy}");
    }
}
