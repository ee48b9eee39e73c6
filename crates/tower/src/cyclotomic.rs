//! Squaring in cyclotomic subgroups, where pairings take their values.
//!
//! Each function is right only inside its subgroup, and checks nothing. There the inverse is
//! [`Ext::conjugate`].

use abelia_ff_core::constant::Constant;
use abelia_ff_core::storage::{Storage, Sum, product, square};
use abelia_ff_core::{Field, Linear};

use crate::modulus::{NonResidue, is_binomial};
use crate::{Binomial, Ext, Extension};

impl<C: Extension<2>> Ext<C, 2> {
    /// Squares an element a + bw of norm 1, where a² = 1 + βb² (Stam and Lenstra, "Efficient subgroup
    /// exponentiation in quadratic and sixth degree extensions", 2002): 2S in the level below.
    #[inline(never)]
    pub fn square_unitary_unchecked(&mut self) {
        if const { !is_binomial::<C, 2>() } {
            return self.square_in_place();
        }
        let [a, b] = &mut self.0;
        let bb = b.square();
        *b += &*a;
        let square_of_sum = b.square();
        C::Base::sub_into(b, &square_of_sum, &bb);
        let mut aa = C::Base::ONE;
        C::Base::scale::<NonResidue<C, 2>, true>(&mut aa, &bb);
        *b -= &aa;
        C::Base::add_into(a, &aa, &aa);
        *a -= &C::Base::ONE;
    }
}

/// A tower with v³ = ξ in T and then w² = v, seen in the cyclotomic subgroup of order |T|² − |T| + 1.
///
/// With s = w³, an element is (g₀ + g₁s) + (g₂ + g₃s)w + (g₄ + g₅s)w². Costs are in T.
impl<T, H, C> Ext<C, 2>
where
    T: Field,
    H: Extension<3, Base = T>,
    C: Extension<2, Base = Ext<H, 3>>,
{
    /// Squares an element of that subgroup (Granger and Scott, "Faster squaring in the cyclotomic
    /// subgroup of sixth degree extensions", 2010): 9S, or 6M if T has odd degree.
    #[inline(never)]
    pub fn square_cyclotomic_unchecked(&mut self) {
        let [Ext([g0, ..]), Ext([_, g1, _])] = &mut self.0;
        let mut t = [T::ZERO; 2];
        square_pair::<T, H>(&mut t, g0, g1);
        triple_minus_double(g0, &t[0]);
        triple_plus_double(g1, &t[1]);
        self.square_compressed();
    }

    /// Squares g₂ to g₅, which determine the element, and leaves g₀ and g₁ stale until
    /// [`decompress`](Self::decompress) (Karabina, "Squaring in cyclotomic subgroups", 2013): 6S,
    /// or 4M if T has odd degree.
    #[doc(hidden)]
    #[inline(never)]
    pub fn square_compressed(&mut self) {
        const { assert!(is_binomial::<H, 3>() && is_binomial::<C, 2>(), "w⁶ must lie in T") };
        let [Ext([_, g4, g3]), Ext([g2, _, g5])] = &mut self.0;
        let (mut t, mut u) = ([T::ZERO; 2], [T::ZERO; 2]);
        square_pair::<T, H>(&mut t, g2, g3);
        square_pair::<T, H>(&mut u, g4, g5);
        triple_minus_double(g4, &t[0]);
        triple_plus_double(g5, &t[1]);
        triple_minus_double(g3, &u[0]);
        T::scale::<NonResidue<H, 3>, false>(&mut t[0], &u[1]);
        triple_plus_double(g2, &t[0]);
    }

    /// Restores g₀ and g₁ by Karabina's Theorem 3.1, with one inversion for up to eight elements and
    /// 7M + 3S for each.
    #[doc(hidden)]
    #[inline(never)]
    pub fn decompress(elements: &mut [Self]) {
        const BATCH: usize = 8;
        let xi = T::mul_constant::<NonResidue<H, 3>>;
        for batch in elements.chunks_mut(BATCH) {
            let mut denominators = [T::ZERO; BATCH];
            for i in 0..batch.len() {
                let [Ext([_, g4, g3]), Ext([g2, g1, g5])] = &mut batch[i].0;
                let (g4g4, exceptional) = (g4.square(), g2.is_zero());
                *g1 = xi(&g5.square()) + (g4g4 - &*g3).double() + g4g4;
                g1.conditional_assign(&(*g4 * &*g5).double(), exceptional);
                // If g₃ is zero as well the element is 1, which 1/0 = 0 gives.
                denominators[i] = T::conditional_select(&g2.times::<4>(), g3, exceptional);
            }
            T::batch_invert(&mut denominators[..batch.len()]);
            for i in 0..batch.len() {
                let [Ext([g0, g4, g3]), Ext([g2, g1, g5])] = &mut batch[i].0;
                *g1 *= &denominators[i];
                let cross = T::difference_of_products(g2, g5, &g3.times::<3>(), g4);
                *g0 = xi(&(g1.square().double() + cross)) + T::ONE;
            }
        }
    }
}

