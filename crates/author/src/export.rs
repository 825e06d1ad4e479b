//! A deck as a list for a spreadsheet.

use crate::deck::{Deck, Face};

/// UTF-8 with a byte-order mark, which Excel needs. Pictures and sounds appear by name.
pub fn csv(deck: &Deck) -> String {
    let sides = deck.sets.iter().map(|set| set.faces.len()).max().unwrap_or(2);
    let faces = |side: usize| deck.sets.iter().map(move |set| set.faces.get(side));
    let mut columns: Vec<(String, Vec<&str>)> = Vec::new();
    for (side, name) in ["Front", "Back", "Third"].into_iter().enumerate().take(sides) {
        let cells = |part: fn(&Face) -> &str| faces(side).map(|face| face.map_or("", part)).collect::<Vec<_>>();
        let heading = match faces(side).flatten().find(|face| !face.lang.is_empty()) {
            Some(face) => format!("{name} ({})", face.lang),
            None => name.to_owned(),
        };
        columns.push((heading, cells(|face| &face.text)));
        let extras = [
            (format!("{name} picture"), cells(|face| face.image.as_deref().unwrap_or(""))),
            (format!("{name} sound"), cells(|face| face.audio.as_deref().unwrap_or(""))),
            (format!("{name} alt"), cells(|face| &face.alt)),
        ];
        columns.extend(extras.into_iter().filter(|(_, cells)| cells.iter().any(|cell| !cell.is_empty())));
    }
    if deck.sets.iter().any(|set| !set.note.is_empty()) {
        columns.push(("Note".into(), deck.sets.iter().map(|set| set.note.as_str()).collect()));
    }

    let mut csv = String::from('\u{feff}');
    write_row(&mut csv, columns.iter().map(|(heading, _)| heading.as_str()));
    for row in 0..deck.sets.len() {
        write_row(&mut csv, columns.iter().map(|(_, cells)| cells[row]));
    }
    csv
}

fn write_row<'a>(csv: &mut String, cells: impl Iterator<Item = &'a str>) {
    let quoted = |cell: &str| format!("\"{}{}\"", if is_formula(cell) { "'" } else { "" }, cell.replace('"', "\"\""));
    *csv += &cells.map(quoted).collect::<Vec<_>>().join(",");
    *csv += "\r\n";
}

/// Whether a spreadsheet would run the cell, but for any apostrophes before it. The export puts one
/// more there and the reader takes one off, so every text comes back as it was.
pub(crate) fn is_formula(cell: &str) -> bool {
    cell.trim_start_matches('\'').starts_with(['=', '+', '-', '@'])
}
