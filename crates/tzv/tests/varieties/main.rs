//! Trace zero varieties: toys in full, and the multi-scalars and bytes of real ones.

// The generated modules import `abelia::declare`.
extern crate abelia_params as abelia;

#[rustfmt::skip]
#[allow(dead_code)]
mod toys {
    pub mod b3x5;
    pub mod g2_b2x3;
    pub mod g2_p7x3;
    pub mod p31x3;
}

use std::collections::{BTreeSet, HashSet};

use abelia_ff_core::{Bytes, Counted, Counts, Error, Field, GroundField, Integer};
use abelia_ff_prime::Fp;
use abelia_jacobian::mul::Recoding;
use abelia_jacobian::{AffineDivisor, AffineElement, Element, Encoding, Group, GroupLaw};
use abelia_params::{tzv_b97x3, tzv_b127x3, tzv_m127x3};
use abelia_tzv::{CompressedJacobian, MultiScalar, PseudoInverse, Variety, onto_variety, trace};
use toys::*;

const RECODINGS: [Recoding; 4] =
    [Recoding::Binary, Recoding::Naf, Recoding::WindowNaf { width: 4 }, Recoding::JointSparse];

fn small(n: Integer<'_>) -> i64 {
    let size = n.magnitude_be_bytes().iter().fold(0, |high, &byte| high << 8 | i64::from(byte));
    if n.is_negative() { -size } else { size }
}

fn order<V: Variety>() -> i64 {
    small(Fp::<V::Order>::CHARACTERISTIC)
}

fn multiples<V: Variety>() -> Vec<Element<V>> {
    let generator = Element::generator();
    let all = std::iter::successors(Some(Element::identity()), |sum| Some(*sum + generator));
    all.take(order::<V>() as usize).collect()
}

/// Seeded bytes.
fn source() -> impl FnMut(&mut [u8]) {
    let mut state = 1_u64;
    move |bytes| {
        bytes.fill_with(|| {
            state = state.wrapping_mul(0x5851_f42d_4c95_7f2d).wrapping_add(1);
            (state >> 56) as u8
        });
    }
}

/// The parts add up and keep Babai's bound, and every way to use them gives the multiple.
fn every_scalar_splits<V: Variety>() {
    let (lattice, s) =
        (V::LATTICE, small(Integer::from_be_bytes(V::eigenvalue().to_be_bytes().as_ref())));
    let generator = Element::<V>::generator();
    for (n, expected) in (0..).zip(multiples::<V>()) {
        let (k, mut sum) = (Fp::from(n as u64), 0);
        for (j, part) in lattice.split(&k)[..lattice.dimension()].iter().enumerate().rev() {
            let part =
                small(part.to_integer_vartime(&mut { <Fp<V::Order> as Field>::Bytes::ZERO }));
            let column: i64 = lattice.basis.iter().map(|row| small(row[j]).abs()).sum();
            assert!(2 * part.abs() <= column && part.abs() < 1 << (lattice.bits - 1), "{n}");
            sum = (sum * s + part).rem_euclid(order::<V>());
        }
        assert_eq!(sum, n);
        assert_eq!((generator * k, generator.mul_vartime(&k)), (expected, expected));
        for recoding in RECODINGS {
            let product = recoding.mul_split_vartime::<V, _>(generator.ambient(), &k);
            assert_eq!(product, *expected.ambient(), "{n} by {recoding:?}");
        }
    }
}

/// Parts below the bound never give one scalar twice, parts up to it do, and draws cover the former.
fn the_bound_is_exact<V: Variety>() {
    let (bound, parts) = (small(V::MULTI_SCALAR_BOUND) as u64, V::LATTICE.dimension() as u32);
    let key = |k: Fp<V::Order>| k.to_be_bytes().as_ref().to_vec();
    let scalars = |side: u64| {
        let term = |n: u64, j: u32| Fp::from(n / side.pow(j) % side);
        let sum = |n| (0..parts).fold(Fp::ZERO, |high, j| high * V::eigenvalue() + term(n, j));
        HashSet::<_>::from_iter((0..side.pow(parts)).map(sum).map(key))
    };
    let safe = scalars(bound);
    assert_eq!(safe.len() as u64, bound.pow(parts));
    assert!((scalars(bound + 1).len() as u64) < (bound + 1).pow(parts));

    let mut fill = source();
    let draws = (0..20 * safe.len()).map(|_| MultiScalar::<V>::random_with(&mut fill).to_scalar());
    assert_eq!(HashSet::from_iter(draws.map(key)), safe);
}

