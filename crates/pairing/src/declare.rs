//! The macros that a pairing curve's module calls. `abelia-curvegen` writes the calls, and proves
//! what they claim.

/// Declares the setting of an elliptic pairing: its groups, its top level and its twist.
#[macro_export]
macro_rules! pairing {
    (
        $(@$tested:ident)?
        $(#[$attribute:meta])*
        $vis:vis struct $name:ident<$parameter:ident = $ground:ty>;
        g1: $g1:ident,
        g2: $g2:ident,
        target: $target:ty,
        twist: $twist:ident,
        embedding: $embedding:ident,
        twisted_frobenius: { x: $x:tt, y: $y:tt $(,)? },
        easy_frobenius: $easy:literal $(,)?
    ) => {
        $(#[$attribute])*
        #[doc(hidden)]
        $vis struct $name<$parameter = $ground>(::core::marker::PhantomData<$parameter>);

        const _: () = {
            use $crate::__private::ff_core::{GroundField, checked, coordinates};
            use $crate::__private::jacobian::{Curve, CurveMap, Divisor, Subgroup};
            use $crate::{__private, elliptic};

            type CurveOf<G> = <<G as Subgroup>::Ambient as Divisor>::Curve;

            impl<$parameter: GroundField<Literal = $ground>> __private::Setting for $name<$parameter> {
                type Ground = $parameter;
                type G1 = $g1<$parameter>;
                type G2 = $g2<$parameter>;
                type Top = <$target as __private::TopLevel>::Marker;
                type Squaring = elliptic::$twist;
                const EASY_FROBENIUS: usize = $easy;

                #[inline(always)]
                fn target_in_residues<AbeliaGt, AbeliaJob>(job: &AbeliaJob) -> Option<AbeliaJob::Output>
                where
                    AbeliaGt: __private::TargetGroup<Setting = Self>,
                    AbeliaJob: __private::TargetJob<AbeliaGt>,
                {
                    __private::target_in_residues::<elliptic::OverTwist<Self>, _, _>(job)
                }
            }

            impl<$parameter: GroundField<Literal = $ground>> elliptic::EllipticSetting for $name<$parameter> {
                type TwistField = <CurveOf<$g2<$parameter>> as Curve>::Field;
                type Curve = CurveOf<$g1<$parameter>>;
                type TwistCurve = CurveOf<$g2<$parameter>>;
                type Twist = elliptic::$twist;
                const EMBEDDING: elliptic::Embedding = elliptic::Embedding::$embedding;
                const TWISTED_FROBENIUS: CurveMap<Self::TwistField> =
                    CurveMap::new(1, coordinates!($ground; $x), coordinates!($ground; $y));
            }

            checked!([$($tested)?] { <$name as elliptic::EllipticSetting>::TWISTED_FROBENIUS.check() });
        };
    };
}

/// Declares the setting of a pairing in genus 2: its groups, its top level, and its twist or the
/// powers of its distortion map.
#[macro_export]
macro_rules! genus2_pairing {
    (
        $(@$tested:ident)?
        $(#[$attribute:meta])*
        $vis:vis struct $name:ident<$parameter:ident = $ground:ty>;
        g1: $g1:ident,
        g2: $g2:ident,
        target: $target:ty,
        twist: $twist:ident,
        $(distortion: [$($power:tt),+ $(,)?],)?
        $(inverse_automorphism: { order: $order:literal, x: $x:tt, y: $y:tt $(,)? },)?
        $(is_generic: $is_generic:literal,)?
        $(easy_frobenius: $easy:literal,)?
    ) => {
        $(#[$attribute])*
        #[doc(hidden)]
        $vis struct $name<$parameter = $ground>(::core::marker::PhantomData<$parameter>);

        const _: () = {
            use $crate::__private::ff_core::constant::Coordinates;
            use $crate::__private::ff_core::{GroundField, checked, coordinates};
            use $crate::__private::jacobian::{Divisor, Subgroup};
            use $crate::hyperelliptic::{Automorphism, HyperellipticSetting};

            type CurveOf<G> = <<G as Subgroup>::Ambient as Divisor>::Curve;

            impl<$parameter: GroundField<Literal = $ground>> $crate::__private::Setting for $name<$parameter> {
                type Ground = $parameter;
                type G1 = $g1<$parameter>;
                type G2 = $g2<$parameter>;
                type Top = <$target as $crate::__private::TopLevel>::Marker;
                type Squaring = $crate::elliptic::Quadratic;
                const EASY_FROBENIUS: usize = 0 $(+ $easy)?;

                #[inline(always)]
                fn target_in_residues<AbeliaGt, AbeliaJob>(job: &AbeliaJob) -> Option<AbeliaJob::Output>
                where
                    AbeliaGt: $crate::__private::TargetGroup<Setting = Self>,
                    AbeliaJob: $crate::__private::TargetJob<AbeliaGt>,
                {
                    $crate::__private::target_in_residues::<<Self as HyperellipticSetting>::Flat, _, _>(job)
                }
            }

            impl<$parameter: GroundField<Literal = $ground>> HyperellipticSetting for $name<$parameter> {
                type Curve = CurveOf<$g1<$parameter>>;
                type G2Curve = CurveOf<$g2<$parameter>>;
                type Twist = $twist<$parameter>;
                type Flat = $crate::hyperelliptic::BelowHalf<Self, $target>;
                type Denominator = [$parameter; if concat!($($(stringify!($power)),+)?).is_empty() { 0 } else { 3 }];
                $(const IS_GENERIC: bool = $is_generic;)?
                $(const DISTORTION: &'static [Coordinates<$ground>] = &[$(coordinates!($ground; $power)),+];)?
                $(const AUTOMORPHISM: Option<Automorphism<$parameter>> = Some(Automorphism {
                    order: $order,
                    x: coordinates!($ground; $x),
                    y: coordinates!($ground; $y),
                });)?
            }

            checked!([$($tested)?] { $crate::hyperelliptic::check_setting::<$name>() });
        };
    };
}

/// Declares GT, with the lattice that splits its exponents along Frobenius, and a polynomial in
/// Frobenius whose kernel in the cyclotomic subgroup is GT.
#[macro_export]
macro_rules! target_group {
    (
        $(@$tested:ident)?
        $(#[$attribute:meta])*
        $vis:vis type $name:ident = $over:ident<$ground:ty>;
        marker: $marker:ident,
        setting: $setting:ident,
        tate: $tate:ident,
        scalar: $order:ty,
        generator: $generator:tt,
        $(lattice: $lattice:tt,)?
        $(relation: $relation:tt,)?
    ) => {
        $crate::__private::jacobian::subgroup_types!($(#[$attribute])* $vis $name, $over, $marker, $ground);

        const _: () = {
            use $crate::__private::ff_core::constant::Coordinates;
            use $crate::__private::ff_core::{GroundField, checked, coordinates};
            use $crate::__private::{TargetGroup, jacobian};

            impl<F> jacobian::__private::Declared<$ground> for $marker<F> {
                const GENERATOR: &'static [Coordinates<$ground>] = &[coordinates!($ground; $generator)];
            }

            checked!([$($tested)?] { $crate::__private::check_target::<$marker>() });

            impl<F: GroundField<Literal = $ground>> jacobian::Subgroup for $marker<F> {
                type Ambient = $crate::Cyclotomic<$setting<F>>;
                type Order = $order;
                type SubgroupKind = $crate::__private::InTopLevel<$tate<F>>;
                jacobian::formats!($ground, $crate::Cyclotomic<$setting<$ground>>, [], []);

                $(const LATTICE: jacobian::mul::Lattice<$order> = jacobian::lattice!($order, $lattice);)?

                $(fn contains(element: &Self::Ambient) -> jacobian::__private::Choice {
                    jacobian::relation!($relation).holds::<Self>(element, |element| element.frobenius(1))
                })?
            }

            impl<F: GroundField<Literal = $ground>> TargetGroup for $marker<F> {
                type Setting = $setting<F>;
            }
        };
    };
}

/// Declares the steps of a Miller loop: for each base point, the bits at which it is added and the
/// bits at which it is subtracted.
#[macro_export]
macro_rules! chain {
    ($(#[$attribute:meta])* $name:ident: [$(($plus:literal, $minus:literal $(,)?)),+ $(,)?] $(,)?) => {
        $(#[$attribute])*
        #[doc(hidden)]
        pub struct $name;

        impl<AbeliaUnused> $crate::__private::Deferred<$crate::__private::Masks, AbeliaUnused> for $name {
            const VALUE: $crate::__private::Masks =
                $crate::__private::ff_core::integers!($($plus, $minus),+).as_chunks().0;
        }

        impl $crate::__private::Chain for $name {
            type PerLine<T: Copy + Send + Sync + 'static> =
                [T; $crate::__private::stored_line_count(&[$($plus, $minus),+])];
        }
    };
}

/// Declares the hard part of a final exponentiation as stages. Each stage is the product over its
/// terms (source, j, n) of an earlier stage's result to the power n·q^j; source 0 is the easy part.
#[macro_export]
macro_rules! hard_part {
    (
        $(@$tested:ident)?
        $(#[$attribute:meta])*
        $name:ident: [$([$(($source:literal, $frobenius:literal, $exponent:literal $(,)?)),+ $(,)?]),+ $(,)?] $(,)?
    ) => {
        $(#[$attribute])*
        #[doc(hidden)]
        pub struct $name;

        impl<AbeliaUnused> $crate::__private::Deferred<$crate::exponentiation::StageList, AbeliaUnused> for $name {
            const VALUE: $crate::exponentiation::StageList = &$crate::exponentiation::stages(
                &$crate::exponentiation::factors(
                    [$($([$source, $frobenius]),+),+],
                    $crate::__private::ff_core::integers!($($($exponent),+),+),
                ),
                [$(&[$($source),+]),+],
            );
        }

        $crate::__private::ff_core::checked!([$($tested)?] { $crate::exponentiation::check_stages::<$name>() });
    };
}

/// Declares a final exponent.
#[macro_export]
macro_rules! exponent {
    ($(@$tested:ident)? $(#[$attribute:meta])* $name:ident: $exponent:literal $(,)?) => {
        $crate::digits!($(@$tested)? $(#[$attribute])* $name: [$exponent]);
    };
}

/// Declares a final exponent by its digits in base q, from the lowest.
#[macro_export]
macro_rules! digits {
    ($(@$tested:ident)? $(#[$attribute:meta])* $name:ident: [$($digit:literal),+ $(,)?] $(,)?) => {
        $(#[$attribute])*
        #[doc(hidden)]
        pub struct $name;

        impl<AbeliaUnused> $crate::__private::Deferred<$crate::exponentiation::DigitList, AbeliaUnused> for $name {
            const VALUE: $crate::exponentiation::DigitList =
                &$crate::__private::ff_core::integers!($($digit),+);
        }

        $crate::__private::ff_core::checked!([$($tested)?] {
            let _ = <$name as $crate::exponentiation::Exponent>::DIGITS;
        });
    };
}

/// Declares a [`PairingEngine`](crate::PairingEngine) from a Miller loop and a final exponentiation.
#[macro_export]
macro_rules! engine {
    (
        $(@$tested:ident)?
        $(#[$attribute:meta])*
        $vis:vis type $name:ident = $over:ident<$ground:ty>;
        target: $target:ident,
        miller: $miller:ty,
        final_exponentiation: $final:ty,
        tate_power: $power:literal $(,)?
    ) => {
        $(#[$attribute])*
        $vis type $name = $over<$ground>;

        #[doc = concat!("[`", stringify!($name), "`] over any form of its ground field.")]
        #[derive(Copy, Default, PartialEq)]
        $vis struct $over<F = $ground>(::core::marker::PhantomData<F>);

        // These three compile faster than their derives.
        $crate::__private::ff_core::debug_marker!($over<F>);
        impl<F: ::core::cmp::Eq> ::core::cmp::Eq for $over<F> {}
        #[allow(clippy::non_canonical_clone_impl, clippy::expl_impl_clone_on_copy)]
        impl<F: ::core::clone::Clone> ::core::clone::Clone for $over<F> {
            fn clone(&self) -> Self {
                Self(self.0)
            }
        }

        impl<F> $crate::__private::Algorithm for $over<F>
        where
            F: $crate::__private::ff_core::GroundField<Literal = $ground>,
        {
            type Target = $target<F>;
        }

        impl<F> $crate::__private::Choices for $over<F> {
            type Miller = $miller;
            type Final = $final;
            const TATE_POWER: &'static str = $power;
        }

        $crate::__private::ff_core::checked!([$($tested)?] {
            let power = $crate::__private::ff_core::declaration::Numeral::new($power);
            assert!(power.bits() > 0, "`tate_power` must not be zero");
        });
    };
}
