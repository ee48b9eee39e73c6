//! Derives the keys that a curve file leaves out. A key that is given is kept, and checked.

mod automorphism;
mod distortion;
pub mod draft;
pub mod family;
mod order;
pub mod text;
mod tower;
pub mod twist;

use std::rc::Rc;

use anyhow::{Context, Result, anyhow, bail, ensure};
use num_bigint::BigInt;
use num_integer::Integer;
use serde_json::json;

use crate::arithmetic::cantor::{Divisor, Jacobian};
use crate::arithmetic::field::{Base, Field, is_zero};
use crate::arithmetic::integer::small_order;
use crate::arithmetic::polynomial::normalised;
use crate::arithmetic::primes::prime_factors;
use crate::arithmetic::random::Random;
use crate::arithmetic::{cm, counting};
use crate::check::security::Estimates;
use crate::curve::{ground, prime};
use crate::emit::Module;
use crate::group::trace_zero;
use draft::{Draft, HINTS};
use family::{Family, Member};
use text::{element_value, hex};
use tower::Tower;

/// No embedding degree above this is looked for.
pub const MAX_DEGREE: usize = 100;

/// r − 1 is factored only if that is quick.
const SCALARS_EFFORT: u32 = 16;

/// The embedding degrees at which the library has a pairing over a prime field.
pub fn pairing_degrees(genus: usize) -> &'static [usize] {
    match genus {
        1 => &[2, 4, 6, 8, 10, 12, 16, 18, 20, 24],
        2 => &[4, 8],
        _ => &[],
    }
}

pub struct Subgroup {
    pub curve: Jacobian,
    /// As a curve file has it.
    pub order: BigInt,
    pub r: BigInt,
    pub generator: Divisor,
}

/// A whole file that has passed every check.
pub struct Completed {
    pub text: String,
    /// Building it is one of the checks.
    pub module: Module,
}

pub fn complete(mut draft: Draft, random: &mut Random) -> Result<Completed> {
    draft.read::<String>("name")?.context("name: missing")?;
    let member = Member::of(&draft)?;
    let field = level_zero(&mut draft, member.as_ref())?;
    if let Some(r) = draft.integer("r")? {
        prime(&r).context("r")?;
    }
    let mut tower = Tower::given(&draft, &field)?;
    let (curve, order) = equation_and_order(&draft, &field, member.as_ref(), random)?;
    draft.settle_count("genus", curve.genus(), "the equation")?;

    let g1 = if draft.has("trace_zero") {
        variety(&mut draft, &mut tower, &curve, &order, random)?
    } else {
        let r = order::subgroup(&draft, &field.size(), &order, member.as_ref())?;
        let generator = generator(&draft, &curve, &order, &r, random)?;
        Subgroup { curve, order, r, generator }
    };
    draft.set("r", hex(&g1.r));
    write_group(&mut draft, "groups.g1", &g1, &tower)?;
    automorphism::complete(&mut draft, &g1)?;
    pairing(&mut draft, &g1, &mut tower, random)?;
    tower.write(&mut draft);
    scalars(&mut draft, &g1.r);

    if let Some(x) = draft.integer("family.x")? {
        draft.set("family.x", hex(&x));
    }
    if let Some(member) = &member {
        draft.set("family.name", member.family.names[0]);
    }
    draft.set_if_absent("source", "Completed by abelia-curvegen");
    HINTS.iter().for_each(|hint| drop(draft.take(hint)));
    let (bits, status, why) = Estimates::new(&draft)?.summary();
    draft.set("security.bits", draft.count("security.bits")?.unwrap_or(bits));
    draft.set_if_absent("security.status", status);
    draft.set_if_absent("security.why", why);

    let text = text::layout(&draft.0, 0) + "\n";
    // A line of this text means nothing to whoever wrote the draft.
    let without_line =
        |error| anyhow!("{}", format!("{error:#}").split(" at line ").next().unwrap_or_default());
    let (_, module) = crate::check::whole(&text).map_err(without_line)?;
    Ok(Completed { text, module })
}

