//! A glossary whose lines start with their term in bold.

use std::collections::HashSet;

use super::prose::{Paragraph, Prose};
use crate::limits::{Limit, MIN_SETS};
use crate::read::table::Table;

const MARKS: [char; 9] = [':', '：', '-', '–', '—', '=', '→', ' ', '\u{a0}'];

/// Nothing, unless most lines are such.
pub fn table(prose: &Prose) -> Result<Option<Table>, Limit> {
    let lines = Vec::from_iter(prose.paragraphs.iter().filter(|paragraph| paragraph.level.is_none()));
    let terms = HashSet::<_>::from_iter(lines.iter().filter_map(|line| sides(line)).map(|[term, _]| term));
    // Labels such as "Q1" and "A1" differ only in their numbers.
    let stems = HashSet::<_>::from_iter(terms.iter().map(|term| term.trim_end_matches(|c: char| !c.is_alphabetic())));
    if terms.len() < MIN_SETS || terms.len() * 10 < lines.len() * 7 || stems.len() * 2 <= terms.len() {
        return Ok(None);
    }
    let mut table = Table::with_names(Vec::new());
    let has_title = sides(&prose.paragraphs[0]).is_none();
    table.title = Some(prose.title(has_title.into()));
    for (at, paragraph) in prose.paragraphs.iter().enumerate() {
        match sides(paragraph).filter(|_| paragraph.level.is_none()) {
            Some(sides) => table.push_texts(paragraph.line, sides)?,
            None if at == 0 && paragraph.level.is_some() => {}
            None => table.push_aside(paragraph.line, &paragraph.cell.text)?,
        }
    }
    Ok(Some(table))
}

/// Not where a separator comes later, as in `**Hund** (m.) – dog`.
fn sides(paragraph: &Paragraph) -> Option<[&str; 2]> {
    let (term, rest) = paragraph.cell.text.split_at_checked(paragraph.bold_end)?;
    // A dash that is joined to what follows is a minus.
    let is_mark = |word: &&str| word.chars().all(|c| MARKS.contains(&c));
    let lead = rest.trim_start_matches([':', '：', '=', '–', '—']);
    let meaning = &lead[lead.split_inclusive(' ').take_while(is_mark).map(str::len).sum()..];
    let bare = term.trim_end_matches([':', '：', ' ']).trim_end_matches(" -");
    let is_marked = bare.len() < term.trim_end().len() || rest.trim_start().len() > meaning.len();
    let has_later_mark = [" - ", " – ", " — ", " = ", ": "].iter().any(|mark| meaning.contains(mark));
    let is_apart = is_marked || !has_later_mark && (term.ends_with(' ') || rest.starts_with(' '));
    (is_apart && !bare.trim().is_empty() && !meaning.trim().is_empty() && !rest.contains('\t'))
        .then_some([bare, meaning])
}
