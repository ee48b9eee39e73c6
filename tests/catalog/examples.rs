//! The examples run. Here they share the catalog's compiled code, which each would otherwise build again.

#[path = "../../examples/bls.rs"]
mod bls;
#[path = "../../examples/boneh_franklin.rs"]
mod boneh_franklin;
#[path = "../../examples/ecdsa.rs"]
mod ecdsa;
#[path = "../../examples/eip2537.rs"]
mod eip2537;
#[path = "../../examples/joux.rs"]
mod joux;
#[path = "../../examples/kzg.rs"]
mod kzg;
#[path = "../../examples/schnorr.rs"]
mod schnorr;
#[path = "../../examples/tour.rs"]
mod tour;

#[test]
fn they_run() {
    bls::main().unwrap();
    boneh_franklin::main();
    ecdsa::main();
    eip2537::main().unwrap();
    joux::main().unwrap();
    kzg::main().unwrap();
    schnorr::main();
    tour::main();
}
