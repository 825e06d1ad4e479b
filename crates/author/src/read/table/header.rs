//! Recognises the row that names the columns.

use super::content::{is_figure, script_of};
use super::heading::{Heading, is_known_tag, row_number};
use super::{Cell, Row};
use crate::read::attach::names_medium;

/// How many rows it takes to say what a column is like.
const ENOUGH: usize = 3;

/// Whether `row` has the words to name the columns of the rows `below` it.
pub fn is_header(row: &[&str], below: &[Vec<&str>]) -> bool {
    let most_below = |test: &dyn Fn(&[&str]) -> bool| {
        !below.is_empty() && below.iter().filter(|row| test(row)).count() * 2 >= below.len()
    };
    let column_is =
        |column: usize, test: &dyn Fn(&str) -> bool| most_below(&|row| row.get(column).is_some_and(|cell| test(cell)));
    let is_language = |cell: &str| Heading::of(cell).is_some_and(|heading| heading.is_language());
    let filled = || row.iter().copied().enumerate().filter(|(_, cell)| !cell.trim().is_empty());
    if filled().any(|(column, cell)| is_language(cell) && column_is(column, &is_language)) {
        return false;
    }
    let names_its_column = |(column, cell): (usize, &str)| match Heading::of(cell) {
        Some(heading) if heading.is("picture") || heading.is("sound") => column_is(column, &names_medium),
        Some(heading) if heading.is("number") => {
            filled().count() > 2 && column_is(column, &|cell| row_number(cell).is_some())
        }
        Some(heading) => {
            let is_side = ["definition", "translation", "question", "answer", "front", "back"]
                .iter()
                .any(|side| heading.is(side));
            filled().count() == 1
                && (heading.is("word") || heading.is_language() || is_side && !cell.starts_with(char::is_lowercase))
        }
        None => false,
    };
    // `it,es` may be a header or a pair; the pair comes with other short words.
    let are_tags = filled().count() > 1
        && filled().all(|(_, cell)| is_known_tag(cell.trim()))
        && filled().any(|(_, cell)| cell != row[0])
        && !most_below(&|row| row.iter().all(|cell| cell.chars().count() <= 3));
    let own = headings_in(row);
    // A heading for the words, above columns that hold far more than it does.
    let is_brief = |(column, cell): (usize, &str)| {
        below.len() >= ENOUGH && below.iter().all(|row| row.get(column).is_some_and(|it| it.len() > 3 * cell.len()))
    };
    let is_brief_with_heading = filled().any(is_brief)
        && filled().any(|(_, cell)| Heading::of(cell).is_some_and(|it| it.has(&["word", "definition", "question"])));
    filled().any(names_its_column)
        || are_tags
        || own > 0 && !most_below(&|row| headings_in(row) >= own)
        || is_brief_with_heading
}

/// How many cells are headings, if they are enough, and not one word with its translations.
fn headings_in(row: &[&str]) -> usize {
    let filled = row.iter().filter(|cell| !cell.trim().is_empty()).count();
    // Among three or more, `it` and `example_jp` count too.
    let heading = |cell: &&str| match filled > 2 && !cell.trim().contains(' ') {
        true => Some(Heading::in_header(cell)).filter(|heading| *heading != Heading::default()),
        false => Heading::of(cell),
    };
    let headings = Vec::from_iter(row.iter().filter_map(heading));
    let differ = headings.iter().any(|heading| heading.is_language() || *heading != headings[0]);
    if headings.len() >= 2 && headings.len() * 3 > filled && differ { headings.len() } else { 0 }
}

/// Whether a row is all in bold, and hardly any below it is.
pub fn is_bold(row: &Row, below: &[Row]) -> bool {
    let is_bold = |row: &Row| row.filled() >= 2 && row.cells.iter().all(|cell| cell.is_empty() || cell.is_bold);
    is_bold(row) && below.iter().filter(|row| is_bold(row)).count() * 4 < below.len()
}

/// Whether a row has words above a column of figures or pictures, or above one in another script.
pub fn differs_in_kind(row: &Row, below: &[Row]) -> bool {
    let differs = |(column, top): (usize, &Cell)| {
        let cells = Vec::from_iter(below.iter().filter_map(|row| row.cell(column)));
        let all = |test: &dyn Fn(&Cell) -> bool| cells.len() >= ENOUGH && cells.iter().all(|cell| test(cell));
        let is_medium = |cell: &Cell| !cell.files.is_empty() || names_medium(&cell.text);
        let letters = top.text.chars().filter(|c| c.is_alphabetic()).count();
        // `a` may be the pair of `α`, but not among other initials.
        let is_word = (letters >= 2 || letters == 1 && row.filled() > 2) && !top.text.contains(char::is_numeric);
        let script = cells.first().and_then(|cell| script_of(&cell.text));
        let is_foreign =
            script.is_some() && script != script_of(&top.text) && all(&|cell| script_of(&cell.text) == script);
        is_word && !is_medium(top) && (all(&|cell| is_figure(&cell.text)) || all(&is_medium) || is_foreign)
    };
    let texts = row.texts();
    let is_label = |text: &&str| text.split(' ').count() <= 4 && !text.ends_with(['?', '？', '.', '!', '。']);
    row.filled() >= 2
        && texts.iter().all(is_label)
        && texts.iter().any(|text| *text != texts[0])
        && !below
            .iter()
            .any(|other| texts.iter().zip(other.texts()).any(|(ours, theirs)| !ours.is_empty() && *ours == theirs))
        && row.cells.iter().enumerate().any(differs)
}

/// Whether one short cell names a language or a side, and the others may well be words that we do not know.
pub fn has_one_heading(row: &Row, below: &[Row]) -> bool {
    let is_side = |text: &str| {
        let is_named = |it: &Heading| it.has(&["word", "definition", "translation", "question", "answer"]);
        Heading::of(text).is_some_and(|it| it.is_language() || is_named(&it) && text.starts_with(char::is_uppercase))
    };
    let count = |row: &Row| row.texts().into_iter().filter(|text| is_side(text)).count();
    let is_short = row.texts().iter().all(|text| text.split(' ').count() <= 3);
    // `Spanish,Spain` is a pair.
    let is_name = |text: &&str| Heading::of(text).is_none() && text.starts_with(char::is_uppercase);
    if row.texts().iter().any(is_name)
        && row.texts().iter().any(|it| Heading::of(it).is_some_and(|it| it.is_language()))
    {
        return false;
    }
    let is_known = row.texts().into_iter().filter(|text| Heading::of(text).is_some()).count();
    row.filled() >= 2
        && is_short
        && (count(row), is_known) == (1, 1)
        && below.len() >= ENOUGH
        && below.iter().all(|row| count(row) == 0)
}

/// Whether a row has capitals above columns that have none. So might a pair of names.
pub fn differs_in_case(row: &Row, below: &[Row]) -> bool {
    let differs = |(column, top): (usize, &Cell)| {
        let cells = Vec::from_iter(below.iter().filter_map(|row| row.cell(column)));
        let is_small = |cell: &&Cell| cell.text.starts_with(char::is_lowercase);
        top.is_empty() || top.text.starts_with(char::is_uppercase) && cells.len() > ENOUGH && cells.iter().all(is_small)
    };
    row.filled() >= 2 && row.cells.iter().enumerate().all(differs)
}
