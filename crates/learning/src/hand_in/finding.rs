//! Finds the codes in whatever text they arrived in.

use super::{END, Received, START, Unreadable};

/// A word that ends as a code does and is this long has lost its start.
const SHORTEST_TAIL: usize = 16;
/// What mail and chat programs put into a long word: breaks, quotation marks and invisible hints.
const INSERTED: [char; 11] = [' ', '\t', '\r', '\n', '>', '=', '-', '\u{a0}', '\u{ad}', '\u{200b}', '\u{2060}'];

/// Every code, and everything that looks like a damaged one, in order.
pub fn find(text: &str) -> Vec<String> {
    let (mut found, mut rest) = (Vec::new(), text);
    while let Some(at) = rest.find(START) {
        let (before, from) = rest.split_at(at);
        let word = &from[..from.find(|letter: char| !letter.is_ascii_alphanumeric()).unwrap_or(from.len())];
        let word = &word[..word[START.len()..].find(START).map_or(word.len(), |next| next + START.len())];
        let (code, length) = whole_code(from).unwrap_or_else(|| (word.to_owned(), word.len()));
        found.extend(tails(before));
        // "MMR" is a word too, and may stand inside an address.
        let is_versioned = code[START.len()..].starts_with(|digit: char| digit.is_ascii_digit());
        let starts_a_word = !before.ends_with(|letter: char| letter.is_ascii_alphanumeric());
        if is_versioned && (starts_a_word || code.ends_with(END)) {
            found.push(code);
        }
        rest = &from[length..];
    }
    found.extend(tails(rest));
    found
}

/// The code at the start of `text` and how much of the text it takes, if it runs on to an end.
fn whole_code(text: &str) -> Option<(String, usize)> {
    let mut code = String::from(START);
    for (at, letter) in text.char_indices().skip(START.len()).filter(|(_, letter)| !INSERTED.contains(letter)) {
        if !letter.is_ascii_alphanumeric() || code.ends_with('M') && letter != 'M' {
            return None;
        }
        code.push(letter);
        if code.ends_with(END) {
            // A cut code runs on into the start of the next.
            let is_damaged = || matches!(Received::parse(&code), Err(Unreadable::Damaged(_)));
            return (!text[at + 1..].starts_with('R') || !is_damaged()).then_some((code, at + 1));
        }
    }
    None
}

fn tails(text: &str) -> impl Iterator<Item = String> {
    let is_tail =
        |word: &&str| word.len() >= SHORTEST_TAIL && word.strip_suffix(END).is_some_and(|it| !it.contains('M'));
    text.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(is_tail).map(str::to_owned)
}