/// Adds the least generator of the non-zero scalars, if r − 1 can be factored to prove it one.
fn scalars(draft: &mut Draft, r: &BigInt) {
    let units = r - 1u8;
    if !draft.has("scalars")
        && let Some(primes) = prime_factors(&units, SCALARS_EFFORT)
    {
        let generates = |g: &BigInt| primes.iter().all(|l| g.modpow(&(&units / l), r) != 1.into());
        let generator = (2u64..).map(BigInt::from).find(generates).map(|g| hex(&g));
        let factors = Vec::from_iter(primes.iter().map(hex));
        draft.set("scalars", json!({"generator": generator, "factors": factors}));
    }
}

fn level_zero(draft: &mut Draft, member: Option<&Member>) -> Result<Rc<Field>> {
    if let Some(Member { p, family, .. }) = member {
        prime(p).with_context(|| format!("family.x: p = {} there", family.p))?;
        draft.set("base.p", hex(p));
    }
    ensure!(
        draft.has("base") || !draft.has("family"),
        "family.name: expected one of {}",
        Family::list()
    );
    let field =
        ground(&draft.read("base")?.context("base: missing; give `p`, `binary` or `family`")?)?;
    match &field.base {
        Base::Prime(p) => draft.set("base", json!({ "p": hex(p) })),
        Base::Binary(modulus) => {
            let exponents = Vec::from_iter((0..modulus.bits()).rev().filter(|&i| modulus.bit(i)));
            draft.set("base", json!({ "binary": exponents }));
        }
    }
    Ok(Rc::new(field))
}

/// The curve over level 0, and the order of its Jacobian there.
fn equation_and_order(
    draft: &Draft,
    field: &Rc<Field>,
    member: Option<&Member>,
    random: &mut Random,
) -> Result<(Jacobian, BigInt)> {
    let (q, given) = (field.size(), given_equation(draft, field)?);
    let genus = given.as_ref().map(Jacobian::genus).or(draft.count("genus")?).unwrap_or(1);
    let (is_weierstrass, d) = (genus == 1 && !field.base.is_binary(), order::discriminant(draft)?);
    ensure!(genus == 1 || !draft.has("trace"), "trace: it tells the order only in genus 1");
    ensure!(is_weierstrass || d.is_none(), "discriminant: only for genus 1 over a prime field");
    if draft.has("trace_zero") {
        let n = draft.count("trace_zero.degree")?.context("trace_zero.degree: missing")?;
        ensure!(
            matches!((genus, n), (1, 3 | 5) | (2, 3)),
            "trace_zero.degree: only 3 and 5 in genus 1, and 3 in genus 2, are supported"
        );
    }
    let Some((key, order)) = order::stated(draft, &q, member)? else {
        let curve = given.context("groups.g1.f: missing; give the equation, or the order")?;
        let order = order::derived(draft, &curve, random)?;
        return Ok((curve, order));
    };
    let t: BigInt = &q + 1 - &order;
    ensure!(genus > 1 || t.pow(2) <= &q * 4, "{key}: the order is outside Hasse's interval");
    ensure!(d.is_none_or(|d| cm::fits(&q, &t, d)), "discriminant: it does not fit p and {key}");
    let published = member.and_then(Member::published_b);
    let published =
        published.map(|b| Jacobian::weierstrass(field, field.integer(&(-3).into()), vec![b]));
    let curve = match given.or(published) {
        Some(curve) => curve,
        None => {
            let missing = "groups.g1.f: missing, and complex multiplication cannot give it";
            ensure!(is_weierstrass, "groups.g1.f: missing");
            let d = d.or_else(|| cm::discriminant_of(&q, &t));
            let d = d.context("the discriminant is too large").context(missing)?;
            cm::Multiplication::new(d).context(missing)?.curve(&q, &t, random).context(missing)?
        }
    };
    if !curve.may_have_order(&order, 1, random) {
        let is_of_twist = curve.quadratic_twist().may_have_order(&order, 1, random);
        let hint = if is_of_twist { ", but that of its quadratic twist" } else { "" };
        bail!("{key}: it does not give the order of the curve{hint}");
    }
    Ok((curve, order))
}

