//! The arithmetic kernels. All primes of N digits share them. Costs are in IFMA instructions.

use abelia_ff_core::count_up;
use abelia_ff_core::storage::SmallTerm;

use super::{Columns, DIGIT_BITS, DIGIT_MASK, Digits, kernel, repeat};
use crate::digits::add_term;
use crate::unit::{FACTOR_BITS, Unit, Vector};

/// The bits of p from which [`Ring::shrink`] estimates a quotient.
pub(super) const ESTIMATE_BITS: usize = 24;

/// The constants of one p.
pub(super) struct Ring<const N: usize> {
    pub p: [u64; N],
    /// −1/p modulo 2⁶⁴.
    pub neg_inverse: u64,
    /// The shifts of a top digit, to the left and then to the right, that leave 24 bits of p. One is zero.
    pub up: u64,
    pub down: u64,
    /// 2⁴⁸ over those 24 bits.
    pub reciprocal: u64,
    /// The digits of p times q, in lane q mod 8, for −4 ≤ q < 4.
    pub multiples: Digits<N>,
    /// (p − 1)/2.
    pub half: [u64; N],
    /// The greatest weight of a [fused sum](Self::fused_sum) that needs no shrinking.
    pub room: u64,
    /// R′, which is the element 1.
    pub one: Digits<N>,
    /// R′²/R and R, by which a product takes an element from the form x·R of limbs, and back.
    pub entering: Digits<N>,
    pub leaving: Digits<N>,
}

/// Leaves every digit but the signed top one in [0, 2⁵²).
#[inline(always)]
fn carried<U: Unit, const N: usize>(mut x: Digits<N>) -> Digits<N> {
    count_up!(j < N - 1 => {
        x[j + 1] = U::add(x[j + 1], U::shift::<FACTOR_BITS>(x[j]));
        x[j] = U::and(x[j], U::splat(DIGIT_MASK));
    });
    x
}

/// The digits that `digit` gives. Unlike `array::from_fn`, this is sure to be inlined into a kernel.
#[inline(always)]
pub(super) fn digitwise<const N: usize>(digit: impl Fn(usize) -> Vector) -> Digits<N> {
    let mut out = [Vector::ZERO; N];
    count_up!(j < N => {
        out[j] = digit(j);
    });
    out
}

/// Adds `a` times digit `i` of the other factor: 2N.
#[inline(always)]
fn add_row<U: Unit, const N: usize>(t: &mut [Vector], i: usize, a: &Digits<N>, digit: Vector) {
    count_up!(j < N => {
        add_term::<U>(t, i + j, a[j], digit);
    });
}

/// Adds a·b to the columns `t`: 2N².
#[inline(always)]
fn add_rows<U: Unit, const N: usize>(t: &mut [Vector], a: &Digits<N>, b: &Digits<N>) {
    repeat!(i < N => { add_row::<U, N>(t, i, a, b[i]) });
}

/// `sum += a·b`, as a kernel.
#[inline(always)]
pub(super) fn accumulate<U: Unit, const N: usize>(
    sum: &mut Columns<N>,
    a: &Digits<N>,
    b: &Digits<N>,
) {
    kernel!(U => {
        let mut t = *sum;
        add_rows::<U, N>(t.as_flattened_mut(), a, b);
        *sum = t;
    });
}

/// a², from each pair of digits once: N² + N.
#[inline(always)]
fn wide_square<U: Unit, const N: usize>(a: &Digits<N>) -> Columns<N> {
    let mut halves = [[Vector::ZERO; N]; 2];
    let t = halves.as_flattened_mut();
    repeat!(i < N => {
        count_up!(j < i => {
            add_term::<U>(t, i + j, a[i], a[j]);
        });
    });
    repeat!(i < N => {
        (t[2 * i], t[2 * i + 1]) = (U::add(t[2 * i], t[2 * i]), U::add(t[2 * i + 1], t[2 * i + 1]));
        add_term::<U>(t, 2 * i, a[i], a[i]);
    });
    halves
}

/// One carry out of every column at once, which makes room to add a thousand such sums.
#[inline(always)]
fn loosely_carried<U: Unit, const N: usize>(mut sum: Columns<N>) -> Columns<N> {
    let t = sum.as_flattened_mut();
    count_up!(k < 2 * N - 1 => {
        let j = 2 * N - 2 - k;
        t[j + 1] = U::add(t[j + 1], U::shift::<FACTOR_BITS>(t[j]));
        t[j] = U::and(t[j], U::splat(DIGIT_MASK));
    });
    sum
}

