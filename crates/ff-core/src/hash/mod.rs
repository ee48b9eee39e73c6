//! From a message to uniform bytes, as RFC 9380 defines it.
//!
//! Every `hash_message` uses SHA-256, and every `hash_message_with` takes an [`Expander`] for another function.

#[cfg(any(feature = "hash", feature = "digest-0_11"))]
mod xmd;

#[cfg(feature = "digest-0_11")]
pub use xmd::Xmd;

use crate::{Field, GroundField};

/// The `expand_message` of RFC 9380, section 5.3.
pub trait Expander {
    /// Starts `length` bytes that depend on the message and on the domain tag. abelia never asks for
    /// more than 8,160.
    ///
    /// # Panics
    ///
    /// It may if `length` is more than that.
    fn new(message: &[u8], domain: &[u8], length: usize) -> Self;

    /// Writes the next bytes.
    fn fill(&mut self, out: &mut [u8]);
}

/// `expand_message_xmd` with SHA-256.
#[cfg(feature = "hash")]
#[derive(Debug)]
pub struct Sha256(xmd::Xmd<sha2::Sha256>);

#[cfg(feature = "hash")]
impl Expander for Sha256 {
    fn new(message: &[u8], domain: &[u8], length: usize) -> Self {
        Self(Expander::new(message, domain, length))
    }

    fn fill(&mut self, out: &mut [u8]) {
        self.0.fill(out);
    }
}

/// What 255 blocks of SHA-256 hold.
const MAX_LENGTH: usize = 8160;

/// The L of RFC 9380, section 5: 128 bits more than a ground element has.
const fn ground_length<F: Field>() -> usize {
    (F::Ground::BITS + 128).div_ceil(8)
}

/// The `hash_to_field` of RFC 9380, section 5.2, for `N` elements. The build fails if they need more
/// than 8,160 bytes.
pub fn hash_to_field<F: Field, X: Expander, const N: usize>(
    message: &[u8],
    domain: &[u8],
) -> [F; N] {
    const { assert!(N * uniform_length::<F>() <= MAX_LENGTH, "too many elements for one hash") };
    let mut bytes = X::new(message, domain, N * uniform_length::<F>());
    core::array::from_fn(|_| next_element(&mut bytes))
}

/// The bytes that [`next_element`] takes.
#[doc(hidden)]
pub const fn uniform_length<F: Field>() -> usize {
    F::DEGREE * ground_length::<F>()
}

#[doc(hidden)]
pub fn next_element<F: Field>(bytes: &mut impl Expander) -> F {
    let mut buffer = [0; (2048 + 128) / 8];
    let buffer = &mut buffer[..ground_length::<F>()];
    F::from_ground_fn(|_| {
        bytes.fill(buffer);
        F::Ground::from_be_bytes_reduced(buffer)
    })
}
