//! Tate loops whose base points carry Miller values of their own. `K` is the chain of steps.

use core::marker::PhantomData;

use abelia_ff_core::Field;
use abelia_jacobian::elliptic::{Jacobian, Line, Point};
use abelia_jacobian::{GroupLaw, Subgroup};

use super::form::OverG1;
use super::loops::miller_loop_of;
use super::running::Projective;
use super::twist::EllipticSetting;
use super::walk::{Evaluator, Stored, Walker, store_lines};
use crate::array::Array;
use crate::miller::{
    BATCH, Batch, Chain, MAX_BASES, MillerLoop, Pair, Steps, miller_loop, start_walks,
};
use crate::setting::Top;

/// The Tate loop by signed windows, for a dense r. It starts from a table of P, 3P, 5P and so on,
/// with the value at Q of each one's Miller function.
#[derive(Debug)]
pub struct WindowedTateLoop<K>(PhantomData<K>);

miller_loop_of!([] WindowedTateLoop<K>, windowed, g1:, g2:);

#[inline(never)]
fn windowed<S: EllipticSetting>(steps: Steps, pairs: Batch<'_, S, (), ()>) -> Top<S> {
    let mut tables = [const { None }; BATCH];
    start_walks(&mut tables, pairs, |Pair { p, q, .. }| {
        let (evaluator, _) = Evaluator::<S, OverG1>::new(p, q);
        (evaluator, [Jacobian::from_finite_unchecked(p); MAX_BASES], *p)
    });

    // f₂ⱼ₊₁ = f₂ⱼ₋₁·f₂·(the line through [2j − 1]P and [2]P), multiplied over all pairs.
    let mut second = Top::<S>::ONE;
    for (evaluator, multiples, twice) in tables.iter_mut().flatten() {
        let mut point = multiples[0];
        evaluator.multiply(&mut second, &point.double_with_line());
        *twice = point.to_affine();
    }
    let mut weights = [Top::<S>::ONE; MAX_BASES];
    for j in 1..steps.bases {
        weights[j] = if j == 1 { second } else { weights[j - 1] * second };
        for (evaluator, multiples, twice) in tables.iter_mut().flatten() {
            multiples[j] = multiples[j - 1];
            evaluator.multiply(&mut weights[j], &multiples[j].add_with_line(twice));
        }
    }

    let mut walkers = [const { None }; BATCH];
    start_walks(&mut walkers, &tables, |(evaluator, multiples, _)| {
        let mut bases = [Point::identity(); MAX_BASES];
        Jacobian::batch_to_affine(multiples.iter().zip(&mut bases[..steps.bases]));
        (Walker::<_, Projective>::new(bases, steps.start), evaluator)
    });
    let [f] = miller_loop(steps, &weights, |[f], step| {
        for (walker, evaluator) in walkers.iter_mut().flatten() {
            evaluator.multiply(f, &walker.line(step));
        }
    });
    f
}

/// The Tate loop of half the length, where r = λ² + λ + 1 and (x, y) ↦ (βx, y) multiplies G1 by λ
/// (Scott, "Faster pairings using an elliptic curve with an efficient endomorphism", 2005).
///
/// With Q̃ = (x_Q/β, y_Q), the value is f_λ(Q)^(λ+1)·f_λ(Q̃)·(y_Q − y_P). The lines of the loop over λ
/// are replayed at Q̃, and the squarings of that replay raise f_λ(Q) to the λ.
///
/// The lines are stored, so a chain with more than 1024 fails the build:
///
/// ```compile_fail,E0080
/// # use abelia_pairing::{PairingEngine, chain, elliptic::HalvedTateLoop, engine, exponentiation::Lucas};
/// # use abelia_jacobian::Group;
/// # use abelia_params::scott_e160e::{Fq, G1, G2, GtGroup, LucasExponent};
/// # chain! { TooLong: [("0xfffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff", "0")] }
/// engine! {
///     type Engine = EngineOver<Fq>;
///     target: GtGroup, miller: HalvedTateLoop<TooLong>, final_exponentiation: Lucas<LucasExponent>, tate_power: "1",
/// }
/// Engine::pairing(&G1::generator(), &G2::generator());
/// ```
#[derive(Debug)]
pub struct HalvedTateLoop<K>(PhantomData<K>);

miller_loop_of!([] HalvedTateLoop<K>, halved::<S, K>, g1: OverG1, g2:);

/// One pair at a time, since each must keep all its lines.
fn halved<S: EllipticSetting, K: Chain>(
    steps: Steps,
    pairs: Batch<'_, S, Stored<S, OverG1>, ()>,
) -> Top<S> {
    pairs.iter().flatten().map(|pair| halved_pair::<S, K>(steps.clone(), pair)).product()
}

fn halved_pair<S: EllipticSetting, K: Chain>(
    steps: Steps,
    pair: &Pair<'_, S, Stored<S, OverG1>, ()>,
) -> Top<S> {
    const { assert!(size_of::<K::PerLine<u8>>() > 0, "the chain is too long to store") };
    let Pair { p, q, p_lines: stored, .. } = pair;
    let (one, zero) = (S::Ground::ONE, S::Ground::ZERO);
    let beta =
        *S::G1::affine_endomorphism(&Point::new_unchecked(one, one)).coordinates_unchecked().0;
    let (at_q, _) = Evaluator::<S, OverG1>::new(p, q);
    let (mut at_image, _) = Evaluator::<S, OverG1>::new(p, q);
    at_image.x = at_image.x.mul_ground(&beta.square());

    let (first, mut second);
    if !stored.is_empty() {
        let replay = |evaluator: &Evaluator<S, OverG1>, weights: &[Top<S>]| {
            let mut lines = stored.iter();
            miller_loop(steps.clone(), weights, |[f], _| {
                lines.next().into_iter().for_each(|line| evaluator.multiply_monic(f, line));
            })
        };
        [first] = replay(&at_q, &[]);
        [second] = replay(&at_image, &[first]);
    } else {
        let mut walker = Walker::<_, Projective>::new([*p; MAX_BASES], steps.start);
        let mut lines = K::PerLine::full_of(Line { y: zero, x: zero, constant: zero });
        let mut count = 0;
        [first] = miller_loop(steps.clone(), &[], |[f], step| {
            lines.as_mut()[count] = walker.line(step);
            at_q.multiply(f, &lines.as_ref()[count]);
            count += 1;
        });
        let mut lines = lines.as_ref().iter();
        [second] = miller_loop(steps, &[first], |[f], _| {
            lines.next().into_iter().for_each(|line| at_image.multiply(f, line));
        });
    }
    let constant = -*p.coordinates_unchecked().1;
    at_q.multiply(&mut second, &Line { y: one, x: zero, constant });
    first * second
}
