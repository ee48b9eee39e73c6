//! Arithmetic whose parameters are known only at run time. None of it is constant time.

pub mod binary;
pub mod cantor;
pub mod elliptic;
pub mod field;
pub mod integer;
pub mod lattice;
pub mod polynomial;
pub mod recode;
