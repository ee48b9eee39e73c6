use core::fmt;

/// Why a value was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The input has the wrong length.
    Length {
        /// The only length that is accepted.
        expected: usize,
        /// The length of the input.
        found: usize,
    },
    /// A coordinate or scalar is not the canonical representative of a field element.
    OutOfRange,
    /// The coordinates do not satisfy the curve's equation.
    NotOnCurve,
    /// The element lies outside the subgroup of prime order.
    NotInSubgroup,
    /// The flags of an encoding are not those of any value, or bits that must be zero are not.
    Flags,
    /// The text is not a decimal or `0x` hex number, or not a list of such in brackets.
    Syntax,
}

impl Error {
    #[doc(hidden)]
    pub const fn check_length(bytes: &[u8], expected: usize) -> Result<(), Self> {
        if bytes.len() == expected {
            Ok(())
        } else {
            Err(Self::Length { expected, found: bytes.len() })
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Length { expected, found } => {
                write!(f, "wrong length: expected {expected}, found {found}")
            }
            Self::OutOfRange => f.write_str("out of range for its field"),
            Self::NotOnCurve => f.write_str("not on the curve"),
            Self::NotInSubgroup => f.write_str("not in the subgroup of prime order"),
            Self::Flags => f.write_str("invalid flags, or padding that is not zero"),
            Self::Syntax => f.write_str("not a decimal or 0x hex number, or a [list] of them"),
        }
    }
}

impl core::error::Error for Error {}
