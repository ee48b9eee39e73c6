//! The operations as AVX-512 instructions.
//!
//! A function cannot be both `#[inline(always)]` and compiled for a CPU feature. So the operations have
//! no features of their own, and take those of the [kernel](Unit::kernel) that they are inlined into.

use core::arch::asm;
use core::arch::x86_64::{
    _MM_HINT_T0, _mm_prefetch, _mm512_add_epi64, _mm512_and_si512, _mm512_madd52hi_epu64,
    _mm512_madd52lo_epu64, _mm512_mask_storeu_epi64, _mm512_maskz_loadu_epi64, _mm512_mullo_epi64,
    _mm512_or_si512, _mm512_permutex2var_epi64, _mm512_permutexvar_epi64, _mm512_set1_epi64,
    _mm512_sllv_epi64, _mm512_srai_epi64, _mm512_srav_epi64, _mm512_srlv_epi64, _mm512_sub_epi64,
    _mm512_ternarylogic_epi64, _mm512_testn_epi64_mask,
};

use abelia_ff_core::cpu::Tier;

use super::{LANES, Task, Unit, Vector, Weight};

/// No code outside this file can name the type, and it leaves only through [`with_ifma`], after the CPU
/// has been asked. So whatever calls its operations runs on a CPU that has them.
enum Ifma {}

pub(crate) fn has_ifma() -> bool {
    Tier::Ifma.detect()
}

#[inline(always)]
pub(crate) fn with_ifma<T: Task>(task: T) -> Option<T::Output> {
    if Tier::Ifma.detect() { task.run::<Ifma>() } else { None }
}

/// The mask of the lanes that so many words fill.
#[inline(always)]
fn first_lanes(words: usize) -> u8 {
    ((1u32 << words.min(LANES)) - 1) as u8
}

macro_rules! instructions {
    ($(fn $name:ident $(<const $bits:ident>)? ($($argument:ident: $type:ty),*) = $instruction:expr;)+) => {$(
        #[inline(always)]
        fn $name $(<const $bits: u32>)? ($($argument: $type),*) -> Vector {
            // SAFETY: the CPU has the instruction, as the type shows, and it touches only its operands.
            Vector(unsafe { $instruction })
        }
    )+};
}

impl Unit for Ifma {
    type Weight = ();

    #[inline(always)]
    fn kernel<T>(work: impl FnOnce() -> T) -> T {
        #[inline(never)]
        #[target_feature(enable = "avx512f,avx512dq,avx512ifma")]
        fn with_features<T>(work: impl FnOnce() -> T) -> T {
            work()
        }

        // SAFETY: the CPU has the features, as the type shows.
        unsafe { with_features(work) }
    }

    #[inline(always)]
    fn in_memory<T>(value: &T) -> &T {
        let mut pointer = core::ptr::from_ref(value);
        // SAFETY: the template holds no instruction, so the pointer is still that of `value`.
        unsafe {
            asm!("/* {0} */", inout(reg) pointer, options(readonly, nostack, preserves_flags));
            &*pointer
        }
    }

    #[inline(always)]
    fn opaque(value: Vector) -> Vector {
        #[inline]
        #[target_feature(enable = "avx512f")]
        fn with_features(mut value: Vector) -> Vector {
            // SAFETY: the template holds no instruction.
            unsafe {
                asm!("/* {0} */", inout(zmm_reg) value.0, options(pure, nomem, nostack, preserves_flags))
            };
            value
        }

        // SAFETY: the CPU has the feature, as the type shows.
        unsafe { with_features(value) }
    }

    #[inline(always)]
    fn prefetch<T>(value: &T) {
        const LINE: usize = 64;
        let (start, last) =
            (core::ptr::from_ref(value).cast::<i8>(), size_of::<T>().saturating_sub(1));
        abelia_ff_core::count_up!(line < last.div_ceil(LINE) + 1 => {
            // SAFETY: every x86-64 CPU has the instruction, and it neither reads nor faults.
            unsafe { _mm_prefetch::<_MM_HINT_T0>(start.wrapping_add(last.min(line * LINE))) };
        });
    }

