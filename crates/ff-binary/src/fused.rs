//! Several products behind one test of the CPU.

use core::marker::PhantomData;

use abelia_ff_core::fused::{Formula, Multiplier, Unfused};
use abelia_ff_core::limbs::Limbs;

use crate::backend::{Carryless, Fastest, Task};
use crate::lanes::{Lanes, Stored};
use crate::product::{Kernel, MulWide, SquareWide};
use crate::reduce::reduce;
use crate::{F2m, Modulus, Wide};

#[derive(Clone, Copy)]
struct On<C>(C);

impl<M: Modulus, C: Carryless> Multiplier<F2m<M>> for On<C> {
    #[inline(always)]
    fn mul_wide(self, out: &mut Wide<M>, a: &F2m<M>, b: &F2m<M>) {
        out.0 = MulWide::run(self.0, &a.0, &b.0);
    }

    #[inline(always)]
    fn mul_wide_pair(self, out: [&mut Wide<M>; 2], a: [&F2m<M>; 2], b: [&F2m<M>; 2]) {
        if const { M::Limbs::LEN == 2 }
            && let Some(products) = self
                .0
                .mul_lane_pairs([a[0].0.load(0), a[1].0.load(0)], [b[0].0.load(0), b[1].0.load(0)])
        {
            for i in 0..2 {
                out[i].0 = Lanes::ZERO;
                out[i].0.add(0, products[i][0]);
                out[i].0.add(1, products[i][1]);
            }
        } else {
            self.mul_wide(out[0], a[0], b[0]);
            self.mul_wide(out[1], a[1], b[1]);
        }
    }

    #[inline(always)]
    fn square_wide(self, out: &mut Wide<M>, a: &F2m<M>) {
        out.0 = SquareWide::run(self.0, &a.0, &a.0);
    }

    #[inline(always)]
    fn reduce_into(self, out: &mut F2m<M>, wide: &Wide<M>) {
        out.0 = reduce::<M, C>(self.0, &wide.0);
    }
}

struct Fused<M, W>(W, PhantomData<M>);

impl<M: Modulus, W: Formula<F2m<M>>> Task for Fused<M, W> {
    type Output = W::Output;

    const HAS_PAIRS: bool = M::Limbs::LEN == 2;

    #[inline(always)]
    fn run(self, cpu: impl Carryless) -> W::Output {
        self.0.run(On(cpu))
    }
}

/// [`Field::run_fused`](abelia_ff_core::Field::run_fused). Only short products of one instruction per
/// pair of limbs are worth copying into the formula.
#[inline(always)]
pub(crate) fn run<M: Modulus, W: Formula<F2m<M>>>(formula: W) -> W::Output {
    #[inline(never)]
    fn unfused<M: Modulus, W: Formula<F2m<M>>>(task: Fused<M, W>) -> W::Output {
        task.0.run(Unfused)
    }

    if const { !Fastest::IS_NATIVE || M::DEGREE > 192 } {
        return unfused(Fused(formula, PhantomData));
    }
    Fastest::run_task(Fused(formula, PhantomData), unfused)
}
