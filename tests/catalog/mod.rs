//! Every curve of the catalog, held to the laws and to what the README promises. These tests are
//! built with those of `calc`, so that each curve is compiled once: `cargo test --example calc`.

mod costs;
mod footprint;
mod formats;
mod generic;
mod genus2;
mod small_orders;
mod supersingular;

#[test]
fn asking_for_the_portable_backends_gives_them() {
    if cfg!(abelia_backend = "portable") || std::env::var_os("ABELIA_PORTABLE").is_some() {
        assert_eq!(abelia::prime::backend(), abelia::prime::Backend::Portable);
        assert_eq!(abelia::binary::backend(), abelia::binary::Backend::Portable);
    }
}

macro_rules! laws {
    ($($module:ident)*) => {
        $(abelia_laws::curve_laws!($module, abelia::params::$module);)*
    };
}
abelia::params::with_curves!(laws);
