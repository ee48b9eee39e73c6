//! The "new coordinates" of Fan, Gong and Jao, with the lines of their Tables 4 and 5.

use abelia_ff_core::Field;

use super::running::{Coefficients, Coordinates, Line};

/// The coordinates uᵢ = Uᵢ/Z₁² and vᵢ = Vᵢ/Z₁³Z₂, which need no inversion.
#[derive(Debug)]
pub struct Weighted;

#[derive(Clone, Copy, Debug)]
pub struct Running<F> {
    u: [F; 2],
    v: [F; 2],
    /// Z₁ and Z₂.
    z: [F; 2],
    /// Their squares.
    zz: [F; 2],
}

/// What both tables compute from the resultant r and the slope s′.
struct Composition<F> {
    line: Line<F>,
    l: [F; 3],
    s1: F,
    /// s̃₀.
    s0: F,
    /// r·V₁.
    rv1: F,
    /// R = r̃².
    rr: F,
    z: [F; 2],
    zz: [F; 2],
}

impl<F: Field> Composition<F> {
    /// 9M + 3S, and 2M for the line. `z12` is Z₁Z₂. None if the step is exceptional.
    #[inline(never)]
    fn new(d: &Running<F>, z12: &F, r: &F, [s0, s1]: [F; 2], known: bool) -> Option<Self> {
        if !known && bool::from(r.is_zero() | s1.is_zero()) {
            return None;
        }
        let scaled_r = *r * z12;
        let (z, scaled_s0) = ([s1 * d.z[0], scaled_r * d.z[0]], s0 * d.zz[0]);
        let (high, low, rv1) = (s1 * d.u[1], s0 * d.u[0], *r * d.v[1]);
        let l1 = (s1 + s0) * (d.u[1] + d.u[0]) - high - low + rv1;
        let l = [low + *r * d.v[0], l1, high + scaled_s0];
        let line = Line { y: -(scaled_r * d.zz[0]), x: [l[0], l[1], l[2], s1 * d.zz[0]] };
        let zz = [z[0].square(), z[1].square()];
        Some(Self { line, l, s1, s0: scaled_s0, rv1, rr: scaled_r.square(), z, zz })
    }

    /// The result with this U, given l₁s′₁: 6M.
    #[inline(never)]
    fn reduce(&self, u: [F; 2], l1s1: &F) -> (Running<F>, Line<F>) {
        let w = self.l[2] * self.s1 - u[1];
        let v = [
            F::difference_of_products(&u[0], &w, &self.zz[0], &(self.l[0] * self.s1)),
            F::difference_of_products(&u[1], &w, &self.zz[0], &(*l1s1 - u[0])),
        ];
        (Running { u, v, z: self.z, zz: self.zz }, self.line)
    }
}

impl<F: Field> Coordinates<F> for Weighted {
    type Running = Running<F>;

    fn start((u, v): Coefficients<F>) -> Running<F> {
        Running { u, v, z: [F::ONE; 2], zz: [F::ONE; 2] }
    }

    fn to_affine(d: &Running<F>) -> Coefficients<F> {
        let z12 = d.z[0] * d.z[1];
        let over_v = (z12 * d.zz[0]).invert_or_zero();
        let over_u = over_v * z12;
        (d.u.map(|u| u * over_u), d.v.map(|v| v * over_v))
    }

    fn vertical(d: &Running<F>) -> [F; 3] {
        [d.u[0], d.u[1], d.zz[0]]
    }

    /// Table 5: 35M + 5S, and 2M for the line.
    #[inline(never)]
    fn double(d: &Running<F>, known: bool) -> Option<(Running<F>, Line<F>)> {
        let Running { u, v, z, zz } = d;
        let (u0, v1, v0) = (u[0] * zz[0], v[1].double(), v[0].double() * zz[0]);
        let (vv, uu, inverse) = (v[1].square(), u[1].square(), v0 - u[1] * v1);
        let r = u0 * vv.times::<4>() + v0 * inverse;

        let k1 = zz[1] * (uu.times::<3>() - u0.double());
        let k0 = zz[1] * u[1] * (u0.times::<4>() - uu) - vv;
        let s1 = zz[0] * F::difference_of_products(&v0, &k1, &v1, &k0);
        let s0 = k0 * inverse + u0 * (k1 * v1);

        let c = Composition::new(d, &(z[0] * z[1]), &r, [s0, s1], known)?;
        let u = [(c.rv1 * s1 + c.rr * u[1]).double() + s0 * c.s0, (s1 * c.s0).double() - c.zz[1]];
        Some(c.reduce(u, &(c.l[1] * s1)))
    }

    /// Table 4: 36M + 5S, and 2M for the line.
    #[inline(never)]
    fn add(d: &Running<F>, (a, b): &Coefficients<F>, known: bool) -> Option<(Running<F>, Line<F>)> {
        let Running { u, v, z, zz } = d;
        let z12 = z[0] * z[1];
        let (over_v, a1, a0) = (zz[0] * z12, a[1] * zz[0], a[0] * zz[0]);
        let (y1, y2) = (a1 - u[1], u[0] - a0);
        let y3 = a[1] * y1;
        let y4 = y2 + y3;
        let r = y2 * y4 + y1.square() * a[0];

        let (w0, w1) = (b[0] * over_v - v[0], b[1] * over_v - v[1]);
        let (s1, s0) = (y1 * w0 + y2 * w1, y4 * w0 - a[0] * (y1 * w1));

        let c = Composition::new(d, &z12, &r, [s0, s1], known)?;
        let l1s1 = c.l[1] * s1;
        let u0 = c.s0 * (s0 - (s1 * a[1]).double())
            + s1.square() * (y3 - a0 - u[0])
            + l1s1.double()
            + c.rr * (a1 + u[1]);
        Some(c.reduce([u0, s1 * (c.s0.double() - s1 * y1) - c.zz[1]], &l1s1))
    }
}

#[cfg(test)]
mod tests {
    use abelia_ff_core::{Counted, Counts};

    use super::*;

    abelia_ff_prime::prime_field! { type Fq = Fp<FqModulus>; modulus: "1000003", }

    /// The formulas never read the curve, so any generic coefficients show their cost.
    #[test]
    fn a_step_costs_no_more_than_its_table_and_its_line() {
        let pair = |a: u64, b: u64| [a, b].map(Counted::<Fq>::from);
        let (d, other) = (Weighted::start((pair(2, 3), pair(5, 7))), (pair(11, 13), pair(17, 19)));
        let (doubled, doubling) = Counts::of(|| Weighted::double(&d, false));
        let (added, addition) = Counts::of(|| Weighted::add(&d, &other, false));
        assert!(doubled.is_some() && added.is_some());
        assert!(doubling.multiplications <= 35 + 2 && doubling.squarings <= 5, "{doubling}");
        assert!(addition.multiplications <= 36 + 2 && addition.squarings <= 5, "{addition}");
    }
}
