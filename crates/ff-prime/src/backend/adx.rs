//! Rows by MULX, with two carry chains at once: ADCX adds the low halves and ADOX the high ones.
//!
//! Up to [`REGISTER_LIMBS`] the accumulator is a list of register operands, which LLVM renames from
//! one row to the next, so a whole product stays in registers. Longer ones stay in memory.
//!
//! No block is `pure`, for the reason that [`abelia_ff_core::cpu`] gives.
#![allow(unsafe_code)]

use core::arch::asm;

use abelia_ff_core::cpu::Tier;
use abelia_ff_core::limbs::Limbs;

use super::{REGISTER_LIMBS, Rows};

/// Proof that the CPU has BMI2 and ADX.
#[derive(Clone, Copy)]
pub(crate) struct Adx(());

/// Expands `$template` for a row of the length of `$a`. It gets the operand text of each limb of
/// `$a`: short rows come in registers, and the others through a pointer.
macro_rules! by_length {
    ($template:ident($($first:tt)*), $a:ident) => {
        match *$a {
            [a0] => $template!($($first)* nomem, "{a0}", [], a0 = in(reg) a0),
            [a0, a1] => $template!(
                $($first)* nomem, "{a0}", [1 "{a1}"], a0 = in(reg) a0, a1 = in(reg) a1
            ),
            [a0, a1, a2] => $template!(
                $($first)* nomem, "{a0}", [1 "{a1}" 2 "{a2}"],
                a0 = in(reg) a0, a1 = in(reg) a1, a2 = in(reg) a2
            ),
            _ => match $a.len() {
                4 => by_length!($template($($first)*), $a, 1 2 3),
                5 => by_length!($template($($first)*), $a, 1 2 3 4),
                6 => by_length!($template($($first)*), $a, 1 2 3 4 5),
                7 => by_length!($template($($first)*), $a, 1 2 3 4 5 6),
                8 => by_length!($template($($first)*), $a, 1 2 3 4 5 6 7),
                _ => unreachable!(),
            },
        }
    };
    ($template:ident($($first:tt)*), $a:ident, $($i:tt)*) => {
        $template!(
            $($first)* readonly, "[{a}]", [$($i concat!("[{a} + 8*", $i, "]"))*],
            a = in(reg) $a.as_ptr()
        )
    };
}

impl Rows for Adx {
    #[inline]
    fn detect() -> Option<Self> {
        Tier::Adx.detect().then_some(Self(()))
    }

