//! Symmetric pairings on the supersingular curves y² = x³ − x + b over F_3^d, with b = ±1, and on their trace
//! zero varieties of degree 5.
//!
//! **These curves are broken.** A pairing moves their discrete logarithms into a field of characteristic 3,
//! where they take quasi-polynomial time. They are here to be studied and measured.
//!
//! Level 0 has q = 3^d elements, and the points lie over its extension of degree n = 1 or 5, of R = 3^m
//! elements, with m prime to 6. The curve has q + 1 − t points over level 0 and R + 1 − τ over that extension,
//! where t² = 3q and τ² = 3R. Two more levels adjoin ι² = −1 and ρ³ = ρ + b, and the distortion map is
//! ψ(x, y) = (ρ − x, ι·y).
//!
//! F(k, P, Q) and L(A, B; Q) are as in [`binary`](crate::binary), and so are the methods that a [`Loop`] runs. They
//! triple where those double:
//!
//! | Method | Triplings | Final exponent | Power of the Tate pairing |
//! | --- | --- | --- | --- |
//! | [`Tate`] | log₃ N, where N is r, or for t_N the order of the curve or variety | (R⁶ − 1)/N | 1 |
//! | [`Weil`] | 2·log₃ r | (1 − R³)/2 | 2r/(R⁶ − 1) |
//! | [`Eta`] | m | M = R³ − 1 | −R/3 |
//! | [`EtaT`] | (m + 1)/2 | M(R + 1)(R + 1 + τ) | 1 − 2R |
//! | [`Tzv`], n = 5 | 5 loops of d | M·3q¹⁴, or M | 1, or −q/3 |
//!
//! A curve's file adjoins ι and then ρ, but GT needs a quadratic level on top. So its
//! [`value`](crate::Cyclotomic::value) lies in the same field built with ρ first. Its uncompressed bytes are those
//! of the file's top level.

use abelia_ff_core::{ExtensionField, Field, GroundField};
use abelia_jacobian::elliptic::Point;
use abelia_jacobian::{Curve, FCoefficient};
use abelia_tower::{Ext, Extension};

use crate::Cyclotomic;
use crate::exponentiation::FinalExponentiation;
use crate::setting::{Half, TargetGroup, Top};
use crate::supersingular::{Affine, Lines, SupersingularSetting, degree, tau_is_negative};
pub use crate::supersingular::{Eta, EtaT, Loop, Tate, Tzv, Weil};
use crate::target::unitary;

/// A pairing on y² = x³ − x + b, declared by [`ternary_pairing!`](crate::ternary_pairing).
#[doc(hidden)]
pub trait TernarySetting:
    SupersingularSetting<Top: Extension<2, Base = Ext<Self::Middle, 3>>>
{
    /// The marker of the level that adjoins ρ to the field of the coordinates.
    type Middle: Extension<3, Base = Self::Field>;
}

/// `f`·(`a` + `u`ρ + ρ²), by Karatsuba's method on the two low terms: 5M.
#[inline(never)]
fn mul_by_monic<S: TernarySetting>(f: &Half<S>, a: &S::Field, u: &S::Field) -> Half<S> {
    let times_b = S::Field::mul_constant::<FCoefficient<S::Curve, 0>>;
    let [f0, f1, f2] = f.as_array();
    let (c0, middle) = (*f0 * a, *f1 * u);
    let c1 = (*f0 + f1) * (*a + u) - c0 - middle;
    let (c2, c3, c4) = (middle + *f2 * a + f0, *f2 * u + f1, f2);
    // ρ³ = ρ + b, and ρ⁴ = ρ² + bρ.
    Ext::new([c0 + times_b(&c3), c1 + c3 + times_b(c4), c2 + c4])
}

/// The [`Lines`] of characteristic 3. Costs are in the field of the coordinates.
#[doc(hidden)]
#[derive(Debug)]
pub enum Parabolas {}

