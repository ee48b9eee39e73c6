//! The levels of a tower, each as an algebra over level 0.

use std::mem::take;
use std::rc::Rc;

use anyhow::{Result, ensure};
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Signed, Zero};

use super::integer::{centred, inverse};
use super::ternary::spread;
use super::{binary, ternary};

/// The level-0 coordinates of an element, lowest first, always at full length.
pub type Element = Vec<BigInt>;

/// Level 0. Sums and products stay unreduced until [`Base::reduce`].
#[derive(Clone)]
pub enum Base {
    Prime(BigInt),
    /// The polynomials over F₂ modulo this one.
    Binary(BigInt),
    /// The polynomials over F₃ modulo this one. Their sums and products are reduced at once.
    Ternary(ternary::Modulus),
}

impl Base {
    pub fn is_binary(&self) -> bool {
        matches!(self, Self::Binary(_))
    }

    pub fn is_ternary(&self) -> bool {
        matches!(self, Self::Ternary(_))
    }

    pub fn is_prime(&self) -> bool {
        matches!(self, Self::Prime(_))
    }

    /// The degree over the prime field.
    pub fn degree(&self) -> usize {
        match self {
            Self::Prime(_) => 1,
            Self::Binary(modulus) => modulus.bits() as usize - 1,
            Self::Ternary(modulus) => modulus.degree(),
        }
    }

    pub fn size(&self) -> BigInt {
        match self {
            Self::Prime(p) => p.clone(),
            Self::Ternary(modulus) => modulus.size.clone(),
            Self::Binary(modulus) => BigInt::one() << (modulus.bits() - 1),
        }
    }

    pub fn parse(&self, n: &BigInt) -> Result<BigInt> {
        match self {
            Self::Prime(p) => ensure!(n.abs() < *p, "a coordinate is not below p"),
            Self::Ternary(modulus) => {
                ensure!(n.abs() < modulus.size, "a coordinate is not below 3^{}", modulus.degree());
            }
            Self::Binary(modulus) => ensure!(
                !n.is_negative() && n.bits() < modulus.bits(),
                "a coordinate is negative or has more than {} bits",
                modulus.bits() - 1
            ),
        }
        Ok(self.reduce(n.clone()))
    }

    fn add(&self, sum: &mut BigInt, a: &BigInt) {
        match self {
            Self::Binary(_) => *sum ^= a,
            Self::Ternary(modulus) if !a.is_zero() => {
                *sum = modulus.collect(&(spread(sum) + spread(a)))
            }
            _ => *sum += a,
        }
    }

    fn sub(&self, difference: &mut BigInt, a: &BigInt) {
        match self {
            Self::Prime(_) => *difference -= a,
            Self::Binary(_) => *difference ^= a,
            Self::Ternary(_) => self.add(difference, &-a),
        }
    }

    fn mul(&self, a: &BigInt, b: &BigInt) -> BigInt {
        match self {
            Self::Prime(_) => a * b,
            Self::Binary(_) if a.is_one() => b.clone(),
            Self::Binary(_) if b.is_one() => a.clone(),
            Self::Binary(_) => binary::mul(a, b),
            Self::Ternary(modulus) => modulus.collect(&(spread(a) * spread(b))),
        }
    }

    pub fn reduce(&self, a: BigInt) -> BigInt {
        match self {
            // Most values are sums or differences, which need no division.
            Self::Prime(p) if a.is_negative() && a.magnitude() < p.magnitude() => a + p,
            Self::Prime(p) if a.magnitude() < p.magnitude() => a,
            Self::Prime(p) if a.bits() <= p.bits() + 1 && a.is_positive() => self.reduce(a - p),
            Self::Prime(p) => a.mod_floor(p),
            Self::Binary(modulus) => binary::remainder(a, modulus),
            Self::Ternary(modulus) if !a.is_negative() && a < modulus.size => a,
            Self::Ternary(modulus) => modulus.collect(&spread(&a)),
        }
    }

    pub fn inverse(&self, a: &BigInt) -> Option<BigInt> {
        match self {
            Self::Prime(p) => inverse(a, p),
            Self::Binary(modulus) => binary::inverse(a, modulus),
            Self::Ternary(modulus) => modulus.inverse(a),
        }
    }

    /// The representative with the fewest bits.
    pub fn shortest(&self, a: &BigInt) -> BigInt {
        match self {
            Self::Prime(p) => centred(a, p),
            Self::Ternary(_) if *a == BigInt::from(2) => -BigInt::one(),
            Self::Binary(_) | Self::Ternary(_) => a.clone(),
        }
    }
}

/// How a level is built from the one below: X^D = Σ `power[j]`·X^j.
pub struct Step {
    pub below: Rc<Field>,
    pub power: Vec<Element>,
}

