//! Products and squares, and the choice of a backend for each.

use core::marker::PhantomData;

use abelia_ff_core::limbs::Limbs;

use crate::Modulus;
use crate::backend::{Carryless, Fastest, Lane, Portable};
use crate::lanes::{Lanes, Stored, Unreduced, unrolled};
use crate::reduce::reduce;

/// Work that either backend can do.
pub(crate) trait Kernel {
    type Input: Copy;
    type Output;

    fn run<C: Carryless>(cpu: C, a: &Self::Input, b: &Self::Input) -> Self::Output;

    /// Runs on the fastest backend.
    #[inline(always)]
    fn dispatch(a: &Self::Input, b: &Self::Input) -> Self::Output {
        match Fastest::detected() {
            Some(cpu) => Self::run(cpu, a, b),
            // The copies keep the operands of the other arm out of memory.
            None => Self::detect_and_run_portably(&{ *a }, &{ *b }),
        }
    }

    #[cold]
    #[inline(never)]
    fn detect_and_run_portably(a: &Self::Input, b: &Self::Input) -> Self::Output {
        Fastest::detect();
        Self::run(Portable, a, b)
    }
}

/// The three products of Karatsuba's method on a pair of lanes, or a sum of such triples.
#[derive(Clone, Copy)]
struct Triple {
    low: Lane,
    /// The product of the sums of each lane's limbs.
    mixed: Lane,
    high: Lane,
}

impl Triple {
    #[inline(always)]
    fn new<C: Carryless>(cpu: C, a: Lane, b: Lane) -> Self {
        let mixed = cpu.mul::<0, 0>(a ^ a.straddle(a), b ^ b.straddle(b));
        Self { low: cpu.mul::<0, 0>(a, b), mixed, high: cpu.mul::<1, 1>(a, b) }
    }

    /// For lanes whose high limbs are zero.
    #[inline(always)]
    fn of_low_limbs<C: Carryless>(cpu: C, a: Lane, b: Lane) -> Self {
        let low = cpu.mul::<0, 0>(a, b);
        Self { low, mixed: low, high: Lane::ZERO }
    }

    /// Adds the product to lane `k`: its middle term to `odd`, which stands one limb higher.
    #[inline(always)]
    fn add_to<W: Lanes>(self, even: &mut W, odd: &mut W, k: usize) {
        even.add(k, self.low);
        odd.add(k, self.mixed ^ self.low ^ self.high);
        even.add(k + 1, self.high);
    }
}

/// a·b. Karatsuba's trick serves each pair of lanes (Weimerskirch and Paar, "Generalizations of
/// the Karatsuba Algorithm for Efficient Implementations") and again the limbs of a lane, so 1 to 5
/// limbs take 1, 3, 7, 9 and 16 products. For two limbs, a fourth instruction costs less than the
/// additions that would spare it.
pub(crate) struct MulWide<L>(PhantomData<L>);

impl<L: Stored> Kernel for MulWide<L> {
    type Input = L;
    type Output = L::Lanes;

    #[inline(always)]
    fn run<C: Carryless>(cpu: C, a: &L, b: &L) -> L::Lanes {
        let (mut even, mut odd) = (L::Lanes::ZERO, L::Lanes::ZERO);
        if const { C::IS_NATIVE && L::LEN == 2 } {
            let (a, b) = (a.load(0), b.load(0));
            let middle = cpu.mul::<0, 1>(a, b) ^ cpu.mul::<1, 0>(a, b);
            even.add(0, cpu.mul::<0, 0>(a, b) ^ Lane::ZERO.straddle(middle));
            even.add(1, cpu.mul::<1, 1>(a, b) ^ middle.straddle(Lane::ZERO));
            return even;
        }
        unrolled!(i < L::LANES => {
            let (ai, bi) = (a.load(i), b.load(i));
            let diagonal = if 2 * i + 1 == L::LEN {
                Triple::of_low_limbs(cpu, ai, bi)
            } else {
                Triple::new(cpu, ai, bi)
            };
            for j in 0..L::LANES {
                diagonal.add_to(&mut even, &mut odd, i + j);
            }
            for j in 0..i {
                let cross = Triple::new(cpu, ai ^ a.load(j), bi ^ b.load(j));
                cross.add_to(&mut even, &mut odd, i + j);
            }
        });
        for k in 0..L::LEN {
            even.add(k, odd.lane(k.wrapping_sub(1)).straddle(odd.lane(k)));
        }
        even
    }
}

