//! A twisted Edwards curve. `groups.g1` holds its Weierstrass form, which the other stages complete as any curve.

use std::rc::Rc;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use super::keys::Draft;
use super::subgroup::Subgroup;
use crate::arithmetic::edwards::{Edwards, Point};
use crate::arithmetic::field::Field;
use crate::text::file::Generator;
use crate::text::spelling::element_value;

/// Moves a `d` that stands beside `a` to the key `edwards`, and tells whether it did.
pub fn gather(draft: &mut Draft) -> Result<bool> {
    let is_named =
        draft.read::<String>("form")?.is_some_and(|form| form.to_lowercase().contains("edwards"));
    if is_named {
        draft.take("form");
    }
    let Some(d) = draft.take("d") else {
        ensure!(!is_named || draft.has("edwards"), "d: missing; the curve is ax² + y² = 1 + dx²y²");
        return Ok(false);
    };
    for key in ["b", "form", "groups.g1.f", "groups.g1.h"] {
        ensure!(
            !draft.has(key),
            "d: it belongs to a twisted Edwards curve ax² + y² = 1 + dx²y², but `{key}` is given as well; a discriminant is `D`"
        );
    }
    draft.place("d", "edwards.d", d)?;
    if let Some(a) = draft.take("a") {
        draft.place("a", "edwards.a", a)?;
    }
    Ok(true)
}

/// Writes the equation and any generator on the Weierstrass form. If `is_bare`, the draft knows only the Edwards
/// form, and so a generator in any place lies on that.
pub fn to_weierstrass(draft: &mut Draft, k: &Rc<Field>, is_bare: bool) -> Result<Option<Edwards>> {
    if !draft.has("edwards") {
        return Ok(None);
    }
    ensure!(!draft.has("pairing"), "pairing: the library has none on a twisted Edwards curve");
    ensure!(!draft.has("a"), "a: beside the key `edwards`, it belongs in that");
    let a = draft.element("edwards.a", k)?.unwrap_or_else(|| k.one());
    let d = draft.element("edwards.d", k)?.context("edwards.d: missing")?;
    let curve = Edwards::new(k, a, d).context("edwards")?;
    draft.set("edwards.a", element_value(k, &curve.a));
    draft.set("edwards.d", element_value(k, &curve.d));
    if !draft.has("groups.g1.f") {
        draft.set_elements("groups.g1.f", k, &curve.cubic());
    }
    let key = if is_bare && draft.has("groups.g1.generator") {
        "groups.g1.generator"
    } else {
        "edwards.generator"
    };
    if let Some(given) = draft.read::<Generator>(key)? {
        let point = given
            .point()
            .and_then(|(x, y)| Ok([k.parse(x).context("x")?, k.parse(y).context("y")?]));
        let point = point.context(key)?;
        let image = spelt(k, &curve.to_weierstrass(&point).context(key)?);
        if is_bare {
            draft.take("groups.g1.generator");
        }
        draft.set_if_absent("groups.g1.generator", image);
    }
    Ok(Some(curve))
}

/// Writes the generator on the Edwards form, unless the draft has one there, which a later stage compares with g1's.
pub fn write_generator(draft: &mut Draft, curve: &Edwards, g1: &Subgroup) -> Result<()> {
    let k = &curve.field;
    curve.check_cubic(&g1.curve.f)?;
    let [u, v] = &g1.curve.coefficients(&g1.generator)[..] else { unreachable!("the genus is 1") };
    let derived = curve.of_weierstrass(&[k.neg(u), v.clone()]).context("r: it must be odd")?;
    let given = ["x", "y"].map(|name| draft.element(&format!("edwards.generator.{name}"), k));
    let point = match given {
        [Ok(Some(x)), Ok(Some(y))] => [x, y],
        _ => derived,
    };
    draft.set("edwards.generator", spelt(k, &point));
    Ok(())
}

fn spelt(k: &Field, [x, y]: &Point) -> Value {
    json!({"x": element_value(k, x), "y": element_value(k, y)})
}
