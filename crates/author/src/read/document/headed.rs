//! Headings that each have their answer below.

use std::collections::HashMap;

use super::prose::{Paragraph, Prose};
use super::web::TERM_LEVEL;
use crate::limits::{Limit, MIN_SETS};
use crate::read::table::{Heading, Table};
use crate::read::text;

const MEANINGS: [&str; 4] = ["definition", "translation", "answer", "back"];

/// Nothing, if what stands under them is a list of its own.
pub fn table(prose: &Prose) -> Result<Option<Table>, Limit> {
    let paragraphs = without_refrains(&prose.paragraphs);
    let sections = Vec::from_iter(paragraphs.chunk_by(|_, next| next.level.is_none()));
    let headed = || sections.iter().filter(|section| section.len() > 1 && section[0].level.is_some());
    let count = |level| headed().filter(|section| section[0].level == level).count();
    let counts = Vec::from_iter((0..=TERM_LEVEL).map(|level| count(Some(level))));
    // Above the cards stand a few topics, and below them their examples.
    let most = counts.iter().copied().max().unwrap_or(0).max(MIN_SETS);
    let Some(level) = counts.iter().position(|&count| count >= MIN_SETS && count * 3 >= most * 2) else {
        return Ok(None);
    };
    let is_card = |section: &[&Paragraph]| section[0].level == Some(level as u8);
    let body = |section: &[&Paragraph]| Vec::from_iter(section[1..].iter().map(|it| it.cell.text.trim())).join("\n");
    let bodies = Vec::from_iter(headed().filter(|section| is_card(section)).map(|section| body(section)));
    let most_have = |meanings: &[&str]| {
        bodies.iter().filter(|body| field(body, meanings).is_some()).count() * 5 >= bodies.len() * 4
    };
    if most_have(&["question", "front", "word"]) && most_have(&MEANINGS) {
        return Ok(None);
    }
    let has_meanings = most_have(&MEANINGS);
    let all = bodies.join("\n");
    let (lines, is_short) = (all.lines().count(), all.len() < 40 * all.lines().count());
    let is_described = has_meanings || paragraphs.len() < prose.paragraphs.len();
    let are_lists =
        lines * 2 >= bodies.len() * 3 && text::is_list_of_pairs(&all) || lines > 4 * bodies.len() && is_short;
    let has_long_lists = paragraphs.iter().filter(|it| it.is_item).count() > 3 * bodies.len() && bodies.len() < 5;
    let is_letter = |section: &[&Paragraph]| matches!(section[0].cell.text.trim().as_bytes(), [b'A'..=b'Z']);
    let is_index = headed().filter(|it| is_card(it)).all(|section| is_letter(section) && section[1].is_item);
    if bodies.len() < MIN_SETS || (are_lists || has_long_lists || is_index) && !is_described {
        return Ok(None);
    }
    let mut table = Table::with_names(Vec::new());
    table.title = Some(prose.title(usize::from(!is_card(sections[0]))));
    for section in &sections {
        if is_card(section) {
            let body = body(section);
            let back = field(&body, &MEANINGS).filter(|_| has_meanings).unwrap_or(&body);
            table.push_texts(section[0].line, [section[0].cell.text.as_str(), back])?;
        } else {
            let is_topic = section[0].level.is_some_and(|own| usize::from(own) < level);
            let below = &section[is_topic.into()..];
            below.iter().try_for_each(|paragraph| table.push_aside(paragraph.line, &paragraph.cell.text))?;
        }
    }
    Ok(Some(table))
}

/// The text of the line that has such a label: `Meaning: a bend in a river`.
fn field<'a>(body: &'a str, meanings: &[&str]) -> Option<&'a str> {
    let is_wanted =
        |label: &str| Heading::of(label).is_some_and(|it| it.has(meanings)) || label == "A" && meanings == MEANINGS;
    let mut fields = body.lines().filter_map(text::label_and_text);
    fields.find(|(label, text)| is_wanted(label) && !text.trim().is_empty()).map(|(_, text)| text)
}

/// Leaves out what every card says alike, such as "Answer" or "Click to reveal".
fn without_refrains(paragraphs: &[Paragraph]) -> Vec<&Paragraph> {
    let mut times = HashMap::<_, usize>::new();
    paragraphs.iter().for_each(|it| *times.entry(it.cell.text.trim()).or_default() += 1);
    let own_headings = paragraphs.iter().filter(|it| it.level.is_some() && times[it.cell.text.trim()] == 1).count();
    let is_refrain = |paragraph: &&Paragraph| {
        let times = times[paragraph.cell.text.trim()];
        times >= 3 && own_headings >= 3 && times * 3 >= own_headings * 2
    };
    // What stands alone under a heading is its answer, however often it is the right one.
    let mut kept = Vec::new();
    for section in paragraphs.chunk_by(|_, next| next.level.is_none() || is_refrain(&next)) {
        let has_own_answer = section[1..].iter().any(|paragraph| !is_refrain(&paragraph));
        kept.extend(section.iter().filter(|paragraph| !has_own_answer || !is_refrain(paragraph)));
    }
    kept
}
