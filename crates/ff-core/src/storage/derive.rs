//! Macros for the types that implement [`Storage`](super::Storage).

/// Derives the operators of a storage from its assigning ones.
#[doc(hidden)]
#[macro_export]
macro_rules! storage_operators {
    ([$($generics:tt)*] $value:ty) => {
        impl<$($generics)*> ::core::ops::Add for $value {
            type Output = Self;
            #[inline(always)]
            fn add(mut self, other: Self) -> Self {
                self += &other;
                self
            }
        }
        impl<$($generics)*> ::core::ops::Sub for $value {
            type Output = Self;
            #[inline(always)]
            fn sub(mut self, other: Self) -> Self {
                self -= &other;
                self
            }
        }
        impl<$($generics)*> ::core::ops::Neg for $value {
            type Output = Self;
            #[inline(always)]
            fn neg(self) -> Self {
                let mut out = self;
                $crate::Linear::scale::<$crate::constant::Small<-1>, false>(&mut out, &self);
                out
            }
        }
    };
}

/// Derives `ConditionallySelectable` for a wrapper of an array, inlined into the caller's kernel.
#[doc(hidden)]
#[macro_export]
macro_rules! entrywise_select {
    ([$($generics:tt)*] $value:ty, $length:tt) => {
        impl<$($generics)*> $crate::subtle::ConditionallySelectable for $value {
            #[inline(always)]
            fn conditional_select(a: &Self, b: &Self, choice: $crate::subtle::Choice) -> Self {
                let mut out = *a;
                out.conditional_assign(b, choice);
                out
            }

            #[inline(always)]
            fn conditional_assign(&mut self, other: &Self, choice: $crate::subtle::Choice) {
                $crate::unrolled!(i < $length => {
                    self.0[i].conditional_assign(&other.0[i], choice);
                });
            }
        }
    };
}
