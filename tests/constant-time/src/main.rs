//! Checks the compiled code of every curve of current security, and of characteristic 3, for branches and addresses that depend
//! on secrets. `.ci/constant-time` runs it under valgrind, once for each backend. With the argument `stack`
//! it measures their stack instead.

mod stack;
mod valgrind;

use std::hint::black_box;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use abelia::field::constant::Coordinates;
use abelia::field::cpu::Tier;
use abelia::jacobian::__private::{has_lanes, has_residues, runs_abreast};
use abelia::jacobian::edwards::EdwardsSubgroup;
use abelia::jacobian::{AffineDivisor, Curve, Divisor, Element, FixedBase, Subgroup};
use abelia::params::bls12_381::{G1Group, G2Group, GtGroup};
use abelia::params::{
    DivisorEngine, Status, Visitor, bls12_381, ed25519, gls254, kt8_128, secp256k1, tzv_b127x3,
    tzv_m127x3,
};
use abelia::poly::{Domain, Polynomial};
use abelia::prelude::*;
use abelia::prime::Fp;
use valgrind::{errors, reveal, secret};

type CurveOf<S> = <<S as Subgroup>::Ambient as Divisor>::Curve;

fn arbitrary<F: Field>(seed: u8) -> F {
    F::hash_message(&[seed], b"constant time")
}

#[inline(never)]
fn check_field<F: Field>() {
    let operations: [fn(F, F) -> F; _] = [
        |a, b| (a + b).double() - (-a).halve() - b.times::<9>(),
        |a, b| a * b + a.square().frobenius(1),
        |a, b| F::difference_of_products(&a, &b, &b, &b).invert_or_zero(),
        |a, b| a.sqrt().unwrap_or(b) + b.solve_quadratic().unwrap_or(a),
        |a, b| F::conditional_select(&a, &b, a.is_square() ^ a.ct_eq(&b)),
        |a, _| F::from_ground(F::Ground::from_be_bytes_reduced(a.to_be_bytes().as_ref())),
        |a, b| {
            let mut both = [a, b];
            F::batch_invert(&mut both);
            both[0] + both[1]
        },
    ];
    for (a, b) in [(arbitrary(1), arbitrary(2)), (F::ZERO, -F::ONE), (F::ONE, F::ONE)] {
        for operation in operations {
            assert_eq!(reveal(operation(secret(a), secret(b))), operation(a, b));
        }
    }
}

/// Both the scalars and the elements are secret.
#[inline(never)]
fn check_group<S: Subgroup>(special: Option<Element<S>>) {
    let (p, one) = (Element::<S>::generator().mul_vartime(&arbitrary(3)), Fp::<S::Order>::ONE);
    let (identity, three) = (Element::identity(), Fp::from(3));
    let mut terms = vec![
        (arbitrary(4), p),
        (Fp::ZERO, p),
        (one, p),
        (-one, p),
        (one.double(), p),
        (three, identity),
    ];
    // A third of a special element reaches that element in a table, or on the way.
    terms.extend(
        special
            .iter()
            .flat_map(|d| [(three, d.mul_vartime(&three.invert_or_zero())), (-three, *d)]),
    );

    for &(k, element) in &terms {
        assert_eq!(reveal(secret(element) * secret(k)), element.mul_vartime(&k));
    }
    let others = [p, -p, identity].into_iter().chain(special);
    for (a, b) in others.map(|b| (p, b)).chain(special.map(|d| (d, d))) {
        let sums =
            |a: Element<S>, b: Element<S>| (a + b, a - b.to_affine(), b.double(), u8::from(a == b));
        assert_eq!(reveal(sums(secret(a), secret(b))), sums(a, b));
        let bytes = |b: Element<S>| (b.to_bytes(), b.to_uncompressed_bytes());
        assert_eq!(reveal(bytes(secret(b))), bytes(b));
    }
    assert_eq!(reveal(FixedBase::new(&secret(p)).mul(&secret(three))), p.double() + p);
    let secrets = terms.iter().map(|&(k, element)| (secret(k), secret(element)));
    assert_eq!(reveal(Element::msm(secrets)), Element::msm_vartime(&terms));
    assert_eq!(
        reveal(Element::<S>::mul_generator(&secret(three))),
        Element::generator().mul_vartime(&three)
    );

    // Without lanes, these are the calls above in a loop.
    if has_lanes::<S>() {
        // Eight inputs take the lanes, whatever the thresholds.
        let eight = terms.iter().cycle().take(8);
        let secrets = eight.clone().map(|&(k, element)| (secret(k), secret(element)));
        for (multiple, (k, element)) in Element::batch_mul(secrets).into_iter().zip(eight) {
            assert_eq!(reveal(multiple), element.mul_vartime(k));
        }
        let points = [p, p, -p, identity, p].map(|point| point.to_affine());
        assert_eq!(
            reveal([secret(points); 5].as_flattened().iter().sum::<Element<S>>()),
            p * Fp::from(10)
        );
    }
}

