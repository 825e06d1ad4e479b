//! What stands above the pairs: a title, remarks and a header.

use super::content::is_figure;
use super::form::is_form;
use super::header::{differs_in_case, differs_in_kind, has_one_heading, is_bold, is_header};
use super::heading::{Heading, names_a_unit};
use super::{Row, Table};
use crate::read::attach::names_medium;
use crate::read::comment::is_comment;

/// How many rows that could be pairs may stand above a header.
const MOST_ABOVE: usize = 4;
const LOOK_BELOW: usize = 6;
/// A row must differ from all of these to be a header by that alone.
const LOOK_FAR_BELOW: usize = 200;
const LONGEST_TITLE: usize = 120;

#[derive(Default)]
pub struct Preamble {
    /// The number of rows before the header or, without one, the pairs.
    pub remarks: usize,
    pub has_header: bool,
    /// Whether the header could as well be a pair.
    pub is_header_unsure: bool,
    /// The first row, if it is a title.
    pub title: Option<String>,
    /// Whether the title could as well be half a pair.
    pub is_title_unsure: bool,
}

impl Preamble {
    pub fn of(table: &Table, wants_header: Option<bool>) -> Self {
        let rows = &table.rows[..];
        if table.names.is_some() || rows.is_empty() {
            return Self::default();
        }
        let first = rows.iter().position(|row| row.filled() >= 2).unwrap_or_else(|| first_word(rows));
        let found = find_header(table, first).filter(|_| wants_header != Some(false));
        let header =
            found.map(|(index, _)| index).or((wants_header == Some(true) && first < rows.len()).then_some(first));
        let is_split_title = header.is_none() && wants_header.is_none() && first == 0 && is_split_title(rows);
        let remarks = header.unwrap_or(first + usize::from(is_split_title));
        let text = rows[0].joined();
        let is_apart = header.is_some() || remarks > 1 || is_heading(&text) || has_gap_after(rows, 0);
        let stands_out = text.contains(' ') || rows.get(1).is_some_and(|next| !is_capital_start(next));
        let reads_as_title = stands_out && is_capital_start(&rows[0]);
        let is_title = remarks > 0 && (is_apart || reads_as_title) && is_title(&text);
        let bare = text.trim_start_matches(['#', '/', '*', ' ']).trim_end_matches([':', '*', ',', ';', ' ']);
        Self {
            remarks,
            has_header: header.is_some(),
            is_header_unsure: wants_header.is_none() && found.is_some_and(|(_, is_sure)| !is_sure),
            title: is_title.then(|| bare.into()),
            is_title_unsure: !is_apart || is_split_title,
        }
    }
}

/// Whether a line is short enough for a title, and not a worksheet's `Name: ____`.
pub fn is_title(text: &str) -> bool {
    !text.is_empty() && text.chars().count() <= LONGEST_TITLE && !is_form(&[text])
}

/// Whether the first row is a title with the separator in it: `Unit 6: Food`, or `Animals - week 3` above a gap.
fn is_split_title(rows: &[Row]) -> bool {
    let below = || 1..rows.len().min(LOOK_BELOW);
    let has_number = |row: &Row| row.joined().contains(char::is_numeric);
    let stands_out =
        |index: usize| !is_capital_start(&rows[index]) || has_number(&rows[0]) && !has_number(&rows[index]);
    let is_phrase =
        rows[0].texts().iter().any(|text| text.contains(' ')) && rows[0].joined().starts_with(char::is_uppercase);
    let is_a_unit = |index: usize| names_a_unit(&rows[index].cells[0].text);
    let is_set_apart =
        is_phrase && has_gap_after(rows, 0) && below().all(|index| stands_out(index) && !has_gap_after(rows, index));
    rows.len() > 3 && (is_set_apart || rows[0].cells.len() == 2 && is_a_unit(0) && !below().any(is_a_unit))
}

/// Whether a lone cell is plainly no word of the list.
pub fn is_heading(text: &str) -> bool {
    is_comment(text) || text.ends_with(':') && text.len() > 1
}

fn has_gap_after(rows: &[Row], index: usize) -> bool {
    rows.get(index + 1)
        .is_some_and(|next| next.line > rows[index].line + 1 + rows[index].joined().matches('\n').count())
}

/// Where a list of single words starts.
fn first_word(rows: &[Row]) -> usize {
    let headings = rows.iter().take_while(|row| is_heading(&row.joined())).count();
    let is_set_apart = rows.len() > 2 && has_gap_after(rows, 0) && !has_gap_after(rows, 1);
    headings.max(usize::from(is_set_apart))
}

