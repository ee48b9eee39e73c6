//! The [`LaneWorkspace`] of a curve y² = x³ + ax + b, whatever coordinates its group keeps in limbs.

use core::array;
use core::marker::PhantomData;

use abelia_ff_core::Field;
use abelia_ff_core::constant::Constant;
use abelia_ff_core::lanes::{LANES, LaneJob, Lanes, mask_of};
use subtle::Choice;

use super::eager::Eager;
use super::rounds::{Rounds, StoredMap, Triple};
use super::{A, Point, is_short_form};
use crate::curve::Literal;
use crate::equation::horner;
use crate::hash::isogeny::{Isogeny, fractions};
use crate::lanes::{BatchJob, LaneWorkspace};
use crate::workspace::Workspace;
use crate::{Curve, CurveMap, Divisor, Element, GroupLaw, Subgroup};

/// A subgroup of the elliptic curve `C`.
pub(super) trait OfCurve<C: Curve>:
    Subgroup<Ambient: Divisor<Curve = C, Affine = Point<C>>>
{
}

impl<C: Curve, S: Subgroup<Ambient: Divisor<Curve = C, Affine = Point<C>>>> OfCurve<C> for S {}

/// [`Divisor::in_lanes`].
#[inline(always)]
pub(super) fn run<C: Curve, S: OfCurve<C>, J: BatchJob<S>>(
    job: &mut J,
    map: Option<CurveMap<C::Field>>,
) -> Option<J::Output> {
    if const { !is_short_form::<C>() } {
        return None;
    }
    C::Field::in_lanes(&mut CurveJob::<C, S, J> { job, map, subgroup: PhantomData })
}

struct CurveJob<'a, C: Curve, S, J> {
    job: &'a mut J,
    map: Option<CurveMap<C::Field>>,
    subgroup: PhantomData<S>,
}

impl<C: Curve, S: OfCurve<C>, J: BatchJob<S>> LaneJob<C::Field> for CurveJob<'_, C, S, J> {
    type Output = J::Output;

    #[inline(never)]
    fn run<W: Lanes<Field = C::Field, Literal = Literal<C>>>(&mut self) -> Option<J::Output> {
        if const { !Eager::<W>::FITS } {
            return None;
        }
        Some(self.job.run(&InLanes::<Eager<W>, C>::new(self.map.as_ref())))
    }
}

/// Homogeneous coordinates do not mind a common factor, so they skip the products that make a load exact.
pub(super) struct InLanes<W, C> {
    rounds: Rounds<W, C>,
    map: Option<StoredMap<W>>,
}

impl<W: Lanes<Field = C::Field, Literal = Literal<C>>, C: Curve> InLanes<W, C> {
    #[inline(never)]
    pub fn new(map: Option<&CurveMap<C::Field>>) -> Self {
        Self { rounds: Rounds::new(), map: map.map(StoredMap::new) }
    }
}

/// Replaces the lanes of `mask` by the identity.
pub(super) fn clear<W: Lanes>(Triple([x, y, z]): &mut Triple<W>, mask: u8) {
    x.blend(&W::NULL, mask);
    y.blend(&W::UNIT, mask);
    z.blend(&W::NULL, mask);
}

impl<W: Lanes<Field = C::Field, Literal = Literal<C>>, C: Curve, S: OfCurve<C>> Workspace<S>
    for InLanes<W, C>
{
    type Element = Triple<W>;

    #[inline(always)]
    fn kernel<T>(work: impl FnOnce() -> T) -> T {
        W::kernel(work)
    }

    #[cfg(feature = "alloc")]
    #[inline(always)]
    fn with_room(
        value: &mut Triple<W>,
        length: usize,
        work: abelia_ff_core::recode::WithRoom<'_, Triple<W>>,
    ) {
        crate::room::with_room_on_heap(value, length, work);
    }

    fn import(&self, point: &S::Ambient) -> Triple<W> {
        LaneWorkspace::<S>::import_each(self, &[point.to_affine(); LANES])
    }

    #[inline(never)]
    fn export(&self, point: &Triple<W>) -> S::Ambient {
        let [x, y, z] = point.0.each_ref().map(|lanes| lanes.store::<false>()[0]);
        Divisor::from_fractions_unchecked([x, z], [y, z])
    }

    fn is_identity(&self, point: &Triple<W>) -> Choice {
        Choice::from(LaneWorkspace::<S>::identities(self, point) & 1)
    }

    #[inline(always)]
    fn double(&self, point: &mut Triple<W>) {
        self.rounds.double(point);
    }

    /// A long run repays Jacobian coordinates, at 2M + 1S each way.
    #[inline(never)]
    fn double_repeatedly(&self, point: &mut Triple<W>, count: usize) {
        let shortest_run = if A::<C>::IS_ZERO { 5 } else { 2 };
        if count < shortest_run {
            return (0..count).for_each(|_| self.rounds.double(point));
        }
        let [x, y, z] = &mut point.0;
        // Where Z = 0, Y stays. (0 : Y : 0) doubles to (0 : −8Y⁴ : 0), so the identity is still told from
        // (0 : 0 : 0), which is no element and must fail a subgroup test.
        y.blend(&y.reduced_product(&z.reduced_square()), !z.zeros());
        *x = x.reduced_product(z);
        (0..count).for_each(|_| self.rounds.double_jacobian([x, y, z]));
        *x = x.reduced_product(z);
        *z = z.reduced_square().reduced_product(z);
    }

    #[inline(always)]
    fn add(&self, sum: &mut Triple<W>, other: &Triple<W>) {
        self.rounds.add(sum, other);
    }

    #[allow(clippy::redundant_closure, reason = "a function passed by name is not always inlined")]
    fn endomorphism(&self, point: &Triple<W>) -> Triple<W> {
        let Some(map) = &self.map else { return *point };
        map.apply(
            point,
            #[inline(always)]
            |value, power| W::frobenius_images(value, power),
        )
    }
}

