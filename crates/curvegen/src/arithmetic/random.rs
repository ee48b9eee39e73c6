//! Random choices that a seed repeats on every platform. They are public, not secret.

use num_bigint::{BigInt, Sign};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::field::{Element, Field};

pub struct Random(Xoshiro256PlusPlus);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A source of its own, for an iterator to keep.
    pub fn fork(&mut self) -> Self {
        Self::new(self.0.next_u64())
    }

    /// An integer in [0, bound).
    pub fn below(&mut self, bound: &BigInt) -> BigInt {
        let mut bytes = vec![0; bound.bits() as usize / 8 + 8];
        self.0.fill_bytes(&mut bytes);
        BigInt::from_bytes_le(Sign::Plus, &bytes) % bound
    }

    /// An index in [0, bound).
    pub fn index(&mut self, bound: u64) -> u64 {
        self.0.next_u64() % bound
    }

    pub fn sign(&mut self) -> i8 {
        [1, -1][self.index(2) as usize]
    }

    /// An integer of exactly this many bits.
    pub fn of_bits(&mut self, bits: u64) -> BigInt {
        let top = BigInt::from(1) << (bits - 1);
        self.below(&top) + top
    }

    pub fn element(&mut self, field: &Field) -> Element {
        let size = field.base.size();
        (0..field.degree).map(|_| self.below(&size)).collect()
    }
}
