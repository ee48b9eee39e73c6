//! The coordinates of characteristic 2 against Cantor's algorithm, on all pairs of points of toy
//! curves. The orders are PARI/GP's.

use abelia_ff_binary::binary_field;
use abelia_ff_core::{Counted, Counts, Field};
use abelia_ff_prime::prime_field;
use abelia_jacobian::elliptic::binary::{Homogeneous, Jacobian, LopezDahab};
use abelia_jacobian::elliptic::{AffineLaw, Point};
use abelia_jacobian::{AffineDivisor, Curve, GroupLaw, curve};
use abelia_laws::toy::ToyJacobian;
use abelia_tower::extension;

binary_field! { type F8 = F2m<F8Modulus>; modulus: [3, 1, 0], }
binary_field! { type F32 = F2m<F32Modulus>; modulus: [5, 2, 0], }
prime_field! { type Multiplier = Fp<MultiplierModulus>; modulus: "257", }
extension! {
    #[allow(dead_code)]
    type F64 = F64Over<F8>;
    marker: F64Modulus,
    base: F,
    degree: 2,
    power: [["1"], ["1"]],
    frobenius: [[["1", "1"]]],
}

curve! { struct Zero<F = F32>; field: F, h: [[], ["1"]], f: [["1"], [], [], ["1"]], }
curve! { struct One<F = F32>; field: F, h: [[], ["1"]], f: [["11"], [], ["1"], ["1"]], }
curve! { struct Large<F = F32>; field: F, h: [[], ["1"]], f: [["22"], [], ["7"], ["1"]], }
curve! {
    struct Extended<F = F8>;
    field: F64Over<F>,
    h: [[], ["1"]],
    f: [["3", "5"], [], ["0", "1"], ["1"]],
}

fn check<C: Curve>(order: usize) {
    let jacobian = ToyJacobian::<C, 1>::new();
    assert_eq!(jacobian.elements().len(), order);
    jacobian.check_all_pairs::<AffineLaw<C>>();
    jacobian.check_all_pairs::<Homogeneous<C>>();
    jacobian.check_all_pairs::<Jacobian<C>>();
    jacobian.check_all_pairs::<LopezDahab<C>>();

    for element in jacobian.elements() {
        let point = Point::<C>::from_mumford(&Vec::from_iter(element.mumford_vartime())).unwrap();
        let point = LopezDahab::from_affine(&point);
        let (point, mut multiple) = (point.double() - point, LopezDahab::identity());
        for k in 0..257 {
            assert_eq!(point.mul_ladder(&Multiplier::from(k)), multiple, "[{k}]{point:?}");
            multiple += point;
        }
    }
}

#[test]
fn a_is_zero() {
    check::<Zero>(44);
}

#[test]
fn a_is_one() {
    check::<One>(26);
}

#[test]
fn a_is_large() {
    check::<Large>(42);
}

#[test]
fn over_an_extension() {
    check::<Extended>(70);
}

/// The M and S of a doubling, a mixed addition, and an addition less its doubling.
fn costs<L: GroupLaw>() -> [(u64, u64); 3] {
    let (mut a, b) = (L::identity(), L::identity());
    let [double, mixed, complete] = [
        Counts::of(|| a.double_in_place()),
        Counts::of(|| a.add_distinct_unchecked(&L::Affine::default())),
        Counts::of(|| a.add_in_place(&b)),
    ]
    .map(|((), counts)| (counts.multiplications + counts.constant_products, counts.squarings));
    [double, mixed, (complete.0 - double.0, complete.1 - double.1)]
}

#[test]
fn costs_are_as_documented() {
    type C = One<Counted<F32>>;
    assert_eq!(costs::<Homogeneous<C>>(), [(7, 3), (11, 1), (14, 1)]);
    assert_eq!(costs::<Jacobian<C>>(), [(5, 5), (10, 3), (14, 4)]);
    assert_eq!(costs::<LopezDahab<C>>(), [(4, 5), (8, 5), (13, 5)]);

    let ladder = Counts::of(|| LopezDahab::<C>::identity().mul_ladder(&Multiplier::ONE)).1;
    assert_eq!((ladder.multiplications, ladder.squarings), (9 * 6 + 12, 9 * 4 + 3));
}
