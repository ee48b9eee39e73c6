//! A fresh curve of each kind, held to the laws in a crate outside the workspace.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::json;

use crate::extension::twists;
use crate::{completed, curve, found, repository, run};

/// As small as the laws allow: they draw random scalars, and expect no coincidence.
const SEARCHES: [&str; 24] = [
    "cocks-pinch -k 4 -D 71 --r-bits 24 --bits 62 --low-weight --p-class 5mod8 --a-minus-3",
    "brezing-weng --bits 58",
    "scott --bits 60",
    "tanaka-nakamura --bits 59",
    "freeman --bits 40",
    "mnt --bits 40",
    "bn --bits 62",
    "bls12 --bits 64",
    "supersingular --bits 62",
    "kawazoe-takahashi --r-bits 33",
    "kawazoe-takahashi --r-bits 33 -k 8 --method cyclotomic",
    "kawazoe-takahashi --r-bits 33 -k 12 --type 2",
    "freeman-stevenhagen-streng --r-bits 25",
    "supersingular-genus2 --bits 62",
    "supersingular-genus2 --bits 62 --equation x5+ax",
    "trace-zero --bits 30",
    "trace-zero --binary 17 --degree 5",
    "trace-zero --p 3463 --f 3,1,0,0,0,1 --charpoly 3463^2,-63*3463,6689,-63,1",
    "supersingular-binary --binary 47",
    "supersingular-binary --binary 23 --degree 3",
    "supersingular-ternary --ternary 23",
    // With these and the catalog, a curve and a variety each have both signs of b.
    "supersingular-ternary --ternary 13",
    "supersingular-ternary --ternary 7 --degree 5",
    "trace-zero --binary 29 --friendly",
];

/// The a and d of twisted Edwards curves. The catalog has no a that is 1, or large.
const EDWARDS: [(i64, i64); 2] = [(1, 6), (100_003, 78)];

/// Curves of genus 2 under `own_crate/`, each with a Tate pairing for `pinned.rs` to compare with.
const WITH_REFERENCE: [&str; 3] = ["kt12", "kt16", "kt24"];
/// The embedding degrees at which `pinned.rs` counts Scott's engines.
const SCOTT: [usize; 2] = [16, 32];

/// Writes `pinned.rs` and all that it reads, and returns the names of its tests.
fn write_pinned(source: &Path) -> Vec<String> {
    let given = repository("crates/curvegen/tests/tool/own_crate");
    let copy = |name: &str| fs::copy(given.join(name), source.join(name)).unwrap();
    copy("pinned.rs");
    let genus2 = WITH_REFERENCE.map(|name| {
        copy(&format!("{name}.tate"));
        (name.to_owned(), fs::read_to_string(given.join(format!("{name}.json"))).unwrap())
    });
    let scott = SCOTT.map(|k| {
        let mut file = found(&format!("cocks-pinch -k {k} -D 7 --r-bits 24 --bits 62"));
        file["pairing"]["extra_algorithms"] = json!(["scott"]);
        (format!("scott{k}"), file.to_string())
    });
    let write = |(name, file): (String, String)| {
        fs::write(source.join(format!("{name}.rs")), run("emit - --no-laws", &file).unwrap())
            .unwrap();
        name
    };
    genus2.into_iter().chain(scott).map(write).collect()
}

#[test]
#[ignore = "it builds a second copy of the library and many curves, so `.ci/catalog` runs it"]
fn a_fresh_curve_of_each_kind_obeys_the_laws() {
    let directory = tempfile::tempdir().unwrap();
    let (at, root) = (directory.path(), repository("").canonicalize().unwrap());
    let laws = root.join("crates/laws");
    let manifest = format!(
        "[package]\nname = \"own-curves\"\nedition = \"2024\"\n[workspace]\n\
         [dependencies]\nabelia = {{ path = {root:?} }}\n\
         [dev-dependencies]\nabelia-laws = {{ path = {laws:?} }}\n\
         [profile.dev]\ndebug = false\nincremental = false\n"
    );
    fs::write(at.join("Cargo.toml"), manifest).unwrap();
    // The workspace's versions are the ones that are sure to be at hand offline.
    fs::copy(root.join("Cargo.lock"), at.join("Cargo.lock")).unwrap();
    fs::create_dir(at.join("src")).unwrap();
    let mut library = String::new();
    let edwards =
        EDWARDS.map(|(a, d)| completed(&json!({"name": "c", "p": "2^58 - 27", "a": a, "d": d})));
    let files = SEARCHES
        .into_iter()
        .map(found)
        .chain(edwards)
        .chain(twists().each_ref().map(completed))
        .chain([curve("grumpkin")]);
    let files = Vec::from_iter(files);
    for (i, file) in files.iter().enumerate() {
        let module = run("emit -", &file.to_string()).unwrap();
        fs::write(at.join(format!("src/curve{i}.rs")), module).unwrap();
        library += &format!("pub mod curve{i};\n");
    }
    let pinned = write_pinned(&at.join("src"));
    library.extend(pinned.iter().map(|name| format!("pub mod {name};\n")));
    library += "#[cfg(test)]\nmod pinned;\n";
    fs::write(at.join("src/lib.rs"), library).unwrap();

    let output = Command::new(env!("CARGO"))
        .args(["test", "--offline", "--lib", "--target-dir"])
        .arg(format!("{}/own-curves", env!("CARGO_TARGET_TMPDIR")))
        .current_dir(at)
        .output()
        .unwrap();
    let [report, errors] = [&output.stdout, &output.stderr].map(|s| String::from_utf8_lossy(s));
    assert!(output.status.success(), "{report}\n{errors}");
    for name in pinned {
        assert!(report.contains(&format!("pinned::{name} ... ok")), "{report}");
    }
    for i in 0..files.len() {
        for suite in ["fields", "groups", "engines"] {
            assert!(report.contains(&format!("curve{i}::laws::{suite} ... ok")), "{report}");
        }
    }
}
