//! What a reader found, what it assumed on the way, and why it may give up.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::concern::Concern;
use crate::deck::{Deck, Units};
use crate::limits::Limit;
use crate::problem::Problem;

/// All that could be used of a file. It can be built unless a problem is fatal.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reading {
    pub deck: Deck,
    /// Where each set came from, as in [`Problem::line`].
    pub lines: Vec<usize>,
    pub assumed: Assumed,
    /// In the order of their lines.
    pub problems: Vec<Problem>,
    /// The author's configuration, when the file is a game that was built before.
    pub config: Option<serde_json::Value>,
}

/// A reading, with what else its author should know.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Examined {
    pub reading: Reading,
    /// Those about the whole file first, then in the order of their lines.
    pub concerns: Vec<Concern>,
    /// The [`Options::columns`](super::Options::columns) that give this reading of a table.
    pub columns: Vec<String>,
    /// The unit of the set on each line that has one.
    pub units_by_line: BTreeMap<usize, String>,
    /// The columns of a table that named those, numbered from 1.
    pub unit_columns: Vec<usize>,
}

impl Examined {
    pub fn units(&self) -> Units {
        self.reading.lines.iter().map(|line| self.units_by_line.get(line).map_or("", String::as_str)).collect()
    }
}

impl From<Reading> for Examined {
    fn from(reading: Reading) -> Self {
        Self { reading, ..Self::default() }
    }
}

/// What does not apply to a kind of file stays empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Assumed {
    pub format: Format,
    /// The list that was read, when it lay in a folder or a zip.
    pub list: Option<String>,
    pub encoding: Option<String>,
    /// Empty when each line is one word.
    pub separator: Option<String>,
    /// When not a line break.
    pub row_separator: Option<String>,
    /// The line that became the title.
    pub title_line: Option<usize>,
    /// The line that names the columns.
    pub header_line: Option<usize>,
    /// Whether numbers or bullets were taken off the start of the lines.
    pub numbered: bool,
    pub sheet: Option<String>,
    /// Every sheet, or every table of a document.
    pub sheets: Vec<String>,
    /// Every column that holds something.
    pub columns: Vec<Column>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Column {
    /// From 1, as [`Options::columns`](super::Options::columns) takes it.
    pub number: usize,
    /// Empty without a header.
    pub name: String,
    /// Its first cell.
    pub sample: String,
    /// The face that it fills, from 0.
    pub face: Option<usize>,
    /// Whether it gives the notes. A column with neither a face nor this is left out.
    pub note: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Format {
    #[default]
    Text,
    Spreadsheet,
    /// Word, OpenDocument text or a web page.
    Document,
    AnkiText,
    AnkiPackage,
    H5p,
    /// A folder or zip of pictures and sounds.
    Folder,
    Json,
    Game,
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Text => "text",
            Self::Spreadsheet => "spreadsheet",
            Self::Document => "document",
            Self::AnkiText => "Anki text export",
            Self::AnkiPackage => "Anki package",
            Self::H5p => "H5P",
            Self::Folder => "pictures and sounds",
            Self::Json => "JSON deck",
            Self::Game => "built game",
        })
    }
}

/// Why nothing could be read. It reads well after the file's name and a colon.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Error {
    Pdf,
    /// A single iPhone photo.
    Heic,
    /// A single picture or sound.
    LoneMedium,
    /// A kind of file that holds no list or is not read, such as "Word 97 document". Empty when unknown.
    Unsupported {
        what: String,
    },
    /// Protected by a password.
    Locked,
    Damaged {
        detail: String,
    },
    TooLarge {
        limit: Limit,
    },
    /// JSON that is broken or is no deck.
    Json {
        line: usize,
        detail: String,
    },
    /// Written by a later release.
    Newer {
        version: u64,
    },
    /// A folder or zip holds several lists, and none stands out.
    SeveralLists {
        names: Vec<String>,
    },
    UnknownEncoding {
        name: String,
    },
    UnknownLanguage {
        name: String,
    },
    NoSuchSheet {
        name: String,
        sheets: Vec<String>,
    },
    NoSuchColumn {
        name: String,
        columns: Vec<String>,
    },
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const COPY: &str = "copy the list into a spreadsheet or a text file, and use that";
        match self {
            Self::Pdf => write!(f, "this is a PDF, which keeps no rows or columns; {COPY}"),
            Self::Heic => write!(f, "this {}; then give the folder of photos", crate::media::MediaError::Heic),
            Self::LoneMedium => write!(f, "this is one picture or sound; give a folder or zip with at least two"),
            Self::Unsupported { what } if what.is_empty() => write!(f, "this is not a list or a deck; {COPY}"),
            Self::Unsupported { what } => write!(f, "this kind of file ({what}) cannot be read; {COPY}"),
            Self::Locked => write!(f, "this file is protected by a password; save a copy without one"),
            _ if self.is_incomplete() => write!(f, "this file is incomplete; download or copy it again"),
            Self::Damaged { detail } => write!(f, "this file is damaged ({detail}); download or export it again"),
            Self::TooLarge { limit } => write!(f, "this {limit}"),
            Self::Json { line: 0, detail } => write!(f, "this JSON is not a deck: {detail}"),
            Self::Json { line, detail } => write!(f, "line {line}: this JSON is not a deck: {detail}"),
            Self::Newer { version } => write!(f, "this is in format version {version}; update Memory Match to open it"),
            Self::SeveralLists { names } => {
                write!(f, "this holds several lists ({}); give one, or name each to make them units", names.join(", "))
            }
            Self::UnknownEncoding { name } => {
                write!(f, "unknown encoding “{name}”; try utf-8, utf-16, windows-1252, macintosh or shift_jis")
            }
            Self::UnknownLanguage { name } => write!(f, "unknown language “{name}”; give a tag such as es or pt-BR"),
            Self::NoSuchSheet { name, sheets } => write!(f, "no sheet “{name}”; choose from {}", sheets.join(", ")),
            Self::NoSuchColumn { name, columns } => write!(f, "no column “{name}”; choose from {}", columns.join(", ")),
        }
    }
}

impl std::error::Error for Error {}

impl From<Limit> for Error {
    fn from(limit: Limit) -> Self {
        Self::TooLarge { limit }
    }
}

impl Error {
    pub(super) fn incomplete() -> Self {
        Self::damaged("it was cut short")
    }

    /// Whether it is a game whose end is missing.
    pub fn is_incomplete(&self) -> bool {
        *self == Self::incomplete()
    }

    pub(crate) fn damaged(detail: impl fmt::Display) -> Self {
        Self::Damaged { detail: detail.to_string() }
    }

    pub(crate) fn unsupported(what: &str) -> Self {
        Self::Unsupported { what: what.into() }
    }
}
