//! Tables and findings, as Markdown or JSON.

use std::fmt;

use serde::Serialize;

use crate::chart::Chart;
use crate::measure::Measurement;

#[derive(Serialize)]
pub struct Report {
    pub paper: &'static str,
    pub tables: Vec<Table>,
    #[serde(skip)]
    pub charts: Vec<Chart>,
}

#[derive(Serialize)]
pub struct Table {
    pub title: &'static str,
    pub columns: Vec<&'static str>,
    pub rows: Vec<Vec<Cell>>,
    pub findings: Vec<Finding>,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Cell {
    Text(String),
    Number(f64),
    Measured(Measurement),
}

/// A claim of the paper, and whether this run bears it out.
#[derive(Serialize)]
pub struct Finding {
    pub claim: String,
    pub holds: bool,
    pub evidence: String,
}

impl From<&str> for Cell {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for Cell {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<f64> for Cell {
    fn from(number: f64) -> Self {
        Self::Number(number)
    }
}

impl From<Measurement> for Cell {
    fn from(measurement: Measurement) -> Self {
        Self::Measured(measurement)
    }
}

/// A row of cells of any kind.
macro_rules! row {
    ($($cell:expr),* $(,)?) => { vec![$($crate::report::Cell::from($cell)),*] };
}
pub(crate) use row;

impl Finding {
    pub fn new(claim: impl Into<String>, holds: bool, evidence: impl Into<String>) -> Self {
        Self { claim: claim.into(), holds, evidence: evidence.into() }
    }

    /// Whether our figures put the entries (name, the paper's figure, ours) in the paper's order.
    /// Entries that the paper puts within 2% of each other count as a tie.
    pub fn ranking(what: &str, entries: impl IntoIterator<Item = (String, f64, f64)>) -> Self {
        let mut entries: Vec<_> = entries.into_iter().collect();
        entries.sort_by(|a, b| a.2.total_cmp(&b.2));
        let keeps_order = |i: usize| entries[i..].iter().all(|later| entries[i].1 < 1.02 * later.1);
        let holds = (0..entries.len()).all(keeps_order);
        let order = |entries: &[(String, f64, f64)]| {
            entries.iter().map(|entry| entry.0.as_str()).collect::<Vec<_>>().join(" < ")
        };
        let mut evidence = format!("here {}", order(&entries));
        if !holds {
            entries.sort_by(|a, b| a.1.total_cmp(&b.1));
            evidence += &format!("; in the paper {}", order(&entries));
        }
        Self::new(format!("The ranking {what}"), holds, evidence)
    }

    /// Whether, in every case (name, time, other time), the first time is the shorter.
    pub fn faster(claim: &str, cases: &[(&str, Measurement, Measurement)]) -> Self {
        let ratios = cases.iter().map(|(name, a, b)| (name, a.microseconds / b.microseconds));
        let listed: Vec<_> =
            ratios.clone().map(|(name, ratio)| format!("{name} {ratio:.2}")).collect();
        let holds = ratios.into_iter().all(|(_, ratio)| ratio < 1.0);
        Self::new(claim, holds, format!("time ratios: {}", listed.join(", ")))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) => f.write_str(text),
            // Adding zero turns −0 into 0.
            Self::Number(number) => write!(f, "{}", (number * 100.0).round() / 100.0 + 0.0),
            Self::Measured(measured) => {
                let Measurement { inversions, multiplications, squarings, .. } = measured;
                let time = measured.microseconds;
                match time {
                    ..1.0 => write!(f, "{:.0} ns", time * 1e3)?,
                    ..100.0 => write!(f, "{time:.1} µs")?,
                    _ => write!(f, "{time:.0} µs")?,
                }
                write!(f, " ({inversions}I + {multiplications}M + {squarings}S")?;
                match measured.constant_products {
                    0 => f.write_str(")"),
                    count => write!(f, " + {count}C)"),
                }
            }
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "## {}", self.paper)?;
        for table in &self.tables {
            writeln!(f, "\n### {}\n\n| {} |", table.title, table.columns.join(" | "))?;
            writeln!(f, "|{}", " --- |".repeat(table.columns.len()))?;
            for row in &table.rows {
                let cells: Vec<_> = row.iter().map(Cell::to_string).collect();
                writeln!(f, "| {} |", cells.join(" | "))?;
            }
            for (i, Finding { claim, holds, evidence }) in table.findings.iter().enumerate() {
                let verdict = if *holds { "holds" } else { "does not hold" };
                writeln!(
                    f,
                    "{}- {claim}: **{verdict}** ({evidence}).",
                    if i == 0 { "\n" } else { "" }
                )?;
            }
        }
        Ok(())
    }
}
