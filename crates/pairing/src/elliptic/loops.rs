//! The Tate, ate and Weil loops, with and without their optimisations. `K` is the chain of steps.

use core::marker::PhantomData;

use abelia_ff_core::Field;
use abelia_jacobian::__private::with_slots;
use abelia_jacobian::elliptic::Point;

use super::form::{Evaluation, OverG1, OverG2, Plain, PlainOverG1, PlainOverG2};
use super::levels::{Levels, LimbLevels, LoopJob};
use super::running::{Affine, PointCoordinates, Projective, Vertical};
use super::twist::EllipticSetting;
use super::walk::{Evaluator, Stored, Walk, Walker, store_lines};
use crate::array::Array;
use crate::miller::{
    BATCH, Batch, Chain, MillerLoop, Pair, Precomputed, Steps, miller_loop, start_walks,
};
use crate::setting::Top;

/// Does `job` in residues if they are faster on this CPU, and otherwise in limbs.
#[inline(always)]
fn run_on_fastest<S: EllipticSetting>(job: &impl LoopJob<S>) -> Top<S> {
    #[cfg(any(not(debug_assertions), abelia_backend = "switchable"))]
    if let Some(value) = super::residues::loop_in_residues(job) {
        return value;
    }
    job.run::<LimbLevels>()
}

/// Makes `$strategy` a [`MillerLoop`] that calls `$run` with the masks of its chain `K`, so that all
/// chains share one instance of the code. For each group it names the form whose lines are worth
/// storing, if there is one.
macro_rules! miller_loop_of {
    ([$($generics:tt)*] $strategy:ty, $run:expr, g1: $($g1:ty)?, g2: $($g2:ty)?) => {
        impl<S: EllipticSetting, K: Chain, $($generics)*> MillerLoop<S> for $strategy {
            miller_loop_of!(G1Line, G1Lines, prepare_g1, Curve, $($g1)?);
            miller_loop_of!(G2Line, G2Lines, prepare_g2, TwistCurve, $($g2)?);

            #[inline]
            fn run(pairs: Batch<'_, S, Self::G1Line, Self::G2Line>) -> Top<S> {
                $run(Steps::new(K::MASKS), pairs)
            }
        }
    };
    ($line:ident, $lines:ident, $prepare:ident, $curve:ident,) => {
        type $line = ();
        type $lines = [(); 0];

        fn $prepare(_: &Point<S::$curve>) -> [(); 0] {
            []
        }
    };
    ($line:ident, $lines:ident, $prepare:ident, $curve:ident, $form:ty) => {
        type $line = Stored<S, $form>;
        type $lines = crate::miller::Lines<K, Stored<S, $form>>;

        fn $prepare(point: &Point<S::$curve>) -> Self::$lines {
            let mut lines = Self::$lines::full_of(Stored::<S, $form>::BLANK);
            store_lines::<S, $form>(lines.as_mut(), K::MASKS, point);
            lines
        }
    };
}
pub(super) use miller_loop_of;

/// The loop without denominators, which lie in the field of half the size and so do not survive the
/// final exponentiation (Barreto, Kim, Lynn and Scott, 2002).
#[inline(always)]
fn eliminated<S, Fm, X, L>(steps: &Steps, walks: &mut [Option<Walk<'_, S, Fm, X, L>>]) -> Top<S>
where
    S: EllipticSetting,
    Fm: Evaluation<S, L>,
    X: PointCoordinates<Fm::Curve, Fm::Coefficient>,
    L: Levels<S>,
{
    let [f] = miller_loop(steps.clone(), &[], |[f], step| {
        for walk in &mut *walks {
            let Some(walk) = walk else { break };
            walk.advance(f, step);
        }
    });
    L::export(&f)
}

/// The Tate loop with the twist and denominator elimination: Scott's BKLS algorithm, and Algorithm 3
/// of Antonio, Tanaka and Nakamura.
#[derive(Debug)]
pub struct TateLoop<K>(PhantomData<K>);

miller_loop_of!([] TateLoop<K>, tate, g1: OverG1, g2:);

fn tate<S: EllipticSetting>(steps: Steps, pairs: Batch<'_, S, Stored<S, OverG1>, ()>) -> Top<S> {
    struct Tate<'a, S: EllipticSetting>(Steps, Batch<'a, S, Stored<S, OverG1>, ()>);

    impl<S: EllipticSetting> LoopJob<S> for Tate<'_, S> {
        #[inline(never)]
        fn run<L: Levels<S>>(&self) -> Top<S> {
            with_slots::<_, L::Top, BATCH, _>(
                self.1.len(),
                #[inline(always)]
                |walks| {
                    start_walks(walks, self.1, |pair| {
                        Walk::new((&pair.p, &pair.q), pair.p_lines, &self.0)
                    });
                    eliminated::<S, OverG1, L::G1Coordinates, L>(&self.0, walks)
                },
            )
        }
    }

    run_on_fastest(&Tate(steps, pairs))
}

/// The ate loop with the twist and denominator elimination: Algorithm 4 of Antonio, Tanaka and
/// Nakamura. Over a short vector c it is the optimal ate loop (Vercauteren, "Optimal pairings", 2010),
/// in which all the \[cⱼpʲ\]Q share one running point.
#[derive(Debug)]
pub struct AteLoop<K>(PhantomData<K>);

miller_loop_of!([] AteLoop<K>, ate, g1:, g2: OverG2);

