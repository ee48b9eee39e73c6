use core::{array, fmt};

use abelia_ff_core::{Error, Field};
use subtle::{Choice, ConstantTimeEq};

use super::coefficients::{h, h_times, is_binary};
use crate::polynomial::Polynomial;
use crate::{AffineDivisor, Curve};

/// A reduced divisor [u, v] on a curve of genus `G`: u is monic, deg v < deg u ≤ `G`, and u divides
/// v² + h·v − f. The degree of u is its weight.
///
/// It takes 2`G` field elements and a byte. Equality, selection, negation and maps are constant time.
pub struct Mumford<C: Curve, const G: usize> {
    /// u·x^(G − weight) without its leading 1, so that a coefficient scales alike at every weight.
    pub(super) u: [C::Field; G],
    /// Zero from the weight on.
    pub(super) v: [C::Field; G],
    pub(super) weight: u8,
}

impl<F: Field, C: Curve<Field = F>, const G: usize> Mumford<C, G> {
    /// The neutral element, [1, 0].
    #[inline]
    pub const fn identity() -> Self {
        Self { weight: 0, ..Self::new_unchecked([F::ZERO; G], [F::ZERO; G]) }
    }

    /// The divisor of full weight with these coefficients, constant term first and without u's
    /// leading 1, if it is on the curve. [`AffineDivisor::from_mumford`] takes any weight, and says
    /// what the time can show.
    pub fn new(u: [F; G], v: [F; G]) -> Result<Self, Error> {
        Self::from_mumford(&core::array::from_fn::<_, G, _>(|i| (u[i], v[i])))
    }

    /// The same, for coefficients that the caller knows to be on the curve.
    #[inline(always)]
    pub const fn new_unchecked(u: [F; G], v: [F; G]) -> Self {
        const { assert!(C::GENUS == G, "G must be the genus of the curve") };
        Self { u, v, weight: G as u8 }
    }

    /// What [`new`](Self::new) takes, if the weight is full.
    #[inline]
    pub fn full_weight_vartime(&self) -> Option<([F; G], [F; G])> {
        (usize::from(self.weight) == G).then_some((self.u, self.v))
    }

    /// The same in constant time, where the caller knows that the weight is full.
    #[doc(hidden)]
    #[inline]
    pub const fn full_weight_unchecked(&self) -> ([F; G], [F; G]) {
        (self.u, self.v)
    }

    /// Whether this is the neutral element.
    #[inline]
    pub fn is_identity(&self) -> Choice {
        self.weight.ct_eq(&0)
    }

    /// The divisor of weight 1 of the point with this `x`, if there is one. `sign` is as in
    /// [`Point::from_x`](crate::elliptic::Point::from_x).
    pub fn from_x(x: F, sign: Choice) -> Result<Self, Error> {
        crate::equation::point_over(&x, sign)
    }

    pub(super) fn to_polynomials_vartime(self) -> [Polynomial<F>; 2] {
        let u = self.mumford_vartime().map(|(u, _)| u).chain([F::ONE]);
        [Polynomial::new(u), Polynomial::new(self.v)]
    }

    pub(super) fn from_polynomials_vartime(u: &Polynomial<F>, v: &Polynomial<F>) -> Self {
        let (u, v) = (u.coefficients(), v.coefficients());
        let weight = u.len() - 1;
        let mut divisor = Self { weight: weight as u8, ..Self::identity() };
        divisor.u[G - weight..].copy_from_slice(&u[..weight]);
        divisor.v[..v.len()].copy_from_slice(v);
        divisor
    }

    pub(super) fn checked_vartime(u: &Polynomial<F>, v: &Polynomial<F>) -> Result<Self, Error> {
        let [h, f] = [C::H, C::F].map(Polynomial::from_constants);
        let on_curve = (f - *v * (*v + h)).divide(u).1.is_zero();
        on_curve.then(|| Self::from_polynomials_vartime(u, v)).ok_or(Error::NotOnCurve)
    }

    /// [u, −v − h mod u].
    fn opposite(&self) -> Self {
        if const { !is_binary::<C>() } {
            return Self { v: self.v.map(|v| -v), ..*self };
        }
        let low = [h::<C, 0>(), h::<C, 1>(), h::<C, 2>()];
        let top = [h_times::<C, 1>, h_times::<C, 2>, h_times::<C, 3>][G - 1];
        let mut v: [F; G] = array::from_fn(|i| self.v[i] + low[i] + top(self.u[i]));
        let mut reducible = Choice::from(0);
        let reducible: [_; G] = array::from_fn(|i| {
            reducible |= self.weight.ct_eq(&(i as u8));
            reducible
        });
        for i in (0..G).rev() {
            let digit = F::conditional_select(&F::ZERO, &v[i], reducible[i]);
            v[i] += digit;
            v.iter_mut().zip(&self.u[G - i..]).for_each(|(v, u)| *v += digit * u);
        }
        Self { v, ..*self }
    }
}

abelia_ff_core::value_traits!([C: Curve, const G: usize] Mumford<C, G>, neg: Mumford::opposite);

impl<C: Curve, const G: usize> Default for Mumford<C, G> {
    fn default() -> Self {
        Self::identity()
    }
}

/// The pairs (uᵢ, vᵢ), constant term first.
impl<C: Curve, const G: usize> fmt::Debug for Mumford<C, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.mumford_vartime()).finish()
    }
}

/// The same in decimal.
impl<C: Curve, const G: usize> fmt::Display for Mumford<C, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("[")?;
        for (i, (u, v)) in self.mumford_vartime().enumerate() {
            write!(f, "{}({u}, {v})", if i == 0 { "" } else { ", " })?;
        }
        f.write_str("]")
    }
}

crate::coordinatewise_select!([C: Curve, const G: usize] Mumford<C, G>: u v weight);

impl<C: Curve, const G: usize> ConstantTimeEq for Mumford<C, G> {
    #[inline]
    fn ct_eq(&self, other: &Self) -> Choice {
        self.u.ct_eq(&other.u) & self.v.ct_eq(&other.v) & self.weight.ct_eq(&other.weight)
    }
}

/// Makes a [`Divisor`](crate::Divisor) of a wrapper of [`Mumford`], from its sum and its double.
macro_rules! affine_law {
    ($law:ident, add: $add:expr, double: $double:expr) => {
        impl<C: Curve, const G: usize> crate::GroupLaw for $law<C, G> {
            type Affine = Mumford<C, G>;

            fn identity() -> Self {
                Self(Mumford::identity())
            }

            fn is_identity(&self) -> subtle::Choice {
                self.0.is_identity()
            }

            fn from_affine(affine: &Self::Affine) -> Self {
                Self(*affine)
            }

            fn to_affine(&self) -> Self::Affine {
                self.0
            }

            fn negated(&self) -> Self {
                Self(-self.0)
            }

            fn double_in_place(&mut self) {
                self.0 = $double(&self.0);
            }

            fn add_in_place(&mut self, other: &Self) {
                self.0 = $add(&self.0, &other.0);
            }
        }

        impl<C: Curve, const G: usize> crate::Divisor for $law<C, G> {
            type Curve = C;
        }

        impl<C: Curve, const G: usize> subtle::ConstantTimeEq for $law<C, G> {
            fn ct_eq(&self, other: &Self) -> subtle::Choice {
                self.0.ct_eq(&other.0)
            }
        }

        crate::law_operators!([C: Curve, const G: usize] $law<C, G>);
        crate::coordinatewise_select!([C: Curve, const G: usize] $law<C, G>: 0);
        crate::debug_as_affine!([C: Curve, const G: usize] $law<C, G>);
    };
}
pub(super) use affine_law;
