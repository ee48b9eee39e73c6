//! Whether this CPU multiplies without carries.

use core::sync::atomic::{AtomicBool, Ordering};

use abelia_ff_core::cpu::is_switched_off;

#[cfg(target_arch = "x86_64")]
cpufeatures::new!(instruction, "pclmulqdq");
// The feature `aes` includes the 64-bit PMULL.
#[cfg(target_arch = "aarch64")]
cpufeatures::new!(instruction, "aes");

const ASSUMED: bool = cfg!(any(
    abelia_backend = "asm",
    all(target_arch = "x86_64", target_feature = "pclmulqdq"),
    all(target_arch = "aarch64", target_feature = "aes"),
));

static FOUND: AtomicBool = AtomicBool::new(false);

/// Asks the CPU.
#[inline]
pub(super) fn detect() -> bool {
    let found = ASSUMED || !is_switched_off() && instruction::get();
    if found {
        FOUND.store(true, Ordering::Relaxed);
    }
    found
}

/// Whether [`detect`] has found the instruction. This is one load, and holds no call.
#[inline(always)]
pub(super) fn detected() -> bool {
    ASSUMED || FOUND.load(Ordering::Relaxed)
}
