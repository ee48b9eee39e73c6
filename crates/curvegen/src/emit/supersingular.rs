//! The declarations of a pairing over a binary field: its setting, GT and the engines.

use anyhow::Result;
use num_traits::Signed;

use super::jacobians::{System, coordinates};
use super::syntax::{code, declaration, entry, list};
use super::{describe, fields, named, pairing};
use crate::pairing::Exponent;
use crate::pairing::binary::{Finish, Setting};

const BROKEN: &str = "**Broken**: logarithms in GT take quasi-polynomial time.";

/// All that follows G1, which is G2 as well.
pub fn declarations(setting: &Setting, systems: &[System]) -> Result<Vec<String>> {
    let (curve, top, engines) = (setting.curve, setting.top, setting.engines()?);
    let entries = vec![
        entry("group", code("G1Group")),
        entry("middle", fields::generic(setting.middle)),
        entry("target", fields::generic(top)),
        entry("trace_is_negative", code(setting.t.is_negative())),
    ];
    let doc = "The group and the target field that all the engines share.";
    let tate = pairing::checked_tate(top, &curve.r, setting.tate())?;
    let mut items = vec![
        declaration("supersingular_pairing", doc, "pub struct Setting<F = Fq>", entries),
        pairing::target_group(top, &setting.q, &curve.r, &top.pow(&tate, &engines[0].power)),
    ];
    items.extend(setting.chains()?.iter().map(|(name, chain)| pairing::chain(name, chain)));

    for engine in &engines {
        let finish = match &engine.finish {
            Finish::Fixed(name) => (*name).into(),
            Finish::Power(name, stages) => {
                let exponent = Exponent::Stages(stages.clone());
                let declared = pairing::exponent(name, &exponent);
                if !items.contains(&declared) {
                    items.push(declared);
                }
                pairing::finish(name, &exponent)
            }
        };
        items.push(pairing::engine_declaration(
            engine.type_name,
            &format!("{} {BROKEN}", engine.description),
            [format!("supersingular::Loop<supersingular::{}>", engine.method), finish],
            &engine.power,
        ));
    }

    let listed = engines.iter().map(|e| named(e.name, &format!("{}Over", e.type_name)));
    let entries = [
        entry("groups", list([named("g1", "G1Group"), named("g2", "G1Group")])),
        coordinates(systems),
        entry("engines", list(listed)),
    ];
    items.push(describe(&curve.levels, entries));
    Ok(items)
}
