//! As much factoring as a group order, or r − 1, needs.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::One;

use super::integer::exact_sqrt;
use super::primes::{is_probable_prime, small_factors};
use super::quadratic_sieve;

/// Enough for factors of about 40 bits.
const FULL_EFFORT: u32 = 21;

/// A number n > 0 on its way into primes.
pub struct Factors {
    /// In rising order, each once.
    pub primes: Vec<BigInt>,
    /// The parts that have not split.
    pub composites: Vec<BigInt>,
}

impl Factors {
    /// Splits off all primes of up to about 2·`effort` bits.
    pub fn new(n: &BigInt, effort: u32) -> Self {
        let (small, rest) = small_factors(n, u32::MAX);
        let primes = small.into_iter().map(BigInt::from).collect();
        let mut factors = Self { primes, composites: vec![rest] };
        factors.split(|n| rho(n, effort, 1));
        factors
    }

    /// Goes on for as long as `find` gives proper factors.
    pub fn split(&mut self, mut find: impl FnMut(&BigInt) -> Option<BigInt>) {
        let mut open = std::mem::take(&mut self.composites);
        while let Some(n) = open.pop() {
            if is_probable_prime(&n) {
                self.primes.push(n);
            } else if n > BigInt::one() {
                match exact_sqrt(&n).or_else(|| find(&n)) {
                    Some(d) => open.extend([n / &d, d]),
                    None => self.composites.push(n),
                }
            }
        }
        self.primes.sort();
        self.primes.dedup();
    }

    /// Splits by what the parts have in common with these numbers.
    pub fn split_by(&mut self, hints: &[BigInt]) {
        self.split(|n| hints.iter().map(|hint| hint.gcd(n)).find(|d| !d.is_one() && d != n));
    }

    /// The primes, if they are all.
    pub fn whole(self) -> Option<Vec<BigInt>> {
        self.composites.is_empty().then_some(self.primes)
    }
}

pub fn largest_prime_factor(n: &BigInt) -> Option<BigInt> {
    Factors::new(n, FULL_EFFORT).whole()?.pop()
}

/// A proper factor of a composite n that is no square and has no small ones, if n has at most so many `bits`.
/// The time depends on the length of n.
pub fn any_factor(n: &BigInt, bits: u64) -> Option<BigInt> {
    let root = |degree| Some(n.nth_root(degree)).filter(|root| root.pow(degree) == *n);
    // `Factors::split` has tried the square root, and trial division has left no prime below 2²¹.
    (3..=n.bits() as u32 / 21).find_map(root).or_else(|| match n.bits() {
        length if length > bits => None,
        ..quadratic_sieve::MIN_BITS => (2..20).find_map(|constant| rho(n, FULL_EFFORT, constant)),
        _ => quadratic_sieve::factor(n),
    })
}

/// A proper factor, by Pollard's rho on x² + `constant`, with Brent's cycle finding.
fn rho(n: &BigInt, effort: u32, constant: u8) -> Option<BigInt> {
    let (mut anchor, mut x, mut product) = (BigInt::ZERO, BigInt::from(2), BigInt::one());
    // A step is dearer on a long number.
    for step in 1..=1u32 << effort >> (n.bits() / 512).min(4) {
        x = (&x * &x + constant) % n;
        product = product * (&x - &anchor) % n;
        if step.is_power_of_two() {
            anchor.clone_from(&x);
        }
        if step % (1 + step / 64).next_power_of_two() == 0 {
            let d = product.gcd(n);
            if !d.is_one() {
                return (d != *n).then_some(d);
            }
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_largest_factor_is_found_behind_smaller_ones() {
        let [small, large] = [31, 127].map(|n| (BigInt::one() << n) - 1u8);
        assert_eq!(largest_prime_factor(&(&large * small * 12)), Some(large));
        assert_eq!(largest_prime_factor(&360.into()), Some(5.into()));
    }

    /// The sieve can take neither. In the second, rho on x² + 1 meets both primes at once.
    #[test]
    fn a_cube_and_a_short_number_are_split() {
        let prime = (BigInt::one() << 61) - 1u8;
        assert_eq!(any_factor(&BigInt::pow(&prime, 3), 160), Some(prime));
        let mut factors = Factors::new(&6_955_005_206_587u64.into(), FULL_EFFORT);
        assert!(factors.primes.is_empty());
        factors.split(|n| any_factor(n, 160));
        assert_eq!(factors.whole().map(|primes| primes.len()), Some(2));
    }
}
