//! Collects a document's tables, and the paragraphs outside them, from the events of its markup.

use std::mem::take;

use super::prose::Prose;
use crate::limits::{Limit, MAX_CELLS, MAX_COLUMNS, MAX_DEPTH, MAX_TEXT_BYTES};
use crate::notation::ruby;
use crate::read::style::{Style, Written};
use crate::read::table::{Cell, Grid, Place};

#[derive(Default)]
pub struct Builder {
    pub tables: Vec<DocumentTable>,
    pub prose: Prose,
    /// How many paragraphs stand before the first table.
    pub lead: Option<usize>,
    /// Of the text that comes next.
    pub style: Style,
    paragraph: Written,
    open: Vec<OpenTable>,
    /// Of the tables that are closed.
    cells: usize,
    bytes: u64,
}

#[derive(Default)]
pub struct DocumentTable {
    pub name: String,
    pub is_hidden: bool,
    pub grid: Grid,
}

#[derive(Default)]
struct OpenTable {
    table: DocumentTable,
    place: Place,
    /// The filled cells of the row, by their column.
    row: Vec<(u32, Cell)>,
    cell: Written,
    /// For each column, the first row that no cell from above reaches into.
    free_from: Vec<u32>,
}

/// How many rows and columns a cell covers, its own included.
#[derive(Clone, Copy)]
pub struct Span {
    pub rows: u32,
    pub columns: u32,
}

impl Builder {
    /// The cell that is being filled, or the paragraph outside the tables.
    pub fn written(&mut self) -> &mut Written {
        self.open.last_mut().map_or(&mut self.paragraph, |open| &mut open.cell)
    }

    pub fn text(&mut self, text: &str) {
        let style = self.style;
        self.written().push(text, style);
    }

    /// Adds white space that parts words or lines, in no style.
    pub fn gap(&mut self, gap: &str) {
        if !self.style.hides() {
            self.written().cell.text += gap;
        }
    }

    pub fn file(&mut self, name: String) {
        match self.open.last_mut() {
            _ if self.style.hides() => {}
            Some(open) => open.cell.cell.files.push(name),
            None => self.paragraph.cell.text.extend(self.prose.mark_for(name)),
        }
    }

    /// Where the text has got to, for [`Builder::take_since`].
    pub fn mark(&mut self) -> usize {
        self.written().cell.text.len()
    }

    pub fn take_since(&mut self, mark: usize) -> String {
        let text = &mut self.written().cell.text;
        if text.is_char_boundary(mark) { text.split_off(mark) } else { String::new() }
    }

    pub fn ruby(&mut self, word: &str, reading: &str) {
        let text = &mut self.written().cell.text;
        *text += &ruby::written(text, word.trim(), reading.trim());
    }

    /// `level` is that of a heading.
    pub fn end_paragraph(&mut self, level: Option<u8>) {
        match self.open.last_mut() {
            Some(open) => open.cell.cell.text.push('\n'),
            None => self.prose.push(take(&mut self.paragraph), level),
        }
    }

    pub fn open_table(&mut self, name: String) -> Result<(), Limit> {
        self.lead.get_or_insert(self.prose.paragraphs.len());
        self.open.push(OpenTable { table: DocumentTable { name, ..DocumentTable::default() }, ..OpenTable::default() });
        if self.open.len() > MAX_DEPTH { Err(Limit::Cells) } else { Ok(()) }
    }

    pub fn close_table(&mut self) {
        if let Some(OpenTable { table, .. }) = self.open.pop() {
            let (cells, bytes) = table.grid.size();
            (self.cells, self.bytes) = (self.cells + cells, self.bytes + bytes);
            self.tables.extend((!table.name.is_empty() || cells > 0).then_some(table));
        }
    }

    /// The innermost table that is open, and the place of the cell that is being filled.
    pub fn table(&mut self) -> Option<(&mut DocumentTable, &mut Place)> {
        self.open.last_mut().map(|open| (&mut open.table, &mut open.place))
    }

    pub fn is_in_table(&self) -> bool {
        !self.open.is_empty()
    }

    /// Says that the row being filled is a header, which counts for the first row with several cells.
    pub fn mark_header(&mut self) {
        if let Some(open) = self.open.last_mut().filter(|open| open.table.grid.size().0 <= open.place.0 as usize) {
            open.table.grid.header = Some(open.place.0);
        }
    }

    /// Notes that the cell being filled is merged with others.
    pub fn merge(&mut self, Span { rows, columns }: Span) {
        if let Some((table, &mut first)) = self.table().filter(|_| rows > 1 || columns > 1) {
            let last = (first.0.saturating_add(rows.max(1) - 1), first.1.saturating_add(columns.max(1) - 1));
            table.grid.merges.push((first, last));
        }
    }

    /// Ends a cell that stands `times` in a row.
    pub fn end_cell(&mut self, times: u32) -> Result<(), Limit> {
        let Some(open) = self.open.last_mut() else { return Ok(()) };
        let ((cell, causes), first) = (take(&mut open.cell).finish(), open.place.1);
        open.table.grid.note(open.place, causes);
        open.place.1 = first.saturating_add(times);
        if cell.text.trim().is_empty() && cell.files.is_empty() {
            return Ok(());
        } else if open.place.1 as usize > MAX_COLUMNS {
            return Err(Limit::Cells);
        } else if (cell.text.len() + 24 * cell.files.len()) as u64 * u64::from(times) > MAX_TEXT_BYTES {
            return Err(Limit::Text);
        }
        open.row.extend((first..open.place.1).map(|column| (column, cell.clone())));
        Ok(())
    }

    /// Ends a cell in markup that has no cells for the places which it covers.
    pub fn end_spanning_cell(&mut self, span: Span) -> Result<(), Limit> {
        let Some(open) = self.open.last_mut() else { return Ok(()) };
        while open.free_from.get(open.place.1 as usize).is_some_and(|&free| free > open.place.0) {
            open.place.1 += 1;
        }
        let (row, first) = open.place;
        let end = first.saturating_add(span.columns.max(1));
        if span.rows > 1 && (end as usize) <= MAX_COLUMNS {
            open.free_from.resize(open.free_from.len().max(end as usize), 0);
            open.free_from[first as usize..end as usize].fill(row.saturating_add(span.rows));
        }
        self.merge(span);
        self.end_cell(1)?;
        self.open.last_mut().into_iter().for_each(|open| open.place.1 = end);
        Ok(())
    }

    /// Ends a row that stands `times` one below the other.
    pub fn end_row(&mut self, times: u32) -> Result<(), Limit> {
        let Some(open) = self.open.last_mut() else { return Ok(()) };
        let (row, first, grid) = (take(&mut open.row), open.place.0, &mut open.table.grid);
        open.place = (first.saturating_add(times).min(u32::MAX / 2), 0);
        if self.cells.saturating_add(row.len().saturating_mul(times as usize)) > MAX_CELLS {
            return Err(Limit::Cells);
        }
        for copy in (first..open.place.0).take_while(|_| !row.is_empty()) {
            row.iter().try_for_each(|(column, cell)| grid.put((copy, *column), cell.clone()))?;
        }
        if self.bytes + grid.size().1 > MAX_TEXT_BYTES { Err(Limit::Text) } else { Ok(()) }
    }
}