fn ate<S: EllipticSetting>(steps: Steps, pairs: Batch<'_, S, (), Stored<S, OverG2>>) -> Top<S> {
    struct Ate<'a, S: EllipticSetting>(Steps, Batch<'a, S, (), Stored<S, OverG2>>);

    impl<S: EllipticSetting> LoopJob<S> for Ate<'_, S> {
        #[inline(never)]
        fn run<L: Levels<S>>(&self) -> Top<S> {
            ate_in::<S, L::G2Coordinates, L>(&self.0, self.1)
        }
    }

    run_on_fastest(&Ate(steps, pairs))
}

#[inline(always)]
fn ate_in<S: EllipticSetting, X: PointCoordinates<S::TwistCurve, L::Twist>, L: Levels<S>>(
    steps: &Steps,
    pairs: Batch<'_, S, (), Stored<S, OverG2>>,
) -> Top<S> {
    with_slots::<_, L::Top, BATCH, _>(
        pairs.len(),
        #[inline(always)]
        |walks| {
            start_walks(walks, pairs, |pair| Walk::new((&pair.p, &pair.q), pair.q_lines, steps));
            eliminated::<S, OverG2, X, L>(steps, walks)
        },
    )
}

/// Both loops of the Weil pairing on one accumulator, with Q's running point in the coordinates `X`
/// (Scott, section 7). A line at −P is the conjugate of that at P, which stands in for its inverse.
#[derive(Debug)]
pub struct WeilLoop<K, X>(PhantomData<(K, X)>);

miller_loop_of!([X: PointCoordinates<S::TwistCurve>] WeilLoop<K, X>, weil::<S, X>, g1: OverG1, g2: OverG2);

#[inline(never)]
fn weil<S: EllipticSetting, X: PointCoordinates<S::TwistCurve>>(
    steps: Steps,
    pairs: Batch<'_, S, Stored<S, OverG1>, Stored<S, OverG2>>,
) -> Top<S> {
    let mut walks = [const { None }; BATCH];
    start_walks(&mut walks, pairs, |Pair { p, q, p_lines, q_lines }| {
        let over_p = Walk::<S, OverG1, Projective>::new((p, q), p_lines, &steps);
        (over_p, Walk::<S, OverG2, X>::new((&-p, q), q_lines, &steps))
    });
    let [f] = miller_loop(steps, &[], |[f], step| {
        for (over_p, over_q) in walks.iter_mut().flatten() {
            over_p.advance(f, step);
            over_q.advance(f, step);
        }
    });
    f
}

/// [`TateLoop`] from the stored lines of a fixed P (Scott, section 4).
pub type PrecomputedTateLoop<K> = Precomputed<TateLoop<K>, false>;
/// [`WeilLoop`] from the stored lines of a fixed Q, whose steps are the dear ones (Scott, section 7).
pub type PrecomputedWeilLoop<K> = Precomputed<WeilLoop<K, Projective>, true>;

/// A loop that keeps the vertical lines in a denominator, and divides once at the end: Algorithms 1
/// and 2 of Antonio, Tanaka and Nakamura.
#[derive(Debug)]
pub struct Fraction<Fm, K>(PhantomData<(Fm, K)>);

/// The Tate loop with denominators, and Q over the top level.
pub type PlainTateLoop<K> = Fraction<PlainOverG1, K>;
/// The ate loop with denominators, and Q over the top level.
pub type PlainAteLoop<K> = Fraction<PlainOverG2, K>;
/// The Tate loop with denominators, and Q on the twist.
pub type FractionTateLoop<K> = Fraction<OverG1, K>;
/// The ate loop with denominators, and Q on the twist.
pub type FractionAteLoop<K> = Fraction<OverG2, K>;

miller_loop_of!([Fm: Plain<S>] Fraction<Fm, K>, fraction::<S, Fm, Projective>, g1:, g2:);

#[inline(never)]
fn fraction<S, Fm, X>(steps: Steps, pairs: Batch<'_, S, (), ()>) -> Top<S>
where
    S: EllipticSetting,
    Fm: Plain<S>,
    X: PointCoordinates<Fm::Curve, Running: Vertical<Fm::Coefficient>>,
{
    let mut walks = [const { None }; BATCH];
    start_walks(&mut walks, pairs, |pair| {
        let (evaluator, point) = Evaluator::<S, Fm>::new(&pair.p, &pair.q);
        (Walker::<_, X>::new(Fm::bases(&point, steps.bases), steps.start), evaluator)
    });
    let [f, g] = miller_loop(steps, &[], |[f, g], step| {
        for (walker, evaluator) in walks.iter_mut().flatten() {
            evaluator.multiply(f, &walker.line(step));
            evaluator.multiply_vertical(g, &walker.running.vertical());
        }
    });
    f * g.invert_or_zero()
}

/// The ate loop `L` with its running point in affine coordinates, as in section 4.4 of Antonio, Tanaka
/// and Nakamura. Each step takes an inversion in the field of that point, and stays in limbs.
#[derive(Debug)]
#[doc(hidden)]
pub struct AffineLines<L>(PhantomData<L>);

miller_loop_of!([Fm: Plain<S>] AffineLines<Fraction<Fm, K>>, fraction::<S, Fm, Affine>, g1:, g2:);
miller_loop_of!([] AffineLines<AteLoop<K>>, affine_ate, g1:, g2: OverG2);

#[inline(never)]
fn affine_ate<S: EllipticSetting>(
    steps: Steps,
    pairs: Batch<'_, S, (), Stored<S, OverG2>>,
) -> Top<S> {
    ate_in::<S, Affine, LimbLevels>(&steps, pairs)
}
