//! The order of encodings, by which a tag picks one of several candidates.

use abelia_ff_core::Field;
use subtle::Choice;

/// Whether the big-endian bytes of `a` sort before those of `b`.
pub fn is_less<F: Field>(a: &F, b: &F) -> Choice {
    let mut borrow = 0;
    for (&a, &b) in a.to_be_bytes().as_ref().iter().zip(b.to_be_bytes().as_ref()).rev() {
        borrow = u16::from(a).wrapping_sub(u16::from(b) + borrow) >> 15;
    }
    Choice::from(borrow as u8)
}

/// Adds `new` to a list that is sorted by `key` and ends in empty places, unless it is there already.
pub fn insert_vartime<T: Copy + PartialEq, F: Field, const N: usize>(
    list: &mut [Option<T>],
    new: T,
    key: fn(&T) -> [F; N],
) {
    if list.contains(&Some(new)) {
        return;
    }
    let precedes = |listed: &&T| {
        let difference = key(listed).into_iter().zip(key(&new)).find(|(a, b)| a != b);
        difference.is_some_and(|(a, b)| is_less(&a, &b).into())
    };
    let place = list.iter().flatten().take_while(precedes).count();
    list[place..].rotate_right(1);
    list[place] = Some(new);
}
