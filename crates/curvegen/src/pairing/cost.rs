//! What the steps of a pairing cost, in tenths of a level-0 product, with Karatsuba at every level.

use super::setting::{Setting, Twist};
use crate::arithmetic::field::{Field, is_zero};
use crate::curve::Group;

#[derive(Clone, Copy)]
pub struct FieldCosts {
    pub mul: usize,
    pub square: usize,
    pub inverse: usize,
}

const LEVEL_ZERO: FieldCosts = FieldCosts { mul: 10, square: 8, inverse: 500 };

impl FieldCosts {
    pub fn of(field: &Field) -> Self {
        let Some(step) = &field.step else { return LEVEL_ZERO };
        let (Self { mul, square, inverse }, degree) = (Self::of(&step.below), step.power.len());
        let products = degree * (degree + 1) / 2;
        let (square, norm) = match degree {
            2 => (2 * mul, 2 * mul + 2 * square),
            3 => (2 * mul + 3 * square, 9 * mul + 3 * square),
            _ => (products * square, 4 * products * mul),
        };
        Self { mul: products * mul, square, inverse: inverse + norm }
    }
}

/// A step of the point that walks a Miller loop, in Jacobian coordinates, with its line.
#[derive(Clone, Copy)]
pub struct WalkerCosts {
    pub double: usize,
    pub add: usize,
    pub normalise: usize,
}

impl WalkerCosts {
    fn of(group: &Group) -> Self {
        let FieldCosts { mul, square, inverse } = FieldCosts::of(&group.curve.field);
        let double =
            if is_zero(&group.curve.a) { 3 * mul + 6 * square } else { 4 * mul + 7 * square };
        Self { double, add: 10 * mul + 3 * square, normalise: inverse + 3 * mul + square }
    }
}

pub struct Costs {
    pub g1: WalkerCosts,
    pub g2: WalkerCosts,
    pub top: FieldCosts,
    /// The level of half the top's degree.
    pub half: FieldCosts,
    /// Evaluating a line and multiplying the accumulator by it.
    pub line: usize,
    pub frobenius: usize,
    pub cyclotomic_square: usize,
}

impl Costs {
    pub fn new(setting: &Setting) -> Self {
        let (levels, field) = (&setting.curve.levels, &setting.g2.curve.field);
        let (twist, half) = (FieldCosts::of(field), FieldCosts::of(&levels[levels.len() - 2]));
        let (sparse_products, cyclotomic_square) = match setting.twist {
            Twist::Quadratic => (3, 2 * half.square),
            Twist::Quartic => (8, 2 * half.square),
            Twist::Sextic => (13, 6 * twist.mul),
        };
        Self {
            g1: WalkerCosts::of(&setting.curve.g1),
            g2: WalkerCosts::of(setting.g2),
            top: FieldCosts::of(setting.curve.top()),
            half,
            line: sparse_products * twist.mul + 2 * field.degree * LEVEL_ZERO.mul,
            frobenius: setting.k * LEVEL_ZERO.mul,
            cyclotomic_square,
        }
    }
}
