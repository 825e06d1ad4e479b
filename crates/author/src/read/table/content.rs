//! What one cell looks like.

use std::collections::HashSet;
use std::sync::LazyLock;

use crate::notation::is_number;
use crate::read::most_common::most_common;
use crate::script::Script;

/// Parts of speech, genders and articles.
static LABELS: LazyLock<HashSet<&str>> = LazyLock::new(|| include_str!("labels.txt").split_whitespace().collect());

/// `n.`, `(adj)`, `vt./vi.` or `der`.
pub fn is_label(text: &str) -> bool {
    let lower = if text.len() <= 40 { text.to_lowercase() } else { String::new() };
    let mut words = lower.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).peekable();
    words.peek().is_some() && words.all(|word| LABELS.contains(word))
}

/// The script that marks a text out: any other than Latin, which turns up in all of them. Japanese counts as Han.
pub fn script_of(text: &str) -> Option<Script> {
    let scripts = || text.chars().take(80).filter_map(Script::of);
    let own =
        scripts().filter(|script| *script != Script::Latin).map(|it| if it == Script::Kana { Script::Han } else { it });
    most_common(own).or_else(|| scripts().next())
}

/// A number, a date, a time or a sum.
pub fn is_figure(text: &str) -> bool {
    is_number(text) || text.contains(char::is_numeric) && !text.contains(char::is_alphabetic)
}

pub fn is_whole_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// `2 + 2`, `3/4`, `2³` or a formula: what has a number for its answer.
pub fn is_sum(text: &str) -> bool {
    text.contains("\\(") || text.contains(char::is_numeric) && text.contains(|c| "+-−×x*÷/:=√²³^%".contains(c))
}

/// `p. 12`, `#4`, `3.1.2`, `N5-017`, an address, or a time stamp.
pub fn is_reference(text: &str) -> bool {
    let digits = text.bytes().filter(u8::is_ascii_digit).count();
    let is_page = ["p.", "p ", "pp.", "pg", "S.", "S ", "#", "§"]
        .iter()
        .any(|lead| text.strip_prefix(lead).is_some_and(is_figure));
    let is_code = digits > 0
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
        && text.contains(|c: char| c.is_ascii_alphabetic())
        && (digits * 2 >= text.len()
            || text.contains(['-', '_']) && text.ends_with(|c: char| c.is_ascii_digit())
            || text.len() >= 24);
    let is_outline =
        text.matches('.').count() >= 2 && text.split('.').all(|part| is_whole_number(part) && part.len() < 3);
    is_page || is_code || is_outline || is_time_stamp(text) || text.starts_with("http") && text.contains("://")
}

pub fn is_time_stamp(text: &str) -> bool {
    text.starts_with("20") && text.contains(':') && text.bytes().filter(u8::is_ascii_digit).count() >= 12
}
