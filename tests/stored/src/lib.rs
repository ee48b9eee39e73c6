//! Modules as released versions of `abelia-curvegen` wrote them. Users keep such files, so these must
//! go on building, and are never edited or written again. A new format gets a folder of its own.

/// Between them, these use every macro, key and strategy of the catalog of version 0.1.
#[rustfmt::skip]
pub mod v0_1 {
    pub mod bls12_381;
    pub mod fgj_c1_ss;
    pub mod fgj_c2star;
    pub mod gs127;
    pub mod kt8_128;
    pub mod scott_e160e;
    pub mod sect283r1;
    pub mod ss_tzv_b79x3;
    pub mod tanaka_k8;
    pub mod tzv_p128x3;
}

/// Between them, these use every macro, key and strategy that version 0.1.1 added.
#[rustfmt::skip]
pub mod v0_1_1 {
    pub mod bandersnatch;
    pub mod bls24_509;
    pub mod ed25519;
    pub mod freeman_k10;
    pub mod g2_b127;
    pub mod g3_m127;
    pub mod g3_p64;
    pub mod gls254;
    pub mod grumpkin;
    pub mod gs127;
    pub mod pallas;
    pub mod secp384r1;
    pub mod ss_tzv_t43x5;
}

/// The open traits, as a program written for version 0.1 implements them. These are never edited either.
#[rustfmt::skip]
pub mod outside_v0_1 {
    pub mod field;
    pub mod law;
    pub mod toy;
}
