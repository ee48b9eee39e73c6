//! Sums and differences of limbs, as integers and modulo p, and the reduction of a small multiple of p.

use abelia_ff_core::limbs::Limbs;

use crate::Modulus;
use crate::backend::native::{self, Baseline, add_if_carry, modulus, sub_with_borrow};
pub(crate) use crate::backend::native::{add, sub};
use crate::backend::portable::mul_limb;
use crate::backend::{
    IS_SMALL_CPU, REGISTER_LIMBS, Rows, SELECT_LIMBS, from_fn, mask, on_mersenne, unknown,
};

/// `b` where `mask` is all ones, and `a` where it is zero.
#[inline(always)]
pub(crate) fn select<L: Limbs>(a: &L, b: &L, mask: u64) -> L {
    /// Half of the mask tells as much, and fits the last register for arguments.
    #[inline(never)]
    fn outlined<L: Limbs>(a: &L, b: &L, mask: u32) -> L {
        crate::backend::keep_references!(outlined::<L>, L);
        native::select(a, b, u64::from(mask) << 32 | u64::from(mask))
    }

    if const { IS_SMALL_CPU && L::LEN > 1 } {
        outlined(a, b, mask as u32)
    } else {
        native::select(a, b, mask)
    }
}

/// The low limbs of (t + `top`·Bᴺ)/2^`shift`, for a shift from 1 to 63.
#[inline(always)]
pub(crate) fn shift_right<L: Limbs>(t: &L, top: u64, shift: u32) -> L {
    from_fn(|i| t.words()[i] >> shift | t.words().get(i + 1).unwrap_or(&top) << (64 - shift))
}

/// t + p if `condition` holds and otherwise t, with the carry out.
#[inline(always)]
fn add_modulus_if<M: Modulus>(t: &M::Limbs, condition: bool) -> (M::Limbs, bool) {
    let (mask, p) = (mask(condition), modulus::<M>());
    add(t, &from_fn(|i| p[i] & mask), None)
}

/// t + `carry`·Bᴺ, which is below 2p, modulo p.
#[inline(always)]
pub(crate) fn reduce_once<M: Modulus>(t: M::Limbs, carry: bool) -> M::Limbs {
    if const { M::Limbs::LEN <= SELECT_LIMBS } {
        add_if_carry::<M, true>(t, (M::SPARE_BITS == 0).then_some(carry))
    } else {
        // Hiding p keeps LLVM from rewriting the carry chain around its constant limbs.
        let (difference, borrow) = sub(&t, &from_fn(|i| unknown(modulus::<M>()[i])), None);
        add_modulus_if::<M>(&difference, borrow & !(carry & (M::SPARE_BITS == 0))).0
    }
}

/// a + b + `carry` modulo p, for a sum below 2p.
#[inline(always)]
pub(crate) fn add_mod<M: Modulus>(a: &M::Limbs, b: &M::Limbs, carry: Option<bool>) -> M::Limbs {
    on_mersenne!(M, {
        if carry.is_none() {
            return mersenne::add_mod::<M>(a, b);
        }
    });
    let (sum, carry) = add(a, b, carry);
    reduce_once::<M>(sum, carry)
}

/// a − b − `borrow` modulo p, for a difference in [−p, p).
#[inline(always)]
pub(crate) fn sub_mod<M: Modulus>(a: &M::Limbs, b: &M::Limbs, borrow: Option<bool>) -> M::Limbs {
    on_mersenne!(M, {
        if borrow.is_none() {
            return mersenne::sub_mod::<M>(a, b);
        }
    });
    let (difference, borrow) = sub(a, b, borrow);
    if const { M::SPARE_BITS > 0 && M::Limbs::LEN <= SELECT_LIMBS } {
        // As 2p < Bᴺ, adding p carries just when the difference is negative.
        add_if_carry::<M, false>(difference, None)
    } else {
        add_modulus_if::<M>(&difference, borrow).0
    }
}

/// t + `excess`·Bᴺ modulo p = 2ⁿ − c, for an integer below (c + 1)·2^spare·2ⁿ, or else whose part
/// above 2ⁿ is a word that leaves c times it below 2ⁿ − 2c.
#[inline(always)]
pub(crate) fn fold_top<M: Modulus>(c: u64, mut t: M::Limbs, mut excess: u64) -> M::Limbs {
    let spare = M::SPARE_BITS;
    if spare > 0 {
        let last = &mut t.words_mut()[M::Limbs::LEN - 1];
        excess = excess << spare | *last >> (64 - spare);
        *last &= u64::MAX >> spare;
    }
    // The excess over 2ⁿ is at most (c + 1)·2^spare, so `fold_constant` keeps this sum below 2p.
    if const { M::SPARE_BITS == 0 && M::Limbs::LEN > 1 } {
        // With c more, the sum carries just when p must go. Otherwise that c is taken back.
        let (bottom, next) = mul_limb(excess, c, 0, c);
        let (sum, carry) = add(&t, &from_fn(|i| [bottom, next, 0][i.min(2)]), None);
        let surplus = c & mask(!carry);
        return sub(&sum, &from_fn(|i| if i == 0 { surplus } else { 0 }), None).0;
    }
    let (bottom, next) = mul_limb(excess, c, 0, 0);
    add_mod::<M>(&t, &from_fn(|i| [bottom, next, 0][i.min(2)]), None)
}

