//! Polynomials modulo a monic one: powers, roots of the modulus, and quadratic equations.

use abelia_ff_core::quadratic::{self, Arbitrary};
use abelia_ff_core::roots::{self, Algebra};
use abelia_ff_core::{Field, GroundField};

use super::{MAX_MODULUS, Polynomial};

/// The ring of polynomials modulo this monic one, whose degree is from 1 to [`MAX_MODULUS`]. Below, Q
/// is the size of the field F.
pub struct QuotientRing<F>(pub Polynomial<F>);

impl<F: Field> Algebra<F> for QuotientRing<F> {
    type Element = Polynomial<F>;

    fn mul_assign(&self, a: &mut Polynomial<F>, b: &Polynomial<F>) {
        *a = self.mul(a, b);
    }

    fn square_in_place(&self, a: &mut Polynomial<F>) {
        *a = self.mul(a, a);
    }
}

impl<F: Field> QuotientRing<F> {
    /// `a·b`.
    #[inline(never)]
    pub fn mul(&self, a: &Polynomial<F>, b: &Polynomial<F>) -> Polynomial<F> {
        (*a * *b).divide(&self.0).1
    }

    /// `1/a`, for `a` prime to the modulus.
    pub fn invert(&self, a: &Polynomial<F>) -> Polynomial<F> {
        self.0.extended_gcd(*a)[2]
    }

    /// `a` to the power Q.
    pub fn frobenius(&self, a: &Polynomial<F>) -> Polynomial<F> {
        self.power_of_frobenius(a, Self::ABSOLUTE_DEGREE)
    }

    /// `a` to the power (Q − 1)/2, or in characteristic 2 the sum of a^(2^i) for 2^i < Q. Either takes
    /// one value on half of the elements of F.
    fn character(&self, a: &Polynomial<F>) -> Polynomial<F> {
        if const { F::Ground::IS_BINARY } {
            (1..Self::ABSOLUTE_DEGREE).fold(*a, |sum, _| self.mul(&sum, &sum) + *a)
        } else {
            self.quadratic_character(a)
        }
    }

    /// The distinct roots of the modulus in F, in no particular order.
    pub fn roots_vartime(&self) -> [Option<F>; MAX_MODULUS] {
        self.few_roots_vartime()
    }

    /// The same for a degree up to `MOST`. For 2, the code that factors is left out of the program.
    #[inline(never)]
    pub(crate) fn few_roots_vartime<const MOST: usize>(&self) -> [Option<F>; MOST] {
        let mut roots = [None; MOST];
        let mut rest = self.0;
        if const { MOST > 2 } && rest.degree() > 2 {
            let x = Polynomial::new([F::ZERO, F::ONE]);
            rest = rest.extended_gcd(self.frobenius(&x) - x)[0];
        }
        for slot in &mut roots {
            let Some(root) = one_root::<F, MOST>(rest) else { break };
            *slot = Some(root);
            rest = rest.without_root(&root).0;
        }
        roots
    }

    /// A root of y² + `h`·y = `f`, where both are reduced and the modulus is irreducible of degree 2
    /// or 3, and at most `MOST`. Outside characteristic 2, `h` is zero.
    #[inline(never)]
    pub(crate) fn solve<const MOST: usize>(
        &self,
        h: &Polynomial<F>,
        f: &Polynomial<F>,
    ) -> Option<Polynomial<F>> {
        let y = match (F::Ground::IS_BINARY, self.0.degree()) {
            (true, _) => self.solve_binary(h, f),
            (false, 3) if const { MOST > 2 } => self.root_of_degree_three(f)?,
            (false, _) => self.root_of_degree_two(f)?,
        };
        (self.mul(&y, &(y + *h)) - *f).is_zero().then_some(y)
    }

    fn solve_binary(&self, h: &Polynomial<F>, f: &Polynomial<F>) -> Polynomial<F> {
        if h.is_zero() {
            return self.root_by_squaring(f, self.0.degree());
        }
        let degree = self.0.degree() * Self::ABSOLUTE_DEGREE;
        let (square, mul) = (|a: &_| self.mul(a, a), |a: &_, b: &_| self.mul(a, b));
        // The trace to F of 1 is the degree, and in degree 2 that of x is the modulus's coefficient.
        let tau: F = quadratic::element_of_trace_one();
        let tau = match self.0.coefficients() {
            [_, m1, _] => Polynomial::new([F::ZERO, tau * m1.invert_or_zero()]),
            _ => Polynomial::new([tau]),
        };
        let c = mul(f, &square(&self.invert(h)));
        mul(h, &quadratic::root(c, tau, degree, square, mul))
    }

    fn root_of_degree_two(&self, a: &Polynomial<F>) -> Option<Polynomial<F>> {
        let [[a0, a1], [m0, m1]] = [a, &self.0].map(|p| [p.coefficient(0), p.coefficient(1)]);
        let trace = a0.double() - a1 * m1;
        let root_of_norm = ((trace - a0) * a0 + a1.square() * m0).sqrt().into_option()?;
        Some(Polynomial::new(roots::root_of_degree_two([a0, a1], [m0, m1], &trace, root_of_norm)))
    }

    fn root_of_degree_three(&self, a: &Polynomial<F>) -> Option<Polynomial<F>> {
        // The norm is the determinant of a, x·a and x²·a.
        let x = Polynomial::new([F::ZERO, F::ONE]);
        let xa = self.mul(a, &x);
        let xxa = self.mul(&xa, &x);
        let term = |[i, j, k]: [usize; 3]| {
            let minor =
                xa.coefficient(j) * xxa.coefficient(k) - xa.coefficient(k) * xxa.coefficient(j);
            a.coefficient(i) * minor
        };
        let norm = term([0, 1, 2]) + term([1, 2, 0]) + term([2, 0, 1]);
        let root_of_norm = norm.sqrt().into_option()?;
        Some(self.root_of_multiple_by_norm(a, 3).scaled(&root_of_norm.invert_or_zero()))
    }
}

/// A root of a monic polynomial, which above degree 2 must be a product of distinct linear factors.
/// Those are parted at random (Cantor and Zassenhaus, "A new algorithm for factoring polynomials over
/// finite fields", 1981).
fn one_root<F: Field, const MOST: usize>(mut p: Polynomial<F>) -> Option<F> {
    let mut arbitrary = Arbitrary::default();
    while const { MOST > 2 } && p.degree() > 2 {
        let line = Polynomial::new([arbitrary.element(), arbitrary.element()]);
        let [factor, ..] =
            p.extended_gcd(QuotientRing(p).character(&line) - Polynomial::new([F::ONE]));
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
