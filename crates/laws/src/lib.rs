//! Test suites that one line applies to a field, a group or a pairing engine of abelia.

pub mod field;
mod runner;
pub mod toy;
