//! Cryptography on curves: prime, binary and ternary fields, towers, Jacobians of genus 1 to 3, trace zero
//! varieties and their pairings, behind one set of traits.
//!
//! ```
//! use abelia::params::bls12_381::{Engine, G1, G2, Scalar};
//! use abelia::prelude::*;
//!
//! let k = Scalar::random(&mut rand::rng());
//! let (p, q) = (G1::generator(), G2::generator());
//! assert_eq!(Engine::pairing(&(p * k), &q), Engine::pairing(&p, &q) * k);
//! ```
//!
//! Each module of [`params`] is a curve. A protocol needs only the bound
//! [`PairingEngine`](pairing::PairingEngine) or [`Group`](jacobian::Group), and every group is written
//! additively, GT too. A plain name is constant time, and anything else ends in `_vartime`.
//!
//! abelia has not been audited, and only curves whose [`Status`](params::Status) is `Current` are fit
//! for new designs. The manual is in the package's folder `docs`.
//!
#![doc = include_str!("../docs/features.md")]
#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]

pub use abelia_ff_binary as binary;
pub use abelia_ff_core as field;
pub use abelia_ff_core::{BatchError, Error, Secret};
#[cfg(feature = "std")]
pub use abelia_ff_core::{Counted, Counts};
pub use abelia_ff_prime as prime;
pub use abelia_ff_ternary as ternary;
pub use abelia_jacobian as jacobian;
pub use abelia_pairing as pairing;
pub use abelia_params as params;
pub use abelia_params::declare;
#[cfg(feature = "alloc")]
pub use abelia_poly as poly;
pub use abelia_tower as tower;
pub use abelia_tzv as tzv;
pub use {rand_core, subtle};

#[cfg(feature = "hash")]
pub mod gnark;

/// Whether work over prime fields runs on AVX-512 IFMA. That takes such a CPU, the feature `simd`, and a build without
/// debug assertions. Every result is the same either way.
#[inline]
pub fn uses_ifma() -> bool {
    core::cfg_select! {
        feature = "simd" => { prime::residues::backend() == Some(prime::residues::Backend::Ifma) }
        _ => { false }
    }
}

/// The traits whose methods most programs call.
pub mod prelude {
    pub use abelia_ff_core::{
        BinaryField, ExtensionField, Field, GroundField, PrimeField, TernaryField,
    };
    pub use abelia_jacobian::edwards::EdwardsCoordinates;
    pub use abelia_jacobian::{AffineGroup, Encoding, Group};
    pub use abelia_pairing::PairingEngine;
}

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

#[cfg(doctest)]
#[doc = include_str!("../docs/curves.md")]
struct CurvesPage;

#[cfg(doctest)]
#[doc = include_str!("../docs/edwards.md")]
struct EdwardsPage;

#[cfg(doctest)]
#[doc = include_str!("../docs/research.md")]
struct ResearchPage;

#[cfg(doctest)]
#[doc = include_str!("../docs/batches.md")]
struct BatchesPage;

#[cfg(doctest)]
mod extra_coordinates;
