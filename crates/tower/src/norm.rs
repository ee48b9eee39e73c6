//! Conjugates, norms and the adjugate, from which inverses come.

use abelia_ff_core::constant::Negated;
use abelia_ff_core::{Field, Linear};

use crate::modulus::{NonResidue, Power, is_binomial};
use crate::{Ext, Extension};

impl<C: Extension<2>> Ext<C, 2> {
    /// The other root of this element's minimal polynomial over the level below.
    #[inline(always)]
    #[must_use]
    pub fn conjugate(&self) -> Self {
        self.relative_conjugate()
    }
}

impl<B: Field, C: Extension<D, Base = B>, const D: usize> Ext<C, D> {
    /// The conjugate for D = 2, where the roots of the modulus add up to the coefficient of X in X².
    pub(crate) fn relative_conjugate(&self) -> Self {
        let mut conjugate = *self;
        B::scale::<Power<C, D, 1>, true>(&mut conjugate.0[0], &self.0[1]);
        conjugate.0[1] = -self.0[1];
        conjugate
    }

    /// The pseudo-inverse: the product `b` of the other conjugates, and the norm `self·b`, which lies
    /// in the level below. So `1/self = b/norm`, and formulas can put that division off.
    #[inline(never)]
    pub fn adjugate(&self) -> (Self, B) {
        match &self.0[..] {
            // 2S, with one reduction.
            [a0, a1] if const { Self::IS_COMPLEX } => {
                let (mut norm, mut a1a1) = (B::Wide::NULL, B::Wide::NULL);
                B::square_wide(&mut norm, a0);
                B::square_wide(&mut a1a1, a1);
                B::Wide::scale::<Negated<NonResidue<C, D>>, true>(&mut norm, &a1a1);
                (self.relative_conjugate(), B::reduce(&norm))
            }
            // Cramer's rule for X³ = ξ: 6M + 3S.
            [a0, a1, a2] if const { D == 3 && is_binomial::<C, D>() } => {
                let xi = B::mul_constant::<NonResidue<C, D>>;
                let b = [
                    a0.square() - xi(&(*a1 * a2)),
                    xi(&a2.square()) - *a0 * a1,
                    a1.square() - *a0 * a2,
                ];
                let norm = *a0 * b[0] + xi(&(*a2 * b[1] + *a1 * b[2]));
                (Self::written(|out, i| *out = b[i]), norm)
            }
            // Itoh and Tsujii: for D = 5, two products give four conjugates.
            _ => {
                let conjugate = |x: &Self, power: usize| x.frobenius(power * B::DEGREE);
                let first = conjugate(self, 1);
                let others = match D {
                    2 => first,
                    5 => {
                        let two = first * conjugate(&first, 1);
                        two * conjugate(&two, 2)
                    }
                    _ => (2..D).fold(first, |product, _| first * conjugate(&product, 1)),
                };
                (others, (*self * others).0[0])
            }
        }
    }
}
