//! What the drivers of scalar multiplication need of a group, apart from how its elements are stored.

use core::marker::PhantomData;
use core::ops::Neg;

use abelia_ff_core::Integer;
use abelia_ff_core::recode::{Windows, WithRoom, repeatedly, windowed_sum};
use subtle::{Choice, ConditionallySelectable};

use crate::kind::Kind;
use crate::mul::{Signs, add_affine_windows, add_windows, look_up_inlined, sparse_multiple};
use crate::room::with_room;
use crate::{GroupLaw, Subgroup};

/// The whole group of `S` in one storage, with the constants that its formulas have converted.
///
/// An addition is right whenever the difference of its operands does not have order 2 or 4. Otherwise it may give
/// a value that is no element, and every later result is then that value. So inside the subgroup all is exact.
pub trait Workspace<S: Subgroup>: Sized {
    /// An element. Negate and select only within [`kernel`](Self::kernel).
    type Element: ConditionallySelectable + Neg<Output = Self::Element> + Send + Sync + 'static;

    /// [`Storage::kernel`](abelia_ff_core::storage::Storage::kernel).
    fn kernel<T>(work: impl FnOnce() -> T) -> T;

    /// Lends `work` the `value` and at least `length` copies of it.
    #[inline(always)]
    fn with_room(value: &mut Self::Element, length: usize, work: WithRoom<'_, Self::Element>) {
        with_room(value, length, work);
    }

    /// The element in this storage.
    fn import(&self, element: &S::Ambient) -> Self::Element;

    /// The element in limbs.
    fn export(&self, element: &Self::Element) -> S::Ambient;

    /// Whether it is the identity, which the value that is no element is not.
    fn is_identity(&self, element: &Self::Element) -> Choice {
        self.export(element).is_identity()
    }

    /// `element = 2·element`.
    fn double(&self, element: &mut Self::Element);

    /// The same `count` times.
    #[inline(always)]
    fn double_repeatedly(&self, element: &mut Self::Element, count: usize) {
        repeatedly(|element| self.double(element))(element, count);
    }

    /// `sum += other`.
    fn add(&self, sum: &mut Self::Element, other: &Self::Element);

    /// [`GroupLaw::add_distinct_in_place`].
    #[inline(always)]
    fn add_distinct(&self, sum: &mut Self::Element, other: &Self::Element) {
        self.add(sum, other);
    }

    /// `−element`.
    #[inline(always)]
    fn negated(&self, element: &Self::Element) -> Self::Element {
        Self::kernel(
            #[inline(always)]
            || -*element,
        )
    }

    /// φ(`element`).
    fn endomorphism(&self, element: &Self::Element) -> Self::Element;

    /// `[n]element`, if this storage has a way that beats windows.
    fn sparse_multiple(&self, _element: &Self::Element, _n: Integer<'_>) -> Option<Self::Element> {
        None
    }

    /// The combination with these `signs`, from a table of them. It reads every entry.
    #[inline(always)]
    fn look_up(&self, entries: &[Self::Element], signs: u8) -> Self::Element {
        Self::kernel(
            #[inline(always)]
            move || look_up_inlined(entries, signs),
        )
    }

    /// The sum that `signs` spell in the table `entries`.
    fn add_windows(&self, entries: &[Self::Element], signs: &Signs<S>) -> Self::Element {
        let look_up = |column| self.look_up(entries, signs.window(column));
        add_windows(self, look_up, |first| first, |sum, entry, _| self.add(sum, entry))
    }

    /// [`windowed_sum`] here. The time depends on the `windows`, and not on the bases.
    #[inline(always)]
    fn to_sum_of_multiples<'a>(
        &self,
        windows: impl Iterator<Item = Windows<'a>>,
        value: &mut Self::Element,
        next_base: impl Fn(usize, &Self::Element) -> Self::Element,
    ) {
        let double = |a: &mut _, count| self.double_repeatedly(a, count);
        let add = |a: &mut _, b: &_| self.add(a, b);
        if !windowed_sum(Self::with_room, windows, value, next_base, double, add, |a| {
            self.negated(a)
        }) {
            self.set_identity(value);
        }
    }

    /// A function of its own, so that its temporary is not in the frame of a long sum.
    #[inline(never)]
    fn set_identity(&self, element: &mut Self::Element) {
        *element = self.import(&GroupLaw::identity());
    }

    /// The same sum as a new element.
    #[inline(always)]
    fn sum_of_multiples<'a>(
        &self,
        windows: impl Iterator<Item = Windows<'a>>,
        first: &Self::Element,
        next_base: impl Fn(usize, &Self::Element) -> Self::Element,
    ) -> Self::Element {
        let mut sum = *first;
        self.to_sum_of_multiples(windows, &mut sum, next_base);
        sum
    }
}

/// Work that any [`Workspace`] of the subgroup `S` can do.
pub trait GroupJob<S: Subgroup>: Sized {
    /// Its result.
    type Output;

    /// Does the work.
    fn run<W: Workspace<S>>(&self, workspace: &W) -> Self::Output;

    /// Does it in residues if they are faster on this CPU, and otherwise in limbs.
    #[inline(always)]
    fn run_on_fastest(&self) -> Self::Output {
        S::SubgroupKind::in_residues(self).unwrap_or_else(|| self.run(&InLimbs::new()))
    }
}

/// A job that only shows whether it was run.
struct Nothing;

impl<S: Subgroup> GroupJob<S> for Nothing {
    type Output = ();

    fn run<W: Workspace<S>>(&self, _: &W) {}
}

/// Whether the subgroup's multiplications run in residues.
pub fn has_residues<S: Subgroup>() -> bool {
    S::SubgroupKind::in_residues(&Nothing).is_some()
}

/// Whether its `*` and `mul_vartime` run [abreast](abelia_ff_core::abreast).
pub fn runs_abreast<S: Subgroup>() -> bool {
    S::SubgroupKind::abreast(&Nothing).is_some()
}

/// The workspace of the public types: the group's own [`GroupLaw`].
#[derive(Debug)]
pub struct InLimbs<S>(PhantomData<S>);

impl<S> InLimbs<S> {
    /// It holds nothing.
    #[allow(clippy::new_without_default)]
    pub const fn new() -> Self {
        Self(PhantomData)
    }
}

impl<S: Subgroup> Workspace<S> for InLimbs<S> {
    type Element = S::Ambient;

    #[inline(always)]
    fn kernel<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline(always)]
    fn import(&self, element: &S::Ambient) -> S::Ambient {
        *element
    }

    #[inline(always)]
    fn export(&self, element: &S::Ambient) -> S::Ambient {
        *element
    }

    #[inline(always)]
    fn double(&self, element: &mut S::Ambient) {
        element.double_in_place();
    }

    #[inline(always)]
    fn add(&self, sum: &mut S::Ambient, other: &S::Ambient) {
        sum.add_in_place(other);
    }

    #[inline(always)]
    fn add_distinct(&self, sum: &mut S::Ambient, other: &S::Ambient) {
        sum.add_distinct_in_place(other);
    }

    #[inline(always)]
    fn endomorphism(&self, element: &S::Ambient) -> S::Ambient {
        S::endomorphism(element)
    }

    fn sparse_multiple(&self, element: &S::Ambient, n: Integer<'_>) -> Option<S::Ambient> {
        sparse_multiple::<S>(element, n)
    }

    #[inline(always)]
    fn add_windows(&self, entries: &[S::Ambient], signs: &Signs<S>) -> S::Ambient {
        add_affine_windows(entries, signs)
    }
}
