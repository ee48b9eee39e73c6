//! Coordinates side by side against limbs, on the model and on the CPU's own units if it has them.

use std::array::from_fn;

use abelia_ff_core::Field;
use abelia_ff_core::abreast::{Abreast, AbreastJob, Combination};
use abelia_ff_core::cpu::Tier;
use abelia_ff_prime::prime_field;
use abelia_ff_vector::Backend::{Ifma, Model};
use abelia_ff_vector::LimbField;
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;

const ORDER: [u64; 8] = [0, 1, 2, 3, 3, 2, 5, 4];

/// Every operation in turn, each on the loosest digits that it takes. It checks itself against limbs.
struct Rounds<F> {
    start: [F; 8],
    factor: [F; 8],
    /// The signs of the weights, and how far they are below the greatest.
    case: i64,
}

type Matrix = [[i64; 8]; 8];

fn image<F: Field>(x: [F; 8], matrix: Matrix) -> [F; 8] {
    matrix.map(|row| (0..8).map(|j| x[j].mul_small(row[j])).sum())
}

fn hadamard(weights: [i64; 4]) -> Matrix {
    const SIGNS: [[i64; 4]; 4] = [[1, 1, 1, 1], [1, 1, -1, -1], [1, -1, 1, -1], [1, -1, -1, 1]];
    from_fn(|i| from_fn(|j| if i / 4 == j / 4 { weights[j % 4] * SIGNS[i % 4][j % 4] } else { 0 }))
}

/// A storage with each operation in a kernel of its own. Inlined into one function, they take minutes to compile.
#[derive(Clone, Copy)]
struct Apart<W>(W);

