//! Miller loops, final exponentiations and pairing engines for abelia.
//!
//! [`PairingEngine`] is the only bound that a protocol needs. An engine is a Miller loop from
//! [`elliptic`], [`hyperelliptic`], [`binary`] or [`ternary`] with a final exponentiation from [`exponentiation`],
//! put together by a curve's module.
//!
//! ```
//! use abelia_jacobian::Group;
//! use abelia_pairing::PairingEngine;
//!
//! /// Whether `signature` is `hash` times the secret behind `public_key`.
//! fn verifies<E: PairingEngine>(public_key: E::G2, hash: E::G1, signature: E::G1) -> bool {
//!     E::product_is_identity([(hash, public_key), (-signature, E::G2::generator())]).into()
//! }
//!
//! use abelia_params::bn254::{Engine, G1, G2, Scalar};
//! let (secret, hash) = (Scalar::from(7), G1::generator().double());
//! assert!(verifies::<Engine>(G2::generator() * secret, hash, hash * secret));
//! ```
#![no_std]

#[cfg(feature = "alloc")]
extern crate alloc;

mod argument;
mod array;
pub mod binary;
mod declare;
pub mod elliptic;
mod engine;
pub mod exponentiation;
pub mod hyperelliptic;
mod kind;
mod lucas;
mod miller;
#[cfg(any(not(debug_assertions), abelia_backend = "switchable"))]
mod residues;
#[cfg(all(debug_assertions, not(abelia_backend = "switchable")))]
#[path = "without_residues.rs"]
mod residues;
mod setting;
mod supersingular;
mod target;
pub mod ternary;
mod torus;
mod workspace;
mod zkcrypto;

pub use argument::{Arguments, G1Argument, G2Argument, PreparedG1, PreparedG2};
pub use engine::{MillerValue, PairingEngine};
pub use lucas::Trace;
pub use target::Cyclotomic;

#[doc(hidden)]
pub mod __private {
    pub use abelia_ff_core as ff_core;
    pub use abelia_ff_core::declaration::Deferred;
    pub use abelia_jacobian as jacobian;
    #[cfg(feature = "zkcrypto-0_13")]
    pub use pairing_0_23;
    #[cfg(feature = "zkcrypto-0_14")]
    pub use pairing_0_24;

    pub use crate::argument::MaybePrepared;
    pub use crate::engine::{Algorithm, Choices};
    pub use crate::kind::{InTopLevel, check_target};
    pub use crate::miller::{Chain, Masks, stored_line_count};
    pub use crate::residues::target_in_residues;
    pub use crate::setting::{Setting, Squaring, TargetGroup, TopLevel};
    pub use crate::workspace::TargetJob;
}
