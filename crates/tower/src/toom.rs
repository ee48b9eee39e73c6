//! Toom and Cook's product in a cubic extension.

use abelia_ff_core::{Field, GroundField};

use crate::linear::reduce_by_modulus;
use crate::{Ext, Extension};

/// Multiplies in any cubic extension of a tower over `G` with five products in the level below, where
/// `*` takes six. It is constant time.
///
/// The factors are evaluated at 0, 1, t, 1 − t and ∞, where t is 2, or z in F_2^m and F_3^m. Each of the
/// five products is reduced, and interpolation divides by constants. For t = 2 that takes two halvings and
/// one product by a ground element; otherwise the whole takes nine such products.
///
/// It is here to be compared with `*`, which never uses it.
#[derive(Clone, Copy, Debug)]
pub struct ToomCook<G> {
    t: G,
    /// m = t(1 − t), and its inverse.
    m: [G; 2],
    /// 1/(2t − 1).
    over_gap: G,
}

impl<G: GroundField> ToomCook<G> {
    const T_IS_TWO: bool = !G::IS_BINARY && !G::IS_TERNARY;

    /// Inverts the constants, or gives `None` over F₃, which has too few points.
    pub fn new() -> Option<Self> {
        // In F_p this is the integer, and otherwise the digits of z.
        let t = G::from_be_bytes_reduced(&[2 + u8::from(G::IS_TERNARY)]);
        let m = t - t.square();
        let over_gap = (t.double() - G::ONE).invert().into_option()?;
        Some(Self { t, m: [m, m.invert().into_option()?], over_gap })
    }

    /// `a·b`.
    #[must_use]
    pub fn mul<B, C>(&self, a: &Ext<C, 3>, b: &Ext<C, 3>) -> Ext<C, 3>
    where
        B: Field<Ground = G>,
        C: Extension<3, Base = B>,
    {
        let times_t = |x: B| if Self::T_IS_TWO { x.double() } else { x.mul_ground(&self.t) };
        let times_m = |x: B| if Self::T_IS_TWO { -x.double() } else { x.mul_ground(&self.m[0]) };
        let over_m = |x: B| if Self::T_IS_TWO { -x.halve() } else { x.mul_ground(&self.m[1]) };

        // With Y = X² − X, the points 0 and 1 are the roots of Y, and t and 1 − t those of Y + m.
        let values = |&[a0, a1, a2]: &[B; 3]| {
            let (slope, level) = (a1 + a2, a0 - times_m(a2));
            let rise = times_t(slope);
            [a0, a0 + slope, level + rise, level + slope - rise, a2]
        };
        let (a, b) = (values(&a.0), values(&b.0));
        let [c0, at_one, at_t, at_other, c4] = core::array::from_fn(|i| a[i] * b[i]);

        // The product is c₀ + l₁X + Y·(q₀ + q₁X) + c₄Y², and r₀ + r₁X modulo Y + m.
        let (l1, r1) = (at_one - c0, (at_t - at_other).mul_ground(&self.over_gap));
        let r0 = at_t - times_t(r1);
        let (q0, q1) = (over_m(c0 - r0) + times_m(c4), over_m(l1 - r1));
        let mut product = [c0, l1 - q0, q0 - q1 + c4, q1 - c4.double(), c4];
        reduce_by_modulus::<C, 3, B>(&mut product);
        Ext([product[0], product[1], product[2]])
    }
}
