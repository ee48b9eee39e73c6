//! A curve file with keys left out, read and written by path.

use anyhow::{Context, Result, anyhow, bail, ensure};
use num_bigint::BigInt;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use crate::arithmetic::field::{Element, Field};
use crate::arithmetic::primes::is_probable_prime;
use crate::limits::MAX_PRIME_BITS;
use crate::text::distinct_keys::DistinctKeys;
use crate::text::file;
use crate::text::json::strict_json;
use crate::text::levels::elements_by;
use crate::text::number::{Integer, Nested};
use crate::text::spelling::{element_value, hex};
use crate::text::suggestion::with_suggestion;

/// What a paper prints and a whole file does not hold. They are checked, and then left out.
pub const HINTS: [&str; 10] =
    ["a", "b", "d", "form", "trace", "discriminant", "lambda", "cofactor", "m", "G"];
/// Pairs of a name that a draft may use and the key that it stands for.
const ALIASES: [(&str, &str); 25] = [
    ("p", "base.p"),
    ("binary", "base.binary"),
    ("ternary", "base.ternary"),
    ("f", "groups.g1.f"),
    ("h", "groups.g1.h"),
    ("order", "groups.g1.order"),
    ("n", "r"),
    ("generator", "groups.g1.generator"),
    ("gx", "groups.g1.generator.x"),
    ("gy", "groups.g1.generator.y"),
    ("G_x", "groups.g1.generator.x"),
    ("G_y", "groups.g1.generator.y"),
    ("Gx", "groups.g1.generator.x"),
    ("Gy", "groups.g1.generator.y"),
    ("k", "pairing.k"),
    ("A", "a"),
    ("B", "b"),
    ("t", "trace"),
    ("D", "discriminant"),
    ("λ", "lambda"),
    ("groups.g1.trace", "trace"),
    ("groups.g1.discriminant", "discriminant"),
    ("groups.g1.lambda", "lambda"),
    ("family.u", "family.x"),
    ("family.seed", "family.x"),
];

/// The keys, and what is known beside them.
#[derive(Clone)]
pub struct Draft(pub Value, Remarks);

#[derive(Clone, Default)]
struct Remarks {
    /// Each alias that the draft used, and the key that its value was moved to.
    moved: Vec<(&'static str, &'static str)>,
    notes: Vec<String>,
}

impl Draft {
    pub fn parse(text: &str) -> Result<Self> {
        let json = strict_json(text)?;
        file::read::<DistinctKeys>(&json)?;
        let mut draft = Self(json.parse()?, Remarks::default());
        ensure!(draft.0.is_object(), "expected a curve file, which is a JSON object");
        for path in ["base", "groups", "groups.g1", "groups.g2", "pairing", "pairing.embed"]
            .into_iter()
            .chain([
                "trace_zero",
                "automorphism",
                "family",
                "security",
                "scalars",
                "edwards",
                "shared",
            ])
        {
            let example =
                if path == "family" { r#", such as {"name": "bn", "x": "2^62 + 1"}"# } else { "" };
            ensure!(
                draft.get(path).is_none_or(Value::is_object),
                "{path}: expected an object{example}"
            );
        }
        for (alias, path) in ALIASES {
            if let Some(value) = draft.take(alias) {
                let path = draft.other_meaning(alias, &value).unwrap_or(path);
                draft.place(alias, path, value)?;
            }
        }
        ensure!(
            !draft.has("q"),
            "q: it can mean two things; write `p` for the field's size, and `n` or `r` for the subgroup's"
        );
        let short = ALIASES.iter().map(|alias| alias.0).filter(|alias| !alias.contains('.'));
        draft.check_keys::<file::CurveFile>("", &Vec::from_iter(short.chain(HINTS)))?;
        draft.check_keys::<file::Scalars>("scalars", &[])?;
        draft.check_keys::<file::Security>("security", &[])?;
        draft.check_keys::<file::Base>("base", &[])?;
        draft.check_keys::<file::Groups>("groups", &[])?;
        draft.check_keys::<file::Group>("groups.g1", &[])?;
        draft.check_keys::<file::Group>("groups.g2", &[])?;
        draft.check_keys::<file::Pairing>("pairing", &[])?;
        draft.check_keys::<file::TraceZero>("trace_zero", &[])?;
        draft.check_keys::<file::Automorphism>("automorphism", &[])?;
        draft.check_keys::<file::Family>("family", &[])?;
        draft.check_keys::<file::Edwards>("edwards", &[])?;
        draft.check_keys::<file::Shared>("shared", &[])?;
        Ok(draft)
    }

    /// The standards use some letters otherwise than the papers do.
    fn other_meaning(&self, alias: &str, value: &Value) -> Option<&'static str> {
        let integer = || Integer::try_from(value.clone()).ok().map(|n| n.0);
        match alias {
            "h" if !value.is_array() => Some("cofactor"),
            "f" if !value.is_array() && self.has("m") => Some("base.binary"),
            // RFC 7748 prints the order of the subgroup beside the cofactor.
            "order"
                if !self.has("r")
                    && !self.has("n")
                    && self.integer("cofactor").is_ok_and(|h| h.is_some_and(|h| h > 1.into()))
                    && integer()
                        .is_some_and(|n| n.bits() <= MAX_PRIME_BITS && is_probable_prime(&n)) =>
            {
                Some("r")
            }
            "n" if self.has("r") => Some("groups.g1.order"),
            "n" if !self.has("cofactor")
                && integer()
                    .is_some_and(|n| n.bits() <= MAX_PRIME_BITS && !is_probable_prime(&n)) =>
            {
                Some("groups.g1.order")
            }
            _ => None,
        }
    }

