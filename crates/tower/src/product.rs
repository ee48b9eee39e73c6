//! Products and squares. Costs are in the level below: M and S, none of them reduced.

use core::marker::PhantomData;

use abelia_ff_core::constant::{Constant, Coordinate, Negated};
use abelia_ff_core::{Field, GroundField, Linear};

use crate::element::{Ext, Wide, WideExt};
use crate::fused::Product;
use crate::linear::reduce_by_modulus;
use crate::modulus::{Extension, NonResidue, Power, is_binomial};

/// (K + 1)/2, for a small odd K.
struct HalfOfNext<K>(PhantomData<K>);

impl<L: Copy + 'static, K: Constant<L>> Constant<L> for HalfOfNext<K> {
    const COORDINATES: &'static [Coordinate<L>] = &[Coordinate::Small(match K::SMALL {
        Some(odd) => (odd >> 1) + 1,
        None => 0,
    })];
}

impl<B: Field, C: Extension<D, Base = B>, const D: usize> Ext<C, D> {
    /// What `*` computes.
    #[inline(always)]
    pub(crate) fn product(&self, rhs: &Self) -> Self {
        if const { Self::IS_FUSED } {
            return Self::fused(Product(self, rhs));
        }
        let mut out = Self::ZERO;
        Self::mul_into(&mut out, self, rhs);
        out
    }

    /// Karatsuba on every pair of coefficients (Weimerskirch and Paar, "Generalizations of the
    /// Karatsuba algorithm", 2006): D(D + 1)/2 M.
    #[inline(always)]
    pub(crate) fn karatsuba(out: &mut WideExt<C, D>, a: &Self, b: &Self) {
        match (&mut out.0[..], &a.0[..], &b.0[..]) {
            ([c0, c1], [a0, a1], [b0, b1]) if const { D == 2 } => {
                let mut v1 = B::Wide::NULL;
                B::mul_wide(c0, a0, b0);
                B::mul_wide(&mut v1, a1, b1);
                B::cross_term(c1, [a0, a1], [b0, b1], [c0, &v1]);
                B::add_scaled_product::<Power<C, D, 0>>(c0, &v1);
                B::Wide::scale::<Power<C, D, 1>, true>(c1, &v1);
            }
            ([c0, c1, c2], [a0, a1, a2], [b0, b1, b2]) if const { D == 3 && is_binomial::<C, D>() } =>
            {
                let (mut v1, mut v2) = (B::Wide::NULL, B::Wide::NULL);
                B::mul_wide(c0, a0, b0);
                B::mul_wide(&mut v1, a1, b1);
                B::mul_wide(&mut v2, a2, b2);
                B::cross_term(c2, [a0, a2], [b0, b2], [c0, &v2]);
                *c2 += &v1;
                let mut c3 = B::Wide::NULL;
                B::cross_term(&mut c3, [a1, a2], [b1, b2], [&v1, &v2]);
                B::cross_term(c1, [a0, a1], [b0, b1], [c0, &v1]);
                B::Wide::scale::<NonResidue<C, D>, true>(c0, &c3);
                B::Wide::scale::<NonResidue<C, D>, true>(c1, &v2);
            }
            (_, a, b) => Self::from_pairs(
                out,
                |v, i| B::mul_wide(v, &a[i], &b[i]),
                Some(|cross: &mut _, i: usize, j: usize, v: [&_; 2]| {
                    B::cross_term(cross, [&a[i], &a[j]], [&b[i], &b[j]], v);
                }),
            ),
        }
    }

    /// Gathers a product from its diagonal terms aᵢbᵢ and its cross terms aᵢbⱼ + aⱼbᵢ, if it has
    /// any, and reduces it by the modulus.
    #[inline(always)]
    pub(crate) fn from_pairs(
        out: &mut WideExt<C, D>,
        diagonal_term: impl Fn(&mut Wide<B>, usize),
        cross_term: Option<impl Fn(&mut Wide<B>, usize, usize, [&Wide<B>; 2])>,
    ) {
        let mut diagonal = [B::Wide::NULL; D];
        let mut halves = [[B::Wide::NULL; D]; 2];
        let product = halves.as_flattened_mut();
        for i in 0..D {
            diagonal_term(&mut diagonal[i], i);
            product[2 * i] = diagonal[i];
        }
        if let Some(cross_term) = cross_term {
            let mut cross = B::Wide::NULL;
            for j in 1..D {
                for i in 0..j {
                    let v = [&diagonal[i], &diagonal[j]];
                    // An odd coefficient is first met at its middle pair.
                    if j == i + 1 {
                        cross_term(&mut product[i + j], i, j, v);
                    } else {
                        cross_term(&mut cross, i, j, v);
                        product[i + j] += &cross;
                    }
                }
            }
        }
        reduce_by_modulus::<C, D, _>(product);
        out.0 = halves[0];
    }

