//! Curves, Jacobians and their prime-order subgroups for abelia.
//!
//! A [`Curve`] is an equation y² + h(x)·y = f(x). A [`Divisor`] is an element of its whole Jacobian
//! in some system of coordinates, with the formulas of a [`GroupLaw`]. An [`Element`] lies in a
//! [`Subgroup`] of prime order, and protocols use it through [`Group`].
//!
//! ```
//! use abelia_jacobian::Group;
//! use abelia_params::secp256k1::{G1, Scalar};
//!
//! fn shared_secret<G: Group>(own: &G::Scalar, peer: &G) -> G::Affine {
//!     (*peer * own).to_affine()
//! }
//!
//! let (a, b, g) = (Scalar::from(3), Scalar::from(5), G1::generator());
//! assert_eq!(shared_secret(&a, &(g * b)), shared_secret(&b, &(g * a)));
//! ```
#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]

#[cfg(feature = "alloc")]
extern crate alloc;

#[cfg(any(not(debug_assertions), abelia_backend = "switchable"))]
mod abreast;
#[cfg(feature = "alloc")]
mod batch;
mod curve;
mod declare;
pub mod edwards;
mod element;
pub mod elliptic;
pub mod encoding;
mod equation;
mod fixed_base;
#[cfg(all(feature = "alloc", target_has_atomic = "ptr"))]
mod generator;
mod group;
#[doc(hidden)]
#[allow(missing_docs)]
pub mod hash;
pub mod hyperelliptic;
mod kind;
mod lanes;
mod law;
mod msm;
pub mod mul;
#[doc(hidden)]
#[allow(missing_docs)]
pub mod polynomial;
mod relation;
mod room;
mod workspace;
#[cfg(any(feature = "zkcrypto-0_13", feature = "zkcrypto-0_14"))]
#[doc(hidden)]
pub mod zkcrypto;

pub use curve::{Curve, CurveMap, FCoefficient, HCoefficient};
pub use element::{AffineElement, Element};
pub use encoding::Encoding;
pub use fixed_base::FixedBase;
pub use group::{AffineGroup, Group, InCoordinates, Subgroup};
pub use hash::steps::CurveSubgroup;
#[doc(hidden)]
pub use law::with_inverses;
pub use law::{AffineDivisor, Divisor, GroupLaw};
#[cfg(feature = "alloc")]
pub use msm::FixedBases;
pub use msm::{GroupArgument, Term};

#[doc(hidden)]
pub mod __private {
    pub use abelia_ff_core as ff_core;
    pub use abelia_ff_prime::Fp;
    pub use subtle::Choice;

    pub use crate::curve::check_equation;
    pub use crate::kind::{
        Declared, Endomorphism, Kind, OnCurve, check_kummer_roots, check_subgroup,
    };
    pub use crate::lanes::{BatchJob, LaneWorkspace, has_lanes};
    pub use crate::relation::Relation;
    pub use crate::room::{with_copies, with_slots};
    pub use crate::workspace::{GroupJob, InLimbs, Workspace, has_residues, runs_abreast};
}