macro_rules! kernels {
    ($($name:ident($($argument:ident: $type:ty),*);)+) => {$(
        #[inline(never)]
        fn $name(self, $($argument: $type),*) -> Self {
            Self(W::kernel(#[inline(always)] || self.0.$name($($argument),*)))
        }
    )+};
}

impl<W: Abreast> Apart<W> {
    kernels! {
        square();
        reduced();
        hadamard();
        plus_permuted(order: [u64; 8]);
        permuted(order: [u64; 8], swap: u8);
        combined(map: &Combination);
        combined_from_reduced(map: &Combination);
        weighted_hadamard(weights: [i64; 4]);
        squared_hadamard(weights: [i64; 4]);
    }

    #[inline(never)]
    fn product(self, other: &Self) -> Self {
        Self(W::kernel(
            #[inline(always)]
            || self.0.product(&other.0),
        ))
    }

    /// The sum of five terms k·x·x.
    #[inline(never)]
    fn five_squares(self, k: u64) -> Self {
        Self(W::kernel(
            #[inline(always)]
            || W::sum_of_products(&[(k, [&self.0; 2]); 5]),
        ))
    }
}

impl<F: Field> AbreastJob<F> for Rounds<F> {
    type Output = ();

    fn run<W: Abreast<Field = F>>(&self) -> Option<()> {
        let most = W::MAX_WEIGHT as i64 / 4;
        let weights =
            from_fn(|i| if self.case >> i & 1 == 1 { -most } else { most - self.case / 16 });
        let matrix = from_fn(|i| from_fn(|j| *weights.get((j + 8 - i) % 8).unwrap_or(&0)));
        let (mut x, mut expected, factor) =
            (Apart(W::load(&self.start)), self.start, Apart(W::load(&self.factor)));
        for swap in [0, 1, 1] {
            let (sums, plain) = (x.hadamard(), image(expected, hadamard([1; 4])));
            x = sums.product(&sums.permuted(ORDER, swap)).weighted_hadamard(weights);
            let products = from_fn(|i| plain[i] * plain[ORDER[i] as usize ^ usize::from(4 * swap)]);
            expected = image(products, hadamard(weights));

            x = x.square().reduced().product(&factor).combined(&Combination::new(matrix));
            expected = image(from_fn(|i| expected[i].square() * self.factor[i]), matrix);

            // Roomy digits take a light combination of products without a carry before it.
            let light = [-2, -2, -2, -1].map(|w| if self.case % 2 == 0 { w } else { -w });
            let light: Matrix = from_fn(|i| from_fn(|j| *light.get((j + 8 - i) % 8).unwrap_or(&0)));
            x = x.product(&factor).combined(&Combination::new(light));
            expected = image(from_fn(|i| expected[i] * self.factor[i]), light);

            // Narrow digits have shorter ways for small factors. The last of these is just too large for 2¹²⁷ − 1.
            let size = [1, 315, 511, 512][self.case as usize / 16 % 4].min(most);
            let small = from_fn(|i| if self.case >> i & 1 == 1 { -size } else { size });
            let map: Matrix = from_fn(|i| from_fn(|j| *small.get((j + 8 - i) % 8).unwrap_or(&0)));
            x = x
                .combined_from_reduced(&Combination::new(map))
                .square()
                .combined(&Combination::new(map));
            expected = image(image(expected, map).map(|x| x.square()), map);
            for weights in [small, weights] {
                let (sums, plain) = (x.hadamard(), image(expected, hadamard([1; 4])));
                x = sums.product(&sums).squared_hadamard(weights).reduced();
                expected = image(plain.map(|x| x.square()), hadamard(weights)).map(|x| x.square());
            }
            if W::MAX_FACTOR > 0 {
                let k = 1 + self.case % 8;
                x = x.five_squares(k as u64).reduced();
                expected = expected.map(|x| x.square().mul_small(5 * k));
            }

            let (mut loose, k) = match W::MAX_FACTOR {
                0 => (x.product(&x), 1),
                k => (x.five_squares(k), 5 * k as i64),
            };
            expected = expected.map(|x| x.square().mul_small(k));
            for _ in 0..2 {
                loose = loose.plus_permuted(ORDER);
                expected = from_fn(|i| expected[i] + expected[ORDER[i] as usize]);
            }
            let mut table = [factor.0; 16];
            table[self.case as usize % 16] = loose.reduced().0;
            x = Apart(W::chosen(table.iter(), 1 << (self.case % 16)));
            assert_eq!(from_fn(|lane| x.0.lane(lane)), expected);
        }
        Some(())
    }
}

fn agrees<F: LimbField>() {
    let (mut runner, elements) = (TestRunner::deterministic(), abelia_laws::field::element::<F>());
    for case in 0..200 {
        let mut draw =
            |_| if case < 16 { -F::ONE } else { elements.new_tree(&mut runner).unwrap().current() };
        let job = Rounds { start: from_fn(&mut draw), factor: from_fn(&mut draw), case };
        assert!(Model.run_abreast(&job).is_some());
        let has_units = Tier::Ifma.detect() && !cfg!(abelia_backend = "portable");
        assert_eq!(Ifma.run_abreast(&job).is_some(), has_units);
    }
}

#[test]
fn narrow_digits() {
    prime_field! { type M127 = Fp<A>; modulus: "0x7fffffffffffffffffffffffffffffff" }
    prime_field! { type M107 = Fp<B>; modulus: "0x7ffffffffffffffffffffffffff" }
    // 2¹¹⁶ − 3 has a fold that is no power of two, and 2¹⁰⁵ − 13 has nearly the largest.
    prime_field! { type P116 = Fp<C>; modulus: "0xffffffffffffffffffffffffffffd" }
    prime_field! { type P105 = Fp<D>; modulus: "0x1fffffffffffffffffffffffff3" }
    // With these two, the list has every prime that narrow digits serve.
    prime_field! { type P122 = Fp<E>; modulus: "0x3fffffffffffffffffffffffffffffd" }
    prime_field! { type P114 = Fp<G>; modulus: "0x3fffffffffffffffffffffffffff5" }
    agrees::<P122>();
    agrees::<P114>();
    agrees::<M127>();
    agrees::<M107>();
    agrees::<P116>();
    agrees::<P105>();
}

#[test]
fn wide_digits() {
    // That of secp256k1, 2²⁵⁵ − 19, 2²²⁶ − 5 with a short top digit, and one with nearly the largest fold.
    prime_field! { type K1 = Fp<A>; modulus: "0xfffffffffffffffffffffffffffffffffffffffffffffffffffffffefffffc2f" }
    prime_field! { type P255 = Fp<B>; modulus: "0x7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffed" }
    prime_field! { type P226 = Fp<C>; modulus: "0x3fffffffffffffffffffffffffffffffffffffffffffffffffffffffb" }
    prime_field! { type Far = Fp<D>; modulus: "0xfffffffffffffffffffffffffffffffffffffffffffffffffffffff000000101" }
    agrees::<K1>();
    agrees::<P255>();
    agrees::<P226>();
    agrees::<Far>();
    // 2²⁵⁵ − 19 and 2²⁵⁵ − 31 have roomy digits, the second with nearly their largest fold.
    prime_field! { type Roomy = Fp<E>; modulus: "0x7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe1" }
    agrees::<Roomy>();
}

#[test]
fn sparse_moduli() {
    // Those of P-256 and SM2, and a short one with no zero digit but the first.
    prime_field! { type P256 = Fp<A>; modulus: "0xffffffff00000001000000000000000000000000ffffffffffffffffffffffff" }
    prime_field! { type Sm2 = Fp<B>; modulus: "0xfffffffeffffffffffffffffffffffffffffffff00000000ffffffffffffffff" }
    prime_field! { type Dense = Fp<C>; modulus: "0xffffff00000fffffffffffffffffffffffffffffffffffffadfffffffffffff" }
    agrees::<P256>();
    agrees::<Sm2>();
    agrees::<Dense>();
}

#[test]
fn other_moduli_are_declined() {
    fn declines<F: LimbField>() {
        assert_eq!(
            Model.run_abreast(&Rounds { start: [F::ONE; 8], factor: [F::ONE; 8], case: 0 }),
            None
        );
    }
    prime_field! { type Short = Fp<A>; modulus: "0x1fffffffffffffff" }
    prime_field! { type Far = Fp<B>; modulus: "0xffffffffffffffffffffffffffffff61" }
    prime_field! { type Plain = Fp<C>; modulus: "0xffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551" }
    declines::<Short>();
    declines::<Far>();
    declines::<Plain>();
}
