//! Anki's packages and text exports.

mod note;
mod note_type;
mod notes;
mod package;
mod protobuf;
mod speech;
mod sqlite;

use std::collections::BTreeMap;

use serde_json::Value;

use self::note_type::NoteType;
use self::notes::Notes;
use self::package::Package;
use self::sqlite::Database;
pub use self::sqlite::MARK as SQLITE_MARK;
use super::archive::Archive;
use super::most_common::most_common;
use super::text::strict_records;
use super::{Assumed, Error, Examined, Format, Job, json};
use crate::limits::MAX_COLUMNS;

const HEADER_KEYS: [&str; 12] = [
    "separator",
    "html",
    "columns",
    "tags",
    "deck",
    "notetype",
    "guid column",
    "notetype column",
    "deck column",
    "tags column",
    "if matches",
    "match scope",
];
const SEPARATORS: [(&str, &str); 6] =
    [("tab", "\t"), ("comma", ","), ("semicolon", ";"), ("space", " "), ("pipe", "|"), ("colon", ":")];

/// Nothing, if the archive is not Anki's.
pub fn read_package(archive: &Archive, job: Job) -> Option<Result<Examined, Error>> {
    Some(
        Package::new(archive)?
            .and_then(|package| read_collection(&package.collection()?, Job { files: &package, ..job })),
    )
}

/// Columns are known by their place, which is the same in every version of Anki's tables.
pub fn read_collection(bytes: &[u8], job: Job) -> Result<Examined, Error> {
    let database = Database::new(bytes)?;
    let (mut notes, mut note_types, mut decks) = (Notes::for_job(job), Vec::new(), Vec::new());
    let has_notes = database.rows("notes", &mut |row| {
        note_types.push(row.integer(2));
        let fields = row.text(6);
        let fields = Vec::from_iter(fields.split('\u{1f}').take(MAX_COLUMNS));
        Ok(notes.add(note_types.len(), row.integer(2), &fields, true)?)
    })?;
    if !has_notes {
        return Err(Error::unsupported("a database that is not Anki's"));
    }
    database.rows("cards", &mut |row| {
        decks.push(row.integer(2));
        Ok(())
    })?;
    let (note_type, deck) =
        (most_common(note_types.into_iter()).unwrap_or(0), most_common(decks.into_iter()).unwrap_or(0));

    // Older collections keep the decks as JSON, and newer ones in a table.
    let mut title = String::new();
    database.rows("col", &mut |row| {
        let decks = json::parse::<Value>(row.bytes(10)).unwrap_or_default();
        title = decks[deck.to_string()]["name"].as_str().unwrap_or_default().into();
        Ok(())
    })?;
    database.rows("decks", &mut |row| {
        if row.id == deck {
            title = row.text(1).into_owned();
        }
        Ok(())
    })?;
    let assumed = Assumed { format: Format::AnkiPackage, ..Assumed::default() };
    notes.read((&NoteType::all_in(&database)?, note_type), &title, assumed, job)
}

/// An export starts with a header line. One from before 2022 has none, and shows itself only by its tags.
pub fn is_text_export(text: &str) -> bool {
    let has_tags = || text.contains('\t') && ["[sound:", "{{c1::", "[anki:tts"].iter().any(|tag| text.contains(tag));
    text.trim_start().lines().next().and_then(header).is_some() || has_tags()
}

fn header(line: &str) -> Option<(&'static str, &str)> {
    let (key, value) = line.strip_prefix('#')?.split_once(':')?;
    Some((HEADER_KEYS.into_iter().find(|known| known.eq_ignore_ascii_case(key.trim()))?, value))
}

pub fn read_text(text: &str, mut assumed: Assumed, job: Job) -> Result<Examined, Error> {
    let headers: Vec<(&str, &str)> =
        text.trim_start().lines().take_while(|line| line.starts_with('#')).filter_map(header).collect();
    let raw = |key: &str| headers.iter().find(|(known, _)| *known == key).map(|(_, value)| *value);
    // A spreadsheet pads the header lines to the width of the others.
    let value = |key: &str| raw(key).map(|value| value.trim().trim_end_matches([',', ';']));
    let column = |key: &str| value(key)?.parse::<usize>().ok()?.checked_sub(1);
    let by_name =
        || SEPARATORS.iter().find(|(name, _)| value("separator").is_some_and(|value| name.eq_ignore_ascii_case(value)));
    let declared = by_name().map(|(_, separator)| *separator).or_else(|| raw("separator")?.get(..1));
    // A spreadsheet may have saved the export with another separator than its header says.
    let declared =
        declared.filter(|declared| text.lines().any(|line| !line.starts_with('#') && line.contains(declared)));
    let is_html = value("html").is_none_or(|value| value.eq_ignore_ascii_case("true"));
    let bookkeeping = ["guid column", "notetype column", "deck column", "tags column"].map(column);
    let is_field = |(index, _): &(usize, &str)| !bookkeeping.contains(&Some(*index));

    let (records, separator) = strict_records(text, job.options.separator.as_deref().or(declared))?;
    let mut notes = Notes::for_job(job);
    for (line, cells) in &records {
        match &cells[..] {
            [only] if header(only).is_some() => {}
            [only] if only.starts_with('#') => notes.skip(*line, only.clone()),
            _ => {
                let fields: Vec<&str> =
                    cells.iter().map(String::as_str).enumerate().filter(is_field).map(|(_, field)| field).collect();
                notes.add(*line, 0, &fields, is_html)?;
            }
        }
    }
    let names = raw("columns").into_iter().flat_map(|names| names.split(separator.as_str()).map(str::trim));
    let names = names.enumerate().filter(is_field).map(|(_, name)| name.to_owned()).take(MAX_COLUMNS).collect();
    let decks = records.iter().filter_map(|(_, cells)| cells.get(column("deck column")?).filter(|_| cells.len() > 1));
    let deck = value("deck").or(most_common(decks).map(String::as_str)).unwrap_or_default();
    (assumed.format, assumed.separator) = (Format::AnkiText, Some(separator.clone()));
    notes.read((&BTreeMap::from([(0, NoteType::named(names))]), 0), deck, assumed, job)
}
