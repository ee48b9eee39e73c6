#![no_std]
#![no_main]

abelia_cortex_m::program!(abelia_cortex_m::agree::<abelia::params::g3_b55::G1>);
