//! The deck's own JSON, and the plainer JSON that scripts write.

mod loose;
mod plain;

use std::collections::{BTreeMap, HashSet};

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

pub use self::loose::as_json;
use super::archive::Layered;
use super::attach::{Absence, attach};
use super::table::unit_name;
use super::{Assumed, Error, Examined, Format, Job, Reading};
use crate::concern::{Cause, Concern};
use crate::deck::{Face, Medium, Set};
use crate::deck_json::{self, AS_WRITTEN, VERSION, Written};
use crate::excerpt::excerpt;
use crate::limits::{Limit, MAX_CELLS, MAX_DEPTH, MAX_UNITS};
use crate::media::from_data_address;

/// The key that is checked first, and those that an editor or `check --json` adds to a deck.
const IGNORED: [&str; 6] = ["version", "$schema", "lines", "assumed", "warnings", "errors"];

fn unmarked(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).trim_ascii_start()
}

pub fn starts_like_json(bytes: &[u8]) -> bool {
    let Some((first, rest)) = unmarked(bytes).split_first() else { return false };
    match (first, rest.trim_ascii_start()) {
        (b'{', [b'"', ..] | [b'}']) | (b'[', [b'{' | b'"', ..] | [b']']) => true,
        // `[[dog]]` is a wiki's link.
        (b'[', [b'[', inner @ ..]) => !inner.first().is_some_and(u8::is_ascii_alphabetic),
        _ => false,
    }
}

/// The JSON in `text`, with any comments above it blanked.
pub fn after_comments(text: &str) -> Option<String> {
    let is_comment = |line: &&str| line.starts_with("//") || line.starts_with('#') || line.trim().is_empty();
    let comments: Vec<&str> = text.split_inclusive('\n').take_while(is_comment).take(100).collect();
    let rest = &text[comments.concat().len()..];
    starts_like_json(rest.as_bytes()).then(|| "\n".repeat(comments.len()) + rest)
}

/// Parses JSON whose depth and number of values are within the limits.
pub fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Error> {
    let (mut depth, mut values, mut in_string, mut is_escaped) = (0_usize, 0, false, false);
    for &byte in bytes {
        match byte {
            _ if is_escaped => is_escaped = false,
            b'\\' => is_escaped = in_string,
            b'"' => in_string = !in_string,
            _ if in_string => {}
            b'[' | b'{' if depth + 1 >= MAX_DEPTH => return Err(Limit::Depth.into()),
            b'[' | b'{' => (depth, values) = (depth + 1, values + 2),
            b']' | b'}' => depth = depth.saturating_sub(1),
            b',' => values += 1,
            _ => {}
        }
    }
    if values > MAX_CELLS {
        return Err(Limit::Cells.into());
    }
    serde_json::from_slice(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)).map_err(|error| {
        let detail = error.to_string();
        Error::Json { line: error.line(), detail: detail.split(" at line ").next().unwrap_or(&detail).into() }
    })
}

pub fn read(bytes: &[u8], job: Job) -> Result<Examined, Error> {
    let value: Value = parse(bytes).or_else(|error| match &error {
        Error::Json { .. } if let Some(json) = str::from_utf8(unmarked(bytes)).ok().and_then(as_json) => {
            parse(json.as_bytes())
        }
        _ => Err(error),
    })?;
    // Other programs have versions too.
    if value["sets"].is_array() || value["version"].is_number() && plain::cards_within(&value).is_none() {
        deck(value, &|_| None, Format::Json, job)
    } else {
        job.read_table(plain::table(&value)?, Assumed { format: Format::Json, ..Assumed::default() })
    }
}

