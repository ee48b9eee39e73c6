//! Hashing to a Jacobian, after RFC 9380: a message gives field elements, these give points, and a
//! multiple of their sum lies in the subgroup. `docs/formats.md` defines each construction.

mod cofactor;
pub(crate) mod isogeny;
#[cfg(feature = "alloc")]
mod lanes;
pub(crate) mod rejection;
pub(crate) mod steps;
mod suite;
mod svdw;
mod swu;

use abelia_ff_core::Linear;
use abelia_ff_core::hash::{Expander, hash_to_field_at};
pub use cofactor::Cofactor;
use isogeny::sum_of_images;
#[cfg(feature = "alloc")]
pub(crate) use lanes::Hashing;
#[cfg(feature = "hash")]
pub(crate) use suite::with_own_function;
pub use suite::{Function, Suite};
pub(crate) use svdw::applies as has_usual_map;
pub use swu::SimplifiedSwu;

use crate::{AffineDivisor, Curve, Divisor};

pub(crate) type FieldOf<D> = <<D as Divisor>::Curve as Curve>::Field;
type Map<D> = SimplifiedSwu<<FieldOf<D> as Linear>::Literal>;

/// An element of the whole Jacobian, by the map that its curve declares.
pub(crate) fn simplified_swu<D: Divisor, X: Expander>(
    map: &Map<D>,
    message: &[u8],
    domain: &[u8],
    security: usize,
) -> D {
    let points = swu::points(map, &hash_to_field_at::<_, X, 2>(message, domain, security));
    sum_of_images(map.isogeny, points.each_ref())
}

/// The same for a curve that declares none.
pub(crate) fn any_curve<D: Divisor, X: Expander>(
    message: &[u8],
    domain: &[u8],
    security: usize,
) -> D {
    if const { svdw::applies::<D::Curve>() }
        && let Some(points) =
            svdw::points::<D::Curve, 2>(&hash_to_field_at::<_, X, 2>(message, domain, security))
    {
        return sum_of_images(&[], points.each_ref());
    }
    rejection::hash::<D, X>(message, domain)
}

/// The image of one field element under the map that its curve declares.
pub(crate) fn declared_map<D: Divisor>(map: &Map<D>, u: &FieldOf<D>) -> D {
    isogeny::image(map.isogeny, &swu::points(map, &[*u])[0])
}

/// The same for a curve that declares none. A toy curve may have no Z for it, and then gives the identity.
pub(crate) fn usual_map<D: Divisor>(u: &FieldOf<D>) -> D {
    svdw::points::<D::Curve, 1>(&[*u]).map_or_else(D::identity, |[[x, y]]| point(&x, &y))
}

/// The divisor of the point (`x`, `y`), which is on the curve.
fn point<D: Divisor>(x: &FieldOf<D>, y: &FieldOf<D>) -> D {
    D::from_affine(&AffineDivisor::from_point_unchecked(x, y))
}
