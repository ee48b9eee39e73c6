//! A twisted Edwards curve ax² + y² = 1 + dx²y² over a prime field, and its other forms (Bernstein, Birkner, Joye,
//! Lange and Peters, "Twisted Edwards curves", 2008, theorem 3.2).

use std::rc::Rc;

use anyhow::{Context, Result, ensure};
use num_bigint::BigInt;

use super::field::{Element, Field, is_zero};

/// x and y.
pub type Point = [Element; 2];

pub struct Edwards {
    pub field: Rc<Field>,
    pub a: Element,
    pub d: Element,
    pub montgomery: Montgomery,
}

/// Bv² = u³ + Au² + u, with u = (1 + y)/(1 − y) and v = `scale`·u/x. The Weierstrass form has the point
/// (u/B + `shift`, v/B).
pub struct Montgomery {
    pub a: Element,
    pub b: Element,
    pub over_b: Element,
    pub scale: Element,
    pub shift: Element,
}

impl Edwards {
    /// Takes B = 1 where it can, with the lesser root as the scale. That gives the Montgomery forms that RFC 9380 has for
    /// Ed25519, and the Zcash protocol for Jubjub.
    pub fn new(k: &Rc<Field>, a: Element, d: Element) -> Result<Self> {
        ensure!(k.base.is_prime() && k.degree == 1, "a twisted Edwards curve needs a prime field");
        ensure!(!is_zero(&a) && !is_zero(&d), "the curve is singular: a and d must not be zero");
        let inverse =
            k.inverse(&k.sub(&a, &d)).context("the curve is singular: a and d must differ")?;
        let plain = k.times(4, &inverse);
        let (b, scale) = match k.sqrt(&plain) {
            Some(root) => (k.one(), k.neg(&root).min(root)),
            None => (plain, k.one()),
        };
        let over_b = k.inverse(&b).expect("4 is not zero");
        let middle = k.times(2, &k.mul(&k.add(&a, &d), &inverse));
        let shift = k.mul(&k.mul(&middle, &over_b), &k.inverse(&k.small(3)).expect("p > 3"));
        let montgomery = Montgomery { a: middle, b, over_b, scale, shift };
        Ok(Self { field: k.clone(), a, d, montgomery })
    }

    pub fn is_complete(&self) -> bool {
        self.field.is_square(&self.a) && !self.field.is_square(&self.d)
    }

    /// The f of the Weierstrass form, which is t³ + 3st² + t/B² at t = x − s, for the shift s.
    pub fn cubic(&self) -> Vec<Element> {
        let (k, Montgomery { over_b, shift, .. }) = (&self.field, &self.montgomery);
        let [linear, square] = [over_b, shift].map(|c| k.square(c));
        let constant = k.mul(shift, &k.sub(&k.times(2, &square), &linear));
        vec![constant, k.sub(&linear, &k.times(3, &square)), k.zero(), k.one()]
    }

    /// Refuses the `f` of a file's G1 unless it is that one.
    pub fn check_cubic(&self, f: &[Element]) -> Result<()> {
        ensure!(f == self.cubic(), "groups.g1.f: it is not the Weierstrass form of `edwards`");
        Ok(())
    }

    /// The point of the Weierstrass form, for a point whose order exceeds 2.
    pub fn to_weierstrass(&self, [x, y]: &Point) -> Result<Point> {
        let (k, Montgomery { over_b, scale, shift, .. }) = (&self.field, &self.montgomery);
        let (xx, yy) = (k.square(x), k.square(y));
        ensure!(
            k.add(&k.mul(&self.a, &xx), &yy) == k.add(&k.one(), &k.mul(&self.d, &k.mul(&xx, &yy))),
            "not on the curve ax² + y² = 1 + dx²y²"
        );
        let inverse = k.inverse(&k.mul(x, &k.sub(&k.one(), y))).context("its order is not r")?;
        let ratio = k.mul(&k.mul(&k.add(&k.one(), y), &inverse), over_b);
        Ok([k.add(&k.mul(&ratio, x), shift), k.mul(&ratio, scale)])
    }

    /// The inverse, for a point of odd order.
    pub fn of_weierstrass(&self, [x, y]: &Point) -> Option<Point> {
        let (k, Montgomery { b, scale, shift, .. }) = (&self.field, &self.montgomery);
        let (u, v) = (k.mul(&k.sub(x, shift), b), k.mul(y, b));
        Some([
            k.mul(&k.mul(scale, &u), &k.inverse(&v)?),
            k.mul(&k.sub(&u, &k.one()), &k.inverse(&k.add(&u, &k.one()))?),
        ])
    }

    /// The Z of Elligator 2: the first non-square of −1, 2, −2, 3, … (RFC 9380, appendix H.3).
    pub fn non_square(&self) -> Element {
        let k = &self.field;
        let candidates = (1..).flat_map(|n: i64| [n, -n]).map(|n| k.integer(&BigInt::from(n)));
        candidates.into_iter().find(|z| !k.is_square(z)).expect("half of the units are not squares")
    }
}
