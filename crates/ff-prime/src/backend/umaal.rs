//! 32-bit ARM with the DSP instructions. UMAAL adds two words to a product, so rows need no carry flag.
//! See `portable` for what each function does.
#![allow(unsafe_code)]

use core::arch::asm;

use abelia_ff_core::limbs::Limbs;

use super::from_fn;
use super::halves::{join, split};
pub(crate) use super::portable::{
    Portable as Baseline, add, add_if_carry, add_with_carry, gcd_step, keep_in_memory, modulus,
    sub, sub_with_borrow,
};

/// LLVM finds UMAAL in the portable code only some of the time.
#[inline(always)]
pub(crate) fn mul_limb(a: u64, b: u64, t: u64, carry: u64) -> (u64, u64) {
    let ([a0, a1], [b0, b1], mut t, mut c) = (split(a), split(b), split(t), split(carry));
    macro_rules! umaal {
        ($low:expr, $high:expr, $x:expr, $y:expr) => {
            // SAFETY: this module is compiled only for targets that have UMAAL, which touches only its
            // operands.
            unsafe {
                asm!(
                    "umaal {0}, {1}, {2}, {3}",
                    inlateout(reg) $low, inlateout(reg) $high, in(reg) $x, in(reg) $y,
                    options(pure, nomem, nostack, preserves_flags),
                )
            }
        };
    }
    umaal!(t[0], c[0], a0, b0);
    umaal!(t[1], c[0], a1, b0);
    umaal!(t[1], c[1], a0, b1);
    umaal!(c[0], c[1], a1, b1);
    (join(t), join(c))
}

#[inline(always)]
pub(crate) fn select<L: Limbs>(a: &L, b: &L, mask: u64) -> L {
    from_fn(
        #[inline(always)]
        |i| {
            let (mut a, b) = (split(a.words()[i]), split(b.words()[i]));
            // SAFETY: the target has these instructions, which touch only their operands and the flags.
            unsafe {
                asm!(
                    // Each byte carries if the mask is all ones, and SEL follows those carries.
                    "uadd8 {unused}, {mask}, {mask}",
                    "sel {0}, {2}, {0}",
                    "sel {1}, {3}, {1}",
                    inout(reg) a[0], inout(reg) a[1], in(reg) b[0], in(reg) b[1],
                    mask = in(reg) mask as u32,
                    unused = out(reg) _,
                    options(pure, nomem, nostack),
                );
            }
            join(a)
        },
    )
}
