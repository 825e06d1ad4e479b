//! Anki's packages and text exports.

mod note;
mod package;
mod sqlite;

use serde_json::Value;

use self::package::Package;
use self::sqlite::Database;
pub use self::sqlite::MARK as SQLITE_MARK;
use super::archive::Archive;
use super::attach::{Absence, attach};
use super::document::html_cell;
use super::most_common::most_common;
use super::table::{self, Table};
use super::text::strict_records;
use super::{Assumed, Error, Format, Job, Reading, json};
use crate::limits::{Limit, MAX_COLUMNS, MAX_SETS};
use crate::problem::{Fault, Problem};

const HEADER_KEYS: [&str; 11] = [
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
];
const SEPARATORS: [(&str, &str); 6] =
    [("tab", "\t"), ("comma", ","), ("semicolon", ";"), ("space", " "), ("pipe", "|"), ("colon", ":")];

/// Notes on their way to a deck.
struct Notes {
    table: Table,
    skipped: Vec<Problem>,
    /// The cells of a cloze note are not its fields, so the fields' names would mislead.
    has_cloze: bool,
}

impl Notes {
    fn new() -> Self {
        Self { table: Table::with_names(Vec::new()), skipped: Vec::new(), has_cloze: false }
    }

    fn add(&mut self, line: usize, fields: &[&str], is_html: bool) -> Result<(), Limit> {
        if self.table.rows.len() + self.skipped.len() > 2 * MAX_SETS {
            return Err(Limit::Sets);
        }
        let before = self.table.rows.len();
        self.has_cloze |= fields.iter().any(|field| field.contains("{{c"));
        self.table.push(line, note::cells(fields, is_html).unwrap_or_default())?;
        if self.table.rows.len() == before {
            self.skipped.push(Problem::at(line, Fault::NotAPair { text: html_cell(&fields.join(" ")).text }));
        }
        Ok(())
    }

    /// `deck` may be a path such as `Spanish::Food`.
    fn into_reading(mut self, names: Vec<String>, deck: &str, assumed: Assumed, job: Job) -> Result<Reading, Error> {
        self.table.names = Some(if self.has_cloze && job.options.columns.is_empty() { Vec::new() } else { names });
        let mut reading = table::reading(&self.table, job.options, assumed)?;
        reading.problems.append(&mut self.skipped);
        if deck != "Default" {
            reading.deck.title = deck.replace("::", ": ").replace('\u{1f}', ": ");
        }
        attach(reading, Absence::Warning, job)
    }
}

/// Nothing, if the archive is not Anki's.
pub fn read_package(archive: &Archive, job: Job) -> Option<Result<Reading, Error>> {
    Some(
        Package::new(archive)?
            .and_then(|package| read_collection(&package.collection()?, Job { files: &package, ..job })),
    )
}

/// Columns are known by their place, which is the same in every version of Anki's tables.
pub fn read_collection(bytes: &[u8], job: Job) -> Result<Reading, Error> {
    let database = Database::new(bytes)?;
    let (mut notes, mut note_types, mut decks) = (Notes::new(), Vec::new(), Vec::new());
    let has_notes = database.rows("notes", &mut |row| {
        note_types.push(row.integer(2));
        Ok(notes.add(note_types.len(), &row.text(6).split('\u{1f}').take(MAX_COLUMNS).collect::<Vec<_>>(), true)?)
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

    // Older collections keep the names as JSON, and newer ones in tables.
    let (mut names, mut title) = (Vec::new(), String::new());
    database.rows("col", &mut |row| {
        let json = |column: usize| json::parse::<Value>(row.text(column).as_bytes()).unwrap_or_default();
        let name = |named: &Value| named["name"].as_str().unwrap_or_default().to_owned();
        names = json(9)[note_type.to_string()]["flds"].as_array().into_iter().flatten().map(name).collect();
        title = name(&json(10)[deck.to_string()]);
        Ok(())
    })?;
    database.rows("fields", &mut |row| {
        names.extend((row.integer(0) == note_type).then(|| row.text(2).into_owned()));
        Ok(())
    })?;
    database.rows("decks", &mut |row| {
        if row.id == deck {
            title = row.text(1).into_owned();
        }
        Ok(())
    })?;
    names.truncate(MAX_COLUMNS);
    notes.into_reading(names, &title, Assumed { format: Format::AnkiPackage, ..Assumed::default() }, job)
}

/// An export starts with a header line. One from before 2022 has none, and shows itself only by its tags.
pub fn is_text_export(text: &str) -> bool {
    let has_tags = || text.contains('\t') && (text.contains("[sound:") || text.contains("{{c1::"));
    text.trim_start().lines().next().and_then(header).is_some() || has_tags()
}

fn header(line: &str) -> Option<(&'static str, &str)> {
    let (key, value) = line.strip_prefix('#')?.split_once(':')?;
    Some((HEADER_KEYS.into_iter().find(|known| known.eq_ignore_ascii_case(key.trim()))?, value))
}

pub fn read_text(text: &str, mut assumed: Assumed, job: Job) -> Result<Reading, Error> {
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
    let mut notes = Notes::new();
    for (line, cells) in &records {
        match &cells[..] {
            [only] if header(only).is_some() => {}
            [only] if only.starts_with('#') => {
                notes.skipped.push(Problem::at(*line, Fault::NotAPair { text: only.clone() }))
            }
            _ => {
                let fields: Vec<&str> =
                    cells.iter().map(String::as_str).enumerate().filter(is_field).map(|(_, field)| field).collect();
                notes.add(*line, &fields, is_html)?;
            }
        }
    }
    let names = raw("columns").into_iter().flat_map(|names| names.split(separator.as_str()).map(str::trim));
    let names = names.enumerate().filter(is_field).map(|(_, name)| name.to_owned()).take(MAX_COLUMNS).collect();
    let decks = records.iter().filter_map(|(_, cells)| cells.get(column("deck column")?).filter(|_| cells.len() > 1));
    let deck = value("deck").or(most_common(decks).map(String::as_str)).unwrap_or_default();
    (assumed.format, assumed.separator) = (Format::AnkiText, Some(separator.clone()));
    notes.into_reading(names, deck, assumed, job)
}
