//! Many calls of one kind at once. They go eight at a time: in lanes where the group has them, and under
//! `rayon` on the threads of the current pool.

mod decode;
mod hash;
mod mul;

use alloc::vec;
use alloc::vec::Vec;

use abelia_ff_core::BatchError;
use abelia_ff_core::lanes::{self, LANES};
pub(crate) use decode::from_bytes;
pub(crate) use hash::hash_messages;
pub(crate) use mul::multiples;

/// The fewest inputs that are worth eight lanes. Those take as long as three or four single calls, or as six
/// multiplications in residues.
const MIN_LANES: usize = 4;
const MIN_LANES_BESIDE_RESIDUES: usize = 7;

/// Does the work for up to eight inputs. An error has the index among those.
type Chunk<'a, I, O> = &'a (dyn Fn(&[I], &mut [O]) -> Result<(), BatchError> + Sync);

/// The outputs for all `inputs`, or the first error.
fn in_chunks<I: Sync, O: Copy + Default + Send>(
    inputs: &[I],
    work: Chunk<'_, I, O>,
) -> Result<Vec<O>, BatchError> {
    let mut outputs = vec![O::default(); inputs.len()];
    let failure = |(number, outputs): (usize, &mut [O])| {
        let start = number * LANES;
        let error = work(&inputs[start..][..outputs.len()], outputs).err()?;
        Some(BatchError::new(start + error.index, error.cause))
    };
    #[cfg(feature = "rayon")]
    let first = {
        use rayon::prelude::*;
        outputs.par_chunks_mut(LANES).enumerate().find_map_first(failure)
    };
    #[cfg(not(feature = "rayon"))]
    let first = outputs.chunks_mut(LANES).enumerate().find_map(failure);
    first.map_or(Ok(outputs), Err)
}

/// The same for work that cannot fail. `eight` fills as many outputs as there are, unless the group has no lanes.
fn map<I: Copy + Sync, O: Copy + Default + Send>(
    inputs: &[I],
    min_lanes: usize,
    one: &(dyn Fn(&I) -> O + Sync),
    eight: impl Fn(&[I; LANES], &mut [O]) -> Option<()> + Sync,
) -> Vec<O> {
    /// A function of its own, so that the padded inputs are not on the stack under `one`.
    #[inline(never)]
    fn in_lanes<I: Copy>(
        inputs: &[I],
        min_lanes: usize,
        work: impl FnOnce(&[I; LANES]) -> Option<()>,
    ) -> Option<()> {
        padded(inputs, min_lanes).as_ref().and_then(work)
    }

    let outputs = in_chunks(inputs, &|inputs, outputs: &mut [O]| {
        if in_lanes(inputs, min_lanes, |inputs| eight(inputs, outputs)).is_none() {
            outputs.iter_mut().zip(inputs).for_each(|(out, input)| *out = one(input));
        }
        Ok(())
    });
    outputs.expect("no chunk fails")
}

/// A chunk with its last input repeated in the spare lanes, if it is worth them.
fn padded<I: Copy>(inputs: &[I], min_lanes: usize) -> Option<[I; LANES]> {
    (inputs.len() >= min_lanes).then(|| lanes::padded(inputs).map(|input| *input))
}

/// Lends `work` the bytes of each item. Threads can share those, whatever the items are.
pub(crate) fn with_slices<T>(
    items: impl IntoIterator<Item = impl AsRef<[u8]>>,
    work: impl FnOnce(&[&[u8]]) -> T,
) -> T {
    let items = Vec::from_iter(items);
    work(&Vec::from_iter(items.iter().map(AsRef::as_ref)))
}
