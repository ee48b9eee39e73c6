//! Avanzi's slides on trace zero varieties: the cost of serial multiplications.

use std::hint::black_box;
use std::time::Duration;

use abelia::binary::{F2m, Modulus};
use abelia::params::{c2tnb191v1, g2_b83, g3_b59};
use abelia::prelude::*;

use crate::measure::{Job, Jobs};
use crate::report::{Finding, Report, Table, row};
use crate::timing::{Work, work};

/// The least, average and greatest cost that the slides give for 2 to 5 products.
const PRINTED: [[f64; 3]; 4] =
    [[1.50, 1.75, 1.90], [2.05, 2.35, 2.50], [2.55, 3.00, 3.25], [3.05, 3.65, 4.00]];

/// Enough inputs that the comb's table lookups are not the same each time.
fn serial<M: Modulus, const K: usize>() -> Work {
    let draw = || F2m::<M>::random(&mut rand::rng());
    let inputs: [(_, [_; K]); 32] =
        std::array::from_fn(|_| (draw(), std::array::from_fn(|_| draw())));
    work(move |_| {
        for (fixed, factors) in black_box(&inputs) {
            black_box(fixed.mul_serial_vartime(factors));
        }
    })
}

fn one_to_five<M: Modulus>(jobs: &mut Jobs) -> [Job; 5] {
    [serial::<M, 1>(), serial::<M, 2>(), serial::<M, 3>(), serial::<M, 4>(), serial::<M, 5>()]
        .map(|work| jobs.add_uncounted(work))
}

pub fn report(time: Duration) -> Report {
    let mut jobs = Jobs::default();
    let fields = [
        one_to_five::<g3_b59::FqModulus>(&mut jobs),
        one_to_five::<g2_b83::FqModulus>(&mut jobs),
        one_to_five::<c2tnb191v1::FqModulus>(&mut jobs),
    ];
    let measurement = jobs.run(time);
    let (mut rows, mut dearer) = (Vec::new(), 0);
    for (i, [least, average, greatest]) in PRINTED.into_iter().enumerate() {
        let ours = fields
            .map(|jobs| measurement(jobs[i + 1]).microseconds / measurement(jobs[0]).microseconds);
        dearer += ours.iter().filter(|&&ratio| ratio > greatest).count();
        rows.push(row![
            (i + 2) as f64,
            format!("{least:.2} to {greatest:.2}"),
            average,
            ours[0],
            ours[1],
            ours[2]
        ]);
    }
    let evidence = format!("{dearer} of {} cases cost more", rows.len() * fields.len());
    let table = Table {
        title: "Serial multiplications by the comb, in single multiplications",
        columns: vec!["Products", "Slides", "Their average", "Ours, m = 59", "m = 83", "m = 191"],
        rows,
        findings: vec![Finding::new(
            "Sharing the table saves as much as stated",
            dearer == 0,
            evidence,
        )],
    };
    Report { paper: "Avanzi, trace zero varieties", tables: vec![table], charts: Vec::new() }
}
