//! Makes sets of a table's rows, and accounts for every row that is not one.

use super::columns::{Columns, FaceColumns};
use super::preamble::{Preamble, is_heading};
use super::{Row, Table};
use crate::deck::{Face, Set};
use crate::limits::{Limit, MAX_SETS};
use crate::problem::{Fault, Problem};
use crate::read::attach::{is_sound_name, names_medium};
use crate::read::{Assumed, Error, Format, Options, Reading};

/// The faces still name their pictures and sounds as the table does.
pub fn reading(table: &Table, options: &Options, assumed: Assumed) -> Result<Reading, Error> {
    let mut reading = Reading { assumed, ..Reading::default() };
    let preamble = Preamble::of(table, options.header);
    let (remarks, rest) = table.rows.split_at(preamble.remarks);
    let (header, body) = rest.split_at(usize::from(preamble.has_header));
    let header = header.first();
    let names = header.map(|row| row.texts().into_iter().map(String::from).collect()).or(table.names.clone());

    // Half rows and repeats may bring a list that is somewhat longer back under the limit.
    if body.len() > 2 * MAX_SETS {
        return Err(Limit::Sets.into());
    }

    let is_table = table.pairs() > 0;
    let is_aside = |row: &Row| {
        header.is_some_and(|header| header.cells == row.cells)
            || table.names.is_none() && row.filled() == 1 && is_heading(&row.joined())
    };
    let pairs: Vec<&Row> = body.iter().filter(|row| !is_aside(row)).collect();
    let columns = Columns::choose(&pairs, &names.unwrap_or_default(), options)?;
    let names_files = !options.text_only && !matches!(reading.assumed.format, Format::AnkiText | Format::AnkiPackage);

    for (index, row) in remarks.iter().enumerate() {
        let is_title = index == 0 && preamble.title.is_some();
        if !is_title && is_table && preamble.is_title_unsure {
            reading.push(row.line, set(row, &columns, false));
        } else if !is_title || preamble.is_title_unsure {
            reading.problems.push(Problem::at(row.line, Fault::NotAPair { text: row.joined() }));
        }
    }
    for row in body {
        if is_aside(row) {
            reading.problems.push(Problem::at(row.line, Fault::NotAPair { text: row.joined() }));
            continue;
        }
        let set = set(row, &columns, names_files);
        if set.faces.iter().all(Face::is_empty) {
            reading.problems.push(Problem::at(row.line, Fault::NotAPair { text: row.joined() }));
            continue;
        }
        if table.unsure_lines.binary_search(&row.line).is_ok() {
            let cells = set.faces.iter().map(|face| face.label().into()).collect();
            reading.problems.push(Problem::at(row.line, Fault::UnsureSplit { cells }));
        }
        reading.push(row.line, set);
    }

    reading.assumed.title_line = preamble.title.as_ref().map(|_| remarks[0].line);
    reading.assumed.header_line = header.map(|row| row.line);
    reading.assumed.columns = columns.all;
    reading.deck.title = preamble.title.unwrap_or_default();
    Ok(reading)
}

fn set(row: &Row, columns: &Columns, names_files: bool) -> Set {
    let mut faces: Vec<Face> = columns.faces.iter().map(|columns| face(row, columns, names_files)).collect();
    if let [only] = &faces[..] {
        faces.push(only.clone());
    }
    faces.resize(faces.len().max(2), Face::default());
    Set { faces, note: text(row, columns.note) }
}

fn face(row: &Row, columns: &FaceColumns, names_files: bool) -> Face {
    let mut face = Face { lang: columns.lang.clone(), alt: text(row, columns.alt), ..Face::default() };
    for (column, cell) in columns.content.iter().filter_map(|&column| Some((Some(column), row.cell(column)?))) {
        let is_for_files = column == columns.pictures || column == columns.sounds;
        let named =
            Some(&cell.text).filter(|text| names_files && (names_medium(text) || is_for_files && !text.is_empty()));
        for file in named.into_iter().chain(&cell.files) {
            let slot = if is_sound_name(file) || column == columns.sounds { &mut face.audio } else { &mut face.image };
            slot.get_or_insert_with(|| file.clone());
        }
        if named.is_none() && !cell.text.is_empty() {
            face.text += if face.text.is_empty() { "" } else { "\n" };
            face.text += &cell.text;
        }
    }
    face
}

fn text(row: &Row, column: Option<usize>) -> String {
    column.and_then(|column| row.cell(column)).map(|cell| cell.text.clone()).unwrap_or_default()
}
