use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;

/// Runs `law`, which fails by panicking, on `cases` values. They are the same on every run.
///
/// Proptest's own loop is left out: it would be compiled again for each law of each type, and a
/// shrunk field element is no easier to read.
pub(crate) fn check<S: Strategy>(cases: u32, strategy: S, law: impl Fn(S::Value)) {
    let mut runner = TestRunner::deterministic();
    for _ in 0..cases {
        let input = strategy.new_tree(&mut runner).expect("no strategy here rejects a value");
        if let Err(panic) = catch_unwind(AssertUnwindSafe(|| law(input.current()))) {
            eprintln!("the law failed on {:?}", input.current());
            resume_unwind(panic);
        }
    }
}
