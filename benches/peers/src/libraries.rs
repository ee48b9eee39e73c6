//! Builds and loads the sides that need other flags or features than this program has.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::process::Command;

use anyhow::{Result, ensure};
use libloading::Library;

use crate::timing::Work;

pub const NATIVE: &str = "-C target-cpu=native";

/// From a library's name and a row's to that library's side, if it has one.
pub type NativeJobs = fn(&str, &str) -> Option<Work>;

/// The package `native`: the peers in Rust that are built for the CPU.
pub fn native() -> Result<NativeJobs> {
    let library = load("native", "abelia_native_peers", "", NATIVE)?;
    // SAFETY: that package's `job` has this signature.
    Ok(unsafe { *library.get(b"job")? })
}

/// The package `limbs`: abelia without the feature `simd`.
pub fn limbs() -> Result<fn(&str) -> Work> {
    let library = load("limbs", "abelia_limbs", "", "")?;
    // SAFETY: the same.
    Ok(unsafe { *library.get(b"job")? })
}

/// The library `name` of the package in `folder`, built with this feature, if any, and these flags.
pub fn load(folder: &str, name: &str, feature: &str, flags: &str) -> Result<&'static Library> {
    let folder = format!("{}/{folder}", env!("CARGO_MANIFEST_DIR"));
    let mut build = Command::new(env!("CARGO"));
    let target = format!("{folder}/target/{feature}");
    build
        .args(["build", "--release", "--features", feature, "--target-dir", &target])
        .current_dir(&folder);
    ensure!(build.env("RUSTFLAGS", flags).status()?.success(), "{folder} did not build");
    let path = format!("{target}/release/{DLL_PREFIX}{name}{DLL_SUFFIX}");
    // SAFETY: the same compiler has just built it with the same allocator, and it is never unloaded.
    Ok(Box::leak(Box::new(unsafe { Library::new(path) }?)))
}
