//! Powers of an element of norm 1 through its trace (Scott and Barreto, "Compressed pairings", 2004).
//!
//! If f has trace t, then fⁿ has trace Vₙ, where V₂ₙ = Vₙ² − 2 and V₂ₙ₊₁ = Vₙ·Vₙ₊₁ − t. A bit of the
//! exponent costs 1M + 1S in the field of half the size.

use core::fmt;

use abelia_ff_core::{ExtensionField, Field, GroundField, Integer, operator};
use abelia_ff_prime::Fp;
use abelia_jacobian::Element;
use abelia_tower::{Ext, Extension};
use subtle::{Choice, ConditionallySelectable, ConstantTimeEq};

use crate::setting::{Half, TargetGroup};

/// Vₙ and Vₙ₊₁, for n below 2^`bits`. The time depends on `bits` alone.
#[inline(never)]
fn ladder<F: Field>(trace: &F, n: Integer<'_>, bits: usize) -> (F, F) {
    let two = F::ONE.double();
    let (mut low, mut high, mut swapped) = (two, *trace, false);
    for bit in (0..bits).rev().map(|i| n.bit(i)) {
        F::conditional_swap(&mut low, &mut high, Choice::from(u8::from(bit ^ swapped)));
        swapped = bit;
        high = low * &high - trace;
        low = low.square() - &two;
    }
    F::conditional_swap(&mut low, &mut high, Choice::from(u8::from(swapped)));
    (low, high)
}

fn trace_of<C: Extension<2>>(f: &Ext<C, 2>) -> C::Base {
    (*f + f.conjugate()).as_array()[0]
}

/// fⁿ for f of norm 1 and a public n ≥ 0. One inversion recovers it from two traces, since
/// fⁿ·(f − f̄) = Vₙ₊₁ − f̄·Vₙ.
pub(crate) fn power<C: Extension<2>>(f: &Ext<C, 2>, n: Integer<'_>) -> Ext<C, 2> {
    let (v, next) = ladder(&trace_of(f), n, n.bits_vartime());
    let difference = *f - f.conjugate();
    let power = (Ext::from_base(next) - f.conjugate().mul_base(&v)) * difference.invert_or_zero();
    // Only ±1 are their own conjugates.
    let real_power = if n.bit(0) { *f } else { Ext::ONE };
    Ext::conditional_select(&power, &real_power, difference.is_zero())
}

/// An element of GT compressed to half its size: its trace to the level below the top.
///
/// An element and its negative have the same trace. So traces cannot be added, but `*` by a scalar
/// works without decompressing, in constant time.
pub struct Trace<G: TargetGroup>(Half<G::Setting>);

impl<G: TargetGroup> Trace<G> {
    /// The element of the level below the top.
    pub const fn value(&self) -> &Half<G::Setting> {
        &self.0
    }

    fn times(&self, k: &Fp<G::Order>) -> Self {
        let bytes = k.to_be_bytes();
        Self(ladder(&self.0, Integer::from_be_bytes(bytes.as_ref()), Fp::<G::Order>::BITS).0)
    }
}

impl<G: TargetGroup> From<Element<G>> for Trace<G> {
    fn from(element: Element<G>) -> Self {
        Self(trace_of(element.ambient().value()))
    }
}

abelia_ff_core::value_traits!([G: TargetGroup] Trace<G>, neg: |trace: &Trace<G>| *trace);
operator!([G: TargetGroup] Mul::mul, Trace<G>, Fp<G::Order> => Trace<G>, Trace::times);

impl<G: TargetGroup> ConstantTimeEq for Trace<G> {
    fn ct_eq(&self, other: &Self) -> Choice {
        self.0.ct_eq(&other.0)
    }
}

impl<G: TargetGroup> fmt::Debug for Trace<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
