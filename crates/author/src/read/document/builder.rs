//! Collects a document's tables, and the text outside them, from the events of its markup.

use std::iter::repeat_n;
use std::mem::take;

use crate::limits::{Limit, MAX_CELLS, MAX_COLUMNS, MAX_DEPTH, MAX_TEXT_BYTES};
use crate::read::table::{Cell, Table};

#[derive(Default)]
pub struct Builder {
    /// With their names, if they have any.
    pub tables: Vec<(String, Table)>,
    pub outside: Cell,
    /// How much of `outside` stands before the first table.
    pub lead: Option<usize>,
    pub script: Script,
    open: Vec<OpenTable>,
    cells: usize,
    bytes: u64,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Script {
    #[default]
    Normal,
    Raised,
    Lowered,
}

#[derive(Default)]
struct OpenTable {
    name: String,
    table: Table,
    rows: usize,
    row: Vec<Cell>,
    /// Sheets end in thousands of empty cells, which are only counted until a filled one follows.
    blanks: usize,
    cell: Cell,
}

impl Builder {
    /// The cell that is being filled, or the text outside the tables.
    pub fn cell(&mut self) -> &mut Cell {
        self.open.last_mut().map_or(&mut self.outside, |open| &mut open.cell)
    }

    /// Plain text has no raised or lowered letters, but it has digits: `m²` and `H₂O` keep their meaning.
    pub fn text(&mut self, text: &str) {
        let shifted = |row: &str| -> Option<String> {
            text.chars().map(|c| row.chars().nth("0123456789+-−()n ".chars().position(|plain| plain == c)?)).collect()
        };
        let shifted = match self.script {
            Script::Normal => None,
            Script::Raised => shifted("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁽⁾ⁿ "),
            Script::Lowered => shifted("₀₁₂₃₄₅₆₇₈₉₊₋₋₍₎ₙ "),
        };
        self.cell().text += shifted.as_deref().unwrap_or(text);
    }

    pub fn open_table(&mut self, name: String) -> Result<(), Limit> {
        self.lead.get_or_insert(self.outside.text.len());
        self.open.push(OpenTable { name, ..OpenTable::default() });
        if self.open.len() > MAX_DEPTH { Err(Limit::Cells) } else { Ok(()) }
    }

    pub fn close_table(&mut self) {
        self.tables.extend(
            self.open
                .pop()
                .map(|open| (open.name, open.table))
                .filter(|(name, table)| !name.is_empty() || !table.rows.is_empty()),
        );
    }

    pub fn is_in_table(&self) -> bool {
        !self.open.is_empty()
    }

    /// Says that the row being filled is a header, which counts for a table's first row.
    pub fn mark_header(&mut self) {
        if let Some(open) = self.open.last_mut().filter(|open| open.table.pairs() == 0) {
            open.table.header_line = Some(open.rows.saturating_add(1));
        }
    }

    /// Ends a cell that stands `times` in a row, and is followed by `spanned` cells that it covers.
    pub fn end_cell(&mut self, times: usize, spanned: usize) -> Result<(), Limit> {
        let Some(open) = self.open.last_mut() else { return Ok(()) };
        let cell = take(&mut open.cell);
        if cell.text.trim().is_empty() && cell.files.is_empty() {
            open.blanks = open.blanks.saturating_add(times).saturating_add(spanned);
            return Ok(());
        }
        if open.row.len().saturating_add(open.blanks).saturating_add(times) > MAX_COLUMNS {
            return Err(Limit::Cells);
        } else if weight(&cell).saturating_mul(times as u64) + open.row.iter().map(weight).sum::<u64>() > MAX_TEXT_BYTES
        {
            return Err(Limit::Text);
        }
        open.row.extend(
            repeat_n(Cell::default(), std::mem::replace(&mut open.blanks, spanned)).chain(repeat_n(cell, times)),
        );
        Ok(())
    }

    /// Ends a row that stands `times` one below the other.
    pub fn end_row(&mut self, times: usize) -> Result<(), Limit> {
        let Some(open) = self.open.last_mut() else { return Ok(()) };
        let (row, first) = (take(&mut open.row), open.rows);
        (open.blanks, open.rows) = (0, open.rows.saturating_add(times).min(u32::MAX as usize / 2));
        self.cells = self.cells.saturating_add(row.len().saturating_mul(times));
        self.bytes = self.bytes.saturating_add(row.iter().map(weight).sum::<u64>().saturating_mul(times as u64));
        if self.cells > MAX_CELLS || self.bytes > MAX_TEXT_BYTES {
            return Err(if self.cells > MAX_CELLS { Limit::Cells } else { Limit::Text });
        }
        let copies = if row.is_empty() { 0 } else { times };
        (1..=copies).try_for_each(|copy| open.table.push(first + copy, row.iter().cloned()))
    }
}

fn weight(cell: &Cell) -> u64 {
    cell.files.iter().chain([&cell.text]).map(|text| text.len() as u64).sum::<u64>() + 24 * cell.files.len() as u64
}
