//! The traits of `pairing` 0.23 and 0.24, on a curve's default engine.

#[cfg(any(feature = "zkcrypto-0_13", feature = "zkcrypto-0_14"))]
macro_rules! miller_loop_result {
    ($pairing:ident) => {
        const _: () = {
            use abelia_ff_prime::zkcrypto::Generated;
            use abelia_jacobian::{Element, Subgroup};

            use crate::engine::{Algorithm, SettingOf};
            use crate::setting::Setting;
            use crate::{MillerValue, PairingEngine};

            impl<A: Algorithm> $pairing::MillerLoopResult for MillerValue<A>
            where
                <<SettingOf<A> as Setting>::G1 as Subgroup>::Order: Generated,
            {
                type Gt = Element<A::Target>;

                fn final_exponentiation(&self) -> Self::Gt {
                    A::final_exponentiation(self)
                }
            }
        };
    };
}

#[cfg(feature = "zkcrypto-0_13")]
miller_loop_result!(pairing_0_23);
#[cfg(feature = "zkcrypto-0_14")]
miller_loop_result!(pairing_0_24);

/// Gives a curve's default engine the traits of other crates, as far as features ask for them. The
/// second group is left out if it is the first.
#[macro_export]
macro_rules! foreign_traits {
    (engine: $engine:ident, groups: [$($group:ident),+], target: $target:ident $(,)?) => {
        $crate::zkcrypto_traits!($engine, $target, [$($group),+]);
    };
}

#[cfg(not(any(feature = "zkcrypto-0_13", feature = "zkcrypto-0_14")))]
#[doc(hidden)]
#[macro_export]
macro_rules! zkcrypto_traits {
    ($($unused:tt)*) => {};
}

// With `inline`, nothing is compiled for a curve that is not used.
#[cfg(any(feature = "zkcrypto-0_13", feature = "zkcrypto-0_14"))]
#[doc(hidden)]
#[macro_export]
macro_rules! zkcrypto_traits {
    ($engine:ident, $target:ident, [$g1:ident]) => {
        $crate::zkcrypto_traits!($engine, $target, $g1, $g1);
    };
    ($engine:ident, $target:ident, [$g1:ident, $g2:ident]) => {
        $crate::zkcrypto_traits!($engine, $target, $g1, $g2);
        $crate::zkcrypto_traits!($engine, $target, $g2, $g1, |q, p| (p, q));
    };
    ($engine:ident, $target:ident, $own:ident, $other:ident, |$a:ident, $b:ident| ($p:ident, $q:ident)) => {
        impl $crate::__private::jacobian::zkcrypto::Paired for $own {
            type Other = $other;
            type Target = $target;

            #[inline]
            fn pair(
                $a: &$crate::__private::jacobian::AffineElement<$own>,
                $b: &$crate::__private::jacobian::AffineElement<$other>,
            ) -> $crate::__private::jacobian::Element<$target> {
                <$engine as $crate::PairingEngine>::pairing($p, $q)
            }
        }
    };
    ($engine:ident, $target:ident, $g1:ident, $g2:ident) => {
        $crate::zkcrypto_traits!($engine, $target, $g1, $g2, |p, q| (p, q));
        $crate::zkcrypto_engine!($engine, $target, $g1, $g2);
    };
}

/// Defines `zkcrypto_engine!` for these versions. A `cfg` inside it would ask for the features of the user's crate.
#[cfg(any(feature = "zkcrypto-0_13", feature = "zkcrypto-0_14"))]
macro_rules! with_versions {
    ($($pairing:ident),+) => {
        #[doc(hidden)]
        #[macro_export]
        macro_rules! zkcrypto_engine {
            ($engine:ident, $target:ident, $g1:ident, $g2:ident) => {$(
                const _: () = {
                    use $crate::__private::$pairing as pairing;
                    use $crate::__private::jacobian::{AffineElement, Element};
                    use $crate::{MillerValue, PairingEngine, PreparedG2};

                    impl pairing::Engine for $engine {
                        type Fr = <Self as PairingEngine>::Scalar;
                        type G1 = Element<$g1>;
                        type G1Affine = AffineElement<$g1>;
                        type G2 = Element<$g2>;
                        type G2Affine = AffineElement<$g2>;
                        type Gt = Element<$target>;

                        #[inline]
                        fn pairing(p: &AffineElement<$g1>, q: &AffineElement<$g2>) -> Element<$target> {
                            <Self as PairingEngine>::pairing(p, q)
                        }
                    }

                    impl pairing::MultiMillerLoop for $engine {
                        type G2Prepared = PreparedG2<Self>;
                        type Result = MillerValue<Self>;

                        #[inline]
                        fn multi_miller_loop(
                            terms: &[(&AffineElement<$g1>, &PreparedG2<Self>)],
                        ) -> MillerValue<Self> {
                            Self::miller_loop(terms.iter().copied())
                        }
                    }
                };
            )+};
        }
    };
}

#[cfg(all(feature = "zkcrypto-0_13", not(feature = "zkcrypto-0_14")))]
with_versions!(pairing_0_23);
#[cfg(all(not(feature = "zkcrypto-0_13"), feature = "zkcrypto-0_14"))]
with_versions!(pairing_0_24);
#[cfg(all(feature = "zkcrypto-0_13", feature = "zkcrypto-0_14"))]
with_versions!(pairing_0_23, pairing_0_24);
