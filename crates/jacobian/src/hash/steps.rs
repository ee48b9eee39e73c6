//! The steps of a hash, one by one, under their names in RFC 9380.

use abelia_ff_core::Field;
use abelia_ff_core::hash::{Expander, hash_to_field_at};

use crate::kind::{Kind, Steps};
use crate::{Element, Subgroup};

/// The marker of a subgroup that lies on a curve or in its Jacobian: any `G1Group` or `G2Group`, and no GT.
pub trait CurveSubgroup: Subgroup {
    /// The field of the curve.
    type Coordinate: Field;

    #[doc(hidden)]
    type Steps: Steps<Self, Coordinate = Self::Coordinate>;
}

impl<S: Subgroup<SubgroupKind: Steps<S>>> CurveSubgroup for S {
    type Coordinate = <S::SubgroupKind as Steps<S>>::Coordinate;
    type Steps = S::SubgroupKind;
}

/// The steps of RFC 9380. [`hash_message`](crate::Group::hash_message) is `clear_cofactor` of the sum of two maps.
impl<S: CurveSubgroup> Element<S> {
    /// The point of the whole curve that `u` maps to, after any isogeny. It need not lie in the subgroup.
    ///
    /// The RFC has maps only for elliptic curves with p > 3, and a call on another curve fails the build.
    /// A toy curve that is too small to have the map's Z gives the identity.
    ///
    /// A call also fails the build on an Edwards curve that is not [complete](crate::edwards::CompleteCurve), where two
    /// such points may have no sum. `encode_to_curve` and `hash_message` serve there too:
    ///
    /// ```
    /// # #[cfg(feature = "hash")] {
    /// use abelia_params::{bandersnatch, jubjub};
    ///
    /// let _ = jubjub::G1::map_to_curve(&jubjub::Fq::from(5));
    /// let point = bandersnatch::G1::encode_to_curve(b"message", b"tag");
    /// assert_eq!(bandersnatch::G1::new(*point.ambient()), Ok(point));
    /// # }
    /// ```
    ///
    /// ```compile_fail,E0080
    /// use abelia_params::bandersnatch;
    ///
    /// let _ = bandersnatch::G1::map_to_curve(&bandersnatch::Fq::from(5));
    /// ```
    pub fn map_to_curve(u: &S::Coordinate) -> S::Ambient {
        const {
            assert!(
                S::Steps::IS_COMPLETE,
                "this curve's formulas have exceptions outside its subgroup; use `encode_to_curve` or `hash_message`"
            );
        }
        S::Steps::map_to_curve(u)
    }

    /// Takes any element of the whole group into the subgroup, as hashing does: by the suite's h_eff, which need
    /// not be the cofactor itself. The time shows whether the result is the identity.
    #[doc(alias("mul_by_cofactor"))]
    pub fn clear_cofactor(element: &S::Ambient) -> Self {
        Self::new_unchecked(S::Steps::clear_cofactor(element))
    }

    /// The suite whose name ends in `NU_`. It takes one map where `hash_message` takes two, so **its result is not
    /// uniform**, and it is no random oracle. It needs the feature `hash`.
    #[cfg(feature = "hash")]
    pub fn encode_to_curve(message: &[u8], domain: &[u8]) -> Self {
        super::with_own_function!(S, Self::encode_to_curve_with)(message, domain)
    }

    /// `encode_to_curve` with any hash function.
    pub fn encode_to_curve_with<X: Expander>(message: &[u8], domain: &[u8]) -> Self {
        let [u] = hash_to_field_at::<_, X, 1>(message, domain, S::SubgroupKind::SUITE.security);
        Self::clear_cofactor(&S::Steps::map_to_curve(&u))
    }
}
