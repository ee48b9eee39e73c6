//! The catalog of curves of abelia: for each, a module of constants and type aliases.
//!
//! Every module has the base field `Fq`, the prime-order group `G1` with its `Scalar`, and `INFO`.
//! A pairing curve adds `G2`, `Gt`, the default `Engine`, and one engine per named algorithm. A name
//! that ends in `Over` is the same type over another form of the base field, such as
//! `Counted<Fq>`.
//!
//! ```
//! use abelia_params::{Status, bls12_381};
//!
//! assert_eq!(bls12_381::INFO.name(), "bls12-381");
//! assert_eq!(bls12_381::INFO.status(), Status::Current);
//! ```
#![no_std]

/// Declares the modules, and `with_curves!(callback)`, which calls `callback!` with their names.
macro_rules! catalog {
    ($($module:ident),* $(,)?) => {
        $(pub mod $module;)*

        #[cfg(not(abelia_curves = "sample"))]
        #[doc(hidden)]
        #[macro_export]
        macro_rules! with_curves {
            ($callback:ident) => {
                $callback! { $($module)* }
            };
        }
    };
}

/// Curves that take most paths through the vector units. Those are slow to compile, so a quick test takes only these.
#[cfg(abelia_curves = "sample")]
#[doc(hidden)]
#[macro_export]
macro_rules! with_curves {
    ($callback:ident) => {
        $callback! { bls12_381 bn254 ed25519 gls254 gs127 secp256k1 secp256r1 }
    };
}

#[rustfmt::skip]
mod catalog;
pub mod declare;
#[doc(hidden)]
pub mod shared;
mod status;
mod tested;
mod visitor;

pub use catalog::*;
pub use status::{Info, Status};
#[doc(hidden)]
pub use visitor::{DivisorEngine, Visitor};
