//! A drawing's own entities, written out, so that nothing in it can hide behind a name.

use std::borrow::Cow;
use std::collections::HashMap;

use quick_xml::Reader;
use quick_xml::events::Event;

use super::TOO_MANY_SHAPES;
use crate::media::{MediaError, unreadable};

/// The bytes that entities may add. Illustrator's styles, their one heavy use, stay far below.
const MOST_GROWTH: usize = 10_000_000;
const MOST_NESTING: usize = 16;

struct Expansion<'a> {
    entities: HashMap<&'a str, Cow<'a, str>>,
    text: String,
    room: usize,
}

/// The document type goes too, unless it is just the standard's.
pub fn expanded(text: &str) -> Result<Cow<'_, str>, MediaError> {
    let mut reader = Reader::from_str(text);
    loop {
        let start = reader.buffer_position() as usize;
        match reader.read_event().map_err(unreadable)? {
            Event::DocType(declaration) if !is_standard(&declaration) => {
                let (before, after) = (&text[..start], &text[reader.buffer_position() as usize..]);
                let entities = declared(&declaration);
                let mut expansion = Expansion { entities, text: before.into(), room: MOST_GROWTH + after.len() };
                expansion.write(after, 0)?;
                return Ok(expansion.text.into());
            }
            Event::Start(_) | Event::Empty(_) | Event::Eof => return Ok(text.into()),
            _ => {}
        }
    }
}

pub fn is_standard(document_type: &str) -> bool {
    document_type.contains("http://www.w3.org/") && !document_type.contains('[')
}

fn declared(document_type: &str) -> HashMap<&str, Cow<'_, str>> {
    fn entity(declaration: &str) -> Option<(&str, Cow<'_, str>)> {
        let (name, rest) = declaration.trim_start().split_once(char::is_whitespace)?;
        let rest = rest.trim_start();
        // One that names a file has no quote here, and a picture loads none.
        let quote = rest.chars().next().filter(|quote| matches!(quote, '"' | '\''));
        let value = quote.and_then(|quote| rest.split(quote).nth(1)).unwrap_or_default();
        // Plain text may come to stand between either kind of quote.
        let escaped = || value.replace('"', "&quot;").replace('\'', "&apos;").into();
        Some((name, if value.contains('<') { value.into() } else { escaped() }))
    }
    // Of two with one name, the first counts.
    document_type.rsplit("<!ENTITY").filter_map(entity).collect()
}

impl Expansion<'_> {
    fn write(&mut self, text: &str, nesting: usize) -> Result<(), MediaError> {
        self.room = self.room.checked_sub(text.len()).filter(|_| nesting <= MOST_NESTING).ok_or(TOO_MANY_SHAPES)?;
        let mut pieces = text.split('&');
        self.text += pieces.next().unwrap_or_default();
        for piece in pieces {
            match piece.split_once(';').and_then(|(name, rest)| Some((self.entities.get(name)?.clone(), rest))) {
                Some((value, rest)) => {
                    self.write(&value, nesting + 1)?;
                    self.text += rest;
                }
                None => self.text.extend(["&", piece]),
            }
        }
        Ok(())
    }
}
