//! A field element that is not to be printed or left in memory.

use core::fmt;

use rand_core::CryptoRng;
use zeroize::{DefaultIsZeroes, Zeroize, ZeroizeOnDrop};

use crate::Field;

/// A secret scalar. `Debug` does not show it, and it is overwritten with zero when dropped.
///
/// ```
/// use abelia_ff_core::Secret;
/// # abelia_ff_prime::prime_field! { type Scalar = Fp<ScalarModulus>; modulus: "103" }
///
/// let key = Secret::new(Scalar::from(42));
/// assert_eq!(format!("{key:?}"), "Secret(..)");
/// assert_eq!(key.expose() + key.expose(), Scalar::from(84));
/// ```
///
/// Only the place where it is dropped is cleared. Moving it, and arithmetic on it, can leave copies on the stack.
#[derive(Clone)]
#[doc(alias("SecretKey", "Zeroizing"))]
pub struct Secret<F: Field>(Clearable<F>);

/// Lets `zeroize` write to any field, a user's own too.
#[derive(Clone, Copy, Default)]
struct Clearable<F>(F);

impl<F: Field> DefaultIsZeroes for Clearable<F> {}

impl<F: Field> Secret<F> {
    /// Takes a copy of `value`.
    pub const fn new(value: F) -> Self {
        Self(Clearable(value))
    }

    /// A uniform secret, from a source of random bytes.
    pub fn random_with(fill_bytes: impl FnMut(&mut [u8])) -> Self {
        Self::new(F::random_with(fill_bytes))
    }

    /// A uniform secret.
    pub fn random<R: CryptoRng + ?Sized>(rng: &mut R) -> Self {
        Self::new(F::random(rng))
    }

    /// The value, to compute with.
    pub const fn expose(&self) -> &F {
        &self.0.0
    }
}

impl<F: Field> From<F> for Secret<F> {
    fn from(value: F) -> Self {
        Self::new(value)
    }
}

impl<F: Field> Drop for Secret<F> {
    fn drop(&mut self) {
        self.0.zeroize();
    }
}

impl<F: Field> ZeroizeOnDrop for Secret<F> {}

impl<F: Field> fmt::Debug for Secret<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Secret").finish_non_exhaustive()
    }
}
