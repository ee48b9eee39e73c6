//! The distortion maps of y² + y = x³ + x + b over a binary field and of y² = x³ − x + b over a ternary one,
//! and of their trace zero varieties.

use std::rc::Rc;

use anyhow::{Context, Result, ensure};
use num_bigint::BigInt;
use num_integer::Integer;

use crate::arithmetic::cantor::{Divisor, Jacobian};
use crate::arithmetic::field::{Element, Field};
use crate::checked::jacobian::JacobianCurve;
use crate::text::equation::{equation, generator};
use crate::text::file::Pairing;
use crate::text::levels::elements;

pub struct Setting {
    pub curve: Rc<JacobianCurve>,
    /// The level that adjoins β, or ρ.
    pub middle: Rc<Field>,
    /// The quadratic level above it. In characteristic 3 the file has these two in the other order.
    pub top: Rc<Field>,
    /// The image there of the generator.
    distorted: [Element; 2],
    /// The characteristic.
    pub p: u8,
    /// The size of level 0.
    pub q: BigInt,
    /// The trace of Frobenius over level 0.
    pub t: BigInt,
    /// The number of points of the curve, or of the variety.
    pub order: BigInt,
}

impl Setting {
    pub fn new(curve: &Rc<JacobianCurve>) -> Result<Option<Self>> {
        let (file, k) = (&curve.file, &curve.jacobian.field);
        let Some(given) = file.pairing.as_ref().filter(|_| !k.base.is_prime()) else {
            return Ok(None);
        };
        ensure!(
            given.extra_algorithms.is_empty(),
            "pairing.extra_algorithms: not supported over a binary or ternary field"
        );
        let (p, (middle, top, distorted)) = if k.base.is_binary() {
            (2, binary(curve, given)?)
        } else {
            (3, ternary(curve, given)?)
        };
        ensure!(given.k == top.degree, "pairing.k: it is not the degree of the top level");

        let g2 =
            file.groups.g2.as_ref().context("groups.g2: missing, though there is a pairing")?;
        let copy = equation("groups.g2", k, g2, 1)?;
        for (key, is_same) in [
            ("level", g2.level == file.groups.g1.level),
            ("order", g2.order.0 == file.groups.g1.order.0),
            ("h", copy.h == curve.jacobian.h),
            ("f", copy.f == curve.jacobian.f),
            ("generator", generator(&copy, &g2.generator).is_ok_and(|g| g == curve.generator)),
        ] {
            ensure!(is_same, "groups.g2.{key}: it must be a copy of g1's");
        }

        let (q, order) = (curve.levels[0].size(), file.groups.g1.order.0.clone());
        let t = curve.trace_zero.as_ref().map_or(&q + 1u8 - &order, |v| -&v.charpoly[1]);
        ensure!(t.pow(2) == &q * p, "groups.g1.order: the trace of Frobenius is not ±√({p}q)");
        Ok(Some(Self { curve: curve.clone(), middle, top, distorted, p, q, t, order }))
    }

    /// R, the size of the coordinates' field.
    pub fn size(&self) -> BigInt {
        self.curve.jacobian.field.size()
    }

    /// The trace of Frobenius over the coordinates' field.
    pub fn tau(&self) -> BigInt {
        match self.curve.jacobian.field.degree {
            1 => self.t.clone(),
            n => -&self.t * self.q.pow(n as u32 / 2),
        }
    }

    /// The size of the level below the top.
    pub fn half_size(&self) -> BigInt {
        self.middle.size()
    }

    /// The reduced Tate pairing of the generator with itself, by the textbook's loop.
    pub fn tate(&self) -> Option<Element> {
        let (jacobian, top, r) = (&self.curve.jacobian, &self.top, &self.curve.r);
        let (k, ring, base) = (&jacobian.field, jacobian.ring(), &self.curve.generator);
        let [at_x, at_y] = &self.distorted;
        let line = |a: &Divisor, b: &Divisor| {
            let ([xa, ya], [xb, yb]) = (point(jacobian, a)?, point(jacobian, b)?);
            let (rise, run) = if a == b {
                let h = ring.evaluate(&jacobian.h, &xa);
                (ring.evaluate(&ring.derivative(&jacobian.f), &xa), k.add(&k.times(2, &ya), &h))
            } else {
                (k.sub(&yb, &ya), k.sub(&xb, &xa))
            };
            let slope = k.mul(&rise, &k.inverse(&run)?);
            Some(top.sub(&top.sub(at_y, &ya), &top.mul(&slope, &top.sub(at_x, &xa))))
        };
        // The last line is vertical, and those lie in a subfield.
        let (mut f, mut running) = (top.one(), base.clone());
        for bit in (0..r.bits() - 1).rev() {
            f = top.mul(&top.square(&f), &line(&running, &running)?);
            running = jacobian.sum(&running, &running);
            if bit > 0 && r.bit(bit) {
                f = top.mul(&f, &line(&running, base)?);
                running = jacobian.sum(&running, base);
            }
        }
        let unitary = top.mul(&top.frobenius(&f, top.degree / 2), &top.inverse(&f)?);
        let (hard, rest) = (self.half_size() + 1u8).div_rem(r);
        (rest == BigInt::ZERO).then(|| top.pow(&unitary, &hard))
    }
}

