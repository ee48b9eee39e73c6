//! The half-trace for odd m, as a root of x² + x = c + Tr(c).
//!
//! Squaring the lower half of x needs no reduction, and gives even terms alone. So that half can
//! cancel the even terms of c, by [`fold`]. The odd terms that are left must come from the upper half of
//! x, which is a linear function of them. The compiler tabulates it in about m²/4 bits, and every row
//! is read, so the time is constant.

use abelia_ff_core::{BinaryField, Field};

use crate::backend::Lane;
use crate::lanes::{Lanes, Stored, Unreduced, unzip};
use crate::polynomial::{add_shifted_up, flip, sparse, times_z};
use crate::{F2m, Modulus};

impl<M: Modulus> F2m<M> {
    /// 1S, and (m − 1)/2 masked sums of half an element.
    pub(crate) fn tabulated_half_trace(&self) -> Self {
        let odd_terms = M::Limbs::from_lanes(&fold::<M>(&self.0)[1]);
        let mut x = Self::ZERO;
        add_shifted_up(x.0.as_mut(), look_up::<M>(&odd_terms).as_ref(), M::DEGREE.div_ceil(2));
        x += Self(M::Limbs::from_lanes(&fold::<M>(&(x.square() + x + self).0)[0]));
        // The other root is x + 1. The half-trace is a sum of (m + 1)/2 conjugates, which fixes its trace.
        let trace = if M::DEGREE % 4 == 1 { x + self } else { x }.trace();
        x + Self::from(u64::from(trace.unwrap_u8()))
    }
}

/// The x of ⌈m/2⌉ terms for which x² + x + c has no even term but the constant, and the odd terms of
/// that sum. If E takes the even terms, then x = E(c) + E(x), which is E(c) + E²(c) + ⋯.
#[inline(never)]
fn fold<M: Modulus>(c: &M::Limbs) -> [Unreduced<M>; 2] {
    let (mut term, mut sums) = (c.to_lanes(), [Unreduced::<M>::ZERO; 2]);
    term.add(0, term.lane(0).and(Lane::new([1, 0])));
    let mut length = M::DEGREE;
    while length > 1 {
        let previous = core::mem::replace(&mut term, Lanes::ZERO);
        for i in 0..length.div_ceil(256) {
            let [even, odd] = unzip(previous.lane(2 * i), previous.lane(2 * i + 1));
            term.add(i, even);
            sums[0].add(i, even);
            sums[1].add(i, odd);
        }
        length = length.div_ceil(2);
    }
    sums
}

/// The sum of the rows of the table that `bits` selects.
fn look_up<M: Modulus>(bits: &M::Limbs) -> M::Limbs {
    let (width, mut sum) = (const { row_lanes(M::DEGREE) }, Unreduced::<M>::ZERO);
    for (rows, &limb) in M::HalfTraces::rows::<M>().chunks(64 * width).zip(bits.as_ref()) {
        let mut bits = Lane::new([limb.reverse_bits(); 2]);
        for row in rows.chunks_exact(width) {
            let mask = bits.sign_masks().opaque();
            for i in 0..width {
                sum.add(i, Lane::new(row[i]).and(mask));
            }
            bits = bits.shl(1);
        }
    }
    M::Limbs::from_lanes(&sum)
}

const fn row_lanes(m: usize) -> usize {
    (m / 2).div_ceil(128)
}

/// A table of the size that a declaration chose. It comes from a generic function, since the compiler would
/// fill a constant of the modulus even for a program that never reads it.
pub trait Table {
    /// The rows, one after another.
    fn rows<M: Modulus>() -> &'static [[u64; 2]];
}

/// The table of `LANES` lanes, for elements of `N` limbs.
#[derive(Debug)]
pub struct HalfTraces<const N: usize, const LANES: usize>;

impl<const N: usize, const LANES: usize> Table for HalfTraces<N, LANES> {
    #[inline]
    fn rows<M: Modulus>() -> &'static [[u64; 2]] {
        const { &half_traces::<N, LANES>(M::EXPONENTS) }
    }
}

