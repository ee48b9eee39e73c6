//! The curves, under the names that arkworks gives them.

/// The module that replaces the crate `$theirs`, with the groups of abelia's module of the same name.
macro_rules! curve {
    (
        $feature:literal, $module:ident, $theirs:ident, $engine:ident,
        prime_fields: [$($prime:ident = $our_prime:ident),*],
        tower: [$($level:ident: $config:ident $coefficients:tt),+] $(,)?
    ) => {
        #[cfg(feature = $feature)]
        pub use $module::$engine;

        #[doc = concat!("In place of the crate `ark-", $feature, "`.")]
        #[cfg(feature = $feature)]
        pub mod $module {
            use abelia_params::$module as ours;
            #[doc(no_inline)]
            pub use $theirs::{Config, Fq, FqConfig, Fr, FrConfig, $($level, $config),+};

            $($crate::convert::convert!($prime, ours::$our_prime);)*
            $($crate::convert::convert!($level, ours::$level, $coefficients);)+

            group!($theirs, g1, G1Affine, G1Projective, G1Group, G1Curve, [G1_GENERATOR_X, G1_GENERATOR_Y]);
            group!($theirs, g2, G2Affine, G2Projective, G2Group, G2Curve, [G2_GENERATOR_X, G2_GENERATOR_Y]);

            /// A first argument of the pairing.
            pub type G1Prepared = $crate::G1Prepared<g1::Config>;
            /// A second argument of the pairing.
            pub type G2Prepared = $crate::G2Prepared<g2::Config, ours::Engine>;

            $crate::pairing::engine!($engine, <$theirs::$engine as ark_ec::pairing::Pairing>::TargetField);
        }
    };
}

macro_rules! group {
    ($theirs:ident, $module:ident, $affine:ident, $projective:ident, $subgroup:ident, $curve:ident, [$x:ident, $y:ident]) => {
        pub use $module::{$affine, $projective};

        /// One group, with its configuration and generator from arkworks.
        pub mod $module {
            #[doc(no_inline)]
            pub use $theirs::$module::{Config, $x, $y};

            /// Its points in affine coordinates.
            pub type $affine = $crate::Affine<Config>;
            /// Its points in Jacobian coordinates.
            pub type $projective = $crate::Projective<Config>;

            impl $crate::GroupConfig for Config {
                type Subgroup = super::ours::$subgroup;
                type Curve = super::ours::$curve;
            }
        }
    };
}

curve! {
    "bls12-377", bls12_377, ark_bls12_377, Bls12_377,
    prime_fields: [Fq = Fq, Fr = Scalar],
    tower: [Fq2: Fq2Config [c0: 0, c1: 1], Fq6: Fq6Config [c0: 0, c1: 1, c2: 2], Fq12: Fq12Config [c0: 0, c1: 1]],
}

curve! {
    "bls12-381", bls12_381, ark_bls12_381, Bls12_381,
    prime_fields: [Fq = Fq, Fr = Scalar],
    tower: [Fq2: Fq2Config [c0: 0, c1: 1], Fq6: Fq6Config [c0: 0, c1: 1, c2: 2], Fq12: Fq12Config [c0: 0, c1: 1]],
}

curve! {
    "bn254", bn254, ark_bn254, Bn254,
    prime_fields: [Fq = Fq, Fr = Scalar],
    tower: [Fq2: Fq2Config [c0: 0, c1: 1], Fq6: Fq6Config [c0: 0, c1: 1, c2: 2], Fq12: Fq12Config [c0: 0, c1: 1]],
}

// In both libraries, its scalars are the base field of BLS12-377.
curve! {
    "bw6-761", bw6_761, ark_bw6_761, BW6_761,
    prime_fields: [Fq = Fq],
    tower: [Fq3: Fq3Config [c0: 0, c1: 1, c2: 2], Fq6: Fq6Config [c0: 0, c1: 1]],
}
