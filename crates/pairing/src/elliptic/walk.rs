//! One pair's share of a Miller loop: where its lines come from, and where they are evaluated.

use core::slice;

use abelia_ff_core::Field;
use abelia_jacobian::elliptic::{Line, Point};
use abelia_jacobian::{Curve, with_inverses};
use subtle::Choice;

use super::form::Form;
use super::running::Coordinates;
use super::twist::EllipticSetting;
use crate::miller::{Base, MAX_BASES, Masks, Steps};
use crate::setting::Top;

type FieldOf<S, Fm> = <<Fm as Form<S>>::Curve as Curve>::Field;

/// The line Y + `x`·X + `constant`.
#[derive(Clone, Copy, Debug)]
pub struct MonicLine<F> {
    x: F,
    constant: F,
}

/// A stored line in the form `Fm`.
pub type Stored<S, Fm> = MonicLine<FieldOf<S, Fm>>;

impl<F: Field> MonicLine<F> {
    pub(super) const BLANK: Self = Self { x: F::ZERO, constant: F::ZERO };
}

/// The running point, with the base points that it adds.
pub(super) struct Walker<C: Curve, X: Coordinates<C>> {
    bases: [Point<C>; MAX_BASES],
    pub running: X::Running,
}

impl<C: Curve, X: Coordinates<C>> Walker<C, X> {
    pub fn new(bases: [Point<C>; MAX_BASES], start: Base) -> Self {
        Self { running: X::start(&Self::signed(&bases, start)), bases }
    }

    fn signed(bases: &[Point<C>], base: Base) -> Point<C> {
        if base.negative { -bases[base.index] } else { bases[base.index] }
    }

    #[inline]
    pub fn line(&mut self, step: Option<Base>) -> Line<C::Field> {
        match step {
            None => X::double(&mut self.running),
            Some(base) => X::add(&mut self.running, &Self::signed(&self.bases, base)),
        }
    }
}

/// The lines for a fixed argument, made monic so that each saves a product and a third of its room
/// (Scott, "Scaling security in pairing-based protocols", section 4).
#[inline(never)]
pub(super) fn store_lines<S: EllipticSetting, Fm: Form<S>>(
    stored: &mut [Stored<S, Fm>],
    masks: Masks,
    point: &Point<Fm::Curve>,
) {
    let steps = Steps::new(masks);
    let mut walker =
        Walker::<_, super::Projective>::new(Fm::bases(point, steps.bases), steps.start);
    let lines = steps.map(|step| walker.line(step)).zip(stored);
    with_inverses(
        lines,
        |(line, _)| line.y,
        |(line, slot), inverse| {
            *slot = MonicLine { x: line.x * inverse, constant: line.constant * inverse };
        },
    );
}

/// The point at which one pair's lines are evaluated.
pub(super) struct Evaluator<S: EllipticSetting, Fm: Form<S>> {
    pub x: Fm::At,
    y: Fm::At,
    /// Set if either argument is the identity. The lines are then nonsense, and each is masked to 1.
    skip: Choice,
}

impl<S: EllipticSetting, Fm: Form<S>> Evaluator<S, Fm> {
    /// The evaluator of a pair, and the point to walk from.
    pub fn new(p: &Point<S::Curve>, q: &Point<S::TwistCurve>) -> (Self, Point<Fm::Curve>) {
        let (point, [x, y]) = Fm::arguments(p, q);
        (Self { x, y, skip: p.is_identity() | q.is_identity() }, point)
    }

    #[inline(never)]
    pub fn multiply(&self, f: &mut Top<S>, line: &Line<FieldOf<S, Fm>>) {
        let (y, x) = (Fm::term(&line.y, &self.y), Fm::term(&line.x, &self.x));
        Fm::multiply(f, &mut Line { y, x, constant: Fm::coefficient(&line.constant) }, self.skip);
    }

    #[inline(never)]
    pub fn multiply_monic(&self, f: &mut Top<S>, line: &Stored<S, Fm>) {
        let (y, x) = (Fm::coordinate(&self.y), Fm::term(&line.x, &self.x));
        Fm::multiply(f, &mut Line { y, x, constant: Fm::coefficient(&line.constant) }, self.skip);
    }

    /// A vertical line has no term in y, and costs a product less.
    pub fn multiply_vertical(&self, f: &mut Top<S>, line: &Line<FieldOf<S, Fm>>) {
        let (y, x) = (Field::ZERO, Fm::term(&line.x, &self.x));
        Fm::multiply(f, &mut Line { y, x, constant: Fm::coefficient(&line.constant) }, self.skip);
    }
}

enum Lines<'a, C: Curve, X: Coordinates<C>> {
    Computed(Walker<C, X>),
    Stored(slice::Iter<'a, MonicLine<C::Field>>),
}

/// A source of lines with their evaluator.
pub(super) struct Walk<'a, S: EllipticSetting, Fm: Form<S>, X: Coordinates<Fm::Curve>> {
    lines: Lines<'a, Fm::Curve, X>,
    evaluator: Evaluator<S, Fm>,
}

impl<'a, S: EllipticSetting, Fm: Form<S>, X: Coordinates<Fm::Curve>> Walk<'a, S, Fm, X> {
    #[inline(never)]
    pub fn new(
        (p, q): (&Point<S::Curve>, &Point<S::TwistCurve>),
        stored: &'a [Stored<S, Fm>],
        steps: &Steps,
    ) -> Self {
        let (evaluator, point) = Evaluator::new(p, q);
        let lines = match stored {
            [] => Lines::Computed(Walker::new(Fm::bases(&point, steps.bases), steps.start)),
            _ => Lines::Stored(stored.iter()),
        };
        Self { lines, evaluator }
    }

    /// Takes the step and multiplies `f` by its line.
    #[inline]
    pub fn advance(&mut self, f: &mut Top<S>, step: Option<Base>) {
        match &mut self.lines {
            Lines::Computed(walker) => self.evaluator.multiply(f, &walker.line(step)),
            Lines::Stored(lines) => {
                self.evaluator.multiply_monic(f, lines.next().expect("a line is stored per step"));
            }
        }
    }
}
