//! Holds the libraries to the API of each release, and keeps the listings in `api/` current.
//! `api/README.md` says how to read them.
#![cfg(test)]

mod listing;
mod planted;
mod release;
mod resolve;
mod rustdoc;

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use release::{Listings, Release};

/// The folders of `api/released`, the oldest first.
const RELEASES: [&str; 2] = ["d596a39", "0.1.1"];

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

static RELEASED: LazyLock<[Release; RELEASES.len()]> =
    LazyLock::new(|| RELEASES.map(|name| Release::read(&root().join("api/released").join(name))));

static CURRENT: LazyLock<Listings> = LazyLock::new(|| {
    listing::list(&rustdoc::document(&root(), &root().join("target/api")), &*RELEASED)
});

#[test]
fn nothing_released_is_broken() {
    for (name, release) in RELEASES.iter().zip(&*RELEASED) {
        let breaks = release.breaks(&CURRENT);
        assert!(breaks.is_empty(), "programs written for {name} may break:\n{}", breaks.join("\n"));
    }
}

#[test]
fn the_listings_are_current() {
    for (package, lines) in &*CURRENT {
        let text = String::from_iter(lines.iter().flat_map(|line| [line, "\n"]));
        expect_test::expect_file![root().join(format!("api/{package}.txt"))].assert_eq(&text);
    }
}
