//! What a curve has and its module will lack, and why.

use num_integer::Integer;

use crate::arithmetic::cantor::Jacobian;
use crate::arithmetic::discriminant::fits;
use crate::arithmetic::field::is_zero;
use crate::arithmetic::gls::Gls;
use crate::arithmetic::integer::small_order;
use crate::arithmetic::subfield;
use crate::draft::pairing::{only_curves_over, pairing_degrees};
use crate::limits::MAX_EMBEDDING_DEGREE;
use crate::text::file::CurveFile;

/// With these discriminants a curve has an endomorphism of degree 2 or 3, which splits scalars.
const CHEAP_DISCRIMINANTS: [u64; 3] = [7, 8, 11];

/// `curve` is that of g1, over the field of its equation. It `splits` its scalars if it has an endomorphism that needs no key.
pub fn notes(file: &CurveFile, curve: &Jacobian, splits: bool) -> impl Iterator<Item = String> {
    let scalars = "the file has none, so there is no `ff::PrimeField`; `complete` looks for them";
    [
        ("scalars", file.scalars.is_none().then(|| scalars.into())),
        ("pairing", file.pairing.is_none().then(|| pairing(file, curve)).flatten()),
        (
            "automorphism",
            (file.automorphism.is_none() && !splits).then(|| endomorphism(file, curve)).flatten(),
        ),
    ]
    .into_iter()
    .filter_map(|(key, cause)| Some(format!("{key}: left out: {}", cause?)))
}

fn pairing(file: &CurveFile, curve: &Jacobian) -> Option<String> {
    let (genus, r) = (curve.genus(), &file.r.0);
    let k = small_order(&curve.field.size(), r, MAX_EMBEDDING_DEGREE)?;
    let (degrees, base) = (pairing_degrees(genus), &curve.field.base);
    let obstacle = if curve.field.degree > 1 {
        "the library has none for a G1 over an extension".into()
    } else if base.is_binary() && !(curve.is_supersingular_binary() && k % 4 == 0)
        || base.is_ternary() && !(curve.is_supersingular_ternary() && matches!(k, 6 | 30))
    {
        only_curves_over(base).into()
    } else if !base.is_prime() {
        "the file has none; `complete` adds it".into()
    } else if genus == 3 || file.trace_zero.is_some() || file.edwards.is_some() {
        "the library has none for this kind of curve".into()
    } else if !degrees.contains(&k) {
        format!("in genus {genus} the library has pairings for k in {degrees:?}")
    } else if !is_zero(&curve.f[2..=2 * genus].concat()) {
        "the library has one only on y² = x⁵ + f₁x + f₀".into()
    } else if file.groups.g1.order.0.is_multiple_of(&r.pow(2)) {
        "r² divides the order".into()
    } else {
        "the file has none; give `k`, and `complete` adds it".into()
    };
    Some(format!("the embedding degree is {k}, but {obstacle}"))
}

fn endomorphism(file: &CurveFile, curve: &Jacobian) -> Option<String> {
    let q = curve.field.size();
    if file.trace_zero.is_some() {
        return None;
    }
    if file.is_over_extension() {
        let why = "over an extension, the library splits scalars only on a twist of an elliptic curve over level 0";
        return Gls::of(curve).is_none().then(|| why.into());
    }
    if let Some(small) = subfield::model(curve) {
        let size = small.field.size();
        return Some(format!(
            "the curve comes from the subfield of {size} elements, but the library does not split scalars by that Frobenius"
        ));
    }
    if let Some(n) = curve.roots_of_unity() {
        return Some(match (&q - 1u8).is_multiple_of(&n.into()) {
            true if file.edwards.is_some() => {
                format!(
                    "the curve has one of order {n}, which the library uses only on the Weierstrass form"
                )
            }
            true => {
                format!("the curve has one of order {n}; `complete` adds it if it shortens scalars")
            }
            false => format!("the curve has one of order {n}, but only over an extension"),
        });
    }
    let t = (curve.genus() == 1 && curve.field.base.is_prime())
        .then(|| &q + 1u8 - &file.groups.g1.order.0)?;
    let d = CHEAP_DISCRIMINANTS.into_iter().find(|&d| fits(&q, &t, d))?;
    Some(format!(
        "the discriminant −{d} may give a cheap endomorphism, but the library has only automorphisms, and that of −8 on an Edwards form"
    ))
}
