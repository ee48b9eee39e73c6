//! The generalised Pell equation.

use num_bigint::BigInt;
use num_integer::Integer;

/// The u ≥ 0 of up to about `bits` bits with u² − n·y² = `value`, for n > 0 and not a square.
///
/// The method of Lagrange, Matthews and Mollin: a primitive solution has u ≡ zy modulo the value,
/// with z² ≡ n, and appears among the convergents of (z + √n)/|value|.
pub fn solutions(n: i64, value: i64, bits: u64) -> Vec<BigInt> {
    let mut all = Vec::new();
    for common in (1..=value.abs().isqrt()).filter(|f| value % (f * f) == 0) {
        let primitive = value / (common * common);
        for z in (0..primitive.abs()).filter(|z| (z * z - n) % primitive == 0) {
            all.extend(expand(n, z, primitive, bits).into_iter().map(|u| u * common));
        }
    }
    all.sort();
    all.dedup();
    all
}

fn expand(n: i64, z: i64, value: i64, bits: u64) -> Vec<BigInt> {
    let (root, mut p, mut q) = (n.isqrt(), z, value.abs());
    // Only the size of the convergents is followed, since few of them are ever wanted.
    let (mut quotients, mut size, mut ratio, mut found) = (Vec::new(), 0f64, 1f64, Vec::new());
    while size < (bits + 16) as f64 {
        let quotient = Integer::div_floor(&(p + root + i64::from(q < 0)), &q);
        quotients.push(quotient);
        p = quotient * q - p;
        q = (n - p * p) / q;
        ratio = quotient.max(1) as f64 + 1.0 / ratio;
        size += ratio.log2();
        // The i-th convergent has the norm (−1)^i·q·|value|.
        if q * if quotients.len() % 2 == 0 { 1 } else { -1 } == value.signum() {
            let start = (BigInt::from(-z), BigInt::from(value.abs()));
            let (_, u) = quotients.iter().fold(start, |(before, u), a| (u.clone(), u * a + before));
            found.push(u.magnitude().clone().into());
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_solutions_are_those_of_a_plain_search() {
        for (factor, value) in [(3, 24), (3, -8), (15, -20)] {
            for n in
                (11..500).step_by(8).map(|d: i64| d * factor).filter(|n| n.isqrt().pow(2) != *n)
            {
                let is_solution = |u: &i64| {
                    let rest = u * u - value;
                    rest > 0 && rest % n == 0 && (rest / n).isqrt().pow(2) == rest / n
                };
                let mut found = solutions(n, value, 15);
                found.retain(|u| u.bits() <= 15);
                assert_eq!(
                    found,
                    Vec::from_iter((0..1 << 15).filter(is_solution).map(BigInt::from))
                );
            }
        }
    }
}
