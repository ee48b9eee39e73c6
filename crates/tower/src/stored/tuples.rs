//! An extension of degree 2 or 3 whose modulus lies over F₂, in [pairs or quads](abelia_ff_core::tuples): each coefficient has
//! lanes of its own.

use core::array;
use core::marker::PhantomData;
use core::ops::Add;

use abelia_ff_core::tuples::{Order, Tuple, TupleJob};
use abelia_ff_core::{Field, unrolled};

use super::flat::{StoredExt, written};
use crate::modulus::power_of_x;
use crate::{Ext, Extension};

/// [`Field::in_pairs`]: the level below chooses the storage.
#[inline(always)]
pub(crate) fn in_pairs<C: Extension<D>, const D: usize, J: TupleJob<Ext<C, D>, 2>>(
    job: &J,
) -> Option<J::Output> {
    let run: fn(&J) -> Option<J::Output> = const {
        if fits::<C, D>() {
            |job| C::Base::in_pairs(&OneLevelUp(job, PhantomData::<C>))
        } else {
            |_| None
        }
    };
    run(job)
}

/// [`Field::in_quads`], likewise.
#[inline(always)]
pub(crate) fn in_quads<C: Extension<D>, const D: usize, J: TupleJob<Ext<C, D>, 4>>(
    job: &J,
) -> Option<J::Output> {
    let run: fn(&J) -> Option<J::Output> = const {
        if fits::<C, D>() {
            |job| C::Base::in_quads(&OneLevelUp(job, PhantomData::<C>))
        } else {
            |_| None
        }
    };
    run(job)
}

/// Whether this is level 1, with a modulus over F₂ of degree 2 or 3. Any more coefficients would not
/// fit the registers.
const fn fits<C: Extension<D>, const D: usize>() -> bool {
    C::Base::DEGREE == 1 && D <= 3 && power_of_x::<C, D>().is_some()
}

struct OneLevelUp<'a, J, C, const D: usize>(&'a J, PhantomData<C>);

impl<C: Extension<D>, const D: usize, const N: usize, J: TupleJob<Ext<C, D>, N>>
    TupleJob<C::Base, N> for OneLevelUp<'_, J, C, D>
{
    type Output = J::Output;

    #[inline(always)]
    fn run<W: Tuple<N, Field = C::Base>>(&self) -> Option<J::Output> {
        self.0.run::<Coefficients<W, C, D>>()
    }
}

/// The coefficients of a tuple of elements, or of sums of products.
struct Coefficients<V, C, const D: usize>(StoredExt<V, C, D>);

impl<V: Copy, C, const D: usize> Clone for Coefficients<V, C, D> {
    #[inline(always)]
    fn clone(&self) -> Self {
        *self
    }
}

impl<V: Copy, C, const D: usize> Copy for Coefficients<V, C, D> {}

/// The value with these coefficients, all inlined into the kernel.
macro_rules! coefficients {
    ($i:ident => $coefficient:expr) => {
        Coefficients(StoredExt::new(written(
            #[inline(always)]
            |$i| $coefficient,
        )))
    };
}

impl<V: Copy + Add<Output = V>, C, const D: usize> Add for Coefficients<V, C, D> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        coefficients!(i => self.0.0[i] + other.0.0[i])
    }
}

impl<V: Copy + Add<Output = V>, C: Extension<D>, const D: usize> Coefficients<V, C, D> {
    /// The sum of `term(i, j)`·X^(i + j) over i ≤ j. Every test here is on constants.
    #[inline(always)]
    fn from_terms(term: impl Fn(usize, usize) -> Option<V>) -> Self {
        let mut sums = [[None; D]; 2];
        let sums = sums.as_flattened_mut();
        unrolled!(j < D => {
            unrolled!(i < D => {
                if i <= j {
                    sums[i + j] = plus(sums[i + j], term(i, j));
                }
            });
        });
        unrolled!(from_top < D => {
            let k = D - 1 - from_top;
            unrolled!(j < D => {
                if const { power_of_x::<C, D>().unwrap() } >> j & 1 == 1 {
                    sums[k + j] = plus(sums[k + j], sums[k + D]);
                }
            });
        });
        coefficients!(i => sums[i].expect("an irreducible modulus gives each coefficient a term"))
    }
}

