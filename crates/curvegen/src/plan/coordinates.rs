//! The systems of coordinates that the library has for each shape of curve.

use crate::arithmetic::cantor::Jacobian;
use crate::arithmetic::field::is_zero;
use crate::checked::curve as checked;
use crate::checked::jacobian::JacobianCurve;

/// The name of a system of coordinates, and its type with `{}` for the curve.
pub type System = (&'static str, &'static str);

const AFFINE: System = ("affine", "AffineLaw<{}>");
pub const SHORT_WEIERSTRASS: &[System] = &[
    ("jacobian", "Jacobian<{}>"),
    ("modified-jacobian", "ModifiedJacobian<{}>"),
    ("projective", "Homogeneous<{}>"),
    AFFINE,
];
const COMPRESSED: &[System] = &[
    ("compressed-jacobian", "CompressedJacobian<{}>"),
    ("compressed-modified-jacobian", "CompressedModifiedJacobian<{}>"),
    SHORT_WEIERSTRASS[0],
    SHORT_WEIERSTRASS[1],
    SHORT_WEIERSTRASS[2],
    AFFINE,
];
const ORDINARY_BINARY: &[System] = &[
    ("lopez-dahab", "binary::LopezDahab<{}>"),
    ("jacobian", "binary::Jacobian<{}>"),
    ("projective", "binary::Homogeneous<{}>"),
    AFFINE,
];
const SUPERSINGULAR_BINARY: &[System] = &[("projective", "binary::Supersingular<{}>"), AFFINE];
const SHORT_TERNARY: &[System] = &[SHORT_WEIERSTRASS[2], AFFINE];
const COMPLETE: System = ("complete", "hyperelliptic::Complete<{}>");
const AFFINE_GENUS_2: System = ("affine", "hyperelliptic::Explicit<{}, 2>");
const GENUS_2: &[System] = &[
    ("weighted", "hyperelliptic::Weighted<{}>"),
    COMPLETE,
    ("projective", "hyperelliptic::Projective<{}>"),
    AFFINE_GENUS_2,
    ("cantor", "hyperelliptic::Cantor<{}, 2>"),
];
const COMPLETE_GENUS_3: &str = "hyperelliptic::Complete3<{}>";
const GENUS_3: &[System] = &[
    ("affine", "hyperelliptic::Explicit<{}, 3>"),
    ("weighted", "hyperelliptic::Weighted3<{}>"),
    ("cantor", "hyperelliptic::Cantor<{}, 3>"),
];

/// Those that apply, the usual one first. An elliptic curve over a prime field lies over an extension: a
/// quadratic one, or that of a variety.
pub fn systems(jacobian: &Jacobian) -> &'static [System] {
    match jacobian.genus() {
        1 if jacobian.is_ordinary_binary() => ORDINARY_BINARY,
        1 if jacobian.is_supersingular_binary() => SUPERSINGULAR_BINARY,
        1 if jacobian.field.base.is_prime() && jacobian.field.degree == 2 => SHORT_WEIERSTRASS,
        1 if jacobian.field.base.is_prime() => COMPRESSED,
        1 if jacobian.h.is_empty() && is_zero(&jacobian.f[2]) => SHORT_TERNARY,
        1 => &[AFFINE],
        2 => GENUS_2,
        _ => GENUS_3,
    }
}

/// What `*` does in G1.
#[derive(Clone, Copy)]
pub enum Multiplier {
    Windows,
    /// That of López and Dahab.
    Ladder,
    /// That on the Kummer surface of y² + xy = x⁵ + f₃x³ + f₂x² + f₀.
    BinaryKummer,
    /// Digits in base 27. On a variety too, they take fewer products than a split scalar.
    Tripling,
    /// Six parts, with one entry of the table for each orbit of an automorphism of order 7.
    Orbits,
    /// Windows without inversions, for a group of genus 3 that keeps its elements affine.
    Weighted,
}

pub fn multiplier(parts: &checked::Jacobian) -> Multiplier {
    let curve = &parts.curve;
    if curve.jacobian.is_supersingular_ternary() {
        Multiplier::Tripling
    } else if curve.jacobian.is_ordinary_binary()
        && curve.trace_zero.is_none()
        && parts.gls.is_none()
    {
        Multiplier::Ladder
    } else if has_binary_kummer(curve) {
        Multiplier::BinaryKummer
    } else if curve.splits_six_ways() {
        Multiplier::Orbits
    } else if gains_without_inversions(curve) {
        Multiplier::Weighted
    } else {
        Multiplier::Windows
    }
}

/// That ladder does not split a scalar, and works with the law that takes masks.
fn has_binary_kummer(curve: &JacobianCurve) -> bool {
    let Jacobian { field: k, h, f } = &curve.jacobian;
    let has_shape = f.len() == 6 && *h == [k.zero(), k.one()] && is_zero(&f[1]) && is_zero(&f[4]);
    has_shape && !curve.splits_scalars() && curve.is_current()
}

/// Those windows do not split a scalar, and their exceptional cases branch.
fn gains_without_inversions(curve: &JacobianCurve) -> bool {
    curve.file.genus == 3 && !curve.splits_scalars() && !curve.is_current()
}

/// The type in which G1 computes.
pub fn of_g1(curve: &JacobianCurve, systems: &[System]) -> &'static str {
    let (file, k) = (&curve.file, &curve.jacobian.field);
    let masked = file.kummer.is_some() || curve.is_current();
    // An inversion in an extension is cheap, and for h = x the affine doubling is very short.
    let is_affine = curve.trace_zero.is_some() && curve.jacobian.h == [k.zero(), k.one()];
    match file.genus {
        2 if masked => COMPLETE.1,
        2 if is_affine => AFFINE_GENUS_2.1,
        3 if masked => COMPLETE_GENUS_3,
        _ => systems[0].1,
    }
}