/// Every element has a spelling, and no other string of the length decodes.
fn bytes_are_a_bijection<V: Variety>() {
    assert_eq!(Element::<V>::BYTES, 2);
    let mut elements = vec![None; 1 << 16];
    for element in multiples::<V>() {
        let bytes = element.to_bytes().as_ref().try_into().unwrap();
        assert_eq!(elements[usize::from(u16::from_be_bytes(bytes))].replace(element), None);
    }
    for (n, expected) in (0..=u16::MAX).zip(elements) {
        assert_eq!(Element::<V>::from_bytes_unchecked(&n.to_be_bytes()).ok(), expected, "{n:#x}");
    }
}

macro_rules! toy_tests {
    ($($toy:ident)*) => {
        mod toy {$(
            mod $toy {
                use crate::toys::$toy::G1Group;

                #[test]
                fn every_scalar_splits() {
                    crate::every_scalar_splits::<G1Group>();
                }

                #[test]
                fn the_bound_on_multi_scalars_is_exact() {
                    crate::the_bound_is_exact::<G1Group>();
                }

                #[test]
                fn bytes_are_a_bijection() {
                    crate::bytes_are_a_bijection::<G1Group>();
                }
            }
        )*}
    };
}
toy_tests!(p31x3 b3x5 g2_p7x3 g2_b2x3);

/// So the bijection above went through every case of the compression.
#[test]
fn the_toy_of_genus_2_has_every_shape_of_divisor() {
    let shape = |element: &g2_p7x3::G1| {
        let ([u0, u1], _) = element.ambient().to_affine().full_weight_vartime()?;
        let Some(root) = (u1.square() - u0.times::<4>()).sqrt().into_option() else {
            return Some("irreducible");
        };
        let (a, b) = ((root - u1).halve(), (-root - u1).halve());
        let (_, v) = element.ambient().to_affine().full_weight_vartime()?;
        let y = |x: g2_p7x3::Fq3| v[1] * x + v[0];
        Some(match (1..3).find(|&i| a.frobenius(i) == b) {
            _ if a == b => "2P",
            _ if a.frobenius(1) == a || b.frobenius(1) == b => "a point over level 0",
            Some(i) if y(a).frobenius(i) == y(b) => "P + σP",
            Some(_) => "P − σP",
            None => "two orbits",
        })
    };
    let shapes = BTreeSet::from_iter(multiples::<g2_p7x3::G1Group>().iter().filter_map(shape));
    assert_eq!(shapes.len(), 6, "{shapes:?}");
}

#[test]
fn the_big_jacobian_maps_onto_the_variety_whose_members_have_trace_zero() {
    use p31x3::{Fq, Fq3, G1, G1Curve, G1Group};
    let (mut images, mut members, mut points) = (HashSet::new(), 1, 1);
    for n in 0..31 * 31 * 31 {
        let x = Fq3::new([n % 31, n / 31 % 31, n / 961].map(Fq::from));
        let f = <G1Curve as abelia_jacobian::Curve>::F.iter().rev();
        let f = f.fold(Fq3::ZERO, |high, c| high * x + Fq3::from_constant(c));
        let Some(y) = f.sqrt().into_option() else { continue };
        for y in HashSet::from([y, -y].map(|y| y.to_be_bytes())) {
            let point = AffineDivisor::from_mumford(&[(-x, Fq3::from_be_bytes(&y).unwrap())]);
            let point = CompressedJacobian::<G1Curve>::from_affine(&point.unwrap());
            let image = G1::new(onto_variety(&point)).unwrap();
            assert_eq!(G1Group::onto_subgroup(&point), image);
            assert_eq!(G1::new(point).is_ok(), bool::from(trace(&point).is_identity()));
            images.insert(image.to_bytes());
            members += i64::from(G1::new(point).is_ok());
            points += 1;
        }
    }
    let (r, small_order) =
        (order::<G1Group>(), <G1Group>::CHARPOLY.iter().map(|c| small(*c)).sum::<i64>());
    assert_eq!((images.len() as i64, members, points), (r, r, r * small_order));
}

