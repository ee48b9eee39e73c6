//! dalek's X25519. It makes a key from its table of the base point, as it does by default.
#![no_std]
#![no_main]

use abelia_cortex_m::{agree_by, random_source};
use x25519_dalek::{PublicKey, StaticSecret};

#[inline(never)]
fn make_key(seed: u32) -> (StaticSecret, [u8; 32]) {
    let mut bytes = [0; 32];
    random_source(seed)(&mut bytes);
    let secret = StaticSecret::from(bytes);
    let key = PublicKey::from(&secret).to_bytes();
    (secret, key)
}

#[inline(never)]
fn shared_secret(secret: &StaticSecret, peer: &[u8]) -> Option<[u8; 32]> {
    let shared = secret.diffie_hellman(&<[u8; 32]>::try_from(peer).ok()?.into());
    shared.was_contributory().then(|| shared.to_bytes())
}

abelia_cortex_m::program!(|| agree_by(make_key, shared_secret));
