//! Pairs and quads against the field's own arithmetic. Only a switchable build has them in its tests: on the last tier that
//! `ABELIA_TIER` allows, or with `ABELIA_MODEL` on their model.
#![allow(dead_code)]

use std::array;

use abelia_ff_binary::binary_field;
use abelia_ff_core::cpu::{Tier, uses_model};
use abelia_ff_core::tuples::{Tuple, TupleJob};
use abelia_ff_core::{Field, GroundField};
use abelia_tower::extension;

// The degree of z¹²⁸ in the field is 2, 7, 52 and then 64, first as z⁶⁴ + z and then with another tail.
binary_field! { type Low = F2m<LowModulus>; modulus: [127, 1, 0], }
binary_field! { type Full = F2m<FullModulus>; modulus: [128, 7, 2, 1, 0], }
binary_field! { type Short = F2m<ShortModulus>; modulus: [83, 7, 4, 2, 0], }
binary_field! { type Shifted = F2m<ShiftedModulus>; modulus: [127, 63, 0], }
binary_field! { type High = F2m<HighModulus>; modulus: [97, 33, 0], }
// One past that.
binary_field! { type TooHigh = F2m<TooHighModulus>; modulus: [97, 34, 0], }

extension! {
    type Quadratic = QuadraticOver<Shifted>;
    marker: QuadraticModulus,
    base: F,
    degree: 2,
    power: [["1"], ["1"]],
    frobenius: [[["1", "1"]]],
}

extension! {
    type Cubic = CubicOver<Low>;
    marker: CubicModulus,
    base: F,
    degree: 3,
    power: [["1"], ["1"], []],
    frobenius: [[["0", "0", "1"], ["0", "1", "1"]], [["0", "1", "1"], ["0", "1"]]],
}

/// Every operation, on operands that earlier operations left unreduced. `X` is the root that the field adjoins, or 0.
struct Operations<F> {
    x: F,
}

impl<F: Field, const N: usize> TupleJob<F, N> for Operations<F> {
    type Output = ();

    fn run<W: Tuple<N, Field = F>>(&self) -> Option<()> {
        let ones = F::Ground::from_be_bytes_reduced(&[0xff; 16][..F::Ground::BITS / 8]);
        let top = F::Ground::from_be_bytes_reduced(&(1u128 << (F::Ground::BITS - 1)).to_be_bytes());
        let dense = F::from_ground(ones + top) * (self.x + F::ONE);
        let edges = [dense, F::from_ground(top), F::ONE, F::ZERO];
        let (mut a, mut b): ([F; N], [F; N]) =
            (array::from_fn(|i| edges[i]), array::from_fn(|i| edges[i / 2]));
        let (mut v, mut w) = (W::load(a), W::load(b));
        let order: [u8; N] = array::from_fn(|i| [N + 1, 0, 3, 4][i] as u8);

        for round in 0..200 {
            let (bit, factors) =
                (round as u8 & 1, array::from_fn(|i| [ones, top][(i + round) % 2]));
            let (ground, bits) = (W::Ground::load(factors), if F::DEGREE == 1 { 1 } else { 3 });
            let exponents: [u32; N] = array::from_fn(|i| 1 + (round + 31 * i) as u32 % 63);
            let monomials =
                exponents.map(|e| F::Ground::from_be_bytes_reduced(&(1u64 << e).to_be_bytes()));
            assert_eq!(monomials.each_ref().map(W::exponent_of), exponents.map(Some));
            assert_eq!([ones, top, monomials[0] + top].each_ref().map(W::exponent_of), [None; 3]);
            let found = W::kernel(
                #[inline(always)]
                || {
                    [
                        v.times(&w),
                        v.squared(),
                        W::reduced(v.product(&v) + w.scaled(&ground)),
                        v.times_bits(bits) + w.times_bits(0),
                        v.shuffled(&w, order),
                        v.permuted(&w, order, Some(bit)),
                        v.or_if(&w, bit),
                        v.times_monomials(exponents),
                    ]
                },
            );
            let lane = |i: usize| [a, b][i / N][i % N];
            let expected: [[F; N]; _] = [
                array::from_fn(|i| a[i] * b[i]),
                a.map(|a| a.square()),
                array::from_fn(|i| a[i].square() + b[i].mul_ground(&factors[i])),
                a.map(|a| a * (self.x + F::ONE)),
                order.map(|i| lane(i.into())),
                order.map(|i| lane(usize::from(i) ^ (usize::from(bit) * N / 2))),
                [a, b][usize::from(bit)],
                array::from_fn(|i| a[i].mul_ground(&monomials[i])),
            ];
            assert_eq!(found.each_ref().map(W::store), expected, "round {round}");

            let fresh: [F; N] = array::from_fn(|i| a[i] * dense + edges[(i + round) % 3]);
            let loaded = W::load(fresh);
            (v, w) = W::kernel(
                #[inline(always)]
                || (found[0] + loaded, found[2] + found[5]),
            );
            a = array::from_fn(|i| expected[0][i] + fresh[i]);
            b = array::from_fn(|i| expected[2][i] + expected[5][i]);
        }
        Some(())
    }
}

/// Whether the field has pairs, and quads.
fn run<F: Field>(x: F) -> [bool; 2] {
    [F::in_pairs(&Operations { x }).is_some(), F::in_quads(&Operations { x }).is_some()]
}

#[test]
fn they_agree_with_limbs_wherever_the_cpu_has_them() {
    let are_built = cfg!(any(not(debug_assertions), abelia_backend = "switchable"));
    let is_native = abelia_ff_binary::backend() == abelia_ff_binary::Backend::Pclmulqdq;
    let expected = [Tier::Avx, Tier::Avx512]
        .map(|tier| are_built && (uses_model() || is_native && tier.detect()));
    let found = [
        run(Low::ZERO),
        run(Full::ZERO),
        run(Short::ZERO),
        run(Shifted::ZERO),
        run(High::ZERO),
        run(Quadratic::new([Shifted::ZERO, Shifted::ONE])),
        run(Cubic::new([Low::ZERO, Low::ONE, Low::ZERO])),
    ];
    assert_eq!(found, [expected; 7]);
    assert_eq!(run(TooHigh::ZERO), [false; 2]);
}
