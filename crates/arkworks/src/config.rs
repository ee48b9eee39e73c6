//! What joins a group of arkworks to the same group of abelia.

use abelia_ff_prime::Fp;
use abelia_jacobian::elliptic::Jacobian;
use abelia_jacobian::{Curve, Subgroup};
use ark_ec::short_weierstrass::SWCurveConfig;

use crate::Convert;

/// The `g1::Config` or `g2::Config` of an arkworks curve that abelia has too. Only this crate implements it.
// With `ZeroFlag = ()` arkworks stores the identity as (0, 0), as abelia does.
pub trait GroupConfig:
    SWCurveConfig<
        ZeroFlag = (),
        BaseField: Convert<Abelia = <<Self as GroupConfig>::Curve as Curve>::Field>,
        ScalarField: Convert<Abelia = Fp<<<Self as GroupConfig>::Subgroup as Subgroup>::Order>>,
    >
{
    /// abelia's marker of the subgroup.
    type Subgroup: Subgroup<Ambient = Jacobian<Self::Curve>>;

    #[doc(hidden)]
    type Curve: Curve;
}
