//! The commands `complete`, `check` and `find`, run as a user runs them.

mod check;
mod complete;
mod find;
mod own_crate;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use num_bigint::BigInt;
use serde_json::Value;

fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

fn curve(name: &str) -> Value {
    let path = repository(&format!("curves/{name}.json"));
    std::fs::read_to_string(path).unwrap().parse().unwrap()
}

fn integer(value: &Value) -> BigInt {
    BigInt::parse_bytes(value.as_str().unwrap().replace("0x", "").as_bytes(), 16).unwrap()
}

/// The output, or the error of a run that failed without a panic and without any output.
fn run(arguments: &str, input: &str) -> Result<String, String> {
    let mut child = Command::new(env!("CARGO_BIN_EXE_abelia-curvegen"))
        .args(arguments.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let [text, error] = [output.stdout, output.stderr].map(|s| String::from_utf8(s).unwrap());
    if output.status.success() {
        return Ok(text);
    }
    assert!(text.is_empty() && error.starts_with("error: "), "{arguments}: {error}");
    Err(error)
}

fn completed(draft: &Value) -> Value {
    run("complete -", &draft.to_string())
        .unwrap_or_else(|e| panic!("{draft}: {e}"))
        .parse()
        .unwrap()
}

fn found(arguments: &str) -> Value {
    let output = run(&format!("find {arguments} --seed 1"), "");
    output.unwrap_or_else(|error| panic!("{arguments}: {error}")).parse().unwrap()
}
