//! HTML: a saved web page, a piece of one in Markdown, or one field of a flashcard.

mod css;

use std::collections::HashMap;
use std::mem::take;

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

use super::builder::{Builder, Span};
use crate::concern::Cause;
use crate::limits::{Limit, MAX_DEPTH};
use crate::read::equation::Equation;
use crate::read::style::{Font, Shift, Style};
use crate::read::table::{Cell, tidy};

const BLOCKS: [&str; 19] = [
    "div",
    "p",
    "li",
    "ul",
    "ol",
    "tr",
    "hr",
    "h1",
    "h2",
    "h3",
    "h4",
    "h5",
    "h6",
    "dt",
    "dd",
    "blockquote",
    "caption",
    "details",
    "summary",
];
const UNSEEN: [&str; 5] = ["script", "style", "title", "rp", "template"];
const VOID: [&str; 9] = ["br", "hr", "img", "source", "meta", "link", "input", "col", "wbr"];
/// A term of a list of definitions heads its definition, below every real heading.
pub const TERM_LEVEL: u8 = 7;

/// It is fed a page whole or in pieces.
#[derive(Default)]
pub struct Page {
    /// Whether a table is only lines of text, as it is inside a flashcard's field.
    is_field: bool,
    /// Each open element, with the style around it.
    open: Vec<(String, Style)>,
    unseen: Option<String>,
    classes: HashMap<String, Style>,
    equation: Equation,
    /// Where the word of a ruby starts, and its reading.
    ruby: (usize, Option<usize>),
    /// HTML may leave out the end of a cell or row, so the next start ends it.
    cell: Option<Span>,
    /// How many of the row's cells are headings, and how many are not.
    row: (usize, usize),
}

pub fn parse(html: &str) -> Result<Builder, Limit> {
    let mut document = Builder::default();
    let mut page = Page::default();
    page.feed(html, &mut document)?;
    page.finish(&mut document)?;
    document.end_paragraph(None);
    Ok(document)
}

/// The text and pictures of a piece of HTML, with any table in it as lines.
pub fn html_cell(html: &str) -> Cell {
    html_field(html).0
}

/// With what it could not carry over.
pub fn html_field(html: &str) -> (Cell, Vec<Cause>) {
    let mut document = Builder::default();
    let _ = document
        .open_table(String::new())
        .and_then(|()| Page { is_field: true, ..Page::default() }.feed(html, &mut document));
    let (cell, causes) = take(document.written()).finish();
    let lines: Vec<&str> = cell.text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    (Cell { text: tidy(lines.join("\n")), ..cell }, causes)
}

impl Page {
    pub fn feed(&mut self, html: &str, document: &mut Builder) -> Result<(), Limit> {
        let mut emitter = DefaultEmitter::default();
        emitter.naively_switch_states(true);
        for Ok(token) in Tokenizer::new_with_emitter(html, emitter) {
            match &token {
                Token::StartTag(tag) => self.start(&String::from_utf8_lossy(&tag.name), tag, document)?,
                Token::EndTag(tag) => self.end(&String::from_utf8_lossy(&tag.name), document)?,
                Token::String(text) => self.text(&String::from_utf8_lossy(text), document),
                _ => {}
            }
        }
        Ok(())
    }

    /// Closes the tables that were left open.
    pub fn finish(&mut self, document: &mut Builder) -> Result<(), Limit> {
        (self.unseen, self.equation) = Default::default();
        while document.is_in_table() {
            self.end("table", document)?;
        }
        Ok(())
    }

    /// Each run of white space is one space.
    fn text(&mut self, text: &str, document: &mut Builder) {
        match self.unseen.as_deref() {
            Some("style") => return css::add_classes(text, &mut self.classes),
            Some(_) => return,
            None if self.equation.is_open() => return self.equation.text(text),
            None => {}
        }
        for (index, word) in text.split(|c: char| c.is_ascii_whitespace() || c == '\u{a0}').enumerate() {
            let before = &document.written().cell.text;
            if index > 0 && !before.is_empty() && !before.ends_with([' ', '\n']) {
                document.gap(" ");
            }
            document.text(word);
        }
    }

