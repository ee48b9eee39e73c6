//! Products in an extension of odd degree of a binary ground field, each as one formula for
//! [`Field::run_fused`].

use core::marker::PhantomData;

use abelia_ff_core::fused::{Formula, Multiplier};
use abelia_ff_core::{Field, GroundField, Linear};

use crate::element::{Wide, WideExt};
use crate::{Ext, Extension};

impl<B: Field, C: Extension<D, Base = B>, const D: usize> Ext<C, D> {
    /// Whether this module applies.
    pub(crate) const IS_FUSED: bool = B::Ground::IS_BINARY && B::DEGREE == 1 && D > 2;

    /// The value of `term`. The backend makes that a call.
    #[inline(always)]
    pub(crate) fn fused(term: impl Term<C, D>) -> Self {
        B::run_fused(Reduced(term, PhantomData))
    }

    /// `out = term`, with no copy between.
    #[inline(always)]
    pub(crate) fn fused_into(out: &mut Self, term: impl Term<C, D>) {
        B::run_fused(InPlace(out, term));
    }

    /// `out = term`, unreduced.
    #[inline(always)]
    pub(crate) fn fused_wide(out: &mut WideExt<C, D>, term: impl Term<C, D>) {
        B::run_fused(Unreduced(out, term));
    }
}

/// A sum of products.
pub(crate) trait Term<C: Extension<D>, const D: usize> {
    fn write(self, multiplier: impl Multiplier<C::Base>, out: &mut WideExt<C, D>);
}

pub(crate) struct Product<'a, T>(pub &'a T, pub &'a T);
pub(crate) struct Square<'a, T>(pub &'a T);
/// The product with an element of the level below.
pub(crate) struct Scaled<'a, T, B>(pub &'a T, pub &'a B);

impl<C: Extension<D>, const D: usize> Term<C, D> for Product<'_, Ext<C, D>> {
    #[inline(always)]
    fn write(self, multiplier: impl Multiplier<C::Base>, out: &mut WideExt<C, D>) {
        let (a, b) = (&self.0.0, &self.1.0);
        if let ([a0, a1, a2], [b0, b1, b2]) = (&a[..], &b[..]) {
            // Each diagonal term goes with the cross term of the other two.
            let [mut diagonal, mut mixed] = [[Wide::<C::Base>::NULL; 3]; 2];
            let ([d0, d1, d2], [m0, m1, m2]) = (&mut diagonal, &mut mixed);
            multiplier.mul_wide_pair([d0, m0], [a0, &(*a1 + a2)], [b0, &(*b1 + b2)]);
            multiplier.mul_wide_pair([d1, m1], [a1, &(*a0 + a2)], [b1, &(*b0 + b2)]);
            multiplier.mul_wide_pair([d2, m2], [a2, &(*a0 + a1)], [b2, &(*b0 + b1)]);
            return Ext::from_pairs(
                out,
                #[inline(always)]
                |v, i| *v = diagonal[i],
                Some(
                    #[inline(always)]
                    |cross: &mut Wide<C::Base>, i: usize, j: usize, v: [&Wide<C::Base>; 2]| {
                        Linear::sub_into(cross, &mixed[3 - i - j], v[0]);
                        *cross -= v[1];
                    },
                ),
            );
        }
        Ext::from_pairs(
            out,
            #[inline(always)]
            |v, i| multiplier.mul_wide(v, &a[i], &b[i]),
            Some(
                #[inline(always)]
                |cross: &mut Wide<C::Base>, i: usize, j: usize, v: [&Wide<C::Base>; 2]| {
                    multiplier.mul_wide(cross, &(a[i] + a[j]), &(b[i] + b[j]));
                    *cross -= v[0];
                    *cross -= v[1];
                },
            ),
        );
    }
}

impl<C: Extension<D>, const D: usize> Term<C, D> for Square<'_, Ext<C, D>> {
    #[inline(always)]
    fn write(self, multiplier: impl Multiplier<C::Base>, out: &mut WideExt<C, D>) {
        let no_cross_terms = None::<fn(&mut _, usize, usize, [&_; 2])>;
        Ext::from_pairs(
            out,
            #[inline(always)]
            |v, i| multiplier.square_wide(v, &self.0.0[i]),
            no_cross_terms,
        );
    }
}

impl<C: Extension<D>, const D: usize> Term<C, D> for Scaled<'_, Ext<C, D>, C::Base> {
    #[inline(always)]
    fn write(self, multiplier: impl Multiplier<C::Base>, out: &mut WideExt<C, D>) {
        let ((outs, last), (pairs, _)) = (out.0.as_chunks_mut(), self.0.0.as_chunks());
        for i in 0..D / 2 {
            multiplier.mul_wide_pair(outs[i].each_mut(), pairs[i].each_ref(), [self.1; 2]);
        }
        multiplier.mul_wide(&mut last[0], &self.0.0[D - 1], self.1);
    }
}

/// The sum of two terms.
impl<C: Extension<D>, const D: usize, S: Term<C, D>, T: Term<C, D>> Term<C, D> for (S, T) {
    #[inline(always)]
    fn write(self, multiplier: impl Multiplier<C::Base>, out: &mut WideExt<C, D>) {
        let mut second = WideExt::NULL;
        self.0.write(multiplier, out);
        self.1.write(multiplier, &mut second);
        for i in 0..D {
            out.0[i] += &second.0[i];
        }
    }
}

impl<C: Extension<D>, const D: usize> Term<C, D> for &WideExt<C, D> {
    #[inline(always)]
    fn write(self, _: impl Multiplier<C::Base>, out: &mut WideExt<C, D>) {
        *out = *self;
    }
}

struct Reduced<C, const D: usize, T>(T, PhantomData<C>);
struct InPlace<'a, C: Extension<D>, const D: usize, T>(&'a mut Ext<C, D>, T);
struct Unreduced<'a, C: Extension<D>, const D: usize, T>(&'a mut WideExt<C, D>, T);

impl<C: Extension<D>, const D: usize, T: Term<C, D>> Formula<C::Base> for Reduced<C, D, T> {
    type Output = Ext<C, D>;

    #[inline(always)]
    fn run(self, multiplier: impl Multiplier<C::Base>) -> Ext<C, D> {
        let (mut out, mut wide) = (Ext::ZERO, WideExt::NULL);
        self.0.write(multiplier, &mut wide);
        for i in 0..D {
            multiplier.reduce_into(&mut out.0[i], &wide.0[i]);
        }
        out
    }
}

impl<C: Extension<D>, const D: usize, T: Term<C, D>> Formula<C::Base> for InPlace<'_, C, D, T> {
    type Output = ();

    #[inline(always)]
    fn run(self, multiplier: impl Multiplier<C::Base>) {
        *self.0 = Reduced(self.1, PhantomData).run(multiplier);
    }
}

impl<C: Extension<D>, const D: usize, T: Term<C, D>> Formula<C::Base> for Unreduced<'_, C, D, T> {
    type Output = ();

    #[inline(always)]
    fn run(self, multiplier: impl Multiplier<C::Base>) {
        self.1.write(multiplier, self.0);
    }
}
