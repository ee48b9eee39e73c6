//! Every shape of modulus against polynomials in big integers.

use abelia_ff_binary::binary_field;
use abelia_laws::field::{check_binary_field, check_combs};

macro_rules! moduli {
    ($($name:ident: [$($exponent:literal),+];)+) => {$(
        #[test]
        fn $name() {
            binary_field! {
                type Fq = F2m<FqModulus>;
                modulus: [$($exponent),+],
            }
            assert_eq!(size_of::<Fq>(), 8 * usize::div_ceil([$($exponent),+][0], 64));
            check_binary_field::<Fq>();
            check_combs::<FqModulus>();
        }
    )+};
}

moduli! {
    m2: [2, 1, 0];
    m3: [3, 2, 0];
    m4: [4, 1, 0];
    m5: [5, 4, 3, 2, 0];
    m6: [6, 3, 0];
    m7: [7, 1, 0];
    m8: [8, 4, 3, 1, 0];
    m33: [33, 10, 0];
    m59: [59, 7, 4, 2, 0];
    m63: [63, 1, 0];
    m64: [64, 4, 3, 1, 0];
    m65: [65, 18, 0];
    m67_cut_inside_a_limb: [67, 5, 2, 1, 0];
    m83: [83, 7, 4, 2, 0];
    m127_middle_term_at_half: [127, 63, 0];
    m127_middle_term_above_half: [127, 64, 0];
    m127: [127, 1, 0];
    m128: [128, 7, 2, 1, 0];
    m153_top_in_a_low_limb: [153, 1, 0];
    m128_highest_middle_term: [128, 127, 10, 6, 0];
    m129: [129, 5, 0];
    m163: [163, 7, 6, 3, 0];
    m163_tail_of_two_limbs: [163, 70, 3, 2, 0];
    m191: [191, 9, 0];
    m192: [192, 7, 2, 1, 0];
    m471_four_lanes: [471, 1, 0];
    m233: [233, 74, 0];
    m283: [283, 12, 7, 5, 0];
    m571: [571, 10, 5, 2, 0];
    m1279: [1279, 418, 0];
}

#[test]
#[should_panic = "reducible"]
fn a_reducible_modulus_is_caught() {
    binary_field! {
        type Fq = F2m<FqModulus>;
        modulus: [4, 2, 0],
    }
    assert_eq!(Fq::from_literal_str("0x7") * Fq::from_literal_str("0x7"), Fq::from(0));
    check_binary_field::<Fq>();
}
