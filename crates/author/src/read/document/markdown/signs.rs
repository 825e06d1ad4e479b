//! Tells Markdown from a typed list that only has asterisks or hashes in it.

use pulldown_cmark::{Event, Parser, Tag};

use super::{OPTIONS, front_matter, with_bold_closed};
use crate::read::text::is_rule;

/// How many lines are looked at.
const SAMPLE: usize = 400;

pub fn is_markdown(text: &str) -> bool {
    let lines = Vec::from_iter(text.lines().filter(|line| !line.trim().is_empty()).take(SAMPLE));
    let count = |test: &dyn Fn(&str) -> bool| lines.iter().filter(|line| test(line)).count();
    let has_columns =
        count(&|line| line.trim().contains('\t') && !line.contains('|')) * 2 > lines.len() - count(&is_heading);
    let has_cells = count(&|line| line.trim_start().starts_with("<t") && line.contains("</td>")) >= 2;
    if !has_columns && (has_cells && text.contains("<table") || count(&|line| line.trim() == "</details>") >= 2) {
        return true;
    } else if has_columns
        || lines.iter().any(|line| line.starts_with('"') || line.contains(",\"") || line.contains(";\""))
            && count(&is_heading) < 2
            && !lines.iter().any(|line| line.starts_with('|'))
    {
        return false;
    }
    let (headings, marked) = (count(&is_heading), count(&has_markup));
    let has_table = lines.windows(2).any(|pair| pair[0].contains('|') && pair[1].contains('|') && is_rule(pair[1]));
    let has_terms = count(&|line| line.starts_with(": ")) >= 2;
    front_matter(text).is_some()
        || has_table
        || has_terms
        || headings >= 2
        || marked + headings >= 2
        || marked > 0 && text.contains("<!--")
}

fn is_heading(line: &str) -> bool {
    line.strip_prefix('#').is_some_and(|rest| rest.trim_start_matches('#').starts_with(' '))
        && !line.starts_with("# of ")
}

/// Whether a line has emphasis, code, a link or a comment. `__init__` and `2*3*4` have none.
fn has_markup(line: &str) -> bool {
    let stands_free = |start: usize| !line[..start].ends_with(|c: char| c.is_ascii_alphanumeric() || c == ')');
    let is_markup = |(event, at): (Event, std::ops::Range<usize>)| match event {
        Event::Start(Tag::Strong | Tag::Emphasis) => {
            stands_free(at.start) && !line[at.clone()].starts_with("__") && !line[..at.start].ends_with('_')
        }
        Event::Start(Tag::Link { .. } | Tag::Image { .. }) => {
            !line[at].starts_with('<') && !line.contains("]]") || line.contains("[[")
        }
        Event::Code(_) => true,
        Event::InlineHtml(html) | Event::Html(html) => html.starts_with("<!--") && html.contains("-->") && at.start > 0,
        _ => false,
    };
    line.len() < 2_000
        && line.contains(['*', '_', '`', '[', '<'])
        && (with_bold_closed(line) != line || Parser::new_ext(line, OPTIONS).into_offset_iter().any(is_markup))
}
