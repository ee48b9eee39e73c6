//! From a message to uniform bytes, as RFC 9380 defines it.
//!
//! A `hash_message` uses SHA-256 unless it is that of a group whose standard names another function, and every `hash_message_with`
//! takes an [`Expander`].

#[cfg(any(feature = "hash", feature = "digest-0_11"))]
mod xmd;
#[cfg(feature = "digest-0_11")]
mod xof;

#[cfg(feature = "digest-0_11")]
pub use {xmd::Xmd, xof::Xof};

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

/// The expanders of the standard suites that do not use SHA-256.
#[cfg(feature = "hash")]
#[doc(hidden)]
#[allow(missing_docs)]
pub mod standard {
    use super::xmd::Xmd;

    pub type Sha384 = Xmd<sha2::Sha384>;
    pub type Sha512 = Xmd<sha2::Sha512>;
    pub type Blake2b = Xmd<blake2::Blake2b512>;
}

/// A longer tag is hashed after [`OVERSIZE`] (section 5.3.3).
#[cfg(any(feature = "hash", feature = "digest-0_11"))]
const MAX_TAG: usize = 255;
#[cfg(any(feature = "hash", feature = "digest-0_11"))]
const OVERSIZE: &[u8] = b"H2C-OVERSIZE-DST-";

/// What 255 blocks of SHA-256 hold.
const MAX_LENGTH: usize = 8160;

/// The k of RFC 9380 in most suites, and the largest that any may have.
const USUAL_SECURITY: usize = 128;
const MAX_SECURITY: usize = 256;

/// The L of RFC 9380, section 5: so many bits more than a ground element has.
const fn ground_length<F: Field>(security: usize) -> usize {
    (F::Ground::BITS + security).div_ceil(8)
}

/// The `hash_to_field` of RFC 9380, section 5.2, for `N` elements. The build fails if they need more
/// than 8,160 bytes.
pub fn hash_to_field<F: Field, X: Expander, const N: usize>(
    message: &[u8],
    domain: &[u8],
) -> [F; N] {
    hash_to_field_at::<F, X, N>(message, domain, USUAL_SECURITY)
}

/// The same for a suite whose k is `security`, up to 256.
#[doc(hidden)]
#[inline]
pub fn hash_to_field_at<F: Field, X: Expander, const N: usize>(
    message: &[u8],
    domain: &[u8],
    security: usize,
) -> [F; N] {
    const { assert!(N * uniform_length::<F>() <= MAX_LENGTH, "too many elements for one hash") };
    let length = ground_length::<F>(security);
    let mut bytes = X::new(message, domain, N * F::DEGREE * length);
    core::array::from_fn(|_| element_from(&mut bytes, length))
}

/// The bytes that [`next_element`] takes.
#[doc(hidden)]
pub const fn uniform_length<F: Field>() -> usize {
    F::DEGREE * ground_length::<F>(USUAL_SECURITY)
}

#[doc(hidden)]
pub fn next_element<F: Field>(bytes: &mut impl Expander) -> F {
    element_from(bytes, ground_length::<F>(USUAL_SECURITY))
}

/// Each ground coordinate takes `length` bytes.
fn element_from<F: Field>(bytes: &mut impl Expander, length: usize) -> F {
    let mut buffer = [0; (2048 + MAX_SECURITY) / 8];
    let buffer = &mut buffer[..length];
    F::from_ground_fn(|_| {
        bytes.fill(buffer);
        F::Ground::from_be_bytes_reduced(buffer)
    })
}
