//! What the loops need to know of a curve of genus 2.

use core::marker::PhantomData;

use abelia_ff_core::constant::Coordinates;
use abelia_ff_core::declaration::check_lengths;
use abelia_ff_core::{Field, Linear};
use abelia_jacobian::hyperelliptic::Mumford;
use abelia_jacobian::{Curve, GroupLaw, Subgroup};
use abelia_tower::{Ext, Extension, NonResidue, is_binomial};

use crate::array::Array;
use crate::setting::{Flattening, Setting, Top};

/// ψ̂(x, y) = (`x`·x, `y`·y), the inverse of G1's automorphism.
#[derive(Debug)]
#[doc(hidden)]
pub struct Automorphism<F: Field> {
    /// 5 or 8.
    pub order: usize,
    /// The factor of x.
    pub x: Coordinates<F>,
    /// The factor of y.
    pub y: Coordinates<F>,
}

/// A pairing on a curve of genus 2. With w the root of the top level, a point (x, y) of the twist is
/// (x/w², y/w⁵) on the curve, unless there is a distortion map.
#[doc(hidden)]
pub trait HyperellipticSetting:
    Setting<
        G1: Subgroup<Ambient: GroupLaw<Affine = Mumford<Self::Curve, 2>>>,
        G2: Subgroup<Ambient: GroupLaw<Affine = Mumford<Self::G2Curve, 2>>>,
    >
{
    /// The curve of G1.
    type Curve: Curve<Field = Self::Ground>;
    /// The twist, over the level where G2 is stored.
    type G2Curve: Curve<Field: Field<Ground = Self::Ground>>;
    /// The twist, over the level below the top. With a distortion map, the curve of G1 again.
    type Twist: Curve<Field: Field<Ground = Self::Ground>>;
    /// The top level, as residues hold it.
    type Flat: Flattening<Setting = Self>;
    /// Room for the three coefficients of a step's denominator under a distortion map. On the twist it
    /// is empty, since the final exponentiation removes them.
    type Denominator: Array<Self::Ground> + Copy;

    /// ζ⁰ to ζ⁶ in the top level, for the distortion map (ζx, y). Empty if there is a twist.
    const DISTORTION: &'static [Coordinates<Self::Ground>] = &[];
    /// ψ̂, if it shortens the loop.
    const AUTOMORPHISM: Option<Automorphism<Self::Ground>> = None;

    /// Whether G1 and G2 are so much smaller than the field that no element of theirs is exceptional,
    /// the identity aside. Each has a chance of about 1/p per step, and there are only r. The loops then
    /// test for nothing, and so on a twist they have no branch.
    const IS_GENERIC: bool = false;
}

/// The top level `T` of the setting `S`, over the level that is two below it.
#[derive(Debug)]
pub struct BelowHalf<S, T>(PhantomData<(S, T)>);

impl<S: Setting, C, H, const D: usize> Flattening for BelowHalf<S, Ext<C, 2>>
where
    C: Extension<2, Base = Ext<H, D>>,
    H: Extension<D, Base: Field<Ground = S::Ground, Literal = <S::Ground as Linear>::Literal>>,
{
    type Setting = S;
    type Base = H::Base;
    type Xi = NonResidue<H, D>;

    const DEGREE: usize = 2 * D;
    // Over a larger level, the constants of a line would take too much stack.
    const SUITS_RESIDUES: bool = is_binomial::<H, D>() && H::Base::DEGREE <= 2;
}

/// Fails the build of a setting that has a list of the wrong length.
#[doc(hidden)]
pub const fn check_setting<S: HyperellipticSetting>() {
    assert!(matches!(S::DISTORTION.len(), 0 | 7), "`distortion` lists ζ⁰ to ζ⁶");
    assert!(S::DISTORTION.is_empty() || Top::<S>::DEGREE == 4, "`distortion` needs k = 4");
    check_lengths(S::DISTORTION, Top::<S>::DEGREE);
    if let Some(Automorphism { order, x, y }) = S::AUTOMORPHISM {
        assert!(matches!(order, 5 | 8), "`inverse_automorphism` has order 5 or 8");
        check_lengths(&[x, y], 1);
    }
}

pub(super) type First<S> = Mumford<<S as HyperellipticSetting>::Curve, 2>;
