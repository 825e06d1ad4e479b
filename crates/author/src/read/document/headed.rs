//! Headings that each have their answer below.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::prose::{Paragraph, Prose};
use crate::limits::{Limit, MIN_SETS};
use crate::read::most_common::most_common;
use crate::read::table::Table;
use crate::read::text;

/// Nothing, if what stands under them is a list of its own.
pub fn table(prose: &Prose) -> Result<Option<Table>, Limit> {
    let paragraphs = without_refrains(&prose.paragraphs);
    let sections = Vec::from_iter(paragraphs.chunk_by(|_, next| next.level.is_none()));
    let headed = || sections.iter().filter(|section| section.len() > 1 && section[0].level.is_some());
    let Some(Reverse(level)) = most_common(headed().map(|section| Reverse(section[0].level))) else { return Ok(None) };
    let is_card = |section: &[&Paragraph]| section[0].level >= level;
    let body = |section: &[&Paragraph]| Vec::from_iter(section[1..].iter().map(|it| it.cell.text.trim())).join("\n");
    let bodies = Vec::from_iter(headed().filter(|section| is_card(section)).map(|section| body(section)));
    let all = bodies.join("\n");
    let (lines, is_short) = (all.lines().count(), all.len() < 40 * all.lines().count());
    let is_described = paragraphs.len() < prose.paragraphs.len();
    let are_lists =
        lines * 2 >= bodies.len() * 3 && text::is_list_of_pairs(&all) || lines > 4 * bodies.len() && is_short;
    if bodies.len() < MIN_SETS || are_lists && !is_described {
        return Ok(None);
    }
    let mut table = Table::with_names(Vec::new());
    table.title = Some(prose.title(usize::from(!is_card(sections[0]))));
    for section in &sections {
        if is_card(section) {
            table.push_texts(section[0].line, [section[0].cell.text.as_str(), &body(section)])?;
        } else {
            let below = &section[usize::from(section[0].level.is_some())..];
            below.iter().try_for_each(|paragraph| table.push_aside(paragraph.line, &paragraph.cell.text))?;
        }
    }
    Ok(Some(table))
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
