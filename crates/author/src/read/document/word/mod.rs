//! Word's `document.xml`.

mod styles;

use std::collections::HashMap;
use std::mem::take;

use super::builder::{Builder, Span};
use crate::concern::{Cause, Foreign};
use crate::limits::Limit;
use crate::read::archive::Archive;
use crate::read::equation::Equation;
use crate::read::style::{Font, Style, Styles};
use crate::read::xml::{Attributes, Node, relationships, walk};
use crate::read::{Error, Files};

/// Tab stops, what is given again for old programs, and what was there before a tracked change.
const SKIPPED: [&str; 9] =
    ["tabs", "Fallback", "del", "moveFrom", "rPrChange", "pPrChange", "tcPrChange", "sdtPr", "sectPr"];

#[derive(Default)]
struct Parser {
    document: Builder,
    targets: HashMap<String, String>,
    styles: Styles,
    equation: Equation,
    paragraph: Style,
    run: Style,
    /// Which element's properties or text are being read.
    inside: Inside,
    tables: Vec<OpenTable>,
    /// Where the reading and the word of a ruby start.
    ruby: (usize, usize),
    /// What a field has been told to show.
    instruction: String,
    object: Option<Object>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Inside {
    #[default]
    Body,
    ParagraphProperties,
    RunProperties,
    Text,
    Instruction,
}

#[derive(Default)]
struct OpenTable {
    style: String,
    /// How its style sets the first row, if it does and that is the row being read.
    row: Style,
    span: u32,
    continues_above: bool,
    /// By column, the place among the grid's merges of the one that may go on down.
    merges: HashMap<u32, usize>,
}

/// A drawing or an embedded object.
#[derive(Default)]
struct Object {
    is_equation: bool,
    is_embedded: bool,
    has_text: bool,
    pictures: Vec<String>,
}

pub fn parse(archive: &Archive) -> Result<Builder, Error> {
    let is_body = |name: &String| name.starts_with("word/document") && name.ends_with(".xml");
    let path = archive.names().into_iter().find(is_body).unwrap_or_else(|| "word/document.xml".into());
    let mut parser =
        Parser { targets: relationships(archive, &path)?, styles: styles::read(archive)?, ..Parser::default() };
    walk(&archive.unpack(&path, Limit::Text)?, &SKIPPED, |node| Ok(parser.take(node)?))?;
    Ok(parser.document)
}

impl Parser {
    fn take(&mut self, node: Node) -> Result<(), Limit> {
        let document = &mut self.document;
        match (node, self.inside) {
            (node, _) if self.equation.takes(&node) => {
                self.equation.feed(node).into_iter().for_each(|latex| document.written().push_equation(latex));
            }
            (Node::Close("pPr"), _) | (Node::Close("rPr"), Inside::RunProperties) => self.restyled(),
            (Node::Open(name @ ("pStyle" | "outlineLvl"), attributes), Inside::ParagraphProperties) => {
                self.paragraph = self.styled(self.paragraph, name, attributes);
            }
            (_, Inside::ParagraphProperties) => {}
            (Node::Open(name, attributes), Inside::RunProperties) => self.run = self.styled(self.run, name, attributes),
            (Node::Text(text), Inside::Text) => document.text(text),
            (Node::Text(text), Inside::Instruction) => self.instruction += text,
            (Node::Open(name, attributes), _) => self.open(name, attributes)?,
            (Node::Close(name), _) => self.close(name)?,
            _ => {}
        }
        Ok(())
    }

    fn styled(&self, mut style: Style, name: &str, attributes: Attributes) -> Style {
        if name == "pStyle" || name == "rStyle" {
            return style.over(self.styles.get(&attributes.get("val").unwrap_or_default()));
        }
        styles::restyle(&mut style, name, attributes);
        style
    }

    fn restyled(&mut self) {
        let row = self.tables.last().map(|table| table.row).unwrap_or_default();
        (self.document.style, self.inside) = (self.run.over(self.paragraph).over(row), Inside::Body);
    }

