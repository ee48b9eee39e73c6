//! The coordinates of an element of the subgroup.

use abelia_ff_core::{Error, Field};
use subtle::{Choice, CtOption};

use super::{EdwardsCurve, Point};
use crate::group::sealed::Sealed;
use crate::{AffineElement, GroupLaw, Subgroup, elliptic};

/// The coordinates of `G1Affine` on a twisted Edwards curve, and its other forms. Each constructor checks the
/// curve's equation and the subgroup.
pub trait EdwardsCoordinates: Sealed + Sized {
    /// The field of the coordinates.
    type Coordinate: Field;
    /// A point of the module's `G1Curve`, which is the Weierstrass form.
    type WeierstrassPoint;

    /// The point (x, y).
    fn from_coordinates(x: Self::Coordinate, y: Self::Coordinate) -> Result<Self, Error>;

    /// x and y. Here every point has them, and the identity is (0, 1).
    fn coordinates(&self) -> CtOption<(Self::Coordinate, Self::Coordinate)>;

    /// x, which every point has.
    fn x(&self) -> CtOption<Self::Coordinate>;

    /// y, which every point has.
    fn y(&self) -> CtOption<Self::Coordinate>;

    /// The inverse of [`to_montgomery`](Self::to_montgomery).
    fn from_montgomery(u: Self::Coordinate, v: Self::Coordinate) -> Result<Self, Error>;

    /// [`Point::to_montgomery`].
    fn to_montgomery(&self) -> CtOption<(Self::Coordinate, Self::Coordinate)>;

    /// The inverse of [`to_weierstrass`](Self::to_weierstrass).
    fn from_weierstrass(point: &Self::WeierstrassPoint) -> Result<Self, Error>;

    /// [`Point::to_weierstrass`].
    fn to_weierstrass(&self) -> Self::WeierstrassPoint;
}

impl<E: EdwardsCurve, S: Subgroup<Ambient: GroupLaw<Affine = Point<E>>>> EdwardsCoordinates
    for AffineElement<S>
{
    type Coordinate = E::Field;
    type WeierstrassPoint = elliptic::Point<E::Weierstrass>;

    fn from_coordinates(x: E::Field, y: E::Field) -> Result<Self, Error> {
        Self::new(Point::on_curve(x, y)?)
    }

    fn coordinates(&self) -> CtOption<(E::Field, E::Field)> {
        CtOption::new(self.ambient().coordinates(), Choice::from(1))
    }

    fn x(&self) -> CtOption<E::Field> {
        CtOption::new(self.ambient().x(), Choice::from(1))
    }

    fn y(&self) -> CtOption<E::Field> {
        CtOption::new(self.ambient().y(), Choice::from(1))
    }

    fn from_montgomery(u: E::Field, v: E::Field) -> Result<Self, Error> {
        Self::new(Point::finite_from_montgomery(u, v)?)
    }

    fn to_montgomery(&self) -> CtOption<(E::Field, E::Field)> {
        self.ambient().to_montgomery()
    }

    fn from_weierstrass(point: &Self::WeierstrassPoint) -> Result<Self, Error> {
        Self::new(Point::finite_from_weierstrass(point)?)
    }

    fn to_weierstrass(&self) -> Self::WeierstrassPoint {
        self.ambient().to_weierstrass()
    }
}
