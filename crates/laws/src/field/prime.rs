//! F_p against `num-bigint`.

use abelia_ff_core::constant::Small;
use abelia_ff_core::{Error, Linear, PrimeField};
use num_bigint::BigUint;

use super::elements::{check_residues, inverse_radix_mod};
use super::{cases, characteristic};

/// Checks what [`PrimeField`] adds to [`check_field`](super::check_field), against big integers.
/// It fails if the modulus is composite.
pub fn check_prime_field<F: PrimeField>() {
    let p = characteristic::<F>();
    assert_eq!((F::BITS as u64, F::BYTES), (p.bits(), F::BITS.div_ceil(8)));
    let subject = Subject {
        p,
        length: F::BYTES,
        arithmetic: arithmetic::<F>,
        gcds: |x| (to_integer(&from_bytes::<F>(x).invert_or_zero()), from_bytes::<F>(x).legendre()),
        big_to_little: |bytes| F::from_be_bytes(bytes).map(|x| x.to_le_bytes().as_ref().to_vec()),
        little_to_big: |bytes| F::from_le_bytes(bytes).map(|x| x.to_be_bytes().as_ref().to_vec()),
        reduced: |bytes| to_integer(&F::from_be_bytes_reduced(bytes)),
        words: |n| [to_integer(&F::from(n)), to_integer(&F::from_small(n as i8))],
        sample: |fill_bytes| to_integer(&F::random_with(fill_bytes)),
    };
    subject.check(cases::<F>(512));
}

type Recode = fn(&[u8]) -> Result<Vec<u8>, Error>;
type FillBytes<'a> = &'a mut dyn FnMut(&mut [u8]);

/// A field seen through bytes and integers, so that the laws are compiled once for all fields.
struct Subject {
    p: BigUint,
    length: usize,
    arithmetic: fn(&[u8], &[u8]) -> Vec<BigUint>,
    gcds: fn(&[u8]) -> (BigUint, i8),
    big_to_little: Recode,
    little_to_big: Recode,
    reduced: fn(&[u8]) -> BigUint,
    words: fn(u64) -> [BigUint; 2],
    sample: fn(FillBytes<'_>) -> BigUint,
}

#[inline(never)]
fn from_bytes<F: PrimeField>(bytes: &[u8]) -> F {
    F::from_be_bytes(bytes).expect("an integer below p")
}

#[inline(never)]
fn to_integer<F: PrimeField>(x: &F) -> BigUint {
    let bytes = x.to_be_bytes();
    // Equality compares what is stored, so this fails on a result that is not fully reduced.
    assert!(from_bytes::<F>(bytes.as_ref()) == *x, "an element differs from its own encoding");
    BigUint::from_bytes_be(bytes.as_ref())
}

/// The results that [`Subject::check_arithmetic`] expects.
fn arithmetic<F: PrimeField>(a: &[u8], b: &[u8]) -> Vec<BigUint> {
    let (a, b) = (from_bytes::<F>(a), from_bytes::<F>(b));
    let mut wide = [F::Wide::NULL; 6];
    let [ab, aa, cross, sum, difference, scaled] = &mut wide;
    F::mul_wide(ab, &a, &b);
    F::square_wide(aa, &a);
    F::cross_term(cross, [&a, &b], [&b, &a], [ab, ab]);
    F::Wide::sub_into(difference, ab, aa);
    F::Wide::add_into(sum, difference, cross);
    *scaled = *sum;
    F::Wide::scale::<Small<-127>, true>(scaled, difference);
    let mut results = Vec::new();
    for x in &[a + b, a - b, -a, a * b, a.square(), a.halve()] {
        results.push(to_integer(x));
    }
    for wide in &wide {
        results.push(to_integer(&F::reduce(wide)));
    }
    results
}

impl Subject {
    fn check(&self, cases: u32) {
        let p = &self.p;
        assert!(is_probable_prime(p), "the modulus {p} is composite");
        self.check_ranges();
        check_residues(cases, p, &|[a, b, _]| self.check_arithmetic(&a, &b));
        check_residues(cases.div_ceil(8), p, &|triple| {
            self.check_gcds(&triple[0]);
            self.check_encodings(&triple);
        });
        // Whether a field stores x or its Montgomery form, one of these puts the edge in its limbs.
        let inverse_radix = inverse_radix_mod(p);
        for edge in edges(p) {
            for (x, unit) in [(&edge * &inverse_radix % p, &inverse_radix), (edge, &1u8.into())] {
                self.check_arithmetic(&x, &(p - unit));
                self.check_gcds(&x);
            }
        }
    }

    fn encode(&self, n: &BigUint) -> Vec<u8> {
        let mut bytes = n.to_bytes_le();
        bytes.resize(self.length, 0);
        bytes.reverse();
        bytes
    }

    fn check_arithmetic(&self, a: &BigUint, b: &BigUint) {
        let p = &self.p;
        let (ab, aa, bb) = (a * b, a * a, b * b);
        let expected = [
            ("a + b", a + b),
            ("a − b", a + p - b),
            ("−a", p - a),
            ("ab", ab.clone()),
            ("a²", aa.clone()),
            ("a/2", a * ((p + 1u8) >> 1u8)),
            ("wide ab", ab.clone()),
            ("wide a²", aa.clone()),
            ("the cross term a² + b²", &aa + &bb),
            ("wide ab + b²", &ab + &bb),
            ("wide ab − a²", &ab + (p - a) * a),
            ("wide ab + b² − 127(ab − a²)", ab + bb + (aa + (p - a) * b) * 127u8),
        ];
        let results = (self.arithmetic)(&self.encode(a), &self.encode(b));
        assert_eq!(results.len(), expected.len());
        for (result, (name, expected)) in results.into_iter().zip(expected) {
            assert_eq!(result, expected % p, "{name} for a = {a:#x}, b = {b:#x}");
        }
    }

