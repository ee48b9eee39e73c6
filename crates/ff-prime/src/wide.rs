use core::fmt;
use core::ops::{AddAssign, SubAssign};

use abelia_ff_core::constant::Constant;
use abelia_ff_core::limbs::Limbs;
use abelia_ff_core::{Field, Linear, scale_by_small};

use crate::additive::{add, add_mod, inline_up_to, reduce_small_multiple, sub, sub_mod};
use crate::backend::native::keep_in_memory;
use crate::backend::portable::mul_limb;
use crate::backend::{REGISTER_LIMBS, each_limb, from_fn};
use crate::product::{Halves, inline_limbs, mul_wide};
use crate::{Fp, Modulus};

/// A sum of products, as an integer in [0, p·Bᴺ). Only its upper half ever needs correcting.
pub struct Wide<M: Modulus>(pub(crate) Halves<M>);

#[cfg_attr(not(debug_assertions), inline(always))]
fn settle<M: Modulus>(wide: &mut Halves<M>) {
    if const { M::Limbs::LEN > inline_limbs::<M>() } {
        keep_in_memory(wide);
    }
}

inline_up_to! {
    REGISTER_LIMBS;

    fn add_into<M>(out: &mut Halves<M>, a: &Halves<M>, b: &Halves<M>) {
        let carry;
        (out[0], carry) = add(&a[0], &b[0], None);
        out[1] = add_mod::<M>(&a[1], &b[1], Some(carry));
        settle::<M>(out);
    }

    fn sub_into<M>(out: &mut Halves<M>, a: &Halves<M>, b: &Halves<M>) {
        let borrow;
        (out[0], borrow) = sub(&a[0], &b[0], None);
        out[1] = sub_mod::<M>(&a[1], &b[1], Some(borrow));
        settle::<M>(out);
    }

    fn add_assign<M>(a: &mut Halves<M>, b: &Halves<M>) {
        let carry;
        (a[0], carry) = add(&a[0], &b[0], None);
        a[1] = add_mod::<M>(&a[1], &b[1], Some(carry));
        settle::<M>(a);
    }

    fn sub_assign<M>(a: &mut Halves<M>, b: &Halves<M>) {
        let borrow;
        (a[0], borrow) = sub(&a[0], &b[0], None);
        a[1] = sub_mod::<M>(&a[1], &b[1], Some(borrow));
        settle::<M>(a);
    }

    fn double<M>(a: &mut Halves<M>) {
        let carry;
        (a[0], carry) = add(&a[0], &a[0], None);
        a[1] = add_mod::<M>(&a[1], &a[1], Some(carry));
        settle::<M>(a);
    }

    /// `out = n·x`, or `out += n·x` if `accumulate`, with one correction in all.
    fn scale_by_word<M>(out: &mut Halves<M>, x: &Halves<M>, n: i8, accumulate: bool) {
        let mut x = *x;
        if n < 0 {
            let borrow;
            (x[0], borrow) = sub(&M::Limbs::ZERO, &x[0], None);
            x[1] = sub(&M::MODULUS, &x[1], Some(borrow)).0;
        }
        let (mut t, mut carry) = (if accumulate { *out } else { [M::Limbs::ZERO; 2] }, 0);
        for half in 0..2 {
            each_limb!(i < M::Limbs::LEN => {
                let (limb, sum) = (x[half].words()[i], &mut t[half].words_mut()[i]);
                (*sum, carry) = mul_limb(limb, n.unsigned_abs().into(), *sum, carry);
            });
        }
        out[0] = t[0];
        out[1] = reduce_small_multiple::<M>(&t[1], carry);
        settle::<M>(out);
    }

    /// `out += n·x`, where |n|·x + `out` is below p·Bᴺ.
    fn add_short_multiple<M>(out: &mut Halves<M>, x: &Halves<M>, n: i8) {
        let mut carry = 0;
        let mut times_n = |half: &M::Limbs| {
            from_fn(|i| {
                let low;
                (low, carry) = mul_limb(half.words()[i], n.unsigned_abs().into(), 0, carry);
                low
            })
        };
        let t = [times_n(&x[0]), times_n(&x[1])];
        if n < 0 {
            sub_assign::<M>(out, &t);
        } else {
            let carry;
            (out[0], carry) = add(&out[0], &t[0], None);
            out[1] = add(&out[1], &t[1], Some(carry)).0;
            settle::<M>(out);
        }
    }

    /// For a ≥ b.
    fn sub_uncorrected<M>(a: &mut Halves<M>, b: &Halves<M>) {
        let borrow;
        (a[0], borrow) = sub(&a[0], &b[0], None);
        a[1] = sub(&a[1], &b[1], Some(borrow)).0;
        settle::<M>(a);
    }
}

