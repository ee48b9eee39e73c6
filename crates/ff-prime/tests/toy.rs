//! Every element and pair of some tiny fields, against machine integers.

use abelia_ff_core::PrimeField;
use abelia_ff_prime::prime_field;

fn exhaust<F: PrimeField>(p: u64) {
    let value = |x: F| x.to_be_bytes().as_ref().iter().fold(0, |n, &byte| n << 8 | u64::from(byte));
    for a in 0..p {
        let x = F::from(a);
        let is_square = (0..p).any(|root| root * root % p == a);
        assert_eq!(value(x), a);
        assert_eq!(value(x.square()), a * a % p);
        assert_eq!(2 * value(x.halve()) % p, a);
        assert_eq!(value(x.invert_or_zero()), (0..p).find(|b| a * b % p == 1).unwrap_or(0));
        assert_eq!(x.legendre(), if is_square { i8::from(a != 0) } else { -1 });
        assert_eq!(x.sqrt().into_option().map(|root| root * root), is_square.then_some(x));
        for b in 0..p {
            let y = F::from(b);
            assert_eq!([x + y, x - y, x * y], [a + b, a + p - b, a * b].map(|n| F::from(n % p)));
        }
    }
}

#[test]
fn every_class_modulo_8_and_several_non_residues() {
    macro_rules! exhaust {
        ($($p:literal)*) => {$({
            prime_field! { type F = Fp<M>; modulus: stringify!($p) }
            exhaust::<F>($p);
        })*};
    }
    exhaust!(3 5 7 17 37 73 241 257 1009);
}
