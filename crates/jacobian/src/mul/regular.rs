//! Constant-time multiplication, with any number of parts.
//!
//! An odd number of n bits is a sum of ±2^i over all i < n (Hamburg, "Fast and compact elliptic-curve
//! cryptography", 2012). With every part odd, w columns of all d parts pick one entry of a single
//! table of 2^(dw − 1) points, and a sign. So no digit is zero, and each window costs one addition.

use abelia_ff_core::Field;
use abelia_ff_prime::Fp;
use subtle::{Choice, ConditionallySelectable, ConstantTimeEq};

use crate::{GroupLaw, Subgroup};

const MAX_TABLE: usize = 16;

type Affine<S> = <<S as Subgroup>::Ambient as GroupLaw>::Affine;

/// The columns in a window.
const fn width<S: Subgroup>() -> usize {
    match (S::LATTICE.dimension(), S::LATTICE.bits) {
        (1, 200..) => 5,
        (dimension, _) => 4 / dimension,
    }
}

/// `[k]point`, for a point of the subgroup.
#[inline(never)]
pub(crate) fn mul_regular<S: Subgroup>(point: &S::Ambient, k: &Fp<S::Order>) -> S::Ambient {
    let (dimension, width) = (S::LATTICE.dimension(), width::<S>());
    let columns = S::LATTICE.bits.next_multiple_of(width);

    // k = Σ (2mⱼ + 1)·λ^j. Bit i of mⱼ + 2^(columns − 1) is then the sign of 2^i in 2mⱼ + 1.
    let one = Fp::ONE;
    let ones = (1..dimension).fold(one, |sum, _| sum.mul_coordinates(S::LATTICE.eigenvalue) + one);
    let parts = S::LATTICE.split(&(*k - ones).halve());
    let signs = |start: usize| {
        let columns_down = (start..start + width).rev();
        let bits = parts[..dimension].iter().rev().flat_map(|part| {
            columns_down.clone().map(move |i| part.bit(i) ^ u8::from(i == columns - 1))
        });
        bits.fold(0, |high, bit| high << 1 | bit)
    };

    let mut table = [Affine::<S>::default(); MAX_TABLE];
    let table = &mut table[..1 << (dimension * width - 1)];
    fill_table::<S>(table, point);

    let mut sum = S::Ambient::from_affine(&look_up(table, signs(columns - width)));
    for start in (0..columns - width).step_by(width).rev() {
        (0..width).for_each(|_| sum.double_in_place());
        let entry = look_up(table, signs(start));
        // Both operands, their sum and their difference have non-zero parts below
        // 2^(columns − start). No such vector stands for the identity while that is short.
        if columns - start <= S::LATTICE.shortest_bits {
            sum.add_distinct_unchecked(&entry);
        } else {
            sum.add_affine(&entry);
        }
    }
    sum.conditional_assign(point, point.is_identity());
    sum
}

/// Entry s is Σ ±[2^i]φ^j(point), with the sign from bit jw + i of s, and plus on the last term.
fn fill_table<S: Subgroup>(table: &mut [Affine<S>], point: &S::Ambient) {
    let (dimension, width) = (S::LATTICE.dimension(), width::<S>());
    let mut entries = [*point; MAX_TABLE];

    // Turning the sign of [2^i]φ^j(point) adds twice that.
    let mut turns = [*point; MAX_TABLE.ilog2() as usize];
    let turns = &mut turns[..dimension * width - 1];
    let mut multiple = *point;
    for bit in 0..turns.len() {
        if bit < width {
            multiple.double_in_place();
            turns[bit] = multiple;
        } else {
            turns[bit] = S::endomorphism(&turns[bit - width]);
        }
    }

    // Entry 0 is φ^(d−1)(point) − [2^w − 1]·Σ φ^j(point) over j < d − 1.
    if dimension > 1 {
        let negative = if width == 1 { -*point } else { *point - &turns[width - 1] };
        for _ in 1..dimension {
            entries[0] = S::endomorphism(&entries[0]) + &negative;
        }
    }
    for s in 1..table.len() {
        let bit = s.ilog2() as usize;
        entries[s] = entries[s - (1 << bit)] + &turns[bit];
    }
    S::Ambient::batch_to_affine(entries.iter().zip(table));
}

/// The combination with these signs. If the last is minus, that is the negative of an entry.
#[inline(never)]
fn look_up<A>(table: &[A], signs: u8) -> A
where
    A: ConditionallySelectable + core::ops::Neg<Output = A>,
{
    let negative = (signs >> table.len().ilog2()) ^ 1;
    let index = (signs ^ negative.wrapping_neg()) & (table.len() as u8 - 1);
    let mut entry = table[0];
    for (i, candidate) in table.iter().enumerate().skip(1) {
        entry.conditional_assign(candidate, index.ct_eq(&(i as u8)));
    }
    entry.conditional_assign(&-entry, Choice::from(negative));
    entry
}
