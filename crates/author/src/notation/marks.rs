//! Finds the formulas and readings in a text.

use super::colour::is_colour;
use super::ruby;

/// An invisible separator. Inside a mark it keeps that from being one, and no card shows it.
pub const GUARD: char = '\u{2063}';

/// What opens a formula, and what closes it. `[$]` and `[latex]` are Anki's.
const MARKS: [(&str, &str); 6] =
    [("\\(", "\\)"), ("\\[", "\\]"), ("$$", "$$"), ("[$$]", "[/$$]"), ("[$]", "[/$]"), ("[latex]", "[/latex]")];
const CHEMISTRY: [&str; 2] = ["\\ce{", "\\pu{"];

pub enum Part<'a> {
    Text(&'a str),
    Formula(Marked<'a>),
    Ruby { base: &'a str, reading: &'a str },
}

pub struct Marked<'a> {
    /// With its marks.
    pub written: &'a str,
    /// Nothing, if it is never closed.
    pub latex: Option<&'a str>,
}

pub fn parts(written: &str) -> Vec<Part<'_>> {
    let (mut parts, mut start, mut at) = (Vec::new(), 0, 0);
    // Whatever is longer is refused anyway, and a search for each closing mark would take long.
    let is_searched = written.len() <= 4 * crate::limits::MAX_FACE_CHARACTERS;
    while let Some(found) = written[at..].find(['\\', '$', '[']).filter(|_| is_searched) {
        at += found;
        let (before, rest) = (&written[start..at], &written[at..]);
        let length = if let Some(marked) = formula(before, rest) {
            let length = marked.written.len();
            parts.push(Part::Text(before));
            // Between these marks stands a page of LaTeX, with its formulas marked again.
            let page = marked.latex.filter(|_| rest.starts_with("[latex]")).map(self::parts);
            match page.filter(|page| page.iter().any(|part| matches!(part, Part::Formula(_)))) {
                Some(page) => parts.extend(page),
                None => parts.push(Part::Formula(marked)),
            }
            length
        } else if let Some((read, length)) = ruby::at(before, rest) {
            parts.extend(read);
            length
        } else {
            at += 1;
            continue;
        };
        at += length;
        start = at;
    }
    parts.push(Part::Text(&written[start..]));
    parts.retain(|part| !matches!(part, Part::Text("")));
    parts
}

/// The formula that `rest` starts with.
fn formula<'a>(before: &str, rest: &'a str) -> Option<Marked<'a>> {
    if CHEMISTRY.iter().any(|command| rest.starts_with(command)) {
        let whole = group_end(rest).map(|end| &rest[..end]);
        return Some(Marked { written: whole.unwrap_or(rest), latex: whole });
    }
    let Some((open, close)) = MARKS.into_iter().find(|(open, _)| rest.starts_with(open)) else {
        return between_dollars(before, rest);
    };
    let inside = &rest[open.len()..];
    match inside.split_once(close) {
        _ if inside.starts_with(GUARD) || open == "$$" && inside.starts_with('$') => None,
        // `$$ cheap, $$$ dear`
        Some((latex, after)) if latex.trim().is_empty() || open == "$$" && after.starts_with('$') => None,
        Some((latex, _)) => {
            Some(Marked { written: &rest[..open.len() + latex.len() + close.len()], latex: Some(latex) })
        }
        None => (open == "\\(" && inside.contains(['\\', '^', '_'])).then_some(Marked { written: rest, latex: None }),
    }
}

/// A price has a space or a digit where a formula cannot: `$3 and $4`, `$5-$10`, `5$, 10$`.
fn between_dollars<'a>(before: &str, rest: &'a str) -> Option<Marked<'a>> {
    let inside = rest.strip_prefix('$')?;
    let end = inside.match_indices('$').map(|(at, _)| at).find(|&at| !inside[..at].ends_with('\\'))?;
    let (latex, after) = (&inside[..end], &inside[end + 1..]);
    let is_glued = before.ends_with(|c: char| c.is_ascii_alphanumeric() || "\\$".contains(c));
    let is_tight = !latex.is_empty() && latex.trim().len() == latex.len() && !latex.contains(['\n', GUARD]);
    // `$HOME/$USER` and `$a+$b` are a program's variables.
    let leads_on = latex.ends_with(|c: char| c.is_ascii_punctuation() && !")]}!'".contains(c))
        && after.starts_with(|c: char| c.is_ascii_alphabetic() || "{(".contains(c));
    let says_something = latex.contains(|c: char| c.is_alphanumeric() || !c.is_ascii());
    (!is_glued && is_tight && says_something && !leads_on && !after.starts_with(char::is_numeric))
        .then_some(Marked { written: &rest[..end + 2], latex: Some(latex) })
}

/// Just behind the brace that closes the first one.
fn group_end(text: &str) -> Option<usize> {
    let mut depth = 0;
    text.match_indices(['{', '}']).find_map(|(at, brace)| {
        depth += if brace == "{" { 1 } else { -1 };
        (depth == 0).then_some(at + 1)
    })
}

/// What to write for a card to show exactly this text.
pub fn verbatim(text: &str) -> String {
    if !is_colour(text) && parts(text).iter().all(|part| matches!(part, Part::Text(_))) {
        return text.into();
    }
    text.chars().flat_map(|c| [Some(c), "\\$[#".contains(c).then_some(GUARD)]).flatten().collect()
}
