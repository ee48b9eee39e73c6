//! Constant-time multiplication, with any number of parts.
//!
//! An odd number of n bits is a sum of ±2^i over all i < n (Hamburg, "Fast and compact elliptic-curve
//! cryptography", 2012). With every part odd, w columns of all d parts pick one entry of a single
//! table of 2^(dw − 1) points, and a sign. So no digit is zero, and each window costs one addition.

use core::ops::Neg;

use abelia_ff_core::Field;
use abelia_ff_prime::Fp;
use subtle::{Choice, ConditionallySelectable};

use super::{MAX_DIMENSION, Part};
use crate::kind::Kind;
use crate::room::with_copies;
use crate::workspace::{GroupJob, InLimbs, Workspace};
use crate::{GroupLaw, Subgroup};

pub(crate) const MAX_TABLE: usize = 16;

type Affine<S> = <<S as Subgroup>::Ambient as GroupLaw>::Affine;

/// The columns in a window.
const fn width<S: Subgroup>() -> usize {
    match (S::LATTICE.dimension(), S::LATTICE.bits) {
        (1, 200..) => 5,
        (dimension, _) => 4 / dimension,
    }
}

const fn columns<S: Subgroup>() -> usize {
    S::LATTICE.bits.next_multiple_of(width::<S>())
}

pub(crate) const fn table_length<S: Subgroup>() -> usize {
    1 << (S::LATTICE.dimension() * width::<S>() - 1)
}

/// The mⱼ with k = Σ (2mⱼ + 1)·λ^j. Bit i of mⱼ + 2^(columns − 1) is the sign of 2^i in 2mⱼ + 1.
pub struct Signs<S: Subgroup>([Part<S::Order>; MAX_DIMENSION]);

impl<S: Subgroup> Signs<S> {
    pub(crate) fn new(k: &Fp<S::Order>) -> Self {
        const { assert!(!S::LATTICE.is_wide(), "a lattice of six rows needs its `multiplier`") };
        let mut ones = Fp::ONE;
        for _ in 1..S::LATTICE.dimension() {
            ones = ones.mul_coordinates(S::LATTICE.eigenvalue) + Fp::ONE;
        }
        Self(S::LATTICE.split(&(*k - ones).halve()))
    }

    /// Those of the window that begins at column `start`.
    #[inline]
    pub(crate) fn window(&self, start: usize) -> u8 {
        let mut signs = 0;
        let width = const { width::<S>() };
        let top = u8::from(start + width == columns::<S>()) << (width - 1);
        for j in 0..S::LATTICE.dimension() {
            signs |= (self.0[j].bits(start, width) ^ top) << (j * width);
        }
        signs
    }
}

/// `[k]point`, for a point of the subgroup.
#[inline(never)]
pub(crate) fn mul_regular<S: Subgroup>(point: &S::Ambient, k: &Fp<S::Order>) -> S::Ambient {
    if let Some(multiple) = S::SubgroupKind::ladder_in_quads(point, k) {
        return multiple;
    }
    let job = Regular(point, Signs::<S>::new(k));
    let mut sum = S::SubgroupKind::abreast(&job).unwrap_or_else(|| job.run_on_fastest());
    sum.conditional_assign(point, point.is_identity());
    sum
}

struct Regular<'a, S: Subgroup>(&'a S::Ambient, Signs<S>);

impl<S: Subgroup> GroupJob<S> for Regular<'_, S> {
    type Output = S::Ambient;

    fn run<W: Workspace<S>>(&self, workspace: &W) -> S::Ambient {
        #[inline(never)]
        fn with_table<S: Subgroup, W: Workspace<S>, const LENGTH: usize>(
            Regular(point, signs): &Regular<'_, S>,
            workspace: &W,
        ) -> S::Ambient {
            with_copies::<_, LENGTH, 1, _>(
                #[inline(always)]
                || workspace.import(point),
                #[inline(always)]
                |entries| {
                    let entries = &mut entries[0][..table_length::<S>()];
                    fill_combinations(workspace, entries);
                    workspace.export(&workspace.add_windows(entries, signs))
                },
            )
        }

        // An element of GT in residues takes kilobytes, so the table has no spare room.
        if const { table_length::<S>() == MAX_TABLE } {
            with_table::<S, W, MAX_TABLE>(self, workspace)
        } else {
            with_table::<S, W, { MAX_TABLE / 2 }>(self, workspace)
        }
    }
}

