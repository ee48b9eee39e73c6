use core::fmt;

use abelia_ff_core::{Error, Field};
use subtle::{Choice, ConstantTimeEq};

use super::{A, CompleteCurve, EdwardsCurve};

/// A point of a twisted Edwards curve in affine coordinates. The identity is (0, 1).
pub struct Point<E: EdwardsCurve> {
    pub(super) x: E::Field,
    pub(super) y: E::Field,
}

impl<E: CompleteCurve> Point<E> {
    /// The point (x, y), if it is on the curve.
    pub fn new(x: E::Field, y: E::Field) -> Result<Self, Error> {
        Self::on_curve(x, y)
    }
}

impl<E: EdwardsCurve> Point<E> {
    /// [`new`](Self::new) for any curve. Unless that is complete, the caller must test the subgroup.
    pub(super) fn on_curve(x: E::Field, y: E::Field) -> Result<Self, Error> {
        let (xx, yy) = (x.square(), y.square());
        let right = E::Field::ONE + (xx * yy).mul_coordinates(E::D);
        let holds = (xx.mul_constant::<A<E>>() + yy).ct_eq(&right);
        if holds.into() { Ok(Self { x, y }) } else { Err(Error::NotOnCurve) }
    }

    /// The point (0, 1).
    pub fn identity() -> Self {
        Self { x: Field::ZERO, y: Field::ONE }
    }

    /// Whether this is the point (0, 1).
    pub fn is_identity(&self) -> Choice {
        self.ct_eq(&Self::identity())
    }

    /// x and y.
    pub fn coordinates(&self) -> (E::Field, E::Field) {
        (self.x, self.y)
    }

    /// x.
    pub const fn x(&self) -> E::Field {
        self.x
    }

    /// y.
    pub const fn y(&self) -> E::Field {
        self.y
    }
}

abelia_ff_core::value_traits!([E: EdwardsCurve] Point<E>, neg: |a: &Point<E>| Point { x: -a.x, y: a.y });
crate::coordinatewise_select!([E: EdwardsCurve] Point<E>: x y);

impl<E: EdwardsCurve> Default for Point<E> {
    fn default() -> Self {
        Self::identity()
    }
}

impl<E: EdwardsCurve> fmt::Debug for Point<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.coordinates().fmt(f)
    }
}

impl<E: EdwardsCurve> fmt::Display for Point<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}

impl<E: EdwardsCurve> ConstantTimeEq for Point<E> {
    #[inline]
    fn ct_eq(&self, other: &Self) -> Choice {
        self.x.ct_eq(&other.x) & self.y.ct_eq(&other.y)
    }
}
