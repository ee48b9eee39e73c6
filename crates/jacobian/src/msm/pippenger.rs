//! The bucket method (Pippenger, "On the evaluation of powers and related problems", 1976), on split
//! scalars in signed digits. [`Slots`] adds up each bucket.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::ops::Range;

use super::Terms;
use super::bases::{Bases, Costs, Handle};
use super::limbs::Affines;
use super::slots::Slots;
use super::term::{EitherForm, normalised};
use crate::kind::Kind;
use crate::lanes::{BatchJob, LaneWorkspace};
use crate::mul::{Lattice, Part};
use crate::{Element, GroupLaw, Subgroup};

/// The most points, images under the endomorphism included, that are held at once. A longer sum is
/// cut into several, so memory stops growing here.
const MAX_POINTS: usize = 1 << 19;

/// The fewest points that repay threads.
#[cfg(feature = "rayon")]
const MIN_THREADED: usize = 1 << 9;

/// Narrow windows go together until they have so many buckets, and then share their inversions.
const MIN_BUCKETS: usize = 1 << 12;

/// The parts whose digits are read in one go.
const PARTS_AT_ONCE: usize = 128;

const MAX_WIDTH: usize = 16;

/// The elements that share an inversion on their way to affine form.
pub(super) const NORMALISED_AT_ONCE: usize = 256;

/// An empty list of points, in lanes if the group has them.
pub(crate) fn fastest_bases<S: Subgroup>() -> Box<dyn Bases<S>> {
    struct NewBases;

    impl<S: Subgroup> BatchJob<S> for NewBases {
        type Output = Option<Box<dyn Bases<S>>>;

        fn run<W: LaneWorkspace<S>>(&mut self, workspace: &W) -> Self::Output {
            workspace.bases()
        }
    }

    match S::SubgroupKind::own_bases().or_else(|| NewBases.run_in_lanes().flatten()) {
        Some(bases) => bases,
        None => Box::new(Affines::<S>(Vec::new())),
    }
}

pub(super) fn msm<S: Subgroup>(terms: Terms<'_, S>) -> S::Ambient {
    let mut total = S::Ambient::identity();
    loop {
        let mut bases = fastest_bases::<S>();
        let costs = bases.costs();
        let lattice =
            if terms.size_hint().0 > costs.max_split { &Lattice::WHOLE } else { &S::LATTICE };
        let parts = split_terms::<S>(terms, lattice, &mut *bases);
        if !parts.is_empty() {
            total += sum::<S>(&*bases, &parts, Layout::best(&costs, lattice.bits, parts.len(), 1));
        }
        if parts.len() + lattice.dimension() <= MAX_POINTS {
            return total;
        }
    }
}

/// The parts of the next terms. The affine points that these multiply go to `bases`.
fn split_terms<S: Subgroup>(
    terms: Terms<'_, S>,
    lattice: &Lattice<S::Order>,
    bases: &mut dyn Bases<S>,
) -> Vec<Part<S::Order>> {
    let dimension = lattice.dimension();
    let expected = terms.size_hint().0.saturating_mul(dimension).min(MAX_POINTS);
    let (mut parts, mut batch) = (Vec::with_capacity(expected), Vec::new());
    bases.reserve(expected);
    loop {
        batch.clear();
        for _ in 0..NORMALISED_AT_ONCE.min((MAX_POINTS - parts.len()) / dimension) {
            let Some((k, form)) = terms.next() else { break };
            lattice.push_parts(&k, &mut parts);
            batch.push(form);
        }
        append_with_images(bases, &batch, 1, dimension);
        if batch.len() < NORMALISED_AT_ONCE {
            return parts;
        }
    }
}

/// Lists each run of so many `copies`, and after it its images under the powers of the endomorphism
/// below `dimension`.
pub(super) fn append_with_images<S: Subgroup>(
    bases: &mut dyn Bases<S>,
    elements: &[EitherForm<Element<S>>],
    copies: usize,
    dimension: usize,
) {
    let mut images = normalised(elements);
    if dimension == 1 {
        return bases.append(&images);
    }
    let mut points = images.repeat(dimension);
    for power in 0..dimension {
        if power > 0 {
            S::SubgroupKind::to_affine_images(&mut images);
        }
        for (run, out) in images.chunks(copies).zip(points.chunks_mut(dimension * copies)) {
            out[power * copies..][..copies].copy_from_slice(run);
        }
    }
    bases.append(&points);
}

/// How the bits of a part are cut into windows.
///
/// With fixed bases, each point has several `copies`, of which each is 2^(`width`·`windows`) times the one
/// before. A window then serves a digit for each copy.
#[derive(Clone, Copy, Debug)]
pub(super) struct Layout {
    #[cfg_attr(not(feature = "rayon"), allow(dead_code))]
    pub bits: usize,
    pub width: usize,
    pub windows: usize,
    pub copies: usize,
}