/// x and y, which the identity lacks.
fn point(curve: &Jacobian, divisor: &Divisor) -> Option<[Element; 2]> {
    let [minus_x, y] = <[Element; 2]>::try_from(curve.coefficients(divisor)).ok()?;
    (!divisor.is_identity()).then(|| [curve.field.neg(&minus_x), y])
}

/// The two top levels of a [`Setting`], and the image of the generator.
type Distortion = (Rc<Field>, Rc<Field>, [Element; 2]);

fn binary(curve: &JacobianCurve, given: &Pairing) -> Result<Distortion> {
    ensure!(
        curve.jacobian.is_supersingular_binary(),
        "pairing: over a binary field, only y² + y = x³ + x + b with b = 0 or 1 is supported"
    );
    let shape = "tower: its last two levels must be X² + X + 1 and Y² + Y + X, right above g1";
    let [middle, top] = curve.levels[curve.file.groups.g1.level + 1..].as_array().context(shape)?;
    let (one, beta, gamma) = (top.one(), top.lift(&middle.generator()), top.generator());
    let is_root = |x: &Element, c: &Element| top.add(&top.square(x), x) == *c;
    ensure!(is_root(&beta, &one) && is_root(&gamma, &beta), shape);
    let square = top.square(&beta);
    ensure!(
        embed(top, given)? == [one.clone(), square.clone(), one, beta.clone(), gamma.clone()],
        "pairing.embed: only (x + β², y + βx + γ) is supported, for the roots of the last two levels"
    );
    let [x, y] = point(&curve.jacobian, &curve.generator).expect("the generator has full weight");
    let image = [top.add(&square, &x), top.add(&top.add(&gamma, &top.mul(&beta, &x)), &y)];
    Ok((middle.clone(), top.clone(), image))
}

fn ternary(curve: &JacobianCurve, given: &Pairing) -> Result<Distortion> {
    ensure!(
        curve.jacobian.is_supersingular_ternary(),
        "pairing: over a ternary field, only y² = x³ − x + b with b = ±1 is supported"
    );
    let (k, b) = (&curve.jacobian.field, &curve.jacobian.f[0]);
    let shape = "tower: its last two levels must be X² + 1 and Y³ − Y − b, right above g1";
    let [middle, top] = curve.levels[curve.file.groups.g1.level + 1..].as_array().context(shape)?;
    let (minus_one, iota, rho) =
        (top.neg(&top.one()), top.lift(&middle.generator()), top.generator());
    ensure!(top.square(&iota) == minus_one && top.pow(&rho, &3.into()) == top.add(&rho, b), shape);
    ensure!(
        embed(top, given)? == [minus_one, rho, iota, top.zero(), top.zero()],
        "pairing.embed: only (ρ − x, ι·y) is supported, for the roots ι and ρ of the last two levels"
    );

    // The library's GT needs a quadratic level on top, so ρ comes first there.
    let middle =
        Rc::new(Field::extension(k, &[k.neg(b), k.neg(&k.one()), k.zero()]).context(shape)?);
    let top = Rc::new(Field::extension(&middle, &[middle.one(), middle.zero()]).context(shape)?);
    let [x, y] = point(&curve.jacobian, &curve.generator).expect("the generator has full weight");
    let image = [top.sub(&middle.generator(), &x), top.mul(&top.generator(), &y)];
    Ok((middle, top, image))
}

/// The five factors of the file's map.
fn embed(top: &Field, given: &Pairing) -> Result<Vec<Element>> {
    let x = elements(top, &given.embed.x).context("pairing.embed.x")?;
    Ok([x, elements(top, &given.embed.y).context("pairing.embed.y")?].concat())
}