    instructions! {
        fn splat(lane: u64) = _mm512_set1_epi64(lane as i64);
        fn add(a: Vector, b: Vector) = _mm512_add_epi64(a.0, b.0);
        fn sub(a: Vector, b: Vector) = _mm512_sub_epi64(a.0, b.0);
        fn mul(a: Vector, b: Vector) = _mm512_mullo_epi64(a.0, b.0);
        fn and(a: Vector, b: Vector) = _mm512_and_si512(a.0, b.0);
        fn shift<const BITS>(a: Vector) = _mm512_srai_epi64::<BITS>(a.0);
        fn add_low(sum: Vector, a: Vector, b: Vector) = _mm512_madd52lo_epu64(sum.0, a.0, b.0);
        fn add_high(sum: Vector, a: Vector, b: Vector) = _mm512_madd52hi_epu64(sum.0, a.0, b.0);
        fn mul_low(a: Vector, b: Vector) = _mm512_madd52lo_epu64(Vector::ZERO.0, a.0, b.0);
        fn select(a: Vector, b: Vector, mask: Vector) = _mm512_ternarylogic_epi64::<0xca>(mask.0, b.0, a.0);
        fn or(a: Vector, b: Vector) = _mm512_or_si512(a.0, b.0);
        fn shift_signed(a: Vector, counts: Vector) = _mm512_srav_epi64(a.0, counts.0);
        fn shift_right(a: Vector, counts: Vector) = _mm512_srlv_epi64(a.0, counts.0);
        fn shift_left(a: Vector, counts: Vector) = _mm512_sllv_epi64(a.0, counts.0);
        fn look_up(table: Vector, indices: Vector) = _mm512_permutexvar_epi64(indices.0, table.0);
        fn shuffle(a: Vector, b: Vector, order: Vector) = _mm512_permutex2var_epi64(a.0, order.0, b.0);
    }

    #[inline(always)]
    fn zeros(a: Vector) -> u8 {
        // SAFETY: the CPU has the instruction, as the type shows, and it touches only its operands.
        unsafe { _mm512_testn_epi64_mask(a.0, a.0) }
    }

    #[inline(always)]
    fn load(words: &[u64]) -> Vector {
        // SAFETY: the CPU has the instruction, and it reads only the lanes of the mask, which lie in the slice.
        Vector(unsafe { _mm512_maskz_loadu_epi64(first_lanes(words.len()), words.as_ptr().cast()) })
    }

    #[inline(always)]
    fn store(a: Vector, words: &mut [u64]) {
        // SAFETY: likewise for what it writes.
        unsafe {
            _mm512_mask_storeu_epi64(words.as_mut_ptr().cast(), first_lanes(words.len()), a.0)
        }
    }
}

impl Weight for () {
    const ZERO: () = ();
    const ONE: () = ();

    #[inline(always)]
    fn with(self, (): (), _: impl FnOnce(u64, u64) -> u64) {}

    #[inline(always)]
    fn check(self) {}
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::super::Model;
    use super::*;

    fn results<U: Unit>([a, b, c]: [[u64; 8]; 3]) -> [[u64; 8]; 20] {
        let [x, y] = [a, b].map(|lanes| Vector::new(lanes.map(|lane| lane >> 12)));
        let [counts, order] = [64, 16].map(|limit| Vector::new(c.map(|lane| lane % limit)));
        let (length, mut stored) = (c[0] as usize % 9, b);
        U::store(Vector::new(a), &mut stored[..length]);
        let [a, b, c] = [a, b, c].map(Vector::new);
        let results = [
            U::splat(a.lanes()[0]),
            U::add(a, b),
            U::sub(a, b),
            U::mul(a, b),
            U::and(a, b),
            U::shift::<50>(a),
            U::add_low(c, x, y),
            U::add_high(c, x, y),
            U::mul_low(a, b),
            U::select(a, b, c),
            *U::in_memory(&a),
            U::or(a, b),
            U::shift_signed(a, counts),
            U::shift_right(a, counts),
            U::shift_left(a, counts),
            U::look_up(a, b),
            U::shuffle(a, b, order),
            U::splat(U::zeros(a).into()),
            U::load(&a.lanes()[..length]),
            Vector::new(stored),
        ];
        results.map(|vector| *vector.lanes())
    }

    #[test]
    fn the_model_does_what_the_instructions_do() {
        let lane = prop_oneof![any::<u64>(), Just(0), Just(u64::MAX), Just(1 << 63)];
        let inputs = prop::array::uniform3(prop::array::uniform8(lane));
        let agrees = |lanes| {
            prop_assert_eq!(results::<Ifma>(lanes), results::<Model>(lanes));
            Ok(())
        };
        if has_ifma() {
            proptest::test_runner::TestRunner::deterministic().run(&inputs, agrees).unwrap();
        }
    }
}
