use abelia_ff_core::Integer;
use abelia_ff_core::recode::MAX_TERMS;

use crate::mul::{sparse_multiple, sum_of_multiples};
use crate::{GroupLaw, Subgroup};

/// A polynomial c(φ) in a subgroup's endomorphism that maps the whole group onto the subgroup
/// (Fuentes-Castañeda, Knapp and Rodríguez-Henríquez, "Faster hashing to G2", 2011).
#[derive(Debug)]
pub struct Cofactor {
    /// x, which is the seed of the curve's family, if any.
    pub radix: Integer<'static>,
    /// The coefficients of c to the base x: row by row from the highest power of x, and within a row
    /// from φ⁰ up.
    pub digits: &'static [&'static [Integer<'static>]],
}

impl Cofactor {
    /// Horner's rule in x.
    #[inline(never)]
    pub fn clear<S: Subgroup>(&self, element: &S::Ambient) -> S::Ambient {
        let mut terms = [(*element, self.radix); MAX_TERMS + 1];
        let degree = self.digits.iter().map(|row| row.len()).max().unwrap_or(0);
        for j in 2..=degree {
            terms[j].0 = S::endomorphism(&terms[j - 1].0);
        }
        terms[0].0 = S::Ambient::identity();
        for (i, row) in self.digits.iter().enumerate() {
            terms[1..].iter_mut().zip(*row).for_each(|(term, digit)| term.1 = *digit);
            // Tiny digits have no doublings to share with x, which may then have a cheaper chain.
            let is_apart = i > 0 && row.iter().all(|digit| digit.bits_vartime() <= 2);
            let multiple = is_apart.then(|| sparse_multiple::<S>(&terms[0].0, self.radix));
            terms[0] = match multiple.flatten() {
                Some(multiple) => (multiple, Integer::from_be_bytes(&[1])),
                None => (terms[0].0, self.radix),
            };
            terms[0].0 = sum_of_multiples(&terms[usize::from(i == 0)..=row.len()]);
        }
        terms[0].0
    }
}
