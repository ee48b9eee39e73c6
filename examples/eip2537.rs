//! The seven precompiled contracts of EIP-2537, from bytes to bytes. Gas is left to the caller.

use abelia::Error;
use abelia::jacobian::encoding::Eip2537;
use abelia::jacobian::{AffineElement, CurveSubgroup, Element, GroupLaw, Subgroup};
use abelia::params::bls12_381::{
    Engine, Fq, Fq2, G1, G1Affine, G1Group, G2, G2Affine, G2Group, Scalar,
};
use abelia::prelude::*;
use abelia::prime::Fp;

type Contract = fn(&[u8]) -> Result<Vec<u8>, Error>;

/// In the order of their addresses, which begin at 0x0b.
pub(crate) const CONTRACTS: [Contract; 7] = [
    add::<G1Group>,
    msm::<G1Group>,
    add::<G2Group>,
    msm::<G2Group>,
    pairing_check,
    map::<G1Group>,
    map::<G2Group>,
];

/// G1 or G2.
trait Source:
    CurveSubgroup<Coordinate: Eip2537> + Subgroup<Ambient: GroupLaw<Affine: Eip2537>>
{
    /// The bytes of a point.
    const POINT: usize = size_of::<<AffineElement<Self> as Eip2537>::Padded>();
}

impl Source for G1Group {}
impl Source for G2Group {}

/// The items of so many bytes each. There must be at least one.
fn items(input: &[u8], length: usize) -> Result<impl Iterator<Item = &[u8]>, Error> {
    let (expected, found) = (input.len().max(1).next_multiple_of(length), input.len());
    if expected == found {
        Ok(input.chunks(length))
    } else {
        Err(Error::Length { expected, found })
    }
}

/// The EIP asks for no subgroup test here, so these are points of the whole curve.
fn add<S: Source>(input: &[u8]) -> Result<Vec<u8>, Error> {
    if input.len() != 2 * S::POINT {
        return Err(Error::Length { expected: 2 * S::POINT, found: input.len() });
    }
    let mut sum = S::Ambient::identity();
    for point in input.chunks(S::POINT) {
        sum.add_affine(&Eip2537::from_eip2537(point)?);
    }
    Ok(sum.to_affine().to_eip2537().as_ref().to_vec())
}

fn msm<S: Source>(input: &[u8]) -> Result<Vec<u8>, Error> {
    let mut terms = Vec::new();
    for item in items(input, S::POINT + 32)? {
        let (point, scalar) = item.split_at(S::POINT);
        terms.push((Fp::from_be_bytes_reduced(scalar), AffineElement::<S>::from_eip2537(point)?));
    }
    Ok(Element::<S>::msm_vartime(terms).to_eip2537().as_ref().to_vec())
}

fn pairing_check(input: &[u8]) -> Result<Vec<u8>, Error> {
    let mut pairs = Vec::new();
    for item in items(input, <G1Group>::POINT + <G2Group>::POINT)? {
        let (p, q) = item.split_at(<G1Group>::POINT);
        pairs.push((G1Affine::from_eip2537(p)?, G2Affine::from_eip2537(q)?));
    }
    let mut word = vec![0; 32];
    word[31] = Engine::product_is_identity(pairs).unwrap_u8();
    Ok(word)
}

fn map<S: Source>(input: &[u8]) -> Result<Vec<u8>, Error> {
    let point = Element::<S>::map_to_curve(&Eip2537::from_eip2537(input)?);
    Ok(Element::<S>::clear_cofactor(&point).to_eip2537().as_ref().to_vec())
}

pub(crate) fn main() -> Result<(), Error> {
    let [add_g1, msm_g1, add_g2, msm_g2, pairing_check, map_g1, map_g2] = CONTRACTS;
    let (p, q) = (map_g1(&Fq::from(5).to_eip2537())?, map_g2(&Fq2::from(7).to_eip2537())?);

    let two = Scalar::from(2).to_be_bytes();
    let (twice_p, twice_q) = (add_g1(&p.repeat(2))?, add_g2(&q.repeat(2))?);
    assert_eq!(msm_g1(&[&p[..], &two].concat())?, twice_p);
    assert_eq!(msm_g2(&[&q[..], &two].concat())?, twice_q);

    // e(2P, Q)·e(−P, 2Q) is 1.
    let minus_p = (-G1::from_eip2537(&p)?).to_eip2537();
    assert_eq!(pairing_check(&[&twice_p[..], &q, &minus_p, &twice_q].concat())?[31], 1);
    assert_eq!(pairing_check(&[&twice_p[..], &q, &minus_p, &q].concat())?[31], 0);

    // A point outside the subgroup may be added, but not multiplied.
    let outside = G2::map_to_curve(&Fq2::from(7)).to_affine().to_eip2537();
    assert_eq!(add_g2(&[outside, [0; 256]].concat())?, outside);
    assert_eq!(msm_g2(&[&outside[..], &two].concat()), Err(Error::NotInSubgroup));
    assert_eq!(pairing_check(&[]), Err(Error::Length { expected: 384, found: 0 }));
    println!("5 maps to {}", G1::from_eip2537(&p)?);
    Ok(())
}
