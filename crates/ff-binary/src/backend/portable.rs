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
#[cfg(not(target_pointer_width = "32"))]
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

/// Karatsuba's three products of halves. The integer products have 32-bit factors, which is all that the CPU has.
#[cfg(target_pointer_width = "32")]
#[inline(never)]
fn mul(a: u64, b: u64) -> u128 {
    let ([a0, a1], [b0, b1]) = ([a as u32, (a >> 32) as u32], [b as u32, (b >> 32) as u32]);
    let (low, high) = (mul_halves(a0, b0), mul_halves(a1, b1));
    let middle = mul_halves(a0 ^ a1, b0 ^ b1) ^ low ^ high;
    u128::from(low) ^ u128::from(middle) << 32 ^ u128::from(high) << 64
}

/// Each operand is split into four combs of every fourth bit, so that the carries of an integer product fall
/// between the teeth. A comb has eight teeth, and a gap holds a count up to 15. 16 integer products.
#[cfg(target_pointer_width = "32")]
#[inline(never)]
fn mul_halves(a: u32, b: u32) -> u64 {
    const TEETH: u64 = u64::MAX / 15;
    // Written out, since a build for size would keep the loops.
    macro_rules! term {
        ($i:literal, $j:literal) => {
            u64::from(a & (TEETH as u32) << $i).wrapping_mul((b & (TEETH as u32) << $j).into())
        };
    }
    // Only the middle count of a product can be 8. For combs i and j it lies at bit 28 + i + j, so two products
    // with different i + j may be added as integers, which ARM does within the multiplication.
    let sums = [
        (term!(0, 0) + term!(1, 3)) ^ term!(2, 2) ^ term!(3, 1),
        (term!(0, 1) + term!(2, 3)) ^ (term!(1, 0) + term!(3, 2)),
        (term!(0, 2) + term!(3, 3)) ^ term!(1, 1) ^ term!(2, 0),
        term!(0, 3) ^ term!(1, 2) ^ term!(2, 1) ^ term!(3, 0),
    ];
    sums[0] & TEETH | sums[1] & TEETH << 1 | sums[2] & TEETH << 2 | sums[3] & TEETH << 3
}

/// Moves bit i of each limb, which has 32, to bit 2i.
#[cfg(not(target_pointer_width = "32"))]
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

/// The same on words, sixteen bits at a time.
#[cfg(target_pointer_width = "32")]
#[inline(always)]
fn spread(lane: Lane) -> Lane {
    #[inline(never)]
    fn spread_word(word: u32) -> u64 {
        #[inline(always)]
        fn spread_half(x: u32) -> u64 {
            let x = (x | x << 8) & 0x00ff_00ff;
            let x = (x | x << 4) & 0x0f0f_0f0f;
            let x = (x | x << 2) & 0x3333_3333;
            u64::from((x | x << 1) & 0x5555_5555)
        }
        spread_half(word & 0xffff) | spread_half(word >> 16) << 32
    }
    let [low, high] = lane.limbs();
    Lane::new([spread_word(low as u32), spread_word(high as u32)])
}

#[cfg(all(test, target_pointer_width = "32"))]
mod tests {
    use super::*;

    #[test]
    fn products_of_halves_agree_with_shifts_and_sums() {
        // Full combs give the largest counts.
        let mut limbs = [0, 1, !0, 1 << 63, !0 >> 32, !0 << 32, !0 / 15, !0 / 15 * 8, !0 / 3, 7, 9];
        for _ in 0..500 {
            for (a, b) in limbs.into_iter().flat_map(|a| limbs.map(|b| (a, b))) {
                let terms = (0..64).map(|i| u128::from(a * (b >> i & 1)) << i);
                assert_eq!(mul(a, b), terms.fold(0, |sum, term| sum ^ term), "{a:x}·{b:x}");
                let [low, high] = Portable.square::<0>(Lane::new([a, b])).limbs();
                assert_eq!(u128::from(high) << 64 | u128::from(low), mul(a, a), "{a:x}²");
            }
            let random = limbs[9].wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(23) ^ 1;
            (limbs[8], limbs[9], limbs[10]) = (random | limbs[9] | limbs[10], random, limbs[9]);
        }
    }
}
