//! All that is chosen for G1 or G2.

use std::rc::Rc;

use anyhow::{Context, Result, ensure};
use num_bigint::BigInt;
use num_traits::One;

use super::cofactor::{Cofactor, Relations};
use super::jacobian::{exact_relation, membership};
use super::membership::Membership;
use super::strategy::Strategy;
use crate::arithmetic::field::{Element, Field, is_zero};
use crate::arithmetic::lattice::Lattice;
use crate::checked::automorphism::Automorphism;
use crate::checked::curve as checked;
use crate::checked::elliptic::{Curve, Group};
use crate::checked::endomorphism::Endomorphism;
use crate::checked::gls::CheckedGls;
use crate::checked::pairing::genus2::Setting;
use crate::plan::weights::Weights;
use crate::text::file::{self, CurveFile};

pub struct Subgroup {
    pub field: Rc<Field>,
    pub h: Vec<Element>,
    pub f: Vec<Element>,
    /// The type in which it computes, with `{}` for the curve.
    pub divisor: &'static str,
    pub generator: Vec<Element>,
    pub split: Option<Split>,
    pub membership: Membership,
    /// What hashing multiplies by, unless that is 1 on a group of order r.
    pub cofactor: Option<Cofactor>,
}

/// An endomorphism and its lattice.
pub struct Split {
    pub frobenius: usize,
    pub x: Element,
    pub y: Element,
    /// What multiplies the new x and is added to y, in characteristic 2.
    pub shear: Option<Element>,
    pub lattice: Lattice,
}

impl From<&Automorphism> for Split {
    fn from(map: &Automorphism) -> Self {
        Self {
            frobenius: 0,
            x: map.x.clone(),
            y: map.y.clone(),
            shear: None,
            lattice: map.lattice.clone(),
        }
    }
}

impl From<&CheckedGls> for Split {
    fn from(CheckedGls { map, lattice }: &CheckedGls) -> Self {
        let shear = Some(map.shear.clone()).filter(|shear| !is_zero(shear));
        Self { frobenius: 1, x: map.x.clone(), y: map.y.clone(), shear, lattice: lattice.clone() }
    }
}

/// What chooses a module's algorithms, and what it has had to settle on the way.
pub struct Choices<'a> {
    pub file: &'a CurveFile,
    pub weights: &'a Weights,
    /// The keys that fix a value and that the file leaves out, with what they were taken to be.
    pub unrecorded: Vec<(String, BigInt)>,
    /// What a user should know of the plan, each after the key that it concerns.
    pub notes: Vec<String>,
}

