//! Products and reductions, written once over the [`Rows`] of any backend.
//!
//! A reduction divides by R modulo p. It is Montgomery's, interleaved with the product where there
//! is one (CIOS in Koç, Acar and Kaliski, 1996), unless p has the shape for [`fold`].

use abelia_ff_core::limbs::Limbs;

use crate::Modulus;
use crate::additive::{add, add_mod, from_fn, inline_up_to, reduce_once};
use crate::backend::portable::Portable;
use crate::backend::{Fastest, REGISTER_LIMBS, Rows, in_registers, mask};

/// Longer products are functions of their own, to keep code small and builds quick.
const INLINE_LIMBS: usize = 3;

/// The low and high halves of a double-length integer.
pub(crate) type Halves<M> = [<M as Modulus>::Limbs; 2];

/// A loop over the limbs of `$limbs`, unrolled if they fit the registers.
macro_rules! for_each_limb {
    ($i:ident in $limbs:ty, $body:block) => {
        if const { <$limbs>::LEN <= REGISTER_LIMBS } {
            for_each_limb!($i in $limbs, $body, 0 1 2 3 4 5 6 7);
        } else {
            for $i in 0..<$limbs>::LEN $body
        }
    };
    ($i:ident in $limbs:ty, $body:block, $($index:literal)*) => {$(
        if const { $index < <$limbs>::LEN } {
            let $i: usize = $index;
            $body
        }
    )*};
}

/// A product in progress. Row i adds to limbs i to i + N, after which limb i is final.
struct Accumulator<M: Modulus> {
    limbs: M::DoubleLimbs,
    /// What the last row carried out of its top limb.
    overflow: u64,
}

impl<M: Modulus> Accumulator<M> {
    const N: usize = M::Limbs::LEN;
    const ZERO: Self = Self { limbs: Limbs::ZERO, overflow: 0 };

    /// Adds `vector`·`factor`, aligned to end where row i ends, and returns the top limb.
    #[inline(always)]
    fn add_row(&mut self, rows: impl Rows, i: usize, vector: &[u64], factor: u64) -> u64 {
        let window = &mut self.limbs.as_mut()[i + Self::N - vector.len()..i + Self::N];
        if i == 0 && Self::N <= REGISTER_LIMBS {
            rows.mul::<M::Limbs>(window, vector, factor)
        } else {
            rows.mul_add::<M::Limbs>(window, 0, vector, factor)
        }
    }

    /// Adds the multiple of p that clears limb i, and returns the new `top`.
    #[inline(always)]
    fn clear_limb(&mut self, rows: impl Rows, i: usize, top: u64) -> u64 {
        let window = &mut self.limbs.as_mut()[i..i + Self::N];
        let quotient = window[0].wrapping_mul(M::NEG_INVERSE);
        rows.mul_add::<M::Limbs>(window, top, M::WORDS, quotient)
    }

    /// Ends row i, whose top limb is the sum of `tops`. If that may carry, `fits` is false.
    #[inline(always)]
    fn end_row<const REDUCE: bool>(
        &mut self,
        rows: impl Rows,
        i: usize,
        tops: [u64; 2],
        fits: bool,
    ) {
        let top = if fits {
            let top = tops[0].wrapping_add(tops[1]);
            if REDUCE { self.clear_limb(rows, i, top) } else { top }
        } else {
            let top = u128::from(tops[0]) + u128::from(tops[1]) + u128::from(self.overflow);
            let top = top + u128::from(if REDUCE { self.clear_limb(rows, i, 0) } else { 0 });
            self.overflow = (top >> 64) as u64;
            top as u64
        };
        self.limbs.as_mut()[i + Self::N] = top;
    }

    #[inline(always)]
    fn high(&self) -> M::Limbs {
        from_fn(|i| self.limbs.as_ref()[Self::N + i])
    }

    /// a·b in N² word products, or a·b/R in [0, 2p) in N² + N more. The low half goes to `low`.
    #[inline(always)]
    fn product<const REDUCE: bool>(
        rows: impl Rows,
        low: &mut M::Limbs,
        a: &M::Limbs,
        b: &M::Limbs,
    ) -> Self {
        let mut t = Self::ZERO;
        for_each_limb!(i in M::Limbs, {
            let top = t.add_row(rows, i, a.as_ref(), b.as_ref()[i]);
            // Between rows, the reduced sum is below 2p.
            t.end_row::<REDUCE>(rows, i, [top, 0], !REDUCE || M::SPARE_BITS >= 1);
            low.as_mut()[i] = t.limbs.as_ref()[i];
        });
        t
    }

    /// The same for a², in N(N + 1)/2 word products: a² = Σ aᵢB²ⁱ·(aᵢ + 2B·⌊a/Bⁱ⁺¹⌋).
    #[inline(always)]
    fn square<const REDUCE: bool>(rows: impl Rows, low: &mut M::Limbs, a: &M::Limbs) -> Self {
        let (mut vector, doubling_carried) = add(a, a, false);
        let carried = if M::SPARE_BITS == 0 { mask(doubling_carried) } else { 0 };
        let (a, vector) = (a.as_ref(), vector.as_mut());
        let mut t = Self::ZERO;
        for_each_limb!(i in M::Limbs, {
            vector[i] = a[i];
            let mut beyond = 0;
            if i + 1 < Self::N {
                vector[i + 1] &= !1;
                beyond = a[i] & carried;
            }
            let top = t.add_row(rows, i, &vector[i..], a[i]);
            // Between rows, the sum is below 2a, or 3p if it is reduced.
            t.end_row::<REDUCE>(rows, i, [top, beyond], M::SPARE_BITS > usize::from(REDUCE));
            low.as_mut()[i] = t.limbs.as_ref()[i];
        });
        t
    }

