//! The arguments of a pairing.

use alloc::boxed::Box;
use alloc::sync::Arc;
use core::fmt;

use abelia_jacobian::AffineElement;
use abelia_pairing::__private::MaybePrepared;
use abelia_pairing::PairingEngine;
use ark_serialize::{
    CanonicalDeserialize, CanonicalSerialize, Compress, Read, SerializationError, Valid, Validate,
    Write,
};
use once_cell::race::OnceBox;

use crate::{Affine, GroupConfig, Projective};

/// A first argument of a pairing, which is only its point.
pub struct G1Prepared<P: GroupConfig>(pub Affine<P>);

/// A second argument of the pairing `E`.
///
/// arkworks passes every argument through this type, by value. So one that is used twice must be cloned, and the
/// lines of its Miller loop are computed at the first clone and shared by all. One that is used once costs nothing here.
pub struct G2Prepared<P: GroupConfig, E: PairingEngine>(Affine<P>, Arc<OnceBox<E::PreparedG2>>);

impl<P: GroupConfig> From<Affine<P>> for G1Prepared<P> {
    fn from(point: Affine<P>) -> Self {
        Self(point)
    }
}

impl<P: GroupConfig> Clone for G1Prepared<P> {
    fn clone(&self) -> Self {
        Self(self.0)
    }
}

impl<P: GroupConfig, E: PairingEngine> From<Affine<P>> for G2Prepared<P, E> {
    fn from(point: Affine<P>) -> Self {
        Self(point, Arc::default())
    }
}

impl<P: GroupConfig, E: PairingEngine<G2Affine = AffineElement<P::Subgroup>>> Clone
    for G2Prepared<P, E>
{
    fn clone(&self) -> Self {
        let unprepared = MaybePrepared((self.0.to_abelia_unchecked(), None));
        self.1.get_or_init(|| Box::new(E::prepare_g2(&unprepared)));
        Self(self.0, Arc::clone(&self.1))
    }
}

impl<P: GroupConfig, E: PairingEngine> G2Prepared<P, E> {
    /// The point, and its lines if it has been cloned.
    pub(crate) fn parts(&self) -> (AffineElement<P::Subgroup>, Option<&E::PreparedG2>) {
        (self.0.to_abelia_unchecked(), self.1.get())
    }
}

/// What either kind of argument takes from its point.
macro_rules! from_point {
    ([$($generics:tt)*] $prepared:ty) => {
        impl<$($generics)*> $prepared {
            /// Whether its point is the identity.
            pub fn is_zero(&self) -> bool {
                self.0 == Affine::identity()
            }
        }

        impl<$($generics)*> From<&Affine<P>> for $prepared {
            fn from(point: &Affine<P>) -> Self {
                (*point).into()
            }
        }

        impl<$($generics)*> From<Projective<P>> for $prepared {
            fn from(point: Projective<P>) -> Self {
                Affine::from(point).into()
            }
        }

        impl<$($generics)*> From<&Projective<P>> for $prepared {
            fn from(point: &Projective<P>) -> Self {
                (*point).into()
            }
        }

        /// As in arkworks, it is the generator.
        impl<$($generics)*> Default for $prepared {
            fn default() -> Self {
                Affine(P::GENERATOR).into()
            }
        }

        impl<$($generics)*> PartialEq for $prepared {
            fn eq(&self, other: &Self) -> bool {
                self.0 == other.0
            }
        }

        impl<$($generics)*> Eq for $prepared {}

        impl<$($generics)*> fmt::Debug for $prepared {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_tuple("Prepared").field(&self.0).finish()
            }
        }

        impl<$($generics)*> CanonicalSerialize for $prepared {
            fn serialize_with_mode<W: Write>(&self, writer: W, compress: Compress) -> Result<(), SerializationError> {
                self.0.serialize_with_mode(writer, compress)
            }

            fn serialized_size(&self, compress: Compress) -> usize {
                self.0.serialized_size(compress)
            }
        }

        impl<$($generics)*> Valid for $prepared {
            fn check(&self) -> Result<(), SerializationError> {
                self.0.check()
            }
        }

        impl<$($generics)*> CanonicalDeserialize for $prepared {
            fn deserialize_with_mode<R: Read>(
                reader: R,
                compress: Compress,
                validate: Validate,
            ) -> Result<Self, SerializationError> {
                Affine::<P>::deserialize_with_mode(reader, compress, validate).map(Self::from)
            }
        }
    };
}

from_point!([P: GroupConfig] G1Prepared<P>);
from_point!([P: GroupConfig, E: PairingEngine] G2Prepared<P, E>);
