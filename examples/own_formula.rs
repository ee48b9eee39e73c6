//! A group formula from outside the library, which gets scalar multiplication, operation counts
//! and the check on all pairs of a toy curve's divisors.
//!
//! Run it with `cargo run --example own_formula`.

use core::fmt;

use abelia::declare::{curve, prime_field, subgroup};
use abelia::jacobian::hyperelliptic::{Explicit, Mumford};
use abelia::jacobian::mul::Recoding;
use abelia::jacobian::{Curve, Divisor, GroupLaw, law_operators};
use abelia::prelude::*;
use abelia::subtle::{Choice, ConditionallySelectable, ConstantTimeEq};
use abelia::{Counted, Counts};
use abelia_laws::toy::ToyJacobian;

/// Affine divisors on y² = x⁵ + f₃x³ + … + f₀. Not constant time.
struct Mine<C: Curve>(Mumford<C, 2>);

/// The generic sum, by the cubic y = v + s·a through all four points. Other cases give none.
fn cubic_sum<C: Curve>(d1: &Mumford<C, 2>, d2: &Mumford<C, 2>) -> Option<Mumford<C, 2>> {
    let (([a0, a1], [v0, v1]), ([b0, b1], [w0, w1])) =
        (d1.full_weight_vartime()?, d2.full_weight_vartime()?);
    let (z0, z1) = (a0 - b0, a1 - b1);
    let (m, n) = (z0 - z1 * b1, z1 * b0);
    let over_r = (m * z0 + n * z1).invert().into_option()?;
    let s0 = (m * (w0 - v0) + n * (w1 - v1)) * over_r;
    let s1 = (z0 * (w1 - v1) - z1 * (w0 - v0)) * over_r;

    let j = s1.invert().into_option()?;
    let t = s0 * j;
    let u1 = t.double() + z1 - j.square();
    let u0 = t * (t + z1.double()) + m + j * (v1.double() + j * (a1 + b1));
    let (e0, e1) = (u0 - a0, u1 - a1);
    let v = [s0 * e0 - s1 * e1 * u0 - v0, s1 * (e0 + e1 * (t - u1)) - v1];
    Some(Mumford::new_unchecked([u0, u1], v))
}

impl<C: Curve> GroupLaw for Mine<C> {
    type Affine = Mumford<C, 2>;

    fn add_in_place(&mut self, other: &Self) {
        let library = || Explicit::from_affine(&self.0) + Explicit::from_affine(&other.0);
        self.0 = cubic_sum(&self.0, &other.0).unwrap_or_else(|| library().to_affine());
    }

    fn double_in_place(&mut self) {
        self.0 = Explicit::from_affine(&self.0).double().to_affine();
    }

    fn negated(&self) -> Self {
        Self(-self.0)
    }

    fn identity() -> Self {
        Self(Mumford::identity())
    }

    fn is_identity(&self) -> Choice {
        self.0.is_identity()
    }

    fn from_affine(affine: &Self::Affine) -> Self {
        Self(*affine)
    }

    fn to_affine(&self) -> Self::Affine {
        self.0
    }
}

law_operators!([C: Curve] Mine<C>);

impl<C: Curve> Divisor for Mine<C> {
    type Curve = C;
}

impl<C: Curve> ConstantTimeEq for Mine<C> {
    fn ct_eq(&self, other: &Self) -> Choice {
        self.0.ct_eq(&other.0)
    }
}

impl<C: Curve> ConditionallySelectable for Mine<C> {
    fn conditional_select(a: &Self, b: &Self, choice: Choice) -> Self {
        Self(Mumford::conditional_select(&a.0, &b.0, choice))
    }
}

impl<C: Curve> fmt::Debug for Mine<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

prime_field! { type Fq = Fp<FqModulus>; modulus: "11", }
prime_field! { type Scalar = Fp<ScalarModulus>; modulus: "197", }

curve! {
    /// y² = x⁵ + x³ + x² + x + 1, whose Jacobian has prime order.
    struct Toy<F = Fq>;
    field: F,
    h: [],
    f: [["1"], ["1"], ["1"], ["1"], [], ["1"]],
}

subgroup! {
    type G1 = G1Over<Fq>;
    affine: G1Affine,
    marker: G1Group,
    divisor: Mine<Toy<F>>,
    scalar: ScalarModulus,
    generator: [["1"], ["1"], ["2"], ["9"]],
}

fn main() {
    let jacobian = ToyJacobian::<Toy, 2>::new();
    jacobian.check_all_pairs::<Mine<Toy>>();
    println!("equal to Cantor's on all pairs of {} divisors", jacobian.elements().len());

    let k = Scalar::from(100);
    assert_eq!(G1Affine::generator() * k, G1::generator().mul_vartime(&k));

    let p = G1Over::<Counted<Fq>>::generator();
    let q = p * k;
    println!("p + q        {}", Counts::of(|| p + q).1);
    println!("p * k        {}", Counts::of(|| p * k).1);
    println!("mul_vartime  {}", Counts::of(|| p.mul_vartime(&k)).1);
    for recoding in [Recoding::Binary, Recoding::Naf, Recoding::WindowNaf { width: 3 }] {
        println!("{recoding:?}: {}", Counts::of(|| recoding.mul_vartime(p.ambient(), &k)).1);
    }
}
