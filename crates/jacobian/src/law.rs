//! The traits that a set of group formulas implements.

use core::fmt::{self, Debug};
use core::ops::{Add, AddAssign, Neg, Sub, SubAssign};

use abelia_ff_core::constant::Coordinates;
use abelia_ff_core::{Error, Field, Integer};
use rand_core::CryptoRng;
use subtle::{Choice, ConditionallySelectable, ConstantTimeEq};

use crate::group::sealed::Sealed;
use crate::lanes::BatchJob;
use crate::workspace::GroupJob;
use crate::{Curve, CurveMap, Subgroup};

/// A commutative group in one system of coordinates, written additively. Every recoding of
/// [`mul`](crate::mul) works on it.
///
/// An implementation writes the methods, and [`law_operators!`](crate::law_operators) derives the
/// operators from them. Unless it says otherwise, a method is right on every input.
pub trait GroupLaw:
    Eq
    + Debug
    + Default
    + Send
    + Sync
    + 'static
    + ConditionallySelectable
    + ConstantTimeEq
    + Neg<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
    + for<'a> Add<&'a Self, Output = Self>
    + for<'a> Sub<&'a Self, Output = Self>
    + AddAssign
    + SubAssign
    + for<'a> AddAssign<&'a Self>
    + for<'a> SubAssign<&'a Self>
{
    /// The form that has one spelling per element, and is cheapest to add. Its default is the identity.
    type Affine: Eq
        + Debug
        + Default
        + Send
        + Sync
        + 'static
        + ConditionallySelectable
        + ConstantTimeEq
        + Neg<Output = Self::Affine>;

    /// The neutral element.
    fn identity() -> Self;

    /// Whether this is the neutral element.
    fn is_identity(&self) -> Choice;

    /// The same element in these coordinates.
    fn from_affine(affine: &Self::Affine) -> Self;

    /// The same element in affine form.
    fn to_affine(&self) -> Self::Affine;

    /// Writes each element's affine form beside it, sharing inversions where the formulas can.
    fn batch_to_affine<'a>(pairs: impl IntoIterator<Item = (&'a Self, &'a mut Self::Affine)>) {
        pairs.into_iter().for_each(|(element, affine)| *affine = element.to_affine());
    }

    /// `−self`.
    #[must_use]
    fn negated(&self) -> Self;

    /// `self = 2·self`.
    fn double_in_place(&mut self);

    /// `2·self`.
    #[inline]
    #[must_use]
    fn double(&self) -> Self {
        let mut twice = *self;
        twice.double_in_place();
        twice
    }

    /// `self = 2·self`, in a time that may depend on it.
    #[inline]
    fn double_in_place_vartime(&mut self) {
        self.double_in_place();
    }

    /// `3·self`. On y² = x³ − x ± 1 in characteristic 3, it takes only cubings in
    /// [`Homogeneous`](crate::elliptic::Homogeneous) and [affine](crate::elliptic::AffineLaw) coordinates.
    #[must_use]
    fn triple(&self) -> Self {
        self.double() + self
    }

    /// `self += other`.
    fn add_in_place(&mut self, other: &Self);

    /// `self += other`.
    #[inline]
    fn add_affine(&mut self, other: &Self::Affine) {
        self.add_in_place(&Self::from_affine(other));
    }

    /// `self += other`, where the caller knows that none of the two, their sum and their difference
    /// is the identity. Otherwise the result is some value that must not be used.
    #[inline]
    fn add_distinct_unchecked(&mut self, other: &Self::Affine) {
        self.add_affine(other);
    }

    /// [`add_distinct_unchecked`](Self::add_distinct_unchecked) for an `other` in these coordinates.
    /// Both may also be the identity.
    #[doc(hidden)]
    #[inline]
    fn add_distinct_in_place(&mut self, other: &Self) {
        self.add_in_place(other);
    }

    /// Writes the affine forms of `entries` to `table`, and returns what `sum` makes of them. Either
    /// all or none are the identity. A law may spare the inversion by moving to an isomorphic curve.
    #[doc(hidden)]
    fn without_inversion(
        _entries: &[Self],
        _table: &mut [Self::Affine],
        _sum: &dyn Fn(&[Self::Affine]) -> Self,
    ) -> Option<Self> {
        None
    }

    /// `self += other`, in a time that may depend on both.
    #[inline]
    fn add_affine_vartime(&mut self, other: &Self::Affine) {
        self.add_affine(other);
    }

    /// `[n]self` for any element and any integer. The time depends on `n` alone.
    #[must_use]
    fn mul_integer_vartime(&self, n: Integer<'_>) -> Self {
        crate::mul::sum_of_multiples(&[(*self, n)])
    }
}

