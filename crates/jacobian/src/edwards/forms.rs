//! The maps to and from the Montgomery and Weierstrass forms (Bernstein, Birkner, Joye, Lange and Peters,
//! "Twisted Edwards curves", 2008, theorem 3.2; RFC 9380, appendix D).

use abelia_ff_core::{Error, Field};
use subtle::{ConditionallySelectable, CtOption};

use super::formulas::Coordinates;
use super::{CompleteCurve, EdwardsCurve, Extended, Point};
use crate::GroupLaw;
use crate::elliptic::{self, Jacobian};

type Weierstrass<E> = elliptic::Point<<E as EdwardsCurve>::Weierstrass>;

impl<F: Field, E: EdwardsCurve<Field = F>> Point<E> {
    /// The point (u, v) of Bv² = u³ + Au² + u, where A = 2(a + d)/(a − d) and u = (1 + y)/(1 − y). The identity has none.
    ///
    /// If 4/(a − d) is a square c², with c below p/2, then B = 1 and v = cu/x, which gives Curve25519 for Ed25519. Otherwise
    /// B = 4/(a − d) and v = u/x.
    pub fn to_montgomery(&self) -> CtOption<(F, F)> {
        let point = self.montgomery_given(&self.denominator().invert_or_zero());
        CtOption::new(point, !self.is_identity())
    }

    /// The point (u/B + A/(3B), v/B) of the Weierstrass form.
    pub fn to_weierstrass(&self) -> Weierstrass<E> {
        self.weierstrass_given(&self.denominator().invert_or_zero())
    }

    /// What both maps invert. It is zero at the identity, and at (0, −1), whose u and v are zero.
    pub(super) fn denominator(&self) -> F {
        (F::ONE - self.y) * self.x
    }

    fn montgomery_given(&self, inverse: &F) -> (F, F) {
        let ratio = (F::ONE + self.y) * inverse;
        (ratio * self.x, ratio.mul_coordinates(E::MONTGOMERY.scale))
    }

    pub(super) fn weierstrass_given(&self, inverse: &F) -> Weierstrass<E> {
        let point = from_montgomery::<E>(self.montgomery_given(inverse));
        Weierstrass::<E>::conditional_select(&point, &Default::default(), self.is_identity())
    }

    /// The inverse of [`to_montgomery`](Self::to_montgomery) on any curve, before any test of the subgroup.
    pub(super) fn finite_from_montgomery(u: F, v: F) -> Result<Self, Error> {
        let point = from_montgomery::<E>((u, v));
        if !bool::from(point.satisfies_equation()) {
            return Err(Error::NotOnCurve);
        }
        Self::finite_from_weierstrass(&point)
    }

    /// Likewise. A point at infinity has even order, and so lies outside the subgroup.
    pub(super) fn finite_from_weierstrass(point: &Weierstrass<E>) -> Result<Self, Error> {
        let image = Extended::<E>::from_jacobian(&Jacobian::from_affine(point));
        if image.0.z.is_zero().into() { Err(Error::NotInSubgroup) } else { Ok(image.to_affine()) }
    }
}

impl<E: CompleteCurve> Point<E> {
    /// The inverse of [`to_montgomery`](Self::to_montgomery), if (u, v) is on that curve.
    pub fn from_montgomery(u: E::Field, v: E::Field) -> Result<Self, Error> {
        Self::finite_from_montgomery(u, v)
    }

    /// The inverse of [`to_weierstrass`](Self::to_weierstrass).
    pub fn from_weierstrass(point: &Weierstrass<E>) -> Self {
        Extended::<E>::from_jacobian(&Jacobian::from_affine(point)).to_affine()
    }
}

fn from_montgomery<E: EdwardsCurve>((u, v): (E::Field, E::Field)) -> Weierstrass<E> {
    let [x, y] = [u, v].map(|coordinate| coordinate.mul_coordinates(E::MONTGOMERY.over_b));
    Weierstrass::<E>::new_unchecked(x + E::Field::from_constant(E::MONTGOMERY.shift), y)
}

impl<F: Field, E: EdwardsCurve<Field = F>> Extended<E> {
    /// The image of any point (U/W, V/W) of the Montgomery form, or of the identity if W is zero.
    pub(super) fn from_projective_montgomery([u, v, w]: [F; 3]) -> Self {
        // x = cU/V would be 0/0 at (0, 0), whose image is (0, −1).
        let x = [
            u.mul_coordinates(E::MONTGOMERY.scale),
            F::conditional_select(&v, &F::ONE, u.is_zero()),
        ];
        let image = Self(Coordinates::from_fractions(x, [u - w, u + w]));
        Self::conditional_select(&image, &Self::identity(), w.is_zero())
    }

    /// The image of any point of the Weierstrass form. Unless the curve is complete, it may be a point at infinity.
    #[doc(hidden)]
    pub fn from_jacobian(point: &Jacobian<E::Weierstrass>) -> Self {
        let (x, y, z) = point.coordinates();
        let [x, y, z] = elliptic::rounds::homogeneous([*x, *y, *z]);
        let x = x - z.mul_coordinates(E::MONTGOMERY.shift);
        let [u, v] = [x, y].map(|coordinate| coordinate.mul_coordinates(E::MONTGOMERY.b));
        Self::from_projective_montgomery([u, v, z])
    }
}
