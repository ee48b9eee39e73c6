//! Miller's algorithm, apart from the curve: the chain of steps, and the one loop over it.

use core::marker::PhantomData;
use core::slice;

use abelia_ff_core::declaration::{Deferred, Numeral};
use abelia_ff_core::recode::{Digit, Interleaved, Step};
use abelia_ff_core::{Field, Integer};
use abelia_tower::{Ext, Extension};

use crate::array::Array;
use crate::setting::{Affine, Setting, Top};

/// The most base points of a chain.
pub(crate) const MAX_BASES: usize = 8;

/// The most pairs that share the squarings of one loop.
pub(crate) const BATCH: usize = 8;

/// The digits of a [`Chain`].
pub type Masks = &'static [[Integer<'static>; 2]];

/// The signed digits of a Miller loop. Its author proves that no step is exceptional, and leaves out
/// the last addition if that would reach the identity.
pub trait Chain: Deferred<Masks> + 'static {
    /// For each base point, the positions where it is added and those where it is subtracted.
    const MASKS: Masks = Self::VALUE;

    /// An array with one place for each line, or with none if the chain is too long.
    type PerLine<T: Copy + Send + Sync + 'static>: Array<T>;
}

/// Room for the lines of a prepared argument. It is on the heap if there is one: in place, each move of the
/// argument would take tens of kilobytes of stack.
#[cfg(feature = "alloc")]
pub(crate) type Lines<K, T> = crate::array::OnHeap<<K as Chain>::PerLine<T>, T>;
#[cfg(not(feature = "alloc"))]
pub(crate) type Lines<K, T> = <K as Chain>::PerLine<T>;

/// The most lines that a prepared argument holds, since without a heap it must fit on a thread's stack.
const MAX_STORED_LINES: usize = 1024;

/// The number of doublings and additions in the chain whose masks have these spellings, or 0 if they are
/// too many to store.
pub const fn stored_line_count(mut masks: &[&str]) -> usize {
    assert!(masks.len() <= 2 * MAX_BASES, "a chain has at most 8 base points");
    let (mut columns, mut digits) = (0, 0);
    while let [text, rest @ ..] = masks {
        let (bits, weight) = Numeral::new(text).bits_and_weight();
        columns = if bits > columns { bits } else { columns };
        digits += weight;
        masks = rest;
    }
    assert!(digits > 0, "a chain needs a digit");
    let lines = (columns - 1) + (digits - 1);
    if lines <= MAX_STORED_LINES { lines } else { 0 }
}

/// A base point of a chain, or its negative.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Base {
    pub index: usize,
    pub negative: bool,
}

/// The steps that each give a line: a doubling, or the addition of a base point.
#[derive(Clone, Debug)]
pub(crate) struct Steps {
    /// Where the running point starts.
    pub start: Base,
    /// The number of base points.
    pub bases: usize,
    rest: Interleaved<Digits, MAX_BASES>,
}

#[derive(Clone, Debug)]
struct Digits {
    masks: &'static [Integer<'static>; 2],
    end: usize,
}

impl Iterator for Digits {
    type Item = Digit;

    fn next(&mut self) -> Option<Digit> {
        let [plus, minus] = self.masks;
        self.end = (0..self.end).rev().find(|&i| plus.bit(i) || minus.bit(i))?;
        Some(Digit { position: self.end, value: if plus.bit(self.end) { 1 } else { -1 } })
    }
}

impl Steps {
    pub fn new(masks: Masks) -> Self {
        let digits = masks.iter().map(|masks @ [plus, minus]| Digits {
            masks,
            end: plus.bits_vartime().max(minus.bits_vartime()),
        });
        let unset = Base { index: 0, negative: false };
        let mut steps = Self { start: unset, bases: masks.len(), rest: Interleaved::new(digits) };
        steps.start = steps.next().flatten().unwrap_or(unset);
        steps
    }
}

impl Iterator for Steps {
    /// The point to add, or none for a doubling.
    type Item = Option<Base>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(match self.rest.next()? {
            Step::Double => None,
            Step::Add { term, digit } => Some(Base { index: term, negative: digit < 0 }),
        })
    }
}

/// The value of a Miller function: an element of the top level, in any storage.
pub trait Accumulator: Copy {
    /// One.
    const START: Self;

    /// `self = self²`.
    fn square_itself(&mut self);

    /// `self *= factor`.
    fn multiply_by(&mut self, factor: &Self);

    /// The conjugate, which is the inverse up to a factor that the final exponentiation removes.
    #[must_use]
    fn conjugated(&self) -> Self;
}

impl<C: Extension<2>> Accumulator for Ext<C, 2> {
    const START: Self = Self::ONE;

    #[inline(always)]
    fn square_itself(&mut self) {
        self.square_in_place();
    }

    fn multiply_by(&mut self, factor: &Self) {
        *self *= factor;
    }

    fn conjugated(&self) -> Self {
        self.conjugate()
    }
}

