//! Excel's workbooks since 2007.

use std::io::Cursor;

use calamine::{Reader, Xlsx};

use super::shown::Style;
use super::{Grid, drawing, guarded, sheets_of};
use crate::limits::Limit;
use crate::read::archive::{Archive, Layered};
use crate::read::table::{Cell, Table};
use crate::read::{Error, Files, Job, Reading};

pub fn read(archive: &Archive, job: Job) -> Result<Reading, Error> {
    // `calamine` unpacks without a limit, so each part must first prove to be within ours.
    for name in archive.names() {
        archive.unpack(&name, if name.ends_with(".xml") { Limit::Text } else { Limit::Medium })?;
    }
    let mut workbook = guarded(|| Xlsx::new(Cursor::new(archive.bytes)).map_err(Error::damaged))?;
    let names = workbook.sheet_names();
    let sheets = sheets_of(workbook.sheets_metadata());
    let mut load = |index: usize| guarded(|| table(&mut workbook, &names[index], archive));
    super::read(sheets, &mut load, Job { files: &Layered(archive, job.files), ..job })
}

fn table(workbook: &mut Xlsx<Cursor<&[u8]>>, sheet: &str, archive: &Archive) -> Result<Table, Error> {
    let is_1904 = workbook.has_1904_epoch();
    let mut cells = workbook.worksheet_cells_reader(sheet).map_err(Error::damaged)?;
    let style = |style: &calamine::Style| match &style.number_format {
        Some(format) => Style::new(format.format_id.unwrap_or(0), Some(&format.format_code)),
        None => Style::default(),
    };
    let styles: Vec<Style> = cells.styles().iter().map(style).collect();
    let mut grid = Grid::default();
    while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(Error::damaged)? {
        let text = styles.get(style).unwrap_or(&Style::default()).show(&cell.get_value().clone().into(), is_1904);
        grid.put(cell.get_position(), Cell::of_text(text))?;
    }
    for (place, file) in drawing::pictures(archive, sheet)? {
        grid.put(place, Cell { text: String::new(), files: vec![file] })?;
    }
    Ok(grid.into_table()?)
}
