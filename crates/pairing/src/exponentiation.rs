//! Final exponentiations, which take the value of a Miller loop into GT.
//!
//! The exponent (q^k − 1)/r has an easy part (q^k − 1)/Φₖ(q), done by Frobenius and one inversion, and
//! a hard part Φₖ(q)/r. Exponents are public, so all of these are constant time.

use core::marker::PhantomData;

use abelia_ff_core::declaration::Deferred;
use abelia_ff_core::recode::{MAX_TERMS, Windows, product_of_powers};
use abelia_ff_core::{Field, Integer, count_up};
use abelia_ff_prime::Fp;
use abelia_jacobian::__private::{InLimbs, with_copies};
use abelia_jacobian::GroupLaw;

use crate::setting::{Setting, TargetGroup, Top};
use crate::target::unitary;
use crate::workspace::{TargetJob, TargetWorkspace};
use crate::{Cyclotomic, lucas};

#[doc(hidden)]
pub const MAX_STAGES: usize = 64;
/// The most results that wait at once for a later stage.
const MAX_KEPT: usize = 12;

/// A way into the group `G`.
#[doc(hidden)]
pub trait FinalExponentiation<G: TargetGroup>: 'static {
    fn apply(f: &Top<G::Setting>) -> Cyclotomic<G::Setting>;
}

/// A factor of a stage: the result of an earlier stage, to the power `exponent`·q^`frobenius`.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct StageFactor {
    pub source: usize,
    pub frobenius: usize,
    pub exponent: Integer<'static>,
}

/// A hard part, as a list of multi-exponentiations. Source 0 is the result of the easy part.
#[doc(hidden)]
pub trait HardPart: Deferred<StageList> + 'static {
    const STAGES: StageList = Self::VALUE;
}

#[doc(hidden)]
pub type StageList = &'static [&'static [StageFactor]];

impl<H: Deferred<StageList> + 'static> HardPart for H {}

/// The factors of all stages, from the source and the power of Frobenius of each, and its exponent.
#[doc(hidden)]
pub const fn factors<const N: usize>(
    places: [[usize; 2]; N],
    exponents: [Integer<'static>; N],
) -> [StageFactor; N] {
    let mut factors = [StageFactor { source: 0, frobenius: 0, exponent: exponents[0] }; N];
    count_up!(i < N => {
        factors[i] = StageFactor { source: places[i][0], frobenius: places[i][1], exponent: exponents[i] };
    });
    factors
}

/// Cuts those into stages, each as long as its list of `sources`.
#[doc(hidden)]
pub const fn stages<'a, const N: usize>(
    mut factors: &'a [StageFactor],
    sources: [&[usize]; N],
) -> [&'a [StageFactor]; N] {
    let mut stages = [factors; N];
    count_up!(i < N => {
        (stages[i], factors) = factors.split_at(sources[i].len());
    });
    stages
}

/// Fails the build of a hard part whose stages do not fit together.
#[doc(hidden)]
pub const fn check_stages<H: HardPart>() {
    let mut stage = 0;
    while stage < H::STAGES.len() {
        let mut terms = H::STAGES[stage];
        assert!(terms.len() <= MAX_TERMS, "a stage has at most 8 terms");
        while let [term, rest @ ..] = terms {
            assert!(term.source <= stage, "the source of a term must be an earlier stage");
            terms = rest;
        }
        stage += 1;
    }
    slots(H::STAGES);
}

