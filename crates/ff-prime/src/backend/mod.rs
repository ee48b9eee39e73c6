//! The few primitives that differ between CPUs, and the choice among them.
//!
//! Every product is built from [`Rows`], which may need instructions that must be detected. The
//! functions of `native` run on any CPU of the target.

use core::fmt;

use abelia_ff_core::count_up;
use abelia_ff_core::limbs::Limbs;

#[cfg(target_pointer_width = "32")]
mod halves;
pub(crate) mod portable;
#[cfg(all(test, not(target_arch = "x86_64")))]
mod tests;

core::cfg_select! {
    all(
        target_arch = "x86_64",
        target_pointer_width = "64",
        feature = "asm",
        not(abelia_backend = "portable"),
        not(miri),
    ) => {
        mod adx;
        pub(crate) mod x86_64;
        pub(crate) use x86_64 as native;
        pub(crate) use adx::Adx as Fastest;
        const FASTEST: Backend = Backend::MulxAdx;
    }
    all(
        target_arch = "aarch64",
        target_pointer_width = "64",
        feature = "asm",
        not(abelia_backend = "portable"),
        not(miri),
    ) => {
        pub(crate) mod aarch64;
        mod umulh;
        pub(crate) use aarch64 as native;
        pub(crate) use umulh::Umulh as Fastest;
        const FASTEST: Backend = Backend::Umulh;
    }
    abelia_backend = "asm" => {
        compile_error!("abelia_backend=\"asm\" needs x86-64 or AArch64, and the feature `asm`");
    }
    all(target_arch = "arm", feature = "asm", not(abelia_backend = "portable"), not(miri)) => {
        pub(crate) use portable::Portable as Fastest;
        abelia_ff_core::if_umaal! {{
            pub(crate) mod mersenne;
            pub(crate) mod umaal;
            pub(crate) use umaal as native;
            const FASTEST: Backend = Backend::Umaal;
        } else {
            pub(crate) use portable as native;
            const FASTEST: Backend = Backend::Portable;
        }}
    }
    _ => {
        pub(crate) use portable as native;
        pub(crate) use portable::Portable as Fastest;
        const FASTEST: Backend = Backend::Portable;
    }
}

/// Runs a block, which may use the module `mersenne`, if the target has that and it serves the modulus.
macro_rules! on_mersenne {
    ($modulus:ty, $body:block) => {
        #[cfg(all(
            target_arch = "arm",
            feature = "asm",
            not(abelia_backend = "portable"),
            not(miri)
        ))]
        abelia_ff_core::if_umaal! {{
            use $crate::backend::mersenne;
            if const { mersenne::serves::<$modulus>() } $body
        } else {}}
    };
}
pub(crate) use on_mersenne;

/// Within `$function`, keeps LLVM from passing it two limbs in place of a reference to them. On 32-bit ARM they
/// would go through the stack, at ten more instructions for each call. A function whose address is taken is left alone.
macro_rules! keep_references {
    ($function:path, $limbs:ty) => {
        #[cfg(all(target_arch = "arm", not(miri)))]
        #[allow(unsafe_code)]
        if const { <$limbs>::LEN == 2 } {
            // SAFETY: the template holds no instruction.
            unsafe { core::arch::asm!("/* {0} */", sym $function, options(nomem, nostack, preserves_flags)) }
        }
    };
}
pub(crate) use keep_references;

/// Whether the CPU has few registers of 32 bits, and perhaps little flash. WebAssembly has neither limit.
pub(crate) const IS_SMALL_CPU: bool = usize::BITS < 64 && !cfg!(target_family = "wasm");

/// The most limbs that are worked on in registers, by unrolled code.
pub(crate) const REGISTER_LIMBS: usize = if IS_SMALL_CPU { 4 } else { 8 };

/// The most limbs of which two copies fit the registers, so that one can be selected.
pub(crate) const SELECT_LIMBS: usize = match FASTEST {
    Backend::Umulh => 8,
    _ if IS_SMALL_CPU => 2,
    _ => 6,
};

core::cfg_select! {
    all(target_pointer_width = "32", not(debug_assertions)) => {
        /// `count_up!` with its first four rounds written out. A build for size would keep the loop, and with
        /// it the limbs and the carry in memory.
        macro_rules! each_limb {
            ($i:ident < $count:expr => $body:block) => {{
                let count: usize = $count;
                each_limb!($i, count, $body, 0 1 2 3);
                abelia_ff_core::count_up!(later < count.saturating_sub(4) => {
                    let $i = later + 4;
                    $body
                });
            }};
            ($i:ident, $count:ident, $body:block, $($index:literal)*) => {$(
                if $index < $count {
                    let $i: usize = $index;
                    $body
                }
            )*};
        }
        pub(crate) use each_limb;
    }
    _ => { pub(crate) use abelia_ff_core::count_up as each_limb; }
}

