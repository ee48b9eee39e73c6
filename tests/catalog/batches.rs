//! Batches against one call after another. A switchable build runs them in lanes: on the CPU's units, or with
//! `ABELIA_MODEL` on their model.

use abelia::field::lanes::{LANES, LaneJob, Lanes};
use abelia::jacobian::__private::{BatchJob, LaneWorkspace, has_lanes};
use abelia::jacobian::{AffineElement, Element, FixedBases, Subgroup};
use abelia::params::{
    bandersnatch, bls12_381, bls24_509, bn254, ed25519, freeman_k10, gs127, pallas, scott_e160,
    secp256r1, sect283r1, tanaka_k8, tzv_m127x3,
};
use abelia::prelude::*;
use abelia::{BatchError, Error};

/// Arbitrary scalars, among which are 0 and ±1.
fn scalars<F: PrimeField>() -> impl Iterator<Item = F> {
    let arbitrary = std::iter::successors(Some(F::hash_message(b"", b"batches")), |k| {
        Some(k.square() + F::ONE)
    });
    arbitrary.enumerate().map(|(i, k)| *[F::ZERO, F::ONE, -F::ONE].get((i + 17) % 19).unwrap_or(&k))
}

/// Small multiples of the generator, and their logarithms.
fn points<G: Group>(logarithms: impl Iterator<Item = i8>) -> (Vec<G::Affine>, Vec<G::Scalar>) {
    let logarithms = Vec::from_iter(logarithms);
    let multiples = std::iter::successors(Some(G::identity()), |p| Some(*p + G::generator()));
    let multiples = Vec::from_iter(multiples.take(128));
    let mut affine = [G::Affine::default(); 128];
    G::batch_to_affine(multiples.iter().zip(&mut affine));
    let point =
        |n: &i8| if *n < 0 { -affine[n.unsigned_abs() as usize] } else { affine[*n as usize] };
    (
        logarithms.iter().map(point).collect(),
        logarithms.into_iter().map(G::Scalar::from_small).collect(),
    )
}

/// Logarithms that often repeat, cancel and vanish.
fn colliding(count: usize) -> impl Iterator<Item = i8> {
    [1, 1, -1, 0, 2, 5, -5, 3, -2].into_iter().cycle().take(count)
}

fn scattered(count: usize) -> impl Iterator<Item = i8> {
    (0..count).map(|i| ((i * 37 % 251) as i16 - 125) as i8)
}

fn weighted<G: Group>(scalars: &[G::Scalar], logarithms: &[G::Scalar]) -> G {
    G::generator().mul_vartime(&scalars.iter().zip(logarithms).map(|(k, n)| *k * n).sum())
}

fn check_calls<G: Group>(lengths: &[usize]) {
    let longest = lengths[lengths.len() - 1];
    let (affine, _) = points::<G>(colliding(longest));
    let terms =
        Vec::from_iter(scalars::<G::Scalar>().zip(affine.iter().map(|p| G::from(*p).double())));
    let multiples = Vec::from_iter(terms.iter().map(|(k, p)| p.mul_vartime(k)));
    let encodings = Vec::from_iter(multiples.iter().map(G::to_bytes));
    let messages = Vec::from_iter((0..longest).map(|i| vec![7; i]));
    let hashes =
        Vec::from_iter(messages.iter().map(|message| G::hash_message(message, b"batches")));
    for &n in lengths {
        assert_eq!(G::batch_mul(&terms[..n]), multiples[..n], "{n} multiples");
        assert_eq!(G::batch_from_bytes(&encodings[..n]).unwrap(), multiples[..n], "{n} encodings");
        assert_eq!(G::batch_hash_message(&messages[..n], b"batches"), hashes[..n], "{n} hashes");
    }
    for k in scalars::<G::Scalar>().take(5) {
        assert_eq!(G::mul_generator(&k), G::generator().mul_vartime(&k));
    }
}

