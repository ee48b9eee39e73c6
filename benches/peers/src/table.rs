//! What the tables of ratios share.

/// Two cells of the table.
pub fn with_limit(ratio: f64, limit: Option<f64>) -> String {
    let missed = if limit.is_some_and(|limit| ratio > limit) { ", missed" } else { "" };
    format!("{ratio:.2} | {}{missed}", limit.map(|limit| format!("{limit:.2}")).unwrap_or_default())
}
