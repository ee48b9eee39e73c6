//! The [`Workspace`] of y² + xy = x³ + ax² + b in [pairs](abelia_ff_core::tuples), whose law is that of [`xs`](super::xs).
//! It is only for points of the subgroup.

use core::marker::PhantomData;
use core::ops::Neg;

use abelia_ff_core::Field;
use abelia_ff_core::tuples::{Tuple, TupleJob};
use subtle::{Choice, ConditionallySelectable};

use super::LopezDahab;
use super::xs::{Xs, bits_of_a, exponent_of_b};
use crate::mul::{Signs, place_in_table, table_length, windows_by};
use crate::workspace::{GroupJob, Workspace};
use crate::{Curve, CurveMap, FCoefficient, GroupLaw, Subgroup};

type Ground<C> = <<C as Curve>::Field as Field>::Ground;

/// [`Divisor::abreast`](crate::Divisor::abreast).
#[inline(always)]
pub(super) fn run<C: Curve, S: Subgroup<Ambient = LopezDahab<C>>, J: GroupJob<S>>(
    job: &J,
    map: Option<CurveMap<C::Field>>,
) -> Option<J::Output> {
    let run: fn(&_) -> Option<J::Output> = const {
        if bits_of_a::<C>().is_some() {
            C::Field::in_pairs::<CurveJob<'_, C, S, J>>
        } else {
            |_| None
        }
    };
    run(&CurveJob(job, map, PhantomData))
}

struct CurveJob<'a, C: Curve, S, J>(&'a J, Option<CurveMap<C::Field>>, PhantomData<S>);

impl<C: Curve, S: Subgroup<Ambient = LopezDahab<C>>, J: GroupJob<S>> TupleJob<C::Field, 2>
    for CurveJob<'_, C, S, J>
{
    type Output = J::Output;

    #[inline(never)]
    fn run<W: Tuple<2, Field = C::Field>>(&self) -> Option<J::Output> {
        let b = Ground::<C>::from_constant(&C::F[0][..1]);
        // c is the fourth root of the b that the formulas see, which on the curve's image is b⁴.
        let cc = if exponent_of_b::<W, C>().is_some() { b.square() } else { root(&b) };
        let c = if exponent_of_b::<W, C>().is_some() { b } else { root(&cc) };
        let constants = W::Ground::load([cc, c]);
        Some(self.0.run(&InPairs::<W, C> { map: self.1.as_ref(), c, cc, constants }))
    }
}

struct InPairs<'a, W: Tuple<2>, C: Curve> {
    map: Option<&'a CurveMap<C::Field>>,
    /// The fourth root of b, and its square.
    c: Ground<C>,
    cc: Ground<C>,
    /// The square and the root, side by side.
    constants: W::Ground,
}

impl<W: Tuple<2>, C: Curve> Neg for Xs<W, C> {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self::new(self.xz, self.s.shuffled(&self.s, [1, 0]))
    }
}

impl<W: Tuple<2>, C: Curve> ConditionallySelectable for Xs<W, C> {
    #[inline(always)]
    fn conditional_select(a: &Self, b: &Self, choice: Choice) -> Self {
        a.or_if(b, choice.unwrap_u8())
    }
}

/// S + X² + Y in López and Dahab's coordinates, which is (a + 1)T.
#[inline(always)]
fn offset<F: Field, C: Curve<Field = F>>(t: &F) -> F {
    t.mul_constant::<FCoefficient<C, 2>>() + t
}

/// Takes a coordinate to [the curve's image](exponent_of_b) if `step` squares, and back if it takes roots. Where the
/// formulas run on the curve itself, it does nothing.
#[inline(always)]
fn on_image<W: Tuple<2, Field = C::Field>, C: Curve>(
    value: &C::Field,
    step: impl Fn(&Ground<C>) -> Ground<C>,
) -> C::Field {
    if exponent_of_b::<W, C>().is_none() {
        return *value;
    }
    Field::from_ground_fn(|i| step(&step(&value.ground_coordinate(i).unwrap_or_default())))
}

/// The square root, which every element has here.
#[inline(always)]
fn root<F: Field>(value: &F) -> F {
    let mut roots = [*value];
    F::root_candidates(&mut roots);
    roots[0]
}

