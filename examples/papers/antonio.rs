//! Antonio, Tanaka and Nakamura, "Implementing cryptographic pairings over curves of embedding degrees
//! 8 and 10": Tables 5 and 6, and section 4.5. Their times are from Magma on a 2 GHz Opteron.

use std::time::Duration;

use crate::chart::{Chart, Plot};
use crate::measure::{Jobs, Measurement, job, pairing};
use crate::report::{Finding, Report, Table, row};

/// Each pairing is plain, then with the twist, then with denominator elimination as well.
const ALGORITHMS: [&str; 6] =
    ["Tate", "Tate, twist", "Tate, twist and d.e.", "ate", "ate, twist", "ate, twist and d.e."];
const TATE: usize = 0;
const ATE: usize = 3;
const TWIST: usize = 1;
const OPTIMISED: usize = 2;

/// What the paper says of a curve.
struct Printed {
    k: u8,
    twist_degree: u8,
    bits_of_r_and_t: [f64; 2],
    milliseconds: [f64; 6],
}

const PRINTED: [Printed; 3] = [
    Printed {
        k: 8,
        twist_degree: 4,
        bits_of_r_and_t: [230.0, 175.0],
        milliseconds: [79.4, 66.0, 53.5, 162.4, 68.7, 58.7],
    },
    Printed {
        k: 10,
        twist_degree: 2,
        bits_of_r_and_t: [234.0, 118.0],
        milliseconds: [117.3, 116.9, 79.7, 165.8, 166.6, 142.0],
    },
    Printed {
        k: 12,
        twist_degree: 6,
        bits_of_r_and_t: [256.0, 128.0],
        milliseconds: [109.0, 70.8, 57.4, 155.7, 44.3, 37.5],
    },
];

struct Column {
    name: String,
    paper: &'static Printed,
    ours: [Measurement; 6],
    engine: Measurement,
}

impl Column {
    fn entry(&self, name: &str, algorithm: usize) -> (String, f64, f64) {
        (name.into(), self.paper.milliseconds[algorithm], self.ours[algorithm].microseconds)
    }
}

pub fn report(time: Duration) -> Report {
    let mut jobs = Jobs::default();
    macro_rules! curve {
        ($module:ident) => {
            [
                job!(jobs, pairing, $module::PlainTateOver),
                job!(jobs, pairing, $module::TwistTateOver),
                job!(jobs, pairing, $module::EliminatedTateOver),
                job!(jobs, pairing, $module::PlainAteOver),
                job!(jobs, pairing, $module::TwistAteOver),
                job!(jobs, pairing, $module::EliminatedAteOver),
                job!(jobs, pairing, $module::EngineOver),
            ]
        };
    }
    let curves = [curve!(tanaka_k8), curve!(freeman_k10), curve!(bn256_dsd)];
    let measurement = jobs.run(time);
    let column = |(paper, jobs): (&'static Printed, [_; 7])| {
        let [ours @ .., engine] = jobs.map(&measurement);
        Column { name: format!("k = {}", paper.k), paper, ours, engine }
    };
    let columns: Vec<Column> = PRINTED.iter().zip(curves).map(column).collect();
    Report {
        paper: "Antonio, Tanaka and Nakamura, embedding degrees 8 and 10",
        tables: vec![timings(&columns), rule(&columns), savings(&columns)],
        charts: vec![chart(&columns)],
    }
}

fn timings(columns: &[Column]) -> Table {
    let rows = columns.iter().flat_map(|c| {
        (0..6).map(|i| {
            row![c.name.clone(), ALGORITHMS[i], c.paper.milliseconds[i], c.ours[i], c.engine]
        })
    });
    let algorithms = columns.iter().map(|c| {
        let entries = (0..6).map(|i| c.entry(&format!("({})", ALGORITHMS[i]), i));
        Finding::ranking(&format!("of the algorithms for {}", c.name), entries)
    });
    let best = |c: &Column| {
        let [tate, ate] = [TATE, ATE].map(|pairing| c.entry(&c.name, pairing + OPTIMISED));
        (tate.0, tate.1.min(ate.1), tate.2.min(ate.2))
    };
    let by_engine = |c: &Column| (c.name.clone(), best(c).1, c.engine.microseconds);
    let curves = [
        Finding::ranking("of the curves, each with its best algorithm", columns.iter().map(best)),
        Finding::ranking("of the curves, each with its `Engine`", columns.iter().map(by_engine)),
    ];
    Table {
        title: "Table 5: Tate and ate in three forms",
        columns: vec!["Curve", "Algorithm", "Paper (ms)", "Ours", "`Engine`"],
        rows: rows.collect(),
        findings: algorithms.chain(curves).collect(),
    }
}