    fn start(&mut self, name: &str, tag: &StartTag<()>, document: &mut Builder) -> Result<(), Limit> {
        if self.unseen.is_some() {
            return Ok(());
        } else if name == "math" || self.equation.is_open() {
            let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
            self.equation.open(name, tag.attributes.iter().map(|(key, value)| (text(key), text(value))).collect());
            return if tag.self_closing { self.end(name, document) } else { Ok(()) };
        }
        // An encyclopaedia's footnote, and the copies of an equation that are drawn for browsers without MathML.
        let class = attribute(tag, "class").unwrap_or_default();
        if UNSEEN.contains(&name) || name == "sup" && class.contains("reference") {
            self.unseen = Some(name.into());
            return Ok(());
        } else if name == "img" && class.contains("mwe-math") {
            return Ok(());
        }
        if ["td", "th", "tr", "li", "dt", "dd", "p", "rt"].contains(&name) {
            let siblings = |open: &str| {
                open == name
                    || [open, name].iter().all(|it| ["td", "th"].contains(it))
                    || [open, name].iter().all(|it| ["dt", "dd"].contains(it))
            };
            let inner =
                self.open.iter().rev().take_while(|(open, _)| !["table", "ul", "ol", "dl"].contains(&open.as_str()));
            if let Some(unclosed) = { inner }.find(|(open, _)| siblings(open)).map(|(open, _)| open.clone()) {
                self.end(&unclosed, document)?;
            }
        }
        self.part(name, document)?;
        let style = self.style_of(name, tag, &class).over(document.style);
        let outer = std::mem::replace(&mut document.style, style);
        let count = |name: &str| attribute(tag, name).and_then(|count| count.parse().ok()).unwrap_or(1);
        match name {
            "br" => document.gap("\n"),
            "img" | "audio" | "source" => attribute(tag, "src").into_iter().for_each(|file| document.file(file)),
            "ruby" => self.ruby = (document.mark(), None),
            "rt" => self.ruby.1 = Some(document.mark()),
            "anki-mathjax" => document.gap("\\("),
            "table" if !self.is_field => document.open_table(String::new())?,
            "td" | "th" => {
                self.cell = Some(Span { rows: count("rowspan"), columns: count("colspan") });
                *(if name == "th" { &mut self.row.0 } else { &mut self.row.1 }) += 1;
            }
            _ => {}
        }
        if VOID.contains(&name) || self.open.len() >= MAX_DEPTH {
            document.style = outer;
        } else {
            self.open.push((name.into(), outer));
        }
        Ok(())
    }

    fn end(&mut self, name: &str, document: &mut Builder) -> Result<(), Limit> {
        if self.unseen.is_some() {
            // A reading's brackets need not be closed.
            let ends = self.unseen.take_if(|unseen| unseen == name || unseen == "rp").is_some();
            if !ends || name != "ruby" {
                return Ok(());
            }
        } else if self.equation.is_open() {
            self.equation.close().into_iter().for_each(|latex| document.written().push_equation(latex));
            return Ok(());
        }
        match name {
            "rt" | "ruby" if let Some(reading) = self.ruby.1.take() => {
                let (reading, word) = (document.take_since(reading), document.take_since(self.ruby.0));
                document.ruby(&word, &reading);
                self.ruby.0 = document.mark();
            }
            "anki-mathjax" => document.gap("\\)"),
            _ => self.part(name, document)?,
        }
        if name == "table" && !self.is_field {
            document.close_table();
        }
        if let Some(at) = self.open.iter().rposition(|(open, _)| open == name) {
            document.style = self.open[at].1;
            self.open.truncate(at);
        }
        Ok(())
    }

    /// Ends the line, cell or row that the start or end of an element ends.
    fn part(&mut self, name: &str, document: &mut Builder) -> Result<(), Limit> {
        let text = &document.written().cell.text;
        if (BLOCKS.contains(&name) || name == "table") && !text.is_empty() && !text.ends_with('\n') {
            document.end_paragraph(document.style.level);
        }
        if !["td", "th", "tr", "table"].contains(&name) {
            return Ok(());
        } else if self.is_field {
            self.text(" ", document);
            return Ok(());
        }
        match self.cell.take() {
            Some(span) => document.end_spanning_cell(span)?,
            // A caption is no part of the first cell.
            None if document.is_in_table() && name != "table" => *document.written() = Default::default(),
            None => {}
        }
        if matches!(name, "tr" | "table") && self.row != (0, 0) {
            if let (2.., 0) = take(&mut self.row) {
                document.mark_header();
            }
            document.end_row(1)?;
        }
        Ok(())
    }

    fn style_of(&self, name: &str, tag: &StartTag<()>, class: &str) -> Style {
        let mut style = Style::default();
        match name.as_bytes() {
            b"b" | b"strong" => style.is_bold = Some(true),
            b"s" | b"del" | b"strike" => style.is_struck = Some(true),
            b"sup" => style.shift = Some(Shift::Raised),
            b"sub" => style.shift = Some(Shift::Lowered),
            b"font" => style.font = attribute(tag, "face").as_deref().map(Font::named),
            b"dt" | b"summary" => style.level = Some(TERM_LEVEL),
            [b'h', level @ b'1'..=b'6'] => style.level = Some(level - b'0'),
            _ => {}
        }
        style.is_hidden = tag.attributes.contains_key(&b"hidden"[..]).then_some(true);
        let classes = class.split(' ').filter_map(|class| self.classes.get(class));
        let inline = css::declared(&attribute(tag, "style").unwrap_or_default());
        inline.over(classes.fold(style, |outer, class| class.over(outer)))
    }
}

fn attribute(tag: &StartTag<()>, name: &str) -> Option<String> {
    let value = tag.attributes.get(name.as_bytes())?;
    Some(String::from_utf8_lossy(value).into_owned()).filter(|value| !value.is_empty())
}
