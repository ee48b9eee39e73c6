//! The Miller loops of a curve, each with a chain that is proved to have no exceptional step.

use num_bigint::BigInt;
use num_traits::One;

use super::chain::Chain;
use super::cost::{Costs, WalkerCosts};
use super::family::Family;
use crate::arithmetic::integer::trimmed;
use crate::arithmetic::lattice::{Lattice, Vector};
use crate::arithmetic::recode::{MAX_WIDTH, binary, sparse, weight};
use crate::checked::endomorphism::Endomorphism;
use crate::checked::pairing::elliptic::Setting;
use crate::draft::family::Member;
use crate::limits::MAX_TERMS;
use crate::plan::weights::FROZEN;

/// The library stores no more lines than this.
const MAX_STORED_LINES: usize = 1024;

/// One of the library's loops, on one chain.
#[derive(Clone)]
pub struct Loop {
    /// The library's type, and its argument after the chain if it has one.
    pub algorithm: (&'static str, Option<&'static str>),
    /// Whether that type is wrapped in `AffineLines`.
    pub is_affine: bool,
    pub chain_name: &'static str,
    pub chain: Chain,
    /// The power of the Tate pairing that the loop gives after an exact final exponentiation.
    pub power: BigInt,
    pub cost: usize,
}

impl Loop {
    /// Another algorithm on the same chain.
    pub fn run_by(&self, algorithm: &'static str) -> Self {
        Self { algorithm: (algorithm, None), ..self.clone() }
    }

    /// The same, with the running point in affine coordinates.
    pub fn in_affine(self) -> Self {
        Self { is_affine: true, ..self }
    }
}

pub struct Loops<'a> {
    pub setting: &'a Setting,
    pub costs: &'a Costs,
}

