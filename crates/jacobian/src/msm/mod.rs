//! Sums of multiples: Straus's method for a few terms, and Pippenger's for many.

#[cfg(feature = "alloc")]
pub(crate) mod bases;
#[cfg(feature = "alloc")]
mod fixed;
#[cfg(feature = "alloc")]
mod limbs;
#[cfg(feature = "alloc")]
mod pippenger;
#[cfg(feature = "alloc")]
mod slots;
mod term;

use abelia_ff_core::Field;
use abelia_ff_prime::Fp;
#[cfg(feature = "alloc")]
pub(crate) use bases::Bases;
#[cfg(feature = "alloc")]
pub use fixed::FixedBases;
#[cfg(feature = "alloc")]
pub(crate) use fixed::fixed_bases;
#[cfg(feature = "alloc")]
pub(crate) use pippenger::fastest_bases;
#[cfg(feature = "alloc")]
pub(crate) use term::normalised;
pub(crate) use term::{EitherForm, plain};
pub use term::{GroupArgument, Term};

use crate::mul::{MAX_PARTS, REGULAR_TABLE, TABLE, sum_regular, sum_split_vartime};
use crate::workspace::has_residues;
use crate::{AffineElement, Divisor, Element, GroupLaw, Subgroup};

/// The terms of a sum. They are behind `dyn`, so that each sum is compiled once per group.
pub(crate) type Terms<'a, S> =
    &'a mut dyn Iterator<Item = (Fp<<S as Subgroup>::Order>, EitherForm<Element<S>>)>;

type Pair<S> = (Fp<<S as Subgroup>::Order>, <S as Subgroup>::Ambient);

/// Adds the second point of each pair to the first.
#[doc(hidden)]
pub type AddPairs<A> = fn(pairs: &mut [[A; 2]]);

/// The [`AddPairs`] of a Jacobian, whose additions share one inversion. It needs a heap.
pub(crate) const fn batched_additions<D: Divisor>() -> Option<AddPairs<D::Affine>> {
    #[cfg(feature = "alloc")]
    return Some(limbs::add_pairs::<D>);
    #[cfg(not(feature = "alloc"))]
    None
}

/// Applies `sum` to as many terms at a time as fit the buffer.
fn in_batches<S: Subgroup>(
    terms: Terms<'_, S>,
    buffer: &mut [Pair<S>],
    sum: &mut dyn FnMut(&[Pair<S>]) -> S::Ambient,
) -> S::Ambient {
    let mut total = S::Ambient::identity();
    loop {
        let mut count = 0;
        while count < buffer.len()
            && let Some((k, form)) = terms.next()
        {
            buffer[count] = (k, plain(form));
            count += 1;
        }
        if count > 0 {
            total += sum(&buffer[..count]);
        }
        if count < buffer.len() {
            return total;
        }
    }
}

/// A multiplication in residues takes less than one term of a short sum in limbs.
fn one_by_one<S: Subgroup>(
    terms: Terms<'_, S>,
    multiply: fn(&S::Ambient, &Fp<S::Order>) -> S::Ambient,
) -> S::Ambient {
    let mut total = S::Ambient::identity();
    for (k, form) in terms {
        total += multiply(&plain(form), &k);
    }
    total
}

/// Whether the tables of one batch, which hold so many elements of each form, may stand on the stack. With
/// what the sum calls, a thread of 64 KiB must be enough.
const fn fits_stack<S: Subgroup>(plain: usize, affine: usize) -> bool {
    plain * size_of::<S::Ambient>() + affine * size_of::<AffineElement<S>>() <= 36 << 10
}

