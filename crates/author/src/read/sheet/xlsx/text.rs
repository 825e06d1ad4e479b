//! The text of a cell, in its runs.

use super::styles::restyle;
use crate::limits::{Limit, MAX_CELLS};
use crate::notation::ruby;
use crate::read::Error;
use crate::read::archive::Archive;
use crate::read::style::{Style, Written};
use crate::read::xml::{Node, walk_part};

#[derive(Default)]
pub struct Runs {
    /// A run without a style has its cell's.
    runs: Vec<(String, Option<Style>)>,
    /// The characters that each reading is for, from the first to just behind the last.
    readings: Vec<(usize, usize, String)>,
}

/// Collects [`Runs`] from the events inside a string's element.
#[derive(Default)]
pub struct Collector {
    pub runs: Runs,
    style: Option<Style>,
    is_text: bool,
    is_reading: bool,
}

impl Collector {
    pub fn feed(&mut self, node: Node) {
        let Runs { runs, readings } = &mut self.runs;
        match node {
            Node::Open("rPr", _) => self.style = Some(Style::default()),
            Node::Close("r") => self.style = None,
            Node::Open("rPh", attributes) => {
                let [from, to] = ["sb", "eb"].map(|name| attributes.number(name).unwrap_or(0));
                readings.push((from, to, String::new()));
                self.is_reading = true;
            }
            Node::Close("rPh") => self.is_reading = false,
            Node::Open("t", _) => {
                runs.extend((!self.is_reading).then(|| (String::new(), self.style)));
                self.is_text = true;
            }
            Node::Close("t") => self.is_text = false,
            Node::Text(text) if self.is_text && self.is_reading => {
                readings.last_mut().into_iter().for_each(|it| it.2 += text)
            }
            Node::Text(text) if self.is_text => runs.last_mut().into_iter().for_each(|run| run.0 += text),
            Node::Open(name, attributes) => self.style.iter_mut().for_each(|style| restyle(style, name, attributes)),
            _ => {}
        }
    }
}

impl Runs {
    /// Excel notes how every Japanese word was typed, and shows that only where it is asked to.
    pub fn written(&self, style: Style, shows_readings: bool) -> Written {
        let mut written = Written::default();
        if shows_readings && !self.readings.is_empty() {
            written.push(&self.with_readings(), style);
            return written;
        }
        for (text, own) in &self.runs {
            written.push(&unescaped(text), own.map_or(style, |own| Style { is_hidden: style.is_hidden, ..own }));
        }
        written
    }

    fn with_readings(&self) -> String {
        let letters = Vec::from_iter(self.runs.iter().flat_map(|(text, _)| text.chars()));
        let (mut text, mut done) = (String::new(), 0);
        for (from, to, reading) in &self.readings {
            let Some((before, word)) = letters.get(done..*from).zip(letters.get(*from..*to)) else { continue };
            text.extend(before);
            text += &ruby::written(&text, &String::from_iter(word), reading);
            done = *to;
        }
        text + &String::from_iter(&letters[done..])
    }
}

pub fn shared(archive: &Archive, path: &str) -> Result<Vec<Runs>, Error> {
    let (mut strings, mut string) = (Vec::new(), Collector::default());
    walk_part(archive, path, &[], |node| match node {
        _ if strings.len() > MAX_CELLS => {}
        Node::Close("si") => strings.push(std::mem::take(&mut string).runs),
        _ => string.feed(node),
    })?;
    if strings.len() > MAX_CELLS { Err(Limit::Cells.into()) } else { Ok(strings) }
}

/// Excel writes a character that XML cannot hold as `_x000D_`.
pub fn unescaped(text: &str) -> String {
    let (mut plain, mut rest) = (String::new(), text);
    while let Some((before, after)) = rest.split_once("_x") {
        let code = after
            .get(..4)
            .filter(|_| after[4..].starts_with('_'))
            .and_then(|digits| u32::from_str_radix(digits, 16).ok());
        let letter = code.and_then(char::from_u32);
        plain += before;
        plain += &letter.map_or("_x".into(), String::from);
        rest = &after[letter.map_or(0, |_| 5)..];
    }
    plain + rest
}
