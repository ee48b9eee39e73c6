//! Complex numbers of any precision, which each operation is told in bits.

use num_bigint::BigInt;
use num_traits::Zero;

/// (re + i·im)·2^exponent.
#[derive(Clone)]
pub struct Complex {
    pub re: BigInt,
    pub im: BigInt,
    pub exponent: i64,
}

/// n·2^by, rounded down.
pub fn shifted(n: &BigInt, by: i64) -> BigInt {
    if by < 0 { n >> -by } else { n << by }
}

impl Complex {
    pub fn real(re: impl Into<BigInt>, exponent: i64) -> Self {
        Self { re: re.into(), im: BigInt::ZERO, exponent }
    }

    /// 2^size·e^(i·angle), as exactly as a machine number gives it.
    pub fn polar(size: f64, angle: f64) -> Self {
        let part = |x: f64| BigInt::from((x * (size - size.floor() + 52.0).exp2()) as i64);
        Self { re: part(angle.cos()), im: part(angle.sin()), exponent: size.floor() as i64 - 52 }
    }

    /// The binary logarithm of the size, within 1.
    pub fn magnitude(&self) -> i64 {
        self.re.bits().max(self.im.bits()) as i64 + self.exponent
    }

    fn with_exponent(&self, exponent: i64) -> Self {
        let [re, im] = [&self.re, &self.im].map(|n| shifted(n, self.exponent - exponent));
        Self { re, im, exponent }
    }

    fn rounded(&self, precision: i64) -> Self {
        self.with_exponent(self.exponent.max(self.magnitude() - precision))
    }

    pub fn times(&self, n: i64) -> Self {
        Self { re: &self.re * n, im: &self.im * n, exponent: self.exponent }
    }

    pub fn over(&self, n: i64) -> Self {
        Self { re: (&self.re << 32) / n, im: (&self.im << 32) / n, exponent: self.exponent - 32 }
    }

    pub fn add(&self, other: &Self, precision: i64) -> Self {
        let exponent = self.magnitude().max(other.magnitude()) - precision;
        let [a, b] = [self, other].map(|z| z.with_exponent(exponent));
        Self { re: a.re + b.re, im: a.im + b.im, exponent }
    }

    pub fn mul(&self, other: &Self, precision: i64) -> Self {
        let [a, b] = [self, other].map(|z| z.rounded(precision));
        let (re, im) = if b.im.is_zero() {
            (a.re * &b.re, a.im * b.re)
        } else {
            let (low, high) = (&a.re * &b.re, &a.im * &b.im);
            (&low - &high, (a.re + a.im) * (b.re + b.im) - low - high)
        };
        Self { re, im, exponent: a.exponent + b.exponent }.rounded(precision)
    }

    pub fn square(&self, precision: i64) -> Self {
        let Self { re, im, exponent } = self.rounded(precision);
        Self { re: (&re + &im) * (&re - &im), im: re * im * 2, exponent: 2 * exponent }
            .rounded(precision)
    }

    /// For n ≥ 1.
    pub fn pow(&self, n: i64, precision: i64) -> Self {
        (0..n.ilog2()).rev().fold(self.clone(), |power, bit| {
            let square = power.square(precision);
            if n >> bit & 1 == 1 { square.mul(self, precision) } else { square }
        })
    }

    pub fn norm(&self) -> Self {
        Self::real(self.re.pow(2) + self.im.pow(2), 2 * self.exponent)
    }

    pub fn inverse(&self, precision: i64) -> Self {
        let norm = self.norm().rounded(precision);
        let scale = precision + norm.re.bits() as i64;
        let factor = Self::real((BigInt::from(1) << scale) / norm.re, -scale - norm.exponent);
        Self { im: -&self.im, ..self.clone() }.mul(&factor, precision)
    }

    /// Refines an estimate of z with c·zⁿ = 1 by Newton's iteration. It must have 32 correct bits,
    /// and n at most 15 bits.
    pub fn inverse_root(&self, c: &Self, n: i64, precision: i64) -> Self {
        if precision <= 32 {
            return self.clone();
        }
        let (z, working) = (self.inverse_root(c, n, precision / 2 + 10), precision + 32);
        let error = z.pow(n, working).mul(c, working).times(-1).add(&Self::real(1, 0), working);
        z.add(&z.mul(&error.over(n), working / 2 + 32), working)
    }
}

/// π·2^precision, by Machin's formula.
fn pi(precision: i64) -> BigInt {
    let arctan_of_inverse = |n: i64| {
        let (mut power, mut sum) = ((BigInt::from(1) << (precision + 32)) / n, BigInt::ZERO);
        for odd in (1u32..).step_by(2) {
            sum += &power / odd;
            power /= -n * n;
            if power.is_zero() {
                break;
            }
        }
        sum
    };
    (arctan_of_inverse(5) * 16 - arctan_of_inverse(239) * 4) >> 32
}

/// e^(π√n), by Taylor's series at a small fraction of the exponent.
pub fn exp_pi_sqrt(n: u64, precision: i64) -> Complex {
    let halvings = precision.isqrt() + 32;
    let working = precision + halvings + 64;
    let root = (BigInt::from(n) << (2 * working)).sqrt();
    let x = Complex::real(pi(working) * root, -2 * working - halvings).rounded(working);
    let (mut term, mut sum) = (Complex::real(1, 0), Complex::real(1, 0));
    for i in 1.. {
        let precision = working + term.magnitude();
        if precision <= 0 {
            break;
        }
        term = term.mul(&x, precision).over(i);
        sum = sum.add(&term, working);
    }
    (0..halvings).fold(sum, |power, _| power.square(working))
}
