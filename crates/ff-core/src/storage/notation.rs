//! What a formula is written in: products, sums of them with operators, and the end of a round.

use core::ops::{Add, Sub};

use super::{Storage, shared_if_long};
use crate::Linear;
use crate::constant::{Constant, Small};

/// A sum of products with the operators that a formula writes.
#[derive(Clone, Copy)]
pub struct Sum<W: Storage>(pub W::Unreduced);

impl<W: Storage> Sum<W> {
    /// The product with a constant.
    #[inline(always)]
    #[must_use]
    pub fn by<K: Constant<W::Literal>>(self) -> Self {
        let mut out = Linear::NULL;
        W::Unreduced::scale::<K, false>(&mut out, &self.0);
        Self(out)
    }

    /// `N·self`.
    #[inline(always)]
    #[must_use]
    pub fn times<const N: i8>(self) -> Self {
        if const { N == 1 } { self } else { self.by::<Small<N>>() }
    }

    /// `self + N·other`.
    #[inline(always)]
    #[must_use]
    pub fn plus<const N: i8>(mut self, other: Self) -> Self {
        W::Unreduced::scale::<Small<N>, true>(&mut self.0, &other.0);
        self
    }
}

impl<W: Storage> Add for Sum<W> {
    type Output = Self;

    #[inline(always)]
    fn add(mut self, other: Self) -> Self {
        self.0 += &other.0;
        self
    }
}

impl<W: Storage> Sub for Sum<W> {
    type Output = Self;

    #[inline(always)]
    fn sub(mut self, other: Self) -> Self {
        self.0 -= &other.0;
        self
    }
}

/// a·b.
#[inline(always)]
pub fn product<W: Storage>(a: &W, b: &W) -> Sum<W> {
    Sum(W::sum_of_products([[a, b]]))
}

/// a·b + c·d.
#[inline(always)]
pub fn two_products<W: Storage>(a: &W, b: &W, c: &W, d: &W) -> Sum<W> {
    Sum(W::sum_of_products([[a, b], [c, d]]))
}

/// a².
#[inline(always)]
pub fn square<W: Storage>(a: &W) -> Sum<W> {
    Sum(shared_if_long::<W>(
        #[inline(always)]
        move || a.squared(),
    ))
}

/// A [`Sum`] of one or two small multiples of products, such as `1 * (a, b), -8 * (c)` for ab − 8c². It is
/// [fused](Storage::fused_sum) where the storage allows.
#[doc(hidden)]
#[macro_export]
macro_rules! multiples {
    (@plain $a:expr) => { $crate::storage::square($a) };
    (@plain $a:expr, $b:expr) => { $crate::storage::product($a, $b) };
    (@factors $a:expr) => { [$a; 2] };
    (@factors $a:expr, $b:expr) => { [$a, $b] };
    ($storage:ty: $j:literal * ($($first:expr),+) $(, $k:literal * ($($second:expr),+))?) => {
        if const { i8::unsigned_abs($j) as u32 $(+ i8::unsigned_abs($k) as u32)? <= <$storage>::FUSED_WEIGHT } {
            let sum = <$storage>::fused_sum(&[
                ($j, $crate::multiples!(@factors $($first),+)),
                $(($k, $crate::multiples!(@factors $($second),+)),)?
            ]);
            $crate::storage::Sum::<$storage>(sum.as_sum())
        } else {
            $crate::multiples!(@plain $($first),+).times::<$j>()
                $(.plus::<$k>($crate::multiples!(@plain $($second),+)))?
        }
    };
}

/// a + N·b.
#[inline(always)]
pub fn plus_multiple<W: Storage, const N: i8>(a: &W, b: &W) -> W {
    let mut out = *a;
    W::scale::<Small<N>, true>(&mut out, b);
    out
}

/// K·a.
#[inline(always)]
pub fn times<W: Storage, K: Constant<W::Literal>>(a: &W) -> W {
    let mut out = W::NULL;
    W::scale::<K, false>(&mut out, a);
    out
}

/// Ends a round: the array of the elements that the listed [`Sum`]s stand for.
#[doc(hidden)]
#[macro_export]
macro_rules! reduce {
    ($storage:ty: $($sum:expr),+ $(,)?) => {
        <$storage as $crate::storage::Storage>::end_round([$(($sum).0),+])
    };
}
