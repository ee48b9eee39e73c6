//! One pair's share of a Miller loop: where its lines come from, and where they are evaluated.

use abelia_ff_core::Field;
use abelia_jacobian::hyperelliptic::{CubicLine, Mumford};
use abelia_jacobian::{Curve, GroupLaw, Subgroup};
use subtle::{Choice, ConditionallySelectable};

use super::evaluation::Evaluator;
use super::running::{DivisorCoordinates, RunningDivisor, Weighted};
use super::setting::{First, HyperellipticSetting};
use crate::array::Array;
use crate::miller::{Base, Masks, Source, Steps};
use crate::setting::{Setting, Top};

/// The function of one step: a line over a polynomial in X, whose coefficients are in `D`.
#[derive(Clone, Copy, Debug)]
pub struct StepFunction<F, D> {
    pub(super) numerator: CubicLine<F>,
    pub(super) denominator: D,
}

/// That function in the setting `S`. It is stored as it comes: an exceptional line may have no term in
/// Y, so it cannot be made monic as an elliptic one is.
pub type Stored<S> = StepFunction<<S as Setting>::Ground, <S as HyperellipticSetting>::Denominator>;

impl<F: Field, D: Array<F>> StepFunction<F, D> {
    pub(super) fn one() -> Self {
        let mut one = Self {
            numerator: CubicLine { y: F::ZERO, x: [F::ONE, F::ZERO, F::ZERO, F::ZERO] },
            denominator: D::full_of(F::ZERO),
        };
        one.denominator.as_mut().iter_mut().take(1).for_each(|constant| *constant = F::ONE);
        one
    }

    /// Takes a step.
    fn of_step<C: Curve<Field = F>, X: DivisorCoordinates>(
        running: &mut RunningDivisor<C, X>,
        step: Option<Base>,
    ) -> Self {
        let mut function = Self { numerator: running.line(step), denominator: D::full_of(F::ZERO) };
        if const { D::LEN > 0 } {
            function.denominator.as_mut().copy_from_slice(&running.denominator());
        }
        function
    }
}

/// The generator stands in for the identity, which would take a branch.
pub(super) fn or_generator<G, C>(d: &Mumford<C, 2>) -> Mumford<C, 2>
where
    G: Subgroup<Ambient: GroupLaw<Affine = Mumford<C, 2>>>,
    C: Curve,
{
    Mumford::conditional_select(d, &G::generator(), d.is_identity())
}

/// The functions of all steps for a fixed first argument.
#[inline(never)]
pub(super) fn store_lines<S: HyperellipticSetting>(
    stored: &mut [Stored<S>],
    masks: Masks,
    p: &First<S>,
) {
    let p = or_generator::<S::G1, _>(p);
    let mut running = RunningDivisor::<_, Weighted>::new(&p, S::IS_GENERIC);
    for (slot, step) in stored.iter_mut().zip(Steps::new(masks)) {
        *slot = StepFunction::of_step(&mut running, step);
    }
}

/// A source of lines with their evaluator, whose coordinates lie in the level `T`.
pub struct Walk<'a, S: HyperellipticSetting, X: DivisorCoordinates, T> {
    pub(super) p: First<S>,
    pub(super) q: Evaluator<S, T>,
    source: Source<'a, RunningDivisor<S::Curve, X>, Stored<S>>,
    /// Set if either argument was the identity. Each factor is then masked to 1.
    skip: Choice,
}

/// The walks that share a loop. They are optional only so that an array of them can be filled in place.
pub type Walks<'a, S, X, T> = [Option<Walk<'a, S, X, T>>];

impl<'a, S: HyperellipticSetting, X: DivisorCoordinates, T> Walk<'a, S, X, T> {
    /// `stored` holds the functions of `p`, or is empty.
    #[inline(never)]
    pub(super) fn new(
        p: &First<S>,
        stored: &'a [Stored<S>],
        q: Evaluator<S, T>,
        skip: Choice,
    ) -> Self {
        let (skip, p) = (skip | p.is_identity(), or_generator::<S::G1, _>(p));
        Self { source: Source::new(stored, || RunningDivisor::new(&p, S::IS_GENERIC)), p, q, skip }
    }

    /// Takes the step, and returns its function. Masking that is cheaper than masking its values.
    #[inline(never)]
    pub(super) fn advance(&mut self, step: Option<Base>) -> Stored<S> {
        let mut function = match &mut self.source {
            Source::Computed(running) => StepFunction::of_step(running, step),
            Source::Stored(functions) => *functions.next().expect("a line is stored per step"),
        };
        function.numerator.y.conditional_assign(&Field::ZERO, self.skip);
        for polynomial in [&mut function.numerator.x, function.denominator.as_mut()] {
            for (i, c) in polynomial.iter_mut().enumerate() {
                c.conditional_assign(&if i == 0 { Field::ONE } else { Field::ZERO }, self.skip);
            }
        }
        function
    }

    /// A factor that does not come from a step.
    pub(super) fn masked(&self, factor: &Top<S>) -> Top<S> {
        Top::<S>::conditional_select(factor, &Field::ONE, self.skip)
    }
}
