//! The code behind a subgroup's declaration: its generator, endomorphism, hash and test, and its storages.

use core::fmt;

use abelia_ff_core::Field;
use abelia_ff_core::hash::Expander;
#[cfg(feature = "alloc")]
use abelia_ff_core::lanes::LANES;
use subtle::Choice;

use super::formulas::Coordinates;
use super::subgroup::{EdwardsSubgroup, FieldOf};
use super::{EdwardsCurve, Extended, Point, elligator};
use crate::hash::Suite;
use crate::kind::{Kind, Steps};
use crate::mul::Membership;
use crate::workspace::GroupJob;
use crate::{GroupLaw, with_inverses};

/// The kind of an [`EdwardsSubgroup`].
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

    const IS_COMPLETE: bool = S::Curve::IS_COMPLETE;

    fn map_to_curve(u: &FieldOf<S>) -> Extended<S::Curve> {
        elligator::map(u)
    }

    fn clear_cofactor(point: &Extended<S::Curve>) -> Extended<S::Curve> {
        elligator::cleared_sum(&[*point])
    }
}

/// [`Subgroup::contains`](crate::Subgroup::contains). An exceptional sum needs a point outside the subgroup, and
/// then fails the test.
pub fn contains<S: EdwardsSubgroup>(point: &Extended<S::Curve>) -> Choice {
    let job = Membership::<S>(point);
    S::SubgroupKind::abreast(&job).unwrap_or_else(|| job.run_on_fastest())
}
