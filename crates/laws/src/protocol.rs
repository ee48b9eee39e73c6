//! Laws of what protocols call: sums, tables and hashes.

use abelia_ff_core::hash::Sha256;
use abelia_ff_core::{Field, GroundField};
use abelia_ff_prime::Fp;
use abelia_jacobian::{AffineElement, Element, FixedBase, Group, Subgroup};

/// Checks both sums against the sum of the logarithms, with equal, opposite and neutral terms, on
/// each side of every change of method.
pub fn check_sums<S: Subgroup>() {
    let generator = Element::<S>::generator();
    let mut scalar = Fp::<S::Order>::hash_message(b"", b"laws");
    // The points are a short cycle of small multiples, so that buckets meet every exceptional case.
    let logarithms = [1, 1, -1, 0, 2, 5, -5, 3, -2];
    let points = logarithms.map(|n| generator.mul_vartime(&Fp::from_small(n)));
    let mut affine = [AffineElement::<S>::default(); 9];
    Element::batch_to_affine(points.iter().zip(&mut affine));
    assert_eq!(affine.map(Element::from), points);

    let (mut terms, mut total) = (Vec::new(), Fp::ZERO);
    for i in 0..=80 {
        if [0, 1, 2, 3, 4, 9, 32, 33, 80].contains(&i) {
            let expected = generator.mul_vartime(&total);
            let forms = terms.iter().zip(affine.iter().cycle());
            assert_eq!(Element::msm_vartime(forms), expected, "msm_vartime of {i} affine terms");
            let forms = || terms.iter().zip(points.iter().cycle());
            if i == 33 {
                assert_eq!(Element::msm_vartime(forms()), expected, "msm_vartime of {i} terms");
            } else if i <= 9 {
                assert_eq!(Element::msm(forms()), expected, "msm of {i} terms");
            }
        }
        // The first three scalars are equal.
        if i > 2 {
            scalar = scalar.square() + Fp::ONE;
        }
        terms.push(*[Fp::ZERO, Fp::ONE, -Fp::ONE].get((i + 10) % 16).unwrap_or(&scalar));
        total += terms[i] * Fp::from_small(logarithms[i % 9]);
    }

    let table = FixedBase::new(&points[5]);
    for k in [Fp::ZERO, -Fp::ONE, scalar] {
        assert_eq!(table.mul(&k), points[5].mul_vartime(&k), "a table's multiple by {k:?}");
    }
}

/// Checks that hashes lie in the subgroup, and depend on the message.
pub fn check_hashing<S: Subgroup>() {
    let hashes = [&b""[..], b"abc"]
        .map(|message| Element::<S>::hash_message_with::<Sha256>(message, b"laws"));
    for hash in hashes {
        assert_eq!(Element::new(*hash.ambient()), Ok(hash), "a hash lies in the subgroup");
    }
    if Fp::<S::Order>::BITS > 32 {
        assert_ne!(hashes[0], hashes[1]);
    }
}
