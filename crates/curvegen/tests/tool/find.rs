use num_bigint::BigInt;

use crate::{completed, curve, found, integer, run};

#[test]
fn scotts_options_hold_on_a_curve_of_512_bits() {
    let options = "--r-bits 160 --low-weight --p-class 3mod4 --a-minus-3";
    let file = found(&format!("cocks-pinch -k 2 -D -1019 --bits 512 {options}"));
    let (p, r, g1) = (integer(&file["base"]["p"]), integer(&file["r"]), &file["groups"]["g1"]);
    assert_eq!((p.bits(), r.bits(), &p % 4), (512, 160, 3.into()));
    assert!(r.magnitude().count_ones() <= 4);
    assert_eq!(integer(&g1["f"][1]), &p - 3);
    let cm: BigInt = &p * 4u8 - (&p + 1u8 - integer(&g1["order"])).pow(2);
    assert_eq!((&cm / 1019u32).sqrt().pow(2) * 1019, cm);
}

#[test]
fn cocks_pinch_has_every_embedding_degree_and_twist() {
    for (k, d, twist) in
        [(4, 1, 4), (6, 3, 6), (6, 7, 2), (10, 2, 2), (12, 23, 2), (16, 4, 4), (18, 3, 6)]
    {
        let file = found(&format!("cocks-pinch -k {k} -D {d} --r-bits 24"));
        let level = file["groups"]["g2"]["level"].as_u64().unwrap() as usize;
        let steps = file["tower"].as_array().unwrap()[level..].iter();
        assert_eq!(steps.map(|step| step.as_array().unwrap().len()).product::<usize>(), twist);
        assert_eq!(file["pairing"]["k"], k);
    }
    let file = found("cocks-pinch -k 7 --r-bits 24 --group-only");
    assert_eq!(integer(&file["base"]["p"]).modpow(&7.into(), &integer(&file["r"])), 1.into());
}

/// Freeman's curve of 149 bits has this discriminant, of class number 162.
#[test]
fn a_pell_equation_and_a_class_polynomial_give_a_large_curve() {
    let file = found("freeman --bits 140 -D 1666603");
    assert_eq!(integer(&file["r"]).bits(), 149);
    assert_eq!(file["groups"]["g1"]["order"], file["r"]);
}

#[test]
fn a_supersingular_pairing_is_symmetric() {
    let file = found("supersingular --bits 96 --r-bits 40");
    assert_eq!(file["groups"]["g1"], file["groups"]["g2"]);
}

/// (p, the coefficient a at this place, and the order) of a curve of genus 2.
fn quintic(file: &serde_json::Value, place: usize) -> [BigInt; 3] {
    let g1 = &file["groups"]["g1"];
    assert_eq!(integer(&g1["f"][1 - place]), 0.into());
    [&file["base"]["p"], &g1["f"][place], &g1["order"]].map(integer)
}

/// Whether a is a square but no fourth power.
fn is_of_type_two(file: &serde_json::Value) -> bool {
    let [p, a, _] = quintic(file, 1);
    a.modpow(&(&p / 4), &p) == p - 1
}

#[test]
fn kawazoe_and_takahashi_have_two_types() {
    for method in ["cocks-pinch", "cyclotomic"] {
        for (kind, is_two) in [(1, false), (2, true)] {
            let file =
                found(&format!("kawazoe-takahashi --r-bits 33 --method {method} --type {kind}"));
            assert_eq!(is_of_type_two(&file), is_two, "{method}");
        }
    }
}

/// With this seed, r² divides the order of every candidate of Type I.
#[test]
fn type_two_follows_where_type_one_fails() {
    let search = "find kawazoe-takahashi -k 4 --r-bits 96 --method cyclotomic --seed 2";
    assert!(is_of_type_two(&run(search, "").unwrap().parse().unwrap()));
}

#[test]
fn released_searches_of_genus_2_find_the_same_curves() {
    for (name, options) in [("k4", "-k 4"), ("k8", "-k 8 --method cyclotomic")] {
        let old = curve(&format!("released/genus2-{name}"));
        let new = found(&format!("kawazoe-takahashi --r-bits 33 {options}"));
        for key in ["/source", "/base", "/r", "/groups/g1/generator", "/groups/g2/generator"] {
            assert_eq!(new.pointer(key), old.pointer(key), "{name}: {key}");
        }
    }
    // Version 0.1.0 had no pairing for this k, so its command and its file still give none.
    let file = found("kawazoe-takahashi -k 12 --r-bits 41 --group-only");
    assert!(file["pairing"].is_null());
    assert_eq!(completed(&file), file);
}

