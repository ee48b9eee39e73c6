//! `serde` and `zeroize`.

use abelia::params::bls12_381::{Fq2, G1, G2Affine, Gt, Scalar};
use abelia::prelude::*;
use zeroize::Zeroize;

type All = (Scalar, Fq2, G1, G2Affine, Gt);

fn all() -> All {
    (
        -Scalar::ONE,
        Fq2::hash_message(b"", b"test"),
        G1::generator().double(),
        G2Affine::generator(),
        Gt::generator(),
    )
}

#[test]
fn text_formats_hold_hex_and_binary_ones_bytes() {
    let text = serde_json::to_string(&all()).unwrap();
    assert_eq!(serde_json::from_str::<All>(&text).unwrap(), all());
    assert_eq!(serde_json::from_str::<All>(&text.to_uppercase()).unwrap(), all());
    assert_eq!(serde_json::to_value(Scalar::from(171)).unwrap(), format!("{:064x}", 171));

    let bytes = postcard::to_allocvec(&all()).unwrap();
    assert_eq!(postcard::from_bytes::<All>(&bytes).unwrap(), all());
    assert!(bytes.windows(48).any(|window| window == all().2.to_bytes()));
}

#[test]
fn a_bad_value_is_refused_with_its_cause() {
    let error = |hex: String| serde_json::from_value::<G1>(hex.into()).unwrap_err().to_string();
    assert_eq!(error(format!("80{:094}", 0)), abelia::Error::NotInSubgroup.to_string());
    assert_eq!(error(format!("80{:094}", 1)), abelia::Error::NotOnCurve.to_string());
    assert_eq!(error(format!("9f{:094}", 0)), abelia::Error::OutOfRange.to_string());
    assert_eq!(error(format!("e0{:094}", 0)), abelia::Error::Flags.to_string());
    assert!(error("c0".into()).contains("length"));
}

#[test]
fn zeroize_leaves_the_neutral_values() {
    let mut values = all();
    values.zeroize();
    assert_eq!(values, All::default());
}
