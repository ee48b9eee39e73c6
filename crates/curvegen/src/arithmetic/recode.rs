//! Signed binary forms of an integer, lowest digit first and with no leading zero.

use num_bigint::BigInt;
use num_traits::Signed;

/// The widest window that the library's tables hold.
pub const MAX_WIDTH: u64 = 5;

/// The bits of |n|, with the sign of n.
pub fn binary(n: &BigInt) -> Vec<i8> {
    (0..n.bits()).map(|bit| i8::from(n.magnitude().bit(bit)) * sign(n)).collect()
}

/// The width-w non-adjacent form: odd digits below 2^(w−1) in size, at least w places apart.
pub fn windows(n: &BigInt, width: u64) -> Vec<i8> {
    let bit = |at: u64| i8::from(n.magnitude().bit(at));
    let (mut digits, mut at, mut carry) = (Vec::new(), 0, 0);
    while at < n.bits() || carry == 1 {
        if bit(at) == carry {
            at += 1;
            continue;
        }
        let window = (0..width).map(|i| bit(at + i) << i).sum::<i8>() + carry;
        carry = window >> (width - 1);
        digits.resize(at as usize, 0);
        digits.push((window - (carry << width)) * sign(n));
        at += width;
    }
    digits
}

/// The non-adjacent form, with a leading 1 0 −1 written as 1 1 to spare a doubling.
pub fn sparse(n: &BigInt) -> Vec<i8> {
    let mut digits = windows(n, 2);
    if let [.., low, middle, top] = &mut digits[..]
        && *low == -*top
    {
        (*low, *middle) = (*top, *top);
        digits.pop();
    }
    digits
}

/// The number of non-zero digits.
pub fn weight(digits: &[i8]) -> usize {
    digits.iter().filter(|&&digit| digit != 0).count()
}

/// The doublings and additions of one interleaved Σ \[n_j\]·A_j, each term with its best window.
pub fn interleaved_count<'a>(scalars: impl IntoIterator<Item = &'a BigInt>) -> (usize, usize) {
    let (mut length, mut table_doublings, mut additions) = (0, 0, 0);
    for n in scalars {
        let plain = sparse(n);
        let windowed = (3..=MAX_WIDTH).map(|w| weight(&windows(n, w)) + (1 << (w - 2)) - 1).min();
        let windowed = windowed.filter(|count| count + 1 < weight(&plain));
        length = length.max(plain.len());
        table_doublings += usize::from(windowed.is_some());
        additions += windowed.unwrap_or(weight(&plain));
    }
    (length.saturating_sub(1) + table_doublings, additions.saturating_sub(1))
}

fn sign(n: &BigInt) -> i8 {
    if n.is_negative() { -1 } else { 1 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_adds_up() {
        let value = |digits: &[i8]| digits.iter().rev().fold(0, |sum, &d| 2 * sum + i32::from(d));
        for n in -1100..1100 {
            assert_eq!(value(&binary(&n.into())), n);
            assert_eq!(value(&sparse(&n.into())), n);
            assert!(sparse(&n.into()).len() <= binary(&n.into()).len() + 1);
            for width in 2..=MAX_WIDTH {
                let digits = windows(&n.into(), width);
                assert_eq!(value(&digits), n);
                assert!(digits.iter().all(|&d| d == 0 || d % 2 != 0 && d.abs() < 1 << (width - 1)));
                assert!(digits.windows(width as usize).all(|run| weight(run) <= 1));
            }
        }
    }
}