/// One level of a tower.
pub struct Field {
    pub base: Base,
    /// The degree over level 0.
    pub degree: usize,
    pub step: Option<Step>,
    /// Entry i·degree + j lists the non-zero coordinates of the product of basis elements i and j.
    products: Vec<Vec<(usize, BigInt)>>,
    /// The images of the basis under Frobenius.
    conjugates: Vec<Element>,
}

impl Field {
    pub fn level_zero(base: Base) -> Self {
        let (products, conjugates) = (vec![vec![(0, BigInt::one())]], vec![vec![BigInt::one()]]);
        Self { base, degree: 1, step: None, products, conjugates }
    }

    /// The extension by a monic polynomial of prime degree, given without its leading 1.
    pub fn extension(below: &Rc<Self>, modulus: &[Element]) -> Result<Self> {
        let step =
            Step { below: below.clone(), power: modulus.iter().map(|c| below.neg(c)).collect() };
        let (n, degree) = (below.degree, below.degree * modulus.len());
        let products = (0..degree * degree).map(|at| step.product(at / degree, at % degree));
        let mut field = Self {
            base: below.base.clone(),
            degree,
            products: products.collect(),
            conjugates: Vec::new(),
            step: Some(step),
        };
        let x = field.generator();
        let image = field.pow(&x, &field.base.size());
        field.conjugates = (0..degree)
            .map(|i| field.mul(&field.pow(&image, &(i / n).into()), &below.conjugates[i % n]))
            .collect();
        // Rabin's test: the first condition leaves factors of degree 1 or D, the second rules out
        // 1.
        let irreducible = field.frobenius(&x, degree) == x && field.frobenius(&x, n) != x;
        ensure!(irreducible, "the polynomial is reducible");
        Ok(field)
    }

    pub fn size(&self) -> BigInt {
        self.base.size().pow(self.degree as u32)
    }

    pub fn zero(&self) -> Element {
        vec![BigInt::ZERO; self.degree]
    }

    pub fn one(&self) -> Element {
        self.unit(0)
    }

    /// The element of level 0 that `n` spells, which is a multiple of one only in a prime field.
    pub fn small(&self, n: u32) -> Element {
        self.integer(&n.into())
    }

    /// The same for any integer.
    pub fn integer(&self, n: &BigInt) -> Element {
        let mut element = self.zero();
        element[0] = self.base.reduce(n.clone());
        element
    }

    /// n·a, for an a of this level.
    pub fn times(&self, n: u32, a: &[BigInt]) -> Element {
        let n = match self.base {
            Base::Prime(_) => n,
            Base::Binary(_) => n % 2,
            Base::Ternary(_) => n % 3,
        };
        self.mul(&[n.into()], a)
    }

    /// The root X that this level adjoins; 1 at level 0.
    pub fn generator(&self) -> Element {
        self.unit(self.step.as_ref().map_or(0, |step| step.below.degree))
    }

    fn unit(&self, index: usize) -> Element {
        let mut unit = self.zero();
        unit[index] = BigInt::one();
        unit
    }

    /// An element of a lower level, as one of this level.
    pub fn lift(&self, a: &[BigInt]) -> Element {
        let mut lifted = Vec::with_capacity(self.degree);
        lifted.extend_from_slice(a);
        lifted.resize(self.degree, BigInt::ZERO);
        lifted
    }

    /// The same for each coefficient of a polynomial.
    pub fn lift_all(&self, polynomial: &[Element]) -> Vec<Element> {
        polynomial.iter().map(|c| self.lift(c)).collect()
    }

    /// An element of a higher level, if it lies in this one.
    pub fn descend(&self, a: &[BigInt]) -> Option<Element> {
        is_zero(&a[self.degree..]).then(|| a[..self.degree].to_vec())
    }

    pub fn add(&self, a: &[BigInt], b: &[BigInt]) -> Element {
        let mut sum = self.lift(a);
        self.add_to(&mut sum, b);
        sum
    }

    pub fn add_to(&self, sum: &mut Element, a: &[BigInt]) {
        sum.iter_mut().zip(a).for_each(|(sum, a)| self.base.add(sum, a));
        *sum = self.reduce(take(sum));
    }

    pub fn neg(&self, a: &[BigInt]) -> Element {
        let negated = |c: &BigInt| if self.base.is_binary() { c.clone() } else { -c };
        self.reduce(a.iter().map(negated).collect())
    }

    pub fn sub(&self, a: &[BigInt], b: &[BigInt]) -> Element {
        let mut difference = self.lift(a);
        difference.iter_mut().zip(b).for_each(|(difference, b)| self.base.sub(difference, b));
        self.reduce(difference)
    }

