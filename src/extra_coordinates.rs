//! Doctests: a constant with more coordinates than its field has must fail the build.

/// A `compile_fail` test passes on any error. So each program is also built with a constant that fits.
macro_rules! twins {
    ($($name:ident: $before:literal, $fits:literal or $too_long:literal, $after:literal;)+) => {$(
        #[doc = concat!("```\n", $before, $fits, $after, "\n```")]
        #[doc = concat!("```compile_fail,E0080\n", $before, $too_long, $after, "\n```")]
        struct $name;
    )+};
}

twins! {
    Curve: r#"use abelia::params::bn254::Fq;
abelia::declare::curve! {
    struct Mine<F = Fq>;
    field: F, h: [], f: ["#, r#"["3"]"# or r#"["3", "1"]"#, r#", [], [], ["1"]],
}"#;

    Extension: r#"use abelia::params::bn254::Fq;
abelia::declare::extension! {
    type Mine = MineOver<Fq>;
    marker: Modulus, base: F, degree: 2, power: ["#, r#"["-1"]"# or r#"["-1", "1"]"#, r#", []],
    frobenius: [[["0", "-1"]]],
}"#;

    TargetGroup: r#"use abelia::declare::*;
use abelia::params::bn254::{ExactHardPart, Fq, OrderChain, ScalarModulus, Setting};
engine! {
    type Tate = TateOver<Fq>;
    target: Marker, miller: TateLoop<OrderChain>, final_exponentiation: Stages<ExactHardPart>, tate_power: "1",
}
target_group! {
    type Mine = MineOver<Fq>;
    marker: Marker, setting: Setting, tate: TateOver, scalar: ScalarModulus,
    generator: ["1", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "#, r#""1""# or r#""1", "1""#, r#"],
}"#;
}
