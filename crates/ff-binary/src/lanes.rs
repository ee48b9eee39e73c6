//! Polynomials as rows of lanes.
//!
//! Elements are always read and written a whole aligned lane at a time, so that a load finds its
//! data in one earlier store.

use core::ops::BitXorAssign;

use abelia_ff_core::limbs::Limbs;

use crate::backend::Lane;

impl Lane {
    pub(crate) const ZERO: Self = Self::new([0; 2]);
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

    /// The sum.
    fn sum(&self, rhs: &Self) -> Self;

    /// The inverse modulo the polynomial with these exponents, or zero.
    fn invert_vartime(&self, modulus: &[usize]) -> Self;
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
