//! Supersingular curves, over prime, binary and ternary fields.

use anyhow::{Context, Result, ensure};
use num_bigint::BigInt;
use num_integer::Integer;
use serde_json::{Value, json};

use super::finder::Finder;
use super::order::{MAX_TRIES, Order};
use super::{fields, numbers};
use crate::arithmetic::primes::is_probable_prime;
use crate::arithmetic::progress;
use crate::draft::keys::Draft;
use crate::draft::standards;
use crate::text::levels::ground;
use crate::text::spelling::hex;

#[derive(clap::Args)]
pub struct Prime {
    /// The size of p
    #[arg(long, visible_alias = "p-bits", value_parser = numbers::bits())]
    bits: u64,
    #[command(flatten)]
    order: Order,
}

impl Prime {
    /// For p ≡ 3 mod 4 the curve has p + 1 points, and (x, y) ↦ (−x, iy) is a distortion map.
    pub(super) fn run(&self, finder: &mut Finder) -> Result<String> {
        let (bits, bar) = (self.bits, progress::bar("candidates for p", MAX_TRIES));
        let r_bits = self.order.bits(Some(bits / 2))?;
        ensure!(bits >= r_bits + 2, "--bits: 4r divides p + 1, so p needs at least {}", r_bits + 2);
        for r in self.order.candidates(r_bits, finder).filter(is_probable_prime) {
            for _ in 0..(4 << (bits - r_bits - 2).min(12)) {
                bar.inc(1);
                let order = finder.random.of_bits(bits) / (&r * 4) * &r * 4;
                let p: BigInt = order - 1;
                if p.bits() == bits && is_probable_prime(&p) {
                    let keys = json!({"p": hex(&p), "a": 1, "t": 0, "r": hex(&r), "k": 2});
                    let method = "a search for a supersingular curve with k = 2";
                    if let Some(text) = finder.offer(format!("ss2-{bits}"), method, keys)? {
                        return Ok(text);
                    }
                }
            }
            if bar.position() >= MAX_TRIES {
                break;
            }
        }
        Err(finder.exhausted("no r of this kind gave a prime p; a larger --bits leaves more room"))
    }
}

#[derive(clap::Args)]
pub struct Binary {
    /// The field: its degree, which is odd, or the exponents of its modulus, such as 239,36,0
    #[arg(long, value_delimiter = ',', value_name = "M", required = true)]
    binary: Vec<u16>,
    /// With a degree for --binary, takes a modulus whose square roots need no product
    #[arg(long, requires = "binary")]
    friendly: bool,
    /// 3 or 5 for a trace zero variety, 1 for the curve itself
    #[arg(long, short = 'n', default_value_t = 1)]
    degree: usize,
}

impl Binary {
    pub(super) fn run(&self, finder: &mut Finder) -> Result<String> {
        let (m, n) = (self.binary[0], self.degree);
        ensure!([1, 3, 5].contains(&n), "--degree: expected 1, 3 or 5");
        ensure!(m.is_odd(), "--binary: the pairing needs a field of odd degree");
        let exponents = fields::binary(&self.binary, self.friendly)?.0;
        let curves =
            [0, 1].map(|b| json!({"binary": exponents, "h": [1], "f": [b, 1, 0, 1], "k": 4 * n}));
        with_larger_r(curves, &format!("b{m}"), n, finder)
    }
}

#[derive(clap::Args)]
pub struct Ternary {
    /// The field: its degree, which is prime to 6, or its modulus, such as "z^97 + z^12 - 1"
    #[arg(long, value_name = "M")]
    ternary: String,
    /// 5 for a trace zero variety, 1 for the curve itself
    #[arg(long, short = 'n', default_value_t = 1)]
    degree: usize,
}

impl Ternary {
    pub(super) fn run(&self, finder: &mut Finder) -> Result<String> {
        let (modulus, n) = (fields::ternary(&self.ternary)?, self.degree);
        ensure!([1, 5].contains(&n), "--degree: expected 1 or 5");
        let mut draft = Draft::parse(&json!({ "ternary": modulus }).to_string())?;
        standards::polynomial(&mut draft).context("--ternary")?;
        let base = draft
            .read("base")
            .ok()
            .flatten()
            .context("--ternary: expected a degree, or a polynomial in z")?;
        let m = ground(&base).context("--ternary")?.base.degree();
        ensure!(m.gcd(&6) == 1, "--ternary: the pairing needs a field whose degree is prime to 6");
        let curves = [1, -1].map(|b| json!({"ternary": modulus, "f": [b, -1, 0, 1], "k": 6 * n}));
        with_larger_r(curves, &format!("t{m}"), n, finder)
    }
}

/// The better of two curves over the `field`, or of their varieties if the degree `n` is above 1.
fn with_larger_r(curves: [Value; 2], field: &str, n: usize, finder: &mut Finder) -> Result<String> {
    let mut found = Vec::new();
    for mut keys in curves {
        if n > 1 {
            keys["trace_zero"] = json!({ "degree": n });
        }
        let name = if n > 1 { format!("ss-tzv-{field}x{n}") } else { format!("ss-{field}") };
        if let Some(text) =
            finder.offer(name, "factoring the order of a supersingular curve", keys)?
        {
            found.push((Draft::parse(&text)?.integer("r")?, text));
        }
    }
    let best = found.into_iter().max().map(|(_, text)| text);
    best.ok_or_else(|| finder.exhausted("neither curve over this field has a usable subgroup"))
}
