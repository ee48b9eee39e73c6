//! What a declaration derives, and what it refuses.

use abelia_ff_core::constant::{Constant, Coordinate, Negated};
use abelia_ff_core::{Field, Linear};
use abelia_ff_prime::declaration::{check_field, modulus_bits};
use abelia_ff_prime::prime_field;

prime_field! { type F = Fp<M>; modulus: "0x7fffffffffffffff_0000000000000000_00000000000000c1" }
prime_field! { type F37 = Fp<M37>; modulus: "37" }

#[test]
fn a_value_is_its_limbs() {
    assert_eq!((size_of::<F37>(), size_of::<F>()), (8, 24));
}

#[test]
fn debug_is_canonical_hex() {
    const X: F = F::from_literal_str("0x1_000000000000000a");
    assert_eq!(format!("{:?} {X:?} {:?}", F::ZERO, -F37::ONE), "0x0 0x1000000000000000a 0x24");
    assert_eq!(X.to_canonical_limbs(), [10, 1, 0]);
}

#[test]
fn coordinates_near_zero_are_small() {
    assert!(matches!(F::coordinate("-0"), Coordinate::Small(0)));
    assert!(matches!(F::coordinate("127"), Coordinate::Small(127)));
    assert!(matches!(F::coordinate("-127"), Coordinate::Small(-127)));
    let minus_one = F::coordinate("0x7fffffffffffffff_0000000000000000_00000000000000c0");
    assert!(matches!(minus_one, Coordinate::Small(-1)));
    assert!(matches!(F::coordinate("128"), Coordinate::Large(x) if x == F::from(128)));
    assert!(matches!(F::coordinate("-128"), Coordinate::Large(x) if x == -F::from(128)));
    assert!(matches!(F37::coordinate("0"), Coordinate::Small(0)));
    assert!(matches!(F37::coordinate("18"), Coordinate::Small(18)));
    assert!(matches!(F37::coordinate("19"), Coordinate::Small(-18)));
}

#[test]
fn large_constants_scale_both_widths() {
    struct K;
    impl Constant<F> for K {
        const COORDINATES: &'static [Coordinate<F>] = &[F::coordinate("1000")];
    }
    fn scaled<V: Linear<Literal = F>>(x: V) -> [V; 4] {
        let mut out = [x; 4];
        V::scale::<K, false>(&mut out[0], &x);
        V::scale::<K, true>(&mut out[1], &x);
        V::scale::<Negated<K>, false>(&mut out[2], &x);
        V::scale::<Negated<K>, true>(&mut out[3], &x);
        out
    }
    let expected = [F::from(9000), F::from(9009), -F::from(9000), -F::from(8991)];
    let mut nine = Linear::NULL;
    F::square_wide(&mut nine, &F::from(3));
    assert_eq!(scaled(F::from(9)), expected);
    assert_eq!(scaled(nine).map(|wide| F::reduce(&wide)), expected);
}

#[test]
fn roots_end_and_are_never_wrong_for_a_composite_modulus() {
    // 1009², so that no Jacobi symbol is −1.
    prime_field! { type Ring = Fp<Square>; modulus: "1018081" }
    assert_eq!(Ring::ZERO.sqrt().into_option(), Some(Ring::ZERO));
    for x in (1..200).map(Ring::from) {
        assert!(x.sqrt().into_option().is_none_or(|root| root * root == x));
    }
}

#[test]
#[should_panic = "the modulus 1018081 is composite"]
fn the_laws_refuse_a_composite_modulus() {
    prime_field! { type Ring = Fp<Square>; modulus: "1018081" }
    abelia_laws::field::check_prime_field::<Ring>();
}

#[test]
#[should_panic = "smaller than its field's modulus"]
fn a_constant_must_be_in_range() {
    F37::coordinate("37");
}

#[test]
#[should_panic = "at most 2048 bits"]
fn a_modulus_must_not_be_too_long() {
    modulus_bits(&format!("0x1{}", "f".repeat(512)));
}

#[test]
#[should_panic = "at least 3"]
fn a_modulus_must_be_positive() {
    modulus_bits("-7");
}

/// On 32-bit ARM only the name of the target tells, and `.ci/arm` checks that.
#[test]
#[cfg(not(target_arch = "arm"))]
fn the_backend_suits_the_cpu() {
    use abelia_ff_core::cpu;
    use abelia_ff_prime::{Backend, backend};

    let has_adx = cfg_select! {
        target_arch = "x86_64" => {
            is_x86_feature_detected!("adx") && is_x86_feature_detected!("bmi2")
        }
        _ => { false }
    };
    let is_capped = cpu::cap().is_some_and(|cap| cap < cpu::Tier::Adx);
    let is_portable = cfg!(abelia_backend = "portable") || is_capped || !has_adx;
    let expected = match std::env::consts::ARCH {
        "aarch64" if !cfg!(abelia_backend = "portable") => Backend::Umulh,
        _ if is_portable => Backend::Portable,
        _ => Backend::MulxAdx,
    };
    assert_eq!(backend(), expected);
}

#[test]
fn a_generator_must_be_no_square_and_no_multiple_of_p() {
    macro_rules! is_accepted {
        ($($generator:literal)+) => {[$({
            prime_field! { @tested type _F = Fp<M>; modulus: "97", generator: $generator }
            std::panic::catch_unwind(check_field::<M>).is_ok()
        }),+]};
    }
    assert_eq!(is_accepted!(5 10 40 102), [true; 4]);
    assert_eq!(is_accepted!(0 1 2 4 6 96 97), [false; 7]);
}

/// The compiler finds the root for up to ten limbs, in arithmetic of its own.
#[test]
fn a_root_of_unity_is_the_stated_power_of_a_non_square() {
    use abelia_ff_core::{Integer, PrimeField};

    fn check<F: PrimeField>(generator: Option<u64>) {
        let least = (2..).map(F::from).find(|n| n.legendre() == -1);
        let (base, mut exponent) = (generator.map(F::from).or(least).unwrap(), -F::ONE);
        for log_order in 1..=F::TWO_ADICITY {
            exponent = exponent.halve();
            let power = base.pow_vartime(Integer::from_be_bytes(exponent.to_be_bytes().as_ref()));
            assert_eq!(F::root_of_unity(log_order), Some(power), "modulo {:x}", -F::ONE);
        }
        assert_eq!([0, F::TWO_ADICITY + 1].map(F::root_of_unity), [Some(F::ONE), None]);
    }
    macro_rules! check {
        ($($modulus:expr $(, $generator:literal)?;)+) => {$({
            prime_field! { type F = Fp<M>; modulus: $modulus $(, generator: $generator)? }
            check::<F>(None$(.or(Some($generator)))?);
        })+};
    }
    check! {
        "103";
        "37";
        "97", 102;
        "0xffffffff00000001", 7;
        "0xffffffffffffffc5";
        "0x33400000000000000000000000000000001";
        "0x73eda753299d7d483339d80809a1d80553bda402fffe5bfeffffffff00000001", 7;
        "0x\
            fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff\
            ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffd21";
        "0x\
            100000000000000000000000000000000000000000000000000000000000000000000000000000000\
            00000000000000000000000000000000000000000000000000000000000000000000000000002691";
    }
}
