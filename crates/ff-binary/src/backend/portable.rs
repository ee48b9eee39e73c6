//! Carry-less products from integer ones.

use super::{Backend, Carryless, Lane};

#[derive(Clone, Copy)]
pub(crate) struct Portable;

impl Carryless for Portable {
    const BACKEND: Backend = Backend::Portable;

    #[inline(always)]
    fn detect() -> Option<Self> {
        Some(Self)
    }

    #[inline(always)]
    fn detected() -> Option<Self> {
        Some(Self)
    }

    #[inline(always)]
    fn mul<const I: u8, const J: u8>(self, a: Lane, b: Lane) -> Lane {
        let product = mul(a.limbs()[I as usize], b.limbs()[J as usize]);
        Lane::new([product as u64, (product >> 64) as u64])
    }

    #[inline(always)]
    fn square<const I: u8>(self, a: Lane) -> Lane {
        let limb = a.limbs()[I as usize];
        spread(Lane::new([limb & 0xffff_ffff, limb >> 32]))
    }
}

/// Each operand is split into four combs of every fourth bit, so that the carries of an integer
/// product fall between the teeth. A gap holds a count up to 15, so the top four bits of `a` are
/// multiplied apart. 20 integer products.
#[inline(never)]
fn mul(a: u64, b: u64) -> u128 {
    const TEETH: u128 = u128::MAX / 15;
    let comb = |limb: u64, i: usize| u128::from(limb & (TEETH as u64) << (i % 4));
    let (top, rest) = (u128::from(a & 0xf << 60), a & u64::MAX >> 4);
    let mut product = 0;
    for k in 0..4 {
        let mut sum = 0;
        for i in 0..4 {
            sum ^= comb(rest, i) * comb(b, 4 + k - i);
        }
        product ^= (sum & TEETH << k) ^ (top * comb(b, k));
    }
    product
}

/// Moves bit i of each limb, which has 32, to bit 2i.
#[inline]
fn spread(mut lane: Lane) -> Lane {
    // A build for size keeps the loop, and would divide in it if the masks were not constants.
    const fn masked(step: usize) -> (usize, u64) {
        (step, u64::MAX / ((1 << step) + 1))
    }
    for (step, mask) in const { [masked(16), masked(8), masked(4), masked(2), masked(1)] } {
        lane = (lane ^ lane.shl(step)).and(Lane::new([mask; 2]));
    }
    lane
}
