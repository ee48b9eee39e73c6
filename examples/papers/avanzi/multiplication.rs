//! The slides' tables of scalar multiplication, from their 64-bit code on a 2 GHz Xeon.

use std::hint::black_box;

use abelia::jacobian::elliptic::{AffineLaw, Jacobian};
use abelia::jacobian::hyperelliptic::{Explicit, Weighted};
use abelia::jacobian::mul::Recoding;
use abelia::jacobian::{Divisor, Element, GroupLaw, Subgroup};
use abelia::prelude::*;
use abelia::prime::Fp;
use abelia::tzv::CompressedJacobian;

use super::{Column, Grid, Times, ratios};
use crate::measure::{Job, Jobs};
use crate::report::Table;
use crate::timing::work;

#[derive(Clone, Copy)]
enum Operation {
    Double,
    Add,
    Frobenius,
    Whole(Recoding),
    Split(Recoding),
    /// Split on a variety, and whole on a curve.
    Either(Recoding),
}
use Operation::*;

const WINDOWS: Recoding = Recoding::WindowNaf { width: 5 };
const STAR: &str = "`*`, constant time";

const BINARY: [Operation; 10] = [
    Double,
    Add,
    Frobenius,
    Whole(Recoding::Binary),
    Whole(Recoding::Naf),
    Whole(WINDOWS),
    Split(Recoding::Binary),
    Split(Recoding::Naf),
    Split(Recoding::JointSparse),
    Split(WINDOWS),
];
#[rustfmt::skip]
const BINARY_ROWS: &[&str] = &[
    "Doubling", "Addition", "σ", "Whole, binary", "Whole, NAF", "Whole, w-NAF",
    "Split, binary", "Split, NAF", "Split, JSF", "Split, w-NAF", STAR,
];
const WHOLE_WINDOWS: usize = 5;
const SPLIT_WINDOWS: usize = 9;

const PRIME: [Operation; 4] = [
    Either(Recoding::Binary),
    Either(Recoding::Naf),
    Split(Recoding::JointSparse),
    Either(WINDOWS),
];
#[rustfmt::skip]
const PRIME_ROWS: &[&str] = &[
    "Affine, binary", "Affine, NAF", "Affine, JSF", "Affine, w-NAF",
    "Other, binary", "Other, NAF", "Other, JSF", "Other, w-NAF",
];

/// A job for each operation that the group `S` has, in the coordinates `L`.
fn operations<S, L>(jobs: &mut Jobs, operations: &[Operation]) -> Vec<Option<Job>>
where
    S: Subgroup,
    L: GroupLaw<Affine = <S::Ambient as GroupLaw>::Affine>,
{
    let scalars: [Fp<S::Order>; 8] = std::array::from_fn(|_| Fp::random(&mut rand::rng()));
    let generator = L::from_affine(&S::generator());
    let other = generator.double().double().to_affine();
    let splits = S::LATTICE.dimension() > 1;
    let job = |&operation: &Operation| {
        let operation = match operation {
            Either(recoding) if splits => Split(recoding),
            Frobenius | Split(_) if !splits => return None,
            other => other,
        };
        Some(jobs.add_uncounted(work(move |i| {
            let (mut point, k) = (black_box(generator), &scalars[i % scalars.len()]);
            match operation {
                Double => point.double_in_place_vartime(),
                Add => point.add_affine_vartime(&other),
                Frobenius => _ = black_box(S::affine_endomorphism(black_box(&other))),
                Whole(recoding) | Either(recoding) => point = recoding.mul_vartime(&point, k),
                Split(recoding) => point = recoding.mul_split_vartime::<S, L>(&point, k),
            }
            point
        })))
    };
    operations.iter().map(job).collect()
}

/// `*`, in the group's own coordinates, and then to affine form.
fn star<S: Subgroup<Ambient: Divisor>>(jobs: &mut Jobs) -> Option<Job> {
    let (point, k) = (Element::<S>::generator(), Fp::random(&mut rand::rng()));
    Some(jobs.add_uncounted(work(move |_| (black_box(point) * k).to_affine())))
}

/// A column in the affine law `$law`, and then in the `$other` coordinates or by `*`.
macro_rules! column {
    ($jobs:ident, $module:ident, $law:ident$(<$genus:literal>)?, $rest:ident $($other:ident)?, $printed:expr) => {{
        use abelia::params::$module::{G1Curve, G1Group, INFO};
        let mut all = operations::<G1Group, $law<G1Curve $(, $genus)?>>($jobs, &$rest);
        column!(@$rest $jobs, all $(, $other)?);
        Column { name: INFO.name(), printed: &$printed, jobs: all }
    }};
    (@BINARY $jobs:ident, $all:ident) => { $all.push(star::<G1Group>($jobs)) };
    (@PRIME $jobs:ident, $all:ident) => { $all.extend([None; PRIME.len()]) };
    (@PRIME $jobs:ident, $all:ident, $other:ident) => {
        $all.extend(operations::<G1Group, $other<G1Curve>>($jobs, &PRIME))
    };
}

