//! Divisors as bytes. Up to 2^g divisors share a u, and g bits tell them apart: a sign, which parts D
//! from −D, and the number of the pair ±D.

use core::array;

use abelia_ff_core::{Error, Field};
use subtle::{Choice, ConditionallySelectable, ConstantTimeEq};

use super::coefficients::{h, h_times, is_binary};
use super::columns::resized;
use super::cubic::{has_cardano, root_candidate};
use super::genus2::Divider;
use super::{Mumford, cantor};
use crate::encoding::order::{insert_vartime, is_less};
use crate::encoding::{
    Compressed, Format, Uncompressed, compressed_length, read_tagged, write_tagged,
};
use crate::equation::{ordinate, sign};
use crate::polynomial::{Polynomial, QuotientRing};
use crate::{AffineDivisor, Curve};

/// The most divisors with one u, up to sign.
const MAX_PAIRS: usize = 4;

impl<F: Field, C: Curve<Field = F>, const G: usize> Mumford<C, G> {
    /// The divisors with this u and the sign 0, in the order of the bytes of v. Each irreducible
    /// factor of u has one pair ±D, if any (Hess, Seroussi and Smart, "Two topics in hyperelliptic
    /// cryptography", 2001).
    #[inline(never)]
    fn all_over_vartime(u: &Polynomial<F>) -> Option<[Option<Self>; MAX_PAIRS]> {
        let (mut parts, mut count, mut rest) = ([Self::identity(); G], 0, *u);
        for x in QuotientRing(*u).few_roots_vartime::<G>().iter().flatten() {
            let point = Self::from_mumford(&[(-*x, ordinate::<C>(x).into_option()?)]).ok()?;
            let multiplicity;
            (rest, multiplicity) = rest.without_root(x);
            parts[count] = point;
            for _ in 1..multiplicity {
                parts[count] = cantor::add(&parts[count], &point);
            }
            count += 1;
        }
        if rest.degree() > 0 {
            let reduced = |constants| Polynomial::from_constants(constants).divide(&rest).1;
            let v = QuotientRing(rest).solve::<G>(&reduced(C::H), &reduced(C::F))?;
            parts[count] = Self::from_polynomials_vartime(&rest, &v);
            count += 1;
        }

        let mut all = [None; MAX_PAIRS];
        for signs in 0..1 << (count - 1) {
            let mut sum = parts[count - 1];
            for i in 0..count - 1 {
                sum = cantor::add(&sum, &if signs >> i & 1 == 1 { -parts[i] } else { parts[i] });
            }
            // Twice a ramified point is no divisor of this weight.
            if usize::from(sum.weight) != u.degree() {
                return None;
            }
            sum.conditional_assign(&-sum, sum.sign().into());
            insert_vartime(&mut all, sum, |d| array::from_fn::<_, G, _>(|i| d.v[G - 1 - i]));
        }
        Some(all)
    }

    fn sign(&self) -> u8 {
        sign(&self.v, &(-self).v).unwrap_u8()
    }

    /// The number of ±`self` among the pairs with its u.
    fn pair_number(&self) -> u8 {
        if const { G == 3 && has_cardano::<F>() } {
            return pair_number_by_roots(resized(&self.u), resized(&self.v), self.weight);
        }
        match (&self.u[..], &self.v[..]) {
            // The sign of the norm of v, or of the trace of v/h. The other pair has the opposite norm,
            // and a trace that is one more.
            (&[u0, u1], &[v0, v1]) => {
                let (value, other) = if const { is_binary::<C>() } {
                    let h = [h::<C, 0>() + h_times::<C, 2>(u0), h::<C, 1>() + h_times::<C, 2>(u1)];
                    let divider = Divider::new(h, &[u0, u1]);
                    let trace = divider.divide(&[v0, v1])[1] * u1 * divider.r.invert_or_zero();
                    (trace, trace + F::ONE)
                } else {
                    let norm = Divider::new([v0, v1], &[u0, u1]).r;
                    (norm, -norm)
                };
                (sign(&[value], &[other]) & self.weight.ct_eq(&2)).unwrap_u8()
            }
            _ if self.weight < 2 => 0,
            _ => {
                let all =
                    Self::all_over_vartime(&self.to_polynomials_vartime()[0]).unwrap_or_default();
                all.iter().position(|&d| d == Some(*self) || d == Some(-self)).unwrap_or(0) as u8
            }
        }
    }

    /// The divisor with this `number` and the sign 0, in genus 2 with h = 0, for two square roots and an inversion. Modulo u,
    /// v has a norm n with n² = N(f), and a trace t with t² = Tr(f) + 2n. Then v = (f + n)/t. It gives none if t is zero.
    #[inline(never)]
    fn by_norm_and_trace_vartime(u: [F; 2], number: u8) -> Option<Self> {
        let times_x_plus = |[low, high]: [F; 2], c: F| [c - high * u[0], low - high * u[1]];
        let f = C::F.iter().rev().map(|c| F::from_constant(c)).fold([F::ZERO; 2], times_x_plus);
        let norm = Divider::new(f, &u).r.sqrt().into_option()?;
        let norm = if sign(&[norm], &[-norm]).unwrap_u8() == number { norm } else { -norm };
        let trace = ((f[0] + norm).double() - f[1] * u[1]).sqrt().into_option()?;
        let inverse = trace.invert().into_option()?;
        let v = [(f[0] + norm) * inverse, f[1] * inverse];
        let found =
            Self::new_unchecked(core::array::from_fn(|i| u[i]), core::array::from_fn(|i| v[i]));
        (found.pair_number() == number).then(|| if found.sign() == 0 { found } else { -found })
    }

