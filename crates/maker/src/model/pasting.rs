//! Pasted text. It fills empty cards, and never writes over another row unless it is asked to.

use std::rc::Rc;

use memory_match_author::limits::MAX_SETS;

use super::{Effect, Model, Msg, Tab};
use crate::draft::Row;

/// Rows of cells as a spreadsheet copies them. It quotes a cell that holds a line break, a tab or a quotation mark.
fn cells(text: &str) -> Vec<Vec<String>> {
    let text = text.replace("\r\n", "\n");
    let (mut rows, mut rest) = (vec![Vec::new()], text.trim_end());
    loop {
        let plain = || rest.split_at(rest.find(['\t', '\n']).unwrap_or(rest.len()));
        let (cell, after) = quoted(rest).unwrap_or_else(|| (plain().0.to_owned(), plain().1));
        rows.last_mut().into_iter().for_each(|row| row.push(cell.trim().to_owned()));
        match after.split_at_checked(1) {
            Some(("\n", _)) if rows.len() == MAX_SETS => return rows,
            Some((separator, after)) => {
                rows.extend((separator == "\n").then(Vec::new));
                rest = after;
            }
            None => return rows,
        }
    }
}

/// The cell at the start of `text` and what follows it, if a spreadsheet had to quote that cell.
fn quoted(text: &str) -> Option<(String, &str)> {
    let (mut cell, mut rest) = (String::new(), text.strip_prefix('"')?);
    loop {
        let (part, after) = rest.split_once('"')?;
        cell += part;
        let Some(after) = after.strip_prefix('"') else {
            let ends_the_cell = after.is_empty() || after.starts_with(['\t', '\n']);
            return (ends_the_cell && cell.contains(['\n', '\t', '"'])).then_some((cell, after));
        };
        cell.push('"');
        rest = after;
    }
}

impl Model {
    /// Whether text that is pasted into the list's box, between these two, is a list of its own that would run into a
    /// line of the one there.
    pub fn would_glue(&self, (before, after): (&str, &str), text: &str) -> bool {
        let (line_before, line_after) = (before.rsplit('\n').next(), after.split('\n').next());
        let separator = self.state.source.assumed.as_ref().and_then(|assumed| assumed.separator.as_deref());
        let is_a_pair = |line: &str| {
            let sides = line.split(separator.filter(|separator| !separator.is_empty()).unwrap_or("\t"));
            sides.filter(|side| !side.trim().is_empty()).count() > 1
        };
        let runs_into = |line: Option<&str>| {
            line.is_some_and(|line| {
                !line.trim().is_empty() && text.trim().contains('\n') || is_a_pair(line) && is_a_pair(text)
            })
        };
        !text.starts_with(['\r', '\n']) && runs_into(line_before) || !text.ends_with('\n') && runs_into(line_after)
    }

    pub(super) fn paste(&mut self, text: String) {
        if self.dialog.is_some() {
            return;
        }
        self.change_rows(None);
        self.begin_list(text);
        self.drop_last_blank_rows();
        self.tab = Tab::Cards;
        self.effects.push(Effect::Focus("list".into()));
    }

    /// `around` is the text that the card keeps before and after it, if it all goes into that card.
    pub(super) fn paste_cells(&mut self, row: usize, side: usize, text: String, around: (String, String)) {
        let (cells, draft) = (cells(&text), self.draft());
        // A list of single words pairs each with itself, which a second column is meant to replace.
        let text_at = |row: usize, side: usize| draft.face(row, side).map_or("", |face| &face.text);
        let is_taken =
            |row, side| !text_at(row, side).is_empty() && (side == 0 || text_at(row, side) != text_at(row, 0));
        let targets =
            (row..).zip(&cells).flat_map(|(row, line)| (side..side + line.len()).map(move |side| (row, side)));
        let filled = Vec::from_iter(targets.filter(|&(row, side)| !text_at(row, side).is_empty()));
        let reaches_a_row = filled.iter().any(|&(other, side)| other != row && is_taken(other, side));
        let is_column = cells.iter().all(|line| line.len() == 1);
        let is_in_a_text = around != Default::default() && is_taken(row, side);
        let fill = ("fillDown", Msg::FillCells { row, side, text: text.clone() });

        if is_column && (cells.len() == 1 || reaches_a_row || is_in_a_text) {
            let card = [around.0, cells.concat().join("\n"), around.1].concat();
            let is_caption = side == 0 && self.has_one_caption(row);
            self.change_rows(None).write_text(row, side, card, is_caption);
            if cells.len() > 1 {
                self.tell(self.strings.get("pastedAsOne"), vec![fill, ("undo", Msg::Undo)]);
            }
        } else if side == 0 && draft.rows.iter().skip(row).all(|row| row.is_blank()) {
            // Below the last pair, it is a list like any other.
            self.paste(text);
        } else if reaches_a_row {
            let first = row + usize::from(!draft.rows[row].is_blank());
            let blank = Row { unit: draft.rows[row].unit.clone(), ..draft.blank_row() };
            let count = cells.len() - usize::from(first == row);
            self.change_rows(None);
            (0..count).for_each(|_| self.insert_row(row + 1, (Rc::new(blank.clone()), None)));
            self.write_cells(first, 0, cells);
            self.tell(self.strings.get("pastedAsRows"), vec![("undo", Msg::Undo)]);
        } else if filled.is_empty() {
            self.change_rows(None);
            self.write_cells(row, side, cells);
        } else {
            self.fill_cells(row, side, &text);
        }
    }

    /// Writes over whatever is there, as a spreadsheet does.
    pub(super) fn fill_cells(&mut self, row: usize, side: usize, text: &str) {
        self.change_rows(None);
        self.write_cells(row, side, cells(text));
        self.tell(self.strings.get("overwritten"), vec![("undo", Msg::Undo)]);
    }

    fn write_cells(&mut self, row: usize, side: usize, cells: Vec<Vec<String>>) {
        let draft = &mut self.state.draft;
        draft.extend_to(row + cells.len() - 1);
        for (row, line) in (row..).zip(cells) {
            let is_caption = side == 0 && line.len() == 1 && draft.repeats_a_photo(row);
            for (side, cell) in (side..draft.sides()).zip(line) {
                draft.write_text(row, side, cell, is_caption);
            }
        }
    }
}
