//! Tate loops whose base points carry Miller values of their own. `K` is the chain of steps.

use core::marker::PhantomData;

use abelia_ff_core::Field;
use abelia_jacobian::elliptic::{Jacobian, Line, Point};
use abelia_jacobian::{GroupLaw, Subgroup};

use super::form::OverG1;
use super::loops::{prepares, walks};
use super::running::Projective;
use super::twist::EllipticSetting;
use super::walk::{Evaluator, StoredLines, Walker, store_lines};
use crate::miller::{BATCH, Chain, MAX_BASES, MillerLoop, Pair, Steps, miller_loop};
use crate::setting::Top;

/// The Tate loop by signed windows, for a dense r. It starts from a table of P, [3]P, [5]P and so on,
/// with the value at Q of each one's Miller function.
#[derive(Debug)]
pub struct WindowedTateLoop<K>(PhantomData<K>);

impl<S: EllipticSetting, K: Chain> MillerLoop<S> for WindowedTateLoop<K> {
    prepares!(g1:, g2:);

    fn run(pairs: &[Option<Pair<'_, S, Self>>; BATCH]) -> Top<S> {
        windowed::<S>(Steps::new(K::MASKS), &walks(pairs, |(p, q)| (p.point, q.point)))
    }
}

type Points<S> = (Point<<S as EllipticSetting>::Curve>, Point<<S as EllipticSetting>::TwistCurve>);

fn windowed<S: EllipticSetting>(steps: Steps, pairs: &[Option<Points<S>>; BATCH]) -> Top<S> {
    let mut tables = walks(pairs, |(p, q)| {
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

    let mut walkers = walks(&tables, |(evaluator, multiples, _)| {
        let mut bases = [Point::identity(); MAX_BASES];
        Jacobian::batch_to_affine(multiples.iter().zip(&mut bases[..steps.bases]));
        (Walker::<_, Projective>::new(bases, steps.start), evaluator)
    });
    let [f] = miller_loop(steps, &weights, |[f], step| {
        for (walker, evaluator) in walkers.iter_mut().map_while(Option::as_mut) {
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
#[derive(Debug)]
pub struct HalvedTateLoop<K>(PhantomData<K>);

impl<S: EllipticSetting, K: Chain> MillerLoop<S> for HalvedTateLoop<K> {
    prepares!(g1: OverG1, g2:);

    fn run(pairs: &[Option<Pair<'_, S, Self>>; BATCH]) -> Top<S> {
        let values = pairs.iter().flatten().map(halved::<S, K>);
        values.reduce(|product, value| product * value).unwrap_or(Field::ONE)
    }
}

fn halved<S: EllipticSetting, K: Chain>((p, q): &Pair<'_, S, HalvedTateLoop<K>>) -> Top<S> {
    let (one, zero) = (S::Ground::ONE, S::Ground::ZERO);
    let steps = Steps::new(K::MASKS);
    let beta =
        *S::G1::affine_endomorphism(&Point::new_unchecked(one, one)).coordinates_unchecked().0;
    let (at_q, _) = Evaluator::<S, OverG1>::new(&p.point, &q.point);
    let (mut at_image, _) = Evaluator::<S, OverG1>::new(&p.point, &q.point);
    at_image.x = at_image.x.mul_ground(&beta.square());

    let (first, mut second);
    if let Some(stored) = p.lines {
        let replay = |evaluator: &Evaluator<S, OverG1>, weights: &[Top<S>]| {
            let mut lines = stored.as_ref().iter();
            miller_loop(steps.clone(), weights, |[f], _| {
                lines.next().into_iter().for_each(|line| evaluator.multiply_monic(f, line));
            })
        };
        [first] = replay(&at_q, &[]);
        [second] = replay(&at_image, &[first]);
    } else {
        let mut walker = Walker::<_, Projective>::new([p.point; MAX_BASES], steps.start);
        let mut lines = K::per_line(Line { y: zero, x: zero, constant: zero });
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
    let constant = -*p.point.coordinates_unchecked().1;
    at_q.multiply(&mut second, &Line { y: one, x: zero, constant });
    first * second
}
