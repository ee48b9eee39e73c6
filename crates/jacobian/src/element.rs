//! The two forms of an element of a prime-order subgroup, and their operators.

#[cfg(feature = "alloc")]
use alloc::vec::Vec;
use core::fmt;
use core::iter::Sum;
use core::ops::MulAssign;

use abelia_ff_core::hash::Expander;
use abelia_ff_core::{Error, fold_traits, operator, value_traits};
use abelia_ff_prime::Fp;
use subtle::{Choice, ConstantTimeEq, CtOption};

use crate::elliptic::Point;
use crate::group::sealed::Sealed;
use crate::kind::Kind;
use crate::mul::sparse_polynomial;
use crate::workspace::has_residues;
use crate::{
    AffineGroup, Curve, Group, GroupLaw, Subgroup, Term, additive_operators, coordinatewise_select,
    msm,
};

type Affine<S> = <<S as Subgroup>::Ambient as GroupLaw>::Affine;

/// An element of the subgroup `S`. Its operations are those of [`Group`].
pub struct Element<S: Subgroup>(S::Ambient);

/// An element of the subgroup `S`, in affine form.
pub struct AffineElement<S: Subgroup>(Affine<S>);

impl<S: Subgroup> Element<S> {
    /// An element of the whole group, if it lies in the subgroup.
    pub fn new(element: S::Ambient) -> Result<Self, Error> {
        bool::from(S::contains(&element)).then_some(Self(element)).ok_or(Error::NotInSubgroup)
    }

    /// An element that the caller knows to lie in the subgroup.
    #[inline]
    pub const fn new_unchecked(element: S::Ambient) -> Self {
        Self(element)
    }

    /// The same element in the whole group, where its coordinates can be read.
    #[inline]
    pub const fn ambient(&self) -> &S::Ambient {
        &self.0
    }
}

impl<S: Subgroup> AffineElement<S> {
    /// An element of the whole group, if it lies in the subgroup.
    pub fn new(element: Affine<S>) -> Result<Self, Error> {
        let mixed = (!has_residues::<S>()).then(|| sparse_polynomial::<S>(S::MEMBERSHIP, &element));
        let is_member = match mixed.flatten() {
            Some(image) => image.is_identity(),
            None => S::contains(&S::Ambient::from_affine(&element)),
        };
        bool::from(is_member).then_some(Self(element)).ok_or(Error::NotInSubgroup)
    }

    /// An element that the caller knows to lie in the subgroup.
    #[inline]
    pub const fn new_unchecked(element: Affine<S>) -> Self {
        Self(element)
    }

    /// The same element in the whole group, where its coordinates can be read.
    #[inline]
    pub const fn ambient(&self) -> &Affine<S> {
        &self.0
    }
}

impl<S: Subgroup> Sealed for AffineElement<S> {}

impl<S: Subgroup> AffineGroup for AffineElement<S> {
    type Scalar = Fp<S::Order>;
    type Group = Element<S>;

    fn identity() -> Self {
        Self::default()
    }

    fn generator() -> Self {
        Self(S::generator())
    }

    fn is_identity(&self) -> Choice {
        self.ct_eq(&Self::identity())
    }
}

/// In genus 1.
impl<C: Curve, S: Subgroup<Ambient: GroupLaw<Affine = Point<C>>>> AffineElement<S> {
    /// The point (x, y), if it is on the curve and in the subgroup.
    pub fn from_coordinates(x: C::Field, y: C::Field) -> Result<Self, Error> {
        Self::new(Point::new(x, y)?)
    }

    /// x and y, which the identity does not have.
    pub fn coordinates(&self) -> CtOption<(C::Field, C::Field)> {
        self.0.coordinates()
    }

    /// x, which the identity does not have.
    pub fn x(&self) -> CtOption<C::Field> {
        self.0.x()
    }

    /// y, which the identity does not have.
    pub fn y(&self) -> CtOption<C::Field> {
        self.0.y()
    }
}

impl<S: Subgroup> Sealed for Element<S> {}

impl<S: Subgroup> Group for Element<S> {
    type Scalar = Fp<S::Order>;
    type Affine = AffineElement<S>;

    fn identity() -> Self {
        Self::default()
    }

    fn generator() -> Self {
        AffineElement::generator().into()
    }

    fn is_identity(&self) -> Choice {
        self.0.is_identity()
    }

    fn double(&self) -> Self {
        Self(self.0.double())
    }

    fn mul_vartime(&self, k: &Self::Scalar) -> Self {
        Self(S::mul_vartime(&self.0, k))
    }

    fn to_affine(&self) -> AffineElement<S> {
        AffineElement(self.0.to_affine())
    }

