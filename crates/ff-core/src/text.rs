//! Field elements as text: an integer at level 0, and above it a list of coefficients in brackets.
//! The time depends on the value.

use core::fmt::{self, Formatter};

use crate::{Bytes, Error, ExtensionField, GroundField};

/// The decimal digits of a 2048-bit number.
const MAX_DIGITS: usize = 617;

/// Writes the big-endian integer `bytes`, and leaves them zero.
pub fn write_integer(
    bytes: &mut [u8],
    radix: u32,
    upper: bool,
    f: &mut Formatter<'_>,
) -> fmt::Result {
    let (mut text, mut start) = ([0; MAX_DIGITS], MAX_DIGITS);
    while start == MAX_DIGITS || bytes.iter().any(|&byte| byte != 0) {
        let mut remainder = 0;
        for byte in bytes.iter_mut() {
            let dividend = remainder << 8 | u32::from(*byte);
            (*byte, remainder) = ((dividend / radix) as u8, dividend % radix);
        }
        start -= 1;
        text[start] =
            if upper { b"0123456789ABCDEF" } else { b"0123456789abcdef" }[remainder as usize];
    }
    let text = core::str::from_utf8(&text[start..]).map_err(|_| fmt::Error)?;
    f.pad_integral(true, if radix == 16 { "0x" } else { "" }, text)
}

/// Fills `bytes` with the absolute value, and tells whether the sign is minus.
fn read_integer(text: &str, bytes: &mut [u8]) -> Result<bool, Error> {
    let text = text.trim();
    let unsigned = text.strip_prefix(['+', '-', '−']).unwrap_or(text).trim_start();
    let hex = unsigned.strip_prefix("0x").or_else(|| unsigned.strip_prefix("0X"));
    let radix = if hex.is_some() { 16 } else { 10 };
    let digits = hex.unwrap_or(unsigned).chars().filter(|&c| c != '_' && !c.is_whitespace());
    if digits.clone().next().is_none() {
        return Err(Error::Syntax);
    }
    for digit in digits {
        let mut carry = digit.to_digit(radix).ok_or(Error::Syntax)?;
        for byte in bytes.iter_mut().rev() {
            carry += u32::from(*byte) * radix;
            (*byte, carry) = (carry as u8, carry >> 8);
        }
        if carry != 0 {
            return Err(Error::OutOfRange);
        }
    }
    Ok(text.starts_with(['-', '−']))
}

/// Reads an element of level 0.
pub fn read_ground<F: GroundField>(text: &str) -> Result<F, Error> {
    let mut bytes = F::Bytes::ZERO;
    let negative = read_integer(text, bytes.as_mut())?;
    let magnitude = F::from_be_bytes(bytes.as_ref())?;
    Ok(if negative { -magnitude } else { magnitude })
}

/// Writes each coefficient by `write`.
pub fn write_list<T>(
    coefficients: &[T],
    write: fn(&T, &mut Formatter<'_>) -> fmt::Result,
    f: &mut Formatter<'_>,
) -> fmt::Result {
    for (i, coefficient) in coefficients.iter().enumerate() {
        f.write_str(if i == 0 { "[" } else { ", " })?;
        write(coefficient, f)?;
    }
    f.write_str("]")
}

/// Reads an element of a higher level.
pub fn read_list<F: ExtensionField>(text: &str) -> Result<F, Error> {
    let inside = text.trim().strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    let inside = inside.ok_or(Error::Syntax)?;
    let entries = || {
        let mut depth = 0isize;
        inside.split(move |c| {
            depth += isize::from(c == '[') - isize::from(c == ']');
            c == ',' && depth == 0
        })
    };
    let found = entries().count();
    if found != F::RELATIVE_DEGREE {
        return Err(Error::Length { expected: F::RELATIVE_DEGREE, found });
    }
    let mut entries = entries();
    let mut error = None;
    let element = F::from_base_fn(|_| {
        let coefficient = entries.next().unwrap_or_default().parse();
        coefficient.map_err(|cause| *error.get_or_insert(cause)).unwrap_or_default()
    });
    error.map_or(Ok(element), Err)
}

/// Derives `Display`, `LowerHex`, `UpperHex` and `FromStr` for a ground field or an extension.
#[doc(hidden)]
#[macro_export]
macro_rules! text_traits {
    ($generics:tt $field:ty, ground) => {
        $crate::text_traits!($generics $field, read_ground,
            Display: |x, f| $crate::text::write_integer($crate::Field::to_be_bytes(x).as_mut(), 10, false, f),
            LowerHex: |x, f| $crate::text::write_integer($crate::Field::to_be_bytes(x).as_mut(), 16, false, f),
            UpperHex: |x, f| $crate::text::write_integer($crate::Field::to_be_bytes(x).as_mut(), 16, true, f));
    };
    ($generics:tt $field:ty, extension) => {
        $crate::text_traits!($generics $field, read_list,
            Display: |x, f| $crate::text::write_list($crate::ExtensionField::coefficients(x), ::core::fmt::Display::fmt, f),
            LowerHex: |x, f| $crate::text::write_list($crate::ExtensionField::coefficients(x), ::core::fmt::LowerHex::fmt, f),
            UpperHex: |x, f| $crate::text::write_list($crate::ExtensionField::coefficients(x), ::core::fmt::UpperHex::fmt, f));
    };
    ([$($generics:tt)*] $field:ty, $read:ident $(,)?) => {
        impl<$($generics)*> ::core::str::FromStr for $field {
            type Err = $crate::Error;

            fn from_str(text: &str) -> Result<Self, $crate::Error> {
                $crate::text::$read(text)
            }
        }
    };
    ([$($generics:tt)*] $field:ty, $read:ident, $style:ident: |$x:ident, $f:ident| $write:expr $(, $($rest:tt)*)?) => {
        impl<$($generics)*> ::core::fmt::$style for $field {
            fn fmt(&self, $f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                let $x = self;
                $write
            }
        }
        $crate::text_traits!([$($generics)*] $field, $read, $($($rest)*)?);
    };
}
