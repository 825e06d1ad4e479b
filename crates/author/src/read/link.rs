//! A share link, read as the game that it opens.

use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::read::GzDecoder;
use memory_match_deck::card_number;
use memory_match_game::link::{self, LinkedDeck};
use memory_match_game::records::Unreadable;
use memory_match_game::typeset::Typeset;
use serde_json::json;

use super::{Error, Examined, Format, Reading};
use crate::config::{Config, LESSON_ID};
use crate::deck::{Face, Set};
use crate::limits::MAX_TEXT_BYTES;
use crate::notation::{has_marks, verbatim};

/// How gzip's first bytes look in a link.
const DECK: &str = "deck=H4sI";

/// Whether the text is an address with a deck in it, and nothing else.
pub fn is_link(text: &str) -> bool {
    packed(text).is_some()
}

/// Mail may have broken it into lines.
fn packed(text: &str) -> Option<String> {
    let (before, _) = text.trim().split_once(DECK)?;
    let is_address = before.ends_with(['#', '&']) && !before.contains(char::is_whitespace);
    let rest = text.trim()[before.len() + "deck=".len()..].split('&').next()?;
    let packed = String::from_iter(rest.lines().map(str::trim));
    (is_address && !packed.contains([' ', '\t', ','])).then_some(packed)
}

pub(super) fn read(address: &str) -> Result<Examined, Error> {
    let cut = || Error::damaged("the link was cut or changed");
    let packed = packed(address).unwrap_or_default();
    let bytes = URL_SAFE_NO_PAD.decode(packed.trim_end_matches(['=', '.', '>', ')'])).map_err(|_| cut())?;
    let mut text = String::new();
    GzDecoder::new(&bytes[..]).take(MAX_TEXT_BYTES).read_to_string(&mut text).map_err(|_| cut())?;
    let (LinkedDeck { title, lesson, options, theme }, beside) =
        link::decode_edition(&text).map_err(|fault| match fault {
            Unreadable::Newer => {
                Error::Newer { version: text.split_whitespace().nth(1).and_then(|it| it.parse().ok()).unwrap_or(0) }
            }
            Unreadable::Damaged => cut(),
        })?;

    let mut examined = Examined::from(Reading::of(Format::Game));
    for (place, set) in lesson.sets.into_iter().enumerate() {
        let face = |(face, side): (memory_match_game::bundle::Face, usize)| {
            let of_card = |texts: &[String]| texts.get(card_number(place, side)).filter(|it| !it.is_empty()).cloned();
            let is_plain = of_card(&beside.details.typeset).as_deref().and_then(Typeset::parse).is_none();
            let as_shown = if is_plain && has_marks(&face.text) { verbatim(&face.text) } else { face.text };
            Face { text: of_card(&beside.written).unwrap_or(as_shown), lang: face.lang, ..Face::default() }
        };
        examined
            .reading
            .push(place + 1, Set { faces: set.faces.into_iter().zip(0..).map(face).collect(), note: set.note });
    }
    examined.units_by_line = (1..).zip(beside.details.units.of_sets).filter(|(_, unit)| !unit.is_empty()).collect();
    let deck = &mut examined.reading.deck;
    (deck.title, deck.instructions) = (title, lesson.instructions);
    deck.credits = lesson.credits.lines().map(str::to_owned).collect();

    let mut changes = json!({ "options": options });
    if Config::builtin().themes.iter().any(|known| known.id == theme) {
        changes["theme"] = theme.into();
    }
    if !beside.lesson_id.is_empty() {
        changes[LESSON_ID] = beside.lesson_id.into();
    }
    examined.reading.config = Some(Config::new(changes).map_err(Error::damaged)?.changes().clone());
    Ok(examined)
}
