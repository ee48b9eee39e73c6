//! No module claims more than the estimate, and no order is taken on trust in silence.

use serde_json::{Value, json};

use crate::{completed, curve, edited, integer, noted, run, run_in};

fn claiming(mut file: Value, bits: u64, status: &str) -> Value {
    file["security"] = json!({"bits": bits, "status": status, "why": "Trust me."});
    file
}

fn fault(file: &Value) -> String {
    run("check -", &file.to_string()).unwrap_err()
}

#[test]
fn every_command_puts_the_estimate_in_place_of_an_overclaim() {
    // 4p = 1 + 11y², so that there is a curve with p points.
    let anomalous =
        completed(&json!({"name": "c", "p": "(1 + 11(2^64 + 209)^2)/4", "trace": 1, "D": 11}));
    let file = claiming(anomalous, 64, "legacy");
    assert!(fault(&file).contains("the 0 that the p-adic logarithm takes"));
    assert!(fault(&claiming(file.clone(), 0, "legacy")).contains("too few for `legacy`"));
    for command in ["emit -", "emit - --complete"] {
        let (module, notes) = noted(command, &file);
        assert!(module.contains("security_bits: 0,") && module.contains("status: Broken,"));
        assert!(
            !module.contains("Trust me") && notes.contains("warning   security.bits: 64"),
            "{notes}"
        );
    }
    assert_eq!(completed(&file)["security"]["status"], "broken");
    let directory = tempfile::tempdir().unwrap();
    std::fs::write(directory.path().join("c.json"), file.to_string()).unwrap();
    run_in(directory.path(), "catalog . .", "").unwrap();
    let module = std::fs::read_to_string(directory.path().join("catalog/c.rs")).unwrap();
    assert!(module.contains("security_bits: 0,") && module.contains("status: Broken,"));
}

#[test]
fn a_claim_may_be_a_tenth_above_the_estimate_and_current_from_110_bits() {
    // Its estimate is 66 bits.
    run("check -", &claiming(curve("g2-b88"), 72, "legacy").to_string()).unwrap();
    assert!(fault(&claiming(curve("g2-b88"), 73, "legacy")).contains("over a tenth"));
    assert!(fault(&claiming(curve("bn254"), 105, "current")).contains("too few for `current`"));
    run("check -", &claiming(curve("sect233r1"), 116, "current").to_string()).unwrap();
    let (module, notes) = noted("emit -", &claiming(curve("secp160r1"), 192, "legacy"));
    assert!(module.contains("security_bits: 79,") && notes.contains("Pollard's rho"));
}

#[test]
fn a_special_p_is_found_without_its_seed() {
    let file = completed(&json!({"name": "c", "p": curve("bn254")["base"]["p"], "b": 3}));
    assert_eq!(file["security"]["bits"], 105);
    assert!(file["security"]["why"].as_str().unwrap().contains("degree 4 in 0x44e992b44a6909f1"));
}

/// The curve c2pnb304w1 of X9.62 comes from F_2^16. Its estimate would allow `current`.
#[test]
fn a_composite_degree_is_never_current() {
    let file = completed(&json!({
        "name": "c2pnb304w1", "binary": [304, 11, 2, 1, 0],
        "a": "0xFD0D693149A118F651E6DCE6802085377E5F882D1B510B44160074C1288078365A0396C8E681",
        "b": "0xBDDB97E555A50A908E43B01C798EA5DAA6788F1EA2794EFCF57166B8C14039601E55827340BE",
    }));
    assert_eq!(integer(&file["groups"]["g1"]["order"]), integer(&file["r"]) * 0xfe2e);
    assert!(file["security"]["bits"].as_u64().unwrap() >= 110);
    assert_eq!(file["security"]["status"], "legacy");
    let report = run("check -", &file.to_string()).unwrap();
    assert!(
        report.lines().any(|line| line.contains("Weil descent") && line.contains("not modelled"))
    );
    assert!(fault(&claiming(file, 110, "current")).contains("not modelled"));
}

/// As in Jacobson, Menezes and Stein's attack, b has only five independent conjugates over F_2^5.
#[test]
fn a_curve_with_a_cover_of_small_genus_is_rated_by_it() {
    let file = completed(
        &json!({"name": "c", "binary": [155, 62, 0], "a": 1, "b": "0x1000000002800000450000800100010006"}),
    );
    let why = file["security"]["why"].as_str().unwrap();
    assert!(why.contains("Weil descent to a curve of genus 31 over a field of 5 bits"), "{why}");
    assert_eq!(file["security"]["status"], "broken");
}

#[test]
fn genus_3_is_rated_by_the_plane_quartic() {
    assert!(fault(&claiming(curve("g3-p84"), 112, "legacy")).contains("that index calculus takes"));
    let report = run("check -", &curve("g3-b59").to_string()).unwrap();
    assert!(report.contains("not modelled: an isogeny to a plane quartic"), "{report}");
}

#[test]
fn genus_3_over_a_large_prime_field_is_current_and_split_six_ways() {
    let file = curve("g3-m127");
    let draft = json!({"name": "c", "p": "2^127 - 1", "f": file["groups"]["g1"]["f"]});
    let own = completed(&draft);
    assert_eq!(own["security"]["status"], "current");
    let module = run("emit -", &own.to_string()).unwrap();
    assert!(module.contains("divisor: hyperelliptic::Complete3<") && module.contains("bits: 64,"));
    assert!(module.contains("mul_by_orbits"));

    // A file that says `legacy` keeps its type. That branches on the identity, which is a digit of the orbits.
    let module = run("emit -", &claiming(file, 100, "legacy").to_string()).unwrap();
    assert!(module.contains("divisor: hyperelliptic::Explicit<"));
    assert!(!module.contains("mul_by_orbits") && !module.contains("bits: 64,"));
}

#[test]
fn an_order_is_proved_or_refused_or_reported() {
    // The groups are Z/26 × Z/26 and Z/1966 × Z/1966, so the wrong orders kill every point.
    for (p, r, wrong, right) in
        [(677, 13, 702, 676), (1966 * 1966 + 1, 983, 1966 * 1967, 1966 * 1966)]
    {
        let draft =
            |order| json!({"name": "c", "p": p, "a": 1, "r": r, "order": order}).to_string();
        let error = run("complete -", &draft(wrong)).unwrap_err();
        assert!(error.contains(&format!("order is {right}, not {wrong}")), "{error}");
    }
    for name in ["tzv-p80x3", "tzv-g2-p40x3", "fgj-c1-ss", "released/cocks-pinch-k10"] {
        assert!(!noted("emit -", &curve(name)).1.contains("unproved"), "{name}");
    }
    assert!(noted("emit -", &curve("scott-e160")).1.contains("unproved  groups.g1.order"));
    assert!(fault(&edited("sect163r2", "/security/bits", json!(99))).contains("Pollard's rho"));
}

#[test]
fn a_special_form_is_found_whatever_its_leading_coefficient() {
    let draft =
        json!({"name": "c", "p": "546*2^1275*(2^255 - 19) - 1", "a": 1, "b": 0, "r": "2^255 - 19"});
    let security = &completed(&draft)["security"];
    assert!(security["why"].as_str().unwrap().contains("special form: of degree"), "{security}");
    assert!(security["bits"].as_u64().unwrap() < 110, "{security}");
}
