//! The field traits. Products, squares and roots are never inlined: a tower that inlines them is
//! slower, and far slower to build.

use abelia_ff_core::constant::Coordinates;
use abelia_ff_core::{Bytes, Error, ExtensionField, Field, GroundField, Linear, count_up};
use subtle::{Choice, CtOption};

use crate::element::WideExt;
use crate::fused::{Product, Scaled, Square};
use crate::linear::shift;
use crate::modulus::Power;
use crate::{Ext, Extension};

impl<C: Extension<D>, const D: usize> Field for Ext<C, D> {
    type Ground = <C::Base as Field>::Ground;
    type Wide = WideExt<C, D>;
    type Bytes = C::Bytes;

    const ONE: Self = {
        let mut one = Self::ZERO;
        one.0[0] = C::Base::ONE;
        one
    };
    const DEGREE: usize = D * C::Base::DEGREE;

    fn from_ground_fn(mut coordinate: impl FnMut(usize) -> Self::Ground) -> Self {
        Self::from_base_fn(|i| C::Base::from_ground_fn(|j| coordinate(i * C::Base::DEGREE + j)))
    }

    fn ground_coordinate(&self, index: usize) -> Option<Self::Ground> {
        self.0.get(index / C::Base::DEGREE)?.ground_coordinate(index % C::Base::DEGREE)
    }

    #[inline(never)]
    fn to_be_bytes(&self) -> C::Bytes {
        let mut bytes = C::Bytes::ZERO;
        for (out, coefficient) in bytes.as_mut().rchunks_mut(C::Base::BYTES).zip(&self.0) {
            out.copy_from_slice(coefficient.to_be_bytes().as_ref());
        }
        bytes
    }

    #[inline(never)]
    fn from_be_bytes(bytes: &[u8]) -> Result<Self, Error> {
        Error::check_length(bytes, Self::BYTES)?;
        let mut element = Self::ZERO;
        for (out, bytes) in element.0.iter_mut().zip(bytes.rchunks(C::Base::BYTES)) {
            *out = C::Base::from_be_bytes(bytes)?;
        }
        Ok(element)
    }

    #[inline(never)]
    fn square(&self) -> Self {
        if const { Self::IS_FUSED } {
            return Self::fused(Square(self));
        } else if const { D == 2 && Self::Ground::IS_BINARY } {
            // a₀² + a₁²·X², with as many reductions as the lazy form.
            let high = self.0[1].square();
            let mut low = self.0[0].square();
            C::Base::scale::<Power<C, D, 0>, true>(&mut low, &high);
            let high = high.mul_constant::<Power<C, D, 1>>();
            return Self(core::array::from_fn(|i| if i == 0 { low } else { high }));
        }
        let mut square = Self::ZERO;
        // As many reductions as the lazy form, and narrower additions. A ground element comes back
        // in registers, and anything larger is written in place.
        if const { Self::IS_COMPLEX && C::Base::DEGREE == 1 } {
            self.complex_square(
                &mut square.0,
                |out, a, b| *out = *a * b,
                |out, a, b| *out = C::Base::mul_sum(a, b),
            );
        } else if Self::IS_COMPLEX {
            self.complex_square(&mut square.0, C::Base::mul_into, |out, a, [b0, b1]| {
                let mut sum = C::Base::ZERO;
                C::Base::add_into(&mut sum, b0, b1);
                C::Base::mul_into(out, a, &sum);
            });
        } else {
            let mut wide = WideExt::NULL;
            Self::square_wide(&mut wide, self);
            Self::reduce_into(&mut square, &wide);
        }
        square
    }

    /// In characteristic 3, Σ aᵢ³·X³ⁱ by Horner's rule.
    #[inline(never)]
    fn cubed(&self) -> Self {
        if const { !Self::Ground::IS_TERNARY } {
            return self.square() * self;
        }
        let mut cube = Self::from_base(self.0[D - 1].cubed());
        for i in (0..D - 1).rev() {
            for _ in 0..3 {
                shift::<C, D, _>(&mut cube.0);
            }
            cube.0[0] += &self.0[i].cubed();
        }
        cube
    }

    #[inline(never)]
    fn halve(&self) -> Self {
        Self::written(|out, i| *out = self.0[i].halve())
    }

    #[inline(never)]
    fn mul_ground(&self, factor: &Self::Ground) -> Self {
        Self::written(|out, i| *out = self.0[i].mul_ground(factor))
    }

    #[inline(never)]
    fn mul_coordinates(&self, constant: Coordinates<Self>) -> Self {
        self.mul_tabulated(constant)
    }

    #[inline(never)]
    fn invert_or_zero(&self) -> Self {
        let (adjugate, norm) = self.adjugate();
        adjugate.mul_base(&norm.invert_or_zero())
    }

    fn is_square(&self) -> Choice {
        self.norm().is_square()
    }

