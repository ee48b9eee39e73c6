//! The twist that carries the second group, and the tower above its level T.
//!
//! The top level is T\[w\]/(w^d − ξ). A point of the twist is embedded as (x/w², y/w^(2g+1)), or in
//! genus 1 also as (x·w², y·w³).

use std::collections::HashSet;

use anyhow::{Context, Result, bail};
use num_bigint::BigInt;
use num_integer::Integer;

use super::keys::Draft;
use super::subgroup::{Subgroup, given_generator};
use super::tower::{Embed, Tower, given_level, small_elements};
use crate::arithmetic::cantor::{Divisor, Jacobian};
use crate::arithmetic::counting::{by_shape, charpoly};
use crate::arithmetic::field::{Element, Field, is_zero};
use crate::arithmetic::random::Random;
use crate::arithmetic::twist::{Twist, quadratic_twist_order, twist_orders};

/// So many choices of T are tried, to match a given twist or to bring G2 down to level 0.
const LEVELS_TRIED: usize = 24;

pub struct Found {
    pub tower: Tower,
    pub embed: Embed,
    pub g2: Subgroup,
}

/// Why a candidate failed. The error reports the candidate that came furthest.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Fault {
    Tower,
    Equation,
    Generator,
    /// All fits so far, but the given steps above T are not those of this tower, as a file spells it.
    Steps(String),
    Embed,
    Order,
}

struct Search<'a> {
    draft: &'a Draft,
    g1: &'a Subgroup,
    given: &'a Tower,
    k: usize,
    /// The degree of the twist.
    d: usize,
    charpoly: Vec<BigInt>,
    fault: Fault,
}

/// The twist of the highest degree that the equation and the draft allow.
pub fn find(
    draft: &Draft,
    g1: &Subgroup,
    given: &Tower,
    k: usize,
    random: &mut Random,
) -> Result<Found> {
    let charpoly = charpoly(&g1.curve, &g1.order, random);
    let charpoly = charpoly.context("groups.g1.order: it fits no characteristic polynomial")?;
    let mut search = Search { draft, g1, given, k, d: 2, charpoly, fault: Fault::Tower };
    let (f, is_elliptic) = (&g1.curve.f, g1.curve.genus() == 1);
    let degrees =
        [(6, is_elliptic && is_zero(&f[1])), (4, is_elliptic && is_zero(&f[0])), (2, true)];
    for (d, _) in degrees.into_iter().filter(|&(d, applies)| applies && k.is_multiple_of(d)) {
        search.d = d;
        // In genus 2, a G2 over level 0 is far cheaper to find and to use. It needs w⁸ there.
        let may_descend =
            !is_elliptic && k <= 8 && is_zero(&f[0]) && !draft.has("groups.g2.generator");
        for descends in [true, false].into_iter().skip(usize::from(!may_descend)) {
            if let Some(found) = search.run(descends, random)? {
                return Ok(found);
            }
        }
    }
    bail!(match search.fault {
        Fault::Steps(tower) => bail!(
            "tower: the library lacks this one. Above g2's level it needs the steps v^(d/2) = ξ and \
             then w² = v, for a twist of degree d. That would be {tower}, which changes only how \
             GT's elements are written"
        ),
        Fault::Tower => {
            "tower: it must end in w^d = ξ, in steps w² = v and v^(d/2) = ξ, where d is the degree \
             of a twist over g2's level and the whole degree is k"
        }
        Fault::Equation => "groups.g2.f: it is not the twist of g1's curve by the tower's top root",
        Fault::Generator => "groups.g2.generator: it is not on the twist",
        Fault::Embed => "pairing.embed: it does not take the twist to g1's curve by powers of w",
        Fault::Order => "groups.g2: this is the wrong twist: r does not divide its order",
    })
}

