//! Whether this CPU multiplies without carries.

use core::sync::atomic::{AtomicBool, Ordering};

#[cfg(target_arch = "x86_64")]
cpufeatures::new!(instruction, "pclmulqdq");
#[cfg(target_arch = "x86_64")]
cpufeatures::new!(avx, "avx");
// The feature `aes` includes the 64-bit PMULL.
#[cfg(target_arch = "aarch64")]
cpufeatures::new!(instruction, "aes");

const ASSUMED: bool = cfg!(any(
    abelia_backend = "asm",
    all(target_arch = "x86_64", target_feature = "pclmulqdq"),
    all(target_arch = "aarch64", target_feature = "aes"),
));

static FOUND: AtomicBool = AtomicBool::new(false);
#[cfg(target_arch = "x86_64")]
static FOUND_WITH_AVX: AtomicBool = AtomicBool::new(false);

/// Asks the CPU.
#[inline]
pub(super) fn detect() -> bool {
    let found = ASSUMED || instruction::get();
    if found {
        FOUND.store(true, Ordering::Relaxed);
        #[cfg(target_arch = "x86_64")]
        FOUND_WITH_AVX.store(avx::get(), Ordering::Relaxed);
    }
    found
}

/// Whether [`detect`] has found the instruction. This is one load, and holds no call.
#[inline(always)]
pub(super) fn detected() -> bool {
    ASSUMED || FOUND.load(Ordering::Relaxed)
}

/// Whether it has found AVX as well.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
pub(super) fn detected_with_avx() -> bool {
    cfg!(abelia_backend = "asm") || FOUND_WITH_AVX.load(Ordering::Relaxed)
}
