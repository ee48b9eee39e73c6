use core::fmt;

use digest::{ExtendableOutput, XofReader};

use super::{Expander, MAX_TAG, OVERSIZE};

/// `expand_message_xof` (RFC 9380, section 5.3.2) with the extendable function `H` of `digest` 0.11, such as SHAKE.
///
/// `SECURITY` is the suite's k in bits. It decides only how a tag of more than 255 bytes is shortened.
#[doc(alias("expand_message_xof"))]
pub struct Xof<H: ExtendableOutput, const SECURITY: usize = 128>(H::Reader);

impl<H: ExtendableOutput + Default, const SECURITY: usize> Expander for Xof<H, SECURITY> {
    /// # Panics
    ///
    /// If `length` is more than 65,535.
    fn new(message: &[u8], domain: &[u8], length: usize) -> Self {
        const { assert!(0 < SECURITY && SECURITY <= 4 * MAX_TAG, "k must be from 1 to 1020") };
        let length = u16::try_from(length).expect("too many bytes for one hash");
        let shortened = &mut [0; MAX_TAG][..(2 * SECURITY).div_ceil(8)];
        let domain = if domain.len() > MAX_TAG {
            H::default().chain(OVERSIZE).chain(domain).finalize_xof_into(shortened);
            shortened
        } else {
            domain
        };
        let hasher = H::default().chain(message).chain(length.to_be_bytes());
        Self(hasher.chain(domain).chain([domain.len() as u8]).finalize_xof())
    }

    fn fill(&mut self, out: &mut [u8]) {
        self.0.read(out);
    }
}

impl<H: ExtendableOutput, const SECURITY: usize> fmt::Debug for Xof<H, SECURITY> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Xof").finish_non_exhaustive()
    }
}
