//! Finds the codes in whatever text they arrived in.

use super::{END, Received, START, Unreadable};

/// A word that ends as a code does and is this long has lost its start.
const SHORTEST_TAIL: usize = 16;
/// What mail and chat programs put into a long word: breaks, quotation marks and invisible hints.
const INSERTED: [char; 11] = [' ', '\t', '\r', '\n', '>', '=', '-', '\u{a0}', '\u{ad}', '\u{200b}', '\u{2060}'];

/// Every code, and everything that looks like a damaged one, in order.
pub fn find(text: &str) -> Vec<String> {
    let is_versioned = |at: &usize| text[at + START.len()..].starts_with(|digit: char| digit.is_ascii_digit());
    let starts = Vec::from_iter(text.match_indices(START).map(|(at, _)| at).filter(is_versioned));
    let mut found = Vec::from_iter(tails(&text[..starts.first().copied().unwrap_or(text.len())]));
    for (&start, &next) in starts.iter().zip(starts.iter().skip(1).chain([&text.len()])) {
        let stretch = &text[start..next];
        let word = stretch.split(|letter: char| !letter.is_ascii_alphanumeric()).next().unwrap_or_default();
        let (code, length) = whole_code(stretch).unwrap_or_else(|| (word.to_owned(), word.len()));
        // Any four letters may stand inside an address.
        if code.ends_with(END) || !text[..start].ends_with(|letter: char| letter.is_ascii_alphanumeric()) {
            found.push(code);
        }
        found.extend(tails(&stretch[length..]));
    }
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
            // A cut code may have run on into the end of another.
            let is_unbroken = code.len() == at + 1;
            return (is_unbroken || !matches!(Received::parse(&code), Err(Unreadable::Damaged(_))))
                .then_some((code, at + 1));
        }
    }
    None
}

fn tails(text: &str) -> impl Iterator<Item = String> {
    let is_tail =
        |word: &&str| word.len() >= SHORTEST_TAIL && word.strip_suffix(END).is_some_and(|it| !it.contains('M'));
    text.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(is_tail).map(str::to_owned)
}
