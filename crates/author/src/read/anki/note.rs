//! From the fields of one note to cells.

use crate::read::document::html_cell;
use crate::read::table::Cell;

/// A cloze note becomes its text with the first gap, what fills that gap, and its other fields.
/// Nothing, for a note that hides parts of a picture.
pub fn cells(fields: &[&str], is_html: bool) -> Option<Vec<Cell>> {
    let cell = |field: &str| {
        let (text, sounds) = without_sounds(field);
        let mut cell = if is_html { html_cell(&text) } else { Cell::of_text(text) };
        cell.files.extend(sounds);
        cell
    };
    let Some((index, cloze)) = fields.iter().enumerate().find_map(|(index, field)| Some((index, Cloze::parse(field)?)))
    else {
        return Some(fields.iter().map(|field| cell(field)).collect());
    };
    let others = fields.iter().enumerate().filter(|(other, _)| *other != index).map(|(_, field)| *field);
    let cells =
        [cloze.question.as_str(), &cloze.answers.join(", ")].into_iter().map(cell).chain(others.map(cell)).collect();
    (!fields[index].contains("::image-occlusion:")).then_some(cells)
}

fn without_sounds(field: &str) -> (String, Vec<String>) {
    let (mut text, mut sounds, mut rest) = (String::new(), Vec::new(), field);
    while let Some((before, tag)) = rest.split_once("[sound:")
        && let Some((name, after)) = tag.split_once(']')
    {
        text += before;
        sounds.push(name.replace("&amp;", "&"));
        rest = after;
    }
    (text + rest, sounds)
}

struct Cloze {
    question: String,
    answers: Vec<String>,
}

/// A `{{c1::answer::hint}}` that is still open. They may lie within one another.
#[derive(Default)]
struct Gap {
    is_asked: bool,
    /// Its content with the asked gaps in it blanked, and in full.
    shown: String,
    full: String,
}

impl Cloze {
    /// Asks for the gaps with the lowest number, as the note's first card does.
    fn parse(field: &str) -> Option<Self> {
        const DEEPEST: usize = 10;
        let first = field
            .match_indices("{{c")
            .filter_map(|(at, _)| opening(&field[at..]))
            .flat_map(|(numbers, _)| numbers)
            .min()?;
        let (mut open, mut answers, mut rest) = (vec![Gap::default()], Vec::new(), field);
        while let Some(character) = rest.chars().next() {
            if let Some((numbers, after)) = opening(rest).filter(|_| open.len() < DEEPEST) {
                open.push(Gap { is_asked: numbers.contains(&first), ..Gap::default() });
                rest = after;
            } else if let Some(after) = rest.strip_prefix("}}").filter(|_| open.len() > 1) {
                let (gap, outer) = (open.pop()?, open.last_mut()?);
                let (answer, hint) = gap.full.split_once("::").unwrap_or((&gap.full, "…"));
                outer.full += answer;
                if gap.is_asked {
                    outer.shown.extend(["[", hint, "]"]);
                    answers.push(answer.to_owned());
                } else {
                    outer.shown += gap.shown.split("::").next()?;
                }
                rest = after;
            } else {
                let gap = open.last_mut()?;
                gap.shown.push(character);
                gap.full.push(character);
                rest = &rest[character.len_utf8()..];
            }
        }
        answers.dedup();
        (!answers.is_empty()).then(|| Self { question: open.into_iter().map(|gap| gap.shown).collect(), answers })
    }
}

/// The numbers in a `{{c1::` or `{{c1,2::` at the start of `text`, and what follows.
fn opening(text: &str) -> Option<(Vec<u32>, &str)> {
    let rest = text.strip_prefix("{{c")?;
    let (numbers, after) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit() && c != ',')?);
    Some((numbers.split(',').map(|number| number.parse().ok()).collect::<Option<_>>()?, after.strip_prefix("::")?))
}
