//! Multiples of one element that is known beforehand.

use core::fmt;

use abelia_ff_core::{GroundField, Integer};

use crate::Group;
use crate::mul::look_up;

const TEETH: usize = 5;
pub(crate) const COMBS: usize = 4;
pub(crate) const ENTRIES: usize = 1 << (TEETH - 1);

/// A table for multiplying one element by many scalars: [`mul`](Self::mul) is constant time, and for n bits
/// takes n/5 additions and n/20 doublings. It holds 64 affine elements: on the heap under the feature `alloc`,
/// and otherwise in place.
///
/// These are the signed combs of Hamburg, "Fast and compact elliptic-curve cryptography", 2012.
#[derive(Clone)]
#[doc(alias("WnafBase", "BasepointTable"))]
pub struct FixedBase<G: Group>(Table<G::Affine>);

// A large GT's table is most of a small stack, and `new` returns it by value.
#[cfg(feature = "alloc")]
type Table<A> = alloc::boxed::Box<[A]>;
#[cfg(not(feature = "alloc"))]
type Table<A> = [A; ENTRIES * COMBS];

impl<G: Group> FixedBase<G> {
    /// The table of `base`, which costs about two multiplications.
    pub fn new(base: &G) -> Self {
        #[cfg(feature = "alloc")]
        let mut combs = Table::from(alloc::vec![G::Affine::default(); ENTRIES * COMBS]);
        #[cfg(not(feature = "alloc"))]
        let mut combs = [G::Affine::default(); ENTRIES * COMBS];
        fill_combs(base, &mut combs);
        Self(combs)
    }

    /// The base times `k`.
    pub fn mul(&self, k: &G::Scalar) -> G {
        multiple(&self.0, k)
    }
}

/// Writes the entries of each comb in turn.
pub(crate) fn fill_combs<G: Group>(base: &G, combs: &mut [G::Affine]) {
    let mut tooth = *base;
    for comb in combs.as_chunks_mut::<ENTRIES>().0 {
        // Entry s has the sign of tooth i from bit i, and plus on the last tooth.
        // They are made in two halves, which in a large GT saves the stack 6 KiB.
        let mut entries = [G::identity(); ENTRIES / 2];
        let mut turns = [tooth; TEETH];
        for (i, turn) in turns.iter_mut().enumerate() {
            entries[0] += if i == TEETH - 1 { tooth } else { -tooth };
            *turn = tooth.double();
            tooth = (1..spacing::<G::Scalar>()).fold(*turn, |multiple, _| multiple.double());
        }
        for s in 1..ENTRIES / 2 {
            let bit = s.ilog2() as usize;
            entries[s] = entries[s - (1 << bit)] + &turns[bit];
        }
        let (lower, upper) = comb.split_at_mut(ENTRIES / 2);
        G::batch_to_affine(entries.iter().zip(lower));
        entries.iter_mut().for_each(|entry| *entry += &turns[TEETH - 2]);
        G::batch_to_affine(entries.iter().zip(upper));
    }
}

/// The base of those `combs` times `k`.
pub(crate) fn multiple<G: Group>(combs: &[G::Affine], k: &G::Scalar) -> G {
    let (mut sum, combs) = (G::identity(), combs.as_chunks::<ENTRIES>().0);
    add_combs(
        k,
        &mut sum,
        |sum| *sum = sum.double(),
        |sum, i, signs| *sum += look_up(&combs[i], signs),
    );
    sum
}

/// The distance between two teeth.
const fn spacing<K: GroundField>() -> usize {
    K::BITS.div_ceil(TEETH * COMBS)
}

/// Takes `sum` from the identity to the base times `k`. `add` gets the number of a comb and the signs of its teeth.
#[inline(always)]
pub(crate) fn add_combs<K: GroundField, T>(
    k: &K,
    sum: &mut T,
    double: impl Fn(&mut T),
    add: impl Fn(&mut T, usize, u8),
) {
    // k = Σ (2bᵢ − 1)·2^i over i < n, where the bᵢ are the bits of (k + 2ⁿ − 1)/2.
    let n = (TEETH * COMBS * spacing::<K>()).to_be_bytes();
    let ones = K::from(2).pow_vartime(Integer::from_be_bytes(&n)) - K::ONE;
    let bytes = (*k + ones).halve().to_le_bytes();
    let bit = |i: usize| bytes.as_ref().get(i / 8).map_or(0, |byte| byte >> (i % 8) & 1);

    for column in (0..spacing::<K>()).rev() {
        double(sum);
        for comb in 0..COMBS {
            let teeth = (comb * TEETH..(comb + 1) * TEETH).rev();
            add(
                sum,
                comb,
                teeth.fold(0, |high, tooth| high << 1 | bit(tooth * spacing::<K>() + column)),
            );
        }
    }
}

impl<G: Group> fmt::Debug for FixedBase<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("FixedBase").finish_non_exhaustive()
    }
}
