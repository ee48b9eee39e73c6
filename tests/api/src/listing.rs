//! Breaks a library into lines of one promise or one demand each, so that growth only adds lines.

use std::collections::{HashMap, HashSet};

use serde_json::{Map, Value, json};

use crate::release::{Listings, Release};
use crate::resolve::{HIDDEN, Resolver, default_of, path_line, public_paths};
use crate::rustdoc::{Library, inner, is_hidden, list as elements, text};

pub fn list(libraries: &[Library], releases: &[Release]) -> Listings {
    let resolver = &Resolver::new(libraries, releases);
    let listing = |library| {
        let mut lister =
            Lister { library, resolver, releases, lines: Vec::new(), items: Vec::new() };
        lister.features();
        public_paths(library).into_iter().for_each(|(path, item)| lister.item(&path, item));
        let in_modules = lister.lines.len();
        library
            .all_items()
            .filter(|item| inner(item).0 == "impl")
            .for_each(|item| lister.block(item));

        let mut lines = lister.print();
        lines[in_modules..].sort();
        let mut seen = HashSet::new();
        lines.retain(|line| seen.insert(line.clone()));
        (library.package.clone(), lines)
    };
    libraries.iter().map(listing).collect()
}

/// A piece of a line.
#[derive(Clone)]
enum Piece {
    Text(String),
    /// One of [`Lister::items`] as Rust, from the end of this text on.
    Item(usize, &'static str),
}

struct Lister<'a> {
    library: &'a Library,
    resolver: &'a Resolver<'a>,
    releases: &'a [Release],
    lines: Vec<Vec<Piece>>,
    /// What `public-api` is to print.
    items: Vec<Value>,
}

fn no_generics() -> Value {
    json!({ "params": [], "where_predicates": [] })
}

fn is_required(member: &Value) -> bool {
    match inner(member) {
        ("function", function) => function["has_body"] == false,
        ("assoc_const", constant) => constant["value"].is_null(),
        (_, associated) => associated["type"].is_null(),
    }
}

fn is_exhaustive(item: &Value) -> bool {
    !elements(&item["attrs"]).iter().any(|attribute| attribute == "non_exhaustive")
}

