//! A circuit of any size whose witnesses are all large.

use ark_ff::Field;
use ark_relations::gr1cs::{ConstraintSynthesizer, ConstraintSystemRef, Result, Variable};
use ark_relations::lc;

/// Knowledge of an x from which so many steps of x ↦ x² + 1 reach the public input. Each step is a constraint.
#[derive(Clone, Copy)]
pub struct Squarings {
    pub constraints: usize,
}

const SECRET: u64 = 3;

impl Squarings {
    /// The public input.
    pub fn image<F: Field>(self) -> F {
        (0..self.constraints).fold(F::from(SECRET), |x, _| x.square() + F::ONE)
    }
}

impl<F: Field> ConstraintSynthesizer<F> for Squarings {
    fn generate_constraints(self, system: ConstraintSystemRef<F>) -> Result<()> {
        let mut value = F::from(SECRET);
        let mut x = system.new_witness_variable(|| Ok(value))?;
        for step in 1..=self.constraints {
            value = value.square() + F::ONE;
            let next = if step < self.constraints {
                system.new_witness_variable(|| Ok(value))?
            } else {
                system.new_input_variable(|| Ok(value))?
            };
            system.enforce_r1cs_constraint(
                || lc!() + x,
                || lc!() + x,
                || lc!() + next - Variable::One,
            )?;
            x = next;
        }
        Ok(())
    }
}
