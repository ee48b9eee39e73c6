//! GT from and to bytes. The elements of norm 1 in a quadratic extension are the (1 + gX)/(1 + gX̄), for g in
//! the level below, and X/X̄ (Rubin and Silverberg, "Torus-based cryptography", 2003). That last one is
//! −1 or a root of unity of small order, and so not in GT.

use abelia_ff_core::{Error, ExtensionField, Field};
use abelia_jacobian::encoding::{Compressed, Format, Uncompressed};

use crate::Cyclotomic;
use crate::setting::{Half, Setting, Top};
use crate::target::unitary;

/// An element of norm 1, if it lies in the cyclotomic subgroup. Only there are squarings right.
fn cyclotomic<S: Setting>(f: Top<S>) -> Result<Cyclotomic<S>, Error> {
    // Φₖ(q) = 1 − q^e + q^(2e) − …, with k/2e terms.
    if let Some(terms) = Half::<S>::DEGREE.checked_div(S::EASY_FROBENIUS) {
        let mut power = f;
        for _ in 1..terms {
            power = power.frobenius(S::EASY_FROBENIUS).conjugate() * f;
        }
        if power != Field::ONE {
            return Err(Error::NotInSubgroup);
        }
    }
    Ok(Cyclotomic(f))
}

impl<S: Setting> Format<Cyclotomic<S>> for Compressed {
    const BYTES: usize = Half::<S>::BYTES;

    fn write(element: &Cyclotomic<S>, out: &mut [u8]) {
        let [a, b] = *element.0.as_array();
        out.copy_from_slice((b * (a + Half::<S>::ONE).invert_or_zero()).to_be_bytes().as_ref());
    }

    fn read(bytes: &[u8]) -> Result<Cyclotomic<S>, Error> {
        let numerator = Top::<S>::new([Field::ONE, Field::from_be_bytes(bytes)?]);
        cyclotomic(unitary::<S>(&numerator.conjugate()))
    }
}

/// The bytes of an element of two levels, of degrees 2 and 3, once they are built in the other order. `degree`
/// is that of the upper one in `bytes`.
#[inline]
fn transpose(bytes: &[u8], degree: usize, out: &mut [u8]) {
    let (length, below) = (bytes.len() / 6, 6 / degree);
    for (k, coefficient) in bytes.chunks(length).enumerate() {
        out[(k % below * degree + k / below) * length..][..length].copy_from_slice(coefficient);
    }
}

impl<S: Setting> Format<Cyclotomic<S>> for Uncompressed {
    const BYTES: usize = Top::<S>::BYTES;

    fn write(element: &Cyclotomic<S>, out: &mut [u8]) {
        let bytes = element.0.to_be_bytes();
        out.copy_from_slice(bytes.as_ref());
        if const { S::IS_TRANSPOSED } {
            transpose(bytes.as_ref(), 2, out);
        }
    }

    fn read(bytes: &[u8]) -> Result<Cyclotomic<S>, Error> {
        let mut f = Top::<S>::from_be_bytes(bytes)?;
        if const { S::IS_TRANSPOSED } {
            let mut stored = f.to_be_bytes();
            transpose(bytes, 3, stored.as_mut());
            f = Field::from_be_bytes(stored.as_ref())?;
        }
        if f.norm() == Field::ONE { cyclotomic(f) } else { Err(Error::NotInSubgroup) }
    }
}
