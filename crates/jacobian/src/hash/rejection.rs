//! Points on any curve: hash candidates for x until one has a y. Each point is uniform, and a sum of
//! more than g of them is close to uniform in the Jacobian (Farashahi, Fouque, Shparlinski, Tibouchi
//! and Voloch, "Indifferentiable deterministic hashing to elliptic and hyperelliptic curves", 2013).

use abelia_ff_core::Field;
use abelia_ff_core::hash::{Expander, next_element, uniform_length};
use subtle::{Choice, ConditionallySelectable};

use super::{FieldOf, point};
use crate::equation::{has_ordinate, signed_ordinate};
use crate::{Curve, Divisor};

/// So many candidates are always tried, and the time shows nothing unless all fail: once in 2⁶⁴.
const MASKED_ATTEMPTS: u16 = 64;

const SEED: usize = 32;

pub(super) fn hash<D: Divisor, X: Expander>(message: &[u8], domain: &[u8]) -> D {
    // The seed, the point's number and the attempt's.
    let mut input = [0; SEED + 3];
    X::new(message, domain, SEED).fill(&mut input[..SEED]);
    sum_of_points(&mut |number, attempt| {
        input[SEED] = number;
        input[SEED + 1..].copy_from_slice(&attempt.to_be_bytes());
        let mut bytes = X::new(&input, domain, uniform_length::<FieldOf<D>>() + 1);
        let (x, mut sign) = (next_element(&mut bytes), [0]);
        bytes.fill(&mut sign);
        (x, Choice::from(sign[0] & 1))
    })
}

/// One point in genus 1, and otherwise the sum of g + 1. From a point's number and an attempt's, `candidate` gives
/// an x and the sign of y.
pub(crate) fn sum_of_points<D: Divisor>(
    candidate: &mut dyn FnMut(u8, u16) -> (FieldOf<D>, Choice),
) -> D {
    let count = if D::Curve::GENUS == 1 { 1 } else { D::Curve::GENUS as u8 + 1 };
    let mut sum = D::identity();
    for number in 0..count {
        sum += first_point::<D>(&mut |attempt| candidate(number, attempt));
    }
    sum
}

/// The identity on a toy curve that has no other point.
fn first_point<D: Divisor>(candidate: &mut dyn FnMut(u16) -> (FieldOf<D>, Choice)) -> D {
    let (mut x, mut sign, mut found) = (FieldOf::<D>::ZERO, Choice::from(0), Choice::from(0));
    for attempt in 0..=u16::MAX {
        if attempt >= MASKED_ATTEMPTS && found.into() {
            let y = signed_ordinate::<D::Curve>(&x, sign).unwrap_or(Field::ZERO);
            return point(&x, &y);
        }
        let (next_x, next_sign) = candidate(attempt);
        x.conditional_assign(&next_x, !found);
        sign.conditional_assign(&next_sign, !found);
        found |= has_ordinate::<D::Curve>(&next_x);
    }
    D::identity()
}
