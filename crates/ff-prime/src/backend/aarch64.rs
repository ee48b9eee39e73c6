//! Carry chains and conditional selections, which every AArch64 CPU has. See `portable` for what each
//! function does.
//!
//! Each block is one template over the number of limbs, up to a [`RUN`]. Longer operands take several.
//! Limbs are register operands, so LLVM can keep values out of memory from one operation to the next.
#![allow(unsafe_code)]

use core::arch::asm;

use abelia_ff_core::count_up;
use abelia_ff_core::limbs::Limbs;

pub(crate) use super::portable::{add_with_carry, keep_in_memory, mul_limb, sub_with_borrow};
pub(crate) use super::umulh::Umulh as Baseline;
use crate::Modulus;

/// The most limbs in one block.
pub(super) const RUN: usize = 8;

/// Expands `$template` for `$length` limbs. For each it gets the index, a name for an operand, and the
/// name of the limb before. The names `x0` to `x7` are those of `asm!` operands, and not of registers.
///
/// A Rust macro cannot treat the first limb apart, so the templates leave that to the assembler's `.if`.
macro_rules! by_length {
    ($length:expr, $template:ident($($first:tt)*)) => {
        match $length {
            1 => $template!($($first)* [0 x0 x0]),
            2 => $template!($($first)* [0 x0 x0, 1 x1 x0]),
            3 => $template!($($first)* [0 x0 x0, 1 x1 x0, 2 x2 x1]),
            4 => $template!($($first)* [0 x0 x0, 1 x1 x0, 2 x2 x1, 3 x3 x2]),
            5 => $template!($($first)* [0 x0 x0, 1 x1 x0, 2 x2 x1, 3 x3 x2, 4 x4 x3]),
            6 => $template!($($first)* [0 x0 x0, 1 x1 x0, 2 x2 x1, 3 x3 x2, 4 x4 x3, 5 x5 x4]),
            7 => $template!(
                $($first)* [0 x0 x0, 1 x1 x0, 2 x2 x1, 3 x3 x2, 4 x4 x3, 5 x5 x4, 6 x6 x5]
            ),
            8 => $template!(
                $($first)* [0 x0 x0, 1 x1 x0, 2 x2 x1, 3 x3 x2, 4 x4 x3, 5 x5 x4, 6 x6 x5, 7 x7 x6]
            ),
            _ => unreachable!(),
        }
    };
}
pub(super) use by_length;

/// An instruction's text. Each operand is an index or a name, or else text in parentheses. So
/// `op!("csel", 0, x0, 0, ("cs"))` is `"csel {0}, {x0}, {0}, cs"`.
macro_rules! op {
    ($mnemonic:expr, $first:tt $(, $rest:tt)*) => {
        concat!($mnemonic, " ", op!(@$first) $(, ", ", op!(@$rest))*)
    };
    (@($text:expr)) => { $text };
    (@$operand:tt) => { concat!("{", stringify!($operand), "}") };
}
pub(super) use op;

/// The limbs that are left when whole runs are taken off the top.
const fn first_run<L: Limbs>() -> usize {
    (L::LEN - 1) % RUN + 1
}

/// `t ± b ± carry` over the first run of an `L`, and the carry or borrow out.
#[inline(always)]
fn chain_run<L: Limbs, const SUBTRACT: bool>(
    t: &mut [u64],
    b: &[u64],
    carry: Option<bool>,
) -> bool {
    let mut flag = u64::from(matches!(carry, Some(true)));
    macro_rules! template {
        (
            $direction:ident $start:literal $lowest:literal $higher:literal $condition:literal
            [$($i:tt $b:ident $_:ident),*]
        ) => {
            // SAFETY: baseline instructions that touch only their operands and the flags.
            unsafe {
                asm!(
                    $start,
                    $(
                        concat!(".if ", $i),
                        op!($higher, $i, $i, $b),
                        ".else",
                        op!($lowest, $i, $i, $b),
                        ".endif",
                    )*
                    op!("cset", flag, ($condition)),
                    $(inout(reg) t[$i],)*
                    $($b = in(reg) b[$i],)*
                    flag = $direction(reg) flag,
                    options(pure, nomem, nostack),
                )
            }
        };
    }
    macro_rules! chain {
        ($($text:tt)*) => { by_length!(const { first_run::<L>() }, template($($text)*)) };
    }
    // After a subtraction, the flag C is the opposite of the borrow.
    match (SUBTRACT, carry) {
        (false, None) => chain!(lateout "" "adds" "adcs" "cs"),
        (false, Some(_)) => chain!(inout "cmp {flag}, #1" "adcs" "adcs" "cs"),
        (true, None) => chain!(lateout "" "subs" "sbcs" "cc"),
        (true, Some(_)) => chain!(inout "cmp xzr, {flag}" "sbcs" "sbcs" "cc"),
    }
    // SAFETY: CSET writes 0 or 1.
    unsafe { core::hint::assert_unchecked(flag <= 1) };
    flag != 0
}

