use core::ops::{AddAssign, SubAssign};

use abelia_ff_core::constant::{Constant, Small};
use abelia_ff_core::limbs::Limbs;
use abelia_ff_core::{Field, Linear};

use crate::f2m::scale_by_parity;
use crate::lanes::{Lanes, Unreduced};
use crate::product::mul_wide;
use crate::{F2m, Modulus};

/// A sum of products that has not been reduced.
pub struct Wide<M: Modulus>(pub(crate) Unreduced<M>);

impl<M: Modulus> Clone for Wide<M> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn clone(&self) -> Self {
        *self
    }
}

impl<M: Modulus> Copy for Wide<M> {}

impl<M: Modulus> AddAssign<&Self> for Wide<M> {
    #[cfg_attr(not(debug_assertions), inline)]
    fn add_assign(&mut self, rhs: &Self) {
        for i in 0..M::Limbs::LEN {
            self.0.add(i, rhs.0.lane(i));
        }
    }
}

impl<M: Modulus> SubAssign<&Self> for Wide<M> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn sub_assign(&mut self, rhs: &Self) {
        self.add_assign(rhs);
    }
}

impl<M: Modulus> Linear for Wide<M> {
    type Literal = F2m<M>;

    const NULL: Self = Self(Lanes::ZERO);

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn scale<K: Constant<F2m<M>>, const ADD: bool>(out: &mut Self, x: &Self) {
        if const { K::SMALL.is_some() } {
            scale_by_parity::<Self, K, ADD>(out, x);
        } else {
            let product = Self(mul_wide(&F2m::reduce(x).0, &F2m::large_constant::<K>().0));
            scale_by_parity::<Self, Small<1>, ADD>(out, &product);
        }
    }
}
