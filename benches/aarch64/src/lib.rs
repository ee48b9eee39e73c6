//! What the programs share.

use std::io::Write;

/// An [`abelia_trace::Print`].
pub fn print(label: std::fmt::Arguments<'_>) {
    print!("{label}");
    std::io::stdout().flush().expect("standard output is open");
}