/// Where the result of each stage is kept, with the easy part in slot 0. A slot is used again once
/// no later stage reads it, so a long hard part takes no more stack than a short one.
const fn slots(stages: StageList) -> [u8; MAX_STAGES] {
    assert!(stages.len() <= MAX_STAGES, "a hard part has at most 64 stages");
    let mut last_reader = [0; MAX_STAGES];
    count_up!(i < stages.len() => {
        count_up!(j < stages[i].len() => {
            last_reader[stages[i][j].source] = i;
        });
    });
    let (mut slots, mut holders) = ([0; MAX_STAGES], [None; MAX_KEPT]);
    count_up!(source < stages.len() => {
        let mut slot = 0;
        while matches!(holders[slot], Some(holder) if last_reader[holder] >= source) {
            slot += 1;
            assert!(slot < MAX_KEPT, "at most 12 results of a hard part may wait at once");
        }
        (slots[source], holders[slot]) = (slot as u8, Some(source));
    });
    slots
}

/// An exponent, or its digits in base q from the lowest.
#[doc(hidden)]
pub trait Exponent: Deferred<DigitList> + 'static {
    const DIGITS: DigitList = Self::VALUE;
}

#[doc(hidden)]
pub type DigitList = &'static [Integer<'static>];

impl<E: Deferred<DigitList> + 'static> Exponent for E {}

/// The hard part `H` by multi-exponentiation with Frobenius (Scott, "Scaling security in
/// pairing-based protocols", section 3.3). One stage over the digits in base q serves any curve; a
/// family's polynomials give several shorter ones.
#[derive(Debug)]
pub struct Stages<H>(PhantomData<H>);

impl<G: TargetGroup, H: HardPart> FinalExponentiation<G> for Stages<H> {
    fn apply(f: &Top<G::Setting>) -> Cyclotomic<G::Setting> {
        let job = RunStages::<G>(f, H::STAGES, &const { slots(H::STAGES) });
        G::Setting::target_in_residues(&job).unwrap_or_else(|| job.run(&InLimbs::new()))
    }
}

struct RunStages<'a, G: TargetGroup>(&'a Top<G::Setting>, StageList, &'a [u8]);

impl<G: TargetGroup> TargetJob<G> for RunStages<'_, G> {
    type Output = G::Ambient;

    #[inline(never)]
    fn run<W: TargetWorkspace<G>>(&self, workspace: &W) -> G::Ambient {
        let Self(f, stages, slots) = *self;
        with_copies::<_, MAX_KEPT, 1, _>(
            #[inline(always)]
            || easy_part(workspace, f),
            #[inline(always)]
            |rows| {
                let results = &mut rows[0];
                let Some((last, earlier)) = stages.split_last() else {
                    return workspace.export(&results[0]);
                };
                for (terms, &slot) in earlier.iter().zip(&slots[1..]) {
                    results[usize::from(slot)] = run_stage(workspace, results, slots, terms);
                }
                workspace.export(&run_stage(workspace, results, slots, last))
            },
        )
    }
}

#[inline(never)]
fn easy_part<G: TargetGroup, W: TargetWorkspace<G>>(
    workspace: &W,
    f: &Top<G::Setting>,
) -> W::Element {
    let mut easy = workspace.unitary(f);
    if G::Setting::EASY_FROBENIUS != 0 {
        let image = workspace.frobenius(&easy, G::Setting::EASY_FROBENIUS);
        workspace.add(&mut easy, &image);
    }
    easy
}

#[inline(never)]
fn run_stage<G: TargetGroup, W: TargetWorkspace<G>>(
    workspace: &W,
    results: &[W::Element],
    slots: &[u8],
    terms: &[StageFactor],
) -> W::Element {
    let base = |term: &StageFactor| {
        workspace.frobenius(&results[usize::from(slots[term.source])], term.frobenius)
    };

    // A lone long exponent has no squarings to share, and may do better with compressed ones.
    let mut long = (0..terms.len()).filter(|&i| terms[i].exponent.bits_vartime() > 8);
    let lone = long.next().filter(|_| W::COMPRESSES && long.next().is_none());
    let power =
        lone.and_then(|i| workspace.compressed_multiple(&base(&terms[i]), terms[i].exponent));
    let skipped = lone.filter(|_| power.is_some()).unwrap_or(terms.len());
    let rest = |i: usize| &terms[i + usize::from(i >= skipped)];

    let count = terms.len() - usize::from(power.is_some());
    if let (Some(power), 0) = (&power, count) {
        return *power;
    }
    let windows = (0..count).map(|i| Windows::best_signed(rest(i).exponent));
    let mut product = workspace.sum_of_multiples(windows, &base(rest(0)), |i, _| base(rest(i)));
    if let Some(power) = &power {
        workspace.add(&mut product, power);
    }
    product
}

