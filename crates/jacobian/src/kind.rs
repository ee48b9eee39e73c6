//! What differs between the kinds of subgroup: their generators, endomorphisms and hashes.
//!
//! A declaration supplies only constants, and the code that uses them stands here. So the compiler
//! checks that code once, and not again for each group of the catalog.

use core::fmt;

use abelia_ff_core::constant::Coordinate;
use abelia_ff_core::declaration::check_lengths;
use abelia_ff_core::hash::Expander;
#[cfg(feature = "alloc")]
use abelia_ff_core::lanes::LANES;
use abelia_ff_core::recode::MAX_TERMS;
use abelia_ff_core::{Field, Integer, Linear, count_up};

use crate::hash::{self, Cofactor, SimplifiedSwu, Suite, any_curve, simplified_swu};
use crate::lanes::BatchJob;
use crate::msm::{AddPairs, batched_additions};
use crate::mul::{MAX_DIMENSION, WIDE_DIMENSION};
use crate::workspace::GroupJob;
use crate::{AffineDivisor, Curve, CurveMap, Divisor, GroupLaw, Subgroup};

type Affine<S> = <<S as Subgroup>::Ambient as GroupLaw>::Affine;
type CurveOf<S> = <<S as Subgroup>::Ambient as Divisor>::Curve;
type FieldOf<S> = <CurveOf<S> as Curve>::Field;
type Literal<S> = <FieldOf<S> as Linear>::Literal;

/// The code behind the items of [`Subgroup`] that have the same names.
#[allow(missing_docs)]
pub trait Kind<S: Subgroup> {
    const ADD_PAIRS: Option<AddPairs<Affine<S>>> = None;
    const SUITE: Suite = Suite::USUAL;

    fn generator() -> Affine<S>;

    fn endomorphism(element: &S::Ambient) -> S::Ambient;

    fn affine_endomorphism(element: &Affine<S>) -> Affine<S>;

    /// Replaces each element by its image.
    fn to_affine_images(elements: &mut [Affine<S>]) {
        for element in elements {
            *element = S::affine_endomorphism(element);
        }
    }

    fn hash<X: Expander>(message: &[u8], domain: &[u8]) -> S::Ambient;

    /// What `Display` writes.
    fn display(element: &Affine<S>, f: &mut fmt::Formatter<'_>) -> fmt::Result;

    /// An empty list of the points of a long sum, if the group keeps them in another form of its curve.
    #[cfg(feature = "alloc")]
    #[inline(always)]
    fn own_bases() -> Option<alloc::boxed::Box<dyn crate::msm::Bases<S>>> {
        None
    }

    /// Runs `job` in residues, if the group has formulas for them and they are faster on this CPU.
    #[inline(always)]
    fn in_residues<J: GroupJob<S>>(_job: &J) -> Option<J::Output> {
        None
    }

    /// Runs `job` with the products of one operation side by side, likewise.
    #[inline(always)]
    fn abreast<J: GroupJob<S>>(_job: &J) -> Option<J::Output> {
        None
    }

    /// [`Divisor::ladder_in_quads`].
    #[inline(always)]
    fn ladder_in_quads(
        _element: &S::Ambient,
        _k: &abelia_ff_prime::Fp<S::Order>,
    ) -> Option<S::Ambient> {
        None
    }

    /// Runs `job` in lanes, if the group has formulas for them and the CPU has the vector units.
    #[inline(always)]
    fn in_lanes<J: BatchJob<S>>(_job: &mut J) -> Option<J::Output> {
        None
    }

    /// Hashes eight messages likewise, and writes as many of the results as there are `outputs`.
    #[cfg(feature = "alloc")]
    fn hash_in_lanes<X: Expander>(
        _messages: &[&[u8]; LANES],
        _domain: &[u8],
        _outputs: &mut [crate::Element<S>],
    ) -> Option<()> {
        None
    }
}

/// The code behind the functions of [`Element`](crate::Element) that have the same names.
pub trait Steps<S: Subgroup> {
    type Coordinate: Field;

    /// Whether the formulas add any two elements of the whole group. If not, users must get none outside the subgroup.
    const IS_COMPLETE: bool = true;

    fn map_to_curve(u: &Self::Coordinate) -> S::Ambient;

