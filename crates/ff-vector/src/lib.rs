//! Prime fields of abelia on the vector units. Nothing here is public API: the feature `simd` of
//! `abelia` puts it to use.
//!
//! With AVX-512 IFMA there are three ways to hold elements. One large operation spreads each element over the
//! lanes, as its *residues* modulo small primes. A batch keeps eight elements side by side, one in each of
//! the *lanes*. Over a short p of a special form, one operation keeps its own coordinates *abreast*. Each converts its
//! inputs, runs, and converts back, so the public types and every value are the same on any CPU.
#![no_std]

mod limb_field;

#[doc(hidden)]
pub use dispatch::{backend, run, run_abreast, run_lanes};
#[doc(hidden)]
pub use limb_field::{LimbField, MAX_LIMBS};

core::cfg_select! {
    any(not(debug_assertions), abelia_backend = "switchable", feature = "tests") => {
        mod digits;
        mod dispatch;
        mod folded;
        mod lanes;
        mod linear;
        mod residue;
        mod unit;
    }
    _ => {
        /// A user's debug build never runs the vector units, and so does not compile them.
        #[allow(missing_docs)]
        mod dispatch {
            use abelia_ff_core::abreast::AbreastJob;
            use abelia_ff_core::lanes::LaneJob;
            use abelia_ff_core::storage::Job;

            pub fn backend() -> Option<crate::Backend> {
                None
            }

            pub fn run<F: crate::LimbField, J: Job<F>>(_job: &J) -> Option<J::Output> {
                None
            }

            pub fn run_abreast<F: crate::LimbField, J: AbreastJob<F>>(_job: &J) -> Option<J::Output> {
                None
            }

            pub fn run_lanes<F: crate::LimbField, J: LaneJob<F>>(_job: &mut J) -> Option<J::Output> {
                None
            }
        }
    }
}

/// What runs the residues and the lanes.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backend {
    /// AVX-512 IFMA.
    Ifma,
    /// Its model in plain Rust, for tests.
    Model,
}