/// t + `top`·Bᴺ modulo p, for an integer below 2⁸·p and a modulus of two limbs or more.
#[inline(always)]
pub(crate) fn reduce_small_multiple<M: Modulus>(t: &M::Limbs, top: u64) -> M::Limbs {
    /// What is left after a shift that leaves 32 bits of p.
    #[inline(always)]
    const fn head(limbs: &[u64], top: u64, spare_bits: usize) -> u64 {
        let [.., low, high] = *limbs else { return 0 };
        let (high, low) = if spare_bits <= 32 { (top, high) } else { (high, low) };
        (((high as u128) << 64 | low as u128) >> ((96 - spare_bits) % 64)) as u64
    }

    if const { M::FOLD.is_some() } {
        return fold_top::<M>(M::FOLD.unwrap_or(0), *t, top);
    }

    // The estimate is never too large, and is short by at most one.
    let reciprocal = const { u64::MAX / (head(M::WORDS, 0, M::SPARE_BITS) + 1) };
    let quotient = mul_limb(head(t.words(), top, M::SPARE_BITS), reciprocal, 0, 0).1;
    let mut multiple = M::Limbs::ZERO;
    let multiple_top = Baseline.mul::<M::Limbs>(multiple.words_mut(), modulus::<M>(), quotient);
    let (rest, borrow) = sub(t, &multiple, None);
    reduce_once::<M>(rest, sub_with_borrow(top, multiple_top, borrow).0 != 0)
}

/// a/2 modulo p.
#[inline]
pub(crate) fn halve_mod<M: Modulus>(a: &M::Limbs) -> M::Limbs {
    let (even, carry) = add_modulus_if::<M>(a, a.words()[0] & 1 == 1);
    shift_right(&even, carry.into(), 1)
}

/// Defines a function that is inlined always for fields of up to `$limit` limbs, and never above.
macro_rules! inline_up_to {
    (
        $limit:expr;
        $($(#[$doc:meta])* $visibility:vis fn $name:ident<M>($($argument:ident: $type:ty),*)
            $(-> $output:ty)? $body:block)*
    ) => {$(
        $(#[$doc])*
        #[inline(always)]
        $visibility fn $name<M: Modulus>($($argument: $type),*) $(-> $output)? {
            #[inline(always)]
            fn inlined<M: Modulus>($($argument: $type),*) $(-> $output)? $body

            #[inline(never)]
            fn outlined<M: Modulus>($($argument: $type),*) $(-> $output)? {
                $crate::backend::keep_references!(outlined::<M>, M::Limbs);
                inlined::<M>($($argument),*)
            }

            // On a 32-bit CPU even two limbs take many instructions, and flash is scarce.
            if const { usize::BITS >= 64 && M::Limbs::LEN <= $limit } {
                inlined::<M>($($argument),*)
            } else {
                outlined::<M>($($argument),*)
            }
        }
    )*};
}
pub(crate) use inline_up_to;

inline_up_to! {
    REGISTER_LIMBS;

    /// a + b modulo p.
    pub(crate) fn sum<M>(a: &M::Limbs, b: &M::Limbs) -> M::Limbs {
        add_mod::<M>(a, b, None)
    }

    /// a − b modulo p.
    pub(crate) fn difference<M>(a: &M::Limbs, b: &M::Limbs) -> M::Limbs {
        sub_mod::<M>(a, b, None)
    }

    /// `out = a + b` modulo p.
    pub(crate) fn add_into<M>(out: &mut M::Limbs, a: &M::Limbs, b: &M::Limbs) {
        *out = add_mod::<M>(a, b, None);
    }

    /// `out = a − b` modulo p.
    pub(crate) fn sub_into<M>(out: &mut M::Limbs, a: &M::Limbs, b: &M::Limbs) {
        *out = sub_mod::<M>(a, b, None);
    }

    /// `a = 2a` modulo p.
    pub(crate) fn double<M>(a: &mut M::Limbs) {
        *a = add_mod::<M>(a, a, None);
    }

    /// `out = n·x` modulo p, or `out += n·x` if `accumulate`, with one correction in all.
    pub(crate) fn scale_by_word<M>(out: &mut M::Limbs, x: &M::Limbs, n: i8, accumulate: bool) {
        let x = if n < 0 { sub(&M::MODULUS, x, None).0 } else { *x };
        let mut t = if accumulate { *out } else { M::Limbs::ZERO };
        let top = Baseline.mul_add::<M::Limbs>(t.words_mut(), None, x.words(), n.unsigned_abs().into());
        *out = reduce_small_multiple::<M>(&t, top);
    }

    /// `a += b` modulo p.
    pub(crate) fn add_assign<M>(a: &mut M::Limbs, b: &M::Limbs) {
        *a = add_mod::<M>(a, b, None);
    }

    /// `a -= b` modulo p.
    pub(crate) fn sub_assign<M>(a: &mut M::Limbs, b: &M::Limbs) {
        *a = sub_mod::<M>(a, b, None);
    }
}
