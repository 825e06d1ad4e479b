//! The versioned text that saves and deck links are written in: a heading with the version, one
//! `key⇥value` on each line, and a checksum.

const VERSION: u64 = 1;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records(pub Vec<(String, String)>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    /// A later release wrote it.
    Newer,
}

impl Records {
    pub fn parse(heading: &str, text: &str) -> Result<Self, Unreadable> {
        // Editors add byte-order marks and carriage returns; real ones are escaped.
        let text: String = text.chars().filter(|&letter| letter != '\r').collect();
        let text = text.strip_prefix('\u{feff}').unwrap_or(&text).trim_ascii();
        let mut lines = text.split('\n');
        match lines.next().and_then(|first| first.strip_prefix(heading)?.trim_ascii().parse::<u64>().ok()) {
            Some(VERSION) => {}
            Some(version) if version > VERSION => return Err(Unreadable::Newer),
            _ => return Err(Unreadable::Damaged),
        }
        let body_length = text.bytes().rposition(|byte| byte == b'\n').map_or(0, |end| end + 1);
        let (body, checksum) = text.split_at(body_length);
        if checksum.parse() != Ok(u64::from(fingerprint(body))) {
            return Err(Unreadable::Damaged);
        }
        let fields = lines.filter_map(|line| line.split_once('\t'));
        Ok(Self(fields.map(|(key, value)| (unescaped(key), unescaped(value))).collect()))
    }

    pub fn to_text(&self, heading: &str) -> String {
        let mut text = [heading, " ", &digits(VERSION), "\n"].concat();
        for (key, value) in &self.0 {
            push_escaped(&mut text, key, '\t');
            push_escaped(&mut text, value, '\n');
        }
        let checksum = digits(fingerprint(&text).into());
        text + &checksum
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.iter().find(|(name, _)| name == key).map(|(_, value)| value.as_str())
    }

    pub fn push(&mut self, key: &str, value: &str) {
        self.0.push((key.to_owned(), value.to_owned()));
    }

    pub fn set(&mut self, key: &str, value: &str) {
        match self.0.iter_mut().find(|(name, _)| name == key) {
            Some((_, old)) => *old = value.to_owned(),
            None => self.push(key, value),
        }
    }

    pub fn remove(&mut self, key: &str) {
        self.0.retain(|(name, _)| name != key);
    }
}

/// FNV-1a.
pub(crate) fn fingerprint(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

/// A number in decimal, without the weight of `core::fmt` in the player.
pub fn digits(number: u64) -> String {
    let mut text = if number >= 10 { digits(number / 10) } else { String::new() };
    text.push(char::from(b'0' + (number % 10) as u8));
    text
}

/// Numbers with a space after each, as a record's value begins.
pub(crate) fn spaced(numbers: &[u64]) -> String {
    numbers.iter().fold(String::new(), |text, &number| text + &digits(number) + " ")
}

/// The inverse of [`spaced`]: the numbers at the start of a value, and the rest of it.
pub(crate) fn unspaced<const COUNT: usize>(text: &str) -> Option<([u64; COUNT], &str)> {
    fn fill<'a>(numbers: &mut [u64], mut rest: &'a str) -> Option<&'a str> {
        for number in numbers {
            let (word, after) = rest.split_once(' ')?;
            (*number, rest) = (word.parse().ok()?, after);
        }
        Some(rest)
    }
    let mut numbers = [0; COUNT];
    let rest = fill(&mut numbers, text)?;
    Some((numbers, rest))
}

const ESCAPES: [(char, char); 4] = [('\\', '\\'), ('\n', 'n'), ('\r', 'r'), ('\t', 't')];

fn push_escaped(text: &mut String, field: &str, end: char) {
    for letter in field.chars() {
        let escape = ESCAPES.iter().find(|(plain, _)| *plain == letter);
        if escape.is_some() {
            text.push('\\');
        }
        text.push(escape.map_or(letter, |(_, code)| *code));
    }
    text.push(end);
}

fn unescaped(field: &str) -> String {
    let mut text = String::new();
    let mut letters = field.chars();
    while let Some(letter) = letters.next() {
        let code = if letter == '\\' { letters.next() } else { None };
        text.push(ESCAPES.iter().find(|(_, escape)| Some(*escape) == code).map_or(letter, |(plain, _)| *plain));
    }
    text
}
