//! Multiplication by public integers: interleaved signed windows.

use abelia_ff_core::recode::{
    Interleaved, Step, Windows, fill_odd_multiples, repeatedly, run_chain, windowed_sum,
};
use abelia_ff_core::{Bytes, Field, Integer};
use abelia_ff_prime::Fp;
use subtle::Choice;

use super::{MAX_DIMENSION, Part, WIDE_DIMENSION};
use crate::kind::Kind;
use crate::room::with_room;
use crate::workspace::{GroupJob, Workspace};
use crate::{GroupLaw, Subgroup};

/// The sum of one to eight multiples. The time depends on the integers, and not on the points.
#[inline(never)]
pub fn sum_of_multiples<L: GroupLaw>(terms: &[(L, Integer<'_>)]) -> L {
    let windows = terms.iter().map(|term| Windows::best_signed(term.1));
    let (mut sum, base) = (terms[0].0, |i: usize, _: &L| terms[i].0);
    if windowed_sum(
        with_room,
        windows,
        &mut sum,
        base,
        repeatedly(L::double_in_place),
        L::add_in_place,
        L::negated,
    ) {
        sum
    } else {
        L::identity()
    }
}

/// `point` = Σ cⱼφʲ(`point`). The time depends on the cⱼ alone.
#[inline(never)]
pub(crate) fn polynomial<S: Subgroup, W: Workspace<S>>(
    workspace: &W,
    coefficients: &[Integer<'_>],
    point: &mut W::Element,
) {
    // Narrow windows keep many tables within the stack.
    let widest = if coefficients.len() > 2 { 4 } else { 6 };
    let windows = coefficients.iter().map(|c| Windows::best_signed(*c).at_most(widest));
    workspace.to_sum_of_multiples(windows, point, |_, base| workspace.endomorphism(base));
}

/// Whether a point of the whole group lies in the subgroup.
pub(crate) struct Membership<'a, S: Subgroup>(pub &'a S::Ambient);

impl<S: Subgroup> GroupJob<S> for Membership<'_, S> {
    type Output = Choice;

    fn run<W: Workspace<S>>(&self, workspace: &W) -> Choice {
        let mut point = workspace.import(self.0);
        polynomial(workspace, S::MEMBERSHIP, &mut point);
        workspace.is_identity(&point)
    }
}

/// A multiple of a point of the subgroup, for a storage in which affine tables do not pay.
struct SplitMultiple<'a, S: Subgroup>(&'a S::Ambient, &'a Fp<S::Order>);

impl<S: Subgroup> GroupJob<S> for SplitMultiple<'_, S> {
    type Output = S::Ambient;

    fn run<W: Workspace<S>>(&self, workspace: &W) -> S::Ambient {
        let mut buffers = [Bytes::ZERO; MAX_DIMENSION];
        let parts = S::LATTICE.split_vartime(self.1, &mut buffers);
        let mut point = workspace.import(self.0);
        polynomial(workspace, &parts[..S::LATTICE.dimension()], &mut point);
        workspace.export(&point)
    }
}

