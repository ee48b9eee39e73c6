//! Jacobian coordinates on y² = x³ + ax + b: (X : Y : Z) is the point (X/Z², Y/Z³), and Z = 0 is the
//! identity.
//!
//! The formulas are those of Cohen, Miyaji and Ono, "Efficient elliptic curve exponentiation using
//! mixed coordinates", 1998. Each Y₃ is a difference of two products, and is reduced once.

use abelia_ff_core::constant::Constant;
use abelia_ff_core::{Field, Linear};
use subtle::{Choice, ConditionallySelectable, ConstantTimeEq};

use super::{A, Point, check_short_form, difference, product};
use crate::{Curve, CurveMap, Divisor, GroupLaw};

/// A point of an elliptic curve in odd characteristic, in Jacobian coordinates.
pub struct Jacobian<C: Curve> {
    pub(super) x: C::Field,
    pub(super) y: C::Field,
    pub(super) z: C::Field,
}

/// The function `y`·Y + `x`·X + `constant` on a curve, known up to a factor.
#[derive(Clone, Copy, Debug)]
pub struct Line<F> {
    /// The coefficient of Y.
    pub y: F,
    /// The coefficient of X.
    pub x: F,
    /// The constant term.
    pub constant: F,
}

impl<F: Field, C: Curve<Field = F>> Jacobian<C> {
    /// X, Y and Z. Equal points may have different ones.
    pub const fn coordinates(&self) -> (&F, &F, &F) {
        (&self.x, &self.y, &self.z)
    }

    /// The inverse of [`coordinates`](Self::coordinates), for other libraries' points.
    #[doc(hidden)]
    #[inline(always)]
    pub const fn from_coordinates_unchecked(x: F, y: F, z: F) -> Self {
        const { check_short_form::<C>() };
        Self { x, y, z }
    }

    /// (X : Y : 1) for a point that is not the identity.
    #[doc(hidden)]
    #[inline]
    pub fn from_finite_unchecked(point: &Point<C>) -> Self {
        Self::from_coordinates_unchecked(point.x, point.y, F::ONE)
    }

    /// L = (3X² + aZ⁴)/2, so that the tangent's slope is L/YZ.
    #[inline(always)]
    fn half_rise(x: &F, zz: impl FnOnce() -> F) -> F {
        let three_halves = |t: &F| {
            let mut sum = t.halve();
            sum += t;
            sum
        };
        if A::<C>::IS_ZERO {
            three_halves(&x.square())
        } else if const { matches!(A::<C>::SMALL, Some(-3)) } {
            let zz = zz();
            three_halves(&((*x - zz) * (*x + zz)))
        } else {
            let t = x.square();
            (t + zz().square().mul_constant::<A<C>>()).halve() + &t
        }
    }

    /// Doubles, and returns L and the old Y², where the tangent's slope is L/Z₃. Halving L spares four
    /// additions. 3M + 4S for a = 0, 4M + 4S for a = −3, and otherwise 3M + 6S and a product by a.
    #[inline(always)]
    fn doubling(&mut self, zz: impl FnOnce() -> F) -> (F, F) {
        let (l, yy) = (Self::half_rise(&self.x, zz), self.y.square());
        let mut s = product(&self.x, &yy);
        self.z *= &self.y;
        F::sub_into(&mut self.x, &l.square(), &s);
        self.x -= &s;
        s -= &self.x;
        let (mut y3, mut yyyy) = (F::Wide::NULL, F::Wide::NULL);
        F::mul_wide(&mut y3, &l, &s);
        F::square_wide(&mut yyyy, &yy);
        y3 -= &yyyy;
        F::reduce_into(&mut self.y, &y3);
        (l, yy)
    }

    /// The other point's X and Y, brought to this point's Z: 3M + 1S.
    #[inline(always)]
    fn rescaled(&self, x: &F, y: &F) -> (F, F) {
        let zz = self.z.square();
        (product(&zz, x), product(&product(&zz, &self.z), y))
    }

    /// Adds the point (X + H : Y + R : Z), for H ≠ 0; the chord's slope is R/Z₃. 5M + 2S.
    #[inline(always)]
    fn chord(&mut self, h: &F, r: &F) {
        let hh = h.square();
        let (hhh, mut v) = (product(&hh, h), product(&hh, &self.x));
        F::sub_into(&mut self.x, &r.square(), &hhh);
        self.x -= &v;
        self.x -= &v;
        v -= &self.x;
        self.y = F::difference_of_products(r, &v, &hhh, &self.y);
        self.z *= h;
    }

