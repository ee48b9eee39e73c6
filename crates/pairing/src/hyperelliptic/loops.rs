//! The methods. Below, e is the reduced Tate pairing, λ the eigenvalue of G1's automorphism ψ, ψ̂ its
//! inverse, m·r the cyclotomic polynomial of ψ at λ, and Fⱼ the Miller function of λ and P at ψ̂ʲQ.

use core::marker::PhantomData;

use abelia_ff_core::Field;
use abelia_jacobian::Curve;
use abelia_jacobian::hyperelliptic::Mumford;
use subtle::Choice;

use super::evaluation::{Evaluator, Orbit};
use super::running::{DivisorCoordinates, Weighted, vertical};
use super::setting::{First, HyperellipticSetting};
use super::walk::{Stored, Walk, Walks, or_generator, store_lines};
use crate::array::Array;
use crate::miller::{BATCH, Batch, Chain, Lines, MillerLoop, Steps, miller_loop, start_walks};
use crate::setting::Top;

/// The most stack that the walks of one loop take, unless even two are larger.
const MAX_BATCH_BYTES: usize = 48 << 10;

/// A way to combine the lines of a chain, which must have one base and a positive value.
pub trait Method<S: HyperellipticSetting>: 'static {
    /// The coordinates of the running divisor.
    type Coordinates: DivisorCoordinates;

    /// The product of the values of one walk or more.
    fn value<K: Chain, T: Field<Ground = S::Ground>>(
        walks: &mut Walks<'_, S, Self::Coordinates, T>,
    ) -> Top<S>;
}

/// A method that is right at every divisor of the twist, and not only on G2.
pub trait General {}

/// The method `M` over the chain `K`.
#[derive(Debug)]
pub struct Loop<M, K>(PhantomData<(M, K)>);

impl<S: HyperellipticSetting, M: Method<S>, K: Chain> MillerLoop<S> for Loop<M, K> {
    type G1Line = Stored<S>;
    type G2Line = ();
    type G1Lines = Lines<K, Stored<S>>;
    type G2Lines = [(); 0];

    fn prepare_g1(p: &First<S>) -> Self::G1Lines {
        let mut lines = Self::G1Lines::full_of(Stored::<S>::one());
        store_lines::<S>(lines.as_mut(), K::MASKS, p);
        lines
    }

    fn prepare_g2(_: &Mumford<S::G2Curve, 2>) -> [(); 0] {
        []
    }

    fn run(pairs: Batch<'_, S, Stored<S>, ()>) -> Top<S> {
        // An evaluator holds 21 elements of G2's field, which for a high k are kilobytes each.
        if const { BATCH * size_of::<Walk<'_, S, M::Coordinates, G2Field<S>>>() <= MAX_BATCH_BYTES }
        {
            together::<S, M, K, BATCH>(pairs)
        } else {
            let values = pairs.chunks(2).map(together::<S, M, K, 2>);
            values.reduce(|product, value| product * value).unwrap_or(Field::ONE)
        }
    }
}

type G2Field<S> = <<S as HyperellipticSetting>::G2Curve as Curve>::Field;

/// One loop for at most `N` pairs.
#[inline(never)]
fn together<S: HyperellipticSetting, M: Method<S>, K: Chain, const N: usize>(
    pairs: Batch<'_, S, Stored<S>, ()>,
) -> Top<S> {
    let mut walks = [const { None }; N];
    start_walks(&mut walks, pairs, |pair| {
        let q = Evaluator::new(&or_generator::<S::G2, _>(&pair.q), S::IS_GENERIC);
        Walk::new(&pair.p, pair.p_lines, q, pair.q.is_identity())
    });
    M::value::<K, G2Field<S>>(&mut walks[..pairs.len()])
}

/// The value of a method at any divisor of the twist.
pub(super) fn value_at<
    S: HyperellipticSetting,
    M: Method<S>,
    K: Chain,
    T: Field<Ground = S::Ground>,
>(
    p: &First<S>,
    q: Evaluator<S, T>,
) -> Top<S> {
    M::value::<K, T>(&mut [Some(Walk::new(p, &[], q, Choice::from(0)))])
}

/// One accumulator. Vertical lines are left out on the twist. Under a distortion map they survive
/// the final exponentiation, and their conjugates stand in for their inverses.
#[inline(never)]
fn plain<S: HyperellipticSetting, X: DivisorCoordinates, T: Field<Ground = S::Ground>>(
    steps: Steps,
    walks: &mut Walks<'_, S, X, T>,
) -> Top<S> {
    #[cfg(any(not(debug_assertions), abelia_backend = "switchable"))]
    if let Some(f) = super::residues::plain(&steps, walks) {
        return f;
    }
    let [f] = miller_loop(steps, &[], |[f]: &mut [Top<S>; 1], step| {
        for walk in walks.iter_mut().flatten() {
            let function = walk.advance(step);
            *f *= &walk.q.value(&function.numerator);
            if const { !S::DISTORTION.is_empty() } {
                *f *= &walk.q.vertical(function.denominator.as_ref()).conjugate();
                if step.is_some_and(|base| base.negative) {
                    *f *= &walk.masked(&walk.q.vertical(&vertical(&walk.p))).conjugate();
                }
            }
        }
    });
    f
}

/// The first `count` images of the second arguments, with Frobenius on the values at `conjugated`.
fn orbit<S: HyperellipticSetting, T: Field<Ground = S::Ground>>(
    walks: &Walks<'_, S, Weighted, T>,
    count: usize,
    conjugated: usize,
) -> Orbit<S, T> {
    Orbit::new(if let [Some(lone)] = walks { Some(&lone.q) } else { None }, count, conjugated)
}

/// Miller's algorithm over r − 1, in the coordinates `X`. It gives e.
#[derive(Debug)]
pub struct Tate<X>(PhantomData<X>);

impl<X> General for Tate<X> {}

impl<S: HyperellipticSetting, X: DivisorCoordinates> Method<S> for Tate<X> {
    type Coordinates = X;

