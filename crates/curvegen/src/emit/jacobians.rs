//! The module of a curve of genus 2 or 3, over a binary field, or of a trace zero variety.

use anyhow::{Result, ensure};
use num_bigint::BigInt;

use super::groups::{Declared, Split};
use super::syntax::{Value, call, code, constant, entry, list, number, numbers, record};
use super::{
    Destination, description, fields, genus2, header, info, named, protocol, supersingular,
};
use crate::arithmetic::field::is_zero;
use crate::file::Status;
use crate::group::cofactor::Relations;
use crate::group::jacobian::{Automorphism, Kummer, membership};
use crate::group::trace_zero::TraceZero;
use crate::jacobian::JacobianCurve;
use crate::pairing::binary;
use crate::pairing::genus2::Setting;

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
const COMPLETE: System = ("complete", "hyperelliptic::Complete<{}>");
const AFFINE_GENUS_2: System = ("affine", "hyperelliptic::Explicit<{}, 2>");
const GENUS_2: &[System] = &[
    ("weighted", "hyperelliptic::Weighted<{}>"),
    COMPLETE,
    ("projective", "hyperelliptic::Projective<{}>"),
    AFFINE_GENUS_2,
    ("cantor", "hyperelliptic::Cantor<{}, 2>"),
];
const GENUS_3: &[System] =
    &[("affine", "hyperelliptic::Explicit<{}, 3>"), ("cantor", "hyperelliptic::Cantor<{}, 3>")];

impl Automorphism {
    pub(super) fn split(&self) -> Split<'_> {
        Split { frobenius: 0, x: &self.x, y: &self.y, lattice: &self.lattice }
    }
}

pub fn module(curve: &JacobianCurve, destination: Destination) -> Result<String> {
    let (file, jacobian, k) = (&curve.file, &curve.jacobian, &curve.jacobian.field);
    let (automorphism, kummer) = (Automorphism::new(curve)?, Kummer::new(curve)?);
    // The fastest comes first.
    let systems = match file.genus {
        1 if curve.is_ordinary_binary() => ORDINARY_BINARY,
        1 if curve.is_supersingular_binary() => SUPERSINGULAR_BINARY,
        1 if !k.base.is_binary() => {
            ensure!(is_zero(&jacobian.f[2]), "groups.g1.f: only x³ + ax + b is supported");
            COMPRESSED
        }
        1 => &[AFFINE],
        2 => GENUS_2,
        _ => GENUS_3,
    };
    let masked = kummer.is_some() || matches!(file.security.status, Status::Current);
    // An inversion in an extension is cheap, and for h = x the affine doubling is very short.
    let is_affine = curve.trace_zero.is_some() && jacobian.h == [k.zero(), k.one()];
    let (_, divisor) = match file.genus {
        2 if masked => COMPLETE,
        2 if is_affine => AFFINE_GENUS_2,
        _ => systems[0],
    };

    let mut last_entries = Vec::new();
    if curve.trace_zero.is_some() {
        last_entries.push(entry("format", code("Compression")));
    }
    if curve.is_ordinary_binary() && curve.trace_zero.is_none() {
        last_entries.push(entry("multiplier", code("binary::LopezDahab::mul_ladder")));
    }
    if let Some(Kummer { theta, roots }) = &kummer {
        let roots = list(roots.iter().map(|root| constant(k, root)));
        let constants = [entry("theta", list(theta.iter().map(code))), entry("roots", roots)];
        last_entries.push(entry("kummer", record(constants)));
    }
    let one = k.one();
    let frobenius = curve.trace_zero.as_ref().map(|variety| Split {
        frobenius: 1,
        x: &one,
        y: &one,
        lattice: &variety.lattice,
    });
    let mut generator = jacobian.coefficients(&curve.generator);
    if file.genus == 1 {
        generator[0] = k.neg(&generator[0]);
    }
    let group = Declared {
        field: k,
        h: &jacobian.h,
        f: &jacobian.f,
        divisor,
        generator: &generator,
        split: frobenius.or(automorphism.as_ref().map(Automorphism::split)),
        membership: &membership(curve, automorphism.as_ref()),
        last_entries,
    };

    let mut items = vec![header(&file.name, destination), info(file)];
    items.extend(fields::declarations(&curve.levels, file)?);
    let relations = match &curve.trace_zero {
        Some(variety) => {
            let (order, s) = (variety.big_order(), &variety.lattice.eigenvalue);
            Relations::of_frobenius(&order, &variety.charpoly, variety.degree, s, &curve.r)
        }
        None => (automorphism.as_ref().and_then(|map| map.relations(jacobian, &curve.r)))
            .unwrap_or_else(|| Relations::of_order(&curve.order)),
    };
    items.extend(group.declarations("G1", file, &relations)?);
    items.extend(curve.trace_zero.as_ref().map(|given| variety(given, &curve.r)));
    if let Some(setting) = binary::Setting::new(curve)? {
        items.extend(supersingular::declarations(&setting, systems)?);
    } else if let Some(setting) = Setting::new(curve)? {
        items.extend(genus2::declarations(&setting, automorphism.as_ref(), divisor)?);
    } else {
        items.push(description(&curve.levels, systems, &[]));
    }
    items.extend(protocol::foreign_traits(file));
    Ok(items.join("\n"))
}

/// The entry of `describe!` that lists these systems.
pub fn coordinates(systems: &[System]) -> Value {
    let systems = systems.iter().map(|(name, item)| named(name, &item.replace("{}", "G1Curve")));
    entry("coordinates", list(systems))
}

fn variety(variety: &TraceZero, r: &BigInt) -> String {
    let entries = vec![
        entry("marker", code("G1Group<Fq>")),
        entry("charpoly", numbers(&variety.charpoly)),
        entry("cofactor", number(&(&variety.order / r))),
        entry("multi_scalar_bound", number(&variety.multi_scalar_bound(r))),
    ];
    call("variety", entries)
}
