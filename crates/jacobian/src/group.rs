//! Groups of prime order: what a declaration supplies, and what a protocol uses.

#[cfg(feature = "alloc")]
use alloc::vec::Vec;
use core::fmt::{self, Debug};
use core::hash::Hash;
use core::iter::Sum;
use core::marker::PhantomData;
use core::ops::{Add, AddAssign, Mul, MulAssign, Neg, Sub, SubAssign};

use abelia_ff_core::hash::Expander;
use abelia_ff_core::{Bytes, Error, Field, GroundField, Integer, PrimeField};
use abelia_ff_prime::{Fp, Modulus};
use rand_core::CryptoRng;
use subtle::{Choice, ConditionallySelectable, ConstantTimeEq};

use crate::encoding::Format;
use crate::kind::Kind;
use crate::msm::AddPairs;
use crate::mul::{Lattice, Membership, mul_regular, mul_split_vartime};
use crate::workspace::GroupJob;
use crate::{Encoding, GroupArgument, GroupLaw, Term};

/// The marker of a subgroup of prime order r. Only [`subgroup!`](crate::subgroup) and [`InCoordinates`]
/// implement it.
pub trait Subgroup: Sized + 'static {
    /// The whole group, in the coordinates that [`Element`](crate::Element) keeps.
    type Ambient: GroupLaw;
    /// The marker of r.
    type Order: Modulus;

    #[doc(hidden)]
    type SubgroupKind: Kind<Self>;
    #[doc(hidden)]
    type Compressed: Format<<Self::Ambient as GroupLaw>::Affine>;
    #[doc(hidden)]
    type Uncompressed: Format<<Self::Ambient as GroupLaw>::Affine>;
    #[doc(hidden)]
    type Bytes: Bytes;
    #[doc(hidden)]
    type UncompressedBytes: Bytes;

    /// How scalars split along [`endomorphism`](Self::endomorphism).
    #[doc(hidden)]
    const LATTICE: Lattice<Self::Order> = Lattice::WHOLE;

    /// The subgroup is the kernel of Σ cⱼφ^j, for these cⱼ. None means that it is the whole group.
    #[doc(hidden)]
    const MEMBERSHIP: &'static [Integer<'static>] = &[Fp::<Self::Order>::CHARACTERISTIC];

    /// Whether an elliptic group replaces [`contains`](Self::contains), which a batch must then call too.
    #[doc(hidden)]
    const HAS_OWN_TEST: bool = false;

    /// Affine additions in batches, if they are cheaper.
    #[doc(hidden)]
    const ADD_PAIRS: Option<AddPairs<<Self::Ambient as GroupLaw>::Affine>> =
        Self::SubgroupKind::ADD_PAIRS;

    #[doc(hidden)]
    fn generator() -> <Self::Ambient as GroupLaw>::Affine {
        Self::SubgroupKind::generator()
    }

    /// φ, a cheap map of the whole group that acts on the subgroup as the lattice's eigenvalue.
    #[doc(hidden)]
    fn endomorphism(element: &Self::Ambient) -> Self::Ambient {
        Self::SubgroupKind::endomorphism(element)
    }

    #[doc(hidden)]
    fn affine_endomorphism(
        element: &<Self::Ambient as GroupLaw>::Affine,
    ) -> <Self::Ambient as GroupLaw>::Affine {
        Self::SubgroupKind::affine_endomorphism(element)
    }

    /// Whether an element of the whole group lies in the subgroup.
    fn contains(element: &Self::Ambient) -> Choice {
        if const { Self::MEMBERSHIP.is_empty() } {
            return Choice::from(1);
        }
        Membership::<Self>(element).run_on_fastest()
    }

    /// [`GroupLaw::batch_to_affine`], compiled once for all its callers.
    #[doc(hidden)]
    #[inline(never)]
    fn batch_to_affine<'a>(
        pairs: &mut dyn Iterator<
            Item = (&'a Self::Ambient, &'a mut <Self::Ambient as GroupLaw>::Affine),
        >,
    ) {
        Self::Ambient::batch_to_affine(pairs);
    }

    /// What [`Group::hash_message_with`] does.
    #[doc(hidden)]
    fn hash<X: Expander>(message: &[u8], domain: &[u8]) -> Self::Ambient {
        Self::SubgroupKind::hash::<X>(message, domain)
    }

    /// What `*` does.
    #[doc(hidden)]
    fn mul(element: &Self::Ambient, k: &Fp<Self::Order>) -> Self::Ambient {
        mul_regular::<Self>(element, k)
    }

    /// What [`Group::mul_vartime`] does.
    #[doc(hidden)]
    fn mul_vartime(element: &Self::Ambient, k: &Fp<Self::Order>) -> Self::Ambient {
        mul_split_vartime::<Self>(element, k)
    }
}

