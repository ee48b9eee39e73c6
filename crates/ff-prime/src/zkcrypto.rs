//! The traits of `ff` 0.13 and 0.14.

use abelia_ff_core::{Bytes, Error, Field, GroundField, PrimeField, count_up};
// Both versions take this trait from `bitvec` 1.
#[cfg(not(feature = "zkcrypto-0_14"))]
use ff_0_13::BitViewSized;
#[cfg(feature = "zkcrypto-0_14")]
use ff_0_14::BitViewSized;
use subtle::{Choice, ConditionallySelectable, CtOption};

use crate::declaration::times_r;
use crate::{Fp, Modulus, sqrt, unity};

/// A byte array that has a `Default`, as those of more than 32 bytes do not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Repr<B>(pub B);

impl<B: Bytes> Default for Repr<B> {
    fn default() -> Self {
        Self(B::ZERO)
    }
}

impl<B> From<B> for Repr<B> {
    fn from(bytes: B) -> Self {
        Self(bytes)
    }
}

impl<B: Bytes> AsRef<[u8]> for Repr<B> {
    fn as_ref(&self) -> &[u8] {
        self.0.as_ref()
    }
}

impl<B: Bytes> AsMut<[u8]> for Repr<B> {
    fn as_mut(&mut self) -> &mut [u8] {
        self.0.as_mut()
    }
}

/// Picks the array itself if it is `SHORT` enough to have a `Default`.
#[doc(hidden)]
pub trait WithDefault<const SHORT: bool> {
    type Repr;
}

impl<B> WithDefault<true> for B {
    type Repr = B;
}

impl<B> WithDefault<false> for B {
    type Repr = Repr<B>;
}

/// A modulus that was declared with a `generator`.
#[doc(hidden)]
#[diagnostic::on_unimplemented(
    message = "no generator of the integers modulo `{Self}` is known",
    note = "`ff::PrimeField` needs one, and so the key `scalars` in the curve file"
)]
pub trait Generated: Modulus<Bytes: BitViewSized> + Sized {
    type Repr: Copy
        + Default
        + Send
        + Sync
        + 'static
        + AsRef<[u8]>
        + AsMut<[u8]>
        + From<Self::Bytes>;
    type HasCubeRootOfUnity;
    type Takes64UniformBytes;
    /// Whether the top bit of an encoding is always zero.
    type SparesABit;
    const TEXT: &'static str;
    /// The generator g, 1/2, the root of unity of order 2ˢ, its inverse, and g^(2ˢ).
    const CONSTANTS: [Fp<Self>; 5];
}

/// A fact about a modulus as a type, so that an `impl` can ask for it.
#[doc(hidden)]
#[derive(Debug)]
pub struct Holds<const FACT: bool>;

/// Whether 3 divides p − 1, and p is short enough for the compiler to find the root.
#[doc(hidden)]
pub const fn has_cube_root_of_unity<const N: usize>(p: &[u64; N]) -> bool {
    N <= unity::MAX_LIMBS && divided_by_three(*p).1 == 1
}

const fn divided_by_three<const N: usize>(mut n: [u64; N]) -> ([u64; N], u64) {
    let mut remainder = 0;
    count_up!(i < N => {
        let part = remainder << 64 | n[N - 1 - i] as u128;
        (n[N - 1 - i], remainder) = ((part / 3) as u64, part % 3);
    });
    (n, remainder as u64)
}

const fn cube_root_of_unity<M: Modulus<Limbs = [u64; N]>, const N: usize>() -> Fp<M> {
    let root = unity::power::<M>(&divided_by_three(M::MODULUS).0, 0);
    Fp::from_stored(times_r(*root.first_chunk().unwrap(), &M::MODULUS))
}

