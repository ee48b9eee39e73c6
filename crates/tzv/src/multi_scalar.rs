//! Random scalars that are drawn in parts, and so need no splitting.

use core::fmt;

use abelia_ff_core::{Bytes, Field, GroundField, Integer};
use abelia_ff_prime::Fp;
use abelia_jacobian::Element;
use abelia_jacobian::mul::{MAX_DIMENSION, Recoding};
use rand_core::CryptoRng;

use crate::Variety;

type Scalar<V> = Fp<<V as abelia_jacobian::Subgroup>::Order>;

/// A random scalar m₀ + m₁s + …, held as its n − 1 parts.
///
/// Each part is uniform below [`Variety::MULTI_SCALAR_BOUND`], so no two draws give the same scalar,
/// and nearly every scalar can be drawn. With a cofactor such parts may reach only a few percent of
/// the scalars, so there the whole scalar is drawn, and split when it is used.
pub struct MultiScalar<V: Variety>([Scalar<V>; MAX_DIMENSION]);

impl<V: Variety> MultiScalar<V> {
    const IN_PARTS: bool = V::COFACTOR.bits_vartime() == 1;

    /// Draws one, from a source of random bytes.
    pub fn random_with(mut fill_bytes: impl FnMut(&mut [u8])) -> Self {
        let mut parts = [Fp::ZERO; MAX_DIMENSION];
        if Self::IN_PARTS {
            for part in &mut parts[..V::LATTICE.dimension()] {
                *part = random_below(V::MULTI_SCALAR_BOUND, &mut fill_bytes);
            }
        } else {
            parts[0] = Fp::random_with(fill_bytes);
        }
        Self(parts)
    }

    /// Draws one.
    pub fn random<R: CryptoRng + ?Sized>(rng: &mut R) -> Self {
        Self::random_with(|bytes| rng.fill_bytes(bytes))
    }

    /// The scalar, which `*` takes in constant time.
    pub fn to_scalar(&self) -> Scalar<V> {
        self.0.iter().rev().fold(Fp::ZERO, |high, part| high * V::eigenvalue() + part)
    }

    /// The multiple of `element` by this scalar, with its parts written in the digits of `recoding`.
    pub fn mul_vartime(&self, element: &Element<V>, recoding: Recoding) -> Element<V> {
        let element = element.ambient();
        if !Self::IN_PARTS {
            return Element::new_unchecked(recoding.mul_split_vartime::<V, _>(element, &self.0[0]));
        }
        let bytes = self.0.map(|part| part.to_be_bytes());
        let parts = bytes.each_ref().map(|part| Integer::from_be_bytes(part.as_ref()));
        Element::new_unchecked(recoding.mul_parts_vartime::<V, V::Ambient>(element, &parts))
    }
}

/// ⌊`bound`·u⌋ for a random fraction u with 128 bits to spare, one byte of u at a time.
fn random_below<F: GroundField>(bound: Integer<'_>, fill_bytes: &mut impl FnMut(&mut [u8])) -> F {
    let bound = bound.magnitude_be_bytes();
    let (mut fraction, mut spare, mut product) = (F::Bytes::ZERO, [0; 16], F::Bytes::ZERO);
    let (fraction, product) =
        (&mut fraction.as_mut()[..bound.len()], &mut product.as_mut()[..bound.len()]);
    fill_bytes(fraction);
    fill_bytes(&mut spare);
    for &digit in spare.iter().chain(&*fraction) {
        let mut carry = 0;
        for i in (0..bound.len()).rev() {
            let [high, low] =
                (u16::from(bound[i]) * u16::from(digit) + u16::from(product[i]) + u16::from(carry))
                    .to_be_bytes();
            (product[i], carry) = (low, high);
        }
        product.rotate_right(1);
        product[0] = carry;
    }
    F::from_be_bytes_reduced(product)
}

impl<V: Variety> Clone for MultiScalar<V> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<V: Variety> Copy for MultiScalar<V> {}

/// Zero.
impl<V: Variety> Default for MultiScalar<V> {
    fn default() -> Self {
        Self(Default::default())
    }
}

abelia_ff_core::zeroize_traits!([V: Variety] MultiScalar<V>);

impl<V: Variety> fmt::Debug for MultiScalar<V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("MultiScalar").field(&&self.0[..V::LATTICE.dimension()]).finish()
    }
}
