//! The engines of a curve of genus 2.

use anyhow::{Context, Result};
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Zero};

use crate::arithmetic::cantor::Divisor;
use crate::arithmetic::field::Element;
use crate::arithmetic::integer::{centred, centred_digits, cyclotomic, evaluate, inverse};
use crate::arithmetic::lattice::Lattice;
use crate::arithmetic::recode::{binary, sparse};
use crate::checked::automorphism::Automorphism;
use crate::checked::pairing::genus2::Setting;
use crate::draft::pairing::is_later_degree;
use crate::plan::pairing::chain::Chain;
use crate::plan::pairing::cost::FieldCosts;
use crate::plan::pairing::final_exponentiation::{Exponent, Finish};
use crate::plan::pairing::hard_part::{Cofactor, HardPart};
use crate::plan::weights::{FROZEN, FROZEN_STAGES, Weights};

const PAPER: &str = "Fan, Gong and Jao, *Speeding up pairing computations on genus 2 \
                     hyperelliptic curves with efficiently computable automorphisms*";

const NO_EXPONENTIATION: &str = "r: no final exponentiation fits";

#[derive(Clone)]
pub struct Engine {
    pub type_name: &'static str,
    pub name: &'static str,
    pub description: String,
    /// The library's method.
    pub method: &'static str,
    pub chain: (&'static str, Chain),
    pub finish: Finish,
    /// The engine returns the reduced Tate pairing to this power, in [1, r).
    pub power: BigInt,
}

impl Engine {
    fn varied(&self, names: [&'static str; 3], what: &str) -> Self {
        let [type_name, name, method] = names;
        Self { type_name, name, method, description: format!("{what}."), ..self.clone() }
    }
}

/// An automorphism whose eigenvalue λ gives a loop.
pub struct ShortLoop {
    pub order: usize,
    pub lambda: BigInt,
    /// Whether λ is short enough for that loop to beat the one over r.
    pays: bool,
    /// The factors of x and y in its inverse.
    pub inverse: [Element; 2],
}

impl ShortLoop {
    pub fn new(setting: &Setting, map: &Automorphism) -> Option<Self> {
        let (k, r) = (&setting.curve.jacobian.field, &setting.curve.r);
        let (order, lambda) = (map.order(r)?, map.lattice.eigenvalue.clone());
        let share = if order == 8 && takes_any_eigenvalue(setting) { 2 } else { 3 };
        let pays = share * lambda.bits() < r.bits();
        let has_loop = order == 8 || order == 5 && pays;
        let is_degenerate = evaluate(&cyclotomic(order), &lambda).is_multiple_of(&r.pow(2));
        let inverse = [k.inverse(&map.x)?, k.inverse(&map.y)?];
        (has_loop && !is_degenerate && setting.distortion.is_none()).then_some(Self {
            order,
            lambda,
            pays,
            inverse,
        })
    }

