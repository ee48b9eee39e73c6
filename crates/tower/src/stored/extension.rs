//! One level of a tower as a [`Storage`]. Its products stand in `product.rs`, beside those of limbs.

use core::ops::{AddAssign, SubAssign};

use abelia_ff_core::constant::{Constant, Small};
use abelia_ff_core::storage::{SmallTerm, Storage, capped, constant_weight};
use abelia_ff_core::{Field, Linear, count_up, entrywise_select, storage_operators, unrolled};
use subtle::ConditionallySelectable;

use super::flat::StoredExt;
use crate::linear::scale_coefficients;
use crate::modulus::{Literal, NonResidue, Power, is_binomial};
use crate::product::stored::{Factor, Partial};
use crate::{Ext, Extension};

impl<V: Linear<Literal = Literal<C, D>>, C: Extension<D>, const D: usize> Linear
    for StoredExt<V, C, D>
{
    type Literal = V::Literal;

    const NULL: Self = Self::new([V::NULL; D]);

    #[inline(always)]
    fn scale<K: Constant<V::Literal>, const ADD: bool>(out: &mut Self, x: &Self) {
        if const { K::SMALL.is_some() } {
            unrolled!(i < D => {
                V::scale::<K, ADD>(&mut out.0[i], &x.0[i]);
            });
        } else {
            scale_coefficients::<C, D, V, K, ADD>(&mut out.0, &x.0);
        }
    }
}

impl<V: Linear<Literal = Literal<C, D>>, C: Extension<D>, const D: usize> AddAssign<&Self>
    for StoredExt<V, C, D>
{
    #[inline(always)]
    fn add_assign(&mut self, other: &Self) {
        Self::scale::<Small<1>, true>(self, other);
    }
}

impl<V: Linear<Literal = Literal<C, D>>, C: Extension<D>, const D: usize> SubAssign<&Self>
    for StoredExt<V, C, D>
{
    #[inline(always)]
    fn sub_assign(&mut self, other: &Self) {
        Self::scale::<Small<-1>, true>(self, other);
    }
}

storage_operators!([V: Linear<Literal = Literal<C, D>>, C: Extension<D>, const D: usize] StoredExt<V, C, D>);

entrywise_select!([B: ConditionallySelectable, C, const D: usize] StoredExt<B, C, D>, D);

impl<B, C: Extension<D>, const D: usize> StoredExt<B, C, D>
where
    B: Storage<Field = C::Base, Literal = Literal<C, D>>,
{
    /// Whether this is level 1, of degree 2 with X² below it, where Frobenius is conjugation.
    pub(super) const CONJUGATES: bool = Self::IS_KARATSUBA && Power::<C, D, 1>::IS_ZERO;

    /// Whether X² = ξ over a level above 0, and an unreduced product would take 40 KiB of stack or more.
    const IS_LARGE_QUADRATIC: bool =
        D == 2 && C::Base::DEGREE > 1 && is_binomial::<C, D>() && size_of::<Self>() > 2 << 10;

    /// The weight of X^i for i ≤ 2D − 2. Unless X^D has a term above X, one step reduces each of those.
    const WRAP_WEIGHT: u32 = {
        let (mut once, mut steps) = (0, 1);
        count_up!(j < D => {
            let term = constant_weight::<B>(C::POWER[j]);
            once += term;
            if term > 0 && j > 1 {
                steps = D as u32 - 1;
            }
        });
        capped((capped(once as u64) as u64).pow(steps))
    };
}

impl<B, C: Extension<D>, const D: usize> Storage for StoredExt<B, C, D>
where
    B: Storage<Field = C::Base, Literal = Literal<C, D>>,
{
    type Field = Ext<C, D>;
    type Level0 = B::Level0;
    type Unreduced = StoredExt<B::Unreduced, C, D>;
    type Factor = Factor<B, D>;
    type Partial = Partial<B, D>;

    const UNIT: Self = {
        let mut one = Self::NULL;
        one.0[0] = B::UNIT;
        one
    };
    const EMPTY: Self::Partial = [[B::EMPTY; D]; 2];
    // Karatsuba's middle term is a product of two sums, less two products.
    const PRODUCT_WEIGHT: u32 = if Self::IS_KARATSUBA {
        let (low, high) = (constant_weight::<B>(C::POWER[0]), constant_weight::<B>(C::POWER[1]));
        capped(if 1 + low > 6 + high { 1 + low } else { 6 + high } as u64)
    } else {
        capped(D as u64 * Self::WRAP_WEIGHT as u64 * B::PRODUCT_WEIGHT as u64)
    };
    const MONOMIAL_WEIGHT: u32 = capped(
        (Self::WRAP_WEIGHT + !is_binomial::<C, D>() as u32) as u64 * B::MONOMIAL_WEIGHT as u64,
    );
    const FUSED_WEIGHT: u32 = match NonResidue::<C, D>::SMALL {
        Some(beta) if Self::CONJUGATES => B::FUSED_WEIGHT / (1 + beta.unsigned_abs() as u32),
        _ if Self::IS_LARGE_QUADRATIC => B::FUSED_WEIGHT / 2,
        _ => 0,
    };

    #[inline(always)]
    fn kernel<T>(work: impl FnOnce() -> T) -> T {
        B::kernel(work)
    }

    #[inline(always)]
    fn in_memory<T>(value: &T) -> &T {
        B::in_memory(value)
    }

    #[inline(always)]
    fn imported(element: &Ext<C, D>) -> Self::Unreduced {
        let mut out = Self::Unreduced::NULL;
        unrolled!(i < D => {
            out.0[i] = B::imported(&element.0[i]);
        });
        out
    }

    fn export(&self) -> Ext<C, D> {
        Ext::written(|out, i| *out = self.0[i].export())
    }

    #[inline(always)]
    fn lifted(element: &B::Level0) -> Self {
        let mut out = Self::NULL;
        out.0[0] = B::lifted(element);
        out
    }

    #[inline(always)]
    fn factor(&self) -> Self::Factor {
        self.as_factor()
    }

    #[inline(always)]
    fn accumulate(sum: &mut Self::Partial, a: &Self::Factor, b: &Self::Factor) {
        Self::add_product(sum, a, b);
    }

    #[inline(always)]
    fn total(sum: &Self::Partial) -> Self::Unreduced {
        Self::from_partial(sum)
    }

    #[inline(always)]
    fn squared(&self) -> Self::Unreduced {
        self.unreduced_square()
    }

    #[inline(always)]
    fn scaled(&self, factor: &B::Level0) -> Self::Unreduced {
        let mut out = Self::Unreduced::NULL;
        unrolled!(i < D => {
            out.0[i] = self.0[i].scaled(factor);
        });
        out
    }

    #[inline(always)]
    fn reduce_each(out: &mut [Self], sums: &[Self::Unreduced]) {
        B::reduce_each(Self::flatten_mut(out), StoredExt::flatten(sums));
    }

    #[inline(always)]
    fn fused_sum(terms: &[SmallTerm<'_, Self>]) -> Self {
        if const { Self::IS_LARGE_QUADRATIC } {
            Self::fused_by_coefficients(terms)
        } else {
            Self::fused_quadratic(terms)
        }
    }

    #[inline(always)]
    fn frobenius_image(&self, power: usize) -> Self {
        if const { !Self::CONJUGATES } {
            return Self::import_each([&self.export().frobenius(power)])[0];
        }
        let mut image = *self;
        if power % 2 == 1 {
            image.0[1] = -self.0[1];
        }
        image
    }
}
