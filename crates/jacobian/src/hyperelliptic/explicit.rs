use core::array;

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
pub(super) type Pair<F, const G: usize> = [[F; G]; 2];

/// Tells the compiler that two lengths are equal.
#[inline(always)]
fn resize<F: Copy, const FROM: usize, const TO: usize>(pair: Pair<F, FROM>) -> Pair<F, TO> {
    pair.map(|coefficients| array::from_fn(|i| coefficients[i]))
}

fn add<C: Curve, const G: usize>(d1: &Mumford<C, G>, d2: &Mumford<C, G>) -> Mumford<C, G> {
    let generic = || {
        let (d1, d2) = (d1.full_weight_vartime()?.into(), d2.full_weight_vartime()?.into());
        if const { is_genus_2(G) } {
            genus2::add::<_, C>(resize(d1), resize(d2)).map(resize)
        } else {
            genus3::add::<_, C>(resize(d1), resize(d2)).map(resize)
        }
    };
    match generic() {
        Some([u, v]) => Mumford::new_unchecked(u, v),
        None if d1 == d2 => double(d1),
        None => cantor::add(d1, d2),
    }
}

fn double<C: Curve, const G: usize>(d: &Mumford<C, G>) -> Mumford<C, G> {
    let generic = d.full_weight_vartime().and_then(|d| {
        if const { is_genus_2(G) } {
            genus2::double::<_, C>(resize(d.into())).map(resize)
        } else {
            genus3::double::<_, C>(resize(d.into())).map(resize)
        }
    });
    generic.map_or_else(|| cantor::add(d, d), |[u, v]| Mumford::new_unchecked(u, v))
}

const fn is_genus_2(genus: usize) -> bool {
    assert!(matches!(genus, 2 | 3), "explicit formulas are for genus 2 and 3");
    genus == 2
}
