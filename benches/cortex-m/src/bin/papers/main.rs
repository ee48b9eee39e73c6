//! The papers' tables for 32-bit processors, as a span for each cell. `papers` lays them out.
#![no_std]
#![no_main]

mod avanzi;
mod pelzl;

use abelia::prelude::*;
use abelia_cortex_m::{print, random_source};

/// Runs `work` as the cell of a table, for which the paper prints this time, or "-".
fn cell<T>([table, row, column]: [&str; 3], printed: &str, work: &dyn Fn() -> T) -> T {
    abelia_trace::span(print, format_args!("{table}|{row}|{column}|{printed}"), work)
}

fn scalar<F: Field>() -> F {
    F::random_with(random_source(0x2545_f491))
}

abelia_cortex_m::program!(|| {
    pelzl::table_6();
    avanzi::tables();
    true
});