/// The equation of g1, over level 0.
pub fn given_equation(draft: &Draft, k: &Rc<Field>) -> Result<Option<Jacobian>> {
    let (a, b) = (draft.element("a", k)?, draft.element("b", k)?);
    let mut h = draft.elements("groups.g1.h", k)?.map(normalised);
    let f = match (draft.elements("groups.g1.f", k)?, a.is_some() || b.is_some()) {
        (None, false) => return Ok(None),
        (Some(_), true) => bail!("groups.g1.f: `a` or `b` is given as well"),
        (Some(f), false) => f,
        (None, true) => {
            let [a, b] = [a, b].map(|c| c.unwrap_or_else(|| k.zero()));
            if k.base.is_binary() {
                h.get_or_insert(vec![k.zero(), k.one()]);
                vec![b, k.zero(), a, k.one()]
            } else {
                vec![b, a, k.zero(), k.one()]
            }
        }
    };
    ensure!(
        [4, 6, 8].contains(&f.len()) && f.last() == Some(&k.one()),
        "groups.g1.f: expected a monic polynomial of degree 3, 5 or 7, constant first"
    );
    let curve = Jacobian { field: k.clone(), h: h.unwrap_or_default(), f };
    ensure!(curve.h.len() <= curve.genus() + 1, "groups.g1.h: its degree exceeds the genus");
    ensure!(
        curve.h.is_empty() != k.base.is_binary(),
        "groups.g1.h: it must be zero in odd characteristic, and must not be in characteristic 2"
    );
    ensure!(!curve.is_singular(), "groups.g1.f: the curve is singular");
    Ok(Some(curve))
}

const TOWERS_TRIED: usize = 32;

/// The trace zero variety of a curve whose Jacobian over level 0 has the order `base_order`.
fn variety(
    draft: &mut Draft,
    tower: &mut Tower,
    curve: &Jacobian,
    base_order: &BigInt,
    random: &mut Random,
) -> Result<Subgroup> {
    let n = draft.count("trace_zero.degree")?.unwrap_or_default();
    if tower.0.len() == 1 {
        // A given generator is written in some level 1, which it singles out.
        let fits = |candidate: &Tower| {
            let curve = curve.over(&candidate.0[1]);
            given_generator(draft, "groups.g1", &curve)
                .is_ok_and(|given| given.is_none_or(|g| curve.contains(&g)))
        };
        let first = tower.extensions(n).take(TOWERS_TRIED).find(fits);
        *tower = first.context(
            "tower: missing, and no small trinomial is irreducible and fits groups.g1.generator",
        )?;
    }
    ensure!(tower.0[1].degree == n, "trace_zero.degree: it is not the degree of level 1");
    let given = draft.integers("trace_zero.charpoly")?;
    let charpoly = counting::charpoly(curve, base_order, random).or_else(|| given.clone());
    let charpoly =
        charpoly.context("trace_zero.charpoly: missing, and the order does not tell it")?;
    ensure!(
        given.is_none_or(|given| given == charpoly) && charpoly.len() == curve.f.len() - 1,
        "trace_zero.charpoly: it is not the curve's; it starts with the constant q^g and ends in 1"
    );
    let order = trace_zero::order(&charpoly, n);
    let r = order::subgroup(draft, &curve.field.size(), &order, None)?;
    let s = trace_zero::eigenvalue(&charpoly, n, &r)
        .context("r: Frobenius has no single eigenvalue")?;
    ensure!(
        draft.integer("trace_zero.eigenvalue")?.is_none_or(|given| given.mod_floor(&r) == s),
        "trace_zero.eigenvalue: Frobenius does not multiply g1 by it"
    );
    let charpoly = Vec::from_iter(charpoly.iter().map(hex));
    draft.set("trace_zero", json!({"degree": n, "charpoly": charpoly, "eigenvalue": hex(&s)}));
    let curve = curve.over(&tower.0[1]);
    let generator = generator(draft, &curve, &(&order * base_order), &r, random)?;
    Ok(Subgroup { curve, order, r, generator })
}

fn generator(
    draft: &Draft,
    curve: &Jacobian,
    order: &BigInt,
    r: &BigInt,
    random: &mut Random,
) -> Result<Divisor> {
    let Some(given) = given_generator(draft, "groups.g1", curve)? else {
        return curve
            .generator(order, r, random)
            .context("groups.g1.order: no element has order r");
    };
    ensure!(
        curve.contains(&given),
        "groups.g1.generator: not on the curve that groups.g1.f and h give"
    );
    ensure!(curve.mul(r, &given).is_identity(), "groups.g1.generator: its order is not r");
    Ok(given)
}

