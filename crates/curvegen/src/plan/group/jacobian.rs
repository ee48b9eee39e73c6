//! The subgroup test of a [`JacobianCurve`], and the relations that clear its cofactor.

use abelia_jacobian::mul::WIDE_DIMENSION;
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Signed};

use super::cofactor::Relations;
use super::membership::Membership;
use crate::arithmetic::cantor::Jacobian;
use crate::arithmetic::integer::{cyclotomic, norm, small_order};
use crate::arithmetic::lattice::{Lattice, Vector};
use crate::checked::automorphism::Automorphism;
use crate::checked::gls::CheckedGls;
use crate::checked::jacobian::JacobianCurve;
use crate::checked::trace_zero::TraceZero;
use crate::text::file;

impl TraceZero {
    /// The trace, if there is no cofactor. Otherwise a short c(σ): what passes is killed by the
    /// resultant of c and Tⁿ − 1, so it is the subgroup if that shares only r with the whole order.
    pub fn membership(&self, r: &BigInt) -> Membership {
        if self.order == *r {
            return Membership::Relation(cyclotomic(self.degree));
        }
        let mut period = vec![BigInt::ZERO; self.degree + 1];
        (period[0], period[self.degree]) = (-BigInt::one(), BigInt::one());
        let shifts = |c: Vector| {
            (-8..=8)
                .map(move |traces| c.iter().chain([&BigInt::ZERO]).map(|c| c + traces).collect())
        };
        let vectors = self.lattice.short_vectors().into_iter().flat_map(shifts).collect();
        let whole = self.big_order();
        Membership::cheapest_exact(vectors, r, |c| norm(c, &period).gcd(&whole) == *r)
    }
}

impl CheckedGls {
    /// A short c(ψ). Φₙ(ψ) vanishes on the whole group, so the resultant of c and Φₙ kills what
    /// passes. That is the subgroup if the resultant shares only r with the order, and r² does not divide the order.
    fn membership(&self, curve: &JacobianCurve) -> Membership {
        let (order, r, polynomial) = (&curve.order, &curve.r, cyclotomic(self.map.order));
        let is_exact = |c: &[BigInt]| {
            norm(c, &polynomial).gcd(order) == *r && !order.is_multiple_of(&r.pow(2))
        };
        Membership::cheapest_exact(self.lattice.light_vectors(None), r, is_exact)
    }
}

impl JacobianCurve {
    pub fn is_current(&self) -> bool {
        matches!(self.file.security.status, file::Status::Current)
    }

    pub fn splits_scalars(&self) -> bool {
        self.file.automorphism.is_some() || self.trace_zero.is_some()
    }

    /// Whether `*` splits a scalar six ways, by an automorphism of order 7 in genus 3. Some digits are then the identity,
    /// which only the law of a `current` curve adds without a branch.
    pub fn splits_six_ways(&self) -> bool {
        let order = |map: &file::Automorphism| {
            small_order(&map.eigenvalue.0.mod_floor(&self.r), &self.r, 7)
        };
        self.file.genus == 3
            && self.trace_zero.is_none()
            && self.is_current()
            && self.file.automorphism.as_ref().and_then(order) == Some(7)
    }
}

impl Automorphism {
    /// The same map, with the lattice of all six powers of an eigenvalue of order 7.
    pub fn widened(&self, r: &BigInt) -> Self {
        let lattice = Lattice::new(&self.lattice.eigenvalue, r, WIDE_DIMENSION);
        Self { x: self.x.clone(), y: self.y.clone(), lattice }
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
pub fn membership(
    curve: &JacobianCurve,
    map: Option<&Automorphism>,
    gls: Option<&CheckedGls>,
) -> Membership {
    if let Some(variety) = &curve.trace_zero {
        return variety.membership(&curve.r);
    }
    if !curve.order_is_proven() {
        return map.map_or(Membership::Order, |map| exact_relation(&curve.jacobian, &curve.r, map));
    }
    if curve.order == curve.r {
        return Membership::Always;
    }
    if curve.jacobian.is_ordinary_binary() && curve.order == &curve.r * 2u8 {
        return Membership::Double;
    }
    if let Some(gls) = gls {
        return gls.membership(curve);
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
