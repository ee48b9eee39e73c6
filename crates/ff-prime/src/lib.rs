//! Prime fields for abelia, portable and in inline assembly.
