use abelia_ff_core::{ExtensionField, PrimeField};
use abelia_jacobian::{Divisor, Subgroup};
use abelia_pairing::__private::{Algorithm, Setting, TargetGroup};

/// Something done for each type of a curve's module, by that module's `describe`. Fields come first,
/// from level 0 up.
pub trait Visitor {
    /// Level 0, in odd characteristic.
    fn prime_field<F: PrimeField>(&mut self) {}

    /// A higher level.
    fn extension<F: ExtensionField>(&mut self) {}

    /// `g1` or `g2`.
    fn group<S: Subgroup<Ambient: Divisor>>(&mut self, _name: &'static str) {}

    /// An engine. The first is the default.
    fn engine<A: DivisorEngine>(&mut self, _name: &'static str) {}
}

/// An engine whose arguments are divisors.
pub trait DivisorEngine:
    Algorithm<
    Target: TargetGroup<
        Setting: Setting<G1: Subgroup<Ambient: Divisor>, G2: Subgroup<Ambient: Divisor>>,
    >,
>
{
}

impl<A, S> DivisorEngine for A
where
    A: Algorithm<Target: TargetGroup<Setting = S>>,
    S: Setting<G1: Subgroup<Ambient: Divisor>, G2: Subgroup<Ambient: Divisor>>,
{
}

/// Lists a module's types, for the law suites and for tools.
#[macro_export]
macro_rules! describe {
    (
        fields: [$ground:ty $(, $extension:ty)* $(,)?],
        groups: [$($group_name:literal => $group:ty),+ $(,)?]
        $(, engines: [$($engine_name:literal => $engine:ty),* $(,)?])? $(,)?
    ) => {
        #[doc(hidden)]
        pub fn describe(visitor: &mut impl $crate::Visitor) {
            visitor.prime_field::<$ground>();
            $(visitor.extension::<$extension>();)*
            $(visitor.group::<$group>($group_name);)+
            $($(visitor.engine::<$engine>($engine_name);)*)?
        }
    };
}
