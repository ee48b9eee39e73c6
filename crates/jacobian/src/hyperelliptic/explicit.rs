use abelia_ff_core::Field;

use super::columns::resized;
use super::line::{CubicLine, LineFormulas, check_line_shape};
use super::mumford::{Mumford, affine_law};
use super::{cantor, genus2, genus3};
use crate::Curve;

/// Explicit affine formulas for a genus `G` of 2 or 3, picked by the shape of the curve.
///
/// | Curve | Addition | Doubling |
/// | --- | --- | --- |
/// | genus 2, odd characteristic | I + 21M + 2S | I + 21M + 5S |
/// | genus 2, characteristic 2 | I + 21M + 2S | I + 18M + 5S |
/// | genus 2, h = x | I + 21M + 2S | I + 4M + 7S |
/// | genus 3, odd characteristic | I + 65M + 4S | I + 62M + 8S |
/// | genus 3, characteristic 2 | I + 61M + 4S | I + 52M + 8S |
/// | genus 3, h = 1 | I + 61M + 4S | I + 11M + 11S |
///
/// These costs hold if each hᵢ is 0 or 1 and f has no term in x^(2g).
///
/// **Exceptional cases branch** to Cantor's algorithm, which [a peer can time](super#what-a-branch-leaks).
pub struct Explicit<C: Curve, const G: usize>(Mumford<C, G>);

affine_law!(Explicit, add: add, double: double);

/// The coefficients [u, v] of a divisor of full weight.
pub(super) type Coefficients<F, const G: usize> = [[F; G]; 2];

/// Tells the compiler that two lengths are equal.
#[inline(always)]
fn resize<F: Field, const FROM: usize, const TO: usize>(
    pair: Coefficients<F, FROM>,
) -> Coefficients<F, TO> {
    pair.map(|coefficients| resized(&coefficients))
}

/// Gives a formula its one inverse, or none to make it give up.
pub(super) type Invert<'a, F> = &'a mut dyn FnMut(&F) -> Option<F>;

/// The sum, or the double of equal divisors, unless the case is exceptional.
#[inline(never)]
pub(super) fn generic_sum<C: Curve, const G: usize>(
    d1: &Mumford<C, G>,
    d2: &Mumford<C, G>,
    invert: Invert<'_, C::Field>,
) -> Option<Mumford<C, G>> {
    if d1.u[0] == d2.u[0] && d1 == d2 {
        return generic_double(d1, invert);
    }
    let (d1, d2) = (d1.full_weight_vartime()?.into(), d2.full_weight_vartime()?.into());
    let [u, v] = if const { G == 2 } {
        resize(genus2::add::<_, C>(resize(d1), resize(d2), invert)?)
    } else if const { G == 3 } {
        resize(genus3::add::<_, C>(resize(d1), resize(d2), invert)?)
    } else {
        return None;
    };
    Some(Mumford::new_unchecked(u, v))
}

#[inline(never)]
fn generic_double<C: Curve, const G: usize>(
    d: &Mumford<C, G>,
    invert: Invert<'_, C::Field>,
) -> Option<Mumford<C, G>> {
    let d = d.full_weight_vartime()?.into();
    let [u, v] = if const { G == 2 } {
        resize(genus2::double::<_, C>(resize(d), invert)?)
    } else if const { G == 3 } {
        resize(genus3::double::<_, C>(resize(d), invert)?)
    } else {
        return None;
    };
    Some(Mumford::new_unchecked(u, v))
}

fn add<C: Curve, const G: usize>(d1: &Mumford<C, G>, d2: &Mumford<C, G>) -> Mumford<C, G> {
    generic_sum(d1, d2, &mut invert).unwrap_or_else(|| cantor::add(d1, d2))
}

fn double<C: Curve, const G: usize>(d: &Mumford<C, G>) -> Mumford<C, G> {
    const { assert!(matches!(G, 2 | 3), "explicit formulas are for genus 2 and 3") };
    generic_double(d, &mut invert).unwrap_or_else(|| cantor::double(d))
}

fn invert<F: Field>(x: &F) -> Option<F> {
    x.invert().into_option()
}

/// With its line, an addition takes I + 24M + 2S and a doubling I + 24M + 5S.
impl<F: Field, C: Curve<Field = F>> LineFormulas<C> for Explicit<C, 2> {
    fn from_full_weight(d: &Mumford<C, 2>) -> Self {
        const { check_line_shape::<C>() };
        Self(*d)
    }

    fn to_mumford(&self) -> Mumford<C, 2> {
        self.0
    }

    fn vertical(&self) -> [F; 3] {
        [self.0.u[0], self.0.u[1], F::ONE]
    }

    fn double_with_line(&self, _: bool) -> Option<(Self, CubicLine<F>)> {
        step_with_line(&self.0, None)
    }

    fn add_with_line(&self, other: &Mumford<C, 2>, _: bool) -> Option<(Self, CubicLine<F>)> {
        step_with_line(&self.0, Some([other.u, other.v]))
    }
}

fn step_with_line<C: Curve>(
    d: &Mumford<C, 2>,
    other: Option<Coefficients<C::Field, 2>>,
) -> Option<(Explicit<C, 2>, CubicLine<C::Field>)> {
    let ([u, v], line) = genus2::step_with_line::<_, C>([d.u, d.v], other, &mut invert)?;
    Some((Explicit(Mumford::new_unchecked(u, v)), line))
}