    #[inline(never)]
    fn sqrt(&self) -> CtOption<Self> {
        self.square_root()
    }

    fn solve_quadratic(&self) -> CtOption<Self> {
        self.quadratic_root()
    }

    #[inline(never)]
    fn root_candidates<const K: usize>(values: &mut [Self; K]) {
        Self::candidates(values);
    }

    #[inline(never)]
    fn roots_or_twisted<const K: usize>(
        values: &mut [Self; K],
        z: &Self,
        hint: &Self::Ground,
    ) -> [Choice; K] {
        Self::twisted_square_roots(values, z, hint)
    }

    #[inline(never)]
    fn frobenius(&self, power: usize) -> Self {
        self.frobenius_power(power)
    }

    #[inline(never)]
    fn mul_into(out: &mut Self, a: &Self, b: &Self) {
        if const { Self::IS_FUSED } {
            return Self::fused_into(out, Product(a, b));
        }
        let mut wide = WideExt::NULL;
        Self::mul_wide(&mut wide, a, b);
        Self::reduce_into(out, &wide);
    }

    #[inline(never)]
    fn mul_wide(out: &mut Self::Wide, a: &Self, b: &Self) {
        if const { Self::IS_FUSED } {
            return Self::fused_wide(out, Product(a, b));
        }
        Self::karatsuba(out, a, b);
    }

    #[inline(never)]
    fn square_wide(out: &mut Self::Wide, a: &Self) {
        if const { Self::IS_FUSED } {
            return Self::fused_wide(out, Square(a));
        }
        a.unreduced_square(out);
    }

    #[inline(always)]
    fn reduce_into(out: &mut Self, wide: &Self::Wide) {
        if const { Self::IS_FUSED } {
            return Self::fused_into(out, wide);
        }
        count_up!(i < D => {
            C::Base::reduce_into(&mut out.0[i], &wide.0[i]);
        });
    }

    #[inline(always)]
    fn difference_of_products(a: &Self, b: &Self, c: &Self, d: &Self) -> Self {
        if const { Self::IS_FUSED } {
            return Self::fused((Product(a, b), Product(c, d)));
        }
        let (mut ab, mut cd) = (WideExt::NULL, WideExt::NULL);
        Self::mul_wide(&mut ab, a, b);
        Self::mul_wide(&mut cd, c, d);
        ab -= &cd;
        Self::reduce(&ab)
    }

    fn serial_sums_vartime<const I: usize, const K: usize>(
        fixed: &[Self; I],
        factors: &[[Self; K]; I],
    ) -> [Self::Wide; K] {
        Self::serial_karatsuba_vartime(fixed, factors)
    }

    #[cfg(any(not(debug_assertions), abelia_backend = "switchable"))]
    #[inline(always)]
    fn in_residues<J: abelia_ff_core::storage::Job<Self>>(job: &J) -> Option<J::Output> {
        crate::stored::residues::in_residues(job)
    }

    #[cfg(any(not(debug_assertions), abelia_backend = "switchable"))]
    #[inline(always)]
    fn in_lanes<J: abelia_ff_core::lanes::LaneJob<Self>>(job: &mut J) -> Option<J::Output> {
        crate::stored::lanes::in_lanes(job)
    }

    #[cfg(any(not(debug_assertions), abelia_backend = "switchable"))]
    #[inline(always)]
    fn abreast<J: abelia_ff_core::abreast::AbreastJob<Self>>(job: &J) -> Option<J::Output> {
        crate::stored::abreast::run(job)
    }

    #[cfg(any(not(debug_assertions), abelia_backend = "switchable"))]
    #[inline(always)]
    fn in_pairs<J: abelia_ff_core::tuples::TupleJob<Self, 2>>(job: &J) -> Option<J::Output> {
        crate::stored::tuples::in_pairs(job)
    }

    #[cfg(any(not(debug_assertions), abelia_backend = "switchable"))]
    #[inline(always)]
    fn in_quads<J: abelia_ff_core::tuples::TupleJob<Self, 4>>(job: &J) -> Option<J::Output> {
        crate::stored::tuples::in_quads(job)
    }
}

impl<C: Extension<D>, const D: usize> ExtensionField for Ext<C, D> {
    type Base = C::Base;

    const RELATIVE_DEGREE: usize = D;

    fn coefficients(&self) -> &[C::Base] {
        &self.0
    }

    fn from_base_fn(mut coefficient: impl FnMut(usize) -> C::Base) -> Self {
        Self::written(|out, i| *out = coefficient(i))
    }

    #[inline(never)]
    fn mul_base(&self, factor: &C::Base) -> Self {
        if const { Self::IS_FUSED } {
            return Self::fused(Scaled(self, factor));
        }
        Self::written(|out, i| C::Base::mul_into(out, &self.0[i], factor))
    }

    fn norm(&self) -> C::Base {
        self.adjugate().1
    }
}
