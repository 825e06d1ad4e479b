//! Rows of cells, which every kind of list becomes on its way to a deck.

mod columns;
mod header;
mod preamble;
mod sets;

use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

pub use self::header::{is_header, language_tag};
pub use self::preamble::is_title;
pub use self::sets::reading;
use super::most_common::most_common;
use crate::limits::{Limit, MAX_CELLS, MAX_COLUMNS, MAX_ROWS, MAX_TEXT_BYTES};

const NO_BREAK: char = '\u{a0}';

#[derive(Default)]
pub struct Table {
    /// Those that hold something.
    pub rows: Vec<Row>,
    /// The row that the file itself marks as its header.
    pub header_line: Option<usize>,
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
}

#[derive(Clone, Default, PartialEq)]
pub struct Cell {
    pub text: String,
    /// The pictures and sounds that are embedded in it.
    pub files: Vec<String>,
}

impl Cell {
    pub fn of_text(text: impl Into<String>) -> Self {
        Self { text: text.into(), files: Vec::new() }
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
            self.rows.push(Row { line, cells: row });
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

    /// The number of rows that could be pairs.
    pub fn pairs(&self) -> usize {
        self.rows.iter().filter(|row| row.filled() >= 2).count()
    }

    /// The number of columns that most rows have.
    pub fn width(&self) -> usize {
        most_common(self.rows.iter().map(|row| row.cells.len()).filter(|&width| width > 1)).unwrap_or(1)
    }

    /// Continues this table with the rows of another, numbering them on.
    pub fn append(&mut self, other: Self) -> Result<(), Limit> {
        let before = self.rows.last().map_or(0, |row| row.line);
        if before == 0 {
            self.header_line = other.header_line;
        }
        other
            .rows
            .into_iter()
            .try_for_each(|row| self.push(before.saturating_add(row.line).min(u32::MAX as usize / 2), row.cells))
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