    /// Sets a key that was given as `alias`.
    pub fn place(&mut self, alias: &'static str, path: &'static str, value: Value) -> Result<()> {
        let parent = path.rsplit_once('.').map_or("", |(parent, _)| parent);
        ensure!(
            self.get(parent).is_none_or(Value::is_object),
            "{alias}: `{parent}` is given as well"
        );
        ensure!(!self.has(path), "{alias}: `{path}` is given as well");
        self.set(path, value);
        self.1.moved.push((alias, path));
        Ok(())
    }

    pub fn was_given_as(&self, alias: &str) -> bool {
        self.1.moved.iter().any(|moved| moved.0 == alias)
    }

    /// Tells the user something that is no fault. It starts with the key that it concerns.
    pub fn note(&mut self, note: String) {
        self.1.notes.push(note);
    }

    pub fn notes(&self) -> &[String] {
        &self.1.notes
    }

    /// A message that starts with a key, for someone who wrote this draft and perhaps not that key.
    pub fn explain(&self, message: &str) -> String {
        let key = message.split([':', '[']).next().unwrap_or_default();
        if key.contains(' ') || message.contains("missing") {
            return message.into();
        }
        let is_about = |path: &str| path == key || path.starts_with(&format!("{key}."));
        let mut given = Vec::from_iter(self.1.moved.iter().filter(|m| is_about(m.1)).map(|m| m.0));
        let spelt = |hint| self.1.moved.iter().find(|m| m.1 == hint).map_or(hint, |m| m.0);
        let hints: &[_] = match key {
            "groups.g1.f" => &["a", "b"],
            "groups.g1.generator" => &["G"],
            "edwards" | "edwards.a" | "edwards.d" => &["a", "d"],
            _ => &[],
        };
        given.extend(hints.iter().filter(|hint| self.has(hint)).map(|&hint| spelt(hint)));
        match &given[..] {
            [] if self.has(key) => message.into(),
            [] => format!("the keys that are given lead to one that is refused: {message}"),
            _ => format!("{message} (given as `{}`)", given.join("` and `")),
        }
    }

    /// Refuses a misspelt key before its absence is blamed for something else. `T` is asked about
    /// each key, so that the list of keys stays in one place.
    fn check_keys<T: DeserializeOwned>(&self, path: &str, also: &[&str]) -> Result<()> {
        let keys = self.get(path).and_then(Value::as_object).into_iter().flat_map(Map::keys);
        for key in keys.filter(|key| !also.contains(&key.as_str())) {
            let error = T::deserialize(json!({ key: null })).err().map(|e| e.to_string());
            if let Some(error) = error.filter(|error| error.starts_with("unknown field")) {
                let more: String = also.iter().map(|hint| format!(", `{hint}`")).collect();
                let message = with_suggestion(format!("{path}.{key}: {error}{more}"));
                bail!("{}", message.trim_start_matches('.'));
            }
        }
        Ok(())
    }

