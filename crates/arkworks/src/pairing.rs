//! arkworks' `Pairing` on a curve's default engine, whose value is the same.

/// Declares the engine in a curve's module, where abelia's module is `ours`.
// With `inline`, nothing is compiled for a curve that is not used.
macro_rules! engine {
    ($engine:ident, $target:ty) => {
        /// The pairing.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub struct $engine;

        const _: () = {
            use alloc::vec::Vec;

            use abelia_ff_core::{Error, Field};
            use abelia_jacobian::Encoding;
            use abelia_pairing::__private::MaybePrepared;
            use abelia_pairing::{MillerValue, PairingEngine};
            use ark_ec::pairing::{MillerLoopOutput, Pairing, PairingOutput};
            use $crate::Convert;

            impl $engine {
                /// The same element of GT here.
                #[inline]
                pub fn output_from_abelia(element: &ours::Gt) -> PairingOutput<Self> {
                    PairingOutput(Convert::from_abelia(element.ambient().value()))
                }

                /// The same element in abelia, if it lies in GT.
                #[inline]
                pub fn output_to_abelia(output: &PairingOutput<Self>) -> Result<ours::Gt, Error> {
                    ours::Gt::from_uncompressed_bytes(&output.0.to_abelia().to_be_bytes())
                }
            }

            impl Pairing for $engine {
                type BaseField = Fq;
                type ScalarField = Fr;
                type G1 = G1Projective;
                type G1Affine = G1Affine;
                type G1Prepared = G1Prepared;
                type G2 = G2Projective;
                type G2Affine = G2Affine;
                type G2Prepared = G2Prepared;
                type TargetField = $target;

                /// # Panics
                ///
                /// As in arkworks, if the two lists differ in length.
                fn multi_miller_loop(
                    firsts: impl IntoIterator<Item = impl Into<G1Prepared>>,
                    seconds: impl IntoIterator<Item = impl Into<G2Prepared>>,
                ) -> MillerLoopOutput<Self> {
                    let firsts = Vec::from_iter(firsts.into_iter().map(Into::into));
                    miller_loop(&firsts, &Vec::from_iter(seconds.into_iter().map(Into::into)))
                }

                #[inline]
                fn final_exponentiation(
                    value: MillerLoopOutput<Self>,
                ) -> Option<PairingOutput<Self>> {
                    let value = Some(value.0.to_abelia()).filter(|value| *value != Field::ZERO)?;
                    let power =
                        ours::Engine::final_exponentiation(&MillerValue::new_unchecked(value));
                    Some(Self::output_from_abelia(&power))
                }
            }

            #[inline]
            fn miller_loop(
                firsts: &[G1Prepared],
                seconds: &[G2Prepared],
            ) -> MillerLoopOutput<$engine> {
                assert_eq!(
                    firsts.len(),
                    seconds.len(),
                    "a product of pairings needs as many points of G1 as of G2"
                );
                let pairs = firsts.iter().zip(seconds);
                let pairs =
                    pairs.map(|(p, q)| (p.0.to_abelia_unchecked(), MaybePrepared(q.parts())));
                MillerLoopOutput(Convert::from_abelia(ours::Engine::miller_loop(pairs).value()))
            }
        };
    };
}
pub(crate) use engine;
