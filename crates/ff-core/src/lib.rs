//! The field traits of abelia, and a field that counts its operations.
//!
//! A tower starts at a [`GroundField`] (level 0) and each [`ExtensionField`] adds a level. All of
//! them are a [`Field`]. Everything is constant time unless its name ends in `_vartime`.
//!
//! ```
//! use abelia_ff_core::Field;
//!
//! fn on_unit_circle<F: Field>(x: F, y: F) -> bool {
//!     x.square() + y.square() == F::ONE
//! }
//!
//! abelia_ff_prime::prime_field! { type Fq = Fp<FqModulus>; modulus: "103" }
//! let fifth = Fq::from(5).invert().unwrap();
//! assert!(on_unit_circle(Fq::from(3) * fifth, Fq::from(4) * fifth));
//! ```
#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]

#[cfg(feature = "std")]
extern crate std;

#[doc(hidden)]
pub mod abreast;
mod bytes;
pub mod constant;
#[cfg(feature = "std")]
mod counted;
#[doc(hidden)]
pub mod cpu;
#[doc(hidden)]
pub mod declaration;
mod error;
mod extension;
mod field;
#[doc(hidden)]
pub mod foreign;
#[doc(hidden)]
pub mod fused;
mod ground;
pub mod hash;
mod integer;
#[doc(hidden)]
pub mod lanes;
#[doc(hidden)]
pub mod limbs;
mod linear;
#[doc(hidden)]
pub mod loops;
mod operators;
#[doc(hidden)]
pub mod quadratic;
#[doc(hidden)]
pub mod recode;
#[doc(hidden)]
pub mod roots;
mod secret;
#[doc(hidden)]
pub mod shared_inversion;
#[doc(hidden)]
pub mod storage;
#[doc(hidden)]
pub mod text;
#[doc(hidden)]
pub mod tuples;

pub use bytes::Bytes;
#[cfg(feature = "std")]
pub use counted::{Counted, Counts};
pub use error::{BatchError, Error};
pub use extension::ExtensionField;
pub use field::Field;
#[doc(hidden)]
pub use field::{root_or_zero, twisted_roots};
pub use ground::{BinaryField, GroundField, PrimeField, TernaryField};
pub use integer::Integer;
pub use linear::{Linear, scale_by_small};
pub use secret::Secret;
#[doc(hidden)]
pub use subtle;
