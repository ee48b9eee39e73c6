//! The pairings of the supersingular curves in characteristic 2 and 3, and of their trace zero varieties.

use anyhow::{Context, Result, ensure};
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Signed};

use super::chain::Chain;
use super::final_exponentiation::{Exponent, Finish};
use super::hard_part::HardPart;
use crate::arithmetic::integer::{centred_digits, inverse};
use crate::arithmetic::recode::sparse;
use crate::checked::pairing::supersingular::Setting;

#[derive(Clone)]
pub struct Engine {
    pub name: &'static str,
    pub type_name: &'static str,
    pub description: &'static str,
    /// The type in the library's module `binary` or `ternary`.
    pub method: &'static str,
    /// A power by stages starts with the size of the level below the top, minus 1.
    pub finish: Finish,
    /// The engine returns the reduced Tate pairing to this power.
    pub power: BigInt,
}

fn in_base_three(n: &BigInt) -> Chain {
    let digits = centred_digits(n, &3.into());
    Chain(vec![digits.iter().map(|digit| i8::try_from(digit).expect("it is 0 or ±1")).collect()])
}

impl Setting {
    /// The chains that the engines name. It fails if a step that some loop takes for a chord would
    /// be a vertical line or a tangent.
    pub fn chains(&self) -> Result<Vec<(&'static str, Chain)>> {
        let (q, t, r) = (&self.q, &self.t, &self.curve.r);
        let signed = |n: &BigInt| {
            let sign = if n.is_negative() { -1 } else { 1 };
            Chain(vec![sparse(&n.abs()).iter().map(|digit| digit * sign).collect()])
        };
        let regular = |chain: &Chain| chain.is_regular_in(self.p, &[BigInt::one()], r);
        let closing = |n: &BigInt| match self.p {
            2 => Chain::forms(n).filter_map(Chain::without_closing).find(regular),
            _ => in_base_three(n).without_closing().filter(regular),
        };
        let mut chains = vec![("OrderChain", closing(&self.order)), ("PrimeChain", closing(r))];
        let mut chords = vec![self.tau()];
        chords.extend((self.p == 2).then(|| self.tau() / 2));
        if self.curve.jacobian.field.degree == 3 {
            chains.push(("SigmaChain", Some(signed(&((q + 1u8) * (t + 1u8)))).filter(regular)));
            chains.push(("E3Chain", Some(signed(&(q + t + 1u8))).filter(regular)));
            chords.push(t.clone());
        }
        let too_small = "r: it is so small that a Miller loop meets an exceptional step";
        ensure!(chords.iter().all(|k| !(k * k - 1u8).is_multiple_of(r)), too_small);
        chains.into_iter().map(|(name, chain)| Ok((name, chain.context(too_small)?))).collect()
    }

    /// The default comes first. Its value is that of η_T for good, whatever becomes of its loop.
    pub fn engines(&self) -> Result<Vec<Engine>> {
        let (q, r, size, tau) = (&self.q, &self.curve.r, self.size(), self.tau());
        let (n, half) = (self.curve.jacobian.field.degree, self.half_size());
        let short = Finish::Fixed("Unitary");
        // Each digit in base q of these has two terms at most.
        let digits = |n: BigInt| HardPart::default().then(&centred_digits(&n, q));
        let stages = |name, part| Finish::Power(name, Exponent::Stages(part));
        let by_order = digits((&half + 1u8) / &self.order);
        let exact = stages("PrimeExponent", by_order.clone().then(&[&self.order / r]));
        let whole = stages("OrderExponent", by_order);
        let (of_curve, eta_t) = match self.p {
            2 => (stages("CurveExponent", digits(&size + 1u8 + &tau)), 1 - &tau),
            _ => (Finish::Fixed("ternary::ByCubing"), 1 - &size * 2u8),
        };
        let of_tzv = stages("TzvExponent", digits(&half / q * self.p));
        let weil = inverse(&((half.pow(2) - 1u8) / r % r), r)
            .context("r: its square divides the number of units of the top level")?;

        let engine = |[name, type_name, method, description]: [&'static str; 4],
                      finish: &Finish,
                      power: BigInt| {
            let (finish, power) = (finish.clone(), power.mod_floor(r));
            Engine { name, type_name, description, method, finish, power }
        };
        let (one, eta, eta_t) = (BigInt::one, || -&size / self.p, || BigInt::clone(&eta_t));
        #[rustfmt::skip]
        let mut engines = vec![
            engine(["default", "Engine", "EtaT<false>", "The fastest pairing, now η_T."], &of_curve, eta_t()),
            engine(["tate", "Tate", "Tate<PrimeChain>", "The textbook's loop over r."], &exact, one()),
            engine(["tate-n", "TateN", "Tate<OrderChain>", "t_N, a loop over the sparse order N."], &whole, one()),
            engine(["weil", "Weil", "Weil<PrimeChain>", "The Weil pairing."], &Finish::Fixed("WeilRoot"), weil * 2),
            engine(["eta", "Eta", "Eta<false>", "η."], &short, eta()),
            engine(["eta-t", "EtaT", "EtaT<false>", "η_T."], &of_curve, eta_t()),
        ];
        #[rustfmt::skip]
        engines.extend((self.p == 2).then(|| [
            engine(["optimal-ate", "OptimalAte", "OptimalAte", "a_opt."], &of_curve, 1 - &tau / 2),
            engine(["eta-halving", "EtaHalving", "Eta<true>", "η by halving."], &short, eta()),
            engine(["eta-t-halving", "EtaTHalving", "EtaT<true>", "η_T by halving."], &of_curve, eta_t()),
        ]).into_iter().flatten());
        #[rustfmt::skip]
        engines.extend((n > 1).then(|| [
            engine(["tzv", "Tzv", "Tzv<false>", "t_TZV."], &of_tzv, one()),
            engine(["tzv-short", "TzvShort", "Tzv<false>", "t_TZV with the short final exponent."], &short, -q / self.p),
            engine(["tzv-parallel", "TzvParallel", "Tzv<true>", "t_TZV, on threads under the feature `rayon`."], &of_tzv, one()),
        ]).into_iter().flatten());
        #[rustfmt::skip]
        engines.extend((n == 3).then(|| [
            engine(["sigma", "Sigma", "Sigma<SigmaChain>", "A reconstruction of t_σ."], &whole, q * 2 + 3),
            engine(["e3", "E3", "E3<E3Chain, false>", "A reconstruction of t_E3."], &whole, one()),
            engine(["e3-parallel", "E3Parallel", "E3<E3Chain, true>", "A reconstruction of t_E3, on threads under the feature `rayon`."], &whole, one()),
        ]).into_iter().flatten());

        ensure!(
            engines.iter().all(|engine| engine.power != BigInt::ZERO),
            "r: it is so small that one of the pairings is degenerate"
        );
        let wanted = self.curve.file.pairing.as_ref().and_then(|given| given.engine_power.as_ref());
        ensure!(
            wanted.is_none_or(|power| power.0.mod_floor(r) == engines[0].power),
            "pairing.engine_power: over a binary or ternary field, only that of η_T is supported"
        );
        Ok(engines)
    }
}
