//! A deck as a list for a spreadsheet.

use std::borrow::Cow;

use crate::deck::{Deck, Face, Units};

const FIRST_GUARD: &str = "'";
/// A word joiner, which does not show. An apostrophe would, and may rightly start a line, as in `'-ing'`.
const INNER_GUARD: &str = "\u{2060}";

/// UTF-8 with a byte-order mark, which Excel needs. Pictures and sounds appear by name.
pub fn csv(deck: &Deck) -> String {
    csv_with_units(deck, &Units::default())
}

pub fn csv_with_units(deck: &Deck, units: &Units) -> String {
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
    if !units.is_empty() {
        columns.push(("Unit".into(), (0..deck.sets.len()).map(|set| units.of(set)).collect()));
    }

    let headings = Vec::from_iter(columns.iter().map(|(heading, _)| heading.as_str()));
    let rows = (0..deck.sets.len()).map(|row| columns.iter().map(|(_, cells)| cells[row]).collect());
    table([headings].into_iter().chain(rows))
}

/// Rows as CSV in which no cell can act as a formula.
pub(crate) fn table<Cell: AsRef<str>>(rows: impl Iterator<Item = Vec<Cell>>) -> String {
    let quoted = |cell: &Cell| format!("\"{}\"", guarded(cell.as_ref()).replace('"', "\"\""));
    rows.fold('\u{feff}'.into(), |csv, row| csv + &Vec::from_iter(row.iter().map(quoted)).join(",") + "\r\n")
}

/// The cell with a guard wherever a spreadsheet might start a formula. One that expects another separator ignores
/// the quotes, and starts a new cell after each tab or line break.
fn guarded(cell: &str) -> String {
    pieces(cell).flat_map(|(piece, guard)| [guard, piece]).collect()
}

/// Takes off what [`guarded`] put on, so that every text comes back as it was.
pub(crate) fn unguarded(cell: &str) -> Cow<'_, str> {
    if !cell.starts_with(FIRST_GUARD) && !cell.contains(INNER_GUARD) {
        return cell.into();
    }
    pieces(cell).map(|(piece, guard)| piece.strip_prefix(guard).unwrap_or(piece)).collect()
}

/// Each piece up to a break, and the guard that it needs, if any, were it not for those that it starts with.
fn pieces(cell: &str) -> impl Iterator<Item = (&str, &str)> {
    const BREAKS: [char; 3] = ['\t', '\r', '\n'];
    cell.split_inclusive(BREAKS).enumerate().map(|(place, piece)| {
        let guard = if place == 0 { FIRST_GUARD } else { INNER_GUARD };
        let text = piece.trim_start_matches(guard);
        let is_risky = text.trim_start().starts_with(['=', '+', '-', '@']) || place == 0 && text.starts_with(BREAKS);
        (piece, if is_risky { guard } else { "" })
    })
}
