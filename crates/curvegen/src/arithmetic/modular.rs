//! Polynomials modulo a prime, as plain integers. On long ones this is far quicker than a
//! [`Ring`](super::polynomial::Ring), which reduces every product.

use num_bigint::BigInt;
use num_integer::Integer;

use super::integer::{inverse, trimmed};

pub fn reduced(a: &[BigInt], p: &BigInt) -> Vec<BigInt> {
    a.iter().map(|c| c.mod_floor(p)).collect()
}

/// The quotient and the remainder by a monic polynomial.
pub fn divide(a: &[BigInt], monic: &[BigInt], p: &BigInt) -> (Vec<BigInt>, Vec<BigInt>) {
    let (mut rest, degree) = (a.to_vec(), monic.len() - 1);
    for top in (degree..rest.len()).rev() {
        let (low, [lead, ..]) = rest.split_at_mut(top) else { continue };
        *lead = lead.mod_floor(p);
        low[top - degree..].iter_mut().zip(monic).for_each(|(sum, c)| *sum -= c * &*lead);
    }
    (rest.split_off(degree.min(a.len())), reduced(&rest, p))
}

/// The monic greatest common divisor, by Euclid's algorithm.
pub fn gcd(monic: &[BigInt], b: &[BigInt], p: &BigInt) -> Option<Vec<BigInt>> {
    let (mut a, mut b) = (monic.to_vec(), trimmed(&reduced(b, p)).to_vec());
    while let Some(lead) = b.last() {
        let factor = inverse(lead, p)?;
        let monic = Vec::from_iter(b.iter().map(|c| c * &factor % p));
        (b, a) = (trimmed(&divide(&a, &monic, p).1).to_vec(), monic);
    }
    Some(a)
}
