//! The operators and standard traits of the two forms of a point.

use alloc::vec::Vec;
use core::borrow::Borrow;
use core::fmt;
use core::hash::{Hash, Hasher};
use core::iter::Sum;
use core::ops::{Add, AddAssign, Deref, DerefMut, Mul, MulAssign, Neg, Sub, SubAssign};

use abelia_jacobian::{Group, GroupLaw};
use ark_ec::{AffineRepr, short_weierstrass as ark};
use ark_ff::{AdditiveGroup, Field, PrimeField, ToConstraintField};
use ark_serialize::{
    CanonicalDeserialize, CanonicalSerialize, Compress, Read, SerializationError, Valid, Validate,
    Write,
};
use zeroize::Zeroize;

use crate::{Affine, Convert, GroupConfig, Projective};

/// What a form takes from the arkworks point of the same name inside it.
macro_rules! delegate {
    ($($form:ident),+) => {$(
        impl<P: GroupConfig> From<ark::$form<P>> for $form<P> {
            fn from(point: ark::$form<P>) -> Self {
                Self(point)
            }
        }

        impl<P: GroupConfig> From<$form<P>> for ark::$form<P> {
            fn from(point: $form<P>) -> Self {
                point.0
            }
        }

        impl<P: GroupConfig> Deref for $form<P> {
            type Target = ark::$form<P>;

            fn deref(&self) -> &ark::$form<P> {
                &self.0
            }
        }

        impl<P: GroupConfig> DerefMut for $form<P> {
            fn deref_mut(&mut self) -> &mut ark::$form<P> {
                &mut self.0
            }
        }

        impl<P: GroupConfig> Clone for $form<P> {
            fn clone(&self) -> Self {
                *self
            }
        }

        impl<P: GroupConfig> Copy for $form<P> {}

        impl<P: GroupConfig> Default for $form<P> {
            fn default() -> Self {
                Self(Default::default())
            }
        }

        impl<P: GroupConfig> PartialEq<Affine<P>> for $form<P> {
            fn eq(&self, other: &Affine<P>) -> bool {
                self.0 == other.0
            }
        }

        impl<P: GroupConfig> PartialEq<Projective<P>> for $form<P> {
            fn eq(&self, other: &Projective<P>) -> bool {
                self.0 == other.0
            }
        }

        impl<P: GroupConfig> Eq for $form<P> {}

        impl<P: GroupConfig> Hash for $form<P> {
            fn hash<H: Hasher>(&self, state: &mut H) {
                self.0.hash(state);
            }
        }

        impl<P: GroupConfig> fmt::Debug for $form<P> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Debug::fmt(&self.0, f)
            }
        }

        impl<P: GroupConfig> fmt::Display for $form<P> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Display::fmt(&self.0, f)
            }
        }

        impl<P: GroupConfig> Zeroize for $form<P> {
            fn zeroize(&mut self) {
                self.0.zeroize();
            }
        }

        impl<P: GroupConfig> Neg for $form<P> {
            type Output = Self;

            fn neg(self) -> Self {
                Self(-self.0)
            }
        }

        impl<P: GroupConfig<BaseField: ToConstraintField<F>>, F: Field> ToConstraintField<F> for $form<P> {
            fn to_field_elements(&self) -> Option<Vec<F>> {
                Affine::from(*self).0.to_field_elements()
            }
        }

        impl<P: GroupConfig> CanonicalSerialize for $form<P> {
            fn serialize_with_mode<W: Write>(&self, writer: W, compress: Compress) -> Result<(), SerializationError> {
                P::serialize_with_mode(&Affine::from(*self).0, writer, compress)
            }

            fn serialized_size(&self, compress: Compress) -> usize {
                P::serialized_size(compress)
            }
        }

        impl<P: GroupConfig> CanonicalDeserialize for $form<P> {
            fn deserialize_with_mode<R: Read>(
                reader: R,
                compress: Compress,
                validate: Validate,
            ) -> Result<Self, SerializationError> {
                let point = Affine(P::deserialize_with_mode(reader, compress, Validate::No)?);
                if validate == Validate::Yes {
                    point.check()?;
                }
                Ok(point.into())
            }
        }
    )+};
}

