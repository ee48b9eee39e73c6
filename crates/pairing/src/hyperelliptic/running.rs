//! The running divisor of a Miller loop, and the function of each of its steps.

use abelia_ff_core::Field;
use abelia_jacobian::hyperelliptic::{Mumford, sum_with_function_vartime};
use abelia_jacobian::{AffineDivisor, Curve};

use crate::miller::Base;

/// u and v at weight 2, constant term first.
pub type Coefficients<F> = ([F; 2], [F; 2]);

/// The function `y`·Y + Σ `x`ᵢ·Xⁱ, up to a constant factor.
#[derive(Clone, Copy, Debug)]
pub struct Line<F> {
    pub(super) y: F,
    pub(super) x: [F; 4],
}

impl<F: Field> Line<F> {
    /// The polynomial u of a divisor.
    pub(super) fn vertical<C: Curve<Field = F>>(d: &Mumford<C, 2>) -> Self {
        let mut x = [F::ZERO; 4];
        let u = d.mumford_vartime().map(|(u, _)| u).chain([F::ONE]);
        x.iter_mut().zip(u).for_each(|(x, u)| *x = u);
        Self { y: F::ZERO, x }
    }
}

/// Formulas for the generic case, which return the result with its line, or none in any other case.
/// They need not look for those if the case is `known` to be generic.
pub trait Coordinates<F>: 'static {
    type Running: Copy;

    fn start(d: Coefficients<F>) -> Self::Running;

    fn to_affine(d: &Self::Running) -> Coefficients<F>;

    /// A multiple of u.
    fn vertical(d: &Self::Running) -> [F; 3];

    fn double(d: &Self::Running, known: bool) -> Option<(Self::Running, Line<F>)>;

    fn add(
        d: &Self::Running,
        other: &Coefficients<F>,
        known: bool,
    ) -> Option<(Self::Running, Line<F>)>;
}

/// The coefficients of `d`, if its weight is full or `known` to be.
pub(super) fn full_weight<C: Curve>(
    d: &Mumford<C, 2>,
    known: bool,
) -> Option<Coefficients<C::Field>> {
    if known { Some(d.full_weight_unchecked()) } else { d.full_weight_vartime() }
}

enum State<C: Curve, X: Coordinates<C::Field>> {
    Full(X::Running),
    Low(Mumford<C, 2>),
}

impl<C: Curve, X: Coordinates<C::Field>> State<C, X> {
    fn new(d: &Mumford<C, 2>, known: bool) -> Self {
        full_weight(d, known).map_or(Self::Low(*d), |d| Self::Full(X::start(d)))
    }
}

/// The running divisor, with the divisor that it starts from and adds.
pub(super) struct Walker<C: Curve, X: Coordinates<C::Field>> {
    base: Mumford<C, 2>,
    state: State<C, X>,
    /// Whether the last step's function has the new u for a denominator.
    reduced: bool,
    is_generic: bool,
}

impl<F: Field, C: Curve<Field = F>, X: Coordinates<F>> Walker<C, X> {
    pub fn new(base: &Mumford<C, 2>, is_generic: bool) -> Self {
        Self { base: *base, state: State::new(base, is_generic), reduced: false, is_generic }
    }

    /// Takes a step, and returns the numerator of its function.
    #[inline(never)]
    pub fn line(&mut self, step: Option<Base>) -> Line<F> {
        let addend = step.map(|base| if base.negative { -self.base } else { self.base });
        let generic = match (&self.state, &addend) {
            (State::Full(d), None) => X::double(d, self.is_generic),
            (State::Full(d), Some(other)) => full_weight(other, self.is_generic)
                .and_then(|other| X::add(d, &other, self.is_generic)),
            (State::Low(_), _) => None,
        };
        let Some((next, line)) = generic else { return self.exceptional_line(addend) };
        (self.state, self.reduced) = (State::Full(next), true);
        line
    }

    #[cold]
    fn exceptional_line(&mut self, addend: Option<Mumford<C, 2>>) -> Line<F> {
        let d = match &self.state {
            State::Full(d) => {
                let (u, v) = X::to_affine(d);
                Mumford::new_unchecked(u, v)
            }
            State::Low(d) => *d,
        };
        let (sum, x, reduced) = sum_with_function_vartime(&d, &addend.unwrap_or(d));
        (self.state, self.reduced) = (State::new(&sum, false), reduced);
        Line { y: if reduced { -F::ONE } else { F::ZERO }, x }
    }

    /// The denominator of the last step's function, if it has one.
    pub fn denominator(&self) -> Option<Line<F>> {
        self.reduced.then(|| match &self.state {
            State::Full(d) => {
                let [u0, u1, u2] = X::vertical(d);
                Line { y: F::ZERO, x: [u0, u1, u2, F::ZERO] }
            }
            State::Low(d) => Line::vertical(d),
        })
    }
}
