//! The traits of `serde` and `zeroize`. The macros vanish with their features, so that no other crate
//! needs those features.

#[cfg(feature = "serde")]
pub use serdect::{self, serde};
#[cfg(feature = "zeroize")]
pub use zeroize;

/// Derives `Serialize` and `Deserialize` from a pair of functions to and from `Bytes`, and `Zeroize`,
/// which writes the default value.
#[doc(hidden)]
#[macro_export]
macro_rules! storage_traits {
    ($generics:tt $value:ty, $bytes:ty, $write:expr, $read:expr) => {
        $crate::serde_traits!($generics $value, $bytes, $write, $read);
        $crate::zeroize_traits!($generics $value);
    };
}

#[cfg(feature = "serde")]
#[doc(hidden)]
#[macro_export]
macro_rules! serde_traits {
    ([$($generics:tt)*] $value:ty, $bytes:ty, $write:expr, $read:expr) => {
        const _: () = {
            use $crate::storage::serdect::array;
            use $crate::storage::serde::{Deserialize, Deserializer, Serialize, Serializer, de};

            impl<$($generics)*> Serialize for $value {
                fn serialize<Out: Serializer>(&self, serializer: Out) -> Result<Out::Ok, Out::Error> {
                    array::serialize_hex_lower_or_bin(&$write(self), serializer)
                }
            }

            impl<'de, $($generics)*> Deserialize<'de> for $value {
                fn deserialize<In: Deserializer<'de>>(deserializer: In) -> Result<Self, In::Error> {
                    let mut bytes = <$bytes as $crate::Bytes>::ZERO;
                    let read = array::deserialize_hex_or_bin(bytes.as_mut(), deserializer)?;
                    $read(read).map_err(de::Error::custom)
                }
            }
        };
    };
}

#[cfg(not(feature = "serde"))]
#[doc(hidden)]
#[macro_export]
macro_rules! serde_traits {
    ($($unused:tt)*) => {};
}

#[cfg(feature = "zeroize")]
#[doc(hidden)]
#[macro_export]
macro_rules! zeroize_traits {
    ([$($generics:tt)*] $value:ty) => {
        impl<$($generics)*> $crate::storage::zeroize::DefaultIsZeroes for $value {}
    };
}

#[cfg(not(feature = "zeroize"))]
#[doc(hidden)]
#[macro_export]
macro_rules! zeroize_traits {
    ($($unused:tt)*) => {};
}
