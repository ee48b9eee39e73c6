//! Random divisors, and what they tell about the order of a Jacobian.

use std::rc::Rc;

use num_bigint::BigInt;
use num_integer::Integer;

use super::cantor::{Divisor, Jacobian};
use super::field::{Element, Field};
use super::polynomial::normalised;
use super::random::Random;

/// Half of all x belong to a point, except on the smallest fields.
const POINT_TRIES: usize = 128;
const GENERATOR_TRIES: usize = 32;

impl Jacobian {
    /// y² = x³ + ax + b.
    pub fn weierstrass(field: &Rc<Field>, a: Element, b: Element) -> Self {
        Self { h: Vec::new(), f: vec![b, a, field.zero(), field.one()], field: field.clone() }
    }

    /// The same curve over a higher level.
    pub fn over(&self, field: &Rc<Field>) -> Self {
        let [h, f] = [&self.h, &self.f].map(|all| all.iter().map(|c| field.lift(c)).collect());
        Self { field: field.clone(), h, f }
    }

    pub fn quadratic_twist(&self) -> Self {
        let (k, p, c) = (&self.field, self.ring(), self.field.twisting_element());
        let f = if k.base.is_binary() {
            p.add(&self.f, &p.mul(&p.mul(&self.h, &self.h), &[c]))
        } else {
            let terms = self.f.iter().zip((0..self.f.len()).rev());
            terms.map(|(f, weight)| k.mul(f, &k.pow(&c, &weight.into()))).collect()
        };
        Self { f, ..self.clone() }
    }

    /// (q + 1 ± ⌊2√q⌋)^g, which is Serre's form of Weil's bounds on the order.
    pub fn order_bounds(&self) -> [BigInt; 2] {
        let q = self.field.size();
        let width = (&q * 4u8).sqrt();
        [&q + 1u8 - &width, &q + 1u8 + &width].map(|bound| bound.pow(self.genus() as u32))
    }

    /// Whether those bounds hold no multiple of r but n, which is one.
    pub fn is_only_multiple(&self, n: &BigInt, r: &BigInt) -> bool {
        let [least, most] = self.order_bounds();
        n - r < least && n + r > most
    }

    /// One of the points with this x, if there is any.
    pub fn point_at(&self, x: &Element) -> Option<Divisor> {
        let (k, p) = (&self.field, self.ring());
        let y = k.quadratic_root(&p.evaluate(&self.h, x), &p.evaluate(&self.f, x))?;
        Some(Divisor { u: vec![k.neg(x), k.one()], v: normalised(vec![y]) })
    }

    /// The sum of as many random points as the genus.
    pub fn random_divisor(&self, random: &mut Random) -> Divisor {
        let points = (0..POINT_TRIES).filter_map(|_| self.point_at(&random.element(&self.field)));
        points.take(self.genus()).fold(self.identity(), |sum, point| self.sum(&sum, &point))
    }

    /// Whether n lies within Weil's bounds and kills `samples` random divisors.
    pub fn may_have_order(&self, n: &BigInt, samples: usize, random: &mut Random) -> bool {
        let [least, most] = self.order_bounds();
        (least..=most).contains(n)
            && (0..samples).all(|_| self.mul(n, &self.random_divisor(random)).is_identity())
    }

    /// A divisor of full weight and of prime order r, or `None` if `order` is not the group's.
    pub fn generator(&self, order: &BigInt, r: &BigInt, random: &mut Random) -> Option<Divisor> {
        let (mut cofactor, mut valuation) = (order.clone(), 0);
        while cofactor.is_multiple_of(r) {
            (cofactor, valuation) = (cofactor / r, valuation + 1);
        }
        for _ in 0..GENERATOR_TRIES {
            let start = self.mul(&cofactor, &self.random_divisor(random));
            let mut multiples = vec![start];
            while !multiples.last()?.is_identity() {
                if multiples.len() > valuation {
                    return None;
                }
                multiples.push(self.mul(r, multiples.last()?));
            }
            let found = multiples.into_iter().nth_back(1);
            if found.as_ref().is_some_and(|divisor| divisor.u.len() > self.genus()) {
                return found;
            }
        }
        None
    }

    /// The divisor whose coefficients are the images under Frobenius.
    pub fn conjugate(&self, Divisor { u, v }: &Divisor) -> Divisor {
        let [u, v] = [u, v].map(|all| all.iter().map(|c| self.field.frobenius(c, 1)).collect());
        Divisor { u, v }
    }
}
