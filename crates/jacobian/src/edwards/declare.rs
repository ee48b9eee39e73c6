//! The macros that the module of a twisted Edwards curve calls. `abelia-curvegen` derives and proves their constants.

/// Declares the marker of a twisted Edwards curve, generic over its field `F`, and names for a whole curve that is complete.
#[doc(hidden)]
#[macro_export]
macro_rules! edwards_curve {
    (
        $(#[$attribute:meta])*
        $vis:vis struct $name:ident<F = $ground:ty>;
        a: $a:tt,
        d: $d:tt,
        cofactor: $cofactor:literal,
        weierstrass: $weierstrass:ty,
        montgomery: { $($key:ident: $constant:tt),+ $(,)? },
        $(complete: [$point:ident, $affine:ident],)?
    ) => {
        $(#[$attribute])*
        $vis struct $name<F = $ground>(::core::marker::PhantomData<F>);
        $crate::__private::ff_core::debug_marker!($name<F>);

        $(
            /// A point of the whole curve, which may lie outside the subgroup.
            $vis type $point = $crate::edwards::Extended<$name<$ground>>;

            #[doc = concat!("[`", stringify!($point), "`] in affine form.")]
            $vis type $affine = $crate::edwards::Point<$name<$ground>>;

            impl<F: $crate::__private::ff_core::GroundField<Literal = $ground>> $crate::edwards::CompleteCurve for $name<F> {}
        )?

        const _: () = {
            use $crate::__private::ff_core::constant::Coordinate;
            use $crate::__private::ff_core::{GroundField, Integer, coordinates, integer};
            use $crate::edwards::Montgomery;

            impl<F: GroundField<Literal = $ground>> $crate::edwards::EdwardsCurve for $name<F> {
                type Field = F;
                type Weierstrass = $weierstrass;
                type Bytes = [u8; (<$ground as GroundField>::BITS + 1).div_ceil(8)];

                const A: &'static [Coordinate<$ground>] = coordinates!($ground; $a);
                const D: &'static [Coordinate<$ground>] = coordinates!($ground; $d);
                const COFACTOR: Integer<'static> = integer!($cofactor);
                const IS_COMPLETE: bool = !concat!($(stringify!($point))?).is_empty();
                const MONTGOMERY: Montgomery<$ground> = Montgomery { $($key: coordinates!($ground; $constant)),+ };
            }
        };
    };
}

/// Declares its subgroup of prime order. The keys are those of [`subgroup!`](crate::subgroup).
#[doc(hidden)]
#[macro_export]
macro_rules! edwards_subgroup {
    (
        $(@$tested:ident)?
        $(#[$attribute:meta])*
        $vis:vis type $name:ident = $over:ident<$ground:ty>;
        affine: $affine:ident,
        marker: $marker:ident,
        curve: $curve:ty,
        scalar: $order:ty,
        generator: [$x:tt, $y:tt $(,)?],
        $(endomorphism: { b: $b:tt, c: $c:tt $(,)? }, lattice: $lattice:tt,)?
        $(membership: [$($membership:literal),+ $(,)?],)?
        $(hash: $hash:tt,)?
    ) => {
        $crate::subgroup_types!($(#[$attribute])* $vis $name, $over, $marker, $ground);

        #[doc = concat!("[`", stringify!($name), "`] in affine form.")]
        $vis type $affine = $crate::AffineElement<$marker<$ground>>;

        const _: () = {
            #[allow(unused_imports)]
            use $crate::__private::ff_core::{self, GroundField, checked, constant::Coordinate, coordinates, integers};
            use $crate::edwards;

            impl<F> edwards::Declared<$ground> for $marker<F> {
                const GENERATOR: [&'static [Coordinate<$ground>]; 2] = [coordinates!($ground; $x), coordinates!($ground; $y)];
                $(const ENDOMORPHISM: Option<edwards::DegreeTwo<$ground>> =
                    Some([coordinates!($ground; $b), coordinates!($ground; $c)]);)?
                $(const SUITE: $crate::hash::Suite = $crate::suite!($hash);)?
            }

            checked!([$($tested)?] { edwards::check_subgroup::<$marker>() });

            impl<F: GroundField<Literal = $ground>> $crate::Subgroup for $marker<F> {
                type Ambient = edwards::Extended<$curve>;
                type Order = $order;
                type SubgroupKind = edwards::OnEdwards;
                $crate::formats!($ground, edwards::Point<$curve>, [edwards::Rfc8032], [edwards::Pair]);

                $(const MEMBERSHIP: &'static [ff_core::Integer<'static>] = &integers!($($membership),+);)?
                $(const LATTICE: $crate::mul::Lattice<$order> = $crate::lattice!($order, $lattice);)?

                fn contains(point: &Self::Ambient) -> $crate::__private::Choice {
                    edwards::contains::<Self>(point)
                }
            }
        };
    };
}