/// The subgroup `S` with its elements in the coordinates `L`, which may come from another crate. Its
/// scalars are not split, so `*` is plain constant-time windows.
#[derive(Debug)]
pub struct InCoordinates<S, L>(PhantomData<(S, L)>);

impl<S: Subgroup, L> Subgroup for InCoordinates<S, L>
where
    L: GroupLaw<Affine = <S::Ambient as GroupLaw>::Affine>,
{
    type Ambient = L;
    type Order = S::Order;
    type SubgroupKind = Self;
    type Compressed = S::Compressed;
    type Uncompressed = S::Uncompressed;
    type Bytes = S::Bytes;
    type UncompressedBytes = S::UncompressedBytes;

    const MEMBERSHIP: &'static [Integer<'static>] = S::MEMBERSHIP;

    fn contains(element: &L) -> Choice {
        S::contains(&S::Ambient::from_affine(&element.to_affine()))
    }
}

impl<S: Subgroup, L> Kind<Self> for InCoordinates<S, L>
where
    L: GroupLaw<Affine = <S::Ambient as GroupLaw>::Affine>,
{
    const ADD_PAIRS: Option<AddPairs<L::Affine>> = S::ADD_PAIRS;
    const SUITE: crate::hash::Suite = S::SubgroupKind::SUITE;

    fn generator() -> L::Affine {
        S::generator()
    }

    /// Scalars are not split, so nothing calls for a map in these coordinates.
    fn endomorphism(element: &L) -> L {
        *element
    }

    fn affine_endomorphism(element: &L::Affine) -> L::Affine {
        S::affine_endomorphism(element)
    }

    fn hash<X: Expander>(message: &[u8], domain: &[u8]) -> L {
        L::from_affine(&S::hash::<X>(message, domain).to_affine())
    }

    fn display(element: &L::Affine, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        S::SubgroupKind::display(element, f)
    }
}

pub(crate) mod sealed {
    pub trait Sealed {}
}