/// Σ cⱼφʲ(`point`) by mixed additions, if the cⱼ are so sparse that they need no table, as those of a
/// wide lattice are not. The time depends on them alone.
#[inline(never)]
pub(crate) fn sparse_polynomial<S: Subgroup>(
    coefficients: &[Integer<'_>],
    point: &<S::Ambient as GroupLaw>::Affine,
) -> Option<S::Ambient> {
    if const { S::LATTICE.is_wide() } {
        return None;
    }
    let mut digits = [Windows::unsigned(Integer::from_be_bytes(&[]), 1); MAX_DIMENSION + 1];
    let mut images = [*point; MAX_DIMENSION + 1];
    for j in 0..coefficients.len() {
        digits[j] =
            Some(Windows::best_signed(coefficients[j])).filter(|digits| digits.table_len() == 1)?;
        if j > 0 {
            images[j] = S::affine_endomorphism(&images[j - 1]);
        }
    }
    let sum = run_chain(
        Interleaved::<_, { MAX_DIMENSION + 1 }>::new(digits),
        |j, digit| if digit < 0 { -images[j] } else { images[j] },
        |first| S::Ambient::from_affine(&first),
        GroupLaw::double_in_place,
        GroupLaw::add_affine,
    );
    Some(sum.unwrap_or_default())
}

/// `[n]point` by mixed additions, if n needs no table and the law needs no inversion for them.
pub(crate) fn sparse_multiple<S: Subgroup>(
    point: &S::Ambient,
    n: Integer<'_>,
) -> Option<S::Ambient> {
    if Windows::best_signed(n).table_len() > 1 {
        return None;
    }
    S::Ambient::without_inversion(&[*point], &mut [Default::default()], &|table| {
        sparse_polynomial::<S>(&[n], &table[0]).unwrap_or_default()
    })
}

/// The width of the signed windows of a split scalar.
const WIDTH: usize = 5;

/// The odd multiples that those windows ask for.
pub(crate) const TABLE: usize = 1 << (WIDTH - 2);

/// The most parts of split scalars that share their doublings.
pub(crate) const MAX_PARTS: usize = 32;

/// `[k]point` for a point of the subgroup.
#[inline(never)]
pub(crate) fn mul_split_vartime<S: Subgroup>(point: &S::Ambient, k: &Fp<S::Order>) -> S::Ambient {
    #[inline(never)]
    fn in_limbs<S: Subgroup, const PARTS: usize>(
        point: &S::Ambient,
        k: &Fp<S::Order>,
    ) -> S::Ambient {
        let mut tables = [[Default::default(); TABLE]; PARTS];
        sum_split_vartime::<S>(&[(*k, *point)], &mut [[*point; TABLE]], &mut tables)
    }

    if const { S::LATTICE.is_wide() } {
        in_limbs::<S, WIDE_DIMENSION>(point, k)
    } else {
        let job = SplitMultiple(point, k);
        S::SubgroupKind::ladder_in_quads(point, k)
            .or_else(|| S::SubgroupKind::abreast(&job))
            .or_else(|| S::SubgroupKind::in_residues(&job))
            .unwrap_or_else(|| in_limbs::<S, MAX_DIMENSION>(point, k))
    }
}

/// A sum of multiples in the subgroup, whose scalars have at most [`MAX_PARTS`] parts in all (Straus,
/// "Addition chains of vectors", 1964). The endomorphism turns one affine table into the others.
///
/// The caller lends the room: a row of `multiples` for each term, and one of `tables` for each part.
#[inline(never)]
pub(crate) fn sum_split_vartime<S: Subgroup>(
    terms: &[(Fp<S::Order>, S::Ambient)],
    multiples: &mut [[S::Ambient; TABLE]],
    tables: &mut [[<S::Ambient as GroupLaw>::Affine; TABLE]],
) -> S::Ambient {
    let (count, dimension) = (terms.len(), S::LATTICE.dimension());

    // Part j of term i is number j·count + i.
    let mut parts = [const { Part::ZERO }; MAX_PARTS];
    for i in 0..count {
        let (k, point) = &terms[i];
        multiples[i][0] = *point;
        fill_odd_multiples(&mut multiples[i], GroupLaw::double_in_place, GroupLaw::add_in_place);
        S::LATTICE.split_into(k, &mut parts[i..], count);
    }
    let entries = tables.as_flattened_mut();
    S::batch_to_affine(&mut multiples[..count].as_flattened().iter().zip(&mut *entries));
    let length = count * TABLE;
    for j in 1..dimension {
        entries.copy_within((j - 1) * length..j * length, j * length);
        S::SubgroupKind::to_affine_images(&mut entries[j * length..][..length]);
    }

    let mut buffers = [<Fp<S::Order> as Field>::Bytes::ZERO; MAX_PARTS];
    let integers = parts[..dimension * count].iter().zip(&mut buffers);
    let digits =
        integers.map(|(part, bytes)| Windows::signed(part.to_integer_vartime(bytes), WIDTH));
    run_affine_chain(Interleaved::<_, MAX_PARTS>::new(digits), tables)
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
