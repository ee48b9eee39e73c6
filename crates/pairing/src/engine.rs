//! The trait that protocols use, and its one implementation.

use core::fmt::{self, Debug};
use core::iter::Sum;
use core::ops::{Add, AddAssign, Mul};

use abelia_ff_core::declaration::{Numeral, magnitude};
use abelia_ff_core::{Field, GroundField, PrimeField};
use abelia_ff_prime::Fp;
use abelia_jacobian::{AffineElement, AffineGroup, Element, Group, Subgroup};
use subtle::Choice;

use crate::exponentiation::FinalExponentiation;
use crate::miller::{BATCH, MillerLoop, Pair};
use crate::setting::{Setting, TargetGroup, Top};
use crate::{Arguments, G1Argument, G2Argument, PreparedG1, PreparedG2};

mod sealed {
    pub trait Sealed {}
    impl<A: super::Algorithm> Sealed for A {}
}

/// A bilinear, non-degenerate map G1 × G2 → GT, computed by one algorithm in constant time.
///
/// The engines of a curve share their groups, and differ in their value by a fixed power, which is
/// [`tate_power`](Self::tate_power). GT is written additively, so a "product" of pairings is a sum.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a pairing engine",
    note = "the module of a pairing-friendly curve has one named `Engine`; other curves have only `G1`"
)]
pub trait PairingEngine:
    sealed::Sealed + Copy + Eq + Debug + Default + Send + Sync + 'static
{
    /// The integers modulo the order of the three groups.
    type Scalar: PrimeField
        + Mul<Self::G1, Output = Self::G1>
        + Mul<Self::G2, Output = Self::G2>
        + Mul<Self::Gt, Output = Self::Gt>
        + Mul<Self::G1Affine, Output = Self::G1>
        + Mul<Self::G2Affine, Output = Self::G2>
        + for<'a> Mul<&'a Self::G1, Output = Self::G1>
        + for<'a> Mul<&'a Self::G2, Output = Self::G2>
        + for<'a> Mul<&'a Self::Gt, Output = Self::Gt>
        + for<'a> Mul<&'a Self::G1Affine, Output = Self::G1>
        + for<'a> Mul<&'a Self::G2Affine, Output = Self::G2>;
    /// The first group.
    type G1: Group<Scalar = Self::Scalar, Affine = Self::G1Affine> + G1Argument<Self>;
    /// The second group.
    type G2: Group<Scalar = Self::Scalar, Affine = Self::G2Affine> + G2Argument<Self>;
    /// The group of values.
    type Gt: Group<Scalar = Self::Scalar>;
    /// The first group in affine form, which spares a pairing an inversion.
    type G1Affine: AffineGroup<Scalar = Self::Scalar, Group = Self::G1> + G1Argument<Self>;
    /// The second group in affine form.
    type G2Affine: AffineGroup<Scalar = Self::Scalar, Group = Self::G2> + G2Argument<Self>;
    /// A first argument made ready for many pairings.
    #[doc(alias("G1Prepared"))]
    type PreparedG1: Clone + Debug + Send + Sync + 'static + G1Argument<Self>;
    /// A second argument made ready for many pairings.
    #[doc(alias("G2Prepared"))]
    type PreparedG2: Clone + Debug + Send + Sync + 'static + G2Argument<Self>;
    /// The value of a Miller loop. It cannot be compared until it is finished.
    type MillerValue: Copy
        + Debug
        + Default
        + Send
        + Sync
        + 'static
        + Add<Output = Self::MillerValue>
        + for<'a> Add<&'a Self::MillerValue, Output = Self::MillerValue>
        + AddAssign
        + for<'a> AddAssign<&'a Self::MillerValue>
        + Sum
        + for<'a> Sum<&'a Self::MillerValue>;

    /// This engine's value is the reduced Tate pairing to this power.
    fn tate_power() -> Self::Scalar;

    /// e(`p`, `q`).
    fn pairing(p: &impl G1Argument<Self>, q: &impl G2Argument<Self>) -> Self::Gt {
        Self::product([(p, q)])
    }

    /// The product of the pairings of all `pairs`, with one final exponentiation.
    #[doc(alias("multi_pairing"))]
    fn product(pairs: impl IntoIterator<Item = impl Arguments<Self>>) -> Self::Gt {
        Self::final_exponentiation(&Self::miller_loop(pairs))
    }

    /// Whether [`product`](Self::product) is the identity, as it is for no pairs.
    #[doc(alias("pairing_check"))]
    fn product_is_identity(pairs: impl IntoIterator<Item = impl Arguments<Self>>) -> Choice {
        Self::product(pairs).is_identity()
    }

    /// The first half of [`product`](Self::product). Several of these may be added before the second.
    #[doc(alias("multi_miller_loop"))]
    fn miller_loop(pairs: impl IntoIterator<Item = impl Arguments<Self>>) -> Self::MillerValue;

    /// The second half of [`product`](Self::product).
    #[doc(alias("final_exp"))]
    fn final_exponentiation(value: &Self::MillerValue) -> Self::Gt;

    /// Does once the work that depends on `p` alone. Tate and Weil pairings gain from it.
    fn prepare_g1(p: &impl G1Argument<Self>) -> Self::PreparedG1;

    /// Does once the work that depends on `q` alone. Ate and Weil pairings gain from it.
    fn prepare_g2(q: &impl G2Argument<Self>) -> Self::PreparedG2;
}

