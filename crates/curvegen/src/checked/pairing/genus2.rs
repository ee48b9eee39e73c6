//! Pairings on curves y² = x⁵ + f₁x + f₀: the second group, and the values that engines are held to.

use std::rc::Rc;

use anyhow::{Context, Result, ensure};
use num_bigint::BigInt;
use num_integer::Integer;

use super::final_exponent;
use crate::arithmetic::cantor::{Divisor, Jacobian};
use crate::arithmetic::field::{Element, Field, is_zero};
use crate::arithmetic::integer::small_order;
use crate::arithmetic::polynomial::{Polynomial, Ring};
use crate::checked::automorphism::Automorphism;
use crate::checked::jacobian::JacobianCurve;
use crate::draft::pairing::pairing_degrees;
use crate::text::equation::{equation, generator};
use crate::text::file::{self, Status};
use crate::text::levels::elements;

/// A group is expected to hold r/p exceptional divisors for each step of a loop. If p has over this
/// many bits more than r, it is taken to hold none.
pub const EXCEPTION_MARGIN_BITS: u64 = 128;

pub struct Setting {
    pub curve: Rc<JacobianCurve>,
    pub file: file::Pairing,
    pub top: Rc<Field>,
    /// g2's curve, as the file gives it.
    pub twist: Jacobian,
    /// The same over level 0 if the generator lies there, and the generator.
    pub g2: (Jacobian, Divisor),
    /// ζ, if the embedding is the distortion map (ζx, y).
    pub distortion: Option<Element>,
    /// The generator of g2 on g1's curve over the top level.
    pub embedded: Divisor,
    /// The e with (p^k − 1)/Φ_k(p) = (p^(k/2) − 1)(p^e + 1), or 0 if there is no second factor.
    pub easy_frobenius: usize,
    /// Φ_k(p)/r.
    pub hard: BigInt,
}

impl Setting {
    pub fn new(curve: &Rc<JacobianCurve>) -> Result<Option<Self>> {
        let Some(file) = &curve.file.pairing else { return Ok(None) };
        let (levels, r, k) = (&curve.levels, &curve.r, file.k);
        let (top, p) = (&levels[levels.len() - 1], levels[0].size());
        check_scope(curve, file, top)?;

        let given = curve.file.groups.g2.as_ref();
        let given = given.context("groups.g2: missing, though there is a pairing")?;
        let field = levels.get(given.level);
        let field = field.context("groups.g2.level: the tower has no such level")?;
        let twist = equation("groups.g2", field, given, 2)?;
        let q = generator(&twist, &given.generator).context("groups.g2.generator")?;
        ensure!(given.order.0.is_multiple_of(r), "groups.g2.order: r does not divide it");

        let [a, c] = embedding(top, &file.embed, field.degree)?;
        let (ring, over_a) = (Ring(top), top.inverse(&a).context("pairing.embed: it is zero")?);
        ensure!(
            ring.stretched(&twist.f, &over_a, &top.square(&c)) == top.lift_all(&curve.jacobian.f),
            "pairing.embed: it does not take g2's curve to g1's"
        );
        let embedded = Divisor {
            u: ring.stretched(&q.u, &over_a, &top.square(&a)),
            v: ring.stretched(&q.v, &over_a, &c),
        };

        let descend = |f: &Polynomial| f.iter().map(|c| levels[0].descend(c)).collect();
        let g2 = match [&twist.f, &q.u, &q.v].map(descend) {
            [Some(f), Some(u), Some(v)] => {
                (Jacobian { field: Rc::clone(&levels[0]), h: Vec::new(), f }, Divisor { u, v })
            }
            _ => (twist.clone(), q),
        };
        ensure!(g2.0.mul(r, &g2.1).is_identity(), "groups.g2.generator: its order is not r");
        let distortion = (field.degree == 1).then_some(a);
        let (easy_frobenius, hard) = final_exponent::parts(&p, r, k)?;
        let (curve, file, top) = (curve.clone(), file.clone(), top.clone());
        Ok(Some(Self { curve, file, top, twist, g2, distortion, embedded, easy_frobenius, hard }))
    }

    /// g1's automorphism on the twist, where it has the same formula and another eigenvalue.
    pub fn on_g2(&self, map: &Automorphism) -> Option<Automorphism> {
        let ((jacobian, q), r) = (&self.g2, &self.curve.r);
        let [x, y] = [&map.x, &map.y].map(|c| jacobian.field.lift(c));
        let (image, lambda) = (jacobian.image(q, &x, &y)?, &map.lattice.eigenvalue);
        let mut multiple = q.clone();
        let exponent = (1..map.order(r)?).find(|_| {
            multiple = jacobian.mul(lambda, &multiple);
            multiple == image
        })?;
        let lattice =
            crate::arithmetic::lattice::splitting_lattice(&lambda.modpow(&exponent.into(), r), r)?;
        Some(Automorphism { x, y, lattice })
    }

