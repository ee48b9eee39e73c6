//! Sums of multiples.

use alloc::vec::Vec;
use core::ops::AddAssign;

use abelia_jacobian::{Element, Group};
use ark_ec::short_weierstrass::Bucket;
use ark_ec::{CurveGroup, ScalarMul, VariableBaseMSM};
use ark_ff::{BigInteger, PrimeField};

use crate::{Affine, Convert, GroupConfig, Projective};

impl<P: GroupConfig> ScalarMul for Projective<P> {
    type MulBase = Affine<P>;

    const NEGATION_IS_CHEAP: bool = true;

    fn batch_convert_to_mul_base(points: &[Self]) -> Vec<Affine<P>> {
        Self::normalize_batch(points)
    }
}

/// It ends with the shorter slice, as arkworks' sums do once `msm` has compared the lengths.
fn sum<P: GroupConfig, K: Copy>(
    bases: &[Affine<P>],
    scalars: &[K],
    to_scalar: impl Fn(K) -> P::ScalarField,
) -> Projective<P> {
    let terms = scalars.iter().zip(bases);
    let terms = terms.map(|(k, base)| (to_scalar(*k).to_abelia(), base.to_abelia_unchecked()));
    Element::msm_vartime(terms).into()
}

macro_rules! small_sums {
    ($($name:ident: $integer:ty),+) => {$(
        fn $name(bases: &[Affine<P>], scalars: &[$integer]) -> Self {
            sum(bases, scalars, P::ScalarField::from)
        }
    )+};
}

impl<P: GroupConfig> VariableBaseMSM for Projective<P> {
    type Bucket = Bucket<P>;

    const ZERO_BUCKET: Bucket<P> = Bucket::ZERO;

    fn msm_unchecked(bases: &[Affine<P>], scalars: &[P::ScalarField]) -> Self {
        sum(bases, scalars, |k| k)
    }

    fn msm_bigint(
        bases: &[Affine<P>],
        integers: &[<P::ScalarField as PrimeField>::BigInt],
    ) -> Self {
        sum(bases, integers, |n| {
            let reduced = || PrimeField::from_le_bytes_mod_order(&n.to_bytes_le());
            P::ScalarField::from_bigint(n).unwrap_or_else(reduced)
        })
    }

    small_sums!(msm_u1: bool, msm_u8: u8, msm_u16: u16, msm_u32: u32, msm_u64: u64);
}

// The trait asks for a bucket, which the sums above do not use. It is arkworks' own.

impl<P: GroupConfig> From<Affine<P>> for Bucket<P> {
    fn from(point: Affine<P>) -> Self {
        point.0.into()
    }
}

impl<P: GroupConfig> From<Bucket<P>> for Projective<P> {
    fn from(bucket: Bucket<P>) -> Self {
        Self(bucket.into())
    }
}

impl<P: GroupConfig> AddAssign<&Bucket<P>> for Projective<P> {
    fn add_assign(&mut self, bucket: &Bucket<P>) {
        self.0 += bucket;
    }
}
