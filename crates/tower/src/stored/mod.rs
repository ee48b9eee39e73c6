//! Towers whose level 0 is held in vector registers.
//!
//! The formulas for limbs save products by Karatsuba's method at every level, and pay in sums. Those
//! for a [`Storage`](abelia_ff_core::storage::Storage), which is residues or lanes, do the opposite:
//! each coefficient of a result is one schoolbook sum, with Karatsuba only on level 1. The modules
//! `abreast` and `tuples` serve the traits of those names, and have formulas of their own.

mod binomial;
#[cfg_attr(debug_assertions, allow(dead_code))]
pub(crate) mod flat;

pub use binomial::Binomial;

// A debug build never runs the vector units, and is quicker without these.
#[cfg(any(not(debug_assertions), abelia_backend = "switchable"))]
pub(crate) mod abreast;
#[cfg(any(not(debug_assertions), abelia_backend = "switchable"))]
mod extension;
#[cfg(any(not(debug_assertions), abelia_backend = "switchable"))]
pub(crate) mod lanes;
#[cfg(any(not(debug_assertions), abelia_backend = "switchable"))]
pub(crate) mod residues;
#[cfg(any(not(debug_assertions), abelia_backend = "switchable"))]
pub(crate) mod tuples;
