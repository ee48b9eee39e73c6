//! A field's polynomial and a base point, as SEC 2, FIPS 186 and X9.62 print them.

use std::rc::Rc;

use anyhow::{Context, Result, bail, ensure};
use num_bigint::BigInt;
use serde_json::{Value, json};

use super::equation::given_equation;
use super::keys::Draft;
use crate::arithmetic::binary::exponents;
use crate::arithmetic::field::{Element, Field};
use crate::arithmetic::integer::{self, centred_digits};
use crate::text::expression::{DASHES, evaluate};
use crate::text::number::Integer;
use crate::text::spelling::hex;

/// Turns `x^283 + x^12 + x^7 + x^5 + 1` into its exponents, or over F₃ into its terms, and checks `m`
/// against them.
pub fn polynomial(draft: &mut Draft) -> Result<()> {
    let in_x = |key| {
        let text = draft.get(key)?.as_str()?.to_lowercase().replace(['z', 't', 'u'], "x");
        (text.contains('x') && !text.trim_start().starts_with("0x")).then_some(text)
    };
    let is_minus = |c| c == '-' || DASHES.contains(&c);
    let (binary, ternary) = (in_x("base.binary"), in_x("base.ternary"));
    if let Some(text) = ternary {
        // The coefficients are the digits of its value at 8. The value at 2 shows if one has carried.
        let at = |x: u8| evaluate(&text, Some(&x.into()))?.integer();
        let digits = centred_digits(&at(8).context("base.ternary")?, &8.into());
        let terms = (0..digits.len()).rev().filter(|&i| digits[i] != BigInt::ZERO);
        let terms = Vec::from_iter(terms.map(|i| json!([i, hex(&digits[i])])));
        let summands = text.split(|c| c == '+' || is_minus(c));
        ensure!(
            digits.iter().all(|c| c.bits() <= 2)
                && at(2).ok() == Some(integer::evaluate(&digits, &2.into()))
                && terms.len() == summands.filter(|term| !term.trim().is_empty()).count(),
            "base.ternary: expected a sum of different powers of x, with coefficients from -2 to 2"
        );
        draft.set("base.ternary", terms);
    }
    if let Some(text) = binary {
        // The exponents are the bits of its value at 2. The value at 3 shows a coefficient that has moved one.
        let at = |x: u8| evaluate(&text, Some(&x.into()))?.integer();
        let all = exponents(&at(2).context("base.binary")?);
        ensure!(
            !text.contains(is_minus)
                && all.len() == text.split('+').count()
                && at(3).ok() == Some(all.iter().map(|&e| BigInt::from(3).pow(e as u32)).sum()),
            "base.binary: expected a sum of different powers of x"
        );
        draft.set("base.binary", all);
    }
    if let Some(m) = draft.integer("m")? {
        let ternary = draft.read::<Vec<[Integer; 2]>>("base.ternary")?;
        let exponents = ternary.map(|terms| Vec::from_iter(terms.into_iter().map(|[e, _]| e.0)));
        let all = draft.integers("base.binary")?.or(exponents);
        let all =
            all.context("binary: missing; give it or `ternary`, the polynomial of degree `m`")?;
        ensure!(all.first() == Some(&m), "m: it is not the degree of the field's polynomial");
    }
    Ok(())
}

/// Moves `G` to the generator. It is a pair, an object, or the octets of SEC 1, section 2.3.3.
pub fn base_point(draft: &mut Draft, k: &Rc<Field>) -> Result<()> {
    let point = match draft.take("G") {
        None => return Ok(()),
        Some(Value::Array(pair)) if pair.len() == 2 => json!({"x": pair[0], "y": pair[1]}),
        Some(Value::String(octets)) => decoded(draft, k, &octets).context("G")?,
        Some(point @ Value::Object(_)) => point,
        Some(_) => bail!("G: expected [x, y], or a string of octets that starts with 02, 03 or 04"),
    };
    draft.place("G", "groups.g1.generator", point)
}

fn decoded(draft: &Draft, k: &Rc<Field>, octets: &str) -> Result<Value> {
    ensure!(k.degree == 1, "SEC 1 has no octets for a point over an extension; give [x, y]");
    let digits = octets.to_lowercase().replace(|c: char| c.is_whitespace() || c == ':', "");
    let digits = digits.trim_start_matches("0x").as_bytes();
    ensure!(digits.iter().all(u8::is_ascii_hexdigit), "expected octets in hexadecimal");
    let length = 2 * (k.size() - 1u8).bits().div_ceil(8) as usize;
    let coordinate = |i: usize| -> Result<Element> {
        let n = BigInt::parse_bytes(&digits[2 + i * length..][..length], 16).unwrap_or_default();
        Ok(vec![k.base.parse(&n)?])
    };
    let (x, y) = match digits {
        [b'0', b'4', rest @ ..] if rest.len() == 2 * length => (coordinate(0)?, coordinate(1)?),
        [b'0', tag @ (b'2' | b'3'), rest @ ..] if rest.len() == length => {
            ensure!(!k.base.is_ternary(), "SEC 1 does not compress points over a ternary field");
            let curve =
                given_equation(draft, k)?.context("a compressed point needs the equation")?;
            let (x, ring) = (coordinate(0)?, curve.ring());
            let (h, f) = (ring.evaluate(&curve.h, &x), ring.evaluate(&curve.f, &x));
            let y = k.quadratic_root(&h, &f).context("no point of the curve has this x")?;
            // The tag has the low bit of y, or in a binary field that of y/x.
            let marked = k.inverse(&h).map_or(y.clone(), |over_x| k.mul(&y, &over_x));
            (x, if marked[0].bit(0) == (*tag == b'3') { y } else { k.neg(&k.add(&y, &h)) })
        }
        _ => bail!(
            "expected 04, x and y, or 02 or 03 and x, with {} octets a coordinate",
            length / 2
        ),
    };
    Ok(json!({"x": hex(&x[0]), "y": hex(&y[0])}))
}