/// It need not be on the curve.
fn given_generator(draft: &Draft, group: &str, curve: &Jacobian) -> Result<Option<Divisor>> {
    let (k, genus, key) = (&curve.field, curve.genus(), format!("{group}.generator"));
    let Some(given) = draft.read::<crate::file::Generator>(&key)? else { return Ok(None) };
    let (mut u, v) = if genus == 1 {
        let (x, y) = given.point().context(key.clone())?;
        let both = draft::elements(k, &[x.clone(), y.clone()]).context(key.clone())?;
        (vec![k.neg(&both[0])], both[1..].to_vec())
    } else {
        let (u, v) = given.mumford().context(key.clone())?;
        (draft::elements(k, u).context(key.clone())?, draft::elements(k, v).context(key.clone())?)
    };
    ensure!(
        u.len() == genus && v.len() == genus,
        "{key}: u and v must have {genus} coefficients each, without u's leading 1"
    );
    u.push(k.one());
    Ok(Some(Divisor { u, v: normalised(v) }))
}

fn write_group(draft: &mut Draft, key: &str, group: &Subgroup, tower: &Tower) -> Result<()> {
    let (curve, k) = (&group.curve, &group.curve.field);
    let level = tower.0.iter().take_while(|level| level.degree < k.degree).count();
    draft.settle_count(&format!("{key}.level"), level, "the curve")?;
    draft.settle(&format!("{key}.order"), &group.order, "the curve")?;
    for (name, want) in [("h", &curve.h), ("f", &curve.f)] {
        let path = format!("{key}.{name}");
        let agrees = draft.elements(&path, k)?.is_none_or(|given| normalised(given) == *want);
        ensure!(agrees, "{path}: it is not that of g1, of which this group is a copy");
        draft.set_elements(&path, k, want);
    }
    let generator = given_generator(draft, key, curve)?.unwrap_or_else(|| group.generator.clone());
    let all = curve.coefficients(&generator);
    let values = Vec::from_iter(all.iter().map(|c| element_value(k, c)));
    let generator = match curve.genus() {
        1 => json!({"x": element_value(k, &k.neg(&all[0])), "y": values[1]}),
        genus => json!({"u": values[..genus], "v": values[genus..]}),
    };
    draft.set(&format!("{key}.generator"), generator);
    Ok(())
}

/// Adds the pairing if the library has one for this curve, or refuses if one is asked for in vain.
fn pairing(draft: &mut Draft, g1: &Subgroup, tower: &mut Tower, random: &mut Random) -> Result<()> {
    let (field, genus, r) = (&g1.curve.field, g1.curve.genus(), &g1.r);
    let degree = small_order(&field.base.size(), r, MAX_DEGREE);
    if let Some(k) = draft.count("pairing.k")?.filter(|&k| Some(k) != degree) {
        let truth = degree.map_or(format!("above {MAX_DEGREE}"), |k| k.to_string());
        bail!("pairing.k: the embedding degree is {truth}, not {k}");
    }
    let has_twist = !field.base.is_binary()
        && field.degree == 1
        && degree.is_some_and(|k| pairing_degrees(genus).contains(&k))
        && is_zero(&g1.curve.f[2..2 * genus + 1].concat())
        && !g1.order.is_multiple_of(&r.pow(2));
    let (twist, embed);
    (*tower, embed, twist) = match degree {
        Some(k) if distortion::is_binary(g1) && k == 4 * field.degree => {
            let (tower, embed) = distortion::binary(tower, usize::from(field.degree > 1))?;
            (tower, embed, None)
        }
        Some(4) if has_twist && distortion::is_quintic(draft, g1)? => {
            let (tower, embed) = distortion::quintic(draft, tower)?;
            (tower, embed, None)
        }
        Some(k) if has_twist => {
            let found = twist::find(draft, g1, tower, k, random)?;
            (found.tower, found.embed, Some(found.g2))
        }
        _ if draft.has("pairing") || draft.has("groups.g2") => bail!(
            "pairing: the library has none for this curve; over a prime field in genus {genus} it \
             needs k in {:?}, and r² must not divide the order",
            pairing_degrees(genus)
        ),
        _ => return Ok(()),
    };
    write_group(draft, "groups.g2", twist.as_ref().unwrap_or(g1), tower)?;
    draft.set("pairing.k", degree);
    for (key, factors) in [("pairing.embed.x", &embed[..2]), ("pairing.embed.y", &embed[2..])] {
        let factors = draft.elements(key, tower.top())?.unwrap_or_else(|| factors.to_vec());
        draft.set_elements(key, tower.top(), &factors);
    }
    Ok(())
}
