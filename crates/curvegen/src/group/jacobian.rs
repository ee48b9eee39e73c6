//! The automorphism and the subgroup test of a [`JacobianCurve`].

use anyhow::{Context, Result, ensure};
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::Signed;

use super::cofactor::Relations;
use super::membership::Membership;
use super::splitting_lattice;
use crate::arithmetic::cantor::Jacobian;
use crate::arithmetic::field::Element;
use crate::arithmetic::integer::{cyclotomic, norm, small_order};
use crate::arithmetic::lattice::Lattice;
use crate::jacobian::JacobianCurve;

/// No automorphism (x, y) ↦ (cₓ·x, cᵧ·y) in genus up to 3 has a larger order.
pub const MAX_ORDER: usize = 14;

/// (x, y) ↦ (`x`·x, `y`·y), and the lattice of its eigenvalue.
pub struct Automorphism {
    pub x: Element,
    pub y: Element,
    pub lattice: Lattice,
}

impl Automorphism {
    pub fn new(curve: &JacobianCurve) -> Result<Option<Self>> {
        let Some(given) = &curve.file.automorphism else { return Ok(None) };
        let (jacobian, k) = (&curve.jacobian, &curve.jacobian.field);
        let x = k.parse(&given.x).context("automorphism.x")?;
        let y = k.parse(&given.y).context("automorphism.y")?;
        let image = jacobian.image(&curve.generator, &x, &y);
        let image = image.context("automorphism: it does not map the curve to itself")?;
        let eigenvalue = given.eigenvalue.0.mod_floor(&curve.r);
        ensure!(
            image == jacobian.mul(&eigenvalue, &curve.generator),
            "automorphism.eigenvalue: the map does not multiply g1 by it"
        );
        let lattice = splitting_lattice(&eigenvalue, &curve.r)
            .context("automorphism: it does not shorten scalars; leave the key out")?;
        Ok(Some(Self { x, y, lattice }))
    }

    pub fn order(&self, r: &BigInt) -> Option<usize> {
        small_order(&self.lattice.eigenvalue, r, MAX_ORDER)
    }

    /// What vanishes on the whole Jacobian, if this map shows it.
    pub fn relations(&self, jacobian: &Jacobian, r: &BigInt) -> Option<Relations> {
        let (polynomial, eigenvalue) = (self.polynomial(jacobian, r)?, &self.lattice.eigenvalue);
        Relations::of_automorphism(&jacobian.field, [&self.x, &self.y], polynomial, eigenvalue, r)
    }

    /// The characteristic polynomial on the Jacobian, where that is provably Φₙ: it has degree 2g,
    /// and the map multiplies each differential x^i·dx/y by a root of unity of order n.
    fn polynomial(&self, jacobian: &Jacobian, r: &BigInt) -> Option<Vec<BigInt>> {
        let (k, genus, n) = (&jacobian.field, jacobian.genus(), self.order(r)?);
        let (over_y, polynomial) = (k.inverse(&self.y)?, cyclotomic(n));
        let is_primitive = |i: usize| {
            let factor = k.mul(&k.pow(&self.x, &i.into()), &over_y);
            (1..=n).find(|&e| k.pow(&factor, &e.into()) == k.one()) == Some(n)
        };
        (polynomial.len() == 2 * genus + 1 && (1..=genus).all(is_primitive)).then_some(polynomial)
    }
}

/// The cheapest test that is exact on the whole Jacobian.
pub fn membership(curve: &JacobianCurve, map: Option<&Automorphism>) -> Membership {
    if let Some(variety) = &curve.trace_zero {
        return variety.membership(&curve.r);
    }
    if !curve.order_is_proven() {
        return map.map_or(Membership::Order, |map| exact_relation(&curve.jacobian, &curve.r, map));
    }
    if curve.order == curve.r {
        return Membership::Always;
    }
    let Some((map, polynomial)) =
        map.and_then(|map| Some((map, map.polynomial(&curve.jacobian, &curve.r)?)))
    else {
        return Membership::Order;
    };
    // The divisors that pass form a group whose order divides the Jacobian's and the degree of c(φ).
    let is_exact = |c: &[BigInt]| norm(c, &polynomial).gcd(&curve.order) == curve.r;
    Membership::cheapest_exact(map.lattice.light_vectors(None), &curve.r, is_exact)
}

/// A test that needs no group order: a c(φ) of degree r, whose kernel is the subgroup over any field.
pub fn exact_relation(jacobian: &Jacobian, r: &BigInt, map: &Automorphism) -> Membership {
    let Some(polynomial) = map.polynomial(jacobian, r) else { return Membership::Order };
    let is_exact = |c: &[BigInt]| norm(c, &polynomial).abs() == *r;
    Membership::cheapest_exact(map.lattice.light_vectors(None), r, is_exact)
}
