//! Compressed points whose tag tells which of ±y is the larger, as in Zcash, gnark-crypto and arkworks.

use abelia_ff_core::{Error, Field};
use subtle::{Choice, ConditionallySelectable, ConstantTimeEq};

use super::order::is_less;
use crate::Curve;
use crate::elliptic::Point;

/// Whether the bytes of `y` sort after those of −`y`.
pub(crate) fn is_larger<F: Field>(y: &F) -> Choice {
    is_less(&-*y, y)
}

/// The three tags of a format, and their length.
pub(super) struct Tags {
    pub bits: usize,
    pub identity: u8,
    pub smaller: u8,
    pub larger: u8,
}

impl Tags {
    pub(super) fn of<C: Curve>(&self, point: &Point<C>) -> u8 {
        let is_larger = is_larger(&point.stored_coordinates()[0]);
        let finite = u8::conditional_select(&self.smaller, &self.larger, is_larger);
        u8::conditional_select(&finite, &self.identity, point.is_identity())
    }

    /// The point with this `tag` and `x`. If `x` has ordinates, `y` is one.
    pub(super) fn point<C: Curve>(
        &self,
        tag: u8,
        x: C::Field,
        mut y: C::Field,
    ) -> Result<Point<C>, Error> {
        let (is_identity, wants_larger) = (tag.ct_eq(&self.identity), tag.ct_eq(&self.larger));
        if !bool::from(is_identity & x.is_zero() | wants_larger | tag.ct_eq(&self.smaller)) {
            return Err(Error::Flags);
        }
        y.conditional_assign(&-y, is_larger(&y) ^ wants_larger);
        let point = Point::checked(x, y, is_identity)?;
        // Zero has no larger negative.
        if self.of(&point).ct_eq(&tag).into() { Ok(point) } else { Err(Error::Flags) }
    }
}
