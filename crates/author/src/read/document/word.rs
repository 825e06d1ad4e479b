//! Word's `document.xml`.

use super::builder::{Builder, Script};
use crate::limits::Limit;
use crate::read::archive::Archive;
use crate::read::xml::{Node, relationships, walk};
use crate::read::{Error, Files};

pub fn parse(archive: &Archive) -> Result<Builder, Error> {
    let is_body = |name: &String| name.starts_with("word/document") && name.ends_with(".xml");
    let path = archive.names().into_iter().find(is_body).unwrap_or_else(|| "word/document.xml".into());
    let targets = relationships(archive, &path)?;
    let mut document = Builder::default();
    let (mut in_text, mut span) = (false, 1);
    // A paragraph's properties hold tab stops; the others repeat or annotate text.
    let skipped = ["pPr", "Fallback", "rt", "del", "moveFrom"];
    walk(&archive.unpack(&path, Limit::Text)?, &skipped, |node| {
        match node {
            Node::Open("t", _) => in_text = true,
            Node::Close("t") => in_text = false,
            Node::Text(text) if in_text => document.text(text),
            Node::Open("vertAlign", attributes) => match attributes.get("val").as_deref() {
                Some("superscript") => document.script = Script::Raised,
                Some("subscript") => document.script = Script::Lowered,
                _ => {}
            },
            Node::Close("r") => document.script = Script::Normal,
            Node::Open("tab", _) => document.text("\t"),
            Node::Open("noBreakHyphen", _) => document.text("-"),
            // What Word makes of a typed `-->`.
            Node::Open("sym", attributes) if attributes.get("char").is_some_and(|code| code == "F0E0") => {
                document.text("→")
            }
            Node::Open("br" | "cr", _) | Node::Close("p") => document.text("\n"),
            Node::Open("blip" | "imagedata", attributes) => {
                let id = attributes.get("embed").or_else(|| attributes.get("id"));
                document.cell().files.extend(id.and_then(|id| targets.get(&id)).cloned());
            }
            Node::Open("tbl", _) => document.open_table(String::new())?,
            Node::Open("gridSpan", attributes) => span = attributes.number("val").unwrap_or(1),
            Node::Close("tc") => document.end_cell(1, std::mem::replace(&mut span, 1).saturating_sub(1))?,
            Node::Open("tblHeader", attributes) if attributes.get("val").is_none() => document.mark_header(),
            Node::Close("tr") => document.end_row(1)?,
            Node::Close("tbl") => document.close_table(),
            _ => {}
        }
        Ok(())
    })?;
    Ok(document)
}
