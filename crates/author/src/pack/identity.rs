//! What a game is known by on its players' devices.

use memory_match_deck::{PairId, Roster};
use serde_json::{Map, Value};

use crate::config::{Config, FORMER_IDS, LESSON_ID};
use crate::deck::{Deck, Face, Medium, Set};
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

/// The ids that the player gives the deck's pairs.
pub fn roster(config: &Config, deck: &Deck) -> Roster {
    let media = Vec::from_iter(deck.media.values().map(|medium| medium_id(config, medium)));
    Roster::new(super::lesson(config, deck).sets.iter().map(|set| PairId::of(set, &|&it| media[it as usize])).collect())
}

/// What saves and replays are named after.
pub(super) fn edition_id(config: &Config, deck: &Deck) -> String {
    config.former_id(&cards_id(deck)).into()
}

/// What a picture or sound counts for in the ids of pairs.
pub(super) fn medium_id(config: &Config, medium: &Medium) -> u32 {
    let id = memory_match_deck::fingerprint(&medium.bytes);
    config.former_id(&id.to_string()).parse().unwrap_or(id)
}

/// Notes in a reopened game's configuration the ids that it had, where they were made from pictures and sounds that
/// have now lost their metadata. `stored` gives a medium's bytes as the game held them.
pub(crate) fn keep_ids(changes: &mut Value, deck: &Deck, stored: &dyn Fn(&str) -> Option<Vec<u8>>) {
    let changed = |(key, now): (&String, &Medium)| Some((key.clone(), stored(key).filter(|was| *was != now.bytes)?));
    let changed = Vec::from_iter(deck.media.iter().filter_map(changed));
    let Some(changes) = changes.as_object_mut().filter(|_| !changed.is_empty()) else { return };
    let (mut before, mut ids) = (deck.clone(), Vec::new());
    for (key, bytes) in changed {
        let Some(medium) = before.media.get_mut(&key) else { continue };
        ids.push([&medium.bytes, &bytes].map(|bytes| memory_match_deck::fingerprint(bytes).to_string()));
        medium.bytes = bytes;
    }
    ids.push([deck, &before].map(cards_id));
    changes.entry(LESSON_ID).or_insert_with(|| new_lesson_id(&before).into());
    if let Value::Object(former) = changes.entry(FORMER_IDS).or_insert(Map::new().into()) {
        for [now, was] in ids {
            let first = former.shift_remove(&was).unwrap_or(was.into());
            former.insert(now, first);
        }
    }
}

/// Only what is on the cards counts. Saves are named after it, so it is frozen.
fn cards_id(deck: &Deck) -> String {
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

pub(super) fn reskin_id(config: &Config) -> String {
    if config.title.is_empty() && config.changes().get("art").is_none() {
        return "classic".into();
    }
    let names = config.identifying_art().into_iter().flat_map(|art| &art.symbols).map(|symbol| &symbol.name);
    fingerprint([&config.title].into_iter().chain(names).map(String::as_bytes))
}
