//! The engines of the supersingular binary curves claim the powers of the Tate pairing that their
//! definitions give. `curve_laws!` holds each engine to its claim.

use abelia::prelude::*;
use abelia::{Counted, Counts};

/// For q = 2^d, the extension degree n and the sign of the trace t over F_q.
macro_rules! powers {
    ($($module:ident: $d:literal, $n:tt, $sign:literal;)*) => {$(
        #[test]
        fn $module() {
            use abelia::params::$module::*;
            let two_to = |e: usize| (0..e).fold(Scalar::ONE, |power, _| power.double());
            let (one, q, size) = (Scalar::ONE, two_to($d), two_to($d * $n));
            let t = two_to(usize::div_ceil($d, 2)).mul_small($sign);
            // The traces over the extensions follow τₖ₊₁ = t·τₖ − q·τₖ₋₁.
            let (_, tau) = (1..$n).fold((one.double(), t), |(last, tau), _| (tau, t * tau - q * last));

            assert_eq!([Tate::tate_power(), TateN::tate_power()], [one; 2]);
            assert_eq!([Eta::tate_power(), EtaHalving::tate_power()], [-size.halve(); 2]);
            assert_eq!([EtaT::tate_power(), EtaTHalving::tate_power()], [one - tau; 2]);
            assert_eq!(Engine::tate_power(), one - tau);
            assert_eq!(OptimalAte::tate_power(), one - tau.halve());
            powers!(@$n, q, one);
            assert_eq!(INFO.status(), abelia::params::Status::Broken);
        }
    )*};
    (@1, $q:ident, $one:ident) => {};
    (@5, $q:ident, $one:ident) => {
        assert_eq!([Tzv::tate_power(), TzvParallel::tate_power()], [$one; 2]);
        assert_eq!(TzvShort::tate_power(), -$q.halve());
    };
    (@3, $q:ident, $one:ident) => {
        powers!(@5, $q, $one);
        assert_eq!(Sigma::tate_power(), $q.double() + $one.times::<3>());
        assert_eq!([E3::tate_power(), E3Parallel::tate_power()], [$one; 2]);
    };
}

powers! {
    ss_b239: 239, 1, 1;
    ss_b307: 307, 1, 1;
    ss_b379: 379, 1, -1;
    ss_b457: 457, 1, 1;
    ss_tzv_b79x3: 79, 3, -1;
    ss_tzv_b103x3: 103, 3, 1;
    ss_tzv_b157x3: 157, 3, -1;
    ss_tzv_b89x5: 89, 5, -1;
}

#[test]
fn a_step_of_eta_t_costs_seven_products_and_no_inversion() {
    use abelia::params::ss_b239::{EtaTOver, Fq, G1Over};
    let p = G1Over::<Counted<Fq>>::generator().to_affine();
    let (_, counts) = Counts::of(|| EtaTOver::<Counted<Fq>>::miller_loop([(&p, &p)]));
    // 120 tangents, and then a chord and its product.
    assert_eq!((counts.multiplications, counts.squarings), (120 * 7 + 3 + 9, 120 * 8));
    assert_eq!(counts.inversions, 0);
}
