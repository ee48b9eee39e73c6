//! A batch decodes as its members do one by one, and blames the first bad one.
//!
//! An input is a byte that picks the group, one for the length of the batch, and then changes of three bytes: a member, a
//! place in it, and the bits to flip there.
#![no_main]

use abelia::BatchError;
use abelia::params::*;
use abelia::prelude::*;

/// Enough for two full sets of lanes and a remainder.
const LONGEST: usize = 21;

fn batch<G: Group>(length: u8, changes: &[u8]) {
    let multiples = std::iter::successors(Some(G::identity()), |p| Some(*p + G::generator()));
    let multiples = Vec::from_iter(multiples.take(usize::from(length) % LONGEST + 1));
    let encode = |p: &G::Affine| p.to_bytes().as_ref().to_vec();
    let mut encodings = Vec::from_iter(G::batch_to_affine_vec(&multiples).iter().map(encode));
    for &[member, place, bits] in changes.as_chunks().0 {
        let bytes = &mut encodings[usize::from(member) % multiples.len()];
        match bytes.get_mut(usize::from(place) % (G::BYTES + 1)) {
            Some(byte) => *byte ^= bits,
            // One place past the end changes the length.
            None => bytes.resize(usize::from(bits), 0),
        }
    }
    let decode =
        |(index, bytes): (usize, &Vec<u8>)| G::from_bytes(bytes).map_err(|cause| (index, cause));
    let one_by_one: Result<Vec<G>, _> = encodings.iter().enumerate().map(decode).collect();
    let blame = |error: BatchError| (error.index, error.cause);
    assert_eq!(G::batch_from_bytes(&encodings).map_err(blame), one_by_one);
}

const GROUPS: &[fn(u8, &[u8])] = &[
    batch::<bls12_381::G1>,
    batch::<bls12_381::G2>,
    batch::<bls12_377::G1>,
    batch::<bn254::G1>,
    batch::<secp256k1::G1>,
    batch::<pallas::G1>,
    batch::<ed25519::G1>,
    batch::<bandersnatch::G1>,
    batch::<tzv_p80x3::G1>,
    batch::<gls254::G1>,
];

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    if let &[group, length, ref changes @ ..] = data {
        GROUPS[usize::from(group) % GROUPS.len()](length, changes);
    }
});
