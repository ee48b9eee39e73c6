//! Genus 2 and 3: divisors in [`Mumford`] form, and the laws that add them.
//!
//! Every law takes any h in either characteristic, and is right on every input. Explicit formulas
//! cover the generic case alone: operands of full weight, with no x-coordinate in common and a sum
//! of full weight. The laws differ in what they do with the rest.
//!
//! | Law | Genus | Coordinates | Exceptional cases |
//! | --- | --- | --- | --- |
//! | [`Cantor`] | 1 to 3 | affine | none, but the time always depends on the operands |
//! | [`Explicit`] | 2, 3 | affine | a branch |
//! | [`Projective`] | 2 | one denominator | a branch |
//! | [`Weighted`] | 2 | two denominators | a branch |
//! | [`Complete`] | 2 | those of `Weighted` | masks: constant time |
//! | [`Weighted3`] | 3 | two denominators | a branch |
//! | [`Complete3`] | 3 | those of `Weighted3` | masks: constant time |
//!
//! Without inversions, in odd characteristic and with no x⁴ term in f, the laws of genus 2 cost:
//!
//! | Law | Addition | Mixed addition | Doubling |
//! | --- | --- | --- | --- |
//! | [`Projective`] | 45M + 3S | 40M + 3S | 40M + 6S |
//! | [`Weighted`] | 45M + 8S | 36M + 6S | 32M + 9S |
//! | [`Complete`] | 97M + 20S | 88M + 18S | 51M + 15S |
//!
//! In genus 3, if f has no x⁶ term and each hᵢ is 0 or 1:
//!
//! | Law | Curve | Addition | Mixed addition | Doubling |
//! | --- | --- | --- | --- | --- |
//! | [`Weighted3`] | odd characteristic | 115M + 5S | 102M + 4S | 104M + 4S |
//! | | characteristic 2 | 125M + 5S | 112M + 4S | 118M + 4S |
//! | | h = 1 | 118M + 5S | 105M + 4S | 44M + 18S |
//! | | y² = x⁷ + a | 112M + 5S | 99M + 4S | 97M + 4S |
//! | [`Complete3`] | y² = x⁷ + a | 218M + 7S | 205M + 6S | 129M + 5S |
//!
//! # What a branch leaks
//!
//! Random operands are exceptional about once in q, the size of the field. But a peer can send
//! (1/m)·D for a D of low weight, and learn from the time whether a multiplication by a secret
//! passed through m times that. Repeating this gives the whole secret. Only [`Complete`] and
//! [`Complete3`] are safe where a peer chooses the element and can time the answer.

mod affine_divisor;
mod cantor;
mod coefficients;
mod columns;
mod complete;
mod complete3;
mod compression;
mod cubic;
mod explicit;
mod fan_gong_jao;
mod genus2;
mod genus3;
mod interpolation;
mod kummer;
mod laws3;
mod line;
mod model;
mod mumford;
mod orbits;
mod projective;
mod scaled;
mod weighted;
mod weighted3;

pub use cantor::Cantor;
#[doc(hidden)]
pub use cantor::sum_with_function_vartime;
pub use complete::Complete;
pub use explicit::Explicit;
#[doc(hidden)]
pub use fan_gong_jao::FanGongJao;
pub use kummer::KummerExchange;
#[doc(hidden)]
pub use kummer::{KummerSurface, contains_on_kummer, mul_on_binary_kummer, mul_on_kummer};
#[doc(hidden)]
pub use laws3::mul_weighted3;
pub use laws3::{Complete3, Weighted3};
#[doc(hidden)]
pub use line::{CubicLine, LineFormulas};
pub use mumford::Mumford;
#[doc(hidden)]
pub use orbits::mul_by_orbits;
pub use projective::Projective;
pub use weighted::Weighted;
