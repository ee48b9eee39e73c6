//! The same work on BLS12-381 by abelia and by blst, from the same projective points. Both must agree.

use abelia::params::bls12_381::{Engine, G1, G2, Scalar};
use abelia::prelude::*;
use abelia_aarch64::print;
use abelia_trace::span;
use blst::*;

/// What one of blst's functions writes to its first argument.
macro_rules! blst {
    ($function:ident($($argument:expr),*)) => {{
        let mut out = Default::default();
        // SAFETY: each pointer is to a value of the type, or to bytes of the length, that blst asks for.
        unsafe { $function(&mut out, $($argument),*) };
        out
    }};
}

fn main() {
    let [a, b, k] = [b"a", b"b", b"k"].map(|seed| Scalar::hash_message(seed, b"against blst"));
    let (p, q) = (G1::generator() * a, G2::generator() * b);
    let [a, b, k_bytes] = [a, b, k].map(|scalar| scalar.to_le_bytes());
    let their_p: blst_p1 = blst!(blst_p1_mult(blst_p1_generator(), a.as_ptr(), 255));
    let their_q: blst_p2 = blst!(blst_p2_mult(blst_p2_generator(), b.as_ptr(), 255));

    let ours = span(print, format_args!("pairing"), &|| Engine::pairing(&p, &q));
    let theirs: blst_fp12 = span(print, format_args!("blst pairing"), &|| {
        let p: blst_p1_affine = blst!(blst_p1_to_affine(&their_p));
        let q: blst_p2_affine = blst!(blst_p2_to_affine(&their_q));
        let value: blst_fp12 = blst!(blst_miller_loop(&q, &p));
        blst!(blst_final_exp(&value))
    });
    let mut bytes = [0; 576];
    let coordinates = theirs.fp6.iter().flat_map(|c| &c.fp2).flat_map(|c| &c.fp);
    for (out, coordinate) in bytes.rchunks_mut(48).zip(coordinates) {
        // SAFETY: the chunk has the 48 bytes of a coordinate.
        unsafe { blst_bendian_from_fp(out.as_mut_ptr(), coordinate) };
    }
    assert_eq!(ours.to_uncompressed_bytes(), bytes);

    let ours = span(print, format_args!("* in G1"), &|| p * k);
    let theirs: blst_p1 = span(print, format_args!("blst * in G1"), &|| {
        blst!(blst_p1_mult(&their_p, k_bytes.as_ptr(), 255))
    });
    // SAFETY: a compressed point has 48 bytes.
    unsafe { blst_p1_compress(bytes.as_mut_ptr(), &theirs) };
    assert_eq!(ours.to_bytes(), bytes[..48]);

    let ours = span(print, format_args!("* in G2"), &|| q * k);
    let theirs: blst_p2 = span(print, format_args!("blst * in G2"), &|| {
        blst!(blst_p2_mult(&their_q, k_bytes.as_ptr(), 255))
    });
    // SAFETY: a compressed point has 96 bytes.
    unsafe { blst_p2_compress(bytes.as_mut_ptr(), &theirs) };
    assert_eq!(ours.to_bytes(), bytes[..96]);
}
