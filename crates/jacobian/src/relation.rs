//! Subgroup tests by a map other than the one that splits scalars.
//!
//! At a high embedding degree, Frobenius gives the shortest test, but not four parts of equal size.

use abelia_ff_core::recode::{MAX_TERMS, Windows};
use abelia_ff_core::{Integer, count_up};
use subtle::Choice;

use crate::Subgroup;
use crate::room::with_room;
use crate::workspace::{GroupJob, Workspace};

/// A polynomial c(ψ) of up to eight terms in a map ψ, whose kernel is a subgroup.
#[derive(Debug)]
pub struct Relation {
    radix: Integer<'static>,
    /// The coefficients of c to the base `radix`: row by row from the highest power of that, and within
    /// a row from ψ⁰ up.
    digits: &'static [&'static [Integer<'static>]],
}

/// The [`Relation`] that a declaration spells.
#[doc(hidden)]
#[macro_export]
macro_rules! relation {
    ({ radix: $radix:literal, digits: [$([$($digit:literal),+ $(,)?]),+ $(,)?] $(,)? }) => {{
        use $crate::__private::Relation;
        use $crate::__private::ff_core::{integer, integers};
        const RELATION: Relation = Relation::new(integer!($radix), &[$(&integers!($($digit),+)),+]);
        RELATION
    }};
}

impl Relation {
    /// Fails the build of a row that is too long, or ends in zero.
    pub const fn new(
        radix: Integer<'static>,
        digits: &'static [&'static [Integer<'static>]],
    ) -> Self {
        count_up!(i < digits.len() => {
            assert!(digits[i].len() <= MAX_TERMS, "a row of `relation` has at most 8 digits");
            let ends_well = matches!(digits[i], [.., last] if last.bits_vartime() > 0);
            assert!(ends_well, "a row of `relation` must not end in zero");
        });
        Self { radix, digits }
    }

    /// Whether it takes `element` to the identity. The time depends on c alone.
    pub fn holds<S: Subgroup>(
        &self,
        element: &S::Ambient,
        map: impl Fn(&S::Ambient) -> S::Ambient,
    ) -> Choice {
        let count = self.digits.iter().map(|row| row.len()).max().unwrap_or(0);
        let mut holds = Choice::from(0);
        with_room(&mut { *element }, count, &mut |_, images| {
            for j in 1..count {
                images[j] = map(&images[j - 1]);
            }
            holds = Vanishes::<S>(self, images).run_on_fastest();
        });
        holds
    }
}

struct Vanishes<'a, S: Subgroup>(&'a Relation, &'a [S::Ambient]);

impl<S: Subgroup> GroupJob<S> for Vanishes<'_, S> {
    type Output = Choice;

    /// Horner's rule in the radix.
    #[inline(never)]
    fn run<W: Workspace<S>>(&self, workspace: &W) -> Choice {
        let Self(Relation { radix, digits }, images) = *self;
        let to_sum = |integers: &[Integer<'_>], value: &mut W::Element| {
            // Narrow windows keep many tables within the stack.
            let windows = integers.iter().map(|n| Windows::best_signed(*n).at_most(4));
            workspace.to_sum_of_multiples(windows, value, |j, _| workspace.import(&images[j]));
        };
        let Some((first, rest)) = digits.split_first() else { return Choice::from(1) };
        let mut image = workspace.import(&images[0]);
        to_sum(first, &mut image);
        for digits in rest {
            let mut row = workspace.import(&images[0]);
            to_sum(digits, &mut row);
            to_sum(&[*radix], &mut image);
            workspace.add(&mut image, &row);
        }
        workspace.is_identity(&image)
    }
}
