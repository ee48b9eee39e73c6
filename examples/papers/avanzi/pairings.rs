//! The slides' table of pairings, from their 64-bit code, and η_T beside Scott's figure for it.

use abelia::params::ss_b379;

use super::{Column, Grid, Times, ratios};
use crate::measure::{Job, Jobs, job, pairing};
use crate::report::{Table, row};

#[rustfmt::skip]
const ROWS: &[&str] = &[
    "t_N", "η", "η_T", "a_opt", "η (HLV)", "η_T (HLV)", "t_TZV", "t_σ", "t_TZV (Par)", "t_E3 (Par)",
];
/// The rows up to here run on one thread.
const SEQUENTIAL: usize = 8;

macro_rules! column {
    ($jobs:ident, $module:ident, $printed:expr $(, $more:ident)*) => {
        column!(@$jobs, $module, $printed, TateN Eta EtaT OptimalAte EtaHalving EtaTHalving $($more)*)
    };
    (@$jobs:ident, $module:ident, $printed:expr, $($engine:ident)*) => {
        Column {
            name: abelia::params::$module::INFO.name(),
            printed: &$printed,
            jobs: vec![$(Some($jobs.add_uncounted(pairing::<abelia::params::$module::$engine>()))),*],
        }
    };
}

#[rustfmt::skip]
pub fn grid(jobs: &mut Jobs) -> Grid {
    let title = if cfg!(feature = "rayon") {
        "Pairings"
    } else {
        "Pairings, with (Par) on one thread for want of the feature `rayon`"
    };
    Grid { title, rows: ROWS, columns: vec![
        column!(jobs, ss_b239, [617.9, 580.0, 326.2, 333.9, 634.9, 309.6]),
        column!(jobs, ss_tzv_b79x3, [699.1, 949.1, 526.8, 512.9, 1022.3, 495.0, 860.8, 1114.4, 343.5, 415.7], Tzv, Sigma, TzvParallel, E3Parallel),
        column!(jobs, ss_b307, [1058.6, 1001.3, 563.6, 573.6, 1056.0, 521.2]),
        column!(jobs, ss_tzv_b103x3, [1111.4, 1527.4, 861.5, 817.4, 1615.8, 788.9, 1392.1, 1702.9, 547.8, 638.0], Tzv, Sigma, TzvParallel, E3Parallel),
        column!(jobs, ss_b457, [3587.8, 3455.2, 1849.6, 1875.7, 3737.1, 1771.1]),
        column!(jobs, ss_tzv_b157x3, [2816.9, 4028.2, 2157.4, 2104.4, 4066.3, 2058.8, 3710.9, 4374.2, 1424.9, 1565.8], Tzv, Sigma, TzvParallel, E3Parallel),
    ] }
}

pub fn table(grid: &Grid, times: Times<'_>) -> Table {
    let best = |column: &Column, rows| column.best(rows, times)[1];
    let (mut against_curve, mut by_threads) = (Vec::new(), Vec::new());
    for [curve, variety] in grid.columns.as_chunks().0 {
        let sequential = best(variety, 0..SEQUENTIAL);
        against_curve.push((variety.name, best(curve, 0..SEQUENTIAL) / sequential));
        by_threads.push((variety.name, sequential / best(variety, SEQUENTIAL..ROWS.len())));
    }
    let findings = vec![
        ratios(
            "On one thread each variety is slower than the curve beside it",
            &against_curve,
            |r| r < 1.0,
        ),
        ratios("The (Par) rows are the fastest on each variety", &by_threads, |r| r > 1.0),
    ];
    grid.table(times, findings)
}

pub fn scott_job(jobs: &mut Jobs) -> Job {
    job!(jobs, pairing, ss_b379::EtaTOver)
}

pub fn scott_table(job: Job, times: Times<'_>) -> Table {
    Table {
        title: "η_T beside the figure that Scott quotes",
        columns: vec!["Curve", "Scott, on a 3 GHz Pentium 4 (µs)", "Ours"],
        rows: vec![row![ss_b379::INFO.name(), 3800.0, times(job)]],
        findings: Vec::new(),
    }
}
