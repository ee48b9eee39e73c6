#![doc = include_str!("../README.md")]
#![no_std]

pub use abelia_ff_binary as binary;
pub use abelia_ff_core as field;
pub use abelia_ff_core::Error;
#[cfg(feature = "std")]
pub use abelia_ff_core::{Counted, Counts};
pub use abelia_ff_prime as prime;
pub use abelia_jacobian as jacobian;
pub use abelia_pairing as pairing;
pub use abelia_params as params;
pub use abelia_params::declare;
pub use abelia_tower as tower;
pub use abelia_tzv as tzv;
pub use {rand_core, subtle};

/// The traits whose methods most programs call.
pub mod prelude {
    pub use abelia_ff_core::{BinaryField, ExtensionField, Field, GroundField, PrimeField};
    pub use abelia_jacobian::{AffineGroup, Encoding, Group};
    pub use abelia_pairing::PairingEngine;
}

#[cfg(doctest)]
#[doc = include_str!("../docs/architecture.md")]
struct ArchitecturePage;
