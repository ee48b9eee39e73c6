//! Square roots, mostly by shifts.
//!
//! The root of a₀² + z·a₁² is a₀ + √z·a₁. Write the modulus likewise as e² + z·o², so that
//! √z·e = z·o. As a₁ has h = ⌊m/2⌋ terms, a division of power series gives a₁ = q·e + z^h·r, with q
//! as short as a₁ and r shorter than e. Then √z·a₁ = z·o·q + √z·z^h·r, and the first term needs no
//! reduction.
//!
//! If every exponent of the modulus but 0 is odd, then e = 1 and q = a₁, and nothing is left to do:
//! these are the polynomials "for very fast square root computation" of Avanzi's slides.

use core::marker::PhantomData;

use abelia_ff_core::limbs::Limbs;

use crate::Modulus;
use crate::backend::{Carryless, Lane};
use crate::declaration::MAX_DEGREE;
use crate::lanes::{Lanes, Stored, Unreduced, low_bits, unrolled, unzip, window};
use crate::polynomial::{bit, flip, times_z};
use crate::product::{Kernel, MulWide};
use crate::reduce::reduce;

/// The most terms of r that are worth adding one by one.
const HIGH_ROOTS: usize = 8;

const EVEN: usize = 0;
const ODD: usize = 1;

/// The halves of a modulus, e and o.
struct Halves {
    /// How many terms each has.
    terms: [usize; 2],
    /// The degree of e, and its least exponent but 0. Both are 0 if e = 1.
    degree: usize,
    gap: usize,
}

impl Halves {
    const fn of(mut modulus: &[usize]) -> Self {
        let mut halves = Self { terms: [0; 2], degree: 0, gap: 0 };
        while let [exponent, rest @ ..] = modulus {
            halves.terms[*exponent % 2] += 1;
            if *exponent % 2 == 0 && *exponent > 0 {
                halves.gap = *exponent / 2;
                if halves.degree == 0 {
                    halves.degree = halves.gap;
                }
            }
            modulus = rest;
        }
        halves
    }

    /// The least k for which e^(2^k) ≡ 1 modulo z^`h`. Then 1/e is e·e²·e⁴⋯, of k sparse factors.
    const fn factors(&self, h: usize) -> usize {
        if self.gap == 0 { 0 } else { h.div_ceil(self.gap).next_power_of_two().ilog2() as usize }
    }
}

/// √z·z^(h + i) for each i.
pub(crate) const fn high_roots<const N: usize>(
    modulus: &[usize],
    mut root_of_z: [u64; N],
) -> [[u64; N]; HIGH_ROOTS] {
    let (mut roots, mut i) = ([[0; N]; HIGH_ROOTS], 0);
    while Halves::of(modulus).degree <= HIGH_ROOTS && i < modulus[0] / 2 + HIGH_ROOTS {
        roots[i.saturating_sub(modulus[0] / 2)] = root_of_z;
        root_of_z = times_z(&root_of_z, modulus);
        i += 1;
    }
    roots
}

/// 1/e modulo z^h.
const fn reciprocal(modulus: &[usize]) -> [u64; MAX_DEGREE.div_ceil(128)] {
    let (mut series, mut i) = ([0; _], 0);
    series[0] = 1;
    while i < modulus[0] / 2 {
        let mut term = 0;
        while bit(&series, i) && term + 1 < modulus.len() {
            let next = i + modulus[term] / 2;
            if modulus[term].is_multiple_of(2) && next < modulus[0] / 2 {
                flip(&mut series, next);
            }
            term += 1;
        }
        i += 1;
    }
    series
}

/// √a.
pub(crate) struct Root<M>(PhantomData<M>);

impl<M: Modulus> Root<M> {
    const H: usize = M::DEGREE / 2;
    const HALF_LANES: usize = Self::H.div_ceil(128);
    const HALVES: Halves = Halves::of(M::EXPONENTS);
    const FACTORS: usize = Self::HALVES.factors(Self::H);
    const RECIPROCAL: &'static [u64] = &reciprocal(M::EXPONENTS);

    /// Whether o is z^h, so that √z·z^h is e.
    const HAS_MONOMIAL: bool = M::DEGREE % 2 == 1 && Self::HALVES.terms[ODD] == 1;
    /// Whether √z·z^h·r is cheap.
    const DIVIDES: bool = Self::HAS_MONOMIAL || Self::HALVES.degree <= HIGH_ROOTS;
    /// The shifted copies that a division by e adds up.
    const SHIFTS: usize = Self::FACTORS * (Self::HALVES.terms[EVEN] - 1);
    /// Whether shifts alone beat the carry-less instruction, whose products grow faster with m.
    const ONLY_SHIFTS: bool =
        Self::DIVIDES && Self::SHIFTS <= if Self::HAS_MONOMIAL { M::Limbs::LEN + 2 } else { 0 };

    #[inline]
    pub(crate) fn of(a: &M::Limbs) -> M::Limbs {
        if const { Self::ONLY_SHIFTS } {
            let [even, odd] = Self::split(a);
            Self::from_quotient(even, &Self::quotient_by_shifts(odd))
        } else {
            Self::dispatch(a, &Limbs::ZERO)
        }
    }