/// `a ± b ± carry` over all the runs of an `L`.
#[inline(always)]
fn chain<L: Limbs, const SUBTRACT: bool>(a: &L, b: &L, carry: Option<bool>) -> (L, bool) {
    let mut t = *a;
    let mut carry = chain_run::<L, SUBTRACT>(t.words_mut(), b.words(), carry);
    if const { L::LEN > RUN } {
        count_up!(k < (L::LEN - 1) / RUN => {
            let start = first_run::<L>() + k * RUN;
            let (t, b) = (&mut t.words_mut()[start..], &b.words()[start..]);
            carry = chain_run::<[u64; RUN], SUBTRACT>(t, b, Some(carry));
        });
    }
    (t, carry)
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn add<L: Limbs>(a: &L, b: &L, carry: Option<bool>) -> (L, bool) {
    chain::<L, false>(a, b, carry)
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn sub<L: Limbs>(a: &L, b: &L, borrow: Option<bool>) -> (L, bool) {
    chain::<L, true>(a, b, borrow)
}

/// Replaces the first run of an `L` in `t` by that in `b`, unless `mask` is zero.
#[inline(always)]
fn select_run<L: Limbs>(t: &mut [u64], b: &[u64], mask: u64) {
    macro_rules! template {
        ([$($i:tt $b:ident $_:ident),*]) => {
            // SAFETY: baseline instructions that touch only their operands and the flags.
            unsafe {
                asm!(
                    "cmp {mask}, #0",
                    $(op!("csel", $i, $i, $b, ("eq")),)*
                    $(inout(reg) t[$i],)*
                    $($b = in(reg) b[$i],)*
                    mask = in(reg) mask,
                    options(pure, nomem, nostack),
                )
            }
        };
    }
    by_length!(const { first_run::<L>() }, template());
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn select<L: Limbs>(a: &L, b: &L, mask: u64) -> L {
    let mut t = *a;
    select_run::<L>(t.words_mut(), b.words(), mask);
    if const { L::LEN > RUN } {
        count_up!(k < (L::LEN - 1) / RUN => {
            let start = first_run::<L>() + k * RUN;
            select_run::<[u64; RUN]>(&mut t.words_mut()[start..], &b.words()[start..], mask);
        });
    }
    t
}

#[inline(always)]
pub(crate) fn add_if_carry<M: Modulus, const NEGATED: bool>(
    mut t: M::Limbs,
    force: Option<bool>,
) -> M::Limbs {
    assert!(M::Limbs::LEN <= RUN && M::WORDS.len() == M::Limbs::LEN);
    let limbs = t.words_mut();
    // The block loads p into the registers of the sum, which spares a third set.
    macro_rules! template {
        (
            $lowest:literal $higher:literal $(($adjust:literal $($operand:tt)*))?
            [$($i:tt $sum:ident $before:ident),*]
        ) => {
            // SAFETY: baseline instructions. The only memory read is the limbs of p.
            unsafe {
                asm!(
                    $(
                        concat!(".if ", $i, " & 1"),
                        op!("ldp", $before, $sum, (concat!("[{p}, #8*", $i, " - 8]"))),
                        concat!(".elseif ", $i, " + 1 == {length}"),
                        op!("ldr", $sum, (concat!("[{p}, #8*", $i, "]"))),
                        ".endif",
                    )*
                    $(
                        concat!(".if ", $i),
                        op!($higher, $sum, $i, $sum),
                        ".else",
                        op!($lowest, $sum, $i, $sum),
                        ".endif",
                    )*
                    $($adjust,)?
                    $(op!("csel", $i, $sum, $i, ("cs")),)*
                    $(inout(reg) limbs[$i],)*
                    $($sum = out(reg) _,)*
                    $($($operand)*,)?
                    p = in(reg) M::WORDS.as_ptr(),
                    length = const M::Limbs::LEN,
                    options(pure, readonly, nostack),
                )
            }
        };
    }
    macro_rules! correct {
        ($($text:tt)*) => {
            match force {
                None => by_length!(const { M::Limbs::LEN }, template($($text)*)),
                // This leaves C clear only if it was so and `force` is 0.
                Some(force) => by_length!(
                    const { M::Limbs::LEN },
                    template($($text)* ("sbcs xzr, {force}, xzr" force = in(reg) u64::from(force)))
                ),
            }
        };
    }
    // Subtracting p sets C as adding Bᴺ − p does.
    if const { NEGATED } {
        correct!("subs" "sbcs")
    } else {
        correct!("adds" "adcs")
    }
    t
}

/// The address is hidden, so that LLVM loads two limbs at once. It would take four moves to make each.
#[inline(always)]
#[allow(clippy::pointers_in_nomem_asm_block, reason = "the block does not follow the pointer")]
pub(crate) fn modulus<M: Modulus>() -> &'static [u64] {
    let mut words = M::WORDS.as_ptr();
    // SAFETY: the template holds no instruction, so the slice is `M::WORDS`.
    unsafe {
        asm!("/* {0} */", inout(reg) words, options(pure, nomem, nostack, preserves_flags));
        core::slice::from_raw_parts(words, M::WORDS.len())
    }
}

#[inline(always)]
pub(crate) fn gcd_step([a, b]: &mut [u64; 2], [f, g]: &mut [u64; 2]) {
    // SAFETY: baseline instructions that touch only their operands and the flags.
    unsafe {
        asm!(
            "tst {a}, #1",
            "csel {x}, {b}, xzr, ne",
            "csel {y}, {g}, xzr, ne",
            "subs {x}, {a}, {x}",
            "sub {y}, {f}, {y}",
            "csel {b}, {a}, {b}, cc",
            "csel {g}, {f}, {g}, cc",
            "cneg {a}, {x}, cc",
            "cneg {f}, {y}, cc",
            a = inout(reg) *a,
            b = inout(reg) *b,
            f = inout(reg) *f,
            g = inout(reg) *g,
            x = out(reg) _,
            y = out(reg) _,
            options(pure, nomem, nostack),
        );
    }
    *a >>= 1;
    *g <<= 1;
}
