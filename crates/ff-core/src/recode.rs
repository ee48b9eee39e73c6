//! Public integers as digits, and the one loop that runs over several of them at once. Not public
//! API. Everything here takes a time that depends on the integers.

use crate::{Field, Integer};

/// A non-zero digit, worth `value·2^position`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Digit {
    /// The power of two.
    pub position: usize,
    /// An odd number.
    pub value: i8,
}

/// The most odd multiples that [`Windows`] asks for.
pub const MAX_TABLE: usize = 16;

/// The digits of an integer by sliding windows, from the top, without a buffer.
///
/// The signed form slides over the mutual opposite form, and is as sparse as the w-NAF (Okeya,
/// Schmidt-Samoa, Spahn and Takagi, "Signed binary representations revisited", 2004).
#[derive(Clone, Copy, Debug)]
pub struct Windows<'a> {
    integer: Integer<'a>,
    width: usize,
    signed: bool,
    /// The positions below this one are still to be read.
    end: usize,
}

impl<'a> Windows<'a> {
    /// Digits of the integer's sign and of size below 2^`width`, for a width of 1 to 5.
    pub fn unsigned(integer: Integer<'a>, width: usize) -> Self {
        Self { integer, width, signed: false, end: integer.bits_vartime() }
    }

    /// Digits of either sign and of size below 2^(`width` − 1), for a width of 2 to 6.
    pub fn signed(integer: Integer<'a>, width: usize) -> Self {
        Self { integer, width, signed: true, end: integer.bits_vartime() + 1 }
    }

    /// The unsigned form whose table repays itself.
    pub fn best_unsigned(integer: Integer<'a>) -> Self {
        let width = match integer.weight_vartime() {
            0..12 => 1,
            12..40 => 3,
            40..120 => 4,
            _ => 5,
        };
        Self::unsigned(integer, width)
    }

    /// The form whose table repays itself where negation is free.
    pub fn best_signed(integer: Integer<'a>) -> Self {
        let width = match integer.naf_weight_vartime() {
            weight @ 0..10 if integer.weight_vartime() <= weight => {
                return Self::unsigned(integer, 1);
            }
            0..10 => 2,
            10..14 => 3,
            14..40 => 4,
            40..112 => 5,
            _ => 6,
        };
        Self::signed(integer, width)
    }

    /// The same signed digits, or narrower ones if these have more than `width` bits.
    #[must_use]
    pub fn at_most(self, width: usize) -> Self {
        Self { width: self.width.min(width), ..self }
    }

    /// How many of the odd multiples 1, 3, 5, … the digits can ask for.
    pub fn table_len(&self) -> usize {
        1 << (self.width - 1 - usize::from(self.signed))
    }
}

impl Iterator for Windows<'_> {
    type Item = Digit;

    fn next(&mut self) -> Option<Digit> {
        let bit = |i: usize| i32::from(self.integer.bit(i));
        let below = |i: usize| if self.signed && i > 0 { bit(i - 1) } else { 0 };
        let top = (0..self.end).rev().find(|&i| bit(i) != below(i))?;
        let start = (top + 1).saturating_sub(self.width);
        // The window's bits lie in two bytes. In the signed form the top one counts as negative.
        let bytes = self.integer.magnitude_be_bytes();
        let byte =
            |i: usize| bytes.get(bytes.len().wrapping_sub(i + 1)).map_or(0, |&b| u32::from(b));
        let unused = 31 - (top - start);
        let aligned = (byte(start / 8 + 1) << 8 | byte(start / 8)) >> (start % 8) << unused;
        let window =
            if self.signed { aligned as i32 >> unused } else { (aligned >> unused) as i32 }
                + below(start);
        let zeros = window.trailing_zeros();
        let value = (window >> zeros) as i8;
        let value = if self.integer.is_negative() { -value } else { value };
        self.end = start;
        Some(Digit { position: start + zeros as usize, value })
    }
}

/// A step of a double-and-add chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Double the running sum.
    Double,
    /// Add an odd multiple of a term's base.
    Add {
        /// Which term.
        term: usize,
        /// The multiple.
        digit: i8,
    },
}