    /// The image of g2's generator under the inverse, over the top level.
    fn image(&self, setting: &Setting) -> Option<Divisor> {
        let field = setting.curve.levels.last()?;
        let [x, y] = self.inverse.each_ref().map(|c| field.lift(c));
        setting.curve.jacobian.over(field).image(&setting.embedded, &x, &y)
    }
}

/// On G2, ψ̂ is a power of Frobenius if 8 divides k, and its square is one if 4 does. So one evaluation
/// or two are enough for any λ. For k = 8 and 4 the frozen value of `Engine` asks that p be λ or λ².
fn takes_any_eigenvalue(setting: &Setting) -> bool {
    is_later_degree(2, setting.top.degree)
}

/// The engines that apply, the default first, given the Tate pairing of the generators.
pub fn engines(
    setting: &Setting,
    short: Option<&ShortLoop>,
    tate: &Element,
    weights: &Weights,
) -> Result<Vec<Engine>> {
    let r = &setting.curve.r;
    // Under a distortion map a subtraction costs one more vertical line.
    let digits = if setting.distortion.is_some() { binary(&(r - 1)) } else { sparse(&(r - 1)) };
    let parts = HardParts::new(setting);
    // The exponent of a Lucas ladder grows with k. Above k = 8 its digits in base p are cheaper,
    // since they share their squarings.
    let finish = if setting.top.degree <= 8 {
        Finish::Power("LucasExponent", Exponent::Lucas(setting.hard.clone()))
    } else {
        let exact = parts.cheapest_for(&BigInt::one(), weights).context(NO_EXPONENTIATION)?;
        Finish::Power("ExactHardPart", Exponent::Stages(exact))
    };
    let plain = Engine {
        type_name: "Tate",
        name: "tate",
        description: format!("The Tate pairing in weighted coordinates ({PAPER}, tables 4 and 5)."),
        method: "Tate<genus2::Weighted>",
        chain: ("OrderChain", Chain(vec![digits])),
        finish,
        power: BigInt::one(),
    };
    let mut engines = Vec::new();
    if setting.distortion.is_some() {
        engines.extend(COMPARED.map(|(names, what)| plain.varied(names, what)));
    }
    let over_lambda = short.map_or(Vec::new(), |short| shortened(setting, short, &plain, tate));
    let place = engines.len() + if short.is_some_and(|s| !s.pays) { over_lambda.len() } else { 0 };
    engines.extend(over_lambda);
    engines.insert(place, plain.clone());

    // The engines are now in order of speed, the fastest last.
    let fastest = engines.last().unwrap_or(&plain);
    let power = setting.file.recorded_power(r)?.or_else(|| frozen_power(&parts, &engines));
    let multiple = power.and_then(|power| Some(power * inverse(&fastest.power, r)? % r));
    let found = multiple.and_then(|m| Some((parts.cheapest_for(&m, weights)?, m)));
    let (part, multiple) = found.context(NO_EXPONENTIATION)?;
    let default = Engine {
        type_name: "Engine",
        name: "default",
        description: format!(
            "The default pairing: the Miller loop of [`{}`], with the cheapest final exponentiation.",
            fastest.type_name
        ),
        finish: Finish::Power("ShortHardPart", Exponent::Stages(part)),
        power: &fastest.power * multiple % r,
        ..fastest.clone()
    };
    engines.insert(0, default);
    Ok(engines)
}

/// The other coordinates of the paper's Table 1, on the curve that it compares them on.
const COMPARED: [([&str; 3], &str); 2] = [
    (
        ["AffineTate", "tate-affine", "Tate<genus2::Affine>"],
        "The Tate pairing in affine coordinates",
    ),
    (
        ["ProjectiveTate", "tate-projective", "Tate<genus2::Projective>"],
        "The Tate pairing in projective coordinates",
    ),
];

/// The loops over λ. Those that hold on G2 alone are tried on the generators.
fn shortened(setting: &Setting, short: &ShortLoop, plain: &Engine, tate: &Element) -> Vec<Engine> {
    let (r, top, lambda) = (&setting.curve.r, &*setting.top, &short.lambda);
    let m = evaluate(&cyclotomic(short.order), lambda) / r % r;
    let chain = ("LambdaChain", Chain(vec![binary(lambda)]));
    let model = Engine { chain, power: m.clone(), ..plain.clone() };
    if short.order == 5 {
        let what = format!("The loop of theorem 1, corrected ({PAPER})");
        return vec![model.varied(["Theorem1", "theorem-1", "FourEvaluations"], &what)];
    }

    let what = format!("Algorithm 2, with four accumulators ({PAPER})");
    let printed = model.varied(["Algorithm2", "algorithm-2", "FourEvaluations"], &what);
    let mut engines = vec![printed];
    if !short.pays {
        return engines;
    }
    let mut add_if_bilinear = |names, what, divisor: BigInt, value: Option<Element>| {
        let power = inverse(&divisor, r).map(|inverse| &m * inverse % r).unwrap_or_default();
        if !power.is_zero() && value == Some(top.pow(tate, &power)) {
            engines.push(Engine { power, ..model.varied(names, what) });
        }
    };
    let (p, first) =
        (setting.curve.levels[0].size(), setting.reduced_miller(lambda, &setting.embedded));
    let takes_any = takes_any_eigenvalue(setting);
    if &p % r == *lambda || takes_any && top.degree.is_multiple_of(8) {
        let names = ["OneEvaluation", "one-evaluation", "OneEvaluation"];
        add_if_bilinear(names, "One Miller function of λ", lambda.pow(3) * 4, first);
    } else if takes_any || (&p - lambda.pow(2)).is_multiple_of(r) {
        let second = short.image(setting).and_then(|at| setting.reduced_miller(lambda, &at));
        let value = first.zip(second).map(|(a, b)| top.mul(&top.pow(&a, lambda), &b));
        let method = if takes_any { "TwoAccumulators" } else { "TwoEvaluations" };
        let names = ["TwoEvaluations", "two-evaluations", method];
        add_if_bilinear(
            names,
            "Two of the four evaluations of Algorithm 2",
            lambda.pow(2) * 2,
            value,
        );
        let general = [
            (["Horner", "horner", "Horner"], "Algorithm 2 by Horner's rule, on one accumulator"),
            (["Frobenius", "frobenius", "Frobenius"], "Algorithm 2 with Frobenius for λ²"),
        ];
        if !takes_any {
            engines.splice(1..1, general.map(|(names, what)| model.varied(names, what)));
        }
    }
    engines
}

/// The default engine's value where the file records none: that of the last of these loops that the
/// curve has, with the cheapest stages under [`FROZEN`]. It must never change; see
/// [`crate::plan::weights`].
fn frozen_power(parts: &HardParts, engines: &[Engine]) -> Option<BigInt> {
    const LOOPS: [&str; 5] =
        ["tate", "theorem-1", "algorithm-2", "two-evaluations", "one-evaluation"];
    let model = engines.iter().rfind(|engine| LOOPS.contains(&engine.name))?;
    let multiple = parts.by_cost(&FROZEN).into_iter().find_map(|part| parts.multiple(part))?;
    Some(&model.power * multiple % &parts.setting.curve.r)
}

/// Ways to raise to some multiple of the hard part.
struct HardParts<'a> {
    setting: &'a Setting,
    p: BigInt,
    cyclotomic: Vec<BigInt>,
    /// The hard part itself, in one stage.
    exact: HardPart,
    candidates: Vec<HardPart>,
}

impl<'a> HardParts<'a> {
    fn new(setting: &'a Setting) -> Self {
        let (p, r, k) = (setting.curve.levels[0].size(), &setting.curve.r, setting.top.degree);
        let (hard, cyclotomic, residue) = (&setting.hard, cyclotomic(k), centred(&p, r));
        let cofactor = Cofactor { p: &p, r, cyclotomic: &cyclotomic, hard };
        let exact = HardPart::default().then(&centred_digits(hard, &p));
        let vectors = Lattice::new(&p, hard, cyclotomic.len() - 1).short_vectors();
        let mut candidates = Vec::from_iter(vectors.iter().map(|c| HardPart::default().then(c)));
        candidates.extend([exact.clone(), HardPart::by_residue(cofactor, &residue, 1, None)]);
        let by_horner = |m| HardPart::by_residue(cofactor, &residue, m, Some(&residue));
        // Centred digits in base 2 never end.
        if residue != 2.into() {
            candidates.extend([1, 2, 4, 8].map(by_horner));
        }
        Self { setting, p, cyclotomic, exact, candidates }
    }

