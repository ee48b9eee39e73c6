//! The catalog, held to the laws and to what the README promises. These tests are built with those of
//! `calc`, so that each curve is compiled once: `cargo test --example calc`.
//!
//! Every curve's constants are tested. The laws test code, which curves of one shape share, so they run on
//! one curve of each shape, or on all with `--cfg abelia_laws="every_curve"`. With `--cfg abelia_curves="sample"`, all
//! tests take only a few curves, and those that count operations are left out.

mod batches;
mod constants;
#[cfg(not(abelia_curves = "sample"))]
mod costs;
#[cfg(not(abelia_curves = "sample"))]
mod examples;
mod footprint;
mod formats;
mod generic;
mod genus2;
#[cfg(not(abelia_curves = "sample"))]
mod paper_costs;
#[cfg(abelia_backend = "switchable")]
mod residues;
mod shapes;
mod small_orders;
#[cfg(not(abelia_curves = "sample"))]
mod supersingular;

use abelia::field::cpu::{self, Tier};
use abelia_arithmetic as _;
pub(crate) use shapes::{stands_for_a_shape, with_each_shape};

#[test]
fn no_tier_above_the_cap_is_used() {
    let is_allowed = |tier| cpu::cap().is_none_or(|cap| tier <= cap);
    for (tier, name) in Tier::ALL {
        assert!(is_allowed(tier) || !tier.detect(), "{name}");
    }
    let is_used = |tier: Tier| tier.detect() && !cfg!(abelia_backend = "portable");
    assert_eq!(abelia::prime::backend() == abelia::prime::Backend::MulxAdx, is_used(Tier::Adx));
    assert_eq!(
        abelia::binary::backend() != abelia::binary::Backend::Portable,
        is_used(Tier::Carryless)
    );
    if let Ok(name) = std::env::var("ABELIA_TIER") {
        let (tier, _) = Tier::ALL.into_iter().find(|tier| tier.1 == name).unwrap();
        assert_eq!(cpu::cap(), Some(tier), "only a switchable build has a cap");
        assert!(tier.detect(), "this CPU lacks the tier");
    }
}

macro_rules! laws {
    ($($module:ident)*) => {
        $(abelia_laws::curve_laws!($module, abelia::params::$module);)*
    };
}
with_each_shape!(laws);
