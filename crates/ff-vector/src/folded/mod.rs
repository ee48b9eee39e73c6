//! Eight elements modulo p = 2ⁿ − c, each in N digits of w bits. As 2^(Nw) is a small number modulo p, the high half
//! of a product folds onto the low one. The digits are [`narrow`] for a short p, [`roomy`] for one like 2²⁵⁵ − 19, and
//! otherwise [`wide`]. Wide digits also serve a [`sparse`] p, whose low half folds onto the high one.

mod narrow;
mod roomy;
mod sparse;
mod wide;

use core::marker::PhantomData;

use abelia_ff_core::abreast::{Abreast, Combination, MAX_TERMS, Term};
use abelia_ff_core::lanes::Shuffle;
use abelia_ff_core::{count_up, unrolled};
use subtle::{Choice, ConditionallySelectable};

use crate::LimbField;
use crate::digits::digit_at;
use crate::unit::{FACTOR_BITS, LANES, Unit, Vector};

/// The c of p = 2ⁿ − c, if it fits a limb and the limbs hold an element as it is.
const fn offset<F: LimbField>() -> Option<u64> {
    let [low, middle @ .., high] = F::MODULUS else { return None };
    let mut is_near = F::RADIX_BITS == 0 && high.count_ones() + high.leading_zeros() == 64;
    count_up!(i < middle.len() => { is_near &= middle[i] == u64::MAX });
    if is_near { Some(low.wrapping_neg()) } else { None }
}

/// The digits that suit a modulus. Each form has the module of its name.
#[derive(Clone, Copy)]
enum Form {
    Narrow,
    Roomy,
    Wide,
    Sparse,
}

impl Form {
    /// The fastest form that serves the field.
    const fn of<F: LimbField>() -> Option<Self> {
        match offset::<F>() {
            Some(c) if narrow::serves(F::BITS, c) => Some(Self::Narrow),
            Some(c) if roomy::serves(F::BITS, c) => Some(Self::Roomy),
            Some(c) if wide::serves(F::BITS, c) => Some(Self::Wide),
            None if sparse::serves::<F>() => Some(Self::Sparse),
            _ => None,
        }
    }
}

/// N, if this storage serves the field.
pub(crate) const fn digits_for<F: LimbField>() -> Option<usize> {
    match Form::of::<F>() {
        Some(Form::Narrow) => Some(narrow::DIGITS),
        Some(Form::Roomy | Form::Wide | Form::Sparse) => Some(wide::DIGITS),
        None => None,
    }
}

/// Digit i of all eight elements is vector i.
pub(crate) struct Folded<F, U, const N: usize>([Vector; N], PhantomData<fn() -> (F, U)>);

impl<F, U, const N: usize> Clone for Folded<F, U, N> {
    #[inline(always)]
    fn clone(&self) -> Self {
        *self
    }
}

impl<F, U, const N: usize> Copy for Folded<F, U, N> {}

impl<F: LimbField, U: Unit, const N: usize> Folded<F, U, N> {
    const FORM: Form = Form::of::<F>().expect("`digits_for` admitted the field");
    // Methods branch on these flags. The compiler skips the dead side of a constant `if` before it generates
    // code, but would inline every arm of a `match` on the form.
    const IS_NARROW: bool = matches!(Self::FORM, Form::Narrow);
    const IS_ROOMY: bool = matches!(Self::FORM, Form::Roomy);
    const IS_SPARSE: bool = matches!(Self::FORM, Form::Sparse);
    /// Whether no digit may be negative, in return for which all carries go at once.
    const IS_UNSIGNED: bool = matches!(Self::FORM, Form::Narrow | Form::Roomy);
    /// w.
    const WIDTH: u64 = match Self::FORM {
        Form::Narrow => F::BITS.div_ceil(N) as u64,
        Form::Roomy => roomy::WIDTH,
        Form::Wide | Form::Sparse => FACTOR_BITS as u64,
    };
    const MASK: u64 = (1 << Self::WIDTH) - 1;
    /// The bits that the digits have beyond those of p.
    const SPARE: u64 = (N as u64 * Self::WIDTH).saturating_sub(F::BITS as u64) % 64;
    /// 2^(Nw) modulo p.
    const FOLD: u64 = match offset::<F>() {
        Some(c) => c << Self::SPARE,
        None => 0,
    };

    #[inline(always)]
    fn from_digits(digit: impl Fn(usize) -> Vector) -> Self {
        let mut digits = [Vector::ZERO; N];
        unrolled!(i < N => { digits[i] = digit(i) });
        Self(digits, PhantomData)
    }

    /// Digit `i` of a multiple of p that keeps the digits of a combination of this `weight` positive, where they must be.
    #[inline(always)]
    fn bias(i: usize, weight: u64) -> Vector {
        let digit = if i == 0 { Self::MASK + 1 - Self::FOLD } else { Self::MASK };
        U::splat(if Self::IS_UNSIGNED { digit * (2 * weight + 1) } else { 0 })
    }

