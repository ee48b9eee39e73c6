use core::fmt;

use digest::common::BlockSizeUser;
use digest::{Digest, Output};

use super::{Expander, MAX_TAG, OVERSIZE};

/// `expand_message_xmd` (RFC 9380, section 5.3.1) with the hash function `H` of `digest` 0.11, which
/// must give 32 to 255 bytes.
#[doc(alias("expand_message_xmd"))]
pub struct Xmd<H: Digest> {
    /// DST_prime, which ends in the tag's length.
    tag: [u8; MAX_TAG + 1],
    tag_length: usize,
    /// b₀.
    first: Output<H>,
    /// bᵢ, for i = `index`.
    block: Output<H>,
    index: u8,
    used: usize,
}

impl<H: Digest + BlockSizeUser> Expander for Xmd<H> {
    /// # Panics
    ///
    /// If `length` is more than 255 outputs of `H`.
    fn new(message: &[u8], domain: &[u8], length: usize) -> Self {
        const {
            let size = size_of::<Output<H>>();
            assert!(32 <= size && size <= MAX_TAG, "the hash function must give 32 to 255 bytes");
        }
        assert!(length <= 255 * size_of::<Output<H>>(), "too many bytes for one hash");
        let shortened = (domain.len() > MAX_TAG)
            .then(|| H::new().chain_update(OVERSIZE).chain_update(domain).finalize());
        let domain = shortened.as_deref().unwrap_or(domain);
        let mut tag = [domain.len() as u8; MAX_TAG + 1];
        tag[..domain.len()].copy_from_slice(domain);
        let tag_length = domain.len() + 1;

        let first = H::new()
            .chain_update(digest::common::Block::<H>::default())
            .chain_update(message)
            .chain_update((length as u16).to_be_bytes())
            .chain_update([0])
            .chain_update(&tag[..tag_length])
            .finalize();
        Self { tag, tag_length, used: first.len(), first, block: Output::<H>::default(), index: 0 }
    }

    fn fill(&mut self, out: &mut [u8]) {
        for byte in out {
            if self.used == self.block.len() {
                self.block.iter_mut().zip(&self.first).for_each(|(b, b0)| *b ^= b0);
                (self.index, self.used) = (self.index.wrapping_add(1), 0);
                self.block = H::new()
                    .chain_update(&self.block)
                    .chain_update([self.index])
                    .chain_update(&self.tag[..self.tag_length])
                    .finalize();
            }
            *byte = self.block[self.used];
            self.used += 1;
        }
    }
}

impl<H: Digest> fmt::Debug for Xmd<H> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Xmd").finish_non_exhaustive()
    }
}
