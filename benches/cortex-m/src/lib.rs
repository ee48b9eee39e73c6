//! Diffie–Hellman on a Cortex-M4, with its instructions and its stack measured. `measure` builds and runs the programs.
#![cfg(target_arch = "arm")]
#![no_std]

use core::arch::asm;
use core::hint::black_box;

use abelia::prelude::*;
use abelia_trace::{trace_start, trace_stop};
use semihosting::{eprintln, println, process};

const PAINT: u32 = 0xa5c3_e187;
const PAINTED_WORDS: usize = 1 << 16;

/// A xorshift generator, which stands in for the device's random source.
pub fn random_source(mut seed: u32) -> impl FnMut(&mut [u8]) {
    move |bytes| {
        for byte in bytes {
            seed ^= seed << 13;
            seed ^= seed >> 17;
            seed ^= seed << 5;
            *byte = seed as u8;
        }
    }
}

/// A secret and its encoded public key.
#[inline(never)]
fn make_key<G: Group>(seed: u32) -> (G::Scalar, G::Bytes) {
    let secret = G::Scalar::random_with(random_source(seed));
    (secret, (G::generator() * secret).to_bytes())
}

/// Uncompressed, because compressing a divisor of genus 3 is not constant time.
#[inline(never)]
fn shared_secret<G: Group>(secret: &G::Scalar, peer: &[u8]) -> Option<G::UncompressedBytes> {
    Some((G::from_bytes(peer).ok()? * secret).to_uncompressed_bytes())
}

/// [`agree_by`] in a group of abelia.
pub fn agree<G: Group>() -> bool {
    agree_by(make_key::<G>, shared_secret::<G>)
}

/// Plays both sides, and tells whether they agree on a secret that depends on their keys. One side is a span.
pub fn agree_by<Secret, Key: AsRef<[u8]>, Shared: PartialEq>(
    make_key: impl Fn(u32) -> (Secret, Key),
    shared_secret: impl Fn(&Secret, &[u8]) -> Option<Shared>,
) -> bool {
    let (b, public_b) = make_key(black_box(2));
    trace_start();
    let (a, public_a) = make_key(black_box(1));
    let secret = shared_secret(&a, public_b.as_ref());
    black_box((&public_a, &secret));
    trace_stop();
    secret.is_some()
        && secret == shared_secret(&b, public_a.as_ref())
        && secret != shared_secret(&a, public_a.as_ref())
}

/// An [`abelia_trace::Print`].
pub fn print(label: core::fmt::Arguments<'_>) {
    semihosting::print!("{label}");
}

/// Runs `work` on a painted stack, prints how many bytes deep it wrote, and exits with its verdict.
pub fn measure(work: fn() -> bool) -> ! {
    const CPACR: *mut u32 = 0xe000_ed88_usize as _;
    // SAFETY: this turns on the FPU, whose registers compiled code may use.
    unsafe {
        CPACR.write_volatile(0xf << 20);
        asm!("dsb", "isb");
    }
    let top: *mut u32;
    // SAFETY: this only reads a register.
    unsafe { asm!("mov {}, sp", out(reg) top, options(nomem, nostack)) };
    let bottom = top.wrapping_sub(PAINTED_WORDS);
    for i in 0..PAINTED_WORDS {
        // SAFETY: all 4 MB of RAM are stack, and no interrupt uses what is below the stack pointer.
        unsafe { bottom.add(i).write_volatile(PAINT) };
    }
    let agreed = black_box(work)();
    let mut unused = 0;
    // SAFETY: these are the words that were painted.
    while unused < PAINTED_WORDS && unsafe { bottom.add(unused).read_volatile() } == PAINT {
        unused += 1;
    }
    if !agreed {
        fail("the two sides disagree");
    }
    if unused == 0 {
        fail("the stack outgrew its paint");
    }
    println!("{}", 4 * (PAINTED_WORDS - unused));
    process::exit(0)
}

fn fail(cause: &str) -> ! {
    eprintln!("{cause}");
    process::exit(1)
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    fail("the program panicked")
}

/// Defines the entry point of a program that measures `work`.
#[macro_export]
macro_rules! program {
    ($work:expr) => {
        #[unsafe(no_mangle)]
        extern "C" fn _start() -> ! {
            $crate::measure($work)
        }
    };
}
