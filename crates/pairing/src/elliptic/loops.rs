//! The Tate, ate and Weil loops, with and without their optimisations. `K` is the chain of steps.

use core::marker::PhantomData;

use abelia_ff_core::Field;
use abelia_jacobian::elliptic::Point;

use super::form::{Form, OverG1, OverG2, PlainOverG1, PlainOverG2};
use super::running::{Coordinates, Projective};
use super::twist::EllipticSetting;
use super::walk::{Evaluator, StoredLines, Walk, Walker, store_lines};
use crate::miller::{BATCH, Chain, MillerLoop, Pair, Precomputed, Steps, miller_loop};
use crate::setting::Top;

/// The items of a [`MillerLoop`] for one argument: its lines are stored, or there is nothing to store.
macro_rules! prepares {
    (g1: $($form:ty)?, g2: $($other:ty)?) => {
        prepares!(G1Lines, prepare_g1, Curve, $($form)?);
        prepares!(G2Lines, prepare_g2, TwistCurve, $($other)?);
    };
    ($lines:ident, $prepare:ident, $curve:ident,) => {
        type $lines = ();

        fn $prepare(_: &Point<S::$curve>) {}
    };
    ($lines:ident, $prepare:ident, $curve:ident, $form:ty) => {
        type $lines = StoredLines<S, $form, K>;

        fn $prepare(point: &Point<S::$curve>) -> Self::$lines {
            store_lines::<S, $form, K>(point)
        }
    };
}
pub(super) use prepares;

/// One walk for each pair of a batch.
pub(super) fn walks<'a, P, W>(
    pairs: &'a [Option<P>; BATCH],
    walk: impl Fn(&'a P) -> W,
) -> [Option<W>; BATCH] {
    let mut walks = [const { None }; BATCH];
    for (slot, pair) in walks.iter_mut().zip(pairs.iter().flatten()) {
        *slot = Some(walk(pair));
    }
    walks
}

/// The loop without denominators, which lie in the field of half the size and so do not survive the
/// final exponentiation (Barreto, Kim, Lynn and Scott, 2002).
#[inline(never)]
fn eliminated<S: EllipticSetting, Fm: Form<S>>(
    steps: Steps,
    walks: &mut [Option<Walk<'_, S, Fm, Projective>>],
) -> Top<S> {
    let [f] = miller_loop(steps, &[], |[f], step| {
        walks.iter_mut().map_while(Option::as_mut).for_each(|walk| walk.advance(f, step));
    });
    f
}

/// The Tate loop with the twist and denominator elimination: Scott's BKLS algorithm, and Algorithm 3
/// of Antonio, Tanaka and Nakamura.
#[derive(Debug)]
pub struct TateLoop<K>(PhantomData<K>);

impl<S: EllipticSetting, K: Chain> MillerLoop<S> for TateLoop<K> {
    prepares!(g1: OverG1, g2:);

    fn run(pairs: &[Option<Pair<'_, S, Self>>; BATCH]) -> Top<S> {
        let steps = Steps::new(K::MASKS);
        let mut walks = walks(pairs, |(p, q)| {
            Walk::new((&p.point, &q.point), p.lines.map(AsRef::as_ref), &steps)
        });
        eliminated::<S, OverG1>(steps, &mut walks)
    }
}

/// The ate loop with the twist and denominator elimination: Algorithm 4 of Antonio, Tanaka and
/// Nakamura. Over a short vector c it is the optimal ate loop (Vercauteren, "Optimal pairings", 2010),
/// in which all the [cⱼpʲ]Q share one running point.
#[derive(Debug)]
pub struct AteLoop<K>(PhantomData<K>);

impl<S: EllipticSetting, K: Chain> MillerLoop<S> for AteLoop<K> {
    prepares!(g1:, g2: OverG2);

    fn run(pairs: &[Option<Pair<'_, S, Self>>; BATCH]) -> Top<S> {
        let steps = Steps::new(K::MASKS);
        let mut walks = walks(pairs, |(p, q)| {
            Walk::new((&p.point, &q.point), q.lines.map(AsRef::as_ref), &steps)
        });
        eliminated::<S, OverG2>(steps, &mut walks)
    }
}

/// Both loops of the Weil pairing on one accumulator, with Q's running point in the coordinates `X`
/// (Scott, section 7). A line at −P is the conjugate of that at P, which stands in for its inverse.
#[derive(Debug)]
pub struct WeilLoop<K, X>(PhantomData<(K, X)>);

impl<S: EllipticSetting, K: Chain, X: Coordinates<S::TwistCurve>> MillerLoop<S> for WeilLoop<K, X> {
    prepares!(g1: OverG1, g2: OverG2);

    fn run(pairs: &[Option<Pair<'_, S, Self>>; BATCH]) -> Top<S> {
        let steps = Steps::new(K::MASKS);
        let mut walks = walks(pairs, |(p, q)| {
            let (p_lines, q_lines) = (p.lines.map(AsRef::as_ref), q.lines.map(AsRef::as_ref));
            (
                Walk::<S, OverG1, Projective>::new((&p.point, &q.point), p_lines, &steps),
                Walk::<S, OverG2, X>::new((&-p.point, &q.point), q_lines, &steps),
            )
        });
        let [f] = miller_loop(steps, &[], |[f], step| {
            for (over_p, over_q) in walks.iter_mut().map_while(Option::as_mut) {
                over_p.advance(f, step);
                over_q.advance(f, step);
            }
        });
        f
    }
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

impl<S: EllipticSetting, Fm: Form<S>, K: Chain> MillerLoop<S> for Fraction<Fm, K> {
    prepares!(g1:, g2:);

    fn run(pairs: &[Option<Pair<'_, S, Self>>; BATCH]) -> Top<S> {
        let steps = Steps::new(K::MASKS);
        let mut walks = walks(pairs, |(p, q)| {
            let (evaluator, point) = Evaluator::<S, Fm>::new(&p.point, &q.point);
            (Walker::<_, Projective>::new(Fm::bases(&point, steps.bases), steps.start), evaluator)
        });
        let [f, g] = miller_loop(steps, &[], |[f, g], step| {
            for (walker, evaluator) in walks.iter_mut().map_while(Option::as_mut) {
                evaluator.multiply(f, &walker.line(step));
                evaluator.multiply_vertical(g, &walker.running.vertical());
            }
        });
        f * g.invert_or_zero()
    }
}