    /// The u of this weight whose stored coefficients are `u`.
    fn stored_u(u: &[F], weight: usize) -> Result<Polynomial<F>, Error> {
        let (padding, u) = u.split_at(G.checked_sub(weight).ok_or(Error::Flags)?);
        if padding.iter().any(|c| *c != F::ZERO) {
            return Err(Error::Flags);
        }
        Ok(Polynomial::new(u.iter().copied().chain([F::ONE])))
    }
}

/// The number of a pair in genus 3 and odd characteristic, in constant time. Every other pair with this
/// u comes from changing the sign of y above one simple root.
#[inline(never)]
fn pair_number_by_roots<F: Field>(u: [F; 3], v: [F; 3], weight: u8) -> u8 {
    // u = (x − x₀)·rest. At weight 2, x₀ is the padding.
    let x0 = F::conditional_select(&root_candidate(u), &F::ZERO, u[0].is_zero());
    let rest = [u[1] + x0 * (u[2] + x0), u[2] + x0, F::ONE];
    let gap = (rest[1].square() - rest[0].times::<4>()).sqrt();
    let x1 = (gap.unwrap_or(F::ZERO) - rest[1]).halve();
    let x2 = -rest[1] - x1;
    let (has_root, is_full) = ((u[0] + x0 * rest[0]).is_zero(), weight.ct_eq(&3));
    let splits = has_root & gap.is_some() & (is_full | weight.ct_eq(&2));
    let beside = |x: F| {
        <[F; 3]>::conditional_select(&[-x, F::ONE, F::ZERO], &[x0 * x, -x0 - x, F::ONE], is_full)
    };

    let unsigned = |v: [F; 3]| {
        let opposite = v.map(|v| -v);
        <[F; 3]>::conditional_select(&v, &opposite, sign(&v, &opposite))
    };
    let own = unsigned(v);
    let (mut pairs, mut number) = ([own; 3], 0);
    let roots =
        [(x0, rest, has_root & is_full), (x1, beside(x2), splits), (x2, beside(x1), splits)];
    for (i, (x, others, is_root)) in roots.into_iter().enumerate() {
        // At a multiple root the inverse is zero, and v stays as it is.
        let at_x = |p: &[F; 3]| (p[2] * x + p[1]) * x + p[0];
        let factor = at_x(&v).double() * at_x(&others).invert_or_zero();
        pairs[i]
            .conditional_assign(&unsigned(array::from_fn(|j| v[j] - factor * others[j])), is_root);
        let mut counts = Choice::from(0);
        for j in 0..3 {
            counts = is_less(&pairs[i][j], &own[j]) | (counts & pairs[i][j].ct_eq(&own[j]));
        }
        for earlier in &pairs[..i] {
            counts &= !earlier.ct_eq(&pairs[i]);
        }
        number = u8::wrapping_add(number, counts.unwrap_u8());
    }
    number
}

impl<F: Field, C: Curve<Field = F>, const G: usize> Format<Mumford<C, G>> for Compressed {
    const BYTES: usize = compressed_length::<F>(G, G + 1);

    fn write(divisor: &Mumford<C, G>, out: &mut [u8]) {
        let tag = (1 << divisor.weight) & !1 | divisor.pair_number() << 1 | divisor.sign();
        write_tagged(out, tag, G + 1, &divisor.u);
    }

    fn read(bytes: &[u8]) -> Result<Mumford<C, G>, Error> {
        let mut u = [F::ZERO; G];
        let tag = read_tagged(bytes, G + 1, &mut u)?;
        let weight = tag.checked_ilog2().unwrap_or(0);
        let u = Mumford::<C, G>::stored_u(&u, weight as usize)?;
        if weight == 0 {
            return if tag == 0 { Ok(Mumford::identity()) } else { Err(Error::Flags) };
        }
        let (number, sign) = ((tag ^ 1 << weight) >> 1, tag & 1);
        let all = || Mumford::<C, G>::all_over_vartime(&u).ok_or(Error::NotOnCurve);
        let chosen = if const { G == 2 && C::H.is_empty() }
            && weight == 2
            && let Some(found) =
                Mumford::by_norm_and_trace_vartime([0, 1].map(|i| u.coefficient(i)), number)
        {
            Some(found)
        } else if G == 2 {
            all()?.into_iter().flatten().find(|d| d.pair_number() == number)
        } else {
            all()?[usize::from(number)]
        };
        let signed = chosen.map(|d| if sign == 1 { -d } else { d });
        signed.filter(|d| d.sign() == sign).ok_or(Error::Flags)
    }
}

impl<F: Field, C: Curve<Field = F>, const G: usize> Format<Mumford<C, G>> for Uncompressed {
    const BYTES: usize = 1 + 2 * G * F::BYTES;

    fn write(divisor: &Mumford<C, G>, out: &mut [u8]) {
        write_tagged(out, divisor.weight << 2, 8, [divisor.v, divisor.u].as_flattened());
    }

    fn read(bytes: &[u8]) -> Result<Mumford<C, G>, Error> {
        let mut stored = [[F::ZERO; G]; 2];
        let tag = read_tagged(bytes, 8, stored.as_flattened_mut())?;
        let ([v, u], weight) = (stored, usize::from(tag >> 2));
        let u = Mumford::<C, G>::stored_u(&u, weight)?;
        if tag % 4 != 0 || v[weight..].iter().any(|c| *c != F::ZERO) {
            return Err(Error::Flags);
        }
        Mumford::checked_vartime(&u, &Polynomial::new(v))
    }
}
