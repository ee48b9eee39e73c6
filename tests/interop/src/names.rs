//! A program for version 0.1.0 that has our prelude in scope beside the traits of `ff` and `group`. It calls the
//! names that only those had, and a method of ours that took one would make it ambiguous.

use std::fmt;

use abelia::params::bn254::{G1, Scalar};
use abelia::prelude::*;
use ff::{Field as _, PrimeField as _};
use group::cofactor::CofactorGroup;
use group::{Curve as _, Group as _};

#[test]
fn the_names_of_ff_still_resolve() {
    fn generic<F: PrimeField + ff::PrimeField>() -> (F, bool, bool) {
        let three = F::from_u128(3);
        (three.pow([2]) * three.cube(), three.is_odd().into(), three.is_even().into())
    }
    assert_eq!(generic(), (Scalar::from(243), true, false));
    let three = Scalar::from_u128(3);
    assert_eq!(Some(three.pow([2]) * three.cube()), Scalar::from_str_vartime("243"));
    assert!(bool::from(three.is_odd() & !three.is_even()));
}

#[test]
fn the_names_of_group_still_resolve() {
    let (point, mut affine) = (G1::mul_by_generator(&Scalar::from(3)), [Default::default()]);
    G1::batch_normalize(&[point], &mut affine);
    assert_eq!(G1::from(affine[0]), point);

    let theirs = jubjub::ExtendedPoint::generator();
    assert_eq!(theirs.clear_cofactor(), CofactorGroup::clear_cofactor(&theirs));
    assert_eq!(theirs.mul_by_cofactor(), theirs.clear_cofactor().into());
}

/// `Display` among the bounds of `Group` would make this `fmt` ambiguous.
#[test]
fn a_generic_wrapper_still_formats() {
    struct Wrapper<G>(G);
    impl<G: Group> fmt::Debug for Wrapper<G> {
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            self.0.fmt(f)
        }
    }
    assert_eq!(format!("{:?}", Wrapper(G1::default())), format!("{:?}", G1::default()));
}
