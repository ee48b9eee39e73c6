//! A short polynomial c(φ) that maps a whole group onto its subgroup (Fuentes-Castañeda, Knapp and
//! Rodríguez-Henríquez, "Faster hashing to G2", 2011).
//!
//! The polynomials that vanish on the group form an ideal I of ℤ\[T\]. What c(φ) gives lies in the
//! subgroup if both r·c and (T − λ)·c are in I, and such c form a lattice.

use anyhow::{Context, Result};
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Zero};

use super::endomorphism::Endomorphism;
use crate::arithmetic::field::{Element, Field};
use crate::arithmetic::integer::{
    centred_digits, cyclotomic, divide, evaluate, norm, small_order, trimmed,
};
use crate::arithmetic::lattice::{Vector, reduced, short_vectors};
use crate::arithmetic::recode::interleaved_count;

/// The library sums at most this many multiples at once.
const MAX_TERMS: usize = 8;

/// What is known to vanish on a whole group.
pub struct Relations {
    order: BigInt,
    /// A monic polynomial in φ.
    modulus: Vector,
    others: Vec<Vector>,
    /// λ.
    eigenvalue: BigInt,
}

/// c, as its digits to the base `radix`, from the highest.
pub struct Cofactor {
    pub radix: BigInt,
    pub digits: Vec<Vector>,
}

impl Relations {
    /// The order alone, as if φ were the identity.
    pub fn of_order(order: &BigInt) -> Self {
        let one = BigInt::one();
        Self { order: order.clone(), modulus: cyclotomic(1), others: Vec::new(), eigenvalue: one }
    }

    /// For a φ that is Frobenius, perhaps twisted, on a group over a field of this `degree`. Its power
    /// of that degree is an automorphism, whose order shows on the subgroup.
    pub fn of_frobenius(
        order: &BigInt,
        charpoly: &[BigInt],
        degree: usize,
        eigenvalue: &BigInt,
        r: &BigInt,
    ) -> Self {
        let twist = small_order(&eigenvalue.modpow(&degree.into(), r), r, 6).map(cyclotomic);
        let Some(twist) = twist.filter(|twist| degree * (twist.len() - 1) <= MAX_TERMS) else {
            return Self::of_order(order);
        };
        let mut modulus = vec![BigInt::ZERO; degree * (twist.len() - 1) + 1];
        modulus.iter_mut().step_by(degree).zip(twist).for_each(|(slot, c)| *slot = c);
        Self {
            order: order.clone(),
            modulus,
            others: vec![charpoly.to_vec()],
            eigenvalue: eigenvalue.clone(),
        }
    }

    /// For a group over `field` with the automorphism φ = (`x`·x, `y`·y), whose `modulus` is a
    /// cyclotomic polynomial of twice the genus. Then Frobenius π is a polynomial in φ, and π − 1
    /// vanishes. Its degree is the order.
    pub fn of_automorphism(
        field: &Field,
        [x, y]: [&Element; 2],
        modulus: Vector,
        eigenvalue: &BigInt,
        r: &BigInt,
    ) -> Option<Self> {
        let ring = Self { modulus, eigenvalue: eigenvalue.clone(), ..Self::of_order(r) };
        let mut candidates = ring.frobenius_candidates(field, x, y)?.into_iter();
        // Roots of unity differ modulo r, so one candidate fixes the subgroup.
        let pi = candidates.find(|pi| evaluate(pi, eigenvalue).mod_floor(r).is_one())?;
        let relation = plus(&pi, &[-BigInt::one()]);
        Some(Self { order: norm(&relation, &ring.modulus), others: vec![relation], ..ring })
    }

    /// For an elliptic curve over `field`.
    pub fn of_elliptic(
        order: &BigInt,
        field: &Field,
        map: Option<&Endomorphism>,
        r: &BigInt,
    ) -> Self {
        let Some(map) = map else { return Self::of_order(order) };
        if map.frobenius == 0 {
            Self::of_automorphism(
                field,
                [&map.x, &map.y],
                map.polynomial().into(),
                &map.eigenvalue,
                r,
            )
            .unwrap_or_else(|| Self::of_order(order))
        } else {
            Self::of_frobenius(order, &map.polynomial(), field.degree, &map.eigenvalue, r)
        }
    }

    /// π times each root of unity. Over F_p, π kills each differential xⁱdx/y, which φ multiplies by a
    /// number modulo p. In the ideal that this gives, π is an element with π·π̄ = p.
    fn frobenius_candidates(&self, field: &Field, x: &Element, y: &Element) -> Option<Vec<Vector>> {
        let (p, over_y) = (field.base.size(), field.inverse(y)?);
        let mut generator = vec![BigInt::one()];
        for i in 1..=self.modulus.len() / 2 {
            let factor = field.mul(&field.pow(x, &i.into()), &over_y);
            let [factor] = trimmed(&factor) else { return None };
            generator = self.mul(&generator, &[-factor, BigInt::one()]);
        }
        let t = [BigInt::ZERO, BigInt::one()];
        let mut roots = vec![self.mul(&t, &[BigInt::one()])];
        while trimmed(&roots[roots.len() - 1]) != [BigInt::one()] {
            roots.push(self.mul(&roots[roots.len() - 1], &t));
        }
        let inverse = &roots[roots.len().checked_sub(2)?];
        let conjugate = |c: &Vector| {
            c.iter().rev().fold(Vec::new(), |high, c| {
                plus(&self.mul(&high, inverse), std::slice::from_ref(c))
            })
        };
        let ideal = short_vectors(&reduced(self.ideal(&p, &[generator])));
        let pi = ideal
            .iter()
            .find(|c| trimmed(&self.mul(c, &conjugate(c))) == std::slice::from_ref(&p))?;
        let power = (0..field.degree).fold(vec![BigInt::one()], |power, _| self.mul(&power, pi));
        Some(roots.iter().map(|root| self.mul(&power, root)).flat_map(both_signs).collect())
    }

