//! The subgroup tests on elements of small order, found from the orders in `curves/`.

use abelia::field::Integer;
use abelia::jacobian::{Divisor, Subgroup};
use abelia::params::Visitor;
use num_bigint::BigInt;
use serde_json::Value;

struct CurveFile(Value);

impl CurveFile {
    fn named(name: &str) -> Self {
        let path = format!("{}/curves/{name}.json", env!("CARGO_MANIFEST_DIR"));
        Self(serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap())
    }
}

fn integer(value: &Value) -> BigInt {
    BigInt::parse_bytes(value.as_str().unwrap().replace("0x", "").as_bytes(), 16).unwrap()
}

impl Visitor for CurveFile {
    fn group<S: Subgroup<Ambient: Divisor>>(&mut self, name: &'static str) {
        let mut order = integer(&self.0["groups"][name]["order"]);
        if let Some(charpoly) = self.0["trace_zero"]["charpoly"].as_array() {
            // The big Jacobian is larger than the variety by the Jacobian over level 0.
            order *= charpoly.iter().map(integer).sum::<BigInt>();
        }
        let order = order.magnitude().to_bytes_be();
        abelia_laws::group::check_small_orders::<S>(Integer::from_be_bytes(&order));
    }
}

macro_rules! tests {
    ($($module:ident)*) => {
        $(#[test]
        fn $module() {
            use abelia::params::$module::{INFO, describe};
            describe(&mut CurveFile::named(INFO.name()));
        })*
    };
}
abelia::params::with_curves!(tests);
