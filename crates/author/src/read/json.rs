//! The deck's own JSON, and the plainer JSON that scripts write.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::archive::Layered;
use super::attach::{Absence, attach};
use super::table::Table;
use super::{Assumed, Error, Format, Job, Reading};
use crate::deck::{Face, Medium, Set};
use crate::deck_json::{VERSION, Written};
use crate::excerpt::excerpt;
use crate::limits::{Limit, MAX_CELLS, MAX_DEPTH};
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

pub fn read(bytes: &[u8], job: Job) -> Result<Reading, Error> {
    let value: Value = parse(bytes)?;
    if value["sets"].is_array() || value["version"].is_number() {
        deck(value, &|_| None, Format::Json, job)
    } else {
        job.read_table(&plain_table(&value)?, Assumed { format: Format::Json, ..Assumed::default() })
    }
}

/// `element` gives the `data:` address that a built game's `#m0` stands for.
pub fn deck<'a>(
    mut value: Value,
    element: &dyn Fn(&str) -> Option<&'a str>,
    format: Format,
    job: Job,
) -> Result<Reading, Error> {
    check_version(&value)?;
    if let Some(keys) = value.as_object_mut() {
        keys.retain(|key, _| !IGNORED.contains(&key.as_str()));
    }
    let written: Written<Vec<Value>> = object(value).map_err(mistake)?;
    let mut reading = Reading::of(format);
    (reading.deck.title, reading.deck.instructions, reading.deck.credits) =
        (written.title, written.instructions, written.credits);
    for (value, number) in written.sets.into_iter().zip(1..) {
        reading.push(number, set(value).map_err(|error| mistake(format_args!("set {number}: {error}")))?);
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
    attach(reading, Absence::Fatal, Job { files: &Layered(&embedded, job.files), ..job })
}

pub fn check_version(value: &Value) -> Result<(), Error> {
    match scalar(&value["version"]).map(|version| version.parse::<f64>()) {
        Some(Ok(version)) if version as u64 > VERSION => Err(Error::Newer { version: version as u64 }),
        Some(Err(_)) => Err(mistake(format_args!("\"version\" should be {VERSION}"))),
        _ => Ok(()),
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

/// A set may be written as its faces alone, and a face as its text alone.
fn set(value: Value) -> Result<Set, String> {
    #[derive(Default, Deserialize)]
    #[serde(default, deny_unknown_fields, expecting = "a set, such as [\"dog\", \"perro\"]")]
    struct Loose {
        faces: Vec<Value>,
        note: String,
    }
    let loose = match value {
        Value::Array(faces) => Loose { faces, note: String::new() },
        other => object(other)?,
    };
    let face = |value: Value| scalar(&value).map_or_else(|| object(value), |text| Ok(Face::of_text(text)));
    Ok(Set { faces: loose.faces.into_iter().map(face).collect::<Result<_, _>>()?, note: loose.note })
}

/// A list of lists, a list of records, or an object from fronts to backs.
fn plain_table(value: &Value) -> Result<Table, Error> {
    let no_rows = || mistake("it needs \"sets\", such as {\"version\": 1, \"sets\": [[\"dog\", \"perro\"]]}");
    let mut table = Table::default();
    match value {
        Value::Object(pairs) => {
            for ((front, back), number) in pairs.iter().zip(1..) {
                table.push_texts(number, [front.clone(), scalar(back).ok_or_else(no_rows)?])?;
            }
        }
        Value::Array(rows) => {
            let keys: Vec<String> =
                rows.first().and_then(Value::as_object).into_iter().flat_map(|row| row.keys().cloned()).collect();
            for (row, number) in rows.iter().zip(1..) {
                let cells: Vec<&Value> = match row {
                    Value::Array(cells) => cells.iter().collect(),
                    Value::Object(_) => keys.iter().take(crate::limits::MAX_COLUMNS).map(|key| &row[key]).collect(),
                    word => vec![word],
                };
                table.push_texts(number, cells.into_iter().map(|cell| scalar(cell).unwrap_or_default()))?;
            }
            if table.rows.is_empty() && !rows.is_empty() {
                return Err(no_rows());
            }
            table.names = Some(keys).filter(|keys| !keys.is_empty());
        }
        _ => return Err(no_rows()),
    }
    Ok(table)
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