/// The place of a table's header, if it is marked as one or plainly is one.
pub(super) fn plain_header(table: &Table) -> Option<usize> {
    let first = table.rows.iter().position(|row| row.filled() >= 2)?;
    let is_plain = |&(index, is_sure): &(usize, bool)| is_sure || Some(table.rows[index].line) == table.header_line;
    find_header(table, first).filter(is_plain).map(|(index, _)| index)
}

/// Its place, and whether that is sure.
fn find_header(table: &Table, first: usize) -> Option<(usize, bool)> {
    let rows = &table.rows[..];
    if let Some(marked) = rows.iter().position(|row| Some(row.line) == table.header_line) {
        // Markdown has no table without a header, so some people put their first pair there.
        let is_word = |text: &&str| text.starts_with(char::is_lowercase) && Heading::of(text).is_none();
        return Some((marked, !rows[marked].texts().iter().all(is_word)));
    }
    let has_pairs = rows.get(first)?.filled() >= 2;
    let below = |index: usize, count: usize| &rows[index + 1..rows.len().min(index + 1 + count)];
    let is_candidate = |index: &usize| !has_pairs || rows[*index].filled() >= 2;
    let candidates = (first..rows.len().min(first + 1 + if has_pairs { MOST_ABOVE } else { 0 })).filter(is_candidate);
    let by_words = |&index: &usize| {
        is_header(&rows[index].texts(), &Vec::from_iter(below(index, LOOK_BELOW).iter().map(Row::texts)))
            && (index == first || follows_remarks(rows, first, index))
    };
    let by_look = |&index: &usize| {
        let (row, below) = (&rows[index], below(index, LOOK_FAR_BELOW));
        let is_near = index <= first + 1 && rows.len() > index + 2;
        let follows_title = is_near && is_capital_start(&rows[first]) && is_capital_start(row);
        is_bold(row, below)
            && (index == first
                || is_near && is_bold(&rows[first], below)
                || follows_title && is_shown_apart(rows, first))
            || differs_in_kind(row, below) && (index == first || follows_title)
    };
    // Of two rows in bold, the first is a title.
    let sure = candidates.clone().find(by_words).or_else(|| candidates.rev().find(by_look));
    let is_likely = || {
        differs_in_case(&rows[first], below(first, LOOK_FAR_BELOW))
            || has_one_heading(&rows[first], below(first, LOOK_BELOW))
    };
    // A first pair may be in another script than the rest.
    let is_sure = |index: usize| {
        let is_in_letters = |row: &Row| {
            row.cells.iter().all(|it| it.files.is_empty() && !is_figure(&it.text) && !names_medium(&it.text))
        };
        by_words(&index) || is_bold(&rows[index], below(index, LOOK_FAR_BELOW)) || !is_in_letters(&rows[index + 1])
    };
    sure.map(|index| (index, is_sure(index))).or_else(|| is_likely().then_some((first, false)))
}

/// Whether a row is unlike a pair: it has a gap below it, a number or a colon.
fn is_shown_apart(rows: &[Row], index: usize) -> bool {
    has_gap_after(rows, index) || rows[index].joined().contains(|c: char| c.is_numeric() || c == ':')
}

/// Whether the rows from `first` up to a header are no pairs, but a title with a comma or `Class:,3b`.
fn follows_remarks(rows: &[Row], first: usize, header: usize) -> bool {
    let is_capital = |row: &Row| row.texts().iter().all(|text| !text.starts_with(char::is_lowercase));
    let is_remark =
        |row: &Row| row.filled() < rows[header].filled() || row.texts().iter().any(|text| text.ends_with(':'));
    let stands_out = is_capital(&rows[header]) && rows.get(header + 1).is_some_and(|next| !is_capital(next));
    let languages: Vec<String> = rows[header].texts().iter().map(|text| Heading::in_header(text).lang).collect();
    let names_language = languages.iter().any(|lang| *lang != languages[0]);
    let is_side =
        |text: &&str| Heading::in_header(text).has(&["definition", "translation", "answer", "date", "capital"]);
    let names_sides = is_capital(&rows[header]) && rows.len() > header + 2 && rows[header].texts().iter().any(is_side);
    let is_short = header - first <= 2 && rows.len() > header + 2;
    let is_repeat = rows[first..header].iter().any(|row| row.texts() == rows[header].texts());
    !is_repeat
        && (rows[first..header].iter().all(is_remark)
            || is_short && has_gap_after(rows, header - 1)
            || header == first + 1 && is_capital_start(&rows[first]) && (stands_out || names_language || names_sides))
}

fn is_capital_start(row: &Row) -> bool {
    !row.joined().starts_with(char::is_lowercase)
}
