use core::fmt;

use abelia_ff_core::recode::{Digit, Windows};
use abelia_ff_core::{ExtensionField, Field, Integer};
use abelia_jacobian::GroupLaw;
use abelia_jacobian::mul::sum_of_multiples;
use subtle::{Choice, ConstantTimeEq};

use crate::setting::{Setting, Squaring, Top};

/// f^(q^(k/2) − 1) = f̄/f, which has norm 1.
pub(crate) fn unitary<S: Setting>(f: &Top<S>) -> Top<S> {
    let (conjugate, norm) = f.adjugate();
    conjugate.square().mul_base(&norm.invert_or_zero())
}

/// The cyclotomic subgroup of a pairing's top level, written additively. GT lies inside it.
pub struct Cyclotomic<S: Setting>(pub(crate) Top<S>);

impl<S: Setting> Cyclotomic<S> {
    /// The element of the top level.
    pub const fn value(&self) -> &Top<S> {
        &self.0
    }

    #[doc(hidden)]
    pub const fn new_unchecked(value: Top<S>) -> Self {
        Self(value)
    }

    #[doc(hidden)]
    #[must_use]
    pub fn frobenius(&self, power: usize) -> Self {
        Self(self.0.frobenius(power))
    }

    /// `[n]self` by compressed squarings, from the low digit up, if `n` is sparse enough to gain.
    pub(crate) fn mul_compressed(&self, n: Integer<'_>) -> Option<Self> {
        const MAX_DIGITS: usize = 8;
        // In units of what one compressed squaring saves.
        const DECOMPRESSION: usize = 4;
        const INVERSION: usize = 10;

        let windows = Windows::best_signed(n);
        if !S::Squaring::COMPRESSES || windows.table_len() > 1 {
            return None;
        }
        let mut digits = [Digit { position: 0, value: 0 }; MAX_DIGITS];
        let digits = digits.get_mut(..windows.count())?;
        digits.iter_mut().rev().zip(windows).for_each(|(slot, digit)| *slot = digit);

        // Close digits at the top are cheaper to reach by plain squarings than to decompress.
        let gain =
            |i: usize| digits[i].position.saturating_sub(INVERSION + DECOMPRESSION * (i + 1));
        let last = (0..digits.len()).max_by_key(|&i| gain(i)).filter(|&i| gain(i) > 0)?;

        let mut powers = [self.0; MAX_DIGITS];
        let mut position = 0;
        for (i, digit) in digits.iter().enumerate() {
            powers[i] = powers[i.saturating_sub(1)];
            let square =
                if i <= last { S::Squaring::square_compressed } else { S::Squaring::square };
            for _ in position..digit.position {
                square(&mut powers[i]);
            }
            position = digit.position;
            if i == last {
                // A digit in the lowest place has met no squaring.
                S::Squaring::decompress(&mut powers[usize::from(digits[0].position == 0)..=last]);
            }
        }
        let signed =
            |i: usize| Self(if digits[i].value < 0 { powers[i].conjugate() } else { powers[i] });
        let mut sum = signed(0);
        for i in 1..digits.len() {
            sum += signed(i);
        }
        Some(sum)
    }
}

impl<S: Setting> GroupLaw for Cyclotomic<S> {
    type Affine = Self;

    fn identity() -> Self {
        Self(Top::<S>::ONE)
    }

    fn is_identity(&self) -> Choice {
        self.0.ct_eq(&Top::<S>::ONE)
    }

    #[inline]
    fn from_affine(affine: &Self) -> Self {
        *affine
    }

    #[inline]
    fn to_affine(&self) -> Self {
        *self
    }

    #[inline]
    fn negated(&self) -> Self {
        Self(self.0.conjugate())
    }

    #[inline]
    fn double_in_place(&mut self) {
        S::Squaring::square(&mut self.0);
    }

    #[inline]
    fn add_in_place(&mut self, other: &Self) {
        self.0 *= &other.0;
    }

    #[inline]
    fn add_affine(&mut self, other: &Self) {
        self.add_in_place(other);
    }

    fn mul_integer_vartime(&self, n: Integer<'_>) -> Self {
        self.mul_compressed(n).unwrap_or_else(|| sum_of_multiples(&[(*self, n)]))
    }
}

abelia_jacobian::law_operators!([S: Setting] Cyclotomic<S>);
abelia_jacobian::coordinatewise_select!([S: Setting] Cyclotomic<S>: 0);

impl<S: Setting> ConstantTimeEq for Cyclotomic<S> {
    fn ct_eq(&self, other: &Self) -> Choice {
        self.0.ct_eq(&other.0)
    }
}

impl<S: Setting> fmt::Debug for Cyclotomic<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
