//! No text makes `abelia-curvegen` panic while it reads a draft, or reads and checks a curve file.
#![no_main]
// The tool has no library, so its stages are compiled here, without the commands that use the rest of them.
#![allow(dead_code)]

#[path = "../../crates/curvegen/src/arithmetic/mod.rs"]
mod arithmetic;
#[path = "../../crates/curvegen/src/checked/mod.rs"]
mod checked;
#[path = "../../crates/curvegen/src/draft/mod.rs"]
mod draft;
#[path = "../../crates/curvegen/src/limits.rs"]
mod limits;
#[path = "../../crates/curvegen/src/pipeline/mod.rs"]
mod pipeline;
#[path = "../../crates/curvegen/src/plan/mod.rs"]
mod plan;
#[path = "../../crates/curvegen/src/rust/mod.rs"]
mod rust;
#[path = "../../crates/curvegen/src/text/mod.rs"]
mod text;

/// Longer files are of large curves, whose checks take seconds.
const LONGEST_CHECKED: usize = 1500;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(draft) = draft::keys::Draft::parse(text) {
        // A draft evaluates a number only when it is asked for it.
        for key in ["base.p", "r", "trace", "family.x", "groups.g1.order"] {
            let _ = draft.integer(key);
        }
    }
    let _ = text::json::strict_json(text).and_then(|json| text::file::CurveFile::parse(&json));
    if text.len() <= LONGEST_CHECKED {
        let _ = pipeline::build(text);
    }
});
