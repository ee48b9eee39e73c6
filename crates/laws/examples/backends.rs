//! The laws of a few fields, one for each way to multiply, for `.ci/machines` to run under an emulator.
//! The two arguments name the prime and binary backends that this CPU must get.

use abelia_laws::field::{check_binary_field, check_combs, check_field, check_prime_field};
use abelia_params::{bls12_381, g2_b83, g3_b55, gs127, secp256r1, sect283r1, tzv_b127x3};

fn main() {
    let found =
        [format!("{:?}", abelia_ff_prime::backend()), format!("{:?}", abelia_ff_binary::backend())];
    assert_eq!(std::env::args().skip(1).collect::<Vec<_>>(), found, "the backends");

    check_prime_field::<gs127::Fq>();
    check_prime_field::<secp256r1::Fq>();
    check_prime_field::<bls12_381::Fq>();
    check_field::<bls12_381::Fq2>();

    check_binary_field::<g3_b55::Fq>();
    check_binary_field::<g2_b83::Fq>();
    check_binary_field::<tzv_b127x3::Fq>();
    check_binary_field::<sect283r1::Fq>();
    check_combs::<sect283r1::FqModulus>();
    check_field::<tzv_b127x3::Fq3>();

    println!("The laws hold on the backends {found:?}");
}
