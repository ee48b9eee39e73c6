//! The map of Shallue and van de Woestijne, on any curve y² = g(x) = x³ + ax + b (RFC 9380, section
//! 6.6.1).

use abelia_ff_core::constant::Constant;
use abelia_ff_core::hash::{Expander, hash_to_field};
use abelia_ff_core::{Field, GroundField};
use subtle::Choice;

use super::{FieldOf, point};
use crate::equation::{evaluate, sign, signed_ordinate, with_sign};
use crate::{Curve, Divisor, FCoefficient};

pub(super) const fn applies<C: Curve>() -> bool {
    let is_large = <C::Field as Field>::Ground::CHARACTERISTIC.bits_vartime() > 2;
    C::GENUS == 1 && is_large && FCoefficient::<C, 2>::IS_ZERO
}

/// None on a toy curve that has no Z.
pub(super) fn hash<D: Divisor, X: Expander>(message: &[u8], domain: &[u8]) -> Option<D> {
    let map = Constants::new::<D::Curve>()?;
    let [u0, u1] = hash_to_field::<FieldOf<D>, X, 2>(message, domain);
    Some(map.apply::<D>(&u0) + map.apply::<D>(&u1))
}

struct Constants<F> {
    z: F,
    /// g(Z).
    gz: F,
    /// √(−g(Z)·(3Z² + 4a)), with sign 0.
    root: F,
    /// −4g(Z)/(3Z² + 4a).
    quotient: F,
}

impl<F: Field> Constants<F> {
    /// Z is the first of 1, −1, 2, −2, … that meets the conditions (appendix H.1).
    #[inline(never)]
    fn new<C: Curve<Field = F>>() -> Option<Self> {
        for n in 2..256 {
            let z = F::ONE.mul_small(if n % 2 == 0 { n / 2 } else { -n / 2 });
            let gz = evaluate(C::F, &z);
            let d = z.square().times::<3>() + F::from_constant(C::F[1]).times::<4>();
            let square = -gz * d;
            if square != F::ZERO
                && square.is_square().into()
                && (gz.is_square().into() || evaluate(C::F, &-z.halve()).is_square().into())
            {
                let root = square.sqrt().into_option()?;
                let root = with_sign(root, -root, Choice::from(0));
                return Some(Self { z, gz, root, quotient: -gz.times::<4>() * d.invert_or_zero() });
            }
        }
        None
    }

    #[inline(never)]
    fn apply<D: Divisor<Curve: Curve<Field = F>>>(&self, u: &F) -> D {
        let t = u.square() * self.gz;
        let (minus, plus) = (F::ONE - t, F::ONE + t);
        let inverse = (minus * plus).invert_or_zero();
        let (centre, offset) = (-self.z.halve(), *u * minus * inverse * self.root);
        // g is a square at one of the three, and the first such is taken.
        let mut x = self.z + self.quotient * (plus.square() * inverse).square();
        for candidate in [centre + offset, centre - offset] {
            x.conditional_assign(&candidate, evaluate(D::Curve::F, &candidate).is_square());
        }
        point(&x, &signed_ordinate::<D::Curve>(&x, sign(&[*u], &[-*u])).unwrap_or(F::ZERO))
    }
}
