//! The pairing algorithms of a curve: which apply, what each costs and what each returns.

pub mod binary;
pub mod chain;
mod cost;
pub mod engines;
mod family;
mod final_exponentiation;
pub mod genus2;
mod hard_part;
mod miller;
pub mod setting;
#[cfg(test)]
mod tests;

pub use final_exponentiation::{Exponent, Finish};