    fn value<K: Chain, T: Field<Ground = S::Ground>>(walks: &mut Walks<'_, S, X, T>) -> Top<S> {
        let mut f = plain(Steps::new(K::MASKS), walks);
        if const { !S::DISTORTION.is_empty() } {
            for walk in walks.iter().flatten() {
                f *= walk.masked(&walk.q.vertical(&vertical(&walk.p)));
            }
        }
        f
    }
}

/// F₀ alone. If ψ has order 8 and λ is a power of p modulo r, it gives e^(m/4λ³) on G2.
#[derive(Debug)]
pub struct OneEvaluation;

impl<S: HyperellipticSetting> Method<S> for OneEvaluation {
    type Coordinates = Weighted;

    fn value<K: Chain, T: Field<Ground = S::Ground>>(
        walks: &mut Walks<'_, S, Weighted, T>,
    ) -> Top<S> {
        plain(Steps::new(K::MASKS), walks)
    }
}

/// Four accumulators, which give e^m. If ψ has order 8 this is Algorithm 2, F₀^λ³·F₁^λ²·F₂^λ·F₃.
///
/// If it has order 5, each Fⱼ is replaced by F₀⋯Fⱼ, and the product of Y − y over the points of P
/// is one more factor. That is the last formula in the proof of Theorem 1, whose statement is wrong.
#[derive(Debug)]
pub struct FourEvaluations;

impl General for FourEvaluations {}

impl<S: HyperellipticSetting> Method<S> for FourEvaluations {
    type Coordinates = Weighted;

    fn value<K: Chain, T: Field<Ground = S::Ground>>(
        walks: &mut Walks<'_, S, Weighted, T>,
    ) -> Top<S> {
        accumulators::<S, T, 4>(Steps::new(K::MASKS), walks)
    }
}

/// The value of [`TwoEvaluations`] from two accumulators. That costs the squarings of one more loop, and
/// spares a table that for k = 12 would not fit on the stack. It holds on G2 whenever 4 divides k.
#[derive(Debug)]
#[doc(hidden)]
pub struct TwoAccumulators;

impl<S: HyperellipticSetting> Method<S> for TwoAccumulators {
    type Coordinates = Weighted;

