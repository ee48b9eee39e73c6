//! The keys of a curve file. Nothing here knows whether their values are true.

use anyhow::{Result, anyhow, ensure};
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};

use crate::number::{Integer, Nested, count};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CurveFile {
    pub name: String,
    pub source: String,
    #[serde(rename = "genus")]
    _genus: IgnoredAny,
    pub base: Base,
    #[serde(default)]
    pub tower: Vec<Vec<Nested>>,
    pub r: Integer,
    pub groups: Groups,
    pub pairing: Option<Pairing>,
    pub automorphism: Option<Automorphism>,
    pub family: Option<Family>,
    pub security: Security,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Base {
    pub p: Integer,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Groups {
    pub g1: Group,
    pub g2: Option<Group>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Group {
    #[serde(deserialize_with = "count")]
    pub level: usize,
    #[serde(default)]
    pub h: Vec<Nested>,
    pub f: Vec<Nested>,
    pub order: Integer,
    pub generator: Point,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Point {
    pub x: Nested,
    pub y: Nested,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pairing {
    #[serde(deserialize_with = "count")]
    pub k: usize,
    pub embed: Embed,
    /// The papers whose algorithms get an engine each.
    #[serde(default)]
    pub extra_algorithms: Vec<Paper>,
    /// The power of the Tate pairing that `Engine` must return, whatever its algorithm.
    pub engine_power: Option<Integer>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Embed {
    pub x: [Nested; 2],
    pub y: [Nested; 3],
}

#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "kebab-case")]
pub enum Paper {
    Scott,
    AntonioTanakaNakamura,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Automorphism {
    pub x: Nested,
    pub y: Nested,
    pub eigenvalue: Integer,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Family {
    pub name: String,
    pub x: Integer,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Security {
    #[serde(deserialize_with = "count")]
    pub bits: usize,
    pub status: Status,
    pub why: String,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Current,
    Legacy,
    Broken,
}

/// The keys that decide what the others look like.
#[derive(Deserialize)]
#[serde(expecting = "a curve file")]
struct Shape {
    #[serde(deserialize_with = "count")]
    genus: usize,
    base: BaseShape,
    trace_zero: Option<IgnoredAny>,
}

#[derive(Deserialize)]
#[serde(expecting = "an object with the key `p`")]
struct BaseShape {
    binary: Option<IgnoredAny>,
}

impl CurveFile {
    pub fn parse(json: &str) -> Result<Self> {
        let shape: Shape = read(json)?;
        ensure!(shape.base.binary.is_none(), "base.binary: binary fields are not supported");
        ensure!(shape.genus == 1, "genus: genus {} is not supported", shape.genus);
        ensure!(shape.trace_zero.is_none(), "trace_zero: trace zero varieties are not supported");
        read(json)
    }
}

fn read<T: DeserializeOwned>(json: &str) -> Result<T> {
    let mut reader = serde_json::Deserializer::from_str(json);
    let value =
        serde_path_to_error::deserialize(&mut reader).map_err(|error| anyhow!("{error}"))?;
    reader.end()?;
    Ok(value)
}
