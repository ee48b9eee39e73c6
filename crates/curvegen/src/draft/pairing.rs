//! Which pairing a curve has, if any, and its keys.

use anyhow::{Result, bail};
use num_integer::Integer;

use super::keys::Draft;
use super::subgroup::{self, Subgroup};
use super::tower::Tower;
use super::{distortion, twist};
use crate::arithmetic::field::{Base, is_zero};
use crate::arithmetic::integer::small_order;
use crate::arithmetic::random::Random;
use crate::limits::{FIRST_MAX_TOWER_DEGREE, MAX_EMBEDDING_DEGREE};

/// The embedding degrees at which the library has a pairing over a prime field.
pub fn pairing_degrees(genus: usize) -> &'static [usize] {
    match genus {
        1 => &[2, 4, 6, 8, 10, 12, 16, 18, 20, 24, 32, 36, 40, 48],
        2 => &[4, 8, 12, 16, 24],
        _ => &[],
    }
}

/// Which curves have a pairing over a field that is not prime.
pub fn only_curves_over(base: &Base) -> &'static str {
    if base.is_binary() {
        "over a binary field the library has one only on y² + y = x³ + x + b of odd degree"
    } else {
        "over a ternary field the library has one only on y² = x³ − x ± 1 of a degree prime to 6"
    }
}

/// Whether version 0.1.0 had no pairing of so high a degree, and gave such a curve G1 alone.
pub fn is_later_degree(genus: usize, k: usize) -> bool {
    k > if genus == 2 { 8 } else { FIRST_MAX_TOWER_DEGREE }
}

/// Adds the pairing if the library has one for this curve, or refuses if one is asked for in vain.
pub fn complete(
    draft: &mut Draft,
    g1: &Subgroup,
    tower: &mut Tower,
    random: &mut Random,
) -> Result<()> {
    let (field, genus, r) = (&g1.curve.field, g1.curve.genus(), &g1.r);
    let is_asked = draft.has("pairing") || draft.has("groups.g2");
    // This comes first, since no other k would help.
    if is_asked
        && !(field.base.is_prime() || distortion::is_binary(g1) || distortion::is_ternary(g1))
    {
        bail!("pairing: {}", only_curves_over(&field.base));
    }
    let degree = small_order(&field.base.size(), r, MAX_EMBEDDING_DEGREE);
    if let Some(k) = draft.count("pairing.k")?.filter(|&k| Some(k) != degree) {
        let truth = degree.map_or(format!("above {MAX_EMBEDDING_DEGREE}"), |k| k.to_string());
        bail!("pairing.k: the embedding degree is {truth}, not {k}");
    }
    let has_twist = field.base.is_prime()
        && field.degree == 1
        && degree.is_some_and(|k| pairing_degrees(genus).contains(&k))
        && is_zero(&g1.curve.f[2..2 * genus + 1].concat())
        && !g1.order.is_multiple_of(&r.pow(2));
    // The files of version 0.1.0, whose tower is empty, stay as they are, and a draft whose tower
    // carries no twist still goes through.
    let is_optional = !is_asked && degree.is_some_and(|k| is_later_degree(genus, k));
    let (twist, embed);
    (*tower, embed, twist) = match degree {
        Some(k) if distortion::is_binary(g1) && k == 4 * field.degree => {
            let (tower, embed) = distortion::binary(tower, usize::from(field.degree > 1))?;
            (tower, embed, None)
        }
        Some(k) if distortion::is_ternary(g1) && k == 6 * field.degree => {
            let (tower, embed) = distortion::ternary(g1, tower, usize::from(field.degree > 1))?;
            (tower, embed, None)
        }
        Some(4) if has_twist && distortion::is_quintic(draft, g1)? => {
            let (tower, embed) = distortion::quintic(draft, tower)?;
            (tower, embed, None)
        }
        Some(_) if is_optional && draft.has("tower") && tower.0.len() == 1 => return Ok(()),
        Some(k) if has_twist => match twist::find(draft, g1, tower, k, random) {
            Ok(found) => (found.tower, found.embed, Some(found.g2)),
            Err(_) if is_optional => return Ok(()),
            Err(error) => return Err(error),
        },
        _ if is_asked && !field.base.is_prime() => bail!(
            "pairing: the library has one on this curve only for an r of embedding degree {}",
            field.degree * if field.base.is_binary() { 4 } else { 6 }
        ),
        _ if is_asked => bail!(
            "pairing: the library has none for this curve; over a prime field in genus {genus} it \
             needs k in {:?}, and r² must not divide the order",
            pairing_degrees(genus)
        ),
        _ => return Ok(()),
    };
    subgroup::write(draft, "groups.g2", twist.as_ref().unwrap_or(g1), tower)?;
    draft.set("pairing.k", degree);
    for (key, factors) in [("pairing.embed.x", &embed[..2]), ("pairing.embed.y", &embed[2..])] {
        let factors = draft.elements(key, tower.top())?.unwrap_or_else(|| factors.to_vec());
        draft.set_elements(key, tower.top(), &factors);
    }
    Ok(())
}
