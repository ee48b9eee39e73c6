//! What the declaration of a subgroup of prime order supplies.

use abelia_ff_core::constant::Coordinate;
use abelia_ff_core::declaration::check_lengths;

use super::{EdwardsCurve, Extended, Literal};
use crate::Subgroup;
use crate::hash::Suite;

/// The constants that a subgroup's declaration has in its uncounted field `L`.
pub trait Declared<L: 'static> {
    /// x and y.
    const GENERATOR: [&'static [Coordinate<L>]; 2];
    /// φ, or none for the identity map.
    const ENDOMORPHISM: Option<DegreeTwo<L>> = None;
    /// How it hashes.
    const SUITE: Suite = Suite::USUAL;
}

/// The b and the c of an endomorphism of degree 2.
pub type DegreeTwo<L> = [&'static [Coordinate<L>]; 2];

/// A subgroup of a twisted Edwards curve.
pub trait EdwardsSubgroup:
    Subgroup<Ambient = Extended<Self::Curve>> + Declared<Literal<Self::Curve>>
{
    /// The curve.
    type Curve: EdwardsCurve;
}

impl<E: EdwardsCurve, S: Subgroup<Ambient = Extended<E>> + Declared<Literal<E>>> EdwardsSubgroup
    for S
{
    type Curve = E;
}

pub(super) type FieldOf<S> = <<S as EdwardsSubgroup>::Curve as EdwardsCurve>::Field;

/// Fails the build of a subgroup that has a list of the wrong length.
pub const fn check_subgroup<S: EdwardsSubgroup>() {
    check_lengths(&S::GENERATOR, 1);
    check_lengths(&[S::Curve::A, S::Curve::D], 1);
    S::LATTICE.check();
}
