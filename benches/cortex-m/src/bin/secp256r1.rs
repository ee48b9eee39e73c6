#![no_std]
#![no_main]

abelia_cortex_m::program!(abelia_cortex_m::agree::<abelia::params::secp256r1::G1>);
