//! Just enough of SQLite's file format to read the rows of a table. No pure-Rust reader builds for wasm.
//!
//! A table is a tree of pages, each with a list of cells; a cell too long for its page runs on through a
//! chain of further pages. See <https://sqlite.org/fileformat.html>.

use std::borrow::Cow;

use crate::read::Error;

pub const MARK: &[u8] = b"SQLite format 3\0";

const FILE_HEADER: usize = 100;
const INDEX_BRANCH: u8 = 2;
const TABLE_BRANCH: u8 = 5;
const INDEX_LEAF: u8 = 10;
const TABLE_LEAF: u8 = 13;
/// SQLite's own default limit.
const MOST_COLUMNS: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value<'a> {
    Null,
    Integer(i64),
    Real(f64),
    Text(&'a [u8]),
    Blob(&'a [u8]),
}

pub struct Row<'a> {
    /// The `INTEGER PRIMARY KEY`, whose own column is stored as null. Zero in a table `WITHOUT ROWID`.
    pub id: i64,
    pub values: Vec<Value<'a>>,
}

impl Row<'_> {
    pub fn integer(&self, column: usize) -> i64 {
        if let Some(Value::Integer(number)) = self.values.get(column) { *number } else { 0 }
    }

    pub fn text(&self, column: usize) -> Cow<'_, str> {
        String::from_utf8_lossy(self.bytes(column))
    }

    pub fn bytes(&self, column: usize) -> &[u8] {
        if let Some(Value::Text(bytes) | Value::Blob(bytes)) = self.values.get(column) { bytes } else { &[] }
    }
}

pub struct Database<'a> {
    bytes: &'a [u8],
    page_size: usize,
    /// A page without the bytes reserved at its end.
    usable: usize,
}

enum Step<'a> {
    Page(usize),
    /// A cell with a row in it, and the kind of its page.
    Cell(&'a [u8], u8),
}

fn broken() -> Error {
    Error::damaged("its database is broken")
}

impl<'a> Database<'a> {
    pub fn new(bytes: &'a [u8]) -> Result<Self, Error> {
        let header = bytes.first_chunk::<FILE_HEADER>().filter(|header| header.starts_with(MARK)).ok_or_else(broken)?;
        let page_size = match big_endian(&header[16..18]) {
            1 => 65_536,
            size => size as usize,
        };
        let is_utf8 = big_endian(&header[56..60]) <= 1;
        if page_size < 512 || !page_size.is_power_of_two() || !is_utf8 {
            return Err(broken());
        }
        Ok(Self { bytes, page_size, usable: page_size - usize::from(header[20]) })
    }

    /// Visits the rows of a table in the order of its key. Says whether there is such a table.
    pub fn rows(&self, table: &str, visit: &mut dyn FnMut(Row) -> Result<(), Error>) -> Result<bool, Error> {
        let mut root = None;
        self.walk(1, &mut |row| {
            if row.text(0) == "table" && row.text(1) == table {
                root = usize::try_from(row.integer(3)).ok();
            }
            Ok(())
        })?;
        root.map_or(Ok(false), |root| self.walk(root, visit).map(|()| true))
    }

    fn walk(&self, root: usize, visit: &mut dyn FnMut(Row) -> Result<(), Error>) -> Result<(), Error> {
        // A sound table uses no page and no byte twice. Counting both ends every loop in a broken one.
        let (mut pages, mut bytes) = (self.bytes.len() / self.page_size, self.bytes.len());
        let mut steps = vec![Step::Page(root)];
        while let Some(step) = steps.pop() {
            match step {
                Step::Page(number) => {
                    pages = pages.checked_sub(1).ok_or_else(broken)?;
                    let children = self.children(number).ok_or_else(broken)?;
                    bytes = bytes.checked_sub(2 * children.len()).ok_or_else(broken)?;
                    steps.extend(children.into_iter().rev());
                }
                Step::Cell(cell, kind) => {
                    let (id, record) = self.record(cell, kind, bytes).ok_or_else(broken)?;
                    bytes -= record.len();
                    visit(Row { id, values: values(&record).ok_or_else(broken)? })?;
                }
            }
        }
        Ok(())
    }

