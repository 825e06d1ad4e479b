//! How each style of cell shows its text and its numbers.

use std::collections::HashMap;
use std::rc::Rc;

use crate::read::Error;
use crate::read::archive::Archive;
use crate::read::sheet::shown::Shown;
use crate::read::style::{Font, Shift, Style};
use crate::read::xml::{Attributes, Node, walk_part};

#[derive(Default)]
pub struct CellStyle {
    pub text: Style,
    pub numbers: Rc<Shown>,
}

pub fn read(archive: &Archive, path: &str) -> Result<Vec<CellStyle>, Error> {
    let (mut codes, mut fonts, mut cells) = (HashMap::new(), Vec::new(), Vec::new());
    let mut is_font = false;
    walk_part(archive, path, &["cellStyleXfs", "dxfs", "extLst"], |node| match node {
        Node::Open("numFmt", attributes) => {
            codes.extend(attributes.index("numFmtId").zip(attributes.get("formatCode")))
        }
        Node::Open("font", _) => {
            fonts.push(Style::default());
            is_font = true;
        }
        Node::Close("font") => is_font = false,
        Node::Open("xf", attributes) => {
            cells.push((attributes.number("fontId"), attributes.index("numFmtId").unwrap_or(0)))
        }
        Node::Open(name, attributes) if is_font => {
            fonts.last_mut().into_iter().for_each(|font| restyle(font, name, attributes))
        }
        _ => {}
    })?;
    let mut formats = HashMap::new();
    let style = |(font, format): (Option<usize>, u32)| {
        let numbers: &Rc<Shown> =
            formats.entry(format).or_insert_with(|| Shown::new(format, codes.get(&format).map(String::as_str)).into());
        let font = font.and_then(|font| fonts.get(font)).copied().unwrap_or_default();
        CellStyle { text: Style { is_hidden: Some(numbers.hides), ..font }, numbers: numbers.clone() }
    };
    Ok(cells.into_iter().map(style).collect())
}

/// Applies one element of a font.
pub fn restyle(style: &mut Style, name: &str, attributes: Attributes) {
    match name {
        "b" => style.is_bold = attributes.switch(),
        "strike" => style.is_struck = attributes.switch(),
        "vertAlign" => style.shift = attributes.get("val").as_deref().map(Shift::named),
        "name" | "rFont" => style.font = attributes.get("val").as_deref().map(Font::named),
        _ => {}
    }
}