    fn batch_to_affine<'a>(pairs: impl IntoIterator<Item = (&'a Self, &'a mut AffineElement<S>)>) {
        S::batch_to_affine(
            &mut pairs.into_iter().map(|(element, affine)| (&element.0, &mut affine.0)),
        );
    }

    fn msm(terms: impl IntoIterator<Item = impl Term<Self>>) -> Self {
        Self(msm::msm::<S>(&mut terms.into_iter().map(|term| term.parts())))
    }

    fn msm_vartime(terms: impl IntoIterator<Item = impl Term<Self>>) -> Self {
        Self(msm::msm_vartime::<S>(&mut terms.into_iter().map(|term| term.parts())))
    }

    fn hash_message_with<X: Expander>(message: &[u8], domain: &[u8]) -> Self {
        Self(S::hash::<X>(message, domain))
    }

    #[cfg(feature = "hash")]
    fn hash_message(message: &[u8], domain: &[u8]) -> Self {
        crate::hash::with_own_function!(S, Self::hash_message_with)(message, domain)
    }

    #[cfg(all(feature = "hash", feature = "alloc"))]
    fn batch_hash_message(
        messages: impl IntoIterator<Item = impl AsRef<[u8]>>,
        domain: &[u8],
    ) -> Vec<Self> {
        let hash = crate::hash::with_own_function!(S, crate::batch::hash_messages, S);
        crate::batch::with_slices(messages, |messages| hash(messages, domain))
    }

    #[cfg(feature = "alloc")]
    fn mul_generator(k: &Self::Scalar) -> Self {
        #[cfg(target_has_atomic = "ptr")]
        return crate::generator::multiple(k);
        #[cfg(not(target_has_atomic = "ptr"))]
        (Self::generator() * k)
    }

    #[cfg(feature = "alloc")]
    fn batch_mul(pairs: impl IntoIterator<Item = impl Term<Self>>) -> Vec<Self> {
        crate::batch::multiples(&Vec::from_iter(pairs.into_iter().map(|pair| pair.parts())))
    }

    #[cfg(feature = "alloc")]
    fn batch_hash_message_with<X: Expander>(
        messages: impl IntoIterator<Item = impl AsRef<[u8]>>,
        domain: &[u8],
    ) -> Vec<Self> {
        crate::batch::with_slices(messages, |messages| {
            crate::batch::hash_messages::<S, X>(messages, domain)
        })
    }

    #[cfg(feature = "alloc")]
    fn fixed_bases(
        bases: &[msm::EitherForm<Self>],
        max_bytes: usize,
    ) -> Result<msm::FixedBases<Self>, Error> {
        msm::fixed_bases(bases, max_bytes)
    }
}

impl<S: Subgroup> From<AffineElement<S>> for Element<S> {
    fn from(element: AffineElement<S>) -> Self {
        Self(S::Ambient::from_affine(&element.0))
    }
}

impl<S: Subgroup> From<Element<S>> for AffineElement<S> {
    fn from(element: Element<S>) -> Self {
        element.to_affine()
    }
}

/// What both forms take from the value inside, and their products with scalars.
macro_rules! form {
    ($form:ident) => {
        value_traits!([S: Subgroup] $form<S>, neg: |a: &$form<S>| $form(-a.0));
        coordinatewise_select!([S: Subgroup] $form<S>: 0);
        operator!([S: Subgroup] Mul::mul, $form<S>, Fp<S::Order> => Element<S>,
            |a: &$form<S>, k| Element(S::mul(&Element::<S>::from(*a).0, k)));
        operator!([S: Subgroup] Mul::mul, Fp<S::Order>, $form<S> => Element<S>,
            |k: &Fp<S::Order>, a: &$form<S>| a * k);

        impl<S: Subgroup> Default for $form<S> {
            fn default() -> Self {
                Self(Default::default())
            }
        }

        impl<S: Subgroup> ConstantTimeEq for $form<S> {
            fn ct_eq(&self, other: &Self) -> Choice {
                self.0.ct_eq(&other.0)
            }
        }

        impl<S: Subgroup> fmt::Debug for $form<S> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        /// The affine coordinates in decimal: `(x, y)` for a point, the pairs (uᵢ, vᵢ) in brackets for a divisor, and
        /// the coefficients in GT. It is not constant time.
        impl<S: Subgroup> fmt::Display for $form<S> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                S::SubgroupKind::display(&AffineElement::from(*self).0, f)
            }
        }
    };
}

form!(Element);
form!(AffineElement);

additive_operators!([S: Subgroup] Element<S>, Element<S>,
    |a: &mut Element<S>, b: &Element<S>| a.0.add_in_place(&b.0), |b: &Element<S>| -b);
additive_operators!([S: Subgroup] Element<S>, AffineElement<S>,
    |a: &mut Element<S>, b: &AffineElement<S>| a.0.add_affine(&b.0), |b: &AffineElement<S>| -b);
operator!([S: Subgroup] Add::add, AffineElement<S>, Element<S> => Element<S>,
    |a: &AffineElement<S>, b: &Element<S>| b + a);
operator!([S: Subgroup] Sub::sub, AffineElement<S>, Element<S> => Element<S>,
    |a: &AffineElement<S>, b: &Element<S>| -b + a);
operator!([S: Subgroup] Add::add, AffineElement<S>, AffineElement<S> => Element<S>,
    |a: &AffineElement<S>, b: &AffineElement<S>| Element::from(*a) + b);
operator!([S: Subgroup] Sub::sub, AffineElement<S>, AffineElement<S> => Element<S>,
    |a: &AffineElement<S>, b: &AffineElement<S>| Element::from(*a) - b);
fold_traits!([S: Subgroup] Element<S>, Sum::sum, Element::identity(), +=);

impl<S: Subgroup> Sum<AffineElement<S>> for Element<S> {
    fn sum<I: Iterator<Item = AffineElement<S>>>(terms: I) -> Self {
        Self(crate::lanes::sum::<S>(&mut terms.map(|term| term.0)))
    }
}

impl<'a, S: Subgroup> Sum<&'a AffineElement<S>> for Element<S> {
    fn sum<I: Iterator<Item = &'a AffineElement<S>>>(terms: I) -> Self {
        terms.copied().sum()
    }
}

impl<S: Subgroup> MulAssign<&Fp<S::Order>> for Element<S> {
    fn mul_assign(&mut self, k: &Fp<S::Order>) {
        *self = *self * k;
    }
}

impl<S: Subgroup> MulAssign<Fp<S::Order>> for Element<S> {
    fn mul_assign(&mut self, k: Fp<S::Order>) {
        *self *= &k;
    }
}
