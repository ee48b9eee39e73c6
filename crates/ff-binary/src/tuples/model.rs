//! Pairs and quads in plain Rust, on which tests and valgrind run the formulas.

use core::array;
use core::ops::Add;

use abelia_ff_core::tuples::{Order, Tuple};
use abelia_ff_core::{Field, GroundField};
use subtle::ConditionallySelectable;

use crate::{F2m, Modulus};

pub(super) struct Model<M: Modulus, const N: usize>([F2m<M>; N]);

impl<M: Modulus, const N: usize> Clone for Model<M, N> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<M: Modulus, const N: usize> Copy for Model<M, N> {}

impl<M: Modulus, const N: usize> Add for Model<M, N> {
    type Output = Self;

    #[inline(never)]
    fn add(self, other: Self) -> Self {
        Self(array::from_fn(|i| self.0[i] + other.0[i]))
    }
}

impl<M: Modulus, const N: usize> Tuple<N> for Model<M, N> {
    type Field = F2m<M>;
    type Ground = Self;
    type Wide = Self;

    fn kernel<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    fn load(elements: [F2m<M>; N]) -> Self {
        Self(elements)
    }

    fn store(&self) -> [F2m<M>; N] {
        self.0
    }

    #[inline(never)]
    fn product(&self, other: &Self) -> Self {
        Self(array::from_fn(|i| self.0[i] * other.0[i]))
    }

    fn scaled(&self, factors: &Self) -> Self {
        self.product(factors)
    }

    fn exponent_of(element: &F2m<M>) -> Option<u32> {
        super::exponent_of(element)
    }

    fn times_monomials(&self, exponents: [u32; N]) -> Self {
        assert!(exponents.iter().all(|exponent| (1..64).contains(exponent)));
        self.product(&Self(
            exponents.map(|e| F2m::from_be_bytes_reduced(&(1u64 << e).to_be_bytes())),
        ))
    }

    fn reduced(wide: Self) -> Self {
        wide
    }

    fn squared(&self) -> Self {
        self.product(self)
    }

    fn times_bits(&self, bits: u8) -> Self {
        if bits == 1 { *self } else { Self([F2m::ZERO; N]) }
    }

    #[inline(never)]
    fn permuted(&self, other: &Self, order: Order<N>, swap: Option<u8>) -> Self {
        let lane = |i: usize| &[self, other][i / N].0[i % N];
        let swap = swap.unwrap_or(0).into();
        Self(
            order
                .map(usize::from)
                .map(|i| F2m::conditional_select(lane(i), lane(i ^ (N / 2)), swap)),
        )
    }

    #[inline(never)]
    fn or_if(&self, other: &Self, bit: u8) -> Self {
        Self(array::from_fn(|i| F2m::conditional_select(&self.0[i], &other.0[i], bit.into())))
    }
}