impl Search<'_> {
    fn run(&mut self, descends: bool, random: &mut Random) -> Result<Option<Found>> {
        let (degree, level) = (self.k / self.d, given_level(self.draft)?);
        let lower = self.given.0.iter().filter(|field| field.degree <= degree);
        let lower = Tower(lower.cloned().collect());
        let (half, mut classes) = (self.g1.curve.field.size() / 2, HashSet::new());
        for below in lower.continued(degree).take(LEVELS_TRIED) {
            let (field, at) = (below.top(), below.0.len() - 1);
            let is_cut = lower.0.len() < self.given.0.len() && lower.0.len() < below.0.len();
            if field.degree != degree || is_cut || level.is_some_and(|level| level != at) {
                break;
            }
            let f = self.draft.elements("groups.g2.f", field)?;
            for xi in self.non_residues(&below, f.as_deref()) {
                // Over level 0, w^(p−1) tells the twist up to isomorphism.
                if descends && !classes.insert(field.pow(&xi, &half)) {
                    break;
                }
                for divides in [true, false].into_iter().take(3 - self.g1.curve.genus()) {
                    match self.attempt(&below, &xi, divides, f.as_deref(), descends, random)? {
                        Ok(found) => return Ok(Some(found)),
                        Err(fault) => self.fault = fault.max(self.fault.clone()),
                    }
                }
                if descends {
                    break;
                }
            }
        }
        Ok(None)
    }

    /// The given ξ; or those that a given twist shows as a ratio, and then small ones.
    fn non_residues(&self, below: &Tower, twist: Option<&[Element]>) -> Vec<Element> {
        if let Some(step) = self.given.0.get(below.0.len()).and_then(|level| level.step.as_ref()) {
            return vec![step.power[0].clone()];
        }
        let k = below.top();
        let ratio = |i: usize| Some(k.mul(twist?.get(i)?, &k.inverse(&self.g1.curve.f[i])?));
        let shown = match self.d {
            6 => ratio(0),
            4 => ratio(1),
            _ => ratio(0).zip(ratio(1)).and_then(|(b, a)| Some(k.mul(&b, &k.inverse(&a)?))),
        };
        let both = shown.and_then(|xi| Some([k.inverse(&xi)?, xi])).into_iter().flatten();
        let mut both = Vec::from_iter(both);
        both.sort_by_key(|xi| xi.iter().map(|c| k.base.shortest(c).bits()).sum::<u64>());
        both.into_iter().chain(small_elements(k)).filter(|xi| !k.is_square(xi)).take(48).collect()
    }

    fn attempt(
        &self,
        below: &Tower,
        xi: &Element,
        divides: bool,
        given_f: Option<&[Element]>,
        descends: bool,
        random: &mut Random,
    ) -> Result<Result<Found, Fault>> {
        let (field, weight) = (below.top(), self.g1.curve.f.len() - 1);
        let Some(factor) = (if divides { Some(xi.clone()) } else { field.inverse(xi) }) else {
            return Ok(Err(Fault::Tower));
        };
        let terms = self.g1.curve.f.iter().zip((0..=weight).rev());
        let f = terms.map(|(c, n)| field.mul(c, &field.pow(&factor, &(2 * n / self.d).into())));
        let curve = Jacobian { field: field.clone(), h: Vec::new(), f: f.collect() };
        if given_f.is_some_and(|f| f != curve.f) {
            return Ok(Err(Fault::Equation));
        }
        let given = given_generator(self.draft, "groups.g2", &curve)?;
        if given.as_ref().is_some_and(|generator| !curve.contains(generator)) {
            return Ok(Err(Fault::Generator));
        }
        let Some(tower) = self.tower(below, xi) else { return Ok(Err(Fault::Tower)) };
        if !self.agrees_with_given(&tower) {
            return Ok(Err(Fault::Steps(tower.spelling())));
        }
        let top = tower.top();
        let w = if divides { top.inverse(&top.generator()) } else { Some(top.generator()) };
        let [x, y] = [2, weight].map(|n| top.pow(w.as_ref().expect("w ≠ 0"), &n.into()));
        let embed = [x, top.zero(), y, top.zero(), top.zero()];
        for (key, want) in [("pairing.embed.x", &embed[..2]), ("pairing.embed.y", &embed[2..])] {
            if self.draft.elements(key, top)?.is_some_and(|given| given != want) {
                return Ok(Err(Fault::Embed));
            }
        }

        let r = &self.g1.r;
        let Some(order) = self.order(field) else { return Ok(Err(Fault::Order)) };
        let generator = match given {
            Some(generator) => Some(generator).filter(|_| curve.may_have_order(&order, 1, random)),
            // A supersingular curve may be its own twist, which makes the pairing symmetric.
            None if curve.f == self.g1.curve.f => Some(self.g1.generator.clone()),
            None if curve.genus() == 1 => curve.generator(&order, r, random),
            None if descends => self.over_level_zero(&curve, xi, random),
            None => (0..4)
                .find_map(|_| self.projected(&curve, &curve.generator(&order, r, random)?, xi)),
        };
        let g2 = generator.map(|generator| Subgroup { curve, order, r: r.clone(), generator });
        Ok(g2.map(|g2| Found { tower, embed, g2 }).ok_or(Fault::Order))
    }

    /// The whole tower, if it is one.
    fn tower(&self, below: &Tower, xi: &Element) -> Option<Tower> {
        let mut tower = below.with((self.d / 2).max(2), std::slice::from_ref(xi))?;
        if self.d > 2 {
            tower = tower.with(2, &[tower.top().generator()])?;
        }
        Some(tower)
    }

    fn agrees_with_given(&self, tower: &Tower) -> bool {
        let power = |level: &Field| level.step.as_ref().map(|step| step.power.clone());
        let agrees = self.given.0.iter().zip(&tower.0).all(|(a, b)| power(a) == power(b));
        agrees && self.given.0.len() <= tower.0.len()
    }

    /// The order over `field` of the one twist of degree d that has a point of order r.
    fn order(&self, field: &Field) -> Option<BigInt> {
        if self.d == 2 {
            return Some(quadratic_twist_order(&self.charpoly, field.degree));
        }
        let twist = if self.d == 4 { Twist::Quartic } else { Twist::Sextic };
        let orders = twist_orders(field, &-&self.charpoly[1], twist);
        orders.into_iter().find(|order| order.is_multiple_of(&self.g1.r))
    }

    /// A generator with its coordinates in level 0, if this twist has one.
    fn over_level_zero(
        &self,
        curve: &Jacobian,
        xi: &Element,
        random: &mut Random,
    ) -> Option<Divisor> {
        let (ground, r) = (&self.g1.curve.field, &self.g1.r);
        ground.root_of_unity(8)?;
        let f = curve.f.iter().map(|c| ground.descend(c)).collect::<Option<_>>()?;
        let low = Jacobian { f, ..self.g1.curve.clone() };
        let mut orders = by_shape(&low);
        orders.sort();
        orders.dedup();
        let mut orders = orders.iter().filter(|order| order.is_multiple_of(r));
        let Divisor { u, v } = orders.find_map(|order| low.generator(order, r, random))?;
        let [u, v] = [u, v].map(|all| all.iter().map(|c| curve.field.lift(c)).collect());
        let lifted = Divisor { u, v };
        let residue = ground.size() % r;
        (twisted_frobenius(curve, &lifted, xi)? == curve.mul(&residue, &lifted)).then_some(lifted)
    }

    /// The r-torsion of the twist may have rank 2. Frobenius φ has φ^e = −1 on it, for e the degree
    /// of T. So Σ p^(e−1−i)·φ^i projects onto the part where φ multiplies by p.
    fn projected(&self, curve: &Jacobian, divisor: &Divisor, xi: &Element) -> Option<Divisor> {
        let residue = self.g1.curve.field.size() % &self.g1.r;
        let (mut sum, mut image) = (divisor.clone(), divisor.clone());
        for _ in 1..curve.field.degree {
            image = twisted_frobenius(curve, &image, xi)?;
            sum = curve.sum(&curve.mul(&residue, &sum), &image);
        }
        (sum.u.len() > curve.genus()).then_some(sum)
    }
}

/// (x, y) ↦ (x^p/c², y^p/c⁵) with c = w^(p−1), on a divisor of weight 2 of the twist by w² = ξ.
fn twisted_frobenius(curve: &Jacobian, divisor: &Divisor, xi: &Element) -> Option<Divisor> {
    let (k, Divisor { u, v }) = (&curve.field, curve.conjugate(divisor));
    let c = k.pow(xi, &(k.base.size() / 2));
    let over_c = k.inverse(&c)?;
    let stretched = |a, n: u8| curve.ring().stretched(a, &k.square(&c), &k.pow(&over_c, &n.into()));
    Some(Divisor { u: stretched(&u, 4), v: stretched(&v, 5) })
}