    fn value<K: Chain, T: Field<Ground = S::Ground>>(
        walks: &mut Walks<'_, S, Weighted, T>,
    ) -> Top<S> {
        const { assert!(Orbit::<S, T>::ORDER == 8, "this loop needs an automorphism of order 8") };
        accumulators::<S, T, 2>(Steps::new(K::MASKS), walks)
    }
}

/// One loop for the first `N` of the Fⱼ, and then Horner's rule in λ.
#[inline(never)]
fn accumulators<S: HyperellipticSetting, T: Field<Ground = S::Ground>, const N: usize>(
    steps: Steps,
    walks: &mut Walks<'_, S, Weighted, T>,
) -> Top<S> {
    let orbit = orbit(walks, N, 0);
    let mut f = miller_loop(steps.clone(), &[], |f: &mut [Top<S>; N], step| {
        for walk in walks.iter_mut().flatten() {
            let line = walk.advance(step).numerator;
            f.iter_mut().zip(&orbit.values(&walk.q, &line)).for_each(|(f, value)| *f *= value);
        }
    });
    if const { Orbit::<S, T>::ORDER == 5 } {
        (1..N).for_each(|j| f[j] *= f[j - 1]);
        for walk in walks.iter().flatten() {
            f[N - 1] *= walk.masked(&walk.q.horizontals(&walk.p));
        }
    }
    f[1..].iter().fold(f[0], |high, low| {
        let [power] = miller_loop(steps.clone(), &[high], |_, _| {});
        power * low
    })
}

/// Horner's rule in λ over the first `count` of the Fⱼ, with a pass for each. A pass has the result
/// of the last as its weight, so that the loop's own squarings raise that to λ. If `folded`, F₀ᵖ·F₂
/// and F₁ᵖ·F₃ take one pass each. The passes read a table of each step's values, multiplied over all walks.
#[inline(never)]
fn passes<S: HyperellipticSetting, K: Chain, T: Field<Ground = S::Ground>>(
    walks: &mut Walks<'_, S, Weighted, T>,
    count: usize,
    folded: bool,
) -> Top<S> {
    const { assert!(Orbit::<S, T>::ORDER == 8, "this loop needs an automorphism of order 8") };
    const { assert!(size_of::<K::PerLine<u8>>() > 0, "the chain is too long to store") };
    let (orbit, steps) = (orbit(walks, count, if folded { 2 } else { 0 }), Steps::new(K::MASKS));
    let mut stored = K::PerLine::full_of([Top::<S>::ONE; 4]);
    for (i, walk) in walks.iter_mut().flatten().enumerate() {
        for (row, step) in stored.as_mut().iter_mut().zip(steps.clone()) {
            let line = walk.advance(step).numerator;
            let values = orbit.values(&walk.q, &line);
            if i == 0 {
                *row = values;
            } else {
                row.iter_mut().zip(&values[..count]).for_each(|(product, value)| *product *= value);
            }
        }
    }
    let mut f = [Top::<S>::ONE];
    for pass in 0..if folded { 2 } else { count } {
        let mut rows = stored.as_ref().iter();
        f = miller_loop(steps.clone(), &f[..pass.min(1)], |[f], _| {
            let values = rows.next().expect("a row is stored per step");
            *f *= &values[pass];
            if folded {
                *f *= &values[pass + 2];
            }
        });
    }
    f[0]
}

macro_rules! method_by_passes {
    ($(#[$doc:meta])* $name:ident, $count:literal, $folded:literal) => {
        $(#[$doc])*
        #[derive(Debug)]
        pub struct $name;

        impl<S: HyperellipticSetting> Method<S> for $name {
            type Coordinates = Weighted;

            fn value<K: Chain, T: Field<Ground = S::Ground>>(
                walks: &mut Walks<'_, S, Weighted, T>,
            ) -> Top<S> {
                passes::<S, K, T>(walks, $count, $folded)
            }
        }
    };
}

method_by_passes!(
    /// The value of Algorithm 2 from one accumulator, in four passes over the stored lines.
    Horner, 4, false
);
method_by_passes!(
    /// (F₀ᵖ·F₂)^λ·F₁ᵖ·F₃ in two passes. If p ≡ λ² modulo r, it gives e^m.
    Frobenius, 4, true
);
method_by_passes!(
    /// F₀^λ·F₁ in two passes. If p ≡ λ² modulo r, it gives e^(m/2λ²) on G2 and at special points.
    TwoEvaluations, 2, false
);

impl General for Horner {}
impl General for Frobenius {}
