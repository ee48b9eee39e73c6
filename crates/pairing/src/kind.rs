//! GT as a kind of subgroup: its generator, its endomorphism and its hash.

use core::fmt;
use core::marker::PhantomData;

use abelia_ff_core::declaration::check_lengths;
use abelia_ff_core::hash::Expander;
use abelia_ff_core::{Field, Linear};
use abelia_jacobian::__private::{Declared, GroupJob, Kind};
use subtle::ConditionallySelectable;

use crate::Cyclotomic;
use crate::engine::{Algorithm, SettingOf};
use crate::exponentiation::FinalExponentiation;
use crate::setting::{Setting, TargetGroup, Top};
use crate::workspace::{TargetJob, TargetWorkspace};

type Literal<S> = <<S as Setting>::Ground as Linear>::Literal;

/// The kind of the group onto which the Tate engine `A` maps.
#[derive(Debug)]
pub struct InTopLevel<A>(PhantomData<A>);

impl<A: Algorithm<Target = G>, G: TargetGroup + Declared<Literal<G::Setting>>> Kind<G>
    for InTopLevel<A>
{
    fn generator() -> G::Ambient {
        Cyclotomic(Field::from_constant(G::GENERATOR[0]))
    }

    fn endomorphism(element: &G::Ambient) -> G::Ambient {
        element.frobenius(1)
    }

    fn affine_endomorphism(element: &G::Ambient) -> G::Ambient {
        element.frobenius(1)
    }

    /// A hashed element of the top level to the power (q^k − 1)/r.
    fn hash<X: Expander>(message: &[u8], domain: &[u8]) -> G::Ambient {
        let mut f = Top::<SettingOf<A>>::hash_message_with::<X>(message, domain);
        f.conditional_assign(&Field::ONE, f.is_zero());
        A::Final::apply(&f)
    }

    fn display(element: &G::Ambient, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(element.value(), f)
    }

    #[inline(always)]
    fn in_residues<J: GroupJob<G>>(job: &J) -> Option<J::Output> {
        struct AsGroup<'a, J>(&'a J);

        impl<G: TargetGroup, J: GroupJob<G>> TargetJob<G> for AsGroup<'_, J> {
            type Output = J::Output;

            fn run<W: TargetWorkspace<G>>(&self, workspace: &W) -> J::Output {
                self.0.run(workspace)
            }
        }

        G::Setting::target_in_residues(&AsGroup(job))
    }
}

/// Fails the build of a GT that has a list of the wrong length.
pub const fn check_target<G: TargetGroup + Declared<Literal<G::Setting>>>() {
    check_lengths(G::GENERATOR, Top::<G::Setting>::DEGREE);
    G::LATTICE.check();
}
