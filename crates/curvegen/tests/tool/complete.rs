use serde_json::{Value, json};

use crate::{completed, curve, integer, run};

/// Completes these keys of a catalog file and some hints, and compares the orders.
fn rederived(name: &str, pointers: &[&str], mut draft: Value) -> Value {
    let want = curve(name);
    draft["name"] = name.into();
    for pointer in pointers {
        let place = pointer.split('/').skip(1).fold(&mut draft, |value, key| &mut value[key]);
        *place = want.pointer(pointer).unwrap().clone();
    }
    let file = completed(&draft);
    let orders = ["/r", "/groups/g1/order", "/groups/g2/order", "/pairing/k", "/trace_zero"];
    for pointer in orders.iter().chain(pointers) {
        assert_eq!(file.pointer(pointer), want.pointer(pointer), "{name}: {pointer}");
    }
    file
}

const EQUATION: [&str; 3] = ["/base", "/groups/g1/f", "/groups/g1/h"];

fn with_equation(name: &str, more: &[&str], hints: Value) -> Value {
    rederived(name, &[&EQUATION[..], more].concat(), hints)
}

#[test]
fn a_family_and_its_seed_are_enough() {
    for name in ["scott-e160s", "scott-e192bw", "tanaka-k8", "freeman-k10", "bn256-dsd", "gmt8-544"]
    {
        rederived(name, &["/family"], json!({}));
    }
}

#[test]
fn r_with_a_discriminant_or_an_eigenvalue_is_enough() {
    with_equation("scott-e192", &["/r"], json!({"discriminant": -53355}));
    with_equation("fgj-c2star", &["/r"], json!({"lambda": "2^43 + 2^10"}));
    // It has the shape and the twist of kt8-128, at a small part of the cost.
    with_equation("released/genus2-k8", &["/r", "/automorphism/eigenvalue"], json!({}));
    with_equation("fgj-c1-ss", &["/r"], json!({}));
    with_equation("bk128", &["/r"], json!({}));
}

#[test]
fn an_order_or_a_trace_is_enough_in_any_genus() {
    for name in ["secp160r1", "g2-b83", "g3-p54", "g3-b59", "scott-e160", "ss-b239"] {
        with_equation(name, &["/groups/g1/order"], json!({}));
    }
    for name in ["tzv-p40x5", "tzv-g2-p40x3", "tzv-g2-b41x3"] {
        with_equation(name, &["/groups/g1/order", "/trace_zero/degree"], json!({}));
    }
    let file = curve("secp256k1");
    let trace = integer(&file["base"]["p"]) + 1u8 - integer(&file["r"]);
    let hints = json!({"p": "2^256 - 2^32 - 977", "b": 7, "trace": trace.to_string()});
    assert!(rederived("secp256k1", &[], hints)["automorphism"].is_object());
}

#[test]
fn binary_elliptic_curves_need_no_order() {
    with_equation("sect163r2", &[], json!({}));
    with_equation("tzv-b47x5", &["/trace_zero/degree"], json!({}));
    with_equation("ss-tzv-b79x3", &["/trace_zero/degree"], json!({}));
}

#[test]
fn given_keys_are_kept() {
    for name in ["bn256-dsd", "scott-e160s", "gs127", "secp256k1", "tzv-p80x3"] {
        let (want, mut file) = (curve(name), completed(&curve(name)));
        file.as_object_mut().unwrap().retain(|key, _| key != "scalars" || want.get(key).is_some());
        assert_eq!(file, want);
    }
    for keys in [&["/tower"][..], &["/groups/g2/f"], &["/groups/g2/generator"], &["/pairing/embed"]]
    {
        rederived("bn254", &[keys, &["/family"]].concat(), json!({}));
    }
}