impl Loops<'_> {
    pub fn tate(&self) -> Option<Loop> {
        let mut chains = Chain::forms(&self.setting.curve.r).filter_map(Chain::without_closing);
        chains.find_map(|chain| self.tate_on("OrderChain", chain))
    }

    pub fn binary_tate(&self) -> Option<Loop> {
        self.tate_on(
            "BinaryOrderChain",
            Chain(vec![binary(&self.setting.curve.r)]).without_closing()?,
        )
    }

    /// A table holds \[2j + 1\]P and its Miller function, by which each addition also multiplies.
    pub fn windowed_tate(&self) -> Option<Loop> {
        let Costs { g1, top, line, .. } = self.costs;
        let loops = (3..=MAX_WIDTH).filter_map(|width| {
            // Only a closing addition of P itself can be left out, as any other has a function too.
            let chain = Chain::windowed(&(&self.setting.curve.r - 1), width);
            let table = chain.0.len() * (g1.add + g1.normalise + line + top.mul);
            let cost = table + chain.additions() * top.mul;
            let found = self.tate_on("WindowChain", chain)?.run_by("WindowedTateLoop");
            Some(Loop { cost: found.cost + cost, ..found })
        });
        loops.min_by_key(|found| found.cost)
    }

    /// For r = λ² + λ + 1, the lines of the loop over λ serve twice.
    pub fn halved_tate(&self, automorphism: &Endomorphism) -> Option<Loop> {
        let (lambda, Costs { top, line, .. }) = (&automorphism.eigenvalue, self.costs);
        if self.setting.k != 2 || lambda * lambda + lambda + 1 != self.setting.curve.r {
            return None;
        }
        let found = self.tate_on("LambdaChain", Chain(vec![binary(lambda)]))?;
        if found.chain.doublings() + found.chain.additions() > MAX_STORED_LINES {
            return None;
        }
        let replay = found.chain.doublings() * (top.square + line)
            + (found.chain.additions() + 1) * (top.mul + line);
        Some(Loop { cost: found.cost + replay, ..found.run_by("HalvedTateLoop") })
    }

    pub fn ate(&self) -> Option<Loop> {
        let c = self.trace_vector();
        Chain::forms(&c[0]).find_map(|chain| self.ate_on("TraceChain", chain, &c))
    }

    pub fn binary_ate(&self) -> Option<Loop> {
        let c = self.trace_vector();
        self.ate_on("BinaryTraceChain", Chain(vec![binary(&c[0])]), &c)
    }

    /// The family's standard loop, or else that of the first short vector that is not degenerate.
    pub fn optimal_ate(&self, family: Option<&Family>) -> Option<Loop> {
        if let Some(c) = family.and_then(Family::standard_vector) {
            return self.optimal_ate_on(&c);
        }
        frozen_vectors(self.setting).iter().find_map(|c| self.optimal_ate_on(c))
    }

    /// The loop of the family's [`Custom`](crate::draft::family::Custom) pairing, if it has one. It
    /// need not be [`Self::optimal_ate`], whose value is frozen.
    pub fn customary(&self, member: &Member) -> Option<Loop> {
        Some(Loop { chain_name: "FamilyChain", ..self.optimal_ate_on(&member.vector()?)? })
    }

    pub fn optimal_ate_on(&self, c: &[BigInt]) -> Option<Loop> {
        self.ate_on("ShortChain", short_chain(c)?, c)
    }

    fn trace_vector(&self) -> [BigInt; 2] {
        [self.setting.curve.trace() - 1, -BigInt::one()]
    }

    fn tate_on(&self, chain_name: &'static str, chain: Chain) -> Option<Loop> {
        let bases: Vec<_> = (0..chain.0.len()).map(|j| (2 * j + 1).into()).collect();
        let (algorithm, cost) = (("TateLoop", None), self.cost(&chain, self.costs.g1));
        let regular = chain.is_regular(&bases, &self.setting.curve.r);
        regular.then(|| Loop {
            algorithm,
            is_affine: false,
            chain_name,
            chain,
            power: BigInt::one(),
            cost,
        })
    }

    fn ate_on(&self, chain_name: &'static str, chain: Chain, c: &[BigInt]) -> Option<Loop> {
        let (p, r) = (&self.setting.curve.p, &self.setting.curve.r);
        let bases: Vec<_> = (0..chain.0.len()).map(|j| p.modpow(&j.into(), r)).collect();
        let (power, cost) = (self.setting.powers.ate(c)?, self.ate_cost(&chain));
        let regular = chain.is_regular(&bases, r);
        regular.then_some(Loop {
            algorithm: ("AteLoop", None),
            is_affine: false,
            chain_name,
            chain,
            power,
            cost,
        })
    }

    fn ate_cost(&self, chain: &Chain) -> usize {
        self.cost(chain, self.costs.g2) + chain.0.len() * self.costs.frobenius
    }

    fn cost(&self, chain: &Chain, walker: WalkerCosts) -> usize {
        let Costs { top, line, .. } = self.costs;
        chain.doublings() * (walker.double + top.square + line)
            + chain.additions() * (walker.add + line)
    }
}

/// The short vectors, the cheapest first. Each gives another value, so see [`crate::plan::weights`].
fn frozen_vectors(setting: &Setting) -> Vec<Vector> {
    let (curve, dimension) = (&*setting.curve, setting.dimension().min(MAX_TERMS));
    if dimension == 1 {
        return Vec::new();
    }
    let loops = Loops { setting, costs: &Costs::new(setting, &FROZEN) };
    let mut vectors = Lattice::new(&curve.p, &curve.r, dimension).light_vectors(curve.radix());
    vectors.sort_by_cached_key(|c| short_chain(c).map(|chain| loops.ate_cost(&chain)));
    vectors
}

/// Σ \[c_j\]\[p^j\]Q. A row is in binary unless a signed form is lighter.
fn short_chain(c: &[BigInt]) -> Option<Chain> {
    let row = |c| std::cmp::min_by_key(binary(c), sparse(c), |digits| weight(digits));
    Some(Chain(trimmed(c).iter().map(row).collect()).without_closing()?.without_unused_bases())
}
