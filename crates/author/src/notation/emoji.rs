//! Emoji that stand alone, and so fill their card.

use memory_match_game::typeset::{Piece, Pieces};
use unicode_properties::UnicodeEmoji;
use unicode_segmentation::UnicodeSegmentation;

/// Enough to count with.
const MOST: usize = 20;
/// In the drawing's units. Fonts draw an emoji up to a quarter wider than their size.
const SIZE: usize = 80;
const CELL: usize = 100;
const BASELINE: usize = 78;

/// Rows of even length in a square, if the text is emoji and nothing else.
pub fn arranged(text: &str) -> Option<Pieces> {
    let is_emoji = |grapheme: &str| {
        grapheme.starts_with(|c: char| !c.is_ascii() && c.is_emoji_char()) || grapheme.ends_with('\u{20e3}')
    };
    let shown = text.graphemes(true).filter(|grapheme| !grapheme.trim().is_empty()).take(MOST + 1);
    let all: Vec<&str> = shown.map(|grapheme| is_emoji(grapheme).then_some(grapheme)).collect::<Option<_>>()?;
    let columns =
        (1..=MOST).find(|columns| columns * columns >= all.len()).filter(|_| (1..=MOST).contains(&all.len()))?;
    let rows = all.len().div_ceil(columns);

    let (mut pieces, mut rest) = (Pieces::default(), &all[..]);
    pieces.push(
        Piece::Drawing,
        &[&columns.to_string(), &rows.to_string(), &format!("0 0 {} {}", columns * CELL, rows * CELL)],
    );
    for row in 0..rows {
        let (line, below) = rest.split_at(rest.len().div_ceil(rows - row));
        for (column, emoji) in line.iter().enumerate() {
            let x = (columns - line.len() + 2 * column + 1) * CELL / 2;
            pieces.push(
                Piece::Character,
                &[&x.to_string(), &(row * CELL + BASELINE).to_string(), &SIZE.to_string(), emoji],
            );
        }
        rest = below;
    }
    pieces.push(Piece::EndOfDrawing, &[]);
    Some(pieces)
}