    fn check_gcds(&self, n: &BigUint) {
        let (inverse, symbol) = (self.gcds)(&self.encode(n));
        if *n == BigUint::ZERO {
            assert_eq!(inverse, *n, "1/0");
        } else {
            assert_eq!(n * inverse % &self.p, 1u8.into(), "1/{n:#x}");
        }
        assert_eq!(symbol, jacobi(n.clone(), self.p.clone()), "the Legendre symbol of {n:#x}");
    }

    fn check_encodings(&self, triple: &[BigUint; 3]) {
        let (p, n) = (&self.p, &triple[0]);
        let big = self.encode(n);
        let little: Vec<u8> = big.iter().rev().copied().collect();
        assert_eq!((self.big_to_little)(&big).as_ref(), Ok(&little));
        assert_eq!((self.little_to_big)(&little), Ok(big));
        self.check_refused(&(n + p));

        let word = n.iter_u64_digits().next().unwrap_or(0);
        let [unsigned, signed] = (self.words)(word);
        assert_eq!(unsigned, word % p, "from({word})");
        let small = word as i8;
        assert_eq!((signed + 128u8) % p, small.abs_diff(i8::MIN) % p, "from_small({small})");

        let long: Vec<u8> = triple.iter().flat_map(|n| self.encode(n)).collect();
        for end in [0, 1, self.length + 1, 2 * self.length, word as usize % long.len(), long.len()]
        {
            self.check_reduced(&long[..end]);
        }
    }

    fn check_reduced(&self, bytes: &[u8]) {
        let n = BigUint::from_bytes_be(bytes);
        assert_eq!((self.reduced)(bytes), &n % &self.p, "from_be_bytes_reduced of {n:#x}");
    }

    /// An integer from p on is out of range, wherever it fits the encoding.
    fn check_refused(&self, n: &BigUint) {
        if n.bits() <= 8 * self.length as u64 {
            assert_eq!((self.big_to_little)(&self.encode(n)), Err(Error::OutOfRange), "{n:#x}");
        }
    }

    fn check_ranges(&self) {
        let (p, length) = (&self.p, self.length);
        for n in [p, &(p + 1u8), &BigUint::from_bytes_be(&vec![0xff; length])] {
            self.check_refused(n);
            self.check_reduced(&n.to_bytes_be());
        }
        self.check_reduced(&[0xff; 1000]);
        for found in [0, length - 1, length + 1] {
            let expected = Err(Error::Length { expected: length, found });
            assert_eq!((self.big_to_little)(&vec![0; found]), expected);
            assert_eq!((self.little_to_big)(&vec![0; found]), expected);
        }

        let mut drawn = 0;
        let sample = (self.sample)(&mut |bytes| {
            drawn += bytes.len();
            bytes.fill(0xa5);
        });
        assert!(8 * drawn as u64 >= p.bits() + 128, "a sample is biased");
        assert_eq!(sample, BigUint::from_bytes_be(&vec![0xa5; drawn]) % p, "a sample");
    }
}

/// The Miller–Rabin test to a few fixed bases, which is for mistakes and not for forgeries.
fn is_probable_prime(p: &BigUint) -> bool {
    let minus_one = p - 1u8;
    let twos = minus_one.trailing_zeros().unwrap_or(0);
    [2u8, 3, 5, 7].map(BigUint::from).iter().filter(|&base| base < p).all(|base| {
        let first = base.modpow(&(&minus_one >> twos), p);
        let squares = std::iter::successors(Some(first.clone()), |x| Some(x * x % p));
        first == 1u8.into() || squares.take(twos as usize).any(|x| x == minus_one)
    })
}

/// The Jacobi symbol (a/n), by Euclid's algorithm.
fn jacobi(mut a: BigUint, mut n: BigUint) -> i8 {
    let mut symbol = 1;
    while let Some(twos) = a.trailing_zeros() {
        a >>= twos;
        if (twos % 2 == 1 && n.bit(1) != n.bit(2)) != (a.bit(1) && n.bit(1)) {
            symbol = -symbol;
        }
        (a, n) = (n % &a, a);
    }
    if n == 1u8.into() { symbol } else { 0 }
}

/// 0, (p ± 1)/2, and for many i: 2ⁱ, 2ⁱ ± 1, p − 2ⁱ, and p without its low i bits.
fn edges(p: &BigUint) -> Vec<BigUint> {
    let bits = p.bits();
    let stride = 1 + bits * bits / 16384;
    let mut edges = vec![BigUint::ZERO, p >> 1u8, (p >> 1u8) + 1u8];
    for i in (0..bits).filter(|i| i % stride == 0 || matches!(i, 1 | 63 | 64) || i + 3 > bits) {
        let power = BigUint::from(1u8) << i;
        edges.extend([&power - 1u8, &power + 1u8, p - &power, p >> i << i, power]);
    }
    edges.retain(|edge| edge < p);
    edges
}
