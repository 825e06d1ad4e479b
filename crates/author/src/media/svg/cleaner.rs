//! One pass over a drawing's text. What has nothing to hide is copied byte for byte, since saves are named after it.

use std::borrow::Cow;
use std::collections::HashSet;

use quick_xml::Reader;
use quick_xml::escape::{escape, partial_escape, unescape};
use quick_xml::events::{BytesStart, Event};
use quick_xml::name::QName;

use super::shapes::Outline;
use super::{Bare, embedded, entities, style};
use crate::media::{MediaError, unreadable};

/// What browsers draw. Every other namespace holds an editor's notes.
const NAMESPACES: [&str; 4] = [
    "http://www.w3.org/2000/svg",
    "http://www.w3.org/1999/xlink",
    "http://www.w3.org/1999/xhtml",
    "http://www.w3.org/1998/Math/MathML",
];
/// In a picture, not even a screen reader gets these.
const UNSEEN_ELEMENTS: [&str; 4] = ["metadata", "title", "desc", "script"];
/// In `content`, draw.io keeps a copy of its own file.
const UNSEEN_ATTRIBUTES: [&str; 3] = ["content", "xml:base", "xlink:title"];
const DATA_SELECTOR: &str = "[data-";

pub struct Cleaner {
    bare: String,
    outline: Outline,
    style_sheet: String,
    /// The prefixes of [`NAMESPACES`].
    prefixes: HashSet<String>,
    /// `data-` attributes name layers and files, and only a style sheet can give them an effect.
    keeps_data: bool,
    layers: usize,
}

impl Cleaner {
    pub fn clean(text: &str, layers: usize) -> Result<Bare<String>, MediaError> {
        let keeps_data = text.contains(DATA_SELECTOR);
        let mut cleaner = Self::after(text, layers, keeps_data)?;
        if keeps_data && !cleaner.style_sheet.contains(DATA_SELECTOR) {
            cleaner = Self::after(text, layers, false)?;
        }
        Ok(Bare { shapes: cleaner.outline.shapes(&cleaner.style_sheet)?, content: cleaner.bare })
    }

    fn after(text: &str, layers: usize, keeps_data: bool) -> Result<Self, MediaError> {
        let mut cleaner = Self {
            bare: String::new(),
            outline: Outline::new(),
            style_sheet: String::new(),
            prefixes: ["xml", "xlink"].map(String::from).into(),
            keeps_data,
            layers,
        };
        cleaner.copy(text).map(|()| cleaner)
    }

    fn copy(&mut self, text: &str) -> Result<(), MediaError> {
        let mut reader = Reader::from_str(text);
        loop {
            let start = reader.buffer_position() as usize;
            let event = reader.read_event().map_err(unreadable)?;
            let written = text.get(start..reader.buffer_position() as usize).unwrap_or_default();
            match event {
                Event::Eof if self.outline.is_closed() => return Ok(()),
                Event::Eof => return Err(unreadable("the drawing is cut short")),
                Event::Comment(_) | Event::PI(_) => {}
                Event::DocType(declaration) if !entities::is_standard(&declaration) => {}
                Event::Start(tag) if !self.is_drawn(&tag) => {
                    reader.read_to_end(tag.name()).map_err(unreadable)?;
                }
                Event::Empty(tag) if !self.is_drawn(&tag) => {}
                Event::Start(tag) => {
                    self.open(&tag, written, ">")?;
                    if self.outline.is_inside("style") {
                        self.copy_style_sheet(&mut reader, text, tag.name())?;
                    }
                }
                Event::Empty(tag) => {
                    self.open(&tag, written, "/>")?;
                    self.outline.close();
                }
                Event::End(_) => {
                    self.outline.close();
                    self.bare += written;
                }
                _ if self.bare.is_empty() => self.bare += written.trim_start_matches('\u{feff}'),
                _ => self.bare += written,
            }
        }
    }

    fn is_drawn(&self, tag: &BytesStart) -> bool {
        let (name, prefix) = tag.name().decompose();
        let binding = prefix.map_or("xmlns".into(), |prefix| format!("xmlns:{}", prefix.as_ref()));
        let is_known = match tag.try_get_attribute(binding.as_str()) {
            Ok(Some(namespace)) => is_known(&namespace.value),
            _ => prefix.is_none_or(|prefix| self.prefixes.contains(prefix.as_ref())),
        };
        is_known && !UNSEEN_ELEMENTS.contains(&name.as_ref())
    }

