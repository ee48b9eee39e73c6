//! Moduli whose shapes take different paths. The laws of all fields are slower to compile, so only
//! some moduli get them.

use abelia_laws::field::{check_field, check_prime_field};

macro_rules! check {
    ($($name:ident $(and $more:ident)?: $modulus:literal,)*) => {$(
        #[test]
        fn $name() {
            abelia_ff_prime::prime_field! { type F = Fp<M>; modulus: $modulus }
            check_prime_field::<F>();
            $($more::<F>();)?
        }
    )*};
}

check! {
    three and check_field: "3",
    thirty_seven: "37",
    // Reduction by folding.
    two_40_minus_87: "0xffffffffa9",
    two_61_minus_1: "0x1fffffffffffffff",
    two_64_minus_59: "0xffffffffffffffc5",
    two_80_minus_65: "0xffffffffffffffffffbf",
    two_127_minus_1 and check_field: "0x7fffffffffffffffffffffffffffffff",
    two_128_minus_24935: "0xffffffffffffffffffffffffffff9e99",
    two_255_minus_19 and check_field: "0x7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffed",
    secp256k1: "0xfffffffffffffffffffffffffffffffffffffffffffffffffffffffefffffc2f",
    two_521_minus_1: "0x\
        1ffffffffffffffffffffffffffffffffffffffffffffffffff\
        ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff",
    // Montgomery's reduction, where the top limbs are all ones or nearly all zeros.
    near_two_254: "0x3ffffffffffffffffffffffffffffffbffffffffffffffffffffffffffffffd1",
    near_two_384: "0x\
        ffffffffffffffff\
        fffffffffffffffffffffffffffffff7ffffffffffffffffffffffffffffffffffffffffffffff09",
    near_two_512: "0x\
        ffffffffffffffffffffffffffffffffffffffffffffffff\
        fffffffffffffff7ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff43",
    near_two_2048 and check_field: "0x\
        ffffffffffffffffffffffffffffffff\
        ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff\
        ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff\
        fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff7ffffffffffffffff\
        ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff\
        ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff\
        fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff72d",
    above_two_256: "0x\
        10000000000000000000000000000000000000000000000000000000000000129",
    // Montgomery's reduction, where p + 1 is sparse.
    p256 and check_field: "0xffffffff00000001000000000000000000000000ffffffffffffffffffffffff",
    sparse_2: "0x80000000000303effffffffffffffff",
    sparse_5: "0x4000000000000036000000000000000000000000000000008000000000000008ffffffffffffffff",
    // Square roots where a high power of two divides p − 1.
    two_adicity_32 and check_field: "0xffffffff00000001",
    two_adicity_130 and check_field: "0x33400000000000000000000000000000001",
    bls12_381_scalars: "0x73eda753299d7d483339d80809a1d80553bda402fffe5bfeffffffff00000001",
    // The size that matters most.
    bls12_381 and check_field: "0x\
        1a0111ea397fe69a\
        4b1ba7b6434bacd764774b84f38512bf6730d2a0f6b0f6241eabfffeb153ffffb9feffffffffaaab",
}

#[test]
fn counted() {
    abelia_ff_prime::prime_field! { type F = Fp<M>; modulus: "0xffffffffffffffff0000000200000011" }
    check_field::<abelia_ff_core::Counted<F>>();
    check_prime_field::<abelia_ff_core::Counted<F>>();
}
