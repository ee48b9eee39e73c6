use abelia_ff_core::recode::Windows;
use abelia_ff_core::{GroundField, Integer};
use abelia_ff_prime::Fp;

use crate::workspace::{GroupJob, InLimbs, Workspace};
use crate::{GroupLaw, Subgroup};

/// A polynomial c(φ) in a subgroup's endomorphism that maps the whole group onto the subgroup
/// (Fuentes-Castañeda, Knapp and Rodríguez-Henríquez, "Faster hashing to G2", 2011).
#[derive(Debug)]
pub struct Cofactor {
    /// x, which is the seed of the curve's family, if any.
    pub radix: Integer<'static>,
    /// The coefficients of c to the base x: row by row from the highest power of x, and within a row
    /// from φ⁰ up.
    pub digits: &'static [&'static [Integer<'static>]],
}

impl Cofactor {
    /// Whether the vector units may clear the subgroup's cofactor. An addition there fails only if its operands'
    /// difference has order 2. For two multiples of a hash, the chance of that is at most 1/r.
    pub(crate) const fn suits_vectors<S: Subgroup>() -> bool {
        Fp::<S::Order>::BITS >= 160
    }

    /// c(φ)(`element`), for a hashed element.
    pub fn clear<S: Subgroup>(&self, element: &S::Ambient) -> S::Ambient {
        if const { Self::suits_vectors::<S>() } {
            Clearing::<S>(self, element).run_on_fastest()
        } else {
            Clearing::<S>(self, element).run(&InLimbs::new())
        }
    }

    /// The same for any element. The time shows whether the result is the identity.
    pub(crate) fn clear_any<S: Subgroup>(&self, element: &S::Ambient) -> S::Ambient {
        let cleared = self.clear::<S>(element);
        // A failed addition on the vector units comes out as the identity, so limbs must confirm that result.
        if cleared.is_identity().into() {
            Clearing::<S>(self, element).run(&InLimbs::new())
        } else {
            cleared
        }
    }

    /// [`clear`](Self::clear) in place, by Horner's rule in x.
    #[inline(never)]
    pub(crate) fn clear_in<S: Subgroup, W: Workspace<S>>(
        &self,
        workspace: &W,
        element: &mut W::Element,
    ) {
        let Self { radix, digits } = self;
        let count = digits.iter().map(|row| row.len()).max().unwrap_or(0).max(1);
        W::with_room(element, count, &mut |sum, images| {
            for j in 1..count {
                images[j] = workspace.endomorphism(&images[j - 1]);
            }
            for (number, row) in digits.iter().enumerate() {
                // The first row begins with the element itself, and each later one with x times the sum so far.
                let (carried, mut factor) = (usize::from(number > 0), *radix);
                // Tiny digits have no doublings to share with x, which may then have a cheaper chain.
                if number > 0
                    && row.iter().all(|digit| digit.bits_vartime() <= 2)
                    && let Some(multiple) = workspace.sparse_multiple(sum, *radix)
                {
                    (*sum, factor) = (multiple, Integer::from_be_bytes(&[1]));
                }
                let factor = [factor];
                let windows =
                    factor[..carried].iter().chain(*row).map(|n| Windows::best_signed(*n));
                workspace.to_sum_of_multiples(windows, sum, |i, _| images[i - carried]);
            }
        });
    }
}

struct Clearing<'a, S: Subgroup>(&'a Cofactor, &'a S::Ambient);

impl<S: Subgroup> GroupJob<S> for Clearing<'_, S> {
    type Output = S::Ambient;

    fn run<W: Workspace<S>>(&self, workspace: &W) -> S::Ambient {
        let mut element = workspace.import(self.1);
        self.0.clear_in(workspace, &mut element);
        workspace.export(&element)
    }
}