/// Spoils encodings at several places of a batch, and returns the causes that it met.
fn check_refusals<G: Group>() -> Vec<Error> {
    let good =
        Vec::from_iter(points::<G>(scattered(13)).0.iter().map(|p| p.to_bytes().as_ref().to_vec()));
    let spoilers: [fn(&mut Vec<u8>); _] = [
        |bytes| bytes.truncate(3),
        |bytes| bytes[0] ^= 0x80,
        |bytes| bytes[0] |= 0x1f,
        // With x = 0 come the points of order 2 and 3.
        |bytes| {
            bytes[0] &= 0xe2;
            bytes[1..].fill(0);
        },
        |bytes| bytes[9] ^= 1,
        |bytes| bytes[9] ^= 2,
        |bytes| bytes[9] ^= 3,
        |bytes| bytes[9] ^= 4,
        |bytes| bytes[9] ^= 5,
    ];
    let mut causes = Vec::new();
    for (number, spoil) in spoilers.into_iter().enumerate() {
        let mut encodings = good.clone();
        [number + 1, 11].into_iter().for_each(|i| spoil(&mut encodings[i]));
        let each = encodings.iter().enumerate();
        let expected: Result<Vec<_>, _> = each
            .map(|(i, bytes)| G::Affine::from_bytes(bytes).map_err(|cause| (i, cause)))
            .collect();
        let found = G::Affine::batch_from_bytes(&encodings);
        assert_eq!(found.map_err(|BatchError { index, cause, .. }| (index, cause)), expected);
        causes.extend(expected.err().map(|(_, cause)| cause));
    }
    causes
}

fn check_sums<G: Group>(lengths: &[usize]) {
    let longest = lengths[lengths.len() - 1];
    let k = Vec::from_iter(scalars::<G::Scalar>().take(longest));
    for (affine, logarithms) in [points::<G>(colliding(longest)), points::<G>(scattered(longest))] {
        for &n in lengths {
            assert_eq!(
                G::msm_vartime(k[..n].iter().zip(&affine)),
                weighted(&k[..n], &logarithms),
                "{n} terms"
            );
            let total = G::generator().mul_vartime(&logarithms[..n].iter().sum());
            assert_eq!(affine[..n].iter().sum::<G>(), total, "{n} points");
            assert_eq!(affine[..n].iter().filter(|_| true).sum::<G>(), total, "{n} points, untold");
        }
    }
}

fn check_fixed_bases<G: Group>(count: usize) {
    let ((affine, logarithms), k) =
        (points::<G>(colliding(count)), Vec::from_iter(scalars().take(count + 1)));
    let Err(Error::TooLittleMemory { needed }) = FixedBases::<G>::new(&affine, 0) else {
        panic!("no room")
    };
    assert_eq!(
        FixedBases::<G>::new(&affine, needed - 1).err(),
        Some(Error::TooLittleMemory { needed })
    );
    let sizes = [needed, 4 * needed, usize::MAX].map(|bound| {
        let table = FixedBases::<G>::new(&affine, bound).unwrap();
        assert!(table.size_in_bytes() <= bound && table.len() == count);
        for n in [0, 3, count] {
            assert_eq!(
                table.msm_vartime(&k[..n]),
                Ok(weighted(&k[..n], &logarithms)),
                "{n} within {bound}"
            );
        }
        assert_eq!(table.msm_vartime(&k), Err(Error::TooLong { limit: count }));
        table.size_in_bytes()
    });
    assert!(sizes[0] < sizes[1] && sizes[1] < sizes[2], "more room gives more copies");
}

/// One curve for each path: each map to a curve and format, a = 0 and not, each kind of Frobenius, and none in lanes.
macro_rules! groups {
    ($($name:ident: $group:ty, lanes: $has_lanes:literal;)+) => {$(
        #[test]
        fn $name() {
            fn in_lanes<S: Subgroup>(_: AffineElement<S>) -> bool {
                has_lanes::<S>()
            }
            let has_units = abelia::prime::residues::backend().is_some();
            assert_eq!(in_lanes(<$group>::generator().to_affine()), $has_lanes && has_units);
            check_calls::<$group>(&[2, 12]);
            check_sums::<$group>(&[37]);
            check_refusals::<$group>();
        }
    )+};
}

