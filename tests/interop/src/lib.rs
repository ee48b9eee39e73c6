//! Tests that need other libraries or optional features. They are a package of their own, so that the
//! examples build without those.
#![cfg(test)]

mod arkworks;
mod bytes;
mod cycles;
mod edwards;
mod everyday;
mod foreign_bytes;
mod gls254;
mod hashes;
mod manual;
mod maps;
mod migrating;
mod names;
mod pairings;
mod storage;
mod sums;
mod wnaf;
mod zkcrypto;
mod zkcrypto_0_13;

/// Messages and domain tags, with the lengths at which hashing changes its ways.
fn inputs() -> impl Iterator<Item = (Vec<u8>, Vec<u8>)> {
    let lengths = [(0, 1), (3, 43), (64, 255), (200, 256), (1, 1000)];
    lengths.into_iter().map(|(message, domain)| (vec![b'm'; message], vec![b'd'; domain]))
}