    /// `null` counts as left out.
    pub fn get(&self, path: &str) -> Option<&Value> {
        let mut keys = path.split('.').filter(|key| !key.is_empty());
        keys.try_fold(&self.0, |value, key| value.get(key)).filter(|value| !value.is_null())
    }

    pub fn has(&self, path: &str) -> bool {
        self.get(path).is_some()
    }

    pub fn set(&mut self, path: &str, value: impl Into<Value>) {
        *path.split('.').fold(&mut self.0, |value, key| &mut value[key]) = value.into();
    }

    pub fn set_if_absent(&mut self, path: &str, value: impl Into<Value>) {
        if !self.has(path) {
            self.set(path, value);
        }
    }

    pub fn take(&mut self, path: &str) -> Option<Value> {
        let (parent, key) = path.rsplit_once('.').unwrap_or(("", path));
        let mut keys = parent.split('.').filter(|key| !key.is_empty());
        let parent = keys.try_fold(&mut self.0, |value, key| value.get_mut(key))?;
        parent.as_object_mut()?.remove(key).filter(|value| !value.is_null())
    }

    pub fn read<T: DeserializeOwned>(&self, path: &str) -> Result<Option<T>> {
        self.get(path).map(serde_path_to_error::deserialize).transpose().map_err(|error| {
            let inner = error.path().to_string();
            let dot = if inner.starts_with('[') { "" } else { "." };
            let key = format!("{path}{dot}{inner}");
            anyhow!("{}: {}", key.trim_end_matches('.'), with_suggestion(error.inner().to_string()))
        })
    }

    pub fn integer(&self, path: &str) -> Result<Option<BigInt>> {
        Ok(self.read::<Integer>(path)?.map(|n| n.0))
    }

    pub fn integers(&self, path: &str) -> Result<Option<Vec<BigInt>>> {
        Ok(self.read::<Vec<Integer>>(path)?.map(|all| all.into_iter().map(|n| n.0).collect()))
    }

    pub fn count(&self, path: &str) -> Result<Option<usize>> {
        let count = self.integer(path)?.map(u16::try_from).transpose().ok();
        Ok(count.with_context(|| format!("{path}: expected 0 to 65535"))?.map(usize::from))
    }

    pub fn element(&self, path: &str, field: &Field) -> Result<Option<Element>> {
        self.read(path)?.map(|value| element(field, &value)).transpose().context(path.to_owned())
    }

    pub fn elements(&self, path: &str, field: &Field) -> Result<Option<Vec<Element>>> {
        let all = self.read::<Vec<Nested>>(path)?;
        all.map(|all| elements_by(element, field, &all)).transpose().context(path.to_owned())
    }

    /// Writes an integer, which must be the given one if there is one.
    pub fn settle(&mut self, path: &str, n: &BigInt, origin: &str) -> Result<()> {
        let agrees = self.integer(path)?.is_none_or(|given| given == *n);
        ensure!(agrees, "{path}: it is not {n}, which {origin} gives");
        self.set(path, hex(n));
        Ok(())
    }

    /// The same for a count.
    pub fn settle_count(&mut self, path: &str, n: usize, origin: &str) -> Result<()> {
        self.settle(path, &n.into(), origin).map(|()| self.set(path, n))
    }

    pub fn set_elements(&mut self, path: &str, field: &Field, all: &[Element]) {
        self.set(path, Vec::from_iter(all.iter().map(|c| element_value(field, c))));
    }
}

/// Also takes an integer for an element of any level, and at level 0 an array that holds one.
pub fn element(field: &Field, value: &Nested) -> Result<Element> {
    match (value, &field.step) {
        (Nested::Array(items), Some(step)) if items.len() == step.power.len() => {
            Ok(elements_by(element, &step.below, items)?.concat())
        }
        (Nested::Array(items), None) if !items.is_empty() => {
            let mut all = elements_by(element, field, items)?;
            ensure!(
                all[1..].iter().all(|c| *c == field.zero()),
                "it must lie in level 0; a curve over a quadratic extension needs `tower`, and 1 as `groups.g1.level`"
            );
            Ok(all.remove(0))
        }
        (Nested::Integer(_) | Nested::Fraction(_), Some(step)) => {
            Ok(field.lift(&element(&step.below, value)?))
        }
        _ => field.parse(value),
    }
}
