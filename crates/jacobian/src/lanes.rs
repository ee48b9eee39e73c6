//! What the drivers of batches need of a group whose elements stand in [lanes](abelia_ff_core::lanes).

use abelia_ff_core::Linear;
use abelia_ff_core::lanes::LANES;

use crate::hash::FieldOf;
use crate::hash::isogeny::Isogeny;
use crate::kind::Kind;
use crate::workspace::Workspace;
use crate::{Divisor, Element, GroupLaw, Subgroup};

type Affine<S> = <<S as Subgroup>::Ambient as GroupLaw>::Affine;

/// A [`Workspace`] whose element is eight of the group's. Its `import` fills every lane, and its `export`
/// reads the first.
pub trait LaneWorkspace<S: Subgroup>: Workspace<S> {
    /// The elements, side by side.
    fn import_each(&self, elements: &[Affine<S>; LANES]) -> Self::Element;

    /// The images of the points (x, y) under an isogeny to the group's curve.
    fn import_images(
        &self,
        _isogeny: Isogeny<<FieldOf<S::Ambient> as Linear>::Literal>,
        _points: [&[FieldOf<S::Ambient>; 2]; LANES],
    ) -> Self::Element
    where
        S::Ambient: Divisor,
    {
        unreachable!("only a group whose elements are no divisors leaves this out")
    }

    /// Writes as many of the lanes as there are `outputs`. They must lie in the subgroup.
    fn export_each(&self, elements: &Self::Element, outputs: &mut [Element<S>]);

    /// The mask of the lanes for which [`Workspace::is_identity`] holds.
    fn identities(&self, elements: &Self::Element) -> u8;

    /// In each lane, the entry whose mask has that lane, negated in the lanes of `negative`. All may be secret.
    fn chosen(&self, entries: &[Self::Element], masks: &[u8], negative: u8) -> Self::Element;

    /// Moves each lane down by `count` places, and fills the last ones with the identity.
    fn shifted(&self, elements: &Self::Element, count: usize) -> Self::Element;

    /// Adds to each lane all the later ones, so that the first has their total: three additions.
    fn add_later_lanes(&self, elements: &mut Self::Element) {
        for count in [1, 2, 4] {
            self.add(elements, &self.shifted(elements, count));
        }
    }

    /// An empty list of the points of a long sum, in this storage. A group that has [`Kind::own_bases`] needs none.
    #[cfg(feature = "alloc")]
    fn bases(&self) -> Option<alloc::boxed::Box<dyn crate::msm::Bases<S>>> {
        None
    }
}

/// Work that any [`LaneWorkspace`] of the subgroup `S` can do.
pub trait BatchJob<S: Subgroup>: Sized {
    /// Its result.
    type Output;

    /// Does the work.
    fn run<W: LaneWorkspace<S>>(&mut self, workspace: &W) -> Self::Output;

    /// Does it if the group has lanes on this CPU.
    #[inline(always)]
    fn run_in_lanes(&mut self) -> Option<Self::Output> {
        S::SubgroupKind::in_lanes(self)
    }
}

/// Whether the subgroup's batches run in lanes.
pub fn has_lanes<S: Subgroup>() -> bool {
    struct Nothing;

    impl<S: Subgroup> BatchJob<S> for Nothing {
        type Output = ();

        fn run<W: LaneWorkspace<S>>(&mut self, _: &W) {}
    }

    BatchJob::<S>::run_in_lanes(&mut Nothing).is_some()
}

/// The fewest terms that repay adding up the lanes at the end.
const MIN_TERMS: usize = 16;

/// The sum of affine elements. The time depends on their number alone.
pub(crate) fn sum<S: Subgroup>(terms: &mut dyn Iterator<Item = Affine<S>>) -> S::Ambient {
    let mut total = S::Ambient::identity();
    // A list that does not promise to be long must show that it is.
    for _ in 0..if terms.size_hint().0 < MIN_TERMS { MIN_TERMS } else { 0 } {
        let Some(term) = terms.next() else { return total };
        total.add_affine(&term);
    }
    if let Some(rest) = Total::<S>(terms).run_in_lanes() {
        return total + rest;
    }
    for term in terms {
        total.add_affine(&term);
    }
    total
}

struct Total<'a, S: Subgroup>(&'a mut dyn Iterator<Item = Affine<S>>);

impl<S: Subgroup> BatchJob<S> for Total<'_, S> {
    type Output = S::Ambient;

    fn run<W: LaneWorkspace<S>>(&mut self, workspace: &W) -> S::Ambient {
        let mut next = || {
            let mut terms = [Affine::<S>::default(); LANES];
            let count = terms.iter_mut().zip(&mut *self.0).map(|(out, term)| *out = term).count();
            (terms, count)
        };
        let (first, mut count) = next();
        let mut total = workspace.import_each(&first);
        while count == LANES {
            let terms;
            (terms, count) = next();
            if count > 0 {
                workspace.add(&mut total, &workspace.import_each(&terms));
            }
        }
        workspace.add_later_lanes(&mut total);
        workspace.export(&total)
    }
}