#[inline(always)]
fn plus<V: Add<Output = V>>(a: Option<V>, b: Option<V>) -> Option<V> {
    match (a, b) {
        (Some(a), Some(b)) => Some(a + b),
        (a, None) | (None, a) => a,
    }
}

impl<W: Tuple<N, Field = C::Base>, C: Extension<D>, const D: usize, const N: usize> Tuple<N>
    for Coefficients<W, C, D>
{
    type Field = Ext<C, D>;
    type Ground = W::Ground;
    type Wide = Coefficients<W::Wide, C, D>;

    #[inline(always)]
    fn kernel<T>(work: impl FnOnce() -> T) -> T {
        W::kernel(work)
    }

    fn load(elements: [Ext<C, D>; N]) -> Self {
        coefficients!(i => W::load(elements.map(|element| element.0[i])))
    }

    fn store(&self) -> [Ext<C, D>; N] {
        let coefficients = self.0.0.each_ref().map(W::store);
        array::from_fn(|lane| Ext::written(|out, i| *out = coefficients[i][lane]))
    }

    /// Karatsuba's D(D + 1)/2 products.
    #[inline(always)]
    fn product(&self, other: &Self) -> Self::Wide {
        let (a, b) = (&self.0.0, &other.0.0);
        let diagonal: Self::Wide = coefficients!(i => a[i].product(&b[i]));
        let diagonal = &diagonal.0.0;
        Coefficients::from_terms(
            #[inline(always)]
            |i, j| {
                Some(if i == j {
                    diagonal[i]
                } else {
                    (a[i] + a[j]).product(&(b[i] + b[j])) + diagonal[i] + diagonal[j]
                })
            },
        )
    }

    #[inline(always)]
    fn scaled(&self, factors: &W::Ground) -> Self::Wide {
        coefficients!(i => self.0.0[i].scaled(factors))
    }

    #[inline(always)]
    fn exponent_of(element: &<C::Base as Field>::Ground) -> Option<u32> {
        W::exponent_of(element)
    }

    #[inline(always)]
    fn times_monomials(&self, exponents: [u32; N]) -> Self {
        coefficients!(i => self.0.0[i].times_monomials(exponents))
    }

    #[inline(always)]
    fn reduced(wide: Self::Wide) -> Self {
        coefficients!(i => W::reduced(wide.0.0[i]))
    }

    #[inline(always)]
    fn squared(&self) -> Self {
        Coefficients::from_terms(
            #[inline(always)]
            |i, j| if i == j { Some(self.0.0[i].squared()) } else { None },
        )
    }

    /// Horner's rule.
    #[inline(always)]
    fn times_bits(&self, bits: u8) -> Self {
        let mut sum: Self = coefficients!(i => self.0.0[i].times_bits(0));
        unrolled!(from_top < D => {
            let (lower, power) = (sum.0.0, const { power_of_x::<C, D>().unwrap() });
            sum = coefficients!(i => {
                let terms = self.0.0[i].times_bits(bits >> (D - 1 - from_top) & 1)
                    + lower[D - 1].times_bits(power >> i & 1);
                if i == 0 { terms } else { terms + lower[i - 1] }
            });
        });
        sum
    }

    #[inline(always)]
    fn permuted(&self, other: &Self, order: Order<N>, swap: Option<u8>) -> Self {
        coefficients!(i => self.0.0[i].permuted(&other.0.0[i], order, swap))
    }

    #[inline(always)]
    fn or_if(&self, other: &Self, bit: u8) -> Self {
        coefficients!(i => self.0.0[i].or_if(&other.0.0[i], bit))
    }
}
