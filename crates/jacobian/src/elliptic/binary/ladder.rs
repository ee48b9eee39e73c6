//! Montgomery's ladder (López and Dahab, "Fast multiplication on elliptic curves over GF(2^m)
//! without precomputation", 1999).

use abelia_ff_core::{Field, GroundField, PrimeField, root_or_zero};
use subtle::{Choice, ConditionallySelectable};

use super::LopezDahab;
use super::formulas::dot;
use crate::elliptic::Point;
use crate::{Curve, GroupLaw};

/// The x = X/Z of a point and of its negative.
type Abscissa<F> = [F; 2];

impl<F: Field, C: Curve<Field = F>> LopezDahab<C> {
    /// `[k]self` for any point, with `k` read as an integer below its modulus. It takes constant
    /// time: an inversion, and for each bit 5M + 4S and a product by √b.
    #[must_use]
    pub fn mul_ladder<K: PrimeField>(&self, k: &K) -> Self {
        let point = self.to_affine();
        let bytes = k.to_le_bytes();
        let [multiple, next] = climb::<F, C>(&point.x, bytes.as_ref(), K::BITS);
        let mut product = Self::recover(&point, &multiple, &next);
        product.conditional_assign(&Self::from_affine(&-point), next[1].is_zero());

        // Only the identity and the point of order 2 are stored with x = 0.
        let odd = Choice::from(bytes.as_ref()[0] & 1);
        let low_order = Self::conditional_select(&Self::identity(), self, odd);
        product.conditional_assign(&low_order, point.x.is_zero());
        product
    }

    /// Q from the abscissae of Q and Q + P, where Q + P is finite and 2P is not the identity.
    fn recover(p: &Point<C>, [x1, z1]: &Abscissa<F>, [x2, z2]: &Abscissa<F>) -> Self {
        let (xz2, z1z2) = (p.x * z2, *z1 * z2);
        let (x, z) = (xz2 * x1, xz2 * z1);
        let rise = dot(&(p.x * z1 + x1), &(xz2 + x2), &(p.x.square() + p.y), &z1z2);
        Self::new([x, dot(&(p.x * z + x), &rise, &p.y, &z.square()), z])
    }
}

/// The abscissae of `[k]P` and `[k + 1]P`, from P's `x` and the low `bits` of the little-endian `k`.
#[inline(never)]
fn climb<F: Field, C: Curve<Field = F>>(x: &F, k: &[u8], bits: usize) -> [Abscissa<F>; 2] {
    const { assert!(F::Ground::IS_BINARY, "every element must be a square") };
    let root_of_b = root_or_zero(&F::from_constant(C::F[0]));
    // A sum does not depend on the order of its terms, so the pair is never swapped: `double` is
    // the smaller multiple if the last bit was 0, and the larger if it was 1.
    let (mut double, mut sum, mut last) = ([F::ONE, F::ZERO], [*x, F::ONE], 0);
    for i in (0..bits).rev() {
        let bit = k[i / 8] >> (i % 8) & 1;
        let [x0, z0] = select(&double, &sum, Choice::from(bit ^ last));
        let (s, t) = (double[0] * sum[1], double[1] * sum[0]);
        let (xx, zz) = (x0.square(), z0.square());
        let z = (s + t).square();
        let half = xx + root_of_b * zz;
        sum = [dot(&s, &t, x, &z), z];
        double = [half.square(), xx * zz];
        last = bit;
    }
    let last = Choice::from(last);
    [select(&double, &sum, last), select(&sum, &double, last)]
}

#[inline(always)]
fn select<F: Field>(a: &Abscissa<F>, b: &Abscissa<F>, second: Choice) -> Abscissa<F> {
    [F::conditional_select(&a[0], &b[0], second), F::conditional_select(&a[1], &b[1], second)]
}