/// Straus's chain for up to `TERMS` integers: one run of doublings, with each digit added at its
/// place. The first step is an addition.
#[derive(Clone, Debug)]
pub struct Interleaved<I, const TERMS: usize> {
    /// For each integer its next digit and the later ones, until they run out.
    terms: [Option<(Digit, I)>; TERMS],
    count: usize,
    position: usize,
}

impl<I: Iterator<Item = Digit>, const TERMS: usize> Interleaved<I, TERMS> {
    /// The chain over these digits, each list from its top.
    pub fn new(digits: impl IntoIterator<Item = I>) -> Self {
        let mut chain = Self { terms: [const { None }; TERMS], count: 0, position: 0 };
        for mut rest in digits {
            if let Some(top) = rest.next() {
                chain.position = chain.position.max(top.position);
                chain.terms[chain.count] = Some((top, rest));
            }
            chain.count += 1;
        }
        chain
    }
}

impl<I: Iterator<Item = Digit>, const TERMS: usize> Iterator for Interleaved<I, TERMS> {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        for term in 0..self.count {
            let slot = &mut self.terms[term];
            if let Some((current, rest)) = slot
                && current.position == self.position
            {
                let digit = current.value;
                match rest.next() {
                    Some(next) => *current = next,
                    None => *slot = None,
                }
                return Some(Step::Add { term, digit });
            }
        }
        self.position = self.position.checked_sub(1)?;
        Some(Step::Double)
    }
}

/// Runs a chain. `entry(term, digit)` looks up a multiple; the first is taken as it is by `start`.
#[inline(always)]
pub fn run_chain<Sum, Entry>(
    mut steps: impl Iterator<Item = Step>,
    entry: impl Fn(usize, i8) -> Entry,
    start: impl FnOnce(Entry) -> Sum,
    double: impl Fn(&mut Sum),
    add: impl Fn(&mut Sum, &Entry),
) -> Option<Sum> {
    let Step::Add { term, digit } = steps.next()? else { return None };
    let mut sum = start(entry(term, digit));
    for step in steps {
        match step {
            Step::Double => double(&mut sum),
            Step::Add { term, digit } => add(&mut sum, &entry(term, digit)),
        }
    }
    Some(sum)
}

/// Fills `table`, which starts with a base, with the odd multiples of that base.
#[inline(always)]
pub fn fill_odd_multiples<T: Copy>(
    table: &mut [T],
    double: impl Fn(&mut T),
    add: impl Fn(&mut T, &T),
) {
    if table.len() > 1 {
        let mut twice = table[0];
        double(&mut twice);
        for i in 1..table.len() {
            table[i] = table[i - 1];
            add(&mut table[i], &twice);
        }
    }
}

/// The most terms of [`windowed_sum`].
pub const MAX_TERMS: usize = 8;

/// Work on a value, with a table of copies of it.
pub type WithRoom<'a, T> = &'a mut dyn FnMut(&mut T, &mut [T]);

/// Lends `work` the `value` and at least `length` copies of it, and at most 128. They can take 100 kB, so each
/// size has a stack frame of its own.
#[inline(always)]
pub fn with_room<T: Copy>(value: &mut T, length: usize, work: WithRoom<'_, T>) {
    #[inline(never)]
    fn lend<T: Copy, const LEN: usize>(value: &mut T, work: WithRoom<'_, T>) {
        let table = &mut [*value; LEN];
        work(value, table);
    }

    match room_for(length) {
        4 => lend::<T, 4>(value, work),
        8 => lend::<T, 8>(value, work),
        16 => lend::<T, 16>(value, work),
        32 => lend::<T, 32>(value, work),
        _ => lend::<T, { MAX_TERMS * MAX_TABLE }>(value, work),
    }
}

/// How many copies [`with_room`] lends.
#[inline(always)]
pub const fn room_for(length: usize) -> usize {
    match length {
        0..=4 => 4,
        5..=8 => 8,
        9..=16 => 16,
        17..=32 => 32,
        _ => MAX_TERMS * MAX_TABLE,
    }
}