groups! {
    bls12_381_g1: bls12_381::G1, lanes: true;
    bls12_381_g2: bls12_381::G2, lanes: true;
    secp256r1_g1: secp256r1::G1, lanes: true;
    an_even_cofactor: scott_e160::G1, lanes: true;
    a_non_residue_other_than_minus_one: tanaka_k8::G2, lanes: true;
    a_twist_of_degree_five: freeman_k10::G2, lanes: true;
    a_trace_zero_variety: tzv_m127x3::G1, lanes: true;
    a_complete_edwards_curve: ed25519::G1, lanes: true;
    an_edwards_curve_with_an_endomorphism: bandersnatch::G1, lanes: true;
    the_pasta_format_and_hash: pallas::G1, lanes: true;
    a_binary_curve: sect283r1::G1, lanes: false;
    genus_2: gs127::G1, lanes: false;
}

#[test]
fn in_gt() {
    check_calls::<tanaka_k8::Gt>(&[3]);
    check_fixed_bases::<tanaka_k8::Gt>(4);
}

#[test]
fn every_remainder_and_both_sides_of_each_switch() {
    // On this curve scalars are not split, so the number of points can be odd.
    check_sums::<secp256r1::G1>(&Vec::from_iter(18..=26));
    check_calls::<bn254::G1>(&Vec::from_iter(0..=17));
    check_calls::<bls12_381::G1>(&[3, 4, 6, 7]);
    check_sums::<bn254::G1>(&Vec::from_iter(
        [0, 1].into_iter().chain(15..=33).chain([255, 256, 257, 1100]),
    ));
}

#[test]
fn a_sum_ends_at_the_first_none() {
    let ((affine, logarithms), k) =
        (points::<bn254::G1>(scattered(60)), Vec::from_iter(scalars().take(60)));
    for n in [5, 16, 20, 32, 40] {
        // `map_while` would go on after the gap.
        let terms = || (0..60).map_while(|i| (i != n).then(|| (k[i], affine[i])));
        let expected: bn254::G1 = weighted(&k[..n], &logarithms);
        assert_eq!(
            [bn254::G1::msm_vartime(terms()), bn254::G1::msm(terms())],
            [expected; 2],
            "{n}"
        );
        let total = bn254::G1::generator() * logarithms[..n].iter().sum::<bn254::Scalar>();
        assert_eq!(terms().map(|term| term.1).sum::<bn254::G1>(), total, "{n}");
    }
}

/// In lanes, scalars are split up to 2¹⁴ terms. A sum is cut at 2¹⁹ points. Most scalars here are zero, to be quick.
#[test]
fn both_sides_of_the_switches_of_long_sums() {
    type G = bn254::G1;
    const LONGEST: usize = (1 << 19) + 1;
    let (affine, logarithms) = points::<G>(scattered(LONGEST));
    let mut k = vec![bn254::Scalar::ZERO; LONGEST];
    for (i, scalar) in (0..LONGEST).step_by(1 << 12).zip(scalars()) {
        (k[i], k[i.saturating_sub(1)]) = (scalar, scalar + bn254::Scalar::ONE);
    }
    for n in [1 << 14, (1 << 14) + 1, LONGEST - 1, LONGEST] {
        assert_eq!(G::msm_vartime(k[..n].iter().zip(&affine)), weighted(&k[..n], &logarithms));
    }
}

/// No message is known to meet the kernel of a real isogeny, so this one is (x, y) ↦ (x²/x, xy/x).
#[test]
fn the_kernel_of_an_isogeny_goes_to_the_identity_in_lanes() {
    use abelia::field::constant::Coordinate::Small;
    use bn254::{Fq, G1, G1Group};

    struct Images;

    impl BatchJob<G1Group> for Images {
        type Output = [G1; 8];

        fn run<W: LaneWorkspace<G1Group>>(&mut self, workspace: &W) -> [G1; 8] {
            let (generator, kernel) = ([1, 2].map(Fq::from), [0, 5].map(Fq::from));
            let mut images = workspace.import_images(
                &[
                    &[&[], &[], &[Small(1)]],
                    &[&[], &[Small(1)]],
                    &[&[], &[Small(1)]],
                    &[&[], &[Small(1)]],
                ],
                std::array::from_fn(|lane| if lane == 3 { &kernel } else { &generator }),
            );
            workspace.add(&mut images, &workspace.import(G1::generator().ambient()));
            let mut sums = [G1::identity(); 8];
            workspace.export_each(&images, &mut sums);
            sums
        }
    }

    let expected = [2, 2, 2, 1, 2, 2, 2, 2].map(|n| G1::generator() * bn254::Scalar::from(n));
    assert_eq!(Images.run_in_lanes(), has_lanes::<G1Group>().then_some(expected));
}

