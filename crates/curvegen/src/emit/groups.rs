//! The declarations of a curve and of its prime-order subgroup.

use num_bigint::BigInt;
use num_integer::Integer;

use super::fields;
use super::syntax::{Value, code, constant, declaration, entry, list, number, numbers, record};
use crate::arithmetic::lattice::Lattice;
use crate::curve::Group;
use crate::group::Strategy;
use crate::group::membership::Membership;

pub fn declarations(name: &str, group: &Group, r: &BigInt, strategy: &Strategy) -> [String; 2] {
    let (curve, field) = (&group.curve, &group.curve.field);
    let f = [&curve.b, &curve.a, &field.zero(), &field.one()].map(|c| constant(field, c));
    let equation =
        vec![entry("field", fields::generic(field)), entry("h", list([])), entry("f", list(f))];

    let generator = [&group.generator.x, &group.generator.y].map(|c| constant(field, c));
    let mut subgroup = vec![
        entry("affine", code(format!("{name}Affine"))),
        entry("marker", code(format!("{name}Group"))),
        entry("divisor", code(format!("Jacobian<{name}Curve<F>>"))),
        entry("scalar", code("ScalarModulus")),
        entry("generator", list(generator)),
    ];
    if let Some((map, basis)) = &strategy.split {
        let endomorphism = record([
            entry("frobenius", code(map.frobenius)),
            entry("x", constant(field, &map.x)),
            entry("y", constant(field, &map.y)),
        ]);
        subgroup.extend([entry("endomorphism", endomorphism), lattice(basis, r)]);
    }
    let membership = match &strategy.membership {
        Membership::Always => Some(list([])),
        Membership::Relation(vector) => Some(numbers(vector)),
        Membership::Order => None,
    };
    subgroup.extend(membership.map(|vector| entry("membership", vector)));

    let curve_doc = format!("The curve of [`{name}`], over [`{}`].", fields::name(field));
    let doc = format!("The subgroup of prime order r of [`{name}Curve`].");
    [
        declaration("curve", &curve_doc, &format!("pub struct {name}Curve<F = Fq>"), equation),
        declaration("subgroup", &doc, &format!("pub type {name} = {name}Over<Fq>"), subgroup),
    ]
}

pub fn lattice(lattice: &Lattice, r: &BigInt) -> Value {
    let entries = [
        entry("eigenvalue", number(&lattice.eigenvalue)),
        entry("basis", list(lattice.basis.iter().map(|row| numbers(row)))),
        entry("dual", list(lattice.dual().iter().map(|a| number(&a.mod_floor(r))))),
        entry("bits", code(lattice.bits())),
        entry("shortest_bits", code(lattice.shortest_bits())),
    ];
    entry("lattice", record(entries))
}
