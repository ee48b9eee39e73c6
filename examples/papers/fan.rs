//! Fan, Gong and Jao, "Speeding up pairing computations on genus 2 hyperelliptic curves with
//! efficiently computable automorphisms": Tables 1 to 3. Their times are from a 2.67 GHz Core 2 Duo.

use std::hint::black_box;
use std::time::Duration;

use abelia::jacobian::hyperelliptic::Mumford;
use abelia::jacobian::{AffineDivisor, Curve};
use abelia::pairing::hyperelliptic::{SpecialPointEngine, TwistEngine};
use abelia::prelude::*;

use crate::chart::{Chart, Plot};
use crate::measure::{Jobs, Measurement, job, pairing};
use crate::report::{Cell, Finding, Report, Table, row};
use crate::timing::{Work, work};

// C1 with a random r, as Choie and Lee have it. `abelia-curvegen emit --no-laws` wrote it from the
// curve file beside it.
#[rustfmt::skip]
#[allow(dead_code, unreachable_pub)]
mod choie_lee;

type CountedChoieLee = choie_lee::AffineTateOver<abelia::Counted<choie_lee::Fq>>;

/// A loop, and the paper's I, M and S for it.
const LOOPS: [(&str, Option<[f64; 3]>); 8] = [
    ("C1, affine, random r (Choie and Lee)", Some([240.0, 17688.0, 2163.0])),
    ("C1, affine", Some([162.0, 10375.0, 645.0])),
    ("C1, projective", Some([0.0, 13449.0, 647.0])),
    ("C1, new coordinates", Some([0.0, 12967.0, 811.0])),
    ("C2*, Algorithm 2", Some([0.0, 5784.0, 222.0])),
    ("C2*, Horner", None),
    ("C2*, Horner and Frobenius", None),
    ("C2*, two evaluations at a special point", None),
];
const C1_NEW: usize = 3;
const ALGORITHM_2: usize = 4;

/// A field, and the paper's microseconds for M, S and I.
const FIELDS: [(&str, [f64; 3]); 2] =
    [("C1, 256 bits", [0.84, 0.78, 41.9]), ("C2*, 329 bits", [1.40, 1.30, 64.6])];

/// A pairing at a single point, and the paper's milliseconds.
const PAIRINGS: [(&str, f64); 4] = [
    ("C1, affine, random r (Choie and Lee)", 515.0),
    ("C1, affine", 16.0),
    ("C1, new coordinates", 14.9),
    ("C2*, Algorithm 2", 13.4),
];

/// Points whose x is random, in level 0 if `rational`.
fn points<C: Curve>(rational: bool) -> impl Iterator<Item = Mumford<C, 2>> {
    std::iter::repeat_with(move || {
        let rng = &mut rand::rng();
        let x =
            if rational { Field::from_ground(Field::random(rng)) } else { C::Field::random(rng) };
        let f = C::F.iter().rfold(C::Field::ZERO, |high, c| high * x + C::Field::from_constant(c));
        Mumford::from_mumford(&[(-x, f.sqrt().into_option()?)]).ok()
    })
    .flatten()
}

fn loop_at_point<E: TwistEngine>() -> Work {
    let (p, q) = (AffineGroup::generator(), points(false).next().unwrap_or_default());
    work(move |_| E::degenerate_miller_loop_vartime(black_box(&p), &q))
}

fn loop_at_special_point<E: SpecialPointEngine>() -> Work {
    let p = AffineGroup::generator();
    let q = points(true).find(|q| E::special_miller_loop_vartime(&p, q).is_some());
    let q = q.unwrap_or_default();
    work(move |_| E::special_miller_loop_vartime(black_box(&p), &q))
}

fn pairing_at_point<E: TwistEngine>() -> Work {
    let (p, q) = (AffineGroup::generator(), points(false).next().unwrap_or_default());
    work(move |_| {
        E::degenerate_miller_loop_vartime(black_box(&p), &q).map(|f| E::final_exponentiation(&f))
    })
}

/// How many operations one timing of a product or a square takes in.
const RUN: usize = 100;

fn field_work<F: Field>() -> [Work; 3] {
    let a = F::random(&mut rand::rng());
    [
        work(move |_| (0..RUN).fold(black_box(a), |x, _| x * a)),
        work(move |_| (0..RUN).fold(black_box(a), |x, _| x.square())),
        work(move |_| black_box(a).invert_or_zero()),
    ]
}

