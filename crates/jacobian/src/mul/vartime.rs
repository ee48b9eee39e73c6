//! Multiplication by public integers: interleaved signed windows.

use abelia_ff_core::recode::{
    Interleaved, Step, Windows, fill_odd_multiples, run_chain, windowed_sum,
};
use abelia_ff_core::{Bytes, Field, Integer};
use abelia_ff_prime::Fp;

use super::MAX_DIMENSION;
use crate::{GroupLaw, Subgroup};

/// The sum of up to eight multiples. The time depends on the integers, and not on the points.
#[inline(never)]
pub fn sum_of_multiples<L: GroupLaw>(terms: &[(L, Integer<'_>)]) -> L {
    windowed_sum(terms, Windows::best_signed, L::double_in_place, L::add_in_place, L::negated)
        .unwrap_or_else(L::identity)
}

/// `[k]point` for a point of the subgroup. The endomorphism turns one affine table into the others.
#[inline(never)]
pub(crate) fn mul_split_vartime<S: Subgroup>(point: &S::Ambient, k: &Fp<S::Order>) -> S::Ambient {
    const WIDTH: usize = 5;
    const TABLE: usize = 1 << (WIDTH - 2);

    let mut multiples = [*point; TABLE];
    fill_odd_multiples(&mut multiples, GroupLaw::double_in_place, GroupLaw::add_in_place);
    let mut tables = [[Default::default(); TABLE]; MAX_DIMENSION];
    S::Ambient::batch_to_affine(multiples.iter().zip(&mut tables[0][..]));
    for j in 1..S::LATTICE.dimension() {
        for i in 0..TABLE {
            tables[j][i] = S::affine_endomorphism(&tables[j - 1][i]);
        }
    }

    let parts = S::LATTICE.split(k);
    let mut buffers = [<Fp<S::Order> as Field>::Bytes::ZERO; MAX_DIMENSION];
    let integers =
        parts.iter().zip(&mut buffers).map(|(part, bytes)| part.to_integer_vartime(bytes));
    let steps = Interleaved::<_, MAX_DIMENSION>::new(integers.map(|n| Windows::signed(n, WIDTH)));
    run_affine_chain(steps, &tables)
}

/// Runs a chain over affine tables of odd multiples, in a time that depends on the points too.
#[inline(always)]
pub(super) fn run_affine_chain<L: GroupLaw, const TABLE: usize>(
    steps: impl Iterator<Item = Step>,
    tables: &[[L::Affine; TABLE]],
) -> L {
    let entry = |term: usize, digit: i8| {
        let entry = tables[term][usize::from(digit.unsigned_abs() / 2)];
        if digit < 0 { -entry } else { entry }
    };
    run_chain(
        steps,
        entry,
        |first| L::from_affine(&first),
        L::double_in_place_vartime,
        L::add_affine_vartime,
    )
    .unwrap_or_else(L::identity)
}