    /// Whether the loops may skip their tests for exceptional divisors. The groups must be too small to
    /// hold one by chance, and the generators show that they do not lie among them by construction.
    pub fn is_generic(&self) -> bool {
        let (curve, (twist, q)) = (&self.curve, &self.g2);
        let (jacobian, p) = (&curve.jacobian, &curve.generator);
        let (double, tangent, _) = jacobian.sum_with_function(p, p);
        let coprime =
            |on: &Jacobian, a: &Polynomial, b: &Polynomial| on.ring().gcd(a, b)[0].len() == 1;
        self.distortion.is_none()
            && curve.levels[0].size().bits() > curve.r.bits() + EXCEPTION_MARGIN_BITS
            && [tangent, jacobian.sum_with_function(&double, p).1]
                .iter()
                .all(|line| line.len() == 4)
            && coprime(jacobian, &p.u, &double.u)
            && coprime(twist, &q.u, &q.v)
    }

    /// The reduced value of the Miller function of n and g1's generator at a divisor of weight 2.
    pub fn reduced_miller(&self, n: &BigInt, at: &Divisor) -> Option<Element> {
        let (top, ring, jacobian) = (&self.top, Ring(&self.top), &self.curve.jacobian);
        let norm = |f: &[Element]| {
            let mut l = ring.divide(f, &at.u).1;
            l.resize(2, top.zero());
            let inner = top.sub(&l[0], &top.mul(&l[1], &at.u[1]));
            top.add(&top.mul(&l[0], &inner), &top.mul(&top.square(&l[1]), &at.u[0]))
        };
        let step = |([f, g], t): ([Element; 2], Divisor), other: &Divisor| {
            let (sum, function, reduced) = jacobian.sum_with_function(&t, other);
            let values = if reduced {
                let line = ring.sub(&at.v, &top.lift_all(&function));
                [top.mul(&f, &norm(&line)), top.mul(&g, &norm(&top.lift_all(&sum.u)))]
            } else {
                [top.mul(&f, &norm(&top.lift_all(&function))), g]
            };
            (values, sum)
        };
        let start = ([top.one(), top.one()], self.curve.generator.clone());
        let ([f, g], _) = (0..n.bits() - 1).rev().fold(start, |(values, t), bit| {
            let doubled = step((values.map(|f| top.square(&f)), t.clone()), &t);
            if n.bit(bit) { step(doubled, &self.curve.generator) } else { doubled }
        });
        let f = top.mul(&f, &top.inverse(&g)?);
        final_exponent::reduced(top, &f, self.easy_frobenius, &self.hard)
    }
}

fn check_scope(curve: &JacobianCurve, file: &file::Pairing, top: &Field) -> Result<()> {
    let (p, r, k) = (curve.levels[0].size(), &curve.r, file.k);
    ensure!(k == top.degree, "pairing.k: the tower has degree {}", top.degree);
    let degrees = pairing_degrees(2);
    ensure!(degrees.contains(&k), "pairing.k: only {degrees:?} are supported in genus 2");
    ensure!(small_order(&p, r, k) == Some(k), "pairing.k: it is not the order of p modulo r");
    ensure!(
        is_zero(&curve.jacobian.f[2..5].concat()),
        "groups.g1.f: only x⁵ + f₁x + f₀ is supported with a pairing"
    );
    ensure!(!curve.order.is_multiple_of(&r.pow(2)), "r: its square divides the order of g1");
    ensure!(file.extra_algorithms.is_empty(), "pairing.extra_algorithms: not supported in genus 2");
    ensure!(
        !matches!(curve.file.security.status, Status::Current)
            || p.bits() > r.bits() + EXCEPTION_MARGIN_BITS,
        "security.status: the pairing is constant time only if p has over {EXCEPTION_MARGIN_BITS} \
         bits more than r"
    );
    Ok(())
}

/// The factors of x and y in the embedding of a curve over the level of this degree.
fn embedding(top: &Field, given: &file::Embed, degree: usize) -> Result<[Element; 2]> {
    let x = elements(top, &given.x).context("pairing.embed.x")?;
    let y = elements(top, &given.y).context("pairing.embed.y")?;
    let (w, one) = (top.generator(), top.one());
    let divides = |c: &Element, n: u8| top.mul(c, &top.pow(&w, &n.into())) == one;
    let is_binomial = is_zero(&top.square(&w)[top.degree / 2..]);
    let is_twist = 2 * degree == top.degree && divides(&x[0], 2) && divides(&y[0], 5);
    ensure!(
        [&x[1], &y[1], &y[2]].iter().all(|c| is_zero(c))
            && (is_twist && is_binomial || degree == 1 && y[0] == one),
        "pairing.embed: only (ζx, y) from level 0 and (x/w², y/w⁵) from the level below the top are \
         supported, w the top root and w² in that level"
    );
    Ok([x[0].clone(), y[0].clone()])
}