impl<M: Modulus> Wide<M> {
    /// [`Field::add_scaled_product`]. A product is below p², which is p·Bᴺ less the spare bits.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn add_scaled_product<K: Constant<Fp<M>>>(&mut self, x: &Self) {
        if const {
            matches!(K::SMALL, Some(n @ (..=-3 | 3..)) if (n.unsigned_abs().ilog2() as usize) < M::SPARE_BITS)
        } {
            add_short_multiple::<M>(&mut self.0, &x.0, K::SMALL.unwrap_or(0));
        } else {
            Self::scale::<K, true>(self, x);
        }
    }

    /// [`Field::cross_term`].
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn set_cross_term(&mut self, a: [&Fp<M>; 2], b: [&Fp<M>; 2], diagonal: [&Self; 2]) {
        mul_wide::<M>(&mut self.0, &Fp::loose_sum(a), &Fp::loose_sum(b));
        if const { M::SPARE_BITS > 0 } {
            // What is left is the integer a₀b₁ + a₁b₀ < 2p² < p·Bᴺ.
            sub_uncorrected::<M>(&mut self.0, &diagonal[0].0);
            sub_uncorrected::<M>(&mut self.0, &diagonal[1].0);
        } else {
            *self -= diagonal[0];
            *self -= diagonal[1];
        }
    }
}

impl<M: Modulus> Linear for Wide<M> {
    type Literal = Fp<M>;

    const NULL: Self = Self([M::Limbs::ZERO; 2]);

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn add_into(out: &mut Self, a: &Self, b: &Self) {
        add_into::<M>(&mut out.0, &a.0, &b.0);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn sub_into(out: &mut Self, a: &Self, b: &Self) {
        sub_into::<M>(&mut out.0, &a.0, &b.0);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn double_in_place(&mut self) {
        double::<M>(&mut self.0);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn scale<K: Constant<Fp<M>>, const ADD: bool>(out: &mut Self, x: &Self) {
        // From 5 on, a constant takes three additions or more.
        if const { M::Limbs::LEN > 1 && matches!(K::SMALL, Some(..=-5 | 5..)) } {
            scale_by_word::<M>(&mut out.0, &x.0, K::SMALL.unwrap_or(0), ADD);
        } else if const { K::SMALL.is_some() } {
            scale_by_small::<Self, K, ADD>(out, x);
        } else if ADD {
            let mut product = Self::NULL;
            Fp::mul_wide(&mut product, &Fp::reduce(x), &Fp::large_constant::<K>());
            *out += &product;
        } else {
            Fp::mul_wide(out, &Fp::reduce(x), &Fp::large_constant::<K>());
        }
    }
}

impl<M: Modulus> AddAssign<&Self> for Wide<M> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn add_assign(&mut self, rhs: &Self) {
        add_assign::<M>(&mut self.0, &rhs.0);
    }
}

impl<M: Modulus> SubAssign<&Self> for Wide<M> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn sub_assign(&mut self, rhs: &Self) {
        sub_assign::<M>(&mut self.0, &rhs.0);
    }
}

impl<M: Modulus> Clone for Wide<M> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn clone(&self) -> Self {
        *self
    }
}

impl<M: Modulus> Copy for Wide<M> {}

impl<M: Modulus> fmt::Debug for Wide<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Wide").field(&Fp::reduce(self)).finish()
    }
}
