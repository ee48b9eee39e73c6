/// Declares an extension field of degree 2, 3 or 5; the [crate's front page](crate) has an example.
///
/// `base` names the level below in terms of the ground field `F`, and `power` lists the coefficients
/// of X^degree. Row i of `frobenius` has the images of X, X², … under the i-th power of Frobenius;
/// one row is enough, and a second makes even powers faster. Each constant is the list of its ground
/// coordinates, lowest first.
#[macro_export]
macro_rules! extension {
    (
        $(#[$attribute:meta])*
        $vis:vis type $name:ident = $over:ident<$ground:ty>;
        marker: $marker:ident,
        base: $base:ty,
        degree: $degree:literal,
        power: [$($power:tt),+ $(,)?],
        frobenius: [$([$($image:tt),+ $(,)?]),+ $(,)?] $(,)?
    ) => {
        $(#[$attribute])*
        $vis type $name = $over<$ground>;

        #[doc = concat!("[`", stringify!($name), "`] over another form of its ground field.")]
        $vis type $over<F> = $crate::Ext<$marker<F>, $degree>;

        #[doc = concat!("The marker of [`", stringify!($name), "`].")]
        #[derive(Debug)]
        $vis struct $marker<F = $ground>(::core::marker::PhantomData<F>);

        const _: () = {
            use $crate::__private::ff_core::constant::Coordinate;
            use $crate::__private::ff_core::{GroundField, coordinates};

            $crate::__private::check_declaration::<$marker, $degree>();

            const BYTES: usize = {
                type F = $ground;
                $degree * <$base as $crate::__private::ff_core::Field>::BYTES
            };

            impl<F: GroundField<Literal = $ground>> $crate::Extension<$degree> for $marker<F> {
                type Base = $base;
                type Bytes = [u8; BYTES];
                const POWER: [&'static [Coordinate<$ground>]; $degree] =
                    [$(coordinates!($ground; $power)),+];
                const FROBENIUS: &'static [&'static [&'static [Coordinate<$ground>]]] =
                    &[$(&[$(coordinates!($ground; $image)),+]),+];
            }
        };
    };
}
