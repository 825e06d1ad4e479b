//! The little of CSS that matters here: comments, `url()`, and which elements a rule may reach.

use std::ops::Range;

pub fn without_comments(css: &str) -> String {
    let (mut bare, mut rest) = (String::new(), css);
    while let Some((before, (_, after))) = rest.split_once("/*").and_then(|(a, b)| Some((a, b.split_once("*/")?))) {
        bare.extend([before, " "]);
        rest = after;
    }
    bare + rest
}

/// Where the address in each `url()` stands, without its quotes.
pub fn addresses(css: &str) -> Vec<Range<usize>> {
    let (mut found, mut at) = (Vec::new(), 0);
    while let Some(offset) = css.as_bytes()[at..].windows(4).position(|name| name.eq_ignore_ascii_case(b"url(")) {
        let rest = css[at + offset + 4..].trim_start();
        let quote = rest.chars().next().filter(|quote| matches!(quote, '"' | '\''));
        let start = css.len() - rest.len() + usize::from(quote.is_some());
        at = css[start..].find(quote.unwrap_or(')')).map_or(css.len(), |length| start + length);
        found.push(start..at);
    }
    found
}

/// Each property with its value.
pub fn declarations(css: &str) -> impl Iterator<Item = (&str, &str)> {
    css.split(';').filter_map(|declaration| declaration.split_once(':')).map(|(name, value)| (name.trim(), value))
}

/// Each rule's selectors and declarations.
pub fn rules(sheet: &str) -> impl Iterator<Item = (&str, &str)> {
    let rules = sheet.split('}').filter_map(|rule| rule.rsplit_once('{'));
    rules.map(|(before, declarations)| (before.rsplit(['{', ';']).next().unwrap_or(before), declarations))
}

/// One thing that an element must have for a selector to reach it: `.class`, `#id`, its name, or else `*`.
pub fn requirement(selector: &str) -> &str {
    let last = selector.trim().rsplit([' ', '\t', '\r', '\n', '>', '+', '~']).next().unwrap_or_default();
    let plain = last.split([':', '[']).next().unwrap_or_default();
    match &plain[plain.rfind(['.', '#']).unwrap_or(0)..] {
        name if name.is_empty() || name.contains(['\\', '|', ')', ']']) => "*",
        name => name,
    }
}
