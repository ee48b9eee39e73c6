//! Measures the stack of every kind of call, and holds it to the limits that `docs/performance.md` states.
//! It shares a program with the check of constant time, so that each curve is compiled once.
#![allow(unsafe_code)]

use std::hint::black_box;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use abelia::jacobian::edwards::EdwardsSubgroup;
use abelia::jacobian::mul::Recoding;
use abelia::jacobian::{Divisor, Element, FixedBase, FixedBases, Subgroup};
use abelia::params::gs127::Exchange;
use abelia::params::{DivisorEngine, Visitor};
use abelia::poly::Domain;
use abelia::prelude::*;
use abelia::prime::Fp;

use crate::arbitrary;

const KIB: usize = 1024;
/// What a thread spends on its own start and its guard page, and a caller on a few values.
const RESERVED: usize = 8 * KIB;
const PAINTED: usize = 1024 * KIB;
const PAINT: u8 = 0xa5;

/// Paints the stack below the caller, and returns the lowest address painted.
#[inline(never)]
fn paint() -> usize {
    black_box(&mut [PAINT; PAINTED]).as_ptr().expose_provenance()
}

/// The bytes of stack that `call` overwrites.
#[inline(never)]
fn depth(call: &dyn Fn()) -> usize {
    let bottom = paint();
    black_box(call)();
    // SAFETY: these addresses lie in this thread's stack and were just written, so they are mapped.
    // No value lives there, so they are read as volatile, like a device's memory.
    let read = |i| unsafe { std::ptr::with_exposed_provenance::<u8>(bottom + i).read_volatile() };
    (0..PAINTED).find(|&i| read(i) != PAINT).map_or(0, |untouched| PAINTED - untouched)
}

macro_rules! deepest {
    ($($name:literal: $call:expr),+ $(,)?) => {
        [$((depth(&|| _ = black_box(&$call)), $name)),+].into_iter().max().unwrap_or_default()
    };
}

fn deepest_in_field<F: Field>() -> (usize, &'static str) {
    let a = black_box(arbitrary::<F>(1));
    deepest! {
        "sqrt": a.sqrt(),
        "solve_quadratic": a.solve_quadratic(),
        "batch_invert": F::batch_invert(&mut [a; 2]),
        "pow_vartime": a.pow_vartime(F::Ground::CHARACTERISTIC),
    }
}

fn deepest_in_group<S: Subgroup>() -> (usize, &'static str) {
    let k: Fp<S::Order> = black_box(arbitrary(1));
    let p = Element::<S>::generator() * k;
    let (short, long, terms) = (p.to_bytes(), p.to_uncompressed_bytes(), vec![(k, p); 300]);
    let (elements, affine, encodings) = (vec![p; 300], vec![p.to_affine(); 40], vec![short; 8]);
    let domain =
        Domain::new(1 << Fp::<S::Order>::TWO_ADICITY.min(4)).expect("the field has that root");
    deepest! {
        "*": p * k,
        "mul_vartime": p.mul_vartime(&k),
        "Recoding": Recoding::JointSparse.mul_vartime(p.ambient(), &k),
        "msm": Element::msm(terms[..9].to_vec()),
        "msm_vartime of 18": Element::msm_vartime(terms[..18].to_vec()),
        "msm_vartime of 32": Element::msm_vartime(terms[..32].to_vec()),
        "msm_vartime of 300": Element::msm_vartime(terms.clone()),
        "FixedBase": FixedBase::new(&p).mul(&k),
        "FixedBases": FixedBases::new([p; 3], usize::MAX).map(|table| table.msm_vartime([k; 3])),
        "mul_generator": Element::<S>::mul_generator(&k),
        "batch_mul": Element::batch_mul(&terms[..8]),
        "fft": domain.coset_ifft(&mut vec![p; domain.size()], &k),
        "fft of scalars": domain.coset_ifft(&mut vec![k; domain.size()], &k),
        "batch_to_affine": Element::batch_to_affine_vec(&elements),
        "Sum": affine.iter().sum::<Element<S>>(),
        "batch_from_bytes": Element::<S>::batch_from_bytes(&encodings),
        "batch_hash_message": Element::<S>::batch_hash_message([b""; 8], b"stack"),
        "to_bytes": p.to_bytes(),
        "from_bytes": Element::<S>::from_bytes(short.as_ref()),
        "from_uncompressed_bytes": Element::<S>::from_uncompressed_bytes(long.as_ref()),
        "hash_message": Element::<S>::hash_message(b"", b"stack"),
    }
}

fn deepest_in_engine<E: PairingEngine>() -> (usize, &'static str) {
    let (p, q) = black_box((E::G1::generator(), E::G2::generator()));
    let power = E::tate_power();
    assert_eq!(E::pairing(&(p * power), &q), E::pairing(&p, &q).mul_vartime(&power), "in release");
    let prepared = || (E::prepare_g1(&p), E::prepare_g2(&q));
    deepest! {
        "pairing": E::pairing(&p, &q),
        "product": E::product([(p, q); 3]),
        "a product of prepared arguments by value": E::product([prepared(), prepared()]),
    }
}

/// The types so far that have a call over its limit.
pub static OVER_LIMIT: AtomicUsize = AtomicUsize::new(0);

/// Prints the deepest call of each type of the curve that it names.
pub struct Stacks(pub &'static str);

impl Stacks {
    /// The key agreement of `gs127`, which no visitor is shown.
    pub fn exchange() {
        let k = black_box(arbitrary(1));
        let key = Exchange::public_key(&k);
        let deepest = deepest! {
            "public_key": Exchange::public_key(&k),
            "shared_secret": Exchange::shared_secret(&k, &key),
        };
        Self("gs127").report("Exchange", deepest);
    }

    fn report(&mut self, part: &str, (bytes, call): (usize, &str)) {
        let limit = match (self.0, part) {
            ("bls12-381", "g1" | "g2") => 64 * KIB,
            _ => 128 * KIB,
        };
        let is_over = bytes + RESERVED > limit;
        OVER_LIMIT.fetch_add(is_over.into(), Relaxed);
        let verdict = if is_over { ", over its limit" } else { "" };
        println!("{} {part}: {} KiB in {call}{verdict}", self.0, bytes.div_ceil(KIB));
    }
}

impl Visitor for Stacks {
    fn prime_field<F: PrimeField>(&mut self) {
        self.report("level 0", deepest_in_field::<F>());
    }

    fn binary_field<F: BinaryField>(&mut self) {
        self.report("level 0", deepest_in_field::<F>());
    }

    fn extension<F: ExtensionField>(&mut self) {
        self.report(&format!("degree {}", F::DEGREE), deepest_in_field::<F>());
    }

    fn group<S: Subgroup<Ambient: Divisor>>(&mut self, name: &'static str) {
        self.report(name, deepest_in_group::<S>());
    }

    fn edwards_group<S: EdwardsSubgroup>(&mut self) {
        self.report("g1", deepest_in_group::<S>());
    }

    fn engine<A: DivisorEngine>(&mut self, name: &'static str) {
        if name == "default" {
            self.report("gt", deepest_in_group::<A::Target>());
        }
        self.report(name, deepest_in_engine::<A>());
    }
}

/// The measure must see an array that is planted on the stack.
pub fn check_that_depth_is_seen() {
    let found = depth(&|| _ = black_box(&mut [0u8; 200 * KIB]));
    assert!((200 * KIB..201 * KIB).contains(&found), "200 KiB were measured as {found} bytes");
}
