//! Repeated squaring as one linear map over F₂, for fields of up to 128 bits.
//!
//! Each squaring of an inversion must wait for the last. A matrix does the work of dozens in the
//! time of a few, and reads all its rows, so it takes constant time.

use abelia_ff_core::limbs::Limbs;

use crate::Modulus;
use crate::backend::Lane;
use crate::lanes::Stored;
use crate::polynomial::sparse;

/// The map a ↦ a^(2^`squarings`).
#[derive(Clone, Copy, Debug)]
pub struct Matrix {
    pub(crate) squarings: usize,
    /// With h = ⌈m/2⌉, `rows[i][j]` holds limb j of the images of z^i and z^(h+i).
    rows: [[[u64; 2]; 2]; 64],
}

impl Matrix {
    /// The three longest runs of squarings in Itoh and Tsujii's chain. One that would not pay is
    /// left with no squarings.
    pub(crate) const fn for_inversion(modulus: &[usize]) -> [Self; 3] {
        let mut matrices = [Self { squarings: 0, rows: [[[0; 2]; 2]; 64] }; 3];
        let (m, mut i) = (modulus[0], 0);
        while m <= 128 && i < 3 && (m - 1) >> (i + 1) > 4 * m.div_ceil(64) {
            matrices[i].fill(modulus, (m - 1) >> (i + 1));
            i += 1;
        }
        matrices
    }

    const fn fill(&mut self, modulus: &[usize], squarings: usize) {
        let (m, half) = (modulus[0], modulus[0].div_ceil(2));
        let [low, high] = sparse(modulus);
        let modulus = (high as u128) << 64 | low as u128;
        let (mut image_of_z, mut image, mut i) = (2, 1, 0);
        while self.squarings < squarings {
            image_of_z = mul(image_of_z, image_of_z, modulus, m);
            self.squarings += 1;
        }
        while i < m {
            self.rows[i % half][0][i / half] = image as u64;
            self.rows[i % half][1][i / half] = (image >> 64) as u64;
            image = mul(image, image_of_z, modulus, m);
            i += 1;
        }
    }

    /// The image of `a`, in the field that this matrix was made for.
    #[inline(never)]
    pub(crate) fn apply<M: Modulus>(&self, a: &M::Limbs) -> M::Limbs {
        let half = M::DEGREE.div_ceil(2).min(64);
        let [low, high] = a.load(0).limbs();
        let upper_half = (u128::from(high) << 64 | u128::from(low)) >> half;
        let halves = Lane::new([low, upper_half as u64]);
        let (mut first, mut second) = (Lane::ZERO, Lane::ZERO);
        for i in 0..half {
            let masks = halves.shl(63 - i).sign_masks().opaque();
            first ^= masks.and(Lane::new(self.rows[i][0]));
            if const { M::Limbs::LEN > 1 } {
                second ^= masks.and(Lane::new(self.rows[i][1]));
            }
        }
        // Each limb is the sum of the two halves' shares.
        let (first, second) = (first ^ first.straddle(first), second ^ second.straddle(second));
        let mut image = M::Limbs::ZERO;
        image.store(0, first.straddle(second));
        image
    }
}

/// a·b, for the compiler to run. The modulus has lost its top term if m is 128.
const fn mul(mut a: u128, mut b: u128, modulus: u128, m: usize) -> u128 {
    let (mut product, top) = (0, 1 << (m - 1));
    while b != 0 {
        if b & 1 == 1 {
            product ^= a;
        }
        a = if a < top { a << 1 } else { a << 1 ^ modulus };
        b >>= 1;
    }
    product
}
