//! Searches for curves. Each yields drafts, and the first that passes the pipeline is the answer.

mod cocks_pinch;
mod families;
mod fields;
mod finder;
mod freeman_stevenhagen_streng;
mod kawazoe_takahashi;
mod numbers;
mod order;
mod quintic;
pub mod search;
mod supersingular;
mod supersingular_genus2;
mod trace_zero;
