//! Spans that differ only in their secrets. Those of one label must execute the same addresses and touch the same
//! memory, unless the label begins with "planted". `same-traces` holds them to that.

use core::hint::black_box;

use abelia::params::{
    bls12_381, ed25519, g2_b127, g3_m127, gls254, gs127, secp256k1, secp256r1, sect283r1,
    tzv_b127x3,
};
use abelia::prelude::*;

use crate::{Print, span};

/// A span of `operation` for each input.
fn trace<I: Copy, O>(print: Print, label: [&str; 2], inputs: &[I], operation: fn(&I) -> O) {
    #[inline(never)]
    fn at_one_address<I: Copy, O>(print: Print, label: [&str; 2], input: &I, work: fn(&I) -> O) {
        let input = black_box(*input);
        span(print, format_args!("{}: {}", label[0], label[1]), &|| work(&input));
    }

    // The first call may ask what the CPU has.
    black_box(black_box(operation)(&inputs[0]));
    inputs.iter().for_each(|input| at_one_address(print, label, input, operation));
}

/// Two arbitrary elements; then 0, ±1 and 1/2, whose bits are mostly equal or those of the modulus.
fn very_different<F: Field>() -> [F; 6] {
    let arbitrary = |mut byte: u8| {
        F::random_with(|bytes| {
            bytes.fill_with(|| {
                byte = byte.wrapping_mul(77).wrapping_add(45);
                byte
            })
        })
    };
    [arbitrary(1), arbitrary(2), F::ZERO, F::ONE, -F::ONE, F::ONE.halve()]
}

fn field<F: Field>(print: Print, curve: &str, name: &str) {
    let [a, b, zero, one, minus_one, half] = very_different::<F>();
    let pairs = [(a, b), (b, b), (zero, zero), (one, minus_one), (minus_one, minus_one), (half, a)];
    trace(print, [curve, name], &pairs, |&(a, b)| {
        let c = (a + b).double() * (a - b).halve() - a.square().mul_small(-77) + b.times::<9>();
        let d = F::difference_of_products(&a, &b, &c, &c).invert_or_zero();
        (F::conditional_select(&c, &d, a.is_square() ^ a.ct_eq(&b)), b.sqrt(), d.to_be_bytes())
    });
}

/// Both the scalars and the elements are secret.
fn group<G: Group>(print: Print, name: &str) {
    let [a, b, zero, one, minus_one, half] = very_different::<G::Scalar>();
    let (g, p, identity) = (G::generator(), G::generator() * b, G::identity());
    let terms = [(a, p), (b, g), (zero, p), (one, g), (minus_one, p), (half, p), (a, identity)];
    trace(print, [name, "`*` and encoding"], &terms, |&(k, element)| {
        let multiple = element * k;
        (multiple.to_bytes(), multiple.to_uncompressed_bytes())
    });
    let pairs = [(p, g), (p, p), (p, -p), (p, identity), (identity, p), (identity, identity)];
    trace(print, [name, "sums"], &pairs, |&(a, b)| (a + b, a.double(), a.ct_eq(&b)));
}

/// Both arms execute as many instructions and touch the same memory, so only their addresses tell.
#[inline(never)]
fn planted_branch(secret: &u8) {
    // SAFETY: the block only jumps within itself.
    unsafe {
        core::cfg_select! {
            target_arch = "aarch64" => {
                core::arch::asm!("cbz {0:w}, 2f", "b 3f", "2: nop", "3:", in(reg) u32::from(*secret))
            }
            _ => {
                core::arch::asm!("cmp {0}, #0", "beq 2f", "b 3f", "2: nop", "3:", in(reg) u32::from(*secret))
            }
        }
    }
}

/// Traces the planted leaks, and then a curve of current security for each way to multiply.
pub fn trace_all(print: Print) {
    trace(print, ["planted", "branch"], &[0, 1], planted_branch);
    trace(print, ["planted", "look-up"], &[0, 1], |&i: &usize| black_box(&[3u8, 5])[i & 1]);
    let [a, b, ..] = very_different::<gs127::Scalar>();
    let g = secp256r1::G1::generator();
    let [k, l, ..] = very_different();
    trace(print, ["planted", "`mul_vartime`"], &[(k, g), (l, g)], |(k, p)| p.mul_vartime(k));

    macro_rules! curves {
        ($($module:ident)*) => {$(
            field::<$module::Fq>(print, $module::INFO.name(), "Fq");
            field::<$module::Scalar>(print, $module::INFO.name(), "scalars");
            group::<$module::G1>(print, $module::INFO.name());
        )*};
    }
    curves!(gs127 g3_m127 secp256r1 secp256k1 ed25519 bls12_381 sect283r1 gls254 g2_b127 tzv_b127x3);

    let peer = gs127::Exchange::public_key(&b);
    let secrets = [a, b, gs127::Scalar::ONE, -gs127::Scalar::ONE].map(|secret| (secret, peer));
    trace(print, ["gs127", "`Exchange`"], &secrets, |(secret, peer)| {
        (gs127::Exchange::public_key(secret), gs127::Exchange::shared_secret(secret, peer))
    });

    use bls12_381::{Engine, G1, G2, Gt};
    group::<G2>(print, "bls12-381 G2");
    group::<Gt>(print, "bls12-381 GT");
    let (p, q, [k, ..]) = (G1::generator(), G2::generator(), very_different::<bls12_381::Scalar>());
    let pairs = [(p, q), (p * k, -q * k), (G1::identity(), q), (p, G2::identity())];
    trace(print, ["bls12-381", "pairing"], &pairs, |(p, q)| Engine::pairing(p, q));
}
