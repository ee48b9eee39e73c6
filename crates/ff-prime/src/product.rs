//! Products and reductions, written once over the [`Rows`] of any backend.
//!
//! A reduction divides by R modulo p. It is Montgomery's, unless p has the shape for [`fold`].

use abelia_ff_core::count_up;
use abelia_ff_core::limbs::Limbs;

use crate::Modulus;
use crate::additive::{add, add_mod, fold_top, inline_up_to, reduce_once};
use crate::backend::native::{Baseline, add_with_carry, modulus};
use crate::backend::portable::{Portable, mul_limb};
use crate::backend::{
    Fastest, REGISTER_LIMBS, Rows, each_limb, from_fn, in_registers, on_mersenne, unknown,
};
use crate::declaration::{MAX_BITS, sparse_word};

/// Longer products are functions of their own, to keep code small and builds quick. A short reduction
/// leaves room for one more limb.
pub(crate) const fn inline_limbs<M: Modulus>() -> usize {
    if M::FOLD.is_some() || M::IS_SPARSE { 4 } else { 3 }
}

/// The low and high halves of a double-length integer.
pub(crate) type Halves<M> = [<M as Modulus>::Limbs; 2];

/// The vectors and the factors of a [`combination`].
#[cfg(feature = "simd")]
type Terms<'a> = (&'a [[u64; abelia_ff_vector::MAX_LIMBS]], &'a [u64]);

