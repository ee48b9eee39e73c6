//! The [`Workspace`] of y² = x³ + ax + b for a small a, with the products of one operation side by side.

mod formulas;

use abelia_ff_core::Field;
use abelia_ff_core::abreast::{Abreast, AbreastJob};
use formulas::{Sextuple, add, applies, double, with_b};

use crate::workspace::{GroupJob, Workspace};
use crate::{Curve, CurveMap, Divisor, Subgroup};

/// The (X, Y, Z) of a point (X/Z², Y/Z³).
type ToJacobian<C, S> = fn(&<S as Subgroup>::Ambient) -> [<C as Curve>::Field; 3];

/// [`Divisor::abreast`].
#[inline(always)]
pub(super) fn run<C: Curve, S: Subgroup<Ambient: Divisor<Curve = C>>, J: GroupJob<S>>(
    job: &J,
    map: Option<CurveMap<C::Field>>,
    to_jacobian: ToJacobian<C, S>,
) -> Option<J::Output> {
    C::Field::abreast(&CurveJob::<C, S, J> { job, map, to_jacobian })
}

struct CurveJob<'a, C: Curve, S: Subgroup, J> {
    job: &'a J,
    map: Option<CurveMap<C::Field>>,
    to_jacobian: ToJacobian<C, S>,
}

impl<C: Curve, S: Subgroup<Ambient: Divisor<Curve = C>>, J: GroupJob<S>> AbreastJob<C::Field>
    for CurveJob<'_, C, S, J>
{
    type Output = J::Output;

    #[inline(always)]
    fn run<W: Abreast<Field = C::Field>>(&self) -> Option<J::Output> {
        let run: fn(&Self) -> Option<J::Output> = const {
            if applies::<W, C>() {
                |curve| Some(curve.job.run(&SideBySide::<W, C, S, J>(curve, with_b::<W, C>())))
            } else {
                |_| None
            }
        };
        run(self)
    }
}

/// The job, and what [`with_b`] gives.
struct SideBySide<'a, W, C: Curve, S: Subgroup, J>(&'a CurveJob<'a, C, S, J>, W);

impl<W: Abreast<Field = C::Field>, C: Curve, S: Subgroup<Ambient: Divisor<Curve = C>>, J>
    Workspace<S> for SideBySide<'_, W, C, S, J>
{
    type Element = Sextuple<W>;

    #[inline(always)]
    fn kernel<T>(work: impl FnOnce() -> T) -> T {
        W::kernel(work)
    }

    fn import(&self, point: &S::Ambient) -> Sextuple<W> {
        Sextuple::new(super::rounds::homogeneous((self.0.to_jacobian)(point)))
    }

    fn export(&self, point: &Sextuple<W>) -> S::Ambient {
        let [x, y, z] = point.coordinates();
        Divisor::from_fractions_unchecked([x, z], [y, z])
    }

    #[inline(always)]
    fn double(&self, point: &mut Sextuple<W>) {
        double::<W, C>(point, 1, &self.1);
    }

    #[inline(always)]
    fn double_repeatedly(&self, point: &mut Sextuple<W>, count: usize) {
        double::<W, C>(point, count, &self.1);
    }

    #[inline(always)]
    fn add(&self, sum: &mut Sextuple<W>, other: &Sextuple<W>) {
        add::<W, C>(sum, other, &self.1);
    }

    #[inline(always)]
    fn look_up(&self, entries: &[Sextuple<W>], signs: u8) -> Sextuple<W> {
        Sextuple::look_up(entries, signs)
    }

    /// By way of limbs, since a `*` takes only a few.
    fn endomorphism(&self, point: &Sextuple<W>) -> Sextuple<W> {
        let Some(map) = &self.0.map else { return *point };
        let [x, y, z] = point.coordinates().map(|coordinate| map.conjugate(&coordinate));
        Sextuple::new([map.scale_x(&x), map.scale_y(&y), z])
    }
}