/// The modules differ only in what has no part in arithmetic, so the two are equally fast.
#[test]
fn bls12_381_from_its_seed_gets_the_algorithms_of_the_catalog() {
    let generators = ["/family", "/groups/g1/generator", "/groups/g2/generator"];
    let (own, mut want) = (rederived("bls12-381", &generators, json!({})), curve("bls12-381"));
    let bare = rederived("bls12-381", &["/family"], json!({}));
    for pointer in ["/tower", "/groups/g1/f", "/groups/g2/f", "/pairing/embed", "/automorphism"] {
        assert_eq!(bare.pointer(pointer), want.pointer(pointer), "{pointer}");
    }
    for group in ["g1", "g2"] {
        for key in ["format", "cofactor", "map_to_curve"] {
            want["groups"][group].as_object_mut().unwrap().remove(key);
        }
    }
    (want["source"], want["security"]) = (own["source"].clone(), own["security"].clone());
    assert_eq!(run("emit -", &own.to_string()).unwrap(), run("emit -", &want.to_string()).unwrap());
}

#[test]
fn a_file_means_the_same_as_it_is_typed() {
    let typed = "\u{feff}{ // from the paper\r\n \"name\": \"t\", \"p\": 2^31 - 1, \"a\": -3,\r\n \
                 \"b\": \"0X1 2\r\nAb/2\", }";
    let p = (1u64 << 31) - 1;
    let plain = json!({"name": "t", "p": p, "f": [(0x12ab + p) / 2, p - 3, 0, 1]});
    assert_eq!(run("complete -", typed).unwrap().parse::<Value>().unwrap(), completed(&plain));
    let pasted = r#"{"name": "t", "a": –3, "b": 0x12ab/2, "p": 2^{31} – 2^{0}}"#;
    assert_eq!(run("complete -", pasted).unwrap().parse::<Value>().unwrap(), completed(&plain));
}

#[test]
fn a_wrong_draft_is_refused_by_its_key() {
    let bn = r#""family": {"name": "bn", "x": "0x44e992b44a6909f1"}"#;
    let small = r#""p": "2^127 - 1", "a": 1, "b": 1"#;
    for (keys, message) in [
        (r#""family": {"name": "kss", "x": 1}"#.into(), "family.name: expected one of bn,"),
        (r#""family": {"name": "bls12", "x": 5}"#.into(), "family.x: p = "),
        (r#""family": {"name": "bn", "x": 4}"#.into(), "there: not a prime"),
        (r#""family": {"name": "bn", "x": "2^2000"}"#.into(), "family.x: more than"),
        (r#""p": "2^4423 - 1""#.into(), "base.p: more than 2048 bits"),
        (r#""p": 7, "p": 11"#.into(), "duplicate field `p`"),
        (r#""groups": 3"#.into(), "groups: expected an object"),
        (format!(r#"{bn}, "b": 2"#), "family.x: it does not give the order of the curve"),
        (format!(r#"{bn}, "k": 6"#), "pairing.k: the embedding degree is 12, not 6"),
        (format!(r#"{bn}, "trace": 1"#), "trace: it does not fit the order"),
        (format!(r#"{bn}, "D": -7"#), "discriminant: it does not fit"),
        (format!(r#"{bn}, "lambda": 2"#), "lambda: no automorphism"),
        (format!(r#"{bn}, "genus": 2, "b": 3"#), "genus: it is not 1"),
        (format!(r#"{bn}, "groups": {{"g2": {{"order": 1}}}}"#), "groups.g2.order: it is not"),
        (format!(r#"{bn}, "ordre": 1"#), "ordre: unknown field"),
        (small.into(), "groups.g1.order: missing"),
        (format!(r#"{small}, "trace": 2"#), "trace: it does not give the order"),
        (format!(r#"{small}, "D": 3"#), "discriminant: the curve does not have"),
    ] {
        let error = run("complete -", &format!(r#"{{"name": "c", {keys}}}"#)).unwrap_err();
        assert!(error.contains(message), "{keys}: {error}");
    }
}

#[test]
fn a_pairing_of_genus_2_is_planned_where_p_is_2_modulo_r() {
    let file = completed(&json!({"name": "c", "p": 37, "f": [0, 2, 0, 0, 0, 1], "r": 5, "k": 4}));
    assert!(run("emit -", &file.to_string()).unwrap().contains("pub type Engine"));
}
