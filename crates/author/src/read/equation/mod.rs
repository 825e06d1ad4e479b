//! Equations from documents, as LaTeX.

mod mathml;
mod office;

use unicode_normalization::UnicodeNormalization;

use super::xml::Node;
use crate::notation::latex_escaped;

/// Far more than a card can show.
const DEEPEST: usize = 40;
const MOST_ELEMENTS: usize = 5_000;

#[derive(Default)]
struct Element {
    name: String,
    attributes: Vec<(String, String)>,
    text: String,
    children: Vec<Element>,
}

/// Collects an equation from the events of its document.
#[derive(Default)]
pub struct Equation {
    open: Vec<Element>,
    /// Of open elements, those that are too deep to be kept included.
    depth: usize,
    count: usize,
    is_too_large: bool,
}

impl Equation {
    /// Whether the event is the start of an equation or a part of one.
    pub fn takes(&self, node: &Node) -> bool {
        self.depth > 0 || matches!(node, Node::Open("oMath" | "math", _))
    }

    pub fn is_open(&self) -> bool {
        self.depth > 0
    }

    /// Gives something when the equation ends: its LaTeX, unless a part of it is not known.
    pub fn feed(&mut self, node: Node) -> Option<Option<String>> {
        match node {
            Node::Open(name, attributes) => self.open(name, attributes.all()),
            Node::Text(text) => self.text(text),
            Node::Close(_) => return self.close(),
        }
        None
    }

    pub fn open(&mut self, name: &str, attributes: Vec<(String, String)>) {
        (self.depth, self.count) = (self.depth + 1, self.count + 1);
        self.is_too_large |= self.depth > DEEPEST || self.count > MOST_ELEMENTS;
        if !self.is_too_large {
            self.open.push(Element { name: name.into(), attributes, ..Element::default() });
        }
    }

    pub fn text(&mut self, text: &str) {
        self.open.last_mut().into_iter().for_each(|element| element.text += text);
    }

    pub fn close(&mut self) -> Option<Option<String>> {
        self.depth = self.depth.saturating_sub(1);
        let closed = self.open.pop().filter(|_| !self.is_too_large);
        if self.depth > 0 {
            self.open.last_mut().into_iter().zip(closed).for_each(|(parent, closed)| parent.children.push(closed));
            return None;
        }
        *self = Self::default();
        Some(closed.and_then(|root| if root.name == "math" { mathml::latex(&root) } else { office::latex(&root) }))
    }
}

impl Element {
    fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    fn child(&self, name: &str) -> Option<&Self> {
        self.named(name).next()
    }

    fn named<'a>(&'a self, name: &str) -> impl Iterator<Item = &'a Self> {
        self.children.iter().filter(move |child| child.name == name)
    }
}

/// Letters and signs, as a formula must be given them.
fn signs(text: &str) -> String {
    let mut latex = String::new();
    for (at, letter) in text.char_indices() {
        let is_between_digits =
            text[..at].ends_with(char::is_numeric) && text[at + letter.len_utf8()..].starts_with(char::is_numeric);
        match letter {
            // Office stores a letter that it shows in italics as a character of its own.
            '\u{1d400}'..='\u{1d7ff}' | 'ℎ' => latex.extend(letter.nfkc()),
            ',' if is_between_digits => latex += "{,}",
            ' ' | '\u{a0}' => latex += "\\ ",
            '∙' => latex += "\\cdot ",
            '\u{2061}'..='\u{2064}' | '\u{200b}' | '\n' => {}
            _ => latex += &latex_escaped(letter.encode_utf8(&mut [0; 4])),
        }
    }
    latex
}

fn words(text: &str) -> String {
    format!("\\text{{{}}}", latex_escaped(text))
}

/// What follows `\left` or `\right`.
fn delimiter(sign: &str) -> Option<&str> {
    Some(match sign.trim() {
        "" | "〖" | "〗" => ".",
        "{" => "\\{",
        "}" => "\\}",
        "‖" | "∥" => "\\|",
        "∣" => "|",
        "⟨" | "\u{2329}" | "〈" => "\\langle ",
        "⟩" | "\u{232a}" | "〉" => "\\rangle ",
        sign @ ("(" | ")" | "[" | "]" | "|" | "⌊" | "⌋" | "⌈" | "⌉") => sign,
        _ => return None,
    })
}

fn enclosed(open: &str, content: &str, close: &str) -> Option<String> {
    Some(format!("\\left{}{content}\\right{}", delimiter(open)?, delimiter(close)?))
}

/// The command that sets a sign above a letter.
fn accent(sign: &str) -> Option<&'static str> {
    Some(match sign.trim() {
        "\u{302}" | "^" | "ˆ" => "\\widehat",
        "\u{303}" | "~" | "˜" => "\\widetilde",
        "\u{304}" | "\u{305}" | "¯" | "‾" | "ˉ" => "\\overline",
        "\u{307}" | "˙" => "\\dot",
        "\u{308}" | "¨" => "\\ddot",
        "\u{20d7}" | "\u{20d1}" | "→" => "\\overrightarrow",
        "\u{20d6}" | "←" => "\\overleftarrow",
        "\u{20e1}" | "↔" => "\\overleftrightarrow",
        "⏞" => "\\overbrace",
        _ => return None,
    })
}

fn matrix(rows: Vec<Vec<String>>) -> String {
    match &rows[..] {
        [row] if row.len() == 1 => row.concat(),
        _ => format!(
            "\\begin{{matrix}}{}\\end{{matrix}}",
            Vec::from_iter(rows.iter().map(|row| row.join("&"))).join("\\\\{}")
        ),
    }
}
