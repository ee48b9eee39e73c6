//! Points in affine coordinates.

use core::borrow::Borrow;

use abelia_ff_core::Error;
use abelia_jacobian::elliptic::Point;
use abelia_jacobian::{AffineElement, GroupLaw};
use ark_ec::hashing::HashToCurveError;
use ark_ec::hashing::curve_maps::wb::{WBConfig, WBMap};
use ark_ec::hashing::map_to_curve_hasher::MapToCurve;
use ark_ec::{AffineRepr, short_weierstrass as ark};
use ark_serialize::{SerializationError, Valid};
use ark_std::rand::Rng;
use ark_std::rand::distributions::{Distribution, Standard};

use crate::{Convert, GroupConfig, Projective};

/// A point in affine coordinates. It dereferences to arkworks' own, so `x`, `y` and `is_on_curve` are there too.
#[must_use]
pub struct Affine<P: GroupConfig>(pub(crate) ark::Affine<P>);

impl<P: GroupConfig> Affine<P> {
    /// The point (x, y).
    ///
    /// # Panics
    ///
    /// As in arkworks, if it is not on the curve or not in the subgroup.
    pub fn new(x: P::BaseField, y: P::BaseField) -> Self {
        let point = Self::new_unchecked(x, y);
        if let Err(cause) = AffineElement::try_from(point) {
            panic!("the point is {cause}");
        }
        point
    }

    /// The point (x, y), without a check.
    pub const fn new_unchecked(x: P::BaseField, y: P::BaseField) -> Self {
        Self(ark::Affine::new_unchecked(x, y))
    }

    /// The point at infinity.
    pub const fn identity() -> Self {
        Self(ark::Affine::identity())
    }

    /// The point of the whole curve with this `x`, and with the `greatest` y or the other.
    pub fn get_point_from_x_unchecked(x: P::BaseField, greatest: bool) -> Option<Self> {
        ark::Affine::get_point_from_x_unchecked(x, greatest).map(Self)
    }

    /// Both y for this `x`, the smaller first.
    pub fn get_ys_from_x_unchecked(x: P::BaseField) -> Option<(P::BaseField, P::BaseField)> {
        ark::Affine::<P>::get_ys_from_x_unchecked(x)
    }

    /// Whether a point of the curve lies in the subgroup.
    pub fn is_in_correct_subgroup_assuming_on_curve(&self) -> bool {
        AffineElement::<P::Subgroup>::new(self.to_point()).is_ok()
    }

    /// abelia's type, for a point that the caller knows to lie in the subgroup.
    #[inline]
    pub fn to_abelia_unchecked(&self) -> AffineElement<P::Subgroup> {
        AffineElement::new_unchecked(self.to_point())
    }

    #[inline]
    pub(crate) fn to_point(self) -> Point<P::Curve> {
        Point::new_unchecked(self.0.x.to_abelia(), self.0.y.to_abelia())
    }

    #[inline]
    pub(crate) fn from_point(point: &Point<P::Curve>) -> Self {
        let (x, y) = point.coordinates_unchecked();
        Self::new_unchecked(Convert::from_abelia(x), Convert::from_abelia(y))
    }
}

impl<P: GroupConfig> AffineRepr for Affine<P> {
    type Config = P;
    type ScalarField = P::ScalarField;
    type BaseField = P::BaseField;
    type Group = Projective<P>;

    const GENERATOR: Self = Self(P::GENERATOR);
    const ZERO: Self = Self::identity();

    fn xy(&self) -> Option<(P::BaseField, P::BaseField)> {
        self.0.xy()
    }

    fn zero() -> Self {
        Self::ZERO
    }

    fn is_zero(&self) -> bool {
        self.0.is_zero()
    }

    fn generator() -> Self {
        Self::GENERATOR
    }

    fn from_random_bytes(bytes: &[u8]) -> Option<Self> {
        ark::Affine::from_random_bytes(bytes).map(Self)
    }

    fn mul_bigint(&self, by: impl AsRef<[u64]>) -> Projective<P> {
        self.into_group().exact_multiple(by.as_ref())
    }

    /// Which multiple this is differs from curve to curve, so arkworks decides.
    fn clear_cofactor(&self) -> Self {
        Self(P::clear_cofactor(&self.0))
    }

    fn mul_by_cofactor_to_group(&self) -> Projective<P> {
        self.mul_bigint(P::COFACTOR)
    }
}

impl<P: GroupConfig> Valid for Affine<P> {
    fn check(&self) -> Result<(), SerializationError> {
        AffineElement::try_from(*self).map(drop).map_err(|_| SerializationError::InvalidData)
    }
}

impl<P: GroupConfig> Distribution<Affine<P>> for Standard {
    fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> Affine<P> {
        rng.r#gen::<Projective<P>>().into()
    }
}

impl<P: GroupConfig> From<Projective<P>> for Affine<P> {
    fn from(point: Projective<P>) -> Self {
        // A point that was affine a moment ago needs no inversion.
        if point.z == ark_ff::Field::ONE {
            Self::new_unchecked(point.x, point.y)
        } else {
            Self::from_point(&point.to_jacobian().to_affine())
        }
    }
}

impl<P: GroupConfig> From<AffineElement<P::Subgroup>> for Affine<P> {
    fn from(point: AffineElement<P::Subgroup>) -> Self {
        Self::from_point(point.ambient())
    }
}

impl<P: GroupConfig> TryFrom<Affine<P>> for AffineElement<P::Subgroup> {
    type Error = Error;

    fn try_from(point: Affine<P>) -> Result<Self, Error> {
        if point.is_on_curve() { Self::new(point.to_point()) } else { Err(Error::NotOnCurve) }
    }
}

// These two let arkworks' `Bucket` add the points.

impl<P: GroupConfig> Borrow<ark::Affine<P>> for Affine<P> {
    fn borrow(&self) -> &ark::Affine<P> {
        &self.0
    }
}

impl<P: GroupConfig> Borrow<ark::Affine<P>> for &Affine<P> {
    fn borrow(&self) -> &ark::Affine<P> {
        &self.0
    }
}

/// For `MapToCurveBasedHasher`.
impl<P: GroupConfig + WBConfig> MapToCurve<Projective<P>> for WBMap<P> {
    fn check_parameters() -> Result<(), HashToCurveError> {
        <Self as MapToCurve<ark::Projective<P>>>::check_parameters()
    }

    fn map_to_curve(element: P::BaseField) -> Result<Affine<P>, HashToCurveError> {
        <Self as MapToCurve<ark::Projective<P>>>::map_to_curve(element).map(Affine)
    }
}
