//! Word's styles, as far as they change what a card says.

use crate::read::Error;
use crate::read::archive::Archive;
use crate::read::style::{Font, Shift, Style, Styles};
use crate::read::xml::{Attributes, Node, walk_part};

/// The id under which the look of a table style's first row is kept.
pub fn first_row(table_style: &str) -> String {
    format!("{table_style}\n")
}

pub fn read(archive: &Archive) -> Result<Styles, Error> {
    let (mut styles, mut id, mut current) = (Styles::default(), String::new(), None);
    walk_part(archive, "word/styles.xml", &["docDefaults", "latentStyles"], |node| match node {
        Node::Open("style", attributes) => {
            id = attributes.get("styleId").unwrap_or_default();
            current = Some(id.clone());
        }
        Node::Open("tblStylePr", attributes) => {
            current = attributes.get("type").filter(|it| it == "firstRow").map(|_| first_row(&id))
        }
        Node::Open(name, attributes) if let Some(current) = &current => {
            let (style, base) = styles.0.entry(current.clone()).or_default();
            match name {
                "basedOn" => *base = attributes.get("val").unwrap_or_default(),
                "name" if attributes.get("val").is_some_and(|name| name == "Title") => style.level = Some(0),
                _ => restyle(style, name, attributes),
            }
        }
        _ => {}
    })?;
    Ok(styles)
}

/// Applies one element of the properties of a run or a paragraph.
pub fn restyle(style: &mut Style, name: &str, attributes: Attributes) {
    /// The outline level of ordinary text.
    const BODY: usize = 9;
    match name {
        "b" => style.is_bold = attributes.switch(),
        "vanish" => style.is_hidden = attributes.switch(),
        "strike" | "dstrike" => style.is_struck = attributes.switch().max(style.is_struck),
        "vertAlign" => style.shift = attributes.get("val").as_deref().map(Shift::named),
        // Raised or lowered by hand, in half points. A point or two only lines a sign up.
        "position" => {
            let shift = attributes.real("val").filter(|shift| shift.abs() >= 6.0);
            style.shift = style.shift.or(shift.map(|shift| if shift > 0.0 { Shift::Raised } else { Shift::Lowered }));
        }
        "rFonts" => style.font = attributes.get("ascii").as_deref().map(Font::named),
        "outlineLvl" => {
            style.level = attributes.number("val").filter(|level| *level < BODY).map(|level| level as u8 + 1)
        }
        _ => {}
    }
}