/// Hands each item the inverse of its denominator, or zero for zero, with one inversion per batch.
pub fn with_inverses<T, F: Field>(
    items: impl IntoIterator<Item = T>,
    denominator: impl Fn(&T) -> F,
    finish: impl Fn(T, &F),
) {
    use abelia_ff_core::shared_inversion::BATCH;
    let mut items = items.into_iter();
    loop {
        let (mut batch, mut inverses, mut count) = ([const { None }; BATCH], [F::ZERO; BATCH], 0);
        while count < BATCH
            && let Some(item) = items.next()
        {
            inverses[count] = denominator(&item);
            batch[count] = Some(item);
            count += 1;
        }
        F::batch_invert(&mut inverses[..count]);
        for i in 0..count {
            finish(batch[i].take().expect("the batch was filled this far"), &inverses[i]);
        }
        if count < BATCH {
            return;
        }
    }
}

/// An element of the whole Jacobian of a curve, in any system of coordinates.
pub trait Divisor: GroupLaw<Affine: AffineDivisor<Curve = Self::Curve>> {
    /// The curve.
    type Curve: Curve;

    /// The image under `map`, which must take the curve to itself.
    #[must_use]
    fn map_unchecked(&self, map: &CurveMap<<Self::Curve as Curve>::Field>) -> Self {
        Self::from_affine(&self.to_affine().map_unchecked(map))
    }

    /// A random element of the whole Jacobian, from a source of random bytes: one point in genus 1, and otherwise
    /// the sum of g + 1, which is close to uniform. It need not lie in any subgroup.
    fn random_divisor_with(mut fill_bytes: impl FnMut(&mut [u8])) -> Self {
        crate::hash::rejection::sum_of_points(&mut |_, _| {
            let mut sign = [0];
            fill_bytes(&mut sign);
            (Field::random_with(&mut fill_bytes), Choice::from(sign[0] & 1))
        })
    }

    /// [`random_divisor_with`](Self::random_divisor_with) a generator.
    #[doc(alias("random_point"))]
    fn random_divisor<R: CryptoRng + ?Sized>(rng: &mut R) -> Self {
        Self::random_divisor_with(|bytes| rng.fill_bytes(bytes))
    }

    /// Runs `job` in residues, if these coordinates have formulas for them. `map` is the endomorphism.
    #[doc(hidden)]
    #[inline(always)]
    fn in_residues<S: Subgroup<Ambient = Self>, J: GroupJob<S>>(
        _job: &J,
        _map: Option<CurveMap<<Self::Curve as Curve>::Field>>,
    ) -> Option<J::Output> {
        None
    }

    /// The same with the products of one operation side by side.
    #[doc(hidden)]
    #[inline(always)]
    fn abreast<S: Subgroup<Ambient = Self>, J: GroupJob<S>>(
        _job: &J,
        _map: Option<CurveMap<<Self::Curve as Curve>::Field>>,
    ) -> Option<J::Output> {
        None
    }

    /// The same in lanes.
    #[doc(hidden)]
    #[inline(always)]
    fn in_lanes<S: Subgroup<Ambient = Self>, J: BatchJob<S>>(
        _job: &mut J,
        _map: Option<CurveMap<<Self::Curve as Curve>::Field>>,
    ) -> Option<J::Output> {
        None
    }

    /// `[k]self` by a ladder in [quads](abelia_ff_core::tuples), if that is the fastest way for these coordinates and this CPU.
    #[doc(hidden)]
    #[inline(always)]
    fn ladder_in_quads<K: abelia_ff_core::PrimeField>(&self, _k: &K) -> Option<Self> {
        None
    }

    /// The point whose coordinates are these numerators over these denominators, or the identity if one
    /// of those is zero.
    #[doc(hidden)]
    fn from_fractions_unchecked(
        x: [<Self::Curve as Curve>::Field; 2],
        y: [<Self::Curve as Curve>::Field; 2],
    ) -> Self {
        let inverse = (x[1] * y[1]).invert_or_zero();
        let point =
            AffineDivisor::from_point_unchecked(&(x[0] * y[1] * inverse), &(y[0] * x[1] * inverse));
        Self::conditional_select(&Self::from_affine(&point), &Self::identity(), inverse.is_zero())
    }
}

type FieldOf<A> = <<A as AffineDivisor>::Curve as Curve>::Field;

/// A reduced divisor in Mumford form [u, v]; in genus 1, the point (−u₀, v₀). It is a
/// [`Point`](crate::elliptic::Point) or a [`Mumford`](crate::hyperelliptic::Mumford), whatever the law.
pub trait AffineDivisor: Sealed + Copy {
    /// The curve.
    type Curve: Curve;

    /// The divisor with these coefficients (uᵢ, vᵢ), constant term first and without u's leading 1.
    /// There are as many as its weight, and none for the identity. Beyond genus 1, the time of the
    /// check shows which coefficients are zero.
    fn from_mumford(coefficients: &[(FieldOf<Self>, FieldOf<Self>)]) -> Result<Self, Error>;