    fn clear_cofactor(element: &S::Ambient) -> S::Ambient;
}

/// The constants that a subgroup's declaration has in its uncounted ground field `L`.
pub trait Declared<L: 'static> {
    /// The generator's coordinates.
    const GENERATOR: &'static [&'static [Coordinate<L>]];
    /// φ, or none for the identity map.
    const ENDOMORPHISM: Option<Endomorphism<L>> = None;
    /// What takes a hashed point into the subgroup.
    const COFACTOR: Option<Cofactor> = None;
    /// A standard's replacement for the usual hash.
    const MAP_TO_CURVE: Option<SimplifiedSwu<L>> = None;
    /// How a message becomes field elements.
    const SUITE: Suite = Suite::USUAL;
}

/// The constants of a [`CurveMap`].
#[derive(Debug)]
#[allow(missing_docs)]
pub struct Endomorphism<L: 'static> {
    pub frobenius: usize,
    pub x: &'static [Coordinate<L>],
    pub y: &'static [Coordinate<L>],
    pub shear: &'static [Coordinate<L>],
}

/// The kind of a subgroup of a curve's Jacobian.
#[derive(Debug)]
pub enum OnCurve {}

impl<S: Subgroup<Ambient: Divisor> + Declared<Literal<S>>> Kind<S> for OnCurve {
    const ADD_PAIRS: Option<AddPairs<Affine<S>>> = batched_additions::<S::Ambient>();
    const SUITE: Suite = S::SUITE;

    fn generator() -> Affine<S> {
        AffineDivisor::from_constants_unchecked(S::GENERATOR)
    }

    fn endomorphism(element: &S::Ambient) -> S::Ambient {
        if const { S::ENDOMORPHISM.is_some() } {
            element.map_unchecked(&curve_map::<S>())
        } else {
            *element
        }
    }

    fn affine_endomorphism(element: &Affine<S>) -> Affine<S> {
        if const { S::ENDOMORPHISM.is_some() } {
            element.map_unchecked(&curve_map::<S>())
        } else {
            *element
        }
    }

    fn hash<X: Expander>(message: &[u8], domain: &[u8]) -> S::Ambient {
        const { check_cofactor::<S>() };
        let sum = if const { S::MAP_TO_CURVE.is_some() } {
            simplified_swu::<S::Ambient, X>(
                &declared(S::MAP_TO_CURVE),
                message,
                domain,
                S::SUITE.security,
            )
        } else {
            any_curve::<S::Ambient, X>(message, domain, S::SUITE.security)
        };
        if const { S::COFACTOR.is_some() } { declared(S::COFACTOR).clear::<S>(&sum) } else { sum }
    }

    fn display(element: &Affine<S>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        element.display(f)
    }

    #[inline(always)]
    fn in_residues<J: GroupJob<S>>(job: &J) -> Option<J::Output> {
        S::Ambient::in_residues(job, any_map::<S>())
    }

    #[inline(always)]
    fn abreast<J: GroupJob<S>>(job: &J) -> Option<J::Output> {
        S::Ambient::abreast(job, any_map::<S>())
    }

    #[inline(always)]
    fn ladder_in_quads(
        element: &S::Ambient,
        k: &abelia_ff_prime::Fp<S::Order>,
    ) -> Option<S::Ambient> {
        element.ladder_in_quads(k)
    }

    #[inline(always)]
    fn in_lanes<J: BatchJob<S>>(job: &mut J) -> Option<J::Output> {
        S::Ambient::in_lanes(job, any_map::<S>())
    }

    #[cfg(feature = "alloc")]
    fn hash_in_lanes<X: Expander>(
        messages: &[&[u8]; LANES],
        domain: &[u8],
        outputs: &mut [crate::Element<S>],
    ) -> Option<()> {
        let (map, cofactor, expander) =
            (S::MAP_TO_CURVE, S::COFACTOR, core::marker::PhantomData::<X>);
        crate::hash::Hashing { messages, domain, outputs, map, cofactor, expander }
            .run_in_lanes()?
    }
}

impl<S: Subgroup<Ambient: Divisor> + Declared<Literal<S>>> Steps<S> for OnCurve {
    type Coordinate = FieldOf<S>;

    fn map_to_curve(u: &FieldOf<S>) -> S::Ambient {
        const {
            let has_map = S::MAP_TO_CURVE.is_some() || hash::has_usual_map::<CurveOf<S>>();
            assert!(has_map, "RFC 9380 has no map to this curve, which hashes by rejection");
        }
        if const { S::MAP_TO_CURVE.is_some() } {
            hash::declared_map(&declared(S::MAP_TO_CURVE), u)
        } else {
            hash::usual_map(u)
        }
    }

