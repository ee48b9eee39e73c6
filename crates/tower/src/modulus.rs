use core::marker::PhantomData;

use abelia_ff_core::constant::{Constant, Coordinates, as_small};
use abelia_ff_core::declaration::check_lengths;
use abelia_ff_core::{Bytes, Field, Linear};

/// The marker of an extension of degree `D`. Only [`extension!`](crate::extension) implements it.
pub trait Extension<const D: usize>: 'static {
    /// The level below.
    type Base: Field;
    #[doc(hidden)]
    type Bytes: Bytes;

    /// The modulus, as X^D = Σ `POWER[j]`·X^j.
    #[doc(hidden)]
    const POWER: [Coordinates<Self::Base>; D];

    /// Row i − 1 holds the images of X, X², … under the i-th power of Frobenius.
    #[doc(hidden)]
    const FROBENIUS: &'static [&'static [Coordinates<Self::Base>]];
}

pub(crate) type Literal<C, const D: usize> = <<C as Extension<D>>::Base as Linear>::Literal;

/// The coefficient of X^J in X^D.
#[derive(Debug)]
pub struct Power<C, const D: usize, const J: usize>(PhantomData<C>);

impl<C: Extension<D>, const D: usize, const J: usize> Constant<Literal<C, D>> for Power<C, D, J> {
    const COORDINATES: Coordinates<C::Base> = if J < D { C::POWER[J] } else { &[] };
}

/// The constant term of X^D: all of it, for a binomial modulus.
pub type NonResidue<C, const D: usize> = Power<C, D, 0>;

/// In characteristic 2, X^D as bits, if the modulus is over F₂. Bit j is the coefficient of X^j.
pub(crate) const fn power_of_x<C: Extension<D>, const D: usize>() -> Option<u8> {
    let mut bits = 0;
    abelia_ff_core::count_up!(j < D => {
        let Some(coefficient) = as_small(C::POWER[j]) else { return None };
        bits |= (coefficient as u8 & 1) << j;
    });
    Some(bits)
}

/// Whether X^D lies in the level below.
pub const fn is_binomial<C: Extension<D>, const D: usize>() -> bool {
    let mut j = 1;
    while j < D && matches!(as_small(C::POWER[j]), Some(0)) {
        j += 1;
    }
    j == D
}

/// Fails the build of an extension whose constants have the wrong form.
pub const fn check_declaration<C: Extension<D>, const D: usize>() {
    assert!(matches!(D, 2 | 3 | 5), "an extension has degree 2, 3 or 5");
    assert!(!matches!(as_small(C::POWER[0]), Some(0)), "the modulus must not be divisible by X");
    check_lengths(&C::POWER, C::Base::DEGREE);
    let mut rows = C::FROBENIUS;
    while let [row, rest @ ..] = rows {
        assert!(row.len() == D - 1, "a row of `frobenius` has one image fewer than the degree");
        check_lengths(row, D * C::Base::DEGREE);
        rows = rest;
    }
}

/// Repeats a block with `$index` a constant from 0 to 4, so that it can name a type.
macro_rules! for_each_index {
    ($index:ident, $body:block) => {
        for_each_index!($index, $body, 0 1 2 3 4)
    };
    ($index:ident, $body:block, $($value:literal)*) => {
        $({
            const $index: usize = $value;
            $body
        })*
    };
}
pub(crate) use for_each_index;