/// a², which spreads the bits of a.
pub(crate) struct SquareWide<L>(PhantomData<L>);

impl<L: Stored> Kernel for SquareWide<L> {
    type Input = L;
    type Output = L::Lanes;

    #[inline(always)]
    fn run<C: Carryless>(cpu: C, a: &L, _: &L) -> L::Lanes {
        let mut square = L::Lanes::ZERO;
        for i in 0..L::LANES {
            square.add(2 * i, cpu.square::<0>(a.load(i)));
            if 2 * i + 1 < L::LEN {
                square.add(2 * i + 1, cpu.square::<1>(a.load(i)));
            }
        }
        square
    }
}

/// The element that a sum of products stands for.
pub(crate) struct Reduce<M>(PhantomData<M>);

impl<M: Modulus> Kernel for Reduce<M> {
    type Input = Unreduced<M>;
    type Output = M::Limbs;

    #[inline(always)]
    fn run<C: Carryless>(cpu: C, wide: &Unreduced<M>, _: &Unreduced<M>) -> M::Limbs {
        reduce::<M, C>(cpu, wide)
    }
}

/// The product `K`, reduced.
pub(crate) struct Reduced<M, K>(PhantomData<(M, K)>);

impl<M: Modulus, K: Kernel<Input = M::Limbs, Output = Unreduced<M>>> Kernel for Reduced<M, K> {
    type Input = M::Limbs;
    type Output = M::Limbs;

    #[inline(always)]
    fn run<C: Carryless>(cpu: C, a: &M::Limbs, b: &M::Limbs) -> M::Limbs {
        reduce::<M, C>(cpu, &K::run(cpu, a, b))
    }
}

// These four are left to the inliner, which copies them only for small fields.

#[inline]
pub(crate) fn mul<M: Modulus>(a: &M::Limbs, b: &M::Limbs) -> M::Limbs {
    Reduced::<M, MulWide<M::Limbs>>::dispatch(a, b)
}

#[inline]
pub(crate) fn square<M: Modulus>(a: &M::Limbs) -> M::Limbs {
    Reduced::<M, SquareWide<M::Limbs>>::dispatch(a, &Limbs::ZERO)
}

#[inline]
pub(crate) fn mul_wide<L: Stored>(a: &L, b: &L) -> L::Lanes {
    MulWide::dispatch(a, b)
}

#[inline]
pub(crate) fn reduce_wide<M: Modulus>(wide: &Unreduced<M>) -> M::Limbs {
    Reduce::<M>::dispatch(wide, &Lanes::ZERO)
}

#[cfg(test)]
mod tests {
    use abelia_ff_core::GroundField;

    use super::*;
    use crate::root::Root;
    use crate::{F2m, binary_field};

    binary_field! { type F59 = F2m<M59>; modulus: [59, 7, 4, 2, 0], }
    binary_field! { type F233 = F2m<M233>; modulus: [233, 74, 0], }
    binary_field! { type F283 = F2m<M283>; modulus: [283, 12, 7, 5, 0], }

    /// A CPU without the instruction runs portable products on this build's lanes.
    fn backends_agree<M: Modulus>(start: F2m<M>) {
        let (mut a, mut b) = (start.0, start.0);
        for _ in 0..200 {
            let product = Reduced::<M, MulWide<M::Limbs>>::run(Portable, &a, &b);
            let squared = Reduced::<M, SquareWide<M::Limbs>>::run(Portable, &b, &b);
            assert_eq!(product.as_ref(), mul::<M>(&a, &b).as_ref());
            assert_eq!(squared.as_ref(), square::<M>(&b).as_ref());
            assert_eq!(Root::<M>::run(Portable, &squared, &squared).as_ref(), b.as_ref());
            assert_eq!(
                a.invert_vartime(M::EXPONENTS).as_ref(),
                F2m::<M>(a).itoh_tsujii().0.as_ref()
            );
            (a, b) = (product, squared.sum(&a));
        }
    }

    #[test]
    fn the_fallback_agrees_with_the_detected_backend() {
        backends_agree(F59::from_be_bytes_reduced(&[0xff; 7]));
        backends_agree(F233::from_be_bytes_reduced(&[0xff; 29]));
        backends_agree(F283::from_be_bytes_reduced(&[0xff; 35]));
    }
}
