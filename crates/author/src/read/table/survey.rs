//! What each column of a table holds.

use std::collections::HashSet;

use super::content::script_of;
use super::heading::{Heading, folded};
use super::{Cell, Row};
use crate::excerpt::excerpt;
use crate::notation::plain;
use crate::read::Error;
use crate::read::most_common::most_common;
use crate::script::Script;

/// How many rows are looked at closely.
const SAMPLE: usize = 120;

pub struct Survey<'a> {
    /// One for each column, the empty ones too.
    pub columns: Vec<Profile<'a>>,
}

pub struct Profile<'a> {
    pub index: usize,
    /// Empty without a header.
    pub name: &'a str,
    pub heading: Heading,
    /// How many of all rows have something here.
    pub filled: usize,
    /// For each row of the sample: the cell's text, or else its first file.
    pub cells: Vec<&'a str>,
    /// How many rows of the sample have a file and no text.
    pub embedded: usize,
    first: &'a str,
}

impl<'a> Survey<'a> {
    pub fn of(rows: &[&'a Row], names: &'a [String]) -> Self {
        let width = rows.iter().map(|row| row.cells.len()).chain([names.len()]).max().unwrap_or(0);
        // A repeated row would make every column look like a category.
        let mut seen = HashSet::new();
        let is_new = |row: &&&'a Row| row.cells.iter().any(|cell| !cell.files.is_empty()) || seen.insert(row.texts());
        let sample = Vec::from_iter(rows.iter().filter(is_new).take(SAMPLE));
        let profile = |index: usize| {
            let name = names.get(index).map_or("", String::as_str);
            let cells = sample.iter().map(|row| row.cell(index).map_or("", shown)).collect();
            let embedded = sample.iter().filter_map(|row| row.cell(index)).filter(|it| it.text.is_empty()).count();
            Profile { index, name, heading: Heading::in_header(name), filled: 0, cells, embedded, first: "" }
        };
        let mut columns = Vec::from_iter((0..width).map(profile));
        for row in rows {
            for (column, cell) in columns.iter_mut().zip(&row.cells).filter(|(_, cell)| !cell.is_empty()) {
                column.filled += 1;
                column.first = if column.filled == 1 { shown(cell) } else { column.first };
            }
        }
        Self { columns }
    }

    pub fn filled(&self) -> impl Iterator<Item = &Profile<'a>> {
        self.columns.iter().filter(|column| column.filled > 0)
    }

    /// A column by its name, its number or a spreadsheet's letter.
    pub fn find(&self, wanted: &str) -> Result<usize, Error> {
        let wanted = wanted.trim();
        let by_name = || self.columns.iter().position(|column| column.name == wanted && !wanted.is_empty());
        let by_folded_name =
            || self.columns.iter().position(|it| !it.name.is_empty() && folded(it.name) == folded(wanted));
        let by_letter = || match wanted.as_bytes() {
            [letter] if letter.is_ascii_alphabetic() => Some(usize::from(letter & 0x1f) - 1),
            _ => None,
        };
        let by_number = wanted.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        let exists = |column: &usize| *column < self.columns.len();
        let label = |column: &Profile| match column.name {
            "" => format!("{} ({})", column.index + 1, column.sample()),
            name => format!("{} ({})", column.index + 1, excerpt(name, 40)),
        };
        let found = by_number.filter(exists).or_else(by_name).or_else(by_folded_name).or_else(by_letter).filter(exists);
        found.ok_or_else(|| Error::NoSuchColumn { name: wanted.into(), columns: self.filled().map(label).collect() })
    }
}

fn shown(cell: &Cell) -> &str {
    cell.files.first().filter(|_| cell.text.is_empty()).unwrap_or(&cell.text)
}

impl<'a> Profile<'a> {
    pub fn sample(&self) -> String {
        excerpt(&plain(self.first), 40)
    }

    pub fn texts(&self) -> impl Iterator<Item = &'a str> {
        self.cells.iter().copied().filter(|text| !text.is_empty())
    }

    /// The other column's text and this one's, in each row that has both.
    pub fn beside(&self, other: &Self) -> impl Iterator<Item = (&'a str, &'a str)> {
        let both = other.cells.iter().copied().zip(self.cells.iter().copied());
        both.filter(|(theirs, ours)| !theirs.is_empty() && !ours.is_empty())
    }

    pub fn has_share(&self, percent: usize, test: impl Fn(&str) -> bool) -> bool {
        let count = self.texts().count();
        let mut failing = self.texts().filter(|text| !test(text));
        count > 0 && failing.nth(count * (100 - percent) / 100).is_none()
    }

    pub fn distinct(&self) -> usize {
        self.texts().collect::<HashSet<_>>().len()
    }

    /// Nothing, if most of its cells have no letters.
    pub fn script(&self) -> Option<Script> {
        most_common(self.texts().take(30).map(script_of)).flatten()
    }

    /// In bytes, by which Chinese is about as long as English.
    pub fn usual_length(&self) -> usize {
        self.texts().map(str::len).sum::<usize>() / self.texts().count().max(1)
    }
}