impl<F, W, C, S> Workspace<S> for InPairs<'_, W, C>
where
    F: Field,
    W: Tuple<2, Field = F>,
    C: Curve<Field = F>,
    S: Subgroup<Ambient = LopezDahab<C>>,
{
    type Element = Xs<W, C>;

    #[inline(always)]
    fn kernel<T>(work: impl FnOnce() -> T) -> T {
        W::kernel(work)
    }

    #[inline(never)]
    fn import(&self, point: &LopezDahab<C>) -> Xs<W, C> {
        let ((x, y, z), is_identity) = (point.coordinates(), point.is_identity());
        let (x, y, z) = (
            on_image::<W, C>(x, Field::square),
            on_image::<W, C>(y, Field::square),
            on_image::<W, C>(z, Field::square),
        );
        let x = F::conditional_select(&x, &F::ONE, is_identity);
        let t = x * z;
        let s = x.square() + F::conditional_select(&y, &F::ZERO, is_identity) + offset::<F, C>(&t);
        Xs::new(W::load([x, z.mul_ground(&self.c)]), W::load([s, s + t]))
    }

    /// The coordinates are scaled by c, which spares a division.
    #[inline(never)]
    fn export(&self, point: &Xs<W, C>) -> LopezDahab<C> {
        let ([x, z], [s, s_plus_t]) = (point.xz.store(), point.s.store());
        let y = x.square() + s + offset::<F, C>(&(s + s_plus_t));
        let coordinates = [x.mul_ground(&self.c), y.mul_ground(&self.cc), z];
        LopezDahab::new(coordinates.map(|coordinate| on_image::<W, C>(&coordinate, root)))
    }

    #[inline(always)]
    fn double(&self, point: &mut Xs<W, C>) {
        Workspace::<S>::double_repeatedly(self, point, 1);
    }

    #[inline(never)]
    fn double_repeatedly(&self, point: &mut Xs<W, C>, count: usize) {
        W::kernel(
            #[inline(always)]
            move || *point = point.doubled_repeatedly(&self.constants, count),
        );
    }

    #[inline(never)]
    fn add(&self, sum: &mut Xs<W, C>, other: &Xs<W, C>) {
        W::kernel(
            #[inline(always)]
            move || *sum = sum.sum(other, &self.constants),
        );
    }

    /// The only maps of these curves have cₓ = cᵧ = 1. A shear s has s² + s = a + σa, so it adds s² to S/T.
    #[inline(never)]
    fn endomorphism(&self, point: &Xs<W, C>) -> Xs<W, C> {
        let Some(map) = self.map else { return *point };
        let [xz, s] = [point.xz, point.s].map(|pair| pair.store().map(|x| map.conjugate(&x)));
        let term = map.shear(&(s[0] + s[1])).and_then(|once| map.shear(&once)).unwrap_or(F::ZERO);
        Xs::new(W::load(xz), W::load([s[0] + term, s[1] + term]))
    }

    /// The whole loop is one kernel, so that the sum stays in the registers.
    #[inline(never)]
    fn add_windows(&self, entries: &[Xs<W, C>], signs: &Signs<S>) -> Xs<W, C> {
        let entries = &entries[..table_length::<S>()];
        W::kernel(
            #[inline(always)]
            move || {
                windows_by::<S, _, _>(
                    #[inline(always)]
                    |column| look_up::<S, W, C>(entries, signs.window(column)),
                    |first| first,
                    #[inline(always)]
                    |sum, count| *sum = sum.doubled_repeatedly(&self.constants, count),
                    #[inline(always)]
                    |sum, entry, _| *sum = sum.sum(entry, &self.constants),
                )
            },
        )
    }
}

/// The combination with these `signs`. It reads every entry.
#[inline(always)]
fn look_up<S: Subgroup, W: Tuple<2>, C: Curve>(entries: &[Xs<W, C>], signs: u8) -> Xs<W, C> {
    let (one_hot, negative) = place_in_table(table_length::<S>(), signs);
    let mut entry = entries[0];
    for i in 1..table_length::<S>() {
        entry = entry.or_if(&entries[i], (one_hot >> i) as u8 & 1);
    }
    entry.negated_if(negative)
}
