//! Scalar multiplication, written once for every group.

mod regular;
mod split;
mod vartime;

pub(crate) use regular::mul_regular;
#[doc(hidden)]
pub use split::{Lattice, MAX_DIMENSION, Part};
pub(crate) use vartime::mul_split_vartime;
#[doc(hidden)]
pub use vartime::sum_of_multiples;
