//! For `benches/trace/same-traces`.

fn main() {
    abelia_trace::secrets::trace_all(abelia_aarch64::print);
}
