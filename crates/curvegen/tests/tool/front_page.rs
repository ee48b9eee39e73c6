use std::fs;

use crate::run_in;

/// Each command prints the lines under it, and nothing else unless they end in `...`.
#[test]
fn the_example_runs_as_shown() {
    let docs = include_str!("../../src/main.rs").replace("//! ", "");
    let transcript = docs.split("```").find_map(|block| block.strip_prefix("console")).unwrap();
    let directory = tempfile::tempdir().unwrap();
    for step in transcript.split("$ abelia-curvegen ").skip(1) {
        let (arguments, shown) = step.split_once('\n').unwrap();
        let printed = run_in(directory.path(), arguments, "").unwrap();
        match shown.strip_suffix("...\n") {
            Some(start) => assert!(printed.starts_with(start), "{printed}"),
            None => assert_eq!(printed, shown),
        }
    }
    let module = fs::read_to_string(directory.path().join("bn.rs")).unwrap();
    assert!(module.contains("pub type Engine"));
}
