//! Rows on AArch64. There is one carry flag, so a row adds its low halves (MUL) in one chain and then its
//! high halves (UMULH) in another.
#![allow(unsafe_code)]

use core::arch::asm;

use abelia_ff_core::count_up;
use abelia_ff_core::limbs::Limbs;

use super::Rows;
use super::aarch64::{RUN, by_length, op};
use super::portable::Portable;

/// Every AArch64 CPU has these instructions.
#[derive(Clone, Copy)]
pub(crate) struct Umulh;

/// Where a row adds one more word.
const NOWHERE: u8 = 0;
const AT_TOP: u8 = 1;
const AT_BOTTOM: u8 = 2;

impl Rows for Umulh {
    #[inline(always)]
    fn detect() -> Option<Self> {
        Some(Self)
    }

    #[inline(always)]
    fn detected() -> Option<Self> {
        Some(Self)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn mul<L: Limbs>(self, t: &mut [u64], a: &[u64], b: u64) -> u64 {
        if const { L::LEN > RUN } {
            t.fill(0);
            return self.mul_add::<L>(t, None, a, b);
        }
        let top;
        macro_rules! template {
            ([$($i:tt $a:ident $_:ident),*]) => {
                // SAFETY: baseline instructions that touch only their operands and the flags.
                unsafe {
                    asm!(
                        $(
                            op!("mul", $i, $a, b),
                            concat!(".if ", $i, " == 1"),
                            op!("adds", $i, $i, top),
                            concat!(".elseif ", $i),
                            op!("adcs", $i, $i, top),
                            ".endif",
                            op!("umulh", top, $a, b),
                        )*
                        ".if {length} > 1",
                        "adc {top}, {top}, xzr",
                        ".endif",
                        $(out(reg) t[$i],)*
                        $($a = in(reg) a[$i],)*
                        b = in(reg) b,
                        top = out(reg) top,
                        length = const [$($i),*].len(),
                        options(pure, nomem, nostack),
                    )
                }
            };
        }
        by_length!(t.len(), template());
        top
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn mul_add<L: Limbs>(self, t: &mut [u64], top: Option<u64>, a: &[u64], b: u64) -> u64 {
        if const { L::LEN <= RUN } {
            return match top {
                Some(top) => mul_add_run::<AT_TOP>(t, a, b, top),
                // Any word will do, and this one has a register already.
                None => mul_add_run::<NOWHERE>(t, a, b, b),
            };
        }
        let first = (t.len() - 1) % RUN + 1;
        let mut carry = mul_add_run::<NOWHERE>(&mut t[..first], a, b, b);
        count_up!(k < (t.len() - 1) / RUN => {
            let start = first + k * RUN;
            carry = mul_add_run::<AT_BOTTOM>(&mut t[start..][..RUN], &a[start..], b, carry);
        });
        top.unwrap_or(0).wrapping_add(carry)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn double_and_add_squares<L: Limbs>(self, t: &mut [u64], a: &L) {
        // This is one chain of sums, which LLVM keeps in the flag.
        Portable.double_and_add_squares(t, a);
    }
}

/// Adds a·b to the limbs `t`, which are a run at most, and `word` at its `PLACE`. Returns the limb above `t`.
#[inline(always)]
fn mul_add_run<const PLACE: u8>(t: &mut [u64], a: &[u64], b: u64, word: u64) -> u64 {
    let top;
    macro_rules! template {
        ([$($i:tt $a:ident $_:ident),*]) => {
            // SAFETY: baseline instructions that touch only their operands and the flags.
            unsafe {
                asm!(
                    $(
                        op!("mul", half, $a, b),
                        concat!(".if ", $i),
                        op!("adcs", $i, $i, half),
                        ".else",
                        op!("adds", $i, $i, half),
                        ".endif",
                    )*
                    // The sum fits, so this leaves C clear.
                    ".if {at_top}",
                    "adcs {top}, {word}, xzr",
                    ".else",
                    "adcs {top}, xzr, xzr",
                    ".endif",
                    ".if {at_bottom}",
                    "adds {0}, {0}, {word}",
                    ".endif",
                    $(
                        // ADDS does not wait for the first chain to end.
                        concat!(".if ", $i, " == 1 && {at_bottom} == 0"),
                        op!("adds", $i, $i, half),
                        concat!(".elseif ", $i),
                        op!("adcs", $i, $i, half),
                        ".endif",
                        op!("umulh", half, $a, b),
                    )*
                    "adc {top}, {top}, {half}",
                    $(inout(reg) t[$i],)*
                    $($a = in(reg) a[$i],)*
                    b = in(reg) b,
                    word = in(reg) word,
                    top = out(reg) top,
                    half = out(reg) _,
                    at_top = const (PLACE == AT_TOP) as u8,
                    at_bottom = const (PLACE == AT_BOTTOM) as u8,
                    options(pure, nomem, nostack),
                )
            }
        };
    }
    by_length!(t.len(), template());
    top
}
