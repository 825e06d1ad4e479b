//! What a face's text may say beyond its letters: formulas, readings, emoji and colours.
//!
//! A deck keeps each text as it was written, such as `\(x^2\)`. The player is handed its [`plain`] reading, `x²`, and a
//! finished layout.

mod colour;
mod emoji;
mod formula;
mod marks;
pub(crate) mod ruby;
pub(crate) mod shield;
pub(crate) mod shifted;
mod value;

use std::borrow::Cow;

use memory_match_deck::Details;
use memory_match_game::typeset::{COLOUR, EMOJI, Piece, Pieces, READING};

pub use self::colour::is_colour;
use self::formula::Formula;
pub(crate) use self::formula::escaped as latex_escaped;
pub(crate) use self::marks::{GUARD, verbatim};
use self::marks::{Part, parts};
pub(crate) use self::value::is_number;
use crate::deck::{Deck, Face};

/// A formula that cannot be typeset, and so is shown as it was typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadFormula {
    pub written: String,
    /// In English.
    pub reason: String,
}

/// The text as it reads on a card: `3/10` for `\(\frac{3}{10}\)`, and `学校` for `学校[がっこう]`.
pub fn plain(written: &str) -> Cow<'_, str> {
    match parts(written)[..] {
        [] | [Part::Text(_)] if !written.contains(GUARD) => written.into(),
        ref parts => in_words(parts, false).into(),
    }
}

pub fn bad_formulas(written: &str) -> Vec<BadFormula> {
    let bad = |part: Part| match part {
        Part::Formula(marked) => {
            Some(BadFormula { written: marked.written.into(), reason: Formula::parse(&marked).err()? })
        }
        _ => None,
    };
    parts(written).into_iter().filter_map(bad).collect()
}

/// How a text's formulas and readings are laid out, for [`Typeset::parse`](memory_match_game::typeset::Typeset::parse).
/// Nothing, if it has none.
pub fn laid_out(written: &str) -> Option<String> {
    let (parts, mut pieces, mut kind) = (parts(written), Pieces::default(), None);
    for part in &parts {
        match part {
            Part::Text(text) => pieces.push(Piece::Text, &[&text.replace(GUARD, "")]),
            Part::Ruby { base, reading } => {
                kind = kind.or(Some(READING));
                pieces.push(Piece::Ruby, &[base, reading]);
            }
            Part::Formula(marked) => match Formula::parse(marked) {
                Ok(formula) => {
                    kind = Some("formula");
                    formula.draw(&mut pieces);
                }
                Err(_) => pieces.push(Piece::Text, &[marked.written]),
            },
        }
    }
    kind.map(|kind| pieces.finish(kind, &in_words(&parts, true)))
}

/// Whether a text has marks that a deck of version 1 would have shown as they are.
pub(crate) fn has_marks(written: &str) -> bool {
    is_colour(written) || parts(written).iter().any(|part| !matches!(part, Part::Text(_)))
}

/// How each card is drawn, and which cards say the same.
pub fn details(deck: &Deck) -> Details {
    let faces = || deck.sets.iter().flat_map(|set| &set.faces);
    let names = colour::Names::among(faces().map(|face| face.text.as_str()));
    let mut typeset = Vec::new();
    for set in &deck.sets {
        let drawn = Vec::from_iter(set.faces.iter().map(|face| self::typeset(face, &names).unwrap_or_default()));
        typeset.extend(drawn.iter().cycle().take(3).cloned());
    }
    let values = value::shared(deck, &typeset);
    Details { typeset: without_empty_end(typeset), values: without_empty_end(values), ..Details::default() }
}

fn without_empty_end(mut list: Vec<String>) -> Vec<String> {
    list.truncate(list.iter().rposition(|entry| !entry.is_empty()).map_or(0, |last| last + 1));
    list
}

/// Nothing, for plain text. A picture or a sound keeps the card, and has no emoji or colour take it.
fn typeset(face: &Face, names: &colour::Names) -> Option<String> {
    let (written, is_alone) = (&face.text, face.image.is_none());
    let described = |words| if face.alt.is_empty() { words } else { face.alt.as_str() };
    if is_alone && is_colour(written) {
        return Some(colour::swatch(written).finish(COLOUR, described(names.of(written))));
    }
    if let Some(pieces) = emoji::arranged(written).filter(|_| is_alone) {
        return Some(pieces.finish(EMOJI, described(written)));
    }
    laid_out(written)
}

fn in_words(parts: &[Part], has_readings: bool) -> String {
    let (mut words, mut read_out, mut follows_formula) = (String::new(), String::new(), false);
    for part in parts {
        let formula = if let Part::Formula(marked) = part { Some(Formula::parse(marked).ok()) } else { None };
        let text = match (part, &formula) {
            (_, Some(Some(formula))) => formula.plain(),
            (Part::Formula(marked), _) => marked.written.into(),
            (Part::Text(text) | Part::Ruby { base: text, .. }, _) => text.replace(GUARD, ""),
        };
        // 1 and ½ are not 11/2.
        let is_formula = formula.is_some();
        let meet = words.ends_with(|c: char| c.is_ascii_digit()) && text.starts_with(|c: char| c.is_ascii_digit());
        words.extend((meet && (is_formula || follows_formula)).then_some(' '));
        words += &text;
        read_out += if let Part::Ruby { reading, .. } = part { reading } else { &text };
        follows_formula = is_formula;
    }
    let is_read = has_readings && parts.iter().any(|part| matches!(part, Part::Ruby { .. }));
    if is_read { format!("{words} ({read_out})") } else { words }
}
