//! Laws of bytes: one spelling per value, and an error for everything else.

use std::fmt::Debug;

use abelia_ff_core::{Error, Field};
use abelia_jacobian::{AffineElement, Element, Encoding, Group, Subgroup};
use proptest::collection::vec;
use proptest::prelude::any;

use crate::field::uniform;
use crate::runner::check;

/// Decodes and encodes again.
type Echo<'a> = &'a dyn Fn(&[u8]) -> Result<Vec<u8>, Error>;

/// Checks both encodings of a group on the identity, on random elements, on those with a bit flipped,
/// and on random bytes.
pub fn check_encodings<S: Subgroup>() {
    let compressed: Echo<'_> =
        &|bytes| Ok(AffineElement::<S>::from_bytes_unchecked(bytes)?.to_bytes().as_ref().into());
    let uncompressed: Echo<'_> = &|bytes| {
        let element = AffineElement::<S>::from_uncompressed_bytes_unchecked(bytes)?;
        Ok(element.to_uncompressed_bytes().as_ref().into())
    };
    let round_trip = |element: Element<S>| {
        let (short, long) = (element.to_bytes(), element.to_uncompressed_bytes());
        assert_eq!(Element::from_bytes(short.as_ref()), Ok(element));
        assert_eq!(Element::from_uncompressed_bytes(long.as_ref()), Ok(element));
        check_neighbours(short.as_ref(), compressed);
        check_neighbours(long.as_ref(), uncompressed);
    };
    round_trip(Element::identity());
    round_trip(-Element::generator());
    check(2, uniform(), |k| round_trip(Element::generator().mul_vartime(&k)));

    // Small numbers are in range, and so reach the curve's equation and the subgroup test.
    for last in 0..8 {
        let mut bytes = Element::<S>::generator().to_bytes();
        bytes.as_mut()[1..].fill(0);
        bytes.as_mut()[Element::<S>::BYTES - 1] ^= last;
        if let Ok(element) = AffineElement::<S>::from_bytes_unchecked(bytes.as_ref()) {
            let verdict = AffineElement::<S>::new(*element.ambient());
            assert_eq!(AffineElement::from_bytes(bytes.as_ref()), verdict);
            let long = element.to_uncompressed_bytes();
            assert_eq!(AffineElement::from_uncompressed_bytes(long.as_ref()), verdict);
        }
    }
}

/// Whatever decodes near `valid` encodes to the same bytes, and no other length is accepted.
fn check_neighbours(valid: &[u8], echo: Echo<'_>) {
    let expected = valid.len();
    let is_canonical = |bytes: &[u8]| {
        if let Ok(again) = echo(bytes) {
            assert_eq!(again, bytes, "two spellings of one value");
        }
    };
    for bit in (0..10).chain([8 * expected - 1]).filter(|bit| bit / 8 < expected) {
        let mut bytes = valid.to_vec();
        bytes[bit / 8] ^= 0x80 >> (bit % 8);
        is_canonical(&bytes);
    }
    is_canonical(&vec![0xff; expected]);
    check(2, vec(any::<u8>(), expected), |bytes| is_canonical(&bytes));
    for found in [0, expected - 1, expected + 1] {
        let mut bytes = valid.to_vec();
        bytes.resize(found, 0);
        assert_eq!(echo(&bytes), Err(Error::Length { expected, found }));
    }
}

#[track_caller]
fn same<T: PartialEq + Debug>(read: Result<T, Error>, value: T) {
    assert_eq!(read, Ok(value));
}

/// Checks the bytes and the text of a field element.
pub(crate) fn check_spellings<F: Field>(a: F) {
    same(F::from_be_bytes(a.to_be_bytes().as_ref()), a);
    same(F::from_le_bytes(a.to_le_bytes().as_ref()), a);
    for text in [a.to_string(), format!(" {a:#x}\n"), format!("{a:#X}")] {
        same(text.parse(), a);
    }
    check_neighbours(a.to_be_bytes().as_ref(), &|bytes| {
        Ok(F::from_be_bytes(bytes)?.to_be_bytes().as_ref().into())
    });
}
