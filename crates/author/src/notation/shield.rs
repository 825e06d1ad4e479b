//! Keeps the signs in a formula from those who would take them for separators or for Markdown.

use super::marks::{Part, parts};

/// A shielded sign is a private character, this far from its own.
const OFFSET: u32 = 0x10_ff00;

/// The text with the signs and spaces of each formula shielded. Quotes, tabs and line ends stay, as a list needs them.
pub fn raised(text: &str) -> String {
    let mut shielded = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        let mut done = 0;
        for part in if line.contains(['\\', '$']) { parts(line) } else { Vec::new() } {
            // Between two dollars in one line may as well lie the end of one cell and the start of the next.
            let Part::Formula(marked) = part else { continue };
            let is_sure = !marked.written.starts_with('$')
                || marked.written.contains(['\\', '^', '_', '=', '(', '*', '+'])
                || marked.written.matches('|').count() == 2;
            let Some(start) = line[done..].find(marked.written).filter(|_| is_sure && marked.latex.is_some()) else {
                continue;
            };
            let shield = |c: char| {
                char::from_u32(OFFSET + c as u32)
                    .filter(|_| c == ' ' || c.is_ascii_punctuation() && c != '"')
                    .unwrap_or(c)
            };
            shielded += &line[done..done + start];
            shielded.extend(marked.written.chars().map(shield));
            done += start + marked.written.len();
        }
        shielded += &line[done..];
    }
    shielded
}

pub fn is_raised(text: &str) -> bool {
    !text.is_ascii() && text.contains(|c: char| c as u32 >= OFFSET)
}

pub fn lowered(text: &str) -> String {
    let lowered =
        |c: char| (c as u32).checked_sub(OFFSET).filter(|code| *code < 0x7f).and_then(char::from_u32).unwrap_or(c);
    text.chars().map(lowered).collect()
}
