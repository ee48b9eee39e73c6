//! Genus 1: affine points, and coordinates that avoid inversions.

mod jacobian;
mod point;

pub use jacobian::Jacobian;
#[doc(hidden)]
pub use jacobian::Line;
pub use point::Point;