    fn clear_cofactor(element: &S::Ambient) -> S::Ambient {
        const { check_cofactor::<S>() };
        if const { S::COFACTOR.is_some() } {
            declared(S::COFACTOR).clear_any::<S>(element)
        } else {
            *element
        }
    }
}

const fn check_cofactor<S: Subgroup<Ambient: Divisor> + Declared<Literal<S>>>() {
    let needs_none = S::MEMBERSHIP.is_empty();
    assert!(needs_none || S::COFACTOR.is_some(), "hashing needs the subgroup's `cofactor`");
}

#[inline(always)]
fn any_map<S: Subgroup<Ambient: Divisor> + Declared<Literal<S>>>() -> Option<CurveMap<FieldOf<S>>> {
    if const { S::ENDOMORPHISM.is_some() } { Some(curve_map::<S>()) } else { None }
}

/// A constant that the caller has found present by `if const`. A `match` would compile both arms.
#[inline(always)]
fn declared<T>(constant: Option<T>) -> T {
    constant.expect("the caller has tested for it")
}

#[inline(always)]
fn curve_map<S: Subgroup<Ambient: Divisor> + Declared<Literal<S>>>() -> CurveMap<FieldOf<S>> {
    let Endomorphism { frobenius, x, y, shear } = declared(S::ENDOMORPHISM);
    CurveMap::new(frobenius, x, y).sheared(shear)
}

/// Fails the build of a subgroup that has a list of the wrong length.
pub const fn check_subgroup<S: Subgroup<Ambient: Divisor> + Declared<Literal<S>>>() {
    let degree = FieldOf::<S>::DEGREE;
    assert!(
        S::GENERATOR.len() == 2 * CurveOf::<S>::GENUS,
        "`generator` must list x and y, or in genus g the g coefficients of u and then of v"
    );
    check_lengths(S::GENERATOR, degree);
    if let Some(map) = S::ENDOMORPHISM {
        check_lengths(&[map.x, map.y, map.shear], degree);
        assert!(
            map.shear.is_empty() || CurveOf::<S>::GENUS == 1 && CurveOf::<S>::H.len() == 2,
            "`shear` is for a curve y² + xy = x³ + ax² + b"
        );
    }
    S::LATTICE.check();
    let most = if S::LATTICE.is_wide() { WIDE_DIMENSION } else { MAX_DIMENSION } + 1;
    assert!(
        S::MEMBERSHIP.len() <= most,
        "`membership` has at most 5 coefficients, or 7 with six parts"
    );
    assert!(S::MEMBERSHIP.is_empty() || !are_zero(S::MEMBERSHIP), "`membership` must not be zero");
    if let Some(Cofactor { digits, .. }) = S::COFACTOR {
        let mut is_zero = true;
        count_up!(i < digits.len() => {
            // Each later row shares its sum with the result of those before it.
            let room = if i == 0 { MAX_TERMS } else { MAX_TERMS - 1 };
            assert!(digits[i].len() <= room, "`cofactor` has at most 8 digits in its first row, and 7 in others");
            is_zero &= are_zero(digits[i]);
        });
        assert!(!is_zero, "`cofactor` must not be zero");
    }
    if let Some(SimplifiedSwu { z, hint, a, b, mut isogeny }) = S::MAP_TO_CURVE {
        check_lengths(&[z, a, b], degree);
        check_lengths(&[hint], 1);
        assert!(matches!(isogeny.len(), 0 | 4), "`isogeny` has four polynomials, or none");
        while let [polynomial, rest @ ..] = isogeny {
            check_lengths(polynomial, degree);
            isogeny = rest;
        }
    }
}

const fn are_zero(mut integers: &[Integer<'_>]) -> bool {
    while let [first, rest @ ..] = integers
        && first.bits_vartime() == 0
    {
        integers = rest;
    }
    integers.is_empty()
}

/// Fails the build of a Kummer surface whose `roots` do not fit the curve's field.
pub const fn check_kummer_roots<S: Subgroup<Ambient: Divisor>>(
    roots: &[&[Coordinate<Literal<S>>]],
) {
    check_lengths(roots, FieldOf::<S>::DEGREE);
}
