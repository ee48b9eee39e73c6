//! Eight elements of F_p, one in each lane, as N digits of 52 bits.
//!
//! N is the least with R′ = 2^(52N) ≥ 8p, and x is held as an integer congruent to x·R′ (Montgomery,
//! "Modular multiplication without trial division", 1985). The twelve spare bits of a lane let a product
//! add up its columns without carries.
//!
//! # Bounds
//!
//! - **An element** lies in [0, 2p), and its digits are carried. Every operation leaves it so, and so its
//!   [weight](abelia_ff_core::storage#weights) is always 1. A factor may be a sum of two.
//! - **A product** of elements is below (4p² + R′p)/R′ ≤ 1.5p, and needs no subtraction.
//! - **A fused sum** of weight w has pR′/2 added, and so reduces to within 4wp²/R′ of [p/2, 3p/2). It is an element
//!   if 8wp ≤ R′, and is shrunk otherwise. Its columns are below (2N(w + 1) + 1)·2⁵², where Nw ≤ 768.
//! - **A partial sum** of weight w has columns below 2Nw·2⁵². Formulas keep Nw ≤ 2¹⁰.
//! - **A sum of products** of weight w ≤ 2¹⁰ is at most 4wp² in size. Each of its terms has been carried once,
//!   so its signed columns are at most w·(2⁵² + 2¹¹) in size. Dividing it by R′ leaves at most 513p, and adds less than
//!   2⁵⁹ to a column. [`Ring::shrink`](ring::Ring::shrink) adds less than 2⁶², and so nothing overflows.

mod constants;
mod element;
mod layout;
mod ring;

pub(crate) use element::Packed;

use crate::unit::{FACTOR_BITS, Vector};

/// The digits of eight integers, lowest first.
type Digits<const N: usize> = [Vector; N];

/// The columns of eight products: the low half and the high one.
type Columns<const N: usize> = [Digits<N>; 2];

const DIGIT_BITS: usize = FACTOR_BITS as usize;
const DIGIT_MASK: u64 = (1 << DIGIT_BITS) - 1;

/// N, for a p of so many bits.
pub(crate) const fn digits_for(bits: usize) -> usize {
    (bits + 3).div_ceil(DIGIT_BITS)
}

/// Repeats a block for each `$i` below a constant. Up to 12 times it is unrolled, so that columns stay in
/// registers; a test build keeps the loop, which is quicker to compile.
macro_rules! repeat {
    ($i:ident < $count:tt => $body:block) => {
        $crate::lanes::unroll_if_short::<$count>(
            #[inline(always)]
            |$i| $body,
        )
    };
}
use repeat;

/// What `repeat!` calls. Unlike [`unrolled!`](abelia_ff_core::unrolled), it takes any count, and may stay a loop.
#[inline(always)]
fn unroll_if_short<const COUNT: usize>(mut body: impl FnMut(usize)) {
    #[cfg(not(debug_assertions))]
    macro_rules! steps {
        ($($i:literal)*) => {{$(
            if const { $i < COUNT } {
                body($i);
            }
        )*}};
    }
    #[cfg(not(debug_assertions))]
    if const { COUNT <= 12 } {
        return steps!(0 1 2 3 4 5 6 7 8 9 10 11);
    }
    abelia_ff_core::count_up!(i < COUNT => { body(i) });
}

/// Runs a block as a [kernel](crate::unit::Unit::kernel) of the unit `$unit`.
macro_rules! kernel {
    ($unit:ident => $body:expr) => {
        $unit::kernel(
            #[inline(always)]
            move || $body,
        )
    };
}
use kernel;