#[rustfmt::skip]
pub fn binary(jobs: &mut Jobs) -> [Grid; 2] {
    let grid = |title, columns| Grid { title, rows: BINARY_ROWS, columns };
    [
        grid("Binary fields, 160 bits, affine", vec![
            column!(jobs, sect163r2, AffineLaw, BINARY, [2.267, 2.316, 0.0, 704.4, 618.4, 562.7]),
            column!(jobs, tzv_b83x3, AffineLaw, BINARY, [2.732, 2.742, 0.019, 734.5, 649.5, 588.0, 425.1, 387.3, 373.1, 349.5]),
            column!(jobs, tzv_b41x5, AffineLaw, BINARY, [2.327, 2.351, 0.019, 603.5, 534.7, 481.9, 312.2, 230.5, 0.0, 188.9]),
            column!(jobs, g2_b83, Explicit<2>, BINARY, [1.227, 2.577, 0.0, 467.4, 402.8, 340.6]),
            column!(jobs, tzv_g2_b41x3, Explicit<2>, BINARY, [1.729, 4.485, 0.020, 680.1, 560.8, 461.6, 431.7, 375.2, 356.7, 318.1]),
        ]),
        grid("Binary fields, 192 bits, affine", vec![
            column!(jobs, c2tnb191v1, AffineLaw, BINARY, [2.714, 2.714, 0.0, 975.6, 868.6, 783.8]),
            column!(jobs, tzv_b97x3, AffineLaw, BINARY, [3.149, 3.160, 0.019, 987.1, 888.1, 800.0, 583.8, 522.5, 496.7, 467.7]),
            column!(jobs, tzv_b47x5, AffineLaw, BINARY, [2.686, 2.713, 0.021, 795.2, 706.9, 637.4, 401.8, 319.7, 0.0, 252.4]),
            column!(jobs, g2_b97, Explicit<2>, BINARY, [1.415, 2.927, 0.0, 632.6, 531.5, 450.5]),
            column!(jobs, tzv_g2_b47x3, Explicit<2>, BINARY, [1.955, 5.125, 0.020, 868.7, 714.9, 590.7, 553.6, 480.1, 455.9, 403.6]),
        ]),
    ]
}

#[rustfmt::skip]
pub fn prime(jobs: &mut Jobs) -> [Grid; 3] {
    let grid = |title, columns| Grid { title, rows: PRIME_ROWS, columns };
    [
        grid("Prime fields, 160 bits", vec![
            column!(jobs, secp160r1, AffineLaw, PRIME Jacobian, [631.6, 567.3, 0.0, 514.8, 197.2, 167.6, 0.0, 155.8]),
            column!(jobs, g2_p80, Explicit<2>, PRIME Weighted, [501.2, 428.7, 0.0, 387.2, 422.8, 377.9, 0.0, 343.8]),
            column!(jobs, g3_p54, Explicit<3>, PRIME, [446.1, 399.2, 0.0, 366.9]),
            column!(jobs, tzv_p80x3, AffineLaw, PRIME CompressedJacobian, [360.7, 338.9, 310.2, 300.6, 303.8, 286.6, 259.3, 258.5]),
            column!(jobs, tzv_p40x5, AffineLaw, PRIME CompressedJacobian, [280.7, 269.9, 0.0, 215.0, 246.5, 238.1, 0.0, 191.0]),
            column!(jobs, tzv_g2_p40x3, Explicit<2>, PRIME, [660.9, 617.1, 565.8, 505.8]),
        ]),
        grid("Prime fields, 192 bits", vec![
            column!(jobs, secp192r1, AffineLaw, PRIME Jacobian, [920.4, 804.4, 0.0, 729.8, 295.5, 251.4, 0.0, 232.0]),
            column!(jobs, g2_p96, Explicit<2>, PRIME Weighted, [628.0, 547.1, 0.0, 495.8, 502.2, 446.4, 0.0, 403.5]),
            column!(jobs, g3_p64, Explicit<3>, PRIME, [619.0, 556.3, 0.0, 505.4]),
            column!(jobs, tzv_p96x3, AffineLaw, PRIME CompressedJacobian, [462.2, 434.7, 397.9, 385.9, 365.2, 342.4, 311.3, 301.6]),
            column!(jobs, tzv_p48x5, AffineLaw, PRIME CompressedJacobian, [347.4, 334.4, 0.0, 258.8, 312.1, 288.7, 0.0, 224.1]),
            column!(jobs, tzv_g2_p48x3, Explicit<2>, PRIME, [832.3, 766.1, 723.1, 641.0]),
        ]),
        grid("Prime fields, 256 bits", vec![
            column!(jobs, secp256r1, AffineLaw, PRIME Jacobian, [1891.4, 1700.9, 0.0, 1523.2, 565.5, 486.6, 0.0, 435.8]),
            column!(jobs, g2_p128, Explicit<2>, PRIME Weighted, [1043.4, 901.2, 0.0, 773.8, 756.0, 640.9, 0.0, 568.9]),
            column!(jobs, g3_p84, Explicit<3>, PRIME, [2098.7, 1775.6, 0.0, 1537.3]),
            column!(jobs, tzv_p128x3, AffineLaw, PRIME CompressedJacobian, [812.4, 757.7, 696.0, 654.9, 600.7, 560.6, 511.9, 491.2]),
            column!(jobs, tzv_p64x5, AffineLaw, PRIME CompressedJacobian, [628.9, 586.0, 0.0, 431.7, 543.1, 508.2, 0.0, 401.8]),
            column!(jobs, tzv_g2_p64x3, Explicit<2>, PRIME, [1401.6, 1307.9, 1182.1, 1015.0]),
        ]),
    ]
}

