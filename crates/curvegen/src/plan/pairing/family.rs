//! What is known by formula for a polynomial family.

use anyhow::{Result, ensure};
use num_bigint::BigInt;
use num_integer::Integer;

use super::formulas;
use super::hard_part::HardPart;
use crate::arithmetic::lattice::Vector;
use crate::checked::pairing::elliptic::Setting;
use crate::draft::family::{self, BLS24, BLS48, BW6, Lifts, Member};

/// The families whose custom version 0.1.0 followed.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Bn,
    Bls12,
    Gmt8,
    Other,
}

pub struct Family {
    kind: Kind,
    x: BigInt,
    /// The curve, if its family has a [`Custom`](family::Custom) pairing.
    pub member: Option<Member>,
}

impl Family {
    pub fn new(setting: &Setting) -> Result<Option<Self>> {
        let (curve, k) = (&*setting.curve, setting.k);
        let Some(given) = &curve.file.family else { return Ok(Self::unnamed(setting)) };
        let (x, r, family) = (given.x.0.clone(), &curve.r, family::Family::named(&given.name));
        let member = family.and_then(|family| match family.names == BW6.names {
            true => Lifts::recover(&x, &curve.p, &curve.trace()),
            false => family.at(&x),
        });
        let member = member.filter(|m| m.p == curve.p && m.t == curve.trace() && m.family.k == k);
        let fits = member.as_ref().is_some_and(|member| member.r.is_multiple_of(r));
        // The formulas of these families need all of r(x).
        let is_whole = member.as_ref().is_some_and(|member| member.r == *r);
        let if_whole = |kind| if is_whole { kind } else { Kind::Other };
        let member = member.filter(|member| fits && member.family.custom.is_some());
        let (kind, fits) = match family.map(|family| family.names[0]) {
            Some("bn") => (if_whole(Kind::Bn), fits),
            Some("bls12") => (if_whole(Kind::Bls12), fits),
            Some("gmt8") => (Kind::Gmt8, k == 8 && (&curve.p - &x).is_multiple_of(r)),
            _ => (Kind::Other, true),
        };
        ensure!(fits, "family.x: the family's polynomials do not give this curve there");
        Ok(Some(Self { kind, x, member }))
    }

    /// A curve of BLS24 or BLS48 shows its seed, which is t − 1.
    fn unnamed(Setting { curve, k, .. }: &Setting) -> Option<Self> {
        let x = curve.trace() - 1;
        let member = [&BLS24, &BLS48].into_iter().find(|family| family.k == *k)?.at(&x)?;
        let fits = member.p == curve.p && member.r.is_multiple_of(&curve.r);
        fits.then_some(Self { kind: Kind::Other, x, member: Some(member) })
    }

    /// The vector of the optimal ate pairing, where the literature has settled on one.
    pub fn standard_vector(&self) -> Option<Vector> {
        match self.kind {
            Kind::Bn => Some(vec![&self.x * 6 + 2, 1.into(), (-1).into(), 1.into()]),
            Kind::Bls12 | Kind::Gmt8 => Some(vec![self.x.clone(), (-1).into()]),
            Kind::Other => None,
        }
    }

    /// The power of that pairing which other libraries return: blst on BLS12, arkworks on BN.
    pub fn standard_multiple(&self) -> Option<BigInt> {
        let x = &self.x;
        match self.kind {
            Kind::Bn => Some(x * 2 * (x * x * 6 + x * 3 + 1)),
            Kind::Bls12 => Some(3.into()),
            Kind::Gmt8 | Kind::Other => None,
        }
    }

    pub fn hard_parts(&self) -> Vec<HardPart> {
        let (x, lifts) = (&self.x, self.member.as_ref().and_then(|member| member.lifts.as_ref()));
        let bls = |k| vec![formulas::bls(k, x, 3), formulas::bls(k, x, 1)];
        match (self.kind, self.member.as_ref().map(|member| member.family.names[0])) {
            (Kind::Bn, _) => vec![formulas::bn(x)],
            (Kind::Bls12, _) => bls(12),
            (_, Some("bls24")) => bls(24),
            (_, Some("bls48")) => bls(48),
            (_, Some("kss16")) => vec![formulas::kss16(x), formulas::kss16_exact(x)],
            (_, Some("kss18")) => vec![formulas::kss18(x)],
            _ => Vec::from_iter(lifts.map(|lifts| formulas::bw6(x, lifts))),
        }
    }
}
