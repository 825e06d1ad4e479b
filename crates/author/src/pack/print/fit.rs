//! The size of a printed card's text. The font is not known here, so widths are generous estimates.

use memory_match_game::typeset::{Piece, Typeset};

/// As in `print.css`.
const LINE_HEIGHT: f32 = 1.2;
const LINE_WITH_READING: f32 = 1.9;
const SIZES: [f32; 15] = [12.0, 9.0, 8.0, 7.0, 6.0, 5.25, 4.5, 4.0, 3.5, 3.0, 2.5, 2.0, 1.6, 1.3, 1.0];

/// The largest size at which `text` fits a box, all in millimetres. Words are broken only to stay readable.
pub(super) fn font_size(text: &str, width: f32, height: f32) -> f32 {
    const READABLE: f32 = 3.5;
    let longest_word = words(text).map(ems).fold(0.0, f32::max);
    let fits = |size: &f32| {
        let lines: f32 = text.lines().map(|paragraph| lines(paragraph, width / size)).sum();
        // Only a character or two looks right at the largest size.
        let short_enough = *size < SIZES[0] || text.chars().count() <= 2;
        short_enough && lines * size * LINE_HEIGHT <= height && (longest_word * size <= width || *size <= READABLE)
    };
    SIZES.into_iter().find(fits).unwrap_or(SIZES[SIZES.len() - 1])
}

/// As [`font_size`], for parts that cannot be broken and differ in height. Emoji and a colour fill the box.
pub(super) fn typeset_size(typeset: Typeset, width: f32, height: f32) -> f32 {
    let line = if typeset.kind == "reading" { LINE_WITH_READING } else { LINE_HEIGHT };
    let mut boxes = Vec::new();
    for (piece, mut values) in typeset.pieces() {
        let [first, second] = [(); 2].map(|()| values.next().unwrap_or_default());
        match piece {
            Piece::Text => boxes.extend(words(first).map(|word| {
                let is_line_end = word.ends_with('\n');
                (
                    ems(&word.replace(['\u{2066}', '\u{2069}'], "")) + if word.ends_with(' ') { 0.35 } else { 0.0 },
                    line,
                    is_line_end,
                )
            })),
            Piece::Ruby => boxes.push((ems(first).max(ems(second) * 0.55), LINE_WITH_READING, false)),
            Piece::Drawing => boxes.push((first.parse().unwrap_or(1.0), second.parse().unwrap_or(1.0), false)),
            _ => {}
        }
    }
    if let ([(across, down, _)], "emoji" | "colour") = (&boxes[..], typeset.kind) {
        return (width / across).min(height / down).floor();
    }
    let fits = |size: &f32| {
        let (mut above, mut used, mut tallest) = (0.0, 0.0, line);
        for &(across, down, is_line_end) in &boxes {
            if used > 0.0 && (used + across) * size > width {
                (above, used, tallest) = (above + tallest, 0.0, line);
            }
            (used, tallest) = (if is_line_end { f32::INFINITY } else { used + across }, tallest.max(down));
        }
        (above + tallest) * size <= height && boxes.iter().all(|(across, ..)| across * size <= width)
    };
    SIZES.into_iter().find(fits).unwrap_or(SIZES[SIZES.len() - 1])
}

/// How many lines of `width` ems a paragraph takes.
fn lines(paragraph: &str, width: f32) -> f32 {
    let (mut lines, mut used) = (1.0, 0.0);
    for word in words(paragraph) {
        if used > 0.0 && used + ems(word) > width {
            (lines, used) = (lines + 1.0, 0.0);
        }
        used += ems(word);
        // A word that is wider than the box leaves part of a letter's width unused on each line.
        while used > width {
            (lines, used) = (lines + 1.0, used - (width - 1.0).max(1.0));
        }
        used += if word.ends_with(' ') { 0.35 } else { 0.0 };
    }
    lines
}

/// The pieces that a line may break after.
fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(|character: char| character.is_whitespace() || is_wide(character))
}

fn ems(word: &str) -> f32 {
    let width = |character: char| match character {
        'i' | 'j' | 'l' | 'I' | '.' | ',' | '\'' => 0.38,
        'f' | 'r' | 't' => 0.5,
        'm' | 'w' | 'M' | 'W' | 'ж' | 'ш' | 'щ' | 'ю' | 'ф' | 'м' | 'ы' => 1.05,
        '\u{1f000}'.. => 1.3,
        _ if is_wide(character) => 1.0,
        _ if character.is_uppercase() || !character.is_alphanumeric() => 0.84,
        _ => 0.7,
    };
    word.trim_end().chars().map(width).sum()
}

/// Chinese, Japanese and Korean characters are square.
fn is_wide(character: char) -> bool {
    character >= '\u{2e80}'
}