/// A loop over the limbs of `$limbs`, unrolled if they fit the registers or are at most `$limit`. That
/// gains nothing unless the rows are inlined, as they are in release builds alone.
macro_rules! for_each_limb {
    ($i:ident in $limbs:ty, $body:block) => {
        for_each_limb!(unrolled to REGISTER_LIMBS, $i in $limbs, $body)
    };
    (unrolled to $limit:expr, $i:ident in $limbs:ty, $body:block) => {
        if const { <$limbs>::LEN <= $limit && !cfg!(debug_assertions) } {
            for_each_limb!($i in $limbs, $body, 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15);
        } else {
            count_up!($i < <$limbs>::LEN => $body);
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
}

impl<M: Modulus> Accumulator<M> {
    const N: usize = M::Limbs::LEN;
    const ZERO: Self = Self { limbs: Limbs::ZERO };

    /// Adds `vector`·`factor`, aligned to end where row i ends, and returns the top limb.
    #[inline(always)]
    fn add_row(&mut self, rows: impl Rows, i: usize, vector: &[u64], factor: u64) -> u64 {
        let window = &mut self.limbs.words_mut()[i + Self::N - vector.len()..i + Self::N];
        if i == 0 && Self::N <= REGISTER_LIMBS {
            rows.mul::<M::Limbs>(window, vector, factor)
        } else {
            rows.mul_add::<M::Limbs>(window, None, vector, factor)
        }
    }

    /// Adds the multiple of p that clears limb i, and returns the new `top`.
    #[inline(always)]
    fn clear_limb(&mut self, rows: impl Rows, i: usize, top: Option<u64>) -> u64 {
        let window = &mut self.limbs.words_mut()[i..i + Self::N];
        if const { M::IS_SPARSE } {
            return add_sparse_multiple::<M>(window, top.unwrap_or(0));
        }
        let quotient = window[0].wrapping_mul(M::NEG_INVERSE);
        rows.mul_add::<M::Limbs>(window, top, modulus::<M>(), quotient)
    }

    #[inline(always)]
    fn set_top(&mut self, i: usize, top: u64) {
        self.limbs.words_mut()[i + Self::N] = top;
    }

    #[inline(always)]
    fn half(&self, which: usize) -> M::Limbs {
        let mut half = M::Limbs::ZERO;
        each_limb!(i < Self::N => {
            half.words_mut()[i] = self.limbs.words()[which * Self::N + i];
        });
        half
    }
}

/// Montgomery's row for a [sparse](Modulus::IS_SPARSE) p. The quotient q is the low limb itself, and
/// q·p = q·(p + 1) − q. The products by the words of p + 1 do not overlap, so they take one carry
/// chain, and a power of two becomes a shift (Gueron and Krasnov, "Fast prime field elliptic curve
/// cryptography with 256 bit primes", 2013).
#[inline(always)]
fn add_sparse_multiple<M: Modulus>(window: &mut [u64], top: u64) -> u64 {
    let (quotient, last, mut high) = (window[0], M::Limbs::LEN - 1, 0);
    let (mut upper, mut multiple) = (M::Limbs::ZERO, M::Limbs::ZERO);
    for_each_limb!(j in M::Limbs, {
        if j > 0 {
            let (low, next) = mul_limb(quotient, sparse_word(M::WORDS, j), 0, 0);
            (upper.words_mut()[j - 1], multiple.words_mut()[j - 1]) = (window[j], low | high);
            high = next;
        }
    });
    (upper.words_mut()[last], multiple.words_mut()[last]) = (top, high);
    let sum = add(&upper, &multiple, None).0;
    each_limb!(j < last => {
        window[j + 1] = sum.words()[j];
    });
    sum.words()[last]
}

/// `out` = a·b, in N² word products.
#[inline(always)]
fn schoolbook<M: Modulus>(rows: impl Rows, out: &mut Halves<M>, a: &M::Limbs, b: &M::Limbs) {
    let mut t = Accumulator::<M>::ZERO;
    for_each_limb!(i in M::Limbs, {
        let top = t.add_row(rows, i, a.words(), b.words()[i]);
        t.set_top(i, top);
        out[0].words_mut()[i] = t.limbs.words()[i];
    });
    out[1] = t.half(1);
}

/// a², in N(N + 1)/2 word products: those above the diagonal are doubled.
#[inline(always)]
fn triangle<M: Modulus>(rows: impl Rows, a: &M::Limbs) -> Halves<M> {
    let mut t = Accumulator::<M>::ZERO;
    // A row is quicker when its length is known.
    for_each_limb!(unrolled to 16, i in M::Limbs, {
        if i + 1 < M::Limbs::LEN {
            let top = t.add_row(rows, i, &a.words()[i + 1..], a.words()[i]);
            t.set_top(i, top);
        }
    });
    rows.double_and_add_squares(t.limbs.words_mut(), a);
    [t.half(0), t.half(1)]
}

/// a·b/Bᴺ modulo p for a < p, by the CIOS method of Koç, Acar and Kaliski (1996): 2N² + N word
/// products. Between rows the sum is below 2p.
#[inline(always)]
fn interleaved<M: Modulus>(rows: impl Rows, a: &M::Limbs, b: &M::Limbs) -> M::Limbs {
    let (mut t, mut carry) = (Accumulator::<M>::ZERO, false);
    for_each_limb!(i in M::Limbs, {
        let mut top = t.add_row(rows, i, a.words(), b.words()[i]);
        if const { M::SPARE_BITS > 0 } {
            top = t.clear_limb(rows, i, Some(top));
        } else {
            (top, carry) = add_with_carry(top, t.clear_limb(rows, i, None), carry);
        }
        t.set_top(i, top);
    });
    reduce_once::<M>(t.half(1), carry)
}

/// Montgomery's reduction of an integer below p·Bᴺ, in N² + N word products.
#[inline(always)]
fn montgomery<M: Modulus>(rows: impl Rows, [low, high]: &Halves<M>) -> M::Limbs {
    add_mod::<M>(&montgomery_quotient::<M>(rows, low), high, None)
}

/// (`low` + qp)/Bᴺ, for the q that makes it an integer. It is at most p.
#[inline(always)]
fn montgomery_quotient<M: Modulus>(rows: impl Rows, low: &M::Limbs) -> M::Limbs {
    let mut t = Accumulator::<M>::ZERO;
    each_limb!(i < M::Limbs::LEN => {
        // Limb by limb, since vector loads would stall behind the stores that wrote `low`.
        t.limbs.words_mut()[i] = unknown(low.words()[i]);
    });
    for_each_limb!(i in M::Limbs, {
        let top = t.clear_limb(rows, i, None);
        t.set_top(i, top);
    });
    t.half(1)
}

/// An integer below p·Bᴺ modulo p = 2ⁿ − c, in N + 1 word products (Crandall's reduction).
#[inline(always)]
fn fold<M: Modulus>(rows: impl Rows, c: u64, [low, high]: &Halves<M>) -> M::Limbs {
    let mut t = *low;
    let excess = rows.mul_add::<M::Limbs>(t.words_mut(), None, high.words(), c << M::SPARE_BITS);
    fold_top::<M>(c, t, excess)
}

/// The product of two integers below p, reduced. If p = 2ⁿ − 1, that is the sum of its n-bit halves.
#[inline(always)]
fn reduce_product<M: Modulus>(rows: impl Rows, wide @ [low, high]: &Halves<M>) -> M::Limbs {
    if const { !matches!(M::FOLD, Some(1)) || M::SPARE_BITS == 0 } {
        return reduce_by_shape::<M>(rows, wide);
    }
    let below =
        |i: usize| if i == 0 { low.words()[M::Limbs::LEN - 1] } else { high.words()[i - 1] };
    let upper = from_fn(|i| high.words()[i] << M::SPARE_BITS | below(i) >> (64 - M::SPARE_BITS));
    add_mod::<M>(&from_fn(|i| low.words()[i] & M::WORDS[i]), &upper, None)
}

#[inline(always)]
fn reduce_by_shape<M: Modulus>(rows: impl Rows, wide: &Halves<M>) -> M::Limbs {
    if const { M::FOLD.is_some() } {
        fold::<M>(rows, M::FOLD.unwrap_or(0), wide)
    } else {
        montgomery::<M>(rows, wide)
    }
}

/// Defines operations that run on the fastest rows that the CPU has. Until it has been asked they
/// take the baseline path, which asks.
macro_rules! dispatched {
    ($(
        $(#[$doc:meta])*
        $visibility:vis fn $name:ident($rows:ident, $out:ident: &mut $output:ty, $($argument:ident: &$type:ty),*) $body:block
    )*) => {
        inline_up_to! {
            inline_limbs::<M>();
            $($(#[$doc])* $visibility fn $name<M>($out: &mut $output, $($argument: &$type),*) {
                #[inline(always)]
                fn run<M: Modulus>($rows: impl Rows, $out: &mut $output, $($argument: &$type),*) $body

                #[cold]
                #[inline(never)]
                fn fallback<M: Modulus>($out: &mut $output, $($argument: &$type),*) {
                    Fastest::detect();
                    run::<M>(Baseline, $out, $($argument),*);
                }

                // So few word products gain less from assembly than it costs to ask the CPU, or to hide zeros from LLVM.
                if const { M::Limbs::LEN <= 2 && M::FOLD.is_some() } {
                    return run::<M>(Portable, $out, $($argument),*);
                }
                match Fastest::detected() {
                    Some(rows) => run::<M>(rows, $out, $($argument),*),
                    // Only copies go into the call, so that the originals can stay in registers.
                    None if const { M::Limbs::LEN <= inline_limbs::<M>() } => {
                        let mut copy = *$out;
                        fallback::<M>(&mut copy, $(&{ *$argument }),*);
                        *$out = copy;
                    }
                    None => fallback::<M>($out, $($argument),*),
                }
            })*
        }
    };
}

dispatched! {
    /// `out = a·b`, for any limbs.
    pub(crate) fn mul_wide(rows, out: &mut Halves<M>, a: &M::Limbs, b: &M::Limbs) {
        schoolbook::<M>(rows, out, a, b);
    }

    /// `out = a²`, for any limbs.
    pub(crate) fn square_wide(rows, out: &mut Halves<M>, a: &M::Limbs) {
        *out = triangle::<M>(rows, a);
    }

    /// `out = wide/R` modulo p, for an integer below p·Bᴺ.
    pub(crate) fn reduce_into(rows, out: &mut M::Limbs, wide: &Halves<M>) {
        *out = reduce_by_shape::<M>(rows, wide);
    }

    /// `out = a·b/R` modulo p, for a < p. Unless p folds, b may be any limbs.
    pub(crate) fn mul_into(rows, out: &mut M::Limbs, a: &M::Limbs, b: &M::Limbs) {
        on_mersenne!(M, {
            *out = mersenne::mul::<M>(a, b);
            return;
        });
        if const { M::FOLD.is_some() || M::IS_SPARSE } {
            let mut wide = [M::Limbs::ZERO; 2];
            schoolbook::<M>(rows, &mut wide, a, b);
            *out = reduce_product::<M>(rows, &wide);
        } else {
            *out = interleaved::<M>(rows, a, b);
        }
    }

    /// `out = Σ factors[i]·vectors[i]`, for factors whose sum fits a limb. Only N limbs of a vector count.
    #[cfg(feature = "simd")]
    pub(crate) fn combination(rows, out: &mut Halves<M>, terms: &Terms<'_>) {
        let (mut low, mut top, (vectors, factors)) = (M::Limbs::ZERO, 0, *terms);
        for i in 0..vectors.len() {
            top = rows.mul_add::<M::Limbs>(low.words_mut(), Some(top), &vectors[i][..M::Limbs::LEN], factors[i]);
        }
        *out = [low, from_fn(|i| if i == 0 { top } else { 0 })];
    }

    fn square_into(rows, out: &mut M::Limbs, a: &M::Limbs) {
        *out = reduce_product::<M>(rows, &triangle::<M>(rows, a));
    }

    /// Squares `a` `count` times. If p has [room](has_room_for_powers), `a` need only be below 2p, and is
    /// left so: the last subtraction of each square would only lengthen the chain.
    pub(crate) fn square_repeatedly(rows, a: &mut M::Limbs, count: &usize) {
        for _ in 0..*count {
            on_mersenne!(M, {
                *a = mersenne::mul::<M>(a, a);
                continue;
            });
            let wide = triangle::<M>(rows, a);
            *a = if const { has_room_for_powers::<M>() } {
                add(&montgomery_quotient::<M>(rows, &wide[0]), &wide[1], None).0
            } else {
                reduce_product::<M>(rows, &wide)
            };
        }
    }
}

/// Whether Montgomery's product of two integers below 2p is below 2p, as it is if 4p < Bᴺ.
pub(crate) const fn has_room_for_powers<M: Modulus>() -> bool {
    M::SPARE_BITS >= 2 && M::FOLD.is_none()
}

/// a·b/R modulo p, for a and b below p.
#[inline(always)]
pub(crate) fn mul<M: Modulus>(a: &M::Limbs, b: &M::Limbs) -> M::Limbs {
    let mut out = M::Limbs::ZERO;
    mul_into::<M>(&mut out, a, b);
    in_registers(&out)
}

/// a·R modulo p, for any limbs.
#[inline(always)]
pub(crate) fn times_r<M: Modulus>(a: &M::Limbs) -> M::Limbs {
    if const { M::FOLD.is_some() } {
        reduce::<M>(&[*a, M::Limbs::ZERO])
    } else {
        mul::<M>(&M::R_SQUARED, a)
    }
}

/// a·`word` modulo p, for a < p and a word of at most 2⁶³.
#[inline(always)]
pub(crate) fn mul_word<M: Modulus>(a: &M::Limbs, word: u64) -> M::Limbs {
    on_mersenne!(M, {
        #[inline(never)]
        fn outlined<M: Modulus>(a: &M::Limbs, word: u32) -> M::Limbs {
            crate::backend::keep_references!(outlined::<M>, M::Limbs);
            mersenne::mul_by_successor::<M>(a, word)
        }

        if let Ok(before) = u32::try_from(word.wrapping_sub(1)) {
            return outlined::<M>(a, before);
        }
    });
    mul_any_word::<M>(a, word)
}

inline_up_to! {
    MAX_BITS / 64;

    fn mul_any_word<M>(a: &M::Limbs, word: u64) -> M::Limbs {
        match M::FOLD {
            Some(c) if M::BITS >= 127 && c < 1 << 62 => {
                let mut t = M::Limbs::ZERO;
                let excess = Baseline.mul::<M::Limbs>(t.words_mut(), a.words(), word);
                fold_top::<M>(c, t, excess)
            }
            _ => mul::<M>(a, &times_r::<M>(&from_fn(|i| if i == 0 { word } else { 0 }))),
        }
    }
}

/// a²/R modulo p, for a < p.
#[inline(always)]
pub(crate) fn square<M: Modulus>(a: &M::Limbs) -> M::Limbs {
    on_mersenne!(M, {
        return mul::<M>(a, a);
    });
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