    /// The coefficients that [`from_mumford`](Self::from_mumford) takes. Their number shows the weight.
    fn mumford_vartime(&self) -> impl Iterator<Item = (FieldOf<Self>, FieldOf<Self>)>;

    /// The image under `map`, which must take the curve to itself.
    #[must_use]
    fn map_unchecked(&self, map: &CurveMap<FieldOf<Self>>) -> Self;

    /// What `Display` writes. As a supertrait, that would make `fmt` ambiguous in users' generic code.
    #[doc(hidden)]
    fn display(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result;

    /// The divisor of one point of the curve.
    #[doc(hidden)]
    fn from_point_unchecked(x: &FieldOf<Self>, y: &FieldOf<Self>) -> Self;

    /// What the affine formula for `self + other` inverts, or none if the case is exceptional.
    #[doc(hidden)]
    fn denominator_vartime(&self, other: &Self) -> Option<FieldOf<Self>>;

    /// `self += other`, given the inverse of that denominator.
    #[doc(hidden)]
    fn add_with_inverse_vartime(&mut self, other: &Self, inverse: &FieldOf<Self>);

    /// A declared divisor of full weight: x and y in genus 1, and otherwise u's then v's coefficients.
    #[doc(hidden)]
    fn from_constants_unchecked(constants: &[Coordinates<FieldOf<Self>>]) -> Self;
}

/// Derives `Clone`, `Copy`, `Eq`, `Default`, negation, addition and subtraction for a type that
/// implements the methods of [`GroupLaw`](crate::GroupLaw) and `subtle::ConstantTimeEq`.
///
/// The generic parameters come first, in brackets: `law_operators!([C: Curve] Mine<C>);`.
#[macro_export]
macro_rules! law_operators {
    ([$($generics:tt)*] $law:ty) => {
        $crate::__private::ff_core::value_traits!([$($generics)*] $law, neg: $crate::GroupLaw::negated);
        $crate::additive_operators!([$($generics)*] $law, $law,
            $crate::GroupLaw::add_in_place, $crate::GroupLaw::negated);
        impl<$($generics)*> Default for $law {
            fn default() -> Self {
                $crate::GroupLaw::identity()
            }
        }
    };
}

/// Derives every form of `+` and `-` between two types from an addition in place and a negation.
#[doc(hidden)]
#[macro_export]
macro_rules! additive_operators {
    ([$($generics:tt)*] $lhs:ty, $rhs:ty, $add:expr, $negate:expr) => {
        impl<$($generics)*> ::core::ops::AddAssign<&$rhs> for $lhs {
            #[inline]
            #[allow(clippy::redundant_closure_call)]
            fn add_assign(&mut self, rhs: &$rhs) {
                ($add)(self, rhs);
            }
        }
        impl<$($generics)*> ::core::ops::SubAssign<&$rhs> for $lhs {
            #[inline]
            #[allow(clippy::redundant_closure_call)]
            fn sub_assign(&mut self, rhs: &$rhs) {
                ($add)(self, &($negate)(rhs));
            }
        }
        $crate::__private::ff_core::operator!([$($generics)*] Add::add, AddAssign::add_assign,
            $lhs, $rhs, |a: &$lhs, b: &$rhs| { let mut sum = *a; sum += b; sum });
        $crate::__private::ff_core::operator!([$($generics)*] Sub::sub, SubAssign::sub_assign,
            $lhs, $rhs, |a: &$lhs, b: &$rhs| { let mut difference = *a; difference -= b; difference });
    };
}

/// Derives `ConditionallySelectable` for a struct from that of its fields.
#[doc(hidden)]
#[macro_export]
macro_rules! coordinatewise_select {
    ([$($generics:tt)*] $value:ty: $($field:tt)+) => {
        impl<$($generics)*> $crate::__private::ff_core::subtle::ConditionallySelectable for $value {
            #[inline]
            fn conditional_select(a: &Self, b: &Self, choice: $crate::__private::ff_core::subtle::Choice) -> Self {
                let mut chosen = *a;
                chosen.conditional_assign(b, choice);
                chosen
            }

            #[inline]
            fn conditional_assign(&mut self, other: &Self, choice: $crate::__private::ff_core::subtle::Choice) {
                $($crate::__private::ff_core::subtle::ConditionallySelectable::conditional_assign(
                    &mut self.$field, &other.$field, choice
                );)+
            }
        }
    };
}

/// Derives `Debug` from the affine form, so that equal elements look alike.
#[doc(hidden)]
#[macro_export]
macro_rules! debug_as_affine {
    ([$($generics:tt)*] $law:ty) => {
        impl<$($generics)*> ::core::fmt::Debug for $law {
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                ::core::fmt::Debug::fmt(&$crate::GroupLaw::to_affine(self), f)
            }
        }
    };
}
