//! Workbooks. OpenDocument's are parsed with its other documents.

mod drawing;
mod shown;
mod xls;
mod xlsx;

pub use self::xls::read as read_xls;
pub use self::xlsx::read as read_xlsx;
use super::table::{Cell, Table};
use super::{Assumed, Error, Format, Job, Reading, text};
use crate::limits::{Limit, MAX_CELLS, MAX_COLUMNS, MAX_TEXT_BYTES, MIN_SETS};

pub struct Sheet {
    pub name: String,
    pub is_hidden: bool,
}

/// Reads the sheet that the user named, or else the first that holds pairs, or else words.
pub fn read(
    sheets: Vec<Sheet>,
    load: &mut dyn FnMut(usize) -> Result<Table, Error>,
    job: Job,
) -> Result<Reading, Error> {
    let names: Vec<String> = sheets.iter().map(|sheet| sheet.name.clone()).collect();
    let candidates: Vec<usize> = match &job.options.sheet {
        Some(name) => vec![find(name, &names)?],
        None => (0..sheets.len()).filter(|&index| !sheets[index].is_hidden).collect(),
    };
    let mut best = (Table::default(), Assumed { format: Format::Spreadsheet, ..Assumed::default() });
    for index in candidates {
        let mut assumed =
            Assumed { format: Format::Spreadsheet, sheet: Some(names[index].clone()), ..Assumed::default() };
        let table = text::split_column(load(index)?, job.options, &mut assumed)?;
        let has_pairs = table.pairs() >= MIN_SETS;
        if has_pairs || best.1.sheet.is_none() || best.0.rows.len() < table.rows.len().min(MIN_SETS) {
            best = (table, assumed);
        }
        if has_pairs {
            break;
        }
    }
    job.read_table(&best.0, Assumed { sheets: names, ..best.1 })
}

/// A sheet by its name or its number.
pub fn find(wanted: &str, names: &[String]) -> Result<usize, Error> {
    let by_name = names.iter().position(|name| name.trim().to_lowercase() == wanted.trim().to_lowercase());
    let by_number = || wanted.trim().parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < names.len());
    by_name.or_else(by_number).ok_or_else(|| Error::NoSuchSheet { name: wanted.into(), sheets: names.to_vec() })
}

/// A sheet's filled cells, by row and column from 0. No room is taken for the empty ones between them.
#[derive(Default)]
struct Grid {
    cells: Vec<((u32, u32), Cell)>,
    bytes: u64,
}

impl Grid {
    fn put(&mut self, place: (u32, u32), cell: Cell) -> Result<(), Limit> {
        if cell.is_empty() {
            return Ok(());
        }
        self.bytes += cell.text.len() as u64;
        self.cells.push((place, cell));
        match () {
            () if self.cells.len() > MAX_CELLS || place.1 as usize >= MAX_COLUMNS => Err(Limit::Cells),
            () if self.bytes > MAX_TEXT_BYTES => Err(Limit::Text),
            () => Ok(()),
        }
    }

    fn into_table(mut self) -> Result<Table, Limit> {
        self.cells.sort_by_key(|(place, _)| *place);
        let mut table = Table::default();
        for filled in self.cells.chunk_by_mut(|(a, _), (b, _)| a.0 == b.0) {
            let line = (filled[0].0.0 as usize).saturating_add(1);
            let mut row: Vec<Cell> = Vec::new();
            for ((_, column), cell) in filled {
                row.resize(*column as usize + 1, Cell::default());
                row[*column as usize].text += &std::mem::take(&mut cell.text);
                row[*column as usize].files.append(&mut cell.files);
            }
            table.push(line, row)?;
        }
        Ok(table)
    }
}

fn sheets_of(metadata: &[calamine::Sheet]) -> Vec<Sheet> {
    let is_hidden = |sheet: &calamine::Sheet| {
        sheet.visible != calamine::SheetVisible::Visible || sheet.typ != calamine::SheetType::WorkSheet
    };
    metadata.iter().map(|sheet| Sheet { name: sheet.name.clone(), is_hidden: is_hidden(sheet) }).collect()
}

/// `calamine` and `ssfmt` panic on some damaged workbooks.
fn guarded<T>(work: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
    std::panic::catch_unwind(std::panic::AssertUnwindSafe(work))
        .unwrap_or_else(|_| Err(Error::damaged("the workbook is broken")))
}