fn check_hash<S: Subgroup>() {
    let hash = |message: [u8; 40]| Element::<S>::hash_message(&message, b"constant time");
    assert_eq!(reveal(hash(secret([7; 40]))), hash([7; 40]));
    if has_lanes::<S>() {
        let hashes = Element::<S>::batch_hash_message(secret([[7; 40]; 8]), b"constant time");
        assert_eq!(reveal(hashes[2]), hash([7; 40]));
    }
}

/// An element of weight 1, if the cofactor is small enough to find one.
fn point_in_subgroup<F: Field, S: Subgroup<Ambient: Divisor<Curve: Curve<Field = F>>>>()
-> Option<Element<S>> {
    (0..if CurveOf::<S>::GENUS > 1 { 200 } else { 0 }).map(arbitrary::<F>).find_map(|x| {
        let at_x = |polynomial: &[Coordinates<F>]| {
            polynomial.iter().rev().fold(F::ZERO, |high, c| high * x + F::from_constant(c))
        };
        let (h, f) = (at_x(CurveOf::<S>::H), at_x(CurveOf::<S>::F));
        let y = if h == F::ZERO {
            f.sqrt()
        } else {
            (f * h.square().invert_or_zero()).solve_quadratic().map(|z| z * h)
        };
        let point = AffineDivisor::from_mumford(&[(-x, y.into_option()?)]).ok()?;
        abelia::jacobian::AffineElement::new(point).ok().map(Element::from)
    })
}

/// The groups so far in which an element of weight 1 was found.
static SPECIAL_ELEMENTS: AtomicUsize = AtomicUsize::new(0);

struct Checks;

impl Visitor for Checks {
    fn prime_field<F: PrimeField>(&mut self) {
        check_field::<F>();
    }

    fn binary_field<F: BinaryField>(&mut self) {
        check_field::<F>();
    }

    fn extension<F: ExtensionField>(&mut self) {
        check_field::<F>();
    }

    fn group<S: Subgroup<Ambient: Divisor>>(&mut self, _: &'static str) {
        check_field::<Fp<S::Order>>();
        let special = point_in_subgroup::<_, S>();
        SPECIAL_ELEMENTS.fetch_add(special.is_some().into(), Relaxed);
        check_group(special);
        if const { CurveOf::<S>::GENUS == 1 && CurveOf::<S>::H.is_empty() } {
            check_hash::<S>();
        }
    }

    fn edwards_group<S: EdwardsSubgroup>(&mut self) {
        check_field::<Fp<S::Order>>();
        check_group::<S>(None);
        check_hash::<S>();
    }

    fn engine<A: DivisorEngine>(&mut self, name: &'static str) {
        if name == "default" {
            check_group::<A::Target>(None);
        }
        check_engine::<A>();
    }
}

fn check_engine<E: PairingEngine>() {
    let (p, q) = (E::G1::generator().double(), E::G2::generator().double());
    let value = E::pairing(&p, &q);
    assert_eq!(reveal(E::pairing(&secret(p), &secret(q))), value);
    let (prepared_p, prepared_q) = (E::prepare_g1(&secret(p)), E::prepare_g2(&secret(q)));
    assert_eq!(reveal(E::pairing(&prepared_p, &prepared_q)), value);
    let with_identities = [(Group::identity(), q), (p, q), (p, Group::identity())];
    assert_eq!(reveal(E::product(secret(with_identities))), value);
}

/// No curve of characteristic 3 is current, but its arithmetic makes the same promise.
fn check_characteristic_3() {
    use abelia::params::ss_t97::{Engine, Fq, Fq6, G1, Scalar};
    check_field::<Fq>();
    check_field::<Fq6>();
    let (a, k) = (arbitrary::<Fq>(1), arbitrary::<Scalar>(2));
    assert_eq!(reveal(secret(a).cube().cube_root()), a);
    assert_eq!(reveal(secret(G1::generator()) * secret(k)), G1::generator().mul_vartime(&k));
    check_engine::<Engine>();
}

/// No `*` of a current curve takes it.
fn check_binary_ladder() {
    let (p, k) = (gls254::G1::generator(), arbitrary::<gls254::Scalar>(1));
    assert_eq!(reveal(secret(*p.ambient()).mul_ladder(&secret(k))), *(p * k).ambient());
}

fn check_exchange() {
    use abelia::params::gs127::Exchange;
    let (k, peer) = (arbitrary(1), Exchange::public_key(&arbitrary(2)));
    assert_eq!(reveal(Exchange::public_key(&secret(k))), Exchange::public_key(&k));
    assert_eq!(
        reveal(Exchange::shared_secret(&secret(k), &peer)),
        Exchange::shared_secret(&k, &peer)
    );
}

/// Only one point in 43² lies in this subgroup, which is too few to search for under valgrind.
fn check_low_weights_in_genus_3() {
    use abelia::params::g3_m127::{Fq, G1, G1Affine};
    let [p, q] = [1389, 3238].map(Fq::from).map(|x| {
        let y = ((x.square() * x).square() * x + Fq::from(5)).sqrt().unwrap();
        G1::from(G1Affine::new(AffineDivisor::from_mumford(&[(-x, y)]).unwrap()).unwrap())
    });
    for special in [p, p + q, p.double() + q] {
        check_group(Some(special));
    }
}

