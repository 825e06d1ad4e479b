//! Workbooks. OpenDocument's are parsed with its other documents.

mod shown;
mod xls;
mod xlsx;

pub use self::xls::read as read_xls;
pub use self::xlsx::read as read_xlsx;
use super::table::{Grid, Table};
use super::{Assumed, Error, Examined, Format, Job, text};
use crate::concern::{Cause, Concern, Hidden};
use crate::limits::MIN_SETS;

pub struct Sheet {
    pub name: String,
    pub is_hidden: bool,
}

/// Reads the sheet that the user named, or else the first that holds pairs, or else words.
pub fn read(
    sheets: Vec<Sheet>,
    load: &mut dyn FnMut(usize) -> Result<Grid, Error>,
    job: Job,
) -> Result<Examined, Error> {
    let names: Vec<String> = sheets.iter().map(|sheet| sheet.name.clone()).collect();
    let candidates: Vec<usize> = match &job.options.sheet {
        Some(name) => vec![find(name, &names)?],
        None => (0..sheets.len()).filter(|&index| !sheets[index].is_hidden).collect(),
    };
    let mut best = (Table::default(), Assumed { format: Format::Spreadsheet, ..Assumed::default() });
    for index in candidates {
        let mut assumed =
            Assumed { format: Format::Spreadsheet, sheet: Some(names[index].clone()), ..Assumed::default() };
        let table = text::split_column(load(index)?.into_table(job.options)?, job.options, &mut assumed)?;
        let has_pairs = table.pairs() >= MIN_SETS;
        if has_pairs || best.1.sheet.is_none() || best.0.rows.len() < table.rows.len().min(MIN_SETS) {
            best = (table, assumed);
        }
        if has_pairs {
            break;
        }
    }
    let hidden = Vec::from_iter(sheets.into_iter().filter(|sheet| sheet.is_hidden).map(|sheet| sheet.name));
    if job.options.sheet.is_none() && !hidden.is_empty() {
        best.0.concerns.push(Concern::at(0, Cause::Hidden { what: Hidden::Sheets, names: hidden }));
    }
    job.read_table(best.0, Assumed { sheets: names, ..best.1 })
}

/// A sheet by its name or its number.
pub fn find(wanted: &str, names: &[String]) -> Result<usize, Error> {
    let by_name = names.iter().position(|name| name.trim().to_lowercase() == wanted.trim().to_lowercase());
    let by_number = || wanted.trim().parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < names.len());
    by_name.or_else(by_number).ok_or_else(|| Error::NoSuchSheet { name: wanted.into(), sheets: names.to_vec() })
}

/// `calamine` and `ssfmt` panic on some damaged workbooks.
fn guarded<T>(work: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
    std::panic::catch_unwind(std::panic::AssertUnwindSafe(work))
        .unwrap_or_else(|_| Err(Error::damaged("the workbook is broken")))
}
