//! A hook that lets a field choose its backend once for a whole formula. Not public API.
//!
//! A product in a small binary field is so short that asking for the backend, and keeping values out
//! of the registers in case the answer is the slow one, adds a third to its cost.

use crate::Field;

/// The lazy products of [`Field`], on a backend that has been chosen.
pub trait Multiplier<F: Field>: Copy {
    /// [`Field::mul_wide`].
    fn mul_wide(self, out: &mut F::Wide, a: &F, b: &F);

    /// Two of those, which some CPUs do for the price of one.
    #[inline(always)]
    fn mul_wide_pair(self, out: [&mut F::Wide; 2], a: [&F; 2], b: [&F; 2]) {
        self.mul_wide(out[0], a[0], b[0]);
        self.mul_wide(out[1], a[1], b[1]);
    }

    /// [`Field::square_wide`].
    fn square_wide(self, out: &mut F::Wide, a: &F);

    /// [`Field::reduce_into`].
    fn reduce_into(self, out: &mut F, wide: &F::Wide);
}

/// Work for [`Field::run_fused`].
pub trait Formula<F: Field> {
    /// Its result.
    type Output;

    /// Does the work, with all its products by `multiplier`.
    fn run(self, multiplier: impl Multiplier<F>) -> Self::Output;
}

/// The field's own methods, each of which chooses for itself.
#[derive(Clone, Copy, Debug)]
pub struct Unfused;

impl<F: Field> Multiplier<F> for Unfused {
    #[inline(always)]
    fn mul_wide(self, out: &mut F::Wide, a: &F, b: &F) {
        F::mul_wide(out, a, b);
    }

    #[inline(always)]
    fn square_wide(self, out: &mut F::Wide, a: &F) {
        F::square_wide(out, a);
    }

    #[inline(always)]
    fn reduce_into(self, out: &mut F, wide: &F::Wide) {
        F::reduce_into(out, wide);
    }
}