fn check_transforms() {
    type F = bls12_381::Scalar;
    let (domain, coefficients) =
        (Domain::<F>::new(32).unwrap(), [0, 1, 2, 3].map(arbitrary::<F>).repeat(8));
    let (mut values, x) = (Vec::from_iter(coefficients.iter().map(|c| secret(*c))), arbitrary(9));
    domain.fft(&mut values).unwrap();
    let value = reveal(domain.evaluate(&values, &secret(x)).unwrap());
    assert_eq!(value, Polynomial::new(coefficients.clone()).evaluate(&x));
    domain.coset_ifft(&mut values, &F::ONE).unwrap();
    assert_eq!(reveal(values[5]), coefficients[5]);
}

/// A branch on a secret and an address from one, each of which Memcheck must report.
fn check_that_leaks_are_seen() {
    let (generator, k) = (bls12_381::G1::generator(), secret(arbitrary::<bls12_381::Scalar>(5)));
    let leaks: [&dyn Fn(); 2] = [&|| _ = black_box(generator.mul_vartime(&k)), &|| {
        black_box(black_box(&[0u8; 256])[usize::from(k.to_be_bytes()[31])]);
    }];
    for leak in leaks {
        let before = errors();
        leak();
        assert!(errors() > before, "a planted leak went unseen");
    }
}

/// Runs a block for each curve of current security, with `$module` standing for its module.
macro_rules! for_each_current_curve {
    ($module:ident => $body:block) => {
        for_each_current_curve!(($) $module => $body)
    };
    (($dollar:tt) $module:ident => $body:block) => {
        macro_rules! each {
            ($dollar($dollar name:ident)*) => {$dollar({
                use abelia::params::$dollar name as $module;
                // Behind `if const`, the compiler would still explore the curves that are left out.
                (const {
                    if matches!($module::INFO.status(), Status::Current) { (|| $body) as fn() } else { || {} }
                })();
            })*};
        }
        abelia::params::with_curves!(each);
    };
}

fn check_stacks() {
    stack::check_that_depth_is_seen();
    for_each_current_curve!(curve => { curve::describe(&mut stack::Stacks(curve::INFO.name())) });
    stack::Stacks::exchange();
    assert_eq!(stack::OVER_LIMIT.load(Relaxed), 0, "some calls need too much stack");
}

fn check_secrets(expected_backends: &str) {
    let (prime, binary) = (abelia::prime::backend(), abelia::binary::backend());
    let backends = format!("{prime:?} {binary:?} {:?}", abelia::prime::residues::backend());
    let wants_residues = expected_backends.contains("Model");
    // A Miller loop takes the same path as GT.
    let paths = [has_residues::<G1Group>(), has_residues::<G2Group>(), has_residues::<GtGroup>()];
    assert_eq!(paths, [wants_residues; 3], "the paths taken");
    assert_eq!(has_residues::<kt8_128::GtGroup>(), wants_residues, "the path in genus 2");
    assert_eq!(
        [has_lanes::<G1Group>(), has_lanes::<G2Group>()],
        [wants_residues; 2],
        "the paths of batches"
    );
    let abreast = [
        runs_abreast::<secp256k1::G1Group>(),
        runs_abreast::<abelia::params::secp256r1::G1Group>(),
        runs_abreast::<tzv_m127x3::G1Group>(),
        runs_abreast::<ed25519::G1Group>(),
    ];
    assert_eq!(abreast, [wants_residues; 4], "the paths of one `*`");
    // Valgrind does not hide AVX, which is enough for pairs.
    let wants_pairs =
        wants_residues || expected_backends.contains("Pclmulqdq") && Tier::Avx.detect();
    let pairs = [runs_abreast::<gls254::G1Group>(), runs_abreast::<tzv_b127x3::G1Group>()];
    assert_eq!(pairs, [wants_pairs; 2], "the paths of a binary `*`");
    check_binary_ladder();
    check_transforms();
    // The vector units play no part in these two.
    if !wants_residues {
        check_characteristic_3();
        check_low_weights_in_genus_3();
    }
    check_exchange();
    assert_eq!(backends, expected_backends, "the argument must name the backends in use");
    for_each_current_curve!(curve => {
        let before = errors();
        curve::describe(&mut Checks);
        println!("{}: {} faults", curve::INFO.name(), errors() - before);
    });
    let least = if cfg!(abelia_curves = "sample") { 1 } else { 5 };
    assert!(
        SPECIAL_ELEMENTS.load(Relaxed) >= least,
        "so many groups of genus 2 have elements of weight 1"
    );
}

fn main() {
    match std::env::args().nth(1).unwrap_or_default().as_str() {
        "planted" => check_that_leaks_are_seen(),
        "stack" => check_stacks(),
        backends => check_secrets(backends),
    }
}
