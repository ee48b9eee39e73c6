//! Groups of prime order: what a declaration supplies, and what a protocol uses.

use core::fmt::Debug;
use core::iter::Sum;
use core::marker::PhantomData;
use core::ops::{Add, AddAssign, Mul, MulAssign, Neg, Sub, SubAssign};

use abelia_ff_core::{Bytes, Field, GroundField, Integer, PrimeField};
use abelia_ff_prime::{Fp, Modulus};
use rand_core::CryptoRng;
use subtle::{Choice, ConditionallySelectable, ConstantTimeEq};

use crate::encoding::Format;
use crate::mul::{Lattice, MAX_DIMENSION, mul_regular, mul_split_vartime, sum_of_multiples};
use crate::{Encoding, GroupLaw};

/// The marker of a subgroup of prime order r, declared by [`subgroup!`](crate::subgroup).
pub trait Subgroup: Sized + 'static {
    /// The whole group, in the coordinates that [`Element`](crate::Element) keeps.
    type Ambient: GroupLaw;
    /// The marker of r.
    type Order: Modulus;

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

    #[doc(hidden)]
    fn generator() -> <Self::Ambient as GroupLaw>::Affine;

    /// φ, a cheap map of the whole group that acts on the subgroup as the lattice's eigenvalue.
    #[doc(hidden)]
    fn endomorphism(element: &Self::Ambient) -> Self::Ambient {
        *element
    }

    #[doc(hidden)]
    fn affine_endomorphism(
        element: &<Self::Ambient as GroupLaw>::Affine,
    ) -> <Self::Ambient as GroupLaw>::Affine {
        *element
    }

    /// Whether an element of the whole group lies in the subgroup.
    fn contains(element: &Self::Ambient) -> Choice {
        let mut terms = [(*element, Integer::from_be_bytes(&[])); MAX_DIMENSION + 1];
        for (j, coefficient) in Self::MEMBERSHIP.iter().enumerate() {
            let image = if j == 0 { *element } else { Self::endomorphism(&terms[j - 1].0) };
            terms[j] = (image, *coefficient);
        }
        sum_of_multiples(&terms[..Self::MEMBERSHIP.len()]).is_identity()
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
    type Compressed = S::Compressed;
    type Uncompressed = S::Uncompressed;
    type Bytes = S::Bytes;
    type UncompressedBytes = S::UncompressedBytes;

    fn generator() -> L::Affine {
        S::generator()
    }

    fn contains(element: &L) -> Choice {
        S::contains(&S::Ambient::from_affine(&element.to_affine()))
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
    + Debug
    + Default
    + Send
    + Sync
    + 'static
    + ConditionallySelectable
    + ConstantTimeEq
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
        + Mul<Self::Affine, Output = Self>;

    /// The same elements in their smallest form, which is cheaper to add and to pair.
    type Affine: AffineGroup<Scalar = Self::Scalar, Group = Self>
        + Encoding<Bytes = Self::Bytes, UncompressedBytes = Self::UncompressedBytes>;

    /// The neutral element.
    fn identity() -> Self;

    /// The fixed generator.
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
    fn is_identity(&self) -> Choice;

    /// `self + self`.
    #[must_use]
    fn double(&self) -> Self;

    /// `self * k`, faster, in a time that depends on both.
    #[must_use]
    fn mul_vartime(&self, k: &Self::Scalar) -> Self;

    /// The affine form, which costs an inversion.
    fn to_affine(&self) -> Self::Affine;
}

/// The affine form of a [`Group`]. Sums and multiples come out in the group's own form.
pub trait AffineGroup:
    Encoding
    + Eq
    + Debug
    + Default
    + Send
    + Sync
    + 'static
    + ConditionallySelectable
    + ConstantTimeEq
    + From<Self::Group>
    + Neg<Output = Self>
    + Add<Output = Self::Group>
    + Sub<Output = Self::Group>
    + for<'a> Add<&'a Self, Output = Self::Group>
    + for<'a> Sub<&'a Self, Output = Self::Group>
    + Add<Self::Group, Output = Self::Group>
    + Sub<Self::Group, Output = Self::Group>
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
}
