//! What the program `groth16` asks of each build of this package.

/// A prover and a verifier with their keys.
pub trait Side {
    /// The proving key.
    fn key(&self) -> Vec<u8>;

    /// Synthesizes the circuit and proves it.
    fn prove(&self) -> Vec<u8>;

    /// Decodes the proof, and returns what checks it under the prepared key.
    fn verifier(&self, proof: &[u8]) -> Box<dyn Fn() -> bool>;
}