    /// Whether [`complex_square`](Self::complex_square) applies.
    pub(crate) const IS_COMPLEX: bool = D == 2 && is_binomial::<C, D>();

    /// Squaring for X² = β (Devegili, Ó hÉigeartaigh, Scott and Dahab, "Multiplication and squaring
    /// on pairing-friendly fields", 2006): 2M, reduced or not as `multiply` leaves them.
    #[inline(always)]
    pub(crate) fn complex_square<V: Linear<Literal = B::Literal>>(
        &self,
        out: &mut [V; D],
        multiply: impl Fn(&mut V, &B, &B),
        multiply_sum: impl Fn(&mut V, &B, [&B; 2]),
    ) {
        let ([c0, c1], [a0, a1]) = (&mut out[..], &self.0[..]) else { return };
        if const { matches!(NonResidue::<C, D>::SMALL, Some(-1)) } {
            multiply_sum(c0, &(*a0 - a1), [a0, a1]);
            multiply_sum(c1, a1, [a0, a0]);
        } else {
            let mut t = *a0;
            B::scale::<NonResidue<C, D>, true>(&mut t, a1);
            multiply_sum(c0, &t, [a0, a1]);
            multiply(c1, a0, a1);
            // c₀ −= (1 + β)·c₁, which for an odd β is a multiple of the doubled c₁.
            if const { matches!(NonResidue::<C, D>::SMALL, Some(beta) if beta % 2 != 0) } {
                c1.double_in_place();
                V::scale::<Negated<HalfOfNext<NonResidue<C, D>>>, true>(c0, c1);
                return;
            } else if const { matches!(NonResidue::<C, D>::SMALL, Some(-2)) } {
                *c0 += c1;
            } else {
                *c0 -= c1;
                V::scale::<Negated<NonResidue<C, D>>, true>(c0, c1);
            }
            c1.double_in_place();
        }
    }

    /// Whether X³ = ξ over a prime field of at most two words.
    const IS_SHORT_CUBIC: bool = D == 3
        && is_binomial::<C, D>()
        && B::DEGREE == 1
        && !B::Ground::IS_BINARY
        && B::Ground::BITS <= 128;

    /// The unreduced square: 2M for a binomial of degree 2; 2M + 3S for one of degree 3, or 4M + 2S
    /// over a short prime; D S in characteristic 2; otherwise D(D + 1)/2 S.
    #[inline(always)]
    pub(crate) fn unreduced_square(&self, out: &mut WideExt<C, D>) {
        if Self::IS_COMPLEX {
            return self.complex_square(&mut out.0, B::mul_wide, B::mul_sum_wide);
        }
        match (&mut out.0[..], &self.0[..]) {
            // A product of two words or fewer costs less than the wide sums that would spare it: 4M + 2S.
            ([c0, c1, c2], [a0, a1, a2]) if const { Self::IS_SHORT_CUBIC } => {
                let (wrapped, twice_a1) = (a2.mul_constant::<NonResidue<C, D>>(), a1.double());
                let mut term = B::Wide::NULL;
                B::square_wide(c0, a0);
                B::mul_wide(&mut term, &twice_a1, &wrapped);
                *c0 += &term;
                B::mul_wide(c1, &twice_a1, a0);
                B::mul_wide(&mut term, &wrapped, a2);
                *c1 += &term;
                B::square_wide(c2, a1);
                B::mul_sum_wide(&mut term, a2, [a0, a0]);
                *c2 += &term;
            }
            // SQR2 of Chung and Hasan, "Asymmetric squaring formulae", 2007.
            ([c0, c1, c2], [a0, a1, a2])
                if const { D == 3 && is_binomial::<C, D>() && !B::Ground::IS_BINARY } =>
            {
                let (mut s3, mut s4) = (B::Wide::NULL, B::Wide::NULL);
                let twice_a1 = a1.double();
                B::square_wide(c0, a0);
                B::mul_wide(c1, a0, &twice_a1);
                B::square_wide(c2, &(*a0 - a1 + a2));
                B::mul_wide(&mut s3, &twice_a1, a2);
                B::square_wide(&mut s4, a2);
                *c2 += c1;
                *c2 += &s3;
                *c2 -= c0;
                *c2 -= &s4;
                B::Wide::scale::<NonResidue<C, D>, true>(c0, &s3);
                B::Wide::scale::<NonResidue<C, D>, true>(c1, &s4);
            }
            (_, a) => Self::from_pairs(
                out,
                |v, i| B::square_wide(v, &a[i]),
                (!B::Ground::IS_BINARY).then_some(
                    |cross: &mut Wide<B>, i: usize, j: usize, v: [&Wide<B>; 2]| {
                        B::square_wide(cross, &(a[i] + &a[j]));
                        *cross -= v[0];
                        *cross -= v[1];
                    },
                ),
            ),
        }
    }
}

