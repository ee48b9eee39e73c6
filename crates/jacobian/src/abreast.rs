//! What the workspaces share that hold the coordinates of one point [side by side](abelia_ff_core::abreast).

/// A coefficient that may be small, as the factor of a combination. One that is not makes the combination too heavy for
/// any storage, which then declines the curve. Its square still fits.
pub(crate) const fn as_factor(small: Option<i8>) -> i64 {
    match small {
        Some(small) => small as i64,
        None => 1 << 30,
    }
}

/// Declares a type for the lanes of one point. The expression gives the lanes of its negative.
macro_rules! point_abreast {
    ($(#[$doc:meta])* $vis:vis struct $name:ident, neg: |$lanes:ident| $negative:expr) => {
        $(#[$doc])*
        #[derive(Clone, Copy)]
        $vis struct $name<W>($vis W);

        impl<W: abelia_ff_core::abreast::Abreast> $name<W> {
            /// [`Workspace::look_up`](crate::workspace::Workspace::look_up).
            #[inline(always)]
            $vis fn look_up(entries: &[Self], signs: u8) -> Self {
                Self($crate::mul::look_up_abreast(
                    entries,
                    |entry| &entry.0,
                    #[inline(always)]
                    |$lanes: &W| $negative,
                    signs,
                ))
            }
        }

        impl<W: abelia_ff_core::abreast::Abreast> core::ops::Neg for $name<W> {
            type Output = Self;

            #[inline(always)]
            fn neg(self) -> Self {
                let $lanes = &self.0;
                Self($negative)
            }
        }

        impl<W: abelia_ff_core::abreast::Abreast> subtle::ConditionallySelectable for $name<W> {
            #[inline(always)]
            fn conditional_select(a: &Self, b: &Self, choice: subtle::Choice) -> Self {
                Self(W::conditional_select(&a.0, &b.0, choice))
            }

            #[inline(always)]
            fn conditional_assign(&mut self, other: &Self, choice: subtle::Choice) {
                *self = Self::conditional_select(self, other, choice);
            }
        }
    };
}
pub(crate) use point_abreast;
