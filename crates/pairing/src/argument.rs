//! What a pairing accepts: either form of a group's elements, or one prepared for many pairings.

use core::fmt;

use abelia_jacobian::{AffineElement, Element, Subgroup};

use crate::PairingEngine;
use crate::engine::{Algorithm, SettingOf};
use crate::miller::MillerLoop;
use crate::setting::Setting;

mod sealed {
    pub trait Sealed {}
    impl<S: super::Subgroup> Sealed for super::Element<S> {}
    impl<S: super::Subgroup> Sealed for super::AffineElement<S> {}
    impl<P, Q> Sealed for (P, Q) {}
    impl<T: Sealed> Sealed for &T {}
}

macro_rules! argument {
    // The group is named by a bound, and not in the type, so that a wrong one gets the trait's message.
    ($argument:ident, $prepared:ident, $group:ident: $form:ident) => {
        #[diagnostic::do_not_recommend]
        impl<A: Algorithm, S: Subgroup> $argument<A> for $form<S>
        where
            Self: Into<AffineElement<<SettingOf<A> as Setting>::$group>>,
        {
            fn parts(&self) -> (AffineElement<<SettingOf<A> as Setting>::$group>, Option<&$prepared<A>>) {
                ((*self).into(), None)
            }
        }
    };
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
        /// if the engine `A` loops over that group. They take 13 kB on BLS12-381, and a few hundred kB
        /// on the largest curves: on the heap with the feature `alloc`, and otherwise in place. A loop of
        /// more than 1024 steps is not stored.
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

        #[diagnostic::do_not_recommend]
        impl<A: Algorithm> $argument<A> for $prepared<A> {
            fn parts(&self) -> (<A as PairingEngine>::$affine, Option<&Self>) {
                (self.point, Some(self))
            }
        }

        argument!($argument, $prepared, $group: Element);
        argument!($argument, $prepared, $group: AffineElement);

        #[diagnostic::do_not_recommend]
        impl<E: PairingEngine, T: $argument<E>> $argument<E> for &T {
            fn parts(&self) -> (E::$affine, Option<&E::$prepared>) {
                T::parts(self)
            }
        }
    };
}

argument!(G1Argument, PreparedG1, G1, G1Affine, G1Line, G1Lines, prepare_g1);
argument!(G2Argument, PreparedG2, G2, G2Affine, G2Line, G2Lines, prepare_g2);

/// A point of G2, with its prepared form if it has one. It lets one product take both kinds.
#[derive(Debug)]
pub struct MaybePrepared<'a, E: PairingEngine>(pub (E::G2Affine, Option<&'a E::PreparedG2>));

impl<E: PairingEngine> sealed::Sealed for MaybePrepared<'_, E> {}

#[diagnostic::do_not_recommend]
#[doc(hidden)]
impl<E: PairingEngine> G2Argument<E> for MaybePrepared<'_, E> {
    fn parts(&self) -> (E::G2Affine, Option<&E::PreparedG2>) {
        self.0
    }
}

/// The arguments of one pairing of a product: a pair of a [`G1Argument`] and a [`G2Argument`], or a
/// reference to one.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a pair of arguments of the pairing `{E}`",
    note = "a product takes pairs of an element of G1 and then one of G2, both of the engine's curve"
)]
pub trait Arguments<E: PairingEngine>: sealed::Sealed {
    #[doc(hidden)]
    fn both(&self) -> (&impl G1Argument<E>, &impl G2Argument<E>);
}

#[diagnostic::do_not_recommend]
impl<E: PairingEngine, P: G1Argument<E>, Q: G2Argument<E>> Arguments<E> for (P, Q) {
    fn both(&self) -> (&impl G1Argument<E>, &impl G2Argument<E>) {
        (&self.0, &self.1)
    }
}

#[diagnostic::do_not_recommend]
impl<E: PairingEngine, T: Arguments<E>> Arguments<E> for &T {
    fn both(&self) -> (&impl G1Argument<E>, &impl G2Argument<E>) {
        T::both(self)
    }
}
