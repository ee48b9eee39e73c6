//! Arithmetic whose parameters are known only at run time. None of it is constant time.

pub mod elliptic;
pub mod field;
pub mod integer;
pub mod lattice;
pub mod recode;
