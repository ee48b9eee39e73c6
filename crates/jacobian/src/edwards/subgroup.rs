//! The subgroup of prime order: what its declaration supplies, and the code for that.

use core::fmt;

use abelia_ff_core::constant::Coordinate;
use abelia_ff_core::declaration::check_lengths;
use abelia_ff_core::hash::Expander;
#[cfg(feature = "alloc")]
use abelia_ff_core::lanes::LANES;
use abelia_ff_core::{Error, Field};
use subtle::{Choice, CtOption};

use super::formulas::Coordinates;
use super::{EdwardsCurve, Extended, Literal, Point, elligator};
use crate::group::sealed::Sealed;
use crate::hash::Suite;
use crate::hash::steps::Steps;
use crate::kind::Kind;
use crate::mul::Membership;
use crate::workspace::GroupJob;
use crate::{AffineElement, GroupLaw, Subgroup, elliptic, with_inverses};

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

/// The kind of those subgroups.
#[derive(Debug)]
pub enum OnEdwards {}

/// The fractions of φ(`point`), if there is a φ.
#[inline(always)]
fn image<S: EdwardsSubgroup>(point: &Extended<S::Curve>) -> Option<[[FieldOf<S>; 2]; 2]> {
    if const { S::ENDOMORPHISM.is_none() } {
        return None;
    }
    let constants = S::ENDOMORPHISM?.map(Field::from_constant);
    Some(Extended::<S::Curve>::law().endomorphism::<S::Curve>(&constants, &point.0))
}

impl<S: EdwardsSubgroup> Kind<S> for OnEdwards {
    const SUITE: Suite = S::SUITE;

    fn generator() -> Point<S::Curve> {
        let [x, y] = S::GENERATOR.map(Field::from_constant);
        Point { x, y }
    }

    fn endomorphism(point: &Extended<S::Curve>) -> Extended<S::Curve> {
        image::<S>(point).map_or(*point, |[x, y]| Extended(Coordinates::from_fractions(x, y)))
    }

    fn affine_endomorphism(point: &Point<S::Curve>) -> Point<S::Curve> {
        S::endomorphism(&Extended::from_affine(point)).to_affine()
    }

    /// φ has denominators, so the images share an inversion.
    fn to_affine_images(points: &mut [Point<S::Curve>]) {
        let images = points.iter_mut().filter_map(|point| {
            image::<S>(&Extended::from_affine(point)).map(|fractions| (point, fractions))
        });
        with_inverses(
            images,
            |(_, [x, y])| x[1] * y[1],
            |(point, [x, y]), inverse| {
                *point = Point { x: x[0] * y[1] * inverse, y: y[0] * x[1] * inverse };
            },
        );
    }

    fn hash<X: Expander>(message: &[u8], domain: &[u8]) -> Extended<S::Curve> {
        elligator::hash::<S::Curve, X>(message, domain, S::SUITE.security)
    }

    fn display(point: &Point<S::Curve>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{point}")
    }

    #[cfg(any(not(debug_assertions), abelia_backend = "switchable"))]
    #[inline(always)]
    fn abreast<J: GroupJob<S>>(job: &J) -> Option<J::Output> {
        super::abreast::run::<S, J>(job)
    }

    #[cfg(any(not(debug_assertions), abelia_backend = "switchable"))]
    #[inline(always)]
    fn in_lanes<J: crate::lanes::BatchJob<S>>(job: &mut J) -> Option<J::Output> {
        super::lanes::run::<S, J>(job)
    }

    /// The roots are nearly all of the work, and they take the lanes by themselves.
    #[cfg(feature = "alloc")]
    fn hash_in_lanes<X: Expander>(
        messages: &[&[u8]; LANES],
        domain: &[u8],
        outputs: &mut [crate::Element<S>],
    ) -> Option<()> {
        if !(elligator::applies::<S::Curve>() && crate::lanes::has_lanes::<S>()) {
            return None;
        }
        let pairs = messages.map(|message| {
            abelia_ff_core::hash::hash_to_field_at::<_, X, 2>(message, domain, S::SUITE.security)
        });
        let points = elligator::points::<_, { 2 * LANES }>(pairs.as_flattened().first_chunk()?);
        for (out, pair) in outputs.iter_mut().zip(points.chunks(2)) {
            *out = crate::Element::new_unchecked(elligator::cleared_sum(pair));
        }
        Some(())
    }

    #[cfg(feature = "alloc")]
    fn own_bases() -> Option<alloc::boxed::Box<dyn crate::msm::Bases<S>>> {
        Some(super::bases::new::<S>())
    }
}

impl<S: EdwardsSubgroup> Steps<S> for OnEdwards {
    type Coordinate = FieldOf<S>;

    fn map_to_curve(u: &FieldOf<S>) -> Extended<S::Curve> {
        elligator::map(u)
    }

    fn clear_cofactor(point: &Extended<S::Curve>) -> Extended<S::Curve> {
        elligator::cleared_sum(&[*point])
    }
}

/// [`Subgroup::contains`]. An exceptional sum needs a point outside the subgroup, and then fails the test.
pub fn contains<S: EdwardsSubgroup>(point: &Extended<S::Curve>) -> Choice {
    let job = Membership::<S>(point);
    S::SubgroupKind::abreast(&job).unwrap_or_else(|| job.run_on_fastest())
}

/// Fails the build of a subgroup that has a list of the wrong length.
pub const fn check_subgroup<S: EdwardsSubgroup>() {
    check_lengths(&S::GENERATOR, 1);
    check_lengths(&[S::Curve::A, S::Curve::D], 1);
    S::LATTICE.check();
}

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
