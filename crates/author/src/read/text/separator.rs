//! What may stand between the sides, and how likely one occurrence is to be a separator rather than text.

use std::ops::Range;

const DASHES: [char; 6] = ['-', '–', '—', '‒', '―', '−'];
const WIDE_SPACE: char = '\u{3000}';

/// From 0 (surely text) upwards. Only the order matters, and these marks.
pub type Likelihood = u8;
/// As programs write a separator: with no space after it.
pub const TIGHT: Likelihood = 90;
/// Between digits, where it may belong to a number or a sum.
pub const IN_NUMBER: Likelihood = 70;
pub const IN_SUM: Likelihood = 60;
/// Below this, it separates only if nearly every line has it: a hyphen, a slash, one space.
pub const PLAIN: Likelihood = 50;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Separator<'a> {
    /// Each row is one cell.
    None,
    Text(&'a str),
    /// Any dash or hyphen.
    Dash,
    /// Any run of spaces.
    Spaces,
}

/// Every separator that is found unaided, the likelier first.
pub fn usual<'a>() -> impl Iterator<Item = Separator<'a>> {
    const TEXTS: [&str; 26] = [
        "\t", ";", ",", "|", "<->", "<>", "⇔", "<=>", "-->", "->", "=>", "→", "↔", "⇒", "=", "＝", "；", ":", "：",
        "，", "،", "؛", "、", "/", "~", ">",
    ];
    TEXTS.into_iter().map(Separator::Text).chain([Separator::Dash, Separator::Spaces])
}

impl<'a> Separator<'a> {
    pub fn named(text: &'a str) -> Self {
        match text {
            "" => Self::None,
            " - " => Self::Dash,
            " " => Self::Spaces,
            _ => Self::Text(text),
        }
    }

    pub fn name(self) -> &'a str {
        match self {
            Self::None => "",
            Self::Dash => " - ",
            Self::Spaces => " ",
            Self::Text(text) => text,
        }
    }

    /// Whether programs write columns with it. People type the others, once in a row.
    pub fn makes_columns(self) -> bool {
        matches!(self, Self::Text("\t" | "," | ";" | "|"))
    }

    pub fn find(self, text: &str) -> Option<Range<usize>> {
        let run = |belongs: fn(char) -> bool| {
            let start = text.find(belongs)?;
            Some(start..text.len() - text[start..].trim_start_matches(belongs).len())
        };
        match self {
            Self::None => None,
            Self::Text(mark) if mark.len() == 1 => {
                memchr::memchr(mark.as_bytes()[0], text.as_bytes()).map(|start| start..start + 1)
            }
            Self::Text(mark) => text.find(mark).map(|start| start..start + mark.len()),
            Self::Dash => run(|c| DASHES.contains(&c)),
            Self::Spaces => run(|c| c == ' ' || c == WIDE_SPACE),
        }
    }

    /// Judges the occurrence `row[at]` by its neighbours.
    pub fn likelihood(self, row: &str, at: Range<usize>) -> Likelihood {
        let (before, mark, after) = (&row[..at.start], &row[at.clone()], &row[at.end..]);
        let space_before = before.ends_with(char::is_whitespace);
        let space_after = after.is_empty() || after.starts_with(char::is_whitespace);
        let spaced = space_before && space_after;
        let is_near = |c: &char| !c.is_whitespace();
        let last = before.chars().rev().take(40).find(is_near).unwrap_or(' ');
        let next = after.chars().take(40).find(is_near).unwrap_or(' ');
        let numbers = last.is_numeric() && next.is_numeric();
        match self {
            Self::None => 0,
            Self::Text("\t") => 150,
            Self::Text(";") if space_after && !after.is_empty() => 82,
            Self::Text(";") => 95,
            Self::Text(",") if space_after && !after.is_empty() => 72,
            Self::Text(",") if numbers => IN_NUMBER,
            Self::Text(",") => 92,
            Self::Text("|") if spaced => 94,
            Self::Text("|") => 91,
            Self::Text("<->" | "<=>" | "-->") => 89,
            Self::Text("->" | "=>" | "→" | "↔" | "⇒") => 88,
            Self::Text("=") if "<>!=,;'".contains(last) && !space_before || "=?_,".contains(next) => 0,
            Self::Text("=" | "＝" | "；" | "؛") => 84,
            Self::Text(":") if numbers && spaced => IN_SUM - 5,
            Self::Text(":") if space_after => 78,
            Self::Text(":" | "/") if numbers || next == '/' => 0,
            Self::Text("：") => 79,
            Self::Text("，" | "،") => 74,
            Self::Text(">") if numbers || !spaced => 0,
            Self::Text("/" | "~" | ">") if spaced => 56,
            Self::Text("、") => 54,
            Self::Text(":" | "/" | "~") => 40,
            Self::Text(_) => 86,
            Self::Dash if before.is_empty() => 0,
            Self::Dash if spaced && (numbers || after.chars().take(40).any(|c| c == '=')) => IN_SUM,
            Self::Dash if spaced => 85,
            Self::Dash if next.is_numeric() && (space_before || !last.is_alphabetic()) => 0,
            Self::Dash if space_before || space_after || mark != "-" => 65,
            Self::Dash => 35,
            Self::Spaces if before.is_empty() || after.is_empty() || ",;:".contains(last) => 0,
            Self::Spaces if mark.len() > 1 => 73,
            Self::Spaces if last.is_alphabetic() && next.is_alphabetic() && is_latin(last) != is_latin(next) => 45,
            Self::Spaces => 30,
        }
    }
}

fn is_latin(letter: char) -> bool {
    matches!(letter, ..'\u{370}' | '\u{1e00}'..='\u{1eff}')
}
