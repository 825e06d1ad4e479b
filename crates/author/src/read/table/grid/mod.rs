//! Cells by their place, as a sheet or a document has them, and how they become the rows that it shows.

mod axis;

use std::collections::BTreeSet;

pub use self::axis::Axis;
use super::{Cell, Table};
use crate::concern::{Cause, Concern, Hidden};
use crate::limits::{Limit, MAX_CELLS, MAX_COLUMNS, MAX_TEXT_BYTES};
use crate::read::Options;

/// A row and a column, from 0.
pub type Place = (u32, u32);

/// No room is taken for the empty cells between the filled ones.
#[derive(Default)]
pub struct Grid {
    pub rows: Axis,
    pub columns: Axis,
    /// The first and the last place of each merged cell.
    pub merges: Vec<(Place, Place)>,
    pub floating: Vec<Floating>,
    /// The row that the file marks as its header.
    pub header: Option<u32>,
    cells: Vec<(Place, Cell)>,
    causes: Vec<(Place, Cause)>,
    bytes: u64,
}

/// A picture or an equation that lies over the cells.
#[derive(Default)]
pub struct Floating {
    pub content: Cell,
    pub causes: Vec<Cause>,
    /// Its upper left and lower right corners, each as a cell and the points down and across from that.
    pub corners: [(Place, (f64, f64)); 2],
}

impl Grid {
    pub fn put(&mut self, place: Place, cell: Cell) -> Result<(), Limit> {
        if cell.text.trim().is_empty() && cell.files.is_empty() {
            return Ok(());
        }
        self.bytes += cell.files.iter().chain([&cell.text]).map(|text| text.len() as u64).sum::<u64>();
        self.bytes += 24 * cell.files.len() as u64;
        self.cells.push((place, cell));
        match () {
            () if self.cells.len() > MAX_CELLS || place.1 as usize >= MAX_COLUMNS => Err(Limit::Cells),
            () if self.bytes > MAX_TEXT_BYTES => Err(Limit::Text),
            () => Ok(()),
        }
    }

    /// Says what a cell could not carry over.
    pub fn note(&mut self, place: Place, causes: impl IntoIterator<Item = Cause>) {
        self.causes.extend(causes.into_iter().map(|cause| (place, cause)));
    }

    /// How many cells and bytes it holds.
    pub fn size(&self) -> (usize, u64) {
        (self.cells.len(), self.bytes)
    }

    /// A hidden column counts only for one who names the columns.
    pub fn into_table(mut self, options: &Options) -> Result<Table, Limit> {
        self.land_floating()?;
        self.cells.sort_by_key(|(place, _)| *place);
        self.fill_merges()?;
        let is_hidden_column = |column: u32| options.columns.is_empty() && self.columns.is_hidden(column);
        let banners =
            BTreeSet::from_iter(self.merges.iter().filter(|(first, last)| last.1 > first.1).map(|(first, _)| *first));
        let (mut table, mut hidden_rows, mut hidden_columns) = (Table::default(), Vec::new(), BTreeSet::new());
        for filled in self.cells.chunk_by_mut(|(a, _), (b, _)| a.0 == b.0) {
            let (first, line) = (filled[0].0, line(filled[0].0.0));
            if self.rows.is_hidden(first.0) {
                hidden_rows.push(line.to_string());
                continue;
            }
            let mut row: Vec<Cell> = Vec::new();
            for ((_, column), cell) in filled {
                if is_hidden_column(*column) {
                    hidden_columns.insert(*column);
                    continue;
                }
                row.resize(*column as usize + 1, Cell::default());
                let joined = &mut row[*column as usize];
                joined.is_bold |= cell.is_bold;
                joined.text += &std::mem::take(&mut cell.text);
                joined.files.append(&mut cell.files);
            }
            table.push(line, row)?;
            if let Some(row) = table.rows.last_mut().filter(|row| row.line == line) {
                row.is_aside = row.filled() == 1 && banners.contains(&first);
            }
        }
        if table.pairs() == 0 {
            table.rows.iter_mut().for_each(|row| row.is_aside = false);
        }
        table.header_line = self.header.map(line);
        let hidden_columns = Vec::from_iter(hidden_columns.iter().map(|column| (column + 1).to_string()));
        let hidden = [(Hidden::Rows, hidden_rows), (Hidden::Columns, hidden_columns)]
            .into_iter()
            .filter(|(_, names)| !names.is_empty());
        table.concerns.extend(hidden.map(|(what, names)| Concern::at(0, Cause::Hidden { what, names })));
        let shown =
            self.causes.into_iter().filter(|(place, _)| !self.rows.is_hidden(place.0) && !is_hidden_column(place.1));
        table.concerns.extend(shown.map(|(place, cause)| Concern::at(line(place.0), cause)));
        table.concerns.dedup();
        Ok(table)
    }

    /// Each goes to the row that holds most of it. A lone picture is a logo.
    fn land_floating(&mut self) -> Result<(), Limit> {
        let is_logo = self.floating.iter().filter(|it| !it.content.files.is_empty()).count() == 1;
        for Floating { mut content, causes, corners: [(from, lead), (to, trail)] } in std::mem::take(&mut self.floating)
        {
            let row = self.rows.holding_most((from.0, lead.0), (to.0, trail.0));
            let column = self.columns.holding_start((from.1, lead.1), (to.1, trail.1));
            content.files.retain(|_| !is_logo);
            self.note((row, column), causes);
            self.put((row, column), content)?;
        }
        Ok(())
    }

    /// A cell that is merged down serves each row that has something of its own.
    fn fill_merges(&mut self) -> Result<(), Limit> {
        let own = self.cells.len();
        let mut rows = Vec::from_iter(self.cells.iter().map(|(place, _)| place.0));
        rows.dedup();
        self.merges.sort_unstable();
        self.merges.dedup_by_key(|(first, _)| *first);
        for (first, last) in self.merges.clone() {
            let Ok(at) = self.cells[..own].binary_search_by_key(&first, |(place, _)| *place) else { continue };
            let below = rows[rows.partition_point(|&row| row <= first.0)..].iter().take_while(|&&row| row <= last.0);
            for &row in below {
                // What lies under a merged cell is not shown.
                if let Ok(covered) = self.cells[..own].binary_search_by_key(&(row, first.1), |(place, _)| *place) {
                    self.cells[covered].1 = Cell::default();
                }
                self.put((row, first.1), self.cells[at].1.clone())?;
            }
        }
        self.cells.sort_by_key(|(place, _)| *place);
        Ok(())
    }
}

fn line(row: u32) -> usize {
    (row as usize).saturating_add(1)
}
