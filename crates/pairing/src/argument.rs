//! What a pairing accepts: either form of a group's elements, or one prepared for many pairings.

use core::fmt;

use abelia_jacobian::{AffineElement, Element, Group};

use crate::PairingEngine;
use crate::engine::{Algorithm, SettingOf};
use crate::miller::MillerLoop;
use crate::setting::Setting;

mod sealed {
    pub trait Sealed {}
    impl<S: abelia_jacobian::Subgroup> Sealed for super::Element<S> {}
    impl<S: abelia_jacobian::Subgroup> Sealed for super::AffineElement<S> {}
    impl<T: Sealed> Sealed for &T {}
}

macro_rules! argument {
    ($argument:ident, $prepared:ident, $group:ident, $affine:ident, $line:ident, $lines:ident, $prepare:ident) => {
        #[doc = concat!("An element of the engine `E`'s `", stringify!($group), "`, in any form:")]
        /// as it is, affine or prepared, or a reference to one of those.
        #[diagnostic::on_unimplemented(
            message = "`{Self}` is not an argument of the pairing `{E}` in this place",
            note = "a pairing takes an element of G1 and then one of G2, both of the engine's curve"
        )]
        pub trait $argument<E: PairingEngine>: sealed::Sealed {
            #[doc(hidden)]
            fn parts(&self) -> (E::$affine, Option<&E::$prepared>);
        }

        #[doc = concat!("An element of `", stringify!($group), "` with the lines of its Miller loop,")]
        /// if the engine `A` loops over that group. It holds them in place: 13 kB on BLS12-381, and
        /// a few hundred on the largest curves. A loop of more than 1024 steps is not stored.
        pub struct $prepared<A: Algorithm> {
            point: <A as PairingEngine>::$affine,
            lines: <A::Miller as MillerLoop<SettingOf<A>>>::$lines,
        }

        impl<A: Algorithm> $prepared<A> {
            pub(crate) fn new(argument: &impl $argument<A>) -> Self {
                let (point, _) = argument.parts();
                Self { point, lines: A::Miller::$prepare(point.ambient()) }
            }

            /// The stored lines, or none for an argument that was not prepared.
            pub(crate) fn lines(prepared: Option<&Self>) -> &[<A::Miller as MillerLoop<SettingOf<A>>>::$line] {
                match prepared {
                    Some(prepared) => prepared.lines.as_ref(),
                    None => &[],
                }
            }
        }

        impl<A: Algorithm> From<AffineElement<<SettingOf<A> as Setting>::$group>> for $prepared<A> {
            fn from(point: AffineElement<<SettingOf<A> as Setting>::$group>) -> Self {
                Self::new(&point)
            }
        }

        impl<A: Algorithm> Clone for $prepared<A> {
            fn clone(&self) -> Self {
                Self { point: self.point, lines: self.lines.clone() }
            }
        }

        impl<A: Algorithm> fmt::Debug for $prepared<A> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_tuple(stringify!($prepared)).field(&self.point).finish_non_exhaustive()
            }
        }

        impl<A: Algorithm> sealed::Sealed for $prepared<A> {}

        impl<A: Algorithm> $argument<A> for $prepared<A> {
            fn parts(&self) -> (<A as PairingEngine>::$affine, Option<&Self>) {
                (self.point, Some(self))
            }
        }

        impl<A: Algorithm> $argument<A> for Element<<SettingOf<A> as Setting>::$group> {
            fn parts(&self) -> (<A as PairingEngine>::$affine, Option<&$prepared<A>>) {
                (self.to_affine(), None)
            }
        }

        impl<A: Algorithm> $argument<A> for AffineElement<<SettingOf<A> as Setting>::$group> {
            fn parts(&self) -> (Self, Option<&$prepared<A>>) {
                (*self, None)
            }
        }

        impl<E: PairingEngine, T: $argument<E>> $argument<E> for &T {
            fn parts(&self) -> (E::$affine, Option<&E::$prepared>) {
                T::parts(self)
            }
        }
    };
}

argument!(G1Argument, PreparedG1, G1, G1Affine, G1Line, G1Lines, prepare_g1);
argument!(G2Argument, PreparedG2, G2, G2Affine, G2Line, G2Lines, prepare_g2);
