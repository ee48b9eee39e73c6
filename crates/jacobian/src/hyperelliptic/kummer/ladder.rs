//! The ladder, in limbs and with its eight coordinates side by side.

use core::marker::PhantomData;

use abelia_ff_core::abreast::{Abreast, AbreastJob};
use abelia_ff_core::{Field, GroundField};
use abelia_ff_prime::Fp;
use subtle::{Choice, ConditionallySelectable};

use super::surface::{KummerSurface, weigh};
use crate::Subgroup;

#[inline(always)]
fn hadamard<F: Field>([x, y, z, t]: &[F; 4]) -> [F; 4] {
    let (p, q, r, s) = (*x + y, *x - y, *z + t, *z - t);
    [p + r, p - r, q + s, q - s]
}

#[inline(always)]
fn product<F: Field>(a: &[F; 4], b: &[F; 4]) -> [F; 4] {
    [a[0] * b[0], a[1] * b[1], a[2] * b[2], a[3] * b[3]]
}

#[inline(always)]
fn squares<F: Field>([x, y, z, t]: [F; 4]) -> [F; 4] {
    [x.square(), y.square(), z.square(), t.square()]
}

/// `subtle` would copy the array and then each element, which a build for size does not undo.
#[inline(always)]
fn select<F: Field>(a: &[F; 4], b: &[F; 4], choice: Choice) -> [F; 4] {
    [
        F::conditional_select(&a[0], &b[0], choice),
        F::conditional_select(&a[1], &b[1], choice),
        F::conditional_select(&a[2], &b[2], choice),
        F::conditional_select(&a[3], &b[3], choice),
    ]
}

/// Twice the point, for 8S and 8 products by small integers.
pub(super) fn double<F: Field, S: KummerSurface<F::Literal>>(point: [F; 4]) -> [F; 4] {
    weigh(squares(hadamard(&weigh(squares(hadamard(&point)), S::OVER_DUAL))), S::OVER_THETA)
}

/// k·P and (k + 1)·P, from a P none of whose coordinates is zero.
#[inline(never)]
pub(super) fn ladder<F: Field, S>(base: [F; 4], k: &Fp<S::Order>) -> [[F; 4]; 2]
where
    S: Subgroup + KummerSurface<F::Literal>,
{
    let limbs = k.to_canonical_limbs();
    let bit = |i: usize| (limbs.as_ref().get(i / 64).unwrap_or(&0) >> (i % 64)) as u8 & 1;
    // A step doubles the first point, so the two change places wherever the next bit differs.
    let swaps = (0..Fp::<S::Order>::BITS).rev().map(|i| bit(i) ^ bit(i + 1));
    let steps = Steps::<F, S, _> { base, swaps, surface: PhantomData };
    let [mut low, mut high] = F::abreast(&steps).unwrap_or_else(|| steps.in_limbs());
    ConditionallySelectable::conditional_swap(&mut low, &mut high, Choice::from(bit(0)));
    [low, high]
}

/// From the identity and the `base`, each step gives twice the first point and the sum of the two.
struct Steps<F, S, I> {
    base: [F; 4],
    /// For each step, 1 if the points change places first.
    swaps: I,
    surface: PhantomData<S>,
}

impl<F: Field, S: KummerSurface<F::Literal>, I: Iterator<Item = u8> + Clone> Steps<F, S, I> {
    /// A step costs 11M + 8S and 8 products by small integers.
    fn in_limbs(&self) -> [[F; 4]; 2] {
        let mut ratios = [self.base[1], self.base[2], self.base[3]];
        F::batch_invert(&mut ratios);
        let ratios = ratios.map(|inverse| inverse * self.base[0]);

        let (mut low, mut high) = (weigh([F::ONE; 4], S::THETA), self.base);
        for swap in self.swaps.clone() {
            let (swap, a, b) = (Choice::from(swap), hadamard(&low), hadamard(&high));
            let (first, second) = (select(&a, &b, swap), select(&b, &a, swap));
            let weighted = weigh(first, S::OVER_DUAL);
            let [x, y, z, t] = squares(hadamard(&product(&weighted, &second)));
            high = [x, y * ratios[0], z * ratios[1], t * ratios[2]];
            low = weigh(squares(hadamard(&product(&weighted, &first))), S::OVER_THETA);
        }
        [low, high]
    }
}

impl<F: Field, S: KummerSurface<F::Literal>, I: Iterator<Item = u8> + Clone> AbreastJob<F>
    for Steps<F, S, I>
{
    type Output = [[F; 4]; 2];

    /// The doubling and the sum take the same products in the two quadruples: 2M + 1S of eight lanes
    /// (Bernstein, Chuengsatiansup, Lange and Schwabe, "Kummer strikes back", 2014).
    fn run<W: Abreast<Field = F>>(&self) -> Option<[[F; 4]; 2]> {
        if S::OVER_DUAL.iter().map(|weight| u128::from(weight.unsigned_abs())).sum::<u128>()
            > W::MAX_WEIGHT.into()
        {
            return None;
        }
        let both = |low: [F; 4], high: [F; 4]| {
            W::load(&core::array::from_fn(|i| [low, high][i / 4][i % 4]))
        };
        // The reciprocals of the base, times the product of its coordinates.
        let [x, y, z, t] = self.base;
        let (xy, zt) = (x * y, z * t);
        let divisors = both(weigh([F::ONE; 4], S::OVER_THETA), [y * zt, x * zt, xy * t, xy * z]);
        let start = both(weigh([F::ONE; 4], S::THETA), self.base);
        let end = W::kernel(
            #[inline(always)]
            || {
                let mut points = start;
                for swap in self.swaps.clone() {
                    let sums = points.hadamard();
                    let first = sums.permuted([0, 1, 2, 3, 0, 1, 2, 3], swap);
                    let products = first.product(&sums.permuted([0, 1, 2, 3, 4, 5, 6, 7], swap));
                    let squares = products.squared_hadamard(S::OVER_DUAL).reduced();
                    points = squares.product(&divisors).reduced();
                }
                points
            },
        );
        Some([0, 4].map(|first| core::array::from_fn(|i| end.lane(first + i))))
    }
}
