//! A card's formulas and readings as the game will show them, beside the field that they are typed in.

use memory_match_author::notation::laid_out;
use memory_match_game::typeset::{Piece, Typeset};

use super::controls::span;
use crate::html::{Element, el};

/// Nothing, for plain text.
pub fn typeset(written: &str) -> Option<Element> {
    let laid_out = laid_out(written)?;
    let typeset = Typeset::parse(&laid_out)?;
    let (mut parts, mut drawing) = (Vec::new(), Element::default());
    for (piece, mut values) in typeset.pieces() {
        let [first, second, third, fourth] = [(); 4].map(|()| values.next().unwrap_or_default());
        match piece {
            Piece::Text => parts.push(span("", first)),
            Piece::Ruby => parts.push(el("ruby", "").children([span("", first), el("rt", "").text(second)])),
            Piece::Drawing => {
                let [width, height] = [first, second].map(|ems| format!("{ems}em"));
                drawing = el("svg", "").attr("width", width).attr("height", height).attr("viewBox", third);
            }
            Piece::Path => {
                let path = el("path", "").attr("transform", format!("scale({first})"));
                drawing = drawing.child(path.attr("fill", second).attr("d", third));
            }
            Piece::Character => {
                let character = el("text", "").attr("x", first).attr("y", second).attr("font-size", third);
                drawing = drawing.child(character.text(fourth));
            }
            Piece::EndOfDrawing => parts.push(std::mem::take(&mut drawing)),
        }
    }
    let shown = el("div", "typeset").class(typeset.kind).attr("dir", "auto");
    Some(shown.attr("role", "img").attr("aria-label", typeset.words).children(parts))
}