fn multi_scalars_multiply<V: Variety>() {
    let (generator, mut fill) = (Element::<V>::generator(), source());
    for recoding in RECODINGS {
        let k = MultiScalar::<V>::random_with(&mut fill);
        assert_eq!(k.mul_vartime(&generator, recoding), generator * k.to_scalar());
    }
}

#[test]
fn multi_scalars_multiply_with_and_without_a_cofactor() {
    multi_scalars_multiply::<b3x5::G1Group>();
    multi_scalars_multiply::<tzv_m127x3::G1Group>();
    multi_scalars_multiply::<tzv_b97x3::G1Group>();
}

#[test]
fn the_cofactor_is_cleared_from_a_point_outside_the_variety() {
    use tzv_b97x3::{Fq3, G1, G1Group};
    let mut fill = source();
    let b = Fq3::from_constant(<tzv_b97x3::G1Curve as abelia_jacobian::Curve>::F[0]);
    let mut points = std::iter::repeat_with(|| Fq3::random_with(&mut fill)).filter_map(|x| {
        let slope = (x + Fq3::ONE + b * x.square().invert_or_zero()).solve_quadratic();
        let point = AffineDivisor::from_mumford(&[(x, x * slope.into_option()?)]).unwrap();
        Some(<G1Group as abelia_jacobian::Subgroup>::Ambient::from_affine(&point))
    });
    let point = points.find(|point| G1::new(onto_variety(point)).is_err()).unwrap();
    let image = <G1Group>::onto_subgroup(&point);
    assert_eq!(G1::new(*image.ambient()), Ok(image));
    assert_ne!(image, G1::identity());

    // It has trace zero, so it has bytes, but only the unchecked reading takes them.
    let outsider = G1::new_unchecked(onto_variety(&point));
    assert_eq!(G1::from_bytes_unchecked(&outsider.to_bytes()), Ok(outsider));
    assert_eq!(G1::from_bytes(&outsider.to_bytes()), Err(Error::NotInSubgroup));
}

fn hex<V: Variety>() -> String {
    let bytes = AffineElement::<V>::from(Element::generator()).to_bytes();
    bytes.as_ref().iter().map(|byte| format!("{byte:02x}")).collect()
}

/// These were computed with PARI/GP from the definition of the format.
#[test]
fn the_generators_have_their_pinned_bytes() {
    assert_eq!(
        hex::<tzv_m127x3::G1Group>(),
        "8671990f9492daa1e3a674a892b2b4a0000cd38c8014961ab2b2a7612da642a2"
    );
    assert_eq!(
        hex::<tzv_b127x3::G1Group>(),
        "9f627a79874f6f98af3391ed25023c32cdc9c476c4649aa1da2461c429a3f112"
    );
    assert_eq!(hex::<b3x5::G1Group>(), "46dc");
    assert_eq!(hex::<g2_p7x3::G1Group>(), "30f6");
}

#[test]
fn a_cubic_inverse_takes_one_inversion_and_its_pseudo_inverse_none() {
    fn costs<F: PseudoInverse>() {
        let x = F::random_with(source());
        let ((inverse, norm), counts) = Counts::of(|| x.pseudo_inverse());
        assert_eq!(x * inverse, F::from_ground(norm));
        assert_eq!((counts.inversions, counts.multiplications, counts.squarings), (0, 7, 2));
        let counts = Counts::of(|| x.invert_or_zero()).1;
        assert_eq!((counts.inversions, counts.multiplications, counts.squarings), (1, 10, 2));
        assert_eq!(Counts::of(|| x * x).1.multiplications, 6);
    }
    costs::<tzv_m127x3::Fq3Over<Counted<tzv_m127x3::Fq>>>();
    costs::<tzv_b127x3::Fq3Over<Counted<tzv_b127x3::Fq>>>();
}
