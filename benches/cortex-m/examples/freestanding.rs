//! Instantiates each kind of group, and a pairing, for a target that has no `std` and no allocator.
#![no_std]

use core::hint::black_box;

use abelia::params::{bn254, g3_b55, gs127, sect163r2, tzv_b127x3};
use abelia::prelude::*;

fn exercise<G: Group>() -> G {
    let (k, p) = black_box((G::Scalar::ONE, G::generator()));
    #[cfg(feature = "optional")]
    let p = p + G::hash_message(b"message", b"domain");
    let sum = G::msm([(k, p)]) + G::msm_vartime([(k, p * k)]);
    black_box(G::from_bytes(sum.to_bytes().as_ref()).unwrap_or_default())
}

#[unsafe(no_mangle)]
extern "C" fn exercise_all() {
    exercise::<sect163r2::G1>();
    exercise::<gs127::G1>();
    exercise::<g3_b55::G1>();
    exercise::<tzv_b127x3::G1>();
    black_box(bn254::Engine::pairing(&exercise::<bn254::G1>(), &bn254::G2::generator()));
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {
        core::hint::spin_loop();
    }
}