    /// The same elements, with room in each digit for the greatest weight.
    #[inline(always)]
    fn with_room(&self) -> Self {
        if Self::IS_UNSIGNED { self.reduced() } else { *self }
    }

    /// The transform of each digit, plus the bias for this `weight`.
    #[inline(always)]
    fn transformed(&self, weight: u64) -> Self {
        // A lane takes its partner, plus or minus itself. The second partner comes with its middle lanes exchanged,
        // which gives the order of the signs that the trait states.
        const PARTNERS: [Shuffle; 2] = [[1, 0, 3, 2, 5, 4, 7, 6], [0, 0, 1, 1, 4, 4, 5, 5]];
        const SECOND: Shuffle = [2, 2, 3, 3, 6, 6, 7, 7];
        const ODD: Vector = Vector::new([0, !0, 0, !0, 0, !0, 0, !0]);
        Self::from_digits(
            #[inline(always)]
            |i| {
                let x = self.0[i];
                let pairs =
                    U::add(Self::moved(x, PARTNERS[0]), U::select(x, U::sub(Vector::ZERO, x), ODD));
                let first = U::add(Self::moved(pairs, PARTNERS[1]), Self::bias(i, weight));
                let second = Self::moved(pairs, SECOND);
                U::select(U::add(first, second), U::sub(first, second), ODD)
            },
        )
    }

    /// The optimiser sees through a constant that is read a lane at a time, but not through one read of 64 bytes.
    #[inline(always)]
    fn constant(lanes: &[u64; LANES]) -> Vector {
        let [a, b, c, d, e, f, g, h] = lanes;
        Vector::new([*a, *b, *c, *d, *e, *f, *g, *h])
    }

    #[inline(always)]
    fn moved(digit: Vector, order: Shuffle) -> Vector {
        U::shuffle(digit, digit, Self::constant(&order))
    }

    #[inline(always)]
    fn weighted(digit: Vector, weights: [i64; LANES]) -> Vector {
        let mut lanes = [0; LANES];
        count_up!(lane < LANES => { lanes[lane] = weights[lane].cast_unsigned() });
        U::mul(digit, Vector::new(lanes))
    }

    /// `digit` times a small constant, by shifts if that has at most three bits set. The optimiser would
    /// make one product of the shifts if it saw them together, and that takes up to five times as long.
    #[inline(always)]
    fn times(digit: Vector, factor: u64) -> Vector {
        if factor.count_ones() > 3 {
            return U::mul(digit, U::splat(factor));
        }
        let (mut sum, mut rest) = (Vector::ZERO, factor);
        unrolled!(i < 3 => {
            if rest != 0 {
                let term = U::shift_left(digit, U::splat(rest.trailing_zeros().into()));
                sum = if i == 0 { term } else { U::add(sum, U::opaque(term)) };
                rest &= rest - 1;
            }
        });
        sum
    }

    /// `sum` plus a term of `digit`. The term is a constant, so the optimiser drops what it does not need.
    #[inline(always)]
    fn plus_term(mut sum: Vector, digit: Vector, term: &Term) -> Vector {
        let Some(powers) = &term.powers else {
            return U::add(sum, Self::weighted(Self::moved(digit, term.order), term.factors));
        };
        let negative = U::sub(Vector::ZERO, digit);
        unrolled!(i < 2 => {
            let signed = U::shuffle(digit, negative, Self::constant(&powers[i].order));
            let shifted = U::shift_left(signed, Self::constant(&powers[i].exponents));
            sum = U::add(sum, U::and(shifted, Self::constant(&powers[i].mask)));
        });
        sum
    }
}

impl<F: LimbField, U: Unit, const N: usize> ConditionallySelectable for Folded<F, U, N> {
    #[inline(always)]
    fn conditional_select(a: &Self, b: &Self, choice: Choice) -> Self {
        let mask = U::splat(u64::from(choice.unwrap_u8()).wrapping_neg());
        Self::from_digits(
            #[inline(always)]
            |i| U::select(a.0[i], b.0[i], mask),
        )
    }
}

impl<F: LimbField, U: Unit, const N: usize> Abreast for Folded<F, U, N> {
    type Field = F;

    const MAX_WEIGHT: u64 = match Self::FORM {
        Form::Narrow => narrow::MAX_WEIGHT,
        Form::Roomy => roomy::MAX_WEIGHT,
        Form::Wide => wide::MAX_WEIGHT,
        Form::Sparse => sparse::MAX_WEIGHT,
    };
    const MAX_FACTOR: u64 = if Self::IS_NARROW { narrow::MAX_FACTOR } else { 0 };

    #[inline(always)]
    fn kernel<T>(work: impl FnOnce() -> T) -> T {
        U::kernel(work)
    }