    /// a₀ and a₁.
    #[inline(always)]
    fn split(a: &M::Limbs) -> [Unreduced<M>; 2] {
        let (a, mut halves) = (a.to_lanes(), [Unreduced::<M>::ZERO; 2]);
        for i in 0..M::Limbs::LANES.div_ceil(2) {
            let [even, odd] = unzip(a.lane(2 * i), a.lane(2 * i + 1));
            halves[EVEN].add(i, even);
            halves[ODD].add(i, odd);
        }
        halves
    }

    /// The 128 terms from z^`start` on of x·e^`power` or x·o^`power`, for a power of two.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn times<const HALF: usize>(x: &Unreduced<M>, power: usize, start: isize) -> Lane {
        let mut sum = Lane::ZERO;
        unrolled!(term < M::EXPONENTS.len() => {
            if M::EXPONENTS[term] % 2 == HALF {
                sum ^= window(x, start - (M::EXPONENTS[term] / 2 * power) as isize);
            }
        });
        sum
    }

    /// `x` modulo z^h.
    #[inline(always)]
    fn truncated(x: &Unreduced<M>) -> Unreduced<M> {
        let mut low = Unreduced::<M>::ZERO;
        unrolled!(i < Self::HALF_LANES => {
            low.add(i, x.lane(i).and(low_bits(Self::H - 128 * i)));
        });
        low
    }

    /// q, from a₁.
    #[inline(always)]
    fn quotient_by_shifts(mut q: Unreduced<M>) -> Unreduced<M> {
        unrolled!(k < Self::FACTORS => {
            let previous = core::mem::replace(&mut q, Lanes::ZERO);
            unrolled!(i < Self::HALF_LANES => {
                q.add(i, Self::times::<EVEN>(&previous, 1 << k, 128 * i as isize));
            });
        });
        Self::truncated(&q)
    }

    /// The same by the low half of a product, which is n(n + 1)/2 instructions for n limbs.
    #[inline(always)]
    fn quotient_by_product<C: Carryless>(cpu: C, a: &Unreduced<M>) -> Unreduced<M> {
        // `odd` stands one limb higher.
        let (mut even, mut odd) = (Unreduced::<M>::ZERO, Unreduced::<M>::ZERO);
        unrolled!(k < Self::HALF_LANES => {
            for i in 0..k + 1 {
                let (a, b) = (a.lane(i), Lane::new(Self::RECIPROCAL.as_chunks().0[k - i]));
                even.add(k, cpu.mul::<0, 0>(a, b));
                if 128 * k + 64 < Self::H {
                    odd.add(k, cpu.mul::<0, 1>(a, b) ^ cpu.mul::<1, 0>(a, b));
                }
                if k + 1 < Self::HALF_LANES {
                    even.add(k + 1, cpu.mul::<1, 1>(a, b));
                }
            }
            even.add(k, window(&odd, 128 * k as isize - 64));
        });
        Self::truncated(&even)
    }

    /// a₀ + z·o·q + √z·z^h·r.
    #[inline(always)]
    fn from_quotient(mut root: Unreduced<M>, q: &Unreduced<M>) -> M::Limbs {
        let mut r = Unreduced::<M>::ZERO;
        unrolled!(i < Self::HALVES.degree.div_ceil(128) => {
            r.add(i, Self::times::<EVEN>(q, 1, (Self::H + 128 * i) as isize));
        });
        unrolled!(i < M::Limbs::LANES => {
            root.add(i, Self::times::<ODD>(q, 1, 128 * i as isize - 1));
            if Self::HAS_MONOMIAL && 128 * i < 2 * Self::HALVES.degree {
                root.add(i, Self::times::<EVEN>(&r, 1, 128 * i as isize));
            }
        });
        if const { !Self::HAS_MONOMIAL } {
            let r = Lane::new([r.lane(0).limbs()[0]; 2]);
            for j in 0..Self::HALVES.degree.min(HIGH_ROOTS) {
                let mask = r.shl(63 - j).sign_masks().opaque();
                for i in 0..M::Limbs::LANES {
                    root.add(i, M::Limbs::high_roots::<M>()[j].load(i).and(mask));
                }
            }
        }
        M::Limbs::from_lanes(&root)
    }
}

impl<M: Modulus> Kernel for Root<M> {
    type Input = M::Limbs;
    type Output = M::Limbs;

    #[inline(always)]
    fn run<C: Carryless>(cpu: C, a: &M::Limbs, _: &M::Limbs) -> M::Limbs {
        let [even, odd] = Self::split(a);
        // Up to three limbs, a whole product takes so few instructions that nothing is gained.
        if const { !Self::DIVIDES || C::IS_NATIVE && M::Limbs::LEN <= 3 } {
            let product = MulWide::run(cpu, &M::Limbs::from_lanes(&odd), &M::ROOT_OF_Z);
            reduce::<M, C>(cpu, &product).sum(&M::Limbs::from_lanes(&even))
        } else if const { C::IS_NATIVE } {
            Self::from_quotient(even, &Self::quotient_by_product(cpu, &odd))
        } else {
            Self::from_quotient(even, &Self::quotient_by_shifts(odd))
        }
    }
}
