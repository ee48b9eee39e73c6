//! A quad in a 512-bit register.
#![allow(unsafe_code)]

use core::arch::x86_64::{
    __m512i, _mm512_clmulepi64_epi128, _mm512_permutex2var_epi64, _mm512_set1_epi64,
    _mm512_setzero_si512, _mm512_shuffle_epi32, _mm512_slli_epi64, _mm512_sllv_epi64,
    _mm512_srli_epi64, _mm512_srlv_epi64, _mm512_unpackhi_epi64, _mm512_unpacklo_epi64,
    _mm512_xor_si512,
};
use core::mem::transmute;
use core::ops::Add;

use abelia_ff_core::count_up;
use abelia_ff_core::cpu::Tier;
use abelia_ff_core::tuples::{Order, TupleJob};

use super::packed::{Packed, Register};
use crate::{F2m, Modulus};

/// The only way to the type below, and so the proof that the CPU has its instructions.
pub(super) fn in_quads<M: Modulus, J: TupleJob<F2m<M>, 4>>(job: &J) -> Option<J::Output> {
    if Tier::Avx512.detect() { job.run::<Packed<M, Quarters, 4>>() } else { None }
}

/// Calls an intrinsic.
macro_rules! detected {
    ($call:expr) => {
        // SAFETY: only `in_quads` names this register, once it has found the tier `Avx512`. No call here touches memory.
        unsafe { $call }
    };
}

#[derive(Clone, Copy)]
struct Quarters(__m512i);

impl Add for Quarters {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(detected!(_mm512_xor_si512(self.0, other.0)))
    }
}

impl Quarters {
    /// The lanes in this order, with `flip` added to the index of each limb.
    #[inline(always)]
    fn gathered(self, other: Self, order: Order<4>, flip: u8) -> Self {
        let mut indices = [[0; 2]; 4];
        count_up!(i < 4 => { indices[i] = [2 * u64::from(order[i]), 2 * u64::from(order[i]) + 1] });
        let indices = Self::new(indices) + Self(detected!(_mm512_set1_epi64(i64::from(flip))));
        Self(detected!(_mm512_permutex2var_epi64(self.0, indices.0, other.0)))
    }
}

impl Register<4> for Quarters {
    #[inline(always)]
    fn kernel<T>(work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx512f,avx512vl,vpclmulqdq")]
        fn with_features<T>(work: impl FnOnce() -> T) -> T {
            work()
        }

        detected!(with_features(work))
    }

    #[inline(always)]
    fn new(limbs: [[u64; 2]; 4]) -> Self {
        // SAFETY: any 64 bytes are a value of either type.
        Self(unsafe { transmute::<[[u64; 2]; 4], __m512i>(limbs) })
    }

    #[inline(always)]
    fn limbs(self) -> [[u64; 2]; 4] {
        // SAFETY: the same.
        unsafe { transmute::<__m512i, [[u64; 2]; 4]>(self.0) }
    }

    #[inline(always)]
    fn times<const LIMBS: i32>(self, other: Self) -> Self {
        Self(detected!(_mm512_clmulepi64_epi128::<LIMBS>(self.0, other.0)))
    }

    #[inline(always)]
    fn exchanged(self) -> Self {
        Self(detected!(_mm512_shuffle_epi32::<0x4e>(self.0)))
    }

    #[inline(always)]
    fn raised(self) -> Self {
        Self(detected!(_mm512_unpacklo_epi64(_mm512_setzero_si512(), self.0)))
    }

    #[inline(always)]
    fn lowered(self) -> Self {
        Self(detected!(_mm512_unpackhi_epi64(self.0, _mm512_setzero_si512())))
    }

    #[inline(always)]
    fn shifted(self) -> [Self; 2] {
        detected!([Self(_mm512_slli_epi64::<1>(self.0)), Self(_mm512_srli_epi64::<63>(self.0))])
    }

    #[inline(always)]
    fn shifted_by(self, counts: [u32; 4]) -> [Self; 2] {
        let up = Self::new(counts.map(|count| [count.into(); 2]));
        let down = Self::new(counts.map(|count| [(64 - count).into(); 2]));
        detected!([Self(_mm512_sllv_epi64(self.0, up.0)), Self(_mm512_srlv_epi64(self.0, down.0))])
    }

    #[inline(always)]
    fn permuted(self, other: Self, order: Order<4>, swap: Option<u8>) -> Self {
        self.gathered(other, order, swap.unwrap_or(0) << 2)
    }

    #[inline(always)]
    fn or_if(self, other: Self, bit: u8) -> Self {
        self.gathered(other, [0, 1, 2, 3], bit << 3)
    }
}
