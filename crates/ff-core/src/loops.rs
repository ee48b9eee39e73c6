//! Short loops over an index: one that stays a loop, and one that is always written out.

/// `for $i in 0..$count`, without the iterator that takes most of a debug build's time in a short loop.
#[doc(hidden)]
#[macro_export]
macro_rules! count_up {
    ($i:ident < $count:expr => $body:block) => {{
        let (mut $i, count): (usize, usize) = (0, $count);
        while $i < count {
            $body
            $i += 1;
        }
    }};
}

/// Repeats a block for each `$i` below a constant of at most 6. Sums stay in registers only if every index
/// is known, and a product's loops are longer than the optimiser unrolls by itself.
#[doc(hidden)]
#[macro_export]
macro_rules! unrolled {
    ($i:ident < $count:tt => $body:block) => {
        $crate::loops::for_each_below::<$count>(
            #[inline(always)]
            |$i| $body,
        )
    };
}

/// What [`unrolled`](crate::unrolled) calls.
#[inline(always)]
pub fn for_each_below<const COUNT: usize>(mut body: impl FnMut(usize)) {
    const { assert!(COUNT <= 6) };
    macro_rules! steps {
        ($($i:literal)*) => {$(
            if const { $i < COUNT } {
                body($i);
            }
        )*};
    }
    steps!(0 1 2 3 4 5);
}
