//! Numbers as people type them into a curve file.

use anyhow::{Context, Error, Result, bail, ensure};
use num_bigint::BigInt;
use serde::Deserialize;
use serde_json::Value;

/// Room for the order of a curve over the largest supported field.
const MAX_DIGITS: usize = 20_000;

/// An integer: decimal or hex, a JSON number or a string, with any white space inside.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Value")]
pub struct Integer(pub BigInt);

/// A field element before its level is known: an integer, or an array of elements.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Value")]
pub enum Nested {
    Integer(BigInt),
    Array(Vec<Nested>),
}

impl TryFrom<Value> for Integer {
    type Error = Error;

    fn try_from(value: Value) -> Result<Self> {
        match value {
            Value::String(text) => parse(&text).map(Self),
            Value::Number(number) => parse(number.as_str()).map(Self),
            _ => bail!("expected an integer, as a number or a string"),
        }
    }
}

impl TryFrom<Value> for Nested {
    type Error = Error;

    fn try_from(value: Value) -> Result<Self> {
        match value {
            Value::Array(items) => {
                items.into_iter().map(Self::try_from).collect::<Result<_>>().map(Self::Array)
            }
            _ => Ok(Self::Integer(Integer::try_from(value)?.0)),
        }
    }
}

/// Reads a small count, spelt like any other integer.
pub fn count<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<usize, D::Error> {
    let Integer(n) = Integer::deserialize(deserializer)?;
    let count = u16::try_from(n).map_err(|_| serde::de::Error::custom("expected 0 to 65535"))?;
    Ok(count.into())
}

fn parse(text: &str) -> Result<BigInt> {
    let compact = text.split_whitespace().collect::<String>().to_ascii_lowercase();
    // U+2212 is the minus sign that a PDF gives.
    let negated = compact.strip_prefix(['-', '\u{2212}']);
    let unsigned = negated.or(compact.strip_prefix('+')).unwrap_or(&compact);
    let (digits, radix, base) = match unsigned.strip_prefix("0x") {
        Some(digits) => (digits, 16, "hexadecimal"),
        None => (unsigned, 10, "decimal"),
    };
    ensure!(digits.len() <= MAX_DIGITS, "the integer has more than {MAX_DIGITS} digits");
    if let Some(stray) = digits.chars().find(|c| !c.is_digit(radix)) {
        bail!("{stray:?} is not a {base} digit");
    }
    let size =
        BigInt::parse_bytes(digits.as_bytes(), radix).context("the integer has no digits")?;
    Ok(if negated.is_some() { -size } else { size })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(json: &str) -> Result<BigInt, String> {
        serde_json::from_str::<Integer>(json).map(|n| n.0).map_err(|error| error.to_string())
    }

    #[test]
    fn every_spelling_means_what_it_says() {
        for json in ["-255", r#""-255""#, r#""-0XfF""#, r#"" - 2\n5 5""#, r#""−0x0ff""#] {
            assert_eq!(read(json), Ok((-255).into()), "{json}");
        }
        assert_eq!(
            read("340282366920938463463374607431768211457"),
            Ok((BigInt::from(1) << 128) + 1)
        );
    }

    #[test]
    fn anything_else_is_refused() {
        let long = "1".repeat(MAX_DIGITS + 1);
        for (json, cause) in [
            ("1.5", "'.' is not a decimal digit"),
            (r#""ff""#, "'f' is not a decimal digit"),
            (r#""--1""#, "'-' is not a decimal digit"),
            (r#""0x""#, "no digits"),
            ("null", "expected an integer"),
            (&long, "more than"),
        ] {
            assert!(read(json).unwrap_err().contains(cause), "{json}");
        }
    }
}