/// The choices that make an engine. They stand apart from [`Algorithm`] so that their `impl` needs no
/// bound on the field, which the compiler would expand again for each item of each engine.
pub trait Choices {
    /// The Miller loop.
    type Miller;
    /// The final exponentiation.
    type Final;
    /// [`PairingEngine::tate_power`], as its declaration spells it.
    const TATE_POWER: &'static str;
}

/// An engine whose choices suit its groups.
pub trait Algorithm:
    Choices<
        Miller: MillerLoop<SettingOf<Self>>,
        Final: FinalExponentiation<<Self as Algorithm>::Target>,
    > + Copy
    + Eq
    + Debug
    + Default
    + Send
    + Sync
    + 'static
{
    /// The marker of GT.
    type Target: TargetGroup;
}

pub(crate) type SettingOf<A> = <<A as Algorithm>::Target as TargetGroup>::Setting;
type G1<A> = <SettingOf<A> as Setting>::G1;
type G2<A> = <SettingOf<A> as Setting>::G2;

#[diagnostic::do_not_recommend]
impl<A: Algorithm> PairingEngine for A {
    type Scalar = Fp<<G1<A> as Subgroup>::Order>;
    type G1 = Element<G1<A>>;
    type G2 = Element<G2<A>>;
    type Gt = Element<A::Target>;
    type G1Affine = AffineElement<G1<A>>;
    type G2Affine = AffineElement<G2<A>>;
    type PreparedG1 = PreparedG1<A>;
    type PreparedG2 = PreparedG2<A>;
    type MillerValue = MillerValue<A>;

    fn tate_power() -> Self::Scalar {
        // As long as the longest scalar.
        let size = Self::Scalar::from_be_bytes_reduced(&const { magnitude::<256>(A::TATE_POWER) });
        if const { Numeral::new(A::TATE_POWER).is_negative() } { -size } else { size }
    }

    fn miller_loop(pairs: impl IntoIterator<Item = impl Arguments<A>>) -> MillerValue<A> {
        miller_loops(pairs.into_iter())
    }

    fn final_exponentiation(value: &MillerValue<A>) -> Self::Gt {
        Element::new_unchecked(A::Final::apply(&value.0))
    }

    fn prepare_g1(p: &impl G1Argument<A>) -> PreparedG1<A> {
        PreparedG1::new(p)
    }

    fn prepare_g2(q: &impl G2Argument<A>) -> PreparedG2<A> {
        PreparedG2::new(q)
    }
}

/// The product of the Miller loops of all `pairs`.
fn miller_loops<A: Algorithm, I: Iterator<Item: Arguments<A>>>(pairs: I) -> MillerValue<A> {
    // Without a heap, an argument that was prepared and is passed by value holds its lines.
    if const { size_of::<I::Item>() > 4096 } {
        at_a_time::<A, I, 2>(pairs)
    } else {
        at_a_time::<A, I, BATCH>(pairs)
    }
}

fn at_a_time<A: Algorithm, I: Iterator<Item: Arguments<A>>, const PAIRS: usize>(
    mut pairs: I,
) -> MillerValue<A> {
    let mut product = None;
    loop {
        // The arguments are kept, since a prepared one lends its lines.
        let (mut arguments, mut batch) = ([const { None }; PAIRS], [const { None }; PAIRS]);
        let mut count = 0;
        for slot in &mut arguments {
            let Some(pair) = pairs.next() else { break };
            let (p, q) = Arguments::<A>::both(slot.insert(pair));
            let ((p, p_prepared), (q, q_prepared)) = (G1Argument::parts(p), G2Argument::parts(q));
            batch[count] = Some(Pair {
                p: *p.ambient(),
                q: *q.ambient(),
                p_lines: PreparedG1::lines(p_prepared),
                q_lines: PreparedG2::lines(q_prepared),
            });
            count += 1;
        }
        if count > 0 {
            let value = A::Miller::run(&batch[..count]);
            match &mut product {
                Some(product) => *product *= &value,
                None => product = Some(value),
            }
        }
        if count < PAIRS {
            return MillerValue(product.unwrap_or(Top::<SettingOf<A>>::ONE));
        }
    }
}

/// The value of a Miller loop of the engine `A`, which is defined only up to factors that the final
/// exponentiation removes. Like GT, it is written additively.
#[derive(Clone, Copy)]
pub struct MillerValue<A: Algorithm>(pub(crate) Top<SettingOf<A>>);

/// For other libraries' traits, which keep a Miller value in the top level.
#[doc(hidden)]
impl<A: Algorithm> MillerValue<A> {
    /// `value` must not be zero.
    pub const fn new_unchecked(value: Top<SettingOf<A>>) -> Self {
        Self(value)
    }

    pub const fn value(&self) -> &Top<SettingOf<A>> {
        &self.0
    }
}

impl<A: Algorithm> Default for MillerValue<A> {
    fn default() -> Self {
        Self(Field::ONE)
    }
}

impl<A: Algorithm> AddAssign<&Self> for MillerValue<A> {
    #[allow(clippy::suspicious_op_assign_impl)]
    fn add_assign(&mut self, rhs: &Self) {
        self.0 *= &rhs.0;
    }
}

abelia_ff_core::operator!([A: Algorithm] Add::add, AddAssign::add_assign, MillerValue<A>, MillerValue<A>,
    |a: &MillerValue<A>, b: &MillerValue<A>| { let mut sum = *a; sum += b; sum });

abelia_ff_core::fold_traits!([A: Algorithm] MillerValue<A>, Sum::sum, Self::default(), +=);

impl<A: Algorithm> Debug for MillerValue<A> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("MillerValue").finish_non_exhaustive()
    }
}
