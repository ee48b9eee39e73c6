//! Extension fields and their cyclotomic subgroups for abelia.
//!
//! An [`Ext`] is an element of an extension of degree 2, 3 or 5 of any field, itself perhaps an
//! extension. Products use Karatsuba's method and are reduced once per ground coordinate, however
//! tall the tower. The shape of the modulus picks the formulas at compile time.
//!
//! ```
//! use abelia_ff_core::{ExtensionField, Field};
//! use abelia_ff_prime::prime_field;
//! use abelia_tower::extension;
//!
//! prime_field! {
//!     /// F₁₀₃.
//!     pub type Fq = Fp<FqModulus>;
//!     modulus: "103",
//! }
//! extension! {
//!     /// F₁₀₃(i).
//!     pub type Fq2 = Fq2Over<Fq>;
//!     marker: Fq2Modulus,
//!     base: F,
//!     degree: 2,
//!     power: [["-1"], []],
//!     frobenius: [[["0", "-1"]]],
//! }
//!
//! let z = Fq2::new([Fq::from(3), Fq::from(4)]);
//! assert_eq!(z.norm(), Fq::from(25));
//! assert_eq!(z * z.frobenius(1), Fq2::from(25));
//! ```
#![no_std]

mod cyclotomic;
mod declare;
mod element;
mod field;
mod frobenius;
mod fused;
mod linear;
mod modulus;
mod norm;
mod product;
mod quadratic;
mod serial;
mod sparse;
mod sqrt;
mod stored;
mod toom;

pub use element::Ext;
pub use modulus::Extension;
#[doc(hidden)]
pub use modulus::{NonResidue, is_binomial};
#[doc(hidden)]
pub use stored::Binomial;
pub use toom::ToomCook;

#[doc(hidden)]
pub mod __private {
    pub use abelia_ff_core as ff_core;

    pub use crate::modulus::check_declaration;
}
