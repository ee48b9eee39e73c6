//! Binary fields against polynomials held in big integers.

use abelia_ff_binary::{F2m, Modulus};
use abelia_ff_core::{BinaryField, Error, GroundField};
use num_bigint::BigUint;

use super::any::{add, mul, same};
use super::cases;
use super::elements::check_triples;

/// Polynomials over F₂ modulo the one with these exponents.
#[derive(Clone, Copy)]
struct Model<'a>(&'a [usize]);

impl Model<'_> {
    fn modulus(self) -> BigUint {
        self.0.iter().map(|&exponent| BigUint::from(1u8) << exponent).sum()
    }

    fn reduce(self, a: BigUint) -> BigUint {
        remainder(a, &self.modulus())
    }

    fn mul(self, a: &BigUint, b: &BigUint) -> BigUint {
        self.reduce((0..b.bits()).filter(|&i| b.bit(i)).fold(BigUint::ZERO, |sum, i| sum ^ a << i))
    }

    fn is_prime_to(self, mut a: BigUint) -> bool {
        let mut b = self.modulus();
        while a != BigUint::ZERO {
            (a, b) = (remainder(b, &a), a);
        }
        b.bits() == 1
    }
}

fn remainder(mut a: BigUint, b: &BigUint) -> BigUint {
    while let Some(excess) = a.bits().checked_sub(b.bits()) {
        a ^= b << excess;
    }
    a
}

fn integer<F: GroundField>(a: F) -> BigUint {
    BigUint::from_bytes_be(a.to_be_bytes().as_ref())
}

/// Checks that the modulus is irreducible, that the arithmetic is that of polynomials modulo it,
/// and all that [`BinaryField`] promises. Fields of up to 256 elements are tried on every pair.
pub fn check_binary_field<F: BinaryField>() {
    let model = Model(F::EXPONENTS);
    irreducibility::<F>(model);
    ranges::<F>();
    check_widely::<F>(&|a, b, c| {
        assert_eq!(integer(add(a, b)), integer(a) ^ integer(b), "a + b");
        assert_eq!(integer(mul(a, b)), model.mul(&integer(a), &integer(b)), "a·b");
        bytes(model, a, b, c);
    });
    check_triples::<F>(cases::<F>(24), &|a, _, _| powers(a));
    toy_elements::<F>().into_iter().for_each(powers);
}

/// Checks the products by combs against `*`.
pub fn check_combs<M: Modulus>() {
    check_widely::<F2m<M>>(&|a, b, c| {
        same(a.mul_comb_vartime(&b), mul(a, b), "the comb");
        let factors = [b, c, a, c, b, a, add(b, c), b];
        for (product, factor) in a.mul_serial_vartime(&factors).into_iter().zip(factors) {
            same(product, mul(a, factor), "the serial comb");
        }
    });
}

/// All the elements of a field that has at most 256, and none of any other.
fn toy_elements<F: GroundField>() -> Vec<F> {
    (0..=u8::MAX).map_while(|n| F::from_be_bytes(&[n]).ok()).collect()
}

fn check_widely<F: GroundField>(law: &dyn Fn(F, F, F)) {
    check_triples(cases::<F>(128), law);
    let all = toy_elements::<F>();
    for &a in &all {
        for &b in &all {
            law(a, b, a);
        }
    }
}

/// Rabin's test: z^(2^d) − z is zero for d = m, and prime to the modulus for m's other divisors.
fn irreducibility<F: GroundField>(model: Model<'_>) {
    let z = F::from_be_bytes_reduced(&[2]);
    let mut power = z;
    for d in 1..F::BITS {
        power = mul(power, power);
        let is_coprime = || model.is_prime_to(integer(add(power, z)));
        assert!(F::BITS % d != 0 || is_coprime(), "the modulus is reducible");
    }
    same(mul(power, power), z, "the modulus is reducible");
}

fn ranges<F: GroundField>() {
    for found in [0, F::BYTES - 1, F::BYTES + 1] {
        let error = Error::Length { expected: F::BYTES, found };
        assert_eq!(F::from_be_bytes(&vec![0; found]), Err(error));
    }
    for bit in F::BITS..8 * F::BYTES {
        let bytes = (BigUint::from(1u8) << bit).to_bytes_be();
        assert_eq!(F::from_be_bytes(&bytes), Err(Error::OutOfRange), "bit {bit}");
    }
    let all_ones = (BigUint::from(1u8) << F::BITS) - 1u8;
    assert_eq!(integer(F::random_with(|bytes| bytes.fill(0xff))), all_ones, "sampling");
}

fn bytes<F: GroundField>(model: Model<'_>, a: F, b: F, c: F) {
    assert_eq!(F::from_be_bytes(a.to_be_bytes().as_ref()), Ok(a));
    assert_eq!(F::from_le_bytes(a.to_le_bytes().as_ref()), Ok(a));
    let long =
        [a.to_le_bytes().as_ref(), &[0xa7], b.to_be_bytes().as_ref(), c.to_le_bytes().as_ref()]
            .concat();
    let expected = model.reduce(BigUint::from_bytes_be(&long));
    assert_eq!(integer(F::from_be_bytes_reduced(&long)), expected, "from_be_bytes_reduced");
}

fn powers<F: BinaryField>(a: F) {
    let (mut conjugate, mut trace, mut half_trace) = (a, F::ZERO, F::ZERO);
    for i in 0..F::BITS {
        trace = add(trace, conjugate);
        if i % 2 == 0 {
            half_trace = add(half_trace, conjugate);
        }
        conjugate = mul(conjugate, conjugate);
    }
    same(F::from(a.trace().unwrap_u8().into()), trace, "the trace");
    same(a.half_trace(), half_trace, "the half-trace");
    let image = a.solve_quadratic().into_option().map(|x| add(mul(x, x), x));
    assert_eq!(image, (trace == F::ZERO).then_some(a), "solve_quadratic");
    same(a.square(), mul(a, a), "a²");
    assert_eq!(mul(a, a).sqrt().into_option(), Some(a), "the root of a²");
    assert_eq!(a.sqrt().into_option().map(|x| mul(x, x)), Some(a), "the square of a root");
    let inverse = a.invert().into_option();
    assert_eq!(inverse.map(|x| mul(x, a)), (a != F::ZERO).then_some(F::ONE), "a/a");
    assert_eq!(a.invert_vartime(), inverse, "invert_vartime");
}
