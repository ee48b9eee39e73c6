//! Four pairing curves with the traits of arkworks 0.6, whose pairings, sums and multiplications run on abelia.
//!
//! Each module has the names of the arkworks crate that it replaces, so moving is one line:
//!
//! ```no_run
//! // use ark_bls12_381::{Bls12_381, Fr, G1Projective, G2Projective};
//! use abelia_arkworks::bls12_381::{Bls12_381, Fr, G1Projective, G2Projective};
//! ```
//!
//! Values and bytes are those of arkworks, so keys and proofs pass both ways. The fields are arkworks' very types,
//! and gadgets, sponges and embedded curves that were written for them keep working. The points are types of their
//! own: [`Affine`] and [`Projective`].
//!
//! | Between | Convert by |
//! | --- | --- |
//! | These points and arkworks' | `From`, either way |
//! | These points and abelia's | `From` to come here; `TryFrom`, which checks the curve and the subgroup, to go there, or `to_abelia_unchecked` |
//! | arkworks' fields and abelia's | [`Convert`] |
//! | `PairingOutput` and abelia's `Gt` | `output_from_abelia` and `output_to_abelia` on the engine |
//!
//! # What differs
//!
//! - A prepared argument is serialized as its point, and a Miller loop's value is good only for this crate's final
//!   exponentiation.
//! - Sums, pairings and `*` on a [`Projective`] need points of the subgroup, which arkworks' traits promise. `mul_bigint`,
//!   `*` on an [`Affine`] and the cofactor's methods are right on the whole curve, and pay a subgroup test for that.
//! - Validation always tests the curve's equation, which `ark-bls12-381` skips on uncompressed points.
//! - Code that names `short_weierstrass::Affine<P>` or `Bls12<P>`, as the gadgets for these curves' own points do, needs
//!   arkworks' types.
//! - Arithmetic in the fields, and so FFTs and powers in GT, stays arkworks' own. So do square roots and `clear_cofactor`.
//!
//! **As in arkworks, nothing here is constant time.**
//!
//! # Features
//!
//! All are on by default. `bls12-377`, `bls12-381`, `bn254` and `bw6-761` are the curves. `asm` and `simd` are abelia's
//! backends, and `parallel` runs long sums on rayon's threads. Without that one the crate is `no_std`.
#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]
// Much is unused if no curve is chosen.
#![cfg_attr(
    not(any(feature = "bls12-377", feature = "bls12-381", feature = "bn254")),
    allow(unused)
)]

extern crate alloc;

mod affine;
mod config;
mod convert;
mod curves;
mod operators;
mod pairing;
mod prepared;
mod projective;
mod sums;

pub use affine::Affine;
pub use config::GroupConfig;
pub use convert::Convert;
pub use curves::*;
pub use prepared::{G1Prepared, G2Prepared};
pub use projective::Projective;
