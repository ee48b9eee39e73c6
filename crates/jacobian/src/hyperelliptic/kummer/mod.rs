//! The ladder on a Kummer surface in squared theta coordinates (Gaudry, "Fast genus 2 arithmetic
//! based on theta functions", 2007), with recovery of the whole divisor.
//!
//! The surface is the Jacobian with ±D identified. A divisor reaches it through the coordinates ξ of
//! Cassels and Flynn, from which the theta coordinates are a linear change. ξ is (1 : u₁ : u₀ : η)
//! at weight 2, (0 : 1 : u₀ : u₀²) at weight 1 and (0 : 0 : 0 : 1) for the identity, where
//! η = f₂ − v₁² − u₁·(f₃ − u₀ − u₁·(f₄ − u₁)). So no weight is left out, in either direction.
//!
//! Characteristic 2 has a ladder of its own, in [`binary`].

mod binary;
mod exchange;
mod ladder;
mod membership;
mod mul;
mod surface;

pub use binary::mul_on_binary_kummer;
pub use exchange::KummerExchange;
pub use membership::contains_on_kummer;
pub use mul::mul_on_kummer;
pub use surface::KummerSurface;