delegate!(Affine, Projective);

impl<P: GroupConfig> Projective<P> {
    fn add_projective(&mut self, other: Self) {
        self.update(|sum| sum.add_in_place(&other.to_jacobian()));
    }

    fn add_affine(&mut self, other: Affine<P>) {
        self.update(|sum| sum.add_affine_vartime(&other.to_point()));
    }
}

/// `+` and `-` with a right operand of the form `$form`, by value or by either reference.
macro_rules! additive {
    ($form:ident, $add:ident) => {
        additive!($form, $add: $form<P>, &$form<P>, &mut $form<P>);

        impl<P: GroupConfig> Sum<$form<P>> for Projective<P> {
            fn sum<I: Iterator<Item = $form<P>>>(terms: I) -> Self {
                terms.fold(Self::ZERO, |sum, term| sum + term)
            }
        }

        impl<'a, P: GroupConfig> Sum<&'a $form<P>> for Projective<P> {
            fn sum<I: Iterator<Item = &'a $form<P>>>(terms: I) -> Self {
                terms.copied().sum()
            }
        }
    };
    ($form:ident, $add:ident: $($rhs:ty),+) => {$(
        impl<P: GroupConfig> AddAssign<$rhs> for Projective<P> {
            fn add_assign(&mut self, other: $rhs) {
                self.$add(*Borrow::<$form<P>>::borrow(&other));
            }
        }

        impl<P: GroupConfig> SubAssign<$rhs> for Projective<P> {
            fn sub_assign(&mut self, other: $rhs) {
                self.$add(-*Borrow::<$form<P>>::borrow(&other));
            }
        }

        binary!(Add::add, AddAssign::add_assign, $rhs);
        binary!(Sub::sub, SubAssign::sub_assign, $rhs);
    )+};
}

/// An operator from its assigning form, for each kind of left operand.
macro_rules! binary {
    ($op:ident::$method:ident, $assign:ident::$assign_method:ident, $rhs:ty) => {
        binary!($op::$method, $assign::$assign_method, $rhs, Projective<P>, |lhs| lhs);
        binary!($op::$method, $assign::$assign_method, $rhs, &Projective<P>, |lhs| *lhs);
        binary!($op::$method, $assign::$assign_method, $rhs, Affine<P>, |lhs| lhs.into_group());
    };
    ($op:ident::$method:ident, $assign:ident::$assign_method:ident, $rhs:ty, $lhs:ty, |$name:ident| $start:expr) => {
        impl<P: GroupConfig> $op<$rhs> for $lhs {
            type Output = Projective<P>;

            fn $method(self, other: $rhs) -> Projective<P> {
                let $name = self;
                let mut result = $start;
                $assign::$assign_method(&mut result, other);
                result
            }
        }
    };
}

additive!(Projective, add_projective);
additive!(Affine, add_affine);

impl<P: GroupConfig, K: Borrow<P::ScalarField>> Mul<K> for Projective<P> {
    type Output = Self;

    fn mul(self, k: K) -> Self {
        self.to_abelia_unchecked().mul_vartime(&k.borrow().to_abelia()).into()
    }
}

impl<P: GroupConfig, K: Borrow<P::ScalarField>> MulAssign<K> for Projective<P> {
    fn mul_assign(&mut self, k: K) {
        *self = *self * k;
    }
}

impl<P: GroupConfig, K: Borrow<P::ScalarField>> Mul<K> for Affine<P> {
    type Output = Projective<P>;

    fn mul(self, k: K) -> Projective<P> {
        self.mul_bigint(k.borrow().into_bigint())
    }
}
