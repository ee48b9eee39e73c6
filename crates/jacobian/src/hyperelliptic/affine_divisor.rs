//! [`Mumford`] as an [`AffineDivisor`], which is how generic code builds, maps and adds it.

use core::{array, fmt};

use abelia_ff_core::constant::Coordinates;
use abelia_ff_core::{Error, Field};

use super::Mumford;
use super::explicit::generic_sum;
use crate::group::sealed::Sealed;
use crate::polynomial::Polynomial;
use crate::{AffineDivisor, Curve, CurveMap};

/// The inverse of a public constant. An automorphism's is a root of unity of order at most `order`.
fn invert_constant<F: Field>(c: F, order: usize) -> F {
    let mut power = F::ONE;
    for _ in 0..order {
        let next = power * c;
        if next == F::ONE {
            return power;
        }
        power = next;
    }
    c.invert_or_zero()
}

impl<C: Curve, const G: usize> Sealed for Mumford<C, G> {}

impl<F: Field, C: Curve<Field = F>, const G: usize> AffineDivisor for Mumford<C, G> {
    type Curve = C;

    fn from_mumford(coefficients: &[(F, F)]) -> Result<Self, Error> {
        if coefficients.len() > G {
            return Err(Error::Length { expected: G, found: coefficients.len() });
        }
        let u = Polynomial::new(coefficients.iter().map(|(u, _)| *u).chain([F::ONE]));
        let v = Polynomial::new(coefficients.iter().map(|(_, v)| *v));
        Self::checked_vartime(&u, &v)
    }

    fn mumford_vartime(&self) -> impl Iterator<Item = (F, F)> {
        self.u.into_iter().skip(G - usize::from(self.weight)).zip(self.v)
    }

    /// uᵢ ↦ cₓ^(weight − i)·σuᵢ and vᵢ ↦ cᵧ·cₓ^(−i)·σvᵢ.
    fn map_unchecked(&self, map: &CurveMap<F>) -> Self {
        let mut u = self.u.map(|u| map.conjugate(&u));
        let mut v = self.v.map(|v| map.scale_y(&map.conjugate(&v)));
        if const { G == 1 }
            && let Some(term) = map.shear(&u[0])
        {
            v[0] += term;
        }
        let c = map.scale_x(&F::ONE);
        if c != F::ONE {
            let inverse = invert_constant(c, 2 * G + 1);
            for i in 0..G {
                u[..=i].iter_mut().for_each(|u| *u = map.scale_x(u));
                v[i + 1..].iter_mut().for_each(|v| *v *= inverse);
            }
        }
        Self { u, v, weight: self.weight }
    }

    fn display(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }

    #[inline(always)]
    fn from_point_unchecked(x: &F, y: &F) -> Self {
        let mut divisor = Self { weight: 1, ..Self::identity() };
        (divisor.u[G - 1], divisor.v[0]) = (-*x, *y);
        divisor
    }

    fn denominator_vartime(&self, other: &Self) -> Option<F> {
        // The formula is broken off where it asks for the inverse.
        let mut denominator = None;
        generic_sum(self, other, &mut |asked| {
            denominator = Some(*asked);
            None
        });
        denominator.filter(|denominator| *denominator != F::ZERO)
    }

    fn add_with_inverse_vartime(&mut self, other: &Self, inverse: &F) {
        *self = generic_sum(self, other, &mut |_| Some(*inverse)).unwrap_or(*self);
    }

    fn from_constants_unchecked(constants: &[Coordinates<F>]) -> Self {
        let [u, v] = [0, G].map(|start| array::from_fn(|i| F::from_constant(constants[start + i])));
        Self::new_unchecked(if G == 1 { u.map(|x| -x) } else { u }, v)
    }
}
