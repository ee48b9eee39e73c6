//! A pair in a 256-bit register.
#![allow(unsafe_code)]

use core::arch::x86_64::{
    __m256i, _mm256_add_epi64, _mm256_and_si256, _mm256_blend_epi32, _mm256_bslli_epi128,
    _mm256_bsrli_epi128, _mm256_clmulepi64_epi128, _mm256_permute2x128_si256, _mm256_set1_epi64x,
    _mm256_shuffle_epi32, _mm256_sllv_epi64, _mm256_srli_epi64, _mm256_srlv_epi64,
    _mm256_xor_si256,
};
use core::mem::transmute;
use core::ops::Add;

use abelia_ff_core::cpu::Tier;
use abelia_ff_core::tuples::{Order, TupleJob};

use super::packed::{Packed, Register, mask};
use crate::{F2m, Modulus};

/// The only way to the type below, and so the proof that the CPU has its instructions.
pub(super) fn in_pairs<M: Modulus, J: TupleJob<F2m<M>, 2>>(job: &J) -> Option<J::Output> {
    if Tier::Avx512.detect() {
        job.run::<Packed<M, Halves<true>, 2>>()
    } else if Tier::Vpclmulqdq.detect() {
        job.run::<Packed<M, Halves<false>, 2>>()
    } else {
        None
    }
}

/// Calls an intrinsic.
macro_rules! detected {
    ($call:expr) => {
        // SAFETY: only `in_pairs` names this register, once it has found the tier `Vpclmulqdq`, or `Avx512` if `WITH_VL`.
        // No call here touches memory.
        unsafe { $call }
    };
}

/// AVX-512VL gives the compiler twice the registers, and sums of three terms.
#[derive(Clone, Copy)]
struct Halves<const WITH_VL: bool>(__m256i);

impl<const WITH_VL: bool> Add for Halves<WITH_VL> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(detected!(_mm256_xor_si256(self.0, other.0)))
    }
}

impl<const WITH_VL: bool> Halves<WITH_VL> {
    /// Lane `i` of `self` and then lane `j` of `other`. Both are constants, so one arm is left.
    #[inline(always)]
    fn joined(self, i: u8, other: Self, j: u8) -> Self {
        Self(match (i, j) {
            (0, 0) => detected!(_mm256_permute2x128_si256::<0x20>(self.0, other.0)),
            (0, _) => detected!(_mm256_blend_epi32::<0xf0>(self.0, other.0)),
            (_, 0) => detected!(_mm256_permute2x128_si256::<0x21>(self.0, other.0)),
            _ => detected!(_mm256_permute2x128_si256::<0x31>(self.0, other.0)),
        })
    }
}

impl<const WITH_VL: bool> Register<2> for Halves<WITH_VL> {
    #[inline(always)]
    fn kernel<T>(work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,vpclmulqdq")]
        fn with_features<T>(work: impl FnOnce() -> T) -> T {
            work()
        }

        #[target_feature(enable = "avx512f,avx512vl,vpclmulqdq")]
        fn with_vl<T>(work: impl FnOnce() -> T) -> T {
            work()
        }

        detected!(if const { WITH_VL } { with_vl(work) } else { with_features(work) })
    }

    #[inline(always)]
    fn new(limbs: [[u64; 2]; 2]) -> Self {
        // SAFETY: any 32 bytes are a value of either type.
        Self(unsafe { transmute::<[[u64; 2]; 2], __m256i>(limbs) })
    }

    #[inline(always)]
    fn limbs(self) -> [[u64; 2]; 2] {
        // SAFETY: the same.
        unsafe { transmute::<__m256i, [[u64; 2]; 2]>(self.0) }
    }

    #[inline(always)]
    fn times<const LIMBS: i32>(self, other: Self) -> Self {
        Self(detected!(_mm256_clmulepi64_epi128::<LIMBS>(self.0, other.0)))
    }

    #[inline(always)]
    fn exchanged(self) -> Self {
        Self(detected!(_mm256_shuffle_epi32::<0x4e>(self.0)))
    }

    #[inline(always)]
    fn raised(self) -> Self {
        Self(detected!(_mm256_bslli_epi128::<8>(self.0)))
    }

    #[inline(always)]
    fn lowered(self) -> Self {
        Self(detected!(_mm256_bsrli_epi128::<8>(self.0)))
    }

    #[inline(always)]
    fn shifted(self) -> [Self; 2] {
        detected!([Self(_mm256_add_epi64(self.0, self.0)), Self(_mm256_srli_epi64::<63>(self.0))])
    }

    #[inline(always)]
    fn shifted_by(self, [a, b]: [u32; 2]) -> [Self; 2] {
        let (a, b) = (u64::from(a), u64::from(b));
        let (up, down) = (Self::new([[a; 2], [b; 2]]), Self::new([[64 - a; 2], [64 - b; 2]]));
        detected!([Self(_mm256_sllv_epi64(self.0, up.0)), Self(_mm256_srlv_epi64(self.0, down.0))])
    }

    #[inline(always)]
    fn permuted(self, other: Self, [i, j]: Order<2>, swap: Option<u8>) -> Self {
        let (low, high) = ([self, other][usize::from(i / 2)], [self, other][usize::from(j / 2)]);
        let plain = low.joined(i % 2, high, j % 2);
        match swap {
            Some(bit) => plain.or_if(low.joined(1 - i % 2, high, 1 - j % 2), bit),
            None => plain,
        }
    }

    #[inline(always)]
    fn or_if(self, other: Self, bit: u8) -> Self {
        self + Self(detected!(_mm256_and_si256((self + other).0, _mm256_set1_epi64x(mask(bit)))))
    }
}