    /// The result of an interleaved product.
    #[inline(always)]
    fn finish(&self) -> M::Limbs {
        reduce_once::<M>(self.high(), self.overflow != 0)
    }
}

/// Montgomery's reduction of an integer below p·Bᴺ, in N² + N word products.
#[inline(always)]
fn montgomery<M: Modulus>(rows: impl Rows, [low, high]: &Halves<M>) -> M::Limbs {
    let mut t = Accumulator::<M>::ZERO;
    for i in 0..M::Limbs::LEN {
        t.limbs.as_mut()[i] = low.as_ref()[i];
    }
    for_each_limb!(i in M::Limbs, {
        t.end_row::<true>(rows, i, [0, 0], true);
    });
    add_mod::<M>(&t.high(), high, false)
}

/// An integer below p·Bᴺ modulo p = 2ⁿ − c, in N + 1 word products (Crandall's reduction).
#[inline(always)]
fn fold<M: Modulus>(rows: impl Rows, c: u64, [low, high]: &Halves<M>) -> M::Limbs {
    let spare = M::SPARE_BITS;
    let mut t = *low;
    let mut excess = rows.mul_add::<M::Limbs>(t.as_mut(), 0, high.as_ref(), c << spare);
    if spare > 0 {
        let last = &mut t.as_mut()[M::Limbs::LEN - 1];
        excess = excess << spare | *last >> (64 - spare);
        *last &= u64::MAX >> spare;
    }
    // The excess over 2ⁿ is at most (c + 1)·2^spare, so `fold_constant` keeps this sum below 2p.
    let (bottom, next) = excess.carrying_mul(c, 0);
    add_mod::<M>(&t, &from_fn(|i| [bottom, next, 0][i.min(2)]), false)
}

/// Defines operations that run on the fastest rows that the CPU has. Until it has been asked they
/// take the portable path, which asks.
macro_rules! dispatched {
    ($(
        $(#[$doc:meta])*
        $visibility:vis fn $name:ident($rows:ident, $($argument:ident: $type:ty),*) $body:block
    )*) => {
        inline_up_to! {
            INLINE_LIMBS;
            $($(#[$doc])* $visibility fn $name<M>($($argument: $type),*) {
                #[inline(always)]
                fn run<M: Modulus>($rows: impl Rows, $($argument: $type),*) $body

                #[cold]
                #[inline(never)]
                fn fallback<M: Modulus>($($argument: $type),*) {
                    Fastest::detect();
                    run::<M>(Portable, $($argument),*);
                }

                match Fastest::detected() {
                    Some(rows) => run::<M>(rows, $($argument),*),
                    None => fallback::<M>($($argument),*),
                }
            })*
        }
    };
}

dispatched! {
    /// `out = a·b`, for any limbs.
    pub(crate) fn mul_wide(rows, out: &mut Halves<M>, a: &M::Limbs, b: &M::Limbs) {
        out[1] = Accumulator::<M>::product::<false>(rows, &mut out[0], a, b).high();
    }

    /// `out = a²`, for a < p.
    pub(crate) fn square_wide(rows, out: &mut Halves<M>, a: &M::Limbs) {
        out[1] = Accumulator::<M>::square::<false>(rows, &mut out[0], a).high();
    }

    /// `out = wide/R` modulo p, for an integer below p·Bᴺ.
    pub(crate) fn reduce_into(rows, out: &mut M::Limbs, wide: &Halves<M>) {
        *out = match M::FOLD {
            Some(c) => fold::<M>(rows, c, wide),
            None => montgomery::<M>(rows, wide),
        };
    }

    /// `out = a·b/R` modulo p, for a < p and any b.
    pub(crate) fn mul_into(rows, out: &mut M::Limbs, a: &M::Limbs, b: &M::Limbs) {
        let mut low = M::Limbs::ZERO;
        *out = if let Some(c) = M::FOLD {
            let high = Accumulator::<M>::product::<false>(rows, &mut low, a, b).high();
            fold::<M>(rows, c, &[low, high])
        } else {
            Accumulator::<M>::product::<true>(rows, &mut low, a, b).finish()
        };
    }

    fn square_into(rows, out: &mut M::Limbs, a: &M::Limbs) {
        let mut low = M::Limbs::ZERO;
        *out = if let Some(c) = M::FOLD {
            let high = Accumulator::<M>::square::<false>(rows, &mut low, a).high();
            fold::<M>(rows, c, &[low, high])
        } else {
            Accumulator::<M>::square::<true>(rows, &mut low, a).finish()
        };
    }
}

/// a·b/R modulo p, for a < p and any b.
#[inline(always)]
pub(crate) fn mul<M: Modulus>(a: &M::Limbs, b: &M::Limbs) -> M::Limbs {
    let mut out = M::Limbs::ZERO;
    mul_into::<M>(&mut out, a, b);
    in_registers(&out)
}

/// a²/R modulo p, for a < p.
#[inline(always)]
pub(crate) fn square<M: Modulus>(a: &M::Limbs) -> M::Limbs {
    let mut out = M::Limbs::ZERO;
    square_into::<M>(&mut out, a);
    in_registers(&out)
}

/// `wide`/R modulo p, for an integer below p·Bᴺ.
#[inline(always)]
pub(crate) fn reduce<M: Modulus>(wide: &Halves<M>) -> M::Limbs {
    let mut out = M::Limbs::ZERO;
    reduce_into::<M>(&mut out, wide);
    in_registers(&out)
}