/// The exponent `E` = (q^(k/2) + 1)/r by a Lucas sequence (Scott, section 3.3).
///
/// It must be given as one digit, or the build fails:
///
/// ```compile_fail,E0080
/// # use abelia_pairing::{PairingEngine, digits, elliptic::HalvedTateLoop, engine, exponentiation::Lucas};
/// # use abelia_jacobian::Group;
/// # use abelia_params::scott_e160e::{Fq, G1, G2, GtGroup, LambdaChain};
/// digits! { TwoDigits: ["3", "5"] }
/// engine! {
///     type Engine = EngineOver<Fq>;
///     target: GtGroup, miller: HalvedTateLoop<LambdaChain>, final_exponentiation: Lucas<TwoDigits>, tate_power: "1",
/// }
/// Engine::pairing(&G1::generator(), &G2::generator());
/// ```
#[derive(Debug)]
pub struct Lucas<E>(PhantomData<E>);

impl<G: TargetGroup, E: Exponent> FinalExponentiation<G> for Lucas<E> {
    fn apply(f: &Top<G::Setting>) -> Cyclotomic<G::Setting> {
        const {
            abelia_ff_core::count_up!(i < E::DIGITS.len() - 1 => {
                assert!(E::DIGITS[i + 1].bits_vartime() == 0, "`Lucas` takes its exponent as one digit");
            });
        };
        Cyclotomic(lucas::power(&unitary::<G::Setting>(f), E::DIGITS[0]))
    }
}

/// The whole exponent `E` as one multi-exponentiation over its k digits, without any inversion
/// (Scott, section 3.3). For k above 8, each 8 digits have their own squarings, which bounds the tables.
#[derive(Debug)]
pub struct InversionFree<E>(PhantomData<E>);

impl<G: TargetGroup, E: Exponent> FinalExponentiation<G> for InversionFree<E> {
    fn apply(f: &Top<G::Setting>) -> Cyclotomic<G::Setting> {
        let (mut powers, mut conjugate) = ([(*f, E::DIGITS[0]); MAX_TERMS], *f);
        let shares = E::DIGITS.chunks(MAX_TERMS).enumerate().map(|(share, digits)| {
            for (i, digit) in digits.iter().enumerate() {
                if share + i > 0 {
                    conjugate = conjugate.frobenius(1);
                }
                powers[i] = (conjugate, *digit);
            }
            product_of_powers(&powers[..digits.len()])
        });
        Cyclotomic(shares.reduce(|product, share| product * share).unwrap_or(Field::ONE))
    }
}

/// The power q^(k/2) − 1 alone, which is all that the modified Weil pairing needs (Scott, section 7).
#[derive(Debug)]
pub struct Unitary;

impl<G: TargetGroup> FinalExponentiation<G> for Unitary {
    fn apply(f: &Top<G::Setting>) -> Cyclotomic<G::Setting> {
        Cyclotomic(unitary::<G::Setting>(f))
    }
}

/// [`Unitary`] leaves the Weil pairing to the power −2, and this takes that root. It is cheaper than
/// carrying the vertical lines through both loops.
#[derive(Debug)]
pub struct WeilRoot;

impl<G: TargetGroup> FinalExponentiation<G> for WeilRoot {
    fn apply(f: &Top<G::Setting>) -> Cyclotomic<G::Setting> {
        G::mul(&Cyclotomic(unitary::<G::Setting>(f)), &Fp::ONE.halve()).negated()
    }
}
