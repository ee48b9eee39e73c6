//! Key agreement on the surface alone, as X25519 is on the line.

use core::marker::PhantomData;

use abelia_ff_core::{Error, Field, GroundField};
use abelia_ff_prime::Fp;
use subtle::Choice;

use super::ladder::{double, ladder};
use super::surface::{Basis, KummerSurface, TWO_TORSION, are_proportional, has_zero, weigh};
use crate::hyperelliptic::Complete;
use crate::{Curve, GroupLaw, Subgroup};

/// Diffie–Hellman on the Kummer surface of the subgroup `S`, whose keys have `BYTES` bytes. A key is a divisor up to
/// its sign, and reading one takes no square root and no subgroup test.
///
/// A point of the surface belongs to the curve or to its quadratic twist. So this exists only where both have 16
/// times a large prime as their order, and a curve's module then names it `Exchange`.
///
/// ```
/// use abelia_params::gs127::{Exchange, Scalar};
///
/// let (a, b) = (Scalar::from(3), Scalar::from(5));
/// let shared = Exchange::shared_secret(&a, &Exchange::public_key(&b))?;
/// assert_eq!(Exchange::shared_secret(&b, &Exchange::public_key(&a)), Ok(shared));
/// # Ok::<(), abelia_ff_core::Error>(())
/// ```
#[derive(Debug)]
pub struct KummerExchange<S, const BYTES: usize>(PhantomData<S>);

impl<F, C, S, const BYTES: usize> KummerExchange<S, BYTES>
where
    F: GroundField,
    C: Curve<Field = F>,
    S: Subgroup<Ambient = Complete<C>> + KummerSurface<F::Literal>,
{
    /// The key of ±`[secret]G`, for the subgroup's generator G. That of a zero secret is refused by any peer.
    pub fn public_key(secret: &Fp<S::Order>) -> [u8; BYTES] {
        let multiple = S::mul(&Complete::from_affine(&S::generator()), secret);
        let basis = Basis::new::<C>(S::ROOTS.map(F::from_constant));
        Self::write(weigh(basis.apply(multiple.0.to_surface()), S::THETA))
    }

    /// The key of ±`[16·secret]P`, where the peer's key is that of ±P. Hash it before you use it. Neither the time nor
    /// an error depends on the secret.
    ///
    /// # Errors
    ///
    /// `Length` or `OutOfRange` for bytes that are not three field elements, `NotOnCurve` if those are not a point
    /// of the surface, and `NotInSubgroup` if 16·P is the identity or has a zero coordinate. The ladder cannot start
    /// from there. An honest key has such a zero with a chance of about 4/p.
    pub fn shared_secret(secret: &Fp<S::Order>, peer: &[u8]) -> Result<[u8; BYTES], Error> {
        Error::check_length(peer, BYTES)?;
        let mut point = [F::ONE; 4];
        for (coordinate, bytes) in point[1..].iter_mut().zip(peer.chunks(F::BYTES)) {
            *coordinate = F::from_be_bytes(bytes)?;
        }
        let identity = weigh([F::ONE; 4], S::THETA);
        if !bool::from(is_on_surface(identity, point)) {
            return Err(Error::NotOnCurve);
        }
        let base = (0..TWO_TORSION.ilog2()).fold(point, |point, _| double::<F, S>(point));
        if bool::from(has_zero(&base) | are_proportional(&base, &identity)) {
            return Err(Error::NotInSubgroup);
        }
        Ok(Self::write(ladder::<F, S>(base, secret)[0]))
    }

    /// y/x, z/x and t/x.
    fn write([x, rest @ ..]: [F; 4]) -> [u8; BYTES] {
        const {
            assert!(BYTES == 3 * F::BYTES, "a key is three field elements");
            let is_safe =
                matches!([S::COFACTOR, S::TWIST_COFACTOR], [Some(TWO_TORSION), Some(TWO_TORSION)]);
            assert!(is_safe, "the orders of the curve and of its twist must be 16 times a prime");
        }
        let (inverse, mut bytes) = (x.invert_or_zero(), [0; BYTES]);
        for (out, coordinate) in bytes.chunks_mut(F::BYTES).zip(rest) {
            out.copy_from_slice((coordinate * inverse).to_be_bytes().as_ref());
        }
        bytes
    }
}

/// Gaudry's quartic in squared coordinates, for the surface with this identity:
/// (x² + y² + z² + t² − F·(xt + yz) − G·(xz + yt) − H·(xy + zt))² = E·xyzt, with its denominators cleared.
fn is_on_surface<F: Field>([a, b, c, d]: [F; 4], [x, y, z, t]: [F; 4]) -> Choice {
    let [aa, bb, cc, dd] = [a, b, c, d].map(|theta| theta.square());
    let (under_f, under_g, under_h) = (a * d - b * c, a * c - b * d, a * b - c * d);
    let quadric = (x.square() + y.square() + z.square() + t.square()) * under_f * under_g * under_h
        - (aa - bb - cc + dd) * under_g * under_h * (x * t + y * z)
        - (aa - bb + cc - dd) * under_f * under_h * (x * z + y * t)
        - (aa + bb - cc - dd) * under_f * under_g * (x * y + z * t);
    let duals = (a + b + c + d) * (a + b - c - d) * (a - b + c - d) * (a - b - c + d);
    quadric.square().ct_eq(&(duals.square().times::<4>() * a * b * c * d * x * y * z * t))
}
