//! A short polynomial c(φ) that maps a whole group onto its subgroup (Fuentes-Castañeda, Knapp and
//! Rodríguez-Henríquez, "Faster hashing to G2", 2011).
//!
//! The polynomials that vanish on the group form an ideal I of ℤ\[T\]. What c(φ) gives lies in the
//! subgroup if both r·c and (T − λ)·c are in I, and such c form a lattice.
//!
//! Two such c with the same non-zero c(λ) mod r are the same map on the whole group. Their
//! difference d lies in M = (r, T − λ), so c·d is in I; and so is M·d, while c and M generate the
//! ring. Hence one integer fixes the map, however it is computed.

use anyhow::{Context, Result};
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Zero};

use crate::arithmetic::field::{Element, Field};
use crate::arithmetic::integer::{
    centred_digits, cyclotomic, divide, evaluate, inverse, norm, small_order, trimmed,
};
use crate::arithmetic::lattice::{Vector, reduced, short_vectors};
use crate::arithmetic::recode::interleaved_count;
use crate::checked::endomorphism::Endomorphism;
use crate::limits::MAX_TERMS;
use crate::plan::weights::{FROZEN, Weights};

const NO_MULTIPLE: &str = "no such multiple maps the whole group onto the subgroup";

/// What is known to vanish on a whole group.
pub struct Relations {
    order: BigInt,
    /// A monic polynomial in φ.
    modulus: Vector,
    /// Further polynomials in φ.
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
    /// vanishes. The norm of π − 1 is the order of the group.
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

    /// The integer for a file that records none: that of the cheapest c under [`FROZEN`]. It must
    /// never change; see [`crate::plan::weights`].
    ///
    /// Unless c is an integer itself, this is the multiple of the order's part prime to r that is
    /// c(λ) modulo r. If r² does not divide the order, multiplying by it is the same map as c(φ).
    pub fn frozen_multiple(&self, r: &BigInt, seed: Option<&BigInt>) -> Result<BigInt> {
        let mut candidates = self.candidates(r, seed.is_some());
        let plain = self.prime_to(r);
        candidates.push(vec![plain.clone()]);
        candidates.retain(self.test(r, None));
        let (c, _) = cheapest(&candidates, seed, &FROZEN).context(NO_MULTIPLE)?;
        if let [integer] = trimmed(c) {
            return Ok(integer.clone());
        }
        let over_plain = inverse(&plain, r).context(NO_MULTIPLE)?;
        Ok((evaluate(c, &self.eigenvalue) * over_plain).mod_floor(r) * plain)
    }

    /// The cheapest c that acts on the subgroup as the `wanted` integer.
    pub fn cofactor(
        &self,
        r: &BigInt,
        seed: Option<&BigInt>,
        wanted: &BigInt,
        weights: &Weights,
    ) -> Result<Cofactor> {
        let (short, plain) = (self.candidates(r, true), self.prime_to(r));
        let all = short.iter().cloned().chain([vec![wanted.clone()]]).flat_map(both_signs);
        let mut candidates = Vec::from_iter(all.filter(self.test(r, Some(wanted))));
        // Where r-torsion lies outside the subgroup no integer will do, but any c can be scaled.
        if candidates.is_empty() && wanted.is_multiple_of(&plain) {
            let rescaled = short.iter().filter_map(|c| {
                let factor = wanted * inverse(&evaluate(c, &self.eigenvalue), r)?;
                Some(scaled(c, &factor.mod_floor(r)))
            });
            candidates.extend(rescaled.filter(self.test(r, Some(wanted))).take(1));
        }
        cheapest(&candidates, seed, weights).map(|(_, cofactor)| cofactor).context(NO_MULTIPLE)
    }

    fn prime_to(&self, r: &BigInt) -> BigInt {
        let mut part = self.order.clone();
        while part.is_multiple_of(r) {
            part /= r;
        }
        part
    }

    /// A basis of the lattice, or on request its short vectors if they are not too many.
    fn candidates(&self, r: &BigInt, search: bool) -> Vec<Vector> {
        let factor = [-&self.eigenvalue, BigInt::one()];
        let projection = scaled(&divide(&self.modulus, &factor).0, &self.prime_to(r));
        let basis = reduced(self.ideal(&self.order, &[&self.others[..], &[projection]].concat()));
        if search && basis.len() <= 4 { short_vectors(&basis) } else { basis }
    }

    /// Tells whether c maps the whole group onto the subgroup, and acts there as any `wanted` does.
    fn test(&self, r: &BigInt, wanted: Option<&BigInt>) -> impl Fn(&Vector) -> bool {
        let vanishing = self.ideal(&self.order, &self.others);
        let factors = [vec![-&self.eigenvalue, BigInt::one()], vec![r.clone()]];
        let wanted = wanted.map(|wanted| wanted.mod_floor(r));
        move |c| {
            let value = evaluate(c, &self.eigenvalue).mod_floor(r);
            !value.is_zero()
                && wanted.as_ref().is_none_or(|wanted| *wanted == value)
                && factors.iter().all(|by| spans(&vanishing, self.mul(c, by)))
        }
    }
}

/// The cheapest candidate, in its cheapest spelling.
fn cheapest<'a>(
    candidates: &'a [Vector],
    seed: Option<&BigInt>,
    weights: &Weights,
) -> Option<(&'a Vector, Cofactor)> {
    let spellings = |c: &'a Vector| [None, seed].map(|radix| (c, Cofactor::new(trimmed(c), radix)));
    candidates.iter().flat_map(spellings).min_by_key(|(_, cofactor)| cofactor.cost(weights))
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

    fn cost(&self, weights: &Weights) -> usize {
        let [doubling, addition] = weights.clearing;
        let row = |(i, row): (usize, &Vector)| {
            let (doublings, additions) =
                interleaved_count(row.iter().chain((i > 0).then_some(&self.radix)));
            doublings * doubling + additions * addition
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
