//! What a final exponentiation needs of the top level, apart from how it is stored.

use abelia_ff_core::Integer;
use abelia_jacobian::__private::{InLimbs, Workspace};

use crate::Cyclotomic;
use crate::setting::{Setting, Squaring, TargetGroup, Top};
use crate::target::unitary;

/// The cyclotomic subgroup around `G`, in one storage.
pub trait TargetWorkspace<G: TargetGroup>: Workspace<G> {
    /// Whether [`compressed_multiple`](Self::compressed_multiple) ever gives a result.
    const COMPRESSES: bool = false;

    /// [`unitary`].
    fn unitary(&self, f: &Top<G::Setting>) -> Self::Element;

    /// `element` to the power q^`power`.
    fn frobenius(&self, element: &Self::Element, power: usize) -> Self::Element;

    /// `[n]element` by compressed squarings, if they pay.
    fn compressed_multiple(
        &self,
        _element: &Self::Element,
        _n: Integer<'_>,
    ) -> Option<Self::Element> {
        None
    }
}

/// Work that can be done in any storage of the cyclotomic subgroup.
pub trait TargetJob<G: TargetGroup> {
    /// Its result.
    type Output;

    /// Does the work.
    fn run<W: TargetWorkspace<G>>(&self, workspace: &W) -> Self::Output;
}

impl<G: TargetGroup> TargetWorkspace<G> for InLimbs<G> {
    const COMPRESSES: bool = <G::Setting as Setting>::Squaring::COMPRESSES;

    fn unitary(&self, f: &Top<G::Setting>) -> G::Ambient {
        Cyclotomic(unitary::<G::Setting>(f))
    }

    fn frobenius(&self, element: &G::Ambient, power: usize) -> G::Ambient {
        element.frobenius(power)
    }

    fn compressed_multiple(&self, element: &G::Ambient, n: Integer<'_>) -> Option<G::Ambient> {
        element.mul_compressed(n)
    }
}
