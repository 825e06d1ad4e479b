//! What a game is known by on its players' devices.

use memory_match_game::bundle::Art;

use crate::config::Config;
use crate::deck::{Deck, Face, Set};
use crate::encode::fingerprint;
use crate::notation::GUARD;

/// What a lesson is known by through all its editions: the id in its configuration, or else a new one.
pub fn lesson_id(config: &Config, deck: &Deck) -> String {
    config.lesson_id().map_or_else(|| new_lesson_id(deck), str::to_owned)
}

pub(super) fn new_lesson_id(deck: &Deck) -> String {
    first_lesson_id(&deck.sets, &|key| deck.media.get(key).map(|medium| fingerprint([&medium.bytes[..]])))
}

/// The id that a lesson gets when it is first built. `medium` gives the [`fingerprint`] of a picture's or sound's bytes.
pub fn first_lesson_id<'a>(sets: impl IntoIterator<Item = &'a Set>, medium: &dyn Fn(&str) -> Option<String>) -> String {
    let faces = sets.into_iter().flat_map(|set| &set.faces);
    let parts =
        Vec::from_iter(faces.flat_map(|face| face.media().filter_map(|key| medium(key)).chain([unguarded(face)])));
    fingerprint(parts.iter().map(String::as_bytes))
}

/// Only what is on the cards counts. Saves and replays are named after it, so it is frozen.
pub(super) fn edition_id(deck: &Deck) -> String {
    let medium = |name: &Option<String>| name.as_ref().and_then(|name| deck.media.get(name));
    let faces = Vec::from_iter(deck.sets.iter().flat_map(|set| &set.faces).map(|face| (face, unguarded(face))));
    fingerprint(faces.iter().flat_map(|(face, text)| {
        let [image, audio] = [&face.image, &face.audio].map(|name| medium(name).map_or(&[][..], |it| &it.bytes));
        [text.as_bytes(), image, audio]
    }))
}

/// The text as a deck of version 1 had it.
fn unguarded(face: &Face) -> String {
    face.text.replace(GUARD, "")
}

pub(super) fn reskin_id(config: &Config, art: &[Art]) -> String {
    if config.title.is_empty() && config.changes().get("art").is_none() {
        return "classic".into();
    }
    let names = art.iter().flat_map(|art| &art.symbols);
    fingerprint([&config.title].into_iter().chain(names).map(String::as_bytes))
}
