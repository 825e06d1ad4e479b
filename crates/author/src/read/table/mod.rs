//! Rows of cells, which every kind of list becomes on its way to a deck.

mod choice;
mod columns;
mod content;
mod form;
mod grid;
mod header;
mod heading;
mod lists;
mod preamble;
mod readings;
mod remarks;
mod roles;
mod sets;
mod survey;
mod units;

use std::collections::BTreeSet;

use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

pub use self::content::{is_label, script_of};
pub use self::form::is_form;
pub use self::grid::{Floating, Grid, Place};
pub use self::header::is_header;
pub use self::heading::{Heading, language_tag};
pub use self::lists::ACROSS;
pub use self::preamble::is_title;
pub use self::readings::{is_toned_pinyin, is_transcription};
pub use self::sets::{SAMPLES, reading};
pub use self::units::{heads_units, unit_name};
use super::most_common::most_common;
use crate::concern::Concern;
use crate::limits::{Limit, MAX_CELLS, MAX_COLUMNS, MAX_ROWS, MAX_TEXT_BYTES};

const NO_BREAK: char = '\u{a0}';

#[derive(Default)]
pub struct Table {
    /// Those that hold something.
    pub rows: Vec<Row>,
    /// The row that the file itself marks as its header.
    pub header_line: Option<usize>,
    /// The columns that a flashcard's template shows on its front, and those on its back.
    pub sides: Option<[Vec<usize>; 2]>,
    /// The language of each column, where the file says.
    pub languages: Vec<String>,
    /// Where the file keeps it apart from the rows.
    pub title: Option<String>,
    pub concerns: Vec<Concern>,
    /// The names of the columns, where the file keeps them apart. Every row is then a set.
    pub names: Option<Vec<String>>,
    /// Lines that could have been split elsewhere, in order.
    unsure_lines: Vec<usize>,
    cells: usize,
    bytes: u64,
}

pub struct Row {
    pub line: usize,
    /// Without the empty ones at the end.
    pub cells: Vec<Cell>,
    /// Whether its file shows it to be no pair: a heading across the table, or prose between cards.
    pub is_aside: bool,
}

#[derive(Clone, Default, PartialEq)]
pub struct Cell {
    pub text: String,
    /// The pictures and sounds that are embedded in it.
    pub files: Vec<String>,
    /// Whether all its text is.
    pub is_bold: bool,
}

impl Cell {
    pub fn of_text(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_empty() && self.files.is_empty()
    }
}

impl Row {
    pub fn texts(&self) -> Vec<&str> {
        self.cells.iter().map(|cell| cell.text.as_str()).collect()
    }

    pub fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }

    /// All its text.
    pub fn joined(&self) -> String {
        self.texts().into_iter().filter(|text| !text.is_empty()).collect::<Vec<_>>().join(", ")
    }

    /// The cell in a column, unless it is empty.
    pub fn cell(&self, column: usize) -> Option<&Cell> {
        self.cells.get(column).filter(|cell| !cell.is_empty())
    }
}

impl Table {
    pub fn unsure_of(unsure_lines: Vec<usize>) -> Self {
        Self { unsure_lines, ..Self::default() }
    }

    pub fn with_names(names: Vec<String>) -> Self {
        Self { names: Some(names), ..Self::default() }
    }

    /// Adds a row, with its text tidied, unless it is empty.
    pub fn push(&mut self, line: usize, cells: impl IntoIterator<Item = Cell>) -> Result<(), Limit> {
        let mut row = Vec::new();
        for (column, mut cell) in cells.into_iter().enumerate() {
            cell.text = tidy(cell.text);
            if cell.is_empty() {
                continue;
            } else if column >= MAX_COLUMNS {
                return Err(Limit::Cells);
            }
            self.bytes += cell.text.len() as u64;
            if self.bytes > MAX_TEXT_BYTES {
                return Err(Limit::Text);
            }
            row.resize(column, Cell::default());
            row.push(cell);
        }
        self.cells += row.len();
        if !row.is_empty() {
            row.shrink_to_fit();
            self.rows.push(Row { line, cells: row, is_aside: false });
        }
        match () {
            () if self.cells > MAX_CELLS => Err(Limit::Cells),
            () if self.rows.len() > MAX_ROWS => Err(Limit::Sets),
            () => Ok(()),
        }
    }

    pub fn push_texts<T: AsRef<str>>(&mut self, line: usize, texts: impl IntoIterator<Item = T>) -> Result<(), Limit> {
        self.push(line, texts.into_iter().map(|text| Cell::of_text(text.as_ref())))
    }

