//! Which argument the running point walks over, in which field, and how its lines meet the other.

use core::marker::PhantomData;

use abelia_ff_core::constant::Coordinates;
use abelia_ff_core::{Field, Linear};
use abelia_jacobian::elliptic::{Line, Point};
use abelia_jacobian::{AffineDivisor, Curve};
use abelia_tower::Ext;
use subtle::{Choice, ConditionallySelectable};

use super::twist::{EllipticSetting, Embedding, Twist};
use crate::miller::MAX_BASES;
use crate::setting::Top;

type LineField<S, Fm> = <<Fm as Form<S>>::Curve as Curve>::Field;

pub trait Form<S: EllipticSetting>: 'static {
    /// The curve of the running point.
    type Curve: Curve;
    /// The field of the point at which lines are evaluated.
    type At: Field;
    /// The field of a line's terms.
    type Term: Field;

    /// The point to walk from, and the one to evaluate at.
    fn arguments(
        p: &Point<S::Curve>,
        q: &Point<S::TwistCurve>,
    ) -> (Point<Self::Curve>, [Self::At; 2]);

    /// The base points of a chain that has `count` of them.
    fn bases(point: &Point<Self::Curve>, _count: usize) -> [Point<Self::Curve>; MAX_BASES] {
        [*point; MAX_BASES]
    }

    /// A coefficient of a line times a coordinate.
    fn term(coefficient: &LineField<S, Self>, coordinate: &Self::At) -> Self::Term;

    /// A coefficient that is multiplied by nothing.
    fn coefficient(coefficient: &LineField<S, Self>) -> Self::Term;

    /// A coordinate that is multiplied by nothing.
    fn coordinate(coordinate: &Self::At) -> Self::Term;

    /// Multiplies `f` by the sum of the terms, or by 1 if `skip` is set.
    fn multiply(f: &mut Top<S>, terms: &mut Line<Self::Term>, skip: Choice);
}

/// The terms of a line, for forms whose line has the larger field or whose point has.
macro_rules! terms {
    (line over $larger:ty) => {
        type At = S::Ground;
        type Term = $larger;

        #[inline(always)]
        fn term(coefficient: &$larger, coordinate: &S::Ground) -> $larger {
            coefficient.mul_ground(coordinate)
        }

        #[inline(always)]
        fn coefficient(coefficient: &$larger) -> $larger {
            *coefficient
        }

        #[inline(always)]
        fn coordinate(coordinate: &S::Ground) -> $larger {
            Field::from_ground(*coordinate)
        }
    };
    (point over $larger:ty) => {
        type At = $larger;
        type Term = $larger;

        #[inline(always)]
        fn term(coefficient: &S::Ground, coordinate: &$larger) -> $larger {
            coordinate.mul_ground(coefficient)
        }

        #[inline(always)]
        fn coefficient(coefficient: &S::Ground) -> $larger {
            Field::from_ground(*coefficient)
        }

        #[inline(always)]
        fn coordinate(coordinate: &$larger) -> $larger {
            *coordinate
        }
    };
}

fn pair_of<C: Curve>(point: &Point<C>) -> [C::Field; 2] {
    let (x, y) = point.coordinates_unchecked();
    [*x, *y]
}

/// Multiplies by c + x·w² + y·w³ if the coordinates are to be multiplied, and otherwise by w³ times
/// c + x/w² + y/w³. The final exponentiation removes that factor, and in a Weil pairing it cancels.
#[inline(always)]
fn multiply_sparse<S: EllipticSetting, const ON_TWIST: bool>(
    f: &mut Top<S>,
    Line { y, x, constant }: &mut Line<S::TwistField>,
    skip: Choice,
) {
    let (one, zero) = (S::TwistField::ONE, S::TwistField::ZERO);
    x.conditional_assign(&zero, skip);
    // A line on the twist meets the point through the inverse of the embedding.
    if const { matches!(S::EMBEDDING, Embedding::Multiplies) != ON_TWIST } {
        constant.conditional_assign(&one, skip);
        y.conditional_assign(&zero, skip);
        S::Twist::mul_023(f, constant, x, y);
    } else {
        constant.conditional_assign(&zero, skip);
        y.conditional_assign(&one, skip);
        S::Twist::mul_013(f, y, x, constant);
    }
}

/// Lines through multiples of P, at Q on the twist.
#[derive(Debug)]
pub struct OverG1;

