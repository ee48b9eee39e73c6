//! For `benches/trace/same-traces`.
#![no_std]
#![no_main]

abelia_cortex_m::program!(|| {
    abelia_trace::secrets::trace_all(abelia_cortex_m::print);
    true
});
