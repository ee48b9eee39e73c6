//! Products by table look-ups, for public values on CPUs without a carry-less instruction.

use abelia_ff_core::limbs::Limbs;

use crate::polynomial::add_shifted_up;
use crate::reduce::remainder;
use crate::{F2m, Modulus};

impl<M: Modulus> F2m<M> {
    /// The product, by the comb of López and Dahab ("High-Speed Software Multiplication in F_2^m",
    /// 2000). The addresses that it reads depend on `rhs`.
    #[must_use]
    pub fn mul_comb_vartime(&self, rhs: &Self) -> Self {
        self.mul_serial_vartime(&[*rhs])[0]
    }

    /// The products with each of `factors`, by a comb whose table is built once: Avanzi's serial
    /// multiplication. The addresses that it reads depend on the factors.
    #[must_use]
    pub fn mul_serial_vartime<const K: usize>(&self, factors: &[Self; K]) -> [Self; K] {
        // A larger table pays once there are enough limbs to look up.
        if const { K * M::Limbs::LEN < 8 } {
            self.comb::<16, K>(factors)
        } else {
            self.comb::<32, K>(factors)
        }
    }

    fn comb<const ENTRIES: usize, const K: usize>(&self, factors: &[Self; K]) -> [Self; K] {
        let (limbs, width) = (M::Limbs::LEN, ENTRIES.ilog2() as usize);
        let entry_limbs = (M::DEGREE + width - 1).div_ceil(64);
        // Entry u is u(z)·self.
        let mut table = [M::Double::ZERO; ENTRIES];
        for bit in 0..width {
            let mut multiple = M::Double::ZERO;
            add_shifted_up(multiple.as_mut(), self.0.as_ref(), bit);
            for u in 0..1 << bit {
                for i in 0..entry_limbs {
                    table[u + (1 << bit)].as_mut()[i] = table[u].as_ref()[i] ^ multiple.as_ref()[i];
                }
            }
        }
        let mut products = *factors;
        for product in &mut products {
            let mut sum = M::Double::ZERO;
            for window in (0..M::DEGREE.min(64).div_ceil(width)).rev() {
                let previous = core::mem::replace(&mut sum, M::Double::ZERO);
                add_shifted_up(sum.as_mut(), previous.as_ref(), width);
                for j in 0..limbs {
                    let entry =
                        &table[(product.0.as_ref()[j] >> (width * window)) as usize % ENTRIES];
                    for i in 0..entry_limbs {
                        sum.as_mut()[i + j] ^= entry.as_ref()[i];
                    }
                }
            }
            product.0 = remainder::<M>(&sum);
        }
        products
    }
}
