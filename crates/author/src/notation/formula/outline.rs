//! Draws a formula as outlines, so that it needs no font.
//!
//! Each glyph is written in whole units from where it starts. It then reads the same wherever it stands, and
//! compression keeps it once.

use std::collections::BTreeMap;
use std::fmt::Write;

use memory_match_game::typeset::{Piece, Pieces};
use ratex_font::{FontId, katex_ttf_glyph_char};
use ratex_types::color::Color;
use ratex_types::display_item::{DisplayItem, DisplayList};
use ratex_types::path_command::PathCommand;
use ttf_parser::{Face, OutlineBuilder};

/// Units to an em.
const UNITS: f64 = 500.0;
/// The formula's letters are small for their em, beside those of a sentence.
const ENLARGEMENT: f64 = 1.15;
/// How far above the baseline `vertical-align: middle` puts a drawing's middle, in the formula's ems.
const MIDDLE: f64 = 0.23;
/// Room for strokes, and for italics that lean out of their box.
const MARGIN: f64 = 0.04;
const INK: &str = "currentColor";

pub fn draw(formula: &DisplayList, pieces: &mut Pieces) {
    let half = (formula.height - MIDDLE).max(formula.depth + MIDDLE) + MARGIN;
    let (width, top) = (formula.width.max(0.0) + MARGIN, formula.height - MIDDLE - half);
    let view = [-MARGIN / 2.0, top, width, 2.0 * half].map(|length| units(length).to_string()).join(" ");
    let [width, height] = [width, 2.0 * half].map(|length| format!("{:.2}", length * ENLARGEMENT));
    pieces.push(Piece::Drawing, &[&width, &height, &view]);

    // By their scale, in thousandths.
    let mut glyphs = BTreeMap::<i64, String>::new();
    let mut bars = String::new();
    for item in &formula.items {
        match item {
            DisplayItem::GlyphPath { x, y, scale, font, char_code, .. } => {
                let path = glyphs.entry((scale * 1000.0).round() as i64).or_default();
                if glyph(font, *char_code, (units(x / scale), units(y / scale)), path).is_none() {
                    foreign(*char_code, (*x, *y), *scale, pieces);
                }
            }
            DisplayItem::Line { x, y, width, thickness, .. } => {
                bars += &bar(*x, y - thickness / 2.0, *width, *thickness)
            }
            // The card has its own colours, and a coloured ground would be drawn over what stands on it.
            DisplayItem::Rect { color, .. } if *color != Color::BLACK && has_area(item) => {}
            DisplayItem::Rect { x, y, width, height, .. } => bars += &bar(*x, *y, *width, *height),
            DisplayItem::Path { x, y, commands, fill, .. } => {
                pieces.push(Piece::Path, &["1", if *fill { INK } else { "none" }, &shape(*x, *y, commands)]);
            }
        }
    }
    glyphs.entry(1000).or_default().push_str(&bars);
    for (scale, path) in glyphs.iter().filter(|(_, path)| !path.is_empty()) {
        pieces.push(Piece::Path, &[&(*scale as f64 / 1000.0).to_string(), INK, path]);
    }
    pieces.push(Piece::EndOfDrawing, &[]);
}

fn units(ems: f64) -> i32 {
    (ems * UNITS).round().clamp(-1e7, 1e7) as i32
}

fn has_area(item: &DisplayItem) -> bool {
    matches!(item, DisplayItem::Rect { width, height, .. } if width.min(*height) > 0.2)
}

/// Clockwise, as glyphs are, so that where the two overlap there is no hole.
fn bar(x: f64, y: f64, width: f64, height: f64) -> String {
    format!("M{} {}h{}v{}h{}z", units(x), units(y), units(width), units(height), -units(width))
}

/// A character that the formula's fonts lack, such as a Russian unit or a Chinese word, is left to the device.
fn foreign(code: u32, (x, y): (f64, f64), scale: f64, pieces: &mut Pieces) {
    let Some(letter) = char::from_u32(code).filter(|letter| !letter.is_whitespace()) else { return };
    let (width, size) = if letter >= '\u{2e80}' { (1.0, 0.95) } else { (0.6, 0.85) };
    let [x, y, size] = [x + width * scale / 2.0, y, size * scale].map(|length| units(length).to_string());
    pieces.push(Piece::Character, &[&x, &y, &size, &letter.to_string()]);
}

fn shape(x: f64, y: f64, commands: &[PathCommand]) -> String {
    let point = |across: &f64, down: &f64| format!("{} {} ", units(x + across), units(y + down));
    let written = |command: &PathCommand| match command {
        PathCommand::MoveTo { x, y } => format!("M{}", point(x, y)),
        PathCommand::LineTo { x, y } => format!("L{}", point(x, y)),
        PathCommand::QuadTo { x1, y1, x, y } => format!("Q{}{}", point(x1, y1), point(x, y)),
        PathCommand::CubicTo { x1, y1, x2, y2, x, y } => format!("C{}{}{}", point(x1, y1), point(x2, y2), point(x, y)),
        PathCommand::Close => "Z".into(),
    };
    commands.iter().map(written).collect()
}

/// Adds a glyph to `path`, if its font has it.
fn glyph(font: &str, code: u32, (x, y): (i32, i32), path: &mut String) -> Option<()> {
    let bytes = ratex_katex_fonts::ttf_bytes(&format!("KaTeX_{font}.ttf"))?;
    let face = Face::parse(&bytes, 0).ok()?;
    let glyph = face.glyph_index(katex_ttf_glyph_char(FontId::parse(font)?, code))?;
    let mut pen =
        Pen { path: String::new(), scale: UNITS as f32 / f32::from(face.units_per_em()), at: (0, 0), start: (0, 0) };
    if face.outline_glyph(glyph, &mut pen).is_some() {
        let _ = write!(path, "M{x} {y}{}", pen.path);
    }
    Some(())
}

struct Pen {
    path: String,
    scale: f32,
    at: (i32, i32),
    /// Of the contour.
    start: (i32, i32),
}

impl Pen {
    fn add(&mut self, command: char, points: &[(f32, f32)]) {
        let from = self.at;
        self.path.push(command);
        for (x, y) in points {
            self.at = ((x * self.scale).round() as i32, (-y * self.scale).round() as i32);
            for step in [self.at.0 - from.0, self.at.1 - from.1] {
                let gap = if step < 0 || self.path.ends_with(command) { "" } else { " " };
                let _ = write!(self.path, "{gap}{step}");
            }
        }
    }
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.add('m', &[(x, y)]);
        self.start = self.at;
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.add('l', &[(x, y)]);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.add('q', &[(x1, y1), (x, y)]);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.add('c', &[(x1, y1), (x2, y2), (x, y)]);
    }

    fn close(&mut self) {
        self.path.push('z');
        self.at = self.start;
    }
}