impl Layout {
    /// The cheapest for so many parts, of so many bits with their sign.
    pub fn best(costs: &Costs, bits: usize, parts: usize, max_copies: usize) -> Self {
        let with_cost = |width: usize| {
            let digits = bits.div_ceil(width);
            let windows = digits.div_ceil(max_copies);
            let per_window = ((costs.per_bucket as u64) << (width - 1)) + costs.per_window as u64;
            let cost =
                (digits * costs.per_point) as u64 * parts as u64 + windows as u64 * per_window;
            (cost, Self { bits, width, windows, copies: digits.div_ceil(windows) })
        };
        let mut best = with_cost(costs.min_width);
        for width in costs.min_width + 1..MAX_WIDTH + 1 {
            let next = with_cost(width);
            if next.0 < best.0 {
                best = next;
            }
        }
        best.1
    }
}

/// The sum of the `parts` times the first of the `bases`.
pub(super) fn sum<S: Subgroup>(
    bases: &dyn Bases<S>,
    parts: &[Part<S::Order>],
    layout: Layout,
) -> S::Ambient {
    #[cfg(feature = "rayon")]
    if parts.len() * layout.copies >= MIN_THREADED && rayon::current_num_threads() > 1 {
        return sum_on_threads::<S>(bases, parts, layout);
    }
    sum_windows::<S>(bases, parts, 0, layout, 0..layout.windows)
}

/// A task is one window, of a slice of the parts if there are more threads than windows.
#[cfg(feature = "rayon")]
fn sum_on_threads<S: Subgroup>(
    bases: &dyn Bases<S>,
    parts: &[Part<S::Order>],
    mut layout: Layout,
) -> S::Ambient {
    use rayon::prelude::*;

    let slice = parts.len().div_ceil(rayon::current_num_threads().div_ceil(layout.windows));
    if layout.copies == 1 {
        layout = Layout::best(&bases.costs(), layout.bits, slice, 1);
    }
    let task = |index: usize| {
        let (start, window) = (index / layout.windows * slice, index % layout.windows);
        let own = &parts[start..parts.len().min(start + slice)];
        let mut sum = sum_windows::<S>(bases, own, start, layout, window..window + 1);
        (0..window * layout.width).for_each(|_| sum.double_in_place_vartime());
        sum
    };
    let tasks = 0..layout.windows * parts.len().div_ceil(slice);
    tasks.into_par_iter().map(task).reduce(S::Ambient::identity, |a, b| a + b)
}

/// The sum over these `windows`, with the lowest of them at weight 1. The `parts` begin at number `first`.
fn sum_windows<S: Subgroup>(
    bases: &dyn Bases<S>,
    parts: &[Part<S::Order>],
    first: usize,
    Layout { width, windows: span, copies, .. }: Layout,
    windows: Range<usize>,
) -> S::Ambient {
    let (mut buckets, identities) = (bases.buckets(), bases.identities());
    // A window has a bucket for each size of digit.
    let (sizes, at_once) = (1 << (width - 1), (MIN_BUCKETS >> (width - 1)).clamp(1, windows.len()));
    let mut slots = Slots::new(at_once * sizes, bases.costs().min_pairs);
    let (mut sum, mut end) = (S::Ambient::identity(), windows.end);
    while end > windows.start {
        let start = end - at_once.min(end - windows.start);
        // Each point goes to the bucket of its digit, in each of the windows that go together.
        for window in start..end {
            // The copies of a point lie side by side, and so are read together.
            for (number, parts) in parts.chunks(PARTS_AT_ONCE).enumerate() {
                for copy in 0..copies {
                    let (mut points, mut count) = ([(0, Handle::NONE); PARTS_AT_ONCE], 0);
                    for i in 0..parts.len() {
                        // Each copy of a point stands in for it in `span` windows, the first in the lowest.
                        let digit = parts[i].signed_digit((copy * span + window) * width, width);
                        let index = (first + number * PARTS_AT_ONCE + i) * copies + copy;
                        if digit != 0 && identities.get(index) != Some(&true) {
                            let bucket =
                                (window - start) * sizes + digit.unsigned_abs() as usize - 1;
                            points[count] = (bucket as u32, Handle::new(false, index, digit < 0));
                            count += 1;
                        }
                    }
                    slots.push(&points[..count], &mut *buckets);
                }
            }
        }
        slots.finish(&mut *buckets);
        // Horner's rule over those windows, each of which is read from its largest digit down.
        for bucket in (0..(end - start) * sizes).rev() {
            slots.empty(bucket, |point| buckets.add(point));
            buckets.close_bucket();
            if bucket % sizes == 0 {
                (0..width).for_each(|_| sum.double_in_place_vartime());
                sum += buckets.close_window();
            }
        }
        slots.restart();
        end = start;
    }
    sum
}
