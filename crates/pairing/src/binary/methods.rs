//! The methods that serve a curve and a variety alike.

use core::marker::PhantomData;

use abelia_ff_core::{Field, root_or_zero};
use abelia_jacobian::GroupLaw;
use abelia_jacobian::elliptic::{AffineLaw, Point};

use super::loops::{Affine, chain_at, chord, ground_degree, halvings, power_of_two, signed};
use super::{Method, SupersingularSetting};
use crate::miller::Chain;
use crate::setting::Top;

/// m, the degree of the coordinates' field over F₂. It is odd.
const fn degree<S: SupersingularSetting>() -> usize {
    ground_degree::<S>() * S::Field::DEGREE
}

/// Whether τ < 0. It is t, −qt or −q²t, for n = 1, 3 or 5.
const fn tau_is_negative<S: SupersingularSetting>() -> bool {
    S::TRACE_IS_NEGATIVE != (S::Field::DEGREE > 1)
}

/// φ^`times`(√x, √y), where φ(x, y) = (x + 1, y + x) has order 4. Twice a point is φ(x⁴, y⁴).
fn turned_root<S: SupersingularSetting>(point: &Affine<S>, times: usize) -> Affine<S> {
    let (x, y) = point.coordinates_unchecked();
    let (mut x, mut y) = (root_or_zero(x), root_or_zero(y));
    for _ in 0..times % 4 {
        (x, y) = (x + S::Field::ONE, y + x);
    }
    Point::new_unchecked(x, y)
}

/// F(N, P, Q), where `C` has the digits of a multiple N of r, but the last.
#[derive(Debug)]
pub struct Tate<C>(PhantomData<C>);

impl<C: Chain> Method for Tate<C> {
    fn value<S: SupersingularSetting>(p: &Affine<S>, q: &Affine<S>) -> Top<S> {
        chain_at::<S>(C::MASKS, p, q)
    }
}

/// F(r, P, Q)·F(r, Q, P), where `C` has the digits of r but the last. As ψ² = −1, the second factor
/// stands for the inverse of the function of ψ(Q) at P.
#[derive(Debug)]
pub struct Weil<C>(PhantomData<C>);

impl<C: Chain> Method for Weil<C> {
    fn value<S: SupersingularSetting>(p: &Affine<S>, q: &Affine<S>) -> Top<S> {
        chain_at::<S>(C::MASKS, p, q) * chain_at::<S>(C::MASKS, q, p)
    }
}

/// η: F(R, P, Q), after Barreto, Galbraith, Ó hÉigeartaigh and Scott, 2007. With `HALVING` the loop
/// runs backwards to the same value, which the slides call HLV.
#[derive(Debug)]
pub struct Eta<const HALVING: bool>;

impl<const HALVING: bool> Method for Eta<HALVING> {
    fn value<S: SupersingularSetting>(p: &Affine<S>, q: &Affine<S>) -> Top<S> {
        let m = degree::<S>();
        if HALVING {
            halvings::<S>(&turned_root::<S>(&turned_root::<S>(p, 0), m - 1), m, q)
        } else {
            power_of_two::<S>(p, m, q).0
        }
    }
}

/// η_T: F(τ, P, Q)·L(\[τ\]P, −P; Q), from the same paper. `HALVING` is as for [`Eta`].
#[derive(Debug)]
pub struct EtaT<const HALVING: bool>;

impl<const HALVING: bool> Method for EtaT<HALVING> {
    fn value<S: SupersingularSetting>(p: &Affine<S>, q: &Affine<S>) -> Top<S> {
        let (count, start) = (degree::<S>().div_ceil(2), signed::<S>(p, tau_is_negative::<S>()));
        let (f, end) = if HALVING {
            let last = turned_root::<S>(&start, count - 1);
            (halvings::<S>(&last, count, q), AffineLaw::from_affine(&last).double().to_affine())
        } else {
            power_of_two::<S>(&start, count, q)
        };
        f * chord::<S>(&end, &signed::<S>(p, true), q)
    }
}

/// a_opt: f·(f·L(\[h\]P, −P; Q))^R for f = F(h, P, Q) and h = τ/2, after Vercauteren, 2010.
#[derive(Debug)]
pub struct OptimalAte;

impl Method for OptimalAte {
    fn value<S: SupersingularSetting>(p: &Affine<S>, q: &Affine<S>) -> Top<S> {
        let start = signed::<S>(p, tau_is_negative::<S>());
        let (f, end) = power_of_two::<S>(&start, degree::<S>() / 2, q);
        f * (f * chord::<S>(&end, &signed::<S>(p, true), q)).frobenius(S::Field::DEGREE)
    }
}
