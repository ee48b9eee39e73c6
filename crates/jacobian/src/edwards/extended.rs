use abelia_ff_core::recode::MAX_TERMS;
use abelia_ff_core::{Bytes, Field, Integer, PrimeField};
use subtle::{Choice, ConstantTimeEq};

use super::formulas::{Coordinates, Law};
use super::{CompleteCurve, EdwardsCurve, Point};
use crate::mul::sum_of_multiples;
use crate::{GroupLaw, with_inverses};

/// A point of a twisted Edwards curve in extended coordinates. Its operations are those of [`GroupLaw`].
///
/// A doubling takes 3M + 4S, an addition 11M, and one of an affine point 10M. Each addition takes 1M less if a = −1.
pub struct Extended<E: EdwardsCurve>(pub(super) Coordinates<E::Field>);

impl<E: EdwardsCurve> Extended<E> {
    #[inline(always)]
    pub(super) fn law() -> Law<E::Field> {
        Law { a: Field::from_constant(E::A), d: Field::from_constant(E::D) }
    }

    /// The multiple by the curve's cofactor, which lies in the subgroup. It is the identity if the point has small order.
    #[must_use]
    pub fn mul_by_cofactor(&self) -> Self {
        self.mul_integer_vartime(E::COFACTOR)
    }

    fn divided(&self, inverse: &E::Field) -> Point<E> {
        Point { x: self.0.x * inverse, y: self.0.y * inverse }
    }
}

impl<E: CompleteCurve> Extended<E> {
    /// Σ k·P over the pairs (k, P), with each k read as an integer from 0 up. The time depends on the scalars. It suits
    /// a few terms: a long sum is much faster in the subgroup.
    pub fn msm_vartime<K: PrimeField>(terms: impl IntoIterator<Item = (K, Self)>) -> Self {
        let (mut terms, mut total) = (terms.into_iter(), Self::identity());
        loop {
            let mut batch = [(K::Bytes::ZERO, total); MAX_TERMS];
            let slots = batch.iter_mut().zip(&mut terms);
            let count = slots.map(|(slot, (k, point))| *slot = (k.to_be_bytes(), point)).count();
            if count > 0 {
                let batch = batch.each_ref().map(|(k, p)| (*p, Integer::from_be_bytes(k.as_ref())));
                total += sum_of_multiples(&batch[..count]);
            }
            if count < MAX_TERMS {
                return total;
            }
        }
    }
}

impl<E: EdwardsCurve> GroupLaw for Extended<E> {
    type Affine = Point<E>;

    fn identity() -> Self {
        Self(Coordinates::IDENTITY)
    }

    /// An exceptional sum leaves all coordinates zero, and must not pass for the identity.
    fn is_identity(&self) -> Choice {
        let Coordinates { x, y, z, .. } = &self.0;
        x.is_zero() & y.ct_eq(z) & !z.is_zero()
    }

    #[inline]
    fn from_affine(point: &Point<E>) -> Self {
        Self(Coordinates::affine(point.x, point.y))
    }

    fn to_affine(&self) -> Point<E> {
        self.divided(&self.0.z.invert_or_zero())
    }

    fn batch_to_affine<'a>(pairs: impl IntoIterator<Item = (&'a Self, &'a mut Point<E>)>) {
        with_inverses(
            pairs,
            |pair| pair.0.0.z,
            |(point, out), inverse| *out = point.divided(inverse),
        );
    }

    #[inline]
    fn negated(&self) -> Self {
        Self(self.0.negated())
    }

    fn double_in_place(&mut self) {
        Self::law().double::<E>(&mut self.0);
    }

    fn add_in_place(&mut self, Self(other): &Self) {
        let zz = self.0.z * other.z;
        Self::law().add::<E>(&mut self.0, [&other.x, &other.y, &other.t()], &zz);
    }

    fn add_affine(&mut self, Point { x, y }: &Point<E>) {
        let z = self.0.z;
        Self::law().add::<E>(&mut self.0, [x, y, &(*x * y)], &z);
    }
}

crate::law_operators!([E: EdwardsCurve] Extended<E>);
crate::coordinatewise_select!([E: EdwardsCurve] Extended<E>: 0);
crate::debug_as_affine!([E: EdwardsCurve] Extended<E>);

impl<E: EdwardsCurve> ConstantTimeEq for Extended<E> {
    fn ct_eq(&self, Self(b): &Self) -> Choice {
        let a = &self.0;
        (a.x * b.z).ct_eq(&(b.x * a.z)) & (a.y * b.z).ct_eq(&(b.y * a.z))
    }
}