/// Cyclotomic squaring as one round, for a storage whose reductions cost more than its products.
impl<W: Storage, Xi: Constant<W::Literal>, const N: usize> Binomial<W, Xi, N> {
    /// `self = self²`, in the cyclotomic subgroup.
    ///
    /// For N = 6 this is Granger and Scott's formula, as in
    /// [`square_cyclotomic_unchecked`](crate::Ext::square_cyclotomic_unchecked): 3M + 6S. Its linear terms
    /// enter as products by one, or the integers would double with each square.
    #[inline]
    #[allow(clippy::redundant_closure, reason = "a function passed by name is not always inlined")]
    pub fn square_cyclotomic(&mut self) {
        W::kernel(
            #[inline(always)]
            || {
                if const { N == 6 } {
                    self.replace(
                        #[inline(always)]
                        |a, k| Self::granger_scott(a, k),
                    )
                } else {
                    self.square_terms::<true>()
                }
            },
        );
    }

    /// With s = w³, the square of aᵢ + aᵢ₊₃·s gives the coefficients of w²ⁱ and w²ⁱ⁺³.
    #[inline(always)]
    fn granger_scott(a: &[W; N], k: usize) -> Sum<W> {
        let (i, two) = ([0, 2, 1, 0, 2, 1][k], W::Level0::UNIT + W::Level0::UNIT);
        let (x, y, linear) = (&a[i % N], &a[(i + 3) % N], Sum::<W>(a[k].scaled(&two)));
        match k {
            0 | 2 | 4 => (square(x) + square(y).by::<Xi>()).times::<3>() - linear,
            1 => product(x, y).by::<Xi>().times::<6>() + linear,
            _ => product(x, y).times::<6>() + linear,
        }
    }
}

/// (a + bs)² for s² = ξ: 3S and two reductions. If T has odd degree, 3S cost more than 2M, so the
/// square is taken as (a + b)(a + ξb) − (1 + ξ)ab + 2ab·s.
#[inline(never)]
fn square_pair<T: Field, H: Extension<3, Base = T>>(out: &mut [T; 2], a: &T, b: &T) {
    if const { T::DEGREE % 2 == 1 } {
        let xi = T::mul_constant::<NonResidue<H, 3>>;
        let ab = *a * b;
        *out = [(*a + b) * (xi(b) + a) - &ab - &xi(&ab), ab.double()];
        return;
    }
    let [mut aa, mut bb, mut cross] = [T::Wide::NULL; 3];
    T::add_into(&mut out[0], a, b);
    T::square_wide(&mut aa, a);
    T::square_wide(&mut bb, b);
    T::square_wide(&mut cross, &out[0]);
    cross -= &aa;
    cross -= &bb;
    T::Wide::scale::<NonResidue<H, 3>, true>(&mut aa, &bb);
    T::reduce_into(&mut out[1], &cross);
    T::reduce_into(&mut out[0], &aa);
}

/// `g = 3t − 2g`.
#[inline(always)]
fn triple_minus_double<T: Field>(g: &mut T, t: &T) {
    let mut twice = T::ZERO;
    T::sub_into(&mut twice, t, g);
    twice.double_in_place();
    T::add_into(g, &twice, t);
}

/// `g = 3t + 2g`.
#[inline(always)]
fn triple_plus_double<T: Field>(g: &mut T, t: &T) {
    *g += t;
    g.double_in_place();
    *g += t;
}
