//! One coordinate in little-endian order, with a tag in the top bits of the last byte. That is a byte of its own if the
//! coordinate has too few spare bits.

use abelia_ff_core::{Bytes, Error, Field};

/// Fills `out`, which is [`compressed_length`](super::compressed_length) zeros.
pub(crate) fn write<F: Field>(out: &mut [u8], coordinate: &F, tag: u8, tag_bits: usize) {
    out[..F::BYTES].copy_from_slice(coordinate.to_le_bytes().as_ref());
    out[out.len() - 1] |= tag << (8 - tag_bits);
}

/// The coordinate and the tag, from as many bytes.
pub(crate) fn read<F: Field>(bytes: &[u8], tag_bits: usize) -> Result<(F, u8), Error> {
    let (mut copy, last, below_tag) = (F::Bytes::ZERO, bytes[bytes.len() - 1], u8::MAX >> tag_bits);
    copy.as_mut().copy_from_slice(&bytes[..F::BYTES]);
    if bytes.len() == F::BYTES {
        copy.as_mut()[F::BYTES - 1] &= below_tag;
    } else if last & below_tag != 0 {
        return Err(Error::OutOfRange);
    }
    Ok((F::from_le_bytes(copy.as_ref())?, last >> (8 - tag_bits)))
}
