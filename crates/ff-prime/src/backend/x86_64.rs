//! Carry chains and conditional moves, which every x86-64 CPU has. See `portable` for what each
//! function does.
//!
//! All operands are registers, so LLVM keeps values out of memory from one operation to the next.
#![allow(unsafe_code)]

use core::arch::asm;
use core::arch::x86_64::{_addcarry_u64, _subborrow_u64};

use abelia_ff_core::limbs::Limbs;

use super::portable;

#[inline(always)]
pub(crate) fn add_with_carry(a: u64, b: u64, carry: bool) -> (u64, bool) {
    let mut sum = 0;
    let carry = _addcarry_u64(carry.into(), a, b, &mut sum);
    (sum, carry != 0)
}

#[inline(always)]
pub(crate) fn sub_with_borrow(a: u64, b: u64, borrow: bool) -> (u64, bool) {
    let mut difference = 0;
    let borrow = _subborrow_u64(borrow.into(), a, b, &mut difference);
    (difference, borrow != 0)
}

#[inline(always)]
pub(crate) fn add_if_carry<L: Limbs>(mut t: L, k: &L, force: Option<bool>) -> L {
    // Two copies of a longer value do not fit the registers.
    if const { L::LEN > 6 } {
        return portable::add_if_carry(t, k, force);
    }
    let (limbs, k) = (t.as_mut(), k.as_ref());
    macro_rules! template {
        ([$($i:tt $sum:ident)*] $($adjust:literal, $($operand:tt)*)?) => {
            // SAFETY: baseline instructions that touch only their operands and the flags.
            unsafe {
                asm!(
                    "add {s0}, {0}",
                    $(concat!("adc {", stringify!($sum), "}, {", $i, "}"),)*
                    $($adjust,)?
                    "cmovc {0}, {s0}",
                    $(concat!("cmovc {", $i, "}, {", stringify!($sum), "}"),)*
                    inout(reg) limbs[0],
                    $(inout(reg) limbs[$i],)*
                    s0 = inout(reg) k[0] => _,
                    $($sum = inout(reg) k[$i] => _,)*
                    $($($operand)*,)?
                    options(pure, nomem, nostack),
                )
            }
        };
    }
    macro_rules! with_limbs {
        ($($limb:tt)*) => {
            match force {
                None => template!([$($limb)*]),
                Some(force) => template!(
                    [$($limb)*] "adc {force:l}, -1", force = inout(reg) u32::from(force) => _
                ),
            }
        };
    }
    match L::LEN {
        1 => with_limbs!(),
        2 => with_limbs!(1 s1),
        3 => with_limbs!(1 s1 2 s2),
        4 => with_limbs!(1 s1 2 s2 3 s3),
        5 => with_limbs!(1 s1 2 s2 3 s3 4 s4),
        _ => with_limbs!(1 s1 2 s2 3 s3 4 s4 5 s5),
    }
    t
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
