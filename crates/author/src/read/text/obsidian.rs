//! Flashcards among the notes of Obsidian: `front::back`, `front:::back`, and longer sides around a line with `?`.

use crate::limits::{Limit, MIN_SETS};
use crate::read::comment::is_comment;
use crate::read::table::{Table, is_title};

fn is_divider(line: &str) -> bool {
    matches!(line.trim(), "?" | "??")
}

fn is_tag(word: &str) -> bool {
    word.starts_with("#flashcard") || word == "#card"
}

/// `std::vector, a list` has another separator.
fn sides(line: &str) -> Option<[&str; 2]> {
    let (front, back) = line.split_once("::")?;
    let sides = [front, back.strip_prefix(':').unwrap_or(back)];
    (!line.contains('\t') && !front.contains("{{c") && sides.iter().all(|side| !side.trim().is_empty()))
        .then_some(sides)
}

pub fn has_cards(text: &str) -> bool {
    let lines = || text.lines().filter(|line| !line.trim().is_empty() && !is_comment(line));
    let (short, long) = (lines().filter_map(sides).count(), lines().filter(|line| is_divider(line)).count());
    let is_code = |line: &str| {
        sides(line).is_some_and(|[front, back]| {
            !front.contains(' ')
                && back.starts_with(char::is_alphanumeric)
                && [",", ";", " - ", ": "].iter().any(|mark| {
                    back.split(' ').next().is_some_and(|word| {
                        back[word.trim_end_matches([',', ';', ':']).len()..].starts_with(mark) || word.contains(mark)
                    })
                })
        })
    };
    let has_columns =
        lines().any(|line| line.matches("::").count() > 1) && lines().all(|line| line.matches("::").count() > 1);
    let stands_out =
        long > 0 && text.contains("\n\n") || short * 3 >= lines().count() || text.split_whitespace().any(is_tag);
    short + long >= MIN_SETS
        && stands_out
        && !has_columns
        && lines().filter(|line| is_code(line)).count() * 5 <= short * 4
}

pub fn table(text: &str) -> Result<Option<Table>, Limit> {
    if !text.contains("::") && !text.contains("\n?") || !has_cards(text) {
        return Ok(None);
    }
    let lines = Vec::from_iter(text.lines().map(untagged).zip(1..));
    let mut table = Table::default();
    let is_break = |line: &str| line.is_empty() || is_comment(line);
    for block in lines.chunk_by(|(line, _), (next, _)| !is_break(line) && !is_break(next)) {
        let joined = |lines: &[(String, usize)]| Vec::from_iter(lines.iter().map(|(line, _)| line.as_str())).join("\n");
        if let Some(divider) = block.iter().position(|(line, _)| is_divider(line)) {
            table.push_texts(block[0].1, [joined(&block[..divider]), joined(&block[divider + 1..])])?;
            continue;
        }
        for (line, number) in block {
            match sides(line) {
                Some(sides) => table.push_texts(*number, sides)?,
                None if table.rows.is_empty() && is_title(line) => table.push_texts(*number, [line])?,
                None => table.push_aside(*number, line)?,
            }
        }
    }
    Ok(Some(table))
}

/// A line without the tag that files its cards, and the `^id` that links lead to.
fn untagged(line: &str) -> String {
    let is_id = |word: &str| {
        word.len() > 5
            && word.strip_prefix('^').is_some_and(|id| id.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'-'))
    };
    Vec::from_iter(line.split(' ').filter(|word| !is_tag(word) && !is_id(word))).join(" ").trim().into()
}
