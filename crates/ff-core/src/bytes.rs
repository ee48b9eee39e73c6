use core::fmt::Debug;
use core::hash::Hash;

mod sealed {
    pub trait Sealed {}
    impl<const N: usize> Sealed for [u8; N] {}
}

/// A byte array whose length a declaration chooses: `[u8; N]`, and nothing else.
pub trait Bytes:
    sealed::Sealed + Copy + Ord + Hash + Debug + Send + Sync + 'static + AsRef<[u8]> + AsMut<[u8]>
{
    /// All bytes zero.
    const ZERO: Self;
}

impl<const N: usize> Bytes for [u8; N] {
    const ZERO: Self = [0; N];
}