impl<S: EllipticSetting> Form<S> for OverG1 {
    type Curve = S::Curve;
    terms!(point over S::TwistField);

    fn arguments(
        p: &Point<S::Curve>,
        q: &Point<S::TwistCurve>,
    ) -> (Point<S::Curve>, [Self::At; 2]) {
        (*p, pair_of(q))
    }

    #[inline]
    fn multiply(f: &mut Top<S>, terms: &mut Line<S::TwistField>, skip: Choice) {
        multiply_sparse::<S, false>(f, terms, skip);
    }
}

/// Lines through multiples of Q on the twist, at P. The base points are Q, [p]Q, [p²]Q and so on.
#[derive(Debug)]
pub struct OverG2;

impl<S: EllipticSetting> Form<S> for OverG2 {
    type Curve = S::TwistCurve;
    terms!(line over S::TwistField);

    fn arguments(
        p: &Point<S::Curve>,
        q: &Point<S::TwistCurve>,
    ) -> (Point<S::TwistCurve>, [Self::At; 2]) {
        (*q, pair_of(p))
    }

    fn bases(q: &Point<S::TwistCurve>, count: usize) -> [Point<S::TwistCurve>; MAX_BASES] {
        let mut bases = [*q; MAX_BASES];
        for j in 1..count {
            bases[j] = bases[j - 1].map_unchecked(&S::TWISTED_FROBENIUS);
        }
        bases
    }

    #[inline]
    fn multiply(f: &mut Top<S>, terms: &mut Line<S::TwistField>, skip: Choice) {
        multiply_sparse::<S, true>(f, terms, skip);
    }
}

/// The curve of G1, over the top level.
#[derive(Debug)]
pub struct OverTop<S>(PhantomData<S>);

impl<S: EllipticSetting> Curve for OverTop<S> {
    type Field = Top<S>;
    const DECLARED_BY_MACRO: () = ();
    const H: &'static [Coordinates<Top<S>>] = S::Curve::H;
    const F: &'static [Coordinates<Top<S>>] = S::Curve::F;
}

/// Q as a point over the top level, where nothing remembers that it came from a twist.
fn embed<S: EllipticSetting>(q: &Point<S::TwistCurve>) -> [Top<S>; 2] {
    let lift = |c: &S::TwistField| {
        Top::<S>::from_ground_fn(|i| c.ground_coordinate(i).unwrap_or(Linear::NULL))
    };
    let w: Top<S> = Ext::new([Field::ZERO, Field::ONE]);
    let w = if S::EMBEDDING == Embedding::Multiplies { w } else { w.invert_or_zero() };
    let ((x, y), ww) = (q.coordinates_unchecked(), w.square());
    [lift(x) * ww, lift(y) * ww * w]
}

fn multiply_dense<F: Field>(f: &mut F, terms: &Line<F>, skip: Choice) {
    *f *= F::conditional_select(&(terms.y + &terms.x + &terms.constant), &F::ONE, skip);
}

/// Lines through multiples of P, at Q over the top level.
#[derive(Debug)]
pub struct PlainOverG1;

impl<S: EllipticSetting> Form<S> for PlainOverG1 {
    type Curve = S::Curve;
    terms!(point over Top<S>);

    fn arguments(
        p: &Point<S::Curve>,
        q: &Point<S::TwistCurve>,
    ) -> (Point<S::Curve>, [Self::At; 2]) {
        (*p, embed::<S>(q))
    }

    fn multiply(f: &mut Top<S>, terms: &mut Line<Top<S>>, skip: Choice) {
        multiply_dense(f, terms, skip);
    }
}

/// Lines through multiples of Q over the top level, at P.
#[derive(Debug)]
pub struct PlainOverG2;

impl<S: EllipticSetting> Form<S> for PlainOverG2 {
    type Curve = OverTop<S>;
    terms!(line over Top<S>);

    fn arguments(
        p: &Point<S::Curve>,
        q: &Point<S::TwistCurve>,
    ) -> (Point<OverTop<S>>, [Self::At; 2]) {
        let [x, y] = embed::<S>(q);
        (Point::new_unchecked(x, y), pair_of(p))
    }

    fn multiply(f: &mut Top<S>, terms: &mut Line<Top<S>>, skip: Choice) {
        multiply_dense(f, terms, skip);
    }
}
