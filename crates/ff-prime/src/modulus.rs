use abelia_ff_core::limbs::{Limbs, bit_length_vartime, neg_inverse};
use abelia_ff_core::{Bytes, Integer};

use crate::declaration::{fold_constant, is_sparse};

/// The modulus p of an [`Fp`](crate::Fp). Only [`prime_field!`](crate::prime_field) implements it.
//
// Throughout the crate p has N limbs and B = 2⁶⁴. An element x is stored as x·R mod p, where R is 1
// if `FOLD` is set and Bᴺ (Montgomery's form) otherwise.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not the marker of a prime",
    note = "`prime_field! {{ type Scalar = Fp<ScalarModulus>; … }}` declares the marker `ScalarModulus`"
)]
pub trait Modulus: 'static {
    /// `[u64; N]`.
    #[doc(hidden)]
    type Limbs: Limbs;
    /// `[u64; 2N]`.
    #[doc(hidden)]
    type DoubleLimbs: Limbs;
    /// The shortest byte array that holds p.
    #[doc(hidden)]
    type Bytes: Bytes;

    /// p.
    #[doc(hidden)]
    const MODULUS: Self::Limbs;
    /// p as a slice, which generic constants can read.
    #[doc(hidden)]
    const WORDS: &'static [u64];
    /// p as an exponent.
    #[doc(hidden)]
    const INTEGER: Integer<'static>;
    /// R mod p.
    #[doc(hidden)]
    const R: Self::Limbs;
    /// R² mod p.
    #[doc(hidden)]
    const R_SQUARED: Self::Limbs;
    /// A generator of the multiplicative group, if one was declared.
    #[doc(hidden)]
    const GENERATOR: Option<u64> = None;

    /// −1/p mod B.
    #[doc(hidden)]
    const NEG_INVERSE: u64 = neg_inverse(Self::WORDS[0]);
    /// The length of p in bits.
    #[doc(hidden)]
    const BITS: usize = bit_length_vartime(Self::WORDS);
    /// The unused bits of the top limb.
    #[doc(hidden)]
    const SPARE_BITS: usize = 64 * Self::WORDS.len() - Self::BITS;
    /// c, if p = 2ⁿ − c and c is small enough to reduce by folding.
    #[doc(hidden)]
    const FOLD: Option<u64> = fold_constant(Self::WORDS);
    /// Whether p + 1 has so many zero words that Montgomery's reduction can skip them, as for P-256.
    #[doc(hidden)]
    const IS_SPARSE: bool = is_sparse(Self::WORDS);
}

/// Declares a prime field and the marker type of its modulus.
///
/// ```
/// abelia_ff_prime::prime_field! {
///     /// The field of 37 elements.
///     pub type F37 = Fp<F37Modulus>;
///     modulus: "37",
/// }
/// ```
///
/// A last line such as `generator: 2` names a generator of the multiplicative group, which fixes the
/// field's [roots of unity](abelia_ff_core::PrimeField::root_of_unity). `abelia-curvegen` adds the
/// `derived` constants that `ff::PrimeField` needs.
///
/// The modulus is decimal or `0x` hex. That it is prime is not checked, but the build fails unless
/// it is odd, at least 3 and at most 2048 bits long:
///
/// ```compile_fail,E0080
/// abelia_ff_prime::prime_field! { type Even = Fp<EvenModulus>; modulus: "38" }
/// ```
///
/// ```compile_fail,E0080
/// abelia_ff_prime::prime_field! { type Unit = Fp<UnitModulus>; modulus: "1" }
/// ```
///
/// The generator's order is not checked either, but the build fails if it is a square:
///
/// ```compile_fail,E0080
/// abelia_ff_prime::prime_field! { type F97 = Fp<F97Modulus>; modulus: "97", generator: 4 }
/// ```
#[macro_export]
macro_rules! prime_field {
    (
        $(@$tested:ident)?
        $(#[$attribute:meta])*
        $visibility:vis type $field:ident = Fp<$marker:ident>;
        modulus: $modulus:expr $(, generator: $generator:literal $(, derived: $derived:tt)?)? $(,)?
    ) => {
        $(#[$attribute])*
        $visibility type $field = $crate::Fp<$marker>;

        #[doc = concat!("The modulus of [`", stringify!($field), "`].")]
        #[derive(Clone, Copy, Debug)]
        $visibility enum $marker {}

        const _: () = {
            use $crate::declaration as derive;

            const ABELIA_MODULUS_BITS: usize = derive::modulus_bits($modulus);

            impl $crate::Modulus for $marker {
                type Limbs = [u64; ABELIA_MODULUS_BITS.div_ceil(64)];
                type DoubleLimbs = [u64; 2 * ABELIA_MODULUS_BITS.div_ceil(64)];
                type Bytes = [u8; ABELIA_MODULUS_BITS.div_ceil(8)];

                const MODULUS: Self::Limbs = derive::Numeral::new($modulus).to_limbs();
                const WORDS: &'static [u64] = derive::as_words::<Self, _>();
                const INTEGER: derive::Integer<'static> = derive::as_integer::<Self, _>();
                const R: Self::Limbs = derive::power_of_r::<Self, _>(1);
                const R_SQUARED: Self::Limbs = derive::power_of_r::<Self, _>(2);
                $(const GENERATOR: Option<u64> = Some($generator);)?
            }

            derive::checked!([$($tested)?] { derive::check_field::<$marker>() });

            $($($crate::generated!($marker, $modulus, ABELIA_MODULUS_BITS, $generator, $derived);)?)?
        };
    };
}

#[cfg(any(feature = "zkcrypto-0_13", feature = "zkcrypto-0_14"))]
#[doc(hidden)]
#[macro_export]
macro_rules! generated {
    ($marker:ident, $modulus:expr, $bits:ident, $generator:literal, {
        half: $half:literal, root_of_unity: $root:literal, inverse_root: $inverse:literal, delta: $delta:literal $(,)?
    }) => {
        impl $crate::zkcrypto::Generated for $marker {
            type Repr =
                <[u8; $bits.div_ceil(8)] as $crate::zkcrypto::WithDefault<{ $bits <= 256 }>>::Repr;
            type HasCubeRootOfUnity = $crate::zkcrypto::Holds<
                {
                    $crate::zkcrypto::has_cube_root_of_unity(&<$marker as $crate::Modulus>::MODULUS)
                },
            >;
            type Takes64UniformBytes = $crate::zkcrypto::Holds<{ $bits + 128 <= 512 }>;
            type SparesABit = $crate::zkcrypto::Holds<{ !$bits.is_multiple_of(8) }>;
            const TEXT: &'static str = $modulus;
            const CONSTANTS: [$crate::Fp<Self>; 5] = [
                $crate::Fp::from_literal_str(stringify!($generator)),
                $crate::Fp::from_literal_str($half),
                $crate::Fp::from_literal_str($root),
                $crate::Fp::from_literal_str($inverse),
                $crate::Fp::from_literal_str($delta),
            ];
        }
    };
}

#[cfg(not(any(feature = "zkcrypto-0_13", feature = "zkcrypto-0_14")))]
#[doc(hidden)]
#[macro_export]
macro_rules! generated {
    ($($unused:tt)*) => {};
}
