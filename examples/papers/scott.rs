//! Scott, "Scaling security in pairing-based protocols": Tables 1 and 2, and section 3.3. His times
//! are from a 3 GHz Pentium IV.

use std::time::Duration;

use crate::chart::{Chart, Plot};
use crate::measure::{
    Job, Jobs, Measurement, final_exponentiation, job, pairing, with_fixed_p, with_fixed_q,
};
use crate::report::{Finding, Report, Table, row};

/// A line of Table 1 or 2. Pairs are without and with precomputation.
struct Line<T> {
    curve: &'static str,
    paper_ms: [f64; 2],
    ours: [T; 2],
    engine: T,
}

impl Line<Job> {
    fn measured(&self, measurement: &impl Fn(Job) -> Measurement) -> Line<Measurement> {
        let Self { curve, paper_ms, ours, engine } = *self;
        Line { curve, paper_ms, ours: ours.map(measurement), engine: measurement(engine) }
    }
}

fn find<'a, T>(lines: &'a [Line<T>], curve: &str) -> &'a Line<T> {
    lines.iter().find(|line| line.curve == curve).expect("the table has the curve")
}

pub fn report(time: Duration) -> Report {
    let mut jobs = Jobs::default();
    macro_rules! tate {
        ($curve:literal, $module:ident::$algorithm:ident, $paper_ms:expr) => {
            Line {
                curve: $curve,
                paper_ms: $paper_ms,
                ours: [
                    job!(jobs, pairing, $module::$algorithm),
                    job!(jobs, with_fixed_p, $module::BklsPrecomputedOver),
                ],
                engine: job!(jobs, pairing, $module::EngineOver),
            }
        };
    }
    let tate = [
        tate!("E160", scott_e160::BklsLucasOver, [8.9, 4.9]),
        tate!("E160e", scott_e160e::HalvedTateOver, [7.2, 4.9]),
        tate!("E160s", scott_e160s::BklsWindowedOver, [7.5, 6.3]),
        tate!("E192", scott_e192::BklsLucasOver, [20.5, 16.0]),
        tate!("E192bw", scott_e192bw::BklsWindowedOver, [24.0, 21.0]),
        tate!("E192a", scott_e192a::BklsLucasOver, [45.0, 26.0]),
        tate!("E224", scott_e224::BklsMultiExpOver, [85.0, 80.0]),
        tate!("E224a", scott_e224a::BklsLucasOver, [209.0, 137.0]),
    ];
    macro_rules! weil {
        ($curve:literal, $module:ident, $paper_ms:expr) => {
            Line {
                curve: $curve,
                paper_ms: $paper_ms,
                ours: [
                    job!(jobs, pairing, $module::ModifiedWeilOver),
                    job!(jobs, with_fixed_q, $module::ModifiedWeilPrecomputedOver),
                ],
                engine: find(&tate, $curve).engine,
            }
        };
    }
    let weil = [
        weil!("E160", scott_e160, [20.0, 16.0]),
        weil!("E192", scott_e192, [37.0, 18.0]),
        weil!("E192bw", scott_e192bw, [40.0, 23.0]),
        weil!("E224", scott_e224, [90.0, 55.0]),
    ];
    macro_rules! exponentiations {
        ($module:ident) => {
            [
                job!(jobs, final_exponentiation, $module::BklsLucasOver),
                job!(jobs, final_exponentiation, $module::BklsMultiExpOver),
                job!(jobs, final_exponentiation, $module::BklsInversionFreeOver),
                job!(jobs, final_exponentiation, $module::EngineOver),
            ]
        };
    }
    let exponentiations =
        [exponentiations!(scott_e160), exponentiations!(scott_e192), exponentiations!(scott_e224)];

    let measurement = jobs.run(time);
    let tate = tate.map(|line| line.measured(&measurement));
    let weil = weil.map(|line| line.measured(&measurement));
    Report {
        paper: "Scott, Scaling security in pairing-based protocols",
        tables: vec![
            tate_table(&tate),
            weil_table(&weil, &tate),
            exponentiation_table(exponentiations.map(|line| line.map(&measurement))),
        ],
        charts: vec![chart(&tate, &weil)],
    }
}