/// Products and squares in a storage where products are cheap and sums are not. They are schoolbook
/// sums, except on a quadratic level 1, which takes Karatsuba's method.
#[cfg(any(not(debug_assertions), abelia_backend = "switchable"))]
pub(crate) mod stored {
    use abelia_ff_core::storage::{SmallTerm, Storage, Sum, square, times};
    use abelia_ff_core::{count_up, unrolled};

    use super::*;
    use crate::modulus::Literal;
    use crate::stored::flat::{StoredExt, written};

    /// A factor in the storage `B`: its coefficients, and for Karatsuba's method their sum.
    pub(crate) type Factor<B, const D: usize> =
        ([<B as Storage>::Factor; D], <B as Storage>::Factor);

    /// The coefficients of X⁰ to X^(2D − 2). In Karatsuba's method the middle one still holds the other two.
    pub(crate) type Partial<B, const D: usize> = [[<B as Storage>::Partial; D]; 2];

    impl<B, C: Extension<D>, const D: usize> StoredExt<B, C, D>
    where
        B: Storage<Field = C::Base, Literal = Literal<C, D>>,
    {
        /// Whether a product is Karatsuba's three. Higher up, its sums would need folding.
        pub(crate) const IS_KARATSUBA: bool = D == 2 && C::Base::DEGREE == 1;

        /// Calls `body` with each degree of a product of polynomials, from 0 to 2D − 2.
        #[inline(always)]
        fn for_each_degree(mut body: impl FnMut(usize)) {
            unrolled!(k < D => { body(k) });
            unrolled!(k < D => {
                if k + 1 < D {
                    body(D + k);
                }
            });
        }

        #[inline(always)]
        pub(crate) fn as_factor(&self) -> Factor<B, D> {
            let mut coefficients = [self.0[0].factor(); D];
            unrolled!(i < D => {
                coefficients[i] = self.0[i].factor();
            });
            if const { Self::IS_KARATSUBA } {
                (coefficients, B::factor_of_sum::<false>(&self.0[0], &self.0[1]))
            } else {
                (coefficients, coefficients[0])
            }
        }

        /// 3M by Karatsuba's method, and otherwise D² M.
        #[inline(always)]
        pub(crate) fn add_product(sum: &mut Partial<B, D>, a: &Factor<B, D>, b: &Factor<B, D>) {
            let sum = sum.as_flattened_mut();
            if const { Self::IS_KARATSUBA } {
                B::accumulate(&mut sum[0], &a.0[0], &b.0[0]);
                B::accumulate(&mut sum[1], &a.1, &b.1);
                B::accumulate(&mut sum[2], &a.0[1], &b.0[1]);
            } else {
                // One coefficient after another, since all their halves would not fit the registers.
                Self::for_each_degree(
                    #[inline(always)]
                    |k| {
                        unrolled!(i < D => {
                            if i <= k && k - i < D {
                                B::accumulate(&mut sum[k], &a.0[i], &b.0[k - i]);
                            }
                        });
                    },
                );
            }
        }

        #[inline(always)]
        pub(crate) fn from_partial(sum: &Partial<B, D>) -> StoredExt<B::Unreduced, C, D> {
            let mut halves = [[B::Unreduced::NULL; D]; 2];
            let terms = halves.as_flattened_mut();
            Self::for_each_degree(
                #[inline(always)]
                |k| terms[k] = B::total(&sum.as_flattened()[k]),
            );
            if const { Self::IS_KARATSUBA } {
                let (low, high) = (terms[0], terms[2]);
                terms[1] -= &low;
                terms[1] -= &high;
            }
            reduce_by_modulus::<C, D, _>(terms);
            StoredExt::new(halves[0])
        }

        /// [`Storage::fused_sum`] for X² = β: a product takes 4M, and a square 1M + 2S. Karatsuba's three would
        /// have to go through memory.
        #[inline(always)]
        pub(crate) fn fused_quadratic(terms: &[SmallTerm<'_, Self>]) -> Self {
            let beta =
                i64::from(NonResidue::<C, D>::SMALL.expect("`FUSED_WEIGHT` is zero otherwise"));
            let [mut low, mut high] = [[(0, [&terms[0].1[0].0[0]; 2]); 4]; 2];
            let mut high_terms = 0;
            count_up!(i < terms.len() => {
                let (k, [a, b]) = terms[i];
                let is_square = core::ptr::eq(a, b);
                let (a, b) = (&a.0, &b.0);
                (low[2 * i], low[2 * i + 1]) = ((k * beta, [&a[1], &b[1]]), (k, [&a[0], &b[0]]));
                high[high_terms] = (if is_square { 2 * k } else { k }, [&a[0], &b[1]]);
                high[high_terms + 1] = (k, [&a[1], &b[0]]);
                high_terms += 2 - usize::from(is_square);
            });
            let lists = [&low[..2 * terms.len()], &high[..high_terms]];
            Self::new(written(
                #[inline(always)]
                |i| B::fused_sum(lists[i]),
            ))
        }

        /// The same for X² = ξ higher up, where each coefficient of each term is one fused sum in the level below.
        #[inline(always)]
        pub(crate) fn fused_by_coefficients(terms: &[SmallTerm<'_, Self>]) -> Self {
            let mut sum = Self::NULL;
            count_up!(i < terms.len() => {
                let (k, [a, b]) = terms[i];
                sum.add_fused(k, a, b);
            });
            sum
        }

        /// `self += k·a·b`, in a kernel that all formulas share.
        #[inline(never)]
        fn add_fused(&mut self, k: i64, a: &Self, b: &Self) {
            B::kernel(
                #[inline(always)]
                || {
                    let (is_square, a, b) = (core::ptr::eq(a, b), &a.0, &b.0);
                    let wrapped = times::<B, NonResidue<C, D>>(&a[1]);
                    self.0[0] += &B::fused_sum(&[(k, [&a[0], &b[0]]), (k, [&wrapped, &b[1]])]);
                    self.0[1] += &if is_square {
                        B::fused_sum(&[(2 * k, [&a[0], &a[1]])])
                    } else {
                        B::fused_sum(&[(k, [&a[0], &b[1]]), (k, [&a[1], &b[0]])])
                    };
                },
            );
        }

        /// 2M for X² = −1 over level 0, and otherwise D S + D(D − 1)/2 M.
        #[inline(always)]
        pub(crate) fn unreduced_square(&self) -> StoredExt<B::Unreduced, C, D> {
            let (a, mut halves) = (&self.0, [[B::Unreduced::NULL; D]; 2]);
            let terms = halves.as_flattened_mut();
            if const {
                Self::IS_KARATSUBA
                    && is_binomial::<C, D>()
                    && matches!(NonResidue::<C, D>::SMALL, Some(-1))
            } {
                let (mut real, mut imaginary) = (B::EMPTY, B::EMPTY);
                let (sum, difference) = (
                    B::factor_of_sum::<false>(&a[0], &a[1]),
                    B::factor_of_sum::<true>(&a[0], &a[1]),
                );
                B::accumulate(&mut real, &sum, &difference);
                B::accumulate(
                    &mut imaginary,
                    &B::factor_of_sum::<false>(&a[0], &a[0]),
                    &a[1].factor(),
                );
                (terms[0], terms[1]) = (B::total(&real), B::total(&imaginary));
            } else {
                Self::for_each_degree(
                    #[inline(always)]
                    |k| {
                        let mut crossed = B::EMPTY;
                        unrolled!(i < D => {
                            if 2 * i < k && k - i < D {
                                B::accumulate(&mut crossed, &a[i].factor(), &a[k - i].factor());
                            }
                        });
                        let crossed = Sum::<B>(B::total(&crossed)).times::<2>();
                        terms[k] = if k % 2 == 0 { crossed + square(&a[k / 2]) } else { crossed }.0;
                    },
                );
                reduce_by_modulus::<C, D, _>(terms);
            }
            StoredExt::new(halves[0])
        }
    }
}
