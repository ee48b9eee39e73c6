//! Curves over F_3^m. The orders are PARI/GP's.

use serde_json::{Value, json};

use crate::{completed, curve, edited, found, integer, run};

fn order(file: &Value) -> String {
    integer(&file["groups"]["g1"]["order"]).to_string()
}

#[test]
fn the_field_and_the_equation_give_the_rest() {
    let catalog = curve("ss-t97");
    let spellings =
        [json!("z^97 + z^12 − 1"), json!("x^97+x^12+2"), json!([[97, 1], [12, 1], ["0", 2]])];
    for modulus in spellings {
        let file = completed(&json!({"name": "t", "ternary": modulus, "m": 97, "a": -1, "b": 1}));
        for key in
            ["/base", "/tower", "/r", "/scalars", "/groups/g1/f", "/groups/g1/order", "/pairing"]
        {
            assert_eq!(file.pointer(key), catalog.pointer(key), "{modulus}: {key}");
        }
        assert_eq!(file["security"]["status"], "broken");
    }
}

#[test]
fn a_modulus_may_be_in_any_order_and_have_any_dash() {
    for text in ["z^5 – z ‐ 1", "2 + 2z + z^5", "-1 - z + z⁵"] {
        let file = completed(&json!({"name": "t", "ternary": text, "a": -1, "b": 1}));
        assert_eq!(file["base"]["ternary"], json!([[5, 1], [1, -1], [0, -1]]), "{text}");
    }
    let file = completed(&json!({"name": "t", "binary": "1 + x^2 + x^5", "a": 1, "b": 1}));
    assert_eq!(file["base"]["binary"], json!([5, 2, 0]));
}

/// At x = 2, each has the value of an irreducible polynomial with as many terms.
#[test]
fn a_binary_modulus_has_no_coefficient_but_1() {
    for text in
        ["x^5 + 2x + 1", "2x^4 + x^2 + 1", "x^5 + 4 + 1", "x^6 - x^5 + x^2 + 1", "x^5 + 5x − 6 + 1"]
    {
        let draft = json!({"name": "t", "binary": text, "a": 1, "b": 1});
        let error = run("complete -", &draft.to_string()).unwrap_err();
        assert!(error.contains("expected a sum of different powers of x"), "{text}: {error}");
    }
}

#[test]
fn k_on_a_curve_without_a_pairing_is_told_which_curves_have_one() {
    let ternary =
        |f: [i8; 4], k: u8| json!({"name": "t", "ternary": "z^5 - z - 1", "f": f, "k": k});
    let only_ternary = "over a ternary field the library has one only on y² = x³ − x ± 1";
    for (draft, cause) in [
        (ternary([11, 7, 0, 1], 6), only_ternary),
        // The order is 2·3·43. Only its factor 2 divides q + 1, and 43 has the embedding degree 42.
        (ternary([11, 0, 5, 1], 2), only_ternary),
        (ternary([11, 0, 5, 1], 42), only_ternary),
        (ternary([1, -1, 0, 1], 2), "the embedding degree is 6, not 2"),
        (
            json!({"name": "t", "binary": [5, 2, 0], "a": 1, "b": 1, "k": 4}),
            "over a binary field the library has one only on y² + y = x³ + x + b",
        ),
    ] {
        let error = run("complete -", &draft.to_string()).unwrap_err();
        assert!(error.contains(cause), "{draft}: {error}");
    }
}

#[test]
fn a_search_gives_the_curves_of_the_catalog() {
    for (options, name) in [("97", "ss-t97"), ("z^43-z^17+1 --degree 5", "ss-tzv-t43x5")] {
        let (file, catalog) =
            (found(&format!("supersingular-ternary --ternary {options}")), curve(name));
        for key in [
            "/name",
            "/base",
            "/r",
            "/groups/g1/f",
            "/pairing/k",
            "/pairing/engine_power",
            "/trace_zero",
        ] {
            assert_eq!(file.pointer(key), catalog.pointer(key), "{name}: {key}");
        }
    }
}

#[test]
fn other_curves_are_counted_and_get_g1_alone() {
    let modulus = "z^5 - z - 1";
    for (f, expected) in [
        (json!([11, 0, 5, 1]), "258"),
        (json!([11, 7, 0, 1]), "217"),
        (json!([6, 3, 2, 7, 4, 1]), "56616"),
    ] {
        let file = completed(&json!({"name": "t", "ternary": modulus, "f": f}));
        assert_eq!((order(&file).as_str(), &file["pairing"]), (expected, &Value::Null), "{f}");
    }
    let toy = completed(&json!({"name": "t", "ternary": modulus, "a": -1, "b": 1}));
    assert_eq!(
        (order(&toy).as_str(), &toy["r"], &toy["pairing"]["k"]),
        ("217", &json!("0x1f"), &json!(6))
    );
}

#[test]
fn each_fault_is_named() {
    let modulus =
        |terms: Value| ("complete -", json!({"name": "t", "ternary": terms, "a": -1, "b": 1}));
    let file = |pointer, value| ("check -", edited("ss-t97", pointer, value));
    for ((command, input), cause) in [
        (modulus(json!("z^97 + z^12 + 1")), "base.ternary: the polynomial is reducible"),
        (modulus(json!("z^641 + z + 1")), "exponents run from 0 to 640"),
        (modulus(json!("z^5 + z + z + 1")), "different powers of x"),
        // At z = 8 this has the value of z⁷ + z² − 1, which is irreducible.
        (modulus(json!("z^7 + 8z - 1")), "coefficients from -2 to 2"),
        (modulus(json!("2z^5 + z + 1")), "monic"),
        (modulus(json!([[0, 1], [1, 1], [5, 1]])), "falling"),
        (modulus(json!([[5, -1], [1, 1], [0, 1]])), "monic"),
        (modulus(json!([[5, 1], [1, 3], [0, 1]])), "zero modulo 3"),
        (modulus(json!([97, 12, 0])), "base.ternary"),
        (file("/base/p", json!(103)), "one of the keys `p`, `binary` and `ternary`"),
        (file("/groups/g1/generator/x", json!("3^97")), "not below 3^97"),
        (file("/groups/g1/f/0", json!("1/2")), "a fraction means nothing"),
        (file("/groups/g1/format", json!("zcash")), "groups.g1.format"),
        (file("/tower/1/0", json!([1, 0])), "X² + 1 and Y³ − Y − b"),
        (file("/pairing/embed/y/0/0/1", json!(2)), "only (ρ − x, ι·y)"),
        (file("/pairing/engine_power", json!(1)), "only that of η_T"),
    ] {
        let error = run(command, &input.to_string()).unwrap_err();
        assert!(error.contains(cause), "{cause}: {error}");
    }
    for (options, cause) in [
        ("33", "prime to 6"),
        ("641", "degrees run from 2 to 640"),
        ("97 --degree 3", "expected 1 or 5"),
        ("97,12,0", "expected a degree, or a polynomial"),
    ] {
        let error =
            run(&format!("find supersingular-ternary --ternary {options}"), "").unwrap_err();
        assert!(error.contains(cause), "{options}: {error}");
    }
}
