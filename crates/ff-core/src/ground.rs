//! The traits of level 0.

use subtle::Choice;

use crate::{Field, Integer};

/// Level 0 of a tower: F_p, F_2^m or F_3^m. A polynomial in z is spelt as the integer whose digit i, in base
/// 2 or 3, is the coefficient of z^i.
///
/// To declare towers and curves over a field of your own, see [`declarable!`](crate::declarable).
pub trait GroundField: Field<Ground = Self> {
    /// The characteristic.
    const CHARACTERISTIC: Integer<'static>;
    /// Whether the characteristic is 2.
    const IS_BINARY: bool = !Self::CHARACTERISTIC.bit(0);
    /// The length of the largest element in bits.
    const BITS: usize;
    /// The m for which the field has pᵐ elements. The default suits prime and binary fields; F_3^m must set it.
    const ABSOLUTE_DEGREE: usize = if Self::IS_BINARY { Self::BITS } else { 1 };
    /// Whether the characteristic is 3.
    const IS_TERNARY: bool = !Self::IS_BINARY && Self::CHARACTERISTIC.bits_vartime() == 2;

    /// A big-endian string of any length, reduced by the field's modulus. In F_3^m the integer is
    /// reduced by 3ᵐ.
    #[doc(alias("from_be_bytes_mod_order", "from_bytes_wide", "from_uniform_bytes"))]
    fn from_be_bytes_reduced(bytes: &[u8]) -> Self;

    /// The hook behind [`Field::random_with`]: an element within 2⁻¹²⁸ of uniform.
    fn sample(fill_bytes: &mut impl FnMut(&mut [u8])) -> Self;

    /// The element that a declaration wrote.
    fn from_literal(literal: &Self::Literal) -> Self;

    /// A public multiple of one.
    fn from_small(n: i8) -> Self {
        let magnitude = Self::from(u64::from(n.unsigned_abs()));
        if n < 0 { -magnitude } else { magnitude }
    }
}

/// F_p for an odd prime p, which is [`CHARACTERISTIC`](GroundField::CHARACTERISTIC).
pub trait PrimeField: GroundField {
    /// The largest s for which 2^s divides p − 1.
    const TWO_ADICITY: usize;

    /// The Legendre symbol: 0 for zero, 1 for any other square and −1 for the rest.
    fn legendre(&self) -> i8;

    /// A root of unity of order 2^`log_order`, if that divides p − 1. It is g^((p − 1)/2^`log_order`),
    /// where g is the field's declared generator, or else its least non-square.
    ///
    /// In a field that `prime_field!` declares, it takes only squarings if p has at most 640 bits.
    fn root_of_unity(log_order: usize) -> Option<Self>;

    /// Whether the representative in [0, p) is odd. The name keeps clear of `ff::PrimeField::is_odd`.
    #[doc(alias("is_odd", "sgn0"))]
    fn parity(&self) -> Choice {
        Choice::from(self.to_le_bytes().as_ref()[0] & 1)
    }

    /// Whether the representative in [0, p) is above p/2.
    #[doc(alias("is_high", "lexicographically_largest"))]
    fn is_above_half(&self) -> Choice {
        // Twice the representative is even, unless the odd p was taken off it.
        self.double().parity()
    }
}

/// F_2^m, where m is [`BITS`](GroundField::BITS).
pub trait BinaryField: GroundField {
    /// The exponents of the terms of the modulus, from m down to 0.
    const EXPONENTS: &'static [usize];

    /// Whether the trace to F₂, the sum of `self`^(2^i) for i < m, is 1.
    fn trace(&self) -> Choice;

    /// The sum of `self`^(4^i) for 2i < m. For odd m, it is a root of x² + x = `self` + its trace.
    #[must_use]
    fn half_trace(&self) -> Self;
}

/// F_3^m, where m is [`ABSOLUTE_DEGREE`](GroundField::ABSOLUTE_DEGREE).
pub trait TernaryField: GroundField {
    /// The terms of the modulus, from zᵐ down: each exponent, with its coefficient 1 or −1.
    const TERMS: &'static [(usize, i8)];

    /// `self³`, which is linear and needs no product.
    #[must_use]
    fn cube(&self) -> Self {
        self.cubed()
    }

    /// The one element whose cube is `self`.
    #[must_use]
    fn cube_root(&self) -> Self;
}

/// Lets a [`GroundField`] of your own be level 0 under `extension!`, `curve!` and `subgroup!`.
///
/// Those macros read their constants while the crate is built, where no trait's method can be called.
/// So the field needs `Literal = Self`, and a `const fn` that reads an element from the text of a
/// declaration, which this macro takes as its second argument. That function is called only for what is not
/// within 127 of zero (in characteristic 2, for what is not 0 or 1), and should panic on bad text.
///
/// ```ignore
/// impl Mine {
///     const fn from_text(text: &str) -> Self {
///         match u64::from_str_radix(text, 10) {
///             Ok(n) if n < P => Self(n),
///             _ => panic!("expected a decimal number below p"),
///         }
///     }
/// }
/// abelia::field::declarable!(Mine, Mine::from_text);
/// ```
///
/// The macro gives the field a `const fn coordinate(&str) -> Coordinate<Self>`, which you may also write
/// yourself. `examples/own_field.rs` has a whole field, with an extension and a curve over it.
#[macro_export]
#[doc(alias = "coordinate")]
macro_rules! declarable {
    ($field:ty, $from_text:expr $(,)?) => {
        impl $field {
            /// A constant of a declaration.
            pub const fn coordinate(text: &str) -> $crate::constant::Coordinate<Self> {
                let is_binary = <Self as $crate::GroundField>::IS_BINARY;
                match $crate::declaration::small_value(text, is_binary) {
                    Some(n) => $crate::constant::Coordinate::Small(n),
                    None => $crate::constant::Coordinate::Large($from_text(text)),
                }
            }
        }
    };
}
