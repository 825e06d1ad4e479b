//! Runs of styled text, as sheets and documents have them, and what of their style a card must keep.

use std::collections::HashMap;

use super::table::Cell;
use crate::concern::{Cause, Foreign, Hidden};
pub use crate::notation::shifted::Shift;

/// Stands where something could not be read.
pub const GAP: &str = "□";

/// What the Symbol font shows for the codes from 0x20, and for those from 0xa0.
const SYMBOL: [&str; 2] = [
    " !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼",
    " ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…⏐⎯↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊⟨®©™∑⎛⎜⎝⎡⎢⎣⎧⎨⎩⎪ ⟩∫⌠⎮⌡⎞⎟⎠⎤⎥⎦⎫⎬⎭",
];
/// The signs of Wingdings that Word puts in for typed arrows and faces, and its ticks and bullets.
const WINGDINGS: [(u8, char); 19] = [
    (0x20, ' '),
    (0x4a, '☺'),
    (0x4b, '😐'),
    (0x4c, '☹'),
    (0x6c, '●'),
    (0x6e, '■'),
    (0x9f, '•'),
    (0xa7, '▪'),
    (0xd8, '➢'),
    (0xdf, '←'),
    (0xe0, '→'),
    (0xe1, '↑'),
    (0xe2, '↓'),
    (0xe7, '←'),
    (0xe8, '→'),
    (0xf0, '⇨'),
    (0xf3, '⇔'),
    (0xfb, '✗'),
    (0xfc, '✓'),
];
/// How far a style is followed through those that it is based on.
const LONGEST_DESCENT: usize = 10;

/// What it does not say is left to the style around it.
#[derive(Clone, Copy, Default)]
pub struct Style {
    pub is_bold: Option<bool>,
    pub is_hidden: Option<bool>,
    pub is_struck: Option<bool>,
    pub shift: Option<Shift>,
    pub font: Option<Font>,
    /// Of a heading, from 1.
    pub level: Option<u8>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Font {
    Letters,
    Symbol,
    Wingdings,
    /// Any other that shows pictures for letters.
    Pictures,
}

/// A document's named styles, each with the name of the one that it is based on.
#[derive(Default)]
pub struct Styles(pub HashMap<String, (Style, String)>);

/// A cell, and what it could not carry over.
#[derive(Clone, Default)]
pub struct Written {
    pub cell: Cell,
    pub causes: Vec<Cause>,
    /// Where the bold that it starts with ends.
    pub bold_end: usize,
}

impl Style {
    pub fn over(self, outer: Self) -> Self {
        Self {
            is_bold: self.is_bold.or(outer.is_bold),
            is_hidden: self.is_hidden.or(outer.is_hidden),
            is_struck: self.is_struck.or(outer.is_struck),
            shift: self.shift.or(outer.shift),
            font: self.font.or(outer.font),
            level: self.level.or(outer.level),
        }
    }

    /// Whether a weight, as CSS gives it, is bold.
    pub fn is_heavy(weight: &str) -> bool {
        weight.starts_with("bold") || weight.parse().is_ok_and(|weight: u16| weight >= 600)
    }

    pub fn hides(self) -> bool {
        self.is_hidden == Some(true)
    }
}

impl Font {
    pub fn named(name: &str) -> Self {
        let name = name.split(',').next().unwrap_or_default().trim_matches(['\'', '"', ' ']).to_ascii_lowercase();
        // OpenDocument numbers its copies of a font: `Symbol1`.
        match name.trim_end_matches(|c: char| c.is_ascii_digit()) {
            "symbol" | "symbolmt" | "symbol mt" => Self::Symbol,
            "wingdings" => Self::Wingdings,
            "wingdings " | "webdings" | "mt extra" | "marlett" => Self::Pictures,
            _ => Self::Letters,
        }
    }

    /// Such fonts' signs are stored by their codes, or by those moved to U+F000.
    fn shows(self, letter: char) -> Option<char> {
        let code = match letter as u32 {
            code @ (0x20..=0xff | 0xf020..=0xf0ff) if self != Self::Letters => code as u8,
            _ => return Some(letter),
        };
        match self {
            Self::Symbol => SYMBOL[usize::from(code >> 7)].chars().nth(usize::from(code & 0x7f).checked_sub(0x20)?),
            _ => WINGDINGS
                .iter()
                .find(|(known, _)| *known == code && (self == Self::Wingdings || code == b' '))
                .map(|it| it.1),
        }
    }
}

impl Styles {
    pub fn get(&self, name: &str) -> Style {
        let descent = std::iter::successors(self.0.get(name), |(_, base)| self.0.get(base));
        descent.take(LONGEST_DESCENT).fold(Style::default(), |style, (base, _)| style.over(*base))
    }
}

impl Written {
    pub fn push(&mut self, text: &str, style: Style) {
        let is_blank = text.trim().is_empty();
        if style.hides() {
            if !is_blank {
                self.note(Cause::Hidden { what: Hidden::Text, names: Vec::new() });
            }
            return;
        }
        if !is_blank {
            let is_first = self.cell.text.trim_start().is_empty();
            self.cell.is_bold = style.is_bold == Some(true) && (is_first || self.cell.is_bold);
        }
        if style.is_struck == Some(true) && !is_blank {
            self.note(Cause::NotCarried { what: Foreign::StruckText });
        }
        let in_font = style.font.filter(|font| *font != Font::Letters).map(|font| self.in_font(text, font));
        let text = in_font.as_deref().unwrap_or(text);
        match style.shift.unwrap_or_default() {
            Shift::None => self.cell.text += text,
            shift => self.cell.text += &shift.written(&self.cell.text, text),
        }
        if self.cell.is_bold {
            self.bold_end = self.cell.text.len();
        }
    }

    fn in_font(&mut self, text: &str, font: Font) -> String {
        if text.chars().any(|letter| font.shows(letter).is_none()) {
            self.note(Cause::NotCarried { what: Foreign::Sign });
        }
        text.chars().map(|letter| font.shows(letter).map_or(GAP.into(), String::from)).collect()
    }

    /// Nothing stands for an equation that could not be read.
    pub fn push_equation(&mut self, latex: Option<String>) {
        match latex.as_deref().map(str::trim) {
            Some("") => {}
            Some(latex) => self.cell.text.extend(["\\(", latex, "\\)"]),
            None => {
                self.cell.text += GAP;
                self.note(Cause::NotCarried { what: Foreign::Equation });
            }
        }
    }

    pub fn note(&mut self, cause: Cause) {
        if !self.causes.contains(&cause) {
            self.causes.push(cause);
        }
    }

    /// A cell with nothing but gaps is empty, so that its row is not dealt.
    pub fn finish(mut self) -> (Cell, Vec<Cause>) {
        if !self.causes.is_empty() && self.cell.text.split(GAP).all(|between| between.trim().is_empty()) {
            self.cell.text.clear();
        }
        (self.cell, self.causes)
    }
}
