//! Each curve of `abelia-arkworks` against the crate that it replaces.
#![cfg(test)]

#[macro_use]
mod agreement;
#[path = "../../../benches/peers/groth16/src/circuit.rs"]
mod circuit;
mod groth16;
mod hashing;

macro_rules! curve {
    ($module:ident, $theirs:ident, $engine:ident, [$($field:ident: $level:ident),+]) => {
        mod $module {
            use crate::agreement;

            agreement!($module, $theirs, $engine);

            #[test]
            fn keys_and_proofs_pass_both_ways() {
                crate::groth16::check::<abelia_arkworks::$engine, $theirs::$engine>();
            }

            /// The lines of the arkworks crate's own tests.
            mod templates {
                use abelia_arkworks::$module::*;
                use ark_algebra_test_templates::*;

                test_field!(fr; Fr; mont_prime_field);
                test_field!(fq; Fq; mont_prime_field);
                $(test_field!($field; $level);)+
                test_group!(g1; G1Projective; sw);
                test_group!(g2; G2Projective; sw);
                test_group!(g1_glv; G1Projective; glv);
                test_group!(g2_glv; G2Projective; glv);
                test_group!(pairing_output; ark_ec::pairing::PairingOutput<$engine>; msm);
                test_pairing!(pairing; abelia_arkworks::$engine);
            }
        }
    };
}

curve!(bls12_377, ark_bls12_377, Bls12_377, [fq2: Fq2, fq6: Fq6, fq12: Fq12]);
curve!(bls12_381, ark_bls12_381, Bls12_381, [fq2: Fq2, fq6: Fq6, fq12: Fq12]);
curve!(bn254, ark_bn254, Bn254, [fq2: Fq2, fq6: Fq6, fq12: Fq12]);
curve!(bw6_761, ark_bw6_761, BW6_761, [fq3: Fq3, fq6: Fq6]);
