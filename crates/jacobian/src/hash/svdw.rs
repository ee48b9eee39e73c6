//! The map of Shallue and van de Woestijne, on any curve y² = g(x) = x³ + ax + b (RFC 9380, section
//! 6.6.1).

use abelia_ff_core::constant::Constant;
use abelia_ff_core::{Field, GroundField, count_up};
use subtle::Choice;

use crate::equation::{evaluate, ordinate_candidates, sign, with_sign};
use crate::{Curve, FCoefficient};

pub(crate) const fn applies<C: Curve>() -> bool {
    let is_large = <C::Field as Field>::Ground::CHARACTERISTIC.bits_vartime() > 2;
    C::GENUS == 1 && is_large && FCoefficient::<C, 2>::IS_ZERO
}

/// The images (x, y) of `u`, or none on a toy curve that has no Z.
pub(super) fn points<C: Curve, const K: usize>(u: &[C::Field; K]) -> Option<[[C::Field; 2]; K]> {
    Some(Constants::new::<C>()?.apply::<C, K>(u))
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

    /// The points share an inversion, and take their roots together.
    #[inline(never)]
    fn apply<C: Curve<Field = F>, const K: usize>(&self, u: &[F; K]) -> [[F; 2]; K] {
        let [mut t, mut inverses, mut x] = [*u; 3];
        count_up!(i < K => {
            t[i] = u[i].square() * self.gz;
            inverses[i] = (F::ONE - t[i]) * (F::ONE + t[i]);
        });
        F::batch_invert(&mut inverses);
        count_up!(i < K => {
            let (centre, offset) = (-self.z.halve(), u[i] * (F::ONE - t[i]) * inverses[i] * self.root);
            // g is a square at one of the three, and the first such is taken.
            x[i] = self.z + self.quotient * ((F::ONE + t[i]).square() * inverses[i]).square();
            for candidate in [centre + offset, centre - offset] {
                x[i].conditional_assign(&candidate, evaluate(C::F, &candidate).is_square());
            }
        });
        let (y, mut points) = (ordinate_candidates::<C, K>(&x), [[F::ZERO; 2]; K]);
        count_up!(i < K => {
            points[i] = [x[i], with_sign(y[i], -y[i], sign(&[u[i]], &[-u[i]]))];
        });
        points
    }
}
