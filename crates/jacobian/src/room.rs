//! Room for tables. It lies on the stack, unless it would crowd a thread of 128 KiB and there is a heap.

#[cfg(feature = "alloc")]
use alloc::vec::Vec;

use abelia_ff_core::recode::{self, WithRoom};

/// Whether so many entries go to the heap, beside formulas on elements of type `T`. Those on elements
/// of over 4 KiB need most of the stack themselves.
#[cfg(feature = "alloc")]
const fn is_too_large<Entry, T>(length: usize) -> bool {
    length * size_of::<Entry>() > 48 << 10 || size_of::<T>() > 4 << 10
}

/// [`recode::with_room`], or the same on the heap.
#[inline(always)]
pub(crate) fn with_room<T: Copy>(value: &mut T, length: usize, work: WithRoom<'_, T>) {
    #[cfg(feature = "alloc")]
    if const { is_too_large::<T, T>(recode::room_for(usize::MAX)) }
        && is_too_large::<T, T>(recode::room_for(length))
    {
        return with_room_on_heap(value, length, work);
    }
    recode::with_room(value, length, work);
}

/// The same, always on the heap.
#[cfg(feature = "alloc")]
#[inline(never)]
pub(crate) fn with_room_on_heap<T: Copy>(value: &mut T, length: usize, work: WithRoom<'_, T>) {
    let mut table = core::slice::from_ref(value).repeat(length);
    work(value, &mut table);
}

/// Lends `work` `ROWS` rows of `LENGTH` copies of what `value` gives.
#[inline(always)]
pub fn with_copies<T: Copy, const LENGTH: usize, const ROWS: usize, R>(
    value: impl FnOnce() -> T,
    work: impl FnOnce(&mut [[T; LENGTH]]) -> R,
) -> R {
    #[cfg(feature = "alloc")]
    if const { is_too_large::<T, T>(LENGTH * ROWS) } {
        return work([value()].repeat(LENGTH * ROWS).as_chunks_mut().0);
    }
    // The compiler makes a row first and then copies it, even if there is only one.
    if const { ROWS == 1 } {
        return work(core::slice::from_mut(&mut [value(); LENGTH]));
    }
    work(&mut [[value(); LENGTH]; ROWS])
}

/// Lends `work` at least `count` empty slots, where `count` is at most `MOST`. `T` is the type of element that `work`
/// computes with, which tells how much of the stack it needs itself.
#[inline(always)]
#[cfg_attr(not(feature = "alloc"), allow(unused_variables))]
pub fn with_slots<Entry, T, const MOST: usize, R>(
    count: usize,
    work: impl FnOnce(&mut [Option<Entry>]) -> R,
) -> R {
    #[cfg(feature = "alloc")]
    if const { is_too_large::<Entry, T>(MOST) } {
        return work(&mut Vec::from_iter((0..count).map(|_| None)));
    }
    work(&mut [const { None }; MOST])
}
