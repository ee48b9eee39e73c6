//! Polynomials as rows of lanes.
//!
//! Elements are always read and written a whole aligned lane at a time, so that a load finds its
//! data in one earlier store.

use core::ops::BitXorAssign;

use abelia_ff_core::limbs::Limbs;

use crate::Modulus;
use crate::backend::Lane;

/// A product before its reduction.
pub(crate) type Unreduced<M> = <<M as Modulus>::Limbs as Stored>::Lanes;

impl Lane {
    pub(crate) const ZERO: Self = Self::new([0; 2]);

    /// Exchanges the upper `BITS` of each field of 2·`BITS` in `self` with the lower ones in `other`.
    #[inline(always)]
    pub(crate) fn exchange<const BITS: usize>(self, other: Self) -> [Self; 2] {
        let lower = Self::new([const { u64::MAX / ((1 << BITS) + 1) }; 2]);
        let difference = (self.shr(BITS) ^ other).and(lower);
        [self ^ difference.shl(BITS), other ^ difference]
    }
}

/// The even bits of `low` and then of `high`; and likewise the odd ones.
#[inline(always)]
pub(crate) fn unzip(low: Lane, high: Lane) -> [Lane; 2] {
    // Each exchange halves the length of the runs that alternate between the two lanes.
    let [even, odd] = low.unzip_bytes(high);
    let [even, odd] = even.exchange::<4>(odd);
    let [even, odd] = even.exchange::<2>(odd);
    even.exchange::<1>(odd)
}

/// A mask of the lowest `count` bits, or of all.
#[inline(always)]
pub(crate) fn low_bits(count: usize) -> Lane {
    let mask = if count < 128 { (1 << count) - 1 } else { u128::MAX };
    Lane::new([mask as u64, (mask >> 64) as u64])
}

/// The limbs `limb` and `limb + 1`, which are zero beyond either end.
#[inline(always)]
pub(crate) fn limbs_from(x: &impl Lanes, limb: isize) -> Lane {
    let lane = |limb: isize| x.lane((limb >> 1) as usize);
    if limb % 2 == 0 { lane(limb) } else { lane(limb).straddle(lane(limb + 1)) }
}

/// The 128 terms from z^`start` on. A negative start shifts upwards.
#[inline(always)]
pub(crate) fn window(x: &impl Lanes, start: isize) -> Lane {
    let (limb, bits) = (start >> 6, start as usize % 64);
    let lane = limbs_from(x, limb).shr(bits);
    if bits == 0 { lane } else { lane ^ limbs_from(x, limb + 1).shl(64 - bits) }
}

impl BitXorAssign for Lane {
    #[inline(always)]
    fn bitxor_assign(&mut self, rhs: Self) {
        *self = *self ^ rhs;
    }
}

/// A polynomial with a lane for each limb of an element, which is room for a product.
pub trait Lanes: Copy + Send + Sync + 'static {
    /// Zero.
    const ZERO: Self;

    /// Lane `i`, which is zero past the end.
    fn lane(&self, i: usize) -> Lane;

    /// Adds to lane `i`. Past the end that does nothing.
    fn add(&mut self, i: usize, lane: Lane);
}

impl<const N: usize> Lanes for [Lane; N] {
    const ZERO: Self = [Lane::ZERO; N];

    #[inline(always)]
    fn lane(&self, i: usize) -> Lane {
        if i < N { self[i] } else { Lane::ZERO }
    }

    #[inline(always)]
    fn add(&mut self, i: usize, lane: Lane) {
        if i < N {
            self[i] ^= lane;
        }
    }
}

/// The limbs of an element.
pub trait Stored: Limbs {
    /// Twice as many limbs.
    type Lanes: Lanes;

    /// How many lanes hold the limbs. The last may be half empty.
    const LANES: usize = Self::LEN.div_ceil(2);

    /// Lane `i`.
    fn load(&self, i: usize) -> Lane;

    /// Writes lane `i`.
    fn store(&mut self, i: usize, lane: Lane);

    /// The same polynomial, with room for a product.
    #[inline(always)]
    fn to_lanes(&self) -> Self::Lanes {
        let mut lanes = Self::Lanes::ZERO;
        for i in 0..Self::LANES {
            lanes.add(i, self.load(i));
        }
        lanes
    }

    /// The limbs of `lanes` that fit.
    #[inline(always)]
    fn from_lanes(lanes: &Self::Lanes) -> Self {
        let mut limbs = Self::ZERO;
        for i in 0..Self::LANES {
            limbs.store(i, lanes.lane(i));
        }
        limbs
    }

    /// The sum.
    fn sum(&self, rhs: &Self) -> Self;

    /// The inverse modulo the polynomial with these exponents, or zero.
    fn invert_vartime(&self, modulus: &[usize]) -> Self;

    /// √z·z^(⌊m/2⌋ + i), for the first few i.
    fn high_roots<M: Modulus<Limbs = Self>>() -> &'static [Self];
}

impl<const N: usize> Stored for [u64; N] {
    type Lanes = [Lane; N];

    #[inline(always)]
    fn load(&self, i: usize) -> Lane {
        if i < N / 2 { Lane::new(self.as_chunks().0[i]) } else { Lane::load_low(&self[N - 1]) }
    }

    #[inline(always)]
    fn store(&mut self, i: usize, lane: Lane) {
        if i < N / 2 {
            self.as_chunks_mut().0[i] = lane.limbs();
        } else {
            lane.store_low(&mut self[N - 1]);
        }
    }

    #[inline]
    fn sum(&self, rhs: &Self) -> Self {
        let mut sum = [0; N];
        for i in 0..Self::LANES {
            sum.store(i, self.load(i) ^ rhs.load(i));
        }
        sum
    }

    fn invert_vartime(&self, modulus: &[usize]) -> Self {
        crate::polynomial::invert_vartime(self, modulus)
    }

    #[inline(always)]
    fn high_roots<M: Modulus<Limbs = Self>>() -> &'static [Self] {
        const { &crate::root::high_roots(M::EXPONENTS, M::ROOT_OF_Z) }
    }
}

/// Runs a block for each index below a constant bound. The first few are written out, since the
/// optimiser gives up on loops whose bodies shrink only after unrolling.
macro_rules! unrolled {
    ($i:ident < $bound:expr => $body:block) => {
        $crate::lanes::unrolled!(@ $i, $bound, $body, 0 1 2 3 4);
        if const { $bound > 5 } {
            for $i in 5..$bound $body
        }
    };
    (@ $i:ident, $bound:expr, $body:block, $($index:literal)*) => {
        $(if const { $bound > $index } {
            let $i: usize = $index;
            $body
        })*
    };
}
pub(crate) use unrolled;
