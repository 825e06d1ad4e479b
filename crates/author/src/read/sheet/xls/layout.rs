//! All of an old sheet but its values: what is hidden or merged, and each cell's style.

use std::collections::HashMap;

use super::records::{double_word, records, word};
use crate::concern::{Cause, Foreign};
use crate::limits::{Limit, MAX_CELLS};
use crate::read::table::{Grid, Place};

const OBJECT: u16 = 0x005d;
const COLUMNS: u16 = 0x007d;
const SHORT_NUMBERS: u16 = 0x00bd;
const MERGES: u16 = 0x00e5;
const STRING: u16 = 0x00fd;
const ROW: u16 = 0x0208;
/// Those with a formula, a number, text of their own, a truth value or an error.
const OTHER_CELLS: [u16; 6] = [0x0006, 0x0203, 0x027e, 0x00d6, 0x0204, 0x0205];
/// The kinds of object that are a chart and a picture.
const DRAWN: [u16; 2] = [5, 8];

#[derive(Default)]
pub struct Layout {
    pub grid: Grid,
    /// Each cell's style, and the number of its text among the workbook's.
    pub cells: HashMap<Place, (usize, Option<usize>)>,
}

impl Layout {
    /// `calamine` takes room for the whole rectangle around every sheet's cells, so their `area` is added up and held
    /// to the limit first.
    pub fn read(sheet: &[u8], area: &mut usize) -> Result<Self, Limit> {
        let Self { mut grid, mut cells } = Self::default();
        let (mut rows, mut columns, mut has_objects) = (0, 0, false);
        for (kind, content) in records(sheet) {
            *area += 1;
            let at = |offset: usize| u32::from(word(content, offset).unwrap_or(0));
            let count = if kind == SHORT_NUMBERS { content.len().saturating_sub(6) / 6 } else { 1 };
            match kind {
                ROW => grid.rows.set(at(0), at(0), None, at(12) & 0x20 != 0),
                COLUMNS => grid.columns.set(at(0), at(2), None, at(8) & 1 != 0),
                MERGES => {
                    let starts = (2..content.len().saturating_sub(7)).step_by(8);
                    grid.merges.extend(starts.map(|it| ((at(it), at(it + 4)), (at(it + 2), at(it + 6)))));
                }
                OBJECT => has_objects |= DRAWN.contains(&(at(4) as u16)),
                _ if kind == SHORT_NUMBERS || kind == STRING || OTHER_CELLS.contains(&kind) => {
                    let string = double_word(content, 6).filter(|_| kind == STRING);
                    cells.extend((0..count).map(|it| ((at(0), at(2) + it as u32), (at(4 + 6 * it) as usize, string))));
                    (rows, columns) = (rows.max(at(0) as usize + 1), columns.max(at(2) as usize + count.max(1)));
                }
                _ => {}
            }
        }
        grid.note((0, 0), has_objects.then_some(Cause::NotCarried { what: Foreign::Object }));
        *area = area.saturating_add(rows.saturating_mul(columns));
        if *area > 2 * MAX_CELLS { Err(Limit::Cells) } else { Ok(Self { grid, cells }) }
    }
}
