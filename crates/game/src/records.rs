//! The versioned text that saves and deck links are written in: a heading with the version, one
//! `key⇥value` on each line, and a checksum. A value may itself hold named fields, on one line.

pub use memory_match_deck::digits;
use memory_match_deck::fingerprint;

/// A kind of text, and the newest version of it that this release knows.
#[derive(Clone, Copy)]
pub(crate) struct Format<'a> {
    pub heading: &'a str,
    pub version: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records(pub Vec<(String, String)>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    /// A later release wrote it.
    Newer,
}

impl Format<'_> {
    /// The records, and the version that they were written in.
    pub fn read(self, text: &str) -> Result<(Records, u64), Unreadable> {
        // Editors add byte-order marks and carriage returns; real ones are escaped.
        let text: String = text.chars().filter(|&letter| letter != '\r').collect();
        let text = text.strip_prefix('\u{feff}').unwrap_or(&text).trim_ascii();
        let mut lines = text.split('\n');
        let version = lines.next().and_then(|first| first.strip_prefix(self.heading)?.trim_ascii().parse().ok());
        let version: u64 = version.filter(|&version| version > 0).ok_or(Unreadable::Damaged)?;
        if version > self.version {
            return Err(Unreadable::Newer);
        }
        let body_length = text.bytes().rposition(|byte| byte == b'\n').map_or(0, |end| end + 1);
        let (body, checksum) = text.split_at(body_length);
        if checksum.parse() != Ok(u64::from(fingerprint(body.as_bytes()))) {
            return Err(Unreadable::Damaged);
        }
        let fields = lines.filter_map(|line| line.split_once('\t'));
        Ok((Records(fields.map(|(key, value)| (unescaped(key), unescaped(value))).collect()), version))
    }

    pub fn write(self, records: &Records) -> String {
        let mut text = [self.heading, " ", &digits(self.version), "\n"].concat();
        for (key, value) in &records.0 {
            push_escaped(&mut text, key, '\t');
            push_escaped(&mut text, value, '\n');
        }
        let checksum = digits(fingerprint(text.as_bytes()).into());
        text + &checksum
    }
}

impl Records {
    /// Reads version 1 of a format.
    pub fn parse(heading: &str, text: &str) -> Result<Self, Unreadable> {
        Format { heading, version: 1 }.read(text).map(|(records, _)| records)
    }

    /// Writes version 1 of a format.
    pub fn to_text(&self, heading: &str) -> String {
        Format { heading, version: 1 }.write(self)
    }

    /// Reads `name=value&name=value`, as in an address. Whatever has no `=` is ignored.
    pub(crate) fn from_line(line: &str) -> Self {
        let fields = line.split('&').filter_map(|field| field.split_once('='));
        Self(fields.map(|(key, value)| (percent_decoded(key), percent_decoded(value))).collect())
    }

    pub(crate) fn to_line(&self) -> String {
        let mut line = String::new();
        for (key, value) in &self.0 {
            push_percent_encoded(&mut line, key, '=');
            push_percent_encoded(&mut line, value, '&');
        }
        line.pop();
        line
    }

    /// A record's text, which is empty when there is none.
    pub(crate) fn text(&self, key: &str) -> &str {
        self.get(key).unwrap_or_default()
    }

    /// A record's number, which is zero when there is none.
    pub(crate) fn number(&self, key: &str) -> u64 {
        self.text(key).parse().unwrap_or(0)
    }

    /// Leaves out a zero.
    pub(crate) fn push_number(&mut self, key: &str, number: u64) {
        if number > 0 {
            self.push(key, &digits(number));
        }
    }

    pub(crate) fn push_numbers(&mut self, numbers: &[(&str, u64)]) {
        numbers.iter().for_each(|(key, number)| self.push_number(key, *number));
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

fn push_percent_encoded(line: &mut String, field: &str, end: char) {
    for letter in field.chars() {
        if letter < ' ' || matches!(letter, '%' | '&' | '=') {
            line.push('%');
            push_hexadecimal(line, letter as u8);
        } else {
            line.push(letter);
        }
    }
    line.push(end);
}

pub(crate) fn push_hexadecimal(text: &mut String, byte: u8) {
    text.extend([byte / 16, byte % 16].into_iter().filter_map(|digit| char::from_digit(digit.into(), 16)));
}

/// Only ASCII is ever escaped, so an escape stands for one character.
fn percent_decoded(value: &str) -> String {
    let mut parts = value.split('%');
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let escape = part.split_at_checked(2).and_then(|(hex, rest)| Some((u64::from_str_radix(hex, 16).ok()?, rest)));
        let (byte, rest) = escape.unwrap_or((u64::from(b'%'), part));
        text.push(char::from(byte as u8));
        text.push_str(rest);
    }
    text
}
