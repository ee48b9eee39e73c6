//! `abelia-arkworks` computes what arkworks does. `.ci/arkworks` runs the same on the other curves.

#[macro_use]
#[path = "../../arkworks/src/agreement.rs"]
mod agreement;

agreement!(bn254, ark_bn254, Bn254);