/// A partial sum as a sum of products.
#[inline(always)]
pub(super) fn total<U: Unit, const N: usize>(sum: &Columns<N>) -> Columns<N> {
    kernel!(U => loosely_carried::<U, N>(*sum))
}

/// a² as a sum of products.
#[inline(always)]
pub(super) fn squared<U: Unit, const N: usize>(a: &Digits<N>) -> Columns<N> {
    kernel!(U => loosely_carried::<U, N>(wide_square::<U, N>(a)))
}

/// k·a·b, not carried. A square shows in the addresses of its factors, which are public.
#[inline(always)]
fn multiple<U: Unit, const N: usize>((k, [a, b]): SmallTerm<'_, Digits<N>>) -> Columns<N> {
    let mut columns = [[Vector::ZERO; N]; 2];
    if core::ptr::eq(a, b) {
        columns = wide_square::<U, N>(a);
    } else {
        add_rows::<U, N>(columns.as_flattened_mut(), a, b);
    }
    let t = columns.as_flattened_mut();
    match k {
        1 => {}
        -1 => count_up!(j < 2 * N => { t[j] = U::sub(Vector::ZERO, t[j]) }),
        2 => count_up!(j < 2 * N => { t[j] = U::add(t[j], t[j]) }),
        _ => count_up!(j < 2 * N => { t[j] = U::mul(U::splat(k as u64), t[j]) }),
    }
    columns
}