/// The loop over the windows. `look_up` gets the first column of one, and `add` is told whether its operands
/// [are distinct](are_distinct).
#[inline(always)]
pub(crate) fn add_windows<S: Subgroup, W: Workspace<S>, Entry>(
    workspace: &W,
    look_up: impl Fn(usize) -> Entry,
    start: impl FnOnce(Entry) -> W::Element,
    add: impl Fn(&mut W::Element, &Entry, bool),
) -> W::Element {
    let double = |sum: &mut _, count| workspace.double_repeatedly(sum, count);
    windows_by::<S, _, _>(look_up, start, double, add)
}

/// The same loop, with any way to `double` a number of times.
#[inline(always)]
pub(crate) fn windows_by<S: Subgroup, Sum, Entry>(
    look_up: impl Fn(usize) -> Entry,
    start: impl FnOnce(Entry) -> Sum,
    double: impl Fn(&mut Sum, usize),
    add: impl Fn(&mut Sum, &Entry, bool),
) -> Sum {
    let (mut column, width) = (columns::<S>() - width::<S>(), width::<S>());
    let mut sum = start(look_up(column));
    while column > 0 {
        column -= width;
        double(&mut sum, width);
        add(&mut sum, &look_up(column), are_distinct::<S>(columns::<S>() - column));
    }
    sum
}

/// That loop in limbs, where the table is worth making affine.
pub(crate) fn add_affine_windows<S: Subgroup>(
    entries: &[S::Ambient],
    signs: &Signs<S>,
) -> S::Ambient {
    let mut table = [Affine::<S>::default(); MAX_TABLE];
    let table = &mut table[..table_length::<S>()];
    let run: &dyn Fn(&[Affine<S>]) -> S::Ambient = &|table| {
        add_windows(
            &InLimbs::<S>::new(),
            |column| look_up(table, signs.window(column)),
            |first| S::Ambient::from_affine(&first),
            |sum, entry, are_distinct| {
                if are_distinct { sum.add_distinct_unchecked(entry) } else { sum.add_affine(entry) }
            },
        )
    };
    if are_distinct::<S>(width::<S>())
        && let Some(sum) = S::Ambient::without_inversion(entries, table, run)
    {
        return sum;
    }
    S::batch_to_affine(&mut entries.iter().zip(&mut *table));
    run(table)
}

/// Whether an addition is never exceptional if both operands, their sum and their difference have
/// parts below 2^`bits`, not all zero. No such vector stands for the identity while it is short.
const fn are_distinct<S: Subgroup>(bits: usize) -> bool {
    bits <= S::LATTICE.shortest_bits
}

/// A sum of up to `TERMS` multiples in the subgroup, which share their doublings. The points may be
/// related, so every addition is complete.
#[inline(never)]
pub(crate) fn sum_regular<S: Subgroup, const TERMS: usize>(
    terms: &[(Fp<S::Order>, S::Ambient)],
) -> S::Ambient {
    if let [(k, point)] = terms {
        return S::mul(point, k);
    }
    let mut signs = [const { None }; TERMS];
    let mut entries = [[terms[0].1; MAX_TABLE]; TERMS];
    for (i, (k, point)) in terms.iter().enumerate() {
        (signs[i], entries[i][0]) = (Some(Signs::<S>::new(k)), *point);
        fill_combinations(&InLimbs::<S>::new(), &mut entries[i][..table_length::<S>()]);
    }
    let mut tables = [[Affine::<S>::default(); MAX_TABLE]; TERMS];
    let pairs = entries[..terms.len()].iter().zip(&mut tables);
    S::batch_to_affine(
        &mut pairs.flat_map(|(entries, table)| entries[..table_length::<S>()].iter().zip(table)),
    );

    let mut sum = S::Ambient::identity();
    for start in (0..columns::<S>()).step_by(width::<S>()).rev() {
        (0..width::<S>()).for_each(|_| sum.double_in_place());
        for (signs, table) in signs.iter().flatten().zip(&tables) {
            sum.add_affine(&look_up(&table[..table_length::<S>()], signs.window(start)));
        }
    }
    sum
}

