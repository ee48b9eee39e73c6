//! The element type and its standard traits.

use core::fmt;
use core::ops::MulAssign;

use abelia_ff_core::{ExtensionField, Field, Linear, count_up};
use subtle::{Choice, ConditionallySelectable, ConstantTimeEq};

use crate::Extension;

/// An element of the extension `C` of degree `D`.
pub struct Ext<C: Extension<D>, const D: usize>(pub(crate) [C::Base; D]);

/// An unreduced product of two [`Ext`].
pub struct WideExt<C: Extension<D>, const D: usize>(pub(crate) [Wide<C::Base>; D]);

pub(crate) type Wide<F> = <F as Field>::Wide;

impl<C: Extension<D>, const D: usize> Ext<C, D> {
    /// The element with these coefficients, constant term first.
    #[inline(always)]
    pub const fn new(coefficients: [C::Base; D]) -> Self {
        Self(coefficients)
    }

    /// The coefficients, constant term first.
    #[inline(always)]
    pub const fn as_array(&self) -> &[C::Base; D] {
        &self.0
    }

    /// Fills in each coefficient where it will stay.
    #[inline(always)]
    pub(crate) fn written(mut write: impl FnMut(&mut C::Base, usize)) -> Self {
        let mut out = Self::ZERO;
        count_up!(i < D => {
            write(&mut out.0[i], i);
        });
        out
    }

    #[inline(never)]
    fn plus(&self, rhs: &Self) -> Self {
        Self::written(|out, i| C::Base::add_into(out, &self.0[i], &rhs.0[i]))
    }

    /// A sum of short binary elements takes fewer instructions than a call.
    #[inline(always)]
    fn sum(&self, rhs: &Self) -> Self {
        if const { !Self::IS_FUSED } {
            return self.plus(rhs);
        }
        let mut sum = *self;
        count_up!(i < D => {
            sum.0[i] += &rhs.0[i];
        });
        sum
    }

    #[inline(never)]
    fn minus(&self, rhs: &Self) -> Self {
        Self::written(|out, i| C::Base::sub_into(out, &self.0[i], &rhs.0[i]))
    }
}

impl<C: Extension<D>, const D: usize> MulAssign<&Self> for Ext<C, D> {
    #[inline(never)]
    fn mul_assign(&mut self, rhs: &Self) {
        if const { Self::IS_FUSED } {
            *self = self.product(rhs);
            return;
        }
        let mut wide = WideExt::NULL;
        Self::mul_wide(&mut wide, self, rhs);
        Self::reduce_into(self, &wide);
    }
}

abelia_ff_core::field_traits!([C: Extension<D>, const D: usize] Ext<C, D>,
    add: Ext::sum,
    sub: Ext::minus,
    mul: Ext::product,
    neg: |a| Ext::<C, D>::ZERO.minus(a)
);

abelia_ff_core::text_traits!([C: Extension<D>, const D: usize] Ext<C, D>, extension);

impl<C: Extension<D>, const D: usize> Clone for WideExt<C, D> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<C: Extension<D>, const D: usize> Copy for WideExt<C, D> {}

impl<C: Extension<D>, const D: usize> fmt::Debug for Ext<C, D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<C: Extension<D>, const D: usize> From<u64> for Ext<C, D> {
    fn from(n: u64) -> Self {
        Self::from_base(n.into())
    }
}

impl<C: Extension<D>, const D: usize> ConstantTimeEq for Ext<C, D> {
    fn ct_eq(&self, other: &Self) -> Choice {
        (1..D).fold(self.0[0].ct_eq(&other.0[0]), |all, i| all & self.0[i].ct_eq(&other.0[i]))
    }
}

impl<C: Extension<D>, const D: usize> ConditionallySelectable for Ext<C, D> {
    #[inline]
    fn conditional_select(a: &Self, b: &Self, choice: Choice) -> Self {
        Self::written(|out, i| *out = C::Base::conditional_select(&a.0[i], &b.0[i], choice))
    }

    #[inline]
    fn conditional_assign(&mut self, other: &Self, choice: Choice) {
        count_up!(i < D => {
            self.0[i].conditional_assign(&other.0[i], choice);
        });
    }
}
