//! The group law of y² = x³ + ax + b on the lanes of one point.
//!
//! The law is that of [`rounds`](crate::elliptic::rounds), whose two rounds have six products each. A point's lanes are
//! X, Y, Z, X + Y, Y + Z and X + Z, so the first round is one product of lanes, by Karatsuba's trick. A large b takes a round
//! of its own between the two, which a run of doublings avoids by keeping bZ as one more coordinate.

use abelia_ff_core::Field;
use abelia_ff_core::abreast::{Abreast, Combination};
use abelia_ff_core::constant::Constant;

use crate::abreast::{as_factor, point_abreast};
use crate::elliptic::{A, is_short_form};
use crate::{Curve, FCoefficient};

/// Whether the storage `W` can run these formulas on the curve.
pub(super) const fn applies<W: Abreast, C: Curve>() -> bool {
    is_short_form::<C>() && (has_small_b::<W, C>() || takes_large_b::<W, C>())
}

/// From the first round's products to the factors of the second.
const fn between_rounds<C: Curve>() -> Combination {
    let (Some(a), Some(b)) = (A::<C>::SMALL, FCoefficient::<C, 0>::SMALL) else {
        return Combination::new([[i64::MAX]]);
    };
    let (a, b) = (a as i64, 3 * b as i64);
    // With xz for X₁Z₂ + X₂Z₁, and so on:
    Combination::new([
        [-1, -1, 0, 1, 0, 0],            // xy
        [a, 1, a - b, 0, 0, -a],         // yy − a·xz − 3b·zz
        [-a, 1, b - a, 0, 0, a],         // yy + a·xz + 3b·zz
        [0, -1, -1, 0, 1, 0],            // yz
        [a - b, 0, -a * a - b, 0, 0, b], // a·xx + 3b·xz − a²·zz
        [3, 0, a, 0, 0, 0],              // 3xx + a·zz
        [b - a, 0, a * a + b, 0, 0, -b], // the negative of the last but one
    ])
}

/// Whether a product by b is a mere factor of [`between_rounds`].
const fn has_small_b<W: Abreast, C: Curve>() -> bool {
    between_rounds::<C>().weight <= W::MAX_WEIGHT
}

/// Whether b may take a round of its own. That is only over F_p, and not for a p of up to 128 bits, whose storage is the one
/// with a `MAX_FACTOR`. There such a curve stays in limbs.
const fn takes_large_b<W: Abreast, C: Curve>() -> bool {
    let fits = after_b::<C>().weight <= W::MAX_WEIGHT && doubling::<C>()[1].weight <= W::MAX_WEIGHT;
    fits && doubling::<C>()[2].weight <= W::MAX_WEIGHT
        && W::MAX_FACTOR == 0
        && C::Field::DEGREE == 1
}

/// b in the last two lanes and 1 in the others. Only the formulas for a large b read it.
#[inline(never)]
pub(super) fn with_b<W: Abreast<Field = C::Field>, C: Curve>() -> W {
    let mut lanes = [Field::ONE; _];
    lanes[6..].fill(Field::from_constant(C::F[0]));
    W::load(&lanes)
}

/// From the first round's products to xx, yy, zz, xy, yz and xz, and then zz and xz again, to be multiplied by b.
const BEFORE_B: Combination = Combination::new([
    [1, 0, 0, 0, 0, 0],
    [0, 1, 0, 0, 0, 0],
    [0, 0, 1, 0, 0, 0],
    [-1, -1, 0, 1, 0, 0],
    [0, -1, -1, 0, 1, 0],
    [-1, 0, -1, 0, 0, 1],
    [0, 0, 1, 0, 0, 0],
    [-1, 0, -1, 0, 0, 1],
]);

/// From there to the rows of [`between_rounds`].
const fn after_b<C: Curve>() -> Combination {
    let a = as_factor(A::<C>::SMALL);
    Combination::new([
        [0, 0, 0, 1, 0, 0, 0, 0],
        [0, 1, 0, 0, 0, -a, -3, 0],
        [0, 1, 0, 0, 0, a, 3, 0],
        [0, 0, 0, 0, 1, 0, 0, 0],
        [a, 0, -a * a, 0, 0, 0, 0, 3],
        [3, 0, a, 0, 0, 0, 0, 0],
        [-a, 0, a * a, 0, 0, 0, 0, -3],
    ])
}

