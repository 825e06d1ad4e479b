//! The pictures that lie over the cells of an Excel sheet.

use crate::limits::{Limit, MIN_SETS};
use crate::read::Error;
use crate::read::archive::Archive;
use crate::read::xml::{Node, relationships, walk};

const WORKBOOK: &str = "xl/workbook.xml";

/// The row and column of a picture's upper left corner, and its path.
type Placed = ((u32, u32), String);

/// A sheet's pictures, unless there is just one, which is a logo.
pub fn pictures(archive: &Archive, sheet: &str) -> Result<Vec<Placed>, Error> {
    let mut pictures = Vec::new();
    let Some(path) = sheet_path(archive, sheet)? else { return Ok(pictures) };
    let parts = relationships(archive, &path)?.into_values();
    let Some(drawing) = parts.filter(|part| part.contains("drawings/drawing") && archive.has(part)).min() else {
        return Ok(pictures);
    };
    let targets = relationships(archive, &drawing)?;
    let (mut place, mut number) = ((0, 0), 0);
    walk(&archive.unpack(&drawing, Limit::Text)?, &["to", "absoluteAnchor"], |node| {
        match node {
            Node::Text(text) => number = text.trim().parse().unwrap_or(0),
            Node::Close("row") => place.0 = number,
            Node::Close("col") => place.1 = number,
            Node::Open("blip", attributes) => {
                pictures
                    .extend(attributes.get("embed").and_then(|id| targets.get(&id)).map(|file| (place, file.clone())));
            }
            _ => {}
        }
        Ok(())
    })?;
    Ok(if pictures.len() < MIN_SETS { Vec::new() } else { pictures })
}

fn sheet_path(archive: &Archive, sheet: &str) -> Result<Option<String>, Error> {
    let mut id = None;
    if archive.has(WORKBOOK) {
        walk(&archive.unpack(WORKBOOK, Limit::Text)?, &[], |node| {
            if let Node::Open("sheet", attributes) = node
                && attributes.get("name").is_some_and(|name| name == sheet)
            {
                id = attributes.get("id");
            }
            Ok(())
        })?;
    }
    let mut targets = relationships(archive, WORKBOOK)?;
    Ok(id.and_then(|id| targets.remove(&id)))
}