    /// Adds the finite point (`x` : `y` : Z) to this finite one. A tangent takes the chord's place by
    /// masks, so both cost 6M + 3S and the slope's share of a. Opposite points, and twice a point of
    /// order 2, give Z₃ = 0.
    #[inline(never)]
    fn chord_or_tangent(&mut self, x: &F, y: &F) {
        let (mut h, mut r) = (difference(x, &self.x), difference(y, &self.y));
        let equal = h.is_zero() & r.is_zero();
        h.conditional_assign(y, equal);
        r.conditional_assign(&Self::half_rise(x, || self.z.square()), equal);
        let hh = h.square();
        let mut v = product(&hh, &self.x);
        F::sub_into(&mut self.x, &r.square(), &product(&hh, x));
        self.x -= &v;
        v -= &self.x;
        self.y = F::difference_of_products(&r, &v, &product(&hh, &h), &self.y);
        self.z *= &h;
    }

    /// Doubles a point whose double is finite, and returns the tangent: 3M more than a doubling.
    #[doc(hidden)]
    #[inline(never)]
    pub fn double_with_line(&mut self) -> Line<F> {
        let (x, zz) = (self.x, self.z.square());
        let (l, yy) = self.doubling(|| zz);
        Line { y: self.z * &zz, x: -(l * &zz), constant: l * &x - &yy }
    }

    /// [`GroupLaw::add_distinct_unchecked`], which also returns the chord: 10M + 3S.
    #[doc(hidden)]
    #[inline(never)]
    pub fn add_with_line(&mut self, other: &Point<C>) -> Line<F> {
        let (x, y) = self.rescaled(&other.x, &other.y);
        let r = y - &self.y;
        self.chord(&(x - &self.x), &r);
        let constant = F::difference_of_products(&r, &other.x, &self.z, &other.y);
        Line { y: self.z, x: -r, constant }
    }

    #[inline(never)]
    fn divided(&self, inverse: &F) -> Point<C> {
        let square = inverse.square();
        Point::from_quotients(self.x * &square, self.y * &square * inverse, &self.z)
    }
}

#[cfg(any(not(debug_assertions), abelia_backend = "switchable"))]
mod in_lanes {
    use abelia_ff_core::storage::{Storage, multiples, plus_multiple, reduce, square};

    use super::{A, Constant, Curve};
    use crate::curve::Literal;
    use crate::elliptic::rounds::Rounds;

    impl<W: Storage<Field = C::Field, Literal = Literal<C>>, C: Curve> Rounds<W, C> {
        /// The doubling above, arranged for lanes, which cannot halve but take small factors into a product:
        /// 3M + 4S and six reductions for a = 0.
        #[inline]
        pub(in crate::elliptic) fn double_jacobian(&self, [x, y, z]: [&mut W; 3]) {
            W::kernel(
                #[inline(always)]
                || {
                    let mut rise = multiples![W: 3 * (&*x)];
                    if const { !A::<C>::IS_ZERO } {
                        rise = rise + self.times_a(square(&z.reduced_square()));
                    }
                    let (rise, yy) = (&reduce![W: rise][0], &y.reduced_square());
                    *z = reduce![W: multiples![W: 2 * (&*y, &*z)]][0];
                    let s = &mut reduce![W: multiples![W: 4 * (&*x, yy)]][0];
                    *x = plus_multiple::<W, -2>(&rise.reduced_square(), s);
                    *s -= x;
                    *y = reduce![W: multiples![W: -8 * (yy), 1 * (rise, &*s)]][0];
                },
            );
        }
    }
}

impl<F: Field, C: Curve<Field = F>> GroupLaw for Jacobian<C> {
    type Affine = Point<C>;

    fn identity() -> Self {
        Self::from_coordinates_unchecked(F::ONE, F::ONE, F::ZERO)
    }

    #[inline]
    fn is_identity(&self) -> Choice {
        self.z.is_zero()
    }

    fn from_affine(point: &Point<C>) -> Self {
        let z = F::conditional_select(&F::ONE, &F::ZERO, point.is_identity());
        Self::from_coordinates_unchecked(point.x, point.y, z)
    }

    fn to_affine(&self) -> Point<C> {
        self.divided(&self.z.invert_or_zero())
    }

