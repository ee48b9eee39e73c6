//! Every field is a storage of itself.

use super::{Storage, product};
use crate::{Field, Linear, count_up};

/// Limbs. They have no use for rounds, and reduce one sum after another.
impl<F: Field> Storage for F {
    type Field = F;
    type Level0 = F::Ground;
    type Unreduced = F::Wide;
    type Factor = F;
    type Partial = F::Wide;

    const UNIT: F = F::ONE;
    const EMPTY: F::Wide = Linear::NULL;

    #[inline(always)]
    fn kernel<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    fn imported(element: &F) -> F::Wide {
        product(element, &F::ONE).0
    }

    #[inline(always)]
    fn export(&self) -> F {
        *self
    }

    #[inline(always)]
    fn lifted(element: &F::Ground) -> F {
        F::from_ground(*element)
    }

    #[inline(always)]
    fn factor(&self) -> F {
        *self
    }

    fn accumulate(sum: &mut F::Wide, a: &F, b: &F) {
        let mut term = Linear::NULL;
        F::mul_wide(&mut term, a, b);
        *sum += &term;
    }

    fn total(sum: &F::Wide) -> F::Wide {
        *sum
    }

    fn squared(&self) -> F::Wide {
        let mut square = Linear::NULL;
        F::square_wide(&mut square, self);
        square
    }

    fn scaled(&self, factor: &F::Ground) -> F::Wide {
        product(self, &F::from_ground(*factor)).0
    }

    fn reduce_each(out: &mut [F], sums: &[F::Wide]) {
        count_up!(i < out.len() => {
            F::reduce_into(&mut out[i], &sums[i]);
        });
    }

    #[inline(always)]
    fn reduced_product(&self, other: &F) -> F {
        *self * other
    }

    #[inline(always)]
    fn reduced_square(&self) -> F {
        self.square()
    }

    #[inline(always)]
    fn scale_each<const N: usize>(elements: [&F; N], factors: [&F::Ground; N]) -> [F; N] {
        let mut out = [F::ZERO; N];
        count_up!(i < N => {
            out[i] = elements[i].mul_ground(factors[i]);
        });
        out
    }

    #[inline(always)]
    fn import_each<const N: usize>(elements: [&F; N]) -> [F; N] {
        let mut out = [F::ZERO; N];
        count_up!(i < N => {
            out[i] = *elements[i];
        });
        out
    }
}
