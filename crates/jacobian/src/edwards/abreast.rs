//! The [`Workspace`] for a small a, with the products of one operation side by side (Hisil, Wong, Carter and Dawson, section 4).
//!
//! A point's lanes are X, Y, Z, T and X + Y. A doubling squares them, and an addition multiplies them by another point's.
//! One more round of products ends either.

use core::marker::PhantomData;

use abelia_ff_core::Field;
use abelia_ff_core::abreast::{Abreast, AbreastJob, Combination};
use abelia_ff_core::constant::Constant;

use super::formulas::Coordinates;
use super::subgroup::{EdwardsSubgroup, FieldOf};
use super::{A, EdwardsCurve, Extended};
use crate::abreast::{as_factor, point_abreast};
use crate::mul::{REGULAR_TABLE, Signs, add_windows};
use crate::workspace::{GroupJob, Workspace};

#[inline(always)]
pub(super) fn run<S: EdwardsSubgroup, J: GroupJob<S>>(job: &J) -> Option<J::Output> {
    FieldOf::<S>::abreast(&CurveJob(job, PhantomData))
}

struct CurveJob<'a, S, J>(&'a J, PhantomData<S>);

impl<S: EdwardsSubgroup, J: GroupJob<S>> AbreastJob<FieldOf<S>> for CurveJob<'_, S, J> {
    type Output = J::Output;

    #[inline(always)]
    fn run<W: Abreast<Field = FieldOf<S>>>(&self) -> Option<J::Output> {
        let run: fn(&J) -> Option<J::Output> = const {
            if after_squares::<S::Curve>().weight <= W::MAX_WEIGHT {
                |job| Some(job.run(&SideBySide::<W>::new::<S::Curve>()))
            } else {
                |_| None
            }
        };
        run(self.0)
    }
}

/// The lanes E, G, F, E, E and H, for x = E/G and y = H/F.
const fn fractions([e, g]: [[i64; 5]; 2], [h, f]: [[i64; 5]; 2]) -> Combination {
    Combination::new([e, g, f, e, e, h])
}

/// From X², Y², Z², T² and (X + Y)².
const fn after_squares<E: EdwardsCurve>() -> Combination {
    let a = as_factor(A::<E>::SMALL);
    fractions([[-1, -1, 0, 0, 1], [a, 1, 0, 0, 0]], [[-a, 1, 0, 0, 0], [-a, -1, 2, 0, 0]])
}

/// From X₁X₂, Y₁Y₂, Z₁Z₂, dT₁T₂ and (X₁ + Y₁)(X₂ + Y₂).
const fn after_products<E: EdwardsCurve>() -> Combination {
    let a = as_factor(A::<E>::SMALL);
    fractions([[-1, -1, 0, 0, 1], [0, 0, 1, 1, 0]], [[-a, 1, 0, 0, 0], [0, 0, 1, -1, 0]])
}

const NEGATION: Combination =
    Combination::new([[-1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, 0], [0, 0, 0, -1], [-1, 1, 0, 0]]);

point_abreast! {
    /// X, Y, Z, T and X + Y.
    struct Quintuple, neg: |lanes| lanes.combined(&NEGATION)
}

impl<W: Abreast> Quintuple<W> {
    /// The point with these [`fractions`]. The last lane is zero.
    #[inline(always)]
    fn from_fractions(fractions: &W) -> Self {
        let products = fractions.product(&fractions.permuted([2, 5, 1, 5, 2, 7, 7, 7], 0));
        Self(products.plus_permuted([7, 7, 7, 7, 1, 7, 7, 7]).reduced())
    }
}

struct SideBySide<W> {
    /// d in the lane of T, and 1 in the others.
    d: W,
}

impl<W: Abreast> SideBySide<W> {
    #[inline(never)]
    fn new<E: EdwardsCurve<Field = W::Field>>() -> Self {
        let mut lanes = [Field::ONE; _];
        lanes[3] = Field::from_constant(E::D);
        Self { d: W::load(&lanes) }
    }