/// The size of the table.
pub const fn half_trace_lanes(m: usize) -> usize {
    m % 2 * (m / 2) * row_lanes(m)
}

/// The lanes of the longest row.
const WIDTH: usize = 5;

/// The odd terms that [`fold`] leaves of x² + x, and then the upper half of that x.
type Equation = [u128; 2 * WIDTH];

/// Row j is the upper half of an x for which x² + x folds to z^(2j + 1).
///
/// This is Gauss–Jordan elimination. The compiler interprets it slowly and gives up after two million
/// calls and turns of loops, so the innermost loops are written out.
const fn half_traces<const N: usize, const LANES: usize>(modulus: &[usize]) -> [[u64; 2]; LANES] {
    let (m, mut table) = (modulus[0], [[0; 2]; LANES]);
    let mut storage = [[0; 2 * WIDTH]; 128 * WIDTH];
    let equations = storage.split_at_mut(m % 2 * (m / 2)).0;
    let (mut square, mut i) = (times_z::<N>(&sparse(&[m - 1]), modulus), 0);
    while i < equations.len() {
        // x is z^(⌈m/2⌉ + i), and its square is z^(m + 1 + 2i).
        let mut image = times_z(&square, modulus);
        square = times_z(&image, modulus);
        flip(&mut image, m.div_ceil(2) + i);
        equations[i] = folded(&image);
        equations[i][WIDTH + i / 128] = 1 << (i % 128);
        i += 1;
    }
    while i > 0 {
        i -= 1;
        let pivot = equations[i];
        // Only a reducible modulus leaves an equation without a term.
        if let Some(j) = first_term(&pivot) {
            eliminate(equations, &pivot, j);
            equations[i] = pivot;
        }
    }
    while i < equations.len() {
        let mut k = 0;
        while let (Some(j), true) = (first_term(&equations[i]), k < row_lanes(m)) {
            let lane = equations[i][WIDTH + k];
            table[j * row_lanes(m) + k] = [lane as u64, (lane >> 64) as u64];
            k += 1;
        }
        i += 1;
    }
    table
}

/// The odd terms that [`fold`] leaves: it halves each exponent until that is odd.
const fn folded(limbs: &[u64]) -> Equation {
    let (mut terms, mut i) = ([0; 2 * WIDTH], 0);
    while i < limbs.len() {
        let mut limb = if i == 0 { limbs[0] & !1 } else { limbs[i] };
        while limb != 0 {
            let exponent = 64 * i + limb.trailing_zeros() as usize;
            let j = exponent / (exponent & !(exponent - 1)) / 2;
            terms[j / 128] ^= 1 << (j % 128);
            limb &= limb - 1;
        }
        i += 1;
    }
    terms
}

const fn first_term(equation: &Equation) -> Option<usize> {
    let mut i = 0;
    while i < WIDTH {
        if equation[i] != 0 {
            return Some(128 * i + equation[i].trailing_zeros() as usize);
        }
        i += 1;
    }
    None
}

/// Adds `pivot` to every equation that has term `j`.
const fn eliminate(mut equations: &mut [Equation], pivot: &Equation, j: usize) {
    let (lane, mask) = (j / 128, 1 << (j % 128));
    let [b0, b1, b2, b3, b4, b5, b6, b7, b8, b9] = *pivot;
    while let [equation, rest @ ..] = equations {
        if equation[lane] & mask != 0 {
            let [a0, a1, a2, a3, a4, a5, a6, a7, a8, a9] = *equation;
            #[rustfmt::skip]
            let sum = [
                a0 ^ b0, a1 ^ b1, a2 ^ b2, a3 ^ b3, a4 ^ b4, a5 ^ b5, a6 ^ b6, a7 ^ b7, a8 ^ b8, a9 ^ b9,
            ];
            *equation = sum;
        }
        equations = rest;
    }
}
