//! A tag and some elements of level 0 as one big-endian integer, with no bit between them.

use abelia_ff_core::{Bytes, Error, GroundField};

/// The length of `count` elements below a tag of `tag_bits`.
pub(super) const fn length<F: GroundField>(count: usize, tag_bits: usize) -> usize {
    (count * F::BITS + tag_bits).div_ceil(8)
}

/// Fills `out`, which is zero. The first element takes the lowest bits.
pub(super) fn pack<F: GroundField>(out: &mut [u8], tag: u8, elements: &[F]) {
    for i in 0..elements.len() {
        insert(out, i * F::BITS, elements[i].to_be_bytes().as_ref());
    }
    insert(out, elements.len() * F::BITS, &[tag]);
}

/// Reads [`pack`], and returns all that stands above the elements, which must be a tag up to `most`.
/// The tag 0 allows only zeros below it.
pub(super) fn unpack<F: GroundField>(
    bytes: &[u8],
    most: usize,
    elements: &mut [F],
) -> Result<usize, Error> {
    let mut tag = [0; 2];
    extract(bytes, elements.len() * F::BITS, &mut tag);
    let tag = usize::from(u16::from_be_bytes(tag));
    if tag > most || tag == 0 && bytes.iter().any(|&byte| byte != 0) {
        return Err(Error::Flags);
    }
    for i in 0..elements.len() {
        let mut own = F::Bytes::ZERO;
        extract(bytes, i * F::BITS, own.as_mut());
        own.as_mut()[0] &= u8::MAX >> (8 * F::BYTES - F::BITS);
        elements[i] = F::from_be_bytes(own.as_ref())?;
    }
    Ok(tag)
}

/// `out |= value << shift`.
fn insert(out: &mut [u8], shift: usize, value: &[u8]) {
    let (mut value, mut carry) = (value.iter().rev(), 0);
    for out in out.iter_mut().rev().skip(shift / 8) {
        let [high, low] = (u16::from(*value.next().unwrap_or(&0)) << (shift % 8)).to_be_bytes();
        *out |= low | carry;
        carry = high;
    }
}

/// The low bytes of `bytes >> shift`.
fn extract(bytes: &[u8], shift: usize, out: &mut [u8]) {
    let byte = |i: usize| *bytes.iter().nth_back(shift / 8 + i).unwrap_or(&0);
    for (i, out) in out.iter_mut().rev().enumerate() {
        *out = (u16::from_be_bytes([byte(i + 1), byte(i)]) >> (shift % 8)) as u8;
    }
}
