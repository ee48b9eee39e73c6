//! The known answers of a curve for each shape of field, for targets that run under an emulator. On x86-64 the tests of
//! `calc` take all of them, which is too slow to compile for every target.
#![cfg(not(target_arch = "x86_64"))]

use abelia_ff_core::{Field, GroundField, Integer};
use abelia_ff_prime::Fp;
use abelia_jacobian::{
    AffineDivisor, AffineElement, Curve, Divisor, Element, Encoding, GroupLaw, Subgroup,
};
use abelia_pairing::PairingEngine;
use num_bigint::BigUint;
use serde_json::Value;

/// The vectors of one operation, of which there must be some.
fn vectors(curve: &str, op: &str, is_wanted: &dyn Fn(&Value) -> bool) -> Vec<Value> {
    let path = format!("{}/../../vectors/{curve}.jsonl", env!("CARGO_MANIFEST_DIR"));
    let lines = std::fs::read_to_string(path).unwrap();
    let all = lines.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let wanted = Vec::from_iter(all.filter(|vector| vector["op"] == op && is_wanted(vector)));
    assert!(!wanted.is_empty(), "{curve} has no `{op}`");
    wanted
}

/// The big-endian bytes of each integer in nested arrays.
fn integers(value: &Value) -> Vec<Vec<u8>> {
    match value {
        Value::Array(items) => items.iter().flat_map(integers).collect(),
        _ => {
            let digits = &value.as_str().unwrap().as_bytes()[2..];
            vec![BigUint::parse_bytes(digits, 16).unwrap().to_bytes_be()]
        }
    }
}

#[inline(never)]
fn element<F: Field>(value: &Value) -> F {
    let coordinates = integers(value);
    assert_eq!(coordinates.len(), F::DEGREE);
    F::from_ground_fn(|i| {
        let padded = [&vec![0; F::Ground::BYTES - coordinates[i].len()][..], &coordinates[i]];
        F::Ground::from_be_bytes(&padded.concat()).unwrap()
    })
}

#[inline(never)]
fn divisor<F: Field, A: AffineDivisor<Curve: Curve<Field = F>>>(value: &Value) -> A {
    let coefficients = match (&value["u"], &value["v"]) {
        (Value::Array(u), Value::Array(v)) => {
            u.iter().zip(v).map(|(u, v)| (element(u), element(v))).collect()
        }
        _ if value.is_null() => Vec::new(),
        _ => vec![(-element::<F>(&value["x"]), element(&value["y"]))],
    };
    A::from_mumford(&coefficients).unwrap()
}

fn check_field<F: Field>(curve: &str, level: usize) {
    for vector in vectors(curve, "field_mul", &|vector| vector["level"] == level) {
        let (a, b): (F, F) = (element(&vector["args"][0]), element(&vector["args"][1]));
        assert!(a * b == element(&vector["want"]), "{vector}");
    }
    for vector in vectors(curve, "field_inv", &|vector| vector["level"] == level) {
        let a: F = element(&vector["args"][0]);
        assert!(a.invert_or_zero() == element(&vector["want"]), "{vector}");
    }
}

fn check_group<S: Subgroup<Ambient: Divisor>>(curve: &str, group: &str) {
    let read = |value: &Value| S::Ambient::from_affine(&divisor(value));
    for vector in vectors(curve, "add", &|vector| vector["group"] == group) {
        let sum = read(&vector["args"][0]) + read(&vector["args"][1]);
        assert!(sum.to_affine() == divisor(&vector["want"]), "{vector}");
    }
    let mut members = 0;
    for vector in vectors(curve, "mul", &|vector| vector["group"] == group) {
        let (n, a) = (&integers(&vector["args"][0])[0], read(&vector["args"][1]));
        let mut multiples = vec![a.mul_integer_vartime(Integer::from_be_bytes(n))];
        if S::contains(&a).into() {
            let k = Fp::<S::Order>::from_be_bytes_reduced(n);
            multiples.push(*(Element::<S>::new_unchecked(a) * k).ambient());
            members += 1;
        }
        assert!(multiples.iter().all(|m| m.to_affine() == divisor(&vector["want"])), "{vector}");
    }
    assert!(members > 0, "no multiple on {curve} took `*`");
}

macro_rules! check {
    ($($module:ident),* $(,)?) => {$(
        #[test]
        fn $module() {
            use abelia_params::$module::{Fq, G1Group, INFO};
            check_field::<Fq>(INFO.name(), 0);
            check_group::<G1Group>(INFO.name(), "g1");
        }
    )*};
}

// Primes that fold, of 1, 2 and 4 limbs; a sparse one; others of 6 and 12 limbs; and binary fields of 2 and 5.
check!(g3_p54, gs127, secp256k1, secp256r1, bls12_381, bw6_761, tzv_b127x3, sect283r1);

#[test]
fn bls12_381_pairing() {
    use abelia_params::bls12_381::{Ate, Fq12, G2Group};

    check_field::<Fq12>("bls12-381", 3);
    check_group::<G2Group>("bls12-381", "g2");
    for vector in vectors("bls12-381", "ate", &|_| true) {
        let p = AffineElement::new(divisor(&vector["args"][0])).unwrap();
        let q = AffineElement::new(divisor(&vector["args"][1])).unwrap();
        let (p, q): (<Ate as PairingEngine>::G1Affine, <Ate as PairingEngine>::G2Affine) = (p, q);
        let want = element::<Fq12>(&vector["want"]).to_be_bytes();
        assert_eq!(Ate::pairing(&p, &q).to_uncompressed_bytes(), want, "{vector}");
    }
}