    /// The cheapest for this multiple in [1, r). One more stage corrects any other multiple, and
    /// after the exact digits there is always room for it.
    fn cheapest_for(&self, multiple: &BigInt, weights: &Weights) -> Option<HardPart> {
        let (r, sorted) = (&self.setting.curve.r, self.by_cost(weights));
        let lattice = Lattice::new(&self.p, r, self.cyclotomic.len() - 1);
        let corrected = [sorted[0], &self.exact].into_iter().filter_map(|part| {
            let correction = multiple * inverse(&self.multiple(part)?, r)? % r;
            Some(part.clone().then(&lattice.split(&correction)))
        });
        let is_right = |part: &HardPart| self.multiple(part).as_ref() == Some(multiple);
        let direct = sorted.iter().copied().find(|part| is_right(part)).cloned();
        let all = direct.into_iter().chain(corrected.filter(is_right));
        all.min_by_key(|part| self.cost(part, weights))
    }

    fn by_cost(&self, weights: &Weights) -> Vec<&HardPart> {
        let mut parts = Vec::from_iter(&self.candidates);
        parts.sort_by_cached_key(|part| self.cost(part, weights));
        parts
    }

    fn cost(&self, part: &HardPart, weights: &Weights) -> usize {
        let levels = &self.setting.curve.levels;
        let [top, half] = [1, 2].map(|n| FieldCosts::of(&levels[levels.len() - n], weights));
        part.weighted_cost(2 * half.square, top.mul, top.mul / 3)
    }

    fn multiple(&self, part: &HardPart) -> Option<BigInt> {
        let (r, hard) = (&self.setting.curve.r, &self.setting.hard);
        part.multiple(Cofactor { p: &self.p, r, cyclotomic: &self.cyclotomic, hard }, FROZEN_STAGES)
    }
}
