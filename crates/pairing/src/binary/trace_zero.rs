//! The methods that use the Frobenius σ of a trace zero variety.

use core::marker::PhantomData;

use abelia_ff_core::Field;
use abelia_jacobian::elliptic::Point;

use super::loops::{
    Affine, chain, chain_at, chord, doublings, ground_degree, power_of_two, signed,
};
use super::{Method, SupersingularSetting};
use crate::miller::Chain;
use crate::setting::Top;

const MAX_DEGREE: usize = 5;

/// σ^`power`(`point`).
fn conjugate<S: SupersingularSetting>(point: &Affine<S>, power: usize) -> Affine<S> {
    let (x, y) = point.coordinates_unchecked();
    Point::new_unchecked(x.frobenius(power), y.frobenius(power))
}

/// Sets value i to `work(i)`, each on a thread of its own under the feature `rayon`.
fn in_parallel<T: Send>(values: &mut [T], work: &(dyn Fn(usize) -> T + Sync)) {
    #[cfg(feature = "rayon")]
    use rayon::prelude::*;
    #[cfg(feature = "rayon")]
    let values = values.par_iter_mut();
    #[cfg(not(feature = "rayon"))]
    let values = values.iter_mut();
    values.enumerate().for_each(|(i, value)| *value = work(i));
}

/// t_TZV, Theorem 2 of the slides: the product of F(q, P, Qᵢ)^(q^(i(n + 1))) over i < n, where Qᵢ is
/// σⁱQ for n = 3 and (−σ³)ⁱQ for n = 5. The n loops share the multiples of P.
///
/// With `THREADS` each loop has its own, and under the feature `rayon` its own thread. `Counted`
/// does not see the work of other threads.
#[derive(Debug)]
pub struct Tzv<const THREADS: bool>;

impl<const THREADS: bool> Method for Tzv<THREADS> {
    fn value<S: SupersingularSetting>(p: &Affine<S>, q: &Affine<S>) -> Top<S> {
        const { assert!(matches!(S::Field::DEGREE, 3 | 5), "t_TZV needs degree 3 or 5") };
        let (n, d) = (S::Field::DEGREE, ground_degree::<S>());
        let (mut qs, mut values) = ([*q; MAX_DEGREE], [Field::ONE; MAX_DEGREE]);
        for i in 1..n {
            qs[i] = signed::<S>(&conjugate::<S>(&qs[i - 1], n - 2), n == 5);
        }
        if THREADS {
            in_parallel(&mut values[..n], &|i| power_of_two::<S>(p, d, &qs[i]).0);
        } else {
            doublings::<S>(&mut { *p }, d, &qs[..n], &mut values);
        }
        let mut product = values[n - 1];
        for i in (0..n - 1).rev() {
            product = product.frobenius(n + 1) * &values[i];
        }
        product
    }
}

/// t_σ: F(S, P, Q)^(q¹⁰)·F(S, P, σ²Q)^(q⁴)·L(σP, σ²P; Q), where `C` has the digits of
/// S = (q + 1)(t + 1), which is the eigenvalue of σ.
///
/// This is a reconstruction. The slides give only the number and the length of its loops.
#[derive(Debug)]
pub struct Sigma<C>(PhantomData<C>);

impl<C: Chain> Method for Sigma<C> {
    fn value<S: SupersingularSetting>(p: &Affine<S>, q: &Affine<S>) -> Top<S> {
        const { assert!(S::Field::DEGREE == 3, "t_σ needs degree 3") };
        let mut values = [Field::ONE; 2];
        chain::<S>(C::MASKS, p, &[*q, conjugate::<S>(q, 2)], &mut values);
        let line = chord::<S>(&conjugate::<S>(p, 1), &conjugate::<S>(p, 2), q);
        (values[0].conjugate() * &values[1]).frobenius(4) * line
    }
}

/// t_E3: F(q, P, Q)^u·F(t + 1, P, Q)·F(u, P, σQ)^(q⁵), where `C` has the digits of u = q + t + 1. It
/// comes from N = qu + t + 1. `THREADS` is as for [`Tzv`].
///
/// This is a reconstruction. The slides give only the number and the length of its loops.
#[derive(Debug)]
pub struct E3<C, const THREADS: bool>(PhantomData<C>);

impl<C: Chain, const THREADS: bool> Method for E3<C, THREADS> {
    fn value<S: SupersingularSetting>(p: &Affine<S>, q: &Affine<S>) -> Top<S> {
        const { assert!(S::Field::DEGREE == 3, "t_E3 needs degree 3") };
        let factor = |i| match i {
            0 => first_factors::<S>(p, q),
            _ => chain_at::<S>(C::MASKS, p, &conjugate::<S>(q, 1)).frobenius(5),
        };
        if !THREADS {
            return factor(0) * factor(1);
        }
        let mut values = [Field::ONE; 2];
        in_parallel(&mut values, &factor);
        values[0] * values[1]
    }
}

/// F(q, P, Q)^u·F(t + 1, P, Q). The loop of the first passes through F(|t|, P, Q).
#[inline(never)]
fn first_factors<S: SupersingularSetting>(p: &Affine<S>, q: &Affine<S>) -> Top<S> {
    let d = ground_degree::<S>();
    let (short, mut point) = power_of_two::<S>(p, d.div_ceil(2), q);
    let line = chord::<S>(&signed::<S>(&point, S::TRACE_IS_NEGATIVE), p, q);
    let mut long = [short];
    doublings::<S>(&mut point, d / 2, &[*q], &mut long);

    let [long] = long;
    let mut times_t = long;
    for _ in 0..d.div_ceil(2) {
        times_t.square_in_place();
    }
    times_t *= &short;
    // The conjugate is the inverse, up to a factor that the final exponentiation removes.
    let times_t = if S::TRACE_IS_NEGATIVE { times_t.conjugate() } else { times_t };
    long.frobenius(1) * long * times_t * line
}
