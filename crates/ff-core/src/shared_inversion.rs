//! Montgomery's trick: many inverses for one inversion and 3M each ("Speeding the Pollard and elliptic
//! curve methods of factorization", 1987).
//!
//! Factors go into a product and come out in the opposite order, each with its inverse. The caller keeps
//! the factors and their prefixes, on the stack or beside its own data.

use crate::Field;
use crate::storage::Storage;

/// How many factors share an inversion where they wait on the stack. A microcontroller has only kilobytes of that.
pub const BATCH: usize = if cfg!(target_os = "none") && usize::BITS < 64 { 16 } else { 64 };

/// The product of the factors so far, none of which may be zero.
#[derive(Debug)]
pub struct Factors<W>(pub W);

impl<W: Storage> Factors<W> {
    /// Takes in one more, and returns its prefix: the product of those before it.
    #[inline(always)]
    pub fn push(&mut self, factor: &W) -> W {
        let prefix = self.0;
        self.0 = prefix.reduced_product(factor);
        prefix
    }

    /// The one inversion, which is the storage's own.
    #[inline(always)]
    pub fn invert(self, inverse: impl FnOnce(&W) -> W) -> Inverses<W> {
        Inverses(inverse(&self.0))
    }
}

/// The inverse of the product of the factors that are left.
#[derive(Debug)]
pub struct Inverses<W>(pub W);

impl<W: Storage> Inverses<W> {
    /// Takes out the last factor, and returns its inverse. A multiple of the prefix gives that multiple of it.
    #[inline(always)]
    pub fn pop(&mut self, factor: &W, prefix: &W) -> W {
        let inverse = self.0.reduced_product(prefix);
        self.0 = self.0.reduced_product(factor);
        inverse
    }
}

/// [`Field::batch_invert`]. Its prefixes lie on the stack, so elements of over 1 KiB go in shorter batches.
#[inline(always)]
pub(crate) fn invert_each<F: Field>(elements: &mut [F]) {
    const SHORT_BATCH: usize = if BATCH < 32 { BATCH } else { 32 };
    // A constant picks the function, so that only one is compiled for each field.
    (const {
        if size_of::<F>() > 1 << 10 {
            at_a_time::<F, SHORT_BATCH> as fn(&mut [F])
        } else {
            at_a_time::<F, BATCH>
        }
    })(elements);
}

fn at_a_time<F: Field, const N: usize>(elements: &mut [F]) {
    for batch in elements.chunks_mut(N) {
        let nonzero = |x: &F| F::conditional_select(x, &F::ONE, x.is_zero());
        // `None` spares filling the unused entries.
        let mut prefixes = [None; N];
        let mut factors = Factors(nonzero(&batch[0]));
        for i in 1..batch.len() {
            prefixes[i] = Some(factors.push(&nonzero(&batch[i])));
        }
        let mut inverses = factors.invert(F::invert_or_zero);
        for i in (0..batch.len()).rev() {
            let x = &mut batch[i];
            let own = match &prefixes[i] {
                Some(prefix) => inverses.pop(&nonzero(x), prefix),
                None => inverses.0,
            };
            x.conditional_assign(&own, !x.is_zero());
        }
    }
}
