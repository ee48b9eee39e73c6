//! The traits of `group` 0.13 and 0.14, and the one of `pairing` that only this crate may implement.

use abelia_ff_core::Field;
use abelia_ff_prime::Fp;
use abelia_ff_prime::zkcrypto::{Generated, Repr, to_option};
use subtle::{Choice, CtOption};

use crate::{AffineElement, AffineGroup, Element, Encoding, Group, Subgroup};

/// A source group of a curve's default engine.
pub trait Paired: Subgroup<Order: Generated> {
    /// The other source group.
    type Other: Paired<Other = Self, Order = Self::Order>;
    /// GT.
    type Target: Subgroup<Order = Self::Order>;

    /// The pairing, with the arguments in the order that it takes.
    fn pair(own: &AffineElement<Self>, other: &AffineElement<Self::Other>)
    -> Element<Self::Target>;
}

/// The first multiple of the generator that `draw` gives and is not the identity, which `group` forbids.
fn random_multiple<S: Subgroup, E>(
    mut draw: impl FnMut() -> Result<Fp<S::Order>, E>,
) -> Result<Element<S>, E> {
    loop {
        let k = draw()?;
        if k != Fp::ZERO {
            return Ok(Element::generator() * k);
        }
    }
}

macro_rules! encodings {
    ($($form:ident),+) => {$(
        impl<S: Subgroup> group::GroupEncoding for $form<S> {
            type Repr = Repr<S::Bytes>;

            fn from_bytes(bytes: &Self::Repr) -> CtOption<Self> {
                to_option(Encoding::from_bytes(bytes.as_ref()))
            }

            fn from_bytes_unchecked(bytes: &Self::Repr) -> CtOption<Self> {
                to_option(Encoding::from_bytes_unchecked(bytes.as_ref()))
            }

            fn to_bytes(&self) -> Self::Repr {
                Repr(Encoding::to_bytes(self))
            }
        }

        impl<S: Subgroup> group::UncompressedEncoding for $form<S> {
            type Uncompressed = Repr<S::UncompressedBytes>;

            fn from_uncompressed(bytes: &Self::Uncompressed) -> CtOption<Self> {
                to_option(Self::from_uncompressed_bytes(bytes.as_ref()))
            }

            fn from_uncompressed_unchecked(bytes: &Self::Uncompressed) -> CtOption<Self> {
                to_option(Self::from_uncompressed_bytes_unchecked(bytes.as_ref()))
            }

            fn to_uncompressed(&self) -> Self::Uncompressed {
                Repr(self.to_uncompressed_bytes())
            }
        }
    )+};
}