/// The versions differ only in how they draw an element.
macro_rules! field_traits {
    ($ff:ident, $random:item) => {
        const _: () = {
            use $ff as ff;

            impl<M: Modulus> ff::Field for Fp<M> {
                const ZERO: Self = Field::ZERO;
                const ONE: Self = Field::ONE;

                $random

                #[inline]
                fn square(&self) -> Self {
                    Field::square(self)
                }

                #[inline]
                fn double(&self) -> Self {
                    Field::double(self)
                }

                fn invert(&self) -> CtOption<Self> {
                    Field::invert(self)
                }

                fn sqrt(&self) -> CtOption<Self> {
                    Field::sqrt(self)
                }

                fn sqrt_ratio(numerator: &Self, denominator: &Self) -> (Choice, Self) {
                    let mut ratio = denominator.invert_or_zero() * numerator;
                    let is_square = ratio.is_square();
                    ratio.conditional_assign(&(ratio * unity::root::<M>()), !is_square);
                    let is_defined = Field::is_zero(numerator) | !Field::is_zero(denominator);
                    let mut root = [ratio];
                    sqrt::candidates(&mut root);
                    (is_square & is_defined, root[0])
                }
            }

            /// The representation is little-endian on every curve, where that of `k256` and `p256` is big-endian.
            /// Read their bytes with [`Field::from_be_bytes`].
            impl<M: Generated> ff::PrimeField for Fp<M> {
                type Repr = M::Repr;

                const MODULUS: &'static str = M::TEXT;
                const NUM_BITS: u32 = <Self as GroundField>::BITS as u32;
                const CAPACITY: u32 = Self::NUM_BITS - 1;
                const S: u32 = Self::TWO_ADICITY as u32;
                const MULTIPLICATIVE_GENERATOR: Self = M::CONSTANTS[0];
                const TWO_INV: Self = M::CONSTANTS[1];
                const ROOT_OF_UNITY: Self = M::CONSTANTS[2];
                const ROOT_OF_UNITY_INV: Self = M::CONSTANTS[3];
                const DELTA: Self = M::CONSTANTS[4];

                fn from_repr(repr: M::Repr) -> CtOption<Self> {
                    to_option(Self::from_le_bytes(repr.as_ref()))
                }

                fn to_repr(&self) -> M::Repr {
                    self.to_le_bytes().into()
                }

                fn is_odd(&self) -> Choice {
                    self.parity()
                }
            }

            impl<M: Generated> ff::PrimeFieldBits for Fp<M> {
                type ReprBits = M::Bytes;

                fn to_le_bits(&self) -> ff::FieldBits<M::Bytes> {
                    ff::FieldBits::new(self.to_le_bytes())
                }

                fn char_le_bits() -> ff::FieldBits<M::Bytes> {
                    let mut bytes = (-<Self as Field>::ONE).to_le_bytes();
                    bytes.as_mut()[0] |= 1;
                    ff::FieldBits::new(bytes)
                }
            }

            /// The bytes are a little-endian integer. As `ff` asks, p has at most 384 bits, so that the bias is negligible.
            impl<M: Generated<Takes64UniformBytes = Holds<true>>> ff::FromUniformBytes<64> for Fp<M> {
                fn from_uniform_bytes(bytes: &[u8; 64]) -> Self {
                    let mut reversed = *bytes;
                    reversed.reverse();
                    Self::from_be_bytes_reduced(&reversed)
                }
            }

            /// `ZETA` is g^((p − 1)/3), for a p ≡ 1 mod 3 of at most 640 bits.
            impl<M, const N: usize> ff::WithSmallOrderMulGroup<3> for Fp<M>
            where
                M: Generated<Limbs = [u64; N], HasCubeRootOfUnity = Holds<true>>,
            {
                const ZETA: Self = cube_root_of_unity();
            }
        };
    };
}

#[cfg(feature = "zkcrypto-0_13")]
field_traits!(
    ff_0_13,
    fn random(mut rng: impl rand_core_0_6::RngCore) -> Self {
        Self::random_with(|bytes| rng.fill_bytes(bytes))
    }
);

#[cfg(feature = "zkcrypto-0_14")]
field_traits!(
    ff_0_14,
    fn try_random<R: rand_core::TryRng + ?Sized>(rng: &mut R) -> Result<Self, R::Error> {
        let mut outcome = Ok(());
        let element = Self::random_with(|bytes| outcome = rng.try_fill_bytes(bytes));
        outcome.map(|()| element)
    }
);

/// The outcome of decoding, without its cause.
#[doc(hidden)]
pub fn to_option<T: Default>(decoded: Result<T, Error>) -> CtOption<T> {
    let is_some = Choice::from(u8::from(decoded.is_ok()));
    CtOption::new(decoded.unwrap_or_default(), is_some)
}
