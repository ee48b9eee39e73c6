//! Reduction modulo z^m + g, for polynomials of fewer than 2m terms.

use core::marker::PhantomData;

use abelia_ff_core::limbs::Limbs;

use crate::Modulus;
use crate::backend::{Carryless, Lane};
use crate::lanes::{Lanes, Stored, Unreduced, limbs_from, low_bits, unrolled, window};
use crate::polynomial::{add_shifted_down, add_shifted_up};

/// Two folds where they suffice, which is when g has degree up to about m/2.
#[inline(always)]
pub(crate) fn reduce<M: Modulus, C: Carryless>(cpu: C, wide: &Unreduced<M>) -> M::Limbs {
    if const { Fold::<M, false>::LENGTH_AFTER > M::DEGREE } {
        let mut limbs = M::Double::ZERO;
        for i in 0..M::Limbs::LEN {
            limbs.as_mut()[2 * i..][..2].copy_from_slice(&wide.lane(i).limbs());
        }
        return remainder::<M>(&limbs);
    }
    let mut folded = Fold::<M, true>::apply(cpu, wide);
    if const { Fold::<M, false>::HIGH_LENGTH > 0 } {
        folded = Fold::<M, false>::apply(cpu, &folded);
    }
    M::Limbs::from_lanes(&folded)
}

/// Replaces the terms h·z^CUT of a polynomial by h·g·z^(CUT − m).
struct Fold<M, const FIRST: bool>(PhantomData<M>);

/// Where the first fold cuts. The end of a limb spares a shift, unless it leaves too much for the
/// second fold or makes a pentanomial's factor longer than a limb. For g = z + 1, a cut at m leaves
/// nothing for the second fold.
const fn first_cut(modulus: &[usize]) -> usize {
    let (m, limb_end) = (modulus[0], modulus[0].next_multiple_of(64));
    let factor_degree = limb_end - m + modulus[1];
    let fits = factor_degree <= m && (factor_degree < 64 || modulus.len() == 3);
    if fits && modulus[1] > 1 { limb_end } else { m }
}

const fn max(a: usize, b: usize) -> usize {
    if a > b { a } else { b }
}

impl<M: Modulus, const FIRST: bool> Fold<M, FIRST> {
    const CUT: usize = if FIRST { first_cut(M::EXPONENTS) } else { M::DEGREE };
    const SHIFT: usize = Self::CUT - M::DEGREE;
    /// The most bits of the input, of h and of the output.
    const LENGTH: usize = if FIRST {
        2 * M::DEGREE - 1
    } else {
        max(first_cut(M::EXPONENTS), M::DEGREE - 1 + M::TAIL[0])
    };
    const HIGH_LENGTH: usize = Self::LENGTH.saturating_sub(Self::CUT);
    const PRODUCT_LENGTH: usize = Self::HIGH_LENGTH + Self::SHIFT + M::TAIL[0];
    const LENGTH_AFTER: usize = max(Self::CUT, Self::PRODUCT_LENGTH);
    /// g·z^SHIFT, if that is one limb and has too many terms for shifts.
    const FACTOR: Option<u64> = match *M::TAIL {
        [a, b, c, d] if a + Self::SHIFT < 64 => {
            Some((1 << a | 1 << b | 1 << c | 1 << d) << Self::SHIFT)
        }
        _ => None,
    };

    #[inline(always)]
    fn apply<C: Carryless>(cpu: C, input: &Unreduced<M>) -> Unreduced<M> {
        // `odd` stands one limb higher.
        let (mut even, mut odd) = (Unreduced::<M>::ZERO, Unreduced::<M>::ZERO);
        unrolled!(i < Self::HIGH_LENGTH.div_ceil(128) => {
            if const { C::IS_NATIVE && Self::FACTOR.is_some() } {
                Self::add_products(cpu, &mut even, &mut odd, input, i);
            } else if const { matches!(M::TAIL, [1, 0]) && Self::CUT % 128 != 1 } {
                // Taking h·z from the input, and not from h, shortens the chain of dependencies.
                let hz = Self::lane_from(input, Self::CUT - 1, i);
                let hz = if i == 0 { hz.and(Lane::new([!1, !0])) } else { hz };
                even.add(i, Self::high_lane(input, i) ^ hz);
            } else {
                Self::add_shifts(&mut even, &mut odd, Self::high_lane(input, i), i);
            }
        });
        let mut out = Unreduced::<M>::ZERO;
        unrolled!(i < Self::LENGTH_AFTER.div_ceil(128) => {
            out.add(i, Self::low_lane(input, i));
            if 128 * i < Self::PRODUCT_LENGTH {
                out.add(i, even.lane(i));
            }
            if 128 * i < Self::PRODUCT_LENGTH && Self::PRODUCT_LENGTH > 64 {
                out.add(i, odd.lane(i.wrapping_sub(1)).straddle(odd.lane(i)));
            }
        });
        out
    }

