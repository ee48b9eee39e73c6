//! The guest's side of `plugin.rs`.
#![no_std]

#[cfg(feature = "secrets")]
pub mod secrets;

use core::fmt::Arguments;
use core::hint::black_box;

/// Writes a label to standard output at once, without ending the line.
pub type Print = fn(Arguments<'_>);

// The plugin knows these two by name. Their bodies differ, or the compiler would merge them.

/// Begins a span.
#[unsafe(no_mangle)]
#[inline(never)]
pub extern "C" fn trace_start() {
    black_box(0u8);
}

/// Ends a span.
#[unsafe(no_mangle)]
#[inline(never)]
pub extern "C" fn trace_stop() {
    black_box(1u8);
}

/// Runs `work` as a span with this label.
#[inline(never)]
pub fn span<T>(print: Print, label: Arguments<'_>, work: &dyn Fn() -> T) -> T {
    print(label);
    trace_start();
    let result = black_box(work)();
    trace_stop();
    result
}
