//! No input makes a decoder panic, and whatever decodes encodes back to the same bytes.
//!
//! An input is a byte that picks the type, one for the decoder, one for the way to shape the rest, and the rest.
#![no_main]

mod input;

use abelia::jacobian::GroupLaw;
use abelia::jacobian::edwards::Extended;
use abelia::jacobian::encoding::Eip2537;
use abelia::params::*;
use abelia::prelude::*;
use input::Input;

fn field<F: Field>(input: &Input<'_>) {
    let value = match input.decoder % 4 {
        0 => input.round_trip(-F::ONE, F::to_be_bytes, F::from_be_bytes),
        1 => input.round_trip(-F::ONE, F::to_le_bytes, F::from_le_bytes),
        2 => String::from_utf8_lossy(input.rest).parse().ok(),
        _ => String::from_utf8_lossy(&input.shaped(F::ONE.to_string().as_bytes())).parse().ok(),
    };
    // Text has many spellings, so it is the value that must come back.
    if let Some(x) = value {
        for text in [format!("{x}"), format!("{x:#x}"), format!("{x:#X}")] {
            assert_eq!(text.parse(), Ok(x));
        }
    }
}

fn group<G: Group>(input: &Input<'_>) {
    let sample = input.element::<G>();
    let (short, long) = (G::to_bytes, G::to_uncompressed_bytes);
    match input.decoder % 4 {
        0 => {
            if let Some(p) = input.round_trip(sample, short, G::from_bytes) {
                assert_eq!(G::from_uncompressed_bytes(long(&p).as_ref()), Ok(p));
            }
        }
        1 => {
            if let Some(p) = input.round_trip(sample, long, G::from_uncompressed_bytes) {
                assert_eq!(G::from_bytes(short(&p).as_ref()), Ok(p));
            }
        }
        2 => {
            if let Some(p) = input.round_trip(sample, short, G::from_bytes_unchecked) {
                assert_eq!(G::from_uncompressed_bytes_unchecked(long(&p).as_ref()), Ok(p));
            }
        }
        _ => _ = input.round_trip(sample, long, G::from_uncompressed_bytes_unchecked),
    }
}

/// One decoder reads both forms, so the tag says which must come back.
macro_rules! sec1 {
    ($group:ty) => {
        |input| {
            let write = [<$group>::to_sec1_compressed, <$group>::to_sec1_uncompressed];
            let valid = write[usize::from(input.decoder % 2)](&input.element());
            let bytes = input.shaped(valid.as_ref());
            match <$group>::from_sec1(&bytes) {
                Ok(p) => assert_eq!(write[usize::from(bytes[0] == 4)](&p).as_ref(), bytes),
                Err(_) => assert_ne!(valid.as_ref(), bytes, "a valid encoding was refused"),
            }
        }
    };
}

/// The formats of other libraries, each by its pair of methods.
macro_rules! named {
    ($group:ty, $write:ident, $read:ident) => {
        |input| _ = input.round_trip(input.element(), <$group>::$write, <$group>::$read)
    };
}

/// Any point of a complete Edwards curve, in the subgroup or not.
macro_rules! whole_curve {
    ($module:ident) => {
        |input| {
            let sample =
                Extended::from_affine(input.element::<$module::G1>().to_affine().ambient());
            input.round_trip(sample, Extended::to_bytes, Extended::from_bytes);
        }
    };
}

/// Whatever key is accepted gives two parties the same secret.
fn exchange(input: &Input<'_>) {
    use gs127::{Exchange, Scalar};
    let valid = Exchange::public_key(&Scalar::from(u64::from(input.decoder) + 1));
    let key = input.shaped(&valid);
    let by = |k: u64, key: &[u8]| Exchange::shared_secret(&Scalar::from(k), key);
    match (by(3, &key), by(5, &key)) {
        (Ok(three), Ok(five)) => assert_eq!(by(5, &three), by(3, &five)),
        (three, five) => assert!(three == five && key != valid),
    }
}

const TYPES: &[fn(&Input<'_>)] = &[
    field::<secp256k1::Fq>,
    field::<bn254::Scalar>,
    field::<bn254::Fq12>,
    field::<sect163r2::Fq>,
    field::<tzv_b41x5::Fq5>,
    field::<ss_t97::Fq>,
    field::<ss_tzv_t43x5::Fq5>,
    group::<ss_t97::G1>,
    group::<ss_tzv_t43x5::G1>,
    group::<ed25519::G1>,
    group::<jubjub::G1>,
    group::<bandersnatch::G1>,
    group::<pallas::G1>,
    group::<bls12_377::G2>,
    group::<bw6_761::G1>,
    group::<g3_m127::G1>,
    group::<secp256k1::G1>,
    group::<sect163r2::G1>,
    group::<gls254::G1>,
    group::<bls12_381::G1>,
    group::<bls12_381::G2>,
    group::<bn254::G1>,
    group::<bn254::Gt>,
    group::<gs127::G1>,
    group::<g2_b83::G1>,
    group::<g3_p54::G1>,
    group::<g3_b55::G1>,
    group::<tzv_b127x3::G1>,
    group::<tzv_p80x3::G1>,
    group::<tzv_b41x5::G1>,
    group::<tzv_g2_p40x3::G1>,
    group::<tzv_g2_b41x3::G1>,
    sec1!(secp256k1::G1),
    sec1!(sect163r2::G1),
    named!(bn254::G1, to_eip196, from_eip196),
    named!(bn254::G2, to_eip197, from_eip197),
    named!(bls12_381::G1, to_eip2537, from_eip2537),
    named!(bls12_381::G2, to_eip2537, from_eip2537),
    named!(bn254::G1, to_gnark_bytes, from_gnark_bytes),
    named!(bn254::G2, to_gnark_bytes, from_gnark_bytes),
    named!(bls12_377::G1, to_gnark_bytes, from_gnark_bytes),
    named!(bandersnatch::G1, to_gnark_bytes, from_gnark_bytes),
    named!(bn254::G2, to_arkworks_bytes, from_arkworks_bytes),
    named!(secp256k1::G1, to_arkworks_bytes, from_arkworks_bytes),
    named!(jubjub::G1, to_arkworks_bytes, from_arkworks_bytes),
    whole_curve!(ed25519),
    whole_curve!(jubjub),
    exchange,
];

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    if let &[kind, decoder, shape, ref rest @ ..] = data {
        TYPES[usize::from(kind) % TYPES.len()](&Input { decoder, shape, rest });
    }
});