    fn open(&mut self, tag: &BytesStart, written: &str, end: &str) -> Result<(), MediaError> {
        self.outline.open(tag.local_name().as_ref())?;
        let attributes = tag.attributes().with_checks(false).collect::<Result<Vec<_>, _>>().map_err(unreadable)?;
        let mut names = attributes.iter().map(|attribute| attribute.key).chain([tag.name()]);
        if names.any(|name| name.0.is_empty() || name.0.contains(['"', '\'', '/'])) {
            return Err(unreadable("a tag in the drawing has a stray quote or slash, or lacks a name"));
        }
        let bindings = attributes.iter().filter(|attribute| is_known(&attribute.value));
        self.prefixes.extend(bindings.filter_map(|binding| binding.key.0.strip_prefix("xmlns:")).map(String::from));

        let (mut bare, mut is_changed) = (format!("<{}", tag.name().0), false);
        for attribute in &attributes {
            let value = self.value(attribute.key, &attribute.value)?;
            is_changed |= value.as_ref() != Some(&attribute.value);
            if let Some(value) = value {
                let quote = if value.contains('"') { "'" } else { "\"" };
                bare.extend([" ", attribute.key.0, "=", quote, &value, quote]);
            }
        }
        self.bare.extend(if is_changed { [&bare, end] } else { [written, ""] });
        Ok(())
    }

    /// An attribute's value as it is to be written, unless the attribute goes.
    fn value<'a>(&mut self, key: QName, written: &'a str) -> Result<Option<Cow<'a, str>>, MediaError> {
        let is_seen = match key.0.split_once(':') {
            Some(("xmlns", prefix) | (prefix, _)) => self.prefixes.contains(prefix),
            None => self.keeps_data || !key.0.starts_with("data-"),
        };
        let is_handler = key.0.get(..2).is_some_and(|start| start.eq_ignore_ascii_case("on"));
        if !is_seen || is_handler || UNSEEN_ATTRIBUTES.contains(&key.0) {
            return Ok(None);
        }
        // HTML, which a configuration's drawings join, takes names in either case.
        let name = key.local_name().as_ref().to_ascii_lowercase();
        let value = unescape(written).unwrap_or(written.into());
        let bare = match name.as_str() {
            _ if key.0.starts_with("xmlns") => None,
            "href" | "src" | "to" | "from" if embedded::is_data(&value) => self.embed(&value)?,
            // A linked file is never loaded, and its path names the author's folders.
            "href" | "src" if !value.trim_start().starts_with('#') => return Ok(None),
            "values" if value.contains("data:") => self.bare_frames(&value)?,
            _ => self.bare_addresses(&value)?,
        };
        self.outline.add_attribute(&name, bare.as_deref().unwrap_or(&value));
        Ok(Some(bare.map_or(written.into(), escape)))
    }

    fn embed(&mut self, address: &str) -> Result<Option<String>, MediaError> {
        let Bare { content, shapes } = embedded::bare(address, self.layers)?;
        self.outline.add_shapes(shapes);
        Ok(content)
    }

    /// The addresses that an animation steps through, if any must change.
    fn bare_frames(&mut self, values: &str) -> Result<Option<String>, MediaError> {
        let mut frames = values.split("data:");
        let mut bare = frames.next().unwrap_or_default().to_owned();
        for frame in frames {
            let data = frame.trim_end_matches([';', ' ', '\t', '\r', '\n']);
            let address = format!("data:{data}");
            bare.extend([&self.embed(&address)?.unwrap_or(address), &frame[data.len()..]]);
        }
        Ok((bare != values).then_some(bare))
    }

    /// CSS with its pictures cleaned and its paths taken out, if any must change.
    fn bare_addresses(&mut self, css: &str) -> Result<Option<String>, MediaError> {
        let (mut bare, mut copied) = (String::new(), 0);
        for place in style::addresses(css) {
            let replacement = match css[place.clone()].trim() {
                address if embedded::is_data(address) => self.embed(address)?,
                address if address.starts_with('#') || is_known(address) => None,
                // The same drawing may be named by its path.
                address => Some(address.find('#').map_or("#", |at| &address[at..]).into()),
            };
            if let Some(replacement) = replacement {
                bare.extend([&css[copied..place.start], &replacement]);
                copied = place.end;
            }
        }
        Ok((copied > 0).then(|| bare + &css[copied..]))
    }

    fn copy_style_sheet(&mut self, reader: &mut Reader<&[u8]>, text: &str, name: QName) -> Result<(), MediaError> {
        let (start, mut sheet, mut is_plain) = (reader.buffer_position() as usize, String::new(), true);
        loop {
            match reader.read_event().map_err(unreadable)? {
                Event::Text(part) => sheet += &part,
                Event::CData(part) => sheet += &part,
                Event::GeneralRef(entity) => sheet += &unescape(&format!("&{};", &*entity)).unwrap_or_default(),
                Event::End(_) => break,
                Event::Eof => return Err(unreadable("the drawing is cut short")),
                Event::Start(tag) => {
                    reader.read_to_end(tag.name()).map_err(unreadable)?;
                    is_plain = false;
                }
                _ => is_plain = false,
            }
        }
        let uncommented = style::without_comments(&sheet);
        let bare = self.bare_addresses(&uncommented)?.unwrap_or(uncommented);
        if is_plain && bare == sheet {
            self.bare += text.get(start..reader.buffer_position() as usize).unwrap_or_default();
        } else {
            self.bare.extend([&partial_escape(&bare), "</", name.0, ">"]);
        }
        self.style_sheet += &bare;
        self.outline.close();
        Ok(())
    }
}

fn is_known(namespace: &str) -> bool {
    namespace.is_empty() || NAMESPACES.contains(&&*unescape(namespace).unwrap_or_default())
}
