//! What is nearly JSON: one record on each line, or a list as a program has it: `words = [('a', 'b')]`.

use serde_json::Value;

/// The same as JSON, line for line. Nothing, if it is neither.
pub fn as_json(text: &str) -> Option<String> {
    let is_name = |name: &str| name.chars().all(|c| c.is_alphanumeric() || "_ ".contains(c));
    let text = text.split_once('=').filter(|(name, _)| is_name(name)).map_or(text, |(_, value)| value);
    let text = text.trim_end().trim_end_matches([',', ';']);
    let start = text.trim_start().trim_start_matches(|c: char| "[({".contains(c) || c.is_whitespace());
    if start.len() == text.trim_start().len() || !start.starts_with(['\'', '"']) {
        return None;
    }
    let (mut json, mut quote, mut depth, mut values) = (String::new(), None, 0_usize, 0);
    let mut letters = text.chars();
    while let Some(letter) = letters.next() {
        match (quote, letter) {
            (Some(_), '\\') => match letters.next()? {
                '\'' => json.push('\''),
                other => json.extend(['\\', other]),
            },
            (_, '\'' | '"') if quote.is_none_or(|open| open == letter) => {
                quote = quote.xor(Some(letter));
                json.push('"');
            }
            (Some(_), '"') => json += "\\\"",
            (None, ',') if depth == 0 => {}
            (None, '[' | '(' | '{') => {
                json.extend((depth == 0 && values > 0).then_some(','));
                (values, depth) = (values + usize::from(depth == 0), depth + 1);
                json.push(if letter == '{' { '{' } else { '[' });
            }
            (None, ']' | ')' | '}') => {
                depth = depth.checked_sub(1)?;
                json.push(if letter == '}' { '}' } else { ']' });
            }
            _ => json.push(letter),
        }
    }
    let json = if values > 1 { format!("[{json}]") } else { json };
    super::parse::<Value>(json.as_bytes()).is_ok().then_some(json)
}
