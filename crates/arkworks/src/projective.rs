//! Points in Jacobian coordinates.

use alloc::vec::Vec;

use abelia_ff_core::{Error, GroundField, Integer};
use abelia_ff_prime::Fp;
use abelia_jacobian::elliptic::Jacobian;
use abelia_jacobian::{AffineElement, Element, Group, GroupLaw, Subgroup};
use ark_ec::{AffineRepr, CurveGroup, PrimeGroup, short_weierstrass as ark};
use ark_ff::{AdditiveGroup, UniformRand, Zero};
use ark_serialize::{SerializationError, Valid};
use ark_std::rand::Rng;
use ark_std::rand::distributions::{Distribution, Standard};

use crate::{Affine, Convert, GroupConfig};

/// A point in Jacobian coordinates. It dereferences to arkworks' own, so `x`, `y` and `z` are there too.
#[must_use]
pub struct Projective<P: GroupConfig>(pub(crate) ark::Projective<P>);

impl<P: GroupConfig> Projective<P> {
    /// The point (x/z², y/z³).
    ///
    /// # Panics
    ///
    /// As in arkworks, if it is not on the curve or not in the subgroup.
    pub fn new(x: P::BaseField, y: P::BaseField, z: P::BaseField) -> Self {
        let point = Self::new_unchecked(x, y, z).into_affine();
        Affine::new(point.x, point.y).into()
    }

    /// The point (x/z², y/z³), without a check.
    pub const fn new_unchecked(x: P::BaseField, y: P::BaseField, z: P::BaseField) -> Self {
        Self(ark::Projective::new_unchecked(x, y, z))
    }

    /// abelia's type, for a point that the caller knows to lie in the subgroup.
    #[inline]
    pub fn to_abelia_unchecked(&self) -> Element<P::Subgroup> {
        Element::new_unchecked(self.to_jacobian())
    }

    #[inline]
    pub(crate) fn to_jacobian(self) -> Jacobian<P::Curve> {
        let ark::Projective { x, y, z } = self.0;
        Jacobian::from_coordinates_unchecked(x.to_abelia(), y.to_abelia(), z.to_abelia())
    }

    #[inline]
    pub(crate) fn from_jacobian(point: &Jacobian<P::Curve>) -> Self {
        let (x, y, z) = point.coordinates();
        Self::new_unchecked(
            Convert::from_abelia(x),
            Convert::from_abelia(y),
            Convert::from_abelia(z),
        )
    }

    /// Changes the point by one of abelia's formulas.
    #[inline]
    pub(crate) fn update(&mut self, formula: impl FnOnce(&mut Jacobian<P::Curve>)) {
        let mut point = self.to_jacobian();
        formula(&mut point);
        *self = Self::from_jacobian(&point);
    }

    /// The multiple of any point of the curve by any integer, whose lowest limb comes first.
    pub(crate) fn exact_multiple(&self, limbs: &[u64]) -> Self {
        let bytes = Vec::from_iter(limbs.iter().rev().flat_map(|limb| limb.to_be_bytes()));
        let (point, n) = (self.to_jacobian(), Integer::from_be_bytes(&bytes));
        // Splitting the integer is right only in the subgroup, and only a long one repays the test.
        if n.bits_vartime() > Fp::<<P::Subgroup as Subgroup>::Order>::BITS / 2
            && let Ok(element) = Element::<P::Subgroup>::new(point)
        {
            return element.mul_vartime(&Fp::from_be_bytes_reduced(&bytes)).into();
        }
        Self::from_jacobian(&point.mul_integer_vartime(n))
    }
}

impl<P: GroupConfig> Zero for Projective<P> {
    fn zero() -> Self {
        Self::ZERO
    }

    fn is_zero(&self) -> bool {
        self.0.is_zero()
    }
}

impl<P: GroupConfig> AdditiveGroup for Projective<P> {
    type Scalar = P::ScalarField;

    const ZERO: Self = Self(ark::Projective::ZERO);

    fn double_in_place(&mut self) -> &mut Self {
        self.update(Jacobian::double_in_place);
        self
    }
}

impl<P: GroupConfig> PrimeGroup for Projective<P> {
    type ScalarField = P::ScalarField;

    fn generator() -> Self {
        Affine::GENERATOR.into()
    }

    fn mul_bigint(&self, by: impl AsRef<[u64]>) -> Self {
        self.exact_multiple(by.as_ref())
    }
}

impl<P: GroupConfig> CurveGroup for Projective<P> {
    type Config = P;
    type BaseField = P::BaseField;
    type Affine = Affine<P>;
    type FullGroup = Affine<P>;

    fn normalize_batch(points: &[Self]) -> Vec<Affine<P>> {
        let points = Vec::from_iter(points.iter().map(Self::to_abelia_unchecked));
        Element::batch_to_affine_vec(&points).into_iter().map(Affine::from).collect()
    }
}

impl<P: GroupConfig> Valid for Projective<P> {
    fn check(&self) -> Result<(), SerializationError> {
        self.into_affine().check()
    }
}

/// It draws what arkworks does, so a seeded run has the same points.
impl<P: GroupConfig> Distribution<Projective<P>> for Standard {
    fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> Projective<P> {
        let point = core::iter::repeat_with(|| {
            let x = P::BaseField::rand(rng);
            Affine::<P>::get_point_from_x_unchecked(x, rng.r#gen())
        });
        point.flatten().next().expect("the draws never end").mul_by_cofactor_to_group()
    }
}

impl<P: GroupConfig> From<Affine<P>> for Projective<P> {
    #[inline]
    fn from(point: Affine<P>) -> Self {
        Self(point.0.into())
    }
}

impl<P: GroupConfig> From<Element<P::Subgroup>> for Projective<P> {
    #[inline]
    fn from(point: Element<P::Subgroup>) -> Self {
        Self::from_jacobian(point.ambient())
    }
}

impl<P: GroupConfig> TryFrom<Projective<P>> for Element<P::Subgroup> {
    type Error = Error;

    fn try_from(point: Projective<P>) -> Result<Self, Error> {
        AffineElement::try_from(point.into_affine()).map(Self::from)
    }
}
