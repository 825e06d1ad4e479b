//! What people put around a typed list: numbers, bullets, rules and Markdown.

use crate::read::comment::is_comment;

/// The text with the fences of Markdown's code blocks blanked, as when it was copied from a chat.
pub fn unfenced(text: String) -> String {
    if !text.lines().take_while(|line| !line.contains('"')).any(|line| line.starts_with("```")) {
        return text;
    }
    let is_fence =
        |line: &str| line.trim().strip_prefix("```").is_some_and(|kind| kind.chars().all(char::is_alphabetic));
    // Examples of code among the headings of a page are no list.
    let outside = text.split("```").step_by(2).flat_map(str::lines).filter(|line| !line.trim().is_empty());
    let (headings, prose): (Vec<_>, Vec<_>) = outside.partition(|line| line.starts_with('#'));
    if headings.len() >= 2 && prose.len() >= headings.len() {
        return text;
    }
    text.lines().flat_map(|line| [if is_fence(line) { "" } else { line }, "\n"]).collect()
}

/// A line such as `-----` or `|---|:-:|`.
pub fn is_rule(line: &str) -> bool {
    let has_stroke =
        ["---", "===", "___", "***", "-|", "| - | - ", "-:", "───"].iter().any(|stroke| line.contains(stroke));
    has_stroke && line.chars().all(|c| "-=_*`+|:─┼ ".contains(c))
}

/// The text with its rules blanked and its numbering taken off, and whether it had any.
pub fn undecorated(text: &str) -> (String, bool) {
    let lines = || text.lines().filter(|line| !line.trim().is_empty() && !is_rule(line) && !is_comment(line));
    let count = lines().count();
    let numbers = |marker: Marker| lines().filter_map(marker).map(|(number, _)| number).collect::<Vec<_>>();
    let marker: Marker = if is_counting(&numbers(bare_number), count) { bare_number } else { marker };
    let numbers = numbers(marker);
    let in_order = numbers.windows(2).filter(|pair| pair[1] <= 1 || pair[1] == pair[0] + 1).count() + 1;
    let is_enough =
        numbers.len() >= 2 && numbers.len() * 2 >= count || numbers.len() >= 4 && numbers.len() * 3 >= count;
    let is_numbered = is_enough && in_order * 3 > numbers.len() * 2;
    // Quizlet's semicolon after each row, or the empty columns of a sheet with the whole list in its first.
    let only_ends_lines = |&mark: &char| {
        let is_elsewhere = lines().any(|line| line.trim_end().trim_end_matches(mark).contains([mark, '"']));
        let ends_entities = mark == ';' && lines().all(|line| line.contains('&'));
        count > 1
            && lines().take(count - 1).all(|line| line.trim_end().ends_with(mark))
            && !is_elsewhere
            && !ends_entities
    };
    let padding = [';', ','].into_iter().find(only_ends_lines);

    let mut plain = String::with_capacity(text.len());
    for line in text.lines() {
        let line = marker(line).filter(|_| is_numbered).map_or(line, |(_, rest)| rest);
        let ended = padding.map(|mark| line.trim_end().trim_end_matches(mark));
        plain.extend([if is_rule(line) { "" } else { ended.unwrap_or(line) }, "\n"]);
    }
    (plain, is_numbered)
}

type Marker = fn(&str) -> Option<(u64, &str)>;

/// Whether nearly all of `lines` count up from one. Bare numbers may well be part of the words, so no less will do.
fn is_counting(numbers: &[u64], lines: usize) -> bool {
    numbers.len() >= 3.max(lines.saturating_sub(2)) && numbers.iter().copied().eq(1..=numbers.len() as u64)
}

/// The number (0 for a bullet) and the rest of a line that starts like `1.`, `(2)`, `c)` or `•`.
fn marker(line: &str) -> Option<(u64, &str)> {
    let line = line.trim_start();
    let (number, rest) = if let Some(rest) = line.strip_prefix(['•', '◦', '▪', '●', '·', '・', '\u{f0b7}']) {
        (0, rest)
    } else if let Some(rest) = line.strip_prefix(['-', '*', '–']) {
        // An ending, such as `-ing`, has no capital.
        (
            0,
            rest.strip_prefix([' ', '\t'])
                .or(Some(rest).filter(|it| line.starts_with('-') && it.starts_with(char::is_uppercase)))?,
        )
    } else {
        let label = line.strip_prefix(['(', '[']).unwrap_or(line);
        let dashed = label.split_once("- ").filter(|(number, _)| number.parse::<u32>().is_ok());
        let (label, rest) = dashed.or_else(|| label.split_once(['.', ')', ']', '．', '、', '）']))?;
        match label.as_bytes() {
            [letter] if letter.is_ascii_alphabetic() => (u64::from(letter & 0x1f), rest.strip_prefix([' ', '\t'])?),
            [b'0'..=b'9', ..] if !rest.starts_with(char::is_numeric) => {
                (label.parse::<u32>().ok()?.into(), rest.strip_prefix(')').unwrap_or(rest))
            }
            _ => return None,
        }
    };
    let rest = rest.trim_start();
    // In `1. - first` the number is a side.
    let is_side = rest.is_empty() || rest.starts_with([',', ';', '=', '|', ':', '–']) || rest.starts_with("- ");
    (!is_side).then_some((number, rest))
}

/// A number and a space before a word, unless the line has a number elsewhere too: `2 pears - 2 Birnen`.
fn bare_number(line: &str) -> Option<(u64, &str)> {
    let (number, rest) = line.split_once(' ')?;
    let is_pair = [" - ", " – ", " = ", ": ", "\t", ",", ";"].iter().any(|separator| rest.contains(separator));
    let is_label = number.starts_with(char::is_numeric)
        && rest.starts_with(char::is_alphabetic)
        && !rest.contains(char::is_numeric);
    Some((number.parse::<u32>().ok()?.into(), rest)).filter(|_| is_label && is_pair)
}

/// A cell without the single quotes around all of it.
pub fn unquoted(cell: &str) -> Option<&str> {
    cell.trim().strip_prefix('\'')?.strip_suffix('\'')
}

/// A cell without the Markdown emphasis around all of it.
pub fn unemphasised(cell: &str) -> &str {
    let inside =
        |mark: &str| cell.trim().strip_prefix(mark)?.strip_suffix(mark).filter(|inside| !inside.contains(mark));
    ["**", "`", "*"].into_iter().find_map(inside).filter(|inside| !inside.trim().is_empty()).unwrap_or(cell)
}
