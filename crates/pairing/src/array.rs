//! Arrays whose length a declaration chooses, in place or on the heap.

#[cfg(feature = "alloc")]
pub(crate) use heap::OnHeap;

/// An array whose length a declaration chooses.
pub trait Array<T>: Clone + Send + Sync + 'static + AsRef<[T]> + AsMut<[T]> {
    /// Its length.
    const LEN: usize;

    /// The array that is full of one value.
    fn full_of(value: T) -> Self;
}

impl<T: Copy + Send + Sync + 'static, const N: usize> Array<T> for [T; N] {
    const LEN: usize = N;

    fn full_of(value: T) -> Self {
        [value; N]
    }
}

#[cfg(feature = "alloc")]
mod heap {
    use alloc::boxed::Box;
    use alloc::vec;
    use core::marker::PhantomData;

    use super::Array;

    /// What the array `A` would hold. It is made on the heap, and never stands on the stack.
    #[derive(Clone, Debug)]
    pub struct OnHeap<A, T>(Box<[T]>, PhantomData<A>);

    impl<A: Array<T>, T: Copy + Send + Sync + 'static> Array<T> for OnHeap<A, T> {
        const LEN: usize = A::LEN;

        fn full_of(value: T) -> Self {
            Self(vec![value; A::LEN].into(), PhantomData)
        }
    }

    impl<A, T> AsRef<[T]> for OnHeap<A, T> {
        fn as_ref(&self) -> &[T] {
            &self.0
        }
    }

    impl<A, T> AsMut<[T]> for OnHeap<A, T> {
        fn as_mut(&mut self) -> &mut [T] {
            &mut self.0
        }
    }
}
