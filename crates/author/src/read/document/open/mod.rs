//! OpenDocument's `content.xml`, of a spreadsheet or a text. It stores each cell as it is shown, which
//! `calamine` does not pass on.

mod styles;

use std::mem::take;

use self::styles::{OpenStyles, length};
use super::builder::{Builder, Span};
use crate::concern::{Cause, Foreign};
use crate::limits::{Limit, MAX_COLUMNS};
use crate::read::Error;
use crate::read::archive::Archive;
use crate::read::equation::Equation;
use crate::read::style::{Style, Written};
use crate::read::table::Floating;
use crate::read::xml::{Attributes, Node, walk, walk_part};

const SKIPPED: [&str; 8] = [
    "annotation",
    "note",
    "tracked-changes",
    "title",
    "desc",
    "master-styles",
    "content-validations",
    "table-of-content",
];
const SHAPES: [&str; 7] = ["custom-shape", "rect", "ellipse", "circle", "polygon", "path", "line"];
/// The elements that give their style to the text inside them.
const STYLED: [&str; 7] = ["p", "h", "span", "a", "section", "table-cell", "covered-table-cell"];
/// In points.
const USUAL_HEIGHT: f64 = 12.8;
const USUAL_WIDTH: f64 = 64.0;

#[derive(Default)]
struct Parser<'a> {
    archive: Option<&'a Archive<'a>>,
    document: Builder,
    is_spreadsheet: bool,
    styles: OpenStyles,
    /// The styles to go back to.
    outer: Vec<Style>,
    equation: Equation,
    paragraphs: usize,
    /// How often the open rows and cells are repeated, the innermost last.
    repeats: Vec<u32>,
    /// The style of the cells in each column that has been declared.
    column_styles: Vec<Style>,
    /// What a cell holds besides its text. Nothing at all, if it is an error.
    value: Option<Option<String>>,
    ruby: (usize, usize),
    frame: Option<Frame>,
    shapes: usize,
}

/// A picture or an embedded object.
#[derive(Default)]
struct Frame {
    /// Its upper left and lower right corners, in points down and across.
    corners: [(f64, f64); 2],
    content: Written,
    /// An object is followed by a picture of itself.
    is_filled: bool,
}

/// The document, and whether it is a spreadsheet. A flat one has no archive.
pub fn parse(xml: &[u8], archive: Option<&Archive>) -> Result<(Builder, bool), Error> {
    let mut parser = Parser { archive, ..Parser::default() };
    if let Some(archive) = archive {
        walk_part(archive, "styles.xml", &["automatic-styles", "master-styles"], |node| match node {
            Node::Open(name, attributes) => parser.styles.take(name, attributes),
            Node::Close("style") => parser.styles.close(),
            _ => {}
        })?;
    }
    walk(xml, &SKIPPED, |node| parser.take(node))?;
    Ok((parser.document, parser.is_spreadsheet))
}

