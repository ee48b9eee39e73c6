//! Field elements between the two libraries. Both keep Montgomery's form with the same radix, so this only copies.

/// A field of arkworks that abelia has too.
pub trait Convert: Sized + sealed::Sealed {
    /// abelia's type for it.
    type Abelia: abelia_ff_core::Field;

    /// The same element there.
    fn to_abelia(&self) -> Self::Abelia;

    /// The same element here.
    fn from_abelia(element: &Self::Abelia) -> Self;
}

pub(crate) mod sealed {
    pub trait Sealed {}
}

/// Joins two fields of the same name. An extension lists the coefficients that arkworks has fields for.
macro_rules! convert {
    ($theirs:ty, $ours:ty, |$from:ident| $to_abelia:expr, $from_abelia:expr) => {
        impl $crate::convert::sealed::Sealed for $theirs {}

        impl $crate::Convert for $theirs {
            type Abelia = $ours;

            #[inline(always)]
            fn to_abelia(&self) -> $ours {
                let $from = self;
                $to_abelia
            }

            #[inline(always)]
            fn from_abelia($from: &$ours) -> Self {
                $from_abelia
            }
        }
    };
    ($theirs:ty, $ours:ty) => {
        $crate::convert::convert!($theirs, $ours,
            |element| <$ours>::from_montgomery_limbs_unchecked(element.0.0),
            Self::new_unchecked(ark_ff::BigInt(element.to_montgomery_limbs())));
    };
    ($theirs:ty, $ours:ty, [$($name:ident: $index:literal),+]) => {
        $crate::convert::convert!($theirs, $ours,
            |element| {
                let coefficients = [$($crate::Convert::to_abelia(&element.$name)),+];
                abelia_ff_core::ExtensionField::from_base_fn(|i| coefficients[i])
            },
            {
                let coefficients = abelia_ff_core::ExtensionField::coefficients(element);
                Self::new($($crate::Convert::from_abelia(&coefficients[$index])),+)
            });
    };
}
pub(crate) use convert;
