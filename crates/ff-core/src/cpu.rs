//! A switch that lets one build of the tests run on both backends.

/// Whether detection should find no optional instruction. Only a build with
/// `--cfg abelia_backend="switchable"` reads `ABELIA_PORTABLE`; for any other this is false.
#[inline]
pub fn is_switched_off() -> bool {
    core::cfg_select! {
        all(abelia_backend = "switchable", feature = "std") => {
            static IS_SET: std::sync::OnceLock<bool> = std::sync::OnceLock::new();
            *IS_SET.get_or_init(|| std::env::var_os("ABELIA_PORTABLE").is_some())
        }
        _ => { false }
    }
}