    fn mul(&self, a: &[BigInt], b: &[BigInt]) -> Vector {
        let mut product = vec![BigInt::ZERO; a.len() + b.len()];
        for (i, a) in a.iter().enumerate() {
            product[i..].iter_mut().zip(b).for_each(|(sum, b)| *sum += a * b);
        }
        divide(&product, &self.modulus).1
    }

    /// A lower triangular basis of the ideal of `integer` and the `generators`.
    fn ideal(&self, integer: &BigInt, generators: &[Vector]) -> Vec<Vector> {
        let n = self.modulus.len() - 1;
        let monomial = |i: usize| Vec::from_iter((0..n).map(|j| BigInt::from(u8::from(i == j))));
        let mut rows = Vec::from_iter((0..n).map(|i| scaled(&monomial(i), integer)));
        for (generator, i) in generators.iter().flat_map(|g| (0..n).map(move |i| (g, i))) {
            let mut new = self.mul(generator, &monomial(i));
            for (j, row) in rows.iter_mut().enumerate().rev() {
                let bezout = row[j].extended_gcd(&new[j]);
                let pivot = plus(&scaled(row, &bezout.x), &scaled(&new, &bezout.y));
                new = plus(
                    &scaled(row, &(&new[j] / &bezout.gcd)),
                    &scaled(&new, &-(&row[j] / &bezout.gcd)),
                );
                *row = pivot;
                row[..j].iter_mut().chain(&mut new).for_each(|c| *c %= integer);
            }
        }
        rows
    }

    /// The cheapest c, or the cheapest that acts as the `wanted` integer.
    pub fn cofactor(
        &self,
        r: &BigInt,
        seed: Option<&BigInt>,
        wanted: Option<&BigInt>,
    ) -> Result<Cofactor> {
        let mut prime_to_r = self.order.clone();
        while prime_to_r.is_multiple_of(r) {
            prime_to_r /= r;
        }
        let factor = [-&self.eigenvalue, BigInt::one()];
        let projection = scaled(&divide(&self.modulus, &factor).0, &prime_to_r);
        let basis = reduced(self.ideal(&self.order, &[&self.others[..], &[projection]].concat()));

        let is_worth_a_search = basis.len() <= 4 && (seed.is_some() || wanted.is_some());
        let mut candidates = if is_worth_a_search { short_vectors(&basis) } else { basis };
        candidates.push(vec![wanted.unwrap_or(&prime_to_r).clone()]);
        if wanted.is_some() {
            candidates = candidates.into_iter().flat_map(both_signs).collect();
        }
        let vanishing = self.ideal(&self.order, &self.others);
        let is_right = |c: &Vector| {
            let value = evaluate(c, &self.eigenvalue).mod_floor(r);
            !value.is_zero()
                && wanted.is_none_or(|wanted| wanted.mod_floor(r) == value)
                && [&factor[..], std::slice::from_ref(r)]
                    .iter()
                    .all(|by| spans(&vanishing, self.mul(c, by)))
        };
        let spellings = |c: Vector| [None, seed].map(|radix| Cofactor::new(trimmed(&c), radix));
        let all = candidates.into_iter().filter(is_right).flat_map(spellings);
        all.min_by_key(Cofactor::cost)
            .context("no such multiple maps the whole group onto the subgroup")
    }
}

impl Cofactor {
    fn new(c: &[BigInt], radix: Option<&BigInt>) -> Self {
        let Some(radix) = radix.filter(|_| c.len() < MAX_TERMS) else {
            return Self { radix: BigInt::ZERO, digits: vec![c.to_vec()] };
        };
        let columns = Vec::from_iter(c.iter().map(|c| centred_digits(c, radix)));
        let row = |i: usize| {
            Vec::from_iter(columns.iter().map(|c| c.get(i).cloned().unwrap_or_default()))
        };
        let rows = (0..columns.iter().map(Vec::len).max().unwrap_or(0)).rev();
        Self { radix: radix.clone(), digits: rows.map(|i| trimmed(&row(i)).to_vec()).collect() }
    }

    /// In doublings, of which an addition is worth two.
    fn cost(&self) -> usize {
        let row = |(i, row): (usize, &Vector)| {
            let (doublings, additions) =
                interleaved_count(row.iter().chain((i > 0).then_some(&self.radix)));
            doublings + 2 * additions
        };
        self.digits.iter().enumerate().map(row).sum()
    }
}

/// Whether the lower triangular `rows` span `vector`.
fn spans(rows: &[Vector], mut vector: Vector) -> bool {
    for (j, row) in rows.iter().enumerate().rev() {
        vector = plus(&vector, &scaled(row, &-(&vector[j] / &row[j])));
    }
    trimmed(&vector).is_empty()
}

fn plus(a: &[BigInt], b: &[BigInt]) -> Vector {
    let at = |c: &[BigInt], i: usize| c.get(i).cloned().unwrap_or_default();
    (0..a.len().max(b.len())).map(|i| at(a, i) + at(b, i)).collect()
}

fn scaled(a: &[BigInt], n: &BigInt) -> Vector {
    a.iter().map(|c| c * n).collect()
}

fn both_signs(c: Vector) -> [Vector; 2] {
    [c.clone(), scaled(&c, &-BigInt::one())]
}
