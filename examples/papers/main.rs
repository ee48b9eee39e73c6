//! Measures the papers' tables again: each figure beside our operation counts and our time, and
//! whether the paper's ranking holds on this machine.
//!
//! ```text
//! cargo run --release --example papers -- scott
//! ```

mod antonio;
mod aops;
mod avanzi;
mod chart;
mod fan;
mod measure;
mod pelzl;
mod report;
mod scott;
mod timing;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Context;
use clap::{Parser, ValueEnum};

#[derive(Clone, Copy, ValueEnum)]
enum Paper {
    /// Scott, "Scaling security in pairing-based protocols"
    #[value(alias = "scott-scaling-security")]
    Scott,
    /// Antonio, Tanaka and Nakamura, on embedding degrees 8 and 10
    #[value(aliases = ["atn", "antonio-tanaka-nakamura", "antonio-tanaka-nakamura-k8-k10"])]
    Antonio,
    /// Pelzl, Wollinger, Guajardo and Paar, on curves of genus 3
    #[value(alias = "pelzl-hecc-genus3")]
    Pelzl,
    /// Fan, Gong and Jao, on pairings in genus 2
    #[value(aliases = ["fgj", "fan-gong-jao", "fan-gong-jao-genus2-pairings"])]
    Fan,
    /// Avanzi's slides on trace zero varieties
    #[value(alias = "avanzi-trace-zero-varieties")]
    Avanzi,
}

/// Measures the papers' tables again
#[derive(Parser)]
struct Options {
    /// The paper; all of them if left out
    #[arg(ignore_case = true)]
    paper: Option<Paper>,
    /// Print JSON in place of Markdown
    #[arg(long)]
    json: bool,
    /// Draw each paper's charts as SVG files in this folder
    #[arg(long, value_name = "FOLDER")]
    charts: Option<PathBuf>,
    /// Seconds to spend timing each paper
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u64).range(0..=600))]
    seconds: u64,
}

fn main() -> anyhow::Result<()> {
    let options = Options::parse();
    if let Some(folder) = &options.charts {
        std::fs::create_dir_all(folder)
            .with_context(|| format!("cannot make the folder {}", folder.display()))?;
    }
    let time = Duration::from_secs(options.seconds);
    let papers = options.paper.as_ref().map_or(Paper::value_variants(), std::slice::from_ref);
    let mut reports = Vec::new();
    for paper in papers {
        let report = match paper {
            Paper::Scott => scott::report(time),
            Paper::Antonio => antonio::report(time),
            Paper::Pelzl => pelzl::report(time),
            Paper::Fan => fan::report(time),
            Paper::Avanzi => avanzi::report(time),
        };
        if !options.json {
            println!("{report}");
        }
        if let Some(folder) = &options.charts {
            for chart in &report.charts {
                chart.draw(folder)?;
                if !options.json {
                    println!("![{}]({}/{}.svg)\n", chart.title, folder.display(), chart.file);
                }
            }
        }
        reports.push(report);
    }
    if options.json {
        println!("{}", serde_json::to_string_pretty(&reports)?);
    }
    Ok(())
}