    fn batch_to_affine<'a>(pairs: impl IntoIterator<Item = (&'a Self, &'a mut Point<C>)>) {
        crate::law::with_inverses(
            pairs,
            |(point, _)| point.z,
            |(point, affine), inverse| {
                *affine = point.divided(inverse);
            },
        );
    }

    #[inline]
    fn negated(&self) -> Self {
        Self { y: -self.y, ..*self }
    }

    #[inline(never)]
    fn double_in_place(&mut self) {
        let zz = if A::<C>::IS_ZERO { F::ZERO } else { self.z.square() };
        self.doubling(|| zz);
    }

    /// 13M + 5S for a = 0.
    #[inline(never)]
    fn add_in_place(&mut self, other: &Self) {
        let (x1, y1) = other.rescaled(&self.x, &self.y);
        let (x2, y2) = self.rescaled(&other.x, &other.y);
        let mut sum = Self { x: x1, y: y1, z: self.z * &other.z };
        sum.chord_or_tangent(&x2, &y2);
        sum.conditional_assign(other, self.is_identity());
        self.conditional_assign(&sum, !other.is_identity());
    }

    /// 9M + 4S for a = 0.
    #[inline(never)]
    fn add_affine(&mut self, other: &Point<C>) {
        let (x2, y2) = self.rescaled(&other.x, &other.y);
        let mut sum = *self;
        sum.chord_or_tangent(&x2, &y2);
        sum.conditional_assign(&Self::from_finite_unchecked(other), self.is_identity());
        self.conditional_assign(&sum, !other.is_identity());
    }

    /// 8M + 3S.
    #[inline(never)]
    fn add_distinct_unchecked(&mut self, other: &Point<C>) {
        let (x, y) = self.rescaled(&other.x, &other.y);
        self.chord(&difference(&x, &self.x), &difference(&y, &self.y));
    }

    /// 12M + 4S.
    #[inline(never)]
    fn add_distinct_in_place(&mut self, other: &Self) {
        let (x1, y1) = other.rescaled(&self.x, &self.y);
        let (x2, y2) = self.rescaled(&other.x, &other.y);
        *self = Self { x: x1, y: y1, z: self.z * &other.z };
        self.chord(&(x2 - &x1), &(y2 - &y1));
    }

    /// Points with a common Z are affine on y² = x³ + bZ⁶, and no formula here reads b. 6M + 1S each.
    #[inline(never)]
    fn without_inversion(
        entries: &[Self],
        table: &mut [Point<C>],
        sum: &dyn Fn(&[Point<C>]) -> Self,
    ) -> Option<Self> {
        if const { !A::<C>::IS_ZERO } {
            return None;
        }
        // Each entry is scaled by the product of the others' Z. The table first holds those before it.
        let mut z = F::ONE;
        for i in 0..table.len() {
            table[i].x = z;
            z *= &entries[i].z;
        }
        let mut after = F::ONE;
        for i in (0..table.len()).rev() {
            table[i] = entries[i].divided(&(table[i].x * &after));
            after *= &entries[i].z;
        }
        let mut result = sum(table);
        result.z *= &z;
        Some(result)
    }

    /// 8M + 3S, unless the inputs are exceptional, which shows as Z₃ = 0.
    #[inline(never)]
    fn add_affine_vartime(&mut self, other: &Point<C>) {
        super::add_or_start_again(self, other);
    }
}

impl<C: Curve> Divisor for Jacobian<C> {
    type Curve = C;

    crate::elliptic_lanes!(C);

    fn map_unchecked(&self, map: &CurveMap<C::Field>) -> Self {
        let (x, y) = (map.conjugate(&self.x), map.conjugate(&self.y));
        Self { x: map.scale_x(&x), y: map.scale_y(&y), z: map.conjugate(&self.z) }
    }

    #[cfg(any(not(debug_assertions), abelia_backend = "switchable"))]
    #[inline(always)]
    fn in_residues<S: crate::Subgroup<Ambient = Self>, J: crate::workspace::GroupJob<S>>(
        job: &J,
        map: Option<CurveMap<C::Field>>,
    ) -> Option<J::Output> {
        super::residues::run(job, map)
    }

    #[inline(always)]
    fn abreast<S: crate::Subgroup<Ambient = Self>, J: crate::workspace::GroupJob<S>>(
        job: &J,
        map: Option<CurveMap<C::Field>>,
    ) -> Option<J::Output> {
        super::abreast(job, map, |point: &Self| [point.x, point.y, point.z])
    }

    fn from_fractions_unchecked(x: [C::Field; 2], y: [C::Field; 2]) -> Self {
        let z = x[1] * y[1];
        Self { x: x[0] * y[1] * z, y: y[0] * x[1] * z.square(), z }
    }
}

crate::law_operators!([C: Curve] Jacobian<C>);
crate::additive_operators!([C: Curve] Jacobian<C>, Point<C>, GroupLaw::add_affine, |p: &Point<C>| -p);
crate::coordinatewise_select!([C: Curve] Jacobian<C>: x y z);
crate::debug_as_affine!([C: Curve] Jacobian<C>);

impl<C: Curve> From<Point<C>> for Jacobian<C> {
    fn from(point: Point<C>) -> Self {
        Self::from_affine(&point)
    }
}

impl<C: Curve> ConstantTimeEq for Jacobian<C> {
    fn ct_eq(&self, other: &Self) -> Choice {
        let (x1, y1) = other.rescaled(&self.x, &self.y);
        let (x2, y2) = self.rescaled(&other.x, &other.y);
        super::are_equal(self, other, x1.ct_eq(&x2) & y1.ct_eq(&y2))
    }
}
