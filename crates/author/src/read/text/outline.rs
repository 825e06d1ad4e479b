//! A list whose backs stand under their fronts, indented, quoted or behind a colon.

use crate::limits::{Limit, MIN_SETS};
use crate::read::comment::is_comment;
use crate::read::table::Table;

pub fn table(text: &str) -> Result<Option<Table>, Limit> {
    let lines =
        Vec::from_iter(text.lines().zip(1..).filter(|(line, _)| !line.trim_matches(['-', ' ', '\t']).is_empty()));
    let is_term = |line: &str| line.trim_end().ends_with(':');
    let has_colons =
        lines.first().is_some_and(|it| is_term(it.0)) && lines.iter().filter(|it| is_term(it.0)).count() >= 3;
    let is_under =
        |line: &str| if has_colons { !is_term(line) } else { line.starts_with(['\t', '>']) || line.starts_with("  ") };
    let entries = Vec::from_iter(lines.chunk_by(|_, (next, _)| is_under(next)));
    let fronts = Vec::from_iter(entries.iter().filter(|entry| !is_comment(entry[0].0)));
    let backs = Vec::from_iter(fronts.iter().filter(|entry| entry.len() > 1).map(|entry| joined(&entry[1..])));
    let joined_fronts = Vec::from_iter(fronts.iter().map(|entry| front(entry[0].0))).join("\n");
    // A topic with its pairs under it, or a pair with its example, is for the separator to read.
    let are_pairs = |text: &str| text.contains('\t') || super::is_list_of_pairs(text);
    if backs.len() < MIN_SETS
        || backs.len() * 5 < fronts.len() * 4
        || lines.len() > 6 * entries.len()
        || are_pairs(&joined_fronts)
        || (has_colons || lines.len() * 2 > entries.len() * 5) && are_pairs(&backs.join("\n"))
    {
        return Ok(None);
    }
    let mut table = Table::default();
    for entry in entries {
        table.push_texts(entry[0].1, [front(entry[0].0), &joined(&entry[1..])])?;
    }
    Ok(Some(table))
}

fn joined(lines: &[(&str, usize)]) -> String {
    Vec::from_iter(lines.iter().map(|(line, _)| unmarked(line))).join("\n")
}

fn front(line: &str) -> &str {
    unmarked(line).trim_end_matches(':')
}

fn unmarked(line: &str) -> &str {
    let line = line.trim();
    ["- ", "* ", "+ ", "• ", ">"].iter().find_map(|mark| line.strip_prefix(mark)).unwrap_or(line).trim_start()
}