#[rustfmt::skip]
pub fn supersingular(jobs: &mut Jobs) -> Grid {
    Grid { title: "Supersingular scalar multiplication, affine", rows: BINARY_ROWS, columns: vec![
        column!(jobs, ss_b239, AffineLaw, BINARY, [0.167, 4.143, 0.0, 522.1, 369.8, 232.8]),
        column!(jobs, ss_tzv_b79x3, AffineLaw, BINARY, [0.236, 2.619, 0.019, 226.8, 164.7, 117.6, 164.7, 128.3, 119.8, 102.7]),
        column!(jobs, ss_b307, AffineLaw, BINARY, [0.259, 6.258, 0.0, 1062.8, 725.3, 445.2]),
        column!(jobs, ss_tzv_b103x3, AffineLaw, BINARY, [0.280, 3.273, 0.019, 396.5, 280.1, 185.5, 283.7, 225.5, 203.7, 170.9]),
        column!(jobs, ss_b457, AffineLaw, BINARY, [0.341, 14.590, 0.0, 3747.0, 2442.3, 1408.1]),
        column!(jobs, ss_tzv_b157x3, AffineLaw, BINARY, [0.421, 5.832, 0.029, 734.7, 532.0, 346.2, 532.0, 422.2, 388.5, 312.5]),
    ] }
}

/// How many times faster each variety is than its curve, for pairs (curve, variety) of columns: in
/// affine coordinates with the w-NAF, and by `*`.
fn speedups(
    grid: &Grid,
    times: Times<'_>,
    pairs: &[(usize, usize)],
) -> [Vec<(&'static str, f64)>; 2] {
    let star = BINARY_ROWS.len() - 1;
    [(WHOLE_WINDOWS, SPLIT_WINDOWS), (star, star)].map(|(curve_row, variety_row)| {
        let speedup = |&(curve, variety): &(usize, usize)| {
            let (curve, variety) = (&grid.columns[curve], &grid.columns[variety]);
            (variety.name, curve.time(curve_row, times) / variety.time(variety_row, times))
        };
        pairs.iter().map(speedup).collect()
    })
}

pub fn binary_table(grid: &Grid, times: Times<'_>) -> Table {
    let [affine, star] = speedups(grid, times, &[(0, 1), (0, 2)]);
    let twice = |ratio| ratio >= 2.0;
    let findings = vec![
        ratios(
            "The varieties of genus 1 are at least twice as fast as the elliptic curve",
            &affine,
            twice,
        ),
        ratios("So they are by `*`, in the best coordinates", &star, twice),
        grid.ranking("by the best affine method", WHOLE_WINDOWS - 2..SPLIT_WINDOWS + 1, times),
    ];
    grid.table(times, findings)
}

pub fn prime_table(grid: &Grid, times: Times<'_>) -> Table {
    grid.table(times, vec![grid.ranking("by the best method", 0..PRIME_ROWS.len(), times)])
}

pub fn supersingular_table(grid: &Grid, times: Times<'_>) -> Table {
    let [affine, star] = speedups(grid, times, &[(0, 1), (2, 3), (4, 5)]);
    let faster = |ratio| ratio > 1.0;
    let findings = vec![
        ratios("Each variety is faster than the curve beside it", &affine, faster),
        ratios("So it is by `*`, in projective coordinates", &star, faster),
    ];
    grid.table(times, findings)
}
