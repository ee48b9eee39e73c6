//! Twisted Edwards curves ax² + y² = 1 + dx²y² over a prime field.
//!
//! The module of such a curve has `G1`, the subgroup of prime order, as every curve's has. Its coordinates and its
//! other forms are read through [`EdwardsCoordinates`].
//!
//! If a is a square and d is not, the formulas are [complete](CompleteCurve), and the module also offers the whole curve, as
//! `EdwardsPoint` and `EdwardsAffine`. A verifier of Ed25519 needs that, since a key may have a part of small order:
//!
//! ```
//! use abelia_jacobian::{Group, GroupLaw};
//! use abelia_params::ed25519::{EdwardsPoint, G1, Scalar};
//!
//! // The point (√−1, 0) has order 4.
//! let small = EdwardsPoint::from_bytes(&[0; 32])?;
//! let key = small + G1::generator().ambient();
//! assert!(G1::new(key).is_err());
//!
//! let sum = EdwardsPoint::msm_vartime([(Scalar::from(5), key), (Scalar::from(3), small)]);
//! assert_eq!(G1::new(sum)?, G1::generator() * Scalar::from(5));
//! assert!(bool::from(small.mul_by_cofactor().is_identity()));
//! # Ok::<(), abelia_ff_core::Error>(())
//! ```

// A debug build never runs the vector units, and is quicker without their workspaces.
#[cfg(any(not(debug_assertions), abelia_backend = "switchable"))]
mod abreast;
mod affine;
#[cfg(feature = "alloc")]
mod bases;
mod declare;
mod elligator;
mod encoding;
mod extended;
mod forms;
mod formulas;
mod kind;
#[cfg(any(not(debug_assertions), abelia_backend = "switchable"))]
mod lanes;
mod point;
mod subgroup;

use core::marker::PhantomData;

use abelia_ff_core::constant::{Constant, Coordinate, Coordinates};
use abelia_ff_core::{Bytes, GroundField, Integer, Linear};
pub use affine::EdwardsCoordinates;
#[doc(hidden)]
pub use encoding::{Pair, Rfc8032};
pub use extended::Extended;
#[doc(hidden)]
pub use kind::{OnEdwards, contains};
pub use point::Point;
#[doc(hidden)]
pub use subgroup::{Declared, DegreeTwo, EdwardsSubgroup, check_subgroup};

use crate::Curve;

/// The marker of a twisted Edwards curve. Only the modules that `abelia-curvegen` writes implement it.
pub trait EdwardsCurve: Sized + 'static {
    /// The field of the coefficients and of all coordinates.
    type Field: GroundField;
    /// The same curve as y² = x³ + ax + b.
    type Weierstrass: Curve<Field = Self::Field>;
    /// The bytes of a compressed point.
    type Bytes: Bytes;

    /// a.
    const A: Coordinates<Self::Field>;
    /// d.
    const D: Coordinates<Self::Field>;
    /// The number of points over the order of the subgroup.
    const COFACTOR: Integer<'static>;
    /// Whether the curve is a [`CompleteCurve`].
    #[doc(hidden)]
    const IS_COMPLETE: bool;

    #[doc(hidden)]
    const MONTGOMERY: Montgomery<Literal<Self>>;
}

/// A curve whose a is a square and whose d is not. Its formulas have no exception (Bernstein, Birkner, Joye,
/// Lange and Peters, "Twisted Edwards curves", 2008, section 6).
///
/// Another curve has points at infinity, of order 2 or 4, and two points that differ by one cannot be added. So there
/// the only points that can be made are those of the subgroup.
#[diagnostic::on_unimplemented(
    message = "the formulas of `{Self}` have exceptions outside its subgroup",
    note = "use the module's `G1`, or for the whole curve `Jacobian<G1Curve>`, its Weierstrass form"
)]
pub trait CompleteCurve: EdwardsCurve {}

/// The form Bv² = u³ + Au² + u, with u = (1 + y)/(1 − y) and v = `scale`·u/x. From there, the Weierstrass form has the
/// point (u/B + `shift`, v/B).
#[doc(hidden)]
#[derive(Debug)]
pub struct Montgomery<L: 'static> {
    pub a: &'static [Coordinate<L>],
    pub b: &'static [Coordinate<L>],
    pub over_b: &'static [Coordinate<L>],
    pub scale: &'static [Coordinate<L>],
    /// A/(3B).
    pub shift: &'static [Coordinate<L>],
    /// The Z of Elligator 2.
    pub non_square: &'static [Coordinate<L>],
}

type Literal<E> = <<E as EdwardsCurve>::Field as Linear>::Literal;

/// The a of the curve `E`, for products that cost the least.
struct A<E>(PhantomData<E>);

impl<E: EdwardsCurve> Constant<Literal<E>> for A<E> {
    const COORDINATES: Coordinates<E::Field> = E::A;
}
