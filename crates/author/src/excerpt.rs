//! Users' text, as a message quotes it.

/// The start of `text`, on one line and safe to print on a terminal.
pub fn excerpt(text: &str, most: usize) -> String {
    let visible = |c: char| match c {
        '\n' => '↵',
        c if c.is_control() => ' ',
        c => c,
    };
    let mut start: String = text.chars().take(most).map(visible).collect();
    if text.chars().nth(most).is_some() {
        start.push('…');
    }
    start
}