/// A group of prime order, written additively: any curve's `G1`, `G2` or `Gt`.
///
/// `*` by a scalar is constant time, as is everything here whose name does not end in `_vartime`.
/// The exception is a law of genus 2 or 3 that [branches](crate::hyperelliptic#what-a-branch-leaks),
/// which no curve of current security uses. The default value is the identity.
pub trait Group:
    Encoding
    + Eq
    + Hash
    + Debug
    + Default
    + Send
    + Sync
    + 'static
    + ConditionallySelectable
    + ConstantTimeEq
    + GroupArgument<Self>
    + From<Self::Affine>
    + Neg<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
    + for<'a> Add<&'a Self, Output = Self>
    + for<'a> Sub<&'a Self, Output = Self>
    + Add<Self::Affine, Output = Self>
    + Sub<Self::Affine, Output = Self>
    + for<'a> Add<&'a Self::Affine, Output = Self>
    + for<'a> Sub<&'a Self::Affine, Output = Self>
    + Mul<Self::Scalar, Output = Self>
    + for<'a> Mul<&'a Self::Scalar, Output = Self>
    + AddAssign
    + SubAssign
    + for<'a> AddAssign<&'a Self>
    + for<'a> SubAssign<&'a Self>
    + AddAssign<Self::Affine>
    + SubAssign<Self::Affine>
    + for<'a> AddAssign<&'a Self::Affine>
    + for<'a> SubAssign<&'a Self::Affine>
    + MulAssign<Self::Scalar>
    + for<'a> MulAssign<&'a Self::Scalar>
    + Sum
    + for<'a> Sum<&'a Self>
    + Sum<Self::Affine>
    + for<'a> Sum<&'a Self::Affine>
{
    /// The integers modulo the group's order.
    type Scalar: PrimeField
        + Mul<Self, Output = Self>
        + for<'a> Mul<&'a Self, Output = Self>
        + Mul<Self::Affine, Output = Self>
        + for<'a> Mul<&'a Self::Affine, Output = Self>;

    /// The same elements in their smallest form, which is cheaper to add and to pair.
    type Affine: AffineGroup<Scalar = Self::Scalar, Group = Self>
        + Encoding<Bytes = Self::Bytes, UncompressedBytes = Self::UncompressedBytes>;

    /// The neutral element.
    #[doc(alias("zero", "infinity", "neutral"))]
    fn identity() -> Self;

    /// The fixed generator.
    #[doc(alias("basepoint", "one"))]
    fn generator() -> Self;

    /// A uniform element, from a source of random bytes. Its maker could know its logarithm.
    fn random_with(fill_bytes: impl FnMut(&mut [u8])) -> Self {
        Self::generator() * Self::Scalar::random_with(fill_bytes)
    }

    /// A uniform element. Its maker could know its logarithm.
    fn random<R: CryptoRng + ?Sized>(rng: &mut R) -> Self {
        Self::random_with(|bytes| rng.fill_bytes(bytes))
    }

    /// Whether this is the neutral element.
    #[doc(alias("is_zero", "is_infinity"))]
    fn is_identity(&self) -> Choice;

    /// `self + self`.
    #[must_use]
    fn double(&self) -> Self;

    /// `self * k`, faster, in a time that depends on both.
    #[must_use]
    #[doc(alias("wnaf", "mul_bigint"))]
    fn mul_vartime(&self, k: &Self::Scalar) -> Self;

    /// The generator times `k`, about twice as fast as `*`. It needs the feature `alloc`.
    ///
    /// The first call makes the group's table, in the time of two or three multiplications, and keeps it on the heap.
    /// A target without atomic pointers has no table.
    #[cfg(feature = "alloc")]
    #[doc(alias("mul_base", "mul_by_generator", "mulgen"))]
    fn mul_generator(k: &Self::Scalar) -> Self;

    /// k·P for each pair (k, P), in order. The time depends on their number alone. It needs the feature `alloc`.
    #[cfg(feature = "alloc")]
    #[doc(alias("mul_each"))]
    fn batch_mul(pairs: impl IntoIterator<Item = impl Term<Self>>) -> Vec<Self>;

    /// The affine form, which costs an inversion.
    #[doc(alias("into_affine", "normalize"))]
    fn to_affine(&self) -> Self::Affine;

    /// Writes each element's affine form beside it, with one inversion for every 64.
    #[doc(alias("batch_normalize", "normalize_batch"))]
    fn batch_to_affine<'a>(pairs: impl IntoIterator<Item = (&'a Self, &'a mut Self::Affine)>);

    /// The affine forms, in order, likewise. It needs the feature `alloc`.
    #[cfg(feature = "alloc")]
    #[doc(alias("batch_normalize", "normalize_batch"))]
    fn batch_to_affine_vec(elements: &[Self]) -> Vec<Self::Affine> {
        let mut affine = alloc::vec![Self::Affine::default(); elements.len()];
        Self::batch_to_affine(elements.iter().zip(&mut affine));
        affine
    }

    /// Σ k·P over the pairs (k, P). The time depends on their number alone, and it needs no heap.
    #[doc(alias("multi_exp", "multiscalar_mul", "lincomb"))]
    fn msm(terms: impl IntoIterator<Item = impl Term<Self>>) -> Self;

    /// [`msm`](Self::msm), much faster, in a time that depends on the terms.
    ///
    /// With the feature `alloc` its tables are on the heap, and a sum of more than 32 terms, or 18 with
    /// AVX-512 IFMA, takes Pippenger's method. That copies at most 2¹⁹ affine elements and scalars, and under `rayon` it runs
    /// on the current thread pool.
    #[doc(alias("multi_exp", "multiexp", "pippenger", "vartime_multiscalar_mul", "msm_unchecked"))]
    fn msm_vartime(terms: impl IntoIterator<Item = impl Term<Self>>) -> Self;

    /// [`msm`](Self::msm) over two slices.
    ///
    /// # Errors
    ///
    /// If their lengths differ, where `zip` would drop the rest of the longer.
    fn try_msm(
        scalars: &[Self::Scalar],
        elements: &[impl GroupArgument<Self>],
    ) -> Result<Self, Error> {
        Ok(Self::msm(paired(scalars, elements)?))
    }

    /// [`msm_vartime`](Self::msm_vartime) over two slices.
    ///
    /// # Errors
    ///
    /// If their lengths differ.
    fn try_msm_vartime(
        scalars: &[Self::Scalar],
        elements: &[impl GroupArgument<Self>],
    ) -> Result<Self, Error> {
        Ok(Self::msm_vartime(paired(scalars, elements)?))
    }

    /// The hash of a message, an element whose logarithm nobody knows. The `domain` tag keeps apart the
    /// hashes of different protocols (RFC 9380, section 3.1).
    ///
    /// This is the RFC's random-oracle suite where the curve has one, and a construction of the same kind
    /// elsewhere. The function is SHA-256, unless the curve's standard names another: SHA-384 on `secp384r1`, SHA-512
    /// on `ed25519`, and BLAKE2b on `pallas` and `vesta`. It needs the feature `hash`.
    #[cfg(feature = "hash")]
    #[doc(alias("hash_to_curve", "hash_to_group", "hash_from_bytes"))]
    fn hash_message(message: &[u8], domain: &[u8]) -> Self {
        Self::hash_message_with::<abelia_ff_core::hash::Sha256>(message, domain)
    }

    /// `hash_message` with any hash function.
    fn hash_message_with<X: Expander>(message: &[u8], domain: &[u8]) -> Self;

    /// [`hash_message`](Self::hash_message) of each message, in order. It needs the features `hash` and `alloc`.
    #[cfg(all(feature = "hash", feature = "alloc"))]
    fn batch_hash_message(
        messages: impl IntoIterator<Item = impl AsRef<[u8]>>,
        domain: &[u8],
    ) -> Vec<Self> {
        Self::batch_hash_message_with::<abelia_ff_core::hash::Sha256>(messages, domain)
    }

    /// `batch_hash_message` with any hash function.
    #[cfg(feature = "alloc")]
    fn batch_hash_message_with<X: Expander>(
        messages: impl IntoIterator<Item = impl AsRef<[u8]>>,
        domain: &[u8],
    ) -> Vec<Self>;

    /// What [`FixedBases::new`](crate::FixedBases::new) does.
    #[cfg(feature = "alloc")]
    #[doc(hidden)]
    fn fixed_bases(
        bases: &[crate::msm::EitherForm<Self>],
        max_bytes: usize,
    ) -> Result<crate::FixedBases<Self>, Error>;
}