pub fn report(time: Duration) -> Report {
    use abelia::params::{bls12_381, fgj_c1_ss, fgj_c2star, kt8_128, scott_e160};

    let mut jobs = Jobs::default();
    let loops = [
        jobs.add(loop_at_point::<CountedChoieLee>(), loop_at_point::<choie_lee::AffineTate>()),
        job!(jobs, loop_at_point, fgj_c1_ss::AffineTateOver),
        job!(jobs, loop_at_point, fgj_c1_ss::ProjectiveTateOver),
        job!(jobs, loop_at_point, fgj_c1_ss::TateOver),
        job!(jobs, loop_at_point, fgj_c2star::Algorithm2Over),
        job!(jobs, loop_at_point, fgj_c2star::HornerOver),
        job!(jobs, loop_at_point, fgj_c2star::FrobeniusOver),
        job!(jobs, loop_at_special_point, fgj_c2star::TwoEvaluationsOver),
    ];
    let fields = [field_work::<fgj_c1_ss::Fq>(), field_work::<fgj_c2star::Fq>()]
        .map(|operations| operations.map(|work| jobs.add_uncounted(work)));
    let pairings = [
        jobs.add(
            pairing_at_point::<CountedChoieLee>(),
            pairing_at_point::<choie_lee::AffineTate>(),
        ),
        job!(jobs, pairing_at_point, fgj_c1_ss::AffineTateOver),
        job!(jobs, pairing_at_point, fgj_c1_ss::TateOver),
        job!(jobs, pairing_at_point, fgj_c2star::Algorithm2Over),
    ];
    let engines = [
        (fgj_c2star::INFO, 2.0, job!(jobs, pairing, fgj_c2star::EngineOver)),
        (scott_e160::INFO, 1.0, job!(jobs, pairing, scott_e160::EngineOver)),
        (kt8_128::INFO, 2.0, job!(jobs, pairing, kt8_128::EngineOver)),
        (bls12_381::INFO, 1.0, job!(jobs, pairing, bls12_381::EngineOver)),
    ];
    let measurement = jobs.run(time);
    let loops = loops.map(&measurement);
    let engines = engines.map(|(info, genus, job)| {
        row![info.name(), genus, f64::from(info.security_bits()), measurement(job)]
    });
    let beside_elliptic = Table {
        title: "Each `Engine` beside an elliptic one of like security",
        columns: vec!["Curve", "Genus", "Security (bits)", "`Engine`"],
        rows: engines.into(),
        findings: Vec::new(),
    };
    Report {
        paper: "Fan, Gong and Jao, pairings in genus 2",
        tables: vec![
            counts(&loops),
            field_times(fields.map(|jobs| jobs.map(|job| measurement(job).microseconds))),
            pairing_times(pairings.map(&measurement)),
            beside_elliptic,
        ],
        charts: vec![chart(&loops)],
    }
}

/// In the paper's model, where S = 0.8M.
fn cost(ours: &Measurement) -> f64 {
    ours.products() - 0.2 * ours.squarings as f64
}

fn counts(loops: &[Measurement; 8]) -> Table {
    let rows = LOOPS.iter().zip(loops).map(|((name, paper), ours)| {
        let paper = paper.map(|[i, m, s]| format!("{i}I + {m}M + {s}S"));
        row![*name, paper.unwrap_or_default(), *ours]
    });
    let saving = 100.0 * (1.0 - cost(&loops[ALGORITHM_2]) / cost(&loops[C1_NEW]));
    Table {
        title: "Table 1: the Miller loop at a single point",
        columns: vec!["Loop", "Paper", "Ours"],
        rows: rows.collect(),
        findings: vec![Finding::new(
            "Algorithm 2 takes 56.2% fewer operations than the new coordinates on C1, to 5 points",
            (saving - 56.2).abs() <= 5.0,
            format!("here {saving:.1}% fewer"),
        )],
    }
}

fn field_times(ours: [[f64; 3]; 2]) -> Table {
    let rows = FIELDS.iter().zip(ours).flat_map(|((name, paper), [m, s, i])| {
        let ours = [m / RUN as f64, s / RUN as f64, i];
        [("the paper", *paper), ("abelia", ours)].map(|(who, [m, s, i])| {
            let figures = [m * 1e3, s * 1e3, i * 1e3, i / m].map(|x| Cell::from(x.round()));
            row![*name, who].into_iter().chain(figures).collect()
        })
    });
    Table {
        title: "Table 2: the prime fields",
        columns: vec!["Field", "By", "M (ns)", "S (ns)", "I (ns)", "I/M"],
        rows: rows.collect(),
        findings: Vec::new(),
    }
}

fn pairing_times(ours: [Measurement; 4]) -> Table {
    let both = || PAIRINGS.iter().zip(ours);
    let entries =
        both().map(|((name, paper), ours)| (format!("({name})"), *paper, ours.microseconds));
    Table {
        title: "Table 3: the whole pairing at a single point",
        columns: vec!["Pairing", "Paper (ms)", "Ours"],
        rows: both().map(|((name, paper), ours)| row![*name, *paper, ours]).collect(),
        findings: vec![Finding::ranking("of the four pairings", entries)],
    }
}

fn chart(loops: &[Measurement; 8]) -> Chart {
    let bars = LOOPS.iter().zip(loops).filter_map(|((name, paper), ours)| {
        paper.map(|[_, m, s]| (name.to_string(), vec![m + 0.8 * s, cost(ours)]))
    });
    Chart {
        file: "fan",
        title: "Fan, Gong and Jao, Table 1",
        axis: "Products in the Miller loop, with S = 0.8M and without inversions",
        plot: Plot::Bars { series: vec!["The paper", "abelia"], bars: bars.collect() },
    }
}

#[test]
fn choie_and_lees_rows_cost_what_the_manual_states() {
    let cost = |mut work: Work| {
        let (_, counts) = abelia::Counts::of(|| work(0));
        [counts.inversions, counts.multiplications, counts.squarings, counts.constant_products]
    };
    assert_eq!(cost(loop_at_point::<CountedChoieLee>()), [240, 14403, 958, 0]);
    assert_eq!(cost(pairing_at_point::<CountedChoieLee>()), [242, 16213, 962, 0]);
}
