//! The (x, s) coordinates of y² + xy = x³ + ax² + b, with two products at a time (Pornin, "Efficient and complete
//! formulas for binary curves", eprint 2022/1325).
//!
//! Let c⁴ = b. A point (x, y) is (X, Z, S, T) with
//!
//! x = cX/Z,  T = XZ/c,  S/T = x + y/x + a + 1,
//!
//! so that S² + ST + a²T² = (X + Z)⁴. The identity is (X, 0, X², 0), and the negative has S + T in place of S. The paper's
//! point is this one plus the point of order 2, which exchanges X and Z, and its S and T are c times these.
//!
//! Both formulas are right for all points of odd order. In the costs, M and S are a product and a square of two lanes, and
//! K is such a product by constants of level 0.

use core::marker::PhantomData;

use abelia_ff_core::constant::Coordinate;
use abelia_ff_core::tuples::Tuple;
use abelia_ff_core::{Field, GroundField, count_up};

use crate::Curve;

/// A point in the pairs `W`.
pub(super) struct Xs<W, C> {
    /// X and Z.
    pub xz: W,
    /// S and S + T.
    pub s: W,
    curve: PhantomData<fn() -> C>,
}

impl<W: Copy, C> Clone for Xs<W, C> {
    #[inline(always)]
    fn clone(&self) -> Self {
        *self
    }
}

impl<W: Copy, C> Copy for Xs<W, C> {}

/// The ground coordinates of a as bits, if each is 0 or 1, and b lies in level 0. The formulas serve no other curve.
pub(super) const fn bits_of_a<C: Curve>() -> Option<u8> {
    let (a, b) = (C::F[2], C::F[0]);
    if !<C::Field as Field>::Ground::IS_BINARY || a.len() > 8 {
        return None;
    }
    count_up!(i < b.len() => {
        if i > 0 && !matches!(b[i], Coordinate::Small(0)) {
            return None;
        }
    });
    let mut bits = 0;
    count_up!(i < a.len() => {
        let Coordinate::Small(bit @ (0 | 1)) = a[i] else { return None };
        bits |= (bit as u8) << i;
    });
    Some(bits)
}

/// The exponent e, if b = 1 + zᵉ and e is so small that a product by b or b² is a shift and a sum.
///
/// The formulas multiply by c = ∜b and by c², which are not short. So they then run on the curve's image under
/// (x, y) ↦ (x⁴, y⁴), which has b⁴ in place of b, and so c = b. Over a field of degree 1 or 2, a and any shear lie in F₄,
/// and that map leaves them alone.
#[inline(always)]
pub(super) fn exponent_of_b<W: Tuple<2, Field = C::Field>, C: Curve>() -> Option<u32> {
    let [Coordinate::Large(b), ..] = (const { C::F[0] }) else { return None };
    let b = <C::Field as Field>::Ground::from_literal(b);
    W::exponent_of(&(b + <C::Field as Field>::Ground::ONE))
        .filter(|&e| e < 32 && C::Field::DEGREE <= 2)
}

/// The sum of the two lanes, in both.
#[inline(always)]
fn total<W: Tuple<2>>(pair: &W) -> W {
    *pair + pair.shuffled(pair, [1, 0])
}

/// The first lane of `low` and the second of `high`. This is cheaper than moving an element to another lane.
#[inline(always)]
fn blend<W: Tuple<2>>(low: &W, high: &W) -> W {
    low.shuffled(high, [0, 3])
}

impl<W: Tuple<2>, C: Curve> Xs<W, C> {
    #[inline(always)]
    pub const fn new(xz: W, s: W) -> Self {
        Self { xz, s, curve: PhantomData }
    }

    #[inline(always)]
    fn times_a(pair: &W) -> W {
        pair.times_bits(const { bits_of_a::<C>().unwrap() })
    }

    /// The negative if the secret `bit` is 1.
    #[inline(always)]
    pub fn negated_if(&self, bit: u8) -> Self {
        Self::new(self.xz, self.s.permuted(&self.s, [0, 1], Some(bit)))
    }

    /// `other` if the secret `bit` is 1.
    #[inline(always)]
    pub fn or_if(&self, other: &Self, bit: u8) -> Self {
        Self::new(self.xz.or_if(&other.xz, bit), self.s.or_if(&other.s, bit))
    }
}

impl<W: Tuple<2, Field = C::Field>, C: Curve> Xs<W, C> {
    /// The first lane times c², and the second times c.
    #[inline(always)]
    fn scaled(pair: &W, constants: &W::Ground) -> W {
        match exponent_of_b::<W, C>() {
            Some(e) => *pair + pair.times_monomials([2 * e, e]),
            None => W::reduced(pair.scaled(constants)),
        }
    }

    /// Twice the point, given c² and c: 1M + 3S + 1K.
    ///
    /// With D = (X + Z)², the double is (D², cT², V², (DT)²) for V = X²T + D·(S + (a + 1)T). By the curve's equation,
    /// X²T + DS = (S + X²)(S + T + Z²) + (a² + c²)T² + D². The other lane has X and Z exchanged, and so is larger by DT.
    #[inline(always)]
    fn doubled(&self, constants: &W::Ground) -> Self {
        let (squares, t) = (self.xz.squared(), total(&self.s));
        let d = total(&squares);
        let left = squares + blend(&self.s, &(self.s + t)); // S + X², S + Z²
        let dd_tt = blend(&d, &t).squared();
        // Both products start before the first is reduced, which shortens the wait.
        let products = left.product(&(left + d + t));
        let scaled = Self::scaled(&dd_tt.shuffled(&dd_tt, [1, 1]), constants); // c²T², cT²
        let products = W::reduced(products);
        // The total of the products is DT, and that of `rest` is D² + (a² + c²)T².
        let rest = blend(&(dd_tt + scaled), &Self::times_a(&Self::times_a(&dd_tt)));
        let v = products + total(&(Self::times_a(&products) + products + rest));
        Self::new(blend(&dd_tt, &scaled), v.squared())
    }

    /// The same `count` times.
    #[inline(always)]
    pub fn doubled_repeatedly(mut self, constants: &W::Ground, count: usize) -> Self {
        for _ in 0..count {
            self = self.doubled(constants);
        }
        self
    }

    /// The sum, given the same: 4M + 1S + 1K. This is the paper's figure 1.
    #[inline(always)]
    pub fn sum(&self, other: &Self, constants: &W::Ground) -> Self {
        let (xx_zz, ss_d) = (self.xz.product(&other.xz), self.s.product(&other.s));
        let g_f = W::reduced(xx_zz).squared(); // (X₁X₂)², (Z₁Z₂)²
        let ss_d = W::reduced(ss_d); // S₁S₂, (S₁ + T₁)(S₂ + T₂)
        let (x, n) = (total(&g_f), total(&ss_d));
        let left = blend(&total(&self.s), &n);
        let tt_t = left.times(&blend(&total(&other.s), &x)); // T₁T₂, T₃
        let z = Self::scaled(&n, constants);
        let e = Self::times_a(&Self::times_a(&tt_t.shuffled(&tt_t, [0, 0])));
        let s = total(&g_f.times(&(ss_d + e)));
        Self::new(blend(&x, &z), blend(&s, &(s + tt_t)))
    }
}
