//! `*` in genus 3 with an automorphism φ of order 7, which splits a scalar into six parts.
//!
//! As 1 + φ + … + φ⁶ = 0, a seventh part of zero may join them, and one number may be added to all. That
//! makes them positive, so each column of their bits is a subset of the powers of φ. Its complement
//! stands for its opposite, and its rotations for its images. So nine sums and the identity give every
//! digit, where a table of signs would need 32.
//!
//! About one column in 64 is empty or full, and its digit is the identity. So the law must add
//! the identity like any element, or the time would depend on the scalar. In genus 3 only
//! [`Complete3`](super::Complete3) does.

use abelia_ff_core::{Field, count_up};
use abelia_ff_prime::Fp;
use subtle::{Choice, ConditionallySelectable, ConstantTimeEq};

use super::Mumford;
use crate::mul::{Part, WIDE_DIMENSION};
use crate::{Curve, GroupLaw, Subgroup};

const ORDER: usize = WIDE_DIMENSION + 1;
const ALL: u8 = (1 << ORDER) - 1;

/// One subset of each orbit. Without its highest member, each is an earlier one.
const SUBSETS: [u8; 10] = [0, 0b1, 0b11, 0b101, 0b1001, 0b111, 0b1011, 0b10011, 0b100011, 0b10101];

/// A set of digits, with a bit for each subset that lacks φ⁶.
type Digits = u64;

/// How each digit comes from the table: the digits that take each of the [`SUBSETS`], those that
/// take each rotation, and those that are negated.
const PLACES: ([Digits; SUBSETS.len()], [Digits; ORDER], Digits) = {
    let (mut orbits, mut rotations, mut negated) = ([0; SUBSETS.len()], [0; ORDER], 0);
    count_up!(i < SUBSETS.len() => {
        let mut subset = SUBSETS[i];
        count_up!(j < if i == 0 { 1 } else { ORDER } => {
            let has_last = subset >> WIDE_DIMENSION;
            let digit: Digits = 1 << (subset ^ (has_last * ALL));
            orbits[i] |= digit;
            rotations[j] |= digit;
            negated |= digit * has_last as Digits;
            subset = subset << 1 & ALL | has_last;
        });
    });
    (orbits, rotations, negated)
};

/// The sum of the powers of φ in `subset`, times the element. It reads every entry of the `table` of
/// [`SUBSETS`], and of the `factors` by which each power multiplies u₀, u₁, u₂, v₁ and v₂. It leaves y, and so v₀, alone.
#[inline(never)]
fn look_up<F: Field, C: Curve<Field = F>>(
    table: &[Mumford<C, 3>; SUBSETS.len()],
    factors: &[[F; 5]; ORDER],
    subset: u8,
) -> Mumford<C, 3> {
    let has_last = subset >> WIDE_DIMENSION;
    let digit = (subset ^ has_last.wrapping_neg()) & ALL;
    // On a 32-bit CPU, a shift of 64 bits could branch on its distance.
    let low = Digits::from(1u32 << (digit & 31));
    let bit = Digits::conditional_select(&low, &(low << 32), Choice::from(digit >> 5));
    let is_in = |set: Digits| (set & bit).ct_eq(&bit);
    let (mut entry, mut factor) = (table[0], factors[0]);
    for i in 1..SUBSETS.len() {
        entry.conditional_assign(&table[i], is_in(PLACES.0[i]));
    }
    for j in 1..ORDER {
        factor.conditional_assign(&factors[j], is_in(PLACES.1[j]));
    }
    let ([u0, u1, u2], [v0, v1, v2]) = (entry.u, entry.v);
    entry.u = [u0 * factor[0], u1 * factor[1], u2 * factor[2]];
    entry.v = [v0, v1 * factor[3], v2 * factor[4]];
    let opposite = -entry;
    entry.v.conditional_assign(&opposite.v, is_in(PLACES.2) ^ Choice::from(has_last));
    entry
}

/// `[k]element`, for a subgroup whose endomorphism is such a φ. After 8 additions, each bit of a part
/// takes a doubling and a mixed addition.
#[inline(never)]
pub fn mul_by_orbits<S, C: Curve>(element: &S::Ambient, k: &Fp<S::Order>) -> S::Ambient
where
    S: Subgroup<Ambient: GroupLaw<Affine = Mumford<C, 3>>>,
{
    const { assert!(S::LATTICE.dimension() == WIDE_DIMENSION, "the scalar must split six ways") };
    // φ only scales each coefficient, so the images of a row of ones are its factors.
    let ones = [C::Field::ONE; 3];
    let (mut row, mut factors) = (Mumford::new_unchecked(ones, ones), [[C::Field::ONE; 5]; ORDER]);
    for factor in &mut factors[1..] {
        row = S::affine_endomorphism(&row);
        *factor = [row.u[0], row.u[1], row.u[2], row.v[1], row.v[2]];
    }
    let mut images = [*element; ORDER - 1];
    for j in 1..images.len() {
        images[j] = S::endomorphism(&images[j - 1]);
    }
    let mut sums = [*element; SUBSETS.len()];
    for i in 2..SUBSETS.len() {
        let highest = SUBSETS[i].ilog2() as usize;
        let rest = SUBSETS.iter().position(|&subset| subset == SUBSETS[i] ^ 1 << highest);
        sums[i] = sums[rest.expect("each subset extends an earlier one")] + &images[highest];
    }
    let mut table = [Mumford::identity(); SUBSETS.len()];
    S::batch_to_affine(&mut sums.iter().zip(&mut table).skip(1));

    // Adding 2^top to each of the seven parts turns their top bits over.
    let (mut parts, top) = ([const { Part::ZERO }; WIDE_DIMENSION], S::LATTICE.bits - 1);
    S::LATTICE.split_into(k, &mut parts, 1);
    let column = |i: usize| parts.iter().rev().fold(0, |high, part| high << 1 | part.bit(i));
    let mut sum = S::Ambient::from_affine(&look_up(&table, &factors, column(top) ^ ALL));
    for i in (0..top).rev() {
        sum.double_in_place();
        sum.add_affine(&look_up(&table, &factors, column(i)));
    }
    sum
}
