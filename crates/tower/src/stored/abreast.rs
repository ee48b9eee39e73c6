//! An extension X^D = c for a small c > 0, [abreast](abelia_ff_core::abreast): each coefficient has lanes of its own.

use core::array;
use core::marker::PhantomData;

use abelia_ff_core::abreast::{Abreast, AbreastJob, Combination};
use abelia_ff_core::constant::as_small;
use abelia_ff_core::lanes::{LANES, Shuffle};
use abelia_ff_core::unrolled;
use subtle::{Choice, ConditionallySelectable};

use super::flat::written;
use crate::modulus::is_binomial;
use crate::{Ext, Extension};

/// [`Field::abreast`](abelia_ff_core::Field::abreast): the level below chooses the storage.
#[inline(always)]
pub(crate) fn run<C: Extension<D>, const D: usize, J: AbreastJob<Ext<C, D>>>(
    job: &J,
) -> Option<J::Output> {
    <C::Base as abelia_ff_core::Field>::abreast(&OneLevelUp(job, PhantomData::<C>))
}

struct OneLevelUp<'a, J, C, const D: usize>(&'a J, PhantomData<C>);

impl<C: Extension<D>, const D: usize, J: AbreastJob<Ext<C, D>>> AbreastJob<C::Base>
    for OneLevelUp<'_, J, C, D>
{
    type Output = J::Output;

    #[inline(always)]
    fn run<W: Abreast<Field = C::Base>>(&self) -> Option<J::Output> {
        // A square has terms 2c·ab.
        let run: fn(&J) -> Option<J::Output> = const {
            match Coefficients::<W, C, D>::NON_RESIDUE {
                c if c > 0 && 2 * c <= W::MAX_FACTOR => J::run::<Coefficients<W, C, D>>,
                _ => |_| None,
            }
        };
        run(self.0)
    }
}

struct Coefficients<W, C, const D: usize>([W; D], PhantomData<fn() -> C>);

impl<W: Copy, C, const D: usize> Clone for Coefficients<W, C, D> {
    #[inline(always)]
    fn clone(&self) -> Self {
        *self
    }
}

impl<W: Copy, C, const D: usize> Copy for Coefficients<W, C, D> {}

/// The element with these coefficients, all inlined into the kernel.
macro_rules! coefficients {
    ($i:ident => $coefficient:expr) => {
        Coefficients(
            written(
                #[inline(always)]
                |$i| $coefficient,
            ),
            PhantomData,
        )
    };
}

impl<W: Abreast, C: Extension<D>, const D: usize> Coefficients<W, C, D> {
    /// c, or zero if the modulus has another form.
    const NON_RESIDUE: u64 = match as_small(C::POWER[0]) {
        Some(c @ 1..) if is_binomial::<C, D>() => c as u64,
        _ => 0,
    };

    /// Coefficient `k` of the schoolbook product. A square takes each pair of coefficients once.
    #[inline(always)]
    fn column<const IS_SQUARE: bool>(&self, other: &Self, k: usize) -> W {
        let (mut terms, mut length) = ([(0, [&self.0[0]; 2]); D], 0);
        unrolled!(i < D => {
            let j = (k + D - i) % D;
            if !IS_SQUARE || i <= j {
                let factor = if i > k { Self::NON_RESIDUE } else { 1 } << u8::from(IS_SQUARE && i < j);
                terms[length] = (factor, [&self.0[i], &other.0[j]]);
                length += 1;
            }
        });
        W::sum_of_products(&terms[..length])
    }
}

impl<W: Abreast, C, const D: usize> ConditionallySelectable for Coefficients<W, C, D> {
    #[inline(always)]
    fn conditional_select(a: &Self, b: &Self, choice: Choice) -> Self {
        coefficients!(i => W::conditional_select(&a.0[i], &b.0[i], choice))
    }
}

impl<W: Abreast<Field = C::Base>, C: Extension<D>, const D: usize> Abreast
    for Coefficients<W, C, D>
{
    type Field = Ext<C, D>;

    const MAX_WEIGHT: u64 = W::MAX_WEIGHT;

    #[inline(always)]
    fn kernel<T>(work: impl FnOnce() -> T) -> T {
        W::kernel(work)
    }

    fn load(elements: &[Ext<C, D>; LANES]) -> Self {
        Self(
            array::from_fn(|i| W::load(&elements.each_ref().map(|element| element.0[i]))),
            PhantomData,
        )
    }

    fn lane(&self, lane: usize) -> Ext<C, D> {
        Ext::written(|out, i| *out = self.0[i].lane(lane))
    }

    #[inline(always)]
    fn chosen<'a>(entries: impl Iterator<Item = &'a Self> + Clone, one_hot: u32) -> Self {
        coefficients!(i => W::chosen(entries.clone().map(move |entry| &entry.0[i]), one_hot))
    }

    #[inline(always)]
    fn product(&self, other: &Self) -> Self {
        coefficients!(k => self.column::<false>(other, k))
    }

    #[inline(always)]
    fn square(&self) -> Self {
        coefficients!(k => self.column::<true>(self, k))
    }

    #[inline(always)]
    fn reduced(&self) -> Self {
        coefficients!(i => self.0[i].reduced())
    }

    #[inline(always)]
    fn plus_permuted(&self, order: Shuffle) -> Self {
        coefficients!(i => self.0[i].plus_permuted(order))
    }

    #[inline(always)]
    fn combined(&self, map: &Combination) -> Self {
        coefficients!(i => self.0[i].combined(map))
    }

    #[inline(always)]
    fn combined_from_reduced(&self, map: &Combination) -> Self {
        coefficients!(i => self.0[i].combined_from_reduced(map))
    }

    /// Unlike that of level 0, the result is reduced, since a product multiplies its factor by c.
    #[inline(always)]
    fn hadamard(&self) -> Self {
        self.weighted_hadamard([1; 4])
    }

    #[inline(always)]
    fn weighted_hadamard(&self, weights: [i64; 4]) -> Self {
        coefficients!(i => self.0[i].weighted_hadamard(weights))
    }

    #[inline(always)]
    fn permuted(&self, order: Shuffle, swap: u8) -> Self {
        coefficients!(i => self.0[i].permuted(order, swap))
    }
}
