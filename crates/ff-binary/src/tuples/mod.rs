//! [Pairs and quads](abelia_ff_core::tuples) of a field of two limbs: in the vector registers of x86-64, or on a model of them.

#[cfg(abelia_backend = "switchable")]
mod model;

use abelia_ff_core::tuples::TupleJob;

use crate::{F2m, Modulus};

core::cfg_select! {
    all(
        target_arch = "x86_64",
        target_feature = "sse2",
        feature = "clmul",
        not(abelia_backend = "portable"),
        not(miri),
    ) => {
        mod avx;
        mod avx2;
        mod avx512;
        mod packed;

        use avx512::in_quads as quads_on_cpu;

        fn pairs_on_cpu<M: Modulus, J: TupleJob<F2m<M>, 2>>(job: &J) -> Option<J::Output> {
            avx2::in_pairs(job).or_else(|| avx::in_pairs(job))
        }
    }
    _ => {
        use {on_no_cpu as pairs_on_cpu, on_no_cpu as quads_on_cpu};

        fn on_no_cpu<J, T>(_: &J) -> Option<T> {
            None
        }
    }
}

/// A lane holds any polynomial of 128 terms that is congruent to its element. This is z¹²⁸ in the field, if its degree
/// is at most 64.
const fn fold_of(modulus: &[usize]) -> Option<u128> {
    let [m @ 65..=128, tail @ ..] = modulus else { return None };
    if tail[0] + 128 - *m > 64 {
        return None;
    }
    let mut fold = 0;
    abelia_ff_core::count_up!(i < tail.len() => { fold |= 1 << (tail[i] + 128 - *m) });
    Some(fold)
}

/// [`Tuple::exponent_of`](abelia_ff_core::tuples::Tuple::exponent_of), for a field of two limbs.
#[inline(always)]
#[allow(dead_code, reason = "only x86-64 and the model have tuples")]
fn exponent_of<M: Modulus>(element: &F2m<M>) -> Option<u32> {
    match element.0.as_ref() {
        [low, 0] if low.is_power_of_two() => Some(low.ilog2()),
        _ => None,
    }
}

type Run<J, T> = fn(&J) -> Option<T>;

/// [`Field::in_pairs`](abelia_ff_core::Field::in_pairs).
#[inline(always)]
pub(crate) fn in_pairs<M: Modulus, J: TupleJob<F2m<M>, 2>>(job: &J) -> Option<J::Output> {
    // A constant picks the function, so that the compiler explores nothing that cannot run.
    let run: Run<J, J::Output> = const {
        if fold_of(M::EXPONENTS).is_some() {
            |job| on_model_or(job, pairs_on_cpu)
        } else {
            |_| None
        }
    };
    run(job)
}

/// [`Field::in_quads`](abelia_ff_core::Field::in_quads).
#[inline(always)]
pub(crate) fn in_quads<M: Modulus, J: TupleJob<F2m<M>, 4>>(job: &J) -> Option<J::Output> {
    let run: Run<J, J::Output> = const {
        if fold_of(M::EXPONENTS).is_some() {
            |job| on_model_or(job, quads_on_cpu)
        } else {
            |_| None
        }
    };
    run(job)
}

#[inline(always)]
fn on_model_or<M: Modulus, const N: usize, J: TupleJob<F2m<M>, N>>(
    job: &J,
    on_cpu: Run<J, J::Output>,
) -> Option<J::Output> {
    #[cfg(abelia_backend = "switchable")]
    if abelia_ff_core::cpu::uses_model() {
        return job.run::<model::Model<M, N>>();
    }
    on_cpu(job)
}
