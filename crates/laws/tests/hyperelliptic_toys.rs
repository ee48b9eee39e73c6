//! Every law against Cantor's on all pairs of divisors. The orders are PARI/GP's.

use abelia_ff_prime::prime_field;
use abelia_jacobian::curve;
use abelia_jacobian::hyperelliptic::{Cantor, Complete, Explicit, Projective, Weighted};
use abelia_laws::toy::ToyJacobian;

prime_field! { type F3 = Fp<Three>; modulus: "3", }
prime_field! { type F5 = Fp<Five>; modulus: "5", }
prime_field! { type F7 = Fp<Seven>; modulus: "7", }
prime_field! { type F11 = Fp<Eleven>; modulus: "11", }
prime_field! { type F13 = Fp<Thirteen>; modulus: "13", }

macro_rules! toys {
    ($genus:literal, $laws:tt: $($name:ident: $ground:ty, $h:tt, $f:tt, $order:literal;)+) => {$(
        #[test]
        fn $name() {
            curve! { struct Toy<F = $ground>; field: F, h: $h, f: $f, }
            let jacobian = ToyJacobian::<Toy, $genus>::new();
            assert_eq!(jacobian.elements().len(), $order);
            toys!(jacobian, $laws);
        }
    )+};
    ($jacobian:ident, [$($law:ty),+]) => {
        $($jacobian.check_all_pairs::<$law>();)+
    };
}

toys! { 1, [Cantor<Toy, 1>, abelia_jacobian::elliptic::Jacobian<Toy>]:
    genus_1: F11, [], [["5"], ["3"], [], ["1"]], 9;
}

toys! { 2, [Cantor<Toy, 2>, Explicit<Toy, 2>, Projective<Toy>, Weighted<Toy>, Complete<Toy>]:
    genus_2_dense: F11, [], [["4"], ["5"], ["2"], ["7"], ["3"], ["1"]], 144;
    genus_2_x5_plus_ax: F13, [], [[], ["2"], [], [], [], ["1"]], 170;
    genus_2_characteristic_3: F3, [], [["1"], ["2"], [], [], [], ["1"]], 29;
    genus_2_all_points_ramified: F5, [], [[], ["4"], [], [], [], ["1"]], 16;
}

toys! { 3, [Cantor<Toy, 3>, Explicit<Toy, 3>]:
    genus_3_dense: F5, [], [["3"], ["2"], ["2"], ["4"], ["1"], ["3"], ["2"], ["1"]], 72;
    genus_3_without_x6: F7, [], [[], ["3"], ["1"], ["5"], ["2"], ["3"], [], ["1"]], 534;
}