impl Choices<'_> {
    /// For a group on y² = x³ + ax + b, which is `groups.{name}`.
    pub fn elliptic(
        &mut self,
        name: &str,
        curve: &Curve,
        group: &Group,
        candidates: Vec<Endomorphism>,
    ) -> Result<Subgroup> {
        let Strategy { split, membership } = Strategy::new(curve, group, candidates);
        let (field, map) = (group.curve.field.clone(), split.as_ref().map(|(map, _)| map));
        let relations = Relations::of_elliptic(&group.order, &field, map, &curve.r);
        Ok(Subgroup {
            field,
            h: Vec::new(),
            f: group.curve.f(),
            divisor: "Jacobian<{}>",
            generator: vec![group.generator.x.clone(), group.generator.y.clone()],
            split: split.map(|(map, lattice)| Split {
                frobenius: map.frobenius,
                x: map.x,
                y: map.y,
                shear: None,
                lattice,
            }),
            cofactor: self.cofactor(name, &membership, &relations)?,
            membership,
        })
    }

    /// For G1 of any other curve.
    pub fn jacobian(
        &mut self,
        parts: &checked::Jacobian,
        divisor: &'static str,
    ) -> Result<Subgroup> {
        let (curve, automorphism, gls) =
            (&parts.curve, parts.automorphism.as_ref(), parts.gls.as_ref());
        let (jacobian, k, r) = (&curve.jacobian, &curve.jacobian.field, &curve.r);
        let widened = automorphism.filter(|_| curve.splits_six_ways()).map(|map| map.widened(r));
        let automorphism = widened.as_ref().or(automorphism);
        let mut generator = jacobian.coefficients(&curve.generator);
        if jacobian.genus() == 1 {
            generator[0] = k.neg(&generator[0]);
        }
        let (split, relations) = match &curve.trace_zero {
            Some(variety) => {
                let (order, lattice) = (variety.big_order(), variety.lattice.clone());
                let relations = Relations::of_frobenius(
                    &order,
                    &variety.charpoly,
                    variety.degree,
                    &lattice.eigenvalue,
                    r,
                );
                (
                    Some(Split { frobenius: 1, x: k.one(), y: k.one(), shear: None, lattice }),
                    relations,
                )
            }
            None => {
                let relations = automorphism.and_then(|map| map.relations(jacobian, r));
                (
                    automorphism.map(Split::from).or(gls.map(Split::from)),
                    relations.unwrap_or_else(|| Relations::of_order(&curve.order)),
                )
            }
        };
        let membership = membership(curve, automorphism, gls);
        let cofactor = self.cofactor("g1", &membership, &relations)?;
        let (field, h, f) = (k.clone(), jacobian.h.clone(), jacobian.f.clone());
        Ok(Subgroup { field, h, f, divisor, generator, split, membership, cofactor })
    }

    /// For G2 in genus 2. The r-torsion of a twist may have rank 2, and a relation in the
    /// automorphism tells the generator's span from the rest. Multiplying by r will do in a group
    /// of g1's order, which r² does not divide.
    pub fn genus2_twist(
        &mut self,
        setting: &Setting,
        automorphism: Option<&Automorphism>,
        divisor: &'static str,
    ) -> Result<Subgroup> {
        let ((jacobian, generator), r) = (&setting.g2, &setting.curve.r);
        let map = automorphism.and_then(|map| setting.on_g2(map));
        let membership =
            map.as_ref().map_or(Membership::Order, |map| exact_relation(jacobian, r, map));
        let has_order_of_g1 =
            || jacobian.field.degree == 1 && setting.curve.order_kills_a_point_of(jacobian);
        ensure!(
            membership != Membership::Order || has_order_of_g1(),
            "groups.g2: its subgroup test needs an automorphism of order 5, 8 or 10, or a generator over \
             level 0 on a curve with the order of g1"
        );
        let relations = match map.as_ref().and_then(|map| map.relations(jacobian, r)) {
            Some(relations) => relations,
            None => {
                ensure!(has_order_of_g1(), "groups.g2: hashing needs an automorphism over level 0");
                Relations::of_order(&setting.curve.order)
            }
        };
        Ok(Subgroup {
            field: jacobian.field.clone(),
            h: Vec::new(),
            f: jacobian.f.clone(),
            divisor,
            generator: jacobian.coefficients(generator),
            split: map.as_ref().map(Split::from),
            cofactor: self.cofactor("g2", &membership, &relations)?,
            membership,
        })
    }

    fn cofactor(
        &mut self,
        name: &str,
        membership: &Membership,
        relations: &Relations,
    ) -> Result<Option<Cofactor>> {
        let file::Groups { g1, g2 } = &self.file.groups;
        let given = &g2.as_ref().filter(|_| name == "g2").unwrap_or(g1).cofactor;
        let (key, r, seed) = (format!("groups.{name}.cofactor"), &self.file.r.0, self.file.radix());
        let is_whole = *membership == Membership::Always;
        let multiple = match given {
            Some(recorded) => recorded.0.clone(),
            None if is_whole => BigInt::one(),
            None => relations.frozen_multiple(r, seed).ok().with_context(|| {
                format!("r² divides the order of {name}, for r = {r}, and no multiple takes a hashed point into the subgroup")
            })?,
        };
        if given.is_none() {
            self.unrecorded.push((key.clone(), multiple.clone()));
        }
        if is_whole && multiple.is_one() {
            return Ok(None);
        }
        relations.cofactor(r, seed, &multiple, self.weights).context(key).map(Some)
    }
}