fn timings(title: &'static str, lines: &[Line<Measurement>], findings: Vec<Finding>) -> Table {
    let ranking = |what, column: usize| {
        let entry = |l: &Line<Measurement>| {
            (l.curve.into(), l.paper_ms[column], l.ours[column].microseconds)
        };
        Finding::ranking(what, lines.iter().map(entry))
    };
    let rankings = [ranking("of the curves", 0), ranking("with precomputation", 1)];
    let cells = |l: &Line<Measurement>| {
        row![l.curve, l.paper_ms[0], l.ours[0], l.paper_ms[1], l.ours[1], l.engine]
    };
    Table {
        title,
        columns: vec![
            "Curve",
            "Paper (ms)",
            "Ours",
            "Paper, precomputed (ms)",
            "Ours, precomputed",
            "`Engine`",
        ],
        rows: lines.iter().map(cells).collect(),
        findings: rankings.into_iter().chain(findings).collect(),
    }
}

fn tate_table(tate: &[Line<Measurement>]) -> Table {
    let time = |curve| find(tate, curve).ours[0];
    let findings = vec![
        Finding::faster(
            "Doubling k beats doubling the size of p",
            &[
                ("E192 ÷ E192a", time("E192"), time("E192a")),
                ("E224 ÷ E224a", time("E224"), time("E224a")),
            ],
        ),
        Finding::faster(
            "The Cocks–Pinch curve beats the Brezing–Weng one",
            &[("E192 ÷ E192bw", time("E192"), time("E192bw"))],
        ),
    ];
    timings("Table 1: the Tate pairing", tate, findings)
}

fn weil_table(weil: &[Line<Measurement>], tate: &[Line<Measurement>]) -> Table {
    let tate_over_weil = |lines: &[Line<Measurement>], column: usize| -> Vec<_> {
        lines.iter().map(|l| (l.curve, find(tate, l.curve).ours[column], l.ours[column])).collect()
    };
    let (smaller, largest) = weil.split_at(weil.len() - 1);
    let [(_, tate_e224, weil_e224)] = tate_over_weil(largest, 1)[..] else { unreachable!() };
    let findings = vec![
        Finding::faster("Without precomputation, Tate beats Weil", &tate_over_weil(weil, 0)),
        Finding::faster("With it, Tate beats Weil below E224", &tate_over_weil(smaller, 1)),
        Finding::faster("With it, Weil beats Tate on E224", &[("E224", weil_e224, tate_e224)]),
    ];
    timings("Table 2: the modified Weil pairing", weil, findings)
}

fn exponentiation_table(lines: [[Measurement; 4]; 3]) -> Table {
    let names = ["E160 (k = 2)", "E192 (k = 4)", "E224 (k = 8)"];
    let [k2, k4, k8] = lines;
    Table {
        title: "Section 3.3: the final exponentiation",
        columns: vec!["Curve", "Lucas", "Multi-exponentiation", "Inversion-free", "`Engine`"],
        rows: names.iter().zip(lines).map(|(name, [a, b, c, d])| row![*name, a, b, c, d]).collect(),
        findings: vec![
            Finding::faster(
                "Lucas wins for k ≤ 4",
                &[("E160", k2[0], k2[1]), ("E192", k4[0], k4[1])],
            ),
            Finding::faster("Multi-exponentiation wins for k = 8", &[("E224", k8[1], k8[0])]),
        ],
    }
}

fn chart(tate: &[Line<Measurement>], weil: &[Line<Measurement>]) -> Chart {
    let (paper_unit, our_unit) = (tate[0].paper_ms[0], tate[0].ours[0].microseconds);
    let bars = |pairing: &str, l: &Line<Measurement>| {
        let ours = [l.ours[0], l.engine].map(|m| m.microseconds / our_unit);
        (format!("{pairing}, {}", l.curve), vec![l.paper_ms[0] / paper_unit, ours[0], ours[1]])
    };
    Chart {
        file: "scott",
        title: "Scott, Tables 1 and 2, without precomputation",
        axis: "Time, with the Tate pairing on E160 on the same machine as 1",
        plot: Plot::Bars {
            series: vec!["The paper", "The same algorithm in abelia", "abelia's Engine"],
            bars: tate
                .iter()
                .map(|l| bars("Tate", l))
                .chain(weil.iter().map(|l| bars("Weil", l)))
                .collect(),
        },
    }
}
