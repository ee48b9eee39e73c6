//! Group elements as bytes. `docs/formats.md` defines each format.

pub(crate) mod by_size;
mod eip2537;
mod ethereum;
pub(crate) mod foreign;
mod little_endian;
#[doc(hidden)]
pub mod order;
pub(crate) mod parity;
mod sec1;
mod tagged;
mod zcash;

#[cfg(feature = "alloc")]
use alloc::vec::Vec;
use core::hash::{Hash, Hasher};

#[cfg(feature = "alloc")]
use abelia_ff_core::BatchError;
use abelia_ff_core::{Bytes, Error};
pub use eip2537::Eip2537;
#[doc(hidden)]
pub use parity::Pasta;
pub use sec1::Sec1Bytes;
#[doc(hidden)]
pub use tagged::{Compressed, Uncompressed};
pub(crate) use tagged::{compressed_length, read_tagged, write_tagged};
#[doc(hidden)]
pub use zcash::Zcash;

use crate::group::sealed::Sealed;
use crate::{AffineElement, Element, Subgroup};

/// A canonical spelling of the affine elements `A` of a whole group.
#[doc(hidden)]
pub trait Format<A>: 'static {
    const BYTES: usize;

    /// Whether arkworks writes this format, in place of its own, for a curve that has it.
    const KEPT_BY_ARKWORKS: bool = false;

    /// Fills `out`, which is `BYTES` zeros.
    fn write(element: &A, out: &mut [u8]);

    /// Accepts exactly what `write` gives. There are `BYTES` bytes.
    fn read(bytes: &[u8]) -> Result<A, Error>;

    /// The same for several, which may take their square roots together.
    fn read_each<const K: usize>(encodings: &[&[u8]; K]) -> [Result<A, Error>; K] {
        encodings.map(Self::read)
    }
}

/// The two encodings of a group's elements, in either of their forms. Each has a fixed length and one
/// spelling per element.
///
/// On an elliptic curve and in GT, the time of decoding shows only whether the input was valid. In genus
/// 2 and 3 and on a trace zero variety, it depends on the input. Encoding is constant time, except for
/// compressing in genus 3 and on a variety of genus 2.
pub trait Encoding: Sealed + Sized {
    /// `[u8; BYTES]`.
    type Bytes: Bytes;
    /// `[u8; UNCOMPRESSED_BYTES]`.
    type UncompressedBytes: Bytes;

    /// The length of the compressed encoding.
    const BYTES: usize = size_of::<Self::Bytes>();
    /// The length of the uncompressed encoding.
    const UNCOMPRESSED_BYTES: usize = size_of::<Self::UncompressedBytes>();

    /// The compressed encoding.
    #[doc(alias("to_compressed", "compress", "serialize_compressed"))]
    fn to_bytes(&self) -> Self::Bytes;

    /// Reads [`to_bytes`](Self::to_bytes), and checks the length, the range of each coordinate, the
    /// curve's equation and the subgroup.
    #[doc(alias("from_compressed", "decompress", "deserialize_compressed"))]
    fn from_bytes(bytes: &[u8]) -> Result<Self, Error>;

    /// [`from_bytes`](Self::from_bytes) of each encoding, with the same exact checks. It needs the feature `alloc`.
    ///
    /// # Errors
    ///
    /// The index of the first encoding that is bad, and what `from_bytes` says of it.
    #[cfg(feature = "alloc")]
    fn batch_from_bytes(
        encodings: impl IntoIterator<Item = impl AsRef<[u8]>>,
    ) -> Result<Vec<Self>, BatchError>;

    /// [`from_bytes`](Self::from_bytes) without the subgroup test, for input that is trusted to pass it.
    /// GT still makes the quick part of that test.
    fn from_bytes_unchecked(bytes: &[u8]) -> Result<Self, Error>;

    /// An encoding that is about twice as long, and needs no square root to read.
    #[doc(alias("to_uncompressed", "serialize_uncompressed"))]
    fn to_uncompressed_bytes(&self) -> Self::UncompressedBytes;

    /// Reads [`to_uncompressed_bytes`](Self::to_uncompressed_bytes), with every check.
    #[doc(alias("from_uncompressed", "deserialize_uncompressed"))]
    fn from_uncompressed_bytes(bytes: &[u8]) -> Result<Self, Error>;

    /// [`from_uncompressed_bytes`](Self::from_uncompressed_bytes) without the subgroup test, for input
    /// that is trusted to pass it.
    fn from_uncompressed_bytes_unchecked(bytes: &[u8]) -> Result<Self, Error>;
}

fn write<A, W: Format<A>, B: Bytes>(element: &A) -> B {
    let mut bytes = B::ZERO;
    W::write(element, bytes.as_mut());
    bytes
}

fn read<A, W: Format<A>>(bytes: &[u8]) -> Result<A, Error> {
    Error::check_length(bytes, W::BYTES)?;
    W::read(bytes)
}

macro_rules! encoding {
    ($($form:ident),+) => {$(
        impl<S: Subgroup> Encoding for $form<S> {
            type Bytes = S::Bytes;
            type UncompressedBytes = S::UncompressedBytes;

            fn to_bytes(&self) -> S::Bytes {
                write::<_, S::Compressed, _>(AffineElement::from(*self).ambient())
            }

            fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
                Ok(AffineElement::<S>::new(read::<_, S::Compressed>(bytes)?)?.into())
            }

            #[cfg(feature = "alloc")]
            fn batch_from_bytes(
                encodings: impl IntoIterator<Item = impl AsRef<[u8]>>,
            ) -> Result<Vec<Self>, BatchError> {
                let elements = crate::batch::with_slices(encodings, crate::batch::from_bytes::<S>)?;
                Ok(elements.into_iter().map(Self::from).collect())
            }

            fn from_bytes_unchecked(bytes: &[u8]) -> Result<Self, Error> {
                Ok(AffineElement::<S>::new_unchecked(read::<_, S::Compressed>(bytes)?).into())
            }

            fn to_uncompressed_bytes(&self) -> S::UncompressedBytes {
                write::<_, S::Uncompressed, _>(AffineElement::from(*self).ambient())
            }

            fn from_uncompressed_bytes(bytes: &[u8]) -> Result<Self, Error> {
                Ok(AffineElement::<S>::new(read::<_, S::Uncompressed>(bytes)?)?.into())
            }

            fn from_uncompressed_bytes_unchecked(bytes: &[u8]) -> Result<Self, Error> {
                Ok(AffineElement::<S>::new_unchecked(read::<_, S::Uncompressed>(bytes)?).into())
            }
        }

        impl<S: Subgroup> Hash for $form<S> {
            fn hash<H: Hasher>(&self, state: &mut H) {
                state.write(self.to_uncompressed_bytes().as_ref());
            }
        }

        abelia_ff_core::foreign_value_traits!([S: Subgroup] $form<S>, S::Bytes,
            Encoding::to_bytes, <$form<S>>::from_bytes);
    )+};
}

encoding!(Element, AffineElement);