    fn page(&self, number: usize) -> Option<&'a [u8]> {
        self.bytes.get(number.checked_sub(1)?.checked_mul(self.page_size)?..)?.get(..self.usable)
    }

    fn children(&self, number: usize) -> Option<Vec<Step<'a>>> {
        let page = self.page(number)?;
        let header = &page[if number == 1 { FILE_HEADER } else { 0 }..];
        let kind = header[0];
        let is_branch = match kind {
            INDEX_BRANCH | TABLE_BRANCH => true,
            INDEX_LEAF | TABLE_LEAF => false,
            _ => return None,
        };
        let pointers = header[if is_branch { 12 } else { 8 }..].get(..2 * big_endian(&header[3..5]) as usize)?;
        let mut children = Vec::new();
        for pointer in pointers.chunks(2) {
            let mut cell = page.get(big_endian(pointer) as usize..)?;
            if is_branch {
                children.push(Step::Page(big_endian(cell.split_off(..4)?) as usize));
            }
            children.extend((kind != TABLE_BRANCH).then_some(Step::Cell(cell, kind)));
        }
        children.extend(is_branch.then(|| Step::Page(big_endian(&header[8..12]) as usize)));
        Some(children)
    }

    /// A cell's id and its whole record, which may be `most` bytes long.
    fn record(&self, mut cell: &'a [u8], kind: u8, most: usize) -> Option<(i64, Cow<'a, [u8]>)> {
        let length = usize::try_from(varint(&mut cell)?).ok().filter(|&length| length <= most)?;
        let id = if kind == TABLE_LEAF { varint(&mut cell)? as i64 } else { 0 };
        let most_here = if kind == TABLE_LEAF { self.usable - 35 } else { (self.usable - 12) * 64 / 255 - 23 };
        if length <= most_here {
            return Some((id, cell.get(..length)?.into()));
        }
        let least_here = (self.usable - 12) * 32 / 255 - 23;
        let fitting = least_here + (length - least_here) % (self.usable - 4);
        let mut record = cell.split_off(..if fitting <= most_here { fitting } else { least_here })?.to_vec();
        let mut link = cell.get(..4)?;
        while record.len() < length {
            let (next, content) = self.page(big_endian(link) as usize)?.split_at(4);
            record.extend(&content[..content.len().min(length - record.len())]);
            link = next;
        }
        Some((id, record.into()))
    }
}

fn values(record: &[u8]) -> Option<Vec<Value<'_>>> {
    let mut rest = record;
    let header_length = usize::try_from(varint(&mut rest)?).ok()?;
    let mut kinds = record.get(record.len() - rest.len()..header_length)?;
    let mut body = &record[header_length..];
    let mut values = Vec::new();
    while !kinds.is_empty() && values.len() < MOST_COLUMNS {
        values.push(match usize::try_from(varint(&mut kinds)?).ok()? {
            0 => Value::Null,
            kind @ 1..=6 => {
                let length = [1, 2, 3, 4, 6, 8][kind - 1];
                let spare_bits = 64 - 8 * length;
                Value::Integer(((big_endian(body.split_off(..length)?) << spare_bits) as i64) >> spare_bits)
            }
            7 => Value::Real(f64::from_bits(big_endian(body.split_off(..8)?))),
            8 => Value::Integer(0),
            9 => Value::Integer(1),
            10 | 11 => return None,
            kind if kind % 2 == 0 => Value::Blob(body.split_off(..(kind - 12) / 2)?),
            kind => Value::Text(body.split_off(..(kind - 13) / 2)?),
        });
    }
    Some(values)
}

fn big_endian(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0, |number, &byte| number << 8 | u64::from(byte))
}

/// Takes a number of one to nine bytes off the front.
fn varint(bytes: &mut &[u8]) -> Option<u64> {
    let mut number = 0;
    for _ in 0..8 {
        let byte = *bytes.split_off_first()?;
        number = number << 7 | u64::from(byte & 0x7f);
        if byte < 0x80 {
            return Some(number);
        }
    }
    Some(number << 8 | u64::from(*bytes.split_off_first()?))
}

#[cfg(test)]
#[path = "sqlite_tests.rs"]
mod tests;
