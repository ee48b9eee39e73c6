//! Prime fields for abelia, portable and in inline assembly.
//!
//! [`prime_field!`] declares a field from its modulus, of up to 2048 bits. Everything is constant
//! time unless its name ends in `_vartime`.
//!
//! ```
//! use abelia_ff_core::Field;
//!
//! abelia_ff_prime::prime_field! {
//!     /// The integers modulo 2¹²⁷ − 1.
//!     pub type Fq = Fp<FqModulus>;
//!     modulus: "0x7fffffff_ffffffff_ffffffff_ffffffff",
//! }
//!
//! let x = Fq::from(5);
//! assert_eq!(x * x.invert().unwrap(), Fq::ONE);
//! assert_eq!(x.square().sqrt().unwrap().square(), Fq::from(25));
//! ```
//!
//! With the feature `asm`, x86-64 CPUs that have BMI2 and ADX are detected at run time. AArch64, and
//! 32-bit ARM targets that have UMAAL, always get assembly.
//! `--cfg abelia_backend="portable"` or `"asm"` forces one backend, and [`backend`] names it.
#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]

mod additive;
mod backend;
#[doc(hidden)]
pub mod declaration;
mod fp;
mod gcd;
mod modulus;
mod power;
mod product;
mod sqrt;
mod unity;
#[cfg(feature = "simd")]
mod vector;
mod wide;
#[cfg(any(feature = "zkcrypto-0_13", feature = "zkcrypto-0_14"))]
pub mod zkcrypto;

#[cfg(feature = "simd")]
#[doc(hidden)]
pub use abelia_ff_vector as residues;
pub use backend::{Backend, backend};
pub use fp::Fp;
pub use modulus::Modulus;
#[doc(hidden)]
pub use wide::Wide;
