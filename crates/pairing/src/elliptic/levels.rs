//! The fields of a Miller loop, in one storage.

use abelia_ff_core::storage::Storage;
use abelia_jacobian::Curve;

use super::running::{PointCoordinates, Projective};
use super::twist::{EllipticSetting, Twist};
use crate::miller::Accumulator;
use crate::setting::Top;

/// Level 0, the twist's field and the top level of the setting `S`.
pub trait Levels<S: EllipticSetting>: 'static {
    /// Level 0.
    type Ground: Storage<Field = S::Ground>;
    /// The field of the twist.
    type Twist: Storage<Field = S::TwistField, Level0 = Self::Ground>;
    /// The top level.
    type Top: Accumulator;
    /// The coordinates that suit a running point in G1.
    type G1Coordinates: PointCoordinates<S::Curve, Self::Ground>;
    /// The same in G2.
    type G2Coordinates: PointCoordinates<S::TwistCurve, Self::Twist>;

    /// `f *= l₀ + l₁·w^MIDDLE + l₂·w³`, for a `MIDDLE` of 1 or 2.
    fn multiply_sparse<const MIDDLE: usize>(f: &mut Self::Top, line: [&Self::Twist; 3]);

    /// `f` in limbs.
    fn export(f: &Self::Top) -> Top<S>;
}

/// The fields as they are declared.
#[derive(Debug)]
pub struct LimbLevels;

impl<S: EllipticSetting> Levels<S> for LimbLevels {
    type Ground = S::Ground;
    type Twist = <S::TwistCurve as Curve>::Field;
    type Top = Top<S>;
    type G1Coordinates = Projective;
    type G2Coordinates = Projective;

    #[inline(always)]
    fn multiply_sparse<const MIDDLE: usize>(f: &mut Top<S>, [l0, l1, l2]: [&S::TwistField; 3]) {
        if const { MIDDLE == 1 } {
            S::Twist::mul_013(f, l0, l1, l2);
        } else {
            S::Twist::mul_023(f, l0, l1, l2);
        }
    }

    #[inline(always)]
    fn export(f: &Top<S>) -> Top<S> {
        *f
    }
}

/// Work that any [`Levels`] can do.
pub(super) trait LoopJob<S: EllipticSetting>: Sized {
    fn run<L: Levels<S>>(&self) -> Top<S>;
}
