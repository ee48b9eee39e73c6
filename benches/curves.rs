//! Times of fields, groups and pairings. `benches/peers` compares them with other libraries.

use std::hint::black_box;

use abelia::params::{
    bls12_381, bn254, g2_b127, g3_b63, gmt8_544, gs127, scott_e224a, secp256k1, secp256r1,
    sect283r1,
};
use abelia::prelude::*;
use criterion::Criterion;

fn field<F: Field>(criterion: &mut Criterion, name: &str) {
    let [mut a, b] = [(); 2].map(|()| F::random(&mut rand::rng()));
    let mut group = criterion.benchmark_group(name);
    group.bench_function("add", |bencher| bencher.iter(|| *black_box(&mut a) += &b));
    group.bench_function("mul", |bencher| bencher.iter(|| *black_box(&mut a) *= &b));
    group.bench_function("square", |bencher| bencher.iter(|| black_box(&mut a).square_in_place()));
    group.bench_function("invert", |bencher| bencher.iter(|| black_box(&b).invert()));
    group.bench_function("sqrt", |bencher| bencher.iter(|| black_box(&b).sqrt()));
}

fn group<G: Group>(criterion: &mut Criterion, name: &str) {
    let [a, b] = [(); 2].map(|()| G::random(&mut rand::rng()));
    let k = G::Scalar::random(&mut rand::rng());
    let mut group = criterion.benchmark_group(name);
    group.bench_function("add", |bencher| bencher.iter(|| black_box(a) + b));
    group.bench_function("mul", |bencher| bencher.iter(|| black_box(a) * k));
    group.bench_function("mul_vartime", |bencher| bencher.iter(|| black_box(a).mul_vartime(&k)));
}

fn engine<E: PairingEngine>(criterion: &mut Criterion, curve: &str) {
    group::<E::G1>(criterion, &format!("{curve}/G1"));
    group::<E::G2>(criterion, &format!("{curve}/G2"));
    group::<E::Gt>(criterion, &format!("{curve}/Gt"));

    let (p, q) = (E::G1::random(&mut rand::rng()), E::G2::random(&mut rand::rng()));
    let (value, prepared) = (E::miller_loop([(p, q)]), E::prepare_g2(&q));
    let mut group = criterion.benchmark_group(curve);
    group.bench_function("pairing", |bencher| bencher.iter(|| E::pairing(black_box(&p), &q)));
    group.bench_function("pairing, G2 prepared", |bencher| {
        bencher.iter(|| E::pairing(black_box(&p), &prepared));
    });
    group.bench_function("product of 8", |bencher| {
        bencher.iter(|| E::product(black_box([(p, q); 8])));
    });
    group.bench_function("final exponentiation", |bencher| {
        bencher.iter(|| E::final_exponentiation(black_box(&value)));
    });
}

fn all(criterion: &mut Criterion) {
    field::<bn254::Fq>(criterion, "bn254/Fq");
    field::<bls12_381::Fq>(criterion, "bls12-381/Fq");
    field::<bls12_381::Fq2>(criterion, "bls12-381/Fq2");
    field::<bls12_381::Fq12>(criterion, "bls12-381/Fq12");
    field::<scott_e224a::Fq>(criterion, "scott-e224a/Fq");
    group::<secp256k1::G1>(criterion, "secp256k1");
    group::<secp256r1::G1>(criterion, "secp256r1");
    field::<g2_b127::Fq>(criterion, "g2-b127/Fq");
    group::<sect283r1::G1>(criterion, "sect283r1");
    group::<gs127::G1>(criterion, "gs127");
    group::<g2_b127::G1>(criterion, "g2-b127");
    group::<g3_b63::G1>(criterion, "g3-b63");
    engine::<bls12_381::Engine>(criterion, "bls12-381");
    engine::<bn254::Engine>(criterion, "bn254");
    engine::<gmt8_544::Engine>(criterion, "gmt8-544");
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    all(&mut criterion);
    criterion.final_summary();
}
