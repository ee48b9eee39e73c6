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
    /// The input is longer than the call can take.
    TooLong {
        /// The greatest length that is accepted.
        limit: usize,
    },
    /// A bound on memory is too low for the input.
    TooLittleMemory {
        /// The least bound that is accepted, in bytes.
        needed: usize,
    },
    /// The size of a domain is not a power of two, or the field has no root of unity of that order.
    NoRootOfUnity {
        /// The size that was asked for.
        size: usize,
        /// The log₂ of the largest power of two that is the order of a root of unity in the field.
        two_adicity: usize,
    },
    /// A sum was given more scalars than elements, or fewer.
    UnequalLengths {
        /// The number of scalars.
        scalars: usize,
        /// The number of elements.
        elements: usize,
    },
    /// A divisor, or the shift of a coset, is zero.
    DivisionByZero,
    /// Points that must be distinct are not.
    RepeatedPoint {
        /// The first point that equals another.
        index: usize,
    },
}

/// Why a batch was refused: the first of its items that is bad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BatchError {
    /// The place of that item, counted from 0.
    pub index: usize,
    /// What the call for that item alone gives.
    pub cause: Error,
}

impl BatchError {
    #[doc(hidden)]
    pub const fn new(index: usize, cause: Error) -> Self {
        Self { index, cause }
    }
}

impl fmt::Display for BatchError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "at index {}: {}", self.index, self.cause)
    }
}

impl core::error::Error for BatchError {}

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
            Self::TooLong { limit } => write!(f, "too long: the limit is {limit}"),
            Self::TooLittleMemory { needed } => {
                write!(f, "too little memory: at least {needed} bytes are needed")
            }
            Self::NoRootOfUnity { size, two_adicity } => write!(
                f,
                "no domain has size {size}: in this field a size must divide 2^{two_adicity}"
            ),
            Self::UnequalLengths { scalars, elements } => {
                write!(f, "unequal lengths: {scalars} scalars for {elements} elements")
            }
            Self::DivisionByZero => f.write_str("division by zero"),
            Self::RepeatedPoint { index } => write!(f, "the point at index {index} is repeated"),
        }
    }
}

impl core::error::Error for Error {}
