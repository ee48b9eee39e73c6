//! The classical recodings by name (Hankerson, Menezes and Vanstone, *Guide to Elliptic Curve
//! Cryptography*, section 3.3).

use abelia_ff_core::recode::{Digit, Interleaved, MAX_TABLE, Step, Windows, fill_odd_multiples};
use abelia_ff_core::{Bytes, Field, Integer};
use abelia_ff_prime::{Fp, Modulus};

use super::vartime::run_affine_chain;
use super::{MAX_DIMENSION, WIDE_DIMENSION};
use crate::room::with_copies;
use crate::{GroupLaw, Subgroup};

/// One more than the bits of the longest scalar.
const MAX_DIGITS: usize = 2049;

type Map<L> = fn(&<L as GroupLaw>::Affine) -> <L as GroupLaw>::Affine;

/// A way to write public scalars as digits. Its table is affine, so additions are in mixed coordinates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Recoding {
    /// Double and add: half of the digits are not zero.
    Binary,
    /// The non-adjacent form: a third.
    Naf,
    /// The w-NAF: one digit in `width` + 1, with 2^(`width` − 2) multiples.
    WindowNaf {
        /// From 2 to 6. Any other counts as the nearest of those.
        width: u8,
    },
    /// Unsigned sliding windows: one digit in `width` + 1, with 2^(`width` − 1) multiples.
    SlidingWindow {
        /// From 1 to 5. Any other counts as the nearest of those.
        width: u8,
    },
    /// Solinas's joint sparse form of two scalars at a time: half of the columns are not zero.
    JointSparse,
}

impl Recoding {
    /// `[k]element`, for any element. The joint sparse form needs two scalars, so it cuts `k` in half
    /// and doubles its way to the second base.
    pub fn mul_vartime<L: GroupLaw, M: Modulus>(self, element: &L, k: &Fp<M>) -> L {
        let bytes = k.to_be_bytes();
        if self != Self::JointSparse {
            return self.sum::<L, MAX_DIMENSION>(
                &[(*element, Integer::from_be_bytes(bytes.as_ref()))],
                None,
            );
        }
        let (high, low) = bytes.as_ref().split_at(Fp::<M>::BYTES / 2);
        let mut shifted = *element;
        for _ in 0..8 * low.len() {
            shifted.double_in_place();
        }
        self.sum::<L, MAX_DIMENSION>(
            &[(*element, Integer::from_be_bytes(low)), (shifted, Integer::from_be_bytes(high))],
            None,
        )
    }

    /// The sum of up to four multiples, with one chain of doublings.
    pub fn msm_vartime<L: GroupLaw, M: Modulus, const N: usize>(self, terms: [(Fp<M>, L); N]) -> L {
        const { assert!(N <= MAX_DIMENSION, "a recoded sum has at most four terms") };
        let bytes = terms.map(|(k, _)| k.to_be_bytes());
        let term = |i: usize| (terms[i].1, Integer::from_be_bytes(bytes[i].as_ref()));
        self.sum::<L, MAX_DIMENSION>(&core::array::from_fn::<_, N, _>(term), None)
    }

    /// `[k]element` for an element of the subgroup `S` in the coordinates `L`, with `k` split along
    /// the endomorphism of `S`. The joint sparse form takes the parts two at a time.
    pub fn mul_split_vartime<S: Subgroup, L>(self, element: &L, k: &Fp<S::Order>) -> L
    where
        L: GroupLaw<Affine = <S::Ambient as GroupLaw>::Affine>,
    {
        let zero = <Fp<S::Order> as Field>::Bytes::ZERO;
        if const { S::LATTICE.is_wide() } {
            let mut buffers = [zero; WIDE_DIMENSION];
            let parts = S::LATTICE.split_vartime(k, &mut buffers);
            self.sum_of_parts::<S, L, WIDE_DIMENSION>(element, &parts)
        } else {
            let mut buffers = [zero; MAX_DIMENSION];
            self.mul_parts_vartime::<S, L>(element, &S::LATTICE.split_vartime(k, &mut buffers))
        }
    }

