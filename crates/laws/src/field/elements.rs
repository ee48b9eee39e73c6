//! Elements that find faults. They are drawn as recipes, which no field is a parameter of, so that
//! proptest's machinery is compiled once and not for each field.

use abelia_ff_core::{Field, GroundField};
use num_bigint::BigUint;
use proptest::collection::vec;
use proptest::prelude::*;

use crate::runner::check;

/// One coordinate of an element.
#[derive(Clone, Debug)]
struct Recipe {
    integer: BigUint,
    /// Whether the integer is the Montgomery form, and not the value.
    stored: bool,
    negated: bool,
}

/// Alternating runs of ones and zeros, most of which end at or beside a limb's edge.
fn runs(bits: usize) -> impl Strategy<Value = BigUint> {
    let near_edge = (0..=bits / 64, 0..3usize).prop_map(|(limb, i)| (64 * limb + i).max(1) - 1);
    vec(prop_oneof![near_edge, 0..=bits, Just(bits), Just(bits - 1)], 1..6).prop_map(move |ends| {
        let ones_below = |end: &usize| (BigUint::from(1u8) << bits.min(*end)) - 1u8;
        ends.iter().map(ones_below).fold(BigUint::ZERO, |pattern, ones| pattern ^ ones)
    })
}

fn recipes(degree: usize, bits: usize) -> BoxedStrategy<Vec<Recipe>> {
    let uniform = || vec(any::<u32>(), bits / 32 + 3).prop_map(BigUint::new).boxed();
    let zero = || Just(BigUint::ZERO).boxed();
    let small = || (0..4u8).prop_map(BigUint::from).boxed();
    let coordinate = |integer: BoxedStrategy<BigUint>| {
        (integer, any::<[bool; 2]>()).prop_map(|(integer, [stored, negated])| Recipe {
            integer,
            stored,
            negated,
        })
    };
    let mixed = || prop_oneof![1 => small(), 4 => runs(bits), 1 => uniform()].boxed();
    prop_oneof![
        3 => vec(coordinate(uniform()), degree),
        5 => vec(coordinate(mixed()), degree),
        1 => vec(coordinate(prop_oneof![zero(), uniform()].boxed()), degree),
        1 => vec(coordinate(small()), 1),
    ]
    .boxed()
}

/// The inverse of Montgomery's radix, the least power of 2⁶⁴ above every ground element.
fn inverse_radix<G: GroundField>() -> G {
    let radix = BigUint::from(1u8) << G::BITS.next_multiple_of(64);
    G::from_be_bytes_reduced(&radix.to_bytes_be()).invert_or_zero()
}

#[inline(never)]
fn build<F: Field>(recipes: &[Recipe], inverse_radix: &F::Ground) -> F {
    F::from_ground_fn(|i| {
        recipes.get(i).map_or(F::Ground::ZERO, |recipe| {
            let value = F::Ground::from_be_bytes_reduced(&recipe.integer.to_bytes_be());
            let value = if recipe.stored { value * inverse_radix } else { value };
            if recipe.negated { -value } else { value }
        })
    })
}

/// Elements of any field: uniform ones, small ones, ones with zero coordinates, and ones whose
/// coordinates or their Montgomery forms are long runs of ones and zeros, or the negatives of those.
pub fn element<F: Field>() -> impl Strategy<Value = F> + Clone {
    let inverse_radix = inverse_radix();
    recipes(F::DEGREE, F::Ground::BITS).prop_map(move |recipes| build(&recipes, &inverse_radix))
}

/// Uniform elements alone, for laws too slow to run on enough of [`element`]'s to meet a general one.
pub(crate) fn uniform<F: Field>() -> impl Strategy<Value = F> {
    let length = F::Ground::BYTES + 8;
    vec(any::<u8>(), F::DEGREE * length).prop_map(move |bytes| {
        F::from_ground_fn(|i| F::Ground::from_be_bytes_reduced(&bytes[i * length..][..length]))
    })
}

fn run(cases: u32, recipes: BoxedStrategy<Vec<Recipe>>, law: &dyn Fn([Vec<Recipe>; 3])) {
    check(cases, [recipes.clone(), recipes.clone(), recipes], law);
}

/// [`inverse_radix`] as an integer.
pub(super) fn inverse_radix_mod(p: &BigUint) -> BigUint {
    ((p + 1u8) >> 1u8).modpow(&p.bits().next_multiple_of(64).into(), p)
}

/// Runs `law` on triples of the same elements of F_p, as integers.
pub(super) fn check_residues(cases: u32, p: &BigUint, law: &dyn Fn([BigUint; 3])) {
    let inverse_radix = inverse_radix_mod(p);
    let build = |recipes: Vec<Recipe>| {
        let Recipe { integer, stored, negated } = &recipes[0];
        let value = if *stored { integer * &inverse_radix % p } else { integer % p };
        if *negated { (p - value) % p } else { value }
    };
    run(cases, recipes(1, p.bits() as usize), &|triple| law(triple.map(build)));
}

/// Runs `law` on triples of the same elements. A failure prints the triple.
pub(super) fn check_triples<F: Field>(cases: u32, law: &dyn Fn(F, F, F)) {
    /// Prints the elements if a panic drops it.
    struct Witness<F: Field>([F; 3]);

    impl<F: Field> Drop for Witness<F> {
        fn drop(&mut self) {
            if std::thread::panicking() {
                eprintln!("in {}, on {:?}", std::any::type_name::<F>(), self.0);
            }
        }
    }

    let inverse_radix = inverse_radix();
    run(cases, recipes(F::DEGREE, F::Ground::BITS), &|[a, b, c]| {
        let [a, b, c] =
            [build(&a, &inverse_radix), build(&b, &inverse_radix), build(&c, &inverse_radix)];
        let _witness = Witness([a, b, c]);
        law(a, b, c);
    });
}
