//! Polynomials modulo a monic one: powers, roots of the modulus, and quadratic equations.

use abelia_ff_core::quadratic::{self, Arbitrary};
use abelia_ff_core::{Field, GroundField};

use super::{MAX_MODULUS, Polynomial};

/// The ring of polynomials modulo this monic one, whose degree is from 1 to [`MAX_MODULUS`]. Below, Q
/// is the size of the field F.
pub struct Residues<F>(pub Polynomial<F>);

impl<F: Field> Residues<F> {
    /// Q is the characteristic to this power.
    const ABSOLUTE_DEGREE: usize =
        F::DEGREE * if F::Ground::IS_BINARY { F::Ground::BITS } else { 1 };

    /// `a·b`.
    #[inline(never)]
    pub fn mul(&self, a: &Polynomial<F>, b: &Polynomial<F>) -> Polynomial<F> {
        (*a * *b).divide(&self.0).1
    }

    /// `1/a`, for `a` prime to the modulus.
    pub fn invert(&self, a: &Polynomial<F>) -> Polynomial<F> {
        self.0.extended_gcd(*a)[2]
    }

    /// `a` to the power ⌊p/2^`shift`⌋, for the characteristic p.
    fn pow_characteristic(&self, a: &Polynomial<F>, shift: usize) -> Polynomial<F> {
        let (p, mut power) = (F::Ground::CHARACTERISTIC, *a);
        for bit in (shift..p.bits_vartime() - 1).rev() {
            power = self.mul(&power, &power);
            if p.bit(bit) {
                power = self.mul(&power, a);
            }
        }
        power
    }

    /// `a` to the power Q.
    pub fn frobenius(&self, a: &Polynomial<F>) -> Polynomial<F> {
        let mut power = *a;
        for _ in 0..Self::ABSOLUTE_DEGREE {
            power = self.pow_characteristic(&power, 0);
        }
        power
    }

    /// `a` to the power (Q − 1)/2, or in characteristic 2 the sum of a^(2^i) for 2^i < Q. Either takes
    /// one value on half of the elements of F.
    fn character(&self, a: &Polynomial<F>) -> Polynomial<F> {
        let first = self.pow_characteristic(a, 1);
        let mut all = first;
        for _ in 1..Self::ABSOLUTE_DEGREE {
            all = self.pow_characteristic(&all, 0);
            all = if F::Ground::IS_BINARY { all + first } else { self.mul(&all, &first) };
        }
        all
    }

    /// The distinct roots of the modulus in F, in no particular order.
    #[inline(never)]
    pub fn roots_vartime(&self) -> [Option<F>; MAX_MODULUS] {
        let mut roots = [None; MAX_MODULUS];
        let mut rest = self.0;
        if rest.degree() > 2 {
            let x = Polynomial::new([F::ZERO, F::ONE]);
            rest = rest.extended_gcd(self.frobenius(&x) - x)[0];
        }
        for slot in &mut roots {
            let Some(root) = one_root(rest) else { break };
            *slot = Some(root);
            rest = rest.without_root(&root).0;
        }
        roots
    }

    /// A root of y² + `h`·y = `f`, where both are reduced and the modulus is irreducible of degree 2
    /// or 3. Outside characteristic 2, `h` is zero.
    #[inline(never)]
    pub(crate) fn solve(&self, h: &Polynomial<F>, f: &Polynomial<F>) -> Option<Polynomial<F>> {
        let y = match (F::Ground::IS_BINARY, self.0.degree()) {
            (true, _) => self.solve_binary(h, f),
            (false, 2) => self.root_of_degree_two(f)?,
            (false, _) => self.root_of_degree_three(f)?,
        };
        (self.mul(&y, &(y + *h)) - *f).is_zero().then_some(y)
    }

    fn solve_binary(&self, h: &Polynomial<F>, f: &Polynomial<F>) -> Polynomial<F> {
        let degree = self.0.degree() * Self::ABSOLUTE_DEGREE;
        let (square, mul) = (|a: &_| self.mul(a, a), |a: &_, b: &_| self.mul(a, b));
        if h.is_zero() {
            return (1..degree).fold(*f, |root, _| square(&root));
        }
        // The trace to F of 1 is the degree, and in degree 2 that of x is the modulus's coefficient.
        let tau: F = quadratic::element_of_trace_one();
        let tau = match self.0.coefficients() {
            [_, m1, _] => Polynomial::new([F::ZERO, tau * m1.invert_or_zero()]),
            _ => Polynomial::new([tau]),
        };
        let c = mul(f, &square(&self.invert(h)));
        mul(h, &quadratic::root(c, tau, degree, square, mul))
    }

    /// With n² the norm of a, (a + n)² = a·t for t = a + ā + 2n in F. If t is no square then δ²·t is
    /// one, for δ = x − x̄.
    fn root_of_degree_two(&self, a: &Polynomial<F>) -> Option<Polynomial<F>> {
        let (m0, m1) = (self.0.coefficient(0), self.0.coefficient(1));
        let (a0, a1) = (a.coefficient(0), a.coefficient(1));
        let trace = a0.double() - a1 * m1;
        let mut n = ((trace - a0) * a0 + a1.square() * m0).sqrt().into_option()?;
        if trace + n.double() == F::ZERO {
            n = -n;
        }
        let t = trace + n.double();
        let (mut factor, mut square) = (Polynomial::new([F::ONE]), t);
        if !bool::from(t.is_square()) {
            factor = Polynomial::new([m1, F::ONE.double()]);
            square *= m1.square() - m0.times::<4>();
        }
        let divisor = square.sqrt().into_option()?;
        Some(self.mul(&Polynomial::new([a0 + n, a1]), &factor).scaled(&divisor.invert_or_zero()))
    }

    /// The norm is a^s for s = 1 + Q + Q², so a^((s + 1)/2) = a·(a^Q)^((Q + 1)/2) is a root of a·norm.
    fn root_of_degree_three(&self, a: &Polynomial<F>) -> Option<Polynomial<F>> {
        let conjugate = self.frobenius(a);
        let product = self.mul(a, &conjugate);
        let norm = self.mul(&product, &self.frobenius(&conjugate)).coefficient(0);
        let divisor = norm.sqrt().into_option()?;
        Some(self.mul(&product, &self.character(&conjugate)).scaled(&divisor.invert_or_zero()))
    }
}

/// A root of a monic polynomial, which above degree 2 must be a product of distinct linear factors.
/// Those are parted at random (Cantor and Zassenhaus, "A new algorithm for factoring polynomials over
/// finite fields", 1981).
fn one_root<F: Field>(mut p: Polynomial<F>) -> Option<F> {
    let mut arbitrary = Arbitrary::default();
    while p.degree() > 2 {
        let line = Polynomial::new([arbitrary.element(), arbitrary.element()]);
        let [factor, ..] = p.extended_gcd(Residues(p).character(&line) - Polynomial::new([F::ONE]));
        if factor.degree() > 0 {
            p = factor;
        }
    }
    match *p.coefficients() {
        [p0, _] => Some(-p0),
        [p0, p1, _] => crate::equation::solve(&p1, &-p0).into_option(),
        _ => None,
    }
}
