//! The size of this program is taken off the others.
#![no_std]
#![no_main]

abelia_cortex_m::program!(|| true);
