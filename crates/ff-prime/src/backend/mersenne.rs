//! Whole operations modulo p = 2ⁿ − 1 on 32-bit ARM, where p has four words and so two elements fit the
//! registers.
//!
//! Each finds s + 1 for some s below 2p. If that has bit n, clearing the bit leaves s − p. Otherwise the 1 is
//! taken back. The registers are named so that LLVM can load and store an element with one instruction.
#![allow(unsafe_code)]

use core::arch::asm;

use abelia_ff_core::limbs::Limbs;

use super::from_fn;
use super::halves::{join, split};
use crate::Modulus;

/// Whether p has that shape.
pub(crate) const fn serves<M: Modulus>() -> bool {
    matches!(M::FOLD, Some(1)) && matches!(M::BITS, 97..=127)
}

#[inline(always)]
fn words<L: Limbs>(limbs: &L) -> [u32; 4] {
    let ([w0, w1], [w2, w3]) = (split(limbs.words()[0]), split(limbs.words()[1]));
    [w0, w1, w2, w3]
}

/// Runs the instructions on the words `$a`, in r3, r4, r5 and r12, and gives what they leave there. In the text,
/// `{spare}` is 128 − n. A block that pushes nothing says `nostack` after `$a`.
macro_rules! kernel {
    ($a:ident $($stack:ident)?, [$($text:expr),* $(,)?], $($operands:tt)*) => {{
        let mut a = $a;
        // SAFETY: this module is compiled only for targets that have these instructions. They touch their
        // operands and the flags. A block that needs other registers keeps those on the stack meanwhile.
        unsafe {
            asm!(
                $($text,)*
                spare = const M::SPARE_BITS,
                inout("r3") a[0],
                inout("r4") a[1],
                inout("r5") a[2],
                inout("r12") a[3],
                $($operands)*
                options(pure, nomem $(, $stack)?),
            );
        }
        from_fn(#[inline(always)] |i| join([a[2 * i], a[2 * i + 1]]))
    }};
}

/// Takes 1 from these words unless C is set, and leaves their low n bits as the result.
macro_rules! finish {
    ($w0:ident $w1:ident $w2:ident $w3:ident) => {
        concat!(
            concat!("sbcs r3, ", stringify!($w0), ", #0\n"),
            concat!("sbcs r4, ", stringify!($w1), ", #0\n"),
            concat!("sbcs r5, ", stringify!($w2), ", #0\n"),
            concat!("sbc r12, ", stringify!($w3), ", #0\n"),
            "bfc r12, #32 - {spare}, #{spare}",
        )
    };
}

/// a + b modulo p, for a sum below 2p.
#[inline(always)]
pub(crate) fn add_mod<M: Modulus>(a: &M::Limbs, b: &M::Limbs) -> M::Limbs {
    let (a, b) = (words(a), words(b));
    kernel!(
        a nostack,
        [
            // This sets C.
            "cmp r3, r3",
            "adcs r3, r3, {b0}",
            "adcs r4, r4, {b1}",
            "adcs r5, r5, {b2}",
            "adc r12, r12, {b3}",
            // This moves bit n into C.
            "lsls {b0}, r12, #{spare}",
            finish!(r3 r4 r5 r12),
        ],
        b0 = inout(reg) b[0] => _, b1 = in(reg) b[1], b2 = in(reg) b[2], b3 = in(reg) b[3],
    )
}

/// a − b modulo p, for a difference in [−p, p). Modulo 2ⁿ, to add p is to subtract 1.
#[inline(always)]
pub(crate) fn sub_mod<M: Modulus>(a: &M::Limbs, b: &M::Limbs) -> M::Limbs {
    let (a, b) = (words(a), words(b));
    kernel!(
        a nostack,
        [
            "subs r3, r3, {b0}",
            "sbcs r4, r4, {b1}",
            "sbcs r5, r5, {b2}",
            "sbcs r12, r12, {b3}",
            finish!(r3 r4 r5 r12),
        ],
        b0 = in(reg) b[0], b1 = in(reg) b[1], b2 = in(reg) b[2], b3 = in(reg) b[3],
    )
}

/// a·b modulo p, for a and b below p. A square would save no instruction.
#[inline(always)]
pub(crate) fn mul<M: Modulus>(a: &M::Limbs, b: &M::Limbs) -> M::Limbs {
    let (a, b) = (words(a), words(b));
    kernel!(
        a,
        [
            "push {{r0, r6, r7, r11}}",
            // Column by column. One UMULL in each of the first four brings the two words that UMAAL adds,
            // so no register is cleared. The product ends in r0, r6, r7, r9, r3, r1, r10 and r11.
            "umull r0, r6, r3, r1",
            "umull r7, r9, r4, r1",
            "umaal r6, r7, r3, r2",
            "umull r10, r11, r5, r1",
            "umaal r7, r9, r4, r2",
            "umaal r7, r10, r3, r8",
            "umaal r9, r10, r12, r1",
            "umaal r9, r11, r3, lr",
            "umull r3, r1, r5, r2",
            "umaal r9, r3, r4, r8",
            "umaal r3, r1, r12, r2",
            "umaal r3, r10, r5, r8",
            "umaal r3, r11, r4, lr",
            "umaal r1, r10, r12, r8",
            "umaal r1, r11, r5, lr",
            "umaal r10, r11, r12, lr",
            // s is the low n bits plus the rest, of which the high four words count 2^spare times.
            "lsr r2, r9, #32 - {spare}",
            "add r2, r2, #1",
            "bfc r9, #32 - {spare}, #{spare}",
            "mov r8, #1 << {spare}",
            "umaal r0, r2, r3, r8",
            "umaal r6, r2, r1, r8",
            "umaal r7, r2, r10, r8",
            "umaal r9, r2, r11, r8",
            "lsls r2, r9, #{spare}",
            finish!(r0 r6 r7 r9),
            "pop {{r0, r6, r7, r11}}",
        ],
        inout("r1") b[0] => _, inout("r2") b[1] => _, inout("r8") b[2] => _, in("lr") b[3],
        out("r9") _, out("r10") _,
    )
}

/// a·(`word` + 1) modulo p, for a < p. UMAAL adds its destination, which holds the word of a: hence the + 1.
#[inline(always)]
pub(crate) fn mul_by_successor<M: Modulus>(a: &M::Limbs, word: u32) -> M::Limbs {
    let a = words(a);
    kernel!(
        a nostack,
        [
            "mov r1, #1",
            "umaal r3, r1, r3, r2",
            "umaal r4, r1, r4, r2",
            "umaal r5, r1, r5, r2",
            "umaal r12, r1, r12, r2",
            // What lies above bit n is at most `word`.
            "lsr r2, r12, #32 - {spare}",
            "orr r2, r2, r1, lsl #{spare}",
            "bfc r12, #32 - {spare}, #{spare}",
            "adds r3, r3, r2",
            "adcs r4, r4, #0",
            "adcs r5, r5, #0",
            "adc r12, r12, #0",
            "lsls r2, r12, #{spare}",
            finish!(r3 r4 r5 r12),
        ],
        inout("r2") word => _, out("r1") _,
    )
}
