//! abelia's side of each job: constant time, from random points in projective form.

use abelia::prelude::*;

use crate::Inputs;
use crate::timing::{Work, work};

pub fn pairing<E: PairingEngine>() -> Work {
    let inputs = Inputs::new(|| (E::G1::random(&mut rand::rng()), E::G2::random(&mut rand::rng())));
    work(move |i| E::pairing(&inputs.get(i).0, &inputs.get(i).1))
}

fn terms<G: Group>() -> Inputs<(G, G::Scalar)> {
    Inputs::new(|| (G::random(&mut rand::rng()), G::Scalar::random(&mut rand::rng())))
}

pub fn mul<G: Group>() -> Work {
    let inputs = terms::<G>();
    work(move |i| inputs.get(i).0 * inputs.get(i).1)
}

/// A multiplication that ends in affine form, as the peers' key agreements do.
pub fn ecdh<G: Group>() -> Work {
    let inputs = terms::<G>();
    work(move |i| (inputs.get(i).0 * inputs.get(i).1).to_affine())
}
