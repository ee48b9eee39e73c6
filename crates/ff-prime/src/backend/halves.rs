//! A limb as two words, in plain Rust for 32-bit CPUs and WebAssembly. There a product in `u128` is a call, or
//! adds up halves that are known to be zero. See `portable` for what each function does.

/// The low word first.
#[inline(always)]
pub(crate) const fn split(limb: u64) -> [u32; 2] {
    [limb as u32, (limb >> 32) as u32]
}

#[inline(always)]
pub(crate) const fn join([low, high]: [u32; 2]) -> u64 {
    low as u64 | (high as u64) << 32
}

#[inline(always)]
pub(crate) fn mul_limb(a: u64, b: u64, t: u64, carry: u64) -> (u64, u64) {
    let ([a0, a1], [b0, b1], [t0, t1], [c0, c1]) = (split(a), split(b), split(t), split(carry));
    let (t0, c0) = a0.carrying_mul_add(b0, t0, c0);
    let (t1, c0) = a1.carrying_mul_add(b0, t1, c0);
    let (t1, c1) = a0.carrying_mul_add(b1, t1, c1);
    let (c0, c1) = a1.carrying_mul_add(b1, c0, c1);
    (join([t0, t1]), join([c0, c1]))
}

/// LLVM keeps a chain of these in the carry flag.
#[inline(always)]
pub(crate) fn add_with_carry(a: u64, b: u64, carry: bool) -> (u64, bool) {
    if cfg!(target_family = "wasm") {
        // It has 64-bit sums, and no flag.
        return a.carrying_add(b, carry);
    }
    let ([a0, a1], [b0, b1]) = (split(a), split(b));
    let (low, carry) = a0.carrying_add(b0, carry);
    let (high, carry) = a1.carrying_add(b1, carry);
    (join([low, high]), carry)
}

/// As a sum, since LLVM does not keep a borrow in the flag.
#[inline(always)]
pub(crate) fn sub_with_borrow(a: u64, b: u64, borrow: bool) -> (u64, bool) {
    if cfg!(target_family = "wasm") {
        return a.borrowing_sub(b, borrow);
    }
    let (difference, carry) = add_with_carry(a, !b, !borrow);
    (difference, !carry)
}
