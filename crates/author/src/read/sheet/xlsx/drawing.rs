//! The pictures and equations that lie over the cells of a sheet.

use crate::concern::{Cause, Foreign};
use crate::read::Error;
use crate::read::archive::Archive;
use crate::read::equation::Equation;
use crate::read::style::{Style, Written};
use crate::read::table::Floating;
use crate::read::xml::{Node, relationships, walk_part};

/// A drawing's unit of length, in a point.
const UNITS: f64 = 12_700.0;

#[derive(Default)]
struct Anchor {
    corners: [((u32, u32), (f64, f64)); 2],
    written: Written,
    has_equation: bool,
    is_hidden: bool,
}

pub fn read(archive: &Archive, path: &str) -> Result<Vec<Floating>, Error> {
    let targets = relationships(archive, path)?;
    let (mut floating, mut anchor, mut equation) = (Vec::new(), Anchor::default(), Equation::default());
    let (mut corner, mut has_end, mut number, mut is_text) = (0, false, 0.0, false);
    // The shape's own place repeats the anchor's, and an equation is given again as a picture for old programs.
    walk_part(archive, path, &["xfrm", "extLst", "Fallback", "spPr"], |node| {
        let ((row, column), (down, across)) = &mut anchor.corners[corner];
        match node {
            node if equation.takes(&node) => {
                anchor.has_equation = true;
                equation.feed(node).into_iter().for_each(|latex| anchor.written.push_equation(latex));
            }
            Node::Open("from", _) => corner = 0,
            Node::Open("to", _) => (corner, has_end) = (1, true),
            Node::Open("t", _) => is_text = true,
            Node::Close("t") => is_text = false,
            Node::Text(text) if is_text => anchor.written.push(text, Style::default()),
            Node::Text(text) => number = text.trim().parse().unwrap_or(0_u32).into(),
            Node::Close("row") => *row = number as u32,
            Node::Close("col") => *column = number as u32,
            Node::Close("rowOff") => *down = number / UNITS,
            Node::Close("colOff") => *across = number / UNITS,
            Node::Open("pos", attributes) => {
                [*across, *down] = ["x", "y"].map(|name| attributes.real(name).unwrap_or(0.0) / UNITS)
            }
            Node::Open("ext", attributes) if !has_end => {
                let ([width, height], (place, lead)) =
                    (["cx", "cy"].map(|name| attributes.real(name).unwrap_or(0.0) / UNITS), anchor.corners[0]);
                anchor.corners[1] = (place, (lead.0 + height, lead.1 + width));
            }
            Node::Open("cNvPr", attributes) => anchor.is_hidden |= attributes.is_on("hidden"),
            Node::Open("blip", attributes) => {
                anchor.written.cell.files.extend(attributes.get("embed").and_then(|id| targets.get(&id)).cloned());
            }
            Node::Close("twoCellAnchor" | "oneCellAnchor" | "absoluteAnchor") => {
                floating.extend(std::mem::take(&mut anchor).finish());
                (corner, has_end) = (0, false);
            }
            _ => {}
        }
    })?;
    Ok(floating)
}

impl Anchor {
    fn finish(mut self) -> Option<Floating> {
        // A box of plain text is a remark on the sheet, and no part of a cell.
        if !self.has_equation {
            self.written.cell.text.clear();
        }
        if !self.has_equation && self.written.cell.files.is_empty() {
            self.written.note(Cause::NotCarried { what: Foreign::Object });
        }
        let (content, causes) = self.written.finish();
        (!self.is_hidden).then_some(Floating { content, causes, corners: self.corners })
    }
}