impl Lister<'_> {
    fn say(&mut self, line: String) {
        self.lines.push(vec![Piece::Text(line)]);
    }

    fn piece(&mut self, name: &str, kind: &str, mut inner: Value, after: &'static str) -> Piece {
        self.resolver.resolve(&mut inner, self.library);
        self.items.push(bare_item(self.items.len(), name, json!({ kind: inner })));
        Piece::Item(self.items.len() - 1, after)
    }

    /// The line of a declaration, within an `impl` if there is a `header`.
    fn declare(&mut self, header: Option<&Piece>, name: &str, kind: &str, inner: &Value) {
        // A function may become `const`, so one that is has both lines.
        if inner["header"]["is_const"] == true {
            let mut plain = inner.clone();
            plain["header"]["is_const"] = false.into();
            self.declare(header, name, kind, &plain);
        }
        let own = self.piece(name, kind, inner.clone(), "");
        self.lines.push(match header {
            Some(header) => {
                vec![header.clone(), Piece::Text(" { ".into()), own, Piece::Text(" }".into())]
            }
            None => vec![own],
        });
    }

    /// `before`, and then a type.
    fn say_type(&mut self, before: String, value: &Value) {
        let alias = json!({ "type": value, "generics": no_generics() });
        let piece = self.piece("_", "type_alias", alias, " = ");
        self.lines.push(vec![Piece::Text(before), piece]);
    }

    fn features(&mut self) {
        let features = self.library.features.as_object().unwrap();
        // Only abelia's own crates turn these on.
        let is_public = |name: &str| !["detect", "every-target", "tests", "umaal"].contains(&name);
        for (feature, enabled) in features.iter().filter(|(name, _)| is_public(name)) {
            self.say(format!("feature {feature}"));
            for other in
                elements(enabled).iter().map(text).filter(|name| features.contains_key(*name))
            {
                self.say(format!("feature {feature} enables {other}"));
            }
        }
    }

    fn item(&mut self, path: &str, item: &Value) {
        let (kind, own) = inner(item);
        let key = self.library.key(if kind == "use" { &own["id"] } else { &item["id"] });
        let key = key.unwrap_or_else(|| panic!("rustdoc does not say where {path} is defined"));
        let name = self.resolver.name(&key, self.library);
        if kind == "use" {
            return self.say(format!("use {path} = {name}"));
        }
        self.say(path_line(kind, path, &name));
        if path != name {
            return;
        }
        match kind {
            "module" | "macro" => {}
            "struct" => self.structure(path, item),
            "enum" => self.enumeration(path, item),
            "trait" => self.interface(path, &key, own),
            "function" | "constant" | "static" | "type_alias" => {
                self.declare(None, path, kind, own)
            }
            _ => panic!("cannot list the {kind} {path}"),
        }
        for parameter in elements(&own["generics"]["params"]) {
            let before = format!("default of {} in {path} = ", text(&parameter["name"]));
            match default_of(parameter) {
                Some(default) if default["type"].is_object() => {
                    self.say_type(before, &default["type"])
                }
                Some(default) => self.say(before + text(&default["const"]["expr"])),
                None => {}
            }
        }
    }

    /// Says whether users may implement, build or match all of `path`, and then what they must name.
    /// What a release left open goes on listing its demands, so that a break shows its cause.
    fn demands<'v>(
        &mut self,
        path: &str,
        is_open: bool,
        members: impl Iterator<Item = &'v Value>,
    ) -> bool {
        let line = format!("{path} is open");
        let was_open =
            self.releases.iter().any(|release| release.has(&self.library.package, &line));
        if is_open {
            self.say(line);
        }
        if is_open || was_open {
            members
                .for_each(|member| self.say(format!("{path} requires {}", text(&member["name"]))));
        }
        is_open || was_open
    }

    /// The fields of a struct or a variant.
    fn fields(&mut self, path: &str, item: &Value) {
        let kind = &inner(item).1["kind"];
        let braced = kind.get("plain").or(kind.get("struct"));
        let ids = braced.map_or(&kind["tuple"], |braced| &braced["fields"]);
        let fields = Vec::from_iter(self.library.items(ids).filter(|field| !is_hidden(field)));
        for field in &fields {
            self.say_type(format!("field {path}::{}: ", text(&field["name"])), inner(field).1);
        }
        let is_whole = fields.len() == elements(ids).len()
            && braced.is_none_or(|braced| braced["has_stripped_fields"] == false);
        self.demands(path, is_whole && is_exhaustive(item), fields.into_iter());
    }

    fn structure(&mut self, path: &str, item: &Value) {
        let header = json!({ "kind": "unit", "generics": inner(item).1["generics"], "impls": [] });
        self.declare(None, path, "struct", &header);
        self.fields(path, item);
    }

    fn enumeration(&mut self, path: &str, item: &Value) {
        let (library, own) = (self.library, inner(item).1);
        let mut header = own.clone();
        (header["variants"], header["impls"]) = (json!([]), json!([]));
        self.declare(None, path, "enum", &header);
        for variant in library.items(&own["variants"]).filter(|variant| !is_hidden(variant)) {
            let path = format!("{path}::{}", text(&variant["name"]));
            self.say(format!("variant {path}"));
            self.fields(&path, variant);
        }
        self.demands(path, is_exhaustive(item), library.items(&own["variants"]));
    }

    /// Whether documented items are enough to implement a trait. A trait is closed by a supertrait
    /// that users cannot name or implement, or by a hidden item without a default.
    fn is_open(&self, key: &str) -> bool {
        let Some((library, item)) = self.resolver.definition(key) else {
            return !self.resolver.name(key, self.library).starts_with(HIDDEN);
        };
        let own = inner(item).1;
        self.resolver.is_documented(key)
            && !library.items(&own["items"]).any(|member| is_hidden(member) && is_required(member))
            && elements(&own["bounds"]).iter().filter_map(trait_of).all(|key| self.is_open(key))
    }

    fn interface(&mut self, path: &str, key: &str, own: &Value) {
        let library = self.library;
        let mut header = own.clone();
        for part in ["items", "bounds", "implementations"] {
            header[part] = json!([]);
        }
        self.declare(None, path, "trait", &header);
        let required = library.items(&own["items"]).filter(|member| is_required(member));
        let demands = self.demands(path, self.is_open(key), required);
        self.bounds(path, "Self", &own["bounds"], demands);

        for member in library.items(&own["items"]).filter(|member| !is_hidden(member)) {
            let ((kind, own), name) = (inner(member), text(&member["name"]));
            let mut own = own.clone();
            if kind == "assoc_type" {
                self.bounds(path, name, &std::mem::replace(&mut own["bounds"], json!([])), demands);
            }
            self.declare(None, &format!("{path}::{name}"), kind, &own);
        }
    }

    /// A bound is a promise to those who call a trait, and a demand on those who implement it.
    fn bounds(&mut self, path: &str, subject: &str, bounds: &Value, demands: bool) {
        for bound in elements(bounds) {
            let is_promise = trait_of(bound)
                .is_none_or(|key| !self.resolver.name(key, self.library).starts_with(HIDDEN));
            let carrier = json!({ "bounds": [bound], "generics": no_generics() });
            let piece = self.piece("_", "assoc_type", carrier, ": ");
            for (verb, _) in
                [("ensures", is_promise), ("requires", demands)].iter().filter(|verb| verb.1)
            {
                self.lines
                    .push(vec![Piece::Text(format!("{path} {verb} {subject}: ")), piece.clone()]);
            }
        }
    }

    /// An `impl`, with what its trait does not already say of it.
    fn block(&mut self, item: &Value) {
        let (library, own) = (self.library, inner(item).1);
        let key = own["trait"]["path"].as_str();
        // Rustdoc infers these. Those of other crates' traits follow from the rest.
        let is_inferred = own["is_synthetic"] == true || !own["blanket_impl"].is_null();
        let is_telling = key.is_some_and(|key| {
            self.resolver.is_documented(key) || key.ends_with("::Send") || key.ends_with("::Sync")
        });
        if is_hidden(item) || own["is_negative"] == true || is_inferred && !is_telling {
            return;
        }
        let mut subjects = json!([own["trait"], own["for"]]);
        self.resolver.resolve(&mut subjects, library);
        if subjects.to_string().contains(HIDDEN) {
            return;
        }

        let mut header = own.clone();
        (header["items"], header["blanket_impl"]) = (json!([]), Value::Null);
        if is_inferred {
            (header["generics"], header["is_synthetic"]) = (no_generics(), false.into());
        }
        let header = self.piece("_", "impl", header, "");
        // Inherent blocks may be split or joined, so only their members count.
        if key.is_some() {
            self.lines.push(vec![header.clone()]);
        }
        let definition = key.and_then(|key| self.resolver.definition(key));
        for member in
            library.items(&own["items"]).filter(|member| !is_hidden(member) && !is_inferred)
        {
            let is_hidden_by_trait = definition.is_some_and(|(home, definition)| {
                let mut declared = home.items(&inner(definition).1["items"]);
                declared.any(|declared| declared["name"] == member["name"] && is_hidden(declared))
            });
            let (kind, own) = inner(member);
            if key.is_none() || kind == "assoc_type" && !is_hidden_by_trait {
                self.declare(Some(&header), text(&member["name"]), kind, own);
            }
        }
    }

    /// Has `public-api` print the items, as the members of one module.
    fn print(self) -> Vec<String> {
        const ROOT: &str = "ROOT";
        let root = self.items.len();
        let module =
            json!({ "is_crate": true, "items": Vec::from_iter(0..root), "is_stripped": false });
        let items =
            self.items.into_iter().chain([bare_item(root, ROOT, json!({ "module": module }))]);
        let json = json!({
            "root": root,
            "index": Map::from_iter(items.map(|item| (item["id"].to_string(), item))),
            "includes_private": false,
            "paths": {},
            "external_crates": {},
            "target": self.library.json["target"],
            "format_version": self.library.json["format_version"],
        });
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, json.to_string()).unwrap();
        let api =
            public_api::Builder::from_rustdoc_json(file.path()).sorted(false).build().unwrap();
        let printed: HashMap<_, _> =
            api.items().map(|item| (item.id().0 as usize, item.to_string())).collect();

        let print = |piece: &Piece| match piece {
            Piece::Text(text) => text.clone(),
            Piece::Item(id, after) => {
                printed[id].split_once(after).unwrap().1.replace(&format!("{ROOT}::"), "")
            }
        };
        self.lines.iter().map(|pieces| pieces.iter().map(print).collect()).collect()
    }
}

/// The key of a bound's trait. A lifetime has none.
fn trait_of(bound: &Value) -> Option<&str> {
    bound["trait_bound"]["trait"]["path"].as_str()
}

fn bare_item(id: usize, name: &str, inner: Value) -> Value {
    json!({
        "id": id, "crate_id": 0, "name": name, "visibility": "public", "links": {}, "attrs": [],
        "inner": inner,
    })
}