/// Miller's loop, on `N` accumulators: one, or a numerator and a denominator. At each step,
/// `multiply_by_lines` moves the running points and multiplies by their lines.
///
/// A base point that is itself a multiple has a Miller function of its own. If there are `weights`,
/// they are those values, and the first accumulator takes one at the start and at each addition.
#[inline(always)]
pub(crate) fn miller_loop<F: Accumulator, const N: usize>(
    steps: Steps,
    weights: &[F],
    mut multiply_by_lines: impl FnMut(&mut [F; N], Option<Base>),
) -> [F; N] {
    let mut f = [F::START; N];
    if let Some(weight) = weights.get(steps.start.index) {
        f[0] = if steps.start.negative { weight.conjugated() } else { *weight };
    }
    let mut is_one = weights.is_empty();
    for step in steps {
        match step {
            None if !is_one => f.iter_mut().for_each(F::square_itself),
            Some(base) if base.index < weights.len() => {
                let weight = &weights[base.index];
                f[0].multiply_by(&if base.negative { weight.conjugated() } else { *weight });
            }
            _ => {}
        }
        multiply_by_lines(&mut f, step);
        is_one = false;
    }
    f
}

/// The two arguments of one pairing, each with its stored lines, or none if it was not prepared.
pub struct Pair<'a, S: Setting, G1Line, G2Line> {
    pub(crate) p: Affine<S::G1>,
    pub(crate) q: Affine<S::G2>,
    pub(crate) p_lines: &'a [G1Line],
    pub(crate) q_lines: &'a [G2Line],
}

/// Up to [`BATCH`] pairs. They are optional only so that an array of them can be filled in place.
pub type Batch<'a, S, G1Line, G2Line> = &'a [Option<Pair<'a, S, G1Line, G2Line>>];

/// Starts one walk for each pair of a batch. Returning them would hold two copies on the stack.
pub(crate) fn start_walks<'a, P, W>(
    walks: &mut [Option<W>],
    pairs: &'a [Option<P>],
    walk: impl Fn(&'a P) -> W,
) {
    for (slot, pair) in walks.iter_mut().zip(pairs) {
        if let Some(pair) = pair {
            *slot = Some(walk(pair));
        }
    }
}

/// Where the lines of one pair come from: a running point `R`, or a prepared argument.
pub(crate) enum Source<'a, R, Line> {
    Computed(R),
    Stored(slice::Iter<'a, Line>),
}

impl<'a, R, Line> Source<'a, R, Line> {
    /// The stored lines, or if there are none, the running point that `start` gives.
    #[inline(always)]
    pub fn new(stored: &'a [Line], start: impl FnOnce() -> R) -> Self {
        if stored.is_empty() { Self::Computed(start()) } else { Self::Stored(stored.iter()) }
    }
}

/// A way to compute Miller functions in the setting `S`.
pub trait MillerLoop<S: Setting>: Sized + 'static {
    /// A stored line of a fixed first argument.
    type G1Line;
    /// A stored line of a fixed second argument.
    type G2Line;
    /// All that is worth storing for a fixed first argument.
    type G1Lines: Clone + Send + Sync + 'static + AsRef<[Self::G1Line]>;
    /// All that is worth storing for a fixed second argument.
    type G2Lines: Clone + Send + Sync + 'static + AsRef<[Self::G2Line]>;

    /// Does the work that depends on `p` alone.
    fn prepare_g1(p: &Affine<S::G1>) -> Self::G1Lines;

    /// Does the work that depends on `q` alone.
    fn prepare_g2(q: &Affine<S::G2>) -> Self::G2Lines;

    /// The product of the values at 1 to [`BATCH`] pairs. A pair with the identity gives 1.
    fn run(pairs: Batch<'_, S, Self::G1Line, Self::G2Line>) -> Top<S>;
}

/// The loop `M`, always run from the stored lines of its fixed argument: the first, or the second if
/// `SECOND`. An argument that was not prepared is prepared on the spot, and then thrown away.
#[derive(Debug)]
pub struct Precomputed<M, const SECOND: bool>(PhantomData<M>);

impl<S: Setting, M: MillerLoop<S>, const SECOND: bool> MillerLoop<S> for Precomputed<M, SECOND> {
    type G1Line = M::G1Line;
    type G2Line = M::G2Line;
    type G1Lines = M::G1Lines;
    type G2Lines = M::G2Lines;

    fn prepare_g1(p: &Affine<S::G1>) -> M::G1Lines {
        M::prepare_g1(p)
    }

    fn prepare_g2(q: &Affine<S::G2>) -> M::G2Lines {
        M::prepare_g2(q)
    }

    fn run(pairs: Batch<'_, S, M::G1Line, M::G2Line>) -> Top<S> {
        let mut product = Top::<S>::ONE;
        for pair in pairs.iter().flatten() {
            product *= if SECOND && pair.q_lines.is_empty() {
                M::run(&[Some(Pair { q_lines: M::prepare_g2(&pair.q).as_ref(), ..*pair })])
            } else if !SECOND && pair.p_lines.is_empty() {
                M::run(&[Some(Pair { p_lines: M::prepare_g1(&pair.p).as_ref(), ..*pair })])
            } else {
                M::run(&[Some(Pair { ..*pair })])
            };
        }
        product
    }
}
