//! Excel's workbooks until 2003. `calamine` gives the values, and how they are shown is taken from the records here.

mod globals;
mod layout;
mod records;
mod runs;

use std::io::{Cursor, Read};

use calamine::{Data, Reader, SheetVisible, Xls};

use self::globals::Globals;
use self::layout::Layout;
use super::{Sheet, guarded};
use crate::limits::{Limit, MAX_TEXT_BYTES};
use crate::read::{Error, Examined, Job};

pub fn read(bytes: &[u8], job: Job) -> Result<Examined, Error> {
    let stream = guarded(|| workbook_stream(bytes))?;
    let globals = guarded(|| Globals::read(&stream))?;
    let mut area = 0;
    let layouts = globals.starts.iter().map(|&start| Layout::read(stream.get(start..).unwrap_or_default(), &mut area));
    let mut layouts: Vec<Layout> = layouts.collect::<Result<_, _>>()?;

    let mut workbook = guarded(|| Xls::new(Cursor::new(bytes)).map_err(Error::damaged))?;
    let sheet =
        |sheet: &calamine::Sheet| Sheet { name: sheet.name.clone(), is_hidden: sheet.visible != SheetVisible::Visible };
    let sheets = workbook.sheets_metadata().iter().map(sheet).collect();
    let (names, is_1904) = (workbook.sheet_names(), workbook.has_1904_epoch());
    let mut load = |index: usize| {
        guarded(|| {
            let range = workbook.worksheet_range(&names[index]).map_err(Error::damaged)?;
            let (top, left) = range.start().unwrap_or_default();
            let Layout { mut grid, cells } = layouts.get_mut(index).map(std::mem::take).unwrap_or_default();
            for (row, column, value) in range.used_cells() {
                let place = (top + row as u32, left + column as u32);
                let (style, string) = cells.get(&place).copied().unwrap_or_default();
                let string = string.filter(|_| matches!(value, Data::String(_)));
                let (cell, causes) = globals.written(value, style, string, is_1904).finish();
                grid.note(place, causes);
                grid.put(place, cell)?;
            }
            Ok(grid)
        })
    };
    super::read(sheets, &mut load, job)
}

/// Old Word files and locked new Office files come in the same container.
fn workbook_stream(bytes: &[u8]) -> Result<Vec<u8>, Error> {
    let mut container = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(Error::damaged)?;
    let Some(name) = ["/Workbook", "/Book"].into_iter().find(|name| container.is_stream(name)) else {
        return Err(match () {
            () if container.exists("/EncryptedPackage") => Error::Locked,
            () if container.exists("/WordDocument") => Error::unsupported("Word 97 document; save it as .docx"),
            () => Error::unsupported(""),
        });
    };
    let mut stream = Vec::new();
    container
        .open_stream(name)
        .and_then(|file| file.take(MAX_TEXT_BYTES + 1).read_to_end(&mut stream))
        .map_err(Error::damaged)?;
    if stream.len() as u64 > MAX_TEXT_BYTES { Err(Limit::Text.into()) } else { Ok(stream) }
}
