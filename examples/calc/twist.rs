//! g2 of a pairing in genus 2. The protocol speaks of the whole Jacobian of the twist, where the
//! library's G2 is only the generator's span and may be stored over level 0.

use abelia::jacobian::hyperelliptic::{Cantor, Mumford};
use abelia::jacobian::{Curve, GroupLaw};
use abelia::pairing::hyperelliptic::TwistEngine;
use abelia::params::DivisorEngine;
use abelia::prelude::*;
use abelia::{Error, field::Integer};
use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::calculator::{Binary, GroupOps, member, write};
use crate::spelling::{Tower, read_integer};

pub struct TwistOps {
    pub tate: Binary,
    pub tate_degenerate: Binary,
}

type Whole<A> = Cantor<<A as TwistEngine>::Twist, 2>;

impl TwistOps {
    /// Also extends the operations of `g2` to the whole twist.
    pub fn new<A: DivisorEngine + TwistEngine>(g2: &mut GroupOps) -> Self {
        g2.add = |tower, a, b| Ok(write(tower, &(read::<A>(tower, a)? + read::<A>(tower, b)?)));
        g2.mul = |tower, n, a| {
            let (n, a) = (read_integer(n)?, read::<A>(tower, a)?);
            Ok(write(tower, &a.mul_integer_vartime(Integer::from_be_bytes(&n))))
        };
        g2.in_subgroup = |tower, a| Ok(is_torsion::<A>(&read::<A>(tower, a)?).into());

        g2.narrow = respell::<A::Twist, A::G2Curve>;
        g2.widen = respell::<A::G2Curve, A::Twist>;
        Self { tate: tate::<A, false>, tate_degenerate: tate::<A, true> }
    }
}

fn read<A: TwistEngine>(tower: &Tower, value: &Value) -> Result<Whole<A>> {
    Ok(Cantor::from_affine(&tower.read_divisor(value)?))
}

fn is_torsion<A: TwistEngine>(divisor: &Whole<A>) -> bool {
    divisor.mul_integer_vartime(<A as PairingEngine>::Scalar::CHARACTERISTIC).is_identity().into()
}

fn tate<A: DivisorEngine + TwistEngine, const DEGENERATE: bool>(
    tower: &Tower,
    p: &Value,
    q: &Value,
) -> Result<Value> {
    let p = member(tower, p).context("the first argument")?;
    let q = read::<A>(tower, q).context("the second argument")?;
    let value = if DEGENERATE {
        let value = A::degenerate_miller_loop_vartime(&p, &q.to_affine());
        value.ok().context("the second argument: not a single point")?
    } else {
        ensure!(is_torsion::<A>(&q), "the second argument: {}", Error::NotInSubgroup);
        A::miller_loop_on_twist_vartime(&p, &q.to_affine())
    };
    Ok(tower.write(A::final_exponentiation(&value).ambient().value()))
}

/// A divisor of `From` as one of `To`, the same curve over another level.
fn respell<From: Curve, To: Curve>(tower: &Tower, value: &Value) -> Result<Value> {
    let mut value = tower.write_divisor(&tower.read_divisor::<Mumford<From, 2>>(value)?);
    if From::Field::DEGREE == To::Field::DEGREE {
        return Ok(value);
    }
    let lists = value.as_object_mut().into_iter().flat_map(|divisor| divisor.values_mut());
    for coefficient in lists.filter_map(Value::as_array_mut).flatten() {
        let element: From::Field = tower.read(coefficient)?;
        let lowest = element.ground_coordinate(0).unwrap_or_default();
        ensure!(element == Field::from_ground(lowest), Error::NotInSubgroup);
        *coefficient = tower.write(&To::Field::from_ground(tower.read(&tower.write(&lowest))?));
    }
    Ok(value)
}
