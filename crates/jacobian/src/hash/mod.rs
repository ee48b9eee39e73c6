//! Hashing to a Jacobian, after RFC 9380: a message gives field elements, these give points, and a
//! multiple of their sum lies in the subgroup. `docs/formats.md` defines each construction.

mod cofactor;
mod rejection;
mod svdw;
mod swu;

use abelia_ff_core::hash::Expander;
pub use cofactor::Cofactor;
pub use swu::{SimplifiedSwu, simplified_swu};

use crate::{AffineDivisor, Curve, Divisor};

type FieldOf<D> = <<D as Divisor>::Curve as Curve>::Field;

/// An element of the whole Jacobian, for a curve that declares no map of its own.
pub fn any_curve<D: Divisor, X: Expander>(message: &[u8], domain: &[u8]) -> D {
    if const { svdw::applies::<D::Curve>() }
        && let Some(sum) = svdw::hash::<D, X>(message, domain)
    {
        return sum;
    }
    rejection::hash::<D, X>(message, domain)
}

/// The divisor of the point (`x`, `y`), which is on the curve.
fn point<D: Divisor>(x: &FieldOf<D>, y: &FieldOf<D>) -> D {
    D::from_affine(&AffineDivisor::from_point_unchecked(x, y))
}