    /// The second operand of an addition, which has dT in place of T.
    #[inline]
    fn prepared(&self, point: &Quintuple<W>) -> Quintuple<W> {
        W::kernel(
            #[inline(always)]
            || Quintuple(point.0.product(&self.d).reduced()),
        )
    }
}

impl<W: Abreast<Field = FieldOf<S>>, S: EdwardsSubgroup> Workspace<S> for SideBySide<W> {
    type Element = Quintuple<W>;

    #[inline(always)]
    fn kernel<T>(work: impl FnOnce() -> T) -> T {
        W::kernel(work)
    }

    #[inline(never)]
    fn import(&self, Extended(point): &Extended<S::Curve>) -> Quintuple<W> {
        let (Coordinates { x, y, z, .. }, zero) = (*point, Field::ZERO);
        Quintuple(W::load(&[x, y, z, point.t(), x + y, zero, zero, zero]))
    }

    #[inline(never)]
    fn export(&self, point: &Quintuple<W>) -> Extended<S::Curve> {
        let [x, y, z, t] = [0, 1, 2, 3].map(|lane| point.0.lane(lane));
        Extended(Coordinates { x, y, z, t: [t, Field::ONE] })
    }

    #[inline(always)]
    fn double(&self, point: &mut Quintuple<W>) {
        double::<W, S::Curve>(point, 1);
    }

    #[inline(always)]
    fn double_repeatedly(&self, point: &mut Quintuple<W>, count: usize) {
        double::<W, S::Curve>(point, count);
    }

    #[inline(always)]
    fn add(&self, sum: &mut Quintuple<W>, other: &Quintuple<W>) {
        add_prepared::<W, S::Curve>(sum, &self.prepared(other));
    }

    #[inline(always)]
    fn look_up(&self, entries: &[Quintuple<W>], signs: u8) -> Quintuple<W> {
        Quintuple::look_up(entries, signs)
    }

    /// By way of limbs, since a `*` takes only a few.
    fn endomorphism(&self, point: &Quintuple<W>) -> Quintuple<W> {
        Workspace::<S>::import(self, &S::endomorphism(&Workspace::<S>::export(self, point)))
    }

    /// The table is prepared once, and not each entry that is read.
    fn add_windows(&self, entries: &[Quintuple<W>], signs: &Signs<S>) -> Quintuple<W> {
        let mut table = [entries[0]; REGULAR_TABLE];
        let table = &mut table[..entries.len()];
        table.iter_mut().zip(entries).for_each(|(out, entry)| *out = self.prepared(entry));
        let add = |sum: &mut _, entry: &_, _| add_prepared::<W, S::Curve>(sum, entry);
        let start = |first| {
            let mut sum = Workspace::<S>::import(self, &Default::default());
            add(&mut sum, &first, true);
            sum
        };
        let look_up = |column| Workspace::<S>::look_up(self, table, signs.window(column));
        add_windows::<S, _, _>(self, look_up, start, add)
    }
}

// The two kernels stand apart from the workspace, so that all jobs share them.

#[inline]
fn double<W: Abreast, E: EdwardsCurve>(point: &mut Quintuple<W>, count: usize) {
    W::kernel(
        #[inline(always)]
        || {
            let mut multiple = *point;
            for _ in 0..count {
                let fractions = multiple.0.square().combined(const { &after_squares::<E>() });
                multiple = Quintuple::from_fractions(&fractions);
            }
            *point = multiple;
        },
    );
}

#[inline]
fn add_prepared<W: Abreast, E: EdwardsCurve>(sum: &mut Quintuple<W>, other: &Quintuple<W>) {
    W::kernel(
        #[inline(always)]
        || {
            let fractions = sum.0.product(&other.0).combined(const { &after_products::<E>() });
            *sum = Quintuple::from_fractions(&fractions);
        },
    );
}
