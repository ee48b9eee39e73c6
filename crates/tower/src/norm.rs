//! Conjugates, norms and the adjugate, from which inverses come.

use abelia_ff_core::constant::{Constant, Negated};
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
            // Cramer's rule for X³ = c₁X + c₀, with four reductions: 7M + 2S, or 6M + 3S above level 1.
            [a0, a1, a2] if const { D == 3 && Power::<C, D, 2>::IS_ZERO } => {
                let c0 = B::mul_constant::<NonResidue<C, D>>;
                let (c0a2, mut e) = (c0(a2), *a0);
                let mut g = c0a2;
                B::scale::<Power<C, D, 1>, true>(&mut e, a2);
                B::scale::<Power<C, D, 1>, true>(&mut g, a1);

                let [mut left, mut right, mut norm] = [B::Wide::NULL; 3];
                let mut b = Self::ZERO;
                let mut finish = |i: usize, left: &mut B::Wide, x: &B, y: &B| {
                    B::mul_wide(&mut right, x, y);
                    *left -= &right;
                    B::reduce_into(&mut b.0[i], left);
                };
                B::square_wide(&mut left, &e);
                finish(0, &mut left, a1, &g);
                if const { B::DEGREE == 1 } {
                    B::mul_wide(&mut left, &c0a2, a2);
                } else {
                    B::square_wide(&mut norm, a2);
                    B::Wide::scale::<NonResidue<C, D>, false>(&mut left, &norm);
                }
                finish(1, &mut left, a0, a1);
                B::square_wide(&mut left, a1);
                finish(2, &mut left, a2, &e);

                B::mul_wide(&mut norm, a0, &b.0[0]);
                B::mul_wide(&mut left, &c0a2, &b.0[1]);
                B::mul_wide(&mut right, &c0(a1), &b.0[2]);
                norm += &left;
                norm += &right;
                (b, B::reduce(&norm))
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
                (others, self.constant_term_of_product(&others))
            }
        }
    }

    /// D M under a binomial modulus.
    #[inline(always)]
    fn constant_term_of_product(&self, other: &Self) -> B {
        if const { !is_binomial::<C, D>() } {
            return (*self * other).0[0];
        }
        let (mut wrapped, mut term) = (B::Wide::NULL, B::Wide::NULL);
        for i in 1..D {
            B::mul_wide(&mut term, &self.0[i], &other.0[D - i]);
            wrapped += &term;
        }
        B::mul_wide(&mut term, &self.0[0], &other.0[0]);
        B::Wide::scale::<NonResidue<C, D>, true>(&mut term, &wrapped);
        B::reduce(&term)
    }
}
