//! The [`LaneWorkspace`] of a twisted Edwards curve.

use core::array;
use core::marker::PhantomData;
use core::ops::Neg;

use abelia_ff_core::Field;
use abelia_ff_core::lanes::{LANES, LaneJob, Lanes};
use subtle::{Choice, ConditionallySelectable};

use super::formulas::{Coordinates, Law};
use super::subgroup::{EdwardsSubgroup, FieldOf};
use super::{EdwardsCurve, Extended, Literal, Point};
use crate::Element;
use crate::lanes::{BatchJob, LaneWorkspace};
use crate::workspace::Workspace;

#[inline(always)]
pub(super) fn run<S: EdwardsSubgroup, J: BatchJob<S>>(job: &mut J) -> Option<J::Output> {
    FieldOf::<S>::in_lanes(&mut CurveJob(job, PhantomData))
}

struct CurveJob<'a, S, J>(&'a mut J, PhantomData<S>);

impl<S: EdwardsSubgroup, J: BatchJob<S>> LaneJob<FieldOf<S>> for CurveJob<'_, S, J> {
    type Output = J::Output;

    #[inline(never)]
    fn run<W: Lanes<Field = FieldOf<S>, Literal = Literal<S::Curve>>>(
        &mut self,
    ) -> Option<J::Output> {
        let constant = |constant| everywhere::<W>(&Field::from_constant(constant));
        let law = Law { a: constant(S::Curve::A), d: constant(S::Curve::D) };
        let endomorphism = S::ENDOMORPHISM.map(|constants| constants.map(constant));
        Some(self.0.run(&InLanes { law, endomorphism }))
    }
}

#[inline(never)]
fn everywhere<W: Lanes>(element: &W::Field) -> W {
    W::load::<true>([element; LANES])
}

struct InLanes<W> {
    law: Law<W>,
    endomorphism: Option<[W; 2]>,
}

/// Eight points.
#[derive(Clone, Copy)]
struct Points<W>(Coordinates<W>);

impl<W: Lanes> Points<W> {
    /// The points whose coordinate number i, in the order X, Y, Z and the factors of T, is `coordinate(i)`.
    #[inline(always)]
    fn from_fn(coordinate: impl Fn(usize) -> W) -> Self {
        let (x, y, z) = (coordinate(0), coordinate(1), coordinate(2));
        Self(Coordinates { x, y, z, t: [coordinate(3), coordinate(4)] })
    }

    #[inline(always)]
    fn coordinate(&self, i: usize) -> &W {
        let Coordinates { x, y, z, t } = &self.0;
        [x, y, z, &t[0], &t[1]][i]
    }

    #[inline(never)]
    fn in_limbs<E: EdwardsCurve<Field = W::Field>>(&self) -> [Extended<E>; LANES] {
        let [x, y, z, e, h] = array::from_fn(|i| self.coordinate(i).store::<true>());
        array::from_fn(|i| Extended(Coordinates { x: x[i], y: y[i], z: z[i], t: [e[i], h[i]] }))
    }
}

impl<W: Lanes> Neg for Points<W> {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self(self.0.negated())
    }
}

impl<W: Lanes> ConditionallySelectable for Points<W> {
    #[inline(always)]
    fn conditional_select(a: &Self, b: &Self, choice: Choice) -> Self {
        Self(Coordinates::conditional_select(&a.0, &b.0, choice))
    }
}

impl<W: Lanes<Field = FieldOf<S>, Literal = Literal<S::Curve>>, S: EdwardsSubgroup> Workspace<S>
    for InLanes<W>
{
    type Element = Points<W>;

    #[inline(always)]
    fn kernel<T>(work: impl FnOnce() -> T) -> T {
        W::kernel(work)
    }

    #[cfg(feature = "alloc")]
    fn with_room(
        value: &mut Points<W>,
        length: usize,
        work: abelia_ff_core::recode::WithRoom<'_, Points<W>>,
    ) {
        crate::room::with_room_on_heap(value, length, work);
    }

    fn import(&self, Extended(Coordinates { x, y, z, t }): &Extended<S::Curve>) -> Points<W> {
        Points::from_fn(|i| everywhere([x, y, z, &t[0], &t[1]][i]))
    }

    fn export(&self, points: &Points<W>) -> Extended<S::Curve> {
        points.in_limbs()[0]
    }

    #[inline(never)]
    fn double(&self, Points(point): &mut Points<W>) {
        W::kernel(
            #[inline(always)]
            || self.law.double::<S::Curve>(point),
        );
    }

    #[inline(never)]
    fn add(&self, Points(sum): &mut Points<W>, Points(other): &Points<W>) {
        W::kernel(
            #[inline(always)]
            || {
                let zz = sum.z.reduced_product(&other.z);
                self.law.add::<S::Curve>(sum, [&other.x, &other.y, &other.t()], &zz);
            },
        );
    }

    #[inline(never)]
    fn endomorphism(&self, points: &Points<W>) -> Points<W> {
        let Some(constants) = &self.endomorphism else { return *points };
        W::kernel(
            #[inline(always)]
            || {
                let [x, y] = self.law.endomorphism::<S::Curve>(constants, &points.0);
                Points(Coordinates::from_fractions(x, y))
            },
        )
    }
}

impl<W: Lanes<Field = FieldOf<S>, Literal = Literal<S::Curve>>, S: EdwardsSubgroup> LaneWorkspace<S>
    for InLanes<W>
{
    #[inline(never)]
    fn import_each(&self, points: &[Point<S::Curve>; LANES]) -> Points<W> {
        let x = W::load::<true>(points.each_ref().map(|point| &point.x));
        let y = W::load::<true>(points.each_ref().map(|point| &point.y));
        Points(Coordinates::affine(x, y))
    }

    fn export_each(&self, points: &Points<W>, outputs: &mut [Element<S>]) {
        for (out, point) in outputs.iter_mut().zip(points.in_limbs()) {
            *out = Element::new_unchecked(point);
        }
    }

    fn identities(&self, Points(Coordinates { x, y, z, .. }): &Points<W>) -> u8 {
        x.zeros() & (*y - *z).zeros() & !z.zeros()
    }

    #[inline(never)]
    fn chosen(&self, entries: &[Points<W>], masks: &[u8], negative: u8) -> Points<W> {
        let Points(mut point) = Points::from_fn(|i| {
            W::chosen(
                entries.iter().zip(masks).map(move |(entry, &mask)| (entry.coordinate(i), mask)),
            )
        });
        point.x.blend(&-point.x, negative);
        point.t[0].blend(&-point.t[0], negative);
        Points(point)
    }

    #[inline(never)]
    fn shifted(&self, points: &Points<W>, count: usize) -> Points<W> {
        let (identity, order) =
            (Points(Coordinates::IDENTITY), array::from_fn(|lane| (lane + count) as u64));
        Points::from_fn(|i| W::shuffled(points.coordinate(i), identity.coordinate(i), &order))
    }
}
