//! Shapes a fuzzer's bytes so that most get past a decoder's test of their length.

use abelia::Error;
use abelia::prelude::*;

pub struct Input<'a> {
    pub decoder: u8,
    pub shape: u8,
    pub rest: &'a [u8],
}

impl Input<'_> {
    /// The bytes for a decoder: one time in eight the rest as it is, and otherwise the rest added to zeros
    /// or to `valid`, so that the length is right.
    pub fn shaped(&self, valid: &[u8]) -> Vec<u8> {
        let mut bytes = match self.shape % 8 {
            0 => return self.rest.to_vec(),
            1..=3 => vec![0; valid.len()],
            _ => valid.to_vec(),
        };
        bytes.iter_mut().zip(self.rest).for_each(|(byte, change)| *byte ^= change);
        bytes
    }

    /// A small multiple of the generator, which may be the identity.
    pub fn element<G: Group>(&self) -> G {
        (0..self.shape / 8).fold(G::identity(), |sum, _| sum + G::generator())
    }

    /// Tries one decoder on bytes shaped after `sample`.
    pub fn round_trip<T, B: AsRef<[u8]>>(
        &self,
        sample: T,
        write: fn(&T) -> B,
        read: fn(&[u8]) -> Result<T, Error>,
    ) -> Option<T> {
        let valid = write(&sample);
        let bytes = self.shaped(valid.as_ref());
        let value = read(&bytes).ok();
        match &value {
            Some(value) => assert_eq!(write(value).as_ref(), bytes),
            None => assert_ne!(valid.as_ref(), bytes, "a valid encoding was refused"),
        }
        value
    }
}
