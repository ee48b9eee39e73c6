//! Builds and loads the package `native`.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::process::Command;

use anyhow::{Result, ensure};

use crate::timing::Work;

/// From a library's name and a row's to that library's side, if it has one.
pub type Jobs = fn(&str, &str) -> Option<Work>;

pub fn load() -> Result<Jobs> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/native");
    let mut build = Command::new(env!("CARGO"));
    build.args(["build", "--release", "--target-dir", "target"]).current_dir(folder);
    ensure!(
        build.env("RUSTFLAGS", "-C target-cpu=native").status()?.success(),
        "{folder} did not build"
    );
    let path = format!("{folder}/target/release/{DLL_PREFIX}abelia_native_peers{DLL_SUFFIX}");
    // SAFETY: the same compiler has just built `job` with this signature and the same allocator, and the
    // library is never unloaded.
    Ok(unsafe { *Box::leak(Box::new(libloading::Library::new(path)?)).get::<Jobs>(b"job")? })
}
