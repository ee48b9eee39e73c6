//! The one detector of optional instructions, which every backend asks.
//!
//! Assembly that needs a [`Tier`] is never marked `pure`. On another CPU it would trap, and that is a
//! side effect: the compiler must not be free to move it above the test that guards it.

use core::sync::atomic::{AtomicU8, Ordering::Relaxed};

/// A set of instructions that some backend needs, roughly in the order in which CPUs gained them. Each is
/// detected by itself, since a CPU may lack one and have a later one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tier {
    /// What every CPU of the target has.
    Portable,
    /// PCLMULQDQ, or on AArch64 PMULL.
    Carryless,
    /// PCLMULQDQ and AVX.
    Avx,
    /// BMI2 and ADX.
    Adx,
    /// PCLMULQDQ, AVX2 and VPCLMULQDQ.
    Vpclmulqdq,
    /// Those of `Vpclmulqdq`, and AVX-512F and VL.
    Avx512,
    /// AVX-512F, DQ and IFMA.
    Ifma,
}

/// A bit for each tier that the CPU has. That of `Portable` shows that it has been asked.
static FOUND: AtomicU8 = AtomicU8::new(0);

impl Tier {
    /// Every tier, with its name in `ABELIA_TIER`.
    pub const ALL: [(Self, &str); 7] = [
        (Self::Portable, "portable"),
        (Self::Carryless, "carryless"),
        (Self::Avx, "avx"),
        (Self::Adx, "adx"),
        (Self::Vpclmulqdq, "vpclmulqdq"),
        (Self::Avx512, "avx512"),
        (Self::Ifma, "ifma"),
    ];

    /// Whether this CPU has the tier.
    #[inline]
    pub fn detect(self) -> bool {
        if FOUND.load(Relaxed) == 0 {
            ask();
        }
        self.detected()
    }

    /// What [`detect`](Self::detect) found, or false if it has not run. This is one load and holds no
    /// call, so a product can afford it.
    #[inline(always)]
    pub fn detected(self) -> bool {
        self.is_assumed() || FOUND.load(Relaxed) & 1 << self as u8 != 0
    }

    /// Whether the build's flags promise the tier.
    #[inline(always)]
    const fn is_assumed(self) -> bool {
        match self {
            Self::Carryless => cfg!(any(
                abelia_backend = "asm",
                all(target_arch = "x86_64", target_feature = "pclmulqdq"),
                all(target_arch = "aarch64", target_feature = "aes"),
            )),
            Self::Adx => cfg!(any(
                abelia_backend = "asm",
                all(target_feature = "bmi2", target_feature = "adx")
            )),
            _ => false,
        }
    }

    fn is_reported_by_cpu(self) -> bool {
        #[allow(unused_macros)]
        macro_rules! has {
            ($($feature:tt),+) => {{
                cpufeatures::new!(features, $($feature),+);
                features::get()
            }};
        }
        core::cfg_select! {
            all(feature = "detect", target_arch = "x86_64") => {
                match self {
                    Self::Portable => true,
                    Self::Carryless => has!("pclmulqdq"),
                    Self::Avx => has!("pclmulqdq", "avx"),
                    Self::Adx => has!("bmi2", "adx"),
                    Self::Vpclmulqdq => has!("pclmulqdq", "avx2", "vpclmulqdq"),
                    Self::Avx512 => has!("pclmulqdq", "avx2", "vpclmulqdq", "avx512f", "avx512vl"),
                    Self::Ifma => has!("avx512f", "avx512dq", "avx512ifma"),
                }
            }
            all(feature = "detect", target_arch = "aarch64") => {
                // The feature `aes` includes the 64-bit PMULL.
                self == Self::Portable || self == Self::Carryless && has!("aes")
            }
            _ => { self == Self::Portable }
        }
    }
}

/// The items or statements of the first block if the target is a 32-bit ARM with UMAAL, and otherwise those of the second.
#[cfg(all(target_arch = "arm", feature = "umaal", not(feature = "every-target")))]
#[doc(hidden)]
#[macro_export]
macro_rules! if_umaal {
    ({ $($with:tt)* } else { $($without:tt)* }) => { $($with)* };
}

#[cfg(all(target_arch = "arm", any(not(feature = "umaal"), feature = "every-target")))]
#[doc(hidden)]
#[macro_export]
macro_rules! if_umaal {
    ({ $($with:tt)* } else { $($without:tt)* }) => { $($without)* };
}

#[cold]
fn ask() {
    let mut found = 0;
    for (tier, _) in Tier::ALL {
        if cap().is_none_or(|cap| tier <= cap) && tier.is_reported_by_cpu() {
            found |= 1 << tier as u8;
        }
    }
    FOUND.store(found, Relaxed);
}

/// The last tier that may be found, so that one build of the tests can run as on older CPUs. Only a build
/// with `--cfg abelia_backend="switchable"` has one, which it reads from `ABELIA_TIER`.
pub fn cap() -> Option<Tier> {
    core::cfg_select! {
        all(abelia_backend = "switchable", feature = "std") => {
            if std::env::var_os("ABELIA_PORTABLE").is_some() {
                return Some(Tier::Portable);
            }
            let wanted = std::env::var_os("ABELIA_TIER")?;
            let named = Tier::ALL.into_iter().find(|(_, name)| wanted == *name);
            Some(named.expect("ABELIA_TIER must name a tier").0)
        }
        _ => { None }
    }
}

/// Whether the model of the vector units takes their place, as it does in a switchable build if
/// `ABELIA_MODEL` is set.
pub fn uses_model() -> bool {
    core::cfg_select! {
        all(abelia_backend = "switchable", feature = "std") => {
            static IS_SET: std::sync::OnceLock<bool> = std::sync::OnceLock::new();
            *IS_SET.get_or_init(|| std::env::var_os("ABELIA_MODEL").is_some())
        }
        _ => { false }
    }
}
