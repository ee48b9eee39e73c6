//! The client requests of Memcheck, which `valgrind.h` and `memcheck.h` define for C. Memcheck reports
//! each branch and each address that depends on undefined memory.
#![allow(unsafe_code)]

const COUNT_ERRORS: usize = 0x1201;
const MAKE_UNDEFINED: usize = 0x4d43_0001;
const MAKE_DEFINED: usize = 0x4d43_0002;
const GET_VALIDITY_BITS: usize = 0x4d43_0008;

/// Zero outside valgrind.
fn request(code: usize, [a, b, c]: [usize; 3]) -> usize {
    let (arguments, mut result) = ([code, a, b, c, 0, 0], 0);
    // SAFETY: the rotations add up to two turns, so a real CPU changes nothing but the flags. Valgrind
    // takes them as a request, and touches only the memory that the callers name.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        std::arch::asm!(
            "rol rdi, 3", "rol rdi, 13", "rol rdi, 61", "rol rdi, 51", "xchg rbx, rbx",
            in("rax") &raw const arguments,
            inout("rdx") result,
        );
    }
    result
}

fn mark<T>(code: usize, mut value: T) -> T {
    request(code, [(&raw mut value).expose_provenance(), size_of::<T>(), 0]);
    value
}

/// The same value, which nothing may branch on.
pub fn secret<T>(value: T) -> T {
    mark(MAKE_UNDEFINED, value)
}

/// A result, free to be compared. It must have depended on a secret, or else the check saw nothing.
#[track_caller]
pub fn reveal<T>(value: T) -> T {
    let mut undefined = vec![0u8; size_of::<T>()];
    let addresses =
        [(&raw const value).expose_provenance(), undefined.as_mut_ptr().expose_provenance()];
    request(GET_VALIDITY_BITS, [addresses[0], addresses[1], undefined.len()]);
    assert!(
        undefined.iter().any(|&bits| bits != 0),
        "no secret reached this: is valgrind running?"
    );
    mark(MAKE_DEFINED, value)
}

/// How many faults Memcheck has found so far.
pub fn errors() -> usize {
    request(COUNT_ERRORS, [0; 3])
}
