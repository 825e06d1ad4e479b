//! Excel's workbooks until 2003. `calamine` gives the values but not their number formats, so those are
//! taken from the workbook's records here.

use std::collections::HashMap;
use std::io::{Cursor, Read};

use calamine::{Reader, Xls};

use super::shown::Style;
use super::{Grid, guarded, sheets_of};
use crate::limits::{Limit, MAX_CELLS, MAX_TEXT_BYTES};
use crate::read::table::Cell;
use crate::read::{Error, Job, Reading};

const FORMULA: u16 = 0x0006;
const END: u16 = 0x000a;
const PASSWORD: u16 = 0x002f;
const SHEET: u16 = 0x0085;
const SHORT_NUMBERS: u16 = 0x00bd;
const STYLE: u16 = 0x00e0;
const NUMBER: u16 = 0x0203;
const SHORT_NUMBER: u16 = 0x027e;
const FORMAT: u16 = 0x041e;
/// Those with text, a truth value or an error.
const OTHER_CELLS: [u16; 4] = [0x00d6, 0x00fd, 0x0204, 0x0205];

pub fn read(bytes: &[u8], job: Job) -> Result<Reading, Error> {
    let stream = guarded(|| workbook_stream(bytes))?;
    let (styles, starts) = guarded(|| globals(&stream))?;
    let mut area = 0;
    let sheet_styles = starts.iter().map(|&start| cell_styles(stream.get(start..).unwrap_or_default(), &mut area));
    let sheet_styles: Vec<_> = sheet_styles.collect::<Result<_, _>>()?;

    let mut workbook = guarded(|| Xls::new(Cursor::new(bytes)).map_err(Error::damaged))?;
    let (names, sheets, is_1904) =
        (workbook.sheet_names(), sheets_of(workbook.sheets_metadata()), workbook.has_1904_epoch());
    let mut load = |index: usize| {
        guarded(|| {
            let range = workbook.worksheet_range(&names[index]).map_err(Error::damaged)?;
            let (top, left) = range.start().unwrap_or_default();
            let mut grid = Grid::default();
            for (row, column, value) in range.used_cells() {
                let place = (top + row as u32, left + column as u32);
                let style = sheet_styles.get(index).and_then(|cells| styles.get(*cells.get(&place)?));
                grid.put(place, Cell::of_text(style.unwrap_or(&Style::default()).show(value, is_1904)))?;
            }
            Ok(grid.into_table()?)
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

/// The kind and content of each record, up to the end of the first part of `stream`.
fn records(mut stream: &[u8]) -> impl Iterator<Item = (u16, &[u8])> {
    std::iter::from_fn(move || {
        let (kind, length) = (word(stream, 0)?, word(stream, 2)?);
        let (content, rest) = stream[4..].split_at_checked(length.into())?;
        stream = rest;
        (kind != END).then_some((kind, content))
    })
}

fn word(bytes: &[u8], at: usize) -> Option<u16> {
    Some(u16::from_le_bytes(*bytes.get(at..)?.first_chunk()?))
}

/// The workbook's styles, and where each sheet starts.
fn globals(stream: &[u8]) -> Result<(Vec<Style>, Vec<usize>), Error> {
    let is_unicode = word(stream, 4) == Some(0x0600);
    let (mut codes, mut ids, mut starts) = (HashMap::new(), Vec::new(), Vec::new());
    for (kind, content) in records(stream) {
        match kind {
            PASSWORD => return Err(Error::Locked),
            SHEET => starts.extend(content.first_chunk().map(|&start| u32::from_le_bytes(start) as usize)),
            STYLE => ids.push(word(content, 2).unwrap_or(0)),
            FORMAT => codes.extend(word(content, 0).zip(format_code(content, is_unicode))),
            _ => {}
        }
    }
    Ok((ids.iter().map(|id| Style::new(u32::from(*id), codes.get(id).map(String::as_str))).collect(), starts))
}

fn format_code(record: &[u8], is_unicode: bool) -> Option<String> {
    let letters = record.get(if is_unicode { 5 } else { 3 }..)?;
    let encoding = if is_unicode && record[4] & 1 == 1 { encoding_rs::UTF_16LE } else { encoding_rs::WINDOWS_1252 };
    Some(encoding.decode_without_bom_handling(letters).0.into_owned())
}

/// The style of each number in a sheet. `calamine` takes room for the whole rectangle around every sheet's
/// cells, so their `area` is added up and held to the limit first.
fn cell_styles(sheet: &[u8], area: &mut usize) -> Result<HashMap<(u32, u32), usize>, Limit> {
    let mut styles = HashMap::new();
    let (mut rows, mut columns) = (0, 0);
    for (kind, content) in records(sheet) {
        *area += 1;
        let Some((row, column)) = word(content, 0).zip(word(content, 2)) else { continue };
        let count = match kind {
            SHORT_NUMBERS => content.len().saturating_sub(6) / 6,
            FORMULA | NUMBER | SHORT_NUMBER => 1,
            _ if OTHER_CELLS.contains(&kind) => 0,
            _ => continue,
        };
        for index in 0..count {
            styles.insert(
                (row.into(), u32::from(column) + index as u32),
                word(content, 4 + 6 * index).unwrap_or(0).into(),
            );
        }
        (rows, columns) = (rows.max(usize::from(row) + 1), columns.max(usize::from(column) + count.max(1)));
    }
    *area = area.saturating_add(rows.saturating_mul(columns));
    if *area > 2 * MAX_CELLS { Err(Limit::Cells) } else { Ok(styles) }
}