/// Given a point in `entries[0]`, makes entry s the sum Σ ±[2^i]φ^j(point), with the sign from bit jw + i of
/// s, and plus on the last term.
#[inline(never)]
pub(crate) fn fill_combinations<S: Subgroup, W: Workspace<S>>(
    workspace: &W,
    entries: &mut [W::Element],
) {
    let [first, rest @ ..] = entries else { return };
    W::with_room(first, MAX_TABLE.ilog2() as usize, &mut |first, turns| {
        combine(workspace, first, rest, turns)
    });
}

/// The same, with entry s in `rest[s − 1]`. The `turns` begin as copies of the point.
#[inline(always)]
fn combine<S: Subgroup, W: Workspace<S>>(
    workspace: &W,
    first: &mut W::Element,
    rest: &mut [W::Element],
    turns: &mut [W::Element],
) {
    let (dimension, width) = (S::LATTICE.dimension(), width::<S>());

    // Turning the sign of [2^i]φ^j(point) adds twice that.
    for bit in 0..dimension * width - 1 {
        if bit < width {
            turns[bit] = turns[bit.saturating_sub(1)];
            workspace.double(&mut turns[bit]);
        } else {
            turns[bit] = workspace.endomorphism(&turns[bit - width]);
        }
    }

    // Entry 0 is φ^(d−1)(point) − [2^w − 1]·Σ φ^j(point) over j < d − 1.
    if dimension > 1 {
        let negative = &mut rest[0];
        *negative = workspace.negated(if width == 1 { first } else { &turns[width - 1] });
        if width > 1 {
            workspace.add(negative, first);
        }
        for _ in 1..dimension {
            *first = workspace.endomorphism(first);
            workspace.add(first, negative);
        }
    }
    for s in 1..table_length::<S>() {
        let bit = s.ilog2() as usize;
        rest[s - 1] = if s == 1 << bit { *first } else { rest[s - 1 - (1 << bit)] };
        if are_distinct::<S>(width + 1) {
            workspace.add_distinct(&mut rest[s - 1], &turns[bit]);
        } else {
            workspace.add(&mut rest[s - 1], &turns[bit]);
        }
    }
}

/// 2 to the index of the entry for these signs, and 1 if their combination is its negative, as it is if the
/// last of them is minus.
#[inline(always)]
pub(crate) fn place_in_table(length: usize, signs: u8) -> (u32, u8) {
    let negative = (signs >> length.ilog2()) ^ 1;
    (1 << ((signs ^ negative.wrapping_neg()) & (length as u8 - 1)), negative)
}

/// The combination with these signs.
#[inline(never)]
pub(crate) fn look_up<A: ConditionallySelectable + Neg<Output = A>>(table: &[A], signs: u8) -> A {
    look_up_inlined(table, signs)
}

/// The same for entries that each wrap the `lanes` of one point, which this `negation` turns into those of its negative.
#[cfg(any(not(debug_assertions), abelia_backend = "switchable"))]
#[inline(always)]
pub(crate) fn look_up_abreast<A, W: abelia_ff_core::abreast::Abreast>(
    table: &[A],
    lanes: impl Fn(&A) -> &W + Clone,
    negation: impl Fn(&W) -> W,
    signs: u8,
) -> W {
    let (one_hot, negative) = place_in_table(table.len(), signs);
    let is_negative = Choice::from(negative);
    W::kernel(
        #[inline(always)]
        move || {
            let entry = W::chosen(table.iter().map(lanes), one_hot);
            W::conditional_select(&entry, &negation(&entry), is_negative)
        },
    )
}

#[inline(always)]
pub(crate) fn look_up_inlined<A: ConditionallySelectable + Neg<Output = A>>(
    table: &[A],
    signs: u8,
) -> A {
    let (one_hot, negative) = place_in_table(table.len(), signs);
    // Making a `Choice` is a call, which in the second loop would drive the entry out of the registers.
    let mut choices = [Choice::from(negative); MAX_TABLE];
    for i in 1..table.len() {
        choices[i] = Choice::from((one_hot >> i) as u8 & 1);
    }
    let mut entry = table[0];
    for i in 1..table.len() {
        entry.conditional_assign(&table[i], choices[i]);
    }
    entry.conditional_assign(&-entry, choices[0]);
    entry
}
