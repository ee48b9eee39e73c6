//! Second arguments outside G2: any divisor of the twist, and single points.

use abelia_ff_core::{Error, Field};
use abelia_jacobian::hyperelliptic::Mumford;
use abelia_jacobian::{AffineDivisor, AffineElement, Curve};
use abelia_tower::NonResidue;

use super::evaluation::Evaluator;
use super::loops::{General, Loop, Method, TwoEvaluations, value_at};
use super::setting::HyperellipticSetting;
use crate::MillerValue;
use crate::engine::{Algorithm, SettingOf};
use crate::miller::Chain;
use crate::setting::{Half, Setting, TargetGroup};

type G1Affine<A> = AffineElement<<SettingOf<A> as Setting>::G1>;

/// An engine of genus 2 whose second argument may be any divisor of the twist.
///
/// The value is still the engine's power of the reduced Tate pairing, but on so large a group the
/// pairing has a kernel. A protocol that needs none must keep to G2.
pub trait TwistEngine: Algorithm {
    /// The twist over the level below the top, or with a distortion map the curve of G1.
    type Twist: Curve;
    /// The curve over the level where G2 is stored.
    type G2Curve: Curve;

    /// The Miller loop at `q`, in a time that depends on the weights of the arguments.
    fn miller_loop_on_twist_vartime(
        p: &G1Affine<Self>,
        q: &Mumford<Self::Twist, 2>,
    ) -> MillerValue<Self>;

    /// The Miller loop at a degenerate divisor, whose lines are cheaper to evaluate.
    ///
    /// # Errors
    ///
    /// If `q` is not a single point.
    fn degenerate_miller_loop_vartime(
        p: &G1Affine<Self>,
        q: &Mumford<Self::Twist, 2>,
    ) -> Result<MillerValue<Self>, Error> {
        match q.mumford_vartime().count() {
            1 => Ok(Self::miller_loop_on_twist_vartime(p, q)),
            found => Err(Error::Length { expected: 1, found }),
        }
    }
}

impl<A, S, M, K> TwistEngine for A
where
    A: Algorithm<Target: TargetGroup<Setting = S>, Miller = Loop<M, K>>,
    S: HyperellipticSetting,
    M: Method<S> + General,
    K: Chain,
{
    type Twist = S::Twist;
    type G2Curve = S::G2Curve;

    fn miller_loop_on_twist_vartime(p: &G1Affine<A>, q: &Mumford<S::Twist, 2>) -> MillerValue<A> {
        MillerValue(value_at::<S, M, K, _>(p.ambient(), Evaluator::new(q, false)))
    }
}

/// An engine with the loop of [`TwoEvaluations`], which also takes the twist's special points: those
/// with x in F_p and y in w²·F_p, for w the root of the top level.
pub trait SpecialPointEngine: Algorithm {
    /// The twist.
    type Twist: Curve;

    /// The Miller loop at `q`, if that is a single special point.
    fn special_miller_loop_vartime(
        p: &G1Affine<Self>,
        q: &Mumford<Self::Twist, 2>,
    ) -> Option<MillerValue<Self>>;
}

impl<A, S, K> SpecialPointEngine for A
where
    A: Algorithm<Target: TargetGroup<Setting = S>, Miller = Loop<TwoEvaluations, K>>,
    S: HyperellipticSetting,
    K: Chain,
{
    type Twist = S::Twist;

    fn special_miller_loop_vartime(
        p: &G1Affine<A>,
        q: &Mumford<S::Twist, 2>,
    ) -> Option<MillerValue<A>> {
        let (u, v) = q.mumford_vartime().next().filter(|_| q.full_weight_vartime().is_none())?;
        let (x, y) = (-u.ground_coordinate(0)?, v.ground_coordinate(1)?);
        let shifted = Half::<S>::from_ground(y).mul_constant::<NonResidue<S::Top, 2>>();
        let same = |i| v.ground_coordinate(i) == shifted.ground_coordinate(i);
        if u != Field::from_ground(-x) || !(0..Half::<S>::DEGREE).all(same) {
            return None;
        }
        let point = Evaluator::<S, S::Ground>::point(x, y, true);
        Some(MillerValue(value_at::<S, TwoEvaluations, K, _>(p.ambient(), point)))
    }
}