impl Parser<'_> {
    fn take(&mut self, node: Node) -> Result<(), Error> {
        match node {
            node if self.equation.takes(&node) => {
                self.equation.feed(node).into_iter().for_each(|latex| self.embed(latex))
            }
            // The text in a shape is a remark on a sheet, and no part of a cell.
            Node::Open(name, _) if SHAPES.contains(&name) => {
                self.shapes += 1;
                self.document.written().note(Cause::NotCarried { what: Foreign::Object });
            }
            Node::Close(name) if SHAPES.contains(&name) => self.shapes = self.shapes.saturating_sub(1),
            _ if self.shapes > 0 => {}
            Node::Text(text) if self.paragraphs > 0 && self.frame.is_none() => {
                self.document.text(&text.replace(['\n', '\t'], " "))
            }
            Node::Text(_) => {}
            Node::Open(name, attributes) => {
                self.restyle(name, attributes);
                self.open(name, attributes)?;
            }
            Node::Close(name) => {
                self.close(name)?;
                self.document.style = self.outer.pop_if(|_| STYLED.contains(&name)).unwrap_or(self.document.style);
            }
        }
        Ok(())
    }

    fn restyle(&mut self, name: &str, attributes: Attributes) {
        self.styles.take(name, attributes);
        if !STYLED.contains(&name) {
            return;
        }
        let named = attributes.get("style-name");
        let mut style = self.styles.text(named.as_ref());
        if name.ends_with("cell") && named.is_none() && self.is_spreadsheet {
            style = self
                .document
                .table()
                .and_then(|(_, place)| self.column_styles.get(place.1 as usize).copied())
                .unwrap_or(style);
        } else if name == "h" {
            style.level = Some(attributes.number("outline-level").unwrap_or(1).min(10) as u8);
        } else if name == "section" && attributes.get("display").is_some_and(|display| display == "none") {
            style.is_hidden = Some(true);
        }
        self.outer.push(self.document.style);
        self.document.style = style.over(self.document.style);
    }

    fn open(&mut self, name: &str, attributes: Attributes) -> Result<(), Error> {
        let document = &mut self.document;
        let count = |name: &str| attributes.index(name).unwrap_or(1);
        let is_hidden = || attributes.get("visibility").is_some_and(|visibility| visibility != "visible");
        match name {
            "spreadsheet" => self.is_spreadsheet = true,
            "frame" => {
                let [x, y, width, height] =
                    ["x", "y", "width", "height"].map(|name| length(attributes, name).unwrap_or(0.0));
                self.frame = Some(Frame { corners: [(y, x), (y + height, x + width)], ..Frame::default() });
            }
            "text-box" if !self.is_spreadsheet => self.frame = None,
            "image" if let Some(frame) = self.frame.as_mut().filter(|frame| !frame.is_filled) => {
                frame.content.cell.files.extend(attributes.get("href"));
                frame.is_filled = !frame.content.cell.files.is_empty();
            }
            "object" | "object-ole" if let Some(path) = attributes.get("href") => self.embed_part(&path)?,
            _ if self.frame.is_some() => {}
            "p" | "h" => self.paragraphs += 1,
            "s" => document.gap(&" ".repeat(attributes.number("c").unwrap_or(1).min(8))),
            "tab" => document.gap("\t"),
            "line-break" => document.gap("\n"),
            "ruby-base" => self.ruby.0 = document.mark(),
            "ruby-text" => self.ruby.1 = document.mark(),
            "table" => {
                document.open_table(attributes.get("name").unwrap_or_default())?;
                self.column_styles.clear();
                if let Some((table, _)) = document.table() {
                    table.is_hidden = self.styles.hides(attributes);
                    (table.grid.rows.usual, table.grid.columns.usual) = (USUAL_HEIGHT, USUAL_WIDTH);
                }
            }
            "table-column" if let Some((table, _)) = document.table() => {
                let first = self.column_styles.len();
                let end = first.saturating_add(count("number-columns-repeated") as usize).min(MAX_COLUMNS);
                table.grid.columns.set(
                    first as u32,
                    end.saturating_sub(1) as u32,
                    self.styles.size(attributes),
                    is_hidden(),
                );
                self.column_styles.resize(end, self.styles.text(attributes.get("default-cell-style-name").as_ref()));
            }
            "table-header-rows" => document.mark_header(),
            "table-row" if let Some((table, &mut (row, _))) = document.table() => {
                let times = count("number-rows-repeated");
                table.grid.rows.set(
                    row,
                    row.saturating_add(times.saturating_sub(1)),
                    self.styles.size(attributes),
                    is_hidden(),
                );
                self.repeats.push(times);
            }
            "table-cell" | "covered-table-cell" => {
                self.repeats.push(count("number-columns-repeated"));
                document.merge(Span { rows: count("number-rows-spanned"), columns: count("number-columns-spanned") });
                let is_shown = name == "table-cell" && attributes.get("value-type").is_none_or(|kind| kind != "error");
                let kinds = ["string-value", "value", "date-value", "boolean-value"];
                self.value = is_shown.then(|| kinds.into_iter().find_map(|kind| attributes.get(kind)));
            }
            _ => {}
        }
        Ok(())
    }

    fn close(&mut self, name: &str) -> Result<(), Limit> {
        let document = &mut self.document;
        match name {
            "style" => self.styles.close(),
            "frame" if let Some(frame) = self.frame.take() => self.place(frame),
            _ if self.frame.is_some() => {}
            "p" | "h" => {
                self.paragraphs = self.paragraphs.saturating_sub(1);
                document.end_paragraph(document.style.level);
            }
            "ruby" => {
                let (reading, word) = (document.take_since(self.ruby.1), document.take_since(self.ruby.0));
                document.ruby(&word, &reading);
            }
            "table-cell" | "covered-table-cell" => {
                let text = &mut document.written().cell.text;
                match self.value.replace(None) {
                    None => text.clear(),
                    // A script may write the value alone.
                    Some(Some(value)) if text.is_empty() => *text = value,
                    Some(_) => {}
                }
                document.end_cell(self.repeats.pop().unwrap_or(1))?;
            }
            "table-row" => document.end_row(self.repeats.pop().unwrap_or(1))?,
            "table" => document.close_table(),
            _ => {}
        }
        Ok(())
    }

    /// An object is a document of its own, in a folder of the archive.
    fn embed_part(&mut self, folder: &str) -> Result<(), Error> {
        let path = format!("{}/content.xml", folder.trim_start_matches("./").trim_end_matches('/'));
        let (mut equation, mut found) = (Equation::default(), None);
        if let Some(archive) = self.archive {
            walk_part(archive, &path, &["annotation", "body"], |node| {
                found = take(&mut found).or(equation.takes(&node).then(|| equation.feed(node)).flatten());
            })?;
        }
        match (found, &mut self.frame) {
            (Some(latex), _) => self.embed(latex),
            (None, Some(frame)) => frame.is_filled = true,
            (None, None) => {}
        }
        Ok(())
    }

    fn embed(&mut self, latex: Option<String>) {
        match &mut self.frame {
            Some(frame) => {
                frame.content.push_equation(latex);
                frame.is_filled = true;
            }
            None => self.document.written().push_equation(latex),
        }
    }

    /// In a text, a frame stands where it is written. In a sheet, it lies over the cells.
    fn place(&mut self, Frame { corners, mut content, .. }: Frame) {
        if content.cell.is_empty() {
            content.note(Cause::NotCarried { what: Foreign::Object });
        }
        match self.document.table().filter(|_| self.is_spreadsheet) {
            Some((table, &mut place)) => {
                let (content, causes) = content.finish();
                table.grid.floating.push(Floating { content, causes, corners: corners.map(|corner| (place, corner)) });
            }
            None => {
                content.cell.files.into_iter().for_each(|file| self.document.file(file));
                self.document.gap(&content.cell.text);
                content.causes.into_iter().for_each(|cause| self.document.written().note(cause));
            }
        }
    }
}