    fn open(&mut self, name: &str, attributes: Attributes) -> Result<(), Limit> {
        let document = &mut self.document;
        match name {
            "p" | "r" => {
                (self.paragraph, self.run) =
                    (if name == "p" { Style::default() } else { self.paragraph }, Style::default());
                self.restyled();
            }
            "pPr" => self.inside = Inside::ParagraphProperties,
            "rPr" => self.inside = Inside::RunProperties,
            "t" => self.inside = Inside::Text,
            "instrText" => self.inside = Inside::Instruction,
            "tab" | "ptab" => document.gap("\t"),
            "br" | "cr" => document.gap("\n"),
            "noBreakHyphen" => document.text("-"),
            "sym" => {
                let sign = attributes.get("char").and_then(|code| char::from_u32(u32::from_str_radix(&code, 16).ok()?));
                let style = Style {
                    font: Some(Font::named(attributes.get("font").as_deref().unwrap_or("Wingdings"))),
                    ..document.style
                };
                document.written().push(&String::from_iter(sign), style);
            }
            "rt" => self.ruby.0 = document.mark(),
            "rubyBase" => self.ruby.1 = document.mark(),
            "fldSimple" | "fldChar" => self.field(attributes.get("instr").unwrap_or_default()),
            "drawing" | "pict" | "object" => {
                self.object = Some(Object { is_embedded: name == "object", ..Object::default() })
            }
            "blip" | "imagedata" | "OLEObject" | "txbxContent" if let Some(object) = &mut self.object => {
                let id = attributes.get("embed").or_else(|| attributes.get("id")).filter(|_| name != "OLEObject");
                object.pictures.extend(id.and_then(|id| self.targets.get(&id)).cloned());
                object.is_equation |= attributes.get("ProgID").is_some_and(|program| program.starts_with("Equation"));
                object.has_text |= name == "txbxContent";
            }
            "tbl" => {
                self.tables.push(OpenTable::default());
                document.open_table(String::new())?;
            }
            _ => self.lay_table(name, attributes),
        }
        Ok(())
    }

    fn lay_table(&mut self, name: &str, attributes: Attributes) {
        /// The bit of a table's look that sets its first row apart.
        const FIRST_ROW: u32 = 0x20;
        let Some(table) = self.tables.last_mut() else { return };
        match name {
            "tblStyle" => table.style = attributes.get("val").unwrap_or_default(),
            "tblLook" => {
                let bits = attributes.get("val").and_then(|bits| u32::from_str_radix(&bits, 16).ok()).unwrap_or(0);
                if attributes.get("firstRow").map_or(bits & FIRST_ROW != 0, |_| attributes.is_on("firstRow")) {
                    table.row = self.styles.get(&styles::first_row(&take(&mut table.style)));
                }
            }
            "tblHeader" if attributes.switch() == Some(true) => self.document.mark_header(),
            "gridBefore" => {
                self.document.table().into_iter().for_each(|(_, place)| place.1 = attributes.index("val").unwrap_or(0))
            }
            "gridSpan" => table.span = attributes.index("val").unwrap_or(1),
            "vMerge" => table.continues_above = attributes.get("val").is_none_or(|value| value == "continue"),
            _ => {}
        }
    }

    fn close(&mut self, name: &str) -> Result<(), Limit> {
        let document = &mut self.document;
        match name {
            "t" | "instrText" => self.inside = Inside::Body,
            "p" => document.end_paragraph(self.paragraph.level),
            "ruby" => {
                let (word, reading) = (document.take_since(self.ruby.1), document.take_since(self.ruby.0));
                document.ruby(&word, &reading);
            }
            "drawing" | "pict" | "object" if let Some(object) = self.object.take() => object.put_in(document),
            "tc" => self.end_cell()?,
            "tr" => {
                self.tables.last_mut().into_iter().for_each(|table| table.row = Style::default());
                document.end_row(1)?;
            }
            "tbl" => {
                self.tables.pop();
                document.close_table();
            }
            _ => {}
        }
        Ok(())
    }

    /// Word says of each cell whether it continues the one above.
    fn end_cell(&mut self) -> Result<(), Limit> {
        let Some((open, (table, &mut place))) = self.tables.last_mut().zip(self.document.table()) else {
            return Ok(());
        };
        let merges = &mut table.grid.merges;
        if take(&mut open.continues_above) && place.0 > 0 {
            let known = open.merges.get(&place.1).copied().filter(|&at| merges[at].1.0 + 1 == place.0);
            let at = known.unwrap_or_else(|| {
                merges.push(((place.0 - 1, place.1), place));
                merges.len() - 1
            });
            open.merges.insert(place.1, at);
            merges[at].1.0 = place.0;
        }
        self.document.end_spanning_cell(Span { rows: 1, columns: take(&mut open.span) })
    }

    /// An `EQ` field draws an equation from its instruction, and has no text.
    fn field(&mut self, instruction: String) {
        if (take(&mut self.instruction) + &instruction)
            .trim_start()
            .get(..3)
            .is_some_and(|start| start.eq_ignore_ascii_case("EQ "))
        {
            self.document.written().push_equation(None);
        }
    }
}

impl Object {
    /// The picture of an embedded object is a metafile, which no browser shows.
    fn put_in(self, document: &mut Builder) {
        if self.is_equation {
            document.written().push_equation(None);
        } else if !self.is_embedded && !self.pictures.is_empty() {
            self.pictures.into_iter().for_each(|picture| document.file(picture));
        } else if !self.has_text {
            document.written().note(Cause::NotCarried { what: Foreign::Object });
        }
    }
}