/// `element` gives the `data:` address that a built game's `#m0` stands for.
pub fn deck<'a>(
    mut value: Value,
    element: &dyn Fn(&str) -> Option<&'a str>,
    format: Format,
    job: Job,
) -> Result<Examined, Error> {
    let version = version(&value)?;
    if let Some(keys) = value.as_object_mut() {
        keys.retain(|key, _| !IGNORED.contains(&key.as_str()));
    }
    let written: Written<Vec<Value>> = object(value).map_err(mistake)?;
    let mut reading = Reading::of(format);
    (reading.deck.title, reading.deck.instructions, reading.deck.credits) =
        (written.title, written.instructions, written.credits);
    let (mut first_marked, mut units_by_line) = (None, BTreeMap::new());
    for (value, number) in written.sets.into_iter().zip(1..) {
        let (mut set, unit) = set(value).map_err(|error| mistake(format_args!("set {number}: {error}")))?;
        units_by_line.extend((!unit.is_empty()).then_some((number, unit)));
        if deck_json::upgrade(&mut set, version) && format == Format::Json {
            first_marked.get_or_insert(number);
        }
        reading.push(number, set);
    }
    if HashSet::<_>::from_iter(units_by_line.values()).len() > MAX_UNITS {
        return Err(mistake(format_args!("it has more than the limit of {MAX_UNITS} units")));
    }

    let mut embedded = BTreeMap::new();
    for (name, medium) in written.media {
        if !medium.data.is_empty() {
            let bytes = from_data_address(element(&medium.data).unwrap_or(&medium.data));
            let not_data =
                || mistake(format_args!("the data of “{}” is not a base64 data: address", excerpt(&name, 40)));
            embedded.insert(name.clone(), bytes.ok_or_else(not_data)?);
        }
        reading.deck.media.insert(name, Medium { credit: medium.credit, ..Medium::default() });
    }
    let reading = attach(reading, Absence::Fatal, Job { files: &Layered(&embedded, job.files), ..job })?;
    let concerns = Vec::from_iter(first_marked.map(|line| Concern::at(line, Cause::MarksAsTyped)));
    Ok(Examined { concerns, units_by_line, ..reading.into() })
}

/// One that this release reads. A deck that names none is of the first.
pub fn version(value: &Value) -> Result<u64, Error> {
    match scalar(&value["version"]).map(|version| version.parse::<f64>()) {
        Some(Ok(version)) if version as u64 > VERSION => Err(Error::Newer { version: version as u64 }),
        Some(Err(_)) => Err(mistake(format_args!("\"version\" should be {VERSION}"))),
        Some(Ok(version)) => Ok(version as u64),
        None => Ok(1),
    }
}

/// Reads an object whose keys are all optional. A null counts as absent, and a mistake is named by its key.
fn object<T: DeserializeOwned>(mut value: Value) -> Result<T, String> {
    if let Some(keys) = value.as_object_mut() {
        keys.retain(|_, value| !value.is_null());
    }
    T::deserialize(&value).map_err(|error| {
        let mut entries = value.as_object().into_iter().flatten();
        match entries.find(|(key, value)| T::deserialize(json!({ *key: value })).is_err()) {
            Some((key, _)) => format!("\"{key}\": {error}"),
            None => error.to_string(),
        }
    })
}

/// A set and its unit. It may be written as its faces alone, and a face as its text alone.
fn set(value: Value) -> Result<(Set, String), String> {
    #[derive(Default, Deserialize)]
    #[serde(default, deny_unknown_fields, expecting = "a set, such as [\"dog\", \"perro\"]")]
    struct Loose {
        faces: Vec<Value>,
        note: String,
        unit: Value,
    }
    let loose = match value {
        Value::Array(faces) => Loose { faces, ..Loose::default() },
        other => object(other)?,
    };
    let set = Set { faces: loose.faces.into_iter().map(face).collect::<Result<_, _>>()?, note: loose.note };
    Ok((set, unit_name(&scalar(&loose.unit).unwrap_or_default())))
}

fn face(mut value: Value) -> Result<Face, String> {
    if let Some(written) = value.as_object_mut().and_then(|keys| keys.shift_remove(AS_WRITTEN)) {
        value["text"] = written;
    }
    scalar(&value).map_or_else(|| object(value), |text| Ok(Face::of_text(text)))
}

fn scalar(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(_) | Value::Bool(_) => Some(value.to_string()),
        _ => None,
    }
}

fn mistake(detail: impl std::fmt::Display) -> Error {
    Error::Json { line: 0, detail: excerpt(&detail.to_string(), 300) }
}