#[test]
fn the_loop_is_a_quarter_of_r_even_where_8_does_not_divide_k() {
    let file = found("kawazoe-takahashi -k 12 --r-bits 49");
    let (lambda, r) = (integer(&file["automorphism"]["eigenvalue"]), integer(&file["r"]));
    assert_eq!(file["pairing"]["k"], 12);
    assert!(lambda.bits() <= 16 && (lambda.pow(4) + 1) % r == 0.into());
}

#[test]
fn the_curves_of_freeman_stevenhagen_and_streng_are_ordinary() {
    for k in [4, 8] {
        let file = found(&format!("freeman-stevenhagen-streng -k {k} --r-bits 25"));
        let [p, _, order] = quintic(&file, 0);
        assert_eq!((&p % 20u8, &file["pairing"]["k"]), (1.into(), &k.into()));
        assert_ne!(order % p, 1.into());
    }
}

#[test]
fn the_supersingular_curves_of_genus_2_take_a_given_r() {
    for (equation, place) in [("x5+a", 0), ("x5+ax", 1)] {
        let file =
            found(&format!("supersingular-genus2 --equation {equation} --bits 64 --r 2^16+1"));
        let [p, _, order] = quintic(&file, place);
        assert_eq!((p.bits(), order, integer(&file["r"])), (64, p.pow(2) + 1, 65537.into()));
        assert_eq!(file["groups"]["g1"] == file["groups"]["g2"], place == 0);
    }
}

#[test]
fn a_seed_repeats_a_search() {
    let with = |seed| run(&format!("find cocks-pinch -k 2 --r-bits 32 --seed {seed}"), "").unwrap();
    assert_eq!(with(5), with(5));
    assert_ne!(
        with(5).parse::<serde_json::Value>().unwrap()["r"],
        found("cocks-pinch -k 2 --r-bits 32")["r"]
    );
}

#[test]
fn a_hopeless_search_says_why() {
    for (arguments, message) in [
        ("cocks-pinch -k 7", "--group-only"),
        ("cocks-pinch -k 2 --bits 256 --r-bits 200", "needs at least"),
        ("cocks-pinch -k 2 --r-bits 1500", "at most 2048"),
        ("cocks-pinch -k 2 --a-minus-3", "have a = 0"),
        ("cocks-pinch -k 2 -D 4 --p-class 3mod4", "--p-class: no odd p"),
        ("cocks-pinch -k 4 --r 2^127-1", "--r: it must be 1 modulo k"),
        ("cocks-pinch -k 2 -D 2^40", "is not supported"),
        ("cocks-pinch -k 2 -D 99999719", "are not supported"),
        ("bn --bits 5000", "2048"),
        ("bls12 --bits 12", "no curve was found"),
        ("freeman --bits 200 --max-discriminant 10000", "no curve was found"),
        ("mnt -k 5 --bits 30", "expected 3, 4 or 6"),
        ("kawazoe-takahashi -k 10 --r-bits 40", "k in [4, 8, 12, 16, 24]"),
        ("fss --r-bits 600", "at most 2048"),
        ("fss -k 8 --r-bits 40 --group-only", "not needed"),
        ("supersingular-genus2 --bits 64 --r 2^31-1", "--r: it must be 1 modulo k"),
        ("supersingular-genus2 --bits 9", "needs at least 10"),
        ("supersingular-genus2 --bits 64 --r-bits 80", "needs at least 80"),
        ("trace-zero --p 2^61-1 -D 11", "no curve was found"),
        ("trace-zero --p 1009 --friendly", "cannot be used with"),
        ("trace-zero --bits 30 --friendly", "cannot be used with"),
        ("trace-zero --binary 241", "counted up to degree 239"),
        ("supersingular-binary --binary 40", "odd degree"),
    ] {
        let error = run(&format!("find {arguments}"), "").unwrap_err();
        assert!(error.contains(message), "{arguments}: {error}");
    }
}
