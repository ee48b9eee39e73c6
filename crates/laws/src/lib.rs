//! Test suites that one line applies to a field, a group or a pairing engine of abelia.
//!
//! Each `check_` function panics at the first law that fails. Inputs are seeded, so a run repeats.
//! [`curve_laws!`] applies all of them to a curve's module.
//!
//! ```
//! abelia_laws::group::check_subgroup::<abelia_params::secp160r1::G1Group>();
//! ```

#[doc(hidden)]
pub mod curve;
#[doc(hidden)]
pub mod edwards;
pub mod encoding;
pub mod engine;
pub mod field;
pub mod group;
pub mod protocol;
mod runner;
pub mod toy;