/// The traits of one version. The keys are what differs between the two.
macro_rules! group_traits {
    (
        crates: $group:ident, $pairing:ident;
        random: { $random:item }
        affine: $affine_type:ident, $affine_trait:path;
        prime_curve: { $($prime_curve:tt)* }
        wnaf: { $(#[$warning:meta])* $wnaf_orders:path }
    ) => {
        const _: () = {
            use $group::{self as group, cofactor, ff, prime};

            impl<S: Subgroup<Order: Generated>> group::Group for Element<S> {
                type Scalar = Fp<S::Order>;

                $random

                fn identity() -> Self {
                    Group::identity()
                }

                fn generator() -> Self {
                    Group::generator()
                }

                fn is_identity(&self) -> Choice {
                    Group::is_identity(self)
                }

                fn double(&self) -> Self {
                    Group::double(self)
                }
            }

            impl<S: Subgroup<Order: Generated>> group::Curve for Element<S> {
                type $affine_type = AffineElement<S>;

                fn batch_normalize(elements: &[Self], affine: &mut [AffineElement<S>]) {
                    assert_eq!(elements.len(), affine.len(), "`group` asks for slices of one length");
                    Self::batch_to_affine(elements.iter().zip(affine));
                }

                fn to_affine(&self) -> AffineElement<S> {
                    Group::to_affine(self)
                }
            }

            impl<S: Subgroup<Order: Generated>> $affine_trait for AffineElement<S> {
                type Curve = Element<S>;
                type Scalar = Fp<S::Order>;

                fn identity() -> Self {
                    AffineGroup::identity()
                }

                fn generator() -> Self {
                    AffineGroup::generator()
                }

                fn is_identity(&self) -> Choice {
                    AffineGroup::is_identity(self)
                }

                fn to_curve(&self) -> Element<S> {
                    (*self).into()
                }
            }

            impl<S: Subgroup<Order: Generated>> prime::PrimeGroup for Element<S> {}

            impl<S: Subgroup<Order: Generated>> prime::PrimeCurve for Element<S> {
                $($prime_curve)*
            }

            /// This group has prime order, so its cofactor is 1. The two tests are real ones, for an element that
            /// was made `_unchecked`. [`Element::clear_cofactor`] takes a point of the whole curve.
            impl<S: Subgroup<Order: Generated>> cofactor::CofactorGroup for Element<S> {
                type Subgroup = Self;

                fn clear_cofactor(&self) -> Self {
                    *self
                }

                fn into_subgroup(self) -> CtOption<Self> {
                    CtOption::new(self, S::contains(self.ambient()))
                }

                fn is_torsion_free(&self) -> Choice {
                    S::contains(self.ambient())
                }
            }

            $(#[$warning])*
            #[cfg(feature = "alloc")]
            impl<S: Subgroup<Order: $wnaf_orders>> group::WnafGroup for Element<S> {
                /// The table has 2^(w − 1) entries, and each scalar of n bits then takes n/(w + 1) additions.
                fn recommended_wnaf_for_num_scalars(count: usize) -> usize {
                    let bits = count.saturating_mul(<Fp<S::Order> as ff::PrimeField>::NUM_BITS as usize);
                    (2..=16).min_by_key(|width| (1 << (width - 1)) + bits / (width + 1)).unwrap_or(4)
                }
            }

            encodings!(Element, AffineElement);

            impl<S: Paired> $pairing::PairingCurveAffine for AffineElement<S> {
                type Pair = AffineElement<S::Other>;
                type PairingResult = Element<S::Target>;

                fn pairing_with(&self, other: &Self::Pair) -> Element<S::Target> {
                    S::pair(self, other)
                }
            }
        };
    };
}

#[cfg(feature = "zkcrypto-0_13")]
group_traits! {
    crates: group_0_13, pairing_0_23;
    random: {
        fn random(mut rng: impl rand_core_0_6::RngCore) -> Self {
            let Ok(element) = random_multiple::<S, core::convert::Infallible>(|| Ok(ff::Field::random(&mut rng)));
            element
        }
    }
    affine: AffineRepr, prime::PrimeCurveAffine;
    prime_curve: { type Affine = AffineElement<S>; }
    wnaf: {
        /// This is left out where r fills its bytes, as on `secp256k1` and `secp256r1`, since `Wnaf` would drop its last
        /// carry. **`WnafBase` needs no such trait, and gives wrong multiples there.** Call [`Group::mul_vartime`]
        /// instead, or [`FixedBase`](crate::FixedBase). The front page of `abelia` lists the curves.
        Generated<SparesABit = abelia_ff_prime::zkcrypto::Holds<true>>
    }
}

#[cfg(feature = "zkcrypto-0_14")]
group_traits! {
    crates: group_0_14, pairing_0_24;
    random: {
        fn try_random<R: rand_core::TryRng + ?Sized>(rng: &mut R) -> Result<Self, R::Error> {
            random_multiple(|| ff::Field::try_random(rng))
        }
    }
    affine: Affine, group::CurveAffine;
    prime_curve: {}
    wnaf: {
        /// **`Wnaf` and `WnafBase` of `group` 0.14.0 give wrong multiples where r fills its bytes**, that is,
        /// where `Scalar::NUM_BITS` is a multiple of 8, as on `secp256k1` and `secp256r1`: they drop their last
        /// carry. Call [`Group::mul_vartime`] instead, or [`FixedBase`](crate::FixedBase) for many multiples of
        /// one element. The front page of `abelia` lists the curves.
        Generated
    }
}
