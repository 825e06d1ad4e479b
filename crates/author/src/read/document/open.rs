//! OpenDocument's `content.xml`, of a spreadsheet or a text. It stores each cell as it is shown, which
//! `calamine` does not pass on.

use super::builder::Builder;
use crate::read::Error;
use crate::read::xml::{Node, walk};

/// The document, and whether it is a spreadsheet.
pub fn parse(xml: &[u8]) -> Result<(Builder, bool), Error> {
    let mut document = Builder::default();
    let (mut is_spreadsheet, mut paragraphs) = (false, 0_usize);
    let (mut rows, mut columns, mut value, mut is_error) = (1, 1, None, false);
    let skipped = [
        "annotation",
        "note",
        "tracked-changes",
        "ruby-text",
        "title",
        "desc",
        "shapes",
        "master-styles",
        "content-validations",
    ];
    walk(xml, &skipped, |node| {
        match node {
            Node::Open("spreadsheet", _) => is_spreadsheet = true,
            Node::Open("p" | "h", _) => paragraphs += 1,
            Node::Close("p" | "h") => {
                paragraphs = paragraphs.saturating_sub(1);
                document.text("\n");
            }
            Node::Text(text) if paragraphs > 0 => document.text(text),
            Node::Open("s", attributes) => document.text(&" ".repeat(attributes.number("c").unwrap_or(1).min(8))),
            Node::Open("tab", _) => document.text("\t"),
            Node::Open("line-break", _) => document.text("\n"),
            Node::Open("image", attributes) => document.cell().files.extend(attributes.get("href")),
            Node::Open("table", attributes) => document.open_table(attributes.get("name").unwrap_or_default())?,
            Node::Open("table-row", attributes) => rows = attributes.number("number-rows-repeated").unwrap_or(1),
            Node::Open("table-cell" | "covered-table-cell", attributes) => {
                columns = attributes.number("number-columns-repeated").unwrap_or(1);
                let kinds = ["string-value", "value", "date-value", "boolean-value"];
                value = kinds.into_iter().find_map(|kind| attributes.get(kind));
                is_error = attributes.get("value-type").is_some_and(|kind| kind == "error");
            }
            Node::Close("table-cell" | "covered-table-cell") => {
                let (text, value) = (&mut document.cell().text, value.take());
                if is_error {
                    text.clear();
                } else if text.is_empty() {
                    // A script may write the value alone.
                    *text = value.unwrap_or_default();
                }
                document.end_cell(columns, 0)?;
            }
            Node::Close("table-row") => document.end_row(rows)?,
            Node::Close("table") => document.close_table(),
            _ => {}
        }
        Ok(())
    })?;
    Ok((document, is_spreadsheet))
}
