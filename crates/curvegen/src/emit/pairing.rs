//! The declarations of the pairing, of GT and of the engines.

use anyhow::{Context, Result};
use num_traits::One;

use super::syntax::{
    code, constant, declaration, definition, entry, list, number, numbers, record, spelling, tuple,
};
use super::{fields, groups};
use crate::group::endomorphism::Endomorphism;
use crate::group::splitting_lattice;
use crate::pairing::Exponent;
use crate::pairing::engines::{Engine, Finish};
use crate::pairing::setting::Setting;

/// `engines` starts with the default one.
pub fn declarations(setting: &Setting, engines: &[Engine]) -> Result<Vec<String>> {
    let mut items = vec![pairing(setting)?, target_group(setting, &engines[0])?];
    for shared in engines.iter().map(chain).chain(engines.iter().filter_map(exponent)) {
        if !items.contains(&shared) {
            items.push(shared);
        }
    }
    items.extend(engines.iter().map(engine));
    Ok(items)
}

fn pairing(setting: &Setting) -> Result<String> {
    let frobenius = Endomorphism::twisted_frobenius(setting)
        .context("groups.g2.generator: Frobenius does not multiply its image by p")?;
    let factor = |key, c| entry(key, constant(&setting.g2.curve.field, c));
    let entries = vec![
        entry("g1", code("G1Group")),
        entry("g2", code("G2Group")),
        entry("target", fields::generic(setting.curve.top())),
        entry("twist", code(format!("{:?}", setting.twist))),
        entry("embedding", code(format!("{:?}", setting.embedding))),
        entry("twisted_frobenius", record([factor("x", &frobenius.x), factor("y", &frobenius.y)])),
        entry("easy_frobenius", code(setting.easy_frobenius)),
    ];
    let doc = "The groups, the twist and the target field that all the engines share.";
    Ok(declaration("pairing", doc, "pub struct Setting<F = Fq>", entries))
}

fn target_group(setting: &Setting, default: &Engine) -> Result<String> {
    let (curve, top) = (setting.curve, setting.curve.top());
    let tate = setting
        .tate(&curve.g1.generator, &setting.g2.generator)
        .filter(|value| *value != top.one() && top.pow(value, &curve.r) == top.one())
        .context("pairing: the Tate pairing of the generators does not have order r")?;
    let mut entries = vec![
        entry("marker", code("GtGroup")),
        entry("setting", code("Setting")),
        entry("scalar", code("ScalarModulus")),
        entry("generator", constant(top, &top.pow(&tate, &default.power))),
    ];
    entries.extend(splitting_lattice(&curve.p, &curve.r).map(|l| groups::lattice(&l, &curve.r)));
    let doc = format!("The r-th roots of unity in [`{}`], written additively.", fields::name(top));
    Ok(declaration("target_group", &doc, "pub type Gt = GtOver<Fq>", entries))
}

fn chain(engine: &Engine) -> String {
    let rows = engine.miller.chain.masks().map(|masks| tuple(masks.iter().map(number)));
    definition("chain", engine.miller.chain_name, list(rows))
}

fn exponent(engine: &Engine) -> Option<String> {
    let Finish::Power(name, exponent) = &engine.finish else { return None };
    Some(match exponent {
        Exponent::Stages(part) => {
            let stages = part.0.iter().map(|stage| {
                list(
                    stage
                        .iter()
                        .map(|t| tuple([code(t.source), code(t.frobenius), number(&t.exponent)])),
                )
            });
            definition("hard_part", name, list(stages))
        }
        Exponent::Lucas(n) => definition("exponent", name, number(n)),
        Exponent::Whole(digits) => definition("digits", name, numbers(digits)),
    })
}

fn engine(engine: &Engine) -> String {
    let (name, chain) = (engine.type_name, engine.miller.chain_name);
    let miller = match engine.miller.algorithm {
        (algorithm, Some(option)) => format!("{algorithm}<{chain}, {option}>"),
        (algorithm, None) => format!("{algorithm}<{chain}>"),
    };
    let finish = match &engine.finish {
        Finish::Power(exponent, Exponent::Stages(_)) => format!("Stages<{exponent}>"),
        Finish::Power(exponent, Exponent::Lucas(_)) => format!("Lucas<{exponent}>"),
        Finish::Power(exponent, Exponent::Whole(_)) => format!("InversionFree<{exponent}>"),
        Finish::Fixed(algorithm) => (*algorithm).into(),
    };
    let power = if engine.power.is_one() {
        "itself".into()
    } else {
        format!("to the power [`PairingEngine::tate_power`], here {}", spelling(&engine.power))
    };
    let doc = format!("{} It returns the reduced Tate pairing {power}.", engine.description);
    let entries = vec![
        entry("target", code("GtGroup")),
        entry("miller", code(miller)),
        entry("final_exponentiation", code(finish)),
        entry("tate_power", number(&engine.power)),
    ];
    declaration("engine", &doc, &format!("pub type {name} = {name}Over<Fq>"), entries)
}