#[test]
fn every_cause_is_named_with_its_index() {
    let causes = check_refusals::<bls12_381::G1>();
    let length = Error::Length { expected: 48, found: 3 };
    for cause in [length, Error::Flags, Error::OutOfRange, Error::NotOnCurve, Error::NotInSubgroup]
    {
        assert!(causes.contains(&cause), "{cause}");
    }
    let error =
        bn254::G1::batch_from_bytes([&bn254::G1::generator().to_bytes()[..], &[]]).unwrap_err();
    assert_eq!(error.to_string(), "at index 1: wrong length: expected 32, found 0");
}

/// Each of these gives one bucket more pairs than a round takes.
#[test]
fn what_provers_send() {
    type G = bn254::G1;
    const COUNT: usize = 2200;
    let (short, arbitrary) =
        (bn254::Scalar::from(0xabcd), bn254::Scalar::hash_message(b"", b"short"));
    let bits = Vec::from_iter((0..COUNT).map(|i| bn254::Scalar::from(u64::from(i % 23 != 0))));
    let (one_point, opposite) =
        (points::<G>([3; COUNT].into_iter()), points::<G>([7, -7].repeat(COUNT / 2).into_iter()));
    for (affine, logarithms) in [one_point, opposite, points::<G>(scattered(COUNT))] {
        for k in [&bits[..], &[short; COUNT], &[arbitrary; 100]] {
            assert_eq!(G::msm_vartime(k.iter().zip(&affine)), weighted(k, &logarithms));
        }
    }
}

#[test]
fn fixed_bases() {
    check_fixed_bases::<bn254::G1>(43);
    check_fixed_bases::<bls12_381::G2>(5);
    check_fixed_bases::<bandersnatch::G1>(5);
    let empty = FixedBases::<bn254::G1>::new(Vec::<bn254::G1>::new(), 0).unwrap();
    assert_eq!(empty.msm_vartime(&[bn254::Scalar::ONE; 0]), Ok(Group::identity()));
    let endless = FixedBases::<bn254::G1>::new(std::iter::repeat(Element::generator()), usize::MAX);
    assert_eq!(endless.err(), Some(Error::TooLong { limit: 1 << 28 }));
}

/// A quadratic level this large has its own fused sums, which spare the stack.
#[test]
fn a_large_quartic_field_in_lanes() {
    type F = bls24_509::Fq4;
    struct Sums([[F; LANES]; 2]);

    impl LaneJob<F> for Sums {
        type Output = ();

        fn run<W: Lanes<Field = F>>(&mut self) -> Option<()> {
            let [x, y] = &self.0;
            let [a, b] = &[x, y].map(|elements| W::load::<true>(elements.each_ref()));
            let most = i64::from(W::FUSED_WEIGHT);
            for (j, k) in [(1, 1), (most - 1, 1), (-1, 1 - most)] {
                let expected = |i: usize| (x[i] * y[i]).mul_small(j) + x[i].square().mul_small(k);
                let found = W::fused_sum(&[(j, [a, b]), (k, [a, a])]);
                assert_eq!(found.store::<true>(), std::array::from_fn(expected), "{j}, {k}");
            }
            Some(())
        }
    }

    let element = |i: usize| match i % 7 {
        0 => F::ZERO,
        1 => F::from_ground_fn(|_| -bls24_509::Fq::ONE),
        _ => F::hash_message(&[i as u8], b"batches"),
    };
    let mut job = Sums([0, LANES].map(|start| std::array::from_fn(|i| element(start + i))));
    assert_eq!(F::in_lanes(&mut job).is_some(), abelia::prime::residues::backend().is_some());
}
