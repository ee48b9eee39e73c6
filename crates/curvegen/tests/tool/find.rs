use num_bigint::BigInt;

use crate::{found, integer, run};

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
        ("trace-zero --p 2^61-1 -D 11", "no curve was found"),
        ("trace-zero --binary 241", "counted up to degree 239"),
        ("supersingular-binary --binary 40", "odd degree"),
    ] {
        let error = run(&format!("find {arguments}"), "").unwrap_err();
        assert!(error.contains(message), "{arguments}: {error}");
    }
}