    /// Lane `i` of the terms below the cut.
    #[inline(always)]
    fn low_lane(input: &Unreduced<M>, i: usize) -> Lane {
        input.lane(i).and(low_bits(Self::CUT.saturating_sub(128 * i)))
    }

    /// Lane `i` of h.
    #[inline(always)]
    fn high_lane(input: &Unreduced<M>, i: usize) -> Lane {
        Self::lane_from(input, Self::CUT, i)
    }

    /// Lane `i` of the terms from z^`start` on.
    #[inline(always)]
    fn lane_from(input: &Unreduced<M>, start: usize, i: usize) -> Lane {
        let limb = start / 64 + 2 * i;
        if 64 * (limb + 1) >= Self::LENGTH {
            limbs_from(input, limb as isize).shr(start % 64)
        } else {
            window(input, (start + 128 * i) as isize)
        }
    }

    /// Adds lane `i` of h times the factor, by a product for each limb.
    #[inline(always)]
    fn add_products<C: Carryless>(
        cpu: C,
        even: &mut Unreduced<M>,
        odd: &mut Unreduced<M>,
        input: &Unreduced<M>,
        i: usize,
    ) {
        let factor = Lane::new([Self::FACTOR.unwrap_or(0); 2]);
        let has_two_limbs = Self::HIGH_LENGTH > 128 * i + 64;
        if const { Self::CUT % 128 == 64 } {
            // The instruction picks its limbs, so they need not be moved into one lane.
            even.add(i, cpu.mul::<1, 1>(input.lane(Self::CUT / 128 + i), factor));
            if has_two_limbs {
                odd.add(i, cpu.mul::<0, 0>(input.lane(Self::CUT / 128 + i + 1), factor));
            }
        } else {
            let high = Self::high_lane(input, i);
            even.add(i, cpu.mul::<0, 0>(high, factor));
            if has_two_limbs {
                odd.add(i, cpu.mul::<1, 1>(high, factor));
            }
        }
    }

    /// Adds `high`, which is lane `i` of h, times the factor, by two shifts for each term.
    #[inline(always)]
    fn add_shifts(even: &mut Unreduced<M>, odd: &mut Unreduced<M>, high: Lane, i: usize) {
        for term in 0..M::TAIL.len() {
            let exponent = M::TAIL[term] + Self::SHIFT;
            let (k, bits) = (i + exponent / 128, exponent % 64);
            let spills = bits > 0 && Self::HIGH_LENGTH + bits > 128 * i + 64;
            let spill = if spills { high.shr(64 - bits) } else { Lane::ZERO };
            if exponent % 128 < 64 {
                even.add(k, high.shl(bits));
                odd.add(k, spill);
            } else {
                odd.add(k, high.shl(bits));
                even.add(k + 1, spill);
            }
        }
    }
}

/// The remainder for any modulus. With x = g/z^m, the quotient is the polynomial part of
/// (dividend/z^m)·(1 + x)(1 + x²)(1 + x⁴)⋯, and each of those factors is as sparse as the modulus.
#[inline(never)]
pub(crate) fn remainder<M: Modulus>(dividend: &M::Double) -> M::Limbs {
    let mut quotient = M::Limbs::ZERO;
    add_shifted_down(quotient.as_mut(), dividend.as_ref(), M::DEGREE);
    let mut power = 1;
    while power * (M::DEGREE - M::TAIL[0]) < M::DEGREE {
        let previous = quotient;
        for exponent in M::TAIL {
            add_shifted_down(quotient.as_mut(), previous.as_ref(), power * (M::DEGREE - exponent));
        }
        power *= 2;
    }
    let mut remainder = M::Limbs::ZERO;
    remainder.as_mut().copy_from_slice(&dividend.as_ref()[..M::Limbs::LEN]);
    for &exponent in M::EXPONENTS {
        add_shifted_up(remainder.as_mut(), quotient.as_ref(), exponent);
    }
    remainder
}
