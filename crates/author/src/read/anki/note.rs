//! From the fields of one note to cells.

use super::speech::Speech;
use crate::concern::Cause;
use crate::limits::MAX_FACE_CHARACTERS;
use crate::notation::GUARD;
use crate::read::document::{html_cell, html_field};
use crate::read::table::Cell;
use crate::script::{is_han, is_kana};

#[derive(Default)]
pub struct Note {
    pub cells: Vec<Cell>,
    pub is_cloze: bool,
    /// The columns that are read aloud, each with its language.
    pub languages: Vec<(usize, String)>,
    pub causes: Vec<Cause>,
}

impl Note {
    /// A cloze note becomes its text with the first gap, what fills that gap, and its other fields.
    /// Nothing, for a note that hides parts of a picture.
    pub fn of(fields: &[&str], is_html: bool) -> Option<Self> {
        let cloze = fields.iter().enumerate().find_map(|(index, field)| Some((index, Cloze::parse(field)?)));
        let mut note = Self { is_cloze: cloze.is_some(), ..Self::default() };
        if let Some((index, cloze)) = &cloze {
            if fields[*index].contains("::image-occlusion:") {
                return None;
            }
            note.add(&cloze.question, is_html);
            note.add(&cloze.answers.join(", "), is_html);
        }
        let is_other = |(at, _): &(usize, _)| cloze.as_ref().is_none_or(|(index, _)| index != at);
        fields.iter().enumerate().filter(is_other).for_each(|(_, field)| note.add(field, is_html));
        Some(note)
    }

    /// What is spoken stands on the card if nothing else does.
    fn add(&mut self, field: &str, is_html: bool) {
        let (text, sounds) = without_sounds(field);
        let read = |text: &str| if is_html { html_field(text) } else { (Cell::of_text(text.trim()), Vec::new()) };
        let speech = Speech::of(&text);
        let (mut cell, causes) = read(&speech.shown);
        let spoken = read(&speech.spoken).0.text;
        if !speech.language.is_empty() && (cell.text.is_empty() || cell.text == spoken) {
            self.languages.push((self.cells.len(), speech.language));
            cell.text = spoken;
        } else if cell.text.is_empty() {
            cell.text = spoken;
        }
        cell.files.extend(sounds);
        self.cells.push(cell);
        self.causes.extend(causes);
    }
}

fn without_sounds(field: &str) -> (String, Vec<String>) {
    let (mut text, mut sounds, mut rest) = (String::new(), Vec::new(), field);
    while let Some((before, tag)) = rest.split_once("[sound:")
        && let Some((name, after)) = tag.split_once(']')
    {
        text += before;
        // Decoded as an attribute, whose spaces stay as they are.
        sounds.extend(html_cell(&format!("<img src=\"{}\">", name.replace('"', "&quot;"))).files);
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
                    let in_formula = ends_in_formula(&outer.shown);
                    // A hint behind a Chinese character is not its reading.
                    let guard = (hint != "…" && outer.shown.ends_with(|c| is_han(c) || is_kana(c))).then_some(GUARD);
                    outer.shown.extend(['['].into_iter().chain(guard).chain(hint.chars()).chain([']']));
                    answers.push(if in_formula { format!("\\({answer}\\)") } else { answer.to_owned() });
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

fn ends_in_formula(text: &str) -> bool {
    let text = &text[text.ceil_char_boundary(text.len().saturating_sub(MAX_FACE_CHARACTERS))..];
    let last = |marks: [&str; 2]| marks.iter().filter_map(|mark| text.rfind(mark)).max();
    last(["\\(", "\\["]) > last(["\\)", "\\]"])
}

/// The numbers in a `{{c1::` or `{{c1,2::` at the start of `text`, and what follows.
fn opening(text: &str) -> Option<(Vec<u32>, &str)> {
    let rest = text.strip_prefix("{{c")?;
    let (numbers, after) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit() && c != ',')?);
    Some((numbers.split(',').map(|number| number.parse().ok()).collect::<Option<_>>()?, after.strip_prefix("::")?))
}