fn rule(columns: &[Column]) -> Table {
    let (mut rows, mut findings) = (Vec::new(), Vec::new());
    for c in columns {
        let [r, t] = c.paper.bits_of_r_and_t;
        let (omega, relative_degree) = (r / t, f64::from(c.paper.k / c.paper.twist_degree));
        let (tate, ate) = (c.ours[TATE + OPTIMISED], c.ours[ATE + OPTIMISED]);
        let (winner, case) = if omega < relative_degree {
            ("Tate", ("Tate ÷ ate", tate, ate))
        } else {
            ("ate", ("ate ÷ Tate", ate, tate))
        };
        rows.push(row![c.name.clone(), r, t, omega, relative_degree, winner, tate, ate, c.engine]);
        findings.push(Finding::faster(&format!("For {}, {winner} wins", c.name), &[case]));
    }
    Table {
        title: "Table 6: Tate wins when ω = lg r / lg t is below k/d",
        columns: vec![
            "Curve",
            "lg r",
            "lg t",
            "ω",
            "k/d",
            "Predicted",
            "Our Tate",
            "Our ate",
            "`Engine`",
        ],
        rows,
        findings,
    }
}

fn savings(columns: &[Column]) -> Table {
    let (mut rows, mut misses) = (Vec::new(), Vec::new());
    for c in columns {
        let by_twist = 0.5 - 0.75 / f64::from(c.paper.twist_degree).powi(2);
        for (step, name, predicted) in [(TWIST, "twist", by_twist), (OPTIMISED, "d.e.", 0.2)] {
            for after in [TATE + step, ATE + step] {
                let saving = |before: f64, after: f64| (100.0 * (1.0 - after / before)).round();
                let (old, new, paper) = (c.ours[after - 1], c.ours[after], c.paper.milliseconds);
                let (expected, measured) =
                    ((100.0 * predicted).round(), saving(old.microseconds, new.microseconds));
                let pairing = ALGORITHMS[after - step];
                rows.push(row![
                    c.name.clone(),
                    format!("{pairing}, {name}"),
                    expected,
                    saving(paper[after - 1], paper[after]),
                    saving(old.products(), new.products()),
                    measured,
                    saving(old.microseconds, c.engine.microseconds),
                ]);
                misses.push((name, (measured - expected).abs() > 10.0));
            }
        }
    }
    let finding = |name: &str| {
        let missed = misses.iter().filter(|&&miss| miss == (name, true)).count();
        let claim = format!("The saving by {name} is as predicted, to 10 points");
        Finding::new(claim, missed == 0, format!("{missed} of {} cases miss", misses.len() / 2))
    };
    Table {
        title: "Section 4.5: what each optimisation saves, in percent of the form before it",
        columns: vec![
            "Curve",
            "Step",
            "Predicted",
            "Paper",
            "Our products",
            "Our time",
            "`Engine`",
        ],
        findings: vec![finding("twist"), finding("d.e.")],
        rows,
    }
}

fn chart(columns: &[Column]) -> Chart {
    let (_, paper_unit, our_unit) = columns[0].entry("", TATE);
    let bars = columns.iter().flat_map(|c| {
        (0..6).map(move |i| {
            let (label, paper, ours) = c.entry(&format!("{}: {}", c.name, ALGORITHMS[i]), i);
            (label, vec![paper / paper_unit, ours / our_unit, c.engine.microseconds / our_unit])
        })
    });
    Chart {
        file: "antonio",
        title: "Antonio, Tanaka and Nakamura, Table 5",
        axis: "Time, with the plain Tate pairing for k = 8 on the same machine as 1",
        plot: Plot::Bars {
            series: vec!["The paper", "The same algorithm in abelia", "abelia's Engine"],
            bars: bars.collect(),
        },
    }
}