impl<W: Lanes<Field = C::Field, Literal = Literal<C>>, C: Curve, S: OfCurve<C>> LaneWorkspace<S>
    for InLanes<W, C>
{
    #[inline(never)]
    fn import_each(&self, points: &[Point<C>; LANES]) -> Triple<W> {
        let mut triple = Triple([
            W::load::<false>(points.each_ref().map(|point| &point.x)),
            W::load::<false>(points.each_ref().map(|point| &point.y)),
            W::load::<false>([&Field::ONE; LANES]),
        ]);
        clear(&mut triple, mask_of(points, |point| point.is_identity().unwrap_u8()));
        triple
    }

    #[inline(never)]
    fn import_images(
        &self,
        isogeny: Isogeny<Literal<C>>,
        points: [&[C::Field; 2]; LANES],
    ) -> Triple<W> {
        let [x, y] = &[0, 1].map(|i| W::load::<true>(points.map(|point| &point[i])));
        let convert =
            |coefficient| W::load::<false>([&C::Field::from_constant(coefficient); LANES]);
        let at_x = |polynomial: &[_]| horner(polynomial, convert, x);
        let Some([[x, x_denominator], [y, y_denominator]]) = &fractions(isogeny, at_x, y) else {
            return Triple([*x, *y, W::UNIT]);
        };
        let z = x_denominator.reduced_product(y_denominator);
        let mut images =
            Triple([x.reduced_product(y_denominator), y.reduced_product(x_denominator), z]);
        // The denominators vanish on the kernel.
        clear(&mut images, z.zeros());
        images
    }

    #[inline(never)]
    fn export_each(&self, points: &Triple<W>, outputs: &mut [Element<S>]) {
        let [x, y, z] = points.0.each_ref().map(W::store::<false>);
        for (i, out) in outputs.iter_mut().enumerate() {
            *out = Element::new_unchecked(Divisor::from_fractions_unchecked(
                [x[i], z[i]],
                [y[i], z[i]],
            ));
        }
    }

    fn identities(&self, Triple([_, y, z]): &Triple<W>) -> u8 {
        z.zeros() & !y.zeros()
    }

    #[inline(never)]
    fn chosen(&self, entries: &[Triple<W>], masks: &[u8], negative: u8) -> Triple<W> {
        let coordinate = |i: usize| {
            W::chosen(entries.iter().zip(masks).map(move |(entry, &mask)| (&entry.0[i], mask)))
        };
        let mut point = Triple([coordinate(0), coordinate(1), coordinate(2)]);
        point.0[1].blend(&-point.0[1], negative);
        point
    }

    #[inline(never)]
    fn shifted(&self, Triple([x, y, z]): &Triple<W>, count: usize) -> Triple<W> {
        let order = &array::from_fn(|lane| (lane + count) as u64);
        Triple([
            W::shuffled(x, &W::NULL, order),
            W::shuffled(y, &W::UNIT, order),
            W::shuffled(z, &W::NULL, order),
        ])
    }

    #[cfg(feature = "alloc")]
    fn bases(&self) -> Option<alloc::boxed::Box<dyn crate::msm::Bases<S>>> {
        Some(alloc::boxed::Box::new(super::buckets::Spots::<W, C>::new()))
    }
}