/// Replaces `value` by a sum of multiples of up to [`MAX_TERMS`] bases, each with a table of its own (Möller,
/// "Algorithms for multi-exponentiation", 2001). If every integer is zero, it is left alone and the result is false.
///
/// The first base is `value`. `next_base(i, previous)` gives each later one, so that no caller keeps a list.
/// The tables lie in what `lend` provides, as [`with_room`] does. `double` gets the length of a run of doublings.
#[inline(always)]
#[must_use]
pub fn windowed_sum<'a, T: Copy>(
    lend: impl FnOnce(&mut T, usize, WithRoom<'_, T>),
    windows: impl Iterator<Item = Windows<'a>>,
    value: &mut T,
    next_base: impl Fn(usize, &T) -> T,
    double: impl Fn(&mut T, usize),
    add: impl Fn(&mut T, &T),
    negated: impl Fn(&T) -> T,
) -> bool {
    let mut digits = [Windows::unsigned(Integer::from_be_bytes(&[]), 1); MAX_TERMS];
    let (mut starts, mut count) = ([0; MAX_TERMS + 1], 0);
    for own in windows {
        (digits[count], starts[count + 1]) = (own, starts[count] + own.table_len());
        count += 1;
    }
    let mut has_terms = false;
    lend(value, starts[count], &mut |sum, tables| {
        for i in 0..count {
            if i > 0 {
                tables[starts[i]] = next_base(i, &tables[starts[i - 1]]);
            }
            fill_odd_multiples(&mut tables[starts[i]..starts[i + 1]], |a| double(a, 1), &add);
        }
        let chain = run_chain(
            Interleaved::<_, MAX_TERMS>::new(digits[..count].iter().copied()),
            |term, digit| {
                (&tables[starts[term] + usize::from(digit.unsigned_abs() / 2)], digit < 0)
            },
            |(first, negative)| {
                *sum = if negative { negated(first) } else { *first };
                (sum, 0)
            },
            |(_, doublings)| *doublings += 1,
            |(sum, doublings), &(entry, negative)| {
                double(sum, core::mem::take(doublings));
                if negative { add(sum, &negated(entry)) } else { add(sum, entry) }
            },
        );
        has_terms = chain.map(|(sum, doublings)| double(sum, doublings)).is_some();
    });
    has_terms
}

/// A run of doublings as one after another.
#[inline(always)]
pub fn repeatedly<T>(double: impl Fn(&mut T)) -> impl Fn(&mut T, usize) {
    move |value, count| crate::count_up!(_i < count => { double(value) })
}

/// The product of 1 to [`MAX_TERMS`] powers with non-negative exponents. It inverts nothing.
#[inline(never)]
pub fn product_of_powers<F: Field>(powers: &[(F, Integer<'_>)]) -> F {
    let windows = powers.iter().map(|power| Windows::best_unsigned(power.1));
    let multiply = |product: &mut F, factor: &F| *product *= factor;
    let no_inverse = |_: &F| unreachable!("unsigned windows have no negative digit");
    let (mut product, base) = (powers[0].0, |i: usize, _: &F| powers[i].0);
    if windowed_sum(
        with_room,
        windows,
        &mut product,
        base,
        repeatedly(F::square_in_place),
        multiply,
        no_inverse,
    ) {
        product
    } else {
        F::ONE
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_add_up_to_every_small_integer() {
        for n in -5000_i32..5000 {
            let bytes = n.unsigned_abs().to_be_bytes();
            let magnitude = Integer::from_be_bytes(&bytes);
            let integer = if n < 0 { magnitude.negated() } else { magnitude };
            let unsigned = (1..=5).map(|width| Windows::unsigned(integer, width));
            for digits in unsigned.chain((2..=6).map(|width| Windows::signed(integer, width))) {
                let size = |digit: Digit| usize::from(digit.value.unsigned_abs());
                assert!(digits.map(size).all(|d| d % 2 == 1 && d < 2 * digits.table_len()));
                let steps = Interleaved::<_, 1>::new([digits]);
                let entry = |_, digit| i32::from(digit);
                let sum = run_chain(steps, entry, |first| first, |s| *s *= 2, |s, d| *s += d);
                assert_eq!(sum.unwrap_or(0), n);
            }
            assert_eq!(Windows::signed(integer, 2).count(), integer.naf_weight_vartime());
        }
    }
}
