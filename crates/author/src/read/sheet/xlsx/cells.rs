//! One sheet's cells, with the rows and columns that they stand in.

use calamine::Data;

use super::styles::CellStyle;
use super::text::{Collector, unescaped};
use super::{Workbook, drawing};
use crate::limits::Limit;
use crate::read::Error;
use crate::read::style::Written;
use crate::read::table::{Grid, Place};
use crate::read::xml::{Attributes, Node, relationships, walk};

/// In points. A column's width is given in digits.
const USUAL_HEIGHT: f64 = 15.0;
const USUAL_WIDTH: f64 = 48.0;
const DIGIT: f64 = 5.25;

#[derive(Default)]
struct OpenCell {
    kind: String,
    style: usize,
    shows_readings: bool,
    /// Its number among the values that are more than text, from 1.
    rich_value: Option<usize>,
    value: String,
    inline: Collector,
}

pub(super) fn read(workbook: &Workbook, path: &str) -> Result<Grid, Error> {
    let mut grid = Grid::default();
    (grid.rows.usual, grid.columns.usual) = (USUAL_HEIGHT, USUAL_WIDTH);
    let (mut place, mut next_row, mut drawings) = ((0, 0), 0, Vec::new());
    let (mut open, mut is_value) = (None::<OpenCell>, false);
    walk(&workbook.archive.unpack(path, Limit::Text)?, &["f", "extLst", "customSheetViews"], |node| {
        match (node, &mut open) {
            (Node::Open("c", attributes), _) => {
                place = attributes.get("r").as_deref().and_then(reference).unwrap_or(place);
                open = Some(OpenCell::of(attributes));
            }
            (Node::Close("c"), Some(cell)) => {
                let (cell, causes) = cell.written(workbook).finish();
                grid.note(place, causes);
                grid.put(place, cell)?;
                (open, place.1) = (None, place.1.saturating_add(1));
            }
            (Node::Open("v", _), _) => is_value = true,
            (Node::Close("v"), _) => is_value = false,
            (Node::Text(text), Some(cell)) if is_value => cell.value += text,
            (node, Some(cell)) => cell.inline.feed(node),
            (Node::Open("row", attributes), _) => {
                place = (attributes.index("r").map_or(next_row, |row| row.saturating_sub(1)), 0);
                next_row = place.0.saturating_add(1);
                grid.rows.set(place.0, place.0, attributes.real("ht"), attributes.is_on("hidden"));
            }
            (Node::Open("col", attributes), _) => {
                let [first, last] = ["min", "max"].map(|name| attributes.index(name).unwrap_or(0).saturating_sub(1));
                grid.columns.set(
                    first,
                    last,
                    attributes.real("width").map(|width| width * DIGIT),
                    attributes.is_on("hidden"),
                );
            }
            (Node::Open("sheetFormatPr", attributes), _) => {
                grid.rows.usual =
                    attributes.real("defaultRowHeight").filter(|height| *height > 0.0).unwrap_or(USUAL_HEIGHT);
            }
            (Node::Open("mergeCell", attributes), _) => {
                grid.merges.extend(attributes.get("ref").as_deref().and_then(range))
            }
            (Node::Open("drawing", attributes), _) => drawings.extend(attributes.get("id")),
            _ => {}
        }
        Ok(())
    })?;
    if let Some(id) = drawings.first()
        && let Some(drawing) = relationships(workbook.archive, path)?.get(id)
    {
        grid.floating = drawing::read(workbook.archive, drawing)?;
    }
    Ok(grid)
}

impl OpenCell {
    fn of(attributes: Attributes) -> Self {
        let mut cell = Self::default();
        for (name, value) in attributes.all() {
            match name.as_str() {
                "t" => cell.kind = value,
                "s" => cell.style = value.parse().unwrap_or(0),
                "ph" => cell.shows_readings = value == "1" || value == "true",
                "vm" => cell.rich_value = value.parse().ok(),
                _ => {}
            }
        }
        cell
    }

    fn written(&self, workbook: &Workbook) -> Written {
        let (mut written, usual) = (Written::default(), CellStyle::default());
        if let Some(picture) = workbook.pictures.find(self.rich_value, &self.value) {
            written.cell.files.push(picture.into());
            return written;
        }
        let (style, value) = (workbook.styles.get(self.style).unwrap_or(&usual), self.value.trim());
        let data = match self.kind.as_str() {
            "s" => {
                let string = value.parse().ok().and_then(|index: usize| workbook.strings.get(index));
                return string.map_or(written, |runs| runs.written(style.text, self.shows_readings));
            }
            "inlineStr" if value.is_empty() => return self.inline.runs.written(style.text, self.shows_readings),
            "e" => Data::Empty,
            "b" => Data::Bool(value != "0"),
            "d" => Data::DateTimeIso(value.into()),
            "" | "n" if let Some(number) = value.parse().ok().filter(|number: &f64| number.is_finite()) => {
                Data::Float(number)
            }
            _ => Data::String(unescaped(&self.value)),
        };
        written.push(&style.numbers.show(&data, workbook.is_1904), style.text);
        written
    }
}

/// `C7`.
fn reference(text: &str) -> Option<Place> {
    let (letters, digits) = text.split_at(text.find(|c: char| !c.is_ascii_alphabetic())?);
    let column =
        letters.bytes().try_fold(0_u32, |sum, letter| sum.checked_mul(26)?.checked_add(u32::from(letter & 0x1f)))?;
    Some((digits.parse::<u32>().ok()?.checked_sub(1)?.min(u32::MAX / 2), column.checked_sub(1)?))
}

/// `A2:A4`.
fn range(text: &str) -> Option<(Place, Place)> {
    let (first, last) = text.split_once(':')?;
    reference(first).zip(reference(last))
}