/// The limbs that `limb` gives for each index.
#[inline(always)]
pub(crate) fn from_fn<L: Limbs>(mut limb: impl FnMut(usize) -> u64) -> L {
    let mut out = L::ZERO;
    each_limb!(i < L::LEN => {
        out.words_mut()[i] = limb(i);
    });
    out
}

/// The code that multiplies in prime fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Backend {
    /// Plain Rust.
    Portable,
    /// Inline x86-64 assembly that uses MULX, ADCX and ADOX.
    MulxAdx,
    /// Inline AArch64 assembly that uses MUL and UMULH.
    Umulh,
    /// Inline 32-bit ARM assembly that uses UMAAL.
    Umaal,
}

impl fmt::Display for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Portable => "portable",
            Self::MulxAdx => "MULX/ADX assembly",
            Self::Umulh => "MUL/UMULH assembly",
            Self::Umaal => "UMAAL assembly",
        })
    }
}

/// The backend in use on this CPU.
pub fn backend() -> Backend {
    Fastest::detect().map_or(Backend::Portable, |_| FASTEST)
}

/// Products of a row of limbs by one limb. A value proves that this CPU can run them.
///
/// In a row, `t` and `a` have the same length, from 1 to that of `L`. Rows are inlined in release builds
/// alone, so that in others all fields of one size share them.
pub(crate) trait Rows: Copy {
    /// Asks the CPU.
    fn detect() -> Option<Self>;

    /// What [`detect`](Self::detect) found, or `None` if it has not run.
    fn detected() -> Option<Self>;

    /// Sets `t` to the low limbs of a·b, and returns the top one.
    fn mul<L: Limbs>(self, t: &mut [u64], a: &[u64], b: u64) -> u64;

    /// Adds a·b to the integer that has the limbs `t` and then `top`, and returns its new top limb.
    /// The sum must fit, as it always does when there is no `top`.
    fn mul_add<L: Limbs>(self, t: &mut [u64], top: Option<u64>, a: &[u64], b: u64) -> u64;

    /// Sets `t` to 2t + Σ aᵢ²·B²ⁱ. It has twice the limbs of `a`, and its first and last are zero.
    fn double_and_add_squares<L: Limbs>(self, t: &mut [u64], a: &L);
}

/// The same word, of which the optimiser knows nothing. So a mask cannot become a branch or a
/// choice between addresses.
#[inline(always)]
#[allow(unsafe_code)]
pub(crate) fn opaque(word: u64) -> u64 {
    core::cfg_select! {
        all(
            any(
                target_arch = "x86_64",
                target_arch = "aarch64",
                target_arch = "riscv64",
                target_arch = "loongarch64",
            ),
            not(miri),
        ) => {
            let mut word = word;
            // SAFETY: the template holds no instruction.
            unsafe {
                core::arch::asm!(
                    "/* {0} */", inout(reg) word, options(pure, nomem, nostack, preserves_flags),
                );
            }
            word
        }
        all(any(target_arch = "arm", target_arch = "riscv32", target_arch = "x86"), not(miri)) => {
            let [low, high] = halves::split(word);
            halves::join([opaque_half(low), opaque_half(high)])
        }
        _ => { core::hint::black_box(word) }
    }
}

#[cfg(all(any(target_arch = "arm", target_arch = "riscv32", target_arch = "x86"), not(miri)))]
#[inline(always)]
#[allow(unsafe_code)]
fn opaque_half(mut word: u32) -> u32 {
    // SAFETY: the template holds no instruction.
    unsafe {
        core::arch::asm!("/* {0} */", inout(reg) word, options(pure, nomem, nostack, preserves_flags));
    }
    word
}

/// [`opaque`] where that only steers the optimiser to faster code. In WebAssembly it would go through memory.
#[inline(always)]
pub(crate) fn unknown(word: u64) -> u64 {
    if cfg!(target_family = "wasm") { word } else { opaque(word) }
}

/// All ones if `condition` holds, and otherwise zero.
#[inline(always)]
pub(crate) fn mask(condition: bool) -> u64 {
    core::cfg_select! {
        all(any(target_arch = "arm", target_arch = "riscv32", target_arch = "x86"), not(miri)) => {
            halves::join([opaque_half(u32::from(condition).wrapping_neg()); 2])
        }
        _ => { opaque(u64::from(condition).wrapping_neg()) }
    }
}

/// Limbs that a call has just written. Left alone, LLVM copies them with vector loads, which stall
/// behind the scalar stores.
#[inline(always)]
pub(crate) fn in_registers<L: Limbs>(limbs: &L) -> L {
    if const { cfg!(debug_assertions) || !cfg!(target_arch = "x86_64") || L::LEN > 2 * REGISTER_LIMBS }
    {
        return *limbs;
    }
    let mut out = L::ZERO;
    count_up!(i < L::LEN => {
        out.words_mut()[i] = opaque(limbs.words()[i]);
    });
    out
}
