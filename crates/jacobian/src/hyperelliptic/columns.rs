//! Short polynomials as arrays, constant term first, in constant time. Each coefficient of a result is
//! one sum of products, and is reduced once.

use abelia_ff_core::{Field, Linear};
use subtle::{Choice, ConstantTimeEq};

/// A loop that is written out, so that its index is a constant.
macro_rules! for_each_const {
    ($i:ident in [$($value:literal)*] $body:block) => {$({
        const $i: usize = $value;
        $body
    })*};
}

/// Adds the coefficient of X^`I` in `p`·`q` to `sum`, for a `p` of up to four terms.
#[inline(always)]
fn add_column<F: Field, const I: usize, const P: usize, const Q: usize>(
    sum: &mut Option<F::Wide>,
    p: &[F; P],
    q: &[F; Q],
) {
    const { assert!(P <= 4) };
    for_each_const!(J in [0 1 2 3] {
        if const { J < P && I.wrapping_sub(J) < Q } {
            let mut product = F::Wide::NULL;
            F::mul_wide(&mut product, &p[J], &q[I.wrapping_sub(J)]);
            match sum {
                Some(sum) => *sum += &product,
                None => *sum = Some(product),
            }
        }
    });
}

/// The first N coefficients of p·q + r·s.
#[inline(always)]
pub(super) fn products<
    F: Field,
    const N: usize,
    const P: usize,
    const Q: usize,
    const R: usize,
    const S: usize,
>(
    (p, q): (&[F; P], &[F; Q]),
    (r, s): (&[F; R], &[F; S]),
) -> [F; N] {
    const { assert!(N <= 6 || P + Q <= 7 && R + S <= 7, "a product has at most six terms") };
    let mut out = [F::ZERO; N];
    for_each_const!(I in [0 1 2 3 4 5] {
        if const { I < N } {
            let mut sum = None;
            add_column::<F, I, P, Q>(&mut sum, p, q);
            add_column::<F, I, R, S>(&mut sum, r, s);
            if let Some(sum) = &sum {
                out[I] = F::reduce(sum);
            }
        }
    });
    out
}

/// The first N coefficients of p·q.
#[inline(always)]
pub(super) fn product<F: Field, const N: usize, const P: usize, const Q: usize>(
    p: &[F; P],
    q: &[F; Q],
) -> [F; N] {
    products((p, q), (&[], &[]))
}

/// `sum += p`.
#[inline(always)]
pub(super) fn add_to<F: Field>(sum: &mut [F], p: &[F]) {
    for i in 0..p.len() {
        sum[i] += p[i];
    }
}

/// The quotient and the remainder of `n` by the monic cubic whose lower coefficients are `b`. The
/// quotient's length Q is 3 less than n's. Coefficients of n below X^`LOWEST` are left as they are.
#[inline(always)]
pub(super) fn divided<F: Field, const LOWEST: usize, const Q: usize>(
    n: &[F],
    b: &[F; 3],
) -> ([F; Q], [F; 3]) {
    const { assert!(Q <= 7) };
    let (mut quotient, mut remainder) = (resized::<F, Q>(&n[3..]), resized::<F, 3>(n));
    for_each_const!(I in [8 7 6 5 4 3 2 1 0] {
        if const { LOWEST < I + 1 && I < Q + 2 } {
            let mut sum = None;
            add_column::<F, I, 3, Q>(&mut sum, b, &quotient);
            let place = if const { I < 3 } { remainder.get_mut(I) } else { quotient.get_mut(I.wrapping_sub(3)) };
            if let (Some(place), Some(sum)) = (place, &sum) {
                *place -= F::reduce(sum);
            }
        }
    });
    (quotient, remainder)
}

/// The polynomial with zeros on top, or without its top.
#[inline(always)]
pub(super) fn resized<F: Field, const N: usize>(p: &[F]) -> [F; N] {
    let (mut out, length) = ([F::ZERO; N], p.len().min(N));
    out[..length].copy_from_slice(&p[..length]);
    out
}

/// X^(3 − weight), by which [`Mumford`](super::Mumford) pads a u of weight 1 to 3. `one` is set if
/// that is X, and `two` if it is X². To work modulo u is to raise, work modulo the padded u, and
/// lower.
#[derive(Clone, Copy)]
pub(super) struct Padding {
    pub(super) one: Choice,
    pub(super) two: Choice,
}

impl Padding {
    #[inline(always)]
    pub(super) fn new(weight: u8) -> Self {
        Self { one: weight.ct_eq(&2), two: weight.ct_eq(&1) }
    }

    /// The first N coefficients of the product with `p`.
    #[inline(always)]
    pub(super) fn raise<F: Field, const N: usize>(self, p: &[F]) -> [F; N] {
        let (mut out, at) = (resized::<F, N>(p), |i: usize| *p.get(i).unwrap_or(&F::ZERO));
        for i in 0..N {
            out[i].conditional_assign(&at(i.wrapping_sub(1)), self.one);
            out[i].conditional_assign(&at(i.wrapping_sub(2)), self.two);
        }
        out
    }

    /// The first N coefficients of the quotient of `p`.
    #[inline(always)]
    pub(super) fn lower<F: Field, const N: usize>(self, p: &[F]) -> [F; N] {
        let (mut out, at) = (resized::<F, N>(p), |i: usize| *p.get(i).unwrap_or(&F::ZERO));
        for i in 0..N {
            out[i].conditional_assign(&at(i + 1), self.one);
            out[i].conditional_assign(&at(i + 2), self.two);
        }
        out
    }
}