    #[inline(always)]
    fn detected() -> Option<Self> {
        Tier::Adx.detected().then_some(Self(()))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn mul<L: Limbs>(self, t: &mut [u64], a: &[u64], b: u64) -> u64 {
        if const { L::LEN > REGISTER_LIMBS } {
            t.fill(0);
            self.mul_add::<L>(t, None, a, b)
        } else {
            self.mul_in_registers(t, a, b)
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn mul_add<L: Limbs>(self, t: &mut [u64], top: Option<u64>, a: &[u64], b: u64) -> u64 {
        if const { L::LEN <= REGISTER_LIMBS } {
            self.mul_add_in_registers(t, top, a, b)
        } else if t.len() == L::LEN {
            top.unwrap_or(0).wrapping_add(self.mul_add_in_memory::<L>(t, a, b, 0))
        } else {
            top.unwrap_or(0).wrapping_add(self.mul_add_in_runs(t, a, b))
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn double_and_add_squares<L: Limbs>(self, t: &mut [u64], a: &L) {
        let (a, top) = (a.words(), 2 * L::LEN - 1);
        t[0] = a[0].wrapping_mul(a[0]);
        let (middle, last) = t[1..].split_at_mut(top - 1);
        // ADCX doubles, while ADOX adds the squares.
        macro_rules! template {
            ($($option:ident)*; [$($steps:tt)*] $($operands:tt)*) => {
                // SAFETY: `self` proves that MULX and ADX exist. The steps read the limbs of `a`,
                // and touch no other memory than the 2N − 2 limbs of `middle`.
                unsafe {
                    asm!(
                        "xor edx, edx",
                        "mov rdx, [{a}]",
                        "mulx {high}, rdx, rdx",
                        $($steps)*
                        "mov edx, 0",
                        "adox {high}, rdx",
                        "adc {high}, 0",
                        $($operands)*
                        a = in(reg) a.as_ptr(),
                        high = out(reg) last[0],
                        out("rdx") _,
                        options(nostack $(, $option)*),
                    )
                }
            };
        }
        macro_rules! in_registers {
            ($($i:tt: $odd:tt $even:tt),*) => {
                template!(readonly; [$(
                    concat!("adcx {", $odd, "}, {", $odd, "}"),
                    concat!("adox {", $odd, "}, {high}"),
                    concat!("mov rdx, [{a} + 8*", $i, "]"),
                    "mulx {high}, rdx, rdx",
                    concat!("adcx {", $even, "}, {", $even, "}"),
                    concat!("adox {", $even, "}, rdx"),
                )*] $(inout(reg) middle[$odd], inout(reg) middle[$even],)*)
            };
        }
        match const { L::LEN } {
            1 => in_registers!(),
            2 => in_registers!(1: 0 1),
            3 => in_registers!(1: 0 1, 2: 2 3),
            4 => in_registers!(1: 0 1, 2: 2 3, 3: 4 5),
            5 => in_registers!(1: 0 1, 2: 2 3, 3: 4 5, 4: 6 7),
            6 => in_registers!(1: 0 1, 2: 2 3, 3: 4 5, 4: 6 7, 5: 8 9),
            _ => template!(; [
                ".irp i, 1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31",
                ".if \\i < {length}",
                "mov {limb}, [{t} + 16*\\i - 16]",
                "adcx {limb}, {limb}",
                "adox {limb}, {high}",
                "mov [{t} + 16*\\i - 16], {limb}",
                "mov rdx, [{a} + 8*\\i]",
                "mulx {high}, rdx, rdx",
                "mov {limb}, [{t} + 16*\\i - 8]",
                "adcx {limb}, {limb}",
                "adox {limb}, rdx",
                "mov [{t} + 16*\\i - 8], {limb}",
                ".endif",
                ".endr",
            ] length = const L::LEN, t = in(reg) middle.as_mut_ptr(), limb = out(reg) _,),
        }
    }
}

impl Adx {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn mul_in_registers(self, t: &mut [u64], a: &[u64], b: u64) -> u64 {
        let top;
        macro_rules! template {
            ($memory:ident, $a0:literal, [$($i:tt $ai:expr)*], $($operands:tt)*) => {
                // SAFETY: `self` proves that MULX exists, and the only memory read is `a`.
                unsafe {
                    asm!(
                        "xor {other:e}, {other:e}",
                        // High halves alternate between two registers, and end in `top`.
                        ".if {length} & 1",
                        concat!("mulx {top}, {0}, ", $a0),
                        ".else",
                        concat!("mulx {other}, {0}, ", $a0),
                        ".endif",
                        $(
                            concat!(".if ({length} - ", $i, ") & 1"),
                            concat!("mulx {top}, {", $i, "}, ", $ai),
                            concat!("adc {", $i, "}, {other}"),
                            ".else",
                            concat!("mulx {other}, {", $i, "}, ", $ai),
                            concat!("adc {", $i, "}, {top}"),
                            ".endif",
                        )*
                        "adc {top}, 0",
                        out(reg) t[0],
                        $(out(reg) t[$i],)*
                        top = out(reg) top,
                        other = out(reg) _,
                        length = const [0 $(, $i)*].len(),
                        $($operands)*,
                        in("rdx") b,
                        options($memory, nostack),
                    )
                }
            };
        }
        by_length!(template(), a);
        top
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn mul_add_in_registers(self, t: &mut [u64], top: Option<u64>, a: &[u64], b: u64) -> u64 {
        let mut sum = top.unwrap_or(0);
        macro_rules! template {
            (
                $clear:literal $direction:ident $memory:ident, $a0:literal, [$($i:tt $ai:expr)*],
                $($operands:tt)*
            ) => {
                // SAFETY: `self` proves that MULX and ADX exist, and the only memory read is `a`.
                unsafe {
                    asm!(
                        $clear,
                        concat!("mulx {high}, {low}, ", $a0),
                        "adcx {0}, {low}",
                        $(
                            concat!("adox {", $i, "}, {high}"),
                            concat!("mulx {high}, {low}, ", $ai),
                            concat!("adcx {", $i, "}, {low}"),
                        )*
                        "adox {top}, {high}",
                        "adc {top}, 0",
                        inout(reg) t[0],
                        $(inout(reg) t[$i],)*
                        top = $direction(reg) sum,
                        low = out(reg) _,
                        high = out(reg) _,
                        $($operands)*,
                        in("rdx") b,
                        options($memory, nostack),
                    )
                }
            };
        }
        // The XOR clears both carry flags, and a fresh top limb with them.
        match top {
            Some(_) => by_length!(template("xor {low:e}, {low:e}" inout), a),
            None => by_length!(template("xor {top:e}, {top:e}" out), a),
        }
        sum
    }

    /// Adds a·b + `carry` to `t`, over as many limbs as `Run` has, and returns the carry.
    #[inline(always)]
    fn mul_add_in_memory<Run: Limbs>(
        self,
        t: &mut [u64],
        a: &[u64],
        b: u64,
        mut carry: u64,
    ) -> u64 {
        let (t, a) = (&mut t[..Run::LEN], &a[..Run::LEN]);
        // SAFETY: `self` proves that MULX and ADX exist. Both slices have `Run::LEN` limbs, and
        // only `t` is written.
        unsafe {
            asm!(
                "xor {low:e}, {low:e}",
                ".irp i, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15",
                ".if 2*\\i < {length}",
                "mulx {high}, {low}, [{a} + 16*\\i]",
                "adcx {low}, [{t} + 16*\\i]",
                "adox {low}, {carry}",
                "mov [{t} + 16*\\i], {low}",
                ".endif",
                ".if 2*\\i + 1 < {length}",
                "mulx {carry}, {low}, [{a} + 16*\\i + 8]",
                "adcx {low}, [{t} + 16*\\i + 8]",
                "adox {low}, {high}",
                "mov [{t} + 16*\\i + 8], {low}",
                ".endif",
                ".endr",
                ".if {length} & 1",
                "mov {carry}, {high}",
                ".endif",
                "mov {low:e}, 0",
                "adox {carry}, {low}",
                "adc {carry}, 0",
                length = const Run::LEN,
                t = in(reg) t.as_mut_ptr(),
                a = in(reg) a.as_ptr(),
                carry = inout(reg) carry,
                low = out(reg) _,
                high = out(reg) _,
                in("rdx") b,
                options(nostack),
            );
        }
        carry
    }

    /// A row of fewer than 32 limbs, in one run for each set bit of its length.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn mul_add_in_runs(self, t: &mut [u64], a: &[u64], b: u64) -> u64 {
        let (mut done, mut carry) = (0, 0);
        macro_rules! runs {
            ($($run:literal)*) => {$(
                if t.len() & $run != 0 {
                    carry = self.mul_add_in_memory::<[u64; $run]>(&mut t[done..], &a[done..], b, carry);
                    done += $run;
                }
            )*};
        }
        runs!(16 8 4 2 1);
        debug_assert_eq!(done, t.len());
        carry
    }
}