/// The time depends on the number of terms alone.
pub(crate) fn msm<S: Subgroup>(terms: Terms<'_, S>) -> S::Ambient {
    fn at_a_time<S: Subgroup, const TERMS: usize>(terms: Terms<'_, S>) -> S::Ambient {
        let mut buffer = [(Fp::ZERO, S::Ambient::identity()); TERMS];
        in_batches::<S>(terms, &mut buffer, &mut sum_regular::<S, TERMS>)
    }

    if has_residues::<S>() {
        return one_by_one::<S>(terms, S::mul);
    }
    (const {
        if S::LATTICE.is_wide() || size_of::<S::Ambient>() > 1 << 10 {
            // Only the group's own `*` knows wide digits, and two tables of large elements would fill the stack.
            (|terms| one_by_one::<S>(terms, S::mul)) as fn(Terms<'_, S>) -> S::Ambient
        } else if fits_stack::<S>(8 * REGULAR_TABLE, 8 * REGULAR_TABLE) {
            at_a_time::<S, 8>
        } else if fits_stack::<S>(4 * REGULAR_TABLE, 4 * REGULAR_TABLE) {
            at_a_time::<S, 4>
        } else {
            at_a_time::<S, 2>
        }
    })(terms)
}

/// Up to so many terms, a short sum beats Pippenger's method in lanes.
#[cfg(feature = "alloc")]
const MAX_SHORT_BESIDE_LANES: usize = 18;

/// Straus's method with its tables on the heap, or Pippenger's for more terms.
#[cfg(feature = "alloc")]
pub(crate) fn msm_vartime<S: Subgroup>(terms: Terms<'_, S>) -> S::Ambient {
    let first = alloc::vec::Vec::from_iter((&mut *terms).take(MAX_PARTS + 1));
    if first.len() > MAX_PARTS {
        return pippenger::msm::<S>(&mut first.into_iter().chain(terms));
    }
    // The terms have ended, and must not be asked again: an iterator may go on after its first `None`.
    if first.len() > MAX_SHORT_BESIDE_LANES && crate::lanes::has_lanes::<S>() {
        return pippenger::msm::<S>(&mut first.into_iter());
    }
    if has_residues::<S>() {
        return one_by_one::<S>(&mut first.into_iter(), S::mul_vartime);
    }
    straus::<S>(first.len(), &mut first.into_iter())
}

/// A function of its own, so that its frame is not under that of the vector units.
#[cfg(feature = "alloc")]
#[inline(never)]
fn straus<S: Subgroup>(count: usize, terms: Terms<'_, S>) -> S::Ambient {
    use alloc::vec;

    let (dimension, identity) = (S::LATTICE.dimension(), S::Ambient::identity());
    let batch = count.clamp(1, MAX_PARTS / dimension);
    let mut multiples = vec![[identity; TABLE]; batch];
    let mut tables = vec![[Default::default(); TABLE]; batch * dimension];
    in_batches::<S>(terms, &mut vec![(Fp::ZERO, identity); batch], &mut |terms| {
        sum_split_vartime::<S>(terms, &mut multiples, &mut tables)
    })
}

/// Straus's method, on as many terms at a time as the stack has room for.
#[cfg(not(feature = "alloc"))]
pub(crate) fn msm_vartime<S: Subgroup>(terms: Terms<'_, S>) -> S::Ambient {
    fn with_room<S: Subgroup, const TERMS: usize, const PARTS: usize>(
        terms: Terms<'_, S>,
    ) -> S::Ambient {
        let mut buffer = [(Fp::ZERO, S::Ambient::identity()); TERMS];
        let mut multiples = [[S::Ambient::identity(); TABLE]; TERMS];
        let mut tables = [[Default::default(); TABLE]; PARTS];
        let batch = &mut buffer[..TERMS.min(PARTS / S::LATTICE.dimension())];
        in_batches::<S>(terms, batch, &mut |terms| {
            sum_split_vartime::<S>(terms, &mut multiples, &mut tables)
        })
    }

    if has_residues::<S>() {
        return one_by_one::<S>(terms, S::mul_vartime);
    }
    (const {
        if fits_stack::<S>(16 * TABLE, MAX_PARTS / 2 * TABLE) {
            with_room::<S, 16, { MAX_PARTS / 2 }> as fn(Terms<'_, S>) -> S::Ambient
        } else if fits_stack::<S>(4 * TABLE, MAX_PARTS / 2 * TABLE) {
            with_room::<S, 4, { MAX_PARTS / 2 }>
        } else if S::LATTICE.is_wide() {
            with_room::<S, 1, { crate::mul::WIDE_DIMENSION }>
        } else {
            with_room::<S, 4, { crate::mul::MAX_DIMENSION }>
        }
    })(terms)
}
