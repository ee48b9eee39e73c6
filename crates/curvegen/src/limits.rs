//! The limits that every stage shares. Those of the library are read from it.

pub use abelia_ff_core::recode::MAX_TERMS;
pub use abelia_jacobian::mul::MAX_DIMENSION;
pub use abelia_pairing::exponentiation::MAX_STAGES;

pub const MAX_PRIME_BITS: u64 = abelia_ff_prime::declaration::MAX_BITS as u64;
pub const MAX_BINARY_DEGREE: u16 = abelia_ff_binary::declaration::MAX_DEGREE as u16;
pub const MAX_TERNARY_DEGREE: usize = abelia_ff_ternary::declaration::MAX_DEGREE;

pub const MAX_TOWER_DEGREE: usize = 48;
/// The highest degree of a tower in version 0.1.0. A file that it wrote for a curve of a higher
/// embedding degree has G1 alone.
pub const FIRST_MAX_TOWER_DEGREE: usize = 24;

/// No embedding degree above this is looked for.
pub const MAX_EMBEDDING_DEGREE: usize = 100;