    fn load(elements: &[F; LANES]) -> Self {
        let elements = if Self::IS_SPARSE { &elements.map(sparse::entering) } else { elements };
        Self::from_digits(|i| {
            let start = Self::WIDTH as usize * i;
            Vector::new(elements.each_ref().map(|x| digit_at(x.limbs(), start) & Self::MASK))
        })
    }

    fn lane(&self, lane: usize) -> F {
        let plain = if Self::IS_SPARSE { self.leaving() } else { *self };
        let digits = plain.0.iter().rev().map(|digit| F::from(digit.lanes()[lane]));
        digits.fold(F::ZERO, |high, digit| high.mul_small(1 << Self::WIDTH) + digit)
    }

    #[inline(always)]
    fn chosen<'a>(entries: impl Iterator<Item = &'a Self> + Clone, one_hot: u32) -> Self {
        // The bit of the entry at hand is the sign of each lane.
        let mut bits = U::opaque(U::splat(u64::from(one_hot).reverse_bits()));
        let mut chosen = [Vector::ZERO; N];
        for entry in entries {
            let mask = U::opaque(U::shift::<63>(bits));
            unrolled!(i < N => { chosen[i] = U::select(chosen[i], entry.0[i], mask) });
            bits = U::add(bits, bits);
        }
        Self(chosen, PhantomData)
    }

    #[inline(always)]
    fn product(&self, other: &Self) -> Self {
        if Self::IS_NARROW {
            Self::from_columns(Self::narrow_columns(&[(1, [self, other])]))
        } else if Self::IS_ROOMY {
            self.roomy_product(Some(other))
        } else {
            self.wide_product(other)
        }
    }

    #[inline(always)]
    fn square(&self) -> Self {
        if Self::IS_NARROW {
            self.narrow_square()
        } else if Self::IS_ROOMY {
            self.roomy_product(None)
        } else {
            self.wide_square()
        }
    }

    #[inline(always)]
    fn sum_of_products(terms: &[(u64, [&Self; 2])]) -> Self {
        Self::narrow_sum(terms)
    }

    #[inline(always)]
    fn reduced(&self) -> Self {
        if Self::IS_UNSIGNED { self.carried_at_once() } else { self.carried_in_turn() }
    }

    #[inline(always)]
    fn plus_permuted(&self, order: Shuffle) -> Self {
        Self::from_digits(
            #[inline(always)]
            |i| U::add(self.0[i], Self::moved(self.0[i], order)),
        )
    }

    #[inline(always)]
    fn combined(&self, map: &Combination) -> Self {
        debug_assert!(map.weight <= Self::MAX_WEIGHT);
        if Self::takes_products(map) {
            return self.reduced().combined_by_products(map);
        }
        // Roomy digits have space for a light combination of products that were not carried.
        let fits = Self::IS_ROOMY && map.weight <= roomy::MAX_LOOSE_WEIGHT;
        // The bias is for digits of w + 1 bits.
        let (x, weight) = if fits {
            (*self, map.weight * roomy::LOOSENESS / 2)
        } else {
            (self.with_room(), map.weight)
        };
        let sum = Self::from_digits(
            #[inline(always)]
            |i| {
                let mut sum = Self::bias(i, weight);
                unrolled!(term < MAX_TERMS => {
                    if term < map.length {
                        sum = Self::plus_term(sum, x.0[i], &map.terms[term]);
                    }
                });
                sum
            },
        );
        sum.reduced()
    }

    #[inline(always)]
    fn combined_from_reduced(&self, map: &Combination) -> Self {
        if Self::takes_products(map) { self.combined_by_products(map) } else { self.combined(map) }
    }

    #[inline(always)]
    fn hadamard(&self) -> Self {
        // Two digits are subtracted. Narrow ones are factors still, without a carry.
        let sums = self.transformed(2);
        if Self::IS_NARROW { sums } else { sums.reduced() }
    }

    #[inline(always)]
    fn weighted_hadamard(&self, [a, b, c, d]: [i64; 4]) -> Self {
        let x = self.with_room();
        let weighted = Self::from_digits(
            #[inline(always)]
            |i| Self::weighted(x.0[i], [a, b, c, d, a, b, c, d]),
        );
        weighted.transformed(Self::MAX_WEIGHT).reduced()
    }

    #[inline(always)]
    fn squared_hadamard(&self, weights: [i64; 4]) -> Self {
        if Self::takes_weights(weights) {
            // The four digits may all be subtracted. Their sum is still a factor of a square.
            self.weighted_and_carried(weights).transformed(4).narrow_square()
        } else {
            self.weighted_hadamard(weights).square()
        }
    }

    #[inline(always)]
    fn permuted(&self, order: Shuffle, swap: u8) -> Self {
        let indices = U::add(Vector::new(order), U::splat(u64::from(swap) << 2));
        Self::from_digits(
            #[inline(always)]
            |i| U::look_up(self.0[i], indices),
        )
    }
}