impl<S: TernarySetting> Lines<S> for Parabolas {
    /// The function with three zeros at (x, y) and one at −3(x, y) is (X − x³ − b)² − y³·Y (Duursma and Lee,
    /// "Tate pairing implementation for hyperelliptic curves y² = xᵖ − x + d", 2003). At ψ(Q) that is
    /// u² + uρ + ρ² − vι, for u = x³ + x_Q + b and v = y³·y_Q: 4 cubings, and 14M + 1S + 6 cubings for each value.
    #[inline(always)]
    fn step(point: &mut Affine<S>, qs: &[Affine<S>], values: &mut [Top<S>]) {
        let (x, y) = point.coordinates_unchecked();
        let (x3, y3, b) = (x.cubed(), y.cubed(), S::Field::from_constant(S::Curve::F[0]));
        for i in 0..qs.len() {
            let (xq, yq) = qs[i].coordinates_unchecked();
            let (u, v) = (x3 + xq + b, y3 * yq);
            let uu = u.square();
            // Karatsuba, with ι² = −1.
            let [f0, f1] = *values[i].cubed().as_array();
            let (real, imaginary) = (mul_by_monic::<S>(&f0, &uu, &u), f1.mul_base(&v));
            let cross = mul_by_monic::<S>(&(f0 + f1), &(uu - v), &u);
            values[i] = Ext::new([real + imaginary, cross - real + imaginary]);
        }
        *point = Point::new_unchecked(x3.cubed() - b, -y3.cubed());
    }

    /// 3M.
    #[inline(never)]
    fn chord(a: &Affine<S>, b: &Affine<S>, q: &Affine<S>) -> Top<S> {
        let [(xa, ya), (xb, yb), (xq, yq)] = [a, b, q].map(Point::coordinates_unchecked);
        let (run, rise) = (*xb - xa, *yb - ya);
        let constant = S::Field::difference_of_products(&rise, &(*xq + xa), &run, ya);
        Ext::new([Ext::new([constant, -rise, Field::ZERO]), Ext::from_base(run * yq)])
    }

    /// ψ multiplies the parameter x/y at infinity by ι, and r is odd.
    fn normalised_at_infinity(f: Top<S>) -> Top<S> {
        let [f0, f1] = *f.as_array();
        Ext::new([-f1, f0])
    }
}

/// The final exponent (R³ − 1)(R + 1)(R + 1 + τ) of η_T. As |τ| is a power of 3, it takes only three products
/// beside its inversion.
#[derive(Debug)]
pub struct ByCubing;

impl<S: TernarySetting, G: TargetGroup<Setting = S>> FinalExponentiation<G> for ByCubing {
    fn apply(f: &Top<S>) -> Cyclotomic<S> {
        let to_r_plus_one = |f: &Top<S>| f.frobenius(S::Field::DEGREE) * f;
        let easy = to_r_plus_one(&unitary::<S>(f));
        // Whole powers of q come from the table of Frobenius.
        let (count, d) = (degree::<S>().div_ceil(2), S::Ground::ABSOLUTE_DEGREE);
        let to_tau = (0..count % d).fold(easy.frobenius(count / d), |power, _| power.cubed());
        Cyclotomic(
            to_r_plus_one(&easy) * if tau_is_negative::<S>() { to_tau.conjugate() } else { to_tau },
        )
    }
}

/// Recovers the marker of a cubic field from its alias.
#[doc(hidden)]
pub trait CubicLevel {
    type Marker: Extension<3>;
}

impl<C: Extension<3>> CubicLevel for Ext<C, 3> {
    type Marker = C;
}

/// Declares the setting of a pairing on y² = x³ − x + b: its one group, the levels that adjoin ρ and then ι,
/// and the sign of the trace of Frobenius over level 0.
#[macro_export]
macro_rules! ternary_pairing {
    (
        $(#[$attribute:meta])*
        $vis:vis struct $name:ident<$parameter:ident = $ground:ty>;
        group: $group:ident,
        middle: $middle:ty,
        target: $target:ty,
        trace_is_negative: $negative:literal $(,)?
    ) => {
        $crate::symmetric_pairing!(
            $(#[$attribute])* $vis $name, $parameter, $ground, $group, $target,
            $crate::ternary::Parabolas, $negative, { const IS_TRANSPOSED: bool = true; }
        );

        impl<$parameter> $crate::ternary::TernarySetting for $name<$parameter>
        where
            $parameter: $crate::__private::ff_core::GroundField<Literal = $ground>,
        {
            type Middle = <$middle as $crate::ternary::CubicLevel>::Marker;
        }
    };
}
