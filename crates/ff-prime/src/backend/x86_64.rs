//! Carry chains and conditional moves, which every x86-64 CPU has. See `portable` for what each
//! function does.
//!
//! All operands are registers, so LLVM can keep values out of memory from one operation to the next.
#![allow(unsafe_code)]

use core::arch::asm;
use core::arch::x86_64::{_addcarry_u64, _subborrow_u64};

use abelia_ff_core::limbs::Limbs;

use super::SELECT_LIMBS;
use super::portable::addend;
pub(crate) use super::portable::{Portable as Baseline, add, modulus, mul_limb, select, sub};
use crate::Modulus;

#[inline(always)]
pub(crate) fn add_with_carry(a: u64, b: u64, carry: bool) -> (u64, bool) {
    let mut sum = 0;
    let carry = _addcarry_u64(carry as u8, a, b, &mut sum);
    (sum, carry != 0)
}

#[inline(always)]
pub(crate) fn sub_with_borrow(a: u64, b: u64, borrow: bool) -> (u64, bool) {
    let mut difference = 0;
    let borrow = _subborrow_u64(borrow as u8, a, b, &mut difference);
    (difference, borrow != 0)
}

#[inline(always)]
pub(crate) fn add_if_carry<M: Modulus, const NEGATED: bool>(
    mut t: M::Limbs,
    force: Option<bool>,
) -> M::Limbs {
    assert!(M::Limbs::LEN <= SELECT_LIMBS);
    let limbs = t.words_mut();
    // The addend is spelt in the template, or LLVM would keep it on the stack between uses. The
    // block is not `pure`, or LLVM would interleave neighbouring additions and spill them.
    macro_rules! template {
        ([$($i:tt $sum:ident $k:ident)*] $($adjust:literal, $($operand:tt)*)?) => {
            // SAFETY: baseline instructions that touch only their operands and the flags.
            unsafe {
                asm!(
                    "mov {s0}, {k0}",
                    "add {s0}, {0}",
                    $(
                        concat!("mov {", stringify!($sum), "}, {", stringify!($k), "}"),
                        concat!("adc {", stringify!($sum), "}, {", $i, "}"),
                    )*
                    $($adjust,)?
                    "cmovc {0}, {s0}",
                    $(concat!("cmovc {", $i, "}, {", stringify!($sum), "}"),)*
                    inout(reg) limbs[0],
                    $(inout(reg) limbs[$i],)*
                    s0 = out(reg) _,
                    k0 = const addend::<M, NEGATED>(0) as i64,
                    $($sum = out(reg) _, $k = const addend::<M, NEGATED>($i) as i64,)*
                    $($($operand)*,)?
                    options(nomem, nostack),
                )
            }
        };
    }
    macro_rules! by_length {
        ($($length:literal: $limbs:tt)*) => {$(
            if const { M::Limbs::LEN == $length } {
                match force {
                    None => template!($limbs),
                    Some(force) => template!(
                        $limbs "adc {force:l}, -1", force = inout(reg) u32::from(force) => _
                    ),
                }
            }
        )*};
    }
    by_length! {
        1: []
        2: [1 s1 k1]
        3: [1 s1 k1 2 s2 k2]
        4: [1 s1 k1 2 s2 k2 3 s3 k3]
        5: [1 s1 k1 2 s2 k2 3 s3 k3 4 s4 k4]
        6: [1 s1 k1 2 s2 k2 3 s3 k3 4 s4 k4 5 s5 k5]
    }
    t
}

#[inline(always)]
pub(crate) fn keep_in_memory<T>(value: &mut T) {
    // SAFETY: the template holds no instruction.
    unsafe { asm!("/* {0} */", in(reg) &raw mut *value, options(nostack, preserves_flags)) }
}

#[inline(always)]
pub(crate) fn gcd_step([a, b]: &mut [u64; 2], [f, g]: &mut [u64; 2]) {
    // SAFETY: baseline instructions that touch only their operands and the flags.
    unsafe {
        asm!(
            "test {a:l}, 1",
            "cmovnz {b_if_odd}, {b}",
            "cmovnz {g_if_odd}, {g}",
            "sub {f}, {g_if_odd}",
            "sub {a}, {b_if_odd}",
            "cmovc {a}, {b_minus_a}",
            "cmovc {b}, {old_a}",
            "cmovc {f}, {g_minus_f}",
            "cmovc {g}, {old_f}",
            old_a = in(reg) *a,
            old_f = in(reg) *f,
            b_minus_a = in(reg) b.wrapping_sub(*a),
            g_minus_f = in(reg) g.wrapping_sub(*f),
            a = inout(reg) *a,
            b = inout(reg) *b,
            f = inout(reg) *f,
            g = inout(reg) *g,
            b_if_odd = inout(reg) 0u64 => _,
            g_if_odd = inout(reg) 0u64 => _,
            options(pure, nomem, nostack),
        );
    }
    *a >>= 1;
    *g <<= 1;
}