    /// Adds a line that is known to be no pair, so that it is reported.
    pub fn push_aside(&mut self, line: usize, text: &str) -> Result<(), Limit> {
        let before = self.rows.len();
        self.push_texts(line, [text])?;
        self.rows[before..].iter_mut().for_each(|row| row.is_aside = true);
        Ok(())
    }

    /// These rows, with what was known of the table that they were made from.
    pub fn in_place_of(self, earlier: Self) -> Self {
        Self { title: earlier.title, concerns: earlier.concerns, ..self }
    }

    pub fn cells_mut(&mut self) -> impl Iterator<Item = &mut Cell> {
        self.rows.iter_mut().flat_map(|row| &mut row.cells)
    }

    /// The number of rows that could be pairs.
    pub fn pairs(&self) -> usize {
        self.rows.iter().filter(|row| row.filled() >= 2).count()
    }

    /// The number of columns that most rows have.
    pub fn width(&self) -> usize {
        most_common(self.rows.iter().map(|row| row.cells.len()).filter(|&width| width > 1)).unwrap_or(1)
    }

    /// Whether both have a header, and the same first two columns under it.
    pub fn starts_like(&self, other: &Self) -> bool {
        let names = |table: &Self| Some(table.rows[preamble::plain_header(table)?].cells.get(..2)?.to_vec());
        names(self).is_some_and(|ours| Some(ours) == names(other))
    }

    /// Continues this table with the rows of another, numbering them on where they start again. The other's header
    /// serves only to put its columns in the order of ours.
    pub fn append(&mut self, mut other: Self) -> Result<(), Limit> {
        let Some(last) = self.rows.last().map(|row| row.line) else {
            *self = other;
            return Ok(());
        };
        let before = if other.rows.first().is_some_and(|row| row.line > last) { 0 } else { last };
        let numbered = |line: usize| before.saturating_add(line).min(u32::MAX as usize / 2);
        let (ours, theirs) = (preamble::plain_header(self), preamble::plain_header(&other));
        let order = ours.zip(theirs).and_then(|(ours, theirs)| {
            let (ours, theirs) = (self.rows[ours].texts(), other.rows[theirs].texts());
            ours.iter().map(|name| theirs.iter().position(|their| their == name)).collect::<Option<Vec<_>>>()
        });
        let order = order.filter(|order| order.iter().collect::<BTreeSet<_>>().len() == order.len());
        for (index, mut row) in other.rows.drain(..).enumerate().filter(|(index, _)| Some(*index) != theirs) {
            if let Some(order) = order.as_ref().filter(|_| Some(index) > theirs && row.filled() > 1) {
                row.cells = order.iter().map(|&column| row.cell(column).cloned().unwrap_or_default()).collect();
            }
            let count = self.rows.len();
            self.push(numbered(row.line), row.cells)?;
            self.rows[count..].iter_mut().for_each(|added| added.is_aside = row.is_aside || Some(index) < theirs);
        }
        self.concerns.extend(other.concerns.into_iter().map(|it| Concern { line: it.line.map(numbered), ..it }));
        Ok(())
    }

    /// The text of each row, if none has more than one cell of text.
    pub fn only_column(&self) -> Option<Vec<&str>> {
        let only = |row: &'_ Row| row.filled() == 1 && row.cells.iter().all(|cell| cell.files.is_empty());
        self.rows.iter().map(|row| row.cells.last().filter(|_| only(row)).map(|cell| cell.text.as_str())).collect()
    }
}

/// Text without stray spaces or control characters, and in Unicode's composed form, so that words
/// that look the same are the same.
pub fn tidy(text: String) -> String {
    let is_stray =
        |c: char| c.is_whitespace() || c.is_control() || "\u{feff}\u{200b}\u{2060}\u{200e}\u{200f}".contains(c);
    let text = if text.contains(NO_BREAK) { with_breaks(&text) } else { text };
    let trimmed = text.trim_matches(is_stray);
    if trimmed.contains(char::is_control) || !trimmed.is_ascii() && is_nfc_quick(trimmed.chars()) != IsNormalized::Yes {
        let lines = trimmed.replace("\r\n", "\n").replace(['\r', '\u{b}'], "\n");
        lines.nfc().filter(|&c| !c.is_control() || c == '\n' || c == '\t').collect()
    } else if trimmed.len() < text.len() {
        trimmed.into()
    } else {
        text
    }
}

/// Text copied from the web often has no-break spaces throughout, and could not wrap on a card. Those that
/// hold French punctuation to its word stay.
fn with_breaks(text: &str) -> String {
    let space = |(at, c): (usize, char)| {
        let holds = || text[..at].ends_with('«') || text[at + c.len_utf8()..].starts_with(['?', '!', ':', ';', '»']);
        if c == NO_BREAK && !holds() { ' ' } else { c }
    };
    text.char_indices().map(space).collect()
}
