//! Writes abelia's Rust modules from curve files.
