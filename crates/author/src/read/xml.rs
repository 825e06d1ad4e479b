//! XML as a stream of events, so that a large sheet never stands in memory as a tree.

use std::collections::HashMap;

use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::Error;
use super::archive::{Archive, joined, parent};
use crate::limits::Limit;

/// Names come without their prefix.
pub enum Node<'a> {
    Open(&'a str, Attributes<'a>),
    Close(&'a str),
    Text(&'a str),
}

#[derive(Clone, Copy)]
pub struct Attributes<'a>(&'a BytesStart<'a>);

impl Attributes<'_> {
    /// Of two with this name but different prefixes, the last.
    pub fn get(self, name: &str) -> Option<String> {
        let mut attributes = self.0.attributes();
        let found = attributes
            .with_checks(false)
            .flatten()
            .filter(|attribute| attribute.key.local_name().as_ref() == name)
            .last()?;
        Some(found.normalized_value(XmlVersion::Explicit1_0).ok()?.into_owned())
    }

    /// Whether it is `1` or `true`.
    pub fn is_on(self, name: &str) -> bool {
        self.get(name).is_some_and(|value| value == "1" || value == "true")
    }

    /// Office's elements such as `<b/>` are on, unless their value says otherwise.
    pub fn switch(self) -> Option<bool> {
        Some(self.get("val").is_none_or(|value| !["0", "false", "off", "none"].contains(&value.as_str())))
    }

    pub fn real(self, name: &str) -> Option<f64> {
        self.get(name)?.trim().parse().ok().filter(|number: &f64| number.is_finite())
    }

    pub fn all(self) -> Vec<(String, String)> {
        let mut attributes = self.0.attributes();
        let named = attributes.with_checks(false).flatten().filter_map(|attribute| {
            let value = attribute.normalized_value(XmlVersion::Explicit1_0).ok()?.into_owned();
            Some((attribute.key.local_name().as_ref().to_owned(), value))
        });
        named.collect()
    }

    /// A row or column, or a count of them.
    pub fn index(self, name: &str) -> Option<u32> {
        Some(self.number(name)?.min(u32::MAX as usize / 2) as u32)
    }

    pub fn number(self, name: &str) -> Option<usize> {
        let number: u64 = self.get(name)?.parse().ok()?;
        Some(number.try_into().unwrap_or(usize::MAX))
    }
}

/// Visits everything but the elements named in `skipped`.
pub fn walk(xml: &[u8], skipped: &[&str], mut visit: impl FnMut(Node) -> Result<(), Error>) -> Result<(), Error> {
    let mut reader = Reader::from_reader(xml);
    reader.config_mut().expand_empty_elements = true;
    let mut depth = 0_usize;
    loop {
        match reader.read_event().map_err(Error::damaged)? {
            Event::Start(tag) if skipped.contains(&tag.local_name().as_ref()) => {
                reader.read_to_end(tag.name()).map_err(Error::damaged)?;
            }
            Event::Start(tag) => {
                depth += 1;
                visit(Node::Open(tag.local_name().as_ref(), Attributes(&tag)))?;
            }
            Event::End(tag) => {
                depth = depth.saturating_sub(1);
                visit(Node::Close(tag.local_name().as_ref()))?;
            }
            Event::Text(text) => visit(Node::Text(&text))?,
            Event::CData(text) => visit(Node::Text(&text))?,
            Event::GeneralRef(entity) => match entity.resolve_char_ref().map_err(Error::damaged)? {
                Some(character) => visit(Node::Text(character.encode_utf8(&mut [0; 4])))?,
                None => visit(Node::Text(resolve_predefined_entity(&entity).unwrap_or_default()))?,
            },
            Event::Eof if depth > 0 => return Err(Error::damaged("its XML is cut short")),
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}

/// Visits a part of an Office file, if the file has it.
pub fn walk_part(archive: &Archive, path: &str, skipped: &[&str], mut visit: impl FnMut(Node)) -> Result<(), Error> {
    if !archive.has(path) {
        return Ok(());
    }
    walk(&archive.unpack(path, Limit::Text)?, skipped, |node| {
        visit(node);
        Ok(())
    })
}

/// The parts of an Office file that the part `path` refers to, by id.
pub fn relationships(archive: &Archive, path: &str) -> Result<HashMap<String, String>, Error> {
    let folder = parent(path);
    let list = format!("{folder}_rels/{}.rels", &path[folder.len()..]);
    let mut targets = HashMap::new();
    if archive.has(&list) {
        walk(&archive.unpack(&list, Limit::Text)?, &[], |node| {
            if let Node::Open("Relationship", attributes) = node
                && let Some((id, target)) = attributes.get("Id").zip(attributes.get("Target"))
            {
                let is_outside = target.contains(':');
                targets.insert(
                    id,
                    if is_outside { target } else { joined(folder, &target).trim_start_matches('/').into() },
                );
            }
            Ok(())
        })?;
    }
    Ok(targets)
}
