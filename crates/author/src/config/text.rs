//! A configuration as a file: reading one however it was saved, and writing one to edit.

use std::collections::BTreeSet;
use std::fmt;

use serde::de::{self, Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value, json};

use super::{Mistake, builtin};

pub(super) fn parse(file: &[u8]) -> Result<Value, Mistake> {
    // A byte order mark overrides the encoding named here.
    let (text, _, damaged) = encoding_rs::UTF_8.decode(file);
    if damaged || text.contains('\0') {
        let line = text.split(['\u{fffd}', '\0']).next().unwrap_or_default().split('\n').count();
        return Err(Mistake::new("", format!("line {line} is not UTF-8 text; save the file as UTF-8")));
    }
    let parsed = serde_json::from_str(&text).and_then(|KeysDiffer| serde_json::from_str(&text));
    parsed.map_err(|error| {
        let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
        let advice = match line.as_bytes().get(error.column().saturating_sub(1)) {
            Some(b'/' | b'#') => "; JSON has no comments",
            Some(b'\'' | 0xe2) => "; JSON takes straight double quotes (\")",
            _ => "",
        };
        Mistake::new("", format!("this is not valid JSON: {error}{advice}"))
    })
}

/// Any JSON in which no object has a key twice. A [`Value`] would drop the first of the two in silence.
struct KeysDiffer;

impl<'de> Deserialize<'de> for KeysDiffer {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self)
    }
}

macro_rules! accept {
    ($($visit:ident($($kind:ty)?)),*) => {$(
        fn $visit<E>(self $(, _: $kind)?) -> Result<Self, E> {
            Ok(self)
        }
    )*};
}

impl<'de> Visitor<'de> for KeysDiffer {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("JSON")
    }

    accept!(visit_unit(), visit_bool(bool), visit_i64(i64), visit_u64(u64), visit_f64(f64), visit_str(&str));

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Self, A::Error> {
        while let Some(Self) = items.next_element()? {}
        Ok(self)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Self, A::Error> {
        let mut keys = BTreeSet::new();
        while let Some(key) = entries.next_key::<String>()? {
            if let Some(key) = keys.replace(key) {
                return Err(de::Error::custom(format_args!("`{key}` is given a second time")));
            }
            entries.next_value::<Self>()?;
        }
        Ok(self)
    }
}

/// The whole built-in configuration, ready to edit beside the schema called `schema_file`.
pub fn starter(schema_file: &str) -> String {
    let mut whole = Map::from_iter([("$schema".to_owned(), schema_file.into())]);
    whole.extend(builtin::files().as_object().cloned().unwrap_or_default());
    laid_out(&whole.into(), 0) + "\n"
}

/// The keys that most reskins change, with a theme of its own that starts in the built-in colours.
pub fn short_starter(schema_file: &str) -> String {
    let (whole, theme) = (builtin::files(), &builtin::files()["themes"][0]);
    let colours = |scheme: &str| {
        let keys = ["table", "tableGlow", "surface", "raised", "text", "muted", "accent", "onAccent", "back"];
        Map::from_iter(keys.map(|key| (key.to_owned(), theme[scheme][key].clone())))
    };
    let sounds = ["flip", "match", "miss", "win", "lose"].map(|key| (key.to_owned(), json!({ "file": "" })));
    let starter = json!({
        "$schema": schema_file,
        "version": whole["version"],
        "title": "My game",
        "logo": "",
        "credits": [],
        "card": whole["card"],
        "opensAt": whole["opensAt"],
        "theme": "mine",
        "themes": [{
            "id": "mine", "background": "", "font": "", "music": "", "css": "",
            "dark": colours("dark"), "light": colours("light"),
        }],
        "sounds": Map::from_iter(sounds),
        "ship": { "themes": ["mine", "contrast"] },
        "languages": { "en": { "strings": { "theme.mine": "My theme", "tagline": whole["languages"]["en"]["strings"]["tagline"] } } },
    });
    laid_out(&starter, 0) + "\n"
}

/// Indents like any pretty printer, but keeps a short note, level or plural on one line.
fn laid_out(value: &Value, depth: usize) -> String {
    const WIDTH: usize = 100;
    let (open, close, items): (_, _, Vec<String>) = match value {
        Value::Array(items) => ("[", "]", items.iter().map(|item| laid_out(item, depth + 1)).collect()),
        Value::Object(entries) => {
            let entry = |(key, value): (&String, _)| format!("{}: {}", Value::from(&**key), laid_out(value, depth + 1));
            ("{", "}", entries.iter().map(entry).collect())
        }
        plain => return plain.to_string(),
    };
    let (line, indent) = (items.join(", "), "  ".repeat(depth));
    match line.chars().count() <= WIDTH && !line.contains('\n') {
        true if value.is_object() => format!("{{ {line} }}"),
        true => format!("[{line}]"),
        false => format!("{open}\n{indent}  {}\n{indent}{close}", items.join(&format!(",\n{indent}  "))),
    }
}
