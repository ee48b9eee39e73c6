//! A pair in two 128-bit registers, for a CPU that takes one carry-less product at a time.
#![allow(unsafe_code)]

use core::arch::x86_64::{
    __m128i, _mm_add_epi64, _mm_and_si128, _mm_bslli_si128, _mm_bsrli_si128, _mm_clmulepi64_si128,
    _mm_cvtsi32_si128, _mm_set1_epi64x, _mm_shuffle_epi32, _mm_sll_epi64, _mm_srl_epi64,
    _mm_srli_epi64, _mm_xor_si128,
};
use core::mem::transmute;
use core::ops::Add;

use abelia_ff_core::cpu::Tier;
use abelia_ff_core::tuples::{Order, TupleJob};

use super::packed::{Packed, Register, mask};
use crate::{F2m, Modulus};

/// The only way to the type below, and so the proof that the CPU has its instructions.
pub(super) fn in_pairs<M: Modulus, J: TupleJob<F2m<M>, 2>>(job: &J) -> Option<J::Output> {
    if Tier::Avx.detect() { job.run::<Packed<M, Apart, 2>>() } else { None }
}

/// Calls an intrinsic.
macro_rules! detected {
    ($call:expr) => {
        // SAFETY: only `in_pairs` names this register, once it has found the tier `Avx`. No call here touches memory.
        unsafe { $call }
    };
}

/// The pair of these calls, with `$i` for the lane.
macro_rules! each {
    ($i:ident => $call:expr) => {
        detected!(Apart([
            {
                let $i = 0;
                $call
            },
            {
                let $i = 1;
                $call
            },
        ]))
    };
}

#[derive(Clone, Copy)]
struct Apart([__m128i; 2]);

impl Add for Apart {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        each!(i => _mm_xor_si128(self.0[i], other.0[i]))
    }
}

impl Register<2> for Apart {
    #[inline(always)]
    fn kernel<T>(work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx,pclmulqdq")]
        fn with_features<T>(work: impl FnOnce() -> T) -> T {
            work()
        }

        detected!(with_features(work))
    }

    #[inline(always)]
    fn new(limbs: [[u64; 2]; 2]) -> Self {
        // SAFETY: any 32 bytes are a value of either type.
        Self(unsafe { transmute::<[[u64; 2]; 2], [__m128i; 2]>(limbs) })
    }

    #[inline(always)]
    fn limbs(self) -> [[u64; 2]; 2] {
        // SAFETY: the same.
        unsafe { transmute::<[__m128i; 2], [[u64; 2]; 2]>(self.0) }
    }

    #[inline(always)]
    fn times<const LIMBS: i32>(self, other: Self) -> Self {
        each!(i => _mm_clmulepi64_si128::<LIMBS>(self.0[i], other.0[i]))
    }

    #[inline(always)]
    fn exchanged(self) -> Self {
        each!(i => _mm_shuffle_epi32::<0x4e>(self.0[i]))
    }

    #[inline(always)]
    fn raised(self) -> Self {
        each!(i => _mm_bslli_si128::<8>(self.0[i]))
    }

    #[inline(always)]
    fn lowered(self) -> Self {
        each!(i => _mm_bsrli_si128::<8>(self.0[i]))
    }

    #[inline(always)]
    fn shifted(self) -> [Self; 2] {
        [
            each!(i => _mm_add_epi64(self.0[i], self.0[i])),
            each!(i => _mm_srli_epi64::<63>(self.0[i])),
        ]
    }

    #[inline(always)]
    fn shifted_by(self, counts: [u32; 2]) -> [Self; 2] {
        [
            each!(i => _mm_sll_epi64(self.0[i], _mm_cvtsi32_si128(counts[i] as i32))),
            each!(i => _mm_srl_epi64(self.0[i], _mm_cvtsi32_si128(64 - counts[i] as i32))),
        ]
    }

    #[inline(always)]
    fn permuted(self, other: Self, [i, j]: Order<2>, swap: Option<u8>) -> Self {
        let (all, i, j) =
            ([self.0[0], self.0[1], other.0[0], other.0[1]], usize::from(i), usize::from(j));
        let plain = Self([all[i], all[j]]);
        match swap {
            Some(bit) => plain.or_if(Self([all[i ^ 1], all[j ^ 1]]), bit),
            None => plain,
        }
    }

    #[inline(always)]
    fn or_if(self, other: Self, bit: u8) -> Self {
        let (difference, mask) = (self + other, mask(bit));
        self + each!(i => _mm_and_si128(difference.0[i], _mm_set1_epi64x(mask)))
    }
}