    /// The same, for a scalar that is split already into at most four parts.
    #[doc(hidden)]
    pub fn mul_parts_vartime<S: Subgroup, L>(self, element: &L, parts: &[Integer<'_>]) -> L
    where
        L: GroupLaw<Affine = <S::Ambient as GroupLaw>::Affine>,
    {
        self.sum_of_parts::<S, L, MAX_DIMENSION>(element, parts)
    }

    /// The same with room for `N` parts.
    #[inline(always)]
    fn sum_of_parts<S: Subgroup, L, const N: usize>(self, element: &L, parts: &[Integer<'_>]) -> L
    where
        L: GroupLaw<Affine = <S::Ambient as GroupLaw>::Affine>,
    {
        let mut terms = [(*element, parts[0]); N];
        let terms = &mut terms[..S::LATTICE.dimension()];
        for j in 1..terms.len() {
            terms[j].1 = parts[j];
        }
        if self == Self::JointSparse && terms.len() > 1 {
            let mut image = element.to_affine();
            for term in &mut terms[1..] {
                image = S::affine_endomorphism(&image);
                term.0 = L::from_affine(&image);
            }
            return self.sum::<L, N>(terms, None);
        }
        self.sum::<L, N>(terms, Some(S::affine_endomorphism))
    }

    /// With an `endomorphism`, each base after the first is not read: it is the image of the one
    /// before, and so is its table.
    #[inline(never)]
    fn sum<L: GroupLaw, const N: usize>(
        self,
        terms: &[(L, Integer<'_>)],
        endomorphism: Option<Map<L>>,
    ) -> L {
        with_copies::<_, MAX_TABLE, N, _>(
            Default::default,
            #[inline(always)]
            |tables| self.sum_in::<L, N>(tables, terms, endomorphism),
        )
    }

    #[inline(always)]
    fn sum_in<L: GroupLaw, const N: usize>(
        self,
        tables: &mut [[L::Affine; MAX_TABLE]],
        terms: &[(L, Integer<'_>)],
        endomorphism: Option<Map<L>>,
    ) -> L {
        let mut digits = [[0; MAX_DIGITS]; N];
        let together = if self == Self::JointSparse { 2 } else { 1 };
        let mut length = 0;
        for (i, terms) in terms.chunks(together).enumerate() {
            let (first, last) = (terms[0], terms[terms.len() - 1]);
            length = length.max(first.1.bits_vartime()).max(last.1.bits_vartime());
            let count = if terms.len() == 2 {
                joint_sparse_form(&mut digits[i], [first.1, last.1]);
                4
            } else {
                self.write(&mut digits[i], first.1)
            };
            if first.1.is_negative() {
                digits[i][..=length].iter_mut().for_each(|digit| *digit = -*digit);
            }
            if let (Some(map), 1..) = (endomorphism, i) {
                for at in 0..count {
                    tables[i][at] = map(&tables[i - 1][at]);
                }
                continue;
            }
            let mut multiples = [first.0; MAX_TABLE];
            if terms.len() == 2 {
                let same_sign = first.1.is_negative() == last.1.is_negative();
                let second = if same_sign { last.0 } else { -last.0 };
                multiples[1..4].copy_from_slice(&[second, first.0 + second, first.0 - second]);
            } else {
                fill_odd_multiples(&mut multiples[..count], L::double_in_place, L::add_in_place);
            }
            L::batch_to_affine(multiples.iter().zip(&mut tables[i][..count]));
        }
        run_affine_chain(chain(&digits, length + 1), tables)
    }

    /// Writes the digits of an integer's absolute value, and returns the size of their table.
    fn write(self, digits: &mut [i8], n: Integer<'_>) -> usize {
        let n = n.abs();
        let windows = match self {
            Self::Binary => Windows::unsigned(n, 1),
            Self::SlidingWindow { width } => Windows::unsigned(n, width.clamp(1, 5).into()),
            Self::Naf | Self::JointSparse => return window_naf(digits, n, 2),
            Self::WindowNaf { width } => return window_naf(digits, n, width.clamp(2, 6).into()),
        };
        windows.for_each(|digit| digits[digit.position] = digit.value);
        windows.table_len()
    }
}

fn chain<const N: usize>(
    digits: &[[i8; MAX_DIGITS]; N],
    length: usize,
) -> impl Iterator<Item = Step> {
    Interleaved::<_, N>::new(digits.iter().map(move |row| {
        let from_top = row[..length].iter().enumerate().rev();
        from_top.filter_map(|(position, &value)| (value != 0).then_some(Digit { position, value }))
    }))
}

/// Bits `start` to `start + width − 1` of `n`.
fn window(n: Integer<'_>, start: usize, width: usize) -> i8 {
    (start..start + width).rev().fold(0, |high, i| 2 * high + i8::from(n.bit(i)))
}

/// Algorithm 3.35, with a carry in place of the subtractions. Returns the size of the table.
fn window_naf(digits: &mut [i8], n: Integer<'_>, width: usize) -> usize {
    let (mut position, mut carry, bits) = (0, 0, n.bits_vartime());
    while position <= bits {
        let value = window(n, position, width) + carry;
        if value % 2 == 0 {
            position += 1;
        } else {
            carry = value >> (width - 1);
            digits[position] = value - (carry << width);
            position += width;
        }
    }
    1 << (width - 2)
}

/// Algorithm 3.50. A column becomes the digit ±1 for P, ±3 for Q, ±5 for P + Q or ±7 for P − Q.
fn joint_sparse_form(digits: &mut [i8], n: [Integer<'_>; 2]) {
    let mut carries = [0; 2];
    for position in 0..=n[0].bits_vartime().max(n[1].bits_vartime()) {
        let l = [0, 1].map(|i| (window(n[i], position, 3) + carries[i]) % 8);
        let u = [0, 1].map(|i| match l[i] {
            3 | 5 if l[1 - i] % 4 == 2 => l[i] % 4 - 2,
            1 | 3 | 5 | 7 => 2 - l[i] % 4,
            _ => 0,
        });
        carries =
            [0, 1].map(|i| if 2 * carries[i] == 1 + u[i] { 1 - carries[i] } else { carries[i] });
        digits[position] = match u {
            [0, q] => 3 * q,
            [p, 0] => p,
            [p, q] => p * (6 - p * q),
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn value(digits: impl DoubleEndedIterator<Item = i8>) -> i32 {
        digits.rev().fold(0, |high, digit| 2 * high + i32::from(digit))
    }

    #[test]
    fn a_window_naf_adds_up_and_has_one_digit_per_window() {
        for (n, width) in (0..3000_i32).flat_map(|n| (2..=6).map(move |width| (n, width))) {
            let mut digits = [0; 16];
            let table = window_naf(&mut digits, Integer::from_be_bytes(&n.to_be_bytes()), width);
            assert_eq!(value(digits.into_iter()), n);
            assert!(digits.iter().all(|d| usize::from(d.unsigned_abs()) < 2 * table));
            assert!(digits.windows(width).all(|w| w.iter().filter(|&&d| d != 0).count() <= 1));
        }
    }

    #[test]
    fn a_joint_sparse_form_adds_up_and_has_a_zero_in_any_three_columns() {
        for (a, b) in (0..=255).flat_map(|a| (0..=255).map(move |b| (a, b))) {
            let mut digits = [0; 10];
            joint_sparse_form(&mut digits, [&[a], &[b]].map(|n| Integer::from_be_bytes(n)));
            let row = |signs: [i8; 4]| {
                value(digits.iter().map(|d| d.signum() * signs[usize::from(d.unsigned_abs() / 2)]))
            };
            assert_eq!((row([1, 0, 1, 1]), row([0, 1, 1, -1])), (a.into(), b.into()));
            assert!(digits.windows(3).all(|columns| columns.contains(&0)));
        }
    }
}