/// Σ |k|.
pub(super) fn weight<T>(terms: &[SmallTerm<'_, T>]) -> u64 {
    terms.iter().map(|(k, _)| k.unsigned_abs()).sum()
}

impl<const N: usize> Ring<N> {
    /// Montgomery's division by R′, not carried: 2N². Step i begins with `complete(t, i)`, which may still add
    /// to the columns from i on.
    #[inline(always)]
    fn divided<U: Unit>(
        &self,
        mut sum: Columns<N>,
        complete: impl Fn(&mut [Vector], usize),
    ) -> Digits<N> {
        let t = sum.as_flattened_mut();
        repeat!(i < N => {
            complete(t, i);
            let q = U::mul_low(t[i], U::splat(self.neg_inverse));
            // The low half of q·p₀ rounds the column up to a multiple of 2⁵², so its carry need not wait for q.
            let carry = U::shift::<FACTOR_BITS>(U::add(t[i], U::splat(DIGIT_MASK)));
            t[i + 1] = U::add_high(U::add(t[i + 1], carry), q, U::splat(self.p[0]));
            count_up!(j < N - 1 => {
                add_term::<U>(t, i + j + 1, q, U::splat(self.p[j + 1]));
            });
        });
        sum[1]
    }

    /// The element that is congruent to x, for any signed digits with |x| ≤ 2¹⁰·p. If x `IS_SMALL`, it
    /// lies in (−2p, 4p), and the multiple of p comes from a table.
    ///
    /// The top two digits give x/p to within 0.001. So q = ⌊x/p − 1/2⌋, as estimated, leaves x − qp
    /// between 0.49p and 1.51p, with no comparison and only one chain of carries.
    #[inline(always)]
    pub fn shrink<U: Unit, const IS_SMALL: bool>(&self, x: Digits<N>) -> Digits<N> {
        let below = U::shift_signed(x[N - 2], U::splat(DIGIT_BITS as u64 - self.up));
        let head = U::add(U::shift_left(x[N - 1], U::splat(self.up)), below);
        let scaled = U::mul(U::shift_signed(head, U::splat(self.down)), U::splat(self.reciprocal));
        let half = U::splat(1 << (2 * ESTIMATE_BITS - 1));
        let q = U::shift::<{ 2 * ESTIMATE_BITS as u32 }>(U::sub(scaled, half));
        carried::<U, N>(digitwise(
            #[inline(always)]
            |j| {
                let multiple = if IS_SMALL {
                    U::look_up(self.multiples[j], q)
                } else {
                    U::mul(q, U::splat(self.p[j]))
                };
                U::sub(x[j], multiple)
            },
        ))
    }

    /// a·b: 4N².
    #[inline(always)]
    pub fn product<U: Unit>(&self, a: &Digits<N>, b: &Digits<N>) -> Digits<N> {
        kernel!(U => carried::<U, N>(self.divided::<U>(
            [[Vector::ZERO; N]; 2],
            #[inline(always)]
            |t, i| add_row::<U, N>(t, i, a, b[i]),
        )))
    }

    /// a²: 3N² + N.
    #[inline(always)]
    pub fn square<U: Unit>(&self, a: &Digits<N>) -> Digits<N> {
        kernel!(U => carried::<U, N>(self.divided::<U>(wide_square::<U, N>(a), |_, _| {})))
    }

    /// The sum of the `terms`: 2N² for each product, N² + N for each square, and 2N² more. It is quickest if
    /// every term after the first is a plain product, since the registers hold only one sum.
    #[inline(always)]
    pub fn fused_sum<U: Unit>(&self, terms: &[SmallTerm<'_, Digits<N>>]) -> Digits<N> {
        let has_room = weight(terms) <= self.room;
        kernel!(U => {
            let mut sum = multiple::<U, N>(terms[0]);
            let t = sum.as_flattened_mut();
            for &(k, [a, b]) in &terms[1..] {
                if k == 1 && !core::ptr::eq(a, b) {
                    add_rows::<U, N>(t, a, b);
                } else {
                    let term = multiple::<U, N>((k, [a, b]));
                    count_up!(j < 2 * N => { t[j] = U::add(t[j], term.as_flattened()[j]) });
                }
            }
            // Adding pR′/2 keeps the quotient positive.
            t[N - 1] = U::add(t[N - 1], U::splat(1 << (DIGIT_BITS - 1)));
            count_up!(j < N => { t[N + j] = U::add(t[N + j], U::splat(self.half[j])) });
            let quotient = self.divided::<U>(sum, |_, _| {});
            if has_room { carried::<U, N>(quotient) } else { self.shrink::<U, false>(quotient) }
        })
    }

    /// The element that a sum of products stands for.
    #[inline(always)]
    pub fn reduce<U: Unit>(&self, out: &mut Digits<N>, sum: &Columns<N>) {
        kernel!(U => *out = self.shrink::<U, false>(self.divided::<U>(*sum, |_, _| {})));
    }

    /// a + b, or a − b if `SUBTRACT`.
    #[inline(always)]
    pub fn sum<U: Unit, const SUBTRACT: bool>(&self, a: &Digits<N>, b: &Digits<N>) -> Digits<N> {
        kernel!(U => self.shrink::<U, true>(digitwise(
            #[inline(always)]
            |j| if SUBTRACT { U::sub(a[j], b[j]) } else { U::add(a[j], b[j]) },
        )))
    }

    /// The same as a factor, which lies in [0, 4p).
    #[inline(always)]
    pub fn loose_sum<U: Unit, const SUBTRACT: bool>(
        &self,
        a: &Digits<N>,
        b: &Digits<N>,
    ) -> Digits<N> {
        kernel!(U => carried::<U, N>(digitwise(
            #[inline(always)]
            |j| U::add(a[j], if SUBTRACT { U::sub(U::splat(2 * self.p[j]), b[j]) } else { b[j] }),
        )))
    }

    /// a + k·b, for |k| ≤ 128.
    #[inline(always)]
    pub fn plus_multiple<U: Unit>(&self, a: &Digits<N>, k: i64, b: &Digits<N>) -> Digits<N> {
        kernel!(U => self.shrink::<U, false>(digitwise(
            #[inline(always)]
            |j| U::add(a[j], U::mul(U::splat(k as u64), b[j])),
        )))
    }

    /// The mask of the lanes that hold 0 or p.
    #[inline(always)]
    pub fn zeros<U: Unit>(&self, x: &Digits<N>) -> u8 {
        kernel!(U => {
            let (mut from_zero, mut from_p) = (Vector::ZERO, Vector::ZERO);
            count_up!(j < N => {
                from_zero = U::or(from_zero, x[j]);
                from_p = U::or(from_p, U::sub(x[j], U::splat(self.p[j])));
            });
            U::zeros(from_zero) | U::zeros(from_p)
        })
    }

    /// The representative in [0, p). Call it within a kernel.
    #[inline(always)]
    pub fn canonical<U: Unit>(&self, x: &Digits<N>) -> Digits<N> {
        let less = carried::<U, N>(digitwise(
            #[inline(always)]
            |j| U::sub(x[j], U::splat(self.p[j])),
        ));
        let is_negative = *U::in_memory(&U::shift::<63>(less[N - 1]));
        digitwise(
            #[inline(always)]
            |j| U::select(less[j], x[j], is_negative),
        )
    }
}
