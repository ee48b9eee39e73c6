//! The heap that a long sum takes. This is a program of its own, so that no other test adds to it.

use abelia::params::bn254::{G1, G1Affine, Scalar};
use abelia::prelude::*;
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

#[test]
fn a_million_terms_need_less_room_than_they_fill() {
    const COUNT: usize = 1 << 20;
    // Equal scalars are the worst case, and the filter hides the length.
    let terms =
        std::iter::repeat_n((Scalar::from(3), G1Affine::generator()), COUNT).filter(|_| true);
    assert_eq!(G1::msm_vartime(terms), G1::generator() * Scalar::from(3 << 20));
    let (peak, own) = (HEAP.peak_usage(), COUNT * size_of::<(Scalar, G1Affine)>());
    assert!(peak < own, "{peak} bytes for terms of {own}");
}