    /// The product. Either factor may belong to a lower level.
    pub fn mul(&self, a: &[BigInt], b: &[BigInt]) -> Element {
        let mut sum = self.zero();
        if let ([a], [b]) = (a, b) {
            sum[0] = self.base.reduce(self.base.mul(a, b));
            return sum;
        }
        if let Base::Ternary(modulus) = &self.base {
            // Each coordinate is spread once, and each sum is collected once.
            let [a, b] = [a, b].map(|factor| Vec::from_iter(factor.iter().map(spread)));
            self.for_each_term(
                &a,
                &b,
                |a, b| a * b,
                |at, product, factor| match i8::try_from(factor) {
                    Ok(1) => sum[at] += product,
                    Ok(-1) => sum[at] -= product,
                    _ => sum[at] += spread(&modulus.collect(product)) * spread(factor),
                },
            );
            return sum.iter().map(|c| modulus.collect(c)).collect();
        }
        self.for_each_term(
            a,
            b,
            |a, b| self.base.mul(a, b),
            |at, product, factor| {
                if factor.is_one() {
                    self.base.add(&mut sum[at], product);
                } else {
                    self.base.add(&mut sum[at], &self.base.mul(product, factor));
                }
            },
        );
        self.reduce(sum)
    }

    /// Calls `add` with each place in a·b, a product of two coordinates, and the factor that it has there.
    fn for_each_term(
        &self,
        a: &[BigInt],
        b: &[BigInt],
        mul: impl Fn(&BigInt, &BigInt) -> BigInt,
        mut add: impl FnMut(usize, &BigInt, &BigInt),
    ) {
        for (i, a) in non_zero(a) {
            for (j, b) in non_zero(b) {
                let product = mul(a, b);
                for (at, factor) in &self.products[i * self.degree + j] {
                    add(*at, &product, factor);
                }
            }
        }
    }

    pub fn square(&self, a: &[BigInt]) -> Element {
        self.mul(a, a)
    }

    /// a^n for n ≥ 0.
    pub fn pow(&self, a: &[BigInt], n: &BigInt) -> Element {
        if let (Base::Prime(p), 1, [a]) = (&self.base, self.degree, a) {
            return vec![a.modpow(n, p)];
        }
        (0..n.bits()).rev().fold(self.one(), |power, bit| {
            let square = self.square(&power);
            if n.bit(bit) { self.mul(&square, a) } else { square }
        })
    }

    /// a^(q^times), with q the size of level 0.
    pub fn frobenius(&self, a: &[BigInt], times: usize) -> Element {
        (0..times).fold(self.lift(a), |a, _| {
            let terms = a.into_iter().zip(&self.conjugates);
            terms.fold(self.zero(), |sum, (c, image)| self.add(&sum, &self.mul(&[c], image)))
        })
    }

    /// 1/a: the product of its other conjugates, over its norm.
    pub fn inverse(&self, a: &[BigInt]) -> Option<Element> {
        if is_zero(&a[1..]) {
            return Some(self.lift(&[self.base.inverse(&a[0])?]));
        }
        let others = (1..self.degree).fold(self.one(), |b, _| self.frobenius(&self.mul(&b, a), 1));
        let norm = &self.mul(&others, a)[0];
        Some(self.mul(&others, &[self.base.inverse(norm)?]))
    }

    /// In place, since allocating takes longer than the arithmetic.
    pub fn reduce(&self, mut a: Element) -> Element {
        for c in &mut a {
            *c = self.base.reduce(take(c));
        }
        a
    }
}

impl Step {
    /// The non-zero coordinates of the product of basis elements i and j.
    fn product(&self, i: usize, j: usize) -> Vec<(usize, BigInt)> {
        let (k, n, degree) = (&self.below, self.below.degree, self.power.len());
        let mut polynomial = vec![k.zero(); 2 * degree - 1];
        polynomial[i / n + j / n] = k.mul(&k.unit(i % n), &k.unit(j % n));
        for top in (degree..polynomial.len()).rev() {
            for (at, c) in (top - degree..).zip(&self.power) {
                polynomial[at] = k.add(&polynomial[at], &k.mul(&polynomial[top], c));
            }
        }
        non_zero(&polynomial[..degree].concat()).map(|(at, c)| (at, k.base.shortest(c))).collect()
    }
}

pub fn is_zero(a: &[BigInt]) -> bool {
    a.iter().all(Zero::is_zero)
}

fn non_zero(a: &[BigInt]) -> impl Iterator<Item = (usize, &BigInt)> {
    a.iter().enumerate().filter(|(_, c)| !c.is_zero())
}
