//! The twisted Edwards form of a curve, checked against its Weierstrass form.

use anyhow::{Context, Result, ensure};
use num_bigint::BigInt;
use num_integer::Integer;

use super::elliptic::Curve;
use super::finding::{Finding, Kind};
use crate::arithmetic::edwards::{Edwards, Point};
use crate::arithmetic::field::Element;
use crate::arithmetic::lattice::Lattice;
use crate::arithmetic::polynomial::Ring;
use crate::arithmetic::roots::sqrt_mod;

pub struct EdwardsForm {
    pub curve: Edwards,
    pub generator: Point,
    /// The order over r.
    pub cofactor: BigInt,
    pub endomorphism: Option<DegreeTwo>,
}

/// (x, y) ↦ (cx(a − dy²)/y, b(y² + b)/(y² − b)), whose square is −2 (Masson, Sanso and Zhang, "Bandersnatch", 2021).
pub struct DegreeTwo {
    pub b: Element,
    pub c: Element,
    pub lattice: Lattice,
}

impl EdwardsForm {
    pub fn new(weierstrass: &Curve) -> Result<Option<Self>> {
        let Curve { file, g1, r, .. } = weierstrass;
        let (Some(given), k) = (&file.edwards, &g1.curve.field) else { return Ok(None) };
        let group = &file.groups.g1;
        for (key, is_given) in [
            ("pairing", file.pairing.is_some()),
            ("automorphism", file.automorphism.is_some()),
            ("groups.g1.map_to_curve", group.map_to_curve.is_some()),
            ("groups.g1.format", group.format.is_some()),
        ] {
            ensure!(!is_given, "{key}: not supported with `edwards`");
        }
        let (a, d) =
            (k.parse(&given.a).context("edwards.a")?, k.parse(&given.d).context("edwards.d")?);
        let curve = Edwards::new(k, a, d).context("edwards")?;
        curve.check_cubic(&g1.curve.f())?;

        let key = "edwards.generator";
        let (x, y) = given.generator.point().context(key)?;
        let generator = [
            k.parse(x).context("edwards.generator.x")?,
            k.parse(y).context("edwards.generator.y")?,
        ];
        let [x, y] = curve.to_weierstrass(&generator).context(key)?;
        ensure!(
            g1.curve.point(x, y).is_some_and(|image| g1.curve.equal(&image, &g1.generator)),
            "{key}: it is not the image of groups.g1.generator"
        );

        let cofactor = &g1.order / r;
        ensure!(
            !cofactor.is_multiple_of(r),
            "r: its square divides the order, which `edwards` does not support"
        );
        ensure!(
            group.cofactor.as_ref().is_none_or(|given| given.0 == cofactor),
            "groups.g1.cofactor: with `edwards` it must be the order over r, {cofactor}"
        );
        let endomorphism = DegreeTwo::find(&curve, &generator, weierstrass);
        Ok(Some(Self { curve, generator, cofactor, endomorphism }))
    }

    pub fn finding(&self) -> Finding {
        if self.curve.is_complete() {
            return Kind::Note.of("edwards: the formulas are complete on the whole curve, as a is a square and d is not");
        }
        let cause = if self.curve.field.is_square(&self.curve.d) {
            "d is a square"
        } else {
            "a is not a square"
        };
        Kind::Note.of(format!(
            "edwards: the formulas are not complete on the whole curve, as {cause}; the module has only the subgroup, where they are"
        ))
    }
}

impl DegreeTwo {
    /// b is a root of b² + 2b − 1, so that the identity stays. The image of the generator then gives c.
    fn find(curve: &Edwards, [x, y]: &Point, Curve { g1, r, .. }: &Curve) -> Option<Self> {
        let (k, yy) = (&curve.field, curve.field.square(y));
        let (root, lambda) = (k.sqrt(&k.small(2))?, sqrt_mod(&(r - 2), r)?);
        let eigenvalue = (r - &lambda).min(lambda);
        let image = g1.curve.affine(&g1.curve.mul(&eigenvalue, &g1.generator))?;
        let [image_x, image_y] = curve.of_weierstrass(&image)?;
        let b = [k.neg(&root), root].map(|root| k.sub(&root, &k.one())).into_iter();
        let b =
            b.into_iter().find(|b| k.mul(&image_y, &k.sub(&yy, b)) == k.mul(b, &k.add(&yy, b)))?;
        let factor = k.mul(x, &k.sub(&curve.a, &k.mul(&curve.d, &yy)));
        let c = k.mul(&k.mul(&image_x, y), &k.inverse(&factor)?);
        let map = Self { b, c, lattice: Lattice::new(&eigenvalue, r, 2) };
        map.keeps(curve).then_some(map)
    }

    /// Whether the curve's equation holds for the image of every point, which makes the map an endomorphism. With t = y²,
    /// the image has x² = n/t for n = c²(1 − t)(a − dt).
    fn keeps(&self, Edwards { field: k, a, d, .. }: &Edwards) -> bool {
        let (ring, b, t) = (Ring(k), &self.b, [k.zero(), k.one()]);
        let n = ring.mul(&[k.one(), k.neg(&k.one())], &[a.clone(), k.neg(d)]);
        let n = ring.mul(&n, &[k.square(&self.c)]);
        let [top, bottom] =
            [[k.square(b), b.clone()], [k.neg(b), k.one()]].map(|f| ring.mul(&f, &f));
        let with =
            |coefficient: &Element| ring.sub(&ring.mul(&n, std::slice::from_ref(coefficient)), &t);
        ring.mul(&with(a), &bottom) == ring.mul(&with(d), &top)
    }

    /// The α and β for which the kernel of α + βφ is the subgroup, since its degree α² + 2β² is r.
    pub fn exact_relation(&self, r: &BigInt) -> Option<Vec<BigInt>> {
        self.lattice.short_vectors().into_iter().find(|v| v[0].pow(2) + v[1].pow(2) * 2 == *r)
    }
}
