//! The trait of the levels above 0.

use crate::Field;

/// A field presented as polynomials over the level below.
pub trait ExtensionField: Field {
    /// The level below.
    type Base: Field<Ground = Self::Ground, Literal = Self::Literal>;

    /// The degree over [`Base`](Self::Base).
    const RELATIVE_DEGREE: usize;

    /// The coefficients, constant term first.
    fn coefficients(&self) -> &[Self::Base];

    /// The element whose coefficient number `i` is `coefficient(i)`.
    fn from_base_fn(coefficient: impl FnMut(usize) -> Self::Base) -> Self;

    /// The image of an element of the level below.
    fn from_base(element: Self::Base) -> Self {
        Self::from_base_fn(|i| if i == 0 { element } else { Self::Base::ZERO })
    }

    /// The product with an element of the level below.
    #[must_use]
    fn mul_base(&self, factor: &Self::Base) -> Self;

    /// The norm to the level below.
    fn norm(&self) -> Self::Base;
}