fn paired<'a, K, P>(
    scalars: &'a [K],
    elements: &'a [P],
) -> Result<impl Iterator<Item = (&'a K, &'a P)>, Error> {
    if scalars.len() != elements.len() {
        return Err(Error::UnequalLengths { scalars: scalars.len(), elements: elements.len() });
    }
    Ok(scalars.iter().zip(elements))
}

/// The affine form of a [`Group`]. Sums and multiples come out in the group's own form.
pub trait AffineGroup:
    Encoding
    + Eq
    + Hash
    + Debug
    + Default
    + Send
    + Sync
    + 'static
    + ConditionallySelectable
    + ConstantTimeEq
    + GroupArgument<Self::Group>
    + From<Self::Group>
    + Neg<Output = Self>
    + Add<Output = Self::Group>
    + Sub<Output = Self::Group>
    + for<'a> Add<&'a Self, Output = Self::Group>
    + for<'a> Sub<&'a Self, Output = Self::Group>
    + Add<Self::Group, Output = Self::Group>
    + Sub<Self::Group, Output = Self::Group>
    + for<'a> Add<&'a Self::Group, Output = Self::Group>
    + for<'a> Sub<&'a Self::Group, Output = Self::Group>
    + Mul<Self::Scalar, Output = Self::Group>
    + for<'a> Mul<&'a Self::Scalar, Output = Self::Group>
{
    /// The integers modulo the group's order.
    type Scalar: PrimeField;
    /// The group.
    type Group: Group<Scalar = Self::Scalar, Affine = Self>;

    /// The neutral element.
    fn identity() -> Self;

    /// The fixed generator.
    fn generator() -> Self;

    /// Whether this is the neutral element.
    fn is_identity(&self) -> Choice;

    /// [`Group::mul_vartime`].
    #[must_use]
    fn mul_vartime(&self, k: &Self::Scalar) -> Self::Group {
        Self::Group::from(*self).mul_vartime(k)
    }
}
