use core::fmt;

use abelia_ff_core::constant::{Constant, Coordinates};
use abelia_ff_core::{Error, Field, GroundField};
use subtle::{Choice, ConditionallySelectable, ConstantTimeEq, CtOption};

use crate::equation::{evaluate, point_over};
use crate::group::sealed::Sealed;
use crate::{AffineDivisor, Curve, CurveMap, FCoefficient, HCoefficient};

/// A point of an elliptic curve in affine coordinates, or the identity.
///
/// The identity is stored as a pair (0, y) that is not on the curve, so a point is no larger than
/// its two coordinates.
pub struct Point<C: Curve> {
    pub(super) x: C::Field,
    pub(super) y: C::Field,
}

impl<F: Field, C: Curve<Field = F>> Point<C> {
    /// Whether the identity is stored as (0, 0), which negation and curve maps leave alone.
    pub(crate) const IDENTITY_IS_ORIGIN: bool =
        !FCoefficient::<C, 0>::IS_ZERO && HCoefficient::<C, 0>::IS_ZERO;

    /// The point (x, y), if it is on the curve.
    pub fn new(x: F, y: F) -> Result<Self, Error> {
        let point = Self::new_unchecked(x, y);
        if point.satisfies_equation().into() { Ok(point) } else { Err(Error::NotOnCurve) }
    }

    /// The point of the whole curve with this `x`, if there is one. `sign` picks between the two, as in the
    /// compressed encoding: over a prime field it is the parity of y. A lone point has both signs.
    #[doc(alias("lift_x", "get_point_from_x_unchecked"))]
    pub fn from_x(x: F, sign: Choice) -> Result<Self, Error> {
        point_over(&x, sign)
    }

    pub(crate) fn satisfies_equation(&self) -> Choice {
        ((self.y + evaluate(C::H, &self.x)) * self.y).ct_eq(&evaluate(C::F, &self.x))
    }

    /// The point (x, y), which the caller knows to be on the curve.
    #[inline(always)]
    pub const fn new_unchecked(x: F, y: F) -> Self {
        const { assert!(C::GENUS == 1, "a point is a divisor only in genus 1") };
        Self { x, y }
    }

    /// The point at infinity.
    #[inline]
    pub fn identity() -> Self {
        // If f₀ = 0, the curve meets x = 0 at y = 0 and y = h₀.
        let y = if !FCoefficient::<C, 0>::IS_ZERO {
            F::ZERO
        } else if const { !matches!(HCoefficient::<C, 0>::SMALL, Some(1 | -1)) } {
            F::ONE
        } else {
            F::from_ground(F::Ground::from_be_bytes_reduced(&[2]))
        };
        Self::new_unchecked(F::ZERO, y)
    }

    /// Whether this is the point at infinity.
    #[inline]
    pub fn is_identity(&self) -> Choice {
        self.ct_eq(&Self::identity())
    }

    /// x and y, which the identity does not have.
    pub fn coordinates(&self) -> CtOption<(F, F)> {
        CtOption::new((self.x, self.y), !self.is_identity())
    }

    /// x, which the identity does not have.
    pub fn x(&self) -> CtOption<F> {
        CtOption::new(self.x, !self.is_identity())
    }

    /// y, which the identity does not have.
    pub fn y(&self) -> CtOption<F> {
        CtOption::new(self.y, !self.is_identity())
    }

    /// x and y, which mean nothing for the identity.
    #[inline(always)]
    pub const fn coordinates_unchecked(&self) -> (&F, &F) {
        (&self.x, &self.y)
    }

    /// A point whose coordinates were divided by powers of `z`, and so are zero if that is.
    #[inline(always)]
    pub(super) fn from_quotients(x: F, y: F, z: &F) -> Self {
        let mut point = Self::new_unchecked(x, y);
        if !Self::IDENTITY_IS_ORIGIN {
            point.conditional_assign(&Self::identity(), z.is_zero());
        }
        point
    }

    /// `image`, unless this point is the identity.
    #[inline(always)]
    fn unless_identity(&self, mut image: Self) -> Self {
        if !Self::IDENTITY_IS_ORIGIN {
            image.conditional_assign(self, self.is_identity());
        }
        image
    }

    #[inline]
    fn opposite(&self) -> Self {
        let mut y = -self.y;
        if const { !C::H.is_empty() } {
            y -= self.x.mul_constant::<HCoefficient<C, 1>>() + F::from_constant(C::H[0]);
        }
        self.unless_identity(Self { x: self.x, y })
    }
}

impl<C: Curve> Sealed for Point<C> {}

impl<F: Field, C: Curve<Field = F>> AffineDivisor for Point<C> {
    type Curve = C;

    fn from_mumford(coefficients: &[(F, F)]) -> Result<Self, Error> {
        match coefficients {
            [] => Ok(Self::identity()),
            [(u0, v0)] => Self::new(-*u0, *v0),
            _ => Err(Error::Length { expected: 1, found: coefficients.len() }),
        }
    }

    fn mumford_vartime(&self) -> impl Iterator<Item = (F, F)> {
        self.coordinates().into_option().map(|(x, y)| (-x, y)).into_iter()
    }

    fn map_unchecked(&self, map: &CurveMap<F>) -> Self {
        let (x, y) = (map.conjugate(&self.x), map.conjugate(&self.y));
        let y = map.scale_y(&y);
        let y = map.shear(&x).map_or(y, |term| y + term);
        self.unless_identity(Self { x: map.scale_x(&x), y })
    }

    fn display(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }

    fn from_point_unchecked(x: &F, y: &F) -> Self {
        Self::new_unchecked(*x, *y)
    }

    #[inline]
    fn denominator_vartime(&self, other: &Self) -> Option<F> {
        let is_identity = |point: &Self| point.x == F::ZERO && point.is_identity().into();
        if is_identity(self) || is_identity(other) {
            None
        } else if self.x != other.x {
            Some(other.x - &self.x)
        } else {
            (*self != -other).then(|| self.tangent().1)
        }
    }

    #[inline]
    fn add_with_inverse_vartime(&mut self, other: &Self, inverse: &F) {
        let rise = if self.x == other.x { self.tangent().0 } else { other.y - &self.y };
        self.follow(&other.x, &(rise * inverse));
    }

    fn from_constants_unchecked(constants: &[Coordinates<F>]) -> Self {
        Self::new_unchecked(F::from_constant(constants[0]), F::from_constant(constants[1]))
    }
}

abelia_ff_core::value_traits!([C: Curve] Point<C>, neg: Point::opposite);

impl<C: Curve> Default for Point<C> {
    fn default() -> Self {
        Self::identity()
    }
}

impl<C: Curve> fmt::Debug for Point<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.coordinates().into_option() {
            Some(coordinates) => coordinates.fmt(f),
            None => f.write_str("Identity"),
        }
    }
}

impl<C: Curve> fmt::Display for Point<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.coordinates().into_option() {
            Some((x, y)) => write!(f, "({x}, {y})"),
            None => f.write_str("identity"),
        }
    }
}

crate::coordinatewise_select!([C: Curve] Point<C>: x y);

impl<C: Curve> ConstantTimeEq for Point<C> {
    #[inline]
    fn ct_eq(&self, other: &Self) -> Choice {
        self.x.ct_eq(&other.x) & self.y.ct_eq(&other.y)
    }
}