/// The three maps of a run of doublings, whose lanes are X, Y, Z, bZ and L = 2aX + 3bZ. The formula is that of an addition,
/// but for Z₃ = 8Y³Z (Renes, Costello and Batina, "Complete addition formulas for prime order elliptic curves", 2016, algorithm 3).
const fn doubling<C: Curve>() -> [Combination; 3] {
    let a = as_factor(A::<C>::SMALL);
    // From X, Y, Z and bZ in the last lane.
    let start = Combination::new([
        [1, 0, 0, 0, 0, 0, 0, 0],
        [0, 1, 0, 0, 0, 0, 0, 0],
        [0, 0, 1, 0, 0, 0, 0, 0],
        [0, 0, 0, 0, 0, 0, 0, 1],
        [2 * a, 0, 0, 0, 0, 0, 0, 3],
    ]);
    // From X², Y², Z², XY, YZ, ZL, X·bZ and Y·bZ.
    let middle = Combination::new([
        [0, 0, 0, 2, 0, 0, 0, 0],      // 2XY
        [0, 1, 0, 0, 0, -1, 0, 0],     // Y² − ZL
        [0, 0, 0, 0, 2, 0, 0, 0],      // 2YZ
        [a, 0, -a * a, 0, 0, 0, 6, 0], // aX² + 6bXZ − a²Z²
        [0, 1, 0, 0, 0, 1, 0, 0],      // Y² + ZL
        [3, 0, a, 0, 0, 0, 0, 0],      // 3X² + aZ²
        [0, 4, 0, 0, 0, 0, 0, 0],      // 4Y²
        [0, 0, 0, 0, 0, 0, 0, 2],      // 2bYZ
    ]);
    // From the two terms of X₃, the two of Y₃, Z₃ and bZ₃.
    let end = Combination::new([
        [1, -1, 0, 0, 0, 0],
        [0, 0, 1, 1, 0, 0],
        [0, 0, 0, 0, 1, 0],
        [0, 0, 0, 0, 0, 1],
        [2 * a, -2 * a, 0, 0, 0, 3],
    ]);
    [start, middle, end]
}

/// The lanes of a point, from its X, Y and Z.
const SUMS: Combination =
    Combination::new([[1, 0, 0], [0, 1, 0], [0, 0, 1], [1, 1, 0], [0, 1, 1], [1, 0, 1]]);

const NEGATION: Combination = Combination::new([
    [1, 0, 0, 0, 0, 0],
    [0, -1, 0, 0, 0, 0],
    [0, 0, 1, 0, 0, 0],
    [1, -1, 0, 0, 0, 0],
    [0, -1, 1, 0, 0, 0],
    [0, 0, 0, 0, 0, 1],
]);

point_abreast! {
    /// X, Y, Z, X + Y, Y + Z and X + Z.
    pub(super) struct Sextuple, neg: |lanes| lanes.combined_from_reduced(&NEGATION)
}

impl<W: Abreast> Sextuple<W> {
    #[inline(never)]
    pub(super) fn new([x, y, z]: [W::Field; 3]) -> Self {
        Self(W::load(&[x, y, z, x + y, y + z, x + z, Field::ZERO, Field::ZERO]))
    }

    #[inline(never)]
    pub(super) fn coordinates(&self) -> [W::Field; 3] {
        [0, 1, 2].map(|lane| self.0.lane(lane))
    }

    /// The sum of the two points whose lanes have these `products`.
    #[inline(always)]
    fn finished<C: Curve>(products: &W, with_b: &W) -> Self {
        let sums = if const { has_small_b::<W, C>() } {
            products.combined(const { &between_rounds::<C>() })
        } else {
            products.combined(&BEFORE_B).product(with_b).combined(const { &after_b::<C>() })
        };
        // The last lane is zero. Products three lanes apart add up to X, Y and Z, twice over.
        let products = sums.product(&sums.permuted([1, 2, 3, 6, 5, 0, 7, 7], 0));
        let twice = products.plus_permuted([3, 4, 5, 0, 1, 2, 7, 7]);
        Self(twice.plus_permuted([7, 7, 7, 1, 2, 0, 7, 7]).reduced())
    }
}

// The two kernels stand apart from the workspace, so that all jobs share them.

#[inline]
pub(super) fn double<W: Abreast, C: Curve>(point: &mut Sextuple<W>, count: usize, with_b: &W) {
    W::kernel(
        #[inline(always)]
        || {
            let mut lanes = point.0;
            if const { has_small_b::<W, C>() } {
                for _ in 0..count {
                    lanes = Sextuple::finished::<C>(&lanes.square(), with_b).0;
                }
            } else {
                let [start, middle, end] = const { &doubling::<C>() };
                lanes = lanes.permuted([0, 1, 2, 2, 2, 2, 2, 2], 0).product(with_b).combined(start);
                for _ in 0..count {
                    let right = lanes.permuted([0, 1, 2, 1, 2, 4, 3, 3], 0);
                    let sums = lanes
                        .permuted([0, 1, 2, 0, 1, 2, 0, 1], 0)
                        .product(&right)
                        .combined(middle);
                    let right = sums.permuted([1, 3, 4, 3, 6, 6, 6, 7], 0);
                    lanes =
                        sums.permuted([0, 2, 1, 5, 2, 7, 6, 7], 0).product(&right).combined(end);
                }
                lanes = lanes.combined(&SUMS);
            }
            point.0 = lanes;
        },
    );
}

#[inline]
pub(super) fn add<W: Abreast, C: Curve>(sum: &mut Sextuple<W>, other: &Sextuple<W>, with_b: &W) {
    W::kernel(
        #[inline(always)]
        || *sum = Sextuple::finished::<C>(&sum.0.product(&other.0), with_b),
    );
}
